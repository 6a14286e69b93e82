#include "PlanFixture.h"

#include "plan/ProbeRequestFor.h"

#include <QRegularExpression>
#include <QTest>
#include <QUrl>

using namespace ascend;

class TestAddresses : public QObject, PlanFixture {
    Q_OBJECT

    /// The plan once the host has tried every address, with no answer from these hosts.
    [[nodiscard]] Result<Plan> reviewed(HostFacts facts, const QByteArray& profile, const QStringList& silent) const
    {
        const Result<Plan> draft = plan(facts, profile);
        if (!draft)
            return draft.error();
        for (const QString& url : probeRequestFor(*draft).urls)
            facts.reachability[url] = silent.contains(QUrl(url).host()) ? Reachability{28, 0} : Reachability{0, 200};
        return plan(facts, profile);
    }

    static Download download(const Plan& plan, const QString& name)
    {
        for (const auto& [found, step] : plan.downloads()) {
            if (found.name == name)
                return found;
        }
        return {};
    }

private slots:
    void everyFrameworkHasAWayThatNeedsNothingBlockedInChina()
    {
        const QStringList blocked{"github.com", "download.pytorch.org", "quay.io", "huggingface.co"};
        int tried = 0;
        for (const Framework& framework : m_matrix.frameworks) {
            for (const char* arch : {"aarch64", "x86_64"}) {
                HostFacts facts = server();
                facts.arch = arch;
                const QString profile =
                    "mirrors: china, framework: " + framework.id + ", method: " + framework.recommendedMethod("china");
                const Result<Plan> result = reviewed(facts, profile.toUtf8(), blocked);
                QVERIFY2(result, qPrintable(profile));
                for (const auto& [fetched, step] : result->downloads()) {
                    const bool onDockerHub = fetched.kind == Download::Kind::Image && fetched.url.isEmpty();
                    QVERIFY2(!onDockerHub && !blocked.contains(QUrl(fetched.url).host()),
                             qPrintable(profile + ' ' + fetched.name));
                }
                QCOMPARE(evidence(*result, "network"), QString());
                ++tried;
            }
        }
        QVERIFY(tried >= 18);
    }

    void anUnconfirmedCopyComesAfterTheOriginal()
    {
        const QByteArray profile = "mirrors: china, framework: llamafactory, release: main";
        const Plan reached = *reviewed(server(), profile, {});
        QCOMPARE(download(reached, "LlamaFactory").url, "https://github.com/hiyouga/LlamaFactory.git");
        QCOMPARE(reached.notes.filter("other users' reports"), QStringList());

        const Plan copied = *reviewed(server(), profile, {"github.com"});
        QCOMPARE(download(copied, "LlamaFactory").url, "https://gitee.com/hiyouga/LLaMA-Factory.git");
        QCOMPARE(copied.notes.filter("other users' reports").filter("gitee.com").size(), 1);
        QCOMPARE(copied.step("framework")->isDone.first(), reached.step("framework")->isDone.first());

        QVERIFY(evidence(*reviewed(server(), profile, {"github.com", "gitee.com"}), "network")
                    .contains("also tried: github.com"));
    }

    void noCopyIsTriedUnasked()
    {
        for (const char* mirrors :
             {"global", "{preset: china, github: 'https://lab.test', torch: 'https://lab.test'}"}) {
            const Plan draft = *plan(server(), QByteArray("framework: mindspeed-mm, mirrors: ") + mirrors);
            QCOMPARE(probeRequestFor(draft).urls.filter(QRegularExpression("gitee|edu.cn/pytorch")), QStringList());
        }
    }

    void aBuildThatClonesPastTheMirrorsIsStoppedEarly()
    {
        const QByteArray profile = "framework: veomni, method: build, mirrors: {github: 'https://lab.test'}";
        QVERIFY(evidence(*reviewed(server(), profile, {"github.com"}), "network").contains("github.com"));
    }

    void aRepositorysAddressIsSavedAndChecked()
    {
        const QByteArray text = "framework: twinkle\nmirrors: {pip: 'https://a.test', repositories: {Twinkle: "
                                "'https://lab.test/t.git'}}\nproxy: http://p.test:1";
        const Profile profile = *readProfile(text, "p.yaml", m_matrix);
        const Profile again = *readProfile(writeProfile(profile), "p.yaml", m_matrix);
        QCOMPARE(again.mirrors, profile.mirrors);
        QCOMPARE(again.proxy, "http://p.test:1");
        QCOMPARE(download(*makePlan(m_matrix, server(), again), "twinkle").url, "https://lab.test/t.git");
        QCOMPARE(changesBetween({.framework = "twinkle"}, again).value(1).key, "mirrors.repositories.twinkle");
        const auto fault = [&](const QByteArray& entry) {
            return plan(server(), "framework: twinkle, mirrors: {repositories: {" + entry + "}}").error().message;
        };
        QVERIFY(fault("twinkel: 'https://lab.test'").contains("twinkle"));
        QVERIFY(fault("twinkle: 'https://u:secret@lab.test'").contains("no user name or password"));
        QVERIFY(fault("twinkle: '--upload-pack=x'").contains("p.yaml:1"));
        const QByteArray lines = "framework: twinkle\nmirrors:\n  repositories:\n    twinkle: a b\n";
        QVERIFY(readProfile(lines, "p.yaml", m_matrix).error().message.contains("p.yaml:4"));
    }
};

QTEST_GUILESS_MAIN(TestAddresses)
#include "TestAddresses.moc"
