#pragma once

#include <QMetaType>

namespace ascend {

/// The window's pages, in order. A host that has no environment has no Server page.
enum class PageId { Connect, Server, Hardware, Device, Method, Framework, Options, Review, Install, Verify };

constexpr int stepCount = static_cast<int>(PageId::Verify) + 1;

constexpr PageId stepAfter(PageId step, int distance = 1)
{
    return static_cast<PageId>(static_cast<int>(step) + distance);
}

} // namespace ascend
