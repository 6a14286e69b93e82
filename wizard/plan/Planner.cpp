#include "core/Shell.h"
#include "core/Text.h"
#include "plan/LedgerPlans.h"
#include "plan/preflight/Preflight.h"
#include "plan/steps/CarriedWork.h"
#include "plan/steps/CurrentState.h"
#include "plan/steps/Migration.h"
#include "plan/steps/StepParts.h"
#include "profile/Assignments.h"

#include <algorithm>

namespace ascend {
namespace {

QList<Step> installSteps(const DesiredState& state)
{
    QList<Step> steps = peopleSteps(state) + systemSteps(state) + driverSteps(state) + cannSteps(state) +
                        containerSteps(state, environmentSteps(state));
    steps += generationSteps(state) + accessSteps(state);
    for (Step& step : steps)
        followVerdict(step, state.facts);
    steps = prefetchSteps(state, steps) + steps;
    std::ranges::stable_sort(steps, {}, &Step::stage);
    if (state.stack().compatibility != Compatibility::Untested)
        return steps;
    static const QList versioned{LayerId::Driver,    LayerId::Firmware, LayerId::Image,
                                 LayerId::Container, LayerId::Cann,     LayerId::Nnal,
                                 LayerId::Python,    LayerId::Runtime,  LayerId::Framework};
    const QString text =
        PlanTexts::tr("Go on with an untested combination. %1").arg(state.stack().untestedReasons.join(' '));
    for (Step& step : steps) {
        if (versioned.contains(step.layer) && step.place != Place::Caller)
            step.consents << Consent{ConsentKind::Untested, text};
    }
    return steps;
}

QStringList notesOn(const Plan& plan, const DesiredState& state)
{
    QStringList notes = state.target.notes + state.recipe.notes +
                        (state.container ? state.container->notes : QStringList()) + state.driver.notes;
    if (plan.changesLayer(LayerId::Cann) && state.facts.probed && !state.cann.byRoot && state.groupToJoin().isEmpty() &&
        !state.facts.groups.contains(state.driver.group)) {
        notes << PlanTexts::tr("%1 is not in the group %2, so Huawei's installer puts CANN in only “for all”: "
                               "other users can read that folder.")
                     .arg(state.facts.user, state.driver.group);
    }
    if (plan.isEstimate && state.installs() && state.facts.probed)
        notes << estimateNote();
    if ((plan.changesLayer(LayerId::Runtime) || plan.changesLayer(LayerId::Framework)) &&
        !state.recipe.lock.note.isEmpty())
        notes << state.recipe.lock.note;
    return notes + downloadNotes(plan);
}

/// Has the script name the chips that are given to others after this plan was made. `wereFree`: that is why they were
/// chosen.
ScriptFunction assignmentCheck(const Plan& plan, const HostFacts& facts, bool wereFree)
{
    QStringList words{wereFree ? "free" : "named", chipWords(plan.target.chips, &ChosenChip::index).join(' ')};
    for (const ChosenChip& chip : plan.target.chips) {
        for (const Environment* entry : environmentsOnChip(facts, chip.index)) {
            if (entry != facts.environment(plan.profile.name))
                words << QString::number(chip.index) + ' ' + entry->user + '@' + entry->name;
        }
    }
    return {"before_changes", {"check_chip_assignments " + shellJoin(words)}};
}

/// A pass of only some checks is not remembered as a pass.
ScriptFunction verificationRecord(const Plan& plan, bool allChecks = true)
{
    const QString id = plan.unmanaged ? shellQuote(plan.unmanaged->id()) : R"("$TARGET_USER@$NAME")";
    return {"after_verification",
            {(allChecks ? "" : R"([[ $1 == passed ]] || )") + QString(R"(remember_verification "$1" )") + id}};
}

QStringList othersOnChips(const Plan& plan, const HostFacts& facts)
{
    QStringList people;
    for (const ChosenChip& chip : plan.target.chips) {
        for (const Environment* entry : environmentsOnChip(facts, chip.index))
            people << entry->user;
    }
    people.removeAll(plan.target.account);
    people.removeDuplicates();
    people.sort();
    return people;
}

/// What the script's locate_folders works out on the host, for the command list.
QStringList listVariables(const DesiredState& state, const CurrentState& now)
{
    const Target& target = state.target;
    // An account that the list makes has no home yet.
    const QString orNew = target.newHome.isEmpty() ? QString() : " | grep . || echo " + shellQuote(target.newHome);
    const QString home =
        target.forOtherUser
            ? R"x($(getent passwd "$(id -u -- "$TARGET_USER" 2>/dev/null)" | cut -d: -f6)x" + orNew + ')'
            : "$HOME";
    // The generations are the script's. The list builds beside them.
    const QString beside =
        now.nextGeneration && !state.container ? "/by-hand-" + QString::number(*now.nextGeneration) : QString();
    QStringList variables{"TARGET_USER=" + (target.account.isEmpty() ? "$(id -un)" : shellQuote(target.account)),
                          "USER_HOME=" + home,
                          "ROOT=" + listedPath(target.rootFolder),
                          "ENV_DIR=" + listedPath(state.selection.folder),
                          "GEN_DIR=$ENV_DIR" + beside,
                          "CANN_ROOT=" +
                              listedPath(state.container ? target.settings["system_root"] : state.cann.folder)};
    if (state.container)
        variables << "CONTAINER=" + shellQuote(workingContainer(state));
    if (!state.profile.packages.isEmpty())
        variables << "SUPPLIED=" + shellQuote(state.profile.packages);
    return variables;
}

/// A summary hides the tokens in a profile's addresses. A profile that was taken from one gets them back from the
/// entry.
Profile withHiddenAddresses(Profile profile, const HostFacts& facts, const Matrix& matrix)
{
    const Environment* entry = facts.environment(profile.name);
    if (!entry || !profile.hasHiddenAddress())
        return profile;
    const Result<Profile> whole = profileToApply(*entry, facts, matrix);
    for (TextMap Profile::* addresses : {&Profile::mirrors, &Profile::vars}) {
        for (const auto& [name, address] : (whole ? (*whole).*addresses : TextMap()).toStdMap()) {
            if ((profile.*addresses).value(name).endsWith(u"/hidden"))
                (profile.*addresses)[name] = address;
        }
    }
    return profile;
}

Plan planFor(const DesiredState& state, const std::optional<UnmanagedEnvironment>& unmanaged = {})
{
    const Selection& selection = state.selection;
    const CurrentState now = currentState(state);
    Plan plan{.goal = state.goal,
              .profile = state.profile,
              .target = state.target,
              .stack = state.stack(),
              .title = selection.title,
              .simulated = state.facts.simulated,
              .folder = selection.folder,
              .recipe = state.recipe,
              .container = state.container,
              .unmanaged = unmanaged,
              .listVariables = listVariables(state, now),
              .startsAfresh = now.startsAfresh,
              .isEstimate = !state.facts.verdict.pendingSteps,
              .meetsEarlierRelease = !unmanaged && mayMeetEarlierRelease(state)};
    plan.parts = locationsOf(state, !unmanaged                    ? "python"
                                    : unmanaged->python.isEmpty() ? "python3"
                                                                  : unmanaged->python);
    const QList<Step> steps = unmanaged ? QList<Step>() : installSteps(state);
    if (state.goal == Goal::AdminPart) {
        plan.steps = steps;
        plan.steps.removeIf([](const Step& step) {
            return (step.place != Place::Root || step.stage == Stage::Record) && step.stage != Stage::Reboot;
        });
    } else if (!unmanaged) {
        plan.layersWithoutSteps = firmwareWithoutStep(state) + nnalWithoutStep(state) + recipesWithoutSteps(state);
        plan.steps = steps;
        if (state.hasEnvironment())
            plan.parts.functions = generationFunctions(state, steps);
    }
    if (state.goal == Goal::Verify) {
        // Review still says what the environment should hold.
        plan.layersWithoutSteps = plan.layers();
        for (Layer& layer : plan.layersWithoutSteps)
            layer = {{layer.title, layer.found, layer.wanted}, layer.id};
        plan.steps = state.container && !unmanaged ? QList{wakeContainerStep(state)} : QList<Step>();
        for (Step& step : plan.steps)
            followVerdict(step, state.facts);
    }
    if (state.goal != Goal::AdminPart)
        plan.checks = verificationChecks(state, unmanaged.has_value());
    if (!plan.checks.isEmpty() && (unmanaged || state.hasEnvironment()))
        plan.parts.functions << verificationRecord(plan, !unmanaged || state.profile.chips.isEmpty());
    if (state.hasEnvironment())
        plan.sharesChipsWith = othersOnChips(plan, state.facts);
    if (state.installs() && selection.entry)
        plan.changes = changesBetween(selection.previousProfile, storedProfile(state.profile));
    if (selection.entry && plan.changesLayer(LayerId::Generation))
        plan.carried = describeCarriedWork(state);
    // Generation 0's checkout may lie where the link to the active one belongs.
    if (selection.entry && selection.entry->hasTopCheckouts && !state.container && !plan.recipe.workdir.isEmpty() &&
        (selection.entry->generation > 0 || plan.changesLayer(LayerId::Generation)))
        plan.recipe.workdir.insert(plan.folder.size(), "/generations/current");
    if (state.installs())
        plan.files = classifySuppliedFiles(plan, state);
    plan.tunnel = state.facts.tunnel;
    if (plan.tunnel && !plan.lentAddresses().isEmpty() && state.goal == Goal::Install)
        useTunnel(plan.steps, *plan.tunnel);
    plan.notes = notesOn(plan, state);
    plan.preflight = checkHost(plan, state) + checkLogins(plan, state) + checkInstallers(plan, state) +
                     checkResources(plan, state) + checkOffline(plan, state) + checkTunnel(plan, state);
    plan.preflight += checkVerdict(plan, state);
    return plan;
}

Result<const Environment*> findEnvironment(const HostFacts& facts, const QString& name)
{
    const QString user = facts.askedUser();
    QStringList names;
    for (const Environment& entry : facts.environments) {
        if (entry.user == user)
            names << entry.name;
    }
    if (names.isEmpty())
        return Error::badInput(PlanTexts::tr("Ascend Setup has made no environment for %1 on this host.").arg(user));
    if (name.isEmpty() && names.size() > 1)
        return Error::badInput(PlanTexts::tr("Name one of the environments: %1.").arg(names.join(", ")));
    if (const Environment* entry = facts.environment(name.isEmpty() ? names.first() : name))
        return entry;
    return Error::badInput(
        PlanTexts::tr("There is no environment “%1”. Did you mean “%2”?").arg(name, nearestWord(name, names)));
}

/// A Python's packages, or the name of a container's image, say which checks suit.
const RecipeFragment& runtimeOf(const Matrix& matrix, const HostFacts& facts, const UnmanagedEnvironment& unmanaged)
{
    const Container* container = facts.container(unmanaged.container);
    // The probe names a Python once, by its longest name: python3.11 for python.
    const auto python = std::ranges::find_if(facts.pythons, [&](const PythonInstall& known) {
        return !unmanaged.python.isEmpty() && known.path.startsWith(unmanaged.python);
    });
    const auto isInstalled = [&](const QString& package) {
        return python != facts.pythons.end() && python->packages.contains(package);
    };
    const RecipeFragment& usual = *findById(matrix.runtimes, "torch");
    // In a closed home, only the folders that root saw are known.
    const auto handmade = std::ranges::find(facts.handmadePythons, unmanaged.python, &HandmadePython::path);
    for (const RecipeFragment& known : python == facts.pythons.end() && handmade != facts.handmadePythons.end()
                                           ? matrix.runtimes
                                           : QList<RecipeFragment>()) {
        if (handmade->packages.first().startsWith(known.id))
            return *findById(matrix.runtimes, known.id);
    }
    if (!container && std::ranges::all_of(usual.pins.keys(), isInstalled))
        return usual;
    const auto runtime = std::ranges::find_if(matrix.runtimes, [&](const RecipeFragment& known) {
        return container ? container->image.contains(known.id) : std::ranges::any_of(known.pins.keys(), isInstalled);
    });
    return runtime == matrix.runtimes.end() ? usual : *runtime;
}

} // namespace

Result<Plan> makePlan(const Matrix& matrix, const HostFacts& facts, const Profile& profile, Goal goal)
{
    HostFacts foreseen = facts;
    // Saved facts may have been read for another user.
    const bool readForOther = facts.probed && !profile.user.isEmpty() && facts.askedUser() != profile.user;
    if (readForOther) {
        foreseen.groups.clear();
        foreseen.absentUser =
            profile.account.create && !facts.accounts.contains(profile.user) ? profile.user : QString();
    }
    if (readForOther || (profile.account.create && facts.absentUser == profile.user && facts.probed)) {
        foreseen.user = profile.user;
        foreseen.home = profile.user == u"root" ? "/root" : facts.newHomes + '/' + profile.user;
    }
    const Result<DesiredState> state =
        desiredState({matrix, foreseen, withHiddenAddresses(profile, facts, matrix), goal});
    if (!state)
        return state.error();
    Plan plan = planFor(*state);
    if (!profile.versions.cann.isEmpty() && plan.stack.cann.isEmpty())
        plan.notes << PlanTexts::tr("CANN %1 is not installed by this plan, and only chooses the driver. To install it "
                                    "for everyone, add: cann: {scope: system}")
                          .arg(profile.versions.cann);
    if (goal == Goal::Install && plan.hasEnvironment())
        plan.parts.functions << assignmentCheck(plan, facts, profile.chipCount > 0);
    return plan;
}

Result<Plan> planForEnvironment(const Matrix& matrix, const HostFacts& facts, const QString& name, Goal goal,
                                const QList<int>& chips)
{
    for (const UnreadableEntry& damaged : facts.unreadable) {
        if (!name.isEmpty() && damaged.name == name && damaged.user == facts.askedUser())
            return goal == Goal::Remove ? planEntryRemoval(matrix, facts, name)
                                        : Result<Plan>(Error::refused(damaged.reason()));
    }
    const auto entry = findEnvironment(facts, name);
    if (!entry)
        return entry.error();
    Result<Profile> profile = profileOf(**entry, facts, matrix);
    // The driver is shared, so someone may rightly have upgraded it since.
    const QString previousDriver = profile ? std::exchange(profile->versions.driver, {}) : QString();
    if (profile && wasMadePrivileged({matrix, facts, *profile, goal}, **entry))
        profile->container.privileged = true;
    Result<DesiredState> state = profile ? desiredState({matrix, facts, *profile, goal}) : profile.error();
    if (goal == Goal::Remove || goal == Goal::Rollback)
        return planFromLedger({matrix, facts, {}, goal}, **entry, state);
    if (!state)
        return state.error();
    Plan plan = planFor(*state);
    if (!facts.driver.isEmpty() && previousDriver != facts.driver)
        plan.notes.prepend(
            PlanTexts::tr("Drift: the driver was %1 at the install, and is %2 now.").arg(previousDriver, facts.driver));
    for (const int chip : chips) {
        if (!chipNumbers(plan.target.chips).contains(chip))
            return Error::badInput(PlanTexts::tr("Chip %1 does not belong to %2.").arg(chip).arg(plan.profile.name));
    }
    if (!chips.isEmpty()) {
        state->target.chips.removeIf([&](const ChosenChip& chip) { return !chips.contains(chip.index); });
        plan.target = state->target;
        plan.checks = verificationChecks(*state, false);
        // Of two hooks with one name, the script has the first.
        plan.parts.functions.prepend(verificationRecord(plan, false));
    }
    return plan;
}

void keepChecksOfChanges(Plan& plan, const std::optional<Verification>& last)
{
    if (last && !last->passed)
        return;
    QList<int> added;
    bool packagesChanged = false;
    for (const ProfileChange& change : std::as_const(plan.changes)) {
        if (change.key == u"pip") {
            packagesChanged = true;
        } else if (change.key == u"chips") {
            const Result<QList<int>> before = parseChips(change.from.toVariant().toString());
            added = chipNumbers(plan.target.chips);
            added.removeIf([&](int chip) { return before && (before->isEmpty() || before->contains(chip)); });
        } else if (change.key != u"versions.driver") {
            return;
        }
    }
    // A Python that is built again for another reason has changed too.
    packagesChanged |= !plan.container && plan.changesLayer(LayerId::Generation);
    // One chip shows that the environment still reaches its chips.
    const QList<int> chips = added.isEmpty() ? chipNumbers(plan.target.chips).mid(0, 1) : added;
    plan.checks.removeIf([&](const Check& check) {
        if (check.chip >= 0)
            return !chips.contains(check.chip);
        return check.layer != LayerId::Runtime && !(packagesChanged && check.layer == LayerId::Framework);
    });
    plan.parts.functions.prepend(verificationRecord(plan, packagesChanged && last));
    plan.notes << PlanTexts::tr("Only the checks that this change can affect are run.");
}

Result<Plan> planSurvey(const Matrix& matrix, const HostFacts& facts, const QString& name)
{
    const auto entry = findEnvironment(facts, name);
    return entry ? planWithoutSteps({matrix, facts, {}, Goal::Remove}, **entry) : entry.error();
}

Result<Plan> planUnmanagedVerification(const Matrix& matrix, const HostFacts& facts,
                                       const UnmanagedEnvironment& unmanaged, const QList<int>& chips)
{
    const Request request{matrix, facts, {.name = "by-hand", .chips = chips, .user = unmanaged.user}, Goal::Verify};
    const Result<Target> target = chooseTarget(request);
    if (!target)
        return target.error();
    DesiredState state{
        request, *target, {.title = unmanaged.container.isEmpty() ? unmanaged.python : unmanaged.container}};
    if (state.selection.title.isEmpty() || state.selection.title.startsWith('-'))
        return Error::badInput(PlanTexts::tr("Name a Python or a container to verify."));
    const RecipeFragment& runtime = runtimeOf(matrix, facts, unmanaged);
    state.recipe.runtime = {.id = runtime.id, .title = runtime.title, .verify = runtime.verify};
    state.driver.root = facts.driverRoot;
    if (unmanaged.container.isEmpty()) {
        const auto cann =
            std::ranges::find_if(facts.cann, [](const CannInstall& install) { return !install.setEnv.isEmpty(); });
        if (cann != facts.cann.end())
            state.cann = {.root = cann->root, .setEnv = cann->setEnv.mid(cann->root.size() + 1)};
        return planFor(state, unmanaged);
    }

    const Container* found = facts.container(unmanaged.container);
    if (facts.containersSeen && (!found || !found->running))
        return Error::badInput(PlanTexts::tr("No container named “%1” is running.").arg(unmanaged.container));
    state.container = ContainerPlan{{}, unmanaged.container};
    state.container->byRoot = !facts.dockerUsable;
    QList<ChosenChip>& chosen = state.target.chips;
    if (found && !found->privileged) {
        chosen.removeIf([&](const ChosenChip& chip) { return chips.isEmpty() && !found->nodes.contains(chip.node); });
        for (ChosenChip& chip : chosen)
            chip.inside = static_cast<int>(found->nodes.indexOf(chip.node));
    }
    if (chosen.isEmpty() || chipNumbers(chosen, &ChosenChip::inside).contains(-1))
        return Error::refused(PlanTexts::tr("The container %1 was not given these chips.").arg(unmanaged.container));
    return planFor(state, unmanaged);
}

} // namespace ascend
