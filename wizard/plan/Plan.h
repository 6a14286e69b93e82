#pragma once

#include "plan/Step.h"
#include "resolve/ExpandedRecipe.h"

namespace ascend {

/// A row of Review: the steps of one layer.
struct Layer : RowText {
    LayerId id = LayerId::Packages;
    Action action = Action::Keep;
    QStringList commands; ///< Of its pending steps.
};

struct Preflight {
    enum class Outcome { Passed, Advisory, Blocking };

    QString id;
    Outcome outcome = Outcome::Passed;
    QString title;
    QString evidence;
    QString remedy;
    QString offeredPreset; ///< The id of a mirror preset that may help.
    bool offersLending = false;
    bool offersTunnels = false; ///< The profile's account.tunnels would help.

    [[nodiscard]] QString text() const { return QString("%1: %2\n  %3").arg(title, evidence, remedy).trimmed(); }
};

QString preflightOutcomeId(Preflight::Outcome outcome);

/// What a supplied file, or the lack of one, means for this plan.
struct FileVerdict {
    enum class Kind { Fits, OtherChip, OtherArchitecture, OtherVersion, Damaged, Missing, Unused };

    Kind kind = Kind::Unused;
    QString file;
    QString text; ///< Translated.
    QString link;
};

/// Verification of what someone set up without this product: one of the two.
struct UnmanagedEnvironment {
    QString python;
    QString container;
    QString user; ///< Who runs the Python. Empty: whoever logs in.

    [[nodiscard]] QString id() const { return container.isEmpty() ? python : container; }
};

/// An action on the whole server.
enum class ServerTask { None, AddPeople, Verify, Upgrade, Remove, Clean };

QString serverTaskId(ServerTask task);

/// The ids of the steps that concern one environment each begin with this.
inline constexpr QStringView subplanStepPrefix = u"environment_";

/// What such an action means for one environment.
struct EnvironmentFate {
    enum class Kind { Add, Stay, Rebuild, StopFirst, Verify, Remove };

    QString user;
    QString name;
    Kind kind = Kind::Stay;
    QString why; ///< Translated.
    QList<int> chips;
};

QString estimateNote();
QString environmentFateId(EnvironmentFate::Kind kind);
QString environmentFateText(EnvironmentFate::Kind kind);

/// An environment that Review looks into before such an action.
struct SurveyRequest {
    enum class Depth { Programs, Files, FilesOfLeaver };

    QString environment; ///< USER@NAME.
    Depth depth = Depth::Files;
};

/// What is to be done, and why. A pure result of facts, profile and matrix; it points into none of them.
struct Plan {
    Goal goal = Goal::Install;
    Profile profile; ///< With the planner's decisions written in.
    Target target;
    Stack stack;
    QString title; ///< Such as "<framework> <release>".
    bool simulated = false;

    // The environment.
    QString folder; ///< It starts with ~ if the home is unknown.
    ExpandedRecipe recipe;
    std::optional<ContainerPlan> container;
    std::optional<UnmanagedEnvironment> unmanaged;

    bool removesPerson = false; ///< A removal of all that one account was given.

    QStringList sharesChipsWith; ///< The other people who were given one of its chips.

    // An action on the whole server.
    ServerTask task = ServerTask::None;
    std::vector<Plan> subplans; ///< Each is run by the step that its `stepId` names.
    QString stepId;
    QList<EnvironmentFate> environments;
    QList<SurveyRequest> surveys;

    QList<Step> steps;
    QList<Layer> layersWithoutSteps; ///< Such as firmware that is left alone, or a torch that the image brings.
    QList<Check> checks;
    ScriptParts parts;         ///< What the script needs besides: where CANN is, and which Python.
    QStringList listVariables; ///< NAME=WORD for each variable that the script works out and the command list needs.
    bool startsAfresh = false; ///< It builds a generation.
    bool isEstimate = true;    ///< The steps' actions are the planner's guess, since the script has not seen the host.
    bool meetsEarlierRelease = false;

