#include "HostForTests.h"
#include "WindowUser.h"

#include "core/Files.h"
#include "report/Handover.h"
#include "ui/widgets/ChipTile.h"
#include "ui/widgets/Style.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QProcess>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTcpSocket>
#include <QTest>

using namespace ascend;

/// An admin onboards three people in the real window, and each then works from their sheet alone.
class TestTeamOverSsh : public QObject {
    Q_OBJECT

    HostForTests m_host;
    std::unique_ptr<WindowUser> m_user;
    QMap<QString, Handover> m_sheets;
    bool m_spoilt = false;

    [[nodiscard]] QString newKey(const QString& person) const { return makeSshKey(m_user->path(person)); }

    bool describe(const QString& person)
    {
        return m_user->click("next") && m_user->type("user", person) && m_user->type("publicKey", newKey(person));
    }

    /// From Review to the sheet, which is taken as the window copies it.
    bool installFor(const QString& person)
    {
        WindowUser& user = *m_user;
        if (!user.waitFor(PageId::Review) || !user.install() || !user.waitForText("is ready for " + person))
            return false;
        m_sheets[person] = handoverFor(*user.model().session().plan(), user.model().facts());
        return user.click("next") && user.click("copySheet") &&
               QApplication::clipboard()->text() == handoverText(m_sheets[person]);
    }

    [[nodiscard]] QStringList commands(const QString& person, const QString& section) const
    {
        QStringList found;
        for (const HandoverItem& item : findById(m_sheets.find(person)->sections, section)->items)
            found << item.command;
        found.removeAll(QString());
        return found;
    }

    /// Bash's arguments for a command on a computer that has the person's key, and the sheet's block in its ssh
    /// configuration.
    [[nodiscard]] QStringList atHomeOf(const QString& person, const QString& command) const
    {
        const QString config = m_user->path(person + ".config");
        std::ignore =
            writeFile(config, m_host.personsSshConfig(commands(person, "login").first(), m_user->path(person)));
        return {"-c", R"(ssh() { exec ssh -F "$0" "$@"; }; )" + command, config};
    }

    /// What a person types after logging in and entering the environment.
    [[nodiscard]] QByteArray typed(const QString& person, const QString& command) const
    {
        return (commands(person, "enter").first() + '\n' + command + '\n').toUtf8();
    }

    static QByteArray answerTo(int port, const QByteArray& request)
    {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(port));
        socket.write(request);
        socket.waitForDisconnected(5000);
        return socket.readAll();
    }

    /// Logs in as a browser does.
    static QByteArray pageAt(int port, const QByteArray& password)
    {
        const QByteArray form = "username=owner&password=" + password;
        const QString login = QString::fromUtf8(answerTo(
            port, "POST /login HTTP/1.0\r\nContent-Length: " + QByteArray::number(form.size()) + "\r\n\r\n" + form));
        const QString cookie = login.section("Set-Cookie: ", 1).section('\r', 0, 0);
        return answerTo(port, "GET / HTTP/1.0\r\nCookie: " + cookie.toUtf8() + "\r\n\r\n");
    }

