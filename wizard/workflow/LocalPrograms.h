#pragma once

#include "host/Probe.h"
#include "plan/Plan.h"

namespace ascend {

// Bash for this computer, which fetches on a host's behalf. It uses this computer's own proxy and certificates.

/// Fills a kit's folder with all that `online` would download. `offline` is the plan that will use it.
Result<QString> kitProgram(const Plan& online, const Plan& offline, const HostFacts& facts, const Matrix& matrix,
                           const QString& folder, const Passwords& passwords);

/// The name of an image's archive, and the program that saves it in a folder.
QString imageArchiveName(const QString& image, const QString& arch);
QString saveImageProgram(const QString& image, const QString& arch, const QString& path);

/// Tries the plan's addresses from here, and finds where they lead.
QString tunnelProgram(const Plan& plan, const HostFacts& facts, const Passwords& passwords);
/// Takes in what that printed.
void readTunnel(HostFacts& facts, const QString& answer);

} // namespace ascend