    QList<ProfileChange> changes; ///< Against the environment of this name, if there is one.
    QList<PathFate> paths;        ///< What a removal takes and leaves.
    QStringList carried;          ///< What becomes of the user's own work in a change. Translated.
    QList<Preflight> preflight;
    QList<FileVerdict> files;
    QStringList notes; ///< Translated.
    std::optional<Tunnel> tunnel;

    // Read off the steps.

    [[nodiscard]] const Step* step(const QString& id) const { return findById(steps, id); }
    [[nodiscard]] QStringList pendingStepIds() const;
    [[nodiscard]] QList<Layer> layers() const;
    /// `id` as in a run's events. Gives the id itself for a layer that the plan lacks.
    [[nodiscard]] QString layerTitle(const QString& id) const;
    [[nodiscard]] bool changesLayer(LayerId layer) const;
    [[nodiscard]] bool changesDriverOrFirmware() const
    {
        return changesLayer(LayerId::Driver) || changesLayer(LayerId::Firmware);
    }
    [[nodiscard]] bool runsAsRoot(Place place) const;
    /// What root is needed for, as the host stands now. Translated.
    [[nodiscard]] QStringList rootReasons() const;
    [[nodiscard]] bool needsRoot() const { return !rootReasons().isEmpty(); }
    [[nodiscard]] QList<Consent> consents() const;
    [[nodiscard]] QStringList consentIds() const;
    /// What the pending steps fetch, each once, with the id of the first step that needs it.
    [[nodiscard]] QList<std::pair<Download, QString>> downloads() const;
    [[nodiscard]] QList<Address> addresses() const;
    [[nodiscard]] bool downloads(Download::Kind kind) const;
    /// HOST:PORT of all that the host may reach through a lent connection.
    [[nodiscard]] QStringList lentAddresses() const;
    /// The images that this computer pulls for a host that it lends its connection to.
    [[nodiscard]] QStringList lentImages() const;

    [[nodiscard]] QList<Preflight> blockers() const;
    /// False for a plan of the host's own layers, such as a repair of the driver.
    [[nodiscard]] bool hasEnvironment() const { return !profile.framework.isEmpty(); }
    /// False for a plan that needs only the ledger.
    [[nodiscard]] bool needsChips() const { return goal != Goal::Remove && goal != Goal::Rollback; }
    /// False for a plan that only verifies, removes or rolls back.
    [[nodiscard]] bool installs() const { return goal == Goal::Install || goal == Goal::AdminPart; }
    /// What a person types on the host to get a shell in the environment.
    [[nodiscard]] QString enterCommand() const;
    /// The program that the user may run through sudo to use their container. Empty if they use Docker itself.
    [[nodiscard]] QString accessCommand() const;
};

/// A choice that cannot work is refused with its reason; what the host stands in the way of is a blocking pre-flight.
Result<Plan> makePlan(const Matrix& matrix, const HostFacts& facts, const Profile& profile, Goal goal = Goal::Install);

/// For Goal::Verify, Goal::Remove or Goal::Rollback of a ledger entry. An empty name means the only one. `chips`
/// narrows a verification to some of the environment's.
Result<Plan> planForEnvironment(const Matrix& matrix, const HostFacts& facts, const QString& name, Goal goal,
                                const QList<int>& chips = {});

/// After a change of chips or packages alone, leaves out the checks that the change cannot have affected.
/// An environment whose `last` verification failed keeps them all, since the change may be the cure.
void keepChecksOfChanges(Plan& plan, const std::optional<Verification>& last);

/// A plan without steps, which says only where an environment is and who can look into it.
Result<Plan> planSurvey(const Matrix& matrix, const HostFacts& facts, const QString& name);

/// Removes every environment of the facts' user, and takes away what else they were given, but for `kept`.
Result<Plan> planOffboarding(const Matrix& matrix, const HostFacts& facts, const QList<Grant::Kind>& kept);

Result<Plan> planUnmanagedVerification(const Matrix& matrix, const HostFacts& facts,
                                       const UnmanagedEnvironment& unmanaged, const QList<int>& chips);

} // namespace ascend
