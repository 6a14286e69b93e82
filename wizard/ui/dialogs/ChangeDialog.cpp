#include "ui/dialogs/ChangeDialog.h"

#include "profile/Assignments.h"
#include "ui/widgets/ChipTile.h"
#include "ui/widgets/TileGrid.h"
#include "ui/widgets/WidgetFactory.h"

#include <QPlainTextEdit>

namespace ascend {

ChangeDialog::ChangeDialog(const HostFacts& facts, const Environment& entry, Profile profile, QWidget* parent)
    : Dialog(tr("Change %1 of %2").arg(entry.name, entry.user), parent), m_profile(std::move(profile)),
      m_wasOnAllChips(reservedChips(entry).isEmpty()), m_packages(new QPlainTextEdit(m_profile.pip.join('\n'))),
      m_problem(makeStrong())
{
    body()->addWidget(makeHeading(windowTitle()));
    QVBoxLayout* choices = addScrollingColumn(body(), windowTitle());
    choices->addWidget(makeStrong(tr("Chips")));
    auto* grid = new TileGrid(6, 8);
    choices->addWidget(grid);
    for (const Chip& chip : facts.npu.chips) {
        auto* tile = m_tiles.emplace_back(new ChipTile(chip.index, ChipTile::Use::Pick));
        tile->setContent(ChipTile::describe(facts, chip.index));
        tile->setChecked(m_profile.chips.contains(chip.index));
        connect(tile, &ChipTile::clicked, this, &ChangeDialog::refresh);
        grid->add(tile);
    }
    m_packages->setObjectName("pip");
    m_packages->setAccessibleName(tr("More packages"));
    m_packages->setPlaceholderText(tr("One to a line, as pip names them: wandb, or einops>=0.8"));
    m_packages->setTabChangesFocus(true);
    m_packages->setFixedHeight(lines(5));
    choices->addWidget(makeStrong(tr("More packages")));
    choices->addWidget(m_packages);
    const auto showAll = [this] {
        m_wantsAllChoices = true;
        accept();
    };
    choices->addWidget(makeButton(tr("Change the release or &other choices…"), "allChoices", showAll), 0,
                       Qt::AlignLeft);
    body()->addWidget(m_problem);
    m_accept = addButtons(tr("Review the plan"), tr("Cancel"), true);
    connect(m_packages, &QPlainTextEdit::textChanged, this, &ChangeDialog::refresh);
    resizeWithin(58, 25);
    refresh();
}

Profile ChangeDialog::profile() const
{
    Profile changed = m_profile;
    changed.pip.clear();
    for (const QString& line : m_packages->toPlainText().split('\n'))
        changed.pip += line.trimmed().isEmpty() ? QStringList() : QStringList{line.trimmed()};
    // Without an answer from npu-smi, the chips stay.
    if (!m_tiles.isEmpty())
        changed.chips.clear();
    for (const ChipTile* tile : m_tiles)
        changed.chips += tile->isChecked() ? QList{tile->index()} : QList<int>();
    if (m_wasOnAllChips && changed.chips.size() == m_tiles.size() && !m_wantsAllChoices)
        changed.chips.clear();
    return changed;
}

void ChangeDialog::refresh()
{
    const bool hasChips = m_tiles.isEmpty() || std::ranges::any_of(m_tiles, &ChipTile::isChecked);
    const QString problem =
        hasChips ? checkFields({.pip = profile().pip}).value(0).message : tr("Choose at least one chip.");
    setOptionalText(m_problem, problem);
    m_accept->setEnabled(problem.isEmpty());
}

} // namespace ascend
