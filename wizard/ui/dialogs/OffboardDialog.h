#pragma once

#include "host/HostFacts.h"
#include "ui/dialogs/Dialogs.h"

#include <QMap>

class QCheckBox;

namespace ascend {

/// Asks which of the things that people were given go with their environments.
class OffboardDialog : public Dialog {
    Q_OBJECT

public:
    OffboardDialog(const HostFacts& facts, const QStringList& users, QWidget* parent);

    [[nodiscard]] QList<Grant::Kind> kept() const;

private:
    QMap<Grant::Kind, QCheckBox*> m_boxes;
};

} // namespace ascend
