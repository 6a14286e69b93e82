#include "profile/ClassList.h"

#include "core/Files.h"
#include "core/Text.h"
#include "profile/Profile.h"
#include "profile/PublicKeys.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <csv.h>

namespace ascend {
namespace {

using Table = QList<QStringList>;

struct ClassTexts {
    Q_DECLARE_TR_FUNCTIONS(ClassList)
};

/// Full-width letters become plain ones, and what cannot be seen goes. A key may have been wrapped inside its cell.
QString cleanCell(const QString& cell)
{
    static const QRegularExpression invisible(R"(\p{Cf})");
    return cell.normalized(QString::NormalizationForm_KC).remove(invisible).trimmed();
}

/// Empty rows are kept, so that rows have the spreadsheet's numbers.
Table splitTable(const QString& text, char separator)
{
    Table table{{}};
    const auto addCell = [](void* bytes, size_t size, void* rows) {
        static_cast<Table*>(rows)->last()
            << cleanCell(QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size)));
    };
    const auto endRow = [](int, void* rows) { static_cast<Table*>(rows)->emplace_back(); };
    const QByteArray bytes = text.toUtf8();
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_parse(&parser, bytes.constData(), static_cast<size_t>(bytes.size()), addCell, endRow, &table);
    csv_fini(&parser, addCell, endRow, &table);
    csv_free(&parser);
    return table;
}

/// The columns of a row that have one of these titles.
QList<qsizetype> columnsTitled(const QStringList& row, const QStringList& titles)
{
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < row.size(); ++column)
        columns += titles.contains(normalizeName(row[column])) ? QList{column} : QList<qsizetype>();
    return columns;
}

/// Gathers people, and every fault, so that the list can be corrected in one go.
class ClassReader {
public:
    void add(const QString& place, const QString& user, const QString& keyText)
    {
        const Result<QStringList> keys = keyText.isEmpty() ? QStringList() : readPublicKeys(keyText);
        const auto earlier = std::ranges::find(m_people, user, &Person::user);
        const auto sharesKey = [&](const Person& other) {
            return std::ranges::any_of(
                *keys, [&](const QString& key) { return !other.keys.filter(key.section(' ', 1, 1)).isEmpty(); });
        };
        if (user.isEmpty())
            fault(place, ClassTexts::tr("The user's name is missing."));
        else if (!checkFields({.user = user}).isEmpty())
            fault(place, ClassTexts::tr("“%1” cannot be the name of an account. Use lower-case letters, digits, - and "
                                        "_, and begin with a letter.")
                             .arg(user.left(40)));
        else if (!keys)
            fault(ClassTexts::tr("%1, in the key of %2").arg(place, user), keys.error().message);
        else if (earlier != m_people.end())
            fault(place, ClassTexts::tr("%1 is in the list twice. The first place is: %2.").arg(user, earlier->place));
        else if (const auto other = std::ranges::find_if(m_people, sharesKey); other != m_people.end())
            fault(
                place,
                ClassTexts::tr("%1 has the same key as %2, so each could log in as the other.").arg(user, other->user));
        else
            m_people << Person{user, *keys, place};
    }

    void fault(const QString& place, const QString& message) { m_faults << place + ": " + message; }
    [[nodiscard]] bool isFull() const { return m_people.size() + m_faults.size() > largestClass; }

    [[nodiscard]] Result<QList<Person>> result() const
    {
        constexpr int mostFaultsShown = 20;
        if (!m_faults.isEmpty())
            return Error::badInput(m_faults.mid(0, mostFaultsShown).join('\n') +
                                   (m_faults.size() > mostFaultsShown ? "\n…" : ""));
        if (isFull())
            return Error::badInput(
                ClassTexts::tr("A list may hold %1 people at most. Split this list.").arg(largestClass));
        if (m_people.isEmpty())
            return Error::badInput(ClassTexts::tr("There is nobody in the list."));
        return m_people;
    }

private:
    QList<Person> m_people;
    QStringList m_faults;
};

QString rowName(qsizetype index)
{
    return ClassTexts::tr("Row %1").arg(index + 1);
}

