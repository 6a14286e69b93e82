// Verification.

#include "core/Files.h"
#include "core/Shell.h"
#include "plan/steps/Activation.h"
#include "plan/steps/RecipeSteps.h"
#include "plan/steps/StepParts.h"

namespace ascend {
namespace {

/// Runs a check as a user does: after sourcing the activate file.
Check activated(const DesiredState& state, bool unmanaged, Check check)
{
    check.place = environmentPlace(state);
    check.command.prepend(unmanaged ? "with_activation " : "in_environment ");
    if (unmanaged)
        check.parts.functions << activationHook(activationLines(state, true));
    return check;
}

/// HCCL's ports admit one job on a chip, so a check that joins chips is skipped while another program holds one.
ScriptFunction skipIfChipsAreHeld(const DesiredState& state, QString id)
{
    return {"before_" + id.replace('-', '_'),
            {"skip_if_chips_are_held " + chipWords(state.target.chips, &ChosenChip::index).join(' ')}};
}

void addProgram(Check& check, const QString& name)
{
    for (const QString& path : {"checks/" + name, QString("checks/summary.py")})
        check.parts.files << ScriptFile{path, resourceText(path)};
}

QList<Check> recipeChecks(const DesiredState& state, bool unmanaged, const RecipeCheck& wanted, LayerId layer)
{
    const QList<ChosenChip>& chips = state.target.chips;
    Check check{.id = wanted.id, .title = wanted.title, .layer = layer, .place = Place::Caller};
    if (chips.size() < wanted.leastChips) {
        check.command = QString("require_chips %1 %2").arg(wanted.leastChips).arg(chips.size());
        return {check};
    }
    check.command = check.manualCommand = recipeWords(state, wanted.run);
    if (!wanted.imports.isEmpty()) {
        check.command = "python_imports " + shellJoin(wanted.imports);
        check.manualCommand = "python -c " + shellQuote("import " + wanted.imports.join(", "));
    }
    if (const QString file = wanted.script + ".py"; !wanted.script.isEmpty()) {
        addProgram(check, file);
        check.command = "python_program " + file;
        check.manualCommand = "python checks/" + file;
    }
    if (!wanted.expect.isEmpty())
        check.command.prepend("expect_output " + shellQuote(wanted.expect) + ' ');
    if (wanted.leastChips > 1) {
        ScriptFunction before = skipIfChipsAreHeld(state, wanted.id);
        if (const QString least = state.target.device.vars.value("hccl_least_chips_on_card"); !least.isEmpty())
            before.body << "skip_if_cards_are_small " +
                               shellJoin(QStringList{least} + chipWords(chips, &ChosenChip::index));
        check.parts.functions << before;
    }
    const auto withNumber = [&](Check numbered, qsizetype number) {
        numbered.command += ' ' + QString::number(number);
        numbered.manualCommand += ' ' + QString::number(number);
        return activated(state, unmanaged, numbered);
    };
    if (!wanted.perChip)
        return {wanted.script.isEmpty() ? activated(state, unmanaged, check) : withNumber(check, chips.size())};
    // Programs count the visible chips from 0.
    QList<Check> checks;
    for (qsizetype position = 0; position < chips.size(); ++position) {
        checks << withNumber(check, position);
        checks.last().chip = chips[position].index;
        checks.last().id += '-' + QString::number(chips[position].index);
    }
    return checks;
}

Check jobCheck(const DesiredState& state, const RecipeJob& job)
{
    Check check{.id = "job", .title = job.title, .layer = LayerId::Framework, .place = environmentPlace(state)};
    addProgram(check, "run_job.py");
    for (const RecipeFile& file : job.files) {
        check.parts.files << ScriptFile{"checks/" + file.name, file.text};
        check.parts.setList("JOB_FILES", {file.name});
    }
    check.parts.functions << skipIfChipsAreHeld(state, check.id);
    const QString& workdir = state.recipe.workdir;
    // Only the script knows the generation's folder.
    const QString checkout = state.container || workdir.isEmpty()
                                 ? workdir
                                 : environmentFolderMark.toString() + '/' + state.selection.release->workdir;
    const QString arguments = shellJoin({job.files.first().name, "--device", "npu", "--chips",
                                         QString::number(state.target.chips.size()), "--checkout"});
    check.command = "framework_job " + arguments + ' ' + recipeWords(state, {checkout});
    check.manualCommand = "cd checks && python run_job.py " + arguments + ' ' +
                          (workdir.startsWith('~') ? "~" + shellQuote(workdir.mid(1)) : shellQuote(workdir));
    return check;
}

QList<Check> frameworkChecks(const DesiredState& state)
{
    const auto check = [&](const QString& id, const char* title, const QString& command, const QString& manual) {
        return activated(state, false, {id, title, LayerId::Framework, {}, command, manual});
    };
    ScriptParts parts;
    const QString pins = parts.setList("FINAL_PINS", pinWords(state.recipe.pins()));
    QList<Check> checks{
        check("pins", QT_TRANSLATE_NOOP("Matrix", "Pinned versions"), "pins_hold " + pins, "python -m pip list")};
    checks.last().parts = parts;
    if (!state.container)
        checks << Check{"shell",
                        QT_TRANSLATE_NOOP("Matrix", "The user's own shell"),
                        LayerId::Activate,
                        Place::User,
                        "pins_hold_in_login_shell " + pins,
                        "bash -lic 'python -m pip list'"};
    for (const RecipeCheck& wanted : state.recipe.framework.verify)
        checks += recipeChecks(state, false, wanted, LayerId::Framework);
    checks << check("pip-check", QT_TRANSLATE_NOOP("Matrix", "What pip check reports"), "report_pip_check",
                    "python -m pip check");
    if (state.goal == Goal::Verify) {
        checks << check("drift", QT_TRANSLATE_NOOP("Matrix", "Changes since the install"), "report_drift " + pins,
                        "python -m pip list")
               << Check{"finished",
                        QT_TRANSLATE_NOOP("Matrix", "Completeness of the install"),
                        LayerId::Folder,
                        Place::Caller,
                        "install_is_finished",
                        "ascend-setup-cli list"};
    }
    if (state.profile.nodes.count > 1)
        checks << Check{"nodes", QT_TRANSLATE_NOOP("Matrix", "The other nodes"), LayerId::Framework, Place::Caller,
                        "other_nodes"};
    if (state.recipe.framework.job)
        checks << jobCheck(state, *state.recipe.framework.job);
    return checks;
}

} // namespace

QList<Check> verificationChecks(const DesiredState& state, bool unmanaged)
{
    const Stack& stack = state.stack();
    const Place place = environmentPlace(state);
    QList<Check> checks{{"driver", QT_TRANSLATE_NOOP("Matrix", "Response of the driver"), LayerId::Driver, place,
                         "driver_answers " + shellQuote(stack.driver), "npu-smi info"},
                        {"firmware", QT_TRANSLATE_NOOP("Matrix", "Firmware"), LayerId::Firmware, Place::Caller,
                         "firmware_matches " + shellQuote(stack.firmware),
                         "cat " + shellQuote(state.driver.root + "/firmware/version.info")}};
    if (!state.hasEnvironment() && !unmanaged)
        return checks;
    const QString record = "cat \"$ASCEND_HOME_PATH\"/" + state.target.arch + "-linux/ascend_toolkit_install.info";
    checks << activated(state, unmanaged,
                        {"cann", QT_TRANSLATE_NOOP("Matrix", "CANN version in use"),
                         state.container ? LayerId::Image : LayerId::Cann, place,
                         "cann_is_active " + shellQuote(stack.cann), record});
    if (!state.container && !stack.nnal.isEmpty()) {
        const QString variable = state.target.settings[stack.nnal + "_variable"];
        checks << activated(state, unmanaged,
                            {"nnal", QT_TRANSLATE_NOOP("Matrix", "NNAL version in use"), LayerId::Nnal, place,
                             "nnal_is_active " + shellJoin({stack.cann, variable}),
                             "readlink -e \"$(printenv " + shellQuote(variable) + ")\""});
    }
    for (const RecipeCheck& wanted : state.recipe.runtime.verify)
        checks += recipeChecks(state, unmanaged, wanted, LayerId::Runtime);
    checks << Check{"shm",
                    QT_TRANSLATE_NOOP("Matrix", "Shared memory"),
                    state.container ? LayerId::Container : LayerId::Packages,
                    place,
                    "shared_memory_suffices",
                    "df -h /dev/shm"};
    return unmanaged ? checks : checks + frameworkChecks(state);
}

} // namespace ascend
