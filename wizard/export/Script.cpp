#include "export/Script.h"

#include "core/Files.h"
#include "core/Shell.h"
#include "export/ScriptSettings.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

#include <algorithm>

namespace ascend {
namespace {

/// The folders of resources/runtime that a plan needs, in the order in which they are loaded.
QStringList modulesOf(const Plan& plan)
{
    QStringList ofSubplans;
    for (const Plan& subplan : plan.subplans)
        ofSubplans += modulesOf(subplan);
    const bool cleans = plan.task == ServerTask::Clean;
    const bool upgrades = plan.task == ServerTask::Upgrade;
    const auto has = [&](const auto& test) { return std::ranges::any_of(plan.steps, test); };
    const bool removes = plan.goal == Goal::Remove;
    const bool forPeople = has([](const Step& step) {
        return QList{LayerId::Account, LayerId::Keys, LayerId::Tunnels, LayerId::Models}.contains(step.layer);
    });
    const bool movesCann =
        has([](const Step& step) { return !step.scriptLines().filter("pin_environments").isEmpty(); });
    const QList<std::pair<QString, bool>> modules{
        {"core", true},
        {"environment", true},
        {"system", plan.installs()},
        {"fetch", plan.installs() || (removes && plan.container)},
        {"python", plan.goal == Goal::Install && plan.hasEnvironment()},
        {"container", plan.container || cleans || upgrades},
        {"people", forPeople || removes || (plan.container && plan.installs())},
        {"checks", !plan.checks.isEmpty()},
        {"removal", removes},
        {"tunnel", has(&Step::usesTunnel)},
        {"cleaning", cleans},
        {"upgrade", upgrades},
        {"subplans", plan.changesLayer(LayerId::Subplan)},
        // Last, since it replaces the answers of environment/earlier_releases.sh.
        {"migrate", plan.meetsEarlierRelease || removes || movesCann}};
    QStringList names;
    for (const auto& [name, needed] : modules)
        names += needed || ofSubplans.contains(name) ? QStringList{name} : QStringList();
    return names;
}

QString functionText(const QString& name, const QStringList& lines, const QString& separator = "\n    ")
{
    if (lines.isEmpty())
        return {};
    constexpr qsizetype longestLine = 100;
    const QString oneLine = lines.join(separator.contains(u"&&") ? " && " : "; ");
    if (!oneLine.contains('\n') && (lines.size() == 1 || (lines.size() == 2 && oneLine.size() <= longestLine)))
        return name + "() { " + oneLine + "; }\n";
    return name + "() {\n    " + lines.join(separator) + "\n}\n";
}

/// Writes a plan's settings, steps and checks, and gathers its files.
class PlanWriter {
public:
    explicit PlanWriter(const Plan& plan) : m_plan(plan) {}

    Script script()
    {
        const QString steps = stepsText();
        const QString checks = checksText();
        const QString hooks = addParts({.functions = m_plan.parts.functions}) + m_lastHooks;
        const QStringList modules = modulesOf(m_plan);
        addSubplans();
        return {"#!/usr/bin/env bash\n" + shellComment(planPurpose(m_plan)) +
                    "# Written by Ascend Setup " ASCEND_SETUP_VERSION
                    ". It runs without the wizard, and a second run changes nothing.\n"
                    "# Try it with --check, and see --help.\n"
                    "# shellcheck disable=SC2016,SC2034,SC2317\n\n" +
                    scriptBanner("Settings") + writeSettings(m_plan, modules, m_settings) + steps + checks +
                    (hooks.isEmpty() ? QString() : scriptBanner("Hooks") + hooks + '\n'),
                runtimeFiles(modules) + m_files};
    }

private:
    /// Each subplan is two of the plan's files: its own plan, and its plan_file. They share the plan's runtime.
    void addSubplans()
    {
        QStringList fileSets;
        for (const Plan& subplan : m_plan.subplans) {
            Script script = PlanWriter(subplan).script();
            script.files.removeIf(
                [](const ScriptFile& file) { return file.path.startsWith(u"runtime/") && file.isModule(); });
            const QString files = joinScriptFiles(script.files);
            if (!fileSets.contains(files)) {
                fileSets << files;
                m_files << ScriptFile{"subplans/files_" + QString::number(fileSets.size()), files};
            }
            const QString name = "subplans/files_" + QString::number(fileSets.indexOf(files) + 1);
            m_files << ScriptFile{"subplans/" + subplan.stepId, script.plan + "# Its files are in " + name + '\n'};
        }
    }

