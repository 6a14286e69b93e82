#include "Clipping.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>
#include <QTreeView>

namespace ascend {
namespace {

bool leavesItsParent(const QWidget& widget)
{
    const QWidget* parent = widget.parentWidget();
    const bool scrolls = qobject_cast<QScrollArea*>(parent->parentWidget()) != nullptr;
    return widget.geometry().right() >= parent->width() || (!scrolls && widget.geometry().bottom() >= parent->height());
}

bool isTooSmall(const QWidget& widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        const int height = label->wordWrap() ? label->heightForWidth(label->width()) : label->sizeHint().height();
        return !label->text().isEmpty() &&
               (label->width() < label->minimumSizeHint().width() || label->height() < height);
    }
    if (const auto* table = qobject_cast<const QTreeView*>(&widget); table && table->header()->isVisible()) {
        for (int column = 0; column < table->header()->count(); ++column) {
            if (table->columnWidth(column) < static_cast<const QAbstractItemView*>(table)->sizeHintForColumn(column))
                return true;
        }
        return table->horizontalScrollBar()->maximum() > 0;
    }
    if (const auto* area = qobject_cast<const QScrollArea*>(&widget))
        return area->horizontalScrollBar()->maximum() > 0;
    if (widget.inherits("QPushButton") || qobject_cast<const QTabBar*>(&widget))
        return widget.width() < widget.sizeHint().width();
    if (const auto* combo = qobject_cast<const QComboBox*>(&widget))
        return !combo->isEditable() &&
               combo->width() < combo->fontMetrics().horizontalAdvance(combo->currentText()) + combo->height();
    return false;
}

QStringList clippedWithin(QWidget& window, QSize room)
{
    const QString where = QStringLiteral("%1×%2: ").arg(room.width()).arg(room.height());
    window.resize(window.parentWidget() ? window.size().boundedTo(room) : room);
    // Wrapped text settles over several passes of the layouts.
    for (int pass = 0; pass < 6; ++pass)
        QTest::qWait(1);
    if (window.size().boundedTo(room) != window.size())
        return {where + QStringLiteral("it needs %1×%2").arg(window.width()).arg(window.height())};
    QStringList clipped;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->window() == &window && (leavesItsParent(*widget) || isTooSmall(*widget)))
            clipped << where + QStringList{widget->metaObject()->className(), widget->objectName(),
                                           widget->property("text").toString().left(60)}
                                   .join(' ');
    }
    return clipped;
}

} // namespace

QStringList clippedOnSmallScreens(QWidget& window)
{
    const QSize before = window.size();
    QStringList clipped = clippedWithin(window, laptopRoom);
    clipped += clippedWithin(window, smallestRoom);
    window.resize(before);
    return clipped;
}

} // namespace ascend
