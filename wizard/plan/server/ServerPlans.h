#pragma once

#include "plan/Plan.h"
#include "profile/ClassList.h"

namespace ascend {

// Actions on the whole server. Each is one plan, most of whose steps run an ordinary plan for one environment.
// The facts must have been read for everyone whom the action concerns; see ProbeRequest::people.

/// Gives each person an environment like one that exists.
struct ClassRequest {
    QList<Person> people;
    QString source;
    QString sourceUser; ///< Empty: whoever is logged in.
    int chipCount = 0;  ///< For each person. None: the least that the environment can work with.
    bool tunnels = false;
};

Result<Plan> planClass(const Matrix& matrix, const HostFacts& facts, const ClassRequest& request);

/// `environments` are USER@NAME. None means all.
Result<Plan> planVerifyAll(const Matrix& matrix, const HostFacts& facts, const QStringList& environments = {});
Result<Plan> planRemovals(const Matrix& matrix, const HostFacts& facts, const QStringList& environments);
Result<Plan> planOffboardings(const Matrix& matrix, const HostFacts& facts, const QStringList& users,
                              const QList<Grant::Kind>& kept);

struct UpgradeRequest {
    QString driver; ///< With neither of the two, the newest confirmed driver.
    QString cann;
};

Result<Plan> planUpgrade(const Matrix& matrix, const HostFacts& facts, const UpgradeRequest& request);
/// The drivers that the host can be upgraded to, newest first, each with whether its file's address is confirmed.
QList<std::pair<QString, bool>> newerDrivers(const Matrix& matrix, const HostFacts& facts);

/// Deletes what the survey of this plan found to be ours and unused.
Result<Plan> planCleaning(const Matrix& matrix, const HostFacts& facts, bool keepsOldVersions);

} // namespace ascend
