#include "ui/widgets/Banner.h"

#include <QAccessible>
#include <QPainter>

namespace ascend {
namespace {

/// The end of what a program printed is where it says what went wrong.
QString endOfDetails(const QString& details)
{
    constexpr int mostLines = 6;
    constexpr int mostCharacters = 800;
    const QStringList all = details.trimmed().right(mostCharacters).split('\n');
    return all.mid(qMax(0, all.size() - mostLines)).join('\n');
}

} // namespace

Banner::Banner(const QString& name)
    : m_glyph(new Glyph(m_shownStatus, 1.3)), m_title(makeStrong()), m_text(makeLabel()), m_details(makeCode()),
      m_row(makeRow(this, 0.65)), m_column(makeColumn(nullptr, 0.2))
{
    setObjectName(name);
    m_row->setContentsMargins(lines(0.8), lines(0.6), lines(0.8), lines(0.6));
    m_title->setMinimumHeight(m_glyph->height());
    m_details->setForegroundRole(QPalette::PlaceholderText);
    for (QLabel* label : {m_title, m_text, m_details})
        m_column->addWidget(label);
    m_row->addWidget(m_glyph, 0, Qt::AlignTop);
    m_row->addLayout(m_column, 1);
    hide();
}

Banner* Banner::add(QBoxLayout* parent, Status status, const QString& title, const QString& text)
{
    auto* banner = new Banner;
    parent->addWidget(banner);
    banner->say(status, title, text);
    return banner;
}

Banner* Banner::addFinding(QBoxLayout* parent, const Finding& finding)
{
    auto* banner = new Banner("finding");
    parent->addWidget(banner);
    const QString evidence = finding.lineNumber > 0
                                 ? tr("Line %1: %2").arg(QString::number(finding.lineNumber), finding.line)
                                 : finding.line;
    QStringList paragraphs{finding.explanation};
    if (!finding.fix.isEmpty())
        paragraphs << tr("What to do: %1").arg(finding.fix);
    banner->say(Status::Warning, finding.title, paragraphs.join('\n').trimmed(), evidence);
    return banner;
}

void Banner::say(Status status, const QString& title, const QString& text, const QString& details)
{
    const bool news = isHidden() || title != m_title->text();
    m_shownStatus = status;
    m_glyph->setStatus(status);
    m_title->setText(title);
    setOptionalText(m_text, text);
    setOptionalText(m_details, endOfDetails(details));
    setAccessibleName(title);
    setAccessibleDescription(text);
    show();
    update();
    if (news && QAccessible::isActive()) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Banner::sayError(const QString& title, const Error& error)
{
    say(error.kind == Error::Kind::Cancelled ? Status::Warning : Status::Bad, title, error.message, error.details);
}

QPushButton* Banner::addButton(const QString& text, const QString& name, std::function<void()> pressed)
{
    QPushButton* button = makeButton(text, name, std::move(pressed));
    m_row->addWidget(button, 0, Qt::AlignVCenter);
    return button;
}

QPushButton* Banner::addButtonBelow(const QString& text, const QString& name, std::function<void()> pressed)
{
    constexpr int widestRow = 30;
    QPushButton* button = makeButton(text, name, std::move(pressed));
    if (!m_buttonRow || m_buttonRowWidth + button->sizeHint().width() > lines(widestRow)) {
        m_buttonRow = makeRow();
        m_buttonRow->addStretch(1);
        m_column->addLayout(m_buttonRow);
        m_buttonRowWidth = 0;
    }
    m_buttonRow->insertWidget(m_buttonRow->count() - 1, button);
    m_buttonRowWidth += button->sizeHint().width();
    return button;
}

QString Banner::message() const
{
    return QStringList{m_title->text(), m_text->text(), m_details->text()}.join('\n').trimmed();
}

void Banner::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QColor base = palette().base().color();
    paintSurface(painter, rect(), blend(base, statusColor(m_shownStatus), 0.09),
                 blend(base, statusColor(m_shownStatus), 0.45));
}

} // namespace ascend
