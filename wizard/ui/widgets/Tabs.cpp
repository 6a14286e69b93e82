#include "ui/widgets/Tabs.h"

#include "ui/widgets/WidgetFactory.h"

#include <QStackedLayout>
#include <QTabBar>

namespace ascend {

Tabs::Tabs(const QString& accessibleName)
    : m_bar(new QTabBar), m_column(makeColumn(this, 0.5)), m_row(makeRow()), m_stack(new QStackedLayout)
{
    m_bar->setObjectName("tabs");
    m_bar->setAccessibleName(accessibleName);
    m_bar->setDrawBase(false);
    m_bar->setExpanding(false);
    m_row->addWidget(m_bar, 1);
    m_column->addLayout(m_row);
    m_column->addLayout(m_stack, 1);
    connect(m_bar, &QTabBar::currentChanged, m_stack, &QStackedLayout::setCurrentIndex);
}

QVBoxLayout* Tabs::add(const QString& title)
{
    auto* content = new QWidget;
    m_stack->addWidget(content);
    m_bar->addTab(title);
    return makeColumn(content);
}

void Tabs::addButton(QWidget* button)
{
    m_row->addWidget(button);
}

} // namespace ascend
