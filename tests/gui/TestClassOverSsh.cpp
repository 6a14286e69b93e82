#include "Clipping.h"
#include "HostForTests.h"
#include "WindowUser.h"

#include "core/Files.h"
#include "ui/widgets/ChipTile.h"
#include "ui/widgets/Style.h"

#include <QDir>
#include <QHeaderView>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTest>

using namespace ascend;

/// A term in the real window: a class arrives, the server is upgraded, and the class leaves with its work in place.
class TestClassOverSsh : public QObject {
    Q_OBJECT

    HostForTests m_host;
    std::unique_ptr<WindowUser> m_user;
    bool m_spoilt = false;

    [[nodiscard]] QByteArray asRoot(const QString& command) const
    {
        return m_host.act("exec", {"bash", "-c", command}).output.trimmed();
    }

    /// Logs in with the person's own key and the ssh configuration from their saved sheet.
    [[nodiscard]] Reply logIn(const QString& person, const QByteArray& command) const
    {
        const QString sheet = QString::fromUtf8(*readFile(m_user->path("sheets/" + person + ".txt")));
        const QRegularExpressionMatch block =
            QRegularExpression(R"(Host (\S+)(\n +(HostName|User|Port) .*)+)").match(sheet);
        const QString config = m_user->path(person + ".config");
        std::ignore = writeFile(config, m_host.personsSshConfig(block.captured(), m_user->path(person)));
        const QString enter = QRegularExpression("source .*/activate").match(sheet).captured();
        return runToEnd("ssh", {"-F", config, block.captured(1), "bash"}, enter.toUtf8() + " && " + command);
    }

    /// From Review to the end of a run that succeeds. Neither page may be cut off.
    bool run()
    {
        WindowUser& user = *m_user;
        QStringList clipped = user.advanceTo(PageId::Review) ? clippedOnSmallScreens(user.window()) : QStringList();
        const bool succeeded = user.install() && user.model().runSucceeded();
        clipped += clippedOnSmallScreens(user.window());
        if (!succeeded || !clipped.isEmpty())
            qWarning().noquote() << clipped.join('\n') << user.text()
                                 << readFile(user.model().session().logPath())->right(1500);
        return succeeded && clipped.isEmpty();
    }

    [[nodiscard]] QStringList fates() const
    {
        QStringList found;
        for (const EnvironmentFate& fate : m_user->model().session().plan()->environments)
            found << fate.user + ' ' + environmentFateId(fate.kind);
        found.sort();
        return found;
    }

    bool goHome() { return m_user->click("stepServer") && m_user->waitFor(PageId::Server); }

private slots:
    void initTestCase()
    {
        START_HOST(m_host, "--driver", "25.5.2", "--docker", "--chips", "2");
        dressApplication("light");
        m_user = std::make_unique<WindowUser>();
        QVERIFY(HostForTests::writeChecksums(m_user->path("config")));
        m_user->restart();
    }
    void init() { QVERIFY2(!m_spoilt, "an earlier part failed"); }
    void cleanup() { m_spoilt |= QTest::currentTestFailed(); }
    void cleanupTestCase() { m_user.reset(); }

    void theFirstEnvironmentTurnsTheWizardIntoTheServerPage()
    {
        WindowUser& user = *m_user;
        QVERIFY(user.type("host", "npu") && user.click("next") && user.waitFor(PageId::Hardware) &&
                !user.find("stepServer"));
        user.model().setProfile({.framework = "pytorch", .name = "course", .versions = {.cann = "9.0.0"}});
        QVERIFY(user.advanceTo(PageId::Review) && user.agreeToAll() && user.click("next"));
        QVERIFY(user.answer("Password for sudo", m_host.adminPassword()) && user.waitForRunToEnd() &&
                user.model().runSucceeded());
        QVERIFY(goHome() && user.waitForText("Read at"));
        QCOMPARE(user.find<ChipTile>("chip1")->content().remarks, QStringList{"Free"});
    }

