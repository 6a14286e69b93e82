#include "core/Version.h"
#include "plan/preflight/Checker.h"
#include "plan/steps/CarriedWork.h"
#include "profile/Assignments.h"

#include <algorithm>

namespace ascend {
namespace {

class HostChecker : public Checker {
    Q_DECLARE_TR_FUNCTIONS(Preflight)

public:
    using Checker::Checker;

    void check()
    {
        if (plan.goal == Goal::Install)
            glibc();
        if (plan.installs() && plan.container)
            containerChips();
        if (!facts.probed)
            return;
        host();
        rootAccess();
        programsInEnvironment();
        if (plan.goal == Goal::Verify)
            chipHealth();
        if (!plan.installs())
            return;
        listedSystem();
        environmentName();
        replacedPackages();
        chipHealth();
        chipUsers();
        chipAssignments();
        if (plan.changesDriverOrFirmware())
            driverBuild();
        else
            driverAnswers();
        if (plan.changesDriverOrFirmware() || facts.rebootPending)
            reboot();
    }

private:
    void host()
    {
        if (facts.family.isEmpty() && plan.needsChips()) {
            report("card", Outcome::Blocking, tr("No Ascend card"), tr("No card of a known kind is on the PCI bus."),
                   tr("Check that the cards are seated or passed through, or export the script for another host."));
        }
        if (facts.user.isEmpty() && plan.goal != Goal::Remove) {
            report("user", Outcome::Blocking, tr("No such user"),
                   tr("This host has no user %1.").arg(plan.profile.user),
                   tr("Create the account (account: {create: true}), or name another user."));
        }
        if (facts.run && facts.run->alive) {
            report("run", Outcome::Blocking, tr("Another run is under way"), facts.run->folder,
                   tr("Attach to it, or wait until it has ended."));
        }
        if (!facts.tools.contains("flock") || !facts.tools.contains("setsid")) {
            report("tools", Outcome::Blocking, tr("flock or setsid is missing"),
                   tr("A run needs both programs: to keep other runs out, and to continue if the connection drops."),
                   tr("Install util-linux."));
        }
        if (plan.goal == Goal::Install && plan.profile.hasHiddenAddress()) {
            report("hidden-address", Outcome::Blocking, tr("An address is hidden"),
                   tr("A mirror's address ends in /hidden. Its path may hold a token, so only the environment's owner "
                      "and root can read it."),
                   tr("Give the whole address in the profile, or allow sudo."));
        }
        if (facts.lacksFind) {
            report("tools", Outcome::Blocking, tr("find is missing"),
                   tr("A run needs it to tell your files from those that it installed."), tr("Install findutils."));
        }
        if (facts.podman && plan.container) {
            report("podman", Outcome::Blocking, tr("The host's docker command is Podman"),
                   tr("Ascend Setup uses options that only Docker has."),
                   tr("Choose the manual method, or replace the package podman-docker with Docker."));
        }
        if (plan.simulated && plan.container) {
            report("practice", Outcome::Blocking, tr("The practice server has no Docker"),
                   tr("It is a sandbox without root, in which no container can start."),
                   tr("Read or export the script here, and rehearse with the manual method."));
        } else if (plan.simulated && plan.target.forOtherUser && plan.hasEnvironment()) {
            report("practice", Outcome::Blocking, tr("The practice server has only one user"),
                   tr("It is a sandbox without root, in which nothing can run as another person."),
                   tr("Read or export the script here, and rehearse with an environment for yourself."));
        }
    }

    void rootAccess()
    {
        const QStringList reasons = plan.rootReasons();
        if (reasons.isEmpty() && facts.rootAccess == RootAccess::IsRoot)
            return report("root", Outcome::Passed, tr("Logged in as root"),
                          tr("Every step runs as %1.").arg(facts.user));
        if (reasons.isEmpty())
            return report("root", Outcome::Passed, tr("Root is not needed"),
                          tr("Every step runs as %1.").arg(facts.user));
        const bool lacking = !state.canBeRoot() && plan.goal != Goal::AdminPart;
        report("root", lacking ? Outcome::Blocking : Outcome::Passed,
               lacking ? tr("Root is needed, and %1 has no sudo").arg(facts.loginUser) : tr("Root is needed"),
               tr("It is needed for: %1.").arg(reasons.join("; ")),
               tr("Export the admin's part, have it run, and review again. For Docker, ask to join the docker group."));
    }

