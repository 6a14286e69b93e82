#include "core/Text.h"
#include "report/Handover.h"
#include "report/Html.h"
#include "report/LossCurve.h"
#include "report/Redaction.h"
#include "report/Report.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>

namespace ascend {
namespace {

constexpr qsizetype longestShownOutput = 64LL * 1024;

class ReportPage {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    explicit ReportPage(const Report& report) : m_report(report), m_facts(report.facts), m_plan(report.plan) {}

    [[nodiscard]] QString html() const
    {
        const QString title = m_plan ? m_plan->title : tr("Set-up report");
        return HtmlPage{title, subtitle(), verdict(), handover() + checks() + inventory() + steps() + script(),
                        m_report.isSimulated()}
            .html();
    }

private:
    static QString styleOf(Task::State state)
    {
        if (state == Task::State::Done)
            return "passed";
        return state == Task::State::Failed ? "failed" : "neutral";
    }

    static QString badge(const Task& task, bool isCheck)
    {
        return textElement("span", "badge " + styleOf(task.state), taskStateText(task.state, isCheck));
    }

    static NamedValues rowsOf(const TextMap& map) { return {map.keyValueBegin(), map.keyValueEnd()}; }

    [[nodiscard]] QString subtitle() const
    {
        QStringList parts{m_plan ? m_plan->profile.name : m_report.run.environment, m_facts.hostName,
                          QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd HH:mm 'UTC'")};
        parts.removeAll(QString());
        return parts.join(" · ");
    }

    [[nodiscard]] QString verdict() const
    {
        const RunState& run = m_report.run;
        const auto count = [&](Task::State state) { return std::ranges::count(run.checks, state, &Task::state); };
        const auto passed = count(Task::State::Done);
        const auto failed = count(Task::State::Failed);
        const auto skipped = count(Task::State::Skipped);
        QString tally = tr("%1 passed, %2 failed, %3 skipped").arg(passed).arg(failed).arg(skipped);
        if (const auto rest = run.checks.size() - passed - failed - skipped; rest > 0)
            tally += tr(", %1 not run").arg(rest);
        QString style = failed > 0 || run.outcome == RunState::Outcome::Failed ? "failed" : "neutral";
        QString word = run.outcome == RunState::Outcome::Done ? tr("Not verified") : outcomeText(run.outcome);
        if (m_report.passed()) {
            style = "passed";
            word = m_report.isSimulated() ? tr("Passed in simulation") : tr("Verified");
        }
        return element("div", "verdict " + style,
                       textElement("strong", {}, word) +
                           textElement("span", {}, run.checks.isEmpty() ? QString() : tally));
    }

    [[nodiscard]] QString handover() const
    {
        if (!m_report.hasHandover())
            return {};
        QString cards;
        for (const HandoverSection& part : handoverFor(*m_plan, m_facts).sections) {
            QString html = textElement("h3", {}, part.title);
            for (const HandoverItem& item : part.items)
                html += textElement("p", {}, item.text) + textElement("pre", "command", item.command);
            cards += element("div", "card " + part.id, html) + '\n';
        }
        const QString caution =
            tr("This environment has not passed verification. Read the checks before relying on it.");
        return htmlSection("handover", tr("Handover sheet"),
                           (m_report.passed() ? QString() : textElement("p", "caution", caution)) +
                               element("div", "cards", cards));
    }

    static QString lossFigure(const JobResult& job)
    {
        QStringList points;
        for (const QPointF& point : lossPoints(job, {4, 4, 192, 52}))
            points << QString("%1,%2").arg(point.x()).arg(point.y());
        return R"(<svg width="200" height="60" aria-hidden="true"><polyline fill="none" stroke="currentColor" )"
               R"(stroke-width="2" points=")" +
               points.join(' ') + "\"/></svg>" + textElement("p", {}, lossCaption(job));
    }

