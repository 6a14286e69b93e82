#pragma once

#include "plan/steps/CurrentState.h"
#include "plan/steps/Steps.h"

#include <QJsonObject>

namespace ascend {

/// Pulls the image, or builds it. A Dockerfile of our own carries out `environment`.
Step imageStep(const DesiredState& state, const CurrentState& now, const QList<Step>& environment);

/// Whether a Dockerfile of our own carries out this step of the environment.
bool isBuiltIntoImage(const DesiredState& state, const Step& step);

/// Where Docker keeps images and containers.
QString dockerFolder(const DesiredState& state);

/// Goes to the folder in which the image is built.
ShellCommand enterBuildFolder(const DesiredState& state);
/// Sets the array "compose" to the words that start Compose on this host.
inline const QString findCompose =
    "if docker compose version >/dev/null 2>&1; then compose=(docker compose); else compose=(docker-compose); fi";
/// A Compose file with one service. In its texts, a dollar sign must be doubled unless it begins a variable.
QString composeFile(const QString& service, const QJsonObject& settings);

} // namespace ascend
