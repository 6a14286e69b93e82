#pragma once

#include "plan/steps/Steps.h"

namespace ascend {

/// The step that fetches one of Huawei's installers for the step `installs`. That step gets a first line, which sets
/// the variable "installer" to the installer's file.
Step fetchInstallerStep(const DesiredState& state, const Package& package, Step& installs, bool byRoot);

} // namespace ascend
