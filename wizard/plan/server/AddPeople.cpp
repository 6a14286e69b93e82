// Adding a class: each person gets a clone of one environment.

#include "core/Text.h"
#include "host/Probe.h"
#include "plan/server/ServerPlans.h"
#include "plan/server/Subplans.h"
#include "profile/Assignments.h"

#include <QCryptographicHash>

namespace ascend {
namespace {

/// Plans one person after another. Each plan sees the chips, ports and containers of the others.
class ClassPlanner {
public:
    ClassPlanner(const Matrix& matrix, HostFacts facts, const ClassRequest& request, const Environment& source)
        : m_matrix(matrix), m_facts(std::move(facts)), m_request(request), m_source(source)
    {
    }

    Result<Plan> plan()
    {
        const Result<Profile> network = profileToApply(m_source, m_facts, m_matrix);
        Result<Plan> plan = network ? serverPlan(m_matrix, m_facts, ServerTask::AddPeople, *network) : network.error();
        if (!plan)
            return plan;
        plan->surveys << SurveyRequest{m_source.id()};
        if (const MaybeError error = checkAccounts())
            return *error;
        if (const MaybeError error = assignChips(plan->target.device))
            return *error;
        for (const Person& person : m_request.people) {
            const Result<Plan> one = isFinished(person) ? planReturn(person) : planNewcomer(person);
            if (!one)
                return Error{one.error().kind, person.user + ": " + one.error().message};
            plan->environments << fateOf(person, *one);
            addSubplan(*plan, *one, person.user);
        }
        gatherFindings(*plan);
        plan->preflight += checkSharedParts(*plan);
        return plan;
    }

private:
    [[nodiscard]] Environment* entryOf(const Person& person)
    {
        const auto found = std::ranges::find(m_facts.environments, person.user + '@' + m_source.name, &Environment::id);
        return found == m_facts.environments.end() ? nullptr : &*found;
    }

    [[nodiscard]] bool isFinished(const Person& person)
    {
        const Environment* entry = entryOf(person);
        return entry->complete() && (entry->container.isEmpty() || entry->hasAccess || !m_source.hasAccess);
    }

    [[nodiscard]] bool madeAccountOf(const Person& person) const
    {
        return m_facts.grants.contains({Grant::Kind::Account, person.user});
    }

    [[nodiscard]] bool wasRemoved(const Person& person) const
    {
        return m_facts.grants.contains({Grant::Kind::AccountLock, person.user}) &&
               !factsFor(m_facts, person.user).user.isEmpty();
    }

    /// With an empty `key`, any key counts. An id begins as key_id in the runtime computes it.
    [[nodiscard]] static bool holdsKey(const QList<Grant>& grants, const Person& person, const QString& key = {})
    {
        const QByteArray sum =
            QCryptographicHash::hash(key.section(' ', 1, 1).toUtf8() + '\n', QCryptographicHash::Sha256).toHex();
        return std::ranges::any_of(grants, [&](const Grant& grant) {
            return grant.kind == Grant::Kind::Key && grant.user == person.user &&
                   (key.isEmpty() || grant.what.startsWith(sum.left(16)));
        });
    }

    /// Two people may have the same name, and last year's class may have had the same list of names.
    [[nodiscard]] bool mayBeNamesake(const Person& person) const
    {
        const auto isInstalled = [&](const Environment& entry) {
            return entry.user == person.user && entry.complete();
        };
        const bool wasNeverUsed = !wasRemoved(person) && !holdsKey(m_facts.grantsEverMade, person) &&
                                  std::ranges::none_of(m_facts.environments, isInstalled);
        const auto isKnown = [&](const QString& key) { return holdsKey(m_facts.grantsEverMade, person, key); };
        return !wasNeverUsed && !std::ranges::all_of(person.keys, isKnown);
    }

