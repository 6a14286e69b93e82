#include "doctor/Doctor.h"

#include "doctor/LogLines.h"
#include "doctor/LogScanner.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QJsonArray>

namespace ascend {
namespace {

struct DoctorMessages {
    Q_DECLARE_TR_FUNCTIONS(Doctor)
};

QJsonObject findingToJson(const Finding& finding)
{
    return {{"cause", finding.cause},
            {"title", finding.title},
            {"explanation", finding.explanation},
            {"fix", finding.fix},
            {"line", finding.line},
            {"line_number", finding.lineNumber > 0 ? QJsonValue(finding.lineNumber) : QJsonValue()},
            {"repair", finding.repair == Finding::Repair::None ? QJsonValue() : QJsonValue(repairId(finding.repair))}};
}

QJsonObject unexplainedToJson(const Diagnosis& diagnosis)
{
    QJsonArray context;
    for (const auto& [number, text] : diagnosis.context)
        context << QJsonObject{{"line", text}, {"line_number", number}};
    QJsonArray codes;
    for (const auto& [code, component, meaning] : diagnosis.codes)
        codes << QJsonObject{
            {"code", code}, {"component", component}, {"meaning", meaning.isEmpty() ? QJsonValue() : meaning}};
    return {{"line", diagnosis.unexplained},
            {"line_number", diagnosis.unexplainedNumber},
            {"context", context},
            {"codes", codes}};
}

} // namespace

Diagnosis::Verdict Diagnosis::verdict() const
{
    if (!findings.isEmpty())
        return Verdict::Found;
    return unexplained.isEmpty() ? Verdict::None : Verdict::Unknown;
}

QString Diagnosis::advice() const
{
    if (verdict() == Verdict::None && hasInvalidBytes)
        return DoctorMessages::tr("Part of this log is not UTF-8, and could not be read. The rest points to no "
                                  "failure. Save the log as UTF-8, and try again.");
    if (verdict() != Verdict::Unknown)
        return verdict() == Verdict::None ? DoctorMessages::tr("Nothing in this log points to a failure.") : QString();
    QStringList lines{
        DoctorMessages::tr("The cause is unknown: no rule explains the error on line %1. Try the whole output "
                           "of every rank, or CANN's own logs under ~/ascend/log.")
            .arg(unexplainedNumber)};
    for (const auto& [code, component, meaning] : codes)
        lines << (meaning.isEmpty() ? DoctorMessages::tr("Huawei's code %1. %2.").arg(code, component)
                                    : DoctorMessages::tr("Huawei's code %1. %2: %3.").arg(code, component, meaning));
    lines << DoctorMessages::tr("To ask others for help, write a support file without names or secrets: "
                                "ascend-setup-cli bundle --host HOST -o support.json");
    return lines.join('\n');
}

QString Diagnosis::excerpt() const
{
    QStringList rows;
    for (const auto& [number, text] : context) {
        const auto width = static_cast<int>(QString::number(context.last().number).size());
        rows << QString("%1 %2  ").arg(number == unexplainedNumber ? '>' : ' ').arg(number, width) + text;
    }
    return rows.join('\n');
}

Result<Doctor> Doctor::load(const Matrix& matrix, const QString& userMatrixFolder)
{
    const auto rules = loadRules(userMatrixFolder);
    if (!rules)
        return rules.error();
    auto book = std::make_shared<RuleBook>(indexRules(*rules));
    book->canns = matrix.canns;
    book->errorCodes = matrix.errorCodes;
    return Doctor(std::move(book));
}

Diagnosis Doctor::examine(QIODevice& log) const
{
    LogScanner scanner(*m_rules);
    bool hasInvalidBytes = false;
    readLogLines(log, [&](std::string_view line, qint64 number) {
        hasInvalidBytes = hasInvalidBytes || line.find("\ufffd") != std::string_view::npos;
        scanner.add(line, number);
    });
    Diagnosis diagnosis = scanner.finish();
    diagnosis.hasInvalidBytes = hasInvalidBytes;
    return diagnosis;
}

Diagnosis Doctor::examineText(const QString& log) const
{
    QByteArray bytes = log.toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return examine(buffer);
}

QJsonObject findingsToJson(const Diagnosis& diagnosis)
{
    QJsonArray findings;
    for (const Finding& finding : diagnosis.findings)
        findings << findingToJson(finding);
    QJsonObject json{{"verdict", findings.isEmpty() ? "none" : "found"}, {"findings", findings}};
    if (diagnosis.verdict() == Diagnosis::Verdict::Unknown) {
        json["verdict"] = "unknown";
        json["unexplained"] = unexplainedToJson(diagnosis);
    }
    return json;
}

QJsonObject findingsToJson(const QList<Finding>& findings)
{
    return findingsToJson(Diagnosis{findings});
}

} // namespace ascend
