#pragma once

#include "ui/PageId.h"
#include "ui/WizardModel.h"

#include <QWidget>

class QHBoxLayout;
class QVBoxLayout;

namespace ascend {

struct FileToSave;

/// One step of the wizard. It reads the workspace when it is entered, and writes to it as the user chooses.
class Page : public QWidget {
    Q_OBJECT

public:
    static Page* create(PageId step, WizardModel& model);

    [[nodiscard]] virtual QString title() const = 0;
    [[nodiscard]] virtual QString subtitle() const = 0;
    [[nodiscard]] virtual QString nextText() const { return tr("&Next"); }
    [[nodiscard]] virtual bool isComplete() const { return true; }
    /// False where a stray Enter could change the host.
    [[nodiscard]] virtual bool takesEnter() const { return true; }

    virtual void enter() = 0;
    virtual void leave() {}
    /// What the window's main button does.
    virtual void proceed() { emit leadsTo(stepAfter(m_step)); }

    /// The page's own buttons. The window takes them into its footer.
    [[nodiscard]] QWidget* tools() const { return m_tools; }

signals:
    /// One of the answers above may be another now.
    void changed();
    void leadsTo(ascend::PageId step);
    void saved(const QString& path, const ascend::MaybeError& error);

protected:
    Page(PageId step, WizardModel& model);

    [[nodiscard]] WizardModel& model() const { return m_model; }
    [[nodiscard]] Session& session() const { return m_model.session(); }
    [[nodiscard]] const HostFacts& facts() const { return m_model.facts(); }
    [[nodiscard]] const Profile& profile() const { return m_model.profile(); }
    [[nodiscard]] QVBoxLayout* column() const { return m_column; }

    void edit(const std::function<void(Profile&)>& change);
    template <typename Widget> Widget* addTool(Widget* tool)
    {
        placeTool(tool);
        return tool;
    }
    /// Shows each finding, with the way to its repair. Says whether there was any such way.
    bool addFindings(QVBoxLayout* parent, const QList<Finding>& findings);
    // Each of these three goes on to Review, the first two after a dialog.
    void addPerson(const QString& like = {});
    void verifyHandmade();
    void review(const Job& job);
    /// Goes to the choice behind a step or a pre-flight check of that id.
    void changeChoices(const QString& faultId);
    void askToCancel();
    /// Asks where, saves, and emits saved().
    void save(const FileToSave& file);

private:
    void placeTool(QWidget* tool);

    PageId m_step;
    WizardModel& m_model;
    QVBoxLayout* m_column;
    QWidget* m_tools;
    QHBoxLayout* m_toolRow;
};

} // namespace ascend
