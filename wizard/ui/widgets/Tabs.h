#pragma once

#include <QBoxLayout>
#include <QWidget>

class QStackedLayout;
class QTabBar;

namespace ascend {

/// Tabs without a frame, with room for buttons at the end of their row.
class Tabs : public QWidget {
    Q_OBJECT

public:
    explicit Tabs(const QString& accessibleName);

    /// Adds a tab, and returns the column inside it.
    QVBoxLayout* add(const QString& title);
    void addButton(QWidget* button);
    void addBelow(QLayout* layout) { m_column->addLayout(layout); }
    [[nodiscard]] QTabBar* bar() const { return m_bar; }

private:
    QTabBar* m_bar;
    QVBoxLayout* m_column;
    QHBoxLayout* m_row;
    QStackedLayout* m_stack;
};

} // namespace ascend
