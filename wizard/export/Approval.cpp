#include "export/Approval.h"

#include "core/Text.h"
#include "export/Footprint.h"
#include "export/PlanText.h"

#include <QCoreApplication>
#include <QCryptographicHash>

namespace ascend {
namespace {

class ApprovalPage {
    Q_DECLARE_TR_FUNCTIONS(Approval)

public:
    explicit ApprovalPage(const Plan& plan) : m_plan(plan) {}

    [[nodiscard]] QString text(const QList<ScriptFile>& files) const
    {
        QStringList consents;
        for (const Consent& consent : m_plan.consents())
            consents << consent.id() + ": " + consent.text;
        QStringList addresses = m_plan.profile.offline() ? QStringList() : addressesContacted(m_plan.steps, true);
        if (!m_plan.profile.proxy.isEmpty())
            addresses << tr("through the proxy %1").arg(m_plan.profile.proxy);
        QStringList sums;
        for (const ScriptFile& file : files) {
            if (file.path == u"setup.sh" || file.path.startsWith(u"runtime/"))
                sums << sha256Of(file.text.toUtf8()) + "  " + file.path;
        }
        return tr("For approval: %1").arg(m_plan.title) + '\n' + planHeadline(m_plan) + '\n' +
               tr("setup.sh is the plan for this host. Each file in the folder runtime is the same for every plan of "
                  "Ascend Setup "
                  "%1.")
                   .arg(ASCEND_SETUP_VERSION) +
               '\n' + tr("To check the files, run: sha256sum -c SHA256SUMS") + '\n' +
               section(tr("Consents that the script asks for"), consents) +
               section(tr("Commands that run as root. A word with an underscore at a line's start is a function of the "
                          "runtime"),
                       rootCommands()) +
               section(tr("Addresses that the host contacts, and those that they redirect to"), addresses) +
               section(tr("Paths and modes that are written, besides those of OS packages and of Huawei's installers"),
                       paths()) +
               section(tr("SHA-256 of the plan and the runtime"), sums);
    }

private:
    static QString section(const QString& title, const QStringList& lines)
    {
        return "\n== " + title + "\n\n" + (lines.isEmpty() ? tr("None.") : lines.join('\n')) + '\n';
    }

    [[nodiscard]] bool runsAsRoot(const Step& step) const
    {
        const QString& account = m_plan.target.account;
        if (step.place == Place::Caller)
            return std::ranges::any_of(m_plan.steps, [](const Step& any) { return any.place == Place::Root; }) ||
                   m_plan.needsRoot() || account == u"root";
        return m_plan.runsAsRoot(step.place) || step.place == Place::Container || account == u"root";
    }

    [[nodiscard]] QStringList rootCommands() const
    {
        QStringList lines;
        for (const Step& step : m_plan.steps) {
            if (!runsAsRoot(step))
                continue;
            lines << "# " + matrixText(step.title) +
                         (step.place == Place::Container ? ' ' + tr("(in the container)") : QString()) +
                         (step.pending() ? QString() : ' ' + tr("(in place now, so it runs only if that changes)"))
                  << step.scriptLines();
        }
        return lines;
    }

    [[nodiscard]] QStringList paths() const
    {
        // The runtime keeps its records in these.
        const QList<WrittenPath> records{{"/var/lib/ascend-setup", "755"},
                                         {"/var/lib/ascend-setup/shared", "1777"},
                                         {"/var/cache/ascend-setup", "755"},
                                         {"~/.local/state/ascend-setup", "755"},
                                         {"/var/tmp/ascend-setup.*", "644"}};
        QStringList lines;
        for (const WrittenPath& written : pathsWritten(m_plan.steps + QList{Step{.writes = records}}))
            lines << (written.mode.isEmpty() ? "-" : written.mode).leftJustified(6) + written.path;
        return lines << tr(
                   "“-” means that the path keeps its mode, or that an installer sets it. “~” is the user's home.");
    }

    const Plan& m_plan;
};

} // namespace

QString writeApproval(const Plan& plan, const QList<ScriptFile>& files)
{
    return ApprovalPage(plan).text(files);
}

QString sha256Of(const QByteArray& content)
{
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex();
}

} // namespace ascend
