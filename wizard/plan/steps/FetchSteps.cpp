// Downloading before the steps that need the files, and through a tunnel.

#include "core/Text.h"
#include "plan/steps/StepParts.h"

#include <algorithm>

namespace ascend {
namespace {

RowText downloadsRow(const QList<Step>& steps)
{
    qint64 bytes = 0;
    bool unknown = false;
    QStringList counted;
    for (const Step& step : steps) {
        for (const Download& download : step.pending() ? step.downloads : QList<Download>()) {
            if (download.supplied || counted.contains(download.name))
                continue;
            counted << download.name;
            bytes += std::max(download.bytes, 0LL);
            unknown |= download.bytes < 0;
        }
    }
    const QString size = bytes == 0 ? QString()
                         : unknown  ? PlanTexts::tr("%1, and some of unknown size").arg(formatSize(bytes))
                                    : formatSize(bytes);
    return {PlanTexts::tr("Downloads"),
            {},
            size,
            PlanTexts::tr("Downloaded first, in parallel, and kept for the next person. Files that the host has are "
                          "not downloaded again.")};
}

} // namespace

QList<Step> prefetchSteps(const DesiredState& state, const QList<Step>& others)
{
    if (!state.isManual())
        return {};
    Step step{.id = "fetch",
              .title = QT_TRANSLATE_NOOP("Matrix", "Fetch everything"),
              .layer = LayerId::Downloads,
              .stage = Stage::Fetch,
              .place = Place::Caller,
              .weight = 12,
              .isPrefetch = true,
              .row = downloadsRow(others)};
    const QString finished =
        QString("[[ -s $GEN_DIR/.state/") + (findById(others, "framework") ? "recipe" : "runtime") + " ]]";
    QStringList files;
    QStringList sources;
    for (const Step& other : others) {
        for (const QString& list : other.prefetchFiles)
            files << (other.stage == Stage::Fetch ? list : finished + " || " + list);
        sources += other.prefetchSources;
        if (other.pending() && !(other.prefetchFiles + other.prefetchSources).isEmpty())
            step.action = Action::Install;
    }
    if (files.isEmpty() && sources.isEmpty())
        return {};
    followVerdict(step, state.facts, Action::Install);
    step.isDone << "[[ -z $(files_to_fetch) ]]";
    step.parts.functions << ScriptFunction{"files_to_fetch", files.isEmpty() ? QStringList{":"} : files,
                                           "What the later steps download."};
    if (!sources.isEmpty()) {
        sources.prepend("! " + finished + R"( && cd "$GEN_DIR" || return 0)");
        step.parts.functions << ScriptFunction{"fetch_sources", sources};
        step.isDone << finished;
    }
    step.commands << scriptOnly(sources.isEmpty() ? "prefetch files_to_fetch"
                                                  : "prefetch files_to_fetch run_in user fetch_sources");
    return {step};
}

void useTunnel(QList<Step>& steps, const Tunnel& tunnel)
{
    // An image is pulled on this computer, since Docker's daemon takes no client's proxy.
    const auto isFetchedThere = [](const Download& download) {
        return !download.supplied && download.kind != Download::Kind::Image;
    };
    const bool prefetches = findById(steps, "fetch") != nullptr;
    for (Step& step : steps) {
        step.usesTunnel = step.isPrefetch ||
                          (!(prefetches && step.isPrefetched) && std::ranges::any_of(step.downloads, isFetchedThere));
        if (step.usesTunnel)
            step.parts.set("DIRECT_HOSTS", Profile{.noProxy = tunnel.direct.join(',')}.hostsWithoutProxy());
    }
}

} // namespace ascend
