#include "export/CommandList.h"

#include "core/Shell.h"
#include "export/Footprint.h"
#include "export/Script.h"

#include <QCryptographicHash>

#include <algorithm>

namespace ascend {
namespace {

QString commentList(const QString& title, const QStringList& items)
{
    QString text = "# " + title + (items.isEmpty() ? " nothing\n" : "\n");
    for (const QString& item : items)
        text += shellComment(item).insert(1, "  ");
    return text;
}

/// NAME=WORD for what the script's runtime exports: the proxy, the certificate authority and pip's sources.
QStringList exportedVariables(const Profile& profile)
{
    QStringList variables;
    if (!profile.proxy.isEmpty()) {
        const QStringList halves = profile.proxy.split('@');
        const QString proxy =
            shellQuote(halves.first()) +
            (halves.size() > 1 ? ":\"$ASCEND_SETUP_PROXY_PASSWORD\"" + shellQuote('@' + halves.last()) : QString());
        for (const char* name : {"http_proxy=", "https_proxy=", "HTTP_PROXY="})
            variables << name + proxy;
        variables << "no_proxy=" + shellQuote(profile.hostsWithoutProxy());
    }
    for (const char* name : {"CURL_CA_BUNDLE=", "GIT_SSL_CAINFO=", "PIP_CERT=", "SSL_CERT_FILE=", "CONDA_SSL_VERIFY=",
                             "MAMBA_SSL_VERIFY="}) {
        if (!profile.ca.isEmpty())
            variables << name + shellQuote(profile.ca);
    }
    if (!profile.packages.isEmpty())
        variables << "PIP_FIND_LINKS=" + shellQuote("file://" + QString(profile.packages).replace(' ', "%20"));
    return profile.offline() ? variables << "PIP_NO_INDEX=1" : variables;
}

/// The list builds a generation in a folder of its own, so it needs all its steps, even those that an unfinished run
/// did.
QList<Step> listedSteps(const Plan& plan)
{
    QList<Step> steps = plan.steps;
    steps.removeIf([&](const Step& step) {
        const bool builds =
            QList{LayerId::Folder, LayerId::Python, LayerId::Activate, LayerId::Runtime, LayerId::Framework}.contains(
                step.layer);
        return !(step.pending() || (builds && plan.startsAfresh)) || step.builtIntoImage ||
               plainLines(step.commands).isEmpty();
    });
    return steps;
}

/// Writes each step as a block that runs in a fresh shell, as the script does.
class CommandWriter {
public:
    explicit CommandWriter(const Plan& plan) : m_plan(plan) {}

    QString text(const QList<Step>& steps)
    {
        const auto reboot = std::ranges::find(steps, Stage::Reboot, &Step::stage);
        const qsizetype firstPart = reboot == steps.end() ? 0 : reboot - steps.begin() + 1;
        QString body;
        for (const Step& step : steps.mid(0, firstPart))
            body += block(step);
        QStringList variables = m_plan.listVariables;
        if (firstPart > 0) {
            // A list that is exported after another boot is a new one, and starts over.
            const QByteArray id =
                QCryptographicHash::hash((body + m_plan.target.bootId).toUtf8(), QCryptographicHash::Sha256);
            variables << "MARKS=/var/lib/ascend-setup/commands-" + id.toHex().left(12);
            body = "\n# ======== Part 1: it ends by rebooting the host, and is skipped after that ========\n"
                   "if ! grep -qsvxFf /proc/sys/kernel/random/boot_id \"$MARKS\"/boot; then\n" +
                   body +
                   "exit\nfi\n\n# ======== Part 2: after the reboot, once npu-smi info lists the chips ========\n";
        }
        for (const Step& step : steps.mid(firstPart))
            body += block(step);
        // Pasted, the whole list is read before any of it runs, and an error ends only this inner shell.
        return "bash -e " + hereDocument(preamble(variables) + body, "END_OF_LIST") + '\n';
    }

private:
    [[nodiscard]] QString preamble(const QStringList& variables) const
    {
        const QStringList exported = exportedVariables(m_plan.profile);
        QStringList names = variables + exported;
        for (QString& name : names)
            name = name.section('=', 0, 0);
        return variables.join('\n') + '\n' + (exported.isEmpty() ? QString() : "export " + exported.join(' ') + '\n') +
               "# Runs the lines that follow in a new shell, which has these variables and stops at the first error.\n"
               "run_with() { { declare -p " +
               names.join(' ') + "; echo 'umask 022; cd /; {'; cat; echo '} </dev/null'; } | \"$@\" bash -e; }\n";
    }

