#include "ui/log/LogView.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QTextBoundaryFinder>

namespace ascend {

void LogView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy)) {
        if (!selection().isEmpty())
            emit copyRequested();
        return;
    }
    if (event->matches(QKeySequence::SelectAll))
        return select(everything());

    const bool extending = event->modifiers().testFlag(Qt::ShiftModifier);
    // After scrolling, the keys carry on from what is in sight rather than jumping back.
    if (!isInSight(m_cursor.row) && selection().isEmpty())
        m_anchor = m_cursor = m_following ? LogPosition{m_reader.end().row, 0} : LogPosition{firstVisibleRow(), 0};
    const std::optional<LogPosition> destination = destinationOf(*event);
    if (!destination)
        return event->ignore();

    setFollowing(false);
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown)
        scrollToRow(firstVisibleRow() + destination->row - m_cursor.row);
    select({extending ? m_anchor : *destination, *destination});
    scrollToShow(m_cursor);
    setFollowing(!extending && m_cursor.row == m_reader.end().row);
}

std::optional<LogPosition> LogView::destinationOf(const QKeyEvent& key)
{
    const bool far = key.modifiers().testFlag(Qt::ControlModifier);
    switch (key.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        return stepped(key.key() == Qt::Key_Right, far ? QTextLayout::SkipWords : QTextLayout::SkipCharacters);
    case Qt::Key_Up:
        return movedByRows(-1);
    case Qt::Key_Down:
        return movedByRows(1);
    case Qt::Key_PageUp:
        return movedByRows(std::min<qint64>(-1, otherEndOfPage(m_cursor.row, -1) - m_cursor.row));
    case Qt::Key_PageDown:
        return movedByRows(std::max<qint64>(1, otherEndOfPage(m_cursor.row, 1) - m_cursor.row));
    case Qt::Key_Home:
        return LogPosition{far ? 0 : m_cursor.row, 0};
    case Qt::Key_End:
        return far ? m_reader.end() : LogPosition{m_cursor.row, int(m_reader.row(m_cursor.row).text.size())};
    default:
        return {};
    }
}

LogPosition LogView::stepped(bool forwards, QTextLayout::CursorMode mode)
{
    const QTextLayout& layout = shaped(m_cursor.row).layout;
    const qint64 row = m_cursor.row;
    const int length = int(layout.text().size());
    const int column = std::min(m_cursor.column, length); // A progress bar may have shrunk under the cursor.
    if (forwards && column == length && row + 1 < index().rowCount())
        return {row + 1, 0};
    if (!forwards && column == 0 && row > 0)
        return {row - 1, int(m_reader.row(row - 1).text.size())};
    return {row, forwards ? layout.nextCursorPosition(column, mode) : layout.previousCursorPosition(column, mode)};
}

LogPosition LogView::movedByRows(qint64 rows)
{
    const qreal x = xOf(m_cursor);
    const qint64 row = std::clamp<qint64>(m_cursor.row + rows, 0, m_reader.end().row);
    return {row, shaped(row).layout.lineAt(0).xToCursor(x)};
}

LogPosition LogView::positionAt(const QPoint& point)
{
    qint64 row = firstVisibleRow();
    int line = qFloor((point.y() - margin / 2.0) / lineHeight());
    while (line < 0 && row > 0)
        line += shaped(--row).layout.lineCount();
    while (row < index().rowCount() && line >= shaped(row).layout.lineCount())
        line -= shaped(row++).layout.lineCount();
    if (line < 0)
        return {};
    if (row >= index().rowCount())
        return m_reader.end();
    return {row, shaped(row).layout.lineAt(line).xToCursor(point.x() - margin + horizontalScrollBar()->value())};
}

void LogView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const LogPosition position = positionAt(event->position().toPoint());
    select({event->modifiers().testFlag(Qt::ShiftModifier) ? m_anchor : position, position});
}

void LogView::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    m_dragPoint = event->position().toPoint();
    extendDrag();
    m_dragTimer.start();
}

void LogView::extendDrag()
{
    select({m_anchor, positionAt(m_dragPoint)});
    if (selection().isEmpty())
        return;
    scrollToShow(m_cursor);
    setFollowing(false); // Text that moves cannot be selected.
}

void LogView::mouseReleaseEvent(QMouseEvent*)
{
    m_dragTimer.stop();
}

void LogView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const LogPosition position = positionAt(event->position().toPoint());
    const QString text = m_reader.row(position.row).text;
    QTextBoundaryFinder words(QTextBoundaryFinder::Word, text);
    words.setPosition(position.column);
    const qsizetype end = position.column < text.size() ? words.toNextBoundary() : text.size();
    const qsizetype start = std::max<qsizetype>(0, words.toPreviousBoundary());
    select({{position.row, int(start)}, {position.row, int(end)}});
}

void LogView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy"), this, &LogView::copyRequested)->setEnabled(!selection().isEmpty());
    menu->addAction(tr("Select &all"), this, [this] { select(everything()); });
    menu->popup(event->globalPos());
}

} // namespace ascend
