// The buttons on Review that solve a warning, and those that take such a choice back.

#include "ui/pages/ReviewPage.h"

#include "core/Text.h"
#include "ui/dialogs/KitDialog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Card.h"

namespace ascend {
namespace {

/// The id of a blocking check or, where that is only the lack of root, of the step that needs it.
QString faultBehind(const Plan& plan, const QString& id)
{
    const auto step =
        std::ranges::find_if(plan.steps, [&](const Step& it) { return it.pending() && plan.runsAsRoot(it.place); });
    return id == u"root" && step != plan.steps.end() ? step->id : id;
}

} // namespace

void ReviewPage::offerRemedies(Banner& banner, const Preflight& cause)
{
    const Job& job = model().job();
    const bool blocks = cause.outcome == Preflight::Outcome::Blocking;
    if (cause.offersTunnels && (job.followsPages() || job.newClass))
        banner.addButtonBelow(tr("&Allow SSH tunnels"), "allowTunnels", [this] { setTunnels(true); });
    if (cause.offersLending && job.task == ServerTask::None)
        banner.addButtonBelow(tr("Use this computer's c&onnection"), "lendConnection", [this] { setLending(true); });
    if (!job.followsPages())
        return;
    if (const MirrorPreset* preset = findById(model().matrix().mirrorPresets, cause.offeredPreset)) {
        banner.addButtonBelow(tr("&Use the preset “%1”").arg(matrixText(preset->title)), "usePreset", [this, preset] {
            edit([&](Profile& edited) { edited.mirrorPreset = preset->id; });
            enter();
        });
    }
    if (blocks && cause.id == u"network")
        banner.addButtonBelow(tr("Make a &kit…"), "makeKit", [this] { makeKit(); });
    if (blocks)
        banner.addButtonBelow(tr("Change choices"), "changeChoices",
                              [this, id = cause.id] { changeChoices(faultBehind(plan(), id)); });
}

void ReviewPage::showChosenRemedies()
{
    if (plan().tunnel && plan().goal == Goal::Install) {
        Banner::add(m_plan, Status::Info, tr("The server downloads through this computer's connection"))
            ->addButton(tr("Do not &lend it"), "stopLending", [this] { setLending(false); });
    }
    const auto opensTunnels = [](const Plan& one) { return one.changesLayer(LayerId::Tunnels); };
    if (opensTunnels(plan()) || std::ranges::any_of(plan().subplans, opensTunnels)) {
        Banner::add(m_plan, Status::Info, tr("This run allows SSH tunnels"),
                    tr("They stay allowed for a person until that person is removed."))
            ->addButton(tr("&Do not change sshd"), "forbidTunnels", [this] { setTunnels(false); });
    }
}

void ReviewPage::offerToHoldKernel()
{
    const std::optional<Profile>& repair = model().job().repair;
    if (!repair || !repair->driver.reinstall)
        return;
    auto* box =
        new WrappedCheckBox(tr("Also hold the kernel, so that an update cannot leave it without the driver again"));
    box->setObjectName("holdKernel");
    box->setChecked(repair->driver.holdKernel);
    m_plan->addWidget(box);
    connect(box, &QCheckBox::toggled, this, [this](bool holds) {
        Job job = model().job();
        job.repair->driver.holdKernel = holds;
        model().setJob(job);
        enter();
    });
}

void ReviewPage::setTunnels(bool allowed)
{
    if (Job job = model().job(); job.newClass) {
        job.newClass->tunnels = allowed;
        model().setJob(job);
    } else {
        edit([allowed](Profile& edited) { edited.account.tunnels = allowed; });
    }
    enter();
}

void ReviewPage::setLending(bool lends)
{
    session().setLending(lends);
    enter();
}

void ReviewPage::makeKit()
{
    auto* dialog = new KitDialog(session(), profile(), this);
    connect(dialog, &KitDialog::installRequested, this, [this](const QString& path) {
        const Result<Profile> ofKit = loadProfile(path, model().matrix());
        if (!ofKit) {
            m_status->sayError(tr("The kit's profile cannot be read"), ofKit.error());
            return;
        }
        model().setProfile(*ofKit);
        model().fitProfileToHost();
        setLending(false);
    });
    dialog->open();
}

} // namespace ascend
