// Takes the pictures of the docs from the practice server, or with --tour every page in every state.

#include "core/Language.h"
#include "gui/Clipping.h"
#include "gui/Tour.h"
#include "ui/widgets/Style.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QTest>

using namespace ascend;

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"tour", "Every page, in its empty, busy, failed and passed states."},
                       {"small", "At the size that 1366×768 leaves at 150%."},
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
    int taken = 0;
    bool saved = true;
    Tour tour([&](const QString& name, QWidget& shown, int settleMs) {
        const QSize size = shown.size();
        if (parser.isSet("small"))
            shown.resize(size.boundedTo(smallestRoom));
        QTest::qWait(settleMs);
        const QString number = parser.isSet("tour") ? QStringLiteral("%1-").arg(++taken, 2, 10, QChar('0')) : QString();
        if (const QString path = folder.filePath(number + name + ".png"); !shown.grab().save(path, "PNG", 0)) {
            qWarning().noquote() << path << "cannot be written";
            saved = false;
        }
        shown.resize(size);
    });
    return (parser.isSet("tour") ? tour.walkEverywhere() : tour.walkForDocs()) && saved ? ExitDone : ExitFailed;
}
