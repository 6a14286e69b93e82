#pragma once

#include "plan/Plan.h"
#include "resolve/DesiredState.h"

namespace ascend {

// Each of these makes the steps for a part of the desired state, and estimates their actions from the host's facts. A
// step that has nothing to do is made all the same, with Action::Keep, so that the script can be run again on a host
// that has changed since.

/// The account, its keys and its folder for models.
QList<Step> peopleSteps(const DesiredState& state);
/// The user's way into their container.
QList<Step> accessSteps(const DesiredState& state);
QList<Step> revokeSteps(const QString& user, const QList<Grant>& grants, bool containerAccess);
QList<Step> systemSteps(const DesiredState& state);
QList<Step> driverSteps(const DesiredState& state);
QList<Step> cannSteps(const DesiredState& state);
/// The folder, Python, activate, the recipe and the examples, on the host or in the container.
QList<Step> environmentSteps(const DesiredState& state);
/// Docker, the image and the container, followed by `environment`, which a local build may carry out in its Dockerfile.
QList<Step> containerSteps(const DesiredState& state, const QList<Step>& environment);
/// The migration, the folder, the entry and the switch.
QList<Step> generationSteps(const DesiredState& state);
/// Fetches side by side, before the driver, what the `others` can name beforehand.
QList<Step> prefetchSteps(const DesiredState& state, const QList<Step>& others);
/// Marks the steps that download through the tunnel.
void useTunnel(QList<Step>& steps, const Tunnel& tunnel);
QList<Step> removalSteps(const Environment& entry, const QString& title, bool dockerByRoot);
Step damagedEntryStep(const QString& name);
Step rollbackStep(const Environment& entry, int generation);

/// The hooks by which a script finds the generation to work in, and leaves containers as they should be.
/// `steps` are an install's.
QList<ScriptFunction> generationFunctions(const DesiredState& state, const QList<Step>& steps);

/// Rows for firmware that is left alone, for NNAL that is kept, and for a runtime or a framework that has no steps
/// here.
QList<Layer> firmwareWithoutStep(const DesiredState& state);
QList<Layer> nnalWithoutStep(const DesiredState& state);
QList<Layer> recipesWithoutSteps(const DesiredState& state);

/// Starts a container that is stopped, for its checks.
Step wakeContainerStep(const DesiredState& state);
/// NAME:PATH for each folder of models that a container keeps in the environment's work/cache.
QStringList modelCaches(const DesiredState& state);

QList<Check> verificationChecks(const DesiredState& state, bool unmanaged);

} // namespace ascend
