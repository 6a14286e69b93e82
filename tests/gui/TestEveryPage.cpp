#include "Clipping.h"
#include "Tour.h"

#include "core/Language.h"
#include "ui/widgets/Style.h"

#include <QFontDatabase>
#include <QLabel>
#include <QRegularExpression>
#include <QTest>

using namespace ascend;

/// Every page and dialog, in both languages: nothing is cut off, and no word of the code's is shown.
class TestEveryPage : public QObject {
    Q_OBJECT

    static QStringList jargonIn(const QWidget& shown)
    {
        // A path may hold such a word.
        static const QRegularExpression jargon(R"((?<![/\w])(ledger|generation|recipe|layer)s?(?![/\w]))",
                                               QRegularExpression::CaseInsensitiveOption);
        QStringList texts;
        for (const QWidget* widget : shown.findChildren<QWidget*>())
            texts << (widget->isVisible() ? widget->property("text").toString() + ' ' + widget->toolTip() : QString());
        return texts.filter(jargon);
    }

private slots:
    void initTestCase()
    {
        if (const QString obstacle = WindowUser::practiceObstacle(); !obstacle.isEmpty())
            QSKIP(qPrintable(obstacle));
        dressApplication("light");
    }

    void aTextThatDoesNotFitIsNoticed()
    {
        QWidget window;
        (new QLabel("Environment", &window))->setFixedSize(20, 20);
        window.show();
        QCOMPARE(clippedOnSmallScreens(window).filter("Environment").size(), 2);
    }

    void walk_data()
    {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "zh_CN"})
            QTest::newRow(language) << language;
    }
    void walk()
    {
        QFETCH(const QString, language);
        QVERIFY2(!QFontDatabase::families(QFontDatabase::SimplifiedChinese).isEmpty(),
                 "Chinese is measured in a real font");
        installLanguage(language);
        QStringList faults;
        Tour tour([&](const QString& name, QWidget& shown, int) {
            for (const QString& fault : clippedOnSmallScreens(shown) + jargonIn(shown))
                faults << name + ", " + fault;
        });
        const bool walked = tour.walkEverywhere();
        for (const QString& fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QVERIFY(walked && faults.isEmpty());
    }
};

QTEST_MAIN(TestEveryPage)
#include "TestEveryPage.moc"
