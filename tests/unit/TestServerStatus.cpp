#include "PlanFixture.h"

#include "doctor/Doctor.h"
#include "profile/Assignments.h"
#include "report/ServerStatus.h"

#include <QTest>

using namespace ascend;

class TestServerStatus : public QObject, PlanFixture {
    Q_OBJECT

    static Environment environment(const QString& user, const QString& chips)
    {
        Environment entry{.name = "lab", .user = user};
        entry.choices["chips"] = chips;
        return entry;
    }

    static QStringList warnings(const HostFacts& facts)
    {
        QStringList titles;
        for (const Attention& item : needsAttention(facts))
            titles << item.title;
        return titles;
    }

private slots:
    void anEnvironmentOnAllChipsHoldsNone()
    {
        HostFacts facts = server();
        facts.environments = {environment("admin", {}), environment("li", "0-1")};
        QCOMPARE(freeChips(facts), (QList{2, 3, 4, 5, 6, 7}));
        QCOMPARE(chipUses(facts)[0].assignedTo, QStringList{"li"});
        QCOMPARE(chipUses(facts)[2].assignedTo, QStringList());
    }

    void aDiskOver85PercentNeedsAttention()
    {
        HostFacts facts = server();
        facts.disks = {{.mount = "/", .usedPercent = 85}, {.mount = "/data", .usedPercent = 86}};
        QCOMPARE(warnings(facts), QStringList{"The disk /data is 86% full"});
    }

    void aNextKernelWithoutTheDriverIsForeseen()
    {
        const Doctor doctor = *Doctor::load(m_matrix);
        const auto warnedOfReboot = [&](const HostFacts& facts) {
            QStringList titles = warnings(facts);
            for (const Finding& finding : diagnoseHost(doctor, facts))
                titles << finding.title;
            return titles.count("After the next reboot, the chips will have no driver");
        };
        HostFacts facts = server();
        facts.nodesOpen = true;
        facts.kernels = facts.kernelsWithDriver = {facts.kernel};
        QCOMPARE(warnedOfReboot(facts), 0);
        facts.kernels << "6.8.0";
        QCOMPARE(warnedOfReboot(facts), 2);
        facts.dkms = true;
        QCOMPARE(warnedOfReboot(facts), 0);
    }
};

QTEST_GUILESS_MAIN(TestServerStatus)
#include "TestServerStatus.moc"
