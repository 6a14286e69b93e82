#include "PlanFixture.h"
#include "Samples.h"

#include "export/Script.h"
#include "host/FactsJson.h"
#include "host/Probe.h"

#include <QRegularExpression>
#include <QTemporaryFile>

using namespace ascend;

class TestLocks : public QObject, PlanFixture {
    Q_OBJECT

    static Result<Lock> lockOf(const QByteArray& text)
    {
        QTemporaryFile file;
        if (!file.open() || file.write(text) < 0 || !file.flush())
            return Error();
        return readLock(file.fileName());
    }

private slots:
    void everyDefaultRecipeIsLockedOnBothArchitecturesWithAFileForEachPython()
    {
        for (const Framework& framework : m_matrix.frameworks) {
            for (const QString arch : {"aarch64", "x86_64"}) {
                const QString path = m_matrix.lockFiles[framework.id + '-' + arch];
                const Result<Lock> lock = readLock(path);
                QVERIFY2(lock && !lock->pythons.isEmpty() && !contentsOf(path).contains("://"), qPrintable(path));
                QVERIFY(QStringList({"job", "import", "resolved"}).contains(lock->tried));
                for (const QString& python : lock->pythons + QStringList{{}}) {
                    const auto made = makePlan(m_matrix, {},
                                               {.framework = framework.id,
                                                .device = "A2",
                                                .arch = arch,
                                                .os = "ubuntu-22.04",
                                                .versions = {.python = python}});
                    QVERIFY2(made && made->recipe.lock.note.isEmpty() && !made->recipe.lock.steps.isEmpty(),
                             qPrintable(path + python));
                    const QString tag = "-cp" + QString(made->stack.python).remove('.') + '-';
                    for (const LockedWheel& wheel : made->recipe.lock.wheels) {
                        const QString& file = wheel.file.name;
                        QVERIFY2(wheel.file.sha256.isEmpty() != wheel.index.isEmpty(), qPrintable(file));
                        QVERIFY2(!wheel.index.isEmpty() || !file.contains(u"-cp3") || file.contains(u"-abi3-") ||
                                     file.contains(tag),
                                 qPrintable(file));
                        QVERIFY2(!file.contains(u"linux") || file.contains(arch), qPrintable(file));
                    }
                }
            }
        }
    }

    void reviewSaysWhyAnInstallIsNotLocked()
    {
        HostFacts old = server();
        old.glibc = "2.17";
        QVERIFY(plan(old, "framework: mindspore")->notes.join(' ').contains("The lock file needs glibc"));
        QVERIFY(
            plan(server(), "framework: pytorch, python: 3.9")->notes.join(' ').contains("The lock file is for Python"));
        QVERIFY(plan(server(), "framework: pytorch, locked: false")->notes.join(' ').contains("The profile says so"));
        QVERIFY(plan(server(), "framework: twinkle")->recipe.lock.basis.contains("tested on a CPU only"));
        QVERIFY(layer(*plan(server(), "framework: vllm-ascend"), LayerId::Framework)
                    .why.contains("installed and imported on aarch64"));
        HostFacts supplied = server();
        supplied.supplied << SuppliedFile{"numpy-1.0-py3-none-any.whl"};
        const LockChoice lock = plan(supplied, "framework: pytorch, packages: /srv")->recipe.lock;
        QVERIFY(lock.steps.isEmpty() && lock.preferred.contains("scipy") && !lock.preferred.contains("numpy"));
    }

    void aLockDoesNotChangeWhatAnEnvironmentIsBuiltFrom()
    {
        const auto hashes = [this](const QByteArray& profile) {
            return writeScript(*plan(server(), profile)).section("RECIPE_HASH=", 1).section('\n', 0, 0);
        };
        QVERIFY(!hashes("framework: twinkle").isEmpty());
        QCOMPARE(hashes("framework: twinkle"), hashes("framework: twinkle, locked: false"));
    }

    void aVersionFromALedgerStaysText()
    {
        Profile clone{.framework = "pytorch", .sameVersions = {{"scipy", "1.0"}, {"evil", "1\n--index-url x"}}};
        const TextMap preferred = makePlan(m_matrix, server(), clone)->recipe.lock.preferred;
        QVERIFY(preferred["scipy"] == u"1.0" && !preferred.contains("evil"));
    }

    void aLockOfFormat1OpensHoweverItWasSaved()
    {
        const QByteArray text = contentsOf(SOURCE_DIR "/tests/formats/1/lock.txt");
        for (const QByteArray& saved : {text, "\xef\xbb\xbf" + QByteArray(text).replace("\n", " \r\n")}) {
            const Result<Lock> lock = lockOf(saved);
            QVERIFY2(lock, lock ? "" : qPrintable(lock.error().message));
            QCOMPARE(lock->steps, (QStringList{"small==1.0", "other==2.0 --no-deps"}));
            QCOMPARE(lock->packages.first().fileFor("3.12").bytes, 12);
            QVERIFY(lock->tried == u"job" && lock->packages[1].files.isEmpty());
        }
        QVERIFY(lockOf("# format: 2\n").error().message.contains("later release"));
        QVERIFY(lockOf("\nsmall>=1\n").error().message.contains(":2: write name==version"));
    }

    void theProbesAnswerIsReadAsFactsUnlessItIsCutShort()
    {
        const QByteArray answer = "Welcome\r\nfacts-format\t1\r\nsystem\tarch=aarch64\r\n";
        QCOMPARE(factsFromJson(answer + "end\t\r\n", "facts.txt")->arch, "aarch64");
        QVERIFY(factsFromJson(answer, "facts.txt").error().message.contains("cut short"));
    }

    void aLentConnectionLeadsToNoWildcardNotHereAndNotWhereTheHostReachesByItself()
    {
        HostFacts facts = server("25.5.2", "9.0.0");
        facts.tunnel = Tunnel{{{"pip",
                                {"https://*", "http://127.0.0.1:9", "http://localhost", "http://10.1.1.1",
                                 "https://a.test", "http://b.test:81"}},
                               {"conda", {"https://near.test"}}},
                              {"near.test"},
                              true,
                              true};
        const Result<Plan> lent = plan(facts, "framework: mindspore, python: conda");
        QCOMPARE(lent->lentAddresses().filter(QRegularExpression(R"(\.test|\*|^\d|local)")),
                 (QStringList{"10.1.1.1:80", "a.test:443", "b.test:81"}));
        QVERIFY(lent->step("fetch")->usesTunnel && !lent->step("runtime")->usesTunnel);
        QVERIFY(evidence(*plan(facts, "framework: llamafactory, method: build"), "lend").contains("Dockerfile"));
    }
};

QTEST_GUILESS_MAIN(TestLocks)
#include "TestLocks.moc"
