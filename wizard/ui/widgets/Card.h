#pragma once

#include "ui/widgets/Painting.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QLayout>

class QBoxLayout;
class QLabel;

namespace ascend {

/// A choice with room to say what it is for. Cards with one parent exclude each other, unless they are Kind::Any.
class Card : public QAbstractButton {
    Q_OBJECT

public:
    enum class Kind { OneOf, Any };

    Card(const QString& name, const QString& title, const QString& summary, Kind kind = Kind::OneOf);

    /// Puts the file of resources/icons/choices that has the card's name beside its title.
    void showPicture();
    void addBadge(const QString& text, Status status);
    void addRemark(const QString& text);
    /// Disables the card and shows why.
    void refuse(const QString& reason);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void addText(QLabel* label);

    QBoxLayout* m_column;
    QBoxLayout* m_titleRow;
    QBoxLayout* m_badges = nullptr;
};

/// A check box whose text wraps, and is never read as markup or as a shortcut.
class WrappedCheckBox : public QCheckBox {
public:
    explicit WrappedCheckBox(const QString& text);

    [[nodiscard]] QSize sizeHint() const override { return layout()->totalSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return layout()->totalMinimumSize(); }

protected:
    [[nodiscard]] bool hitButton(const QPoint& point) const override { return rect().contains(point); }
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ascend
