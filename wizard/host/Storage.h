#pragma once

#include "host/HostFacts.h"

namespace ascend {

enum class StorageKind { Work, Models, Environments, OldVersions, Downloads, Images, Cann };

QString storageKindId(StorageKind kind);
QString storageKindText(StorageKind kind);

/// What fills the disks, as far as it could be measured.
struct Storage {
    struct Item {
        StorageKind kind = StorageKind::Work;
        QString user; ///< Empty for what everyone shares.
        QString mount;
        qint64 bytes = 0;
    };

    QList<Item> items;
    QMap<QString, qint64> imageBytes; ///< Of the image of each person's container. Others may use that image too.
    QStringList unmeasured;           ///< People whose files are closed, or took too long.
    bool lacksShared = false;         ///< Docker or the shared folders could not be measured in full.

    /// By kind, for the items in which a field has this value.
    [[nodiscard]] QMap<StorageKind, qint64> sums(QString Item::* field, const QString& value) const;
    /// None if it is not known.
    [[nodiscard]] std::optional<qint64> bytesOf(const QString& user) const;
};

/// Reads the answer of writeStorageSurvey().
Storage readStorage(const QMap<QString, QString>& sections, const HostFacts& facts);

} // namespace ascend
