#pragma once

#include "run/log/LogIndexer.h"
#include "run/log/LogReader.h"

#include <QAbstractScrollArea>
#include <QRegularExpression>
#include <QTextLayout>

#include <map>

namespace ascend {

/// Shows a log file of any size, reading and drawing only the rows in sight. A long row takes several lines.
/// Scrolling and drawing are in LogView.cpp; the mouse and the keyboard are in LogViewInput.cpp.
class LogView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit LogView(QWidget* parent = nullptr);

    void setFile(const QString& path) { m_indexer.setFile(path); }
    void refresh() { m_indexer.refresh(); }
    /// Puts the row that holds a byte at the top, as soon as the file has been read that far.
    void jumpToOffset(qint64 offset);

    [[nodiscard]] const LogIndex& index() const { return m_reader.index(); }
    [[nodiscard]] bool isLoading() const { return m_indexer.isBusy(); }
    [[nodiscard]] qint64 firstVisibleRow() const;
    [[nodiscard]] LogRange visibleRange() const;
    [[nodiscard]] QString visibleText() const { return text(visibleRange()); }
    /// Blocks while it reads, so for short ranges only; see LogExport.
    [[nodiscard]] QString text(const LogRange& range) const { return m_reader.text(range); }

    [[nodiscard]] bool isFollowing() const { return m_following; }
    void setFollowing(bool following);

    [[nodiscard]] LogRange everything() const { return {{}, m_reader.end()}; }
    [[nodiscard]] LogRange selection() const { return {std::min(m_anchor, m_cursor), std::max(m_anchor, m_cursor)}; }
    [[nodiscard]] LogPosition cursorPosition() const { return m_cursor; }
    void select(const LogRange& range);
    /// Selects a range, brings it into sight, and stops following so that it stays there.
    void reveal(const LogRange& range);
    /// Marks what matches, until an empty pattern is set.
    void setHighlight(const QRegularExpression& pattern);

signals:
    /// What was shown is gone, and positions in it mean nothing now.
    void restarted();
    /// The index has grown or started over.
    void contentChanged();
    void followingChanged(bool following);
    void copyRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    static constexpr int margin = 8;

    struct ShapedRow {
        QTextLayout layout;
        bool wraps = false;
    };

    void handleRestart();
    void handleUpdate();
    void updateScrollBars();
    void noteFollowing(bool following);
    void scrollToRow(qint64 row);
    void scrollToShow(const LogPosition& position);

    [[nodiscard]] int lineHeight() const;
    [[nodiscard]] int pageLines() const;
    /// The farthest row that fits on one page with this one, below it (1) or above it (-1).
    [[nodiscard]] qint64 otherEndOfPage(qint64 row, int direction) const;
    [[nodiscard]] bool isInSight(qint64 row) const;
    ShapedRow& shaped(qint64 row) const;
    void breakIntoLines(QTextLayout& layout) const;
    [[nodiscard]] qreal xOf(const LogPosition& position) const;
    QList<QTextLayout::FormatRange> selectedPart(qint64 row, const QString& text) const;
    void paintRow(QPainter& painter, qint64 row, int top);
    void paintMatches(QPainter& painter, qint64 row, const QPointF& origin);
    void paintPlaceholder(QPainter& painter);

    LogPosition positionAt(const QPoint& point);
    LogPosition stepped(bool forwards, QTextLayout::CursorMode mode);
    LogPosition movedByRows(qint64 rows);
    std::optional<LogPosition> destinationOf(const QKeyEvent& key);
    void extendDrag();

    LogIndexer m_indexer;
    mutable LogReader m_reader; ///< Reading only fills its cache.
    mutable std::map<qint64, ShapedRow> m_shaped;
    QRegularExpression m_highlight;
    LogPosition m_anchor;
    LogPosition m_cursor;
    std::optional<qint64> m_pendingJump;
    qint64 m_markedRow = -1;
    mutable int m_widest = 0; ///< Of the lines seen so far.
    bool m_following = true;
    bool m_adjusting = false; ///< The scroll bar is moving, but not by the user's hand.
    QTimer m_dragTimer;       ///< Keeps scrolling while a drag rests outside the view.
    QPoint m_dragPoint;
};

} // namespace ascend
