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
        if (const Step* python = m_plan.step("python");
            python && python->pending() && python->downloads.isEmpty() && !m_plan.profile.offline())
            addresses << tr(
                "only if the system's Python cannot make the environment: the addresses in do_python, in setup.sh");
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
               section(tr("Commands that run as root"), rootCommands()) +
               section(tr("Addresses that the host contacts. These may redirect to other addresses"), addresses) +
               section(tr("Paths and modes that are written. OS packages and Huawei's installers write more"),
                       paths()) +
               section(tr("SHA-256 of the plan and the runtime. SHA256SUMS also has the other files"), sums);
    }

private:
    static QString section(const QString& title, const QStringList& lines)
    {
        return "\n== " + title + "\n\n" + (lines.isEmpty() ? tr("None.") : lines.join('\n')) + '\n';
    }

    [[nodiscard]] bool runsAsRoot(const Step& step) const
    {
        return m_plan.runsAsRoot(step.place) || step.place == Place::Container || m_plan.target.account == u"root";
    }

    [[nodiscard]] QStringList rootCommands() const
    {
        QStringList lines;
        for (const Step& step : m_plan.steps) {
            if (!runsAsRoot(step))
                continue;
            lines << "# " + matrixText(step.title) +
                         (step.place == Place::Container ? ' ' + tr("(in the container)") : QString()) +
                         (step.pending() ? QString() : ' ' + tr("(not needed now, so it runs only if that changes)"))
                  << step.scriptLines();
            if (step.layer == LayerId::Container && m_plan.container && m_plan.container->compose)
                lines << "# " + tr("The devices and mounts are in files/container.yml. start_container adds the "
                                   "driver's device nodes, and its files read-only.");
            if (step.layer == LayerId::Access)
                lines << "# " + tr("This writes a sudo rule for one program, with which the user can enter only their "
                                   "own container.");
        }
        if (!lines.isEmpty())
            lines << QString() << tr("A command that is not a standard program is a function in the folder “runtime”.");
        if (!m_plan.checks.isEmpty() && m_plan.target.account == u"root")
            lines << tr("The checks in setup.sh run as root too, since the environment is root's.");
        return lines;
    }

    [[nodiscard]] QStringList paths() const
    {
        // What the runtime writes by itself.
        const QString& base = m_plan.target.rootFolder;
        QList<WrittenPath> records;
        if (m_plan.hasEnvironment() && m_plan.goal == Goal::Install)
            records += {
                {m_plan.folder, "755"}, {base + "/cache", "700"}, {base + "/downloads", "755"}, {base + "/tmp", "755"}};
        if (m_plan.needsRoot() || m_plan.target.account == u"root")
            records += {{"/var/lib/ascend-setup", "755"}, {"/var/cache/ascend-setup", "755"}};
        records += {{"/var/lib/ascend-setup/shared", "1777"},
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
