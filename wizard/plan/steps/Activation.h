#pragma once

#include "plan/steps/Steps.h"

namespace ascend {

/// Prints 32 random hexadecimal digits.
inline const QString randomTextCommand = "od -An -N16 -tx1 /dev/urandom | tr -dc 0-9a-f";
/// Below the environment's folder on the host, or below / in a container. It outlives generations and containers.
inline const QString passwordFile = "/work/.password";

/// Where the wrappers of a framework's commands are, as a Bash word.
QString wrapperFolder(const DesiredState& state);

/// Each of these commands prints a line of the activate file.
QList<ShellCommand> activationLines(const DesiredState& state, bool unmanaged = false);
/// The hook that runs them.
ScriptFunction activationHook(const QList<ShellCommand>& lines);

} // namespace ascend
