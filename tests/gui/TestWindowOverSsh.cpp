#include "HostForTests.h"
#include "WindowUser.h"

#include "ui/pages/Page.h"
#include "ui/widgets/ChipTile.h"
#include "ui/widgets/Style.h"

#include <QComboBox>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

using namespace ascend;

/// The real window, over real SSH and sudo, against a bare test host.
class TestWindowOverSsh : public QObject {
    Q_OBJECT

    HostForTests m_host;

private slots:
    void initTestCase()
    {
        START_HOST(m_host, "--os", "debian");
        dressApplication("light");
    }

    void aMistypedPasswordIsAskedForAgainAndNeverLandsInTheHostField()
    {
        WindowUser user;
        QVERIFY(user.type("host", "npu-password") && user.click("next"));
        QVERIFY(user.answer("Password to log in", "wrong"));
        QVERIFY(user.answer("not accepted", "wrong 2") && user.answer("not accepted", "wrong 3"));
        QVERIFY(user.waitForText("The login was refused"));
        user.press(Qt::Key_X);
        QCOMPARE(user.find<QComboBox>("host")->currentText(), "npu-password");
        QVERIFY(user.click("next") && user.answer("Password to log in", "wrong"));
        QVERIFY(user.answer("not accepted", m_host.adminPassword()) && user.waitFor(PageId::Hardware));
    }

    void fromABareHostThroughARebootToAPassedVerification()
    {
        QCOMPARE(m_host.act("forget-host-key").status, 0);
        const QByteArray firstBoot = m_host.act("boot-id").output;
        WindowUser user;
        QVERIFY(HostForTests::writeChecksums(user.path("config")));
        user.restart();
        QVERIFY(user.type("host", "npu-password") && user.click("next"));
        QVERIFY(user.waitForText("SHA256:") && user.click("accept"));
        QVERIFY(user.answer("Password to log in", m_host.adminPassword()));
        QVERIFY(user.waitFor(PageId::Hardware) && user.waitForText("The cards have no driver yet"));
        QCOMPARE(user.model().facts().loginUser, "admin");

        QVERIFY(user.advanceTo(PageId::Review) && user.agreeToAll() && user.click("next"));
        QCOMPARE(m_host.act("fault", {"download", "slow"}).status, 0);
        QVERIFY(user.answer("Password for sudo", m_host.adminPassword()));
        QVERIFY(user.waitForText("Fetch everything · ") &&
                user.text().contains(QRegularExpression(R"(/s, \d+:\d\d left)")));
        QVERIFY(user.waitForRunToEnd());
        QVERIFY2(user.model().runState().outcome == RunState::Outcome::RebootNeeded, qPrintable(user.text()));
        QVERIFY(user.click("next") && user.click("accept") && user.waitForRunToEnd());

        QVERIFY(user.waitFor(PageId::Verify) && user.waitForText("Verification passed"));
        QVERIFY(!user.find("simulated"));
        for (int chip = 0; chip < 8; ++chip)
            QCOMPARE(user.find<ChipTile>(QStringLiteral("chip%1").arg(chip))->content().status, Status::Good);
        QVERIFY(m_host.act("boot-id").output != firstBoot);
        const QString enter = user.model().session().plan()->enterCommand();
        const Reply entered =
            m_host.act("exec", {"runuser", "-l", "admin", "--command=" + enter + " && llamafactory-cli version"});
        QVERIFY2(entered.status == 0, qPrintable(entered.errors));
        QCOMPARE(QProcess::execute("grep", {"-rqF", "--", m_host.adminPassword(), user.path({})}), 1);
    }

    void aClosedNetworkIsOfferedALentConnectionAndAKit()
    {
        // This computer's own downloads end at a proxy that hangs up.
        QTcpServer proxy;
        QVERIFY(proxy.listen(QHostAddress::LocalHost));
        connect(&proxy, &QTcpServer::newConnection, this, [&] { proxy.nextPendingConnection()->abort(); });
        const QProcessEnvironment before = QProcessEnvironment::systemEnvironment();
        const QList<const char*> names{"http_proxy", "https_proxy", "no_proxy", "NO_PROXY"};
        for (const char* name : names)
            qputenv(name, name[0] == 'h' ? "http://127.0.0.1:" + QByteArray::number(proxy.serverPort()) : QByteArray());
        const auto restore = qScopeGuard([&] {
            for (const char* name : names)
                qputenv(name, before.value(name).toUtf8());
        });
        QCOMPARE(m_host.act("block", {"github.com"}).status, 0);
        WindowUser user;
        QVERIFY(user.type("host", "npu-root") && user.click("next") && user.waitFor(PageId::Server));
        user.model().setProfile({.framework = "twinkle"});
        emit user.window().findChild<Page*>()->leadsTo(PageId::Review);
        QVERIFY(user.waitForText("The host cannot reach github.com"));
        QVERIFY(user.click("lendConnection"));
        QVERIFY(user.waitForText("Neither the host nor this computer can reach github.com"));
        QCOMPARE(user.model().session().plan()->lentAddresses(), QStringList{"github.com:443"});
        QVERIFY(user.click("stopLending") && user.waitForText("The host cannot reach github.com"));

        QVERIFY(user.click("makeKit") && user.type("kitFolder", user.path("kit")) && user.click("accept"));
        QVERIFY(user.waitForText("Make it again in the same folder") && QFile::exists(user.path("kit/kit.txt")));
    }

    void aChangedHostKeyIsRefusedByName()
    {
        QCOMPARE(m_host.act("change-host-key").status, 0);
        WindowUser user;
        QVERIFY(user.type("host", "npu") && user.click("next") && user.waitForText("The host's key has changed"));
        QCOMPARE(user.window().step(), PageId::Connect);
    }
};

QTEST_MAIN(TestWindowOverSsh)
#include "TestWindowOverSsh.moc"
