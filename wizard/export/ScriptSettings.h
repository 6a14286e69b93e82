#pragma once

#include "plan/Plan.h"

namespace ascend {

/// The variables at the top of a script: those that every plan has, and those of its steps.
QString writeSettings(const Plan& plan, const QStringList& modules, const QList<ScriptSetting>& ofSteps);

} // namespace ascend