    void listedSystem()
    {
        const QStringList listed = plan.target.device.systems.value(plan.target.arch);
        if (plan.target.device.systems.isEmpty() || facts.osId.isEmpty() ||
            listed.contains(facts.osId + '-' + facts.osVersion, Qt::CaseInsensitive) ||
            !(plan.changesDriverOrFirmware() || plan.changesLayer(LayerId::Cann)))
            return;
        const QString card = matrixText(plan.target.device.title);
        report("system", Outcome::Advisory, tr("Huawei does not list this system for the card"),
               listed.isEmpty() ? tr("For the %1, Huawei's deployer lists no system on %2.").arg(card, plan.target.arch)
                                : tr("The host runs %1. For the %2 on %3, Huawei's deployer lists: %4.")
                                      .arg(facts.osName, card, plan.target.arch, listed.join(", ")),
               tr("The install may still work. If the driver does not compile, use a listed system."));
    }

    void glibc()
    {
        const TorchLine* line = findById(state.matrix.torchLines, plan.stack.torch);
        const QString found =
            facts.probed
                ? facts.glibc
                : plan.target.os.glibc.value(plan.profile.os.section('.', 0, plan.target.os.id == u"apt" ? 1 : 0));
        for (const Variable& least : state.recipe.framework.glibc) {
            if (plan.installs() && !plan.container && !found.isEmpty() && compareVersions(found, least.value) < 0)
                return report("glibc", Outcome::Blocking, "glibc",
                              tr("%1 needs glibc %2, and the host has %3.").arg(least.name, least.value, found),
                              tr("Choose a container method. Never replace the system's glibc."));
        }
        if (plan.container || !line || line->glibc.isEmpty() || found.isEmpty())
            return;
        report("glibc", compareVersions(found, line->glibc) < 0 ? Outcome::Blocking : Outcome::Passed, "glibc",
               tr("torch %1 needs glibc %2, and the host has %3.").arg(line->id, line->glibc, found),
               tr("Choose a container method. Never replace the system's glibc."));
    }

    void programsInEnvironment()
    {
        QStringList running;
        for (const Environment& entry : facts.environments)
            running += entry.survey ? entry.survey->programs : QStringList();
        if (running.isEmpty())
            return;
        const QString programs = running.join("; ").simplified();
        if (plan.removesPerson) {
            report("in-use", Outcome::Advisory, tr("The environment is in use"),
                   tr("Ascend Setup does not end these processes: %1").arg(programs),
                   tr("Access is taken away now, and an environment that is in use stays. Remove the person again once "
                      "the processes have ended."));
        } else if (plan.goal == Goal::Remove) {
            report("in-use", Outcome::Blocking, tr("The environment is in use"),
                   tr("Ascend Setup does not end these processes: %1").arg(programs),
                   tr("Wait until they have ended."));
        } else if (plan.goal == Goal::Install && facts.verdict.keepsImage) {
            const QString own = state.selection.entry->container + ": ";
            running.removeIf([&](const QString& line) { return !line.startsWith(own); });
            if (!running.isEmpty())
                report("in-use", Outcome::Blocking, tr("The environment is in use"),
                       tr("This change must stop the container, but processes are running in it. Ascend Setup does not "
                          "end them: %1")
                           .arg(running.join("; ").simplified()),
                       tr("Wait until they have ended."));
        } else if (plan.changesLayer(LayerId::Generation)) {
            report("in-use", Outcome::Advisory, tr("The environment is in use"),
                   tr("These processes keep running in the version of the environment in which they started: %1")
                       .arg(programs),
                   plan.container ? tr("The container of these processes keeps its chips and ports. If the other "
                                       "version's container needs the same ones, the environment is not switched.")
                                  : tr("A job that is started after the switch uses the other version."));
        }
    }

    void replacedPackages()
    {
        if (const QStringList stranded = strandedPackages(state);
            !stranded.isEmpty() && plan.changesLayer(LayerId::Generation))
            report("package-origin", Outcome::Blocking,
                   tr("A package that was replaced by hand cannot be installed again"),
                   tr("The new container will not have its source: %1.").arg(stranded.join(", ")),
                   tr("Move the source into /work and install it from there, or go back to the usual version."));
    }

