#include "export/ScriptSettings.h"

#include "core/Shell.h"

namespace ascend {
namespace {

struct Paragraph {
    QString comment;
    QList<ScriptSetting> settings;
};

/// What the runner and the shared helpers read.
QList<Paragraph> generalSettings(const Plan& plan)
{
    const Target& target = plan.target;
    const Profile& profile = plan.profile;
    const auto one = [](const char* name, const QString& value) { return ScriptSetting{name, {value}}; };
    const auto matrix = [&](const char* name) { return one(name, target.settings[QString(name).toLower()]); };
    return {{"The host that this was written for. It stops on any other kind.",
             {one("ARCH", target.arch), one("DEVICE", target.device.id), one("PCI_ID", target.device.pci),
              one("OS_FAMILY", target.os.id)}},
            {"The environment. No user means whoever runs this; no root means ~/ascend-setup.",
             {one("GOAL", goalId(plan.goal)),
              one("NAME", profile.name),
              one("TARGET_USER", target.user),
              one("NEW_HOME", target.newHome),
              one("ROOT", target.root),
              {"CHIP_NODES", chipWords(target.chips, &ChosenChip::node), true},
              one("VISIBLE_CHIPS", chipWords(target.chips, &ChosenChip::inside).join(',')),
              one("NODE_COUNT", QString::number(profile.nodes.count)),
              one("NODE_RANK", QString::number(profile.nodes.rank)),
              one("MASTER_HOST", profile.nodes.master),
              one("CONTAINER", plan.container ? plan.container->name : QString()),
              one("CONTAINER_ENV_DIR", containerFolder.toString()),
              one("DOCKER_AS", plan.runsAsRoot(Place::Docker) || plan.task != ServerTask::None ? "root" : "user")}},
            {"Its software. No CANN root means a private one: under the root above or, for root, in the folder below.",
             plan.parts.settings + QList{matrix("ROOT_CANN_FOLDER")}},
            {"Where things come from. No address means the client's own default.",
             {one("SUPPLIED", profile.packages),
              one("OFFLINE", profile.offline() ? "yes" : ""),
              one("PIP_INDEX", target.sources["pip"]),
              {"OTHER_MIRRORS", target.otherMirrors, true},
              one("PROXY", profile.proxy),
              one("NO_PROXY_FOR", profile.hostsWithoutProxy()),
              one("CA_FILE", profile.ca),
              matrix("REFERER"),
              matrix("EULA_PAGE"),
              matrix("DRIVER_PACKAGES")}},
            {"Time limits, in seconds.",
             {one("INSTALLER_TIMEOUT", QString::number(profile.installerTimeout)),
              one("CHECK_TIMEOUT", QString::number(profile.checkTimeout))}}};
}

QList<ScriptSetting> joinedByName(const QList<ScriptSetting>& settings)
{
    QList<ScriptSetting> joined;
    for (const ScriptSetting& setting : settings) {
        const auto known = std::ranges::find(joined, setting.name, &ScriptSetting::name);
        if (known == joined.end()) {
            joined << setting;
        } else if (known->values != setting.values) {
            known->values += setting.values;
            known->values.removeDuplicates();
        }
    }
    return joined;
}

} // namespace

QString writeSettings(const Plan& plan, const QStringList& modules, const QList<ScriptSetting>& ofSteps)
{
    constexpr int namesPerLine = 10;
    const Paragraph runtime{"The modules of the runtime that this plan needs.", {{"MODULES", modules, true}}};
    const Paragraph steps{
        "What the steps work with. Of the package names a|b, either will do.\n"
        "A list of FILES is a pattern for one of Huawei's installers, then the files that may hold it.",
        joinedByName(ofSteps)};
    QString text;
    QStringList names;
    for (const Paragraph& paragraph : generalSettings(plan) + QList{steps, runtime}) {
        QString lines;
        for (const auto& [name, values, isList] : paragraph.settings) {
            lines += isList ? shellAssignArray(name, values) : shellAssign(name, values.first());
            names << name;
        }
        if (!lines.isEmpty())
            text += "# " + QString(paragraph.comment).replace("\n", "\n# ") + '\n' + lines + '\n';
    }
    text += "# Each step runs in a fresh shell, which is given these.\nSETTINGS=(";
    for (qsizetype i = 0; i < names.size(); i += namesPerLine)
        text += (i > 0 ? "\n    " : "") + names.mid(i, namesPerLine).join(' ');
    return text + ")\n\n";
}

} // namespace ascend
