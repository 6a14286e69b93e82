// Measures the doctor on 100 MB logs, beside one regular expression with only a handful of its messages.
// Exits with 1 if a target is missed or the cause at the end is not found.

#include "doctor/Doctor.h"
#include "matrix/Matrix.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <cstdio>
#include <sys/resource.h>

using namespace ascend;

namespace {

constexpr qint64 logBytes = 100'000'000;
constexpr double mostSeconds = 5;
constexpr double mostGrowthMegabytes = 20;

double peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return double(usage.ru_maxrss) / 1024;
}

template <typename Work> double secondsToRead(QIODevice& log, Work work)
{
    log.seek(0);
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e9;
}

bool matchesOneExpression(QIODevice& log)
{
    const QRegularExpression few("No space left|out of memory|undefined symbol|cannot open shared|Address already",
                                 QRegularExpression::CaseInsensitiveOption);
    bool found = false;
    while (!log.atEnd())
        found |= few.match(QString::fromUtf8(log.readLine(4096))).hasMatch();
    return found;
}

bool measure(const Doctor& doctor, const char* name, const QByteArray& lines)
{
    QTemporaryFile log;
    const QByteArray block = lines.repeated(1000);
    bool written = log.open();
    while (written && log.pos() < logBytes)
        written = log.write(block) == block.size();
    if (!written || log.write("\nOSError: [Errno 28] No space left on device\n") < 0 || !log.flush())
        qFatal("Cannot write the log: %s", qPrintable(log.errorString()));

    const double before = peakMegabytes();
    QList<Finding> findings;
    const double seconds = secondsToRead(log, [&] { findings = doctor.diagnose(log); });
    const double growth = peakMegabytes() - before;
    bool matched = false;
    const double baseline = secondsToRead(log, [&] { matched = matchesOneExpression(log); });
    const bool met =
        matched && findings.value(0).cause == u"disk-full" && seconds < mostSeconds && growth < mostGrowthMegabytes;
    std::printf("%-22s %5.2f s  baseline %5.2f s  ratio %5.2f  memory +%4.1f MB  %s\n", name, seconds, baseline,
                seconds / baseline, growth, met ? "ok" : "MISSED");
    return met;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const Doctor doctor = *Doctor::load(*loadMatrix({}));
    std::printf(
        "The doctor on 100 MB (target: under %.0f s); the baseline is one regular expression of five messages\n",
        mostSeconds);
    bool met = measure(doctor, "Training output",
                       "[rank3]: 2026-03-01 08:15:02,123 INFO {'loss': 0.8123, 'grad_norm': 1.25, 'epoch': 0.42}\n"
                       " 42%|████▏     | 420/1000 [07:00<09:40,  1.00it/s]\r"
                       "Downloading a_package-1.2.3-py3-none-any.whl (120 kB)\n");
    met &= measure(doctor, "Harmless warnings",
                   "[rank3]: WARNING Failed to import from vllm._C with ModuleNotFoundError(\"No module named "
                   "'vllm._C'\")\nUserWarning: The /usr/local/Ascend/ascend-toolkit owner does not match the current "
                   "user.\n");
    met &= measure(doctor, "Other warnings",
                   "[rank3]: 2026-03-01 08:15:02,123 WARNING Failed to read sample 17: image is truncated, skipping\n");
    met &= measure(doctor, "One line", "0.8123, 1.25, 0.42, 17, ");
    return met ? 0 : 1;
}
