#include "core/Enum.h"
#include "core/Files.h"
#include "core/Text.h"
#include "core/Version.h"
#include "core/Yaml.h"
#include "host/HostFacts.h"
#include "matrix/Matrix.h"
#include "profile/ProfileKeys.h"
#include "profile/PublicKeys.h"

#include <QRegularExpression>

namespace ascend {
namespace {

struct ProfileText {
    Q_DECLARE_TR_FUNCTIONS(Profile)
};

template <typename T> bool answersTo(const T& row, const QString& word)
{
    return std::ranges::any_of(QStringList{row.id, row.title} + row.aliases,
                               [&](const QString& name) { return normalizeName(name) == normalizeName(word); });
}

/// The valid word that a scalar spells, directly or by another name.
QString wordOrAlias(const YamlNode& node, const QStringList& valid, const TextMap& aliases,
                    const QString& fallback = {})
{
    const QString meant = aliases.value(normalizeName(node.text()));
    return meant.isEmpty() ? node.word(valid, fallback) : meant;
}

const Framework* readFramework(const YamlNode& node, const Matrix& matrix)
{
    for (const Framework& framework : matrix.frameworks) {
        if (answersTo(framework, node.text()))
            return &framework;
    }
    if (normalizeName(node.text()) != u"none")
        node.failUnknown(node.text(), idsOf(matrix.frameworks));
    return nullptr;
}

QString readDeviceId(const YamlNode& node, const Matrix& matrix)
{
    if (!node.exists())
        return {};
    const QString word = node.text().normalized(QString::NormalizationForm_KC);
    const QString bare =
        QString(word).remove(QRegularExpression("^ascend[ _-]?", QRegularExpression::CaseInsensitiveOption));
    QStringList meant;
    // "Ascend910" is what npu-smi calls an A3, while "Ascend 910B" is the ambiguous 910B.
    for (const QString& name : {word, bare}) {
        for (const Device& device : matrix.devices) {
            if (answersTo(device, name) || device.isChipName(name))
                meant << device.id;
        }
        if (!meant.isEmpty())
            break;
    }
    if (meant.isEmpty())
        node.failUnknown(word, idsOf(matrix.devices));
    if (meant.size() > 1) {
        node.fail(ProfileText::tr("“%1” is ambiguous. Write one of %2, or the full name that npu-smi shows.")
                      .arg(word, meant.join(", ")));
    }
    return meant.first();
}

QString readOs(const YamlNode& node, const Matrix& matrix)
{
    static const QRegularExpression spacing("[ _-]+");
    QString os = node.text().normalized(QString::NormalizationForm_KC).toLower().replace(spacing, "-");
    QStringList examples;
    for (const OsFamily& family : matrix.osFamilies) {
        if (os.isEmpty() || family.systems.contains(os.section('-', 0, 0)))
            return os;
        examples += family.examples;
    }
    node.failUnknown(node.text(), examples);
}

/// A list, or words with commas between them.
QStringList readWords(const YamlNode& node)
{
    static const QRegularExpression separators("[,，、 ]+");
    return node.texts().join(',').split(separators, Qt::SkipEmptyParts);
}

void readChoices(Profile& profile, const YamlNode& root, const Framework& framework)
{
    profile.framework = framework.id;
    const YamlNode& releaseNode = root["release"];
    const Release* release = &framework.releases.first();
    if (releaseNode.exists()) {
        TextMap tags;
        for (const Release& known : framework.releases)
            tags[normalizeName('v' + known.id)] = known.id;
        profile.release = wordOrAlias(releaseNode, idsOf(framework.releases), tags);
        release = findById(framework.releases, profile.release);
    }
    profile.variant = root["variant"].word(idsOf(release->variants));

    const YamlNode& extras = root["extras"];
    if (!extras.exists())
        return;
    profile.extras.emplace();
    for (const QString& word : readWords(extras)) {
        const auto extra = std::ranges::find_if(
            release->extras, [&](const RecipeFragment& part) { return normalizeName(part.id) == normalizeName(word); });
        if (extra == release->extras.end())
            extras.failUnknown(word, idsOf(release->extras));
        if (profile.extras->contains(extra->id))
            extras.fail(ProfileText::tr("“%1” is given twice. Keep one.").arg(extra->id));
        *profile.extras << extra->id;
    }
}

void readValue(const ProfileKey& key, const YamlNode& node)
{
    const auto normalised = [&](const QString& text) { return key.normalise ? key.normalise(text) : text; };
    const auto read = [&]<typename T>(T* member) {
        if constexpr (std::is_same_v<T, QString>) {
            *member = key.words.isEmpty() ? normalised(node.text()) : node.word(key.words, *member);
        } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::optional<bool>>) {
            *member = node.flag();
        } else if constexpr (std::is_same_v<T, int>) {
            *member = node.number(key.range.first, key.range.second, *member);
        } else if constexpr (std::is_same_v<T, QStringList>) {
            *member = node.texts();
        } else if constexpr (std::is_same_v<T, TextMap>) {
            for (const YamlNode& entry : node.entries())
                (*member)[entry.key()] = normalised(entry.text());
        }
    };
    if (node.exists())
        std::visit(read, key.member);
}

/// Refuses each key that the table lacks, and reads those that need nothing but their row in it.
void readPlainKeys(Profile& profile, const YamlNode& root)
{
    const QList<ProfileKey> keys = keysOf(profile);
    QStringList names{"format"};
    QMap<QString, QStringList> namesInGroup;
    for (const ProfileKey& key : keys) {
        const QStringList path = key.path.split('.');
        names << path.first();
        // Which mirrors there are is the matrix's to say.
        if (path.size() > 1 && path.first() != u"mirrors")
            namesInGroup[path.first()] << path.last();
    }
    names.removeDuplicates();
    root.allowKeys(names);
    for (const auto& [group, inGroup] : namesInGroup.asKeyValueRange())
        root[group].allowKeys(inGroup);
    for (const ProfileKey& key : keys) {
        const QStringList path = key.path.split('.');
        if (!key.hasOwnReader)
            readValue(key, path.size() > 1 ? root[path.first()][path.last()] : root[key.path]);
    }
}

/// Fails at the line of the value that a path of keys with dots between names or, where that is absent, of the nearest
/// around it. A key may hold dots too.
[[noreturn]] void failAt(const YamlNode& node, const QString& path, const QString& cause)
{
    if (!node.isMap() || path.isEmpty())
        node.fail(cause);
    if (node[path].exists())
        node[path].fail(cause);
    const YamlNode& outer = node[path.section('.', 0, 0)];
    if (outer.exists())
        failAt(outer, path.section('.', 1), cause);
    node.fail(cause);
}

void readNetwork(Profile& profile, const YamlNode& root, const Matrix& matrix)
{
    const YamlNode& mirrors = root["mirrors"];
    profile.mirrorPreset = (mirrors.isMap() ? mirrors["preset"] : mirrors).word(idsOf(matrix.mirrorPresets));
    if (mirrors.isMap()) {
        mirrors.allowKeys(idsOf(matrix.sources) << "preset" << "repositories");
        const YamlNode& repositories = mirrors["repositories"];
        repositories.allowKeys(idsOf(matrix.repositories));
        for (const QString& id : idsOf(matrix.repositories)) {
            if (repositories[id].exists())
                profile.mirrors[Profile::repositoryKey(id)] = repositories[id].text();
        }
        for (const Source& source : matrix.sources) {
            if (mirrors[source.id].exists())
                profile.mirrors[source.id] = mirrors[source.id].text();
        }
    }
    profile.container.registry = root["container"]["registry"].word(idsOf(matrix.sources));
    profile.noProxy = root["no_proxy"].texts().join(',');
    // Earlier releases chose this folder for uploads, and saved it in plans. Any user can make it.
    if (profile.packages.startsWith(u"/var/tmp/ascend-setup-supplied-"))
        profile.packages.clear();
}

Profile readRoot(const YamlNode& root, const Matrix& matrix)
{
    root.checkFormat(Profile::format);
    Profile profile;
    readPlainKeys(profile, root);
    if (const Framework* framework = readFramework(root.required("framework"), matrix))
        readChoices(profile, root, *framework);
    profile.method = *valueWithId(
        wordOrAlias(root["method"], allIds(methodId), {{"prebuiltimage", "image"}, {"localbuild", "build"}}, "manual"),
        methodId);
    profile.device = readDeviceId(root["device"], matrix);
    profile.arch = wordOrAlias(root["arch"], {"aarch64", "x86_64"},
                               {{"arm64", "aarch64"}, {"amd64", "x86_64"}, {"x64", "x86_64"}});
    profile.os = readOs(root["os"], matrix);

    const auto chips = parseChips(root["chips"].texts().join(','));
    if (!chips)
        root["chips"].fail(chips.error().message);
    profile.chips = *chips;
    if (profile.chipCount > 0 && root["chips"].exists())
        root["chip_count"].fail(ProfileText::tr("Give chips or chip_count, not both."));
    for (const QString& text : root["account"]["ssh_keys"].texts()) {
        const Result<QStringList> keys = readPublicKeys(text);
        if (!keys)
            root["account"]["ssh_keys"].fail("account.ssh_keys: " + keys.error().message);
        profile.account.sshKeys += *keys;
    }
    // People write the version here, where only the source was meant.
    const QString python = typedPythonVersion(root["python"].text());
    const bool pythonIsVersion = python.startsWith('3');
    profile.python = pythonIsVersion ? "auto" : root["python"].word({"auto", "conda"}, "auto");
    readNetwork(profile, root, matrix);
    if (pythonIsVersion && !profile.versions.python.isEmpty())
        root["python"].fail(ProfileText::tr("“%1” is given twice. Keep one.").arg("python"));
    if (pythonIsVersion)
        profile.versions.python = python;

    for (const FieldProblem& problem : checkFields(profile)) {
        if (pythonIsVersion && problem.key == u"versions.python")
            root["python"].fail("python: " + problem.message);
        failAt(root, problem.key, problem.key + ": " + problem.message);
    }
    return profile;
}

} // namespace

