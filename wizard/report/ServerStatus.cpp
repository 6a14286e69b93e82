#include "report/ServerStatus.h"

#include "core/Text.h"
#include "host/FactsJson.h"
#include "profile/Assignments.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace ascend {
namespace {

struct StatusTexts {
    Q_DECLARE_TR_FUNCTIONS(ServerStatus)
};

/// A process in one of our containers is its owner's, whichever uid it has.
QString personBehind(const ChipProcess& process, const HostFacts& facts)
{
    const Container* container = facts.container(process.container);
    if (container && !container->environment.isEmpty())
        return container->environment.section('/', 0, -2);
    if (!process.container.isEmpty() && (process.user.isEmpty() || process.user == u"root"))
        return process.container;
    return process.user.isEmpty() ? process.name : process.user;
}

/// An environment that was left on all chips may use those that nobody was given. So may a container that was made by
/// hand.
bool isIntruder(const ChipProcess& process, const QString& person, const ChipUse& use, const HostFacts& facts)
{
    if (use.assignedTo.contains(person) || person == process.name)
        return false;
    if (!use.assignedTo.isEmpty())
        return true;
    const auto mayUseAll = [&](const Environment& entry) {
        return entry.user == person && reservedChips(entry).isEmpty();
    };
    const bool isHandmade =
        !process.container.isEmpty() && std::ranges::count(facts.environments, person, &Environment::user) == 0;
    return !facts.environments.isEmpty() && !isHandmade && std::ranges::none_of(facts.environments, mayUseAll);
}

std::optional<Verification> verificationOf(const UnmanagedEnvironment& what, const HostFacts& facts)
{
    const auto found = facts.verifications.find(' ' + what.id());
    return found == facts.verifications.end() ? std::nullopt : std::optional(*found);
}

QJsonArray chipsJson(const QList<int>& numbers)
{
    QJsonArray array;
    for (const int number : numbers)
        array << number;
    return array;
}

QJsonValue numberOrNull(qint64 number)
{
    return number < 0 ? QJsonValue() : QJsonValue(number);
}

QJsonValue verificationJson(const std::optional<Verification>& result)
{
    return result ? QJsonObject{{"passed", result->passed}, {"time", result->time.toUTC().toString(Qt::ISODate)}}
                  : QJsonValue();
}

QJsonArray chipUsesJson(const HostFacts& facts)
{
    QJsonArray chips;
    for (const ChipUse& use : chipUses(facts)) {
        chips << QJsonObject{{"index", use.chip.index},
                             {"assigned_to", QJsonArray::fromStringList(use.assignedTo)},
                             {"used_by", QJsonArray::fromStringList(use.usedBy)},
                             {"memory_used_mb", numberOrNull(use.chip.usedMb)},
                             {"load_percent", numberOrNull(use.chip.loadPercent)},
                             {"used_for_seconds", numberOrNull(use.ageSeconds)},
                             {"not_theirs", QJsonArray::fromStringList(use.intruders)},
                             {"idle", use.isIdle}};
    }
    return chips;
}

} // namespace

QStringList ChipUse::marks() const
{
    QStringList texts;
    if (!intruders.isEmpty())
        texts << StatusTexts::tr("Not theirs");
    if (isIdle)
        texts << StatusTexts::tr("Holds memory, but idle");
    return texts;
}

QList<ChipUse> chipUses(const HostFacts& facts)
{
    QList<ChipUse> uses;
    for (const Chip& chip : facts.npu.chips) {
        ChipUse use{chip};
        for (const Environment* entry : environmentsOnChip(facts, chip.index))
            use.assignedTo << entry->user;
        for (const ChipProcess& process : facts.processesOn(chip)) {
            const QString person = personBehind(process, facts);
            use.usedBy << person;
            use.intruders += isIntruder(process, person, use, facts) ? QStringList{person} : QStringList();
            use.ageSeconds = std::max(use.ageSeconds, process.ageSeconds);
        }
        for (const Container& container : facts.containers)
            use.containers += container.environment.isEmpty() && holdsChip(container, chip)
                                  ? QStringList{container.name}
                                  : QStringList();
        for (QStringList* names : {&use.assignedTo, &use.usedBy, &use.intruders})
            names->removeDuplicates();
        use.isIdle = !use.usedBy.isEmpty() && chip.loadPercent == 0;
        uses << use;
    }
    return uses;
}

QString ageText(qint64 seconds)
{
    const qint64 minutes = seconds / 60;
    if (minutes < 120)
        return StatusTexts::tr("%1 min").arg(minutes);
    return minutes < 48LL * 60 ? StatusTexts::tr("%1 h").arg(minutes / 60)
                               : StatusTexts::tr("%1 days").arg(minutes / 60 / 24);
}

QList<Handmade> handmadeSetups(const HostFacts& facts)
{
    QList<Handmade> setups;
    for (const Container& container : facts.containers) {
        Handmade setup{{.container = container.name}, {}, !container.running};
        for (const Chip& chip : facts.npu.chips)
            setup.chips +=
                container.privileged || container.nodes.contains(chip.node) ? QList{chip.index} : QList<int>();
        if (container.environment.isEmpty() &&
            (!container.nodes.isEmpty() || (container.privileged && container.running)))
            setups << setup;
    }
    for (const HandmadePython& python : facts.handmadePythons) {
        Handmade setup{{.python = python.path, .user = python.user}};
        // npu-smi does not say which Python a process runs, so the chips are known only for someone with no other.
        const auto isOnHost = [&](const Environment& entry) {
            return entry.user == python.user && entry.container.isEmpty();
        };
        const auto isTheirs = [&](const ChipProcess& process) {
            return process.user == python.user && process.container.isEmpty();
        };
        for (const Chip& chip : std::ranges::any_of(facts.environments, isOnHost) ? QList<Chip>() : facts.npu.chips)
            setup.chips += std::ranges::any_of(facts.processesOn(chip), isTheirs) ? QList{chip.index} : QList<int>();
        setups << setup;
    }
    for (Handmade& setup : setups)
        setup.lastVerified = verificationOf(setup.what, facts);
    return setups;
}

