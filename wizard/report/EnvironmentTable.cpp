#include "report/EnvironmentTable.h"

#include "core/Text.h"
#include "profile/Assignments.h"

#include <QCoreApplication>

namespace ascend {
namespace {

struct TableText {
    Q_DECLARE_TR_FUNCTIONS(EnvironmentTable)
};

} // namespace

QStringList environmentColumns()
{
    return {TableText::tr("Person"), TableText::tr("Environment"), TableText::tr("Release"), TableText::tr("Chips"),
            TableText::tr("Ports"),  TableText::tr("Disk"),        TableText::tr("State"),   TableText::tr("Jobs")};
}

QStringList environmentRow(const Environment& entry, const HostFacts& facts, const Matrix& matrix)
{
    const Framework* framework = findById(matrix.frameworks, entry.choices["framework"]);
    const Release* release = framework ? findById(framework->releases, entry.choices["release"]) : nullptr;
    QString title = framework ? matrixText(framework->title) : entry.choices["framework"];
    if (!release || release->title == release->id)
        title += ' ' + entry.choices["release"];
    QStringList ports;
    for (const int port : assignedPorts(entry, matrix))
        ports << QString::number(port);
    QString disk = entry.bytes < 0 ? QString() : formatSize(entry.bytes);
    if (!entry.oldGenerations.isEmpty())
        disk = TableText::tr("%1 + %2 old").arg(disk, formatSize(entry.oldBytes()));
    const Container* container = facts.container(entry.container);
    const QString state = entry.missing                      ? TableText::tr("folder missing")
                          : !entry.complete()                ? TableText::tr("unfinished")
                          : entry.container.isEmpty()        ? TableText::tr("installed")
                          : container && !container->running ? TableText::tr("container, stopped")
                                                             : TableText::tr("container");
    const qsizetype jobs = jobsOf(entry, facts).size();
    QStringList row{entry.user,       entry.name, title, formatChips(assignedChips(entry, facts)),
                    ports.join(", "), disk,       state, jobs > 0 ? QString::number(jobs) : QString()};
    for (QString& cell : row)
        cell = cell.isEmpty() ? "—" : stripEscapes(cell).left(80);
    return row;
}

QStringList notesOnUnseen(const HostFacts& facts)
{
    QStringList notes;
    for (const UnreadableEntry& entry : facts.unreadable)
        notes << stripEscapes(entry.reason());
    if (facts.docker.isEmpty() || facts.containersSeen)
        return notes;
    return notes << TableText::tr(
               "Docker's containers could not be looked at without root, so those that Ascend Setup did not make "
               "are not shown, and may hold chips.");
}

} // namespace ascend
