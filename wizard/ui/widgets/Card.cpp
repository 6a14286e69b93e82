#include "ui/widgets/Card.h"

#include "ui/widgets/StatusIcons.h"
#include "ui/widgets/WidgetFactory.h"

#include <QFile>
#include <QPainter>

namespace ascend {

Card::Card(const QString& name, const QString& title, const QString& summary, Kind kind)
    : m_column(makeColumn(nullptr, 0.3)), m_titleRow(makeRow(nullptr, 0.4))
{
    setObjectName(name);
    setAccessibleName(title);
    setCheckable(true);
    setAutoExclusive(kind == Kind::OneOf);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    QVBoxLayout* outer = makeColumn(this, 0);
    outer->setContentsMargins(lines(2.4), lines(0.75), lines(0.7), lines(0.75));
    outer->addLayout(m_column);
    outer->addStretch(1);
    QLabel* heading = makeStrong(title);
    heading->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_titleRow->addWidget(heading, 1);
    m_column->addLayout(m_titleRow);
    addRemark(summary);
}

void Card::showPicture()
{
    const QString own = ":/icons/choices/" + objectName().replace(':', '-') + ".svg";
    const QIcon icon(QFile::exists(own) ? own : ":/icons/choices/" + objectName().section(':', 0, 0) + ".svg");
    auto* picture = new QLabel;
    picture->setPixmap(icon.pixmap(QSize(lines(1.6), lines(1.6)), devicePixelRatio()));
    picture->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_titleRow->insertWidget(0, picture);
    layout()->setContentsMargins(lines(2.3), lines(0.45), lines(0.4), lines(0.45));
}

void Card::addBadge(const QString& text, Status status)
{
    if (!m_badges) {
        m_badges = makeRow(nullptr, 0.3);
        m_badges->addStretch(1);
        m_column->insertLayout(1, m_badges);
    }
    m_badges->insertWidget(m_badges->count() - 1, new Badge(text, status));
    setAccessibleDescription(text + ". " + accessibleDescription());
}

void Card::addRemark(const QString& text)
{
    if (!text.isEmpty())
        addText(makeMuted(text));
}

void Card::refuse(const QString& reason)
{
    setEnabled(false);
    addBadge(tr("Not available"), Status::Skipped);
    QLabel* label = makeMuted(reason);
    QFont italic = label->font();
    italic.setItalic(true);
    label->setFont(italic);
    addText(label);
}

void Card::addText(QLabel* label)
{
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_column->addWidget(label);
    setAccessibleDescription((accessibleDescription() + ' ' + label->text()).trimmed());
}

void Card::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintChoice(painter, *this, isChecked());
    const QRectF mark(lines(0.75), lines(0.68), lines(1.15), lines(1.15));
    paintCheckMark(painter, mark, palette(), isChecked(), autoExclusive());
}

WrappedCheckBox::WrappedCheckBox(const QString& text)
{
    setAccessibleName(text);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    QLabel* label = makeLabel(text);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(lines(1.75), lines(0.15), 0, lines(0.15));
    column->addWidget(label);
}

void WrappedCheckBox::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintCheckMark(painter, QRectF(2, lines(0.08), lines(1.15), lines(1.15)), palette(), isChecked(), false);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintSurface(painter, rect(), Qt::transparent, palette().text().color(), 1, 4);
}

} // namespace ascend