QList<Attention> needsAttention(const HostFacts& facts)
{
    constexpr int fullPercent = 85;
    Attention failed{Attention::Kind::Verification, StatusTexts::tr("The last verification failed")};
    Attention unfinished{Attention::Kind::Unfinished,
                         StatusTexts::tr("An install did not finish, or its folder is missing")};
    for (const Environment& entry : facts.environments) {
        Attention* item = !entry.complete() || entry.missing                  ? &unfinished
                          : entry.lastVerified && !entry.lastVerified->passed ? &failed
                                                                              : nullptr;
        if (item) {
            item->text += (item->text.isEmpty() ? "" : ", ") + entry.user + '/' + entry.name;
            item->environments << entry.id();
        }
    }
    QList<Attention> items{failed, unfinished};
    items.removeIf([](const Attention& item) { return item.environments.isEmpty(); });
    if (!facts.stoppedForUpgrade.isEmpty()) {
        items << Attention{Attention::Kind::Upgrade, StatusTexts::tr("An upgrade did not finish"),
                           StatusTexts::tr("Run the upgrade again to start these containers: %1.")
                               .arg(facts.stoppedForUpgrade.join(", "))};
    }
    for (const Chip& chip : facts.npu.chips) {
        if (chip.isUnwell()) {
            items << Attention{Attention::Kind::Chip,
                               StatusTexts::tr("The health of chip %1 is %2").arg(chip.index).arg(chip.health),
                               StatusTexts::tr("Work on this chip may fail or give wrong results.")};
        }
    }
    for (const Disk& disk : facts.disks) {
        if (disk.usedPercent > fullPercent) {
            items << Attention{Attention::Kind::Disk,
                               StatusTexts::tr("The disk %1 is %2% full").arg(disk.mount).arg(disk.usedPercent),
                               StatusTexts::tr("%1 of %2 is free. Jobs fail when they cannot save.")
                                   .arg(formatSize(disk.freeBytes), formatSize(disk.totalBytes))};
        }
    }
    if (facts.nextKernelLacksDriver()) {
        items << Attention{
            Attention::Kind::Kernel, StatusTexts::tr("After the next reboot, the chips will have no driver"),
            StatusTexts::tr("The kernel %1 was installed, and the driver is built only for %2. Reboot at a time of "
                            "your choice, connect again, and run the repair that is offered then.")
                .arg(facts.nextKernel(), facts.kernel)};
    }
    return items;
}

QJsonObject serverJson(const HostFacts& facts, const Matrix& matrix, const QString& user)
{
    QJsonArray environments;
    for (const Environment& entry : facts.environments) {
        QJsonObject object = environmentsToJson({entry}).first().toObject();
        object["chips"] = chipsJson(assignedChips(entry, facts));
        object["ports"] = chipsJson(assignedPorts(entry, matrix));
        object["last_verified"] = verificationJson(entry.lastVerified);
        if (user.isEmpty() || entry.user == user)
            environments << object;
    }
    QJsonArray unmanaged;
    for (const Handmade& setup : handmadeSetups(facts)) {
        unmanaged << QJsonObject{{"kind", setup.what.container.isEmpty() ? "python" : "container"},
                                 {"name", setup.what.id()},
                                 {"user", setup.what.user.isEmpty() ? QJsonValue() : setup.what.user},
                                 {"chips", chipsJson(setup.chips)},
                                 {"last_verified", verificationJson(setup.lastVerified)}};
    }
    QJsonArray unreadable;
    for (const UnreadableEntry& entry : facts.unreadable)
        unreadable << QJsonObject{{"user", entry.user}, {"name", entry.name}, {"reason", entry.reason()}};
    QJsonArray attention;
    for (const Attention& item : needsAttention(facts))
        attention << QJsonObject{{"title", item.title}, {"text", item.text}};
    return {{"environments", environments}, {"chips", chipUsesJson(facts)}, {"unmanaged", unmanaged},
            {"unreadable", unreadable},     {"attention", attention},       {"containers_seen", facts.containersSeen},
            {"simulated", facts.simulated}};
}

QJsonArray storageJson(const Storage& storage, const HostFacts& facts)
{
    QJsonArray disks;
    for (const Disk& disk : facts.disks) {
        QJsonArray items;
        for (const Storage::Item& item : storage.items) {
            if (item.mount == disk.mount)
                items << QJsonObject{{"kind", storageKindId(item.kind)},
                                     {"user", item.user.isEmpty() ? QJsonValue() : item.user},
                                     {"bytes", item.bytes}};
        }
        disks << QJsonObject{
            {"mount", disk.mount}, {"total_bytes", disk.totalBytes}, {"free_bytes", disk.freeBytes}, {"items", items}};
    }
    return disks;
}

} // namespace ascend
