#pragma once

#include "resolve/DesiredState.h"

namespace ascend {

// A host records a hash of what a step installed, which tells a later run whether that is still wanted.

/// How fields become the bytes that are hashed, and how a repository is named among them.
struct HashForm {
    QByteArray (*bytesOf)(const QList<QStringList>& fields);
    QString (*repositoryName)(const DesiredState& state, const QString& repo);
};
const HashForm& todaysHashForm();

QString runtimeHash(const DesiredState& state, const HashForm& form = todaysHashForm());
QString recipeHash(const DesiredState& state, const HashForm& form = todaysHashForm());
QString buildHash(const DesiredState& state, const HashForm& form = todaysHashForm());
QString containerHash(const DesiredState& state, const HashForm& form = todaysHashForm());

/// An unfinished generation is gone on with only by a run that has the same.
QString generationHash(const DesiredState& state);
/// The name of the folder that holds a checkout of this repository and ref.
QString checkoutId(const DesiredState& state, const RecipeStep& clone);

} // namespace ascend