    /// Students fill in their own names, so a name must not open a colleague's account.
    [[nodiscard]] MaybeError checkAccounts() const
    {
        QStringList faults;
        for (const Person& person : m_request.people) {
            const HostFacts own = factsFor(m_facts, person.user);
            const auto grantsRoot = [](const QString& group) {
                return QStringList{"sudo", "wheel", "admin", "docker"}.contains(group);
            };
            const bool isAdmin = person.user == m_facts.loginUser || std::ranges::any_of(own.groups, grantsRoot);
            QString fault;
            if (own.user.isEmpty() && !checkFields({.account = {true, {}}, .user = person.user}).isEmpty())
                fault = PlanTexts::tr("An account named %1 cannot be made. Use lower-case letters, digits, - and _, "
                                      "and begin with a letter.");
            else if (own.user.isEmpty() && person.keys.isEmpty())
                fault = PlanTexts::tr("%1 has no account on the server, and the list has no key for a new account.");
            else if (!own.user.isEmpty() && !person.keys.isEmpty() && (isAdmin || !madeAccountOf(person)))
                fault = PlanTexts::tr("%1 is an admin's account, or one that Ascend Setup did not make, so a list "
                                      "cannot add a key to it. Choose another name, or leave the key empty.");
            else if (!own.user.isEmpty() && mayBeNamesake(person))
                fault = PlanTexts::tr("The account %1 exists already, and has never had this key. For another person, "
                                      "choose another name. To give the same person a new key, add that person "
                                      "alone.");
            else if (person.keys.isEmpty() && wasRemoved(person) && !holdsKey(m_facts.grants, person))
                fault = PlanTexts::tr("The keys of %1 were taken away when that person was removed. Put the key in "
                                      "the list again.");
            if (!fault.isEmpty())
                faults << person.place + ": " + fault.arg(person.user);
        }
        return faults.isEmpty() ? MaybeError() : Error::badInput(faults.join('\n'));
    }

    /// Gives everyone who has no environment yet an entry that holds only their chips.
    [[nodiscard]] MaybeError assignChips(const Device& device)
    {
        const int least =
            m_source.container.isEmpty() ? 1 : std::max(1, device.vars.value("container_least_chips").toInt());
        const int count = m_request.chipCount > 0 ? m_request.chipCount : least;
        if (count > m_facts.npu.chips.size())
            return Error::refused(
                PlanTexts::tr("Chips wanted for each person: %1. Chips that npu-smi lists on this server: %2.")
                    .arg(count)
                    .arg(m_facts.npu.chips.size()));
        for (const Person& person : m_request.people) {
            if (entryOf(person))
                continue;
            const QString chips = formatChips(leastSharedChips(m_facts, count));
            m_facts.environments << Environment{
                .name = m_source.name, .user = person.user, .choices = {{"chips", chips}}, .ports = QList<int>()};
        }
        return {};
    }

    [[nodiscard]] Profile::Account accountOf(const Person& person) const
    {
        return {madeAccountOf(person) || factsFor(m_facts, person.user).user.isEmpty(), person.keys, m_request.tunnels};
    }

    Result<Plan> planNewcomer(const Person& person)
    {
        Environment& entry = *entryOf(person);
        const CloneRequest clone{m_source.name, m_source.user,     m_source.name,
                                 person.user,   accountOf(person), assignedChips(entry, m_facts)};
        Result<Profile> profile = cloneProfile(clone, m_source, factsFor(m_facts, m_source.user), m_matrix);
        if (!profile)
            return profile.error();
        // A running container closes its chips to other containers.
        const auto isShared = [&](int chip) { return environmentsOnChip(m_facts, chip).size() > 1; };
        if (profile->method != Method::Manual && std::ranges::any_of(clone.chips, isShared))
            profile->container.keepRunning = false;
        HostFacts facts = factsFor(m_facts, person.user, entry.name);
        const bool isNew = entry.folder.isEmpty();
        facts.environments.removeIf([&](const Environment& other) { return isNew && other.id() == entry.id(); });
        Result<Plan> plan = makePlan(m_matrix, facts, *profile);
        if (plan) {
            entry.ports = plan->recipe.ports.onHost();
            entry.container = plan->container ? plan->container->name : QString();
        }
        return plan;
    }

