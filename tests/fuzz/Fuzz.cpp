// Feeds libFuzzer's input to the parser that ASCEND_FUZZ_PARSER names. Beyond not crashing, each must keep a promise.

#include "core/Text.h"
#include "doctor/Doctor.h"
#include "host/FactsJson.h"
#include "host/NpuSmi.h"
#include "host/Probe.h"
#include "plan/Plan.h"
#include "profile/ClassList.h"
#include "run/RunState.h"
#include "run/log/LogRow.h"
#include "run/log/RowScanner.h"

#include <QBuffer>

#include <algorithm>

using namespace ascend;

namespace {

void require(bool kept, const char* promise)
{
    if (!kept)
        qFatal("Broken promise: %s", promise);
}

const Matrix& matrix()
{
    static const Matrix loaded = *loadMatrix({});
    return loaded;
}

const Doctor& doctor()
{
    static const Doctor loaded = *Doctor::load(matrix());
    return loaded;
}

void fuzzProfile(const QByteArray& input)
{
    const auto profile = readProfile(input, "fuzz.yaml", matrix());
    if (!profile) {
        require(profile.error().kind == Error::Kind::BadInput, "a bad profile is bad input");
        return;
    }
    const QByteArray written = writeProfile(*profile);
    const auto again = readProfile(written, "written.yaml", matrix());
    require(again && writeProfile(*again) == written, "a written profile reads back the same");
    const auto plan = makePlan(matrix(), {}, *profile);
    require(plan || !plan.error().message.isEmpty(), "a refusal has a reason");
}

void fuzzClassList(const QByteArray& input)
{
    const auto people = readClassList(decodeUserFile(input));
    for (const Person& person : people ? *people : QList<Person>())
        require(checkFields({.account = {.sshKeys = person.keys}, .user = person.user}).isEmpty(),
                "names and keys are sound");
}

void fuzzNpuSmi(const QByteArray& input)
{
    const QString text = decodeUserFile(input);
    NpuTable table = parseNpuSmi(text);
    require(!table.chips.isEmpty() || !table.error.isEmpty(), "a table has chips or an error");
    applyChipMap(table.chips, text);
    for (const Chip& chip : std::as_const(table.chips))
        require(chip.card >= 0 && chip.chip >= 0 && chip.index >= 0 && chip.node >= 0, "chips count from 0");
}

void fuzzProbe(const QByteArray& input)
{
    const auto sections = splitProbeAnswer(input);
    if (!sections)
        return;
    HostFacts facts = readFacts(*sections);
    identifyDevice(facts, matrix());
    require(!factsToJson(facts).isEmpty(), "facts can be written");
    for (const Finding& finding : diagnoseHost(doctor(), facts))
        require(!finding.fix.isEmpty(), "a finding has a fix");
    Profile profile;
    profile.framework = matrix().frameworks.first().id;
    const auto plan = makePlan(matrix(), facts, profile);
    require(plan || !plan.error().message.isEmpty(), "a refusal has a reason");
}

void fuzzEvents(const QByteArray& input)
{
    RunState run;
    for (const QByteArray& line : input.split('\n')) {
        run.apply(QString::fromUtf8(line));
        require(run.progress() >= 0 && run.progress() <= 1, "progress is from 0 to 1");
    }
}

/// The offset of each row's end, when the input arrives in pieces of this size.
QList<qsizetype> rowEnds(const QByteArray& input, qsizetype pieceSize)
{
    RowScanner scanner;
    QList<qsizetype> ends;
    for (qsizetype start = 0; start < input.size(); start += pieceSize) {
        QByteArrayView piece = QByteArrayView(input).sliced(start, std::min(pieceSize, input.size() - start));
        const qsizetype end = start + piece.size();
        while (!piece.isEmpty()) {
            if (scanner.takeRow(piece))
                ends << end - piece.size();
        }
    }
    return ends;
}

void fuzzLogRows(const QByteArray& input)
{
    const QList<qsizetype> ends = rowEnds(input, input.size());
    require(ends == rowEnds(input, 1), "rows do not depend on how the stream was split");
    qsizetype start = 0;
    for (const qsizetype end : ends + QList<qsizetype>{input.size()}) {
        const LogRow row = renderLogRow(QByteArrayView(input).sliced(start, end - start));
        require(std::ranges::none_of(row.text, [](QChar c) { return c < u' ' && c != u'\t'; }), "rows are printable");
        for (const LogRow::Span& span : row.spans)
            require(span.start >= 0 && span.start + span.length <= row.text.size(), "spans lie in their row");
        start = end;
    }
}

void fuzzDoctor(const QByteArray& input)
{
    QBuffer log;
    log.setData(input);
    log.open(QIODevice::ReadOnly);
    for (const Finding& finding : doctor().diagnose(log))
        require(finding.lineNumber >= 1 && finding.lineNumber <= input.count('\n') + 1, "a finding's line exists");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    static const QMap<QString, void (*)(const QByteArray&)> parsers{
        {"profile", fuzzProfile},  {"npu-smi", fuzzNpuSmi}, {"probe", fuzzProbe},         {"events", fuzzEvents},
        {"log-rows", fuzzLogRows}, {"doctor", fuzzDoctor},  {"class-list", fuzzClassList}};
    static const auto parser = parsers.value(qEnvironmentVariable("ASCEND_FUZZ_PARSER"));
    if (!parser)
        qFatal("Set ASCEND_FUZZ_PARSER to one of: %s", qPrintable(parsers.keys().join(", ")));
    parser(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
