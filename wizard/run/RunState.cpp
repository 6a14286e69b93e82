#include "run/RunState.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace ascend {
namespace {

struct RunMessages {
    Q_DECLARE_TR_FUNCTIONS(RunState)
};

/// A line of the events file; see emit in resources/runtime/core/runner.sh.
struct RunEvent {
    qint64 hostMs = 0;
    qint64 logSize = 0;
    QString kind;
    QStringList values;
};

Task* findTask(QList<Task>& tasks, const QString& id)
{
    const auto found = std::ranges::find(tasks, id, &Task::id);
    return found == tasks.end() ? nullptr : &*found;
}

std::optional<Task::State> stateNamed(const QString& id, bool isCheck)
{
    using enum Task::State;
    for (const Task::State state : {Running, Done, Kept, Skipped, Failed, Cancelled}) {
        if (taskStateId(state, isCheck) == id)
            return state;
    }
    return {};
}

void beginRun(RunState& run, const QStringList& values)
{
    run.outcome = RunState::Outcome::Running;
    run.bootId = values.value(1);
    run.goal = values.value(2);
    run.environment = values.value(3);
    run.user = values.value(4);
    run.checks.clear();
    // What was done before a reboot is still this run's work.
    run.steps.removeIf([](const Task& step) { return step.state != Task::State::Done; });
}

void planStep(QList<Task>& steps, const QStringList& values)
{
    constexpr int heaviest = 1000000;
    Task step{.id = values[0], .title = values[2], .weight = std::clamp(values[1].toInt(), 1, heaviest)};
    if (const Task* earlier = findTask(steps, step.id)) {
        step = *earlier;
        steps.removeAt(earlier - steps.constData());
    }
    steps << step;
}

void planCheck(QList<Task>& checks, const QStringList& values)
{
    bool hasChip = false;
    const int chip = values[1].toInt(&hasChip);
    checks << Task{.id = values[0],
                   .title = values[3],
                   .chip = hasChip ? chip : -1,
                   .step = values[2],
                   .command = values[4].trimmed()};
}

void updateTask(QList<Task>& tasks, const RunEvent& event, qint64 hostClockAheadMs)
{
    Task* task = findTask(tasks, event.values[0]);
    const auto state = stateNamed(event.values[1], event.kind == u"check");
    if (task == nullptr || !state || (*state == Task::State::Kept && task->state == Task::State::Done))
        return;
    const qint64 now = event.hostMs - hostClockAheadMs;
    if (*state == Task::State::Running || task->state != Task::State::Running) {
        task->startedMs = now;
        task->logStart = event.logSize;
    }
    task->state = *state;
    task->elapsedMs = std::max(now - task->startedMs, qint64{0});
    task->logEnd = event.logSize;
}

RunState::Outcome outcomeOfEnd(const QStringList& values)
{
    using enum RunState::Outcome;
    if (values.value(1) == u"cancelled")
        return Cancelled;
    if (values[0].toInt() == ExitRefused)
        return Refused;
    if (values[0].toInt() == ExitRebootNeeded)
        return RebootNeeded;
    return values[0] == u"0" ? Done : Failed;
}

} // namespace

std::optional<JobResult> readJobResult(const QString& output)
{
    constexpr qsizetype mostLosses = 1000;
    const QString mark = "\njob-result ";
    const QString lines = '\n' + output;
    if (!lines.contains(mark))
        return {};
    const QJsonDocument json = QJsonDocument::fromJson(lines.section(mark, -1).section('\n', 0, 0).toUtf8());
    JobResult result{.stepSeconds = json["step_seconds"].toDouble(-1)};
    for (const auto& loss : json["losses"].toArray())
        result.losses << loss.toDouble(qQNaN());
    if (result.losses.isEmpty() || result.losses.size() > mostLosses)
        return {};
    return result;
}

QString Task::displayTitle() const
{
    return chip < 0 ? matrixText(title) : matrixText(title).replace("%1", QString::number(chip));
}

QString Task::displaySummary() const
{
    return message.isEmpty() ? summary : messageText(message);
}

void RunState::apply(const QString& line, qint64 hostClockAheadMs)
{
    // Unsigned and short, so that no sum of them overflows.
    const auto number = [](const QString& text) { return static_cast<qint64>(text.left(15).toULongLong()); };
    const QStringList cells = line.split('\t');
    const RunEvent event{number(cells[0]), number(cells.value(1)), cells.value(2), cells.mid(3)};
    const auto is = [&](const char* kind, int values) { return event.kind == kind && event.values.size() >= values; };
    if (is("begin", 4)) {
        beginRun(*this, event.values);
    } else if (is("plan-step", 3)) {
        planStep(steps, event.values);
    } else if (is("plan-check", 5)) {
        planCheck(checks, event.values);
    } else if (is("step", 2)) {
        updateTask(steps, event, hostClockAheadMs);
    } else if (is("check", 2)) {
        updateTask(checks, event, hostClockAheadMs);
    } else if (is("output", 1)) {
        if (Task* check = findTask(checks, event.values[0]))
            check->logStart = check->logEnd = event.logSize;
    } else if (is("summary", 2)) {
        Task* check = findTask(checks, event.values[0]);
        if (Task* task = check ? check : findTask(steps, event.values[0]))
            task->message = event.values.mid(1);
    } else if (is("progress", 3)) {
        fetching = {number(event.values[0]), number(event.values[1]), number(event.values[2]),
                    event.hostMs - hostClockAheadMs};
    } else if (is("end", 1)) {
        needsNewReview = event.values.value(1) == u"unreviewed";
        outcome = outcomeOfEnd(event.values);
    }
}

