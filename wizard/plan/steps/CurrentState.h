#pragma once

#include "plan/Step.h"
#include "resolve/DesiredState.h"

namespace ascend {

/// What the environment holds before the run, for Review's texts, and whether the run builds a generation.
struct CurrentState {
    bool hasContainer = false;
    bool containerRuns = false;
    QString image;
    QString python;
    TextMap packages;
    /// The run builds a generation. This is the script's verdict or, without one, an estimate from versions.
    bool startsAfresh = true;
    std::optional<int> nextGeneration; ///< Set if that generation is to take the place of another.
};

/// Keep if every pin holds, and otherwise what happens to the first that does not.
Action actionForPins(const TextMap& installed, const TextMap& pins);

CurrentState currentState(const DesiredState& state);

} // namespace ascend
