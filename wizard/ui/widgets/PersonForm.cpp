#include "ui/widgets/PersonForm.h"

#include "host/Connection.h"
#include "profile/PublicKeys.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/StatusIcons.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace ascend {

PersonForm::PersonForm(const HostFacts& facts, const Profile& profile, const QString& nobody)
    : m_accounts(facts.accounts + QStringList{facts.loginUser}), m_loginUser(facts.loginUser), m_keyOwner(profile.user),
      m_form(makeForm(this)), m_name(makeCombo("user")), m_key(new QLineEdit(profile.account.sshKeys.join('\n'))),
      m_remark(makeLabel()), m_keyRow(makeRow())
{
    m_name->setEditable(true);
    m_name->setCompleter(nullptr); // Completing "li" to "lin" would choose the wrong person.
    m_name->addItems(facts.accounts);
    m_name->setCurrentText(profile.user);
    m_name->setAccessibleName(tr("Person"));
    m_name->lineEdit()->setPlaceholderText(nobody);
    m_key->setObjectName("publicKey");
    m_key->setAccessibleName(tr("Public key"));
    m_key->setPlaceholderText(tr("Paste their .pub file: ssh-ed25519 AAAA…"));
    m_form->addRow(tr("Person"), m_name);
    m_keyRow->addWidget(m_key, 1);
    m_keyRow->addWidget(makeButton(tr("Open a file…"), "openKey", [this] { openKeyFile(); }));
    m_form->addRow(tr("Public key"), m_keyRow);
    m_form->addRow(new QLabel, m_remark); // With no label at all, Qt 6.4 makes a row of wrapped text far too tall.
    setFocusProxy(m_name);
    connect(m_name, &QComboBox::currentTextChanged, this, &PersonForm::followName);
    connect(m_key, &QLineEdit::textChanged, this, &PersonForm::refresh);
    refresh();
}

void PersonForm::keepRowsInSight()
{
    m_keepsRows = true;
    m_remark->setAlignment(Qt::AlignTop);
    m_remark->setMinimumHeight(lines(2.2));
    refresh();
}

void PersonForm::openKeyFile()
{
    chooseFile(this, tr("Open a public key"), tr("Public keys (*.pub);;All files (*)"), [this](const QString& path) {
        const Result<QStringList> given = loadPublicKeys(path);
        m_key->setText(given ? given->join('\n') : QString());
        if (!given)
            m_remark->setText(given.error().message);
    });
}

QString PersonForm::name() const
{
    return m_name->currentText().trimmed();
}

void PersonForm::writeTo(Profile& profile) const
{
    profile.user = name() == m_loginUser ? QString() : name();
    profile.account = {};
    if (const Result<QStringList> given = keys(); isUsable() && !profile.user.isEmpty() && given && !given->isEmpty())
        profile.account = {!m_accounts.contains(name()), *given};
}

void PersonForm::followName()
{
    // A key that stayed would let one person into another's account.
    if (std::exchange(m_keyOwner, name()) != name()) {
        const QSignalBlocker refreshOnce(m_key);
        m_key->setText({});
    }
    refresh();
}

Result<QStringList> PersonForm::keys() const
{
    return m_key->text().trimmed().isEmpty() ? QStringList() : readPublicKeys(m_key->text());
}

QString PersonForm::keyProblem() const
{
    const Result<QStringList> given = keys();
    if (!given)
        return given.error().message;
    for (const QString& key : *given) {
        if (const MaybeError error = checkPublicKey(key))
            return error->message;
    }
    return {};
}

void PersonForm::refresh()
{
    const bool someoneElse = !name().isEmpty() && name() != m_loginUser;
    const bool hasKey = !m_key->text().trimmed().isEmpty();
    m_problem = checkFields({.user = name()}).value(0).message;
    if (m_problem.isEmpty() && someoneElse)
        m_problem = keyProblem();
    if (isPrivateKey(m_key->text())) {
        const QSignalBlocker keepTheProblem(m_key);
        m_key->setText({}); // Unlike clear(), this cannot be undone.
    }
    QString remark = tr("They have an account. A key is added to those that they have.");
    if (!m_accounts.contains(name()))
        remark = hasKey ? tr("A new account is made, with no password, no sudo and no docker group.")
                        : tr("No local account has this name. With a key, one is made.");
    // The field shows only the end of what was pasted.
    if (const Result<QStringList> given = keys(); given && given->size() > 1)
        remark += ' ' + tr("All %1 keys are added.").arg(given->size());
    m_remark->setText(isUsable() ? remark : m_problem);
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, isUsable() ? palette().placeholderText().color() : statusColor(Status::Bad));
    m_remark->setPalette(colours);
    if (!someoneElse)
        m_remark->clear();
    // A key is cleared when the name changes, so the name comes first.
    for (int index = 0; index < m_keyRow->count(); ++index)
        m_keyRow->itemAt(index)->widget()->setEnabled(someoneElse);
    m_form->setRowVisible(m_keyRow, someoneElse || m_keepsRows);
    m_form->setRowVisible(m_remark, someoneElse || m_keepsRows);
    emit changed();
}

} // namespace ascend
