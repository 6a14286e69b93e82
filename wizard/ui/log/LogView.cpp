#include "ui/log/LogView.h"

#include "ui/log/LogAccessible.h"
#include "ui/log/LogColours.h"

#include <QFontDatabase>
#include <QPainter>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <climits>

namespace ascend {

LogView::LogView(QWidget* parent) : QAbstractScrollArea(parent)
{
    installLogAccessibility();
    setAccessibleName(tr("Log"));
    setFocusPolicy(Qt::StrongFocus);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    setFont(fixed);
    viewport()->setCursor(Qt::IBeamCursor);
    verticalScrollBar()->setAccessibleName(tr("Position in the log"));
    horizontalScrollBar()->setAccessibleName(tr("Position in the line"));
    m_dragTimer.setInterval(40);

    connect(&m_indexer, &LogIndexer::restarted, this, &LogView::handleRestart);
    connect(&m_indexer, &LogIndexer::updated, this, &LogView::handleUpdate);
    connect(&m_dragTimer, &QTimer::timeout, this, &LogView::extendDrag);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
        // Scrolling down when already at the bottom moves nothing, but still asks for the tail.
        m_pendingJump.reset();
        noteFollowing(verticalScrollBar()->sliderPosition() == verticalScrollBar()->maximum());
    });
}

void LogView::handleRestart()
{
    m_shaped.clear();
    m_anchor = m_cursor = {};
    m_pendingJump.reset();
    m_markedRow = -1;
    m_widest = 0;
    noteFollowing(true);
    emit restarted();
    handleUpdate();
}

void LogView::handleUpdate()
{
    // Of the rows known before, only the last can have changed.
    m_shaped.erase(m_shaped.lower_bound(index().rowCount() - 1), m_shaped.end());
    m_reader = LogReader(m_indexer.index());
    updateScrollBars();
    if (m_pendingJump)
        jumpToOffset(*m_pendingJump);
    viewport()->update();
    announceLogText(this);
    emit contentChanged();
}

void LogView::jumpToOffset(qint64 offset)
{
    if (offset >= index().size() && isLoading()) {
        m_pendingJump = offset;
        return;
    }
    m_pendingJump.reset();
    m_markedRow = m_reader.rowAtOffset(offset);
    select({{m_markedRow, 0}, {m_markedRow, 0}});
    scrollToRow(m_markedRow);
    horizontalScrollBar()->setValue(0);
    noteFollowing(firstVisibleRow() == verticalScrollBar()->maximum());
}

void LogView::setFollowing(bool following)
{
    m_pendingJump.reset();
    noteFollowing(following);
    updateScrollBars();
}

void LogView::noteFollowing(bool following)
{
    if (std::exchange(m_following, following) != following)
        emit followingChanged(following);
}

void LogView::select(const LogRange& range)
{
    m_anchor = range.from;
    m_cursor = range.to;
    viewport()->update();
    announceLogCursor(this);
}

void LogView::reveal(const LogRange& range)
{
    select(range);
    m_markedRow = range.from.row;
    if (!isInSight(range.from.row))
        scrollToRow(range.from.row - (range.from.row - otherEndOfPage(range.from.row, -1)) / 3);
    horizontalScrollBar()->setValue(0);
    scrollToShow(range.to);
    scrollToShow(range.from);
    setFollowing(false);
}

void LogView::setHighlight(const QRegularExpression& pattern)
{
    m_highlight = pattern;
    viewport()->update();
}

qint64 LogView::firstVisibleRow() const
{
    return verticalScrollBar()->value();
}

LogRange LogView::visibleRange() const
{
    const qint64 last = otherEndOfPage(firstVisibleRow(), 1);
    return {{firstVisibleRow(), 0}, {last, int(m_reader.row(last).text.size())}};
}

int LogView::lineHeight() const
{
    return fontMetrics().height() + 2; // Chinese characters come from a taller font.
}

int LogView::pageLines() const
{
    return std::max(1, (viewport()->height() - margin) / lineHeight());
}

