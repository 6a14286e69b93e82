#pragma once

#include "ui/pages/Page.h"

#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace ascend {

class Banner;
class LogPane;
class Tabs;
class TaskList;

/// Shows the workspace's run. It hands over to Verify, once, when the checks begin.
class InstallPage : public Page {
    Q_OBJECT

public:
    explicit InstallPage(WizardModel& model);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString subtitle() const override;
    [[nodiscard]] QString nextText() const override;
    [[nodiscard]] bool isComplete() const override { return next() != Next::Wait; }
    [[nodiscard]] bool takesEnter() const override { return false; }
    void enter() override;
    void proceed() override;

private:
    enum class Next { Wait, Verify, SaveSheets, Finish, Reboot, Retry };
    enum Tab { LogTab, CauseTab };

    [[nodiscard]] Next next() const;
    [[nodiscard]] bool someEnvironmentFailed() const;
    [[nodiscard]] bool checksBegan() const;
    void addViews();
    void follow();
    void handleBegan();
    void handleEnded();
    void handOver();
    void refresh();
    void showTasks();
    void showActivity(const QString& text);
    /// Bytes, rate and time left, while files are being downloaded.
    static QString fetchingText(const FetchProgress& progress);
    void showTransfer(const QString& file, qint64 done, qint64 total);
    void showProgress(double share, const QString& text);
    void showOutcome();
    void showResults();
    [[nodiscard]] QString doneText() const;
    void askToSaveSheets();
    void askToReboot();

    Banner* m_status;
    QWidget* m_progress;
    QProgressBar* m_bar;
    QLabel* m_doing;
    QLabel* m_percent;
    TaskList* m_tasks;
    Tabs* m_tabs;
    LogPane* m_log;
    QVBoxLayout* m_causes = nullptr;
    QPushButton* m_cancel;
    QPushButton* m_change;
    QPushButton* m_saveSheets;
    QMap<QString, QString> m_sheets; ///< Of a class that was added.
    bool m_sheetsSaved = false;
    QTimer m_clock;
    QTimer m_refreshSoon;
    bool m_handedOver = false;
};

} // namespace ascend
