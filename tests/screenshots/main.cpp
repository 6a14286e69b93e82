// Takes the pictures of the docs from the practice server, or with --tour every page in every state.

#include "core/Language.h"
#include "gui/WindowUser.h"
#include "ui/widgets/Style.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDialog>
#include <QDir>
#include <QTest>

using namespace ascend;

namespace {

class Photographer {
public:
    Photographer(const QDir& folder, bool tour) : m_folder(folder), m_tour(tour) {}

    bool takeForDocs()
    {
        return m_user.connectToPractice("shared") && take("hardware") && m_user.click("step1") &&
               m_user.connectToPractice("a2") && m_user.advanceTo(PageId::Device) && m_user.click("noChips") &&
               m_user.click("chip0") && m_user.click("chip1") && m_user.advanceTo(PageId::Framework) &&
               take("framework") && m_user.advanceTo(PageId::Review) && take("review") && installAsFarAsCann() &&
               take("install") && m_user.waitForRunToEnd() && m_user.model().runSucceeded() && take("verify") &&
               m_user.click("addPerson") && m_user.type("user", "wang") && take("add-person");
    }

    bool takeTour() { return tourConnecting() && tourChoosing() && tourRunning() && tourPeople() && tourOtherHosts(); }

private:
    bool setFault(const QString& name, const QByteArray& mode) const
    {
        return m_user.writeOnPractice("a2", "/etc/ascend-sim/faults/" + name, mode);
    }

    QString ownEntry() { return m_user.model().facts().loginUser + "/llamafactory"; }

    bool waitForCann()
    {
        return m_user.waitUntil("CANN's step", [this] {
            const Task* step = findById(m_user.model().runState().steps, "toolkit");
            return step && step->state == Task::State::Running;
        });
    }

    bool installAsFarAsCann()
    {
        return setFault("toolkit", "slow 3") && m_user.agreeToAll() && m_user.click("next") &&
               m_user.waitForRunToEnd() && m_user.click("next") && m_user.click("accept") && waitForCann();
    }

    bool tourConnecting()
    {
        return take("connect") && m_user.type("host", "-not a host") && m_user.click("next") &&
               take("connect-failed") && m_user.click("practice") && take("connect-practice") &&
               m_user.connectToPractice("a2") && take("hardware-bare");
    }

    bool tourChoosing()
    {
        return m_user.advanceTo(PageId::Device) && take("device") && m_user.advanceTo(PageId::Method) &&
               take("method") && m_user.click("method:build") && m_user.advanceTo(PageId::Options) &&
               take("options-container") && m_user.advanceTo(PageId::Review) && take("review-refused") &&
               m_user.click("step4") && m_user.click("method:manual") && m_user.advanceTo(PageId::Framework) &&
               take("framework") && m_user.advanceTo(PageId::Options) && take("options") &&
               m_user.click("fold:versions") && m_user.type("root", "data") && take("options-failed") &&
               m_user.type("root", {}) && m_user.click("next") && take("review-busy", 0) &&
               m_user.advanceTo(PageId::Review) && take("review") && m_user.showTab(1) && take("review-preflight") &&
               m_user.showTab(2) && take("review-commands", 2000) && m_user.showTab(3) &&
               m_user.type("codeSearch", "has_driver") && take("review-script", 2000) && m_user.showTab(0) &&
               m_user.click("layer:driver") && take("review-row");
    }