void RunState::conclude(const QString& bootIdNow, qint64 logSize)
{
    if (outcome != Outcome::Running && outcome != Outcome::NotStarted)
        return;
    outcome = !bootId.isEmpty() && bootIdNow != bootId ? Outcome::Interrupted : Outcome::Died;
    for (Task& step : steps) {
        if (step.state == Task::State::Running) {
            step.state = Task::State::Failed;
            step.logEnd = logSize;
        }
    }
    // A check that was cut off says nothing about its chip.
    for (Task& check : checks) {
        if (check.state == Task::State::Running)
            check.state = Task::State::Cancelled;
    }
}

double RunState::progress() const
{
    using enum Task::State;
    if (outcome == Outcome::Done)
        return 1;
    double total = 0;
    double ended = 0;
    for (const Task& step : steps) {
        total += step.weight;
        ended += step.state == Done || step.state == Kept ? step.weight : 0;
    }
    for (const Task& check : checks) {
        total += check.weight;
        ended += check.state == Waiting || check.state == Running ? 0 : check.weight;
    }
    return total > 0 ? ended / total : 0;
}

const Task* RunState::firstFailure() const
{
    for (const QList<Task>* tasks : {&steps, &checks}) {
        if (const auto found = std::ranges::find(*tasks, Task::State::Failed, &Task::state); found != tasks->end())
            return &*found;
    }
    return nullptr;
}

int RunState::exitStatus() const
{
    switch (outcome) {
    case Outcome::Done:
        return ExitDone;
    case Outcome::Refused:
        return ExitRefused;
    case Outcome::RebootNeeded:
        return ExitRebootNeeded;
    default:
        return ExitFailed;
    }
}

QString taskStateId(Task::State state, bool isCheck)
{
    switch (state) {
    case Task::State::Waiting:
        return "waiting";
    case Task::State::Running:
        return "running";
    case Task::State::Done:
        return isCheck ? "passed" : "done";
    case Task::State::Kept:
        return "kept";
    case Task::State::Skipped:
        return "skipped";
    case Task::State::Failed:
        return "failed";
    case Task::State::Cancelled:
        return "cancelled";
    }
    return {};
}

QString taskStateText(Task::State state, bool isCheck)
{
    switch (state) {
    case Task::State::Waiting:
        return RunMessages::tr("Waiting");
    case Task::State::Running:
        return RunMessages::tr("Running");
    case Task::State::Done:
        return isCheck ? RunMessages::tr("Passed") : RunMessages::tr("Done");
    case Task::State::Kept:
        return RunMessages::tr("In place");
    case Task::State::Skipped:
        return RunMessages::tr("Skipped");
    case Task::State::Failed:
        return RunMessages::tr("Failed");
    case Task::State::Cancelled:
        return RunMessages::tr("Cancelled");
    }
    return {};
}

QString outcomeId(RunState::Outcome outcome)
{
    switch (outcome) {
    case RunState::Outcome::NotStarted:
        return "not-started";
    case RunState::Outcome::Running:
        return "running";
    case RunState::Outcome::Done:
        return "done";
    case RunState::Outcome::Failed:
        return "failed";
    case RunState::Outcome::Refused:
        return "refused";
    case RunState::Outcome::Cancelled:
        return "cancelled";
    case RunState::Outcome::RebootNeeded:
        return "reboot-needed";
    case RunState::Outcome::Died:
        return "died";
    case RunState::Outcome::Interrupted:
        return "interrupted";
    }
    return {};
}

QString outcomeText(RunState::Outcome outcome)
{
    switch (outcome) {
    case RunState::Outcome::NotStarted:
        return RunMessages::tr("The run has not started.");
    case RunState::Outcome::Running:
        return RunMessages::tr("The run is under way.");
    case RunState::Outcome::Done:
        return RunMessages::tr("The run is done.");
    case RunState::Outcome::Failed:
        return RunMessages::tr("The run failed.");
    case RunState::Outcome::Refused:
        return RunMessages::tr("The script refused to run; the log's last line says why.");
    case RunState::Outcome::Cancelled:
        return RunMessages::tr("The run was cancelled. Start it again to go on from there.");
    case RunState::Outcome::RebootNeeded:
        return RunMessages::tr("The host needs a reboot before the run can go on.");
    case RunState::Outcome::Died:
        return RunMessages::tr("The run was killed on the host. Start it again to go on from there.");
    case RunState::Outcome::Interrupted:
        return RunMessages::tr("The host restarted during the run. Start it again to go on from there.");
    }
    return {};
}

} // namespace ascend
