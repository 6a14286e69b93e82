#pragma once

#include <QStringList>

namespace ascend {

/// One Bash word that stands for exactly this text. Every value that enters a script passes through here.
QString shellQuote(const QString& text);
QString shellJoin(const QStringList& words);

/// A line that sets a variable to text, or an array to words.
QString shellAssign(const QString& name, const QString& value);
QString shellAssignArray(const QString& name, const QStringList& values);

/// A redirection that gives a command exactly this text as its input. It ends with the line that closes the text.
QString hereDocument(const QString& text, const QString& endMark = "END_OF_FILE");

/// Text as a comment that cannot end early.
QString shellComment(const QString& text);

} // namespace ascend