Result<Profile> readProfile(const QByteArray& content, const QString& file, const Matrix& matrix)
{
    return readYaml(content, file, [&](const YamlNode& root) { return readRoot(root, matrix); });
}

Result<Profile> profileOf(const Environment& entry, const HostFacts& facts, const Matrix& matrix)
{
    Result<Profile> profile = readProfile(
        entry.profile.toUtf8(), QCoreApplication::translate("Plan", "the record of %1").arg(entry.name), matrix);
    if (profile) {
        profile->name = entry.name;
        profile->user = entry.user == facts.loginUser ? QString() : entry.user;
    }
    return profile;
}

Result<Profile> profileToApply(const Environment& entry, const HostFacts& facts, const Matrix& matrix)
{
    Result<Profile> profile = profileOf(entry, facts, matrix);
    if (profile)
        profile->container.privileged &= entry.user == u"root";
    if (!profile || entry.user == facts.loginUser || entry.writtenByRoot)
        return profile;
    const Trust least = profile->method == Method::Manual ? Trust::OnHost : Trust::Always;
    Profile trusted = withDefaults(*profile, [&](const ProfileKey& key) { return key.trust < least; });
    // These two values of trusted keys would have root install CANN.
    trusted.cann.scope = trusted.cann.scope == u"system" ? "auto" : trusted.cann.scope;
    trusted.mirrors.remove("huawei");
    return trusted;
}

Result<Profile> loadProfile(const QString& path, const Matrix& matrix)
{
    const auto content = readFile(path);
    return content ? readProfile(*content, path, matrix) : content.error();
}

} // namespace ascend
