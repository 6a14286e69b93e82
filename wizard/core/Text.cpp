#include "core/Text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>
#include <numeric>

namespace ascend {
namespace {

qsizetype editDistance(const QString& from, const QString& to)
{
    QList<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= to.size(); ++i) {
            const qsizetype best = std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == to[i - 1] ? 0 : 1)});
            diagonal = std::exchange(row[i], best);
        }
    }
    return row.last();
}

} // namespace

QString decodeUserFile(const QByteArray& bytes)
{
    return QTextStream(bytes).readAll().replace("\r\n", "\n").replace('\r', '\n');
}

QString stripEscapes(const QString& text)
{
    static const QRegularExpression escape(R"(\e(\[[0-?]*+[ -/]*+[@-~]|\][^\a\e\n]*+(\a|\e\\)?|[()][0-9A-Z]|[@-Z=>]))");
    return QString(text).remove(escape);
}

QString normalizeName(const QString& word)
{
    QString folded = word.normalized(QString::NormalizationForm_KC).toLower();
    return folded.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
}

QString nearestWord(const QString& word, const QStringList& valid)
{
    constexpr qsizetype longestWord = 64;
    const QString folded = normalizeName(word.left(longestWord));
    const auto nearest = std::ranges::min_element(
        valid, {}, [&](const QString& other) { return editDistance(folded, normalizeName(other)); });
    return nearest == valid.end() ? QString() : *nearest;
}

QString matrixText(const QString& english)
{
    return QCoreApplication::translate("Matrix", english.toUtf8().constData());
}

QString messageText(const QStringList& message)
{
    // One pass, so that no value is read as a place for another.
    QStringList pieces = matrixText(message.value(0)).split('%');
    for (qsizetype i = 1; i < pieces.size(); ++i)
        pieces[i].replace(0, 1, message.value(pieces[i].left(1).toInt()));
    return pieces.join("");
}

QString formatSize(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeTraditionalFormat);
}

} // namespace ascend