qint64 LogView::otherEndOfPage(qint64 row, int direction) const
{
    const auto exists = [this](qint64 it) { return it >= 0 && it < index().rowCount(); };
    int room = exists(row) ? pageLines() - shaped(row).layout.lineCount() : 0;
    while (room > 0 && exists(row + direction) && (room -= shaped(row + direction).layout.lineCount()) >= 0)
        row += direction;
    return row;
}

bool LogView::isInSight(qint64 row) const
{
    return row >= firstVisibleRow() && row <= otherEndOfPage(firstVisibleRow(), 1);
}

void LogView::updateScrollBars()
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    const qint64 lastTop = otherEndOfPage(index().rowCount() - 1, -1);
    horizontalScrollBar()->setRange(0, std::max(0, m_widest + 3 * margin - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(lineHeight());
    QScrollBar* bar = verticalScrollBar();
    bar->setRange(0, int(std::clamp<qint64>(lastTop, 0, INT_MAX)));
    bar->setPageStep(pageLines());
    if (m_following)
        bar->setValue(bar->maximum());
    std::erase_if(m_shaped, [&](const auto& entry) {
        return entry.first < lastTop && (entry.first < bar->value() || entry.first > bar->value() + pageLines());
    });
}

void LogView::scrollToRow(qint64 row)
{
    verticalScrollBar()->setValue(int(std::clamp<qint64>(row, 0, INT_MAX)));
}

void LogView::scrollToShow(const LogPosition& position)
{
    const int x = qRound(xOf(position));
    updateScrollBars();
    if (!isInSight(position.row))
        scrollToRow(position.row < firstVisibleRow() ? position.row : otherEndOfPage(position.row, -1));
    QScrollBar* bar = horizontalScrollBar();
    bar->setValue(std::min(x, std::max(bar->value(), x + 3 * margin - viewport()->width())));
}

void LogView::scrollContentsBy(int, int dy)
{
    viewport()->update();
    if (dy != 0 && !m_adjusting) {
        noteFollowing(firstVisibleRow() == verticalScrollBar()->maximum());
        announceLogText(this);
    }
}

void LogView::resizeEvent(QResizeEvent* event)
{
    m_shaped.clear();
    // Not for a change of height alone, which the lower scroll bar makes as it appears.
    if (event->size().width() != event->oldSize().width())
        m_widest = 0;
    updateScrollBars();
}

void LogView::changeEvent(QEvent* event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        m_shaped.clear();
        m_widest = 0;
        updateScrollBars();
        viewport()->update();
    }
}

LogView::ShapedRow& LogView::shaped(qint64 row) const
{
    const auto [entry, isNew] = m_shaped.try_emplace(row);
    if (!isNew)
        return entry->second;

    const LogRow content = m_reader.row(row);
    QList<QTextLayout::FormatRange> formats;
    for (const LogRow::Span& span : content.spans)
        formats.append({span.start, span.length, logFormat(span.style, palette())});
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    option.setTabStopDistance(8 * QFontMetricsF(font()).horizontalAdvance(u' '));

    QTextLayout& layout = entry->second.layout;
    layout.setText(QString(content.text).replace(QChar::LineSeparator, u' '));
    layout.setFont(font());
    layout.setTextOption(option);
    layout.setFormats(formats);
    layout.setCacheEnabled(true);
    breakIntoLines(layout);
    entry->second.wraps = content.wraps;
    return entry->second;
}

void LogView::breakIntoLines(QTextLayout& layout) const
{
    // The view scrolls by rows, so a row that would be taller than the page gets longer lines.
    int width = std::max(margin, viewport()->width() - 3 * margin);
    for (;; width *= 2) {
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            // One baseline, whichever fonts the line needs.
            line.setPosition({0, line.lineNumber() * lineHeight() + 1 + fontMetrics().ascent() - line.ascent()});
        }
        layout.endLayout();
        if (layout.lineCount() <= pageLines())
            break;
    }
    m_widest = std::max(m_widest, std::min(width, qRound(layout.lineAt(0).naturalTextWidth())));
}

qreal LogView::xOf(const LogPosition& position) const
{
    const QTextLayout& layout = shaped(position.row).layout;
    const int column = std::min(position.column, int(layout.text().size()));
    return layout.lineForTextPosition(column).cursorToX(column);
}

