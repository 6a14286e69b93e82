#include "ui/pages/HardwarePage.h"

#include "core/Text.h"
#include "report/ServerTables.h"
#include "ui/pages/HostSheets.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/ChipTile.h"
#include "ui/widgets/TileGrid.h"

namespace ascend {

HardwarePage::HardwarePage(WizardModel& model) : Page(PageId::Hardware, model), m_status(new Banner("status"))
{
    column()->addWidget(m_status);
    m_body = addScrollingColumn(column(), tr("What was found"));
    m_detect = addTool(makeButton(tr("&Detect again"), "detect", [this] { detectWith(&Session::detect); }));
    m_verifyForeign =
        addTool(makeButton(tr("Verify a hand-&made setup…"), "verifyForeign", [this] { verifyHandmade(); }));

    connect(&session(), &Session::detected, this, [this](const MaybeError& error) {
        if (!std::exchange(m_detecting, false))
            return;
        this->model().fitProfileToHost();
        enter();
        if (error)
            m_status->sayError(tr("The host could not be read again; this is what was found before"), *error);
        emit changed();
    });
}

QString HardwarePage::title() const
{
    return facts().probed ? tr("What is on %1").arg(model().hostName()) : tr("No host is connected");
}

QString HardwarePage::subtitle() const
{
    if (!facts().probed)
        return tr("There is no hardware to show.");
    return tr("Choose Next to set up a new environment. What is already installed and fits will be kept.");
}

void HardwarePage::proceed()
{
    model().beginEnvironment();
    Page::proceed();
}

void HardwarePage::enter()
{
    clearLayout(m_body);
    m_status->hide();
    m_detect->setVisible(facts().probed);
    m_verifyForeign->setVisible(facts().probed);
    if (!facts().probed) {
        Banner::add(m_body, Status::Info, tr("Describe the machine on the next page"),
                    tr("You get a script for a bare machine of that kind. Before it changes anything, the script "
                       "confirms that it is on such a machine."));
        return;
    }
    explainState();
    addChips();
    addUnseen();
    HostSheets::addSheets(m_body, facts());
    HostSheets::addProcesses(m_body, facts());
}

void HardwarePage::detectWith(void (Session::*detect)())
{
    m_detecting = true;
    m_status->say(Status::Busy, tr("Looking at the host…"));
    emit changed();
    (session().*detect)();
}

void HardwarePage::explainState()
{
    const bool noCard = facts().pciDevices.isEmpty() && facts().npu.chips.isEmpty();
    if (noCard) {
        Banner::add(m_body, Status::Warning, tr("No Ascend card was found"),
                    tr("Neither the PCI bus nor npu-smi shows one. Check that this is the right host and, in a "
                       "virtual machine or container, that the cards are passed through. You can still go on, "
                       "choose a device, and export the script."));
        return;
    }
    if (facts().driver.isEmpty() && facts().npu.chips.isEmpty()) {
        Banner::add(m_body, Status::Info, tr("The cards have no driver yet"),
                    tr("They were found on the PCI bus. Installing the driver will be part of the plan."));
        return;
    }
    const QList<Finding> findings = diagnoseHost(model().doctor(), facts());
    addFindings(m_body, findings);
    if (findings.isEmpty() && facts().npu.chips.isEmpty())
        Banner::add(m_body, Status::Warning, tr("npu-smi does not list the chips"),
                    tr("%1\nYou can go on: under Options, the driver can be installed again.")
                        .arg(matrixText(facts().npu.error)));
}

void HardwarePage::addChips()
{
    QList<int> indexes;
    for (const Chip& chip : facts().npu.chips)
        indexes << chip.index;
    for (int index = 0; facts().npu.chips.isEmpty() && index < facts().pciDevices.size(); ++index)
        indexes << index;
    if (indexes.isEmpty())
        return;

    const Device* device = findById(model().matrix().devices, facts().family);
    QStringList kinds{tr("%1 × %2").arg(indexes.size()).arg(device ? matrixText(device->title) : tr("unknown device"))};
    for (const Chip& chip : facts().npu.chips)
        kinds << (chip.memoryMb > 0 ? tr("%1 with %2 GB").arg(chip.name).arg(qRound(chip.memoryMb / 1024.0))
                                    : chip.name);
    kinds.removeDuplicates();
    addHeading(m_body, kinds.join(" · "));
    auto* grid = new TileGrid(6, 8);
    m_body->addWidget(grid);
    for (const int index : std::as_const(indexes)) {
        auto* tile = new ChipTile(index, ChipTile::Use::Show);
        tile->setContent(ChipTile::describe(facts(), index));
        grid->add(tile);
    }
}

void HardwarePage::addUnseen()
{
    for (const QString& note : notesOnUnseen(facts()))
        m_body->addWidget(makeMuted(note));
    if (!facts().docker.isEmpty() && !facts().containersSeen && facts().rootAccess == RootAccess::Sudo &&
        session().address()) {
        m_body->addWidget(
            makeButton(tr("Look with &sudo"), "lookWithSudo", [this] { detectWith(&Session::detectContainersAsRoot); }),
            0, Qt::AlignLeft);
    }
}

} // namespace ascend
