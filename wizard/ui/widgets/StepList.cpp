#include "ui/widgets/StepList.h"

#include "ui/widgets/Painting.h"
#include "ui/widgets/WidgetFactory.h"

#include <QApplication>
#include <QPainter>

namespace ascend {
namespace {

// The side keeps the icon's colours under every palette.
constexpr QColor sideBackground(0x13, 0x1d, 0x33);
constexpr QColor sideText(0xf2, 0xf5, 0xfa);
constexpr QColor sideMuted(0x97, 0xa3, 0xba);
constexpr QColor sideAccent(0x6e, 0xa4, 0xff);

QLabel* onSide(QLabel* label, const QColor& color)
{
    QPalette palette;
    palette.setColor(QPalette::WindowText, color);
    label->setPalette(palette);
    return label;
}

} // namespace

class StepButton : public QAbstractButton {
public:
    StepButton(const QString& name, const QString& title)
    {
        setObjectName(name);
        setText(title);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        setMaximumHeight(lines(2.4));
    }

    /// The Server page is no step, and has no number.
    void setMark(StepList::Mark mark, int number)
    {
        m_number = number;
        m_mark = mark;
        update();
    }

    [[nodiscard]] QSize sizeHint() const override { return {lines(9), lines(2.4)}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {lines(9), lines(1.45)}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        using Mark = StepList::Mark;
        QPainter painter(this);
        const bool current = m_mark == Mark::Current;
        const double shade = current ? 0.2 : isEnabled() && underMouse() ? 0.1 : 0;
        paintSurface(painter, rect(), blend(sideBackground, sideAccent, shade),
                     hasFocus() ? sideText : QColor(Qt::transparent), 1, 6);

        const QRectF circle(lines(0.55), (height() - lines(1.4)) / 2.0, lines(1.4), lines(1.4));
        if (m_number == 0) {
            for (const double top : {0.08, 0.54}) {
                const QRectF unit(circle.left(), circle.top() + circle.height() * top, circle.width(),
                                  circle.height() * 0.38);
                paintSurface(painter, unit, sideAccent, Qt::transparent, 0, 2);
                painter.fillRect(QRectF(unit.left() + unit.height() / 2, unit.center().y() - 1, unit.height() / 2, 2),
                                 sideBackground);
            }
        } else if (m_mark == Mark::Done) {
            paintStatus(painter, circle, Status::Good);
        } else {
            paintSurface(painter, circle.adjusted(1, 1, -1, -1), current ? sideAccent : QColor(Qt::transparent),
                         current ? sideAccent : blend(sideBackground, sideMuted, 0.6), 1, circle.width() / 2 - 1);
            painter.setPen(current ? sideBackground : sideMuted);
            painter.setFont(scaledFont(0.85, true));
            painter.drawText(circle, Qt::AlignCenter, QString::number(m_number));
        }
        painter.setPen(current || m_mark == Mark::Done ? sideText : sideMuted);
        painter.setFont(scaledFont(1, current));
        painter.drawText(rect().adjusted(lines(2.6), 0, 0, 0), Qt::AlignVCenter, text());
    }

private:
    int m_number = 0;
    StepList::Mark m_mark = StepList::Mark::Ahead;
};

StepList::StepList() : m_host(onSide(makeStrong(), sideText)), m_remark(onSide(makeLabel(), sideMuted))
{
    setAccessibleName(tr("Steps"));
    setFixedWidth(lines(11.5));
    QVBoxLayout* column = makeColumn(this, 0.1);
    column->setContentsMargins(lines(0.7), lines(1.1), lines(0.7), lines(1));

    auto* icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(QSize(lines(2), lines(2)), devicePixelRatio()));
    QHBoxLayout* brand = makeRow();
    brand->setContentsMargins(lines(0.3), 0, 0, lines(1));
    brand->addWidget(icon);
    brand->addWidget(onSide(makeHeading(tr("Ascend Setup")), sideText), 1);
    column->addLayout(brand);

    const QStringList titles{tr("Connect"),   tr("Server"),  tr("Hardware"), tr("Device"),  tr("Method"),
                             tr("Framework"), tr("Options"), tr("Review"),   tr("Install"), tr("Verify")};
    for (int index = 0; index < stepCount; ++index) {
        m_buttons << new StepButton(
            static_cast<PageId>(index) == PageId::Server ? "stepServer" : "step" + QString::number(qMax(1, index)),
            titles[index]);
        column->addWidget(m_buttons.last());
        connect(m_buttons.last(), &QAbstractButton::clicked, this,
                [=, this] { emit chosen(static_cast<PageId>(index)); });
    }
    column->addStretch(1);
    for (QLabel* label : {m_host, m_remark}) {
        label->setIndent(lines(0.55));
        column->addWidget(label);
    }
}

void StepList::setStep(PageId step, Mark mark, bool reachable)
{
    const QStringList descriptions{tr("Still to come"), tr("Current step"), tr("Done"), tr("Not needed")};
    StepButton* button = m_buttons[static_cast<int>(step)];
    const auto isNumbered = [this](const StepButton* other) {
        return !other->isHidden() && other != m_buttons[static_cast<int>(PageId::Server)];
    };
    button->setHidden(mark == Mark::LeftOut);
    button->setMark(mark, isNumbered(button) ? static_cast<int>(std::ranges::count_if(
                                                   m_buttons.first(static_cast<int>(step) + 1), isNumbered))
                                             : 0);
    button->setEnabled(reachable);
    button->setAccessibleDescription(descriptions[static_cast<int>(mark)]);
}

void StepList::setRunTitle(const QString& title)
{
    m_buttons[static_cast<int>(PageId::Install)]->setText(title.isEmpty() ? tr("Install") : title);
}

void StepList::setHost(const QString& name, const QString& remark)
{
    m_host->setText(name);
    m_remark->setText(remark);
}

void StepList::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(rect(), sideBackground);
}

} // namespace ascend
