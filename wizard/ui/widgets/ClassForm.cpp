#include "ui/widgets/ClassForm.h"

#include "profile/Profile.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/Painting.h"
#include "ui/widgets/WidgetFactory.h"

#include <QPlainTextEdit>

namespace ascend {

ClassForm::ClassForm() : m_text(new QPlainTextEdit), m_remark(makeLabel())
{
    const PathChosen chosen = [this](const QString& path) { load(path); };
    m_text->setObjectName("classList");
    m_text->setAccessibleName(tr("The list of people"));
    m_text->setPlaceholderText(tr("Paste one line for each person: the user's name, and then the public key. Or paste "
                                  "a spreadsheet's cells, with the columns “user” and “key”."));
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(lines(6));
    m_remark->setObjectName("classRemark");
    QHBoxLayout* sources = makeRow();
    sources->addWidget(makeButton(tr("Open a &CSV file…"), "openList", [=, this] {
        chooseFile(this, tr("Open a list of people"), tr("Lists (*.csv *.tsv *.txt);;All files (*)"), chosen);
    }));
    sources->addWidget(makeButton(tr("Open a folder of .&pub files…"), "openKeyFolder",
                                  [=, this] { chooseFolder(this, tr("Open a folder of keys"), chosen); }));
    sources->addStretch(1);
    QVBoxLayout* column = makeColumn(this, 0.45);
    column->addWidget(m_text);
    column->addLayout(sources);
    column->addWidget(m_remark);
    setFocusProxy(m_text);
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        const QString text = m_text->toPlainText();
        if (isPrivateKey(text)) {
            const QSignalBlocker keepTheProblem(m_text);
            m_text->setPlainText({}); // Unlike deleting the text, this cannot be undone.
        }
        take(text.trimmed().isEmpty() ? QList<Person>() : readClassList(text));
    });
}

void ClassForm::load(const QString& path)
{
    const Result<QList<Person>> people = loadClassList(path);
    QStringList rows{"user,key"};
    for (const Person& person : people ? *people : QList<Person>())
        rows << person.user + ",\"" + person.keys.join('\n').replace('"', "\"\"") + '"';
    m_text->setPlainText(people ? rows.join('\n') : QString());
    take(people);
}

void ClassForm::take(const Result<QList<Person>>& people)
{
    m_people = people ? *people : QList<Person>();
    QStringList names;
    for (const Person& person : std::as_const(m_people))
        names << person.user;
    m_remark->setText(!people           ? people.error().message
                      : names.isEmpty() ? QString()
                                        : tr("People in the list: %1 (%2)").arg(names.size()).arg(names.join(", ")));
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, people ? palette().windowText().color() : statusColor(Status::Bad));
    m_remark->setPalette(colours);
    emit changed();
}

} // namespace ascend
