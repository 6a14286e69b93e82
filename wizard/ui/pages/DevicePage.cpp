#include "ui/pages/DevicePage.h"

#include "core/Text.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/ChipTile.h"
#include "ui/widgets/PersonForm.h"
#include "ui/widgets/TileGrid.h"

#include <QComboBox>

namespace ascend {

DevicePage::DevicePage(WizardModel& model)
    : Page(PageId::Device, model), m_body(addScrollingColumn(column(), tr("Device and chips"))),
      m_problem(new Banner("problem"))
{
    column()->addWidget(m_problem);
}

QString DevicePage::subtitle() const
{
    return tr("Jobs use these chips by default. Only a container enforces this limit.");
}

void DevicePage::enter()
{
    clearLayout(m_body);
    if (profile().chips.isEmpty() && profile().chipCount > 0) {
        if (const Result<Plan> plan = model().draft())
            edit([&](Profile& edited) { edited.chips = plan->profile.chips; });
    }
    edit([this](Profile& edited) {
        edited.chipCount = 0;
        if (edited.chips.isEmpty() && isShared())
            edited.chips = freeChips(facts());
    });
    addPersonForm();
    if (!facts().probed)
        addMachine();
    if (facts().family.isEmpty())
        addDevices();
    addChipHeading();
    m_chipArea = makeColumn();
    m_body->addLayout(m_chipArea);
    showChips();
}

void DevicePage::addPersonForm()
{
    const QString& login = facts().loginUser;
    m_person =
        new PersonForm(facts(), profile(), login.isEmpty() ? tr("Whoever runs the script") : tr("You (%1)").arg(login));
    addPanel(m_body)->addWidget(m_person);
    connect(m_person, &PersonForm::changed, this, [this] {
        edit([this](Profile& edited) { m_person->writeTo(edited); });
        refresh();
    });
}

void DevicePage::addMachine()
{
    QStringList systems;
    for (const OsFamily& family : model().matrix().osFamilies)
        systems << family.examples;
    QHBoxLayout* row = makeRow();
    m_body->addLayout(row);
    const auto addChoice = [&](const QString& name, const QString& label, QStringList values,
                               QString Profile::* field) {
        if (!(profile().*field).isEmpty() && !values.contains(profile().*field))
            values << profile().*field;
        QComboBox* combo = makeCombo(name);
        combo->setAccessibleName(label);
        combo->addItems(values);
        combo->setCurrentText(profile().*field);
        edit([&](Profile& edited) { edited.*field = combo->currentText(); });
        addPanel(row, label)->addWidget(combo);
        connect(combo, &QComboBox::currentTextChanged, this, [this, field](const QString& value) {
            edit([&](Profile& edited) { edited.*field = value; });
            refresh();
        });
    };
    addChoice("arch", tr("Processor architecture"), {"aarch64", "x86_64"}, &Profile::arch);
    addChoice("os", tr("Operating system"), systems, &Profile::os);
}

void DevicePage::addDevices()
{
    addHeading(m_body, tr("Device"));
    auto* grid = new TileGrid(13, 4);
    m_body->addWidget(grid);
    for (const Device& device : model().matrix().devices) {
        auto* card = new Card("device:" + device.id, matrixText(device.title), {});
        grid->add(card);
        card->setChecked(device.id == profile().device);
        if (device.unsupported.isEmpty())
            card->addRemark(tr("Chips in a usual server: %1").arg(device.chips));
        else
            card->refuse(matrixText(device.unsupported));
        connect(card, &Card::toggled, this, [this, id = device.id](bool chosen) {
            if (!chosen)
                return;
            edit([&](Profile& edited) {
                edited.device = id;
                edited.chips.clear();
            });
            showChips();
        });
    }
}

void DevicePage::addChipHeading()
{
    QHBoxLayout* row = makeRow();
    m_body->addLayout(row);
    m_count = makeHeading();
    row->addWidget(m_count, 1);
    row->addWidget(makeButton(tr("&All"), "allChips", [this] { pick([](const ChipTile&) { return true; }); }));
    if (isShared()) {
        const auto isFree = [this](const ChipTile& tile) { return freeChips(facts()).contains(tile.index()); };
        row->addWidget(makeButton(tr("Only f&ree ones"), "freeChips", [=, this] { pick(isFree); }));
    }
    row->addWidget(makeButton(tr("N&one"), "noChips", [this] { pick([](const ChipTile&) { return false; }); }));
}

void DevicePage::showChips()
{
    clearLayout(m_chipArea);
    m_tiles.clear();
    Profile everyChip = profile();
    everyChip.chips.clear();
    const Result<Plan> plan = model().attemptAnyFramework(everyChip);
    auto* grid = new TileGrid(6, 8);
    m_chipArea->addWidget(grid);
    for (const ChosenChip& chip : plan ? plan->target.chips : QList<ChosenChip>()) {
        auto* tile = new ChipTile(chip.index, ChipTile::Use::Pick);
        tile->setContent(ChipTile::describe(facts(), chip.index));
        tile->setChecked(profile().chips.isEmpty() || profile().chips.contains(chip.index));
        connect(tile, &ChipTile::clicked, this, &DevicePage::takePicked);
        grid->add(tile);
        m_tiles << tile;
    }
    refresh();
}

void DevicePage::pick(const std::function<bool(const ChipTile&)>& wanted)
{
    for (ChipTile* tile : std::as_const(m_tiles))
        tile->setChecked(wanted(*tile));
    takePicked();
}

void DevicePage::takePicked()
{
    QList<int> picked;
    for (const ChipTile* tile : std::as_const(m_tiles)) {
        if (tile->isChecked())
            picked << tile->index();
    }
    edit([&](Profile& edited) {
        edited.chips = picked.size() == m_tiles.size() && !isShared() ? QList<int>() : picked;
    });
    refresh();
}

void DevicePage::refresh()
{
    const auto picked = std::ranges::count_if(m_tiles, &ChipTile::isChecked);
    const Device* detected = findById(model().matrix().devices, facts().family);
    m_count->setText(tr("Chips: %1 of %2").arg(picked).arg(m_tiles.size()) +
                     (detected ? " · " + matrixText(detected->title) : QString()));

    const Result<Plan> plan = model().attemptAnyFramework(profile());
    m_complete = plan && picked > 0 && m_person->isUsable();
    if (!plan)
        m_problem->sayError(tr("This cannot be set up"), plan.error());
    else if (picked == 0)
        m_problem->say(Status::Warning, tr("Choose at least one chip."));
    else
        m_problem->hide();
    emit changed();
}

} // namespace ascend
