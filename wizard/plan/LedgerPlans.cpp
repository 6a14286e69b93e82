#include "plan/LedgerPlans.h"

#include "core/Shell.h"
#include "plan/preflight/Preflight.h"
#include "plan/steps/Migration.h"
#include "plan/steps/StepParts.h"

namespace ascend {
namespace {

Result<DesiredState> stateFromLedger(const Request& request, const Environment& entry,
                                     const Result<DesiredState>& known)
{
    const HostFacts& facts = request.facts;
    DesiredState state = known ? *known : DesiredState{request, {}, {.title = entry.name}};
    Target& target = state.target;
    target.hostName = facts.hostName;
    target.user = target.account = entry.user;
    target.forOtherUser = entry.user != facts.loginUser;
    target.root = entry.folder.section('/', 0, -3);
    if (!entry.folder.startsWith('/') || target.root + "/envs/" + entry.name != entry.folder ||
        !checkFields({.name = entry.name, .container = {entry.container}}).isEmpty())
        return Error::refused(PlanTexts::tr("The record of “%1” is damaged, so nothing is changed.").arg(entry.name));
    state.selection.entry = &entry;
    state.profile.name = entry.name;
    state.profile.user = target.forOtherUser ? entry.user : QString();
    state.container.reset();
    if (!entry.container.isEmpty()) {
        state.container = ContainerPlan{{}, entry.container};
        state.container->byRoot = dockerNeedsRoot(facts);
    }
    return state;
}

/// For a removal that needs nothing but the facts' user.
DesiredState stateForPerson(const Matrix& matrix, const HostFacts& facts, const QString& name)
{
    const QString user = facts.askedUser();
    DesiredState state{{matrix, facts, {.name = name, .user = user}, Goal::Remove}};
    state.target = {.hostName = facts.hostName, .user = user, .account = user, .forOtherUser = user != facts.loginUser};
    return state;
}

/// The keys and the processes that someone still has once the `revoked` things are taken away.
QList<Preflight> checkWhatRemains(const HostFacts& facts, const QList<Grant>& revoked)
{
    using enum Preflight::Outcome;
    const QString user = facts.user;
    if (!facts.person)
        return {};
    const bool locked = facts.person->locked || revoked.contains({Grant::Kind::Account, user});
    QStringList keys;
    for (const QString& line : facts.person->keys) {
        // The first half of an id is the key's, whatever else its line says.
        const auto isThisKey = [&](const Grant& grant) {
            return grant.kind == Grant::Kind::Key && grant.what.left(16) == line.left(16);
        };
        if (std::ranges::none_of(revoked, isThisKey))
            keys << line.section(' ', 1);
    }
    QList<Preflight> results;
    if (!keys.isEmpty()) {
        results << Preflight{
            "other-keys", Advisory, PlanTexts::tr("%1 has other SSH keys").arg(user), keys.join("; "),
            locked ? PlanTexts::tr(
                         "These keys stay in the file, but cannot be used to log in while the account is locked.")
                   : PlanTexts::tr("These keys still work. To lock the account, run: usermod --expiredate 1 %1")
                         .arg(shellQuote(user))};
    }
    if (!facts.person->processes.isEmpty()) {
        results << Preflight{"processes", Advisory, PlanTexts::tr("%1 has processes running").arg(user),
                             facts.person->processes.join("; "),
                             PlanTexts::tr("No process is ended. The processes may hold chips, and a login that is "
                                           "open stays open. End them yourself if necessary.")};
    }
    return results;
}

Plan basicPlan(const DesiredState& state, const QString& title)
{
    const Environment* entry = state.selection.entry;
    return {.goal = state.goal,
            .profile = state.profile,
            .target = state.target,
            .stack = state.stack(),
            .title = title,
            .simulated = state.facts.simulated,
            .folder = entry ? entry->folder : QString(),
            .container = state.container,
            .parts = locationsOf(state, "python"),
            .isEstimate = !state.facts.verdict.pendingSteps,
            .meetsEarlierRelease = mayMeetEarlierRelease(state)};
}

void finish(Plan& plan, const DesiredState& state)
{
    for (Step& step : plan.steps)
        followVerdict(step, state.facts);
    plan.preflight = checkHost(plan, state);
    plan.preflight += checkVerdict(plan, state);
}

Plan planRemoval(const DesiredState& state)
{
    const Environment& entry = *state.selection.entry;
    Plan plan = basicPlan(state, state.selection.title);
    plan.steps = removalSteps(entry, plan.title, plan.runsAsRoot(Place::Docker));
    plan.layersWithoutSteps << Layer{
        {PlanTexts::tr("Data and shared parts"),
         {},
         {},
         PlanTexts::tr("The user's files stay, or move to a new folder in %1. Images, CANN and the driver stay too.")
             .arg(entry.folder + "/kept")},
        LayerId::Data};
    if (entry.survey) {
        plan.paths = entry.survey->paths;
        plan.paths.removeIf([](const PathFate& path) { return path.fate == Fate::Written; });
        for (const QString& name : entry.survey->stoppedContainers)
            plan.notes << PlanTexts::tr("%1 is stopped, so the files that are copied out of it could not be listed.")
                              .arg(name);
    } else {
        plan.notes << PlanTexts::tr("The environment could not be looked into from here, so its files are not listed.");
    }
    finish(plan, state);
    return plan;
}

Result<Plan> planRollback(const DesiredState& state)
{
    const Environment& entry = *state.selection.entry;
    if (!entry.previous)
        return Error::refused(PlanTexts::tr("%1 has no previous version. A previous version exists only after a change "
                                            "that rebuilds the environment, and until the server is cleaned up.")
                                  .arg(entry.name));
    Plan plan = basicPlan(state, state.selection.title);
    plan.steps << migrationSteps(state) << rollbackStep(entry, *entry.previous);
    plan.parts.functions = generationFunctions(state, {});
    const Result<Profile> from = readProfile(entry.profile.toUtf8(), entry.name, state.matrix);
    const Result<Profile> to = readProfile(entry.previousProfile.toUtf8(), entry.name, state.matrix);
    if (from && to)
        plan.changes = changesBetween(*from, *to);
    plan.changes.removeIf([](const ProfileChange& change) {
        return change.key == u"versions.driver" || change.key == u"versions.firmware" ||
               change.key.startsWith(u"driver.");
    });
    plan.notes << PlanTexts::tr(
        "The driver, the firmware, OS packages and a shared CANN stay as they are. Verify the environment afterwards.");
    finish(plan, state);
    return plan;
}

/// Adds one environment's removal to a plan for several. Each of its steps first turns the script to that environment.
void addRemoval(Plan& all, const Plan& one, qsizetype number)
{
    const QString turn = shellAssign("NAME", one.profile.name).trimmed() + ' ' +
                         shellAssign("ROOT", one.target.root).trimmed() + ' ' +
                         shellAssign("CONTAINER", one.container ? one.container->name : QString()).trimmed();
    QStringList earlierIsDone;
    for (Step step : one.steps) {
        step.id += '_' + QString::number(number);
        // A reason to refuse stops this environment's removal alone, and never the steps that take access away.
        QList<ShellCommand> guards;
        for (const QString& line :
             QStringList{turn + " && locate_folders"} + earlierIsDone + std::exchange(step.precheck, {}))
            guards << scriptOnly(line);
        step.commands = guards + step.commands;
        earlierIsDone.clear();
        for (const QString& test : std::as_const(step.isDone))
            earlierIsDone << test + R"( || fail "$NAME stays, since the step before did not finish.")";
        step.isDone.prepend(turn + " && locate_folders");
        // Review has one row for all containers, and one for all folders.
        const auto sameRow = [&](const Step& other) { return other.layer == step.layer && other.row; };
        if (const auto first = std::ranges::find_if(all.steps, sameRow); step.row && first != all.steps.end())
            first->row->found += '\n' + std::exchange(step.row, {})->found;
        else if (step.row && step.layer == LayerId::Framework)
            step.row->title = PlanTexts::tr("Environments");
        all.steps << step;
    }
    all.paths += one.paths;
    all.notes += one.notes;
    all.notes.removeDuplicates();
    all.container = all.container ? all.container : one.container;
}

} // namespace

Result<Plan> planFromLedger(const Request& request, const Environment& entry, const Result<DesiredState>& known)
{
    const Result<DesiredState> state = stateFromLedger(request, entry, known);
    if (request.goal == Goal::Remove)
        return state ? planRemoval(*state) : planEntryRemoval(request.matrix, request.facts, entry.name);
    return state ? planRollback(*state) : state.error();
}

Result<Plan> planWithoutSteps(const Request& request, const Environment& entry)
{
    const Result<DesiredState> state = stateFromLedger(request, entry, Error());
    return state ? basicPlan(*state, entry.name) : Result<Plan>(state.error());
}

Plan planEntryRemoval(const Matrix& matrix, const HostFacts& facts, const QString& name)
{
    const DesiredState state = stateForPerson(matrix, facts, name);
    Plan plan = basicPlan(state, name);
    plan.steps << damagedEntryStep(name);
    finish(plan, state);
    return plan;
}

Result<Plan> planOffboarding(const Matrix& matrix, const HostFacts& facts, const QList<Grant::Kind>& kept)
{
    const QString user = facts.askedUser();
    const DesiredState state = stateForPerson(matrix, facts, "offboarding");
    Plan plan = basicPlan(state, PlanTexts::tr("All that %1 was given").arg(user));
    plan.removesPerson = true;
    plan.parts.functions << ScriptFunction{"after_checks", {"report_keys_and_processes"}};
    const bool needsNoLock = facts.user.isEmpty() || (facts.person && facts.person->locked);
    QList<Grant> grants = facts.grants;
    grants.removeIf([&](const Grant& grant) {
        return grant.user != user || kept.contains(grant.kind) || (grant.kind == Grant::Kind::Account && needsNoLock);
    });
    // These come first, since what the user does to their own files can make a removal fail.
    plan.steps = revokeSteps(user, grants, facts.containerAccess.contains(user));
    for (const Environment& entry : facts.environments) {
        if (entry.user != user)
            continue;
        Plan removal = *planFromLedger(state, entry, Error());
        if (entry.isInUse())
            removal.paths.clear();
        addRemoval(plan, removal, &entry - facts.environments.constData());
    }
    qsizetype number = facts.environments.size();
    for (const UnreadableEntry& entry : facts.unreadable) {
        if (entry.user == user)
            addRemoval(plan, planEntryRemoval(matrix, facts, entry.name), number++);
    }
    if (plan.steps.isEmpty())
        return Error::badInput(PlanTexts::tr("Ascend Setup has given %1 nothing on this host.").arg(user));
    for (Step& step : plan.steps)
        step.independent = true;
    if (facts.person)
        plan.paths << facts.person->home;
    plan.layersWithoutSteps << Layer{{PlanTexts::tr("Home and work"), user, user,
                                      PlanTexts::tr("The account's home and all their work stay. The chips and ports "
                                                    "of each environment that is removed are free again.")},
                                     LayerId::Data};
    plan.preflight = checkHost(plan, state) + checkWhatRemains(facts, grants);
    return plan;
}

} // namespace ascend
