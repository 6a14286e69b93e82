#pragma once

#include <QtGlobal>

#include <functional>
#include <string_view>

class QIODevice;

namespace ascend {

using LineReceiver = std::function<void(std::string_view utf8, qint64 number)>;

/// Reads to the device's end and passes on each line that is not empty. A very long line, or one
/// that a progress bar redrew, comes in several parts with one number. Bytes that are not valid text are replaced.
void readLogLines(QIODevice& log, const LineReceiver& receive);

} // namespace ascend
