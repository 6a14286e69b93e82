#include "host/NpuSmi.h"

#include "core/Text.h"
#include "core/Version.h"

#include <QRegularExpression>

#include <algorithm>

namespace ascend {
namespace {

QStringList cellsOf(const QString& line)
{
    const qsizetype first = line.indexOf('|');
    const qsizetype last = line.lastIndexOf('|');
    QStringList cells = last > first ? line.mid(first + 1, last - first - 1).split('|') : QStringList();
    for (QString& cell : cells)
        cell = cell.simplified();
    return cells;
}

int numberOr(const QString& word, int fallback)
{
    bool isNumber = false;
    const int value = word.toInt(&isNumber);
    return isNumber && value >= 0 ? value : fallback;
}

QString errorIn(const QString& output)
{
    static const QRegularExpression code(R"(dcmi[^\n]*?ret is\s*(-?\d{1,9}))");
    static const QRegularExpression library(R"(error while loading shared libraries:\s*([\w.+-]{1,80}))");
    if (const auto match = code.match(output); match.hasMatch()) {
        const bool used = match.captured().contains(u"device is used");
        return QString(used ? "device is used (%1)" : "dcmi module initialize failed (%1)").arg(match.captured(1));
    }
    if (const auto match = library.match(output); match.hasMatch())
        return "missing shared library " + match.captured(1);
    return QT_TRANSLATE_NOOP("Matrix", "unrecognised output");
}

/// A chip's first line: card and name, in one cell or two, then health.
std::optional<Chip> readFirstLine(const QStringList& cells)
{
    const QStringList words = cells.mid(0, cells.size() - 2).join(' ').split(' ', Qt::SkipEmptyParts);
    if (cells.size() < 3 || words.size() < 2 || numberOr(words[0], -1) < 0)
        return {};
    // The second line's two numbers are told from card and name by the bus id beside them.
    const QString& health = cells[cells.size() - 2];
    if (health.contains(':') || (health == u"NA" && numberOr(words[1], -1) >= 0))
        return {};
    return Chip{.card = words[0].toInt(), .name = words.mid(1).join(' '), .health = health};
}

/// Its second line: chip and device numbers, then used/total pairs of which the last is the chip's own memory.
void readSecondLine(Chip& chip, const QStringList& cells)
{
    static const QRegularExpression pair(R"((\d+)\s*/\s*(\d+)$)");
    const QStringList numbers = cells.first().split(' ');
    chip.chip = numberOr(numbers.value(0), 0);
    chip.node = numberOr(numbers.value(1), chip.card);
    chip.loadPercent = numberOr(cells.last().section(' ', 0, 0), -1);
    const auto memory = pair.match(cells.last());
    chip.usedMb = numberOr(memory.captured(1), -1);
    chip.memoryMb = numberOr(memory.captured(2), -1);
}

std::optional<ChipProcess> readProcess(const QStringList& cells)
{
    const QStringList place = cells.value(0).split(' ');
    const qint64 pid = cells.value(1).toLongLong();
    if (cells.size() < 4 || numberOr(place[0], -1) < 0 || pid <= 0)
        return {};
    return ChipProcess{place[0].toInt(), numberOr(place.value(1), 0), pid, cells[2], numberOr(cells[3], -1)};
}

} // namespace

NpuTable parseNpuSmi(const QString& output)
{
    static const QRegularExpression version(R"(npu-smi.*Version:\s*([^\s|]+))");
    const QString text = stripEscapes(output).replace(QChar::Nbsp, ' ');
    NpuTable table;
    std::optional<Chip> chip;
    bool inProcesses = false;
    for (const QString& line : text.split('\n')) {
        const QStringList cells = cellsOf(line);
        if (const auto match = version.match(cells.value(0)); looksLikeVersion(match.captured(1))) {
            // Of a table that was pasted twice, the last one counts.
            table = {.driver = match.captured(1)};
            chip.reset();
            inProcesses = false;
        } else if (cells.size() < 3) {
            continue;
        } else if (line.contains(u"Process id", Qt::CaseInsensitive)) {
            inProcesses = true;
        } else if (inProcesses) {
            if (const auto process = readProcess(cells))
                table.processes << *process;
        } else if (chip) {
            readSecondLine(*chip, cells);
            chip->index = static_cast<int>(table.chips.size());
            table.chips << *std::exchange(chip, {});
        } else {
            chip = readFirstLine(cells);
        }
    }
    return table.chips.isEmpty() ? NpuTable{.error = errorIn(text)} : table;
}

void applyChipMap(QList<Chip>& chips, const QString& output)
{
    static const QRegularExpression gap(R"(\s{2,}|\t)");
    QStringList header;
    for (const QString& line : output.split('\n')) {
        const QStringList cells = line.trimmed().split(gap);
        if (cells.contains(u"NPU ID"))
            header = cells;
        const auto column = [&](const char* name) { return numberOr(cells.value(header.indexOf(name)), -1); };
        const auto chip = std::ranges::find_if(chips, [&](const Chip& known) {
            return known.card == column("NPU ID") && known.chip == column("Chip ID");
        });
        if (chip == chips.end())
            continue;
        if (column("Chip Logic ID") >= 0)
            chip->index = column("Chip Logic ID");
        if (column("Chip Phy-ID") >= 0)
            chip->node = column("Chip Phy-ID");
    }
}

} // namespace ascend
