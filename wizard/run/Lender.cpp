#include "run/Lender.h"

#include "core/Files.h"
#include "core/Logging.h"
#include "host/Fields.h"
#include "run/HostCalls.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QTimer>

namespace ascend {
namespace {

QString termsPath(const HostAddress& host, const QString& script)
{
    const QByteArray id =
        QCryptographicHash::hash((host.toString() + '\n' + script).toUtf8(), QCryptographicHash::Sha256);
    return stateFolder() + "/loans/" + id.toHex();
}

} // namespace

MaybeError TunnelTerms::save(const HostAddress& host, const QString& script) const
{
    const QString path = termsPath(host, script);
    QDir().mkpath(QFileInfo(path).path());
    return writeFile(
        path,
        ("format=1\naddress=" + addresses.join("\naddress=") + "\nstep=" + steps.join("\nstep=") + '\n').toUtf8());
}

TunnelTerms TunnelTerms::load(const HostAddress& host, const QString& script)
{
    const Result<QByteArray> content = readFile(termsPath(host, script));
    const Fields fields(content ? QString::fromUtf8(*content) : QString());
    return fields["format"] == u"1" ? TunnelTerms{fields.all("address"), fields.all("step")} : TunnelTerms();
}

Lender::Lender(Connection& connection, TunnelTerms terms, QObject* parent)
    : QObject(parent), m_connection(connection), m_terms(std::move(terms)),
      m_closing(m_connection.lendingArguments("cancel"))
{
}

Lender::~Lender()
{
    if (m_port == 0 && !m_busy)
        return;
    for (QProcess* process : findChildren<QProcess*>(Qt::FindDirectChildrenOnly))
        process->disconnect(this);
    QProcess ssh;
    ssh.start("ssh", m_closing);
    ssh.waitForFinished(2000);
}

void Lender::prepare(const Continuation& done)
{
    const Error forbidden =
        Error::refused(tr("%1 does not allow forwarding, so no connection can be lent to it. Its admin can set "
                          "AllowTcpForwarding yes in sshd_config. Or make a kit, and carry that in.")
                           .arg(m_connection.address().toString()));
    m_connection.permitLending(m_terms.addresses);
    m_connection.logIn(this, [=, this](const MaybeError& error) {
        if (error) {
            done(error);
            return;
        }
        control("forward",
                [=, this](int port) { control("cancel", [=](int) { done(port > 0 ? MaybeError() : forbidden); }); });
    });
}

void Lender::serve(const QString& runFolder, const QString& step)
{
    m_folder = runFolder;
    m_wanted = m_terms.steps.contains(step) ? step : QString();
    catchUp();
}

void Lender::reopen()
{
    m_stale = true;
    catchUp();
}

void Lender::control(const QString& action, const std::function<void(int)>& done)
{
    m_busy = true;
    auto* ssh = new QProcess(this);
    connect(ssh, &QProcess::finished, this, [=, this] {
        ssh->deleteLater();
        m_busy = false;
        m_port = ssh->readAllStandardOutput().trimmed().toInt();
        qCInfo(runLog).noquote() << "lending:" << action << m_port << ssh->readAllStandardError();
        done(m_port);
    });
    ssh->start("ssh", m_connection.lendingArguments(action));
}

void Lender::catchUp()
{
    if (m_busy)
        return;
    if (m_port > 0 && (m_wanted.isEmpty() || m_stale)) {
        control("cancel", [this](int) { catchUp(); });
    } else if (m_port == 0 && !m_wanted.isEmpty()) {
        m_stale = false;
        m_announced.clear();
        control("forward", [this](int port) { QTimer::singleShot(port > 0 ? 0 : 2000, this, &Lender::catchUp); });
    } else if (m_port > 0 && m_announced != m_wanted) {
        announce(m_wanted);
    }
}

void Lender::announce(const QString& step)
{
    m_busy = true;
    const QString script = runCall("announce_tunnel_port", {m_folder, step, QString::number(m_port)});
    m_connection.run(script, this, [=, this](const Result<Reply>& reply) {
        const bool told = reply && reply->status == 0;
        m_announced = told ? step : QString();
        m_busy = false;
        QTimer::singleShot(told ? 0 : 2000, this, &Lender::catchUp);
    });
}

} // namespace ascend
