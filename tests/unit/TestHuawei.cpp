// Plans against what Huawei's installers and download server are known to do.

#include "PlanFixture.h"
#include "Samples.h"
#include "core/Files.h"

#include <QTemporaryDir>

using namespace ascend;

class TestHuawei : public QObject, PlanFixture {
    Q_OBJECT

    static HostFacts bare(const QString& family, const QString& arch)
    {
        HostFacts facts = server({});
        facts.family = family;
        facts.arch = arch;
        return facts;
    }

    static QStringList downloads(const Plan& plan)
    {
        QStringList names;
        for (const Download& package : installers(plan))
            names << package.name;
        return names;
    }

    /// Every framework's default plan on a bare A2 and A3.
    [[nodiscard]] QList<Plan> defaultPlans() const
    {
        QList<Plan> plans;
        for (const Framework& framework : m_matrix.frameworks) {
            for (const HostFacts& facts :
                 {bare("A2", "aarch64"), bare("A2", "x86_64"), bare("A3", "aarch64"), bare("A3", "x86_64")}) {
                if (framework.devices.contains(facts.family))
                    plans << *plan(facts, "framework: " + framework.id.toUtf8());
            }
        }
        return plans;
    }

private slots:
    void defaultPlansFetchOnlyConfirmedFiles()
    {
        QVERIFY(defaultPlans().size() > 20);
        for (const Plan& made : defaultPlans()) {
            QVERIFY(installers(made).size() >= 4);
            for (const Download& package : installers(made))
                QVERIFY2(package.confirmed, qPrintable(made.title + ' ' + package.name));
        }
    }

    void addressesAndSumsAreThePublishedOnes()
    {
        const QString reference =
            QString::fromUtf8(contentsOf(samplesFolder("../reference").filePath("huawei-files.tsv")));
        if (reference.isEmpty())
            QSKIP("The reference list of Huawei's files is not beside the samples");
        QStringList urls;
        for (const QString& line : reference.split('\n', Qt::SkipEmptyParts).mid(1)) {
            const QStringList cells = line.split('\t');
            QCOMPARE(m_matrix.huaweiFiles.value(cells[0], {"absent"}).sha256.section(',', 0, 0), cells[2]);
            urls << cells[1];
        }
        // Not in the reference list. Ascend/cann-container-image@21876ba8 fetches them, in cann/9.1.0-*/Dockerfile.
        for (const char* file :
             {"A3-ops_9.1.0_linux-aarch64", "950-ops_9.1.0_linux-aarch64", "950-ops_9.1.0_linux-x86_64"})
            urls << m_matrix.sources.first().address + "/CANN/CANN%209.1.0/Ascend-cann-" + file + ".run";
        QCOMPARE(m_matrix.huaweiFiles.size(), urls.size());
        for (const Plan& made : defaultPlans()) {
            for (const Download& package : installers(made))
                QVERIFY2(urls.contains(package.url), qPrintable(package.url));
        }
    }

    void aFileWithAChecksumIsPreferred()
    {
        const Plan a2 = *plan(bare("A2", "x86_64"), "framework: pytorch");
        QCOMPARE(downloads(a2), (QStringList{"Ascend-hdk-910b-npu_26.0.rc1_linux-x86-64.zip",
                                             "Ascend-hdk-910b-npu_26.0.rc1_linux-x86-64.zip",
                                             "Ascend-cann-toolkit_9.0.0_linux-x86_64.run",
                                             "Ascend-cann-910b-ops_9.0.0_linux-x86_64.zip"}));
        for (const Download& package : installers(a2))
            QCOMPARE(package.sha256.size(), 64);
        QVERIFY(a2.stack.firmware.isEmpty() && a2.changesLayer(LayerId::Firmware));
        const Plan a3 = *plan(bare("A3", "aarch64"), "framework: pytorch");
        QCOMPARE((QStringList{a3.stack.driver, a3.stack.firmware}), (QStringList{"25.3.rc1", "7.8.0.2.212"}));
        QCOMPARE(a3.notes.filter("No SHA-256 is published for Atlas-A3-hdk-npu-driver").size(), 1);
    }

    void whatWasSuppliedDecides()
    {
        HostFacts facts = bare("A3", "aarch64");
        const QStringList names{
            "Atlas-A3-hdk-npu-driver_26.0.rc1_linux-aarch64.run", "Atlas-A3-hdk-npu-firmware_9.0.0.0.205.run",
            "Ascend-cann-toolkit_9.0.0_linux-aarch64.zip", "Ascend-cann-A3-ops_9.0.0_linux-aarch64.run"};
        for (const QString& name : names)
            facts.supplied << SuppliedFile{name};
        const Plan offline = *plan(facts, "framework: pytorch, packages: /srv, mirrors: offline");
        QCOMPARE(downloads(offline), names);
        QCOMPARE(idsOf(offline.blockers()), (QStringList{"offline-wheels"}));
    }

