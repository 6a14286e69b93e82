#include "report/Report.h"

#include "core/Text.h"
#include "report/Handover.h"
#include "report/Redaction.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

namespace ascend {
namespace {

constexpr int reportFormat = 1;
constexpr qsizetype bundledLogBytes = 256LL * 1024;

/// Rewrites every text in a document, keys apart.
QJsonValue mapTexts(const QJsonValue& value, const std::function<QString(const QString&)>& rewrite)
{
    if (value.isString())
        return rewrite(value.toString());
    if (value.isArray()) {
        QJsonArray array;
        for (const auto& item : value.toArray())
            array << mapTexts(item, rewrite);
        return array;
    }
    QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        *entry = mapTexts(*entry, rewrite);
    return value.isObject() ? object : value;
}

QJsonObject textMapJson(const TextMap& map)
{
    QJsonObject object;
    for (const auto& [key, value] : map.asKeyValueRange())
        object[key] = value;
    return object;
}

QJsonArray stepsJson(const RunState& run)
{
    QJsonArray steps;
    for (const Task& step : run.steps) {
        steps << QJsonObject{{"id", step.id},
                             {"title", step.displayTitle()},
                             {"result", taskStateId(step.state, false)},
                             {"summary", step.displaySummary()},
                             {"elapsed_ms", step.elapsedMs}};
    }
    return steps;
}

QJsonArray checksJson(const Report& report)
{
    QJsonArray checks;
    for (const Task& check : report.run.checks) {
        QJsonObject json{{"id", check.id},
                         {"title", check.displayTitle()},
                         {"result", taskStateId(check.state, true)},
                         {"chip", check.chip < 0 ? QJsonValue() : QJsonValue(check.chip)},
                         {"step", check.step},
                         {"command", check.command},
                         {"summary", check.summary},
                         {"output", report.outputs.value(check.id)}};
        if (check.job) {
            QJsonArray losses;
            for (const double loss : check.job->losses)
                losses << (qIsFinite(loss) ? QJsonValue(loss) : QJsonValue());
            json["losses"] = losses;
            json["step_seconds"] = check.job->stepSeconds < 0 ? QJsonValue() : QJsonValue(check.job->stepSeconds);
        }
        checks << json;
    }
    return checks;
}

QJsonObject reportedHostJson(const HostFacts& facts)
{
    return {{"name", facts.hostName},     {"os", facts.osName},
            {"kernel", facts.kernel},     {"arch", facts.arch},
            {"family", facts.family},     {"driver", facts.driver},
            {"firmware", facts.firmware}, {"chips", facts.npu.chips.size()}};
}

void addPlan(QJsonObject& json, const Plan& plan, const HostFacts& facts)
{
    const Stack& stack = plan.stack;
    json["title"] = plan.title;
    json["environment"] = plan.profile.name;
    json["versions"] = QJsonObject{{"driver", stack.driver},
                                   {"firmware", stack.firmware},
                                   {"cann", stack.cann},
                                   {"torch", stack.torch},
                                   {"torch_npu", stack.torchNpu},
                                   {"python", stack.python},
                                   {"fit", compatibilityId(stack.compatibility)}};
    if (plan.container)
        json["image"] = plan.container->image;
    if (const Environment* environment = facts.environment(plan.profile.name)) {
        json["packages"] = textMapJson(environment->packages);
        json["commits"] = textMapJson(environment->commits);
        json["image_id"] = environment->imageId;
    }
}

/// What the report and the support bundle share, not yet redacted.
QJsonObject runJson(const Report& report)
{
    QJsonObject json{{"format", reportFormat},
                     {"program_version", ASCEND_SETUP_VERSION},
                     {"written", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                     {"outcome", outcomeId(report.run.outcome)},
                     {"passed", report.passed()},
                     {"simulated", report.isSimulated()},
                     {"environment", report.run.environment},
                     {"host", reportedHostJson(report.facts)},
                     {"steps", stepsJson(report.run)},
                     {"checks", checksJson(report)}};
    if (report.plan)
        addPlan(json, *report.plan, report.facts);
    return json;
}

/// Starts at a whole line, since half of a secret would not be recognised.
QString logTail(const QByteArray& log)
{
    if (log.size() <= bundledLogBytes)
        return QString::fromUtf8(log);
    const QString tail = QString::fromUtf8(log.right(bundledLogBytes));
    return tail.section('\n', 1);
}

} // namespace

bool Report::passed() const
{
    // A subplan that has run its checks says how they went.
    const auto wasChecked = [this](const Plan& subplan) {
        const Task* step = findById(run.steps, subplan.stepId);
        return step && !step->message.isEmpty();
    };
    if (plan && !plan->subplans.empty())
        return run.outcome == RunState::Outcome::Done && std::ranges::all_of(plan->subplans, wasChecked);
    const auto count = [this](Task::State state) { return std::ranges::count(run.checks, state, &Task::state); };
    const auto done = count(Task::State::Done);
    return run.outcome == RunState::Outcome::Done && done > 0 &&
           done + count(Task::State::Skipped) == run.checks.size();
}

bool Report::hasHandover() const
{
    return plan && plan->task == ServerTask::None && (plan->goal == Goal::Install || plan->goal == Goal::Verify);
}

QJsonObject reportJson(const Report& report)
{
    QJsonObject json = runJson(report);
    if (report.hasHandover())
        json["handover"] = handoverJson(handoverFor(*report.plan, report.facts));
    json["script"] = report.script;
    return mapTexts(json,
                    [&](const QString& text) { return hideMirrorPaths(redactSecrets(stripEscapes(text)), report); })
        .toObject();
}

QByteArray supportBundle(const Report& report, const QByteArray& log)
{
    const QJsonObject plain = runJson(report);
    QJsonObject json = plain;
    QMap<QString, QString> sections = report.facts.sections;
    // They name the host's own mirrors.
    sections.remove("mirrors");
    sections.remove("for-kit");
    // These name people, and help no diagnosis.
    sections.removeIf([](const auto& section) {
        return section.key().contains(':') || section.key().startsWith(u"handmade") || section.key() == u"verified";
    });
    json["sections"] = textMapJson(sections);
    json["log"] = logTail(log);
    Anonymiser anonymise(report);
    json = mapTexts(json, [&](const QString& text) {
               return anonymise(hideMirrorPaths(stripEscapes(text), report));
           }).toObject();
    // These hold only versions, some of which look like addresses.
    QJsonObject host = json["host"].toObject();
    host["driver"] = report.facts.driver;
    host["firmware"] = report.facts.firmware;
    json["host"] = host;
    for (const auto* key : {"versions", "packages"}) {
        if (plain.contains(key))
            json[key] = mapTexts(plain[key], redactSecrets);
    }
    return QJsonDocument(json).toJson();
}

} // namespace ascend
