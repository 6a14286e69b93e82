#include "ui/pages/PlanSheets.h"

#include "export/PlanText.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/CodeView.h"
#include "ui/widgets/Fold.h"

#include <QGridLayout>

namespace ascend {
namespace {

Status actionStatus(Action action)
{
    switch (action) {
    case Action::Keep:
        return Status::Kept;
    case Action::Install:
    case Action::Edit:
        return Status::Info;
    case Action::Upgrade:
    case Action::Downgrade:
    case Action::Rebuild:
        return Status::Warning;
    case Action::Remove:
        break;
    }
    return Status::Bad;
}

/// A button for the row's first cell, which shows the commands in a cell below that spans the grid.
FoldButton* addCommandsFold(QGridLayout* grid, int row, const Layer& layer, const QString& accessibleName)
{
    constexpr int mostLinesInSight = 12;
    auto* button = new FoldButton("layer:" + layerId(layer.id));
    button->setAccessibleName(accessibleName);
    button->setToolTip(accessibleName);
    button->setFixedWidth(lines(1.4));
    auto* view = new CodeView("commands:" + layerId(layer.id), accessibleName);
    view->setCode(layer.commands.join('\n'));
    view->setFixedHeight(lines(qMin(view->blockCount(), mostLinesInSight) + 2.2));
    grid->addWidget(view, row, 1, 1, -1);
    view->hide();
    QObject::connect(button, &QAbstractButton::toggled, view, &QWidget::setVisible);
    return button;
}

/// A grid whose first row has these titles, from a column on. Each comes with its column's stretch.
QGridLayout* addRowGrid(QBoxLayout* parent, const QList<std::pair<QString, int>>& columns, int firstColumn)
{
    auto* grid = new QGridLayout;
    parent->addLayout(grid);
    grid->setHorizontalSpacing(lines(0.6));
    grid->setVerticalSpacing(lines(0.2));
    for (int index = 0; index < columns.size(); ++index) {
        grid->addWidget(makeMuted(columns[index].first), 0, firstColumn + index);
        grid->setColumnStretch(firstColumn + index, columns[index].second);
    }
    return grid;
}

Status preflightStatus(Preflight::Outcome outcome)
{
    if (outcome == Preflight::Outcome::Passed)
        return Status::Good;
    return outcome == Preflight::Outcome::Advisory ? Status::Warning : Status::Bad;
}

Status verdictStatus(FileVerdict::Kind kind)
{
    using Kind = FileVerdict::Kind;
    if (kind == Kind::Fits)
        return Status::Good;
    if (kind == Kind::Unused)
        return Status::Skipped;
    return kind == Kind::Damaged ? Status::Bad : Status::Warning;
}

QBoxLayout* addStatusRow(QBoxLayout* parent, Status status, const QString& title, const QString& text)
{
    QHBoxLayout* row = makeRow();
    parent->addLayout(row);
    row->addWidget(new Glyph(status), 0, Qt::AlignTop);
    for (const auto& [label, stretch] : {std::pair{makeLabel(title), 2}, {makeMuted(text), 3}}) {
        label->setAlignment(Qt::AlignTop);
        row->addWidget(label, stretch);
    }
    return row;
}

} // namespace

void PlanSheets::sayCompatibility(Banner& banner, const Stack& stack)
{
    const QList<std::pair<QString, QString>> versions{{tr("Driver"), stack.driver},
                                                      {"CANN", stack.cann},
                                                      {"Python", stack.python},
                                                      {"torch", stack.torch},
                                                      {"torch_npu", stack.torchNpu}};
    QStringList parts;
    for (const auto& [name, version] : versions) {
        if (!version.isEmpty())
            parts << name + ' ' + version;
    }
    banner.say(statusOf(stack.compatibility), tr("Versions: %1").arg(compatibilityText(stack.compatibility)),
               (QStringList{parts.join(" · ")} + stack.untestedReasons).join('\n'));
}

QString PlanSheets::explain(const Preflight& check)
{
    return check.remedy.isEmpty() ? check.evidence
                                  : (check.evidence + '\n' + tr("What to do: %1").arg(check.remedy)).trimmed();
}

void PlanSheets::addSummary(QBoxLayout* parent, const Plan& plan)
{
    const QStringList sentences = planSummary(plan);
    QVBoxLayout* panel = addPanel(parent, sentences.first());
    panel->setSpacing(lines(0.15));
    for (const QString& sentence : sentences.mid(1))
        panel->addWidget(makeLabel(sentence));
}

QList<std::pair<Banner*, Preflight>> PlanSheets::addWarnings(QBoxLayout* parent, const Plan& plan)
{
    QList<Preflight> left = plan.preflight;
    left.removeIf([](const Preflight& check) { return check.outcome == Preflight::Outcome::Passed; });
    std::ranges::stable_sort(left, std::greater(), &Preflight::outcome);
    QList<std::pair<Banner*, Preflight>> banners;
    while (!left.isEmpty()) {
        Preflight cause = left.first();
        QStringList titles;
        QStringList evidence;
        left.removeIf([&](const Preflight& check) {
            if (check.id != cause.id)
                return false;
            titles << check.title;
            evidence << check.evidence;
            cause.offersLending |= check.offersLending;
            cause.offeredPreset = cause.offeredPreset.isEmpty() ? check.offeredPreset : cause.offeredPreset;
            return true;
        });
        titles.removeDuplicates();
        evidence.removeDuplicates();
        if (cause.id == u"network" && cause.outcome == Preflight::Outcome::Blocking) {
            // The buttons are the remedy, and the addresses are on the tab of the checks.
            cause = {cause.id,
                     cause.outcome,
                     tr("The server cannot download all that it needs"),
                     titles.join('\n'),
                     {},
                     cause.offeredPreset,
                     cause.offersLending};
        } else {
            cause.evidence = (titles.mid(1) + evidence).join('\n');
        }
        const bool blocks = cause.outcome == Preflight::Outcome::Blocking;
        Banner* banner = Banner::add(parent, blocks ? Status::Bad : Status::Warning,
                                     blocks ? tr("Must be solved: %1").arg(cause.title) : cause.title, explain(cause));
        banner->setObjectName(blocks ? "refusal" : "warning");
        banners.append({banner, cause});
    }
    return banners;
}

void PlanSheets::addDetails(QBoxLayout* parent, const Plan& plan)
{
    addEnvironments(parent, plan);
    if (!plan.changes.isEmpty())
        addBullets(addPanel(parent, tr("Changes to the existing environment")), changeLines(plan));
    const bool ofEachPerson = plan.task == ServerTask::AddPeople;
    const auto newcomer = std::ranges::find_if(plan.subplans, &Plan::installs);
    QList<Layer> changing = ofEachPerson && newcomer != plan.subplans.end() ? newcomer->layers()
                            : plan.goal == Goal::Verify                     ? QList<Layer>()
                                                                            : plan.layers();
    QList<Layer> staying = changing;
    changing.removeIf([](const Layer& layer) { return layer.action == Action::Keep; });
    staying.removeIf([](const Layer& layer) { return layer.action != Action::Keep; });
    if (!changing.isEmpty())
        addLayers(addPanel(parent, ofEachPerson
                                       ? tr("What each person gets, shown for %1").arg(newcomer->target.account)
                                       : QString()),
                  changing);
    const auto addFold = [parent](const QString& name, const QString& title) {
        auto* fold = new Fold(name, title);
        parent->addWidget(fold);
        return fold->body();
    };
    for (const auto& [title, lines] : ownWorkSections(plan)) {
        constexpr int mostInSight = 12;
        addBullets(lines.size() > mostInSight ? addFold("fold:paths", tr("%1 (%2)").arg(title).arg(lines.size()))
                                              : addPanel(parent, title),
                   lines);
    }
    if (!staying.isEmpty())
        addLayers(addPanel(addFold("fold:kept", tr("What stays as it is (%1)").arg(staying.size()))), staying);
    addFiles(parent, plan);
    if (!plan.notes.isEmpty())
        addBullets(addPanel(parent, tr("Good to know")), plan.notes);
}

void PlanSheets::addEnvironments(QBoxLayout* parent, const Plan& plan)
{
    using Kind = EnvironmentFate::Kind;
    static const QMap<Kind, Status> tones{{Kind::Stay, Status::Kept},
                                          {Kind::Rebuild, Status::Warning},
                                          {Kind::StopFirst, Status::Warning},
                                          {Kind::Remove, Status::Bad}};
    if (plan.environments.isEmpty())
        return;
    QGridLayout* grid = addRowGrid(
        addPanel(parent),
        {{tr("Person"), 2}, {tr("Environment"), 3}, {tr("Chips"), 1}, {tr("Action"), 0}, {tr("Details"), 9}}, 0);
    for (const EnvironmentFate& fate : plan.environments) {
        grid->addWidget(makeRule(), grid->rowCount(), 0, 1, -1);
        const int row = grid->rowCount();
        grid->addWidget(makeStrong(fate.user), row, 0);
        grid->addWidget(makeLabel(fate.name), row, 1);
        grid->addWidget(makeLabel(formatChips(fate.chips)), row, 2);
        grid->addWidget(new Badge(environmentFateText(fate.kind), tones.value(fate.kind, Status::Info)), row, 3);
        grid->addWidget(makeMuted(fate.why), row, 4);
    }
}

QString PlanSheets::actionLabel(const Layer& layer)
{
    const QMap<LayerId, QString> verbs{{LayerId::Account, tr("create")},    {LayerId::RunUser, tr("create")},
                                       {LayerId::Folder, tr("create")},     {LayerId::Models, tr("create")},
                                       {LayerId::RootFolder, tr("create")}, {LayerId::Downloads, tr("download")},
                                       {LayerId::Reboot, tr("reboot")}};
    return layer.action == Action::Install ? verbs.value(layer.id, actionText(layer.action)) : actionText(layer.action);
}

void PlanSheets::addLayers(QBoxLayout* parent, const QList<Layer>& layers)
{
    QGridLayout* grid = addRowGrid(parent, {{tr("Part"), 3}, {tr("Action"), 0}, {tr("What"), 7}, {tr("Why"), 7}}, 1);
    for (const Layer& layer : layers) {
        grid->addWidget(makeRule(), grid->rowCount(), 0, 1, -1);
        const int row = grid->rowCount();
        grid->addWidget(makeStrong(layer.title), row, 1);
        grid->addWidget(new Badge(actionLabel(layer), actionStatus(layer.action)), row, 2);
        grid->addWidget(makeLabel(layerChange(layer)), row, 3);
        grid->addWidget(makeMuted(layer.why), row, 4);
        if (!layer.commands.isEmpty())
            grid->addWidget(addCommandsFold(grid, row + 1, layer, tr("Commands for %1").arg(layer.title)), row, 0);
    }
}

void PlanSheets::addFiles(QBoxLayout* parent, const Plan& plan)
{
    if (plan.files.isEmpty())
        return;
    QVBoxLayout* panel = addPanel(parent, tr("Packages supplied by hand"));
    for (const FileVerdict& verdict : plan.files) {
        QBoxLayout* row = addStatusRow(panel, verdictStatus(verdict.kind), verdict.file, verdict.text);
        if (!verdict.link.isEmpty())
            row->addWidget(makeLink(tr("Download"), verdict.link));
    }
}

void PlanSheets::addPreflight(QBoxLayout* parent, const Plan& plan)
{
    using Outcome = Preflight::Outcome;
    const QList<std::pair<Outcome, QString>> groups{
        {Outcome::Blocking, tr("Blocking")}, {Outcome::Advisory, tr("Advisory")}, {Outcome::Passed, tr("Passed")}};
    for (const auto& [outcome, title] : groups) {
        if (std::ranges::count(plan.preflight, outcome, &Preflight::outcome) == 0)
            continue;
        QVBoxLayout* panel = addPanel(parent, title);
        for (const Preflight& check : plan.preflight) {
            if (check.outcome == outcome)
                addStatusRow(panel, preflightStatus(outcome), check.title,
                             outcome == Outcome::Passed ? check.evidence : explain(check));
        }
    }
}

} // namespace ascend
