#include "profile/Assignments.h"

#include "matrix/Matrix.h"

#include <algorithm>
#include <array>

namespace ascend {
namespace {

QList<int> allChips(const HostFacts& facts)
{
    QList<int> all;
    for (const Chip& chip : facts.npu.chips)
        all << chip.index;
    return all;
}

bool isFaulty(const HostFacts& facts, int index)
{
    const auto chip = std::ranges::find(facts.npu.chips, index, &Chip::index);
    return chip != facts.npu.chips.end() && chip->isFaulty();
}

} // namespace

QList<int> reservedChips(const Environment& entry)
{
    const Result<QList<int>> named = parseChips(entry.choices["chips"]);
    return named ? *named : QList<int>();
}

QList<int> assignedChips(const Environment& entry, const HostFacts& facts)
{
    const QList<int> named = reservedChips(entry);
    return named.isEmpty() ? allChips(facts) : named;
}

QList<int> assignedPorts(const Environment& entry, const Matrix& matrix)
{
    if (entry.ports)
        return *entry.ports;
    const Result<Profile> profile = readProfile(entry.profile.toUtf8(), entry.name, matrix);
    const Framework* framework = profile ? findById(matrix.frameworks, profile->framework) : nullptr;
    if (!framework)
        return {};
    QList<int> ports = profile->container.ports.isEmpty() ? framework->ports : QList<int>();
    for (const QString& port : profile->container.ports)
        ports << port.section(':', 0, 0).toInt();
    if (framework->masterPort > 0)
        ports << (profile->nodes.port > 0 ? profile->nodes.port : framework->masterPort);
    return ports;
}

QList<const Environment*> environmentsOnChip(const HostFacts& facts, int index)
{
    QList<const Environment*> found;
    for (const Environment& entry : facts.environments) {
        if (reservedChips(entry).contains(index))
            found << &entry;
    }
    return found;
}

QList<ChipProcess> jobsOf(const Environment& entry, const HostFacts& facts)
{
    const QList<int> chips = assignedChips(entry, facts);
    QList<ChipProcess> jobs;
    for (const Chip& chip : facts.npu.chips) {
        for (const ChipProcess& process : chips.contains(chip.index) ? facts.processesOn(chip) : QList<ChipProcess>()) {
            const bool its = process.user == entry.user || (!entry.container.isEmpty() && !process.container.isEmpty());
            if (its && std::ranges::find(jobs, process.pid, &ChipProcess::pid) == jobs.end())
                jobs << process;
        }
    }
    return jobs;
}

QList<ChipProcess> jobsOnAnyChip(Environment entry, const HostFacts& facts)
{
    if (entry.container.isEmpty() && std::ranges::count(facts.environments, entry.user, &Environment::user) == 1)
        entry.choices.remove("chips");
    return jobsOf(entry, facts);
}

bool holdsChip(const Container& container, const Chip& chip)
{
    const bool ofAUser = !container.environment.isEmpty() && !container.environment.startsWith(u"root/");
    return container.running && (container.nodes.contains(chip.node) || (container.privileged && ofAUser));
}

QList<int> freeChips(const HostFacts& facts, const QList<int>& among, const Environment* own)
{
    QList<int> free = among;
    free.removeIf([&](int index) {
        const auto chip = std::ranges::find(facts.npu.chips, index, &Chip::index);
        const auto holdsIt = [&](const Container& container) {
            return holdsChip(container, *chip) && (!own || container.environment != own->user + '/' + own->name);
        };
        const bool busy = chip != facts.npu.chips.end() &&
                          (!facts.processesOn(*chip).isEmpty() || std::ranges::any_of(facts.containers, holdsIt));
        return busy ||
               std::ranges::any_of(environmentsOnChip(facts, index), [&](const Environment* it) { return it != own; });
    });
    return free;
}

QList<int> freeChips(const HostFacts& facts)
{
    return freeChips(facts, allChips(facts));
}

QList<int> pickChips(const HostFacts& facts, const QList<int>& free, int count)
{
    QList<int> healthy = free;
    healthy.removeIf([&](int index) { return isFaulty(facts, index); });
    QMap<int, QList<int>> byCard;
    for (const int index : healthy.size() < count ? free : healthy) {
        const auto chip = std::ranges::find(facts.npu.chips, index, &Chip::index);
        byCard[chip == facts.npu.chips.end() ? index : chip->card] << index;
    }
    QList<QList<int>> cards = byCard.values();
    QList<int> picked;
    while (picked.size() < count && !cards.isEmpty()) {
        // The largest that is wanted whole; failing that, a card is broken into.
        const qsizetype wanted = count - picked.size();
        const auto best = std::ranges::max_element(
            cards, {}, [&](const QList<int>& card) { return card.size() <= wanted ? card.size() : 0; });
        picked += best->mid(0, wanted);
        cards.erase(best);
    }
    std::ranges::sort(picked);
    return picked;
}

QList<int> offerChips(const HostFacts& facts, int count)
{
    QList<int> free = freeChips(facts);
    free.removeIf([&](int chip) { return isFaulty(facts, chip); });
    QList<int> offered = pickChips(facts, free, count);
    QList<int> others = allChips(facts);
    others.removeIf([&](int chip) { return offered.contains(chip); });
    const auto rank = [&](int chip) { return std::pair(isFaulty(facts, chip), peopleOnChip(facts, chip).size()); };
    std::ranges::stable_sort(others, {}, rank);
    offered += others.mid(0, count - offered.size());
    std::ranges::sort(offered);
    return offered;
}

QList<int> leastSharedChips(const HostFacts& facts, int count)
{
    const QList<int> all = allChips(facts);
    QList<int> best;
    std::array<qsizetype, 3> leastLoad{};
    // Neighbours, so that a card's chips stay together.
    for (qsizetype first = 0; first + count <= all.size(); first += count) {
        std::array<qsizetype, 3> load{};
        for (const int chip : all.mid(first, count)) {
            load[0] += isFaulty(facts, chip) ? 1 : 0;
            load[1] += environmentsOnChip(facts, chip).size();
            load[2] += peopleOnChip(facts, chip).size();
        }
        if (best.isEmpty() || load < leastLoad)
            std::tie(best, leastLoad) = std::pair{all.mid(first, count), load};
    }
    return best;
}

QStringList peopleOnChip(const HostFacts& facts, int index)
{
    QStringList people;
    for (const Environment* entry : environmentsOnChip(facts, index))
        people << entry->user;
    if (const auto chip = std::ranges::find(facts.npu.chips, index, &Chip::index); chip != facts.npu.chips.end()) {
        for (const ChipProcess& process : facts.processesOn(*chip))
            people << (process.user.isEmpty() ? process.name : process.user);
        for (const Container& container : facts.containers) {
            if (container.running && container.environment.isEmpty() && container.nodes.contains(chip->node))
                people << container.name;
        }
    }
    people.removeDuplicates();
    return people;
}

QString unusedEnvironmentName(const HostFacts& facts, const QString& user, const QString& wanted)
{
    QString name = wanted;
    const auto hasIt = [&](const Environment& entry) { return entry.user == user && entry.name == name; };
    for (int number = 2; std::ranges::any_of(facts.environments, hasIt); ++number)
        name = wanted + '-' + QString::number(number);
    return name;
}

Result<Profile> cloneProfile(const CloneRequest& request, const Environment& source, const HostFacts& facts,
                             const Matrix& matrix)
{
    Result<Profile> clone = profileToApply(source, facts, matrix);
    if (!clone)
        return clone;
    const QString user = request.user.isEmpty() ? facts.loginUser : request.user;
    clone->name = request.name;
    clone->user = user == facts.loginUser ? QString() : user;
    clone->account = request.account;
    clone->chips = request.chips;
    clone->chipCount =
        request.chips.isEmpty() && request.chipCount == 0
            ? static_cast<int>(
                  (source.container.isEmpty() ? reservedChips(source) : assignedChips(source, facts)).size())
            : request.chipCount;
    // Each of these is the source's own, or the host's.
    clone->ports.clear();
    clone->container.name.clear();
    clone->container.ports.clear();
    clone->container.privileged &= user == u"root";
    clone->versions.driver.clear();
    clone->shellStartup &= user != source.user;
    if (clone->method == Method::Build)
        clone->container.image.clear();
    const bool trusted = source.writtenByRoot || source.user == facts.loginUser;
    if (!trusted || (user != source.user && !facts.home.isEmpty() && (clone->root + '/').startsWith(facts.home + '/')))
        clone->root.clear();
    else if (clone->root.endsWith('/' + source.user))
        clone->root = clone->root.chopped(source.user.size()) + user;
    if (user == u"root" && !trusted) {
        clone->mirrors.clear();
        clone->vars.clear();
        clone->pip.clear();
    }
    // Root installs nothing that another user added by hand, and it is root that builds a container.
    const bool byRoot = !source.container.isEmpty() || user == u"root";
    if (source.files && (!byRoot || source.user == facts.loginUser))
        clone->sameVersions = source.files->packages;
    if (!source.survey || !source.container.isEmpty() || (user == u"root" && source.user != user))
        return clone;
    for (const QString& package : source.survey->addedFromIndex) {
        if (checkFields({.pip = {package}}).isEmpty())
            clone->pip << package;
    }
    return clone;
}

} // namespace ascend
