#include "ui/dialogs/AddPeopleDialog.h"

#include "core/Text.h"
#include "report/ServerTables.h"
#include "ui/pages/MethodPage.h"
#include "ui/widgets/ClassForm.h"
#include "ui/widgets/PersonForm.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QTabBar>

namespace ascend {

AddPeopleDialog::AddPeopleDialog(WizardModel& model, const QString& like, QWidget* parent)
    : Dialog(tr("Add people"), parent), m_model(model), m_facts(model.facts()), m_tabs(new QTabBar),
      m_person(new PersonForm(m_facts, {}, tr("An account, or a name for a new one"))), m_class(new ClassForm),
      m_form(makeForm()), m_like(makeCombo("like")), m_method(makeCombo("method")), m_count(new QSpinBox),
      m_chips(makeLabel())
{
    m_tabs->setObjectName("tabs");
    m_tabs->setAccessibleName(tr("How many people"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("One person"));
    m_tabs->addTab(tr("A list of people"));
    for (const Method method : {Method::Manual, Method::Image, Method::Build})
        m_method->addItem(MethodPage::methodTitle(method), methodId(method));
    m_count->setObjectName("chipCount");
    m_count->setRange(1, static_cast<int>(m_facts.npu.chips.size()));
    m_chips->setObjectName("chips");
    m_person->keepRowsInSight();
    listModels(like);

    body()->addWidget(makeHeading(windowTitle()));
    body()->addWidget(m_tabs);
    QVBoxLayout* fields = addScrollingColumn(body(), windowTitle());
    fields->addWidget(m_person);
    fields->addWidget(m_class);
    fields->addLayout(m_form);
    fields->addWidget(m_chips);
    m_form->addRow(tr("Environment"), m_like);
    m_form->addRow(tr("Method"), m_method);
    m_form->addRow(tr("Chips each"), m_count);
    m_like->setAccessibleName(tr("Environment"));
    m_method->setAccessibleName(tr("Method"));
    m_accept = addButtons(tr("Review the plan"), tr("Cancel"), true);
    // One width for the labels of both forms.
    for (QFormLayout* form : {m_form, m_person->form()})
        form->itemAt(0, QFormLayout::LabelRole)->widget()->setMinimumWidth(lines(5.5));
    resizeWithin(40, 27);

    connect(m_tabs, &QTabBar::currentChanged, this, &AddPeopleDialog::followTab);
    connect(m_like, &QComboBox::currentIndexChanged, this, &AddPeopleDialog::followModel);
    connect(m_count, &QSpinBox::valueChanged, this, &AddPeopleDialog::refresh);
    connect(m_person, &PersonForm::changed, this, &AddPeopleDialog::refresh);
    connect(m_class, &ClassForm::changed, this, &AddPeopleDialog::refresh);
    connect(this, &QDialog::accepted, this, &AddPeopleDialog::takeJob);
    followTab();
}

void AddPeopleDialog::listModels(const QString& like)
{
    // A class has twenty copies of one environment. The list offers one of them, the admin's own if there is one.
    QList<Environment> entries = m_facts.environments;
    std::ranges::stable_sort(entries, {}, [&](const Environment& entry) {
        return std::pair{entry.id() != like, entry.user != m_facts.loginUser};
    });
    QStringList kinds;
    for (const Environment& entry : std::as_const(entries)) {
        const QString kind = entry.name + ' ' + entry.recipeHash + ' ' + entry.choices["method"];
        if (entry.complete() && !kinds.contains(kind))
            m_like->addItem(tr("A copy of %1 of %2").arg(entry.name, entry.user), entry.id());
        kinds << kind;
    }
    for (const Framework& known : m_model.matrix().frameworks)
        m_like->addItem(matrixText(known.title), known.id);
}

bool AddPeopleDialog::isClass() const
{
    return m_tabs->currentIndex() == 1;
}

const Environment* AddPeopleDialog::source() const
{
    const auto found = std::ranges::find(m_facts.environments, m_like->currentData().toString(), &Environment::id);
    return found == m_facts.environments.end() ? nullptr : &*found;
}

const Framework* AddPeopleDialog::framework() const
{
    return findById(m_model.matrix().frameworks, m_like->currentData().toString());
}

void AddPeopleDialog::followTab()
{
    m_person->setVisible(!isClass());
    m_class->setVisible(isClass());
    (isClass() ? static_cast<QWidget*>(m_class) : m_person)->setFocus();
    followModel();
}

void AddPeopleDialog::followModel()
{
    m_form->setRowVisible(m_method, !source() && !isClass());
    if (source()) {
        const qsizetype free = isClass() ? 1 : freeChips(m_facts).size();
        m_count->setValue(static_cast<int>(qBound(1, reservedChips(*source()).size(), qMax(1, free))));
    } else {
        const QString method = framework()->recommendedMethod(m_model.profile().mirrorPreset);
        m_method->setCurrentIndex(qMax(0, m_method->findData(method)));
    }
    refresh();
}

void AddPeopleDialog::refresh()
{
    if (isClass()) {
        m_chips->setText(source() ? tr("People are spread evenly over the chips. Each person's sheet says with whom "
                                       "the chips are shared.")
                                  : tr("Everyone in a list gets a copy of an environment that exists. Set this one up "
                                       "for one person first."));
        m_accept->setEnabled(source() && !m_class->people().isEmpty());
        return;
    }
    const QList<int> chips = offerChips(m_facts, m_count->value());
    QStringList others;
    for (const int chip : chips)
        others += peopleOnChip(m_facts, chip);
    others.removeDuplicates();
    m_chips->setText(others.isEmpty() ? (chips.size() == 1 ? tr("This person gets chip %1, which is free.")
                                                           : tr("This person gets chips %1, which are free."))
                                            .arg(formatChips(chips))
                                      : tr("Too few chips are free. This person would share with %2. Chips: %1.")
                                            .arg(formatChips(chips), others.join(", ")));
    m_accept->setEnabled(m_person->isUsable() && !m_person->name().isEmpty());
}

void AddPeopleDialog::takeJob()
{
    if (isClass()) {
        m_model.setJob({.task = ServerTask::AddPeople,
                        .newClass = ClassRequest{m_class->people(), source()->name, source()->user, m_count->value()}});
        return;
    }
    Profile profile = withNetworkOf(m_model.profile());
    m_person->writeTo(profile);
    profile.name = unusedEnvironmentName(m_facts, m_person->name(), source() ? source()->name : framework()->id);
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
    m_model.setJob({.skipsPages = true});
}

} // namespace ascend