    void aSumCanBePinned()
    {
        const QByteArray name = "Ascend-cann-910b-ops_9.0.0_linux-aarch64.run";
        const Plan pinned =
            *plan(server(), "framework: pytorch, checksums: {" + name + ": " + QByteArray(64, 'A') + '}');
        QCOMPARE(pinned.step("fetch_ops")->downloads[0].name, name);
        QCOMPARE(pinned.step("fetch_ops")->downloads[0].sha256, QString(64, 'a'));
        QCOMPARE(readProfile(writeProfile(pinned.profile), {}, m_matrix)->checksums, pinned.profile.checksums);
        QVERIFY(plan(server(), "framework: pytorch, checksums: {" + name + ": abc}").error().message.contains("64"));
    }

    void aUsersTableOfFilesIsReadOrRefusedByLine()
    {
        const QTemporaryDir folder;
        const QString table = folder.filePath("huawei-files.tsv");
        QVERIFY(
            !writeFile(table, "\xef\xbb\xbf# format: 1\r\n\r\nnew.run\tCANN\t" + QByteArray(64, 'B') + "\tlab\r\n"));
        QCOMPARE(loadMatrix(folder.path())->huaweiFiles["new.run"].sha256, QString(64, 'b'));
        QVERIFY(!writeFile(table, "# format: 1\nnew.run,CANN,abc\n"));
        QVERIFY(loadMatrix(folder.path()).error().message.contains("huawei-files.tsv:2:"));
        QVERIFY(!writeFile(table, "# format: 2\n"));
        QVERIFY(loadMatrix(folder.path()).error().message.contains("later release"));
    }

    void theFirstKernelsFilesNameNoArchitecture()
    {
        const Download ops =
            plan(server("24.1.rc1"), "framework: pytorch, versions: {cann: 8.0.RC2}")->step("fetch_ops")->downloads[0];
        QVERIFY(ops.suppliedAs.contains("Ascend-cann-kernels-910b_8.0.RC2_linux.run") && ops.confirmed);
        const Plan unseen = *plan(server("26.1.1"), "framework: pytorch, versions: {cann: 9.2.0}");
        QVERIFY(unseen.step("fetch_toolkit")->downloads[0].confirmed &&
                !unseen.step("fetch_ops")->downloads[0].confirmed);
    }

    void cannNeedsRoomForItsDownloadsToo()
    {
        HostFacts facts = server();
        facts.disks = {{"/", -1, 24LL << 30}};
        QVERIFY(evidence(*plan(facts, "framework: pytorch"), "space").contains("26"));
        facts.disks = {{"/", -1, 90LL << 30}, {"/var", -1, 7LL << 30}};
        QVERIFY(evidence(*plan(facts, "framework: pytorch"), "space").contains("8"));
    }

    void halfAnA3CardInAContainerIsWarnedOf()
    {
        HostFacts facts = server();
        facts.family = "A3";
        const auto advice = [&](const QByteArray& chips) {
            const Plan made = *plan(facts, "framework: pytorch, method: image, chips: " + chips);
            const Preflight* check = findById(made.preflight, "container-chips");
            return check ? check->remedy : QString();
        };
        QVERIFY(advice("5").contains("4-5"));
        QVERIFY(advice("4-5").isEmpty());
    }

    void whoMayOpenTheChipsIsKept()
    {
        HostFacts facts = server("25.2.0");
        facts.user = "wang";
        facts.driverUser = facts.driverGroup = "npu";
        facts.driverForAll = false;
        const Plan upgrade = *plan(facts, "framework: pytorch, versions: {driver: 25.5.0}");
        QCOMPARE(layer(upgrade, LayerId::Group).wanted, "npu");
        QVERIFY(upgrade.consents().at(1).text.contains("no way back"));
        facts.npu.chips.clear();
        QVERIFY(!plan(facts, "framework: none, driver: {reinstall: true}")
                     ->step("driver")
                     ->scriptLines()
                     .join(' ')
                     .contains("--install-for-all"));
        QVERIFY(plan(facts, "framework: none, driver: {reinstall: true, for_all: true}")
                    ->step("driver")
                    ->scriptLines()
                    .join(' ')
                    .contains("--install-for-all"));
        QVERIFY(evidence(*plan(facts, "framework: none, driver: {reinstall: true, user: other}"), "run-user")
                    .contains("npu:npu"));
    }
};

QTEST_GUILESS_MAIN(TestHuawei)
#include "TestHuawei.moc"
