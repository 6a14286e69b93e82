// Upgrading the driver and CANN for everyone.

#include "core/Shell.h"
#include "core/Version.h"
#include "host/Probe.h"
#include "plan/server/ServerPlans.h"
#include "plan/server/Subplans.h"
#include "plan/steps/StepParts.h"
#include "profile/Assignments.h"
#include "resolve/HuaweiPackages.h"

namespace ascend {
namespace {

/// The server has no settings of its own, so it downloads as an environment does that the admin or root has set up.
Profile serversNetwork(const Matrix& matrix, const HostFacts& facts)
{
    QList<Environment> trusted = facts.environments;
    trusted.removeIf([&](const Environment& entry) { return !entry.writtenByRoot && entry.user != facts.loginUser; });
    std::ranges::stable_partition(trusted, [&](const Environment& entry) { return entry.user == facts.loginUser; });
    for (const Environment& entry : std::as_const(trusted)) {
        if (const Result<Profile> profile = profileToApply(entry, facts, matrix);
            profile && !profile->hasHiddenAddress()) {
            Profile network = withNetworkOf(*profile);
            network.packages = profile->packages;
            return network;
        }
    }
    return {};
}

class UpgradePlanner {
public:
    UpgradePlanner(const Matrix& matrix, const HostFacts& facts, UpgradeRequest request)
        : m_matrix(matrix), m_facts(facts), m_after(facts), m_request(std::move(request))
    {
        // An upgrade that was left half-way is finished first.
        for (const auto& [version, isConfirmed] : newerDrivers(matrix, facts)) {
            if (isConfirmed && m_request.driver.isEmpty() && m_request.cann.isEmpty() &&
                facts.stoppedForUpgrade.isEmpty())
                m_request.driver = version;
        }
    }

    Result<Plan> plan()
    {
        const Profile profile = serverProfile();
        Result<Plan> plan = makePlan(m_matrix, withIdleContainersStopped(), profile);
        if (!plan)
            return plan;
        plan->task = ServerTask::Upgrade;
        plan->title = serverPlan(m_matrix, m_facts, ServerTask::Upgrade)->title;
        plan->notes.removeIf([&](const QString& note) { return note.contains(u"{scope: system}"); });
        // The table of environments says who keeps which CANN, and nobody chooses a private one here.
        plan->preflight.removeIf([](const Preflight& check) { return check.id == u"shared-cann"; });
        for (Preflight& check : plan->preflight) {
            if (check.id == u"system-cann")
                check.remedy =
                    check.outcome == Preflight::Outcome::Blocking
                        ? PlanTexts::tr("Change each environment to a private CANN of the new version instead.")
                        : QString();
        }
        for (Step& step : plan->steps) {
            if (step.layer == LayerId::Nnal && step.row)
                step.row->why = PlanTexts::tr("The present CANN has it too.");
        }
        addContainerSteps(*plan);
        foresee(*plan, profile);
        for (const Environment& entry : m_facts.environments)
            addEnvironment(*plan, entry);
        for (const auto& [line, owners] : m_ownersOfWork.asKeyValueRange())
            plan->carried << owners.join(", ") + ": " + line;
        // Each environment's checks begin with the driver's.
        if (!plan->subplans.empty())
            plan->checks.clear();
        // The chips are checked for the server as a whole.
        for (Plan& subplan : plan->subplans)
            subplan.preflight.removeIf(
                [](const Preflight& check) { return check.id == u"chips-busy" || check.id == u"driver"; });
        gatherFindings(*plan);
        return plan;
    }

private:
    [[nodiscard]] Profile serverProfile() const
    {
        Profile profile = serversNetwork(m_matrix, m_facts);
        profile.versions = {.driver = m_request.driver, .cann = m_request.cann};
        // On a server whose people all have a private CANN, each of them gets the new one.
        bool isShared = std::ranges::none_of(m_facts.environments, &QString::isEmpty, &Environment::container);
        for (const CannInstall& install : m_facts.cann) {
            if (install.root == m_matrix.settings["system_root"] && !m_request.cann.isEmpty()) {
                isShared = true;
                profile.cann.nnal = install.hasAtb ? "atb" : install.hasSip ? "sip" : profile.cann.nnal;
            }
        }
        profile.cann.scope = isShared && !m_request.cann.isEmpty() ? "system" : "auto";
        return profile;
    }

    /// Our running containers in which no program runs.
    [[nodiscard]] QStringList idleContainers() const
    {
        QStringList names;
        for (const Environment& entry : m_facts.environments) {
            for (const Container& container : m_facts.containers) {
                if (container.running && container.environment == entry.user + '/' + entry.name && !entry.isInUse())
                    names << container.name;
            }
        }
        return names;
    }

    [[nodiscard]] HostFacts withIdleContainersStopped() const
    {
        HostFacts facts = m_facts;
        const QStringList idle = idleContainers();
        for (Container& container : facts.containers)
            container.running &= !idle.contains(container.name);
        return facts;
    }

