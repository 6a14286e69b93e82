// The driver, its run user, the firmware, the kernel that they are built for, and the reboot.

#include "core/Shell.h"
#include "host/Probe.h"
#include "plan/steps/Installers.h"
#include "plan/steps/StepParts.h"

namespace ascend {
namespace {

RowText driverRow(const DesiredState& state)
{
    const QString& found = state.facts.driver;
    const Stack& stack = state.stack();
    QString why = stack.cann.isEmpty() ? PlanTexts::tr("It is in place.")
                                       : PlanTexts::tr("The driver is kept, and works with CANN %1.").arg(stack.cann);
    if (state.driver.installsDriver && found.isEmpty())
        why = PlanTexts::tr("The host has no driver.");
    else if (state.driver.installsDriver && found == stack.driver)
        why = PlanTexts::tr("It is installed again, for the running kernel.");
    else if (state.driver.installsDriver)
        why = PlanTexts::tr("It is upgraded for everyone who uses this host.");
    return {PlanTexts::tr("Driver"), found, stack.driver, why};
}

Consent driverConsent(const DesiredState& state)
{
    const DriverChoice& driver = state.driver;
    QStringList sentences{PlanTexts::tr("Install the NPU driver or firmware, for everyone who uses this host.")};
    if (!state.facts.driver.isEmpty())
        sentences << PlanTexts::tr(
            "There is no way back: Huawei's installer removes the old version first, and a failure leaves "
            "the host without a driver until you run this again.");
    if (!driver.packagedDrivers.isEmpty())
        sentences << PlanTexts::tr("Huawei's installer removes the package %1.").arg(driver.packagedDrivers.join(", "));
    if (driver.installsDriver && !state.facts.driverEnds.isEmpty())
        sentences << PlanTexts::tr("Huawei's installer ends these programs if they hold a chip: %1.")
                         .arg(state.facts.driverEnds.join(", "));
    return {ConsentKind::Driver, sentences.join(' ')};
}

Step keptDriverStep(const DesiredState& state)
{
    const QString version = shellQuote(state.stack().driver);
    return {.id = "kept_driver",
            .title = QT_TRANSLATE_NOOP("Matrix", "Confirm the driver"),
            .layer = LayerId::Driver,
            .stage = Stage::Confirm,
            .place = Place::Caller,
            .row = driverRow(state),
            .isDone = {"host_has_driver " + version},
            .precheck = {"refuse_other_driver " + version},
            .commands = {scriptOnly("refuse_other_driver " + version)}};
}

Step runUserStep(const DesiredState& state)
{
    const DriverChoice& driver = state.driver;
    const bool recorded = !state.facts.driverUser.isEmpty();
    const QString both = driver.user + ':' + driver.group;
    Step step{.id = "run_user",
              .title = QT_TRANSLATE_NOOP("Matrix", "The driver's run user"),
              .layer = LayerId::RunUser,
              .action = recorded ? Action::Keep : Action::Install,
              .writes = {{"/etc/passwd"}, {"/etc/group"}, {"/home/" + driver.user}}};
    step.row = {PlanTexts::tr("Run user"), recorded ? both : QString(), both,
                PlanTexts::tr("The driver's files and device nodes belong to this user.")};
    const QString user = shellQuote(driver.user);
    const QString group = shellQuote(driver.group);
    step.isDone << "run_user_exists " + user + ' ' + group;
    step.precheck << "require_local_accounts " + user + ' ' + group;
    step.commands << "getent group " + group + " || groupadd " + group
                  << "getent passwd " + user + " || useradd -g " + group + " -d /home/" + user + " -m -s /bin/bash " +
                         user
                  << "id -Gn " + user + " | grep -wF " + group + " || usermod -aG " + group + " -- " + user
                  << scriptOnly("note_in_ledger user " + shellQuote(both));
    return step;
}

/// Completes the driver's or the firmware's step, and gives it after the step that fetches its installer.
QList<Step> withInstaller(const DesiredState& state, Step step, const Package& package, const QString& flags)
{
    step.uninterruptible = true;
    step.consents = {licenceConsent(state), driverConsent(state)};
    step.writes << WrittenPath{state.driver.root} << WrittenPath{"/lib/modules"}
                << WrittenPath{"/etc/ascend_install.info"};
    step.precheck << "require_driver_as_planned " + shellJoin({state.facts.driver, state.stack().driver})
                  << "require_idle_chips";
    const Step fetch = fetchInstallerStep(state, package, step, true);
    // Status 2 is both "installed, reboot needed" and "damaged archive", so the result is looked at.
    const QString version = step.layer == LayerId::Driver ? state.stack().driver : state.stack().firmware;
    step.commands << wrapped("run_hdk_installer " + step.id,
                             R"(bash "$installer" --nox11 --quiet )" + flags + " || [ $? = 2 ]")
                  << listOnly("grep -i " +
                              shellJoin({"^Version=" + version, state.driver.root + '/' + step.id + "/version.info"}));
    return {fetch, step};
}

QList<Step> installDriverSteps(const DesiredState& state)
{
    const DriverChoice& driver = state.driver;
    const QString& version = state.stack().driver;
    const bool upgrades = !state.facts.driver.isEmpty() && state.facts.driver != version;
    Step step{.id = "driver",
              .title = QT_TRANSLATE_NOOP("Matrix", "Driver"),
              .layer = LayerId::Driver,
              .stage = Stage::Driver,
              .action = !driver.installsDriver ? Action::Keep
                        : upgrades             ? Action::Upgrade
                                               : Action::Install,
              .weight = 6,
              .row = driverRow(state),
              .writes = {{"/dev/davinci*", driver.forAll ? "666" : "660"}}};
    step.space << SpaceClaim{"/usr", state.target.settings["system_gb"].toInt(), true};
    step.isDone << "hdk_is_installed driver " + shellQuote(version);
    if (driver.reinstalls)
        step.isDone << QString("driver_works_as_asked ") + (driver.forAll ? "yes" : "no");
    step.commands << scriptOnly("require_kernel_headers");
    // If the run stops between the two, a later plan finds this driver, and must still add its firmware.
    if (driver.firmware)
        step.commands << scriptOnly("has_firmware || mark_unfinished firmware");
    const QString full =
        shellJoin({"--full", "--install-username=" + driver.user, "--install-usergroup=" + driver.group}) +
        (driver.forAll ? " --install-for-all" : "");
    if (!upgrades)
        return withInstaller(state, step, *driver.driver, full);
    // An upgrade that failed leaves no driver.
    step.commands << "mode=(--upgrade)"
                  << "[ -e " + shellQuote(driver.root + "/driver/version.info") + " ] || mode=(" + full + ')';
    return withInstaller(state, step, *driver.driver, R"("${mode[@]}")");
}

QList<Step> installFirmwareSteps(const DesiredState& state)
{
    const HostFacts& facts = state.facts;
    const QString& version = state.stack().firmware;
    Action action =
        version.isEmpty() && !facts.firmware.isEmpty() ? Action::Upgrade : actionBetween(facts.firmware, version);
    if (state.driver.installsFirmware != (action != Action::Keep))
        action = state.driver.installsFirmware ? Action::Install : Action::Keep;
    Step step{.id = "firmware",
              .title = QT_TRANSLATE_NOOP("Matrix", "Firmware"),
              .layer = LayerId::Firmware,
              .stage = Stage::Driver,
              .action = action,
              .weight = 4};
    followVerdict(step, facts, Action::Install);
    step.row = {PlanTexts::tr("Firmware"), facts.firmware,
                version.isEmpty() ? PlanTexts::tr("the one in the driver's bundle") : version,
                !step.pending() ? PlanTexts::tr("It is left as it is.")
                : facts.driver.isEmpty()
                    ? PlanTexts::tr("On a first install, the firmware is installed after the driver.")
                    : PlanTexts::tr("A driver is installed already, so the firmware is installed first.")};
    const QString driver = shellQuote(state.stack().driver);
    step.isDone << (version.isEmpty() ? "bundled_firmware_is_installed " + driver
                                      : "hdk_is_installed firmware " + shellQuote(version));
    // Only root may be able to read whether there is a firmware, so the line asks when it runs.
    step.commands << scriptOnly("wait_for_idle_chips")
                  << "if [ -e " + shellQuote(state.driver.root + "/firmware/version.info") +
                         " ]; then mode=(--upgrade); else mode=(--full); fi";
    QList<Step> steps = withInstaller(state, step, *state.driver.firmware, R"("${mode[@]}")");
    steps.last().commands << scriptOnly("note_bundled_firmware " + driver);
    // One bundle holds both.
    if (state.driver.installsDriver && state.driver.firmware->file().name == state.driver.driver->file().name) {
        for (ShellCommand& command : steps.first().commands)
            command = scriptOnly(command);
    }
    return steps;
}

Step holdKernelStep(const DesiredState& state)
{
    const bool held = state.facts.kernelHeld;
    const bool apt = state.target.os.id == u"apt";
    const QString conf = state.facts.packageManager == u"yum" ? "/etc/yum.conf" : "/etc/dnf/dnf.conf";
    Step step{.id = "kernel_hold",
              .title = QT_TRANSLATE_NOOP("Matrix", "Hold the kernel"),
              .layer = LayerId::Kernel,
              .stage = Stage::Driver,
              .action = held ? Action::Keep : Action::Edit,
              .uninterruptible = true,
              .writes = {{apt ? "/var/lib/dpkg/status" : conf}},
              .isDone = {"kernel_is_held"}};
    step.row = {PlanTexts::tr("Kernel"), held ? PlanTexts::tr("held") : QString(), PlanTexts::tr("held"),
                PlanTexts::tr("The package manager will not replace the kernel, so the driver keeps working.")};
    step.parts.set("KERNEL_PACKAGES", kernelPackagePattern);
    if (apt) {
        step.commands
            << R"(mapfile -t kernels < <(dpkg --get-selections | grep -wE 'install|hold' | cut -f 1 | grep -E )" +
                   shellQuote(QString("^") + kernelPackagePattern) + ')'
            << logged(R"(apt-mark hold "${kernels[@]}")")
            << scriptOnly(R"(note_in_ledger kernel-hold "apt-mark unhold ${kernels[*]}")");
        return step;
    }
    step.commands
        << "conf=/etc/dnf/dnf.conf" << R"([ -f "$conf" ] || conf=/etc/yum.conf)"
        << R"x(sed -i -z --follow-symlinks 's/\nexclude=[^\n]*/& kernel*/;t;s/\[main\]\n/&exclude=kernel*\n/' "$conf")x"
        << scriptOnly(R"(note_in_ledger kernel-hold "remove kernel* from exclude= in $conf")");
    return step;
}

Step rebootStep(const DesiredState& state)
{
    const bool needed = state.driver.installsDriver || state.driver.installsFirmware || state.facts.rebootPending;
    Step step{.id = "reboot",
              .title = QT_TRANSLATE_NOOP("Matrix", "Reboot if the driver needs it"),
              .layer = LayerId::Reboot,
              .stage = Stage::Reboot,
              .place = Place::Caller,
              .action = needed ? Action::Install : Action::Keep,
              .after = {"driver", "firmware"},
              .consents = {{ConsentKind::Reboot, PlanTexts::tr("Reboot the host if the driver needs it.")}},
              .isDone = {"! reboot_pending"},
              .commands = {wrapped("ask_admin_to_run", "reboot")}};
    followVerdict(step, state.facts, Action::Install);
    step.row = {PlanTexts::tr("Reboot"),
                {},
                {},
                step.pending() ? PlanTexts::tr("The driver and the firmware take effect after the reboot.")
                               : PlanTexts::tr("None is needed.")};
    return step;
}

} // namespace

QList<Step> driverSteps(const DesiredState& state)
{
    QList<Step> steps;
    if (!state.driver.driver) {
        steps << keptDriverStep(state);
    } else {
        const QList<Step> driver = installDriverSteps(state);
        const QList<Step> firmware = state.driver.firmware ? installFirmwareSteps(state) : QList<Step>();
        steps << runUserStep(state) << driver.first() << firmware.mid(0, 1);
        steps << (state.facts.driver.isEmpty() ? driver.mid(1) + firmware.mid(1) : firmware.mid(1) + driver.mid(1));
    }
    if (state.profile.driver.holdKernel)
        steps << holdKernelStep(state);
    return steps << rebootStep(state);
}

QList<Layer> firmwareWithoutStep(const DesiredState& state)
{
    const QString& firmware = state.facts.firmware;
    if (state.driver.firmware)
        return {};
    return {
        {{PlanTexts::tr("Firmware"), firmware, firmware, PlanTexts::tr("It is left as it is.")}, LayerId::Firmware}};
}

} // namespace ascend
