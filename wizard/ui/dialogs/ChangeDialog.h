#pragma once

#include "host/HostFacts.h"
#include "profile/Profile.h"
#include "ui/dialogs/Dialogs.h"

class QLabel;
class QPlainTextEdit;

namespace ascend {

class ChipTile;

/// Changes an environment's chips and its further packages.
class ChangeDialog : public Dialog {
    Q_OBJECT

public:
    ChangeDialog(const HostFacts& facts, const Environment& entry, Profile profile, QWidget* parent);

    [[nodiscard]] Profile profile() const;
    /// The user would rather go through the wizard's pages.
    [[nodiscard]] bool wantsAllChoices() const { return m_wantsAllChoices; }

private:
    void refresh();

    Profile m_profile;
    bool m_wasOnAllChips;
    bool m_wantsAllChoices = false;
    QList<ChipTile*> m_tiles;
    QPlainTextEdit* m_packages;
    QLabel* m_problem;
    QPushButton* m_accept = nullptr;
};

} // namespace ascend
