#include "ui/dialogs/KitDialog.h"

#include "core/Text.h"
#include "host/FactsJson.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/CodeView.h"
#include "ui/widgets/Style.h"

#include <QFormLayout>
#include <QLineEdit>

namespace ascend {

KitDialog::KitDialog(Session& session, Profile profile, QWidget* parent)
    : Dialog(tr("Make an offline kit"), parent), m_session(session), m_profile(std::move(profile)),
      m_status(new Banner("kitStatus")), m_log(new CodeView("kitLog", tr("Downloads")))
{
    body()->addWidget(makeHeading(windowTitle()));
    QVBoxLayout* content = addScrollingColumn(body(), windowTitle());
    content->addWidget(makeLabel(describeContents()));
    QFormLayout* form = makeForm();
    content->addLayout(form);
    m_folder = addPath(form, tr("Folder"), "kitFolder", tr("An empty one, or an earlier kit"), true);
    m_facts = addPath(form, tr("The server's facts"), "kitFacts",
                      session.address() ? tr("Those of the connected host")
                                        : tr("None: a bare host, without its OS packages"),
                      false);
    QHBoxLayout* tools = makeRow();
    content->addLayout(tools);
    tools->addWidget(
        makeMuted(tr(
            "For a server that this computer cannot reach, run the probe there, and choose its output as the facts.")),
        1);
    tools->addWidget(makeButton(tr("Save the &probe…"), "saveProbe", [this] {
        saveFile(this, {tr("Save the probe"), "probe.sh", exportedProbe().toUtf8(), FileMode::Executable},
                 [this](const QString& path, const MaybeError& error) { reportSaved(*m_status, path, error); });
    }));
    content->addWidget(m_status);
    m_install = m_status->addButtonBelow(tr("&Install from this kit"), "installFromKit", [this] {
        emit installRequested(m_folder->text().trimmed() + "/profile.yaml");
        reject();
    });
    m_install->hide();
    content->addWidget(m_log);
    m_log->setFixedHeight(lines(10));
    m_log->hide();
    resizeWithin(44, 18);
    m_log->setMaximumBlockCount(2000);
    m_start = addButtons(tr("&Make the kit"), tr("Close"), true);
    m_start->setEnabled(false);
    connect(m_folder, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_start->setEnabled(!text.trimmed().isEmpty()); });
}

QString KitDialog::describeContents() const
{
    const Result<Plan> plan = KitMaker(m_session.matrix(), m_session.facts(), {m_profile}, nullptr).onlinePlan();
    if (!plan)
        return plan.error().message;
    QStringList parts;
    for (const Layer& layer : plan->layers()) {
        const auto downloads = [&](const Step& step) {
            return step.layer == layer.id && step.pending() && !step.downloads.isEmpty();
        };
        parts += std::ranges::any_of(plan->steps, downloads) ? QStringList{layer.title} : QStringList();
    }
    qint64 bytes = 0;
    for (const auto& [download, step] : plan->downloads())
        bytes += std::max(download.bytes, 0LL);
    const QString text =
        tr("This computer downloads into one folder the script and all that it needs: %1.").arg(parts.join(", "));
    return bytes == 0 ? text
                      : text + ' ' +
                            tr("The files whose size is known take %1. Huawei's installers and images add several GB.")
                                .arg(formatSize(bytes));
}

QLineEdit* KitDialog::addPath(QFormLayout* form, const QString& label, const QString& name, const QString& hint,
                              bool isFolder)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setPlaceholderText(hint);
    QHBoxLayout* row = makeRow();
    row->addWidget(field, 1);
    row->addWidget(makeButton(tr("Choose…"), name + "Choose", [=, this] {
        const auto chosen = [field](const QString& path) { field->setText(path); };
        if (isFolder)
            chooseFolder(this, label, chosen);
        else
            chooseFile(this, label, {}, chosen);
    }));
    form->addRow(label, row);
    return field;
}

void KitDialog::accept()
{
    std::optional<HostFacts> saved;
    if (const QString path = m_facts->text().trimmed(); !path.isEmpty()) {
        const Result<HostFacts> facts = loadFacts(path);
        if (!facts) {
            showEnd(facts.error(), {});
            return;
        }
        saved = *facts;
    }
    m_start->setEnabled(false);
    m_folder->setEnabled(false);
    m_log->clear();
    m_log->show();
    m_install->hide();
    resizeWithin(44, 34);
    m_status->say(Status::Busy, tr("Downloading…"));
    m_session.makeKit({m_profile, m_folder->text().trimmed()}, saved, this, [this](KitMaker& maker) {
        connect(&maker, &KitMaker::output, this, [this](const QByteArray& bytes) {
            m_log->appendPlainText(stripEscapes(QString::fromUtf8(bytes)).trimmed().section('\r', -1));
        });
        connect(&maker, &KitMaker::finished, this, &KitDialog::showEnd);
    });
}

void KitDialog::showEnd(const MaybeError& error, const QStringList& gaps)
{
    m_start->setEnabled(true);
    m_folder->setEnabled(true);
    m_install->setVisible(!error && m_session.address());
    if (error)
        m_status->sayError(tr("There is no kit yet"), *error);
    else if (gaps.isEmpty())
        m_status->say(Status::Good, tr("The kit is ready"), kitInstructions());
    else
        m_status->say(Status::Warning, tr("The kit is ready, but not complete"),
                      kitInstructions() + "\n\n" + KitMaker::tr("It does not hold:") + "\n- " + gaps.join("\n- "));
}

} // namespace ascend
