#include "core/Shell.h"

#include <QRegularExpression>

namespace ascend {
namespace {

/// Keeps a word on one line, and free of characters that would disguise it in a preview.
QString ansiCQuote(const QString& text)
{
    QString quoted;
    for (const QChar character : text) {
        if (character == '\\' || character == '\'') {
            quoted += QString('\\') + character;
        } else if (character.isPrint() || character.isSurrogate()) {
            quoted += character;
        } else {
            for (const char byte : QString(character).toUtf8())
                quoted += QString("\\%1").arg(static_cast<uint>(static_cast<uchar>(byte)), 3, 8, QChar('0'));
        }
    }
    return "$'" + quoted + '\'';
}

} // namespace

QString shellQuote(const QString& text)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./:=@%+-]+\z)");
    static const QRegularExpression keyword(R"(\A(do|done|el(se|if)|esac|fi|for|if|in|then|until|while|case)\z)");
    static const QRegularExpression awkward(R"([\p{C}\p{Zl}\p{Zp}'])");
    if (plain.match(text).hasMatch() && !keyword.match(text).hasMatch())
        return text;
    return text.contains(awkward) ? ansiCQuote(text) : '\'' + text + '\'';
}

QString shellJoin(const QStringList& words)
{
    QStringList quoted;
    for (const QString& word : words)
        quoted << shellQuote(word);
    return quoted.join(' ');
}

QString shellAssign(const QString& name, const QString& value)
{
    const QString word = shellQuote(value);
    return name + '=' + (word == value ? '\'' + word + '\'' : word) + '\n';
}

QString shellAssignArray(const QString& name, const QStringList& values)
{
    constexpr qsizetype widest = 100;
    const QString oneLine = shellJoin(values);
    if (oneLine.size() <= widest)
        return name + "=(" + oneLine + ")\n";
    QStringList lines;
    for (const QString& value : values) {
        const QString word = shellQuote(value);
        if (lines.isEmpty() || lines.last().size() + word.size() > widest)
            lines << "   ";
        lines.last() += ' ' + word;
    }
    return name + "=(\n" + lines.join('\n') + "\n)\n";
}

QString hereDocument(const QString& text, const QString& endMark)
{
    QString end = endMark;
    while (text.contains(end))
        end += '_';
    return "<<'" + end + "'\n" + text + (text.endsWith('\n') ? "" : "\n") + end;
}

QString shellComment(const QString& text)
{
    static const QRegularExpression control(R"([\p{C}\p{Zl}\p{Zp}]+)");
    return "# " + QString(text).replace(control, " ").trimmed() + '\n';
}

} // namespace ascend
