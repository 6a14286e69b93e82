#include "ui/pages/VerifyPage.h"

#include "ui/dialogs/Dialogs.h"
#include "ui/pages/CheckSheet.h"
#include "ui/pages/HandoverSheet.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Tabs.h"

#include <QJsonDocument>
#include <QMenu>
#include <QTabBar>

namespace ascend {

VerifyPage::VerifyPage(WizardModel& model)
    : Page(PageId::Verify, model), m_verdict(new Banner("verdict")), m_tabs(new Tabs(tr("Checks and handover"))),
      m_checks(new CheckSheet([this](const Task& check) { return session().outputOf(check); })),
      m_failures(makeColumn())
{
    column()->addWidget(m_verdict);
    column()->addWidget(m_tabs, 1);
    QVBoxLayout* checks = addScrollingColumn(m_tabs->add(tr("Checks")), tr("Checks"));
    checks->addLayout(m_failures);
    checks->addWidget(m_checks);
    m_handover = addScrollingColumn(m_tabs->add(tr("Handover")), tr("Handover"));
    m_copySheet = makeCopySheetButton([this] { return handoverFor(*session().plan(), facts()); });
    m_tabs->addButton(m_copySheet);
    addTools();

    m_refreshSoon.setSingleShot(true);
    connect(&m_refreshSoon, &QTimer::timeout, this, &VerifyPage::refresh);
    connect(m_tabs->bar(), &QTabBar::currentChanged, this, &VerifyPage::followTab);
    connect(&session(), &Session::runChanged, &m_refreshSoon, qOverload<>(&QTimer::start));
    connect(&model, &WizardModel::runBegan, this, &VerifyPage::enter);
    connect(&model, &WizardModel::runEnded, this, &VerifyPage::enter);
}

void VerifyPage::addTools()
{
    auto* saves = new QMenu(this);
    saves
        ->addAction(
            tr("As a &page for people (HTML)…"), this,
            [this] { save({tr("Save report"), "ascend-report.html", reportHtml(session().report()).toUtf8()}); })
        ->setObjectName("saveHtml");
    saves
        ->addAction(
            tr("As &data for programs (JSON)…"), this,
            [this] {
                save({tr("Save report"), "ascend-report.json", QJsonDocument(reportJson(session().report())).toJson()});
            })
        ->setObjectName("saveJson");
    saves
        ->addAction(tr("&Without names and addresses, to send to others…"), this,
                    [this] { save({tr("Save report"), "ascend-bundle.json", session().bundle()}); })
        ->setObjectName("saveBundle");

    auto* repeats = new QMenu(this);
    repeats->addAction(tr("&As before"), this, [this] { model().verifyAgain(false); })->setObjectName("verifyAgain");
    repeats->addAction(tr("With CANN's &debug log"), this, [this] { model().verifyAgain(true); })
        ->setObjectName("verifyWithDebugLog");

    m_cancel = addTool(makeButton(tr("&Cancel the run…"), "cancel", [this] { askToCancel(); }));
    m_afterRun << addTool(makeMenuButton(tr("&Save report"), "saveReport", saves))
               << addTool(makeMenuButton(tr("Verify a&gain"), "repeat", repeats));
    m_addPerson = addTool(makeButton(tr("&Add people…"), "addPerson", [this] { addPerson(); }));
}

Report VerifyPage::outline() const
{
    return {facts(), session().plan(), model().runState(), {}, session().script(), session().simulated()};
}

QString VerifyPage::title() const
{
    if (model().running())
        return tr("Does it work?");
    const std::optional<Plan>& plan = session().plan();
    if (!plan)
        return passed() ? tr("Verified") : tr("Not verified");
    if (!plan->hasEnvironment() && !plan->unmanaged)
        return passed() ? tr("The driver works") : tr("The driver is not verified");
    return (passed() ? tr("%1 is ready for %2") : tr("%1 is not verified for %2"))
        .arg(plan->title, plan->target.account);
}

QString VerifyPage::subtitle() const
{
    if (m_tabs->bar()->currentIndex() == HandoverTab)
        return tr("For whoever will work in this environment. The saved report opens with the same sheet.");
    return tr("Open a chip or a row to see its command and output.");
}

bool VerifyPage::hasHandover() const
{
    // A repair of the driver alone makes no environment.
    const bool driverAlone = model().job().repair && model().job().repair->framework.isEmpty();
    return passed() && outline().hasHandover() && !driverAlone;
}

bool VerifyPage::handoverIsNext() const
{
    return m_tabs->bar()->currentIndex() == ChecksTab && hasHandover();
}

QString VerifyPage::nextText() const
{
    return model().running() || handoverIsNext() ? Page::nextText() : tr("Show the s&erver");
}

void VerifyPage::proceed()
{
    if (handoverIsNext())
        m_tabs->bar()->setCurrentIndex(HandoverTab);
    else
        emit leadsTo(model().home());
}

void VerifyPage::enter()
{
    m_tabs->bar()->setCurrentIndex(ChecksTab);
    m_cancel->setVisible(model().running());
    for (QWidget* tool : std::as_const(m_afterRun))
        tool->setVisible(!model().running());
    // Checks that could not begin must not be reported with the last run's results.
    m_afterRun.first()->setEnabled(!model().runState().checks.isEmpty());
    showFailures();
    m_addPerson->setVisible(hasHandover() && model().canAddPerson());
    showHandover();
    refresh();
}

void VerifyPage::followTab()
{
    const bool onSheet = m_tabs->bar()->currentIndex() == HandoverTab;
    m_verdict->setVisible(!onSheet);
    m_copySheet->setVisible(onSheet);
    emit changed();
}

void VerifyPage::refresh()
{
    m_checks->setChecks(model().runState().checks);
    showVerdict();
    followTab();
}

void VerifyPage::showVerdict()
{
    const RunState& run = model().runState();
    const auto count = [&run](Task::State state) { return std::ranges::count(run.checks, state, &Task::state); };
    QString tally = tr("%1 passed, %2 failed, %3 skipped, of %4.")
                        .arg(count(Task::State::Done))
                        .arg(count(Task::State::Failed))
                        .arg(count(Task::State::Skipped))
                        .arg(run.checks.size());
    if (session().simulated())
        tally += ' ' + tr("These results are simulated: no NPU took part.");
    if (model().running())
        m_verdict->say(Status::Busy, tr("Checking…"), run.checks.isEmpty() ? QString() : tally);
    else if (const MaybeError& error = model().runError())
        m_verdict->sayError(tr("The checks could not go on"), *error);
    else if (passed())
        m_verdict->say(Status::Good, tr("Verification passed"), tally);
    else if (count(Task::State::Failed) > 0)
        m_verdict->say(Status::Bad, tr("Verification failed"), tally);
    else
        m_verdict->say(Status::Warning, tr("Verification is incomplete: %1").arg(outcomeText(run.outcome)), tally);
}

void VerifyPage::showFailures()
{
    clearLayout(m_failures);
    const Task* failed = model().runState().firstFailure();
    if (model().running() || model().runError() || !failed)
        return;
    const std::optional<Plan>& plan = session().plan();
    QList<Finding> causes = session().findings();
    // The button below reinstalls this very environment, whereas a finding has to guess which one is meant.
    for (Finding& cause : causes)
        cause.repair = cause.repair == Finding::Repair::Reinstall ? Finding::Repair::None : cause.repair;
    const bool repairsHost = addFindings(m_failures, causes);
    QStringList text{failed->displaySummary()};
    if (!failed->step.isEmpty())
        text << tr("The step behind it: %1").arg(plan ? plan->layerTitle(failed->step) : failed->step);
    if (plan && plan->changesLayer(LayerId::Generation) && findById(model().runState().checks, failed->id))
        text << tr("The environment was not switched, and is as it was.");
    Banner* banner =
        Banner::add(m_failures, Status::Bad, tr("Failed: %1").arg(failed->displayTitle()), text.join('\n').trimmed());
    if (plan && !plan->unmanaged && !repairsHost) {
        banner->addButton(tr("Preview the repair"), "repair", [this] {
            model().prepareReinstall();
            emit leadsTo(PageId::Review);
        });
    }
}

void VerifyPage::showHandover()
{
    clearLayout(m_handover);
    const bool wanted = hasHandover();
    m_tabs->bar()->setVisible(wanted);
    if (wanted)
        addHandoverSheet(m_handover, handoverFor(*session().plan(), facts()));
}

} // namespace ascend
