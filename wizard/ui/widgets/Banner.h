#pragma once

#include "doctor/Finding.h"
#include "ui/widgets/StatusIcons.h"
#include "ui/widgets/WidgetFactory.h"

namespace ascend {

/// A message in place, with the buttons for what to do next. Hidden until it has something to say.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(const QString& name = {});

    /// Adds a banner to a layout, and shows it.
    static Banner* add(QBoxLayout* parent, Status status, const QString& title, const QString& text = {});
    static Banner* addFinding(QBoxLayout* parent, const Finding& finding);

    /// Replaces the message. `details` is what another program printed.
    void say(Status status, const QString& title, const QString& text = {}, const QString& details = {});
    void sayError(const QString& title, const Error& error);
    QPushButton* addButton(const QString& text, const QString& name, std::function<void()> pressed);
    /// For a banner with several buttons, which stand below its text.
    QPushButton* addButtonBelow(const QString& text, const QString& name, std::function<void()> pressed);

    [[nodiscard]] Status status() const { return m_shownStatus; }
    [[nodiscard]] QString message() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Status m_shownStatus = Status::Info;
    Glyph* m_glyph;
    QLabel* m_title;
    QLabel* m_text;
    QLabel* m_details;
    QHBoxLayout* m_row;
    QVBoxLayout* m_column;
    QHBoxLayout* m_buttonRow = nullptr;
    int m_buttonRowWidth = 0;
};

} // namespace ascend
