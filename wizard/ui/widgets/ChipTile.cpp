#include "ui/widgets/ChipTile.h"

#include "profile/Assignments.h"
#include "ui/widgets/WidgetFactory.h"

#include <QPainter>

namespace ascend {
namespace {

constexpr double tilePadding = 0.45;
constexpr double packageSize = 1.9;
constexpr double memoryBarRoom = 0.6;

Status healthTone(const Chip& chip)
{
    if (chip.isUnwell())
        return chip.isFaulty() ? Status::Bad : Status::Warning;
    return chip.health.isEmpty() ? Status::Skipped : Status::Good;
}

} // namespace

ChipTile::Content ChipTile::describe(const HostFacts& facts, int index)
{
    for (const ChipUse& use : chipUses(facts)) {
        if (use.chip.index == index)
            return describe(use);
    }
    if (facts.pciDevices.isEmpty())
        return {Status::Skipped, tr("Assumed")};
    return facts.driver.isEmpty() ? Content{Status::Skipped, tr("No driver")}
                                  : Content{Status::Warning, tr("No answer")};
}

ChipTile::Content ChipTile::describe(const ChipUse& use)
{
    const Chip& chip = use.chip;
    Content content{healthTone(chip), chip.health.isEmpty() ? tr("Unknown") : chip.health};
    if (content.status == Status::Good && !use.marks().isEmpty())
        content = {Status::Warning, use.marks().join('\n')};
    else if (content.status == Status::Good && (!use.usedBy.isEmpty() || !use.containers.isEmpty()))
        content = {Status::Info, tr("In use")};
    if (chip.memoryMb > 0 && chip.usedMb >= 0)
        content.usedShare = qMin(1.0, static_cast<double>(chip.usedMb) / chip.memoryMb);
    if (chip.loadPercent >= 0 && !use.usedBy.isEmpty())
        content.load = tr("Load %1%").arg(chip.loadPercent) + '\n' +
                       tr("%1 of %2 GB").arg(qRound(chip.usedMb / 1024.0)).arg(qRound(chip.memoryMb / 1024.0));
    if (!use.usedBy.isEmpty())
        content.remarks << (use.ageSeconds < 0 ? use.usedBy.join(", ")
                                               : tr("%1, for %2").arg(use.usedBy.join(", "), ageText(use.ageSeconds)));
    if (!use.containers.isEmpty())
        content.remarks << tr("Container %1").arg(use.containers.join(", "));
    if (!use.assignedTo.isEmpty())
        content.remarks << tr("Given to %1").arg(use.assignedTo.join(", "));
    if (content.remarks.isEmpty())
        content.remarks << tr("Free");
    return content;
}

ChipTile::ChipTile(int index, Use use) : m_index(index), m_use(use), m_state(makeLabel()), m_remarks(makeMuted())
{
    setObjectName(QStringLiteral("chip%1").arg(index));
    setAccessibleName(tr("Chip %1").arg(index));
    setCheckable(use != Use::Show);
    setAttribute(Qt::WA_Hover, use != Use::Show);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    m_state->setFont(scaledFont(0.88, true));
    m_state->setContentsMargins(lines(1.15), 0, 0, 0);
    m_remarks->setFont(scaledFont(0.85));
    QVBoxLayout* column = makeColumn(this, 0.1);
    for (QLabel* label : {m_state, m_remarks}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        label->setAlignment(Qt::AlignTop);
        column->addWidget(label);
    }
    column->addStretch(1);
}

void ChipTile::setContent(const Content& content)
{
    m_content = content;
    setAccessibleDescription((QStringList{content.state, content.load} + content.remarks).join(' ').simplified());
    m_state->setText(content.state);
    setOptionalText(m_remarks, content.remarks.join('\n'));
    const double top = tilePadding + packageSize + 0.2 + (content.usedShare >= 0 ? memoryBarRoom : 0);
    layout()->setContentsMargins(lines(tilePadding), lines(top), lines(0.2), lines(tilePadding));
    update();
}

void ChipTile::paintPackage(QPainter& painter, const QRectF& box) const
{
    const QColor ink =
        isChecked() ? palette().highlight().color() : blend(palette().base().color(), palette().text().color(), 0.72);
    const double pin = box.width() * 0.12;
    painter.setPen(QPen(ink, box.width() * 0.055, Qt::SolidLine, Qt::RoundCap));
    for (const double share : {0.33, 0.5, 0.67}) {
        const double x = box.left() + box.width() * share;
        const double y = box.top() + box.height() * share;
        painter.drawLine(QLineF(x, box.top() + 1, x, box.bottom() - 1));
        painter.drawLine(QLineF(box.left() + 1, y, box.right() - 1, y));
    }
    paintSurface(painter, box.adjusted(pin, pin, -pin, -pin), ink, ink, 1, pin);
    painter.setPen(palette().base().color());
    painter.setFont(scaledFont(0.95, true));
    painter.drawText(box, Qt::AlignCenter, QString::number(m_index));
}

void ChipTile::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintChoice(painter, *this, isChecked());
    const int padding = lines(tilePadding);
    QRectF line(padding, padding, width() - 2 * padding, lines(1));
    paintPackage(painter, QRectF(line.topLeft(), QSizeF(lines(packageSize), lines(packageSize))));
    if (m_use == Use::Pick)
        paintCheckMark(painter, QRectF(line.right() - lines(1.15), padding, lines(1.15), lines(1.15)), palette(),
                       isChecked(), false);

    if (m_content.status == Status::Warning && m_use == Use::Show)
        paintSurface(painter, rect(), Qt::transparent, statusColor(Status::Warning), 2);
    painter.setPen(palette().text().color());
    painter.setFont(scaledFont(0.78));
    if (m_use == Use::Show)
        painter.drawText(QRectF(line.topLeft(), QSizeF(line.width(), lines(packageSize))),
                         Qt::AlignRight | Qt::AlignVCenter, m_content.load);
    if (m_content.usedShare >= 0) {
        QRectF bar(line.left(), line.top() + lines(packageSize + 0.25), line.width(), lines(0.3));
        paintSurface(painter, bar, borderColor(palette()), Qt::transparent, 0, 2);
        bar.setWidth(bar.width() * m_content.usedShare);
        paintSurface(painter, bar, statusColor(Status::Info), Qt::transparent, 0, 2);
    }
    paintStatus(painter, QRectF(padding, m_state->y(), lines(0.92), lines(0.92)), m_content.status);
}

} // namespace ascend