    [[nodiscard]] QString checkRow(const Task& check) const
    {
        // Secrets go first, since a cut could leave half of one.
        QString output = redactSecrets(stripEscapes(m_report.outputs.value(check.id))).trimmed();
        if (output.size() > longestShownOutput)
            output = tr("[Only the end is shown.]") + '\n' + output.right(longestShownOutput);
        QString body = textElement("pre", "command", check.command) + textElement("pre", "output", output);
        if (check.job)
            body.prepend(lossFigure(*check.job));
        if (check.state == Task::State::Failed && !check.step.isEmpty()) {
            body += textElement(
                "p", {},
                tr("To repair it, repeat this step: %1").arg(m_plan ? m_plan->layerTitle(check.step) : check.step));
        }
        const QString heading = badge(check, true) + textElement("span", "name", check.displayTitle()) +
                                textElement("span", "note", check.displaySummary());
        if (body.isEmpty())
            return element("div", "row", heading) + '\n';
        return (check.state == Task::State::Failed || check.job ? "<details open>" : "<details>") +
               element("summary", "row", heading) + element("div", "body", body) + "</details>\n";
    }

    [[nodiscard]] QString checks() const
    {
        QString tiles;
        QString rows;
        for (const Task& check : m_report.run.checks) {
            rows += checkRow(check);
            if (check.chip >= 0) {
                tiles += element("li", styleOf(check.state),
                                 textElement("strong", {}, tr("Chip %1").arg(check.chip)) +
                                     htmlText(taskStateText(check.state, true)));
            }
        }
        if (rows.isEmpty())
            return htmlSection("checks", tr("Checks"), textElement("p", {}, tr("No check was run.")));
        return htmlSection("checks", tr("Checks"),
                           (tiles.isEmpty() ? tiles : element("ul", "tiles", tiles)) + element("div", "list", rows));
    }

    [[nodiscard]] QString inventory() const
    {
        QString cards = htmlCard(tr("Host"), hostRows(m_facts));
        if (m_plan) {
            NamedValues layers;
            for (const Layer& layer : m_plan->layers())
                layers.append({layer.title, layer.wanted.isEmpty() ? layer.found : layer.wanted});
            layers.append({tr("Combination"),
                           (QStringList{compatibilityText(m_plan->stack.compatibility)} + m_plan->stack.untestedReasons)
                               .join('\n')});
            cards += htmlCard(tr("Planned versions"), layers);
            const Environment* recorded = m_facts.environment(m_plan->profile.name);
            const Environment environment = recorded ? *recorded : Environment();
            const NamedValues image{{tr("Image"), m_plan->container ? m_plan->container->image : QString()},
                                    {tr("Image id"), environment.imageId}};
            cards += htmlCard(tr("Packages at install"), rowsOf(environment.packages)) +
                     htmlCard(tr("Commits and image"), rowsOf(environment.commits) + image);
        }
        return htmlSection("inventory", tr("Host and versions"),
                           cards.isEmpty() ? cards : element("div", "cards", cards));
    }

    [[nodiscard]] QString steps() const
    {
        QString rows;
        for (const Task& step : m_report.run.steps) {
            const qint64 seconds = (step.elapsedMs + 500) / 1000;
            const QString time =
                seconds < 60 ? tr("%1 s").arg(seconds) : tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60);
            rows += element("div", "row",
                            badge(step, false) + textElement("span", "name", step.displayTitle()) +
                                textElement("span", "note", seconds > 0 ? time : QString()));
        }
        return htmlSection("steps", tr("Steps"), rows.isEmpty() ? rows : element("div", "list", rows));
    }

    [[nodiscard]] QString script() const
    {
        if (m_report.script.isEmpty())
            return {};
        const QString heading = textElement("summary", "row", tr("The script of this run"));
        const QString body = element("div", "body", textElement("pre", "output", m_report.script));
        return htmlSection("script", tr("Script"), element("div", "list", element("details", {}, heading + body)));
    }

    const Report& m_report;
    const HostFacts& m_facts;
    const std::optional<Plan>& m_plan;
};

} // namespace

QString reportHtml(const Report& report)
{
    return hideMirrorPaths(ReportPage(report).html(), report);
}

} // namespace ascend
