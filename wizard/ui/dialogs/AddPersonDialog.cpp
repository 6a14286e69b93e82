#include "ui/dialogs/AddPersonDialog.h"

#include "core/Text.h"
#include "ui/pages/MethodPage.h"
#include "ui/widgets/PersonForm.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace ascend {

AddPersonDialog::AddPersonDialog(WizardModel& model, const Environment* like, QWidget* parent)
    : Dialog(like ? tr("Clone %1 of %2").arg(like->name, like->user) : tr("Add a person"), parent), m_model(model),
      m_facts(model.facts()), m_person(new PersonForm(m_facts, {}, tr("An account, or a name for a new one"))),
      m_like(makeCombo("like")), m_method(makeCombo("method")), m_count(new QSpinBox), m_chips(makeMuted())
{
    for (const Method method : {Method::Manual, Method::Image, Method::Build})
        m_method->addItem(MethodPage::methodTitle(method), methodId(method));
    m_count->setObjectName("chipCount");
    m_count->setRange(1, static_cast<int>(m_facts.npu.chips.size()));
    m_chips->setObjectName("chips");
    listModels(like);

    body()->addWidget(makeHeading(windowTitle()));
    body()->addWidget(m_person);
    m_person->form()->addRow(tr("Gets"), m_like);
    m_person->form()->addRow(tr("Method"), m_method);
    m_person->form()->addRow(tr("Chips"), m_count);
    m_person->form()->addRow(new QLabel, m_chips);
    m_like->setAccessibleName(tr("Gets"));
    m_method->setAccessibleName(tr("Method"));
    body()->addStretch(1);
    m_accept = addButtons(tr("Review"), tr("Cancel"), true);
    m_person->setFocus();

    connect(m_like, &QComboBox::currentIndexChanged, this, &AddPersonDialog::followModel);
    connect(m_count, &QSpinBox::valueChanged, this, &AddPersonDialog::refresh);
    connect(m_person, &PersonForm::changed, this, &AddPersonDialog::refresh);
    connect(this, &QDialog::accepted, this, &AddPersonDialog::takeJob);
    followModel();
}

void AddPersonDialog::listModels(const Environment* like)
{
    for (const Environment& entry : m_facts.environments) {
        if (entry.complete())
            m_like->addItem(tr("The same as %1 of %2").arg(entry.name, entry.user), entry.user + '/' + entry.name);
    }
    for (const Framework& known : m_model.matrix().frameworks)
        m_like->addItem(matrixText(known.title), known.id);
    m_like->setCurrentIndex(like ? qMax(0, m_like->findData(QString(like->user + '/' + like->name))) : 0);
}

const Environment* AddPersonDialog::source() const
{
    const QString chosen = m_like->currentData().toString();
    const auto found = std::ranges::find_if(
        m_facts.environments, [&](const Environment& entry) { return entry.user + '/' + entry.name == chosen; });
    return found == m_facts.environments.end() ? nullptr : &*found;
}

const Framework* AddPersonDialog::framework() const
{
    return findById(m_model.matrix().frameworks, m_like->currentData().toString());
}

QString AddPersonDialog::environmentName() const
{
    return unusedEnvironmentName(m_facts, m_person->name(), source() ? source()->name : framework()->id);
}

void AddPersonDialog::followModel()
{
    m_person->form()->setRowVisible(m_method, !source());
    if (source()) {
        const qsizetype free = freeChips(m_facts).size();
        m_count->setValue(static_cast<int>(qMin(assignedChips(*source(), m_facts).size(), qMax(1, free))));
    } else {
        const QString method = framework()->recommendedMethod(m_model.profile().mirrorPreset);
        m_method->setCurrentIndex(qMax(0, m_method->findData(method)));
    }
    refresh();
}

void AddPersonDialog::refresh()
{
    const QList<int> chips = offerChips(m_facts, m_count->value());
    QStringList others;
    for (const int chip : chips)
        others += peopleOnChip(m_facts, chip);
    others.removeDuplicates();
    m_chips->setText(others.isEmpty() ? tr("Chips %1, which are free.").arg(formatChips(chips))
                                      : tr("Too few are free. Chips %1 would be shared with %2.")
                                            .arg(formatChips(chips), QLocale().createSeparatedList(others)));
    m_accept->setEnabled(m_person->isUsable() && !m_person->name().isEmpty());
}

void AddPersonDialog::takeJob()
{
    Profile profile = withNetworkOf(m_model.profile());
    m_person->writeTo(profile);
    profile.name = environmentName();
    profile.chips = offerChips(m_facts, m_count->value());
    if (source()) {
        m_model.setJob({.clone = CloneRequest{source()->name, source()->user, profile.name, profile.user,
                                              profile.account, profile.chips}});
        return;
    }
    profile.framework = framework()->id;
    profile.method = static_cast<Method>(m_method->currentIndex());
    m_model.setProfile(profile);
    m_model.setChoicesUsed(true);
    m_model.setJob({});
}

} // namespace ascend
