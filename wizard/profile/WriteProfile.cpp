#include "profile/ProfileKeys.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace ascend {
namespace {

/// A profile's value. `group` names the maps that hold it, with dots between.
struct ProfileEntry {
    QString group;
    QString key;
    QJsonValue value;

    [[nodiscard]] QString path() const { return group.isEmpty() ? key : group + '.' + key; }
};

struct ToJson {
    QJsonValue operator()(const QString* text) const { return text->isEmpty() ? QJsonValue() : *text; }
    QJsonValue operator()(const QStringList* texts) const { return QJsonArray::fromStringList(*texts); }
    QJsonValue operator()(const QList<int>* chips) const
    {
        return chips->isEmpty() ? QJsonValue() : formatChips(*chips);
    }
    QJsonValue operator()(const Method* method) const { return methodId(*method); }
    QJsonValue operator()(const bool* flag) const { return *flag; }
    QJsonValue operator()(const int* number) const { return *number; }
    /// Each of a map's values is an entry of its own.
    QJsonValue operator()(const QMap<QString, QString>* /*map*/) const { return {}; }
    template <typename T> QJsonValue operator()(const std::optional<T>* value) const
    {
        return *value ? (*this)(&**value) : QJsonValue();
    }
};

QList<ProfileEntry> entriesOf(Profile profile)
{
    if (profile.framework.isEmpty())
        profile.framework = "none";
    const QString repositories = Profile::repositoryKey({});
    QList<ProfileEntry> entries;
    for (const ProfileKey& key : keysOf(profile)) {
        auto* const* map = std::get_if<QMap<QString, QString>*>(&key.member);
        if (map == nullptr) {
            entries << ProfileEntry{key.path.left(std::max<qsizetype>(key.path.indexOf('.'), 0)),
                                    key.path.section('.', -1), std::visit(ToJson(), key.member)};
            continue;
        }
        for (const auto& [name, value] : (*map)->asKeyValueRange()) {
            entries << (*map == &profile.mirrors && name.startsWith(repositories)
                            ? ProfileEntry{"mirrors.repositories", name.mid(repositories.size()), value}
                            : ProfileEntry{key.path, name, value});
        }
    }
    return entries;
}

QHash<QString, QJsonValue> valuesByPath(const QList<ProfileEntry>& entries)
{
    QHash<QString, QJsonValue> values;
    for (const ProfileEntry& entry : entries)
        values[entry.path()] = entry.value;
    return values;
}

void emitValue(YAML::Emitter& yaml, const QJsonValue& value)
{
    // Anything else is quoted, so that no reader takes 3.10 for a number.
    static const QRegularExpression word(R"(\A[A-Za-z/][A-Za-z0-9_./-]*\z)");
    if (value.isArray()) {
        yaml << YAML::Flow << YAML::BeginSeq;
        for (const auto& item : value.toArray())
            yaml << YAML::DoubleQuoted << item.toString().toStdString();
        yaml << YAML::EndSeq;
    } else if (value.isString()) {
        yaml << (value.toString().contains(word) ? YAML::Auto : YAML::DoubleQuoted) << value.toString().toStdString();
    } else if (value.isBool()) {
        yaml << value.toBool();
    } else {
        yaml << value.toInt();
    }
}

} // namespace

QByteArray writeProfile(const Profile& profile)
{
    static const QHash<QString, QJsonValue> usual = valuesByPath(entriesOf({}));
    YAML::Emitter yaml;
    yaml << YAML::BeginMap << "format" << Profile::format;
    QStringList open;
    for (const ProfileEntry& entry : entriesOf(profile)) {
        if (entry.value == usual.value(entry.path()) && entry.path() != u"framework" && entry.path() != u"method")
            continue;
        const QStringList groups = entry.group.split('.', Qt::SkipEmptyParts);
        for (; open != groups.mid(0, open.size()); open.removeLast())
            yaml << YAML::EndMap;
        for (const QString& group : groups.mid(open.size()))
            yaml << group.toStdString() << YAML::BeginMap;
        open = groups;
        yaml << entry.key.toStdString();
        emitValue(yaml, entry.value);
    }
    for (qsizetype depth = 0; depth <= open.size(); ++depth)
        yaml << YAML::EndMap;
    return QByteArray(yaml.c_str()) + '\n';
}

QList<ProfileChange> changesBetween(const Profile& from, const Profile& to)
{
    const QList<ProfileEntry> before = entriesOf(from);
    const QList<ProfileEntry> after = entriesOf(to);
    const auto oldValues = valuesByPath(before);
    const auto newValues = valuesByPath(after);
    QList<ProfileChange> changes;
    for (const ProfileEntry& entry : after + before) {
        const ProfileChange change{entry.path(), oldValues.value(entry.path()), newValues.value(entry.path())};
        if (change.from != change.to && std::ranges::find(changes, change.key, &ProfileChange::key) == changes.end())
            changes << change;
    }
    return changes;
}

} // namespace ascend
