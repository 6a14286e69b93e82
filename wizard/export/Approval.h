#pragma once

#include "plan/Plan.h"

namespace ascend {

/// A page for whoever must approve a script: what it runs as root, contacts and writes, and the checksums of its
/// `files`. It covers every step, since the script also does those that are in place now if the host lacks them later.
QString writeApproval(const Plan& plan, const QList<ScriptFile>& files);

QString sha256Of(const QByteArray& content);

} // namespace ascend