    [[nodiscard]] static Step stopContainersStep(const QStringList& names, const Plan& plan)
    {
        Step step{.id = "stop_containers",
                  .title = QT_TRANSLATE_NOOP("Matrix", "Stop the idle containers"),
                  .layer = LayerId::Container,
                  .stage = Stage::Driver,
                  .action = Action::Edit};
        step.row = {
            PlanTexts::tr("Containers"),
            names.join(", "),
            {},
            PlanTexts::tr(
                "No program runs in them. They are stopped for the driver's change, and started again after it.")};
        QStringList driverIsDone;
        for (const char* id : {"driver", "firmware"})
            driverIsDone += plan.step(id) ? QStringList{"has_" + QString(id)} : QStringList();
        step.isDone << "{ " + driverIsDone.join(" && ") + "; } || containers_are_stopped " + shellJoin(names);
        step.precheck << "require_no_programs_in " + shellJoin(names);
        for (const QString& name : names)
            step.commands << wrapped("stop_for_upgrade", "docker stop -t 1 " + shellQuote(name));
        return step;
    }

    void addContainerSteps(Plan& plan) const
    {
        const QStringList names = plan.changesDriverOrFirmware() ? idleContainers() : QStringList();
        if (names.isEmpty() && m_facts.stoppedForUpgrade.isEmpty())
            return;
        if (!names.isEmpty()) {
            const QString stopping =
                ' ' + PlanTexts::tr("These idle containers are stopped for it, and started again afterwards: %1.")
                          .arg(names.join(", "));
            for (Step& step : plan.steps) {
                std::ranges::replace(step.precheck, QString("require_idle_chips"),
                                     QString("require_idle_chips " + shellJoin(names)));
                for (Consent& consent : step.consents)
                    consent.text += consent.kind == ConsentKind::Driver ? stopping : QString();
            }
            plan.steps.insert(std::ranges::find(plan.steps, Stage::Driver, &Step::stage) - plan.steps.begin(),
                              stopContainersStep(names, plan));
        }
        // An earlier upgrade may have stopped some, and ended before this step.
        Step start{.id = "start_containers",
                   .title = QT_TRANSLATE_NOOP("Matrix", "Start the containers again"),
                   .layer = LayerId::Container,
                   .stage = Stage::Software,
                   .action = Action::Edit,
                   .after = {"stop_containers"},
                   .isDone = {"[[ ! -e $(stopped_containers_file) ]]"},
                   .commands = {scriptOnly("start_stopped_containers")}};
        followVerdict(start, m_facts);
        if (names.isEmpty())
            start.row = {PlanTexts::tr("Containers"),
                         m_facts.stoppedForUpgrade.join(", "),
                         {},
                         PlanTexts::tr("Those that an earlier upgrade left stopped are started again.")};
        plan.steps.insert(std::ranges::find(plan.steps, Stage::Reboot, &Step::stage) - plan.steps.begin() + 1, start);
    }

    /// The environments are planned for the server as it will be.
    void foresee(const Plan& plan, const Profile& profile)
    {
        if (plan.changesDriverOrFirmware()) {
            m_after.driver = plan.stack.driver;
            m_after.firmware = plan.stack.firmware;
        }
        m_after.rebootPending = false;
        m_after.unfinished.clear();
        const Result<DesiredState> state = desiredState({m_matrix, m_facts, profile});
        if (!state->isForSharedCann())
            return;
        const CannPlace& place = state->cann;
        QStringList lines{"home=" + place.folder + '/' + place.home, "root=" + place.folder,
                          "version=" + plan.stack.cann, "set-env=" + place.folder + '/' + place.setEnv,
                          "ops=" + plan.target.device.opsNames.value(0)};
        if (!plan.stack.nnal.isEmpty())
            lines << plan.stack.nnal + "=yes";
        // Of two records of one folder, the first counts.
        for (const Environment& entry : m_facts.environments)
            m_after.sections["account:" + entry.user].prepend("cann=" + lines.join("\ncann=") + '\n');
    }

    /// The environment on the new CANN, with as few other changes as that allows.
    [[nodiscard]] Result<Plan> planRebuild(const Environment& entry, const Plan& server) const
    {
        const HostFacts facts = factsFor(m_after, entry.user, entry.name);
        Result<Profile> profile = profileToApply(entry, facts, m_matrix);
        if (!profile)
            return profile.error();
        profile->versions.driver.clear();
        profile->versions.firmware.clear();
        profile->versions.cann = m_request.cann;
        Result<Plan> best = makePlan(m_matrix, facts, *profile);
        for (QString* version : {&profile->versions.torchNpu, &profile->versions.torch}) {
            version->clear();
            const Result<Plan> other = makePlan(m_matrix, facts, *profile);
            if (other && (!best || other->stack.untestedReasons.size() < best->stack.untestedReasons.size()))
                best = other;
        }
        if (best && best->changesDriverOrFirmware())
            return Error::refused(PlanTexts::tr("CANN %1 needs driver %2.").arg(m_request.cann, best->stack.driver));
        // The admin's passwords go only to the admin's addresses, and only to people for whom root has used them.
        const QStringList guarded = best ? addressesWithPassword(*best) : QStringList();
        const bool isTrusted = entry.writtenByRoot || entry.user == m_facts.loginUser;
        if (!guarded.isEmpty() && (!isTrusted || guarded != addressesWithPassword(server)))
            return Error::refused(PlanTexts::tr(
                "Its proxy or package index needs a password of its own, so change this environment separately."));
        return best;
    }

