#pragma once

#include "plan/steps/CurrentState.h"
#include "plan/steps/Steps.h"

namespace ascend {

Step pythonStep(const DesiredState& state, const CurrentState& now);

/// The runtime's step and the framework's, of those whose recipe has anything to carry out.
QList<Step> recipeSteps(const DesiredState& state, const CurrentState& now);

/// A lock as a file that pip can install. Its comments are for read_lock in the runtime.
QString requirementsText(const QList<LockedWheel>& wheels);

/// name==version for each pin.
QStringList pinWords(const TextMap& pins);

} // namespace ascend
