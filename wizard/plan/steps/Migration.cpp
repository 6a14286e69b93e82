#include "plan/steps/Migration.h"

#include "plan/steps/Hashes.h"
#include "plan/steps/StepParts.h"

namespace ascend {
namespace {

QByteArray joinedLines(const QList<QStringList>& fields)
{
    QStringList lines;
    for (const QStringList& field : fields)
        lines += field;
    return lines.join('\n').toUtf8();
}

QString lastPartOf(const DesiredState& /*state*/, const QString& repo)
{
    return repo.section('/', -1);
}

constexpr HashForm firstReleaseForm{joinedLines, lastPartOf};

/// EARLIER:TODAY for each of the plan's hashes.
QStringList earlierHashes(const DesiredState& state)
{
    QList hashes{runtimeHash, recipeHash};
    if (state.container)
        hashes << buildHash;
    // The first release's containers have no account for their user, so a person's container is made again.
    if (state.container && !state.container->personal)
        hashes << containerHash;
    QStringList pairs;
    for (const auto hash : std::as_const(hashes))
        pairs << hash(state, firstReleaseForm) + ':' + hash(state, todaysHashForm());
    return pairs;
}

} // namespace

bool mayMeetEarlierRelease(const DesiredState& state)
{
    return !state.facts.probed || (state.selection.entry && state.selection.entry->isFromEarlierRelease);
}

QList<Step> migrationSteps(const DesiredState& state)
{
    if (!mayMeetEarlierRelease(state))
        return {};
    const Environment* entry = state.selection.entry;
    Step step{.id = "migrate",
              .title = QT_TRANSLATE_NOOP("Matrix", "Migrate the environment of an earlier release"),
              .layer = LayerId::Folder,
              .place = Place::Caller,
              .action = entry && entry->needsMigration ? Action::Edit : Action::Keep,
              .isDone = {"environment_is_migrated"},
              .commands = {scriptOnly("migrate_environment")}};
    if (state.goal == Goal::Rollback)
        step.layer = LayerId::Generation;
    else
        step.parts.setList("EARLIER_HASHES", earlierHashes(state));
    if (entry && state.installs() && !state.container && entry->bytes > 0)
        step.space << SpaceClaim{state.target.rootFolder, wholeGigabytes(entry->bytes)};
    followVerdict(step, state.facts);
    return {step};
}

bool isEarlierHash(const DesiredState& state, const QString& recorded)
{
    return !recorded.isEmpty() && !earlierHashes(state).filter(recorded + ':').isEmpty();
}

ShellCommand holdEarlierEnvironments(const DesiredState& state)
{
    const bool anyUsesIt = !environmentsOnSystemCann(state.facts, state.target).isEmpty();
    return scriptOnly("pin_environments 20") +
           listOnly(anyUsesIt ? "# Only the script first holds older environments to their CANN and NNAL." : "");
}

bool wasMadePrivileged(Request request, const Environment& entry)
{
    if (request.goal != Goal::Verify || entry.containerHash.isEmpty() || !entry.isFromEarlierRelease)
        return false;
    request.profile.container.privileged = true;
    const Result<DesiredState> state = desiredState(request);
    return state && state->container &&
           (containerHash(*state) == entry.containerHash || isEarlierHash(*state, entry.containerHash));
}

} // namespace ascend
