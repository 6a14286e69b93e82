#pragma once

#include "host/HostFacts.h"
#include "profile/Profile.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QHBoxLayout;
class QLabel;
class QLineEdit;

namespace ascend {

/// Whom an environment is for: one of the host's accounts, or a new one with its public keys.
class PersonForm : public QWidget {
    Q_OBJECT

public:
    /// Starts with the `user` and `account` of a profile. `nobody` is what an empty name stands for.
    PersonForm(const HostFacts& facts, const Profile& profile, const QString& nobody);

    [[nodiscard]] QString name() const;
    /// Sets a profile's `user` and `account`. A key that cannot be used is left out.
    void writeTo(Profile& profile) const;
    [[nodiscard]] bool isUsable() const { return m_problem.isEmpty(); }
    /// Shows the key's field before a name is given, so that nothing moves while the user types.
    void keepRowsInSight();
    [[nodiscard]] QFormLayout* form() const { return m_form; }

signals:
    void changed();

private:
    void refresh();
    void followName();
    void openKeyFile();
    /// None if the field is empty.
    [[nodiscard]] Result<QStringList> keys() const;
    [[nodiscard]] QString keyProblem() const;

    QStringList m_accounts;
    QString m_loginUser;
    QString m_keyOwner; ///< The name for which the key was given.
    QFormLayout* m_form;
    QComboBox* m_name;
    QLineEdit* m_key;
    QLabel* m_remark;
    QHBoxLayout* m_keyRow;
    bool m_keepsRows = false;
    QString m_problem;
};

} // namespace ascend
