#pragma once

#include "host/Probe.h"
#include "run/Lender.h"
#include "run/ReconnectingConnection.h"
#include "run/RunPhase.h"
#include "run/RunRecord.h"
#include "run/Transfer.h"

#include <QPointer>

namespace ascend {

/// A script, and all that starting it takes.
struct RunRequest {
    QString script;
    QByteArray savedPlan; ///< Stored beside it.
    /// Handover sheets, which the script leaves in each environment, by their folder within the run's.
    QMap<QString, QString> sheets;
    QString environment;
    bool asRoot = false;
    QStringList consents;
    std::optional<QStringList> reviewedSteps; ///< The run stops if it needs another. None for a script started by hand.
    bool debugLog = false;
    bool verify = true;
    QString uploadFolder; ///< If set, it is made first, and refused if another user could write to it.
    QString uploader;     ///< The user who logs in.
    QList<TransferRequest> transfers;
    TunnelTerms tunnel;
};

/// Starts a script detached on a host, and follows it to its end through lost links and reboots.
/// Each of start(), attach() and rebootAndContinue() returns at once and ends in ended().
class RunDriver : public QObject {
    Q_OBJECT

public:
    explicit RunDriver(QObject* parent = nullptr);
    ~RunDriver() override;

    /// Turns to another host, or to none. A run that was being followed goes on unwatched.
    void setConnection(ReconnectingConnection* link);

    void start(const RunRequest& request, const Passwords& passwords);
    void attach(const QString& folder);
    /// Reboots, unless that has happened since the run ended, and starts the same script again.
    void rebootAndContinue(const QStringList& consents, const Passwords& passwords);
    void cancel();
    /// Whether cancel() was called since start() or attach(), even if the host never heard of it.
    [[nodiscard]] bool cancelled() const { return m_cancelled; }
    /// Ends at once, and leaves the run going.
    void detach();

    [[nodiscard]] const RunRecord& record() const { return m_record; }
    void forgetRecord() { m_record.forget(); }
    [[nodiscard]] const RunRequest& request() const { return m_request; }
    /// Idle once it has ended.
    [[nodiscard]] RunPhase phase() const { return m_phase; }

signals:
    void activity(const QString& text);
    void transferProgress(const QString& file, qint64 done, qint64 total);
    void ended(const ascend::MaybeError& error);

private:
    void begin(RunPhase phase);
    /// A cancel that was asked for outlasts launching and reconnecting.
    void advanceTo(RunPhase phase);
    [[nodiscard]] bool resetRecord();
    /// Ends the work with the error, if there is one.
    [[nodiscard]] bool stoppedBy(const MaybeError& error);
    void end(const MaybeError& error);

    /// Goes on at once if there is no tunnel.
    void lend(const std::function<void()>& next);
    void serveTunnel();
    void transfer();
    void transferFrom(qsizetype index);
    void runTransfer(Transfer* transfer, const QString& file, const std::function<void()>& next);
    void launch();
    void follow();
    void stream();
    void sendCancel();
    void awaitBoot(QDeadlineTimer deadline);

    QPointer<ReconnectingConnection> m_link;
    QPointer<QObject> m_work; ///< Owns everything that is under way.
    QPointer<Lender> m_lender;
    RunPhase m_phase = RunPhase::Idle;
    bool m_cancelled = false;
    RunRequest m_request;
    Passwords m_passwords;
    QString m_folder;
    RunRecord m_record;
};

} // namespace ascend