    /// Gives the hooks that are new. Settings and files have places of their own.
    QString addParts(const ScriptParts& parts)
    {
        m_settings += parts.settings;
        for (const ScriptFile& file : parts.files) {
            if (std::ranges::find(m_files, file.path, &ScriptFile::path) == m_files.end())
                m_files << file;
        }
        QString text;
        for (const ScriptFunction& hook : parts.functions) {
            if (!std::exchange(m_written[hook.name], true))
                text += (hook.comment.isEmpty() ? QString() : shellComment(hook.comment)) +
                        functionText(hook.name, hook.body);
        }
        return text;
    }

    [[nodiscard]] QString declarationOf(const Step& step) const
    {
        QStringList words{"step", step.id, placeId(step.place), QString::number(step.weight), step.title};
        for (const Consent& consent : step.consents)
            words << consent.id();
        for (const QString& id : step.after)
            words += m_plan.step(id) ? QStringList{"after:" + id} : QStringList();
        for (const auto& [flag, isSet] : {std::pair{"verified", step.stage == Stage::Verified},
                                          {"prefetch", step.isPrefetch},
                                          {"tunnel", step.usesTunnel},
                                          {"subplan", step.layer == LayerId::Subplan},
                                          {"independent", step.independent},
                                          {"uninterruptible", step.uninterruptible}})
            words += isSet ? QStringList{flag} : QStringList();
        return shellJoin(words);
    }

    QString stepsText()
    {
        QStringList list;
        QString bodies;
        for (const Step& step : m_plan.steps) {
            list << declarationOf(step);
            bodies += shellComment(step.title) + functionText("has_" + step.id, step.isDone, " &&\n        ") +
                      functionText("precheck_" + step.id, step.precheck) +
                      functionText("do_" + step.id, step.scriptLines());
            // The prefetch repeats parts of later steps, so its hooks stand after them.
            (step.isPrefetch ? m_lastHooks : bodies) += addParts(step.parts);
            bodies += '\n';
        }
        return scriptBanner("Steps") +
               "# In order: id, where it runs, weight, title, consents and flags. has_ID says whether a step is done,\n"
               "# precheck_ID gives a reason to refuse the run, and do_ID does the step.\n" +
               functionText("declare_steps", list.isEmpty() ? QStringList{":"} : list) + '\n' + bodies;
    }

    QString checksText()
    {
        QStringList list;
        QString hooks;
        for (const Check& check : m_plan.checks) {
            list << shellJoin({"check", check.id, check.chip < 0 ? "-" : QString::number(check.chip),
                               layerId(check.layer), placeId(check.place), check.title, check.manualCommand}) +
                        ' ' + check.command;
            hooks += addParts(check.parts);
        }
        return scriptBanner("Checks") +
               "# Each is: id, chip, layer, where it runs, title, what a person would type to see the same, the "
               "command.\n" +
               functionText("declare_checks", list.isEmpty() ? QStringList{":"} : list) + hooks + '\n';
    }

