#include "PlanFixture.h"
#include "profile/Assignments.h"

#include <QTest>

using namespace ascend;

class TestPlan : public QObject, PlanFixture {
    Q_OBJECT

private slots:
    void aBareServerGetsAPairedStack()
    {
        const Plan bare = *plan(server({}), "framework: llamafactory");
        QCOMPARE(bare.stack.compatibility, Compatibility::Paired);
        QCOMPARE(bare.stack.cann, "9.0.0");
        QCOMPARE(bare.stack.torchNpu, "2.7.1.post4");
        QCOMPARE(installers(bare).size(), 4);
        QCOMPARE(bare.consentIds(), (QStringList{"eula", "driver", "reboot"}));
        QVERIFY(bare.profile.cann.scope == u"system" && bare.blockers().isEmpty());
    }

    void whatFitsIsKept()
    {
        const Plan kept = *plan(server("25.2.0", "8.5.0"), "framework: llamafactory");
        QVERIFY(!kept.changesLayer(LayerId::Driver) && !kept.changesLayer(LayerId::Cann));
        QCOMPARE(kept.stack.torchNpu, "2.7.1.post2");
        QVERIFY(kept.consents().isEmpty());
    }

    void torchFollowsTheHostsCann()
    {
        for (const Cann& cann : m_matrix.canns) {
            const auto matched =
                plan(server(cann.driver, cann.id), "framework: pytorch, versions: {cann: " + cann.id.toUtf8() + '}');
            QVERIFY2(matched && !matched->changesLayer(LayerId::Cann) && !matched->stack.torchNpu.isEmpty(),
                     qPrintable(cann.id));
        }
        QCOMPARE(plan(server("24.1.rc2", "8.0.RC3"), "framework: pytorch")->stack.torchNpu, "2.4.0");
    }

    void aCannThatDoesNotFitGetsAPrivateOneBesideIt()
    {
        const Plan beside = *plan(server("25.5.2", "8.0.0"), "framework: veomni");
        QVERIFY(beside.changesLayer(LayerId::Cann) && beside.profile.cann.scope == u"private" &&
                !beside.changesLayer(LayerId::Driver));
    }

    void overridesShowWhatTheyDo()
    {
        QCOMPARE(
            plan(server(), "framework: pytorch, versions: {cann: 8.5.0, torch_npu: 2.7.1.post4}")->stack.compatibility,
            Compatibility::Compatible);
        const Plan untested = *plan(server(), "framework: llamafactory, versions: {torch: 2.9.0}");
        QCOMPARE(untested.stack.compatibility, Compatibility::Untested);
        QVERIFY(untested.consentIds().contains("untested"));
        const QString refused = refusal(server({}), "framework: pytorch, versions: {cann: 9.1.0, driver: 25.0.rc1.1}");
        QVERIFY2(refused.contains("rules out") && refused.contains("These sets work"), qPrintable(refused));
    }

    void choicesThatCannotWorkAreRefused()
    {
        QVERIFY(refusal(server(), "framework: pytorch, versions: {driver: 24.1.rc2}").contains("never downgraded"));
        QVERIFY(refusal(server(), "framework: twinkle, python: 3.10").contains("Python 3.10"));
        QVERIFY(refusal(server(), "framework: pytorch, chips: 8").contains("0-7"));
        QVERIFY(refusal(server(), "framework: twinkle, extras: vllm, cann: {nnal: none}").contains("NNAL"));
        HostFacts a3 = server();
        a3.family = "A3";
        QVERIFY(refusal(a3, "framework: paddlex").contains("A2"));
    }

    void vllmNarrowsTheStack()
    {
        const Stack stack = plan(server("25.3.rc1", "9.0.0"), "framework: twinkle, extras: vllm")->stack;
        QCOMPARE((QStringList{stack.cann, stack.torchNpu, stack.python, stack.nnal}),
                 (QStringList{"8.3.RC2", "2.7.1", "3.11", "atb"}));
    }

    void aContainerNumbersItsChipsFromZero()
    {
        HostFacts facts = server();
        facts.memoryBytes = 512LL << 30;
        const Plan image = *plan(facts, "framework: llamafactory, method: image, chips: 4-5");
        QCOMPARE((QList{image.target.chips[1].node, image.target.chips[1].inside}), (QList{5, 1}));
        QVERIFY(image.container && image.container->shm == "256g" && !image.container->privileged);
        QVERIFY(image.recipe.steps().isEmpty());
        QVERIFY(plan(facts, "framework: paddlex, method: image, container: {privileged: true}")
                    ->consentIds()
                    .contains("privileged"));
    }

    void aPrivateNetworkBuildsFromTheRecipe()
    {
        const QByteArray build = "framework: llamafactory, method: build, ";
        QVERIFY(plan(server(), build + "proxy: 'http://proxy:3128'")->container->build);
        QVERIFY(!plan(server(), build + "proxy: 'http://wang@proxy:3128'")->container->build);
        QVERIFY(!plan(server(), build + "ca: /etc/lab.pem")->container->build);
        QVERIFY(
            refusal(server(), build + "ca: /etc/lab.pem, container: {builder: compose}").contains("Build with Docker"));
    }

