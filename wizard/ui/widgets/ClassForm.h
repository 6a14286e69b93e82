#pragma once

#include "profile/ClassList.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace ascend {

/// A list of people, pasted or read from a file or a folder. It says at once which rows are bad.
class ClassForm : public QWidget {
    Q_OBJECT

public:
    ClassForm();

    /// None while the list has a fault.
    [[nodiscard]] const QList<Person>& people() const { return m_people; }
    void load(const QString& path);

signals:
    void changed();

private:
    void take(const Result<QList<Person>>& people);

    QPlainTextEdit* m_text;
    QLabel* m_remark;
    QList<Person> m_people;
};

} // namespace ascend
