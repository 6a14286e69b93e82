#pragma once

#include <QStringList>

namespace ascend {

/// The text of a file that a user names: UTF-8, unless a byte-order mark says otherwise. Each invalid byte becomes
/// U+FFFD, and line ends become \n.
QString decodeUserFile(const QByteArray& bytes);

/// Removes colour codes and other terminal escape sequences.
QString stripEscapes(const QString& text);

/// Lower case without spaces or punctuation, so that "LLaMA-Factory" and "llama factory" are one word.
QString normalizeName(const QString& word);

/// The valid word that the given one is most like.
QString nearestWord(const QString& word, const QStringList& valid);

/// Translates text that comes from matrix/ or from a script's step titles.
QString matrixText(const QString& english);

/// Translates a script's message: its template, which is also its id, and then the values for %1 to %9.
QString messageText(const QStringList& message);

/// A size for people, such as "1.5 GB".
QString formatSize(qint64 bytes);

} // namespace ascend
