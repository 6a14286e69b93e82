#pragma once

#include "ui/pages/Page.h"

class QPushButton;

namespace ascend {

class Banner;

class HardwarePage : public Page {
    Q_OBJECT

public:
    explicit HardwarePage(WizardModel& model);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString subtitle() const override;
    [[nodiscard]] bool isComplete() const override { return !m_detecting; }
    void proceed() override;
    void enter() override;
    void leave() override { m_detecting = false; }

private:
    void detectWith(void (Session::*detect)());
    void explainState();
    void addChips();
    void addUnseen();

    Banner* m_status;
    QVBoxLayout* m_body;
    QPushButton* m_detect;
    QPushButton* m_verifyForeign;
    bool m_detecting = false;
};

} // namespace ascend
