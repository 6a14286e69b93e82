#include "plan/steps/CurrentState.h"

#include "plan/steps/Hashes.h"
#include "plan/steps/Migration.h"
#include "plan/steps/StepParts.h"

#include <algorithm>

namespace ascend {
namespace {

void addContainer(CurrentState& now, const DesiredState& state, const Environment& entry)
{
    const Container* found = state.facts.container(entry.container);
    now.hasContainer = state.facts.containersSeen ? found != nullptr : entry.complete();
    now.containerRuns = found ? found->running : state.selection.previousProfile.container.keepRunning;
    now.image = found ? found->image : QString();
    if (!now.hasContainer)
        now.packages.clear();
}

/// For saved facts, and for a host on which the script could not look.
bool estimatesRebuild(const CurrentState& now, const DesiredState& state, const Environment& entry)
{
    const auto rebuilds = [&](const ProfileChange& change) {
        return change.key == u"versions.cann" || (state.container && remakesContainer(change.key));
    };
    return (entry.recipeHash != recipeHash(state) && !isEarlierHash(state, entry.recipeHash)) ||
           (state.container ? !now.hasContainer
                            : now.python != state.stack().python ||
                                  actionForPins(now.packages, state.recipe.pins()) != Action::Keep) ||
           std::ranges::any_of(changesBetween(state.selection.previousProfile, state.profile), rebuilds);
}

} // namespace

Action actionForPins(const TextMap& installed, const TextMap& pins)
{
    for (const auto& [name, version] : pins.asKeyValueRange()) {
        const QString found = installed.value(name).section('+', 0, 0);
        if (version.isEmpty() && installed.contains(name))
            continue;
        if (const Action action = actionBetween(found, version); action != Action::Keep)
            return action;
    }
    return Action::Keep;
}

CurrentState currentState(const DesiredState& state)
{
    const Selection& selection = state.selection;
    const Environment* entry = selection.entry;
    const Verdict& verdict = state.facts.verdict;
    CurrentState now{.packages = installedPackages(state.facts, selection)};
    if (entry) {
        now.python = entry->files        ? entry->files->python
                     : entry->complete() ? selection.previousProfile.versions.python
                                         : QString();
        if (state.container)
            addContainer(now, state, *entry);
    }
    if (verdict.pendingSteps) {
        now.startsAfresh = !verdict.activeGeneration || verdict.generation != verdict.activeGeneration;
        if (now.startsAfresh && verdict.activeGeneration)
            now.nextGeneration = verdict.generation;
    } else if (entry && entry->generation) {
        now.startsAfresh = state.installs() && estimatesRebuild(now, state, *entry);
        const QList<int> others = entry->oldGenerations.keys();
        if (now.startsAfresh)
            now.nextGeneration = std::max(*entry->generation, others.value(others.size() - 1)) + 1;
    }
    return now;
}

} // namespace ascend
