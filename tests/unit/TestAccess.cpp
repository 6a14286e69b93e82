#include "PlanFixture.h"
#include "core/Files.h"
#include "plan/steps/Hashes.h"
#include "profile/Assignments.h"
#include "profile/PublicKeys.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace ascend;

/// What a person is given: their keys, and only their own chips.
class TestAccess : public QObject, PlanFixture {
    Q_OBJECT

    const QString m_blob = "AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB";
    const QString m_first = "ssh-ed25519 " + m_blob + " ann@laptop";
    const QString m_second = "ssh-ed25519 " + m_blob.chopped(1) + "C 王 的电脑";

    [[nodiscard]] QString block(const QString& headers) const
    {
        return "---- BEGIN SSH2 PUBLIC KEY ----\r\n" + headers + m_blob.left(64) + "\r\n" + m_blob.mid(64) +
               "\r\n---- END SSH2 PUBLIC KEY ----\r\n";
    }

    static HostFacts serverFor(const QString& user)
    {
        HostFacts facts = server();
        facts.user = user;
        facts.home = "/home/" + user;
        return facts;
    }

private slots:
    void everyKeyIsRead()
    {
        const QStringList forms{m_first + '\n',
                                "# Ann's keys\n\n#" + m_second + "\n  " + m_first + " \r\n",
                                m_first + '\n' + m_first + '\n',
                                m_first.left(40) + '\n' + m_first.mid(40) + '\n',
                                QString(m_first).replace(' ', '\n') + '\n',
                                block("Comment: \"ann@laptop\"\r\n"),
                                block("Subject: ann\r\nComment: ann@\\\r\nlaptop\r\nModBitSize: 256\r\n")};
        for (const QString& form : forms) {
            const auto keys = readPublicKeys(form + m_second);
            QVERIFY2(keys, qPrintable(form));
            QCOMPARE(*keys, (QStringList{m_first, m_second}));
        }
    }

    void aFileAndAProfileAreReadAlike()
    {
        const QTemporaryDir folder;
        const QString text = block("Comment: ann@laptop\n") + m_second;
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QVERIFY(!writeFile(folder.filePath("a.pub"), utf16(text)));
        QCOMPARE(*loadPublicKeys(folder.filePath("a.pub")), (QStringList{m_first, m_second}));
        const QString yaml =
            "framework: pytorch\naccount:\n  ssh_keys: |\n    " + QString(text).replace('\n', "\n    ");
        QCOMPARE(readProfile(yaml.toUtf8(), "p.yaml", m_matrix)->account.sshKeys, (QStringList{m_first, m_second}));
    }

    void whatIsUnclearIsRefusedAndNotQuoted()
    {
        const QMap<QString, QString> causes{
            {m_first + "\n-----BEGIN OPENSSH PRIVATE KEY-----\n" + m_blob, "private key"},
            {"PuTTY-User-Key-File-3: ssh-ed25519\nPublic-Lines: 1\n" + m_blob, "private key"},
            {"-----BEGIN PUBLIC KEY-----\n" + m_blob, "ssh-keygen -i"},
            {m_first + "\nfrom=\"10.0.0.1\" " + m_second, "Line 2 does not begin with the key's type"},
            {m_first + m_second, "Line 1 holds more than one key"},
            {m_first.left(70) + '\n' + m_second, "line 1 is damaged"},
            {"ssh-rsa " + m_blob, "line 1 is damaged"},
            {block({}).chopped(30), "line 1 is damaged"},
            {m_first + "\nThanks!", "Line 2 is not a public key"},
            {"# " + m_first, "no key"}};
        for (const auto& [text, cause] : causes.asKeyValueRange()) {
            const auto keys = readPublicKeys(text);
            QVERIFY2(!keys && keys.error().message.contains(cause), qPrintable(text));
            QVERIFY(!keys.error().message.contains(m_blob.left(12)));
        }
    }

    void onlyRootsContainerIsPrivileged()
    {
        const QByteArray paddle = "framework: paddlex, method: image, chips: 4-5";
        const Plan usual = *plan(serverFor("ann"), paddle);
        QVERIFY(!usual.container->privileged && usual.target.chips[0].inside == 0);
        QVERIFY(refusal(serverFor("ann"), paddle + ", container: {privileged: true}").contains("Only root"));
        QVERIFY(plan(server(), paddle + ", container: {privileged: true}")->container->privileged);
    }

    void aPrivilegedContainerThatDockerDoesNotShowIsVerifiedOnItsOwnChips()
    {
        HostFacts facts = serverFor("ann");
        const Plan made = *plan(facts, "framework: paddlex, method: image, chips: 4-5");
        DesiredState earlier = *desiredState({m_matrix, facts, made.profile, Goal::Install});
        earlier.container->privileged = true;
        Environment entry;
        entry.name = "paddlex";
        entry.user = "ann";
        entry.folder = made.folder;
        entry.generation = 1;
        entry.container = made.container->name;
        entry.containerHash = containerHash(earlier);
        entry.isFromEarlierRelease = true;
        entry.profile = QString::fromUtf8(writeProfile(storedProfile(made.profile)));
        facts.environments << entry;
        const Plan verify = *planForEnvironment(m_matrix, facts, "paddlex", Goal::Verify);
        QCOMPARE(verify.target.chips[0].inside, 4);
        QVERIFY(!verify.notes.filter("claims every chip").isEmpty() && !verify.profile.container.privileged);
    }

    void aUsersPrivilegedContainerHoldsEveryChip()
    {
        HostFacts facts = server();
        facts.containers << Container{.running = true, .privileged = true, .nodes = {0}, .environment = "root/a"};
        QCOMPARE(freeChips(facts).size(), 7);
        facts.containers[0].environment = "ann/a";
        QCOMPARE(freeChips(facts).size(), 0);
    }
};

QTEST_GUILESS_MAIN(TestAccess)
#include "TestAccess.moc"
