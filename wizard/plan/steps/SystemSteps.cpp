// OS packages, the base folder and the driver's group.

#include "core/Shell.h"
#include "plan/steps/StepParts.h"

namespace ascend {
namespace {

QStringList wantedOsPackages(const DesiredState& state)
{
    const auto& packages = state.target.os.packages;
    QStringList wanted;
    if (state.driver.driver || state.isManual())
        wanted += packages["download"];
    if (state.driver.driver)
        wanted += packages["driver"] + packages["bundle"];
    if (state.cann.managed)
        wanted += packages["cann"];
    if (state.container && state.container->build)
        wanted += packages["git"];
    if (state.container && state.container->personal && state.facts.rootAccess == RootAccess::IsRoot &&
        !state.facts.tools.contains("sudo"))
        wanted += packages["access"];
    if (state.isManual()) {
        wanted += packages["python"];
        for (const RecipeStep& step : state.recipe.steps())
            wanted += step.verb == RecipeStep::Verb::Packages ? step.words : QStringList();
    }
    wanted.removeDuplicates();
    return wanted;
}

Step osPackagesStep(const DesiredState& state, const QStringList& wanted)
{
    const OsFamily& os = state.target.os;
    const QStringList missing = missingOsPackages(state.facts, wanted);
    const QString all = missingOsPackages({}, wanted).join(", ").replace("KERNEL", "*");
    Step step{"packages",
              QT_TRANSLATE_NOOP("Matrix", "OS packages"),
              LayerId::Packages,
              Stage::Prepare,
              Place::Root,
              missing.isEmpty() ? Action::Keep : Action::Install,
              4,
              true};
    step.row = missing.isEmpty() ? RowText{PlanTexts::tr("OS packages"), PlanTexts::tr("all of them"), all,
                                           PlanTexts::tr("Nothing is missing.")}
                                 : RowText{PlanTexts::tr("OS packages"),
                                           {},
                                           missing.join(", ").replace("KERNEL", "*"),
                                           PlanTexts::tr("The installers and the recipe need them.")};
    step.downloads = osPackageDownloads(missing, wanted);
    const QString gigabytes = state.target.settings["system_gb"];
    step.space << SpaceClaim{"/usr", gigabytes.toInt(), true};

    const QString sudo = state.target.sudo;
    const QString install = typedOsInstall(os.id, state.facts.packageManager, sudo);
    const QString names = step.parts.setList("OS_PACKAGES", wanted);
    QStringList supplied;
    for (const SuppliedFile& file : state.facts.supplied) {
        if (file.name.endsWith(os.id == u"apt" ? u".deb" : u".rpm") &&
            !file.name.startsWith(u"ascend", Qt::CaseInsensitive))
            supplied << state.profile.packages + '/' + file.name;
    }
    if (os.id == u"apt" && !state.profile.offline())
        step.typedPreamble << sudo + "apt-get update";
    if (!supplied.isEmpty())
        step.commands << typedOnly({install + shellJoin(supplied)});
    step.isDone << call("os_packages_are_installed", names);
    step.precheck << call("require_space", "/usr " + shellQuote(gigabytes));
    step.commands << call("install_os_packages", names, {install + typedPackageNames(missing)});
    for (const QString& name :
         missingOsPackages(state.facts, state.driver.driver ? os.packages["driver_optional"] : QStringList()))
        step.commands << call("install_optional_package", shellQuote(name), {install + shellQuote(name) + " || true"});
    return step;
}

Step rootFolderStep(const DesiredState& state)
{
    const QString& root = state.target.root;
    const bool exists = state.facts.paths.value(root, {.exists = state.selection.entry != nullptr}).exists;
    Step step{"root_folder", QT_TRANSLATE_NOOP("Matrix", "The base folder"), LayerId::RootFolder, Stage::Prepare,
              Place::Root,   exists ? Action::Keep : Action::Install};
    QString note = PlanTexts::tr("Root makes it, and gives it to the user.");
    const QString parent = root.section('/', 0, -2);
    if (const QString owner = state.facts.paths.value(parent).owner;
        !QStringList{{}, "root", state.target.account}.contains(owner))
        note += ' ' + PlanTexts::tr("If Ascend Setup gave %1 to %2, root takes it back, so that %2 cannot replace this "
                                    "folder. %2 can still write there.")
                          .arg(parent, owner);
    step.row = {PlanTexts::tr("Base folder"), exists ? root : QString(), root, note};
    step.writes << root;
    step.isDone << call("user_can_write", shellQuote(root));
    step.commands << call("make_folder_for_user", shellQuote(root),
                          {"[ -e " + shellQuote(root) + " ] || " + state.target.sudo + "install -d -o " +
                           userWord(state).typed + ' ' + shellQuote(root)});
    return step;
}

Step joinGroupStep(const DesiredState& state, const QString& group)
{
    Step step{"group",        QT_TRANSLATE_NOOP("Matrix", "Join the driver's group"),
              LayerId::Group, Stage::Driver,
              Place::Root,    Action::Edit};
    step.row = {PlanTexts::tr("Group"),
                {},
                group,
                PlanTexts::tr("The user joins it, to open the chips. That takes effect at the next login.")};
    step.writes << "/etc/group";
    step.isDone << call("is_in_group", "\"$TARGET_USER\" " + shellQuote(group));
    step.commands << literal(ShellText("usermod -aG " + shellQuote(group) + " -- ") + userWord(state),
                             state.target.sudo)
                  << call("note_in_ledger", "membership \"$TARGET_USER\":" + shellQuote(group));
    return step;
}

} // namespace

QList<Step> systemSteps(const DesiredState& state)
{
    const Target& target = state.target;
    QList<Step> steps;
    if (const QStringList wanted = wantedOsPackages(state); !wanted.isEmpty())
        steps << osPackagesStep(state, wanted);
    const bool writable =
        state.facts.probed && !target.forOtherUser && state.facts.paths.value(target.root, {.writable = true}).writable;
    // A user's own entry could name any folder, and have root give it to them.
    const Environment* entry = state.selection.entry;
    const bool namedByUser = entry && target.forOtherUser && !entry->writtenByRoot;
    if (state.hasEnvironment() && !target.root.isEmpty() && !writable && !namedByUser)
        steps << rootFolderStep(state);
    if (const QString group = state.groupToJoin(); !group.isEmpty())
        steps << joinGroupStep(state, group);
    return steps;
}

} // namespace ascend
