#include "workflow/KitMaker.h"

#include "core/Shell.h"
#include "export/ScriptFolder.h"
#include "run/ReconnectingConnection.h"
#include "workflow/LocalPrograms.h"

#include <QDir>
#include <QRegularExpression>
#include <QTimer>

namespace ascend {
namespace {

/// Stands for the kit's place on the host, which only the script can know.
constexpr QStringView kitMark = u"/KIT";

} // namespace

KitMaker::KitMaker(const Matrix& matrix, HostFacts facts, KitRequest request, QObject* parent)
    : QObject(parent), m_matrix(matrix), m_facts(std::move(facts)), m_request(std::move(request))
{
    m_request.folder = QDir(m_request.folder).absolutePath();
    // These are of the host's network, and it is this computer that fetches.
    m_facts.supplied.clear();
    m_facts.reachability.clear();
    m_facts.tunnel.reset();
    Profile& profile = m_request.profile;
    profile.packages = profile.upload = QString();
    profile.downloadOnClient = false;
    if (profile.offline())
        profile.mirrorPreset.clear();
}

Result<Plan> KitMaker::onlinePlan() const
{
    return makePlan(m_matrix, m_facts, m_request.profile);
}

Result<Plan> KitMaker::offlinePlan(const QList<SuppliedFile>& files) const
{
    HostFacts facts = m_facts;
    facts.supplied = files;
    Profile profile = m_request.profile;
    profile.mirrorPreset = "offline";
    profile.packages = kitMark.toString();
    return makePlan(m_matrix, facts, profile);
}

Result<QString> KitMaker::program(const Passwords& passwords) const
{
    const QFileInfo place(m_request.folder);
    const QDir folder(m_request.folder);
    if (place.exists() && (!place.isDir() || (!folder.isEmpty() && !folder.exists("kit.txt"))))
        return Error::badInput(tr("%1 is neither an empty folder nor a kit. Choose a new one.").arg(m_request.folder));
    const Result<Plan> online = onlinePlan();
    const Result<Plan> offline = online ? offlinePlan({}) : online.error();
    return offline ? kitProgram(*online, *offline, m_facts, m_matrix, m_request.folder, passwords) : offline.error();
}

void KitMaker::start(const Passwords& passwords)
{
    const Result<QString> text = program(passwords);
    if (!text) {
        QTimer::singleShot(0, this, [this, error = text.error()] { emit finished(error, {}); });
        return;
    }
    Connection* here = Connection::create({}, {}, this);
    Command* command = here->start(*text, this);
    connect(command, &Command::output, this, [this](const QByteArray& bytes) {
        m_output += bytes;
        emit output(bytes);
    });
    connect(command, &Command::finished, this,
            [this, here](int status, const QString& errors, const MaybeError& error) {
                if (status != 0 || error) {
                    const QString last = QString::fromUtf8(m_output).trimmed().section('\n', -1);
                    emit finished(Error{Error::Kind::Failed,
                                        tr("The kit is unfinished. Make it again in the same folder to go on."),
                                        last + errors},
                                  {});
                    return;
                }
                here->run(listSuppliedScript(m_request.folder), this, [this](const Result<Reply>& reply) {
                    if (reply)
                        writeTexts(readSupplied(QString::fromUtf8(reply->output)));
                    else
                        emit finished(reply.error(), {});
                });
            });
}

QStringList KitMaker::gapsInOutput() const
{
    static const QRegularExpression line("^@gap (\\S+) ?(.*)$", QRegularExpression::MultilineOption);
    const TextMap texts{
        {"os-package", tr("The OS package %1, which the host's repositories do not have.")},
        {"os-packages",
         tr("The OS packages %1, since the host's repositories are not known. Give the server's facts.")},
        {"container-package", tr("The OS package %1 for the container, which the image may have already.")},
        {"tool", tr("Files that only %1 can download. Install that program on this computer, and make the kit again.")},
        {"command", tr("What “%1” downloads. Choose the pip variant.")},
        {"wheels", tr("The wheels, since the image's Python is not known.")},
        {"dockerfile", tr("What upstream's Dockerfile downloads. Take the prebuilt image, or write the Dockerfile from "
                          "the install steps.")}};
    QStringList gaps;
    for (const auto& match : line.globalMatch(QString::fromUtf8(m_output)))
        gaps << QString(texts.value(match.captured(1))).replace("%1", match.captured(2));
    return gaps;
}

void KitMaker::writeTexts(const QList<SuppliedFile>& files)
{
    const Result<Plan> plan = offlinePlan(files);
    if (!plan) {
        emit finished(plan.error(), {});
        return;
    }
    QStringList gaps = gapsInOutput();
    for (const Preflight& blocker : plan->blockers())
        gaps += blocker.id == u"file" || blocker.id.startsWith(u"offline-")
                    ? QStringList{blocker.title + ": " + blocker.evidence}
                    : QStringList();
    Profile profile = plan->profile;
    profile.packages.clear();
    profile.upload = m_request.folder;
    Script script = scriptOf(*plan);
    script.plan.replace(shellAssign("SUPPLIED", kitMark.toString()), "SUPPLIED=$PLAN_FOLDER\n");
    const QString about =
        "Ascend Setup kit, format 1\n" + planPurpose(*plan) + "\n\n" + kitInstructions() + '\n' +
        (gaps.isEmpty() ? QString() : '\n' + tr("The kit does not include:") + "\n- " + gaps.join("\n- ") + '\n');
    const QList<ScriptFile> texts{{"profile.yaml", QString::fromUtf8(writeProfile(profile))}, {"kit.txt", about}};
    emit finished(writeScriptFolder(m_request.folder, scriptFolderFiles(*plan, script) + texts), gaps);
}

QString kitInstructions()
{
    return KitMaker::tr(
        "Copy the whole folder to the server, where its user can read it, and run “bash setup.sh” in it. "
        "Or apply its profile.yaml from this computer, which uploads what is needed.");
}

} // namespace ascend
