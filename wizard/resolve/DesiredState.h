#pragma once

#include "resolve/CannPlace.h"
#include "resolve/DriverChoice.h"
#include "resolve/ExpandedRecipe.h"

namespace ascend {

/// What the host is to have: the results of every stage of resolving. It lives no longer than its matrix and facts.
/// Its profile has the decisions written in, so that applying it again decides the same.
struct DesiredState : Request {
    Target target;
    Selection selection;
    Resolution resolution;
    ExpandedRecipe recipe;
    std::optional<ContainerPlan> container;
    DriverChoice driver;
    CannPlace cann; ///< Empty in a container, whose image has it.

    [[nodiscard]] const Stack& stack() const { return resolution.stack; }
    [[nodiscard]] bool isManual() const { return hasEnvironment() && !container; }
    [[nodiscard]] bool needsCannOnHost() const { return isManual() || isForSharedCann(); }
    /// Whether this computer sends files to the host. With a lent connection, that is how an image gets there.
    [[nodiscard]] bool receivesFiles() const
    {
        return profile.downloadOnClient || !profile.upload.isEmpty() || (facts.tunnel && container);
    }
    /// The driver's group, if the user must join it to open the chips.
    [[nodiscard]] QString groupToJoin() const { return container || driver.opensToUser ? QString() : driver.group; }
};

/// A choice that cannot work is refused with its reason.
Result<DesiredState> desiredState(const Request& request);

} // namespace ascend
