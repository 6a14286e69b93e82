#include "report/ServerTables.h"

#include "core/Text.h"
#include "profile/Assignments.h"

#include <QCoreApplication>

namespace ascend {
namespace {

struct TableText {
    Q_DECLARE_TR_FUNCTIONS(ServerTables)
};

/// Cells hold text from the host.
QStringList plainCells(QStringList row)
{
    constexpr int longestCell = 200;
    for (QString& cell : row)
        cell = cell.isEmpty() ? "—" : stripEscapes(cell).left(longestCell);
    return row;
}

QString environmentTitle(const Environment& entry, const Matrix& matrix)
{
    const Framework* framework = findById(matrix.frameworks, entry.choices["framework"]);
    const Release* release = framework ? findById(framework->releases, entry.choices["release"]) : nullptr;
    QString title = framework ? matrixText(framework->title) : entry.choices["framework"];
    if (!release || release->title == release->id)
        title += ' ' + entry.choices["release"];
    const bool isUsualName = entry.name == entry.choices["framework"] ||
                             entry.name == entry.choices["framework"] + '-' + entry.choices["method"];
    return isUsualName ? title : entry.name + " (" + title + ')';
}

QString environmentState(const Environment& entry, const HostFacts& facts)
{
    const Container* container = facts.container(entry.container);
    if (entry.missing)
        return TableText::tr("folder missing");
    if (!entry.complete())
        return TableText::tr("unfinished");
    if (!jobsOnAnyChip(entry, facts).isEmpty())
        return TableText::tr("job running");
    if (!container)
        return entry.container.isEmpty() || !facts.containersSeen ? TableText::tr("installed")
                                                                  : TableText::tr("container missing");
    return container->running ? TableText::tr("running") : TableText::tr("stopped");
}

PersonRow environmentRow(const Environment& entry, const HostFacts& facts, const Matrix& matrix)
{
    QStringList ports;
    for (const int port : assignedPorts(entry, matrix))
        ports << QString::number(port);
    const QList<int> chips = reservedChips(entry);
    return {entry.user,
            &entry,
            {},
            environmentTitle(entry, matrix),
            chips.isEmpty() ? TableText::tr("all") : formatChips(chips),
            ports.join(", "),
            environmentState(entry, facts),
            entry.lastVerified};
}

} // namespace

QList<PersonRow> personRows(const HostFacts& facts, const Matrix& matrix)
{
    QList<PersonRow> rows;
    for (const Environment& entry : facts.environments)
        rows << environmentRow(entry, facts, matrix);
    for (const Grant& grant : facts.grants) {
        const bool opensNothing =
            grant.kind == Grant::Kind::AccountLock ||
            (grant.kind == Grant::Kind::Account &&
             (!facts.accounts.contains(grant.user) || facts.grants.contains({Grant::Kind::AccountLock, grant.user})));
        if (!opensNothing && std::ranges::count(rows, grant.user, &PersonRow::user) == 0)
            rows << PersonRow{.user = grant.user, .state = TableText::tr("can log in")};
    }
    std::ranges::stable_sort(rows, {}, &PersonRow::user);
    for (const Handmade& setup : handmadeSetups(facts)) {
        const bool isContainer = !setup.what.container.isEmpty();
        rows << PersonRow{setup.what.user,
                          nullptr,
                          setup,
                          isContainer ? TableText::tr("Container %1").arg(setup.what.container) : setup.what.python,
                          formatChips(setup.chips),
                          {},
                          setup.isStopped ? TableText::tr("by hand, stopped") : TableText::tr("made by hand"),
                          setup.lastVerified};
    }
    return rows;
}

QString verificationText(const std::optional<Verification>& result)
{
    if (!result)
        return TableText::tr("not verified");
    return (result->passed ? TableText::tr("passed %1") : TableText::tr("failed %1"))
        .arg(result->time.toLocalTime().toString("yyyy-MM-dd"));
}

TextTable peopleTable(const HostFacts& facts, const Matrix& matrix, bool withFolders, const QString& user)
{
    TextTable table{{TableText::tr("Person"), TableText::tr("Environment"), TableText::tr("Chips"),
                     TableText::tr("State"), TableText::tr("Last verified")}};
    table[0] += withFolders ? QStringList{TableText::tr("Ports"), TableText::tr("Folder")} : QStringList();
    for (const PersonRow& row : personRows(facts, matrix)) {
        const QStringList more{row.ports, row.entry ? row.entry->folder : QString()};
        if (user.isEmpty() || row.user == user)
            table << plainCells(
                QStringList{row.user, row.title, row.chips, row.state, verificationText(row.lastVerified)} +
                (withFolders ? more : QStringList()));
    }
    return table;
}

TextTable chipTable(const HostFacts& facts)
{
    TextTable table{{TableText::tr("Chip"), TableText::tr("Health"), TableText::tr("Load"), TableText::tr("Memory"),
                     TableText::tr("Given to"), TableText::tr("Used by"), TableText::tr("Note")}};
    for (const ChipUse& use : chipUses(facts)) {
        const Chip& chip = use.chip;
        const QString users = use.ageSeconds < 0
                                  ? use.usedBy.join(", ")
                                  : TableText::tr("%1, for %2").arg(use.usedBy.join(", "), ageText(use.ageSeconds));
        table << plainCells(
            {QString::number(chip.index), chip.health,
             chip.loadPercent < 0 ? QString() : QString::number(chip.loadPercent) + '%',
             chip.usedMb < 0 ? QString()
                             : formatSize(qint64{chip.usedMb} << 20) + " / " + formatSize(qint64{chip.memoryMb} << 20),
             use.assignedTo.join(", "), users, use.marks().join("; ")});
    }
    return table;
}

QString diskText(const Disk& disk)
{
    return TableText::tr("%1: %2% full, %3 free of %4")
        .arg(disk.mount, QString::number(disk.usedPercent), formatSize(disk.freeBytes), formatSize(disk.totalBytes));
}

QList<std::pair<QString, qint64>> diskContents(const Storage& storage, const Disk& disk)
{
    QList<std::pair<QString, qint64>> contents;
    qint64 rest = disk.usedBytes;
    const QMap<StorageKind, qint64> sums = storage.sums(&Storage::Item::mount, disk.mount);
    for (const auto& [kind, bytes] : sums.asKeyValueRange()) {
        contents.append({storageKindText(kind), bytes});
        rest -= bytes;
    }
    if (rest > 0)
        contents.append({TableText::tr("System and other files"), rest});
    return contents;
}

TextTable usageTable(const Storage& storage)
{
    using enum StorageKind;
    const QList kinds{Work, Models, Environments, OldVersions, Downloads, Cann};
    QStringList people;
    for (const Storage::Item& item : storage.items)
        people += storage.bytesOf(item.user) && !item.user.isEmpty() ? QStringList{item.user} : QStringList();
    people.removeDuplicates();
    std::ranges::stable_sort(people, std::greater(), [&](const QString& user) { return *storage.bytesOf(user); });
    TextTable table{{TableText::tr("Person")}};
    for (const StorageKind kind : kinds)
        table[0] << storageKindText(kind);
    for (const QString& user : std::as_const(people)) {
        const QMap<StorageKind, qint64> sums = storage.sums(&Storage::Item::user, user);
        QStringList row{user};
        for (const StorageKind kind : kinds)
            row << (sums.contains(kind) ? formatSize(sums[kind]) : QString());
        table << plainCells(row);
    }
    return table;
}

QStringList notesOnUnseen(const HostFacts& facts)
{
    QStringList notes;
    for (const UnreadableEntry& entry : facts.unreadable)
        notes << stripEscapes(entry.reason());
    if (facts.docker.isEmpty() || facts.containersSeen)
        return notes;
    return notes << TableText::tr("Docker's containers could not be looked at without root, so those that Ascend Setup "
                                  "did not make are not shown, and may hold chips.");
}

QStringList notesOnUnmeasured(const Storage& storage)
{
    QStringList notes;
    if (!storage.unmeasured.isEmpty())
        notes << TableText::tr(
                     "These people's files could not be measured, because that needs root or took too long: %1.")
                     .arg(storage.unmeasured.join(", "));
    if (storage.lacksShared)
        notes << TableText::tr("Docker's images or the shared folders could not be measured in full.");
    return notes;
}

} // namespace ascend