    bool tourRunning()
    {
        return setFault("driver", "fail") && m_user.agreeToAll() && m_user.click("next") && take("install-empty", 0) &&
               m_user.waitForRunToEnd() && take("install-failed") && setFault("driver", {}) &&
               setFault("toolkit", "slow 3") && m_user.click("next") && m_user.waitForRunToEnd() &&
               take("install-reboot") && m_user.click("next") && take("reboot") && m_user.click("accept") &&
               waitForCann() && take("install") && m_user.waitFor(PageId::Verify) && take("verify-busy") &&
               m_user.waitForRunToEnd() && take("verify") && m_user.click("next") && take("handover") &&
               setFault("chip-wrong", "5") && m_user.choose("verifyAgain") && m_user.waitForRunToEnd() &&
               m_user.click("chip5") && take("verify-failed") && m_user.click("step2") && take("hardware-installed") &&
               m_user.click("addPerson") && m_user.type("user", "wang") && take("add-person") &&
               m_user.click("reject") && m_user.choose("handover:" + ownEntry()) && take("handover-dialog", 3000) &&
               m_user.click("close") && m_user.choose("remove:" + ownEntry()) && m_user.advanceTo(PageId::Review) &&
               take("review-remove") && m_user.install() && take("install-removed");
    }

    bool tourPeople()
    {
        const QString key =
            "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJC8dcX6iuWmGbuy/k6Oh5Y2DnaYehJXdIRVRVlXbkP3 wang@laptop";
        return m_user.click("step2") && m_user.advanceTo(PageId::Device) && m_user.type("user", "wang") &&
               m_user.type("publicKey", key) && take("device-person") && m_user.advanceTo(PageId::Review) &&
               take("review-person");
    }

    bool tourOtherHosts()
    {
        return m_user.click("step1") && m_user.connectToPractice("shared") && take("hardware-shared") &&
               m_user.advanceTo(PageId::Device) && m_user.click("freeChips") && take("device-shared") &&
               m_user.advanceTo(PageId::Framework) && m_user.click("framework:mindspeed-mm") &&
               take("framework-variants") && m_user.advanceTo(PageId::Review) && take("review-shared") &&
               m_user.click("step1") && m_user.connectToPractice("broken") && take("hardware-broken") &&
               m_user.click("repair") && m_user.advanceTo(PageId::Review) && take("review-repair") &&
               m_user.click("step1") && m_user.click("none") && m_user.advanceTo(PageId::Device) &&
               take("device-described") && m_user.choose("help") && take("help") && m_user.click("close") &&
               m_user.choose("doctor") && m_user.type("pastedLog", "No space left on device") && take("doctor", 1500);
    }

    /// `settleMs` leaves time for what is drawn in the background, such as colours and the log.
    bool take(const QString& name, int settleMs = 500)
    {
        QTest::qWait(settleMs);
        QWidget* shown = &m_user.window();
        for (QDialog* dialog : shown->findChildren<QDialog*>())
            shown = dialog->isVisible() ? dialog : shown;
        const QString number = m_tour ? QStringLiteral("%1-").arg(++m_taken, 2, 10, QChar('0')) : QString();
        const QString path = m_folder.filePath(number + name + ".png");
        if (shown->grab().save(path, "PNG", 0))
            return true;
        qWarning().noquote() << path << "cannot be written";
        return false;
    }

    WindowUser m_user;
    QDir m_folder;
    bool m_tour;
    int m_taken = 0;
};

} // namespace

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"tour", "Every page, in its empty, busy, failed and passed states."},
                       {"appearance", "light or dark.", "NAME", "light"},
                       {"language", "Such as zh_CN.", "NAME", "en"}});
    parser.addPositionalArgument("folder", "Where the pictures go.");
    parser.process(application);
    if (parser.positionalArguments().size() != 1)
        parser.showHelp(ExitBadInput);
    if (const QString obstacle = WindowUser::practiceObstacle(); !obstacle.isEmpty()) {
        qWarning().noquote() << obstacle;
        return ExitFailed;
    }
    const QDir folder(parser.positionalArguments().first());
    folder.mkpath(".");
    installLanguage(parser.value("language"));
    dressApplication(parser.value("appearance"));
    Photographer photographer(folder, parser.isSet("tour"));
    return (parser.isSet("tour") ? photographer.takeTour() : photographer.takeForDocs()) ? ExitDone : ExitFailed;
}
