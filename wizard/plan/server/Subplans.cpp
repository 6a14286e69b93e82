#include "plan/server/Subplans.h"

#include "core/Shell.h"
#include "host/Probe.h"
#include "plan/steps/StepParts.h"

#include <QLocale>
#include <QSet>

namespace ascend {
namespace {

Step subplanStep(const Plan& plan, const QString& title)
{
    const auto number = std::ranges::count(plan.steps, LayerId::Subplan, &Step::layer) + 1;
    return {.id = subplanStepPrefix.toString() + QString::number(number),
            .title = title,
            .layer = LayerId::Subplan,
            .stage = Stage::Environment,
            .place = Place::Caller,
            .action = Action::Edit,
            .weight = 10,
            .uninterruptible = true, // A subplan watches for the cancel by itself.
            .independent = true};
}

QString serverTaskTitle(ServerTask task)
{
    switch (task) {
    case ServerTask::AddPeople:
        return PlanTexts::tr("Add people");
    case ServerTask::Verify:
        return PlanTexts::tr("Verify environments");
    case ServerTask::Upgrade:
        return PlanTexts::tr("Upgrade the server");
    case ServerTask::Remove:
        return PlanTexts::tr("Remove people or environments");
    case ServerTask::Clean:
        return PlanTexts::tr("Clean up");
    case ServerTask::None:
        break;
    }
    return {};
}

} // namespace

Result<Plan> serverPlan(const Matrix& matrix, const HostFacts& facts, ServerTask task, const Profile& network)
{
    const Goal goal = task == ServerTask::Verify                                ? Goal::Verify
                      : task == ServerTask::Remove || task == ServerTask::Clean ? Goal::Remove
                                                                                : Goal::Install;
    DesiredState state{{matrix, facts, withNetworkOf(network), goal}};
    state.profile.name = serverTaskId(task);
    // A removal must work without the chips.
    const Result<Target> target =
        goal == Goal::Remove ? Target{.hostName = facts.hostName, .account = facts.user} : chooseTarget(state);
    if (!target)
        return target.error();
    return Plan{.goal = goal,
                .profile = state.profile,
                .target = *target,
                .title = serverTaskTitle(task),
                .simulated = facts.simulated,
                .task = task,
                .parts = locationsOf(state, "python")};
}

QStringList addressesWithPassword(const Plan& plan)
{
    return plan.installs() ? QStringList{plan.profile.proxy, plan.target.sources["pip"]}.filter("@") : QStringList();
}

void addSubplan(Plan& plan, Plan subplan, const QString& label)
{
    Step step = subplanStep(plan, label);
    const bool withPasswords =
        !addressesWithPassword(subplan).isEmpty() && addressesWithPassword(subplan) == addressesWithPassword(plan);
    step.place = subplan.needsRoot() ? Place::Root : Place::Caller;
    step.consents = subplan.consents();
    step.isDone << "subplan_is_done " + step.id;
    step.commands << scriptOnly("run_subplan " + shellJoin({step.id, label}) +
                                (withPasswords ? " with-passwords" : ""));
    subplan.stepId = step.id;
    plan.steps << step;
    plan.subplans.push_back(std::move(subplan));
}

QString environmentLabel(const HostFacts& facts, const Environment& entry)
{
    const bool hasSeveral = std::ranges::count(facts.environments, entry.user, &Environment::user) > 1;
    return hasSeveral ? entry.user + '/' + entry.name : entry.user;
}

void addVerification(Plan& plan, const Matrix& matrix, const HostFacts& facts, const Environment& entry)
{
    const QString label = environmentLabel(facts, entry);
    const HostFacts own = factsFor(facts, entry.user, entry.name);
    const Result<Plan> subplan = planForEnvironment(matrix, own, entry.name, Goal::Verify);
    if (subplan && !own.user.isEmpty()) {
        addSubplan(plan, *subplan, label);
        return;
    }
    const QString reason =
        subplan ? PlanTexts::tr("The account %1 no longer exists.").arg(entry.user) : subplan.error().message;
    Step step = subplanStep(plan, label);
    step.isDone << "false";
    step.commands << scriptOnly("emit summary " + shellJoin({step.id, reason}))
                  << scriptOnly("GENERATION=" + (entry.generation ? QString::number(*entry.generation) : QString()) +
                                " remember_verification failed " + shellQuote(entry.id()))
                  << scriptOnly("fail " + shellJoin({label + ':', reason}));
    plan.steps << step;
    plan.preflight << Preflight{"unverifiable", Preflight::Outcome::Advisory,
                                PlanTexts::tr("%1 cannot be verified").arg(label), reason,
                                PlanTexts::tr("It counts as failed. Repair or remove that environment.")};
}

void gatherFindings(Plan& plan)
{
    // The plan's own steps were checked before it had subplans.
    const auto isOwnRootStep = [](const Step& step) {
        return step.layer != LayerId::Subplan && step.pending() && step.place == Place::Root;
    };
    if (std::ranges::any_of(plan.subplans, &Plan::needsRoot) && std::ranges::none_of(plan.steps, isOwnRootStep))
        plan.preflight.removeIf([](const Preflight& check) { return check.id == u"root"; });
    const qsizetype own = plan.preflight.size();
    QMap<qsizetype, QStringList> people;
    QStringList everyone;
    for (const Plan& subplan : plan.subplans) {
        everyone << subplan.target.account;
        plan.notes += subplan.goal == Goal::Verify ? QStringList() : subplan.notes;
        for (Preflight check : subplan.preflight) {
            // Each person's row says who shares the chips. A verification leaves busy chips alone.
            if (check.id == u"chips-assigned" || (check.id == u"root" && plan.needsRoot() && !subplan.needsRoot()))
                continue;
            check.offersLending = false;
            if (check.id == u"root" && subplan.needsRoot()) {
                check.evidence = PlanTexts::tr("It is needed to work in other people's accounts, and for Docker.");
                check.remedy = PlanTexts::tr("Connect as an admin who has sudo.");
            }
            const auto isSame = [&](const Preflight& other) {
                return other.id == check.id && other.title == check.title && other.outcome == check.outcome &&
                       (other.evidence == check.evidence || check.outcome == Preflight::Outcome::Passed ||
                        check.id == u"root");
            };
            const qsizetype index = std::ranges::find_if(plan.preflight, isSame) - plan.preflight.begin();
            if (index == plan.preflight.size())
                plan.preflight << check;
            people[index] << subplan.target.account;
        }
    }
    everyone.removeDuplicates();
    for (auto [index, names] : people.asKeyValueRange()) {
        names.removeDuplicates();
        Preflight& check = plan.preflight[index];
        if (index >= own && check.outcome != Preflight::Outcome::Passed && names.size() < everyone.size() &&
            !check.title.contains(names.join(", ")))
            check.title = PlanTexts::tr("%1 (for %2)").arg(check.title, names.join(", "));
    }
    // One plan's "passed" would contradict another's warning.
    QSet<QString> troubled;
    for (const Preflight& check : std::as_const(plan.preflight)) {
        if (check.outcome != Preflight::Outcome::Passed)
            troubled << check.id;
    }
    plan.preflight.removeIf([&](const Preflight& check) {
        return check.outcome == Preflight::Outcome::Passed && troubled.contains(check.id);
    });
    plan.notes.removeDuplicates();
    // A subplan looks at the host in its turn.
    plan.notes.removeAll(estimateNote());
}

} // namespace ascend
