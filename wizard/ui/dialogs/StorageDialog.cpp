#include "ui/dialogs/StorageDialog.h"

#include "core/Text.h"
#include "report/ServerTables.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Card.h"

#include <QGridLayout>
#include <QProgressBar>

namespace ascend {
namespace {

/// Each bar is a share of the used space, so that the parts of a nearly empty disk can still be compared.
void addDiskContents(QVBoxLayout* panel, const QList<std::pair<QString, qint64>>& contents)
{
    constexpr int barSteps = 1000;
    qint64 used = 1;
    for (const auto& [title, bytes] : contents)
        used += bytes;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(lines(0.8));
    grid->setVerticalSpacing(lines(0.2));
    grid->setColumnStretch(1, 1);
    panel->addLayout(grid);
    for (const auto& [title, bytes] : contents) {
        const int row = grid->rowCount();
        auto* bar = new QProgressBar;
        bar->setAccessibleName(title);
        bar->setRange(0, barSteps);
        bar->setValue(qRound(static_cast<double>(bytes) / static_cast<double>(used) * barSteps));
        bar->setFixedHeight(lines(0.45));
        grid->addWidget(new QLabel(title), row, 0);
        grid->addWidget(bar, row, 1);
        grid->addWidget(new QLabel(formatSize(bytes)), row, 2, Qt::AlignRight);
    }
}

} // namespace

StorageDialog::StorageDialog(Session& session, QWidget* parent)
    : Dialog(tr("What fills the disks"), parent), m_status(new Banner("storageStatus")),
      m_keepOld(new WrappedCheckBox(tr("Keep the old versions of environments, so that a rollback stays possible")))
{
    body()->addWidget(makeHeading(windowTitle()));
    body()->addWidget(m_status);
    m_content = addScrollingColumn(body(), windowTitle());
    m_keepOld->setObjectName("keepOldVersions");
    body()->addWidget(m_keepOld);
    QPushButton* accept = addButtons(tr("See what can be deleted"), tr("Close"), true);
    accept->setEnabled(false);
    resizeWithin(48, 34);
    m_status->say(Status::Busy, tr("Measuring. With many files, this takes some minutes…"));
    connect(&session, &Session::storageMeasured, this, [this, accept, &session](const MaybeError& error) {
        if (error) {
            m_status->sayError(tr("The disks could not be measured"), *error);
            return;
        }
        accept->setEnabled(true);
        showStorage(*session.storage(), session.facts());
    });
    session.measureStorage(Session::Measuring::InFull);
}

bool StorageDialog::keepsOldVersions() const
{
    return m_keepOld->isChecked();
}

void StorageDialog::showStorage(const Storage& storage, const HostFacts& facts)
{
    m_status->hide();
    clearLayout(m_content);
    for (const QString& note : notesOnUnmeasured(storage))
        Banner::add(m_content, Status::Warning, note);
    for (const Disk& disk : facts.disks) {
        QVBoxLayout* panel = addPanel(m_content, diskText(disk));
        if (!storage.sums(&Storage::Item::mount, disk.mount).isEmpty())
            addDiskContents(panel, diskContents(storage, disk));
    }
    const TextTable table = usageTable(storage);
    auto* grid = new QGridLayout;
    addPanel(m_content, tr("Each person's files"))->addLayout(grid);
    for (int row = 0; row < table.size(); ++row) {
        for (int column = 0; column < table[row].size(); ++column)
            grid->addWidget(row == 0 ? makeMuted(table[row][column]) : makeLabel(table[row][column]), row, column);
    }
}

} // namespace ascend
