#include "host/Storage.h"

#include "core/Enum.h"

#include <QCoreApplication>

namespace ascend {
namespace {

struct StorageTexts {
    Q_DECLARE_TR_FUNCTIONS(Storage)
};

QString mountOf(const HostFacts& facts, const QString& path)
{
    const Disk* disk = facts.diskOf(path);
    return disk ? disk->mount : "/";
}

/// Lines of "KIND BYTES PATH".
void readFolders(Storage& storage, const HostFacts& facts, const QString& user, const QString& lines)
{
    for (const QString& line : lines.split('\n')) {
        if (const auto kind = valueWithId(line.section(' ', 0, 0), storageKindId))
            storage.items << Storage::Item{*kind, user, mountOf(facts, line.section(' ', 2)),
                                           line.section(' ', 1, 1).left(18).toLongLong()};
    }
}

void readDockerUsage(Storage& storage, const HostFacts& facts, const QString& lines)
{
    const QString mount = mountOf(facts, facts.dockerImages);
    for (const QString& line : lines.split('\n')) {
        const QStringList words = line.split(' ');
        const qint64 bytes = words.value(1).toLongLong();
        const Container* container = facts.container(words.value(3).mid(1));
        const QString user = container ? container->environment.section('/', 0, -2) : QString();
        if (words[0] == u"images" || (words[0] == u"container" && user.isEmpty())) {
            storage.items << Storage::Item{StorageKind::Images, {}, mount, bytes};
        } else if (words[0] == u"container" && container) {
            const bool isActive = std::ranges::count(facts.environments, container->name, &Environment::container) > 0;
            storage.items << Storage::Item{isActive ? StorageKind::Environments : StorageKind::OldVersions, user, mount,
                                           bytes};
            storage.imageBytes[user] += isActive ? words.value(2).toLongLong() - bytes : 0;
        }
    }
}

} // namespace

QString storageKindId(StorageKind kind)
{
    switch (kind) {
    case StorageKind::Work:
        return "work";
    case StorageKind::Models:
        return "models";
    case StorageKind::Environments:
        return "environments";
    case StorageKind::OldVersions:
        return "old-versions";
    case StorageKind::Downloads:
        return "downloads";
    case StorageKind::Images:
        return "images";
    case StorageKind::Cann:
        return "cann";
    }
    return {};
}

QString storageKindText(StorageKind kind)
{
    switch (kind) {
    case StorageKind::Work:
        return StorageTexts::tr("People's work");
    case StorageKind::Models:
        return StorageTexts::tr("Models");
    case StorageKind::Environments:
        return StorageTexts::tr("Environments");
    case StorageKind::OldVersions:
        return StorageTexts::tr("Old versions");
    case StorageKind::Downloads:
        return StorageTexts::tr("Downloads");
    case StorageKind::Images:
        return StorageTexts::tr("Images");
    case StorageKind::Cann:
        return "CANN";
    }
    return {};
}

QMap<StorageKind, qint64> Storage::sums(QString Item::* field, const QString& value) const
{
    QMap<StorageKind, qint64> result;
    for (const Item& item : items) {
        if (item.*field == value && item.bytes > 0)
            result[item.kind] += item.bytes;
    }
    return result;
}

std::optional<qint64> Storage::bytesOf(const QString& user) const
{
    const QMap<StorageKind, qint64> own = sums(&Item::user, user);
    if (own.isEmpty() || unmeasured.contains(user))
        return {};
    return std::accumulate(own.begin(), own.end(), imageBytes.value(user));
}

Storage readStorage(const QMap<QString, QString>& sections, const HostFacts& facts)
{
    Storage storage;
    for (const QString& user : facts.people()) {
        const QString lines = sections["usage:" + user];
        readFolders(storage, facts, user, lines);
        if (lines.isEmpty() || lines.contains(u"cut-short\n"))
            storage.unmeasured << user;
    }
    readFolders(storage, facts, {}, sections["usage"]);
    readDockerUsage(storage, facts, sections["usage-docker"]);
    storage.lacksShared = (sections["usage"] + sections["usage-docker"]).contains(u"cut-short\n");
    // Most of a container's files are on Docker's disk.
    for (const Environment& entry :
         sections["usage-docker"].contains(u"cut-short\n") ? facts.environments : QList<Environment>())
        storage.unmeasured += entry.container.isEmpty() ? QStringList() : QStringList{entry.user};
    storage.unmeasured.removeDuplicates();
    return storage;
}

} // namespace ascend
