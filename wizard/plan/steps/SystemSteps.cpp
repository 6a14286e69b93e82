// OS packages, the base folder and the driver's group.

#include "core/Shell.h"
#include "plan/steps/OsPackages.h"
#include "plan/steps/StepParts.h"

#include <algorithm>

namespace ascend {
namespace {

QStringList wantedOsPackages(const DesiredState& state)
{
    const auto& packages = state.target.os.packages;
    QStringList wanted;
    if (state.driver.driver || state.needsCannOnHost())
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
        const auto isCheckout = [](const RecipeStep& step) { return step.verb == RecipeStep::Verb::Git; };
        if (state.canBeRoot() || std::ranges::any_of(state.recipe.steps(), isCheckout))
            wanted += packages["git"];
        // Without any Python, the downloads could not be looked up either.
        if (systemPython(state, state.stack().python) || !state.facts.osPackages.contains(u"python3"))
            wanted += state.canBeRoot() || mayUseSystemPython(state) ? packages["python"] : QStringList();
        for (const RecipeStep& step : state.recipe.steps())
            wanted += step.verb == RecipeStep::Verb::Packages ? step.words : QStringList();
    }
    wanted.removeDuplicates();
    // In a cloud notebook, such a program often comes from conda.
    if (!state.canBeRoot())
        wanted.removeIf([&](const QString& name) { return state.facts.tools.contains(name.section('|', 0, 0)); });
    return wanted;
}

Step osPackagesStep(const DesiredState& state, const QStringList& wanted)
{
    const OsFamily& os = state.target.os;
    const QStringList missing = missingOsPackages(state.facts, wanted);
    const QString all = missingOsPackages({}, wanted).join(", ").replace("KERNEL", "*");
    Step step{.id = "packages",
              .title = QT_TRANSLATE_NOOP("Matrix", "OS packages"),
              .layer = LayerId::Packages,
              .action = missing.isEmpty() ? Action::Keep : Action::Install,
              .weight = 4,
              .uninterruptible = true};
    step.row = missing.isEmpty() ? RowText{PlanTexts::tr("OS packages"), PlanTexts::tr("all of them"), all,
                                           PlanTexts::tr("Nothing is missing.")}
                                 : RowText{PlanTexts::tr("OS packages"),
                                           {},
                                           missing.join(", ").replace("KERNEL", "*"),
                                           PlanTexts::tr("The installers and the framework need these packages.")};
    step.downloads = osPackageDownloads(missing, wanted);
    const QString gigabytes = state.target.settings["system_gb"];
    step.space << SpaceClaim{"/usr", gigabytes.toInt(), true};

    const auto install = [&](const QString& words) {
        return wrapped("only_missing", osInstallCommand(os.id, state.facts.packageManager, words));
    };
    QStringList present = wanted;
    present.removeIf([&](const QString& package) { return !missingOsPackages(state.facts, {package}).isEmpty(); });
    const QString suffix = os.id == u"apt" ? ".deb" : ".rpm";
    const bool isSupplied = std::ranges::any_of(state.facts.supplied, [&](const SuppliedFile& file) {
        return file.name.endsWith(suffix) && !file.name.startsWith(u"ascend", Qt::CaseInsensitive);
    });
    step.isDone << "os_packages_are_installed " + osPackageWords(step, wanted);
    step.precheck << "require_space /usr " + shellQuote(gigabytes);
    step.commands << beforeOsInstall(state, os.id);
    if (!missing.isEmpty())
        step.commands << install((isSupplied ? R"("$SUPPLIED"/[!A]*)" + suffix + ' ' : "") +
                                 osPackageWords(step, missing));
    // The script may run on a host that lacks these too. Typed, the line would upgrade them.
    if (!present.isEmpty())
        step.commands << scriptOnly(install(osPackageWords(step, present)));
    for (const QString& name :
         missingOsPackages(state.facts, state.driver.driver ? os.packages["driver_optional"] : QStringList()))
        step.commands << install(shellQuote(name)) + " || echo " +
                             shellQuote("Going on without " + name + ", which is optional.");
    return step;
}

Step rootFolderStep(const DesiredState& state)
{
    const QString& root = state.target.root;
    const bool exists = state.facts.paths.value(root, {.exists = state.selection.entry != nullptr}).exists;
    Step step{.id = "root_folder",
              .title = QT_TRANSLATE_NOOP("Matrix", "The base folder"),
              .layer = LayerId::RootFolder,
              .action = exists ? Action::Keep : Action::Install,
              .writes = {{root, "755"}}};
    step.row = {PlanTexts::tr("Base folder"), exists ? root : QString(), root,
                PlanTexts::tr("Root makes it, and gives it to the user.") +
                    takeBackNote(state, root.section('/', 0, -2))};
    step.isDone << "user_can_write " + shellQuote(root);
    step.commands << scriptOnly("prepare_users_folder " + shellQuote(root))
                  << "mkdir -p " + shellQuote(root.section('/', 0, -2) + '/') << makeUsersFolder(shellQuote(root));
    return step;
}

Step joinGroupStep(const QString& group)
{
    Step step{.id = "group",
              .title = QT_TRANSLATE_NOOP("Matrix", "Join the driver's group"),
              .layer = LayerId::Group,
              .stage = Stage::Driver,
              .action = Action::Edit,
              .writes = {{"/etc/group"}}};
    step.row = {PlanTexts::tr("Group"),
                {},
                group,
                PlanTexts::tr("The user joins it, to open the chips. That takes effect at the next login.")};
    step.isDone << "is_in_group " + userWord + ' ' + shellQuote(group);
    step.commands << logged("usermod -aG " + shellQuote(group) + " -- " + userWord)
                  << scriptOnly("note_in_ledger membership " + userWord + ':' + shellQuote(group));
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
        steps << joinGroupStep(group);
    return steps;
}

} // namespace ascend
