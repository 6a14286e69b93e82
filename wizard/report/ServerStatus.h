#pragma once

#include "host/Storage.h"
#include "matrix/Matrix.h"
#include "plan/Plan.h"

#include <QJsonObject>

namespace ascend {

// The server at a glance, as the window, the command line and the report show it. Texts are translated.

/// Who has a chip, and who is using it.
struct ChipUse {
    Chip chip;
    QStringList assignedTo;
    QStringList usedBy;
    QStringList containers; ///< Those made by hand that run with this chip, even if they compute nothing.
    QStringList intruders;  ///< Those of `usedBy` who were not given this chip.
    qint64 ageSeconds = -1; ///< Of the oldest process.
    bool isIdle = false;    ///< A process holds memory, and the chip computes nothing.

    /// "Not theirs" and "holds memory, but idle", where they apply.
    [[nodiscard]] QStringList marks() const;
};

QList<ChipUse> chipUses(const HostFacts& facts);
/// Such as "5 min" or "2 d".
QString ageText(qint64 seconds);

/// A container or a Python that this product did not make.
struct Handmade {
    UnmanagedEnvironment what;
    QList<int> chips;
    bool isStopped = false;
    std::optional<Verification> lastVerified;
};

QList<Handmade> handmadeSetups(const HostFacts& facts);

/// Something that the admin should look at.
struct Attention {
    enum class Kind { Verification, Unfinished, Upgrade, Chip, Disk, Kernel };

    Kind kind = Kind::Verification;
    QString title;
    QString text;
    QStringList environments; ///< USER@NAME.
};

QList<Attention> needsAttention(const HostFacts& facts);

/// The fields of `list`. With a `user`, only that user's environments are in it.
QJsonObject serverJson(const HostFacts& facts, const Matrix& matrix, const QString& user = {});
QJsonArray storageJson(const Storage& storage, const HostFacts& facts);

} // namespace ascend
