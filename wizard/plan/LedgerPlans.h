#pragma once

#include "plan/Plan.h"
#include "resolve/DesiredState.h"

namespace ascend {

/// A removal or a rollback. Both need only the ledger, so they also work for a recipe that has left the matrix.
/// `known` adds its names.
Result<Plan> planFromLedger(const Request& request, const Environment& entry, const Result<DesiredState>& known);
/// Deletes an entry of the facts' user that is too damaged to say where the environment is.
Plan planEntryRemoval(const Matrix& matrix, const HostFacts& facts, const QString& name);

/// For a survey of the environment.
Result<Plan> planWithoutSteps(const Request& request, const Environment& entry);

} // namespace ascend