    void addEnvironment(Plan& plan, const Environment& entry)
    {
        using Kind = EnvironmentFate::Kind;
        const Result<Profile> profile = profileOf(entry, m_facts, m_matrix);
        const QString cann = profile ? profile->versions.cann : QString();
        const bool isManual = entry.container.isEmpty();
        EnvironmentFate fate{entry.user, entry.name, Kind::Stay,
                             isManual ? PlanTexts::tr("It keeps CANN %1.").arg(cann)
                                      : PlanTexts::tr("Its image holds its own CANN."),
                             assignedChips(entry, m_facts)};
        if (isManual && entry.complete() && !entry.missing && !m_request.cann.isEmpty() &&
            compareVersions(cann, m_request.cann) < 0) {
            plan.surveys << SurveyRequest{entry.id()};
            if (const Result<Plan> rebuilt = planRebuild(entry, plan)) {
                fate.kind = Kind::Rebuild;
                const Stack& stack = rebuilt->stack;
                fate.why =
                    stack.torchNpu.isEmpty()
                        ? PlanTexts::tr("CANN %1 becomes %2.").arg(cann, stack.cann)
                        : PlanTexts::tr("CANN %1 becomes %2, with torch_npu %3.").arg(cann, stack.cann, stack.torchNpu);
                for (const QString& line : rebuilt->carried)
                    m_ownersOfWork[line] << environmentLabel(m_facts, entry);
                addSubplan(plan, *rebuilt, environmentLabel(m_facts, entry));
            } else {
                fate.why += ' ' + rebuilt.error().message.section('\n', 0, 0);
            }
        }
        if (fate.kind == Kind::Stay)
            addVerification(plan, m_matrix, m_after, entry);
        if (!isManual)
            plan.surveys << SurveyRequest{entry.id(), SurveyRequest::Depth::Programs};
        if (plan.changesDriverOrFirmware())
            noteDriverChange(plan, entry, fate, cann);
        plan.environments << fate;
    }

    void noteDriverChange(Plan& plan, const Environment& entry, EnvironmentFate& fate, const QString& cann) const
    {
        if (fate.kind == EnvironmentFate::Kind::Stay &&
            driverCompatibility(findCann(m_matrix, cann), plan.stack.driver) == Compatibility::Incompatible) {
            plan.preflight << Preflight{
                "driver-and-cann", Preflight::Outcome::Blocking,
                PlanTexts::tr("%1 of %2 would stop working").arg(entry.name, entry.user),
                PlanTexts::tr("Huawei rules out driver %1 with CANN %2.").arg(plan.stack.driver, cann),
                PlanTexts::tr("Upgrade CANN too, or change or remove that environment first.")};
        }
        const Container* container = m_facts.container(entry.container);
        QString why;
        if (!jobsOnAnyChip(entry, m_facts).isEmpty() || (container && entry.isInUse()))
            why = PlanTexts::tr(
                "A program is running in it. Its owner must end that program, because Ascend Setup never ends a job.");
        else if (container && container->running)
            why = PlanTexts::tr(
                "Its container is idle. The run stops the container, and starts it again after the reboot.");
        if (!why.isEmpty()) {
            fate.why = why + ' ' + fate.why;
            fate.kind = EnvironmentFate::Kind::StopFirst;
        }
    }

    const Matrix& m_matrix;
    const HostFacts& m_facts;
    HostFacts m_after;
    UpgradeRequest m_request;
    QMap<QString, QStringList> m_ownersOfWork; ///< By what becomes of that work.
};

} // namespace

QList<std::pair<QString, bool>> newerDrivers(const Matrix& matrix, const HostFacts& facts)
{
    const Request request{matrix, facts, {}};
    const Result<Target> target = chooseTarget(request);
    QList<std::pair<QString, bool>> versions;
    for (const Hdk& hdk : target && target->device.noDriver.isEmpty() ? matrix.hdks : QList<Hdk>()) {
        if (compareVersions(hdk.id, facts.driver) > 0)
            versions.append({hdk.id, driverPackage(request, *target, hdk).file().confirmed});
    }
    return versions;
}

Result<Plan> planUpgrade(const Matrix& matrix, const HostFacts& facts, const UpgradeRequest& request)
{
    return UpgradePlanner(matrix, facts, request).plan();
}

} // namespace ascend
