#pragma once

#include "plan/steps/Steps.h"

namespace ascend {

// All that the planner knows about environments of earlier releases. The rest is in resources/runtime/migrate.

/// Whether the script may meet such an environment, and so needs the module "migrate".
bool mayMeetEarlierRelease(const DesiredState& state);
/// The one step that brings such an environment to today's format, if the script may meet one.
QList<Step> migrationSteps(const DesiredState& state);
/// Whether a recorded hash is the first release's form of one of today's hashes of this plan.
bool isEarlierHash(const DesiredState& state, const QString& recorded);
/// For an installer that moves the links in the system's CANN, which those environments follow.
ShellCommand holdEarlierEnvironments(const DesiredState& state);
/// An image could once ask for a privileged container without the profile. Only the hash of its settings tells.
bool wasMadePrivileged(Request request, const Environment& entry);

} // namespace ascend
