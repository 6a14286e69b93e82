#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace ascend {

/// What a training job measured.
struct JobResult {
    QList<double> losses;    ///< One for each step; NaN where it was not finite.
    double stepSeconds = -1; ///< Below zero: unknown.
};

/// Reads the last "job-result" line of a check's output.
std::optional<JobResult> readJobResult(const QString& output);

/// A step of a run, or one of its checks.
struct Task {
    enum class State { Waiting, Running, Done, Kept, Skipped, Failed, Cancelled }; // Done, of a check, is "passed".

    QString id;
    QString title; ///< English; see displayTitle().
    State state = State::Waiting;
    qint64 startedMs = 0; ///< On this computer's clock while it runs, so that elapsed time can be shown.
    qint64 elapsedMs = 0; ///< Once it has ended.
    qint64 logStart = 0;  ///< Its output, as byte offsets in the log.
    qint64 logEnd = 0;
    int weight = 1;

    // Of a check.
    int chip = -1; ///< The host's number, if it tests one chip.
    QString step;  ///< The layer that would repair it.
    QString command;
    QString summary;     ///< Its last line of output, or why it was skipped.
    QStringList message; ///< The same as an id and its values, where the check gave it so. See messageText().
    std::optional<JobResult> job;

    [[nodiscard]] QString displayTitle() const;
    [[nodiscard]] QString displaySummary() const;
};

QString taskStateId(Task::State state, bool isCheck);
QString taskStateText(Task::State state, bool isCheck);

/// How far the downloads of the running step are.
struct FetchProgress {
    qint64 bytes = 0;
    qint64 totalBytes = 0;
    qint64 bytesPerSecond = 0;
    qint64 reportedMs = 0; ///< On this computer's clock.
};

/// A run as its events file tells it.
struct RunState {
    enum class Outcome {
        NotStarted,
        Running,
        Done,
        Failed,
        Refused,
        Cancelled,
        RebootNeeded,
        Died,        ///< The runner was killed.
        Interrupted, ///< The host restarted under it.
    };

    static constexpr int format = 1;

    Outcome outcome = Outcome::NotStarted;
    QString environment;
    QString user; ///< Whom the environment is for.
    QString goal; ///< install, admin, verify or remove.
    QString bootId;
    QList<Task> steps;
    QList<Task> checks;
    FetchProgress fetching;
    bool needsNewReview = false; ///< It was refused, since the host needs more than Review showed.

    /// Applies one line of the events file. Unknown lines are ignored.
    void apply(const QString& line, qint64 hostClockAheadMs = 0);
    /// Nothing of the run is alive any more. If it wrote no end, this tells from the boot id what became of it.
    void conclude(const QString& bootIdNow, qint64 logSize);

    [[nodiscard]] double progress() const; ///< From 0 to 1, by weight.
    [[nodiscard]] const Task* firstFailure() const;
    [[nodiscard]] int exitStatus() const;
};

QString outcomeId(RunState::Outcome outcome);
QString outcomeText(RunState::Outcome outcome);

} // namespace ascend