void LogView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    if (index().rowCount() == 0)
        return paintPlaceholder(painter);

    const int widest = m_widest;
    const qint64 first = firstVisibleRow();
    const qint64 end = std::min(otherEndOfPage(first, 1) + 2, index().rowCount());
    std::erase_if(m_shaped, [=](const auto& entry) { return entry.first < first || entry.first >= end; });
    int top = margin / 2;
    for (qint64 row = first; row < end; ++row) {
        paintRow(painter, row, top);
        top += shaped(row).layout.lineCount() * lineHeight();
    }
    if (m_widest != widest)
        QTimer::singleShot(0, this, &LogView::updateScrollBars);
}

void LogView::paintRow(QPainter& painter, qint64 row, int top)
{
    const ShapedRow& shapedRow = shaped(row);
    const QTextLayout& layout = shapedRow.layout;
    const QPointF origin(margin - horizontalScrollBar()->value(), top);
    const int height = layout.lineCount() * lineHeight();
    const QRectF afterText(origin.x() + layout.lineAt(layout.lineCount() - 1).naturalTextWidth(),
                           top + height - lineHeight(), margin, lineHeight());
    painter.setClipRect(0, top, viewport()->width(), height);
    if (row == m_markedRow) {
        QColor tint = palette().color(QPalette::Highlight);
        painter.fillRect(0, top, 3, height, tint);
        tint.setAlpha(32);
        painter.fillRect(0, top, viewport()->width(), height, tint);
    }
    if (row >= selection().from.row && row < selection().to.row)
        painter.fillRect(QRectF(origin, afterText.bottomRight()), palette().highlight());
    if (shapedRow.wraps) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(afterText, Qt::AlignVCenter | Qt::TextDontClip, QStringLiteral("↩"));
    }
    painter.setPen(palette().color(QPalette::Text));
    layout.draw(&painter, origin, selectedPart(row, layout.text()));
    if (hasFocus() && row == m_cursor.row)
        layout.drawCursor(&painter, origin, std::min(m_cursor.column, int(layout.text().size())));
    paintMatches(painter, row, origin);
}

void LogView::paintMatches(QPainter& painter, qint64 row, const QPointF& origin)
{
    if (m_highlight.pattern().isEmpty())
        return;
    const QTextLayout& layout = shaped(row).layout;
    QColor colour = logMatchColour(palette());
    painter.setPen(colour);
    colour.setAlpha(56);
    for (auto matches = m_highlight.globalMatch(layout.text()); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const bool isSelected =
            !selection().isEmpty() && selection().from == LogPosition{row, int(match.capturedStart())};
        for (int from = int(match.capturedStart()); from < match.capturedEnd();) {
            const QTextLine line = layout.lineForTextPosition(from);
            const int to = std::min(int(match.capturedEnd()), line.textStart() + line.textLength());
            const qreal top = line.lineNumber() * lineHeight();
            const QRectF box(origin + QPointF(line.cursorToX(from), top),
                             origin + QPointF(line.cursorToX(to), top + lineHeight() - 1));
            if (!isSelected)
                painter.fillRect(box.toRect(), colour);
            painter.drawRect(box.toRect());
            from = to;
        }
    }
}

QList<QTextLayout::FormatRange> LogView::selectedPart(qint64 row, const QString& text) const
{
    QList<QTextLayout::FormatRange> ranges;
    const auto [from, to] = selection();
    if (from != to && row >= from.row && row <= to.row) {
        QTextCharFormat format;
        format.setBackground(palette().highlight());
        format.setForeground(palette().highlightedText());
        const int start = row == from.row ? from.column : 0;
        ranges.append({start, (row == to.row ? to.column : int(text.size())) - start, format});
    }
    return ranges;
}

void LogView::paintPlaceholder(QPainter& painter)
{
    const MaybeError& error = m_indexer.error();
    const QString waiting = isLoading() ? tr("Reading the log…") : tr("No output yet");
    painter.setPen(palette().color(error ? QPalette::Text : QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, error ? error->message : waiting);
}

} // namespace ascend
