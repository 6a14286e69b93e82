#pragma once

#include "plan/server/ServerPlans.h"
#include "ui/dialogs/Dialogs.h"

class QComboBox;

namespace ascend {

/// Chooses the server's next driver and CANN.
class UpgradeDialog : public Dialog {
    Q_OBJECT

public:
    UpgradeDialog(const Matrix& matrix, const HostFacts& facts, QWidget* parent);

    [[nodiscard]] UpgradeRequest request() const;

private:
    QComboBox* m_driver;
    QComboBox* m_cann;
};

} // namespace ascend
