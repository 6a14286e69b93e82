#include "report/ServerReport.h"

#include "core/Text.h"
#include "report/Html.h"
#include "report/ServerTables.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace ascend {
namespace {

struct ServerPageTexts {
    Q_DECLARE_TR_FUNCTIONS(ServerReport)
};

QString htmlTable(const TextTable& table)
{
    QString rows;
    for (const QStringList& row : table) {
        QString cells;
        for (const QString& cell : row)
            cells += element(rows.isEmpty() ? "th" : "td", {}, htmlText(cell));
        rows += element("tr", {}, cells);
    }
    return table.size() < 2 ? QString() : element("div", "list", element("table", {}, rows));
}

QStringList cannVersions(const HostFacts& facts)
{
    QStringList versions;
    for (const CannInstall& install : facts.cann)
        versions << install.version;
    versions.removeDuplicates();
    return versions;
}

QString serverVerdict(const HostFacts& facts)
{
    qsizetype passed = 0;
    qsizetype failed = 0;
    for (const Environment& entry : facts.environments) {
        if (entry.lastVerified)
            ++(entry.lastVerified->passed ? passed : failed);
    }
    const qsizetype all = facts.environments.size();
    const QString style = failed > 0                                                    ? "failed"
                          : passed == all && all > 0 && needsAttention(facts).isEmpty() ? "passed"
                                                                                        : "neutral";
    return element("div", "verdict " + style,
                   textElement("strong", {}, ServerPageTexts::tr("Environments: %1").arg(all)) +
                       textElement("span", {},
                                   ServerPageTexts::tr("%1 passed, %2 failed, %3 not verified")
                                       .arg(passed)
                                       .arg(failed)
                                       .arg(all - passed - failed)));
}

} // namespace

QString serverReportHtml(const HostFacts& facts, const Matrix& matrix)
{
    QString attention;
    for (const Attention& item : needsAttention(facts))
        attention += element("p", "caution", textElement("strong", {}, item.title) + "<br>" + htmlText(item.text));
    for (const QString& note : notesOnUnseen(facts))
        attention += textElement("p", "caution", note);
    NamedValues disks;
    for (const Disk& disk : facts.disks)
        disks.append({disk.mount, diskText(disk).mid(disk.mount.size() + 1).trimmed()});
    const QString cards = htmlCard(ServerPageTexts::tr("Server"),
                                   hostRows(facts) << std::pair{QString("CANN"), cannVersions(facts).join(", ")}) +
                          htmlCard(ServerPageTexts::tr("Disks"), disks);
    const QString sections =
        htmlSection("attention", ServerPageTexts::tr("Needs attention"), attention) +
        htmlSection("inventory", ServerPageTexts::tr("Hardware and versions"), element("div", "cards", cards)) +
        htmlSection("people", ServerPageTexts::tr("People and their last verification"),
                    htmlTable(peopleTable(facts, matrix, false))) +
        htmlSection("chips", ServerPageTexts::tr("The chips at the time of this report"), htmlTable(chipTable(facts)));
    return HtmlPage{facts.hostName, QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd HH:mm 'UTC'"),
                    serverVerdict(facts), sections, facts.simulated}
        .html();
}

QJsonObject serverReportJson(const HostFacts& facts, const Matrix& matrix)
{
    QJsonObject json = serverJson(facts, matrix);
    QJsonArray environments;
    for (qsizetype index = 0; index < facts.environments.size(); ++index) {
        const QJsonObject listed = json["environments"][index].toObject();
        const Environment& entry = facts.environments[index];
        QJsonObject object{{"user", entry.user}, {"name", entry.name}, {"complete", entry.complete()}};
        for (const char* key : {"framework", "release", "method"})
            object[key] = entry.choices[key];
        for (const char* key : {"chips", "last_verified"})
            object[key] = listed[key];
        environments << object;
    }
    json["environments"] = environments;
    json["format"] = 1;
    json["written"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    json["host"] = QJsonObject{{"name", facts.hostName},     {"os", facts.osName},
                               {"kernel", facts.kernel},     {"arch", facts.arch},
                               {"family", facts.family},     {"driver", facts.driver},
                               {"firmware", facts.firmware}, {"cann", QJsonArray::fromStringList(cannVersions(facts))},
                               {"docker", facts.docker}};
    QJsonArray disks;
    for (const Disk& disk : facts.disks)
        disks << QJsonObject{{"mount", disk.mount}, {"total_bytes", disk.totalBytes}, {"free_bytes", disk.freeBytes}};
    json["disks"] = disks;
    return json;
}

} // namespace ascend
