#include "ui/pages/OptionsPage.h"

#include "core/Text.h"
#include "ui/pages/OptionForm.h"
#include "ui/pages/PlanSheets.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Fold.h"

#include <QScrollArea>
#include <QTimer>

namespace ascend {
namespace {

constexpr int highestPort = 65535;
constexpr int mostNodes = 4096;
constexpr int secondsInADay = 86'400;

OptionForm::Decided versionOf(QString Stack::* field)
{
    return [field](const Plan& plan) { return plan.stack.*field; };
}

OptionForm::Decided containersOwn(QString ContainerPlan::* field)
{
    return [field](const Plan& plan) { return plan.container ? *plan.container.*field : QString(); };
}

/// The one with the most free space, unless that holds the system or the homes.
const Disk* dataDisk(const HostFacts& facts)
{
    const auto largest = std::ranges::max_element(facts.disks, {}, &Disk::freeBytes);
    const bool found = largest != facts.disks.end() && largest->mount != u"/" && largest->mount != u"/home" &&
                       checkFields({.root = largest->mount}).isEmpty();
    return found ? &*largest : nullptr;
}

QStringList withoutRepeats(QStringList words)
{
    words.removeDuplicates();
    words.removeAll(QString());
    return words;
}

} // namespace

OptionsPage::OptionsPage(WizardModel& model)
    : Page(PageId::Options, model), m_body(addScrollingColumn(column(), tr("Options"))),
      m_outcome(new Banner("outcome"))
{
    column()->addWidget(m_outcome);
}

void OptionsPage::enter()
{
    clearLayout(m_body);
    m_sections.clear();
    m_edited = profile();
    addPanel(m_body)->addWidget(makeSection(&OptionsPage::fillBasics, nullptr));
    const bool inContainer = m_edited.method != Method::Manual;
    if (inContainer)
        addPanel(m_body, tr("Container"))->addWidget(makeSection(&OptionsPage::fillContainer, nullptr));

    QVBoxLayout* more = addPanel(m_body);
    more->setSpacing(0);
    addFolded(more, "versions", tr("Versions"), &OptionsPage::fillVersions);
    addFolded(more, "network", tr("Proxy, and mirrors of your own"), &OptionsPage::fillNetwork);
    addFolded(more, "supplied", tr("Packages supplied by hand"), &OptionsPage::fillSupplied);
    addFolded(more, "driver", tr("Driver and firmware"), &OptionsPage::fillDriver);
    if (inContainer)
        addFolded(more, "image", tr("Image and privileges"), &OptionsPage::fillImage);
    else
        addFolded(more, "environment", tr("CANN, Python and the shell"), &OptionsPage::fillEnvironment);
    if (const Framework* framework = model().framework();
        m_edited.nodes.count > 1 || (framework && framework->multiNode))
        addFolded(more, "nodes", tr("Training on several servers"), &OptionsPage::fillNodes);
    addFolded(more, "recipe", tr("Time limits and the framework's variables"), &OptionsPage::fillRecipe);
    refresh();
    if (const QString key = model().takeFieldAtFault(); !key.isEmpty())
        showField(key);
}

void OptionsPage::showField(const QString& key)
{
    for (const auto& [form, fold] : std::as_const(m_sections)) {
        auto* field = form->findChild<QWidget*>(key);
        if (!field)
            continue;
        if (fold)
            fold->setOpen(true);
        // Once it has been laid out.
        QTimer::singleShot(0, field, [this, field] {
            findChild<QScrollArea*>()->ensureWidgetVisible(field);
            field->setFocus();
        });
    }
}

OptionForm* OptionsPage::makeSection(Fill fill, Fold* fold)
{
    auto* form = new OptionForm;
    (this->*fill)(*form);
    connect(form, &OptionForm::edited, this, &OptionsPage::refresh);
    m_sections.append({form, fold});
    return form;
}

void OptionsPage::addFolded(QVBoxLayout* parent, const QString& name, const QString& title, Fill fill)
{
    auto* fold = new Fold("fold:" + name, title);
    OptionForm* form = makeSection(fill, fold);
    fold->body()->addWidget(form);
    parent->addWidget(fold);
    fold->setOpen(form->customised());
}

void OptionsPage::fillBasics(OptionForm& form)
{
    form.addText("name", tr("Environment name"), m_edited.name, {}, [](const Plan& plan) { return plan.profile.name; });
    const Disk* disk = dataDisk(facts());
    const QString person = m_edited.user.isEmpty() ? facts().loginUser : m_edited.user;
    const QString offer = disk ? tr("On %1 (%2 free)").arg(disk->mount, formatSize(disk->freeBytes)) : QString();
    form.addFolder("root", tr("Base folder"), m_edited.root, tr("In the user's home"),
                   disk ? personalRoot(disk->mount + "/ascend", person) : QString(), offer);
    form.addFolder("models", tr("Shared model folder"), m_edited.models, tr("None: each person keeps their own"),
                   disk ? disk->mount + "/models" : QString(), offer);
    form.addList("pip", tr("More packages"), m_edited.pip,
                 tr("One to a line, as pip names them: wandb, or einops>=0.8"));
    OptionForm::Choices presets;
    for (const MirrorPreset& preset : model().matrix().mirrorPresets)
        presets.append({preset.id, matrixText(preset.title)});
    form.addChoice("mirrors.preset", tr("Download from"), m_edited.mirrorPreset, presets);
}

void OptionsPage::fillContainer(OptionForm& form)
{
    Profile::Container& container = m_edited.container;
    form.addText("container.name", tr("Container name"), container.name, {}, containersOwn(&ContainerPlan::name));
    form.addList("container.mounts", tr("Data folders"), container.mounts,
                 tr("One to a line: /data, or /data:/inside, or /data:/inside:ro"));
    form.addList("container.ports", tr("Ports"), container.ports,
                 tr("One to a line, as HOST:CONTAINER. With none, it shares the host's network"));
    form.addText("container.shm", tr("Shared memory"), container.shm, tr("From the host's memory"),
                 containersOwn(&ContainerPlan::shm));
    form.addFlag(
        "container.keep_running",
        tr("Leave the container running after verification. While it runs, no other container can open its chips"),
        container.keepRunning, true);
}

void OptionsPage::fillImage(OptionForm& form)
{
    Profile::Container& container = m_edited.container;
    OptionForm::Choices registries{{{}, tr("Automatic")}};
    QStringList names;
    for (const Image& image : model().release() ? model().release()->images : QList<Image>()) {
        for (const Variable& name : image.names)
            names << name.name;
    }
    for (const QString& name : withoutRepeats(names))
        registries.append({name, name});
    if (m_edited.method == Method::Build)
        form.addChoice("container.builder", tr("Build with"), container.builder,
                       {{"docker", "docker build"}, {"compose", "Docker Compose"}});
    else
        form.addChoice("container.registry", tr("Registry"), container.registry, registries);
    form.addText("container.image", tr("Image"), container.image, {}, containersOwn(&ContainerPlan::image));
    if (m_edited.method == Method::Build)
        form.addFlag("container.own_dockerfile",
                     tr("Write the Dockerfile from the install steps, even where upstream has one"),
                     container.ownDockerfile);
    form.addFlag("container.privileged",
                 tr("Privileged, for root only: the container sees every chip, and can change the host"),
                 container.privileged);
    form.addFlag("container.ptrace", tr("Let debuggers and profilers attach inside the container"), container.ptrace);
    form.addFlag("container.unconfined", tr("Turn off Docker's seccomp filter, for a Docker older than 20.10.10"),
                 container.unconfined);
}

void OptionsPage::fillVersions(OptionForm& form)
{
    const Matrix& matrix = model().matrix();
    Profile::Versions& versions = m_edited.versions;
    QStringList firmwares;
    for (const Hdk& hdk : matrix.hdks)
        firmwares << hdk.firmware;
    QStringList wheels;
    for (const TorchNpuRelease& release : matrix.torchNpuReleases)
        wheels << release.wheels;
    const QStringList pythons = model().release() ? model().release()->requirements.python : QStringList();
    form.addRemark(tr("Set one version, and the others are chosen to match. The line at the foot of the page says "
                      "whether the versions fit together."));
    form.addVersion("versions.driver", tr("Driver"), versions.driver, idsOf(matrix.hdks), versionOf(&Stack::driver));
    form.addVersion("versions.firmware", tr("Firmware"), versions.firmware, withoutRepeats(firmwares),
                    versionOf(&Stack::firmware));
    form.addVersion("versions.cann", "CANN", versions.cann, idsOf(matrix.canns), versionOf(&Stack::cann));
    form.addVersion("versions.python", "Python", versions.python, pythons, versionOf(&Stack::python));
    form.addVersion("versions.torch", "torch", versions.torch, idsOf(matrix.torchLines), versionOf(&Stack::torch));
    form.addVersion("versions.torch_npu", "torch_npu", versions.torchNpu, withoutRepeats(wheels),
                    versionOf(&Stack::torchNpu));
    form.addFlag("locked", tr("Take the other packages' versions from the tested lock file, not the newest"),
                 m_edited.locked, true);
}

void OptionsPage::fillNetwork(OptionForm& form)
{
    form.addText("proxy", tr("Proxy"), m_edited.proxy, tr("http://user@host:port. You are asked for the password"));
    form.addText("no_proxy", tr("Not through the proxy"), m_edited.noProxy, tr("Host names, separated by commas"));
    form.addText("ca", tr("Extra CA certificate"), m_edited.ca, tr("A file on the host"));
    for (const Source& source : model().matrix().sources) {
        form.addEntry("mirrors." + source.id, matrixText(source.title), m_edited.mirrors, source.id,
                      tr("As the host is set up"),
                      [id = source.id](const Plan& plan) { return plan.target.sources.value(id); });
    }
    for (const Repository& repository : model().matrix().repositories) {
        const QString key = Profile::repositoryKey(repository.id);
        form.addEntry("mirrors." + key, tr("Repository %1").arg(repository.id), m_edited.mirrors, key,
                      tr("As the preset has it"), {});
    }
}

void OptionsPage::fillSupplied(OptionForm& form)
{
    form.addRemark(tr("For a server that cannot download. Installers, wheels, saved images and source archives are "
                      "used where they fit; Review says which do, and which are missing."));
    form.addText("packages", tr("Folder on the host"), m_edited.packages, tr("None"));
    form.addLocalFolder("upload", tr("Folder on this computer"), m_edited.upload, tr("None"));
    form.addFlag("download_here", tr("Download Huawei's packages on this computer, and upload them"),
                 m_edited.downloadOnClient);
    form.addChecksums("checksums", tr("Pinned checksums"), m_edited.checksums,
                      tr("For Huawei's files: lines as sha256sum prints them"));
}

void OptionsPage::fillDriver(OptionForm& form)
{
    Profile::Driver& driver = m_edited.driver;
    const Profile::Driver usual;
    form.addText("driver.user", tr("Run user"), driver.user,
                 facts().driverUser.isEmpty() ? tr("Huawei's default") : facts().driverUser);
    form.addText("driver.group", tr("Run group"), driver.group,
                 facts().driverGroup.isEmpty() ? tr("Huawei's default") : facts().driverGroup);
    form.addFlag("driver.for_all", tr("Let every user open the chips, not only that group"), driver.forAll,
                 facts().driverForAll.value_or(true));
    form.addFlag("driver.firmware", tr("Install the firmware with the driver"), driver.firmware, usual.firmware);
    form.addFlag("driver.hold_kernel", tr("Hold the kernel, so that an update cannot leave it without the driver"),
                 driver.holdKernel, usual.holdKernel);
    form.addFlag("driver.reinstall", tr("Install the driver again, even if its version fits"), driver.reinstall,
                 usual.reinstall);
}

void OptionsPage::fillEnvironment(OptionForm& form)
{
    form.addChoice("cann.scope", tr("Where CANN goes"), m_edited.cann.scope,
                   {{"auto", tr("Automatic")},
                    {"system", tr("On the system, for every user")},
                    {"private", tr("In the base folder, beside the system's")}});
    form.addChoice("cann.nnal", tr("NNAL library"), m_edited.cann.nnal,
                   {{"auto", tr("If the framework needs it")},
                    {"none", tr("None")},
                    {"atb", tr("ATB, for transformer models")},
                    {"sip", tr("SiP, for signal processing")}});
    form.addChoice("python", "Python", m_edited.python,
                   {{"auto", tr("The system's, if it fits")}, {"conda", tr("Always from conda")}});
    form.addFlag("cann.devel", tr("Install CANN in development mode"), m_edited.cann.devel);
    form.addFlag("shell_startup", tr("Activate the environment in each new shell, from ~/.bashrc"),
                 m_edited.shellStartup);
}

void OptionsPage::fillNodes(OptionForm& form)
{
    Profile::Nodes& nodes = m_edited.nodes;
    form.addRemark(tr("These options describe this server's place in the cluster. To set up all the servers at once, "
                      "export the Ansible playbook on Review."));
    form.addNumber("nodes.count", tr("Servers"), nodes.count, 1, {1, mostNodes});
    form.addNumber("nodes.rank", tr("This server's rank"), nodes.rank, 0, {0, mostNodes - 1});
    form.addText("nodes.master", tr("Master's address"), nodes.master, tr("The address of the server of rank 0"));
    form.addNumber("nodes.port", tr("Master's port"), nodes.port, 0, {0, highestPort}, tr("Automatic"));
}

void OptionsPage::fillRecipe(OptionForm& form)
{
    const Profile usual;
    form.addNumber("installer_timeout", tr("Seconds for an installer"), m_edited.installerTimeout,
                   usual.installerTimeout, {1, secondsInADay});
    form.addNumber("check_timeout", tr("Seconds for a check"), m_edited.checkTimeout, usual.checkTimeout,
                   {1, secondsInADay});
    TextMap variables;
    for (const QString& name : m_edited.vars.keys())
        variables.insert(name, {});
    const Result<Plan> plan = model().attempt(m_edited);
    for (const Variable& variable : plan ? plan->recipe.framework.vars : QList<Variable>())
        variables.insert(variable.name, variable.value);
    for (const auto& [name, value] : variables.asKeyValueRange())
        form.addEntry("vars." + name, name, m_edited.vars, name, value);
}

void OptionsPage::refresh()
{
    model().setProfile(m_edited);
    const QList<FieldProblem> problems = checkFields(m_edited);
    const Result<Plan> plan = model().draft();
    for (const auto& [form, fold] : std::as_const(m_sections)) {
        if (form->showProblems(problems) && fold)
            fold->setOpen(true);
        if (plan)
            form->showDecisions(*plan);
    }
    m_complete = plan && problems.isEmpty();
    if (!problems.isEmpty())
        m_outcome->say(Status::Bad, tr("One of the values cannot be used"), problems.first().message);
    else if (!plan)
        m_outcome->sayError(tr("These options cannot work"), plan.error());
    else
        PlanSheets::sayCompatibility(*m_outcome, plan->stack);
    emit changed();
}

} // namespace ascend
