#include "doctor/LogLines.h"

#include <QStringEncoder>
#include <QTextStream>

namespace ascend {
namespace {

constexpr qint64 logBlockSize = 256LL * 1024;
constexpr size_t longestLinePart = 2048;

/// Cuts at a space or, failing that, between characters.
size_t cutLongLine(std::string_view text)
{
    for (size_t end = longestLinePart; end > longestLinePart / 2; --end) {
        if (text[end] == ' ')
            return end;
    }
    size_t end = longestLinePart;
    while (end > longestLinePart - 3 && (static_cast<unsigned char>(text[end]) & 0xc0) == 0x80)
        --end;
    return end;
}

/// Returns how much of the text was whole lines.
size_t splitLines(std::string_view text, qint64& number, const LineReceiver& receive)
{
    size_t start = 0;
    while (true) {
        const std::string_view ahead = text.substr(start, longestLinePart + 1);
        const size_t feed = ahead.find('\n');
        const size_t end = std::min(feed, ahead.substr(0, feed).find('\r'));
        if (end == std::string_view::npos && ahead.size() <= longestLinePart)
            return start;
        const size_t length = end == std::string_view::npos ? cutLongLine(ahead) : end;
        if (length > 0)
            receive(ahead.substr(0, length), number);
        number += ahead[length] == '\n';
        start += length + (length == end);
    }
}

} // namespace

void readLogLines(QIODevice& log, const LineReceiver& receive)
{
    QTextStream stream(&log);
    QStringEncoder toUtf8(QStringEncoder::Utf8);
    QByteArray pending;
    qint64 number = 1;
    for (QString block = stream.read(logBlockSize); !block.isEmpty(); block = stream.read(logBlockSize)) {
        pending += QByteArray(toUtf8(block));
        const size_t used = splitLines({pending.constData(), static_cast<size_t>(pending.size())}, number, receive);
        pending.remove(0, static_cast<qsizetype>(used));
    }
    if (!pending.isEmpty())
        receive(pending.toStdString(), number);
}

} // namespace ascend
