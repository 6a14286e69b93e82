#include "ui/widgets/TaskList.h"

#include "ui/widgets/Painting.h"

#include <QDateTime>
#include <QHeaderView>

namespace ascend {
namespace {

enum TaskRole { TaskStateRole = Qt::UserRole, TaskOffsetRole };

} // namespace

TaskList::TaskList()
{
    setObjectName("tasks");
    setAccessibleName(tr("Steps of the run"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setWordWrap(true);
    setIconSize({lines(1.1), lines(1.1)});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    // A title that wraps needs a new height with each width.
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        const QTreeWidgetItem* item = selectedItems().value(0);
        if (item && item->data(0, TaskStateRole).toInt() != static_cast<int>(Task::State::Waiting))
            emit picked(item->data(0, TaskOffsetRole).toLongLong());
    });
}

QString TaskList::durationText(qint64 milliseconds)
{
    const qint64 seconds = qMax<qint64>(0, milliseconds) / 1000;
    const auto twoDigits = [](qint64 number) { return QString::number(number % 60).rightJustified(2, '0'); };
    if (seconds < 3600)
        return QString::number(seconds / 60) + ':' + twoDigits(seconds);
    return QString::number(seconds / 3600) + ':' + twoDigits(seconds / 60) + ':' + twoDigits(seconds);
}

void TaskList::setRun(const RunState& run)
{
    while (topLevelItemCount() > run.steps.size() + run.checks.size())
        delete topLevelItem(topLevelItemCount() - 1);
    int row = 0;
    for (const Task& step : run.steps)
        setRow(row++, step, false);
    for (const Task& check : run.checks)
        setRow(row++, check, true);
}

void TaskList::setRow(int row, const Task& task, bool isCheck)
{
    using State = Task::State;
    QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
    const QString state = taskStateText(task.state, isCheck);
    item->setText(0, task.displayTitle());
    item->setToolTip(0, "<p>" + (task.displayTitle() + ' ' + task.displaySummary()).toHtmlEscaped() + "</p>");
    item->setData(0, Qt::AccessibleDescriptionRole, state);
    item->setData(0, TaskOffsetRole, task.logStart);
    if (task.state == State::Running)
        item->setText(1, durationText(QDateTime::currentMSecsSinceEpoch() - task.startedMs));
    else if (task.state == State::Done)
        item->setText(1, durationText(task.elapsedMs));
    else
        item->setText(1, task.state == State::Waiting ? QString() : state);

    item->setFirstColumnSpanned(item->text(1).isEmpty());

    if (item->data(0, TaskStateRole) == QVariant(static_cast<int>(task.state)))
        return;
    const bool prominent = task.state == State::Running || task.state == State::Failed;
    item->setData(0, TaskStateRole, static_cast<int>(task.state));
    item->setIcon(0, statusIcon(statusOf(task.state)));
    item->setFont(0, scaledFont(1, prominent));
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    if (prominent)
        scrollToItem(item);
}

} // namespace ascend
