#pragma once

#include "plan/steps/Steps.h"

namespace ascend {

/// Adds the download and the command of a recipe's git step.
void addRecipeCheckout(Step& step, const DesiredState& state, const RecipeStep& clone);

/// The same for the folder "source" of an upstream build.
void addBuildCheckout(Step& step, const DesiredState& state, const Build& build);

} // namespace ascend
