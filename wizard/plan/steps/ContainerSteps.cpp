// Docker, and the container that holds the environment.

#include "core/Shell.h"
#include "plan/steps/CarriedWork.h"
#include "plan/steps/Hashes.h"
#include "plan/steps/ImageSteps.h"
#include "plan/steps/OsPackages.h"
#include "plan/steps/StepParts.h"

#include <QJsonArray>

namespace ascend {
namespace {

Step dockerStep(const DesiredState& state)
{
    const HostFacts& facts = state.facts;
    const OsFamily& os = state.target.os;
    const bool compose = state.container->compose;
    const bool lacksCompose = compose && facts.compose.isEmpty();
    const bool installed = !facts.docker.isEmpty() && !lacksCompose;
    const bool stopped = facts.rootAccess == RootAccess::IsRoot && !facts.dockerUsable;
    Step step{.id = "docker",
              .title = "Docker",
              .layer = LayerId::Docker,
              .stage = Stage::Fetch,
              .action = !installed ? Action::Install
                        : stopped  ? Action::Edit
                                   : Action::Keep,
              .weight = 3,
              .uninterruptible = true};
    followVerdict(step, facts);
    step.row = {compose ? "Docker, Compose" : "Docker", installed ? facts.docker : QString(),
                installed ? facts.docker : PlanTexts::tr("the distribution's"),
                step.action == Action::Edit ? PlanTexts::tr("Its service is started.")
                                            : PlanTexts::tr("It runs the container.")};

    const auto install = [&](const QString& wrapper, const QStringList& wanted) {
        return wrapped(wrapper, osInstallCommand(os.id, facts.packageManager, osPackageWords(step, wanted)));
    };
    const QStringList wanted = (facts.docker.isEmpty() ? os.packages["docker"] : QStringList()) +
                               (lacksCompose ? os.packages["compose"] : QStringList());
    step.downloads = osPackageDownloads(missingOsPackages({}, wanted), wanted);
    step.isDone << "docker_answers";
    if (!wanted.isEmpty())
        step.commands << beforeOsInstall(state, os.id);
    const ShellCommand docker = install("unless_docker_is_installed", os.packages["docker"]);
    step.commands << (facts.docker.isEmpty() ? docker : scriptOnly(docker));
    if (compose) {
        // The wrapper takes the first name that the repositories have. The command list tries each.
        ShellCommand line = install("unless_compose_is_installed", os.packages["compose"]);
        for (const QString& other : os.packages["compose"].value(0).split('|').mid(1))
            line = line + listOnly(" ||\n    " + osInstallCommand(os.id, facts.packageManager, shellQuote(other)));
        const QString least = shellQuote(state.target.settings["compose_least"]);
        step.isDone << "compose_is_at_least " + least;
        step.commands << (lacksCompose ? line : scriptOnly(line)) << scriptOnly("require_compose " + least);
    }
    step.commands << wrapped("start_docker", "systemctl enable --now docker");
    return step;
}

/// One of a container's settings, as "docker run" and as Compose spell it.
struct ContainerOption {
    QString flag;
    QString key;
    QJsonValue value;
    bool isItem = false; ///< Of the list that Compose has under this key.
};

ContainerOption item(const QString& flag, const QString& key, const QString& value)
{
    return {flag + '=' + shellQuote(value), key, QString(value).replace("$", "$$"), true};
}

/// What the profile decides.
QList<ContainerOption> chosenOptions(const DesiredState& state)
{
    const ContainerPlan& container = *state.container;
    QList<ContainerOption> options{{R"(--name "$CONTAINER")", "container_name", "${CONTAINER}"},
                                   {"-w /work", "working_dir", "/work"},
                                   container.shm == u"host" ? ContainerOption{"--ipc=host", "ipc", "host"}
                                                            : ContainerOption{"--shm-size=" + shellQuote(container.shm),
                                                                              "shm_size", container.shm}};
    if (container.ports.isEmpty())
        options << ContainerOption{"--network=host", "network_mode", "host"};
    for (const QString& port : container.ports)
        options << item("--publish", "ports", port);
    if (container.privileged)
        options << ContainerOption{"--privileged", "privileged", true};
    if (container.personal)
        options << item("--security-opt", "security_opt", "no-new-privileges");
    if (state.profile.container.unconfined)
        options << item("--security-opt", "security_opt", "seccomp=unconfined");
    if (state.profile.container.ptrace)
        options << item("--cap-add", "cap_add", "SYS_PTRACE");
    for (const QString& node : chipWords(state.target.chips, &ChosenChip::node))
        options << item("--device", "devices", "/dev/davinci" + node);
    QStringList ownFolders{"/work:/work"};
    for (const QString& cache : modelCaches(state))
        ownFolders << "/work/cache/" + cache;
    for (const QString& folder : std::as_const(ownFolders))
        options << ContainerOption{"--volume=" + environmentFolderWord + shellQuote(folder), "volumes",
                                   "${ENV_DIR}" + folder, true};
    for (const QString& mount : container.mounts)
        options << item("--volume", "volumes", mount);
    return options;
}

/// The wrapper sets these by itself, since it restarts only the active generation, and tries without an init program
/// too.
QList<ContainerOption> lifetimeOptions(const DesiredState& state)
{
    QList<ContainerOption> options{{"--restart unless-stopped", "restart", "unless-stopped"}};
    // The rpm systems' Docker may have no init program.
    if (state.target.os.id == u"apt")
        options << ContainerOption{"--init", "init", true};
    return options;
}

/// The driver's files that the probe found, or else those that Huawei's installer makes. The wrapper corrects them by
/// the host.
QList<ContainerOption> hostOptions(const DesiredState& state)
{
    const HostFacts& facts = state.facts;
    const TextMap& settings = state.target.settings;
    const bool known = !facts.managerNodes.isEmpty();
    QList<ContainerOption> options;
    for (const QString& node : known ? facts.managerNodes : settings["manager_nodes"].split(' '))
        options << item("--device", "devices", node);
    if (facts.dockerUsesSelinux)
        options << item("--security-opt", "security_opt", "label=disable");
    QStringList readOnly =
        known ? facts.driverMounts : QStringList{state.driver.root + "/driver"} + settings["driver_files"].split(' ');
    readOnly << state.profile.packages << state.profile.ca;
    readOnly.removeAll(QString());
    for (const QString& path : std::as_const(readOnly))
        options << item("--volume", "volumes", path + ':' + path + ":ro");
    return options;
}

QString flagsOf(const QList<ContainerOption>& options)
{
    QString flags;
    for (const ContainerOption& option : options)
        flags += ' ' + option.flag;
    return flags;
}

QString composeFileOf(const QList<ContainerOption>& options, QJsonObject service = {})
{
    for (const ContainerOption& option : options)
        service[option.key] = option.isItem ? service[option.key].toArray() << option.value : option.value;
    return composeFile("environment", service);
}

void addStartCommands(Step& step, const DesiredState& state)
{
    const ContainerPlan& container = *state.container;
    const ShellCommand unlessThere = listOnly(R"(docker start "$CONTAINER" 2>/dev/null || )");
    if (!container.compose) {
        step.commands << unlessThere +
                             wrapped("start_container",
                                     "docker run -dit" + flagsOf(chosenOptions(state) + hostOptions(state))) +
                             listOnly(flagsOf(lifetimeOptions(state))) +
                             (" --entrypoint /bin/bash " + shellQuote(container.image) + " --norc");
        return;
    }
    // Upstream's Compose file passes card 0 alone, and an override can only add to its lists. So Compose builds from
    // that file, and starts the result from this one.
    const QJsonObject idles{{"image", container.image},
                            {"entrypoint", QJsonArray{"/bin/bash", "--norc"}},
                            {"tty", true},
                            {"stdin_open", true}};
    step.commands << enterBuildFolder(state)
                  << step.parts.feed({"files/container.yml", composeFileOf(chosenOptions(state), idles)},
                                     "cat >container.yml")
                  << listOnly("cat >host.yml " +
                              hereDocument(composeFileOf(lifetimeOptions(state) + hostOptions(state))))
                  << findCompose << "export CONTAINER ENV_DIR"
                  << unlessThere + wrapped("start_container", R"("${compose[@]}" -f container.yml -f host.yml up -d)");
}

Step containerStep(const DesiredState& state, const CurrentState& now)
{
    const ContainerPlan& container = *state.container;
    Step step{.id = "container",
              .title = QT_TRANSLATE_NOOP("Matrix", "Start the container"),
              .layer = LayerId::Container,
              .stage = Stage::Software,
              .place = Place::Docker,
              .action = !now.hasContainer   ? Action::Install
                        : now.startsAfresh  ? Action::Rebuild
                        : now.containerRuns ? Action::Keep
                                            : Action::Edit,
              .weight = 2};
    followVerdict(step, state.facts);
    const Action action = step.action;
    step.row = {PlanTexts::tr("Container"), now.hasContainer ? container.name : QString(), container.name,
                PlanTexts::tr("Chip numbers: %1 on the host, %2 in the container.")
                    .arg(formatChips(chipNumbers(state.target.chips)),
                         formatChips(chipNumbers(state.target.chips, &ChosenChip::inside)))};
    if (action == Action::Rebuild)
        step.row->why +=
            ' ' + PlanTexts::tr("A new container is built beside the old one, as %1.").arg(workingContainer(state));
    if (action == Action::Edit)
        step.row->why += ' ' + PlanTexts::tr("It is stopped now, and will be started.");
    if (container.privileged) {
        step.consents << Consent{
            ConsentKind::Privileged,
            PlanTexts::tr("Run a privileged container. It sees every chip, and whoever uses it can "
                          "act as root on the host.")};
        step.parts.set("UNCONFINED", "privileged");
    } else if (state.profile.container.unconfined) {
        step.consents << Consent{
            ConsentKind::Privileged,
            PlanTexts::tr("Run the container without Docker's seccomp filter. Its programs can then make "
                          "every system call, which protects the host less.")};
        step.parts.set("UNCONFINED", "yes");
    }
    if (state.facts.dockerUsesSelinux)
        step.row->why +=
            ' ' +
            PlanTexts::tr(
                "SELinux does not confine the container, since the container could then not read the driver's files.");

    step.parts.set("CONTAINER_HASH", containerHash(state));
    step.parts.setList("MOUNTS", container.mounts);
    step.parts.setList("MODEL_CACHES", modelCaches(state));
    step.parts.setList("PORTS", container.ports);
    step.parts.set("CONTAINER_IMAGE", container.image);
    step.parts.set("BUILD_HASH", state.profile.method == Method::Build ? buildHash(state) : QString());
    step.parts.set("WORKDIR", containerWorkdir(state));
    step.parts.setList("OUTPUT_FOLDERS", outputFolders(state));
    if (const qint64 bytes =
            state.facts.verdict.keepsImage && state.selection.entry ? containerBytes(*state.selection.entry) : 0;
        bytes > 0)
        step.space << SpaceClaim{dockerFolder(state), wholeGigabytes(bytes)};
    step.isDone << "container_is_current" << "container_is_ready";
    step.precheck << "require_room_for_container";
    addStartCommands(step, state);
    return step;
}

} // namespace

QList<Step> containerSteps(const DesiredState& state, const QList<Step>& environment)
{
    if (!state.container)
        return environment;
    const CurrentState now = currentState(state);
    const Step image = imageStep(state, now, environment);
    QList<Step> steps{image, containerStep(state, now)};
    const HostFacts& facts = state.facts;
    if (state.container->byRoot || !facts.dockerUsable || (state.container->compose && facts.compose.isEmpty()))
        steps.prepend(dockerStep(state));
    for (Step step : environment) {
        step.builtIntoImage = isBuiltIntoImage(state, step) && now.startsAfresh;
        steps << step;
    }
    return steps;
}

QStringList modelCaches(const DesiredState& state)
{
    QStringList caches = state.target.settings["model_caches"].split(' ', Qt::SkipEmptyParts);
    // A person's home is in work already.
    if (state.container->personal && !state.target.account.isEmpty())
        return {};
    // The profile may mount a folder of its own there.
    caches.removeIf([&](const QString& cache) {
        return std::ranges::any_of(state.container->mounts, [&](const QString& mount) {
            return (cache.section(':', 1) + '/').startsWith(mount.section(':', 1, 1) + '/');
        });
    });
    return caches;
}

Step wakeContainerStep(const DesiredState& state)
{
    const QString& name = state.container->name;
    const bool runs = currentState(state).containerRuns;
    Step step{.id = "wake_container",
              .title = QT_TRANSLATE_NOOP("Matrix", "Start the container"),
              .layer = LayerId::Container,
              .stage = Stage::Software,
              .place = Place::Docker,
              .action = runs ? Action::Keep : Action::Edit};
    step.row = {PlanTexts::tr("Container"), name, name,
                PlanTexts::tr("If the container is stopped, it is started for the checks, and stopped again.")};
    step.isDone << "container_is_ours" << "container_is_running";
    step.precheck << "require_container";
    step.commands << scriptOnly("stop_conflicting_containers") << logged(R"(docker start "$CONTAINER")");
    return step;
}

} // namespace ascend
