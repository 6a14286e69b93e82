#pragma once

#include "report/ServerStatus.h"

namespace ascend {

// One dated page about the whole server. It holds no key, no profile and no way to log in.

QString serverReportHtml(const HostFacts& facts, const Matrix& matrix);
QJsonObject serverReportJson(const HostFacts& facts, const Matrix& matrix);

} // namespace ascend
