#pragma once

#include "run/ReconnectingConnection.h"

namespace ascend {

/// What a run may use a lent connection for.
struct TunnelTerms {
    QStringList addresses; ///< HOST:PORT.
    QStringList steps;

    /// They are kept on this computer, so that nothing on the host can widen them before the next attach.
    [[nodiscard]] MaybeError save(const HostAddress& host, const QString& script) const;
    /// Empty unless this computer lent its connection to that script.
    static TunnelTerms load(const HostAddress& host, const QString& script);
};

/// Opens OpenSSH's reverse forwarding while a step of the terms is running, and closes it otherwise.
class Lender : public QObject {
    Q_OBJECT

public:
    Lender(Connection& connection, TunnelTerms terms, QObject* parent);
    ~Lender() override;

    /// Logs in under the terms, and finds out whether the host allows forwarding.
    void prepare(const Continuation& done);
    /// `step` is the one that is running now, if any.
    void serve(const QString& runFolder, const QString& step);
    /// The link was lost, and the port may have gone with it.
    void reopen();

private:
    void control(const QString& action, const std::function<void(int port)>& done);
    void catchUp();
    void announce(const QString& step);

    Connection& m_connection;
    TunnelTerms m_terms;
    QStringList m_closing; ///< ssh's arguments, which outlive the connection.
    QString m_folder;
    QString m_wanted;
    QString m_announced;
    int m_port = 0;
    bool m_busy = false;
    bool m_stale = false;
};

} // namespace ascend
