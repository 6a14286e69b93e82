#pragma once

#include "ui/dialogs/Dialogs.h"
#include "workflow/Session.h"

class QCheckBox;

namespace ascend {

/// Measures and shows what fills each disk. Accepting it leads to the Review of a clean-up.
class StorageDialog : public Dialog {
    Q_OBJECT

public:
    StorageDialog(Session& session, QWidget* parent);

    [[nodiscard]] bool keepsOldVersions() const;

private:
    void showStorage(const Storage& storage, const HostFacts& facts);

    Banner* m_status;
    QVBoxLayout* m_content;
    QCheckBox* m_keepOld;
};

} // namespace ascend
