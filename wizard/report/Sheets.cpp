#include "report/Sheets.h"

#include "core/Files.h"
#include "host/Probe.h"
#include "report/Handover.h"

#include <QDir>

namespace ascend {

QMap<QString, QString> classSheets(const Report& report)
{
    QMap<QString, QString> sheets;
    if (!report.plan || report.plan->task != ServerTask::AddPeople)
        return sheets;
    for (const Plan& subplan : report.plan->subplans) {
        const QString& user = subplan.target.account;
        if (const Task* step = findById(report.run.steps, subplan.stepId);
            step && (step->state == Task::State::Done || step->state == Task::State::Kept))
            sheets[user] = handoverText(handoverFor(subplan, factsFor(report.facts, user)));
    }
    return sheets;
}

MaybeError saveSheets(const QString& folder, const QMap<QString, QString>& sheets)
{
    if (!sheets.isEmpty())
        QDir().mkpath(folder);
    for (const auto& [user, text] : sheets.asKeyValueRange()) {
        // A directory's account may be named DOMAIN\name.
        if (MaybeError error = writeFile(folder + '/' + QString(user).replace('\\', '_') + ".txt", text.toUtf8()))
            return error;
    }
    return {};
}

} // namespace ascend
