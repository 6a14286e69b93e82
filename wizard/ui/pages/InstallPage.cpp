#include "ui/pages/InstallPage.h"

#include "core/Text.h"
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
    if (!model().running() && model().hasRun())
        return model().runSucceeded()   ? tr("Done")
               : next() == Next::Reboot ? tr("Waiting for the reboot")
                                        : tr("Stopped");
    if (goal == Goal::Remove)
        return tr("Removing");
    if (goal == Goal::Rollback)
        return tr("Rolling back");
    if (goal == Goal::Verify)
        return tr("Verifying");
    return model().job().repair ? tr("Repairing") : tr("Installing");
}

QString InstallPage::subtitle() const
{
    return model().running()
               ? tr("The script runs on the host, and goes on if the connection drops or you close this window.")
               : tr("Choose a step to see its part of the log.");
}

bool InstallPage::checksBegan() const
{
    return std::ranges::any_of(model().runState().checks,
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
    return model().runSucceeded() ? Next::Finish : Next::Retry;
}

QString InstallPage::nextText() const
{
    switch (next()) {
    case Next::Finish:
        return tr("Show the &server");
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
    else if (action == Next::Retry && model().canRetry())
        model().retry();
    else if (action == Next::Retry)
        emit leadsTo(PageId::Review);
    else
        emit leadsTo(action == Next::Finish ? PageId::Hardware : PageId::Verify);
}

void InstallPage::enter()
{
    if (!model().hasRun())
        m_log->setFile({});
    refresh();
}

void InstallPage::handleBegan()
{
    m_handedOver = false;
    m_status->hide();
    m_tabs->bar()->setCurrentIndex(LogTab);
    m_tabs->bar()->hide();
    m_clock.start();
    refresh();
}

void InstallPage::handleEnded()
{
    m_clock.stop();
    showOutcome();
    clearLayout(m_causes);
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
        m_status->say(Status::Good, outcomeText(run.outcome));
    else if (run.outcome == Outcome::RebootNeeded)
        m_status->say(Status::Info, tr("The host must reboot to load the driver"),
                      tr("It waits for you. You will see who is logged in before it does."));
    else if (run.needsNewReview)
        m_status->say(Status::Warning, tr("The host has changed since Review"),
                      tr("It now needs a step that you have not seen, so the run stopped before that step. Review the "
                         "new plan."));
    else if (const Task* failed = run.firstFailure())
        m_status->say(Status::Bad, tr("Failed: %1").arg(failed->displayTitle()), keptOnRetry,
                      errorLine(session().outputOf(*failed)));
    else
        m_status->say(run.outcome == Outcome::Cancelled ? Status::Warning : Status::Bad, outcomeText(run.outcome),
                      keptOnRetry);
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
