#pragma once

#include "report/Report.h"

namespace ascend {

/// The handover sheet of each person whom a run of add-people has added, by their name.
QMap<QString, QString> classSheets(const Report& report);

/// Writes each as NAME.txt. The folder is made if it does not exist.
[[nodiscard]] MaybeError saveSheets(const QString& folder, const QMap<QString, QString>& sheets);

} // namespace ascend
