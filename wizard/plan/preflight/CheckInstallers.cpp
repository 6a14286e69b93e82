#include "core/Version.h"
#include "plan/preflight/Checker.h"

#include <QRegularExpression>

namespace ascend {
namespace {

class InstallerChecker : public Checker {
    Q_DECLARE_TR_FUNCTIONS(Preflight)

public:
    using Checker::Checker;

    void check()
    {
        if (!plan.installs())
            return;
        if (plan.changesLayer(LayerId::Driver)) {
            runUser();
            sideEffects();
        }
        if (plan.changesLayer(LayerId::Cann) || plan.changesLayer(LayerId::Nnal))
            cannPath();
        if (state.cann.system && plan.changesLayer(LayerId::Cann) && !state.resolution.installedCann)
            systemCann();
        if (state.cann.system && (plan.changesLayer(LayerId::Cann) || plan.changesLayer(LayerId::Nnal)))
            sharedEnvironments();
    }

private:
    void runUser()
    {
        const QString user = state.driver.user;
        const QString group = state.driver.group;
        if ((facts.driverUser.isEmpty() || facts.driverUser == user) &&
            (facts.driverGroup.isEmpty() || facts.driverGroup == group))
            return;
        report("run-user", Outcome::Blocking, tr("The driver has another run user"),
               tr("It was installed for %1, and Huawei's installer refuses %2.")
                   .arg(facts.driverUser + ':' + facts.driverGroup, user + ':' + group),
               tr("Leave the run user and group empty, to keep the recorded ones."));
    }

    void sideEffects()
    {
        if (const QStringList packaged = state.driver.packagedDrivers; !packaged.isEmpty()) {
            report("packaged-driver", Outcome::Advisory, tr("The driver came as an OS package"),
                   tr("Huawei's installer removes %1 first, even if it then stops.").arg(packaged.join(", ")),
                   tr("To keep it, upgrade the driver with the package manager instead."));
        }
        if (!facts.driverEnds.isEmpty()) {
            report("custom-processes", Outcome::Advisory, tr("Huawei's installer may end programs"),
                   tr("/etc/custom_process.cfg allows it to end: %1.").arg(facts.driverEnds.join(", ")),
                   tr("Tell their owners, or take them out of that file."));
        }
    }

    void cannPath()
    {
        static const QRegularExpression unfit(R"([^A-Za-z0-9./_-]|//|\.\.\.)");
        const QString folder = state.cann.folder;
        const QString title = tr("Huawei's installer would refuse CANN's folder");
        if (folder.mid(folder.startsWith('~') ? 1 : 0).contains(unfit)) {
            report("cann-path", Outcome::Blocking, title,
                   tr("%1 may hold only letters, digits and . / _ -, and neither // nor three dots.").arg(folder),
                   tr("Set the base folder to such a path."));
        } else if (const QString parent = facts.paths.value(folder).unfitForRoot;
                   state.cann.byRoot && !parent.isEmpty()) {
            report("cann-path", Outcome::Blocking, title,
                   tr("For root, %1 and each folder above it must be root's, with a mode of 755 or more. %2 is not.")
                       .arg(folder, parent),
                   tr("Choose another base folder, or set up for another user. No folder's mode is changed for you."));
        }
    }

    void systemCann()
    {
        const QString boundary = plan.target.settings["cann_layout_change"];
        for (const CannInstall& install : facts.cann) {
            if (install.root == state.cann.root && compareVersions(install.version, boundary) < 0 &&
                compareVersions(plan.stack.cann, boundary) >= 0) {
                return report("system-cann", Outcome::Blocking, tr("The system's CANN is in the way"),
                              tr("Huawei's guide says that CANN %1 may fail to install beside %2, which is in %3.")
                                  .arg(plan.stack.cann, install.version, install.root),
                              tr("Choose a private CANN to leave the system's CANN unchanged."));
            }
        }
        if (!facts.cann.isEmpty()) {
            report("system-cann", Outcome::Advisory, tr("The system's CANN changes"),
                   tr("Everyone who sources the system's set_env.sh gets CANN %1 afterwards.").arg(plan.stack.cann),
                   tr("Choose a private CANN to leave the system's CANN unchanged."));
        }
    }

    void sharedEnvironments()
    {
        const QStringList names = environmentsOnSystemCann(facts, plan.target);
        if (names.isEmpty())
            return;
        report("shared-cann", Outcome::Advisory, tr("Environments use the system's CANN"),
               tr("These keep the CANN and NNAL that they were made with: %1. Where an earlier release wrote the "
                  "activate file, the run first corrects it, as its owner.")
                   .arg(names.join(", ")),
               tr("Read the run's log for “Warning”: it names each environment that could not be corrected."));
    }
};

} // namespace

QList<Preflight> checkInstallers(const Plan& plan, const DesiredState& state)
{
    InstallerChecker checker(plan, state);
    checker.check();
    return checker.results;
}

} // namespace ascend
