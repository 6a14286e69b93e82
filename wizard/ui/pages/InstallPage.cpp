#include "ui/pages/InstallPage.h"

#include "core/Text.h"
#include "report/Sheets.h"
#include "ui/dialogs/RebootDialog.h"
#include "ui/log/LogPane.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Tabs.h"
#include "ui/widgets/TaskList.h"

#include <QDateTime>
#include <QProgressBar>
#include <QRegularExpression>
#include <QSplitter>
#include <QTabBar>

namespace ascend {
namespace {

constexpr int progressSteps = 1000;

/// The last line that the script, pip or git marked as an error.
QString errorLine(const QString& output)
{
    constexpr int longest = 600;
    static const QRegularExpression marked("^(error|fatal): .*", QRegularExpression::CaseInsensitiveOption |
                                                                     QRegularExpression::MultilineOption);
    QString line;
    for (const QRegularExpressionMatch& match : marked.globalMatch(stripEscapes(output)))
        line = match.captured();
    return line.left(longest);
}

} // namespace

InstallPage::InstallPage(WizardModel& model)
    : Page(PageId::Install, model), m_status(new Banner("status")), m_progress(new QWidget), m_bar(new QProgressBar),
      m_doing(makeStrong()), m_percent(new QLabel), m_tasks(new TaskList), m_tabs(new Tabs(tr("Log and cause"))),
      m_log(new LogPane)
{
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setRange(0, progressSteps);
    m_bar->setFixedHeight(lines(0.5));
    QVBoxLayout* progress = makeColumn(m_progress, 0.35);
    QHBoxLayout* texts = makeRow();
    texts->addWidget(m_doing, 1);
    texts->addWidget(m_percent);
    progress->addLayout(texts);
    progress->addWidget(m_bar);
    column()->addWidget(m_status);
    column()->addWidget(m_progress);
    addViews();
    m_cancel = addTool(makeButton(tr("&Cancel the run…"), "cancel", [this] { askToCancel(); }));
    m_change = addTool(makeButton(tr("Change ch&oices"), "changeChoices", [this] {
        const Task* failed = this->model().runState().firstFailure();
        changeChoices(failed ? failed->id : QString());
    }));
    m_saveSheets = addTool(makeButton(tr("Save the &sheets…"), "saveSheets", [this] { askToSaveSheets(); }));
    follow();
}

void InstallPage::addViews()
{
    m_tabs->add(tr("Log"))->addWidget(m_log);
    m_causes = addScrollingColumn(m_tabs->add(tr("Cause and fix")), tr("Cause and fix"));
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(lines(0.6));
    splitter->addWidget(m_tasks);
    splitter->addWidget(m_tabs);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({lines(19), lines(38)});
    column()->addWidget(splitter, 1);
    connect(m_tasks, &TaskList::picked, this, [this](qint64 offset) {
        m_tabs->bar()->setCurrentIndex(LogTab);
        m_log->jumpToOffset(offset);
    });
}

void InstallPage::follow()
{
    m_clock.setInterval(500);
    m_refreshSoon.setSingleShot(true);
    connect(&m_clock, &QTimer::timeout, this, [this] { showTasks(); });
    connect(&m_refreshSoon, &QTimer::timeout, this, &InstallPage::refresh);
    connect(&session(), &Session::runChanged, &m_refreshSoon, qOverload<>(&QTimer::start));
    connect(&session(), &Session::logReset, this, [this] { m_log->setFile(session().logPath()); });
    connect(&session(), &Session::logGrew, m_log, &LogPane::refresh);
    connect(&session(), &Session::activity, this, &InstallPage::showActivity);
    connect(&session(), &Session::transferProgress, this, &InstallPage::showTransfer);
    connect(&model(), &WizardModel::runBegan, this, &InstallPage::handleBegan);
    connect(&model(), &WizardModel::runEnded, this, &InstallPage::handleEnded);
}

QString InstallPage::title() const
{
    const Goal goal = model().job().goal;
    if (!model().running() && model().hasRun() && someEnvironmentFailed())
        return tr("Finished, with failures");
    if (!model().running() && model().hasRun())
        return model().runSucceeded()   ? tr("Done")
               : next() == Next::Reboot ? tr("Waiting for the reboot")
                                        : tr("Stopped");
    const QMap<ServerTask, QString> tasks{{ServerTask::AddPeople, tr("Adding people")},
                                          {ServerTask::Upgrade, tr("Upgrading the server")},
                                          {ServerTask::Clean, tr("Cleaning up")}};
    if (tasks.contains(model().job().task))
        return tasks[model().job().task];
    if (goal == Goal::Remove)
        return tr("Removing");
    if (goal == Goal::Rollback)
        return tr("Rolling back");
    if (goal == Goal::Verify)
        return tr("Verifying");
    if (model().job().repair)
        return tr("Repairing");
    const std::optional<Plan>& plan = session().plan();
    return plan && plan->hasEnvironment() ? tr("Installing %1 for %2").arg(plan->title, plan->target.account)
                                          : tr("Installing");
}

QString InstallPage::subtitle() const
{
    return model().running()
               ? tr("The script runs on the host, and goes on if the connection drops or you close this window.")
               : tr("Choose a step to see its part of the log.");
}

bool InstallPage::someEnvironmentFailed() const
{
    const RunState& run = model().runState();
    const Task* first = run.firstFailure();
    return run.outcome == RunState::Outcome::Failed && first && first->id.startsWith(subplanStepPrefix);
}

bool InstallPage::checksBegan() const
{
    const std::optional<Plan>& plan = session().plan();
    return (!plan || plan->task == ServerTask::None) &&
           std::ranges::any_of(model().runState().checks,
                               [](const Task& check) { return check.state != Task::State::Waiting; });
}

InstallPage::Next InstallPage::next() const
{
    const RunState& run = model().runState();
    if (model().running() || !model().hasRun())
        return checksBegan() ? Next::Verify : Next::Wait;
    if (run.outcome == RunState::Outcome::RebootNeeded)
        return session().cancelled() ? Next::Retry : Next::Reboot;
    if (checksBegan() && !model().runError())
        return Next::Verify;
    if (model().runSucceeded())
        return m_sheets.isEmpty() || m_sheetsSaved ? Next::Finish : Next::SaveSheets;
    return model().canRetry() || model().job().canBeReviewed() ? Next::Retry : Next::Finish;
}

QString InstallPage::nextText() const
{
    switch (next()) {
    case Next::SaveSheets:
        return tr("Save the &sheets…");
    case Next::Finish:
        return tr("Show the s&erver");
    case Next::Reboot:
        return tr("&Reboot…");
    case Next::Retry:
        return model().canRetry() ? tr("&Retry") : tr("&Review and retry");
    default:
        return Page::nextText();
    }
}

void InstallPage::proceed()
{
    const Next action = next();
    if (action == Next::Reboot)
        askToReboot();
    else if (action == Next::SaveSheets)
        askToSaveSheets();
    else if (action == Next::Retry && model().canRetry())
        model().retry();
    else if (action == Next::Retry)
        emit leadsTo(PageId::Review);
    else
        emit leadsTo(action == Next::Finish ? model().home() : PageId::Verify);
}

void InstallPage::enter()
{
    if (!model().hasRun())
        m_log->setFile({});
    refresh();
}

void InstallPage::handleBegan()
{
    m_handedOver = m_sheetsSaved = false;
    m_sheets.clear();
    m_status->hide();
    m_tabs->bar()->setCurrentIndex(LogTab);
    m_tabs->bar()->hide();
    m_clock.start();
    refresh();
}

void InstallPage::handleEnded()
{
    m_clock.stop();
    m_sheets = model().job().task == ServerTask::AddPeople ? classSheets(session().report()) : QMap<QString, QString>();
    showOutcome();
    clearLayout(m_causes);
    showResults();
    if (!model().runError() && !session().findings().isEmpty()) {
        addFindings(m_causes, session().findings());
        m_tabs->bar()->show();
        m_tabs->bar()->setCurrentIndex(CauseTab);
    }
    refresh();
}

void InstallPage::refresh()
{
    const RunState& run = model().runState();
    const bool running = model().running();
    showTasks();
    m_cancel->setVisible(running);
    m_change->setVisible(next() == Next::Retry && model().job().followsPages());
    m_saveSheets->setVisible(!m_sheets.isEmpty() && next() != Next::SaveSheets);
    m_progress->setVisible(running);
    const QList<Task> tasks = run.steps + run.checks;
    const auto current = std::ranges::find(tasks, Task::State::Running, &Task::state);
    if (current != tasks.end())
        showProgress(run.progress(), current->displayTitle() + fetchingText(run.fetching));
    else
        showProgress(run.progress(), tasks.isEmpty() ? tr("Starting…") : m_doing->text());
    emit changed();
    handOver();
}

void InstallPage::showTasks()
{
    RunState run = model().runState();
    // On a shared server, the mere word alarms.
    if (const std::optional<Plan>& plan = session().plan(); plan && !plan->changesLayer(LayerId::Reboot)) {
        run.steps.removeIf(
            [&](const Task& step) { return step.id == u"reboot" && run.outcome != RunState::Outcome::RebootNeeded; });
    }
    // After the step that fetches everything, these only check and unpack.
    if (findById(run.steps, "fetch"))
        run.steps.removeIf([](const Task& step) {
            return step.id.startsWith(u"fetch_") && step.state != Task::State::Running &&
                   step.state != Task::State::Failed;
        });
    // The step has only asked for the reboot so far.
    for (Task& step : run.steps) {
        if (step.id == u"reboot" && run.outcome == RunState::Outcome::RebootNeeded)
            step.state = Task::State::Waiting;
    }
    m_tasks->setRun(run);
}

void InstallPage::handOver()
{
    if (next() == Next::Verify && !std::exchange(m_handedOver, true) && isVisible())
        emit leadsTo(PageId::Verify);
}

void InstallPage::showActivity(const QString& text)
{
    if (!model().running())
        return;
    if (text.isEmpty())
        m_status->hide();
    else
        m_status->say(Status::Busy, text);
}

QString InstallPage::fetchingText(const FetchProgress& progress)
{
    constexpr qint64 freshMs = 2500;
    if (progress.bytesPerSecond <= 0 || QDateTime::currentMSecsSinceEpoch() - progress.reportedMs > freshMs)
        return {};
    const qint64 seconds = (progress.totalBytes - progress.bytes) / progress.bytesPerSecond;
    const QString left = QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
    return " · " + tr("%1 of %2, %3/s, %4 left")
                       .arg(formatSize(progress.bytes), formatSize(progress.totalBytes),
                            formatSize(progress.bytesPerSecond), left);
}

void InstallPage::showTransfer(const QString& file, qint64 done, qint64 total)
{
    if (total > 0)
        showProgress(static_cast<double>(done) / static_cast<double>(total),
                     tr("%1: %2 of %3").arg(file, formatSize(done), formatSize(total)));
    else
        showProgress(0, tr("%1: %2 so far").arg(file, formatSize(done)));
}

void InstallPage::showProgress(double share, const QString& text)
{
    m_bar->setValue(qRound(share * progressSteps));
    m_percent->setText(QString::number(static_cast<int>(share * 100)) + '%');
    m_doing->setText(text);
}

void InstallPage::showOutcome()
{
    using Outcome = RunState::Outcome;
    const RunState& run = model().runState();
    const QString keptOnRetry = tr("What was finished stays, and a retry goes on from there.");
    if (const MaybeError& error = model().runError())
        m_status->sayError(tr("The run could not go on"), *error);
    else if (run.outcome == Outcome::Done)
        m_status->say(Status::Good, doneText());
    else if (run.outcome == Outcome::RebootNeeded)
        m_status->say(Status::Info, tr("The host must reboot to load the driver"),
                      tr("It waits for you. You will see who is logged in before it does."));
    else if (run.needsNewReview)
        m_status->say(Status::Warning, tr("The host has changed since Review"),
                      tr("It now needs a step that you have not seen, so the run stopped before that step. Review the "
                         "new plan."));
    else if (someEnvironmentFailed())
        m_status->say(
            Status::Bad,
            tr("Environments that failed: %1").arg(std::ranges::count(run.steps, Task::State::Failed, &Task::state)),
            tr("A failure does not stop the other environments. A retry goes on with what is left."));
    else if (const Task* failed = run.firstFailure())
        m_status->say(Status::Bad, tr("Failed: %1").arg(failed->displayTitle()), keptOnRetry,
                      errorLine(session().outputOf(*failed)));
    else
        m_status->say(run.outcome == Outcome::Cancelled ? Status::Warning : Status::Bad, outcomeText(run.outcome),
                      keptOnRetry);
}

void InstallPage::showResults()
{
    for (const Task& step : model().runState().steps) {
        if (step.state != Task::State::Failed || !step.id.startsWith(subplanStepPrefix))
            continue;
        Banner::add(m_causes, Status::Bad, tr("Failed: %1").arg(step.displayTitle()), step.displaySummary());
        m_tabs->bar()->show();
        m_tabs->bar()->setCurrentIndex(CauseTab);
    }
}

QString InstallPage::doneText() const
{
    const std::optional<Plan>& plan = session().plan();
    if (!plan)
        return outcomeText(model().runState().outcome);
    switch (plan->task) {
    case ServerTask::AddPeople:
        return tr("Everyone is added and verified. Save the sheets, and send each person their own.");
    case ServerTask::Verify:
        return tr("Every environment has passed its verification.");
    case ServerTask::Upgrade:
        return tr("The server is upgraded, and every environment has passed its verification.");
    case ServerTask::Remove:
        return tr("All that you selected is removed. Everyone's work is still in their home.");
    case ServerTask::Clean:
        return tr("All that Review listed is deleted.");
    case ServerTask::None:
        break;
    }
    if (plan->goal == Goal::Remove)
        return (plan->removesPerson ? tr("%1 is removed from this server. Their work is still in their home.")
                                    : tr("The environment of %1 is removed. Their work is still where it was."))
            .arg(plan->target.account);
    return plan->goal == Goal::Rollback ? tr("%1 is back at its previous version.").arg(plan->profile.name)
                                        : outcomeText(model().runState().outcome);
}

void InstallPage::askToSaveSheets()
{
    saveAs(this, tr("Save the sheets in a new folder"), session().plan()->subplans.front().profile.name + "-sheets",
           [this](const QString& folder) {
               const MaybeError error = saveSheets(folder, m_sheets);
               m_sheetsSaved = !error;
               emit saved(folder, error);
               refresh();
           });
}

void InstallPage::askToReboot()
{
    auto* dialog = new RebootDialog(model().hostName(), session().address()->kind, facts(), this);
    connect(dialog, &QDialog::accepted, this, [this] {
        if (session().address()->kind == HostAddress::Kind::Local)
            model().settings().setRebootedHere(true);
        model().rebootAndContinue();
    });
    dialog->open();
}

} // namespace ascend
