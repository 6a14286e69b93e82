#include "Samples.h"
#include "core/Yaml.h"
#include "export/Script.h"
#include "host/FactsJson.h"
#include "host/ReadEnvironments.h"
#include "run/RunState.h"

using namespace ascend;

/// What a release stored opens whole in every later one. See tests/formats.
class TestFormats : public QObject {
    Q_OBJECT

    const Matrix m_matrix = *loadMatrix({});

    static QByteArray stored(const QString& name) { return contentsOf(SOURCE_DIR "/tests/formats/1/" + name); }

    /// Every value of a YAML file, with the keys that lead to it.
    static QStringList valuesOf(const YamlNode& node, const QString& path = {})
    {
        if (!node.isMap())
            return {path + '=' + node.texts().join('|')};
        QStringList values;
        for (const YamlNode& entry : node.entries())
            values += valuesOf(entry, path + '.' + entry.key());
        values.sort();
        return values;
    }

private slots:
    void aProfileKeepsEveryValue()
    {
        const auto profile = readProfile(stored("profile.yaml"), "profile.yaml", m_matrix);
        QVERIFY2(profile, qPrintable(profile ? QString() : profile.error().message));
        QCOMPARE(valuesOf(YamlNode::parse(writeProfile(*profile), {})),
                 valuesOf(YamlNode::parse(stored("profile.yaml"), {})));
    }

    void matrixOverrides()
    {
        const auto matrix = loadMatrix(SOURCE_DIR "/tests/formats/1/matrix");
        QVERIFY2(matrix, qPrintable(matrix ? QString() : matrix.error().message));
        const auto plan = makePlan(
            *matrix, {},
            {.framework = "trainer", .device = "A2", .arch = "aarch64", .os = "ubuntu-22.04", .mirrorPreset = "lab"});
        QVERIFY2(plan, qPrintable(plan ? QString() : plan.error().message));
        const QString script = writeScript(*plan);
        for (const char* text :
             {"driver_99.0.0", "firmware_99.1", "torch-npu==2.7.1.post99", "\"$CANN_ROOT\" 20", "libgl1",
              "mirror.test/github/lab/trainer.git v1.0", "cp -R trainer/kernels", "cd trainer && run_logged make",
              "small==1.0", "matplotlib", "TRAINER_HOME", "python_imports trainer"})
            QVERIFY2(script.contains(text), text);
    }

    void savedFactsAndTheLedger()
    {
        auto facts = factsFromJson(stored("facts.json"), "facts.json");
        QVERIFY(facts);
        identifyDevice(*facts, m_matrix);
        QCOMPARE(facts->environments.size(), 1);
        QCOMPARE(facts->environments[0].packages["torch-npu"], "2.7.1.post4");
        for (const Goal goal : {Goal::Verify, Goal::Remove}) {
            const auto plan = planForEnvironment(m_matrix, *facts, "lab", goal);
            QVERIFY(plan && plan->blockers().isEmpty());
            QCOMPARE(plan->folder, "/root/ascend-setup/envs/lab");
            QCOMPARE(plan->stack.cann, "9.0.0");
            QCOMPARE(plan->target.chips.size(), 2);
        }
    }

    void anEntryWithGenerations_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("2") << SOURCE_DIR "/tests/formats/2/entry";
        QTest::newRow("3") << SOURCE_DIR "/tests/formats/3/summary";
    }

    void anEntryWithGenerations()
    {
        QFETCH(QString, file);
        const QString entry = QString::fromUtf8(contentsOf(file));
        const QList<Environment> read = readEnvironments("entry=engineer@lab\n" + entry, {});
        QCOMPARE(read.size(), 1);
        const Environment& lab = read[0];
        QVERIFY(lab.complete());
        QCOMPARE(lab.folder, "/home/engineer/ascend-setup/envs/lab");
        QCOMPARE(lab.generation, 2);
        QCOMPARE(lab.choices["release"], "main");
        QCOMPARE(lab.previous, 1);
        QVERIFY(lab.oldBytes() > 0);
        QCOMPARE(lab.ports, QList({7900, 8000}));
        const auto profile = readProfile(lab.profile.toUtf8(), "entry", m_matrix);
        const auto previous = readProfile(lab.previousProfile.toUtf8(), "entry", m_matrix);
        QVERIFY(profile && previous);
        QCOMPARE(profile->release, "main");
        QCOMPARE(profile->pip, QStringList{"tabulate"});
        QCOMPARE(previous->release, "0.9.5");
    }

    void aRunsEvents()
    {
        RunState run;
        for (const QString& line : QString::fromUtf8(stored("events.tsv")).split('\n'))
            run.apply(line);
        QCOMPARE(run.outcome, RunState::Outcome::Done);
        QCOMPARE(run.environment, "lab");
        QCOMPARE(run.progress(), 1.0);
        QCOMPARE(std::ranges::count_if(
                     run.checks, [](const Task& check) { return check.chip >= 0 && check.state == Task::State::Done; }),
                 2);
    }
};

QTEST_GUILESS_MAIN(TestFormats)
#include "TestFormats.moc"
