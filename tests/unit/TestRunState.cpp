#include "Samples.h"
#include "run/RunRecord.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace ascend;
using Outcome = RunState::Outcome;
using State = Task::State;

namespace {

/// Events are written with | for a tab.
const QStringList announcement{"1000|0|begin|1|boot-a|install|lab|anna", "0|0|plan-step|driver|6|Install the driver",
                               "0|0|plan-step|reboot|1|Reboot", "0|0|plan-step|cann|2|Install CANN",
                               "0|0|plan-check|chip4|4|runtime|Compute on chip %1|python torch_chip.py "};

RunState stateAfter(const QStringList& lines, qint64 hostClockAheadMs = 0)
{
    RunState state;
    for (QString line : announcement + lines)
        state.apply(line.replace('|', '\t'), hostClockAheadMs);
    return state;
}

QByteArray eventsFile(const QStringList& lines)
{
    return (announcement + lines).join('\n').replace('|', '\t').toUtf8() + '\n';
}

QByteArray frame(const QByteArray& kind, const QByteArray& content)
{
    return content.isEmpty() ? content : kind + ' ' + QByteArray::number(content.size()) + '\n' + content;
}

QByteArray logOf(const RunRecord& record)
{
    QFile log(record.logPath());
    return log.open(QIODevice::ReadOnly) ? log.readAll() : QByteArray();
}

} // namespace

class TestRunState : public QObject {
    Q_OBJECT

    QTemporaryDir m_logs;

private slots:
    void tasksKeepTheirTimesAndOutput()
    {
        const RunState run = stateAfter({"2000|10|step|driver|running", "4500|90|step|driver|done",
                                         "4600|120|step|reboot|kept", "4700|120|step|cann|running"},
                                        500);
        QCOMPARE(run.outcome, Outcome::Running);
        QCOMPARE(QStringList({run.environment, run.goal, run.user}), QStringList({"lab", "install", "anna"}));
        QCOMPARE(run.steps[0].elapsedMs, 2500);
        QCOMPARE(QList({run.steps[0].logStart, run.steps[0].logEnd}), QList<qint64>({10, 90}));
        QCOMPARE(run.steps[2].startedMs, 4200);
        QCOMPARE(run.progress(), 0.7);
        QCOMPARE(run.checks[0].displayTitle(), "Compute on chip 4");
        QCOMPARE(run.checks[0].command, "python torch_chip.py");
    }

    void endsGiveTheirStatus_data()
    {
        QTest::addColumn<QString>("end");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<int>("status");
        QTest::newRow("done") << "0" << "done" << 0;
        QTest::newRow("failed") << "1" << "failed" << 1;
        QTest::newRow("cancelled") << "1|cancelled" << "cancelled" << 1;
        QTest::newRow("refused") << "3" << "refused" << 3;
        QTest::newRow("reboot") << "75" << "reboot-needed" << 75;
        QTest::newRow("nonsense is no success") << "what" << "failed" << 1;
    }

    void endsGiveTheirStatus()
    {
        QFETCH(QString, end);
        RunState run = stateAfter({"2000|0|end|" + end});
        run.conclude("boot-b", 0);
        QTEST(outcomeId(run.outcome), "outcome");
        QTEST(run.exitStatus(), "status");
    }

    void aRunWithoutAnEndDiedOrWasInterrupted()
    {
        for (const auto& [boot, outcome] : {std::pair{"boot-a", Outcome::Died}, {"boot-b", Outcome::Interrupted}}) {
            RunState run = stateAfter({"2000|10|step|driver|running"});
            run.conclude(boot, 77);
            QCOMPARE(run.outcome, outcome);
            QCOMPARE(run.exitStatus(), 1);
            QCOMPARE(run.firstFailure()->id, "driver");
            QCOMPARE(run.firstFailure()->logEnd, 77);
        }
    }

