#include "ui/dialogs/UnmanagedDialog.h"

#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QFormLayout>
#include <QRadioButton>

namespace ascend {

UnmanagedDialog::UnmanagedDialog(const HostFacts& facts, QWidget* parent)
    : Dialog(tr("Verify what was set up by hand"), parent), m_byPython(new QRadioButton(tr("A &Python"))),
      m_python(makeCombo("python")), m_container(makeCombo("container"))
{
    auto* byContainer = new QRadioButton(tr("A running &container"));
    m_python->setEditable(true);
    m_python->setAccessibleName(tr("Path of the Python on the host"));
    m_container->setAccessibleName(tr("Container"));
    for (const PythonInstall& python : facts.pythons)
        m_python->addItem(python.path);
    for (const HandmadePython& python : facts.handmadePythons)
        m_python->addItem(python.path);
    for (const Container& container : facts.containers) {
        if (container.running)
            m_container->addItem(container.name);
    }
    m_container->setPlaceholderText(facts.containersSeen || facts.docker.isEmpty() ? tr("None is running")
                                                                                   : tr("Only root can see them"));
    byContainer->setEnabled(m_container->count() > 0);
    m_byPython->setChecked(true);

    body()->addWidget(makeHeading(windowTitle()));
    body()->addWidget(makeMuted(tr("The checks compute on every chip. They install and change nothing.")));
    QFormLayout* form = makeForm();
    body()->addLayout(form);
    form->addRow(m_byPython, m_python);
    form->addRow(byContainer, m_container);
    QPushButton* accept = addButtons(tr("Continue"), tr("Cancel"), true);

    const auto follow = [this, accept] {
        m_python->setEnabled(m_byPython->isChecked());
        m_container->setEnabled(!m_byPython->isChecked());
        accept->setEnabled(!choice().python.isEmpty() || !choice().container.isEmpty());
    };
    connect(m_byPython, &QRadioButton::toggled, this, follow);
    connect(m_python, &QComboBox::currentTextChanged, this, follow);
    follow();
}

UnmanagedEnvironment UnmanagedDialog::choice() const
{
    if (m_byPython->isChecked())
        return {.python = m_python->currentText().trimmed()};
    return {.container = m_container->currentText()};
}

} // namespace ascend
