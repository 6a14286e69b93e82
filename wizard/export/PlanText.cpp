#include "export/PlanText.h"

#include "core/Text.h"

#include <QJsonArray>

namespace ascend {
namespace {

QString textSection(const QString& heading, const QStringList& lines)
{
    return lines.isEmpty() ? QString() : '\n' + heading + "\n  " + lines.join("\n  ") + '\n';
}

QStringList layerLines(const Plan& plan)
{
    QStringList lines;
    for (const Layer& layer : plan.layers()) {
        const QString versions = layerChange(layer);
        lines << actionText(layer.action).leftJustified(10) + layer.title + (versions.isEmpty() ? "" : ": " + versions)
              << QString(10, ' ') + layer.why;
    }
    return lines;
}

QStringList environmentLines(const Plan& plan)
{
    QStringList lines;
    for (const EnvironmentFate& fate : plan.environments) {
        QStringList parts{PlanTexts::tr("%1: %2.").arg(fate.user + '/' + fate.name, environmentFateText(fate.kind))};
        if (!fate.chips.isEmpty())
            parts << PlanTexts::tr("Chips: %1.").arg(formatChips(fate.chips));
        lines << (parts << fate.why).join(' ').trimmed();
    }
    return lines;
}

qint64 freedBytes(const Plan& plan)
{
    qint64 bytes = 0;
    for (const PathFate& path : plan.paths)
        bytes += path.fate == Fate::Goes ? std::max(path.bytes, 0LL) : 0;
    return bytes;
}

QString whatHappens(const Plan& plan)
{
    const qsizetype count = plan.environments.size();
    switch (plan.task) {
    case ServerTask::AddPeople:
        return PlanTexts::tr("Each person will get an account and a copy of %1. People: %2.")
            .arg(plan.subplans.front().title)
            .arg(count);
    case ServerTask::Verify:
        return PlanTexts::tr("Each environment will be verified, and its result will be remembered. Environments: %1.")
            .arg(count);
    case ServerTask::Upgrade:
        if (const auto rebuilt = std::ranges::count_if(plan.subplans, &Plan::installs); rebuilt > 0)
            return PlanTexts::tr("The server will be upgraded, and then every environment will be verified. "
                                 "Environments that will be rebuilt with CANN %1: %2.")
                .arg(plan.profile.versions.cann)
                .arg(rebuilt);
        return plan.changesDriverOrFirmware() || plan.changesLayer(LayerId::Cann)
                   ? PlanTexts::tr("The server will be upgraded, and then every environment will be verified.")
                   : PlanTexts::tr("There is nothing to upgrade, so every environment will only be verified.");
    case ServerTask::Remove:
        return PlanTexts::tr("The people or environments below will be removed, which frees %1. In all: %2.")
            .arg(formatSize(freedBytes(plan)))
            .arg(count);
    case ServerTask::Clean:
        return plan.steps.isEmpty()
                   ? PlanTexts::tr("Nothing was found that Ascend Setup made and nothing uses.")
                   : PlanTexts::tr("Deleting what is listed below frees %1.").arg(formatSize(freedBytes(plan)));
    case ServerTask::None:
        break;
    }
    if (plan.goal == Goal::Remove)
        return plan.removesPerson ? PlanTexts::tr("This person's access and environments will be removed.")
                                  : PlanTexts::tr("%1 will be removed.").arg(plan.title);
    if (plan.goal == Goal::Rollback)
        return PlanTexts::tr("%1 will go back to its previous version.").arg(plan.title);
    if (plan.goal == Goal::Verify)
        return PlanTexts::tr("%1 will be verified.").arg(plan.title);
    if (plan.pendingStepIds().isEmpty())
        return PlanTexts::tr("%1 is in place, and will only be verified.").arg(plan.title);
    return (plan.changes.isEmpty() ? PlanTexts::tr("%1 will be installed and verified.")
                                   : PlanTexts::tr("%1 will be changed and verified."))
        .arg(plan.title);
}

QString effectOnOthers(const Plan& plan)
{
    if (plan.goal == Goal::Verify)
        return PlanTexts::tr("The checks compute on the chips. They install and change nothing.");
    if (plan.goal == Goal::Remove)
        return PlanTexts::tr("Nothing that anyone wrote or edited is deleted, and no job is ended.");
    if (plan.changesDriverOrFirmware())
        return PlanTexts::tr("Everyone on the server gets driver %1, and the server will probably have to reboot.")
            .arg(plan.stack.driver);
    if (plan.changesLayer(LayerId::Reboot))
        return PlanTexts::tr("The server must reboot, to load the driver that was installed earlier.");
    return PlanTexts::tr("The driver stays as it is, the server does not reboot, and no job is ended.");
}

QStringList preflightLines(const Plan& plan)
{
    QStringList lines;
    for (const Preflight& check : plan.preflight) {
        const QString outcome = check.outcome == Preflight::Outcome::Passed     ? PlanTexts::tr("passed")
                                : check.outcome == Preflight::Outcome::Advisory ? PlanTexts::tr("advisory")
                                                                                : PlanTexts::tr("BLOCKING");
        lines << outcome.leftJustified(10) + check.title + ": " + check.evidence;
        if (!check.remedy.isEmpty())
            lines << QString(10, ' ') + check.remedy;
    }
    return lines;
}

QString valueText(const QString& key, const QJsonValue& value)
{
    const QString text = value.isArray() ? value.toVariant().toStringList().join(", ") : value.toVariant().toString();
    return !text.isEmpty() ? text : key == u"chips" ? PlanTexts::tr("all") : "—";
}

} // namespace

QString planHeadline(const Plan& plan)
{
    const Target& target = plan.target;
    const QString user = target.account.isEmpty() ? PlanTexts::tr("whoever runs the script") : target.account;
    const QString host =
        target.hostName.isEmpty() ? matrixText(target.device.title) + ", " + target.arch : target.hostName;
    if (plan.task != ServerTask::None)
        return PlanTexts::tr("All this happens in one run on %1.").arg(host);
    if (plan.removesPerson)
        return PlanTexts::tr("For %1, on %2.").arg(user, host);
    if (!plan.hasEnvironment() && plan.needsChips() && !plan.unmanaged)
        return PlanTexts::tr("For everyone who uses %1.").arg(host);
    const QString place = plan.container   ? PlanTexts::tr("the container %1").arg(plan.container->name)
                          : plan.unmanaged ? plan.unmanaged->python
                                           : plan.folder;
    if (!plan.needsChips())
        return PlanTexts::tr("For %1, on %2, in %3.").arg(user, host, place);
    return PlanTexts::tr("For %1, on %3 (chips: %2), in %4.")
        .arg(user, formatChips(chipNumbers(target.chips)), host, place);
}

QString layerChange(const Layer& layer)
{
    const bool changes = !layer.found.isEmpty() && !layer.wanted.isEmpty() && layer.found != layer.wanted;
    return changes ? layer.found + " → " + layer.wanted : layer.wanted.isEmpty() ? layer.found : layer.wanted;
}

QStringList planSummary(const Plan& plan)
{
    return {whatHappens(plan), planHeadline(plan), effectOnOthers(plan)};
}

QStringList changeLines(const Plan& plan)
{
    QStringList lines;
    for (const ProfileChange& change : plan.changes)
        lines << change.key + ": " + valueText(change.key, change.from) + " → " + valueText(change.key, change.to);
    return lines;
}

QList<std::pair<QString, QStringList>> ownWorkSections(const Plan& plan)
{
    const QList<std::pair<Fate, QString>> titles{
        {Fate::Goes, PlanTexts::tr("What is deleted")},
        {Fate::Stays, PlanTexts::tr("What stays where it is")},
        {Fate::Moves, PlanTexts::tr("What moves to %1").arg(plan.folder.isEmpty() ? "…/kept" : plan.folder + "/kept")}};
    QList<std::pair<QString, QStringList>> sections{{PlanTexts::tr("What becomes of the user's work"), plan.carried}};
    for (const auto& [fate, title] : titles) {
        sections.append({title, {}});
        for (const PathFate& path : plan.paths) {
            if (path.fate == fate)
                sections.last().second << path.path +
                                              (path.bytes < 0 ? QString() : " (" + formatSize(path.bytes) + ')');
        }
    }
    sections.removeIf([](const auto& section) { return section.second.isEmpty(); });
    return sections;
}

QString planToText(const Plan& plan)
{
    QString text = PlanTexts::tr("%1 on %2, %3, chips %4")
                       .arg(plan.title, matrixText(plan.target.device.title), plan.target.arch,
                            formatChips(chipNumbers(plan.target.chips)));
    if (plan.goal == Goal::Remove)
        text = PlanTexts::tr("Remove %1").arg(plan.removesPerson ? plan.target.account : plan.profile.name);
    if (plan.goal == Goal::Rollback)
        text = PlanTexts::tr("Roll back %1").arg(plan.profile.name);
    if (plan.task != ServerTask::None)
        text = plan.title;
    text += (plan.simulated ? ' ' + PlanTexts::tr("(simulated)") + '\n' : "\n") + planSummary(plan).join('\n') + '\n';
    if (plan.goal == Goal::Install && plan.task == ServerTask::None)
        text += PlanTexts::tr("Versions: %1").arg(compatibilityText(plan.stack.compatibility)) + '\n';

    QStringList files;
    for (const FileVerdict& file : plan.files)
        files << (file.file + ": " + file.text + ' ' + file.link).trimmed();
    QString ownWork;
    for (const auto& [title, lines] : ownWorkSections(plan))
        ownWork += textSection(title, lines);
    QStringList consents;
    for (const Consent& consent : plan.consents())
        consents << consent.id() + ": " + consent.text;
    return stripEscapes(text + textSection(PlanTexts::tr("Changes to the existing environment"), changeLines(plan)) +
                        textSection(PlanTexts::tr("Environments"), environmentLines(plan)) +
                        textSection(PlanTexts::tr("Parts"), layerLines(plan)) + ownWork +
                        textSection(PlanTexts::tr("Pre-flight"), preflightLines(plan)) +
                        textSection(PlanTexts::tr("Supplied files"), files) +
                        textSection(PlanTexts::tr("Notes"), plan.notes) +
                        textSection(PlanTexts::tr("Consents"), consents));
}

} // namespace ascend