    void aClassIsAddedFromASpreadsheetsFile()
    {
        WindowUser& user = *m_user;
        // As Excel saves "CSV UTF-8".
        QString file = "\uFEFF姓名,User,Key,备注\r\n";
        for (const QString person : {"s1", "s2"})
            file += "学生," + person + " ," + makeSshKey(user.path(person)) + ",\"一班, 二组\"\r\n";
        QVERIFY(!writeFile(user.path("名单.csv"), (file + ",,,\r\n").toUtf8()));
        QVERIFY(user.click("next") && user.showTab(1) && user.click("openList") && user.open(user.path("名单.csv")));
        QVERIFY(user.waitForText("People in the list: 2") && user.click("accept") && run());
        QVERIFY(user.click("next") && user.saveAs(user.path("sheets")));
        QCOMPARE(QDir(user.path("sheets")).entryList(QDir::Files), (QStringList{"s1.txt", "s2.txt"}));
        QVERIFY(user.click("next") && user.waitFor(PageId::Server));
        QCOMPARE(user.column(PeopleTable::ChipsColumn).mid(1), (QStringList{"0", "1"}));
    }

    void twoOfThemLogInAndWork()
    {
        for (const QString person : {"s1", "s2"}) {
            const Reply worked = logIn(
                person, "python -c 'import torch, torch_npu' && id -un | tee ascend-setup/envs/course/work/thesis");
            QVERIFY2(worked.output.trimmed().endsWith(person.toUtf8()), qPrintable(worked.errors));
        }
    }

    void aReadingOfTheChipsIsOneCallAndASlowOneStallsNothing()
    {
        WindowUser& user = *m_user;
        // Each call counts itself, and then waits until the window has been used.
        QCOMPARE(asRoot(R"sh(cp /usr/local/bin/npu-smi /tmp
            printf '%s\n' '#!/bin/sh' 'echo "$*" >>/tmp/calls' 'until [ -e /tmp/go ]; do sleep 0.1; done' 'exec /tmp/npu-smi "$@"' |
                tee /usr/local/{bin,sbin}/npu-smi >/dev/null && echo ok)sh"),
                 "ok");
        QSignalSpy readings(&user.model().session(), &Session::chipsRefreshed);
        QVERIFY(user.waitUntil("a reading to begin", [&] { return !asRoot("cat /tmp/calls").isEmpty(); }));
        readings.clear();
        QVERIFY(user.type("filter", "s2") && user.column(PeopleTable::PersonColumn) == QStringList{"s2"} &&
                user.type("filter", {}));
        QVERIFY(readings.isEmpty());
        std::ignore = asRoot("touch /tmp/go");
        QVERIFY(user.waitUntil("two readings", [&] { return readings.size() == 2; }));
        QCOMPARE(asRoot("cp /tmp/npu-smi /usr/local/bin; cp /tmp/npu-smi /usr/local/sbin; cat /tmp/calls"),
                 "info\ninfo");
    }

    void oneMoreGetsAContainer()
    {
        WindowUser& user = *m_user;
        QVERIFY(user.click("next") && user.type("user", "s3") && user.type("publicKey", makeSshKey(user.path("s3"))));
        QVERIFY(user.pick("like", "pytorch") && user.pick("method", "image") && user.click("accept") && run() &&
                goHome());
        QCOMPARE(
            asRoot("docker ps -q | wc -l; runuser -u s3 -- sh -c 'echo s3 >~/ascend-setup/envs/pytorch/work/thesis'"),
            "1");
    }

    void aJobShowsOnItsChipAndIsNeverEndedByAnUpgrade()
    {
        WindowUser& user = *m_user;
        const auto tile = [&] { return user.find<ChipTile>("chip0")->content(); };
        const QString job =
            QString::fromUtf8(asRoot("runuser -u s2 -- sh -c 'setsid sleep 600 >/dev/null 2>&1 </dev/null & echo $!'"));
        std::ignore = asRoot("echo '0 " + job + " python 50000' >/etc/ascend-sim/processes");
        QVERIFY(user.waitUntil("the job",
                               [&] { return tile().state.contains("Not theirs") && tile().state.contains("idle"); }));
        QVERIFY(tile().remarks.first().startsWith("s2, for"));
        QCOMPARE(clippedOnSmallScreens(user.window()), QStringList());

        QVERIFY(user.click("upgrade") && user.pick("driver", "26.0.rc1") && user.click("accept") &&
                user.advanceTo(PageId::Review));
        QVERIFY(fates().contains("s2 must-stop") && user.find("refusal") && !user.find("next")->isEnabled());
        QVERIFY(goHome());
        QCOMPARE(asRoot("kill " + job + " && echo ended; : >/etc/ascend-sim/processes"), "ended");
        QVERIFY(user.waitUntil("the job's end", [&] { return !tile().remarks.first().startsWith("s2"); }));
    }

