// The commands that concern the whole server.

#include "Commands.h"
#include "RunWatch.h"
#include "core/Files.h"
#include "core/Text.h"
#include "export/PlanJson.h"
#include "export/PlanText.h"
#include "report/ServerReport.h"
#include "report/ServerTables.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace ascend::cli {
namespace {

QString storageText(const Storage& storage, const HostFacts& facts)
{
    QStringList paragraphs;
    for (const Disk& disk : facts.disks) {
        QList<QStringList> rows;
        for (const auto& [title, bytes] : diskContents(storage, disk))
            rows << QStringList{"  " + title, formatSize(bytes)};
        paragraphs << (diskText(disk) + '\n' + formatTable(rows)).trimmed();
    }
    if (const TextTable people = usageTable(storage); people.size() > 1)
        paragraphs << formatTable(people).trimmed();
    return (paragraphs + notesOnUnmeasured(storage)).join("\n\n") + '\n';
}

} // namespace

int addPeopleCommand(Client& client)
{
    const Arguments& arguments = client.arguments();
    if (!arguments.has("like"))
        return client.fail(
            Error::badInput(Client::tr("add-people needs --like, with the environment that everyone gets a copy of.")));
    if (arguments.operand() == u"-" && arguments.has("sudo-password-stdin"))
        return client.fail(Error::badInput(
            Client::tr("Standard input cannot hold both the list and sudo's password. Give the list as a file.")));
    const Result<QList<Person>> people = loadClassList(arguments.operand());
    if (!people)
        return client.fail(people.error());
    const QString sheets = arguments.has("sheets") ? arguments.value("sheets") : arguments.value("like") + "-sheets";
    QFileInfo existing(QFileInfo(sheets).absoluteFilePath());
    while (!existing.exists())
        existing.setFile(existing.absolutePath());
    if (!existing.isDir() || !existing.isWritable())
        return client.fail(Error::badInput(
            Client::tr("%1: the sheets cannot be written there. Name another folder with --sheets.").arg(sheets)));
    if (const MaybeError error = client.connect())
        return client.fail(*error);
    client.session().reviewClass({*people, arguments.value("like"), arguments.value("user"),
                                  arguments.value("chip-count").toInt(), arguments.has("tunnels")});
    if (const MaybeError error = client.await(&Session::reviewed))
        return client.fail(*error);
    RunWatch watch(client);
    watch.saveSheetsTo(sheets);
    return watch.showAndStart();
}

int upgradeCommand(Client& client)
{
    if (const MaybeError error = client.connect())
        return client.fail(*error);
    client.session().reviewUpgrade(
        {client.arguments().value("driver").toLower(), client.arguments().value("cann").toUpper()});
    if (const MaybeError error = client.await(&Session::reviewed))
        return client.fail(*error);
    return RunWatch(client).showAndStart();
}

int cleanCommand(Client& client)
{
    Session& session = client.session();
    if (const MaybeError error = client.connect())
        return client.fail(*error);
    session.measureStorage(Session::Measuring::InFull);
    if (const MaybeError error = client.await(&Session::storageMeasured))
        return client.fail(*error);
    client.tell(storageText(*session.storage(), session.facts()));
    QJsonObject fields{{"storage", storageJson(*session.storage(), session.facts())},
                       {"unmeasured", QJsonArray::fromStringList(session.storage()->unmeasured)}};
    session.reviewCleaning(client.arguments().value("keep") == u"old-versions");
    if (const MaybeError error = client.await(&Session::reviewed))
        return client.fail(*error, fields);
    const Plan& plan = *session.plan();
    fields["plan"] = planToJson(plan);
    client.tell(planToText(plan) + '\n');
    if (plan.steps.isEmpty()) {
        fields["status"] = ExitDone;
        if (client.json())
            printJson(fields);
        return ExitDone;
    }
    if (!client.arguments().has("yes") && !Prompts::agree(Client::tr("Delete these?")))
        return client.fail(Error::refused(Client::tr("Nothing was removed. To go ahead, add --yes.")), fields);
    return RunWatch(client).start(fields);
}

int reportCommand(Client& client)
{
    const QString path = client.arguments().value("output");
    if (path.isEmpty())
        return client.fail(Error::badInput(Client::tr("report needs -o, with the name of an .html or .json file.")));
    if (const MaybeError error = RunWatch::checkReportPath(path))
        return client.fail(*error);
    if (const MaybeError error = client.connectAndLookWithSudo(true))
        return client.fail(*error);
    const Session& session = client.session();
    const QJsonObject json = serverReportJson(session.facts(), session.matrix());
    const bool asJson = path.endsWith(u".json", Qt::CaseInsensitive);
    if (const MaybeError error = writeFile(path, asJson ? QJsonDocument(json).toJson()
                                                        : serverReportHtml(session.facts(), session.matrix()).toUtf8()))
        return client.fail(*error);
    if (client.json())
        printJson(json);
    else
        printOut(Client::tr("Wrote %1").arg(path));
    return ExitDone;
}

} // namespace ascend::cli
