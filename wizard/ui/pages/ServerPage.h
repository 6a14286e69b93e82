#pragma once

#include "report/ServerTables.h"
#include "ui/pages/Page.h"

#include <QDeadlineTimer>
#include <QTimer>

class QAction;
class QLabel;
class QPushButton;

namespace ascend {

class Banner;
class ChipTile;
class PeopleTable;

/// The home of a host that has environments: its chips, its people, and what needs attention.
class ServerPage : public Page {
    Q_OBJECT

public:
    explicit ServerPage(WizardModel& model);

    [[nodiscard]] QString title() const override { return model().hostName(); }
    [[nodiscard]] QString subtitle() const override;
    [[nodiscard]] QString nextText() const override { return tr("&Add people…"); }
    [[nodiscard]] bool isComplete() const override { return !m_detecting && model().canAddPerson(); }
    [[nodiscard]] bool takesEnter() const override { return false; }
    void proceed() override { addPerson(); }
    void enter() override;
    void leave() override;

private:
    void addPeople(QVBoxLayout* body);
    void addServerTools();
    void detectWith(void (Session::*detect)());
    void handleDetected(const MaybeError& error);
    void handleChips(const MaybeError& error);
    void showChips();
    void showPeople();
    void showAttention();
    void followSelection();

    /// The selected environments, as USER@NAME, and their owners.
    [[nodiscard]] QStringList selectedEnvironments() const;
    [[nodiscard]] QStringList selectedPeople() const;
    [[nodiscard]] Environment selectedEntry() const;
    void change();
    void verify(const QStringList& environments);
    void verifySelection();
    void reviewSelection(Goal goal);
    void offboard();
    void upgrade();
    void reviewUpgrade(const UpgradeRequest& request);
    void showStorage();
    void saveReport(bool asJson);

    Banner* m_status;
    QLabel* m_readAt;
    QVBoxLayout* m_chipArea;
    QVBoxLayout* m_attention;
    PeopleTable* m_table;
    QList<ChipTile*> m_tiles;
    QPushButton* m_change = nullptr;
    QPushButton* m_verify = nullptr;
    QPushButton* m_upgrade = nullptr;
    QMap<QString, QAction*> m_actions; ///< On the selected rows, by name.
    QTimer m_nextReading;
    QMap<int, QDeadlineTimer> m_computedRecently; ///< By chip.
    qsizetype m_attentionCount = 0;
    bool m_shown = false;
    bool m_detecting = false;
};

} // namespace ascend