    void driverAndCannAreUpgradedAroundTheContainer()
    {
        WindowUser& user = *m_user;
        const QByteArray container = asRoot("docker ps -q");
        const QByteArray boot = m_host.act("boot-id").output;
        QVERIFY(user.click("upgrade") && user.pick("driver", "26.0.rc1") && user.pick("cann", "9.0.1") &&
                user.click("accept"));
        QVERIFY(user.advanceTo(PageId::Review));
        QCOMPARE(fates(), (QStringList{"admin rebuilt", "s1 rebuilt", "s2 rebuilt", "s3 must-stop"}));
        QVERIFY(run() && goHome());
        QVERIFY(m_host.act("boot-id").output != boot);
        QCOMPARE(user.model().facts().driver, "26.0.rc1");
        QCOMPARE(asRoot("docker ps -q"), container);
        QVERIFY(logIn("s2", "echo $ASCEND_HOME_PATH").output.contains("9.0.1"));
    }

    void everyoneIsVerified()
    {
        WindowUser& user = *m_user;
        QVERIFY(user.click("verify") && run() && goHome());
        QCOMPARE(user.column(PeopleTable::VerifiedColumn).filter("passed").size(), 4);
        QVERIFY(user.choose("saveServerJson") && user.saveAs(user.path("server.json")));
        QCOMPARE(
            QJsonDocument::fromJson(*readFile(user.path("server.json")))["environments"][3]["last_verified"]["passed"]
                .toBool(),
            true);
    }

    void theTableSortsAndFilters()
    {
        WindowUser& user = *m_user;
        user.find<QTreeWidget>("people")->header()->setSortIndicator(PeopleTable::PersonColumn, Qt::DescendingOrder);
        QCOMPARE(user.column(PeopleTable::PersonColumn), (QStringList{"s3", "s2", "s1", "admin"}));
        QVERIFY(user.select({"admin", "s1"}) && user.type("filter", "S1"));
        QCOMPARE(user.column(PeopleTable::PersonColumn), QStringList{"s1"});
        QVERIFY2(user.find("change")->isEnabled(), "a row that the filter hides is not selected");
        QVERIFY(user.type("filter", {}));
        QCOMPARE(user.unnamedControls(), QStringList());
    }

    void theClassIsRemovedInOneAction()
    {
        WindowUser& user = *m_user;
        QVERIFY(user.select({"s1", "s2", "s3"}) && user.choose("offboard") && user.click("accept") && run() &&
                goHome());
        QCOMPARE(user.model().facts().environments.size(), 1);
        QVERIFY(logIn("s1", "true").errors.contains("Permission denied"));
    }

    void cleaningFreesSpaceAndLeavesEveryonesWork()
    {
        WindowUser& user = *m_user;
        const auto used = [this] { return asRoot("sync; df -B1 --output=used / | tail -n 1").toLongLong(); };
        const qint64 before = used();
        QVERIFY(user.click("storage") && user.click("accept") && run() && goHome());
        QVERIFY(used() < before);
        QCOMPARE(asRoot("docker ps -aq; docker images -q; cat /home/s?/ascend-setup/envs/*/work/thesis"), "s1\ns2\ns3");
        QCOMPARE(asRoot("pgrep -fc 'run[.]sh'"), "0");
        QVERIFY(user.select({"admin"}) && user.click("verify") && run());
    }
};

QTEST_MAIN(TestClassOverSsh)
#include "TestClassOverSsh.moc"
