// An environment's generations: one is begun, recorded in the ledger, and switched to, in a change or in a rollback.

#include "core/Shell.h"
#include "core/Text.h"
#include "plan/steps/CarriedWork.h"
#include "plan/steps/Hashes.h"
#include "plan/steps/Migration.h"
#include "plan/steps/RecipeSteps.h"
#include "plan/steps/StepParts.h"

namespace ascend {
namespace {

QString generationText(int number)
{
    return PlanTexts::tr("version %1").arg(number);
}

QStringList profileLines(const DesiredState& state)
{
    return QString::fromUtf8(writeProfile(storedProfile(state.profile))).split('\n', Qt::SkipEmptyParts);
}

/// KEY=VALUE for the choices that the runtime reads, so that it never has to read YAML.
QStringList entryLines(const DesiredState& state)
{
    const Profile& profile = state.profile;
    QStringList ports;
    for (const int port : state.recipe.ports.onHost())
        ports << QString::number(port);
    QStringList lines{"framework=" + profile.framework,
                      "variant=" + profile.variant,
                      "release=" + profile.release,
                      "method=" + methodId(profile.method),
                      "chips=" + formatChips(profile.chips),
                      "torch=" + profile.versions.torch,
                      "torch_npu=" + profile.versions.torchNpu,
                      "python=" + profile.versions.python,
                      QString("keep_running=") + (profile.container.keepRunning ? "" : "false")};
    lines.removeIf([](const QString& line) { return line.endsWith('='); });
    for (const auto& [name, value] : profile.vars.asKeyValueRange())
        lines << "var=" + name + '=' + value;
    return lines << "ports=" + ports.join(' ');
}

Step workspaceStep(const DesiredState& state, const CurrentState& now, bool migrates)
{
    const Environment* entry = state.selection.entry;
    const QString& folder = state.selection.folder;
    Step step{.id = "workspace",
              .title = QT_TRANSLATE_NOOP("Matrix", "The environment's folder"),
              .layer = LayerId::Folder,
              .place = Place::Caller,
              .action = !now.startsAfresh ? Action::Keep
                        : entry           ? Action::Edit
                                          : Action::Install,
              .writes = {{state.target.rootFolder, "755"}, {folder + "/work", "700"}},
              .isDone = {"workspace_is_ready"}};
    step.row = {PlanTexts::tr("Folder and record"), entry ? entry->folder : QString(), folder,
                entry ? PlanTexts::tr("These choices and what is installed are recorded.")
                      : PlanTexts::tr("It holds the environment, and the folders for datasets and weights.")};
    if (entry && !entry->oldGenerations.isEmpty()) {
        step.row->why +=
            ' ' + PlanTexts::tr(
                      "Old versions use %1. Versions older than the previous one are deleted once nothing uses them.")
                      .arg(formatSize(entry->oldBytes()));
    }
    if (migrates) {
        step.row->why += ' ' + PlanTexts::tr("Its work folder, its checkouts and a home that Ascend Setup made are "
                                             "closed to other users, unless someone has changed their mode. It gets "
                                             "its own copy of each file that it shares with another environment.");
    }
    step.parts.setList("ENTRY", entryLines(state));
    step.parts.setList("PROFILE", profileLines(state));
    QStringList folders{"datasets", "weights"};
    for (const QString& cache : state.container ? modelCaches(state) : QStringList())
        folders << "cache/" + cache.section(':', 0, 0);
    step.commands << scriptOnly("begin_workspace " + generationHash(state)) << listOnly(R"(mkdir -p "$GEN_DIR")")
                  << wrapped("run_in user", R"(mkdir -p -m 700 "$ENV_DIR"/work)")
                  << wrapped("run_in user", R"(mkdir -p "$ENV_DIR"/work/{)" + folders.join(',') + '}');
    return step;
}

Step recordStep(const DesiredState& state, const CurrentState& now)
{
    const Environment* entry = state.selection.entry;
    const bool recorded =
        !now.startsAfresh && entry && entry->complete() && entry->profile == profileLines(state).join('\n');
    Step step{.id = "record",
              .title = QT_TRANSLATE_NOOP("Matrix", "Record the environment"),
              .layer = LayerId::Folder,
              .stage = Stage::Record,
              .place = Place::Caller,
              .action = recorded ? Action::Keep : Action::Edit,
              .after = {"migrate"},
              .isDone = {"environment_is_recorded"}};
    step.parts.set("RECIPE_HASH", recipeHash(state));
    step.parts.setList("FINAL_PINS", pinWords(state.recipe.pins()));
    step.parts.setList("FORBIDDEN_PACKAGES", forbiddenPackages(state));
    if (state.supplied("kit.txt"))
        step.precheck << "require_whole_kit";
    step.commands << scriptOnly("run_in " + placeId(environmentPlace(state)) + " record_packages");
    if (state.container)
        step.commands << scriptOnly("run_in docker hand_over_container")
                      << scriptOnly("run_in docker finish_container");
    else
        step.commands << scriptOnly("carry_packages") << scriptOnly("run_in user write_python_manifest");
    step.commands << scriptOnly("record_environment");
    return step;
}

Step switchStep()
{
    return {.id = "switch",
            .title = QT_TRANSLATE_NOOP("Matrix", "Switch to the new environment"),
            .layer = LayerId::Generation,
            .stage = Stage::Verified,
            .place = Place::Caller,
            .action = Action::Edit,
            .uninterruptible = true,
            .isDone = {"generation_is_active"},
            .commands = {scriptOnly("switch_generation")}};
}

} // namespace

QList<Step> generationSteps(const DesiredState& state)
{
    if (!state.hasEnvironment())
        return {};
    const CurrentState now = currentState(state);
    Step switching = switchStep();
    if (now.nextGeneration) {
        const Environment* entry = state.selection.entry;
        const int active = state.facts.verdict.activeGeneration.value_or(entry ? entry->generation.value_or(0) : 0);
        switching.row = {PlanTexts::tr("Environment version"), generationText(active),
                         generationText(*now.nextGeneration),
                         PlanTexts::tr("The new environment is built beside the current one, and is used only after it "
                                       "has passed its checks. A rollback returns to the previous version, but does "
                                       "not undo the driver, the firmware or OS packages.")};
    } else {
        switching.layer = LayerId::Folder;
        switching.action = now.startsAfresh ? Action::Edit : Action::Keep;
    }
    const QList<Step> migration = migrationSteps(state);
    return migration +
           QList{workspaceStep(state, now, migration.value(0).pending()), recordStep(state, now), switching};
}

Step rollbackStep(const Environment& entry, int generation)
{
    const bool container = !entry.container.isEmpty();
    Step step = switchStep();
    step.row = {
        PlanTexts::tr("Environment version"), generationText(entry.generation.value_or(0)), generationText(generation),
        container ? PlanTexts::tr("The previous container takes the name. Files in /work and the framework's outputs "
                                  "stay in reach. Other files that were written since the change stay in the newer "
                                  "container, which is kept, and which its owner can enter.")
                  : PlanTexts::tr("Nothing is downloaded. The current version is kept, with the packages that were "
                                  "added to it. A second rollback returns to that version.")};
    step.precheck << "require_finished_generation";
    if (container) {
        step.precheck << "run_in docker require_container" << "run_in docker require_only_own_chips";
        step.commands.prepend(scriptOnly("run_in docker wake_with_chips"));
    }
    return step;
}

QList<ScriptFunction> generationFunctions(const DesiredState& state, const QList<Step>& steps)
{
    QList<ScriptFunction> hooks;
    QStringList last;
    if (state.goal == Goal::Install) {
        QStringList tests;
        for (const char* id : {"python", "runtime", "framework"})
            tests += findById(steps, id) ? QStringList{"has_" + QString(id)} : QStringList();
        const QString onHost = (tests + QStringList{"python_fits " + shellQuote(state.stack().cann)}).join(" && ");
        hooks << ScriptFunction{"before_steps", {"choose_generation " + generationHash(state)}}
              << ScriptFunction{"generation_fits",
                                {state.container ? ("container_fits " + tests.join(' ')).trimmed()
                                                 : "run_in user eval " + shellQuote(onHost)}};
        last << "report_unswitched" << "leave_sheet";
    } else if (state.goal == Goal::Rollback) {
        const QString number = QString::number(state.selection.entry->previous.value_or(0));
        hooks << ScriptFunction{"before_steps", {"open_environment && use_generation " + number}};
    } else {
        hooks << ScriptFunction{"before_steps", {"open_environment"}};
    }
    if (state.container) {
        hooks << ScriptFunction{"before_checks", {"run_in docker stop_conflicting_containers"}};
        last << "run_in docker restore_container_states";
    }
    return last.isEmpty() ? hooks : hooks << ScriptFunction{"after_checks", last};
}

} // namespace ascend
