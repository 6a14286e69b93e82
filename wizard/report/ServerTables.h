#pragma once

#include "report/ServerStatus.h"

namespace ascend {

// The server's tables, as both programs and the report show them. The first row of each holds the titles.

using TextTable = QList<QStringList>;

/// One row of the table of people: an environment, something that was made by hand, or a person with no environment.
struct PersonRow {
    QString user;
    const Environment* entry = nullptr;
    std::optional<Handmade> handmade;
    QString title;
    QString chips;
    QString ports;
    QString state;
    std::optional<Verification> lastVerified;
};

/// The rows point into the facts.
QList<PersonRow> personRows(const HostFacts& facts, const Matrix& matrix);
QString verificationText(const std::optional<Verification>& result);

/// `withFolders` adds ports and folders. With a `user`, only that user's rows are in it.
TextTable peopleTable(const HostFacts& facts, const Matrix& matrix, bool withFolders, const QString& user = {});
TextTable chipTable(const HostFacts& facts);
/// What fills one disk, and then the rest of what is used there. It has no titles.
QList<std::pair<QString, qint64>> diskContents(const Storage& storage, const Disk& disk);
/// Each person's files, largest first.
TextTable usageTable(const Storage& storage);
QString diskText(const Disk& disk);

/// A sentence for each entry that could not be read, and one if the user who is logged in could not see the containers.
QStringList notesOnUnseen(const HostFacts& facts);
QStringList notesOnUnmeasured(const Storage& storage);

} // namespace ascend
