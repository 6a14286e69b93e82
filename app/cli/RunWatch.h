#pragma once

#include "Client.h"
#include "report/Report.h"

#include <QElapsedTimer>

namespace ascend::cli {

/// Takes a run from its consents, through its reboots, to its printed result. Both ways in return the exit status.
class RunWatch {
    Q_DECLARE_TR_FUNCTIONS(RunWatch)

public:
    explicit RunWatch(Client& client);

    /// Fails on a report that could not be written, so that this is known before a long run.
    static MaybeError checkReportPath(const QString& path);

    /// `fields` are added to the JSON result.
    int start(const QJsonObject& fields = {});
    /// Prints the plan first.
    int showAndStart();
    int attach();
    /// Has the sheets of a class saved when its run ends.
    void saveSheetsTo(const QString& folder) { m_sheetFolder = folder; }

private:
    [[nodiscard]] MaybeError gatherConsents();
    [[nodiscard]] bool mayContinue();
    int finish(MaybeError error);
    [[nodiscard]] MaybeError writeReport(const Report& report) const;
    void printResult(const Report& report) const;
    void showTransfer(const QString& file, qint64 done, qint64 total);

    Client& m_client;
    Session& m_session;
    QObject m_listener;
    QStringList m_consents;
    QJsonObject m_fields;
    QString m_sheetFolder;
    QString m_activity;
    QElapsedTimer m_sinceProgress;
};

} // namespace ascend::cli