/// Nothing if no row of the table has the two titles. A title or a note may stand above that row.
std::optional<Result<QList<Person>>> readTitledTable(const Table& table)
{
    static const QStringList userTitles{"user", "username", "用户", "用户名", "账户", "账号"};
    static const QStringList keyTitles{"key", "publickey", "sshkey", "公钥"};
    const auto isHeader = [](const QStringList& row) {
        return !columnsTitled(row, userTitles).isEmpty() && !columnsTitled(row, keyTitles).isEmpty();
    };
    const auto header = std::ranges::find_if(table, isHeader);
    if (header == table.end())
        return {};
    // The documented titles win over the other ones.
    const auto columnsOf = [&](const QStringList& titles) {
        const QList<qsizetype> exact = columnsTitled(*header, titles.mid(0, 1));
        return exact.isEmpty() ? columnsTitled(*header, titles) : exact;
    };
    const QList<qsizetype> users = columnsOf(userTitles);
    const QList<qsizetype> keys = columnsOf(keyTitles);
    if (users.size() > 1 || keys.size() > 1)
        return Error::badInput(
            rowName(header - table.begin()) + ": " +
            ClassTexts::tr("Two columns have the title “user” or “key”. Rename the one that is not meant."));
    ClassReader reader;
    for (auto row = header + 1; row != table.end() && !reader.isFull(); ++row) {
        const QString user = row->value(users[0]);
        if (!isHeader(*row) && !(user + row->value(keys[0])).isEmpty() && !row->first().startsWith('#'))
            reader.add(rowName(row - table.begin()), user, row->value(keys[0]));
        else if (!isHeader(*row) && row->join(' ').contains(u" AAAA") && !row->first().startsWith('#'))
            reader.fault(rowName(row - table.begin()),
                         ClassTexts::tr("The name and the key are not in the columns “user” and “key”."));
    }
    return reader.result();
}

Result<QList<Person>> readLines(const QStringList& lines)
{
    static const QRegularExpression nameAndKey(R"re(\A"?([^\s,;:"]*)"?[\s,;:]*"?(.*?)[",;\s]*\z)re");
    static const QRegularExpression keyStart(R"(\A(ssh|ecdsa|sk)-)");
    ClassReader reader;
    for (qsizetype index = 0; index < lines.size() && !reader.isFull(); ++index) {
        const auto match = nameAndKey.match(cleanCell(lines[index]));
        const QString user = match.captured(1);
        const QString key = match.captured(2);
        if ((user + key).isEmpty() || user.startsWith('#') ||
            (normalizeName(user) == u"user" && (key.isEmpty() || normalizeName(key) == u"key")))
            continue;
        if (user.contains(keyStart) || (!key.isEmpty() && !key.contains(keyStart)))
            reader.fault(rowName(index), ClassTexts::tr("Write the user's name and then the public key, or give a "
                                                        "table whose columns have the titles “user” and “key”."));
        else
            reader.add(rowName(index), user, key);
    }
    return reader.result();
}

Result<QList<Person>> readKeyFolder(const QDir& folder)
{
    ClassReader reader;
    for (const QFileInfo& file : folder.entryInfoList({"*.pub"}, QDir::Files, QDir::Name)) {
        const Result<QByteArray> content = reader.isFull() ? QByteArray() : readFile(file.filePath());
        if (!content)
            reader.fault(file.fileName(), content.error().message);
        else if (!reader.isFull())
            reader.add(file.fileName(), file.completeBaseName(), decodeUserFile(*content) + '\n');
    }
    return reader.result();
}

} // namespace

Result<QList<Person>> readClassList(const QString& text)
{
    if (isPrivateKey(text))
        return Error::badInput(
            ClassTexts::tr("The list holds a private key, which must stay with its owner. Ask for the .pub file."));
    for (const char separator : {',', '\t', ';', '|'}) {
        if (const auto people = readTitledTable(splitTable(text, separator)))
            return *people;
    }
    const Result<QList<Person>> people = readLines(text.split('\n'));
    // Excel in China saves "CSV" as GBK, in which only English titles can be read.
    if (!people && text.contains(QChar::ReplacementCharacter))
        return Error::badInput(
            ClassTexts::tr("The list is not saved as UTF-8, so its Chinese text cannot be read. Save it as “CSV "
                           "UTF-8”, or give its columns the titles “user” and “key”."));
    return people;
}

Result<QList<Person>> loadClassList(const QString& path)
{
    const bool isFolder = QFileInfo(path).isDir();
    const Result<QByteArray> content = isFolder ? QByteArray() : readFile(path);
    if (!content)
        return content.error();
    if (content->startsWith("PK\x03\x04") || content->startsWith("\xD0\xCF\x11\xE0"))
        return Error::badInput(
            ClassTexts::tr("%1 is a workbook. Save its sheet as CSV, or copy its cells and paste them.").arg(path));
    const Result<QList<Person>> people = isFolder ? readKeyFolder(QDir(path)) : readClassList(decodeUserFile(*content));
    return people ? people : Error::badInput(path + ":\n" + people.error().message);
}

} // namespace ascend
