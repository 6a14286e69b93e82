// What an environment holds besides its Python and its recipe: OS packages in a container, activate and the examples.

#include "core/Shell.h"
#include "core/Version.h"
#include "plan/steps/Activation.h"
#include "plan/steps/OsPackages.h"
#include "plan/steps/RecipeSteps.h"
#include "plan/steps/StepParts.h"

namespace ascend {
namespace {

QStringList containerPackages(const DesiredState& state, const OsFamily& family)
{
    QStringList names;
    for (const RecipeStep& verb : state.recipe.steps()) {
        if (verb.verb == RecipeStep::Verb::Packages && state.target.matches(verb.when, family.id))
            names += verb.words;
        if (verb.verb == RecipeStep::Verb::Git)
            names += family.packages["git"];
    }
    names.removeDuplicates();
    return names;
}

QList<Step> containerPackagesStep(const DesiredState& state, const CurrentState& now)
{
    Step step{.id = "container_packages",
              .title = QT_TRANSLATE_NOOP("Matrix", "OS packages in the container"),
              .layer = LayerId::ContainerPackages,
              .stage = Stage::Software,
              .place = Place::Container,
              .action = now.startsAfresh ? Action::Install : Action::Keep,
              .weight = 2,
              .uninterruptible = true};
    // Only the container itself knows its package manager, if the profile names another image.
    QString lists;
    QStringList expected;
    for (const OsFamily& family : state.matrix.osFamilies) {
        const QStringList wanted = containerPackages(state, family);
        if (wanted.isEmpty())
            continue;
        const bool isExpected = family.id == state.container->contents.os;
        const ShellCommand install =
            wrapped("only_missing_in_container", osInstallCommand(family.id, {}, osPackageWords(step, wanted)));
        for (const ShellCommand& line : beforeOsInstall(state, family.id) + QList{install})
            step.commands << (isExpected ? line : scriptOnly(line));
        lists += ' ' + shellQuote(family.id + ':' + missingOsPackages({}, wanted).join(' '));
        expected += isExpected ? missingOsPackages({}, wanted) : QStringList();
    }
    if (lists.isEmpty())
        return {};
    step.row = {PlanTexts::tr("OS packages in the container"),
                {},
                expected.join(", "),
                PlanTexts::tr("The framework needs these packages. Those that the image has are kept.")};
    step.downloads = osPackageDownloads(expected);
    step.isDone << "container_has_packages" + lists;
    return {step};
}

Step activateStep(const DesiredState& state, const CurrentState& now)
{
    const Selection& selection = state.selection;
    const bool exists = selection.wasInstalled();
    const bool seemsCurrent = !now.startsAfresh && exists && !selection.entry->needsMigration &&
                              changesBetween(selection.previousProfile, storedProfile(state.profile)).isEmpty();
    Step step{.id = "activate",
              .title = QT_TRANSLATE_NOOP("Matrix", "The activate file"),
              .layer = LayerId::Activate,
              .stage = Stage::Environment,
              .place = environmentPlace(state),
              .action = seemsCurrent ? Action::Keep
                        : exists     ? Action::Edit
                                     : Action::Install,
              .after = {"migrate", "toolkit", "nnal"}};
    followVerdict(step, state.facts);
    const auto chips = [&](const QList<int>& numbers) {
        return numbers.isEmpty() ? PlanTexts::tr("all chips") : PlanTexts::tr("chips %1").arg(formatChips(numbers));
    };
    step.row = {PlanTexts::tr("The activate file"), exists ? chips(selection.previousProfile.chips) : QString(),
                chips(state.profile.chips),
                PlanTexts::tr("It sets the chips, CANN, Python and the mirrors in a shell.")};
    if (step.action == Action::Edit)
        step.row->why += ' ' + PlanTexts::tr("Lines that were added to it are kept.");
    const QList<ShellCommand> lines = activationLines(state);
    step.parts.functions << activationHook(lines);
    step.parts.setList("HELD_PINS", state.recipe.heldPins);

    for (const RecipeFile& wrapper : state.recipe.framework.wrappers) {
        const ScriptFile file{"files/" + wrapper.name, wrapper.text};
        const QString path = wrapperFolder(state) + shellQuote('/' + wrapper.name);
        step.isDone << "file_is_current " + shellQuote(file.path) + ' ' + path;
        step.commands << step.parts.feed(file, "install -D -m 755 /dev/stdin " + path);
    }
    // For a Python that an earlier release made.
    if (state.isManual() && state.target.arch == u"aarch64" && compareVersions(state.stack().torch, "2.10") >= 0) {
        step.isDone << "conda_libraries_load_first";
        step.commands << scriptOnly("conda_libraries_load_first || " + loadCondaLibrariesFirst(state));
    }
    step.isDone << "activate_is_current";
    step.commands << scriptOnly("write_activate")
                  << listOnly("{\n" + plainLines(lines) +
                              R"(} | install -D -m 644 --backup=numbered /dev/stdin "$GEN_DIR"/activate)");
    if (state.container || state.stack().nnal == u"atb")
        step.commands << scriptOnly("note_torch_abi");
    return step;
}

/// On the host also for a container, so that the password is the user's and is in no image.
Step passwordStep(const DesiredState& state)
{
    const QString file = environmentFolderWord + passwordFile;
    const bool exists = state.selection.wasInstalled() && !state.selection.entry->needsMigration;
    return {.id = "login",
            .title = QT_TRANSLATE_NOOP("Matrix", "A password for the web pages and APIs"),
            .layer = LayerId::Activate,
            .stage = Stage::Environment,
            .place = Place::User,
            .action = exists ? Action::Keep : Action::Install,
            .writes = {{state.selection.folder + passwordFile, "600"}},
            .isDone = {"[[ -s " + file + " ]]"},
            .commands = {"[ -s " + file + " ] || " + randomTextCommand + " | install -m 600 /dev/stdin " + file}};
}

Step examplesStep(const DesiredState& state, const CurrentState& now)
{
    Step step{.id = "examples",
              .title = QT_TRANSLATE_NOOP("Matrix", "Examples"),
              .layer = LayerId::Examples,
              .stage = Stage::Environment,
              .place = environmentPlace(state),
              .action = now.startsAfresh ? Action::Install : Action::Keep};
    followVerdict(step, state.facts, Action::Install);
    QStringList names;
    for (const RecipeFile& file : state.recipe.framework.examples) {
        names << file.name;
        step.parts.files << ScriptFile{"files/" + file.name, file.text};
        step.commands << scriptOnly("write_example " + shellQuote(file.name));
    }
    step.row = {PlanTexts::tr("Examples"), step.pending() ? QString() : names.join(", "), names.join(", "),
                PlanTexts::tr("The handover's first commands use them.")};
    step.isDone << "examples_exist " + shellJoin(names);
    return step;
}

Step startupStep(const DesiredState& state)
{
    const bool wanted = state.profile.shellStartup;
    const bool present = state.selection.wasInstalled() && state.selection.previousProfile.shellStartup;
    Step step{.id = "startup",
              .title = QT_TRANSLATE_NOOP("Matrix", "Activate from .bashrc"),
              .layer = LayerId::Startup,
              .stage = Stage::Environment,
              .place = Place::User,
              .action = present == wanted ? Action::Keep : Action::Edit,
              .writes = {{"~/.bashrc"}}};
    if (!wanted) {
        step.row = {"~/.bashrc", {}, {}, PlanTexts::tr("The line that activates the environment is removed.")};
        step.isDone << "bashrc_does_not_activate";
        step.commands << scriptOnly("deactivate_from_bashrc");
        return step;
    }
    step.row = {"~/.bashrc", {}, {}, PlanTexts::tr("One line at its end activates the environment in each new shell.")};
    step.isDone << "bashrc_activates";
    step.commands << scriptOnly("activate_from_bashrc")
                  << listOnly(R"(printf '\nsource %q\n' "$ENV_DIR"/activate >>~/.bashrc)");
    return step;
}

} // namespace

QList<Step> environmentSteps(const DesiredState& state)
{
    if (!state.hasEnvironment())
        return {};
    const CurrentState now = currentState(state);
    QList<Step> steps = state.container ? containerPackagesStep(state, now) : QList{pythonStep(state, now)};
    if (!state.recipe.framework.passwordEnv.isEmpty())
        steps << passwordStep(state);
    steps << activateStep(state, now) << recipeSteps(state, now);
    if (!state.recipe.framework.examples.isEmpty())
        steps << examplesStep(state, now);
    if ((state.profile.shellStartup || state.selection.previousProfile.shellStartup) && !state.container)
        steps << startupStep(state);
    return steps;
}

} // namespace ascend
