#include "export/SavedPlan.h"

#include "core/Enum.h"
#include "export/PlanJson.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ascend {
namespace {

constexpr int savedPlanFormat = 1;

QStringList textsOf(const QJsonValue& list)
{
    return list.toVariant().toStringList();
}

Target readTarget(const QJsonValue& json, const Matrix& matrix)
{
    const QJsonValue saved = json["saved"];
    const Device* device = findById(matrix.devices, json["device"].toString());
    Target target{.device = device ? *device : Device{json["device"].toString(), json["device"].toString()},
                  .arch = json["arch"].toString(),
                  .user = saved["user"].toString(),
                  .account = json["user"].toString(),
                  .forOtherUser = saved["for_other_user"].toBool(),
                  .root = saved["root"].toString()};
    for (const QJsonValue chip : json["chips"].toArray())
        target.chips << ChosenChip{chip["index"].toInt(), chip["node"].toInt(), chip["inside"].toInt()};
    return target;
}

Stack readStack(const QJsonValue& json)
{
    const auto version = [&](const char* key) { return json["versions"][key].toString(); };
    return {version("driver"),
            version("firmware"),
            version("cann"),
            version("torch"),
            version("torch_npu"),
            version("python"),
            {},
            valueWithId(json["fit"].toString(), compatibilityId).value_or(Compatibility::Untested),
            textsOf(json["doubts"])};
}

QList<Step> readSteps(const QJsonValue& json)
{
    QList<Step> steps;
    for (const QJsonValue item : json["steps"].toArray()) {
        Step step{.id = item["id"].toString(),
                  .title = item["title"].toString(),
                  .layer = valueWithId(item["layer"].toString(), layerId).value_or(LayerId::Framework)};
        step.place = valueWithId(json["saved"]["places"][step.id].toString(), placeId).value_or(Place::Root);
        step.action = valueWithId(item["action"].toString(), actionId).value_or(Action::Install);
        for (const QJsonValue consent : json["consents"].toArray()) {
            const auto kind = valueWithId(consent["id"].toString(), consentId);
            if (kind && item["consents"].toArray().contains(consent["id"]))
                step.consents << Consent{*kind, consent["text"].toString()};
        }
        steps << step;
    }
    return steps;
}

} // namespace

QByteArray savePlan(const Plan& plan)
{
    QJsonArray subplans;
    for (const Plan& subplan : plan.subplans)
        subplans << QJsonDocument::fromJson(savePlan(subplan)).object();
    QJsonObject places;
    for (const Step& step : plan.steps)
        places[step.id] = placeId(step.place);
    QJsonArray services;
    for (const int port : plan.recipe.ports.services)
        services << port;
    QJsonArray handover;
    for (const HandoverItem& item : plan.recipe.framework.handover)
        handover << QJsonObject{{"text", item.text},
                                {"command", item.command},
                                {"least_chips", item.leastChips},
                                {"most_chips", item.mostChips}};
    QJsonObject saved{{"format", savedPlanFormat},
                      {"goal", goalId(plan.goal)},
                      {"profile", QString::fromUtf8(writeProfile(plan.profile))},
                      {"user", plan.target.user},
                      {"for_other_user", plan.target.forOtherUser},
                      {"root", plan.target.root},
                      {"docker_by_root", plan.runsAsRoot(Place::Docker)},
                      {"places", places},
                      {"workdir", plan.recipe.workdir},
                      {"master_port", plan.recipe.ports.master},
                      {"service_ports", services},
                      {"personal", plan.container && plan.container->personal},
                      {"removes_person", plan.removesPerson},
                      {"task", serverTaskId(plan.task)},
                      {"subplans", subplans},
                      {"step", plan.stepId},
                      {"shares_chips_with", QJsonArray::fromStringList(plan.sharesChipsWith)},
                      {"handover", handover},
                      {"unsupported", QJsonArray::fromStringList(plan.recipe.framework.unsupported)}};
    if (plan.unmanaged)
        saved["unmanaged"] = QJsonObject{{"python", plan.unmanaged->python},
                                         {"container", plan.unmanaged->container},
                                         {"user", plan.unmanaged->user}};
    QJsonObject json = planToJson(plan);
    json["saved"] = saved;
    return QJsonDocument(json).toJson();
}

std::optional<Plan> loadSavedPlan(const QByteArray& content, const Matrix& matrix)
{
    const QJsonValue json = QJsonDocument::fromJson(content).object();
    const QJsonValue saved = json["saved"];
    const std::optional<Goal> goal = valueWithId(saved["goal"].toString(), goalId);
    if (saved["format"].toInt() != savedPlanFormat || !goal)
        return {};
    // The recipe may have left the matrix since.
    const Result<Profile> profile = readProfile(saved["profile"].toString().toUtf8(), "plan.json", matrix);
    Plan plan{*goal,
              profile ? *profile : Profile{.framework = json["framework"].toString(), .name = json["name"].toString()},
              readTarget(json, matrix),
              readStack(json),
              json["title"].toString(),
              json["simulated"].toBool(),
              json["folder"].toString()};
    plan.target.sources = plan.profile.mirrors;
    plan.recipe.workdir = saved["workdir"].toString();
    plan.recipe.ports.master = saved["master_port"].toInt();
    for (const QJsonValue port : saved["service_ports"].toArray())
        plan.recipe.ports.services << port.toInt();
    plan.removesPerson = saved["removes_person"].toBool();
    plan.recipe.framework.unsupported = textsOf(saved["unsupported"]);
    for (const QJsonValue item : saved["handover"].toArray())
        plan.recipe.framework.handover << HandoverItem{item["text"].toString(), item["command"].toString(),
                                                       item["least_chips"].toInt(), item["most_chips"].toInt()};
    if (const QJsonValue container = json["container"]; container.isObject()) {
        plan.container = ContainerPlan{{}, container["name"].toString(), container["image"].toString()};
        plan.container->byRoot = saved["docker_by_root"].toBool();
        plan.container->personal = saved["personal"].toBool();
    }
    if (const QJsonValue unmanaged = saved["unmanaged"]; unmanaged.isObject())
        plan.unmanaged = UnmanagedEnvironment{unmanaged["python"].toString(), unmanaged["container"].toString(),
                                              unmanaged["user"].toString()};
    plan.steps = readSteps(json);
    plan.task = valueWithId(saved["task"].toString(), serverTaskId).value_or(ServerTask::None);
    plan.stepId = saved["step"].toString();
    plan.sharesChipsWith = textsOf(saved["shares_chips_with"]);
    for (const QJsonValue item : saved["subplans"].toArray()) {
        if (const std::optional<Plan> subplan = loadSavedPlan(QJsonDocument(item.toObject()).toJson(), matrix))
            plan.subplans.push_back(*subplan);
    }
    for (const QJsonValue layer : json["layers"].toArray()) {
        plan.layersWithoutSteps << Layer{
            {layer["title"].toString(), layer["found"].toString(), layer["wanted"].toString(), layer["why"].toString()},
            valueWithId(layer["id"].toString(), layerId).value_or(LayerId::Data),
            valueWithId(layer["action"].toString(), actionId).value_or(Action::Install)};
    }
    return plan;
}

} // namespace ascend
