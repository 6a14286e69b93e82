#pragma once

#include "host/HostFacts.h"
#include "profile/Profile.h"

namespace ascend {

// Who has which chips and ports, as the ledger says. An assignment is a default and a warning, not a lock.
// A faulty chip is chosen only where the others are too few.

/// The chips that it was given. One that was left on all chips holds none.
QList<int> reservedChips(const Environment& entry);
/// The chips that its jobs use.
QList<int> assignedChips(const Environment& entry, const HostFacts& facts);
QList<int> assignedPorts(const Environment& entry, const Matrix& matrix);
QList<const Environment*> environmentsOnChip(const HostFacts& facts, int index);
/// The processes of its user that npu-smi shows on its chips.
QList<ChipProcess> jobsOf(const Environment& entry, const HostFacts& facts);
/// Also those on other chips, if this is its owner's only environment and no container keeps it on its own chips.
QList<ChipProcess> jobsOnAnyChip(Environment entry, const HostFacts& facts);

/// Whether a container keeps other containers from a chip. An ordinary user's privileged one claims them all.
bool holdsChip(const Container& container, const Chip& chip);

/// Chips that are neither assigned nor busy. `own` is an environment whose claims do not count.
QList<int> freeChips(const HostFacts& facts, const QList<int>& among, const Environment* own = nullptr);
QList<int> freeChips(const HostFacts& facts);
/// So many of the `free` ones, as whole cards where that can be. Fewer if there are too few.
QList<int> pickChips(const HostFacts& facts, const QList<int>& free, int count);

/// Free chips and, if those are too few, the ones that the fewest people have.
QList<int> offerChips(const HostFacts& facts, int count);
/// So many neighbouring chips that the fewest environments have. None if the host has too few.
QList<int> leastSharedChips(const HostFacts& facts, int count);
/// Those to whom the chip is assigned, or who run something on it.
QStringList peopleOnChip(const HostFacts& facts, int index);

/// `wanted`, with a number if the user has an environment of that name.
QString unusedEnvironmentName(const HostFacts& facts, const QString& user, const QString& wanted);

/// A new environment like one that exists.
struct CloneRequest {
    QString source;
    QString sourceUser; ///< Empty: whoever is logged in, as is `user`.
    QString name;
    QString user;
    Profile::Account account;
    QList<int> chips; ///< With neither of these two, as many free chips as the source has.
    int chipCount = 0;
};

Result<Profile> cloneProfile(const CloneRequest& request, const Environment& source, const HostFacts& facts,
                             const Matrix& matrix);

} // namespace ascend
