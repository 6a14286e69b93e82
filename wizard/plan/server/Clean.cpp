// Deleting what this product made and nothing uses. The sections come from resources/client/storage.sh.

#include "core/Shell.h"
#include "core/Text.h"
#include "host/Fields.h"
#include "plan/preflight/Preflight.h"
#include "plan/server/ServerPlans.h"
#include "plan/server/Subplans.h"

#include <QRegularExpression>

namespace ascend {
namespace {

/// A line of the survey: "BYTES WHAT".
PathFate spareItem(const QString& line)
{
    return {Fate::Goes, line.section(' ', 1), line.section(' ', 0, 0).toLongLong()};
}

class CleaningPlanner {
public:
    CleaningPlanner(Plan& plan, const HostFacts& facts) : m_plan(plan), m_facts(facts) {}

    void addOldVersions()
    {
        static const QRegularExpression numbers(R"(\A\d+( \d+)*\z)");
        for (const Environment& entry : m_facts.environments) {
            const PathFate spare = spareItem(m_facts.sections.value("spare-versions:" + entry.id()).trimmed());
            if (!spare.path.contains(numbers))
                continue;
            const QString turn =
                turnTo(entry.user, shellAssign("NAME", entry.name).trimmed() + ' ' +
                                       shellAssign("ROOT", entry.folder.section('/', 0, -3)).trimmed() + ' ' +
                                       shellAssign("CONTAINER", entry.container).trimmed());
            add(LayerId::Generation, entry.folder + "/generations/" + QString(spare.path).replace(' ', ", "),
                spare.bytes, {turn, "generations_are_gone " + spare.path},
                {scriptOnly(turn), scriptOnly("delete_spare_generations " + spare.path)});
        }
    }

    void addFilesOf(const QString& user, bool keepsOldVersions)
    {
        const Fields lines(m_facts.sections.value("spare-files:" + user));
        const QString turn = turnTo(user);
        for (const QString& line : lines.all("caches")) {
            const PathFate spare = spareItem(line);
            const QString base = shellQuote(spare.path);
            add(LayerId::Downloads, spare.path, spare.bytes, {turn, "run_in user caches_are_gone " + base},
                {scriptOnly(turn), scriptOnly("require_no_run_of_user"),
                 scriptOnly("run_in user delete_caches " + base)});
        }
        for (const QString& line : lines.all("cann") + (keepsOldVersions ? QStringList() : lines.all("cann-of-old"))) {
            const PathFate spare = spareItem(line);
            const QString folder = shellQuote(spare.path);
            // Huawei's installer leaves folders that even their owner cannot write to.
            add(LayerId::Cann, spare.path, spare.bytes, {turn, "run_in user test ! -e " + folder},
                {scriptOnly(turn), scriptOnly("require_unused_cann " + folder),
                 wrapped("run_in user", "chmod -R u+w -- " + folder), wrapped("run_in user", "rm -rf -- " + folder)});
        }
    }

    void addImages()
    {
        for (const QString& line : m_facts.sections.value("spare-images").split('\n', Qt::SkipEmptyParts)) {
            const PathFate spare = spareItem(line);
            const QString name = shellQuote(spare.path);
            add(LayerId::Image, spare.path, spare.bytes, {"! docker image inspect " + name},
                {wrapped("if_image_is_unused", "docker rmi " + name)});
        }
    }

private:
    static QString turnTo(const QString& user, const QString& assignments = {})
    {
        return QString(shellAssign("TARGET_USER", user).trimmed() + ' ' + assignments).trimmed() + " && locate_folders";
    }

    static RowText rowOf(LayerId layer)
    {
        if (layer == LayerId::Generation)
            return {
                PlanTexts::tr("Old versions"),
                {},
                {},
                PlanTexts::tr("A rollback to them is no longer possible. Files that someone added to them are kept.")};
        if (layer == LayerId::Downloads)
            return {PlanTexts::tr("Downloads and caches"),
                    {},
                    {},
                    PlanTexts::tr("Environments do not need them. The next install downloads them again.")};
        if (layer == LayerId::Cann)
            return {PlanTexts::tr("Private CANN"),
                    {},
                    {},
                    PlanTexts::tr("Ascend Setup installed it, nobody has changed it, and no environment uses it.")};
        return {PlanTexts::tr("Images"),
                {},
                {},
                PlanTexts::tr("Ascend Setup built or pulled them, and no container uses them.")};
    }

    void add(LayerId layer, const QString& what, qint64 bytes, const QStringList& isDone,
             const QList<ShellCommand>& commands)
    {
        Step step{.id = "clean_" + QString::number(m_plan.steps.size() + 1),
                  .title = what,
                  .layer = layer,
                  .place = m_facts.sections.contains("surveyed-as-root") ? Place::Root : Place::Caller,
                  .action = Action::Remove,
                  .independent = true,
                  .row = rowOf(layer),
                  .isDone = isDone,
                  .commands = commands};
        step.row->found = formatSize(m_bytes[layer] += bytes);
        m_plan.steps << step;
        m_plan.paths << PathFate{
            Fate::Goes, layer == LayerId::Downloads ? PlanTexts::tr("Downloads and caches in %1").arg(what) : what,
            bytes};
    }

    Plan& m_plan;
    const HostFacts& m_facts;
    QMap<LayerId, qint64> m_bytes;
};

} // namespace

Result<Plan> planCleaning(const Matrix& matrix, const HostFacts& facts, bool keepsOldVersions)
{
    Plan plan = *serverPlan(matrix, facts, ServerTask::Clean);
    CleaningPlanner planner(plan, facts);
    if (!keepsOldVersions)
        planner.addOldVersions();
    for (const QString& user : facts.people())
        planner.addFilesOf(user, keepsOldVersions);
    planner.addImages();
    DesiredState state{{matrix, facts, plan.profile, plan.goal}, plan.target};
    plan.preflight = checkHost(plan, state);
    if (!facts.sections.contains("surveyed-as-root")) {
        plan.preflight << Preflight{
            "unseen", Preflight::Outcome::Advisory, PlanTexts::tr("Only your own files were looked at"),
            PlanTexts::tr("Only root can look at other people's files and at the server's downloads."),
            PlanTexts::tr("Give sudo's password and check again, or ask the admin to clean up.")};
    }
    plan.notes << PlanTexts::tr("People's work, models, uploaded files and the shared CANN are never deleted.");
    return plan;
}

} // namespace ascend
