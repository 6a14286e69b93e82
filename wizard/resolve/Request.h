#pragma once

#include "host/HostFacts.h"
#include "matrix/Matrix.h"
#include "profile/Profile.h"

#include <QCoreApplication>

namespace ascend {

enum class Goal {
    Install,
    AdminPart, ///< Only the steps that need root, for an engineer to hand to the admin.
    Verify,
    Remove,
    Rollback,
};

QString goalId(Goal goal);

/// All that planning starts from. No stage changes it.
struct Request {
    const Matrix& matrix;
    const HostFacts& facts;
    Profile profile;
    Goal goal = Goal::Install;

    [[nodiscard]] bool installs() const { return goal == Goal::Install || goal == Goal::AdminPart; }
    /// False for a plan of the host's own layers, such as a repair of the driver.
    [[nodiscard]] bool hasEnvironment() const { return !profile.framework.isEmpty(); }
    /// A plan without an environment can install a CANN for everyone.
    [[nodiscard]] bool isForSharedCann() const
    {
        return !hasEnvironment() && !profile.versions.cann.isEmpty() && profile.cann.scope == u"system";
    }
    [[nodiscard]] bool canBeRoot() const { return facts.rootAccess != RootAccess::None; }
    [[nodiscard]] const SuppliedFile* supplied(const QString& name) const;
};

/// The translation context of the planner's texts.
struct PlanTexts {
    Q_DECLARE_TR_FUNCTIONS(Plan)
};

} // namespace ascend