    void workBeforeARebootStillCounts()
    {
        const QStringList before{"2000|10|step|driver|running", "3000|90|step|driver|done", "3000|90|end|75"};
        const RunState run = stateAfter(before + announcement + QStringList{"9000|99|step|driver|kept"});
        QCOMPARE(run.outcome, Outcome::Running);
        QCOMPARE(run.steps.size(), 3);
        QCOMPARE(run.checks.size(), 1);
        QCOMPARE(run.steps[0].state, State::Done);
        QCOMPARE(run.steps[0].logEnd, 90);
    }

    void brokenLinesChangeNothing()
    {
        const RunState run =
            stateAfter({"", "|||", "1|2|end", "1|2|step|driver", "1|2|step|driver|do", "1|2|step|x|done",
                        "1|2|plan-check|x", "1|2|check|chip4|done", "1|2|begin", "1|2|later|a|b"});
        QCOMPARE(run.outcome, Outcome::Running);
        QCOMPARE(run.progress(), 0);
        QCOMPARE(run.checks.size(), 1);
    }

    void aStreamMayBreakAtAnyByte()
    {
        const QByteArray output = "log 3\nover x\n1\t2\tend\t1\n\xff\r\033[32m芯片 agrees\033[0m\n\n";
        const QByteArray log = QByteArray("first\0\n", 7) + output;
        const QByteArray events = eventsFile({"1|0|check|chip4|running", "2|7|output|chip4",
                                              QString("3|%1|check|chip4|passed").arg(log.size()), "4|0|end|0"});
        const auto streamFrom = [&](qint64 logOffset, qint64 eventsOffset) -> QByteArray {
            return "clock 5\n" + frame("log", log.mid(logOffset)) + frame("events", events.mid(eventsOffset)) +
                   "over boot-a\n";
        };
        const QByteArray whole = streamFrom(0, 0);
        RunRecord record;
        for (qsizetype cut = 0; cut < 2 * whole.size(); ++cut) {
            const bool linkLost = cut % 2 == 1;
            QVERIFY(!record.reset(m_logs.path()));
            record.beginStream();
            QVERIFY(!record.feed(whole.left(cut / 2)));
            QVERIFY(!record.over());
            if (linkLost)
                record.beginStream();
            QVERIFY(!record.feed(linkLost ? streamFrom(record.logSize(), record.eventsSize()) : whole.mid(cut / 2)));
            QVERIFY(record.over());
            QCOMPARE(logOf(record), log);
            QCOMPARE(record.state().outcome, Outcome::Done);
            QCOMPARE(record.state().checks[0].summary, "芯片 agrees");
        }
        QVERIFY(QDir(m_logs.path()).count() < 40);
    }

    void aScriptThatNeverBeganDoesNotAskForAnotherReboot()
    {
        const QByteArray events = eventsFile({"3000|0|end|75"});
        RunRecord record;
        QVERIFY(!record.reset(m_logs.path()));
        record.expectRunFrom(events.size());
        QVERIFY(!record.feed(frame("events", events) + "over boot-b\n"));
        QCOMPARE(record.state().outcome, Outcome::Died);
    }

    void summariesAndProgressAreEvents()
    {
        RunState run;
        for (const char* line : {"0|0|begin|1|boot|install|lab", "0|0|plan-check|driver|-|driver|Driver|npu-smi info",
                                 "5|0|summary|driver|Wanted driver %1, but %2 is running.|%2|25.5.2",
                                 "9000|0|progress|300|1000|100", "9500|0|end|3|unreviewed"})
            run.apply(QString(line).replace('|', '\t'), 1000);
        QCOMPARE(run.checks[0].displaySummary(), "Wanted driver %2, but 25.5.2 is running.");
        QCOMPARE(run.fetching.bytes, 300);
        QCOMPARE(run.fetching.reportedMs, 8000);
        QVERIFY(run.outcome == Outcome::Refused && run.needsNewReview);
    }

    void otherTalkIsAnError()
    {
        RunRecord record;
        QVERIFY(!record.reset(m_logs.path()));
        QVERIFY(record.feed(QByteArray(1000, 'x')));
    }
};

QTEST_GUILESS_MAIN(TestRunState)
#include "TestRunState.moc"
