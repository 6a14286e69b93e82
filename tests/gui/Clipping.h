#pragma once

#include <QSize>
#include <QStringList>

class QWidget;

namespace ascend {

// What a screen of 1366×768 leaves beside Windows' task bar and a title bar, at 100% and at 150%.
constexpr QSize laptopRoom(1366, 768 - 72);
constexpr QSize smallestRoom(910, 512 - 72);

/// What is cut off in a window or dialog, at either size. A page may scroll up and down, but never sideways.
QStringList clippedOnSmallScreens(QWidget& window);

} // namespace ascend
