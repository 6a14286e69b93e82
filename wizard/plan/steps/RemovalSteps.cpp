// The steps that remove an environment.

#include "plan/steps/Steps.h"

namespace ascend {
namespace {

Step removeEntryStep(const QString& isDone, const QString& command)
{
    return {.id = "remove_entry",
            .title = QT_TRANSLATE_NOOP("Matrix", "Remove the environment's record"),
            .layer = LayerId::Framework,
            .stage = Stage::Record,
            .place = Place::Caller,
            .action = Action::Remove,
            .isDone = {isDone},
            .commands = {scriptOnly(command)}};
}

} // namespace

QList<Step> removalSteps(const Environment& entry, const QString& title, bool dockerByRoot)
{
    QList<Step> steps;
    if (!entry.container.isEmpty()) {
        Step container{.id = "remove_container",
                       .title = QT_TRANSLATE_NOOP("Matrix", "Remove the container"),
                       .layer = LayerId::Container,
                       .stage = Stage::Software,
                       .place = dockerByRoot ? Place::Root : Place::Caller,
                       .action = Action::Remove,
                       .weight = 2};
        container.row = {PlanTexts::tr("Container"),
                         entry.container,
                         {},
                         PlanTexts::tr("The user's files in it, or in an older one, are copied out first. If there is "
                                       "no room for them, the container stays as it is.")};
        container.isDone << "containers_are_gone";
        container.precheck << "require_idle_containers";
        container.commands << scriptOnly("remove_containers");
        steps << container;
    }
    Step files{.id = "remove_files",
               .title = QT_TRANSLATE_NOOP("Matrix", "Remove the environment's files"),
               .layer = LayerId::Framework,
               .stage = Stage::Environment,
               .place = Place::Caller,
               .action = Action::Remove,
               .weight = 2};
    files.row = {
        title,
        entry.folder,
        {},
        PlanTexts::tr(
            "Only unchanged files from the install are deleted. Files that someone added or edited are kept.")};
    files.isDone << "run_in user environment_files_are_gone";
    files.precheck << "require_unused_python";
    files.commands << scriptOnly("remove_environment_files");
    return steps << files << removeEntryStep("root_has_no_entry", "remove_ledger_entry");
}

Step damagedEntryStep(const QString& name)
{
    Step step = removeEntryStep("has_no_entry", "remove_damaged_entry");
    step.row = {
        PlanTexts::tr("Damaged record"),
        name,
        {},
        PlanTexts::tr(
            "Only the record is deleted. It does not say where the environment is, so no other file is touched.")};
    return step;
}

} // namespace ascend