    /// Someone who has the environment keeps it as it is. They get their keys, and are verified.
    Result<Plan> planReturn(const Person& person) const
    {
        const HostFacts facts = factsFor(m_facts, person.user, m_source.name);
        Result<Plan> plan = planForEnvironment(m_matrix, facts, m_source.name, Goal::Verify);
        Result<Plan> access =
            plan ? makePlan(m_matrix, facts, {.account = accountOf(person), .user = plan->profile.user}) : plan;
        if (!access)
            return access;
        access->steps.removeIf([](const Step& step) {
            return !QList{LayerId::Account, LayerId::Keys, LayerId::Tunnels}.contains(step.layer);
        });
        plan->steps = access->steps + plan->steps;
        return plan;
    }

    [[nodiscard]] EnvironmentFate fateOf(const Person& person, const Plan& plan) const
    {
        const bool isNew = plan.goal == Goal::Install;
        QStringList why;
        if (!isNew)
            why << PlanTexts::tr("This person has the environment already.");
        if (wasRemoved(person))
            why << PlanTexts::tr("The account was locked when this person left, and will be unlocked. All its keys "
                                 "will work again.");
        if (!plan.sharesChipsWith.isEmpty())
            why << PlanTexts::tr("Shares the chips with %1.").arg(plan.sharesChipsWith.join(", "));
        return {person.user, plan.profile.name, isNew ? EnvironmentFate::Kind::Add : EnvironmentFate::Kind::Stay,
                why.join(' '), chipNumbers(plan.target.chips)};
    }

    [[nodiscard]] QList<Preflight> checkSharedParts(const Plan& plan) const
    {
        QList<Preflight> results;
        const auto changesServer = [](const Plan& one) {
            return one.changesDriverOrFirmware() || one.changesLayer(LayerId::Reboot);
        };
        if (std::ranges::any_of(plan.subplans, changesServer)) {
            results << Preflight{
                "driver", Preflight::Outcome::Blocking, PlanTexts::tr("The driver is not ready"),
                PlanTexts::tr("These environments need another driver, or a reboot that is still to come."),
                PlanTexts::tr("Upgrade or reboot the server first.")};
        }
        QMap<QString, qint64> needed;
        for (const Plan& one : plan.subplans) {
            for (const Step& step : one.steps) {
                for (const SpaceClaim& claim :
                     step.pending() && step.place == Place::User ? step.space : QList<SpaceClaim>()) {
                    if (const Disk* disk = m_facts.diskOf(claim.path))
                        needed[disk->mount] += qint64{claim.gigabytes} << 30;
                }
            }
        }
        for (const Disk& disk : m_facts.disks) {
            if (needed.value(disk.mount) > disk.freeBytes) {
                results << Preflight{
                    "space", Preflight::Outcome::Advisory,
                    PlanTexts::tr("%1 may be too small for everyone").arg(disk.mount),
                    PlanTexts::tr("%1 is free, and all these people need about %2.")
                        .arg(formatSize(disk.freeBytes), formatSize(needed[disk.mount])),
                    PlanTexts::tr("Free some space first. A person for whom there is no room is not added.")};
            }
        }
        return results;
    }

    const Matrix& m_matrix;
    HostFacts m_facts;
    const ClassRequest& m_request;
    const Environment& m_source;
};

} // namespace

Result<Plan> planClass(const Matrix& matrix, const HostFacts& facts, const ClassRequest& request)
{
    const HostFacts ofOwner = factsFor(facts, request.sourceUser.isEmpty() ? facts.loginUser : request.sourceUser);
    const Result<Plan> found = planSurvey(matrix, ofOwner, request.source);
    if (!found)
        return found.error();
    const Environment& source = *ofOwner.environment(found->profile.name);
    if (!source.complete())
        return Error::refused(
            PlanTexts::tr("The install of %1 did not finish, so it cannot be copied.").arg(source.name));
    return ClassPlanner(matrix, facts, request, source).plan();
}

} // namespace ascend
