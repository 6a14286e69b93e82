#include "ui/dialogs/DoctorDialog.h"

#include "ui/widgets/Banner.h"

#include <QFile>
#include <QLabel>
#include <QPlainTextEdit>
#include <QtConcurrentRun>

namespace ascend {

DoctorDialog::DoctorDialog(Doctor doctor, QWidget* parent)
    : Dialog(tr("Doctor"), parent), m_doctor(std::move(doctor)), m_pasted(new QPlainTextEdit)
{
    resize(QSize(lines(52), lines(36)).boundedTo(parent->size()));
    m_pasted->setObjectName("pastedLog");
    m_pasted->setAccessibleName(tr("Log to examine"));
    m_pasted->setPlaceholderText(tr("Paste an error or a whole log here."));
    m_pasted->setFont(codeFont());
    m_pasted->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_pasted->setTabChangesFocus(true);
    m_pasted->setMaximumHeight(lines(11));

    body()->addWidget(makeHeading(tr("What went wrong?")));
    body()->addWidget(makeMuted(tr("The doctor finds the line of a log that shows the cause, and says what to do about "
                                   "it. The log does not leave this computer.")));
    body()->addWidget(m_pasted);
    m_results = addScrollingColumn(body(), tr("Findings"));
    QHBoxLayout* buttons = makeRow();
    body()->addLayout(buttons);
    buttons->addWidget(makeButton(tr("&Open a log file…"), "openLog", [this] {
        chooseFile(this, tr("Open a log file"), tr("All files (*)"),
                   [this](const QString& path) { examineFile(path); });
    }));
    buttons->addStretch(1);
    buttons->addWidget(makeButton(tr("Close"), "close", [this] { close(); }));

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(200);
    connect(m_pasted, &QPlainTextEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(&m_typingPause, &QTimer::timeout, this, &DoctorDialog::examinePasted);
    connect(&m_work, &QFutureWatcherBase::finished, this, &DoctorDialog::showResult);
}

void DoctorDialog::examineFile(const QString& path)
{
    m_pasted->clear();
    m_typingPause.stop();
    examine(path, [doctor = m_doctor, path]() -> Examination {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return {.error = Error::badInput(tr("%1: cannot be read: %2").arg(path, file.errorString()))};
        return {doctor.examine(file)};
    });
}

void DoctorDialog::examinePasted()
{
    const QString text = m_pasted->toPlainText();
    examine(text.trimmed().isEmpty() ? QString() : tr("the pasted text"),
            [doctor = m_doctor, text] { return Examination{doctor.examineText(text)}; });
}

void DoctorDialog::examine(const QString& source, const std::function<Examination()>& work)
{
    m_source = source;
    clearLayout(m_results);
    if (!source.isEmpty())
        Banner::add(m_results, Status::Busy, tr("Reading %1…").arg(source));
    m_work.setFuture(QtConcurrent::run(work));
}

void DoctorDialog::showResult()
{
    clearLayout(m_results);
    if (m_source.isEmpty())
        return;
    const auto [diagnosis, error] = m_work.result();
    if (error) {
        Banner::add(m_results, Status::Bad, tr("The log was not read"), error->message);
        return;
    }
    m_results->addWidget(makeMuted(tr("In %1:").arg(m_source)));
    for (const Finding& finding : diagnosis.findings)
        Banner::addFinding(m_results, finding);
    if (diagnosis.verdict() == Diagnosis::Verdict::None) {
        Banner::add(m_results, diagnosis.hasInvalidBytes ? Status::Warning : Status::Good, tr("No failure was found"),
                    diagnosis.advice());
    } else if (diagnosis.verdict() == Diagnosis::Verdict::Unknown) {
        Banner::add(m_results, Status::Info, tr("The cause is unknown"), diagnosis.advice());
        m_results->addWidget(makeCode(diagnosis.excerpt()));
    }
}

} // namespace ascend
