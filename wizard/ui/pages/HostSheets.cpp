#include "ui/pages/HostSheets.h"

#include "core/Text.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/WidgetFactory.h"

#include <QGridLayout>

namespace ascend {

void HostSheets::addSheets(QBoxLayout* parent, const HostFacts& facts)
{
    QHBoxLayout* row = makeRow();
    parent->addLayout(row);
    addSheet(row, tr("System"), system(facts), tr("unknown"));
    addSheet(row, tr("Software"), software(facts), tr("not found"));
}

void HostSheets::addProcesses(QBoxLayout* parent, const HostFacts& facts)
{
    Rows rows;
    for (const Chip& chip : facts.npu.chips) {
        for (const ChipProcess& process : facts.processesOn(chip)) {
            QStringList parts{tr("%1 (process %2)").arg(process.name, QString::number(process.pid))};
            if (!process.user.isEmpty())
                parts << tr("user %1").arg(process.user);
            if (!process.container.isEmpty())
                parts << tr("container %1").arg(process.container);
            if (process.memoryMb >= 0)
                parts << formatSize(qint64{process.memoryMb} << 20);
            rows.append({tr("Chip %1").arg(chip.index), parts.join(" · ")});
        }
    }
    if (!rows.isEmpty())
        addSheet(parent, tr("Processes on the chips"), rows, {});
}

HostSheets::Rows HostSheets::system(const HostFacts& facts)
{
    QStringList processor{facts.cpu, facts.arch};
    if (facts.cpuCount > 0)
        processor << (facts.cpuCount == 1 ? tr("1 core") : tr("%1 cores").arg(facts.cpuCount));
    processor.removeAll(QString());
    QStringList disks;
    for (const Disk& disk : facts.disks) {
        if (disk.freeBytes >= 0 && disk.totalBytes >= 0)
            disks << tr("%1: %2 free of %3").arg(disk.mount, formatSize(disk.freeBytes), formatSize(disk.totalBytes));
    }
    return {{tr("System"), facts.osName},
            {tr("Kernel"), facts.kernel},
            {tr("CPU"), processor.join(" · ")},
            {tr("Memory"), facts.memoryBytes < 0 ? QString() : formatSize(facts.memoryBytes)},
            {tr("Disks"), disks.join('\n')},
            {tr("User"), facts.loginUser},
            {tr("Root access"), rootText(facts.rootAccess)}};
}

HostSheets::Rows HostSheets::software(const HostFacts& facts)
{
    QStringList canns;
    for (const CannInstall& cann : facts.cann)
        canns << tr("%1 in %2").arg(cann.version, cann.root);
    QStringList pythons;
    for (const PythonInstall& python : facts.pythons) {
        const auto holdsIt = [&](const Environment& entry) { return python.path.startsWith(entry.folder + '/'); };
        if (std::ranges::none_of(facts.environments, holdsIt))
            pythons << tr("%1 in %2").arg(python.version, python.path);
    }
    return {{tr("Driver"), facts.driver},
            {tr("Firmware"), facts.firmware},
            {tr("CANN"), canns.join('\n')},
            {tr("Python"), pythons.join('\n')},
            {tr("Docker"), facts.docker}};
}

QString HostSheets::rootText(RootAccess access)
{
    switch (access) {
    case RootAccess::IsRoot:
        return tr("logged in as root");
    case RootAccess::Sudo:
        return tr("through sudo");
    case RootAccess::None:
        return tr("none");
    case RootAccess::Unknown:
        break;
    }
    return {};
}

void HostSheets::addSheet(QBoxLayout* parent, const QString& title, const Rows& rows, const QString& whenEmpty)
{
    QVBoxLayout* panel = addPanel(parent, title);
    auto* grid = new QGridLayout;
    panel->addLayout(grid);
    panel->addStretch(1);
    grid->setHorizontalSpacing(lines(1));
    grid->setVerticalSpacing(lines(0.35));
    grid->setColumnStretch(1, 1);
    for (int row = 0; row < rows.size(); ++row) {
        const auto& [name, value] = rows[row];
        QLabel* label = makeMuted(name);
        label->setWordWrap(false);
        label->setMinimumWidth(0);
        grid->addWidget(label, row, 0, Qt::AlignTop);
        grid->addWidget(value.isEmpty() ? makeMuted(whenEmpty) : makeLabel(value), row, 1);
    }
}

} // namespace ascend
