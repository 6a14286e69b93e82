#pragma once

#include "resolve/DesiredState.h"

namespace ascend {

// What becomes of the user's own work when another generation takes the place of the present one.

/// What has been written in the environment's container, or 0 if that is unknown.
qint64 containerBytes(const Environment& entry);
/// The folders in a container's checkout that are links into /work.
QStringList outputFolders(const DesiredState& state);
/// The names of the user's own packages that the new recipe does not allow.
QStringList forbiddenPackages(const DesiredState& state);
/// The packages that were replaced by hand from a path which the next container will not have.
QStringList strandedPackages(const DesiredState& state);
/// For Review. Translated.
QStringList describeCarriedWork(const DesiredState& state);

} // namespace ascend
