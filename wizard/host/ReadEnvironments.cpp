#include "host/ReadEnvironments.h"

#include "core/Enum.h"
#include "host/Fields.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

namespace ascend {
namespace {

std::optional<int> generationNumber(const QString& text)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber && number >= 0 ? std::optional(number) : std::nullopt;
}

qint64 bytesOfSize(const QString& kilobytes)
{
    const qint64 number = firstNumber(kilobytes.left(12));
    return number < 0 ? -1 : number * 1024;
}

/// The only reader of the entries of earlier releases, which a host or saved facts may hold. Their choices are only in
/// their profile, and the first release had no generations.
void convertEarlierEntry(Environment& environment, const Fields& entry)
{
    static const QRegularExpression choice(R"(^(\w+): "?([^"\n]*))", QRegularExpression::MultilineOption);
    for (const auto& match : choice.globalMatch(environment.profile))
        environment.choices[match.captured(1)] = match.captured(2);
    environment.isFromEarlierRelease = environment.needsMigration = true;
    if (entry["format"] == u"1") {
        environment.generation = 0;
        environment.hasTopCheckouts = true;
    }
}

Environment readEnvironment(const Fields& entry)
{
    Environment environment{.name = entry["name"],
                            .user = entry["entry"].section('@', 0, -2),
                            .folder = entry["folder"],
                            .container = entry["container"],
                            .profile = entry.all("profile").join('\n'),
                            .recipeHash = entry["recipe"],
                            .commits = entry.pairs("commit", " "),
                            .packages = entry.pairs("package", "=="),
                            .imageId = entry["image"],
                            .cannRoot = entry["cann_root"],
                            .containerHash = entry["settings"],
                            .hasAccess = entry.has("now-access"),
                            .bytes = bytesOfSize(entry["size"]),
                            .generation = generationNumber(entry["generation"]),
                            .previous = generationNumber(entry["previous"]),
                            .previousProfile = entry.all("previous-profile").join('\n'),
                            .hasTopCheckouts = entry.has("first-checkouts"),
                            .isFromEarlierRelease = entry.has("migrated"),
                            .missing = entry.has("now-missing")};
    for (const char* key : {"framework", "variant", "release", "method", "chips"})
        environment.choices[key] = entry[key];
    if (entry["format"].toInt() < 3)
        convertEarlierEntry(environment, entry);
    for (const QString& old : entry.all("old")) {
        if (const auto number = generationNumber(old.section(' ', 0, 0)))
            environment.oldGenerations[*number] = bytesOfSize(old.section(' ', 1));
    }
    const QByteArray sum = QCryptographicHash::hash(environment.profile.toUtf8() + '\n', QCryptographicHash::Sha256);
    environment.writtenByRoot = environment.user == u"root" || entry.all("applied").contains(QString(sum.toHex()));
    // Containers are found by their labels, so an entry that hides the name cannot keep one from being removed.
    if (environment.hasAccess && environment.container.isEmpty())
        environment.container = "ascend-" + environment.name;
    if (entry.has("ports")) {
        environment.ports.emplace();
        for (const QString& port : entry["ports"].split(' ', Qt::SkipEmptyParts))
            *environment.ports << port.toUShort();
    }
    if (entry.has("now-python"))
        environment.files = {entry["now-python"], entry.pairs("now-package", "==")};
    return environment;
}

EnvironmentSurvey readSurvey(const Fields& lines)
{
    EnvironmentSurvey survey{
        {}, lines.all("added"), lines.all("added"), lines.all("replaced"), lines.all("busy"), lines.all("closed")};
    survey.addedFromIndex.removeIf([](const QString& package) { return package.contains(' '); });
    for (const QString& id : allIds(fateId)) {
        for (const QString& line : lines.all(id))
            survey.paths << PathFate{valueWithId(id, fateId).value_or(Fate::Stays), line.section(' ', 1),
                                     line.section(' ', 0, 0).toLongLong()};
    }
    return survey;
}

} // namespace

QString fateId(Fate fate)
{
    switch (fate) {
    case Fate::Goes:
        return "goes";
    case Fate::Stays:
        return "stays";
    case Fate::Moves:
        return "moves";
    case Fate::Written:
        return "written";
    }
    return {};
}

qint64 Environment::oldBytes() const
{
    qint64 bytes = 0;
    for (const qint64 size : oldGenerations)
        bytes += std::max<qint64>(size, 0);
    return bytes;
}

QList<Environment> readEnvironments(const QString& entries, const QString& survey)
{
    QMap<QString, Fields> surveys;
    for (const Fields& surveyed : Fields(survey).records("survey")) {
        if (surveyed.has("complete"))
            surveys[surveyed["survey"]] = surveyed;
    }
    // A later record of an environment replaces an earlier one.
    QMap<QString, Fields> records;
    for (const Fields& entry : Fields(entries).records("entry")) {
        if (!entry.has("unreadable"))
            records[entry["entry"]] = entry;
    }
    QList<Environment> environments;
    for (const Fields& entry : std::as_const(records)) {
        const Fields surveyed = surveys.value(entry["entry"]);
        environments << readEnvironment(surveyed.has("entry") ? surveyed : entry);
        if (surveyed.has("survey"))
            environments.last().survey = readSurvey(surveyed);
    }
    std::ranges::sort(environments, {}, [](const Environment& it) { return std::tie(it.user, it.name); });
    return environments;
}

QString UnreadableEntry::reason() const
{
    return name.isEmpty() && user.isEmpty()
               ? QCoreApplication::translate(
                     "Probe", "The host could not list all environments, or took too long, so some may be missing.")
               : QCoreApplication::translate(
                     "Probe",
                     "The record of “%1” of %2 is damaged. It holds no chips, and “remove” deletes the record.")
                     .arg(name, user);
}

QList<UnreadableEntry> readUnreadableEntries(const QString& entries, bool cutShort)
{
    QList<UnreadableEntry> unreadable;
    for (const Fields& entry : Fields(entries).records("entry")) {
        if (entry.has("unreadable"))
            unreadable << UnreadableEntry{entry["entry"].section('@', 0, -2), entry["entry"].section('@', -1)};
    }
    return cutShort ? unreadable << UnreadableEntry{} : unreadable;
}

std::optional<PersonSurvey> readPerson(const QString& lines)
{
    const Fields person(lines);
    const QString home = person["home"];
    if (home.isEmpty())
        return {};
    return PersonSurvey{{Fate::Stays, home.section(' ', 1), home.section(' ', 0, 0).toLongLong()},
                        person.has("locked"),
                        person.all("key"),
                        person.all("process")};
}

QList<Grant> readGrants(const QString& lines)
{
    static const QMap<QString, Grant::Kind> kinds{{"key", Grant::Kind::Key},
                                                  {"membership", Grant::Kind::Membership},
                                                  {"account", Grant::Kind::Account},
                                                  {"account-lock", Grant::Kind::AccountLock}};
    QList<Grant> grants;
    for (const QString& line : lines.split('\n', Qt::SkipEmptyParts)) {
        const QString whose = line.section('\t', 1);
        const Grant grant{kinds.value(line.section('\t', 0, 0).remove("-removed")), whose.section(':', 0, 0),
                          whose.section(':', 1)};
        grants.removeAll(grant);
        if (!line.contains(u"-removed\t"))
            grants << grant;
    }
    return grants;
}

} // namespace ascend
