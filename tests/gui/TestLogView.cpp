#include "ui/log/LogColours.h"
#include "ui/log/LogPane.h"
#include "ui/log/LogView.h"

#include <QAccessible>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

using namespace ascend;

class TestLogView : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<QDialog> m_window;
    LogPane* m_pane = nullptr;
    LogView* m_view = nullptr;

    QString path() const { return m_folder.filePath("run.log"); }
    template <typename T = QToolButton> T* child(const char* name) const { return m_pane->findChild<T*>(name); }
    static QString clipboard() { return QApplication::clipboard()->text(); }

    static QByteArray numbered(int from, int to)
    {
        QByteArray lines;
        for (int line = from; line < to; ++line)
            lines += "line " + QByteArray::number(line) + '\n';
        return lines;
    }

    void append(const QByteArray& bytes)
    {
        QFile file(path());
        QVERIFY(file.open(QIODevice::Append | QIODevice::Unbuffered));
        QCOMPARE(file.write(bytes), bytes.size());
        m_pane->refresh();
    }

    void appendAndWait(const QByteArray& bytes)
    {
        append(bytes);
        QTRY_VERIFY(!m_view->isLoading());
    }

private slots:
    void init()
    {
        QFile::remove(path());
        QApplication::clipboard()->clear();
        m_window = std::make_unique<QDialog>();
        m_pane = new LogPane;
        m_view = m_pane->view();
        (new QVBoxLayout(m_window.get()))->addWidget(m_pane);
        m_pane->setFile(path());
        m_window->resize(800, 400);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void cleanup() { m_window.reset(); }

    void followsOnlyAtTheBottom()
    {
        QVERIFY(!child("logSave")->isEnabled());
        appendAndWait(numbered(0, 100));
        QVERIFY(m_view->visibleText().endsWith("line 99"));
        m_view->verticalScrollBar()->setValue(10);
        QVERIFY(!child("logFollow")->isChecked());
        appendAndWait(numbered(100, 200));
        QVERIFY(m_view->visibleText().startsWith("line 10\n"));
        m_view->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
        appendAndWait(numbered(200, 300));
        m_window->resize(800, 200);
        QTRY_VERIFY(m_view->visibleText().endsWith("line 299"));
        QTest::keyClick(m_view, Qt::Key_PageUp);
        QVERIFY(!m_view->isFollowing());
        child("logFollow")->click();
        QVERIFY(m_view->visibleText().endsWith("line 299"));
    }

    void drawsTheSameWhenFedAByteAtATime()
    {
        const QByteArray bytes = "\033[31m错\033[m\n1%\r\033[K9%";
        for (const char byte : bytes) {
            appendAndWait(QByteArray(1, byte));
            m_view->viewport()->repaint();
        }
        QCOMPARE(m_view->visibleText(), "错\n9%");
        const QImage piecemeal = m_view->grab().toImage();
        m_pane->setFile(path());
        QCOMPARE(m_view->grab().toImage(), piecemeal);
    }

    void startsOverWhenTheFileShrinksOrIsSetAgain()
    {
        appendAndWait(numbered(0, 100));
        QFile::remove(path());
        appendAndWait("new\n");
        QCOMPARE(m_view->visibleText(), "new");
        append(numbered(0, 300000));
        m_pane->setFile(path());
        m_pane->setFile(m_folder.filePath("other.log"));
        QFile::remove(path());
        m_pane->setFile(path());
        appendAndWait("newer\n");
        QCOMPARE(m_view->visibleText(), "newer");
    }

    void jumpsToAnOffsetThatIsNotReadYet()
    {
        const QByteArray bytes = numbered(0, 100000);
        append(bytes);
        m_pane->jumpToOffset(bytes.indexOf("line 70000"));
        QTRY_VERIFY(m_view->visibleText().startsWith("line 70000\n"));
        QVERIFY(!m_view->isFollowing());
    }

    void selectsAndCopiesWithTheKeyboard()
    {
        appendAndWait("驱动\t\033[32mok\033[m\n" + numbered(0, 50000));
        QTest::keyClick(m_view, Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClick(m_view, Qt::Key_Right);
        QTest::keyClick(m_view, Qt::Key_End, Qt::ShiftModifier);
        QTest::keyClick(m_view, Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(clipboard(), "动\tok");
        QTest::keyClick(m_view, Qt::Key_End, Qt::ShiftModifier | Qt::ControlModifier);
        child("logCopy")->click();
        QTRY_VERIFY(clipboard() == "动\tok\n" + QString(numbered(0, 50000)).trimmed());
    }

    void selectsWithTheMouseBeyondTheEdge()
    {
        appendAndWait(numbered(0, 1000));
        m_pane->jumpToOffset(0);
        QWidget* area = m_view->viewport();
        QTest::mouseDClick(area, Qt::LeftButton, {}, {15, 10});
        QCOMPARE(m_view->text(m_view->selection()), "line");
        const QPoint below(400, area->height() + 40);
        QTest::mousePress(area, Qt::LeftButton, {}, {1, 10});
        QTest::mouseMove(area, below);
        QTRY_VERIFY(m_view->selection().to.row > 40);
        QTest::mouseRelease(area, Qt::LeftButton, {}, below);
        QCOMPARE(m_view->text(m_view->selection()) + '\n', numbered(0, int(m_view->selection().to.row) + 1));
    }

    void searchesWithoutPressingTheDialogsButtons()
    {
        auto* install = new QPushButton(m_window.get());
        install->setDefault(true);
        install->show();
        const QSignalSpy pressed(install, &QPushButton::clicked);
        appendAndWait("needle\n" + numbered(1, 9000) + "a NEEDLE\n" + numbered(0, 9000));
        m_view->setFocus();
        QTest::keyClick(m_view, Qt::Key_F, Qt::ControlModifier);
        auto* field = child<QLineEdit>("logSearch");
        QVERIFY(field->hasFocus());
        QTest::keyClicks(field, "needle");
        QTRY_COMPARE(m_view->selection(), (LogRange{{0, 0}, {0, 6}}));
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_VERIFY(m_view->visibleText().contains("NEEDLE"));
        QTest::keyClick(field, Qt::Key_F3, Qt::ShiftModifier);
        QTRY_COMPARE(m_view->selection().from.row, 0);
        QTest::keyClicks(field, "s");
        QTRY_COMPARE(child<QLabel>("logStatus")->text(), "No match");
        QTest::keyClick(field, Qt::Key_Escape);
        QVERIFY(m_window->isVisible() && m_view->hasFocus() && pressed.isEmpty());
    }

    void findsTheFirstErrorOfALogStillBeingRead()
    {
        append(numbered(0, 90000) + "\033[31mERROR\033[m: first\n" + numbered(0, 500) + "ERROR: second\n");
        m_pane->jumpToFirstError();
        QTRY_VERIFY(m_view->visibleText().contains("ERROR: first"));
    }

    void showsA50MegabyteLine()
    {
        appendAndWait(QByteArray(50'000'000, 'x') + "needle");
        QVERIFY(m_view->visibleText().endsWith("xneedle"));
        m_window->resize(500, 150);
        QTRY_VERIFY2(m_view->horizontalScrollBar()->maximum() > 0, "a row is never taller than the page");
        child<QLineEdit>("logSearch")->setText("needle");
        QTRY_COMPARE(m_view->text(m_view->selection()), "needle");
    }

    void aLongLineGoesOnBelow()
    {
        const QByteArray line = QByteArray(300, 'x') + " end\n";
        appendAndWait(line.repeated(50) + "last\n");
        m_view->viewport()->repaint();
        QCOMPARE(m_view->horizontalScrollBar()->maximum(), 0);
        QVERIFY(m_view->visibleText().endsWith("end\nlast"));
        m_pane->jumpToOffset(0);
        QTest::mouseClick(m_view->viewport(), Qt::LeftButton, {}, {9, 2 * m_view->fontMetrics().height()});
        QVERIFY(m_view->cursorPosition().row == 0 && m_view->cursorPosition().column > 40);
        QTest::keyClick(m_view, Qt::Key_End, Qt::ShiftModifier);
        QVERIFY(m_view->text(m_view->selection()).endsWith("x end"));
    }

    void saysHowSavingWent()
    {
        appendAndWait("text\n");
        m_pane->saveAs(m_folder.filePath("no/such.log"));
        QTRY_VERIFY(child<QLabel>("logProblem")->text().contains("no/such.log"));
        m_pane->saveAs(m_folder.filePath("saved.log"));
        QTRY_COMPARE(child<QLabel>("logStatus")->text(), "Saved");
        QCOMPARE(QFile(m_folder.filePath("saved.log")).size(), 5);
    }

    void isAccessible()
    {
        appendAndWait("one\n\033[1m二\033[m two\n");
        QAccessibleTextInterface* text = QAccessible::queryAccessibleInterface(m_view)->textInterface();
        QVERIFY(text);
        QCOMPARE(text->text(0, text->characterCount()), "one\n二 two");
        text->setSelection(0, 2, 5);
        QCOMPARE(m_view->text(m_view->selection()), "e\n二");
        QCOMPARE(text->cursorPosition(), 5);
        for (const QWidget* widget : m_pane->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            QVERIFY2(widget->focusPolicy() == Qt::NoFocus || !widget->accessibleName().isEmpty(),
                     qPrintable(widget->objectName()));
    }

    void keepsEveryColourReadable()
    {
        for (const QColor base : {QColor(Qt::white), QColor(0x1e1e1e)}) {
            QPalette palette;
            palette.setColor(QPalette::Base, base);
            for (quint32 index = 0; index < 256; ++index) {
                const AnsiColour colour{AnsiColour::Kind::Indexed, index};
                QVERIFY(logContrast(logFormat({colour}, palette).foreground().color(), base) >= 4.5);
                const QTextCharFormat filled = logFormat({colour, colour}, palette);
                QVERIFY(logContrast(filled.foreground().color(), filled.background().color()) >= 4.5);
            }
            const QColor red = logFormat({{AnsiColour::Kind::Indexed, 1}}, palette).foreground().color();
            QVERIFY(red.red() > red.green() + 80);
        }
    }
};

QTEST_MAIN(TestLogView)
#include "TestLogView.moc"
