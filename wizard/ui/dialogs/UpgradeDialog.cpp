#include "ui/dialogs/UpgradeDialog.h"

#include "core/Version.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QFormLayout>

namespace ascend {
namespace {

/// Oldest first.
QStringList cannsInUse(const Matrix& matrix, const HostFacts& facts)
{
    QStringList versions;
    for (const Environment& entry : facts.environments) {
        if (const Result<Profile> profile = profileOf(entry, facts, matrix); profile && entry.container.isEmpty())
            versions << profile->versions.cann;
    }
    for (const CannInstall& install : versions.isEmpty() ? facts.cann : QList<CannInstall>())
        versions << install.version;
    versions.removeDuplicates();
    std::ranges::sort(versions, [](const QString& a, const QString& b) { return compareVersions(a, b) < 0; });
    return versions;
}

} // namespace

UpgradeDialog::UpgradeDialog(const Matrix& matrix, const HostFacts& facts, QWidget* parent)
    : Dialog(tr("Upgrade this server"), parent), m_driver(makeCombo("driver")), m_cann(makeCombo("cann"))
{
    const QStringList inUse = cannsInUse(matrix, facts);
    QStringList canns = idsOf(matrix.canns);
    canns.removeIf([&](const QString& version) { return compareVersions(version, inUse.value(0)) <= 0; });
    std::ranges::sort(canns, [](const QString& a, const QString& b) { return compareVersions(a, b) > 0; });
    body()->addWidget(makeHeading(windowTitle()));
    body()->addWidget(makeLabel(
        tr("A new driver is for everyone, and needs a reboot. With a new CANN, environments on the server are rebuilt, "
           "and containers keep the CANN of their image. Review shows what happens to each environment.")));
    QFormLayout* form = makeForm();
    body()->addLayout(form);
    QPushButton* accept = addButtons(tr("Review the plan"), tr("Cancel"), true);
    accept->setEnabled(false);
    const auto addChoice = [&](const QString& label, QComboBox* combo, const QString& present) {
        combo->addItem(present.isEmpty() ? tr("No change") : tr("Keep %1").arg(present));
        combo->setAccessibleName(label);
        form->addRow(label, combo);
        connect(combo, &QComboBox::currentIndexChanged, this,
                [this, accept] { accept->setEnabled(m_driver->currentIndex() + m_cann->currentIndex() > 0); });
    };
    addChoice(tr("Driver and firmware"), m_driver, facts.driver);
    for (const auto& [version, isConfirmed] : newerDrivers(matrix, facts))
        m_driver->addItem(isConfirmed ? version : tr("%1 (its download address is unconfirmed)").arg(version), version);
    addChoice("CANN", m_cann, inUse.join(", "));
    for (const QString& version : std::as_const(canns))
        m_cann->addItem(version, version);
}

UpgradeRequest UpgradeDialog::request() const
{
    return {m_driver->currentData().toString(), m_cann->currentData().toString()};
}

} // namespace ascend
