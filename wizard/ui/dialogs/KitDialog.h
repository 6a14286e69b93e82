#pragma once

#include "ui/dialogs/Dialogs.h"
#include "workflow/Session.h"

class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace ascend {

/// Makes an offline kit of the choices at hand. Closing it stops the downloads, which a later try goes on with.
class KitDialog : public Dialog {
    Q_OBJECT

public:
    KitDialog(Session& session, Profile profile, QWidget* parent);

    void accept() override;

signals:
    void installRequested(const QString& profilePath);

private:
    [[nodiscard]] QString describeContents() const;
    QLineEdit* addPath(QFormLayout* form, const QString& label, const QString& name, const QString& hint,
                       bool isFolder);
    void showEnd(const MaybeError& error, const QStringList& gaps);

    Session& m_session;
    Profile m_profile;
    QLineEdit* m_folder;
    QLineEdit* m_facts;
    Banner* m_status;
    QPlainTextEdit* m_log;
    QPushButton* m_start;
    QPushButton* m_install;
};

} // namespace ascend
