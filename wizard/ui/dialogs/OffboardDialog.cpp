#include "ui/dialogs/OffboardDialog.h"

#include "ui/widgets/Card.h"
#include "ui/widgets/WidgetFactory.h"

namespace ascend {

OffboardDialog::OffboardDialog(const HostFacts& facts, const QStringList& users, QWidget* parent)
    : Dialog(users.size() == 1 ? tr("Remove %1 from this server").arg(users.first())
                               : tr("Remove %1 people from this server").arg(users.size()),
             parent)
{
    body()->addWidget(makeHeading(windowTitle()));
    body()->addWidget(makeLabel(tr("Their access goes first, and then their environments. Their home and their work "
                                   "stay, and no process is ended. Review lists it all.")));
    const auto offer = [&](Grant::Kind kind, const QString& name, const QString& text) {
        auto* box = new WrappedCheckBox(text);
        box->setObjectName(name);
        box->setChecked(true);
        body()->addWidget(m_boxes[kind] = box);
    };
    for (const Grant& grant : facts.grants) {
        if (!users.contains(grant.user) || m_boxes.contains(grant.kind))
            continue;
        if (grant.kind == Grant::Kind::Account)
            offer(grant.kind, "lockAccount", tr("Lock the account, so that no key or password opens it"));
        else if (grant.kind == Grant::Kind::Key)
            offer(grant.kind, "revokeKeys", tr("Take away the SSH keys that Ascend Setup added"));
        else if (grant.kind == Grant::Kind::Membership)
            offer(grant.kind, "revokeGroups", tr("End the group memberships that Ascend Setup added"));
    }
    addButtons(tr("Review the plan"), tr("Cancel"), true);
}

QList<Grant::Kind> OffboardDialog::kept() const
{
    QList<Grant::Kind> kinds = m_boxes.keys();
    kinds.removeIf([this](Grant::Kind kind) { return m_boxes[kind]->isChecked(); });
    return kinds;
}

} // namespace ascend
