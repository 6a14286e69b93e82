#include "plan/steps/StepParts.h"

#include "core/Shell.h"
#include "core/Version.h"
#include "plan/steps/CurrentState.h"

#include <QDir>

namespace ascend {

void followVerdict(Step& step, const HostFacts& facts, Action otherwise)
{
    const std::optional<QStringList>& pending = facts.verdict.pendingSteps;
    if (pending && pending->contains(step.id) != step.pending())
        step.action = step.pending() ? Action::Keep : otherwise;
}

QString listedPath(const QString& path)
{
    return path.startsWith(u"~/") ? R"("$USER_HOME")" + shellQuote(path.mid(1)) : shellQuote(path);
}

QString workingContainer(const DesiredState& state)
{
    const std::optional<int> next = currentState(state).nextGeneration;
    return state.container->name + (next ? "-gen-" + QString::number(*next) : QString());
}

int wholeGigabytes(qint64 bytes)
{
    constexpr qint64 gigabyte = 1LL << 30;
    return static_cast<int>((bytes + gigabyte - 1) / gigabyte);
}

QString containerWorkdir(const DesiredState& state)
{
    return state.recipe.workdir.isEmpty() ? "/work" : state.recipe.workdir;
}

QString ownModelsFolder(const DesiredState& state)
{
    return shellQuote(QDir::cleanPath(state.profile.models) + '/') + userWord;
}

Place environmentPlace(const DesiredState& state)
{
    return state.container ? Place::Container : Place::User;
}

QString recipeWords(const DesiredState& state, const QStringList& texts)
{
    QStringList words;
    for (const QString& text : texts) {
        QStringList pieces = text.split(environmentFolderMark.toString());
        for (QString& piece : pieces)
            piece = piece.isEmpty() && pieces.size() > 1 ? QString() : shellQuote(piece);
        words << pieces.join(state.container ? containerFolder.toString() : generationFolderWord);
    }
    return words.join(' ');
}

Action actionBetween(const QString& found, const QString& wanted)
{
    if (found.isEmpty())
        return Action::Install;
    if (sameVersion(found, wanted))
        return Action::Keep;
    return compareVersions(wanted, found) < 0 ? Action::Downgrade : Action::Upgrade;
}

ScriptParts locationsOf(const DesiredState& state, const QString& python)
{
    const TextMap& settings = state.target.settings;
    ScriptParts parts;
    parts.set("CANN_ROOT", state.container ? settings["system_root"] : state.cann.root);
    parts.set("CANN_VERSION", state.stack().cann);
    parts.set("PYTHON", python);
    return parts;
}

Consent licenceConsent(const DesiredState& state)
{
    return {ConsentKind::Eula,
            PlanTexts::tr("Accept Huawei's licence agreement, which its installers would otherwise ask "
                          "about: %1")
                .arg(state.target.settings["eula_page"])};
}

ShellCommand makeUsersFolder(const QString& folderWord)
{
    return "[ -e " + folderWord + " ] || { " + wrapped("note_new_folder", "mkdir " + folderWord) + "; chown -h -- " +
           userWord + ": " + folderWord + "; }";
}

QString takeBackNote(const DesiredState& state, const QString& folder)
{
    const QString owner = state.facts.paths.value(folder).owner;
    if (QStringList{{}, "root", state.target.account}.contains(owner))
        return {};
    return ' ' + PlanTexts::tr("If Ascend Setup gave %1 to %2, root takes it back, so that %2 cannot replace this "
                               "folder. %2 can still write there.")
                     .arg(folder, owner);
}

ShellCommand checksumLine(const Download& download, const QString& fileWord)
{
    const QString sum = download.sha256.section(',', 0, 0);
    return listOnly(sum.isEmpty() ? QString() : "echo " + shellQuote(sum + "  ") + fileWord + " | sha256sum -c");
}

} // namespace ascend
