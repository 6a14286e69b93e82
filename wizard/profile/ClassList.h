#pragma once

#include "core/Error.h"

#include <QStringList>

namespace ascend {

/// One person of a class.
struct Person {
    QString user;
    QStringList keys;
    QString place; ///< Where the list names them, for messages: a row or a file. Translated.
};

constexpr int largestClass = 200;

/// Reads a table with the columns "user" and "key", as a spreadsheet saves or copies it, or lines of "NAME KEY".
/// The error names every bad row.
Result<QList<Person>> readClassList(const QString& text);

/// The same from a file, from standard input for "-", or from a folder of NAME.pub files.
Result<QList<Person>> loadClassList(const QString& path);

} // namespace ascend
