#include "export/PlanJson.h"

#include "core/Text.h"

#include <QJsonArray>

namespace ascend {
namespace {

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QString verdictId(FileVerdict::Kind kind)
{
    switch (kind) {
    case FileVerdict::Kind::Fits:
        return "fits";
    case FileVerdict::Kind::OtherChip:
        return "other-chip";
    case FileVerdict::Kind::OtherArchitecture:
        return "other-architecture";
    case FileVerdict::Kind::OtherVersion:
        return "other-version";
    case FileVerdict::Kind::Damaged:
        return "damaged";
    case FileVerdict::Kind::Missing:
        return "missing";
    case FileVerdict::Kind::Unused:
        return "unused";
    }
    return {};
}

QJsonObject itemJson(const Layer& layer)
{
    return {{"id", layerId(layer.id)},          {"title", layer.title},
            {"found", textOrNull(layer.found)}, {"wanted", textOrNull(layer.wanted)},
            {"action", actionId(layer.action)}, {"why", layer.why}};
}

QJsonObject itemJson(const Preflight& check)
{
    return {{"id", check.id},
            {"outcome", preflightOutcomeId(check.outcome)},
            {"title", check.title},
            {"evidence", check.evidence},
            {"remedy", textOrNull(check.remedy)}};
}

QJsonObject itemJson(const Consent& consent)
{
    return {{"id", consent.id()}, {"text", consent.text}};
}

QJsonObject itemJson(const ProfileChange& change)
{
    return {{"key", change.key}, {"from", change.from}, {"to", change.to}};
}

QJsonObject itemJson(const PathFate& path)
{
    return {{"path", path.path}, {"fate", fateId(path.fate)}, {"bytes", path.bytes}};
}

QJsonObject itemJson(const FileVerdict& file)
{
    return {
        {"file", file.file}, {"verdict", verdictId(file.kind)}, {"text", file.text}, {"link", textOrNull(file.link)}};
}

QJsonObject itemJson(const ChosenChip& chip)
{
    return {{"index", chip.index}, {"node", chip.node}, {"inside", chip.inside}};
}

QJsonObject itemJson(const EnvironmentFate& fate)
{
    QJsonArray chips;
    for (const int chip : fate.chips)
        chips << chip;
    return {{"user", fate.user},
            {"name", textOrNull(fate.name)},
            {"action", environmentFateId(fate.kind)},
            {"why", fate.why},
            {"chips", chips}};
}

template <typename T> QJsonArray itemsJson(const QList<T>& items)
{
    QJsonArray array;
    for (const T& item : items)
        array << itemJson(item);
    return array;
}

QJsonArray stepsJson(const Plan& plan)
{
    QJsonArray steps;
    for (const Step& step : plan.steps) {
        QJsonArray consents;
        for (const Consent& consent : step.consents)
            consents << consent.id();
        steps << QJsonObject{
            {"id", step.id},
            {"title", matrixText(step.title)},
            {"layer", layerId(step.layer)},
            {"runs_as", step.place == Place::Container ? "container"
                        : plan.runsAsRoot(step.place)  ? "root"
                                                       : "user"},
            {"action", actionId(step.action)},
            {"consents", consents},
            {"commands", QJsonArray::fromStringList(step.pending() ? step.scriptLines() : QStringList())}};
    }
    return steps;
}

QJsonArray downloadsJson(const Plan& plan)
{
    QJsonArray downloads;
    for (const auto& [download, step] : plan.downloads()) {
        if (download.isLocal)
            continue;
        downloads << QJsonObject{{"kind", downloadKindId(download.kind)},
                                 {"name", download.name},
                                 {"version", textOrNull(download.version)},
                                 {"url", textOrNull(download.url)},
                                 {"sha256", textOrNull(download.sha256.section(',', 0, 0))},
                                 {"size", download.bytes < 0 ? QJsonValue() : download.bytes},
                                 {"step", step}};
    }
    return downloads;
}

/// Huawei's installers, needed or not.
QJsonArray packagesJson(const Plan& plan)
{
    QJsonArray packages;
    for (const Step& step : plan.steps) {
        if (const Download download = step.downloads.value(0); !download.installer.isEmpty()) {
            packages << QJsonObject{{"id", download.installer},
                                    {"file", download.name},
                                    {"sha256", textOrNull(download.sha256.section(',', 0, 0))},
                                    {"url", download.url},
                                    {"confirmed", download.confirmed},
                                    {"needed", step.pending()}};
        }
    }
    return packages;
}

} // namespace

QJsonObject planToJson(const Plan& plan)
{
    const Stack& stack = plan.stack;
    QJsonArray ports;
    for (const int port : plan.recipe.ports.onHost())
        ports << port;
    QJsonValue container;
    if (plan.container) {
        container = QJsonObject{{"name", plan.container->name},
                                {"image", plan.container->image},
                                {"privileged", plan.container->privileged},
                                {"shm", plan.container->shm}};
    }
    return {{"format", 1},
            {"title", plan.title},
            {"name", plan.profile.name},
            {"framework", textOrNull(plan.profile.framework)},
            {"release", textOrNull(plan.profile.release)},
            {"variant", textOrNull(plan.profile.variant)},
            {"extras", QJsonArray::fromStringList(plan.profile.extras.value_or(QStringList()))},
            {"method", methodId(plan.profile.method)},
            {"device", plan.target.device.id},
            {"arch", plan.target.arch},
            {"os_family", plan.target.os.id},
            {"folder", textOrNull(plan.folder)},
            {"simulated", plan.simulated},
            {"estimate", plan.isEstimate},
            {"needs_root", plan.needsRoot()},
            {"user", textOrNull(plan.target.account)},
            {"versions", QJsonObject{{"driver", textOrNull(stack.driver)},
                                     {"firmware", textOrNull(stack.firmware)},
                                     {"cann", textOrNull(stack.cann)},
                                     {"torch", textOrNull(stack.torch)},
                                     {"torch_npu", textOrNull(stack.torchNpu)},
                                     {"python", textOrNull(stack.python)}}},
            {"locked", !plan.recipe.lock.steps.isEmpty()},
            {"lent_addresses", QJsonArray::fromStringList(plan.lentAddresses())},
            {"fit", compatibilityId(stack.compatibility)},
            {"doubts", QJsonArray::fromStringList(stack.untestedReasons)},
            {"container", container},
            {"chips", itemsJson(plan.target.chips)},
            {"ports", ports},
            {"environments", itemsJson(plan.environments)},
            {"layers", itemsJson(plan.layers())},
            {"steps", stepsJson(plan)},
            {"downloads", downloadsJson(plan)},
            {"changes", itemsJson(plan.changes)},
            {"carried", QJsonArray::fromStringList(plan.carried)},
            {"paths", itemsJson(plan.paths)},
            {"preflight", itemsJson(plan.preflight)},
            {"consents", itemsJson(plan.consents())},
            {"packages", packagesJson(plan)},
            {"files", itemsJson(plan.files)},
            {"notes", QJsonArray::fromStringList(plan.notes)}};
}

} // namespace ascend
