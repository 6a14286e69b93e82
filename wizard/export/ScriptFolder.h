#pragma once

#include "export/Script.h"

namespace ascend {

/// The script as a folder: setup.sh, which holds the plan, the runtime's modules, the lock, the check programs, and
/// APPROVAL.txt. `script` is the plan's.
QList<ScriptFile> scriptFolderFiles(const Plan& plan, const Script& script);

/// Writes the files into a folder, and lists them in its SHA256SUMS. It replaces and deletes only what an earlier
/// export wrote there and nobody has changed since.
[[nodiscard]] MaybeError writeScriptFolder(const QString& folder, const QList<ScriptFile>& files);

} // namespace ascend
