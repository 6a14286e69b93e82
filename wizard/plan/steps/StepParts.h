#pragma once

#include "plan/steps/Steps.h"

namespace ascend {

// What several kinds of step share.

// The script works these out on the host, and the command list sets them at its top.
inline const QString environmentFolderWord = R"("$ENV_DIR")";
inline const QString generationFolderWord = R"("$GEN_DIR")";
inline const QString userWord = R"("$TARGET_USER")";

/// Gives a step the action that follows from the script's verdict, if there is one. The step's own action, which is an
/// estimate, only names the kind of work. `otherwise` is that kind where the estimate saw none.
void followVerdict(Step& step, const HostFacts& facts, Action otherwise = Action::Edit);

/// A path for the command list. One that starts with ~ is in the home of the environment's user.
QString listedPath(const QString& path);
/// The container that steps work in. During a change, it has a name of its own.
QString workingContainer(const DesiredState& state);
/// Where a person begins in the container.
QString containerWorkdir(const DesiredState& state);
/// The user's own folder in the shared one for models.
QString ownModelsFolder(const DesiredState& state);
/// Where the environment's own steps run.
Place environmentPlace(const DesiredState& state);
/// Quoted words, in which the recipe's mark stands for the environment's folder.
QString recipeWords(const DesiredState& state, const QStringList& texts);

/// Rounded up, for a SpaceClaim.
int wholeGigabytes(qint64 bytes);

/// Keep, Install, Upgrade or Downgrade.
Action actionBetween(const QString& found, const QString& wanted);

/// Where the script's own helpers find the environment's software.
ScriptParts locationsOf(const DesiredState& state, const QString& python);

Consent licenceConsent(const DesiredState& state);

/// Makes a folder and gives it to the environment's user, unless it exists.
ShellCommand makeUsersFolder(const QString& folderWord);
/// Says, after a space, that root may take this folder back from its owner. Empty if there is no such owner.
QString takeBackNote(const DesiredState& state, const QString& folder);

/// For the command list: stops unless the file has the download's checksum, if that is known.
ShellCommand checksumLine(const Download& download, const QString& fileWord);

} // namespace ascend
