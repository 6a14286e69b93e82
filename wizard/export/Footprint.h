#pragma once

#include "plan/Step.h"

namespace ascend {

// What some steps touch, for the head of the command list and for the approval page.

/// The servers that they download from. `translated` is for the names of those that have no address here.
QStringList addressesContacted(const QList<Step>& steps, bool translated);
QList<WrittenPath> pathsWritten(const QList<Step>& steps);

} // namespace ascend
