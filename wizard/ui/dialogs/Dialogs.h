#pragma once

#include "core/Files.h"

#include <QDialog>

#include <functional>

class QVBoxLayout;

namespace ascend {

class Banner;

// None of these waits: each opens its dialog and returns. A callback is dropped if `parent` goes first.

/// A dialog that deletes itself when it closes.
class Dialog : public QDialog {
    Q_OBJECT

public:
    Dialog(const QString& title, QWidget* parent);

    [[nodiscard]] QVBoxLayout* body() const { return m_body; }
    /// Ends the body with two buttons, and returns the accepting one. Enter presses it only if it is `harmless`.
    QPushButton* addButtons(const QString& acceptText, const QString& rejectText, bool harmless);
    /// Asks for a size in lines of text, and takes no more than the parent's window has.
    void resizeWithin(double width, double height);

protected:
    bool focusNextPrevChild(bool next) override;

private:
    QVBoxLayout* m_body;
};

/// Enter and Escape both decline.
void confirm(QWidget* parent, const QString& question, const QString& text, const QString& acceptText,
             const std::function<void()>& accepted);

using PathChosen = std::function<void(const QString& path)>;
void chooseFile(QWidget* parent, const QString& title, const QString& filter, const PathChosen& chosen);
void chooseFolder(QWidget* parent, const QString& title, const PathChosen& chosen);

struct FileToSave {
    QString title;
    QString suggestedName;
    QByteArray content;
    FileMode mode = FileMode::Plain;
};

using FileSaved = std::function<void(const QString& path, const MaybeError& error)>;
/// Asks for the name of a new file or folder.
void saveAs(QWidget* parent, const QString& title, const QString& suggestedName,
            const std::function<void(const QString&)>& write);
void saveFile(QWidget* parent, const FileToSave& file, const FileSaved& saved);
void reportSaved(Banner& banner, const QString& path, const MaybeError& error);

} // namespace ascend
