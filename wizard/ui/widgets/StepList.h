#pragma once

#include "ui/PageId.h"

#include <QWidget>

class QLabel;

namespace ascend {

class StepButton;

/// The side of the window: where the user is, the way back, and the host.
class StepList : public QWidget {
    Q_OBJECT

public:
    enum class Mark { Ahead, Current, Done, LeftOut };

    StepList();

    /// Call it for each step, in order. One that is left out is not shown.
    void setStep(PageId step, Mark mark, bool reachable);
    /// What the step that runs the script is called. Empty: Install.
    void setRunTitle(const QString& title);
    void setHost(const QString& name, const QString& remark);

signals:
    void chosen(ascend::PageId step);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<StepButton*> m_buttons;
    QLabel* m_host;
    QLabel* m_remark;
};

} // namespace ascend
