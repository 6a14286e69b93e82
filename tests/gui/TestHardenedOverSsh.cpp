#include "HostForTests.h"
#include "WindowUser.h"

#include "ui/pages/Page.h"
#include "ui/widgets/Style.h"

#include <QTest>

using namespace ascend;

/// The real window against a hardened openEuler, for an admin who has sudo and is not in the group docker.
class TestHardenedOverSsh : public QObject {
    Q_OBJECT

    HostForTests m_host;

    static bool connectAsAdmin(WindowUser& user)
    {
        return user.type("host", "npu") && user.click("next") && user.waitFor(PageId::Hardware);
    }

private slots:
    void initTestCase()
    {
        START_HOST(m_host, "--os", "openeuler", "--driver", "25.5.2", "--cann", "9.0.0", "--nnal", "--docker");
        dressApplication("light");
    }

    void containersThatOnlyRootCanSeeAreShownAfterThePassword()
    {
        const Reply made = m_host.act("exec", {"sh", "-c",
                                               "tar -c /etc/hostname | docker import - theirs && "
                                               "docker create --name by-hand --device /dev/davinci3 theirs x"});
        QVERIFY2(made.status == 0, qPrintable(made.errors));
        WindowUser user;
        QVERIFY(connectAsAdmin(user) && user.waitForText("could not be looked at without root"));
        QVERIFY(user.click("lookWithSudo") && user.answer("Password for sudo", m_host.adminPassword()));
        QVERIFY(user.waitUntil("the button to go", [&] { return !user.find("lookWithSudo"); }));
        QVERIFY(!user.text().contains("could not be looked at"));
        QVERIFY(user.model().facts().container("by-hand"));
    }

    void reviewOffersToAllowTunnelsAndAsksForConsent()
    {
        WindowUser user;
        QVERIFY(connectAsAdmin(user));
        user.model().setProfile({.framework = "llamafactory"});
        emit user.window().findChild<Page*>()->leadsTo(PageId::Review);
        const auto asksForSshd = [&] { return user.model().session().plan()->consentIds().contains("sshd"); };
        QVERIFY(user.waitForText("SSH tunnels are forbidden") && !asksForSshd());
        QVERIFY(user.click("allowTunnels") && user.waitForText("This run allows SSH tunnels") && asksForSshd());
        QVERIFY(user.click("forbidTunnels") && user.waitForText("SSH tunnels are forbidden") && !asksForSshd());
    }
};

QTEST_MAIN(TestHardenedOverSsh)
#include "TestHardenedOverSsh.moc"