private slots:
    void initTestCase()
    {
        START_HOST(m_host, "--driver", "25.5.2", "--cann", "9.0.0", "--nnal", "--docker", "--arch", "aarch64");
        dressApplication("light");
        m_user = std::make_unique<WindowUser>();
        QVERIFY(HostForTests::writeChecksums(m_user->path("config")));
        m_user->restart();
    }
    void init() { QVERIFY2(!m_spoilt, "an earlier part failed"); }
    void cleanup() { m_spoilt |= QTest::currentTestFailed(); }
    void cleanupTestCase() { m_user.reset(); }

    void theFirstPersonIsSetUpOnThePages()
    {
        WindowUser& user = *m_user;
        QVERIFY(user.type("host", "npu") && user.click("next") && user.waitFor(PageId::Hardware));
        QVERIFY(!user.text().contains("may not use Docker"));
        QVERIFY(user.advanceTo(PageId::Device) && user.type("user", "ann") && user.type("publicKey", newKey("ann")));
        QVERIFY(user.click("noChips") && user.click("chip0") && user.click("chip1") && user.advanceTo(PageId::Options));
        // Only root can tell what another user's environment needs. The run does not ask again.
        QVERIFY(user.click("next") && user.answer("Password for sudo", m_host.adminPassword()));
        QVERIFY(user.agreeToAll() && user.click("next"));
        QVERIFY(user.waitForRunToEnd() && user.waitForText("is ready for ann"));
        m_sheets["ann"] = handoverFor(*user.model().session().plan(), user.model().facts());
    }

    void aPrivateKeyIsRefusedAndNotKept()
    {
        WindowUser& user = *m_user;
        QVERIFY(user.click("addPerson") && user.type("user", "eve"));
        user.find<QLineEdit>("publicKey")->insert(QString::fromUtf8(*readFile(user.path("ann"))));
        QVERIFY(user.waitForText("This is a private key"));
        QCOMPARE(user.find<QLineEdit>("publicKey")->text(), QString());
        QVERIFY(!user.find("accept")->isEnabled());
        QCOMPARE(user.unnamedControls(), QStringList());
        QVERIFY(user.click("reject"));
    }

    void oneLikeHerTakesSixInputsAfterConnecting()
    {
        WindowUser& user = *m_user;
        user.restart();
        QVERIFY(user.type("host", "npu") && user.click("next") && user.waitFor(PageId::Server));
        QVERIFY(user.click("next") && user.type("user", "bea") && user.type("publicKey", newKey("bea")) &&
                user.click("accept") && user.answer("Password for sudo", m_host.adminPassword()) &&
                user.waitFor(PageId::Review) && user.click("next"));
        QVERIFY(user.waitForRunToEnd() && user.waitForText("is ready for bea"));
        m_sheets["bea"] = handoverFor(*user.model().session().plan(), user.model().facts());
    }

    void theNextFormHoldsNothingOfHers()
    {
        WindowUser& user = *m_user;
        QVERIFY(user.click("stepServer") && user.advanceTo(PageId::Device));
        const Profile& profile = user.model().profile();
        QCOMPARE(profile.user + profile.name + profile.versions.cann + profile.account.sshKeys.join(' '), QString());
        QVERIFY(user.type("user", "cy"));
        QCOMPARE(user.find<QLineEdit>("publicKey")->text(), QString());
        QTest::qWait(100);
        const QWidget* key = user.find("publicKey");
        QVERIFY(key->parentWidget()->height() < 5 * key->height());
        QVERIFY(user.click("stepServer"));
    }

    void theThirdGetsAContainer()
    {
        WindowUser& user = *m_user;
        QVERIFY(describe("cy") && user.pick("like", "llamafactory") && user.pick("method", "image"));
        QVERIFY(user.type("chipCount", "5") && user.waitForText("would share with ann"));
        QVERIFY(user.type("chipCount", "2") && user.waitForText("chips 4-5, which are free"));
        QVERIFY(user.click("accept") && installFor("cy"));
    }

    void noChipAndNoPortIsShared()
    {
        WindowUser& user = *m_user;
        QVERIFY(user.click("next") && user.waitFor(PageId::Server));
        QStringList owners;
        for (int chip = 0; chip < 8; ++chip)
            owners << user.find<ChipTile>(QString("chip%1").arg(chip))->content().remarks.join(',').remove("Given to ");
        QCOMPARE(owners.join(' '), "ann ann bea bea cy cy Free Free");
        QStringList ports;
        for (const PersonRow& row : personRows(user.model().facts(), user.model().matrix()))
            ports << row.ports;
        QCOMPARE(ports, (QStringList{"7860, 8000", "7861, 8001", "7862, 8002"}));
        QCOMPARE(user.unnamedControls(), QStringList());
    }

    void eachWorksFromTheirSheet_data()
    {
        QTest::addColumn<QString>("person");
        for (const char* person : {"ann", "bea", "cy"})
            QTest::newRow(person) << person;
    }
    void eachWorksFromTheirSheet()
    {
        QFETCH(const QString, person);
        const QStringList login = commands(person, "login");
        const QStringList first = commands(person, "first");
        const QString work = commands(person, "chips").first() + " && " + first.first() + " && echo done by $(id -un)";
        const Reply worked = runToEnd("bash", atHomeOf(person, login[1]), typed(person, work));
        QVERIFY2(worked.output.endsWith("done by " + person.toUtf8() + '\n'),
                 qPrintable(worked.errors + worked.output.right(500)));

        const QByteArray password =
            runToEnd("bash", atHomeOf(person, login[1]), typed(person, first[1])).output.trimmed().split('\n').last();
        QProcess page;
        page.start("bash", atHomeOf(person, login[1]));
        page.write(typed(person, first[2]));
        QProcess tunnel;
        tunnel.start("bash", atHomeOf(person, login[2]));
        const int port = login[2].section(':', 2).section(' ', 0, 0).toInt();
        const bool reached = m_user->waitUntil(
            "the page", [&] { return pageAt(port, password).contains("Board of " + person.toUtf8()); });
        const QByteArray stranger = pageAt(port, "guess");
        for (QProcess* process : {&page, &tunnel}) {
            process->kill();
            process->waitForFinished();
        }
        QVERIFY2(reached, qPrintable(page.readAllStandardError() + tunnel.readAllStandardError()));
        QVERIFY2(stranger.endsWith("Log in"), stranger.constData());
        QCOMPARE(
            m_host.act("exec", {"sh", "-c", QString("ss -Hltn 'sport = %1' | grep -v 127.0.0.1:").arg(port)}).output,
            "");
    }

    void theSheetIsThereWithoutARun()
    {
        WindowUser& user = *m_user;
        QVERIFY(user.select({"bea"}) && user.choose("handover") && user.click("copySheet") && user.click("close"));
        QVERIFY(QApplication::clipboard()->text().contains(commands("bea", "login")[2]));
    }

    void changeIsOneDialogThatLeadsOnToThePagesFilledIn()
    {
        WindowUser& user = *m_user;
        QVERIFY(user.click("change") && user.find<ChipTile>("chip2")->isChecked() && user.click("chip6"));
        QVERIFY(user.click("accept") && user.waitFor(PageId::Review) && user.advanceTo(PageId::Review));
        QVERIFY2(user.text().contains("chips: 2-3 → 2-3,6"), qPrintable(user.text()));
        QVERIFY(!user.model().session().plan()->changesLayer(LayerId::Generation));
        QVERIFY(user.click("back") && user.click("change") && user.click("allChoices"));
        QVERIFY(user.advanceTo(PageId::Framework) && user.click("release:main") && user.advanceTo(PageId::Review));
        QVERIFY2(user.text().contains("release: 0.9.5 → main"), qPrintable(user.text()));
    }

    void aRowIsClonedAndVerified()
    {
        WindowUser& user = *m_user;
        QVERIFY(user.click("stepServer") && user.select({"cy"}) && user.choose("clone") &&
                user.waitForText("chips 6-7, which are free"));
        QVERIFY(user.click("reject") && user.select({"ann"}) && user.click("verify") && user.waitFor(PageId::Review));
        QVERIFY(user.install() && user.model().runSucceeded() && user.click("next") && user.click("next"));
        QVERIFY(user.waitFor(PageId::Server));
    }

    void aPersonIsRemovedAndTheirWorkStays()
    {
        WindowUser& user = *m_user;
        QCOMPARE(m_host.act("exec", {"sh", "-c", "pkill -u bea; echo 1 >~bea/ascend-setup/envs/llamafactory/work/mine"})
                     .status,
                 0);
        QVERIFY(user.select({"bea"}) && user.choose("offboard") && user.find("revokeKeys") && user.find("lockAccount"));
        QVERIFY(user.click("accept") && user.waitFor(PageId::Review) && user.install() && user.model().runSucceeded());
        QVERIFY(user.click("next") && user.waitFor(PageId::Server));
        QCOMPARE(user.find<ChipTile>("chip2")->content().remarks, QStringList{"Free"});
        QVERIFY(runToEnd("bash", atHomeOf("bea", commands("bea", "login")[1])).errors.contains("Permission denied"));
        QCOMPARE(m_host.act("exec", {"cat", "/home/bea/ascend-setup/envs/llamafactory/work/mine"}).output, "1\n");
    }
};

QTEST_MAIN(TestTeamOverSsh)
#include "TestTeamOverSsh.moc"
