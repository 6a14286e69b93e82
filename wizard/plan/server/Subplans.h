#pragma once

#include "plan/Plan.h"

namespace ascend {

// What the actions on the whole server share.

/// A plan without steps. `network` gives its ways to download.
Result<Plan> serverPlan(const Matrix& matrix, const HostFacts& facts, ServerTask task, const Profile& network = {});

/// The proxy and the package index, as far as the plan needs a password for them.
QStringList addressesWithPassword(const Plan& plan);

/// Adds a step that runs the subplan. `label` begins each of its lines in the log.
void addSubplan(Plan& plan, Plan subplan, const QString& label);
/// Adds a step that verifies the environment, or that fails with the reason why it cannot be verified.
void addVerification(Plan& plan, const Matrix& matrix, const HostFacts& facts, const Environment& entry);
/// Adds the subplans' pre-flight checks and notes to the plan's own. What several of them found stands once.
void gatherFindings(Plan& plan);

/// The person's name, and the environment's too if that person has several.
QString environmentLabel(const HostFacts& facts, const Environment& entry);

} // namespace ascend