    void environmentName()
    {
        if (!state.selection.entry)
            return;
        const Environment& entry = *state.selection.entry;
        const Profile& now = plan.profile;
        const bool same = entry.choices["framework"] == now.framework && entry.choices["variant"] == now.variant &&
                          entry.choices["method"] == methodId(now.method) && entry.folder == plan.folder;
        if (!same) {
            report("name", Outcome::Blocking, tr("The name “%1” is taken").arg(now.name),
                   tr("That environment, in %1, holds another framework, model or method, or has another base folder.")
                       .arg(state.selection.entry->folder),
                   tr("Choose another name, or remove that environment first."));
        }
    }

    [[nodiscard]] bool isChosen(const Chip& chip) const
    {
        return plan.changesDriverOrFirmware() ||
               std::ranges::find(plan.target.chips, chip.index, &ChosenChip::index) != plan.target.chips.end();
    }

    void chipHealth()
    {
        QStringList unwell;
        for (const Chip& chip : facts.npu.chips) {
            if (isChosen(chip) && chip.health != u"OK")
                unwell << tr("chip %1: %2").arg(chip.index).arg(chip.health);
        }
        if (facts.npu.chips.isEmpty())
            return;
        const Outcome bad = plan.changesDriverOrFirmware() ? Outcome::Blocking : Outcome::Advisory;
        report("health", unwell.isEmpty() ? Outcome::Passed : bad, tr("Chip health"),
               unwell.isEmpty() ? tr("npu-smi reports OK for each.") : unwell.join("; "),
               plan.changesDriverOrFirmware()
                   ? tr("Ask npu-smi info -t health what is wrong. Huawei upgrades only healthy chips.")
                   : tr("Ask npu-smi info -t health what is wrong. Work on such a chip may fail or give wrong "
                        "results, even if the checks pass."));
    }

    [[nodiscard]] QStringList holdersOf(const Chip& chip) const
    {
        QStringList holders;
        for (const ChipProcess& process : facts.processesOn(chip)) {
            const QString text = tr("chip %1: process %2 (%3) of %4")
                                     .arg(QString::number(chip.index), QString::number(process.pid), process.name,
                                          process.user.isEmpty() ? tr("an unknown user") : process.user);
            holders << (process.container.isEmpty() ? text : tr("%1, in container %2").arg(text, process.container));
        }
        for (const Container& container : facts.containers) {
            const bool own =
                container.environment == facts.user + '/' + plan.profile.name && !plan.changesDriverOrFirmware();
            if (holdsChip(container, chip) && !own)
                holders << tr("chip %1: container %2").arg(chip.index).arg(container.name);
        }
        return holders;
    }

    void chipUsers()
    {
        QStringList holders;
        for (const Chip& chip : facts.npu.chips) {
            if (isChosen(chip))
                holders += holdersOf(chip);
        }
        if (facts.npu.chips.isEmpty())
            return;
        if (holders.isEmpty() && !facts.docker.isEmpty() && !facts.containersSeen &&
            facts.rootAccess != RootAccess::IsRoot)
            return report(
                "chips-busy", plan.changesDriverOrFirmware() ? Outcome::Advisory : Outcome::Passed,
                tr("No process is using the chips"),
                tr("Docker's containers could not be looked at without root, and may hold chips."),
                tr("Give sudo's password, and check again. The run also checks this before it changes anything."));
        if (holders.isEmpty())
            return report("chips-busy", Outcome::Passed, tr("The chips are free"),
                          tr("No process or container holds them."));
        report("chips-busy", plan.changesDriverOrFirmware() ? Outcome::Blocking : Outcome::Advisory,
               tr("Chips are in use"), holders.join("; "),
               plan.changesDriverOrFirmware()
                   ? tr("The driver cannot be changed while the chips are in use. Ask the owners to stop their jobs. "
                        "Ascend Setup never ends them.")
                   : tr("Choose free chips. Verification runs a small job on each, and a chip that one container holds "
                        "may be closed to another."));
    }

