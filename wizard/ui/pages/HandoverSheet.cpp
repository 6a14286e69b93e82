#include "ui/pages/HandoverSheet.h"

#include "ui/widgets/Banner.h"
#include "ui/widgets/Painting.h"
#include "workflow/Session.h"

namespace ascend {

void addHandoverSheet(QBoxLayout* parent, const Handover& handover)
{
    for (const HandoverSection& section : handover.sections) {
        QVBoxLayout* panel = addPanel(parent, section.title);
        for (const HandoverItem& item : section.items) {
            panel->addWidget(makeLabel(item.text));
            if (!item.command.isEmpty())
                panel->addWidget(makeCopyField(item.command));
        }
    }
}

QPushButton* makeCopySheetButton(const std::function<Handover()>& handover)
{
    QPushButton* button =
        makeCopyButton([handover] { return handoverText(handover()); }, HandoverDialog::tr("Copy the whole sheet"));
    button->setObjectName("copySheet");
    return button;
}

HandoverDialog::HandoverDialog(Session& session, const QString& environment, const QString& user, QWidget* parent)
    : Dialog(tr("Handover: %1 of %2").arg(environment, user), parent)
{
    resizeWithin(48, 34);
    QHBoxLayout* top = makeRow();
    body()->addLayout(top);
    top->addWidget(makeHeading(windowTitle()), 1);
    top->addWidget(makeButton(tr("Close"), "close", [this] { reject(); }));
    QVBoxLayout* sheet = addScrollingColumn(body(), windowTitle());
    Banner* status = Banner::add(sheet, Status::Busy, tr("Looking at the host…"));
    const auto show = [=, &session](const MaybeError& error) {
        if (error) {
            status->sayError(tr("There is no sheet"), *error);
            return;
        }
        status->hide();
        const Handover handover = handoverFor(*session.plan(), session.facts());
        top->insertWidget(1, makeCopySheetButton([handover] { return handover; }));
        addHandoverSheet(sheet, handover);
    };
    connect(&session, &Session::reviewed, this, show, Qt::SingleShotConnection);
    session.reviewEnvironment(environment, Goal::Verify, user);
}

} // namespace ascend
