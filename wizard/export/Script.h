#pragma once

#include "plan/Plan.h"

namespace ascend {

/// A script has two parts. The plan is this host's settings, steps and checks. The runtime is whole modules, the same
/// bytes for every plan of a release.
struct Script {
    QString plan;
    QList<ScriptFile> files; ///< The modules that the plan names, and then the plan's own files.
};

Script scriptOf(const Plan& plan);

/// The script in one file.
QString joinScript(const Script& script);
/// The same, or a few lines for an admin who has nothing to do.
QString writeScript(const Plan& plan);
/// The plan and the rest of a script in one file. The rest is empty for a script that has no runtime.
std::pair<QString, QString> splitScript(const QString& text);

/// A program that changes nothing, and prints what the plan's script would do. See readVerdict().
QString writeVerdictProgram(const Plan& plan);

/// The files of these folders of resources/runtime.
QList<ScriptFile> runtimeFiles(QStringList modules);

/// The Dockerfile that a local build writes from the recipe. Empty for every other plan.
QString writeDockerfile(const Plan& plan);

/// An Ansible playbook that carries the script to an inventory.
QString writePlaybook(const Plan& plan);

/// What a script or a command list is for, in English whatever the language of the window.
QString planPurpose(const Plan& plan);

/// The line that begins a part of a script.
QString scriptBanner(const QString& title);

} // namespace ascend
