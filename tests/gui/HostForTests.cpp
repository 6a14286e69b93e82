#include "HostForTests.h"

#include "core/Files.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

namespace ascend {
namespace {

constexpr auto testHost = SOURCE_DIR "/tests/host/testhost.py";

} // namespace

Reply runToEnd(const QString& program, const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1);
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QString makeSshKey(const QString& file)
{
    runToEnd("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", file});
    return QString::fromUtf8(*readFile(file + ".pub")).trimmed();
}

HostForTests::~HostForTests()
{
    if (!m_host.isEmpty())
        std::ignore = act("stop");
}

Reply HostForTests::start(const QStringList& options)
{
    const QString owner = QString::number(QCoreApplication::applicationPid());
    Reply started = runToEnd(testHost, QStringList{"start", "--owner", owner} + options);
    m_host = QJsonDocument::fromJson(started.output).object();
    qputenv("ASCEND_SETUP_SSH_CONFIG", sshConfig().toUtf8());
    return started;
}

Reply HostForTests::act(const QString& operation, const QStringList& words) const
{
    return runToEnd(testHost, QStringList{operation, m_host["host"].toString()} + words);
}

QByteArray HostForTests::personsSshConfig(const QString& block, const QString& keyFile) const
{
    // The test host has no address of its own; its socket stands in for the network.
    const QString network = QString::fromUtf8(*readFile(sshConfig()));
    const QString link = QRegularExpression(" +ProxyCommand .*ssh.sock.*").match(network).captured();
    const QString trust = QRegularExpression(" +UserKnownHostsFile .*").match(network).captured();
    return QStringList{block, link, trust, "IdentityAgent none", "BatchMode yes", "IdentityFile " + keyFile, {}}
        .join('\n')
        .toUtf8();
}

bool HostForTests::writeChecksums(const QString& configHome)
{
    return runToEnd(testHost, {"write-checksums", configHome}).status == 0;
}

} // namespace ascend
