#pragma once

#include "ui/pages/Page.h"

class QAction;
class QPushButton;

namespace ascend {

class Banner;
class CodeView;
class Tabs;

/// The plan, its pre-flight checks, its script and its consents. Consents are asked afresh each time.
class ReviewPage : public Page {
    Q_OBJECT

public:
    explicit ReviewPage(WizardModel& model);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString subtitle() const override;
    [[nodiscard]] QString nextText() const override;
    [[nodiscard]] bool isComplete() const override;
    [[nodiscard]] bool takesEnter() const override { return false; }
    void enter() override;
    void leave() override { m_state = State::Away; }
    void proceed() override;

private:
    enum class State { Away, Reviewing, Failed, Ready };
    enum Tab { PlanTab, PreflightTab, CommandsTab, ScriptTab, RuntimeTab, DockerfileTab, ProfileTab };

    [[nodiscard]] const Plan& plan() const { return *session().plan(); }
    [[nodiscard]] bool hasHost() const { return session().address().has_value(); }
    [[nodiscard]] CodeView* shownCode() const;
    void addTabs();
    void addExports();
    void setState(State state);
    void handleReviewed(const MaybeError& error);
    void showPlan();
    void showTabs();
    void offerRemedies(Banner& banner, const Preflight& cause);
    void showChosenRemedies();
    void offerToHoldKernel();
    void setTunnels(bool allowed);
    void setLending(bool lends);
    void makeKit();
    void showConsents();
    void exportScript();
    void exportFolder();
    void exportAdminPart();

    State m_state = State::Away;
    QStringList m_consents;
    Banner* m_status;
    Tabs* m_tabs;
    QVBoxLayout* m_plan = nullptr;
    QVBoxLayout* m_preflight = nullptr;
    QMap<int, CodeView*> m_code; ///< By tab.
    QPushButton* m_again = nullptr;
    QPushButton* m_export = nullptr;
    QAction* m_showScript = nullptr;
    QAction* m_saveProfile = nullptr;
    QAction* m_folder = nullptr;
    QAction* m_commands = nullptr;
    QAction* m_kit = nullptr;
    QAction* m_playbook = nullptr;
    QAction* m_adminPart = nullptr;
};

} // namespace ascend
