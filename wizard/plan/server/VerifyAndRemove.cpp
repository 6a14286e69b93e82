// Verifying or removing several environments, and offboarding several people.

#include "core/Text.h"
#include "host/Probe.h"
#include "plan/server/ServerPlans.h"
#include "plan/server/Subplans.h"
#include "profile/Assignments.h"

namespace ascend {
namespace {

Result<QList<const Environment*>> namedEnvironments(const HostFacts& facts, const QStringList& ids)
{
    QList<const Environment*> found;
    for (const QString& id : ids) {
        const auto entry = std::ranges::find(facts.environments, id, &Environment::id);
        if (entry == facts.environments.end())
            return Error::badInput(PlanTexts::tr("%1 no longer has an environment named %2.")
                                       .arg(id.section('@', 0, -2), id.section('@', -1)));
        found << &*entry;
    }
    return found;
}

bool takesAccessAway(const Step& step)
{
    return QList{LayerId::Account, LayerId::Access, LayerId::Keys, LayerId::Group}.contains(step.layer);
}

} // namespace

Result<Plan> planVerifyAll(const Matrix& matrix, const HostFacts& facts, const QStringList& environments)
{
    Result<Plan> plan = serverPlan(matrix, facts, ServerTask::Verify);
    Result<QList<const Environment*>> entries = namedEnvironments(facts, environments);
    if (!plan || !entries)
        return plan ? entries.error() : plan.error();
    if (environments.isEmpty()) {
        for (const Environment& entry : facts.environments)
            *entries << &entry;
    }
    for (const Environment* entry : std::as_const(*entries)) {
        addVerification(*plan, matrix, facts, *entry);
        plan->environments << EnvironmentFate{
            entry->user, entry->name, EnvironmentFate::Kind::Verify, {}, assignedChips(*entry, facts)};
    }
    for (const UnreadableEntry& damaged : environments.isEmpty() ? facts.unreadable : QList<UnreadableEntry>()) {
        if (damaged.name.isEmpty())
            return Error::refused(damaged.reason());
        addVerification(*plan, matrix, facts, {.name = damaged.name, .user = damaged.user});
    }
    if (plan->steps.isEmpty())
        return Error::badInput(PlanTexts::tr("Ascend Setup has made no environment on this server."));
    gatherFindings(*plan);
    return plan;
}

Result<Plan> planRemovals(const Matrix& matrix, const HostFacts& facts, const QStringList& environments)
{
    Plan plan = *serverPlan(matrix, facts, ServerTask::Remove);
    const Result<QList<const Environment*>> entries = namedEnvironments(facts, environments);
    if (!entries)
        return entries.error();
    for (const Environment* entry : *entries) {
        const Result<Plan> one =
            planForEnvironment(matrix, factsFor(facts, entry->user, entry->name), entry->name, Goal::Remove);
        if (!one)
            return one.error();
        addSubplan(plan, *one, environmentLabel(facts, *entry));
        plan.paths += one->paths;
        plan.surveys << SurveyRequest{entry->id()};
        plan.environments << EnvironmentFate{entry->user, entry->name, EnvironmentFate::Kind::Remove,
                                             PlanTexts::tr("The account and the work stay.")};
    }
    gatherFindings(plan);
    return plan;
}

Result<Plan> planOffboardings(const Matrix& matrix, const HostFacts& facts, const QStringList& users,
                              const QList<Grant::Kind>& kept)
{
    Plan plan = *serverPlan(matrix, facts, ServerTask::Remove);
    QList<Plan> removals;
    for (const QString& user : users) {
        Result<Plan> whole = planOffboarding(matrix, factsFor(facts, user), kept);
        if (!whole)
            return whole.error();
        QStringList taken;
        for (const Step& step : std::as_const(whole->steps))
            taken += takesAccessAway(step) ? QStringList{matrixText(step.title)} : QStringList();
        QStringList names;
        QStringList inUse;
        for (const Environment& entry : facts.environments) {
            if (entry.user == user) {
                names << entry.name;
                inUse += entry.isInUse() ? QStringList{entry.name} : QStringList();
                plan.surveys << SurveyRequest{entry.id(), SurveyRequest::Depth::FilesOfLeaver};
            }
        }
        if (!inUse.isEmpty())
            taken << PlanTexts::tr("%1 is in use, so only the access goes now").arg(inUse.join(", "));
        const auto kind =
            !inUse.isEmpty() && inUse == names ? EnvironmentFate::Kind::Stay : EnvironmentFate::Kind::Remove;
        plan.environments << EnvironmentFate{user, names.join(", "), kind, taken.join("; ")};
        plan.paths += whole->paths;
        // Everyone's access goes first, since one person can make their own removal hang.
        Plan access = *whole;
        access.steps.removeIf(std::not_fn(takesAccessAway));
        whole->steps.removeIf(takesAccessAway);
        if (!whole->steps.isEmpty()) {
            access.parts.functions.clear();
            removals << *whole;
        }
        if (!access.steps.isEmpty())
            addSubplan(plan, access, user);
    }
    const qsizetype revocations = plan.steps.size();
    for (const Plan& removal : std::as_const(removals)) {
        const auto fate = std::ranges::find(plan.environments, removal.target.account, &EnvironmentFate::user);
        addSubplan(plan, removal, fate->user + '/' + fate->name);
    }
    if (revocations > 0 && revocations < plan.steps.size())
        plan.steps[revocations].after << plan.steps[revocations - 1].id;
    gatherFindings(plan);
    return plan;
}

} // namespace ascend