    const Plan& m_plan;
    QList<ScriptSetting> m_settings;
    QList<ScriptFile> m_files;
    QMap<QString, bool> m_written;
    QString m_lastHooks;
};

QString yamlString(const QString& text)
{
    YAML::Emitter yaml;
    yaml << YAML::DoubleQuoted << text.toStdString();
    return QString::fromUtf8(yaml.c_str());
}

} // namespace

QList<ScriptFile> runtimeFiles(QStringList modules)
{
    return moduleFiles(modules.replaceInStrings(QRegularExpression("^"), "runtime/"));
}

QString planPurpose(const Plan& plan)
{
    const Profile& profile = plan.profile;
    const QString what =
        plan.hasEnvironment()
            ? QStringList{plan.recipe.framework.title, profile.release, profile.variant}.join(' ').trimmed()
            : "the driver and the firmware";
    const QString where = ", on " + plan.target.device.id + ", " + plan.target.arch + '.';
    if (plan.task != ServerTask::None)
        return "Runs \"" + serverTaskId(plan.task) + "\" on the server " + plan.target.hostName + '.';
    switch (plan.goal) {
    case Goal::Install:
        return "Sets up " + what + " (method: " + methodId(profile.method) + ')' + where;
    case Goal::AdminPart:
        return "The steps that need root, of setting up " + what + where;
    case Goal::Verify:
        return "Verifies the environment " + profile.name + where;
    case Goal::Remove:
        return plan.removesPerson ? "Takes away all that " + profile.user + " was given."
                                  : "Removes the environment " + profile.name + '.';
    case Goal::Rollback:
        return "Takes the environment " + profile.name + " back to its previous generation.";
    }
    return {};
}

QString scriptBanner(const QString& title)
{
    constexpr int width = 100;
    return ("# ---- " + title + ' ').leftJustified(width, '-') + "\n\n";
}

Script scriptOf(const Plan& plan)
{
    return PlanWriter(plan).script();
}

QString joinScript(const Script& script)
{
    return script.plan + scriptBanner("Runtime") + joinScriptFiles(script.files) + "main \"$@\"\n";
}

std::pair<QString, QString> splitScript(const QString& text)
{
    const qsizetype end = text.indexOf('\n' + scriptBanner("Runtime"));
    return {text.left(end), end < 0 ? QString() : text.mid(end + 1)};
}

QString writeVerdictProgram(const Plan& plan)
{
    return "set -- --verdict\n" + joinScript(scriptOf(plan));
}

QString writeScript(const Plan& plan)
{
    // Without root, only an estimate says that Docker runs.
    if (plan.goal != Goal::AdminPart || !plan.pendingStepIds().isEmpty() || (plan.isEstimate && plan.step("docker")))
        return joinScript(scriptOf(plan));
    return resourceText("templates/nothing-for-the-admin.sh.in")
        .replace("@NAME@", shellQuote(plan.profile.name))
        .replace("# @PURPOSE@\n", shellComment(planPurpose(plan)));
}

QString writeDockerfile(const Plan& plan)
{
    for (const ScriptFile& file : plan.step("build") ? plan.step("build")->parts.files : QList<ScriptFile>()) {
        if (file.path == u"files/Dockerfile")
            return file.text;
    }
    return {};
}

QString writePlaybook(const Plan& plan)
{
    constexpr int indent = 10;
    QString block;
    // Other hosts may have work to do where this one has none.
    for (const QString& line : joinScript(scriptOf(plan)).chopped(1).split('\n'))
        block += (line.isEmpty() ? QString() : QString(indent, ' ') + line) + '\n';
    const QString& master = plan.profile.nodes.master;
    const QString firstHost =
        "{{ hostvars[ansible_play_hosts_all[0]].ansible_host | default(ansible_play_hosts_all[0]) }}";

    // One pass, so that no value is read as a mark.
    const TextMap values{{"PACKAGES", yamlString(plan.profile.upload)},
                         {"MASTER", yamlString(master.isEmpty() ? firstHost : master)},
                         {"SCRIPT", block}};
    QStringList pieces = resourceText("templates/playbook.yml.in").split('@');
    for (qsizetype mark = 1; mark < pieces.size(); mark += 2)
        pieces[mark] = values[pieces[mark]];
    return pieces.join("");
}

} // namespace ascend