    void chipAssignments()
    {
        QStringList overlaps;
        for (const Environment& entry : facts.environments) {
            QList<int> shared = &entry == state.selection.entry ? QList<int>() : reservedChips(entry);
            shared.removeIf([&](int chip) { return !chipNumbers(plan.target.chips).contains(chip); });
            if (!shared.isEmpty())
                overlaps << tr("chips %1: %2 of %3").arg(formatChips(shared), entry.name, entry.user);
        }
        if (!overlaps.isEmpty() && plan.hasEnvironment()) {
            report("chips-assigned", Outcome::Advisory, tr("Chips were given to another environment too"),
                   overlaps.join("; "),
                   tr("Choose other chips, or agree to take turns. Nothing stops two jobs from using the same chip."));
        }
    }

    void containerChips()
    {
        const int least = plan.target.device.vars.value("container_least_chips").toInt();
        if (plan.target.chips.size() >= least || plan.container->privileged)
            return;
        const int first = plan.target.chips.first().index / least * least;
        report("container-chips", Outcome::Advisory, tr("The container gets only part of a card"),
               tr("Upstream says that a container on the %1 needs %2 chips or more.")
                   .arg(plan.target.device.id)
                   .arg(least),
               tr("Choose the whole card: chips %1-%2.").arg(first).arg(first + least - 1));
    }

    void driverAnswers()
    {
        if (facts.rebootPending)
            return;
        const bool answers = !facts.npu.chips.isEmpty();
        report(
            "driver", answers ? Outcome::Passed : Outcome::Advisory,
            answers ? tr("The driver answers") : tr("The driver does not answer"),
            answers ? tr("Chips that npu-smi lists: %1.").arg(facts.npu.chips.size()) : "npu-smi: " + facts.npu.error,
            state.groupToJoin().isEmpty()
                ? tr("Run the doctor on this host. Verification fails until the driver answers.")
                : tr("This plan adds the user to the group %1, which may fix the problem.").arg(state.groupToJoin()));
    }

    void driverBuild()
    {
        if (facts.insideContainer) {
            report("inside-container", Outcome::Advisory, tr("This looks like a container"),
                   tr("A driver belongs on the host itself."), tr("Connect to the host instead."));
        }
        report("headers", facts.kernelHeaders ? Outcome::Passed : Outcome::Advisory,
               tr("Headers for kernel %1").arg(facts.kernel),
               facts.kernelHeaders ? tr("They are installed.") : tr("They are missing, and are installed first."),
               tr("If the repositories no longer have these headers, boot a kernel whose headers they do have."));
        if (facts.dkms && facts.driver.isEmpty()) {
            report("dkms", Outcome::Advisory, tr("An earlier attempt left DKMS files"), "/var/lib/dkms/davinci_ascend",
                   tr("If the driver fails to build, remove that folder and retry."));
        }
    }

    void reboot()
    {
        report("logged-in", facts.loggedIn.isEmpty() ? Outcome::Passed : Outcome::Advisory,
               tr("A reboot ends every session"),
               facts.loggedIn.isEmpty() ? tr("Nobody is logged in at a terminal.")
                                        : tr("Logged in: %1.").arg(facts.loggedIn.join(", ")),
               tr("Tell these users before you agree to the reboot."));
        const bool same = facts.nextKernel() == facts.kernel;
        report("next-kernel", same ? Outcome::Passed : Outcome::Advisory, tr("The kernel after a reboot"),
               same ? tr("It is %1, for which the driver is built.").arg(facts.kernel)
                    : tr("The driver is built for %1, but the host will probably start %2.")
                          .arg(facts.kernel, facts.nextKernel()),
               tr("Reboot first, and then install. Holding the kernel prevents this in future."));
    }
};

} // namespace

QList<Preflight> checkVerdict(const Plan& plan, const DesiredState& state)
{
    const QString& refusal = state.facts.verdict.refusal;
    if (refusal.isEmpty() || !plan.blockers().isEmpty())
        return {};
    return {{"script", Preflight::Outcome::Blocking, HostChecker::tr("The script would refuse to run"), refusal,
             HostChecker::tr("Nothing has been changed. Check again once that is settled.")}};
}

QList<Preflight> checkHost(const Plan& plan, const DesiredState& state)
{
    HostChecker checker(plan, state);
    checker.check();
    return checker.results;
}

} // namespace ascend
