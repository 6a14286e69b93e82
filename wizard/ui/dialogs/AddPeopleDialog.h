#pragma once

#include "ui/WizardModel.h"
#include "ui/dialogs/Dialogs.h"

class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;
class QTabBar;

namespace ascend {

class ClassForm;
class PersonForm;

/// Who, like what, and how many chips: for one person, or for a list. Accepting it makes that the model's job.
class AddPeopleDialog : public Dialog {
    Q_OBJECT

public:
    /// `like` preselects an environment, as USER@NAME.
    AddPeopleDialog(WizardModel& model, const QString& like, QWidget* parent);

private:
    void listModels(const QString& like);
    void followTab();
    void followModel();
    void refresh();
    void takeJob();
    [[nodiscard]] bool isClass() const;
    [[nodiscard]] const Environment* source() const;
    [[nodiscard]] const Framework* framework() const;

    WizardModel& m_model;
    const HostFacts m_facts;
    QTabBar* m_tabs;
    PersonForm* m_person;
    ClassForm* m_class;
    QFormLayout* m_form;
    QComboBox* m_like;
    QComboBox* m_method;
    QSpinBox* m_count;
    QLabel* m_chips;
    QPushButton* m_accept = nullptr;
};

} // namespace ascend
