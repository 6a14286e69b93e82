#include "core/Files.h"
#include "profile/ClassList.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace ascend;

class TestClassList : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QString key(int digit)
    {
        return QString("ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJC8dcX6iuWmGbuy/k6Oh5Y2DnaYehJXdIRVRVlXbkP%1").arg(digit);
    }

    static QByteArray withKeys(const QString& text)
    {
        return QString(text).replace("%1", key(1)).replace("%2", key(2)).toUtf8();
    }

    /// The people, or the error.
    static QString describe(const Result<QList<Person>>& people)
    {
        QStringList lines;
        for (const Person& person : people ? *people : QList<Person>())
            lines << person.user + '=' + person.keys.join('+');
        return people ? lines.join('\n') : people.error().message;
    }

    [[nodiscard]] QString loaded(const QByteArray& content) const
    {
        const QString file = m_folder.filePath("class.csv");
        std::ignore = writeFile(file, content);
        return describe(loadClassList(file));
    }

private slots:
    void aListAsItIsSavedGivesTheSamePeople_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QString table = QString::fromUtf8(withKeys("姓名\tuser\tkey\r\n李\tli\t%1\r\n王\twang\t%2\r\n"));
        QTest::newRow("clean") << withKeys("user,key\nli,%1\nwang,%2\n");
        QTest::newRow("Excel's CSV UTF-8")
            << withKeys("\uFEFFKey,备注,User\r\n%1,\"a, \"\"b\"\"\",li\r\n%2,,wang\r\n,,\r\n");
        QTest::newRow("Excel's CSV in China")
            << "\xD0\xD5\xC3\xFB,user,key\r\n\xC0\xEE," + withKeys("li,%1\r\n,wang,%2\r\n");
        QTest::newRow("Excel's Unicode text")
            << QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(table));
        QTest::newRow("semicolons") << withKeys("sep=;\nuser;key\nli;%1\nwang;%2");
        QTest::newRow("a title above") << withKeys("Spring class,\n,\n用户名,公钥\nli,%1\n\nwang,%2\n");
        QTest::newRow("spaces and full width") << withKeys(" user , key \nｌｉ\u00A0, %1 \n\u200Bwang,\"%2\n\"\n");
        QTest::newRow("pasted lines") << withKeys("li %1\n\nwang\t%2");
        QTest::newRow("no titles") << withKeys("li,%1\r\n\"wang\",\"%2\"\r\n");
    }
    void aListAsItIsSavedGivesTheSamePeople()
    {
        QFETCH(const QByteArray, content);
        QCOMPARE(loaded(content), QString(withKeys("li=%1\nwang=%2")));
    }

    void aBadRowIsNamed_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("message");
        QTest::newRow("no name") << ",%2" << "Row 3: The user's name is missing";
        QTest::newRow("a command as the name") << "$(id),%2" << "Row 3: “$(id)” cannot be";
        QTest::newRow("twice") << "li,%2" << "Row 3: li is in the list twice";
        QTest::newRow("another's key") << "wang,%1" << "Row 3: wang has the same key as li";
        QTest::newRow("a key that was cut") << "wang," + key(2).chopped(9) << "Row 3, in the key of wang";
        QTest::newRow("shifted cells") << ",,wang,%2" << "Row 3: The name and the key are not in the columns";
        QTest::newRow("a private key") << "wang,-----BEGIN OPENSSH PRIVATE KEY-----" << "holds a private key";
    }
    void aBadRowIsNamed()
    {
        QFETCH(const QString, row);
        QFETCH(const QString, message);
        const QString said = loaded(withKeys("user,key\nli,%1\n" + row));
        QVERIFY2(said.contains(message), qPrintable(said));
    }

    void chineseTitlesInGbkAreBlamedOnTheEncoding()
    {
        QVERIFY(loaded("\xD3\xC3\xBB\xA7\xC3\xFB,\xB9\xAB\xD4\xBF\r\n" + withKeys("li,%1")).contains("CSV UTF-8"));
    }

    void aWorkbookAndTooLongAListAreRefused()
    {
        QVERIFY(loaded("PK\x03\x04").contains("Save its sheet as CSV"));
        QByteArray list = "user,key\n";
        for (int number = 0; number <= largestClass; ++number)
            list += 's' + QByteArray::number(number) + ",\n";
        QVERIFY(loaded(list).contains("200 people at most"));
    }

    void aFolderNamesEachPersonByTheirFile()
    {
        const QTemporaryDir folder;
        QVERIFY(!writeFile(folder.filePath("li.si.pub"), withKeys("%1\r\n%2\r\n")) &&
                !writeFile(folder.filePath("notes.txt"), "x"));
        QCOMPARE(describe(loadClassList(folder.path())), QString(withKeys("li.si=%1+%2")));
        QVERIFY(!writeFile(folder.filePath("wang.pub"), {}));
        QVERIFY(describe(loadClassList(folder.path())).contains("wang.pub"));
    }
};

QTEST_GUILESS_MAIN(TestClassList)
#include "TestClassList.moc"
