#pragma once

#include "plan/Plan.h"

namespace ascend {

/// For whom, on which chips, and where.
QString planHeadline(const Plan& plan);
/// Three sentences: what happens, for whom and where, and what that means for everyone else.
QStringList planSummary(const Plan& plan);
/// "found → wanted", or the one of the two that there is.
QString layerChange(const Layer& layer);
/// "key: old → new" for each choice that differs from the existing environment's.
QStringList changeLines(const Plan& plan);

/// What a change carries over, and what a removal takes and leaves: a title and its lines for each.
QList<std::pair<QString, QStringList>> ownWorkSections(const Plan& plan);

/// A plan for a terminal.
QString planToText(const Plan& plan);

} // namespace ascend