    void anOldComposeIsRefused()
    {
        HostFacts facts = server();
        facts.docker = "20.10.24";
        facts.compose = "docker-compose";
        const QByteArray profile = "framework: llamafactory, method: build, container: {builder: compose}";
        QVERIFY(evidence(*plan(facts, profile), "compose").contains("does not start"));
        facts.composeVersion = "1.25.0";
        QVERIFY(evidence(*plan(facts, profile), "compose").contains("1.28"));
        facts.composeVersion = "1.29.2";
        QVERIFY(plan(facts, profile)->blockers().isEmpty());
    }

    void heldChipsBlockOnlyADriverChange()
    {
        HostFacts facts = server("25.2.0");
        facts.npu.processes << ChipProcess{.card = 1, .pid = 77, .name = "train", .user = "wang", .container = "box"};
        const QString holders = evidence(*plan(facts, "framework: pytorch, versions: {driver: 25.5.2}"), "chips-busy");
        QVERIFY2(holders.contains("77 (train) of wang, in container box"), qPrintable(holders));
        QVERIFY(plan(facts, "framework: pytorch")->blockers().isEmpty());
    }

    void aFaultyChipIsChosenLast()
    {
        HostFacts facts = server();
        facts.npu.chips[0].health = "Critical";
        facts.npu.chips[1].health = "Warning";
        QCOMPARE(leastSharedChips(facts, 1), QList{1});
        QCOMPARE(offerChips(facts, 2), (QList{1, 2}));
        QCOMPARE(pickChips(facts, {0, 1, 2}, 2), (QList{1, 2}));
        QCOMPARE(pickChips(facts, {0, 1}, 2), (QList{0, 1}));
    }

    void preflightGivesEvidenceAndRemedy()
    {
        HostFacts facts = server();
        facts.glibc = "2.17";
        facts.disks = {{"/", -1, 2LL << 30}, {"/data", -1, 900LL << 30}};
        facts.npu.chips[2].health = "Alarm";
        facts.npu.chips[3].health.clear();
        facts.listeningPorts = {7860};
        facts.paths["/dev/shm"].freeBytes = 64 << 20;
        facts.containers << Container{.name = "theirs", .image = "old"};
        const Plan manual = *plan(facts, "framework: llamafactory");
        QVERIFY(evidence(manual, "glibc").contains("2.17"));
        QVERIFY(!evidence(manual, "space").isEmpty());
        QVERIFY(evidence(manual, "shm", Preflight::Outcome::Advisory).contains("64"));
        QVERIFY(evidence(manual, "health", Preflight::Outcome::Advisory).contains("chip 2: Alarm; chip 3"));
        QVERIFY(evidence(*plan(facts, "framework: llamafactory, root: /data/a"), "space").isEmpty());
        const Plan image =
            *plan(facts, "framework: llamafactory, method: image, container: {name: theirs, ports: 7860}");
        QVERIFY(evidence(image, "glibc").isEmpty());
        QVERIFY(!evidence(image, "container-name").isEmpty() && !evidence(image, "port").isEmpty());
    }

    void aRebootWarnsOfUsersAndOfTheNextKernel()
    {
        HostFacts facts = server({});
        facts.loggedIn = {"wang"};
        facts.kernels = {facts.kernel, "6.8.0"};
        const Plan bare = *plan(facts, "framework: none");
        QVERIFY(evidence(bare, "logged-in", Preflight::Outcome::Advisory).contains("wang"));
        QVERIFY(evidence(bare, "next-kernel", Preflight::Outcome::Advisory).contains("6.8.0"));
    }

    void suppliedFilesAreJudged()
    {
        using Kind = FileVerdict::Kind;
        const QMap<QString, Kind> expected{{"Ascend-cann-toolkit_9.0.0_linux-aarch64.run", Kind::Fits},
                                           {"Ascend-cann-toolkit_8.5.0_linux-aarch64.run", Kind::OtherVersion},
                                           {"Ascend-cann-toolkit_9.0.0_linux-x86_64.run", Kind::OtherArchitecture},
                                           {"Ascend-cann-A3-ops_9.0.0_linux-aarch64.run", Kind::OtherChip},
                                           {"torch-2.7.1-cp311-cp311-manylinux_2_28_aarch64.whl", Kind::Fits},
                                           {"torch-2.7.1-cp39-cp39-manylinux_2_28_aarch64.whl", Kind::OtherVersion},
                                           {"LlamaFactory-0.9.5.zip", Kind::Fits},
                                           {"git_2.34_arm64.deb", Kind::Fits},
                                           {"notes.txt", Kind::Unused}};
        HostFacts facts = server();
        for (const QString& name : expected.keys())
            facts.supplied << SuppliedFile{name};
        const Plan offline = *plan(facts, "framework: llamafactory, packages: /srv, mirrors: offline");
        QCOMPARE(offline.files.size(), expected.size() + 1);
        for (const FileVerdict& file : offline.files)
            QVERIFY2(file.kind == expected.value(file.file, Kind::Missing), qPrintable(file.file));
        QCOMPARE(evidence(offline, "file"), "Ascend-cann-910b-ops_9.0.0_linux-aarch64.zip");
    }
};

QTEST_GUILESS_MAIN(TestPlan)
#include "TestPlan.moc"