    [[nodiscard]] bool asRoot(const Step& step) const
    {
        return step.stage == Stage::Reboot ||
               (step.place != Place::Caller && !step.listedAsUser && m_plan.runsAsRoot(step.place));
    }

    /// The words that start a step's shell.
    [[nodiscard]] QString starter(const Step& step) const
    {
        const Target& target = m_plan.target;
        const QString sudo = target.loggedInAsRoot ? "" : " sudo";
        if (step.place == Place::Container) {
            const QString folder = containerFolder.toString();
            return "ENV_DIR=" + folder + " GEN_DIR=" + folder + " run_with" + (asRoot(step) ? sudo : QString()) +
                   R"( docker exec -i -u 0 "$CONTAINER")";
        }
        if (asRoot(step))
            return "run_with" + sudo;
        // A login keeps the groups that it began with.
        if (!target.forOtherUser && !m_plan.changesLayer(LayerId::Group))
            return "run_with";
        return sudo.isEmpty() ? R"(run_with runuser -u "$TARGET_USER" --)" : R"(run_with sudo -H -u "$TARGET_USER")";
    }

    QString block(const Step& step)
    {
        QString lines;
        for (const ShellCommand& command : step.commands) {
            // A file that an earlier step has written is still there.
            if (!command.script.startsWith(u"with_input ") || !m_filesWritten.contains(command.plain))
                lines += plainLines({command});
            m_filesWritten << command.plain;
        }
        QString unlessDone;
        if (step.layer == LayerId::Driver || step.layer == LayerId::Firmware) {
            unlessDone = "[ -e \"$MARKS\"/" + step.id + " ] || ";
            lines += "install -D /dev/null \"$MARKS\"/" + step.id + '\n';
        } else if (step.stage == Stage::Reboot) {
            lines.prepend("mkdir -p \"$MARKS\"; cat /proc/sys/kernel/random/boot_id >\"$MARKS\"/boot\n");
        }
        const QString place = step.place == Place::Container ? "In the container, as root"
                              : asRoot(step)                 ? "As root"
                                                             : "As the user";
        return '\n' + shellComment(place + ": " + step.title) + unlessDone + starter(step) + ' ' +
               hereDocument(lines, "END_OF_STEP") + '\n';
    }

    const Plan& m_plan;
    QStringList m_filesWritten;
};

} // namespace

QString writeCommandList(const Plan& plan)
{
    const QList<Step> steps = listedSteps(plan);
    const Target& target = plan.target;
    QString text = shellComment(planPurpose(plan));
    if (steps.isEmpty())
        return text + (plan.goal == Goal::AdminPart ? "# Nothing needs root on this host.\n"
                                                    : "# This host needs nothing more.\n");

    text += shellComment("Only what " + (target.hostName.isEmpty() ? "a bare host" : target.hostName + " still") +
                         " needs. The user is " +
                         (target.account.isEmpty() ? "whoever runs this." : target.account + '.')) +
            "# Paste all of it into a shell, or run it with bash. After a reboot or an error, do the same again.\n"
            "# These are the script's commands without its wrappers. They check nothing first, and keep no ledger.\n";
    if (plan.changesLayer(LayerId::Generation))
        text += "# They build beside the present environment, and do not switch to what they build.\n";
    if (target.sources["pip"].contains('@'))
        text += "# pip needs the index's password in ~/.netrc.\n";
    for (const Consent& consent : plan.consents()) {
        if (consent.kind == ConsentKind::Eula)
            text += shellComment("Running Huawei's installers with --quiet accepts its licence agreement: " +
                                 target.settings["eula_page"]);
        if (consent.kind == ConsentKind::Driver && plan.step("driver")->action == Action::Upgrade)
            text += "# The driver's upgrade has no way back, and no chip may be in use.\n";
    }
    QStringList paths;
    for (const WrittenPath& written : pathsWritten(steps))
        paths << written.path;
    paths.removeDuplicates();
    return text + commentList("Contacts:", plan.profile.offline() ? QStringList() : addressesContacted(steps, false)) +
           commentList("Writes, besides what OS packages do:", paths) + '\n' + CommandWriter(plan).text(steps);
}

} // namespace ascend
