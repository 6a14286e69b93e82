#include "core/Version.h"
#include "profile/ProfileKeys.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace ascend {
namespace {

constexpr int highestChip = 63;
constexpr int highestPort = 65535;

/// Collects what is wrong with a profile's values. An empty value is always allowed.
class FieldChecker {
    Q_DECLARE_TR_FUNCTIONS(Profile)

public:
    QList<FieldProblem> check(Profile profile)
    {
        for (const ProfileKey& key : keysOf(profile))
            byRule(key);
        if (profile.account.create) {
            require("user", profile.user.isEmpty() ? " " : profile.user, "[a-z_][a-z0-9_-]{0,31}",
                    tr("Name the new account in small letters, digits, _ and -, starting with a letter."));
        }
        for (const auto& [file, sum] : profile.checksums.asKeyValueRange()) {
            require("checksums", file + ' ' + sum, R"([A-Za-z0-9][A-Za-z0-9_.+-]{0,200}\.(run|zip) [0-9a-f]{64})",
                    tr("Give the name of a .run or .zip file, and the 64 hexadecimal digits of its SHA-256."));
        }
        ports(profile);
        network(profile);
        return m_problems;
    }

private:
    void require(const QString& key, const QString& value, const QString& pattern, const QString& rule)
    {
        if (!value.isEmpty() &&
            !QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(value).hasMatch())
            m_problems << FieldProblem{key, rule};
    }

    void byRule(const ProfileKey& key)
    {
        const auto check = [&](const QString& path, const QString& value) {
            if (key.rule.pattern != nullptr)
                require(path, value, key.rule.pattern, tr(key.rule.advice));
            else if (key.path.startsWith(u"versions.") && !value.isEmpty() && !looksLikeVersion(value))
                m_problems << FieldProblem{path, tr("This is not a version.")};
        };
        if (const auto* text = std::get_if<QString*>(&key.member)) {
            check(key.path, **text);
        } else if (const auto* list = std::get_if<QStringList*>(&key.member)) {
            for (const QString& item : std::as_const(**list))
                check(key.path, item.isEmpty() ? " " : item);
        } else if (const auto* map = std::get_if<QMap<QString, QString>*>(&key.member)) {
            for (const auto& [name, value] : (*map)->asKeyValueRange())
                check(key.path + '.' + name, value);
        }
    }

    static bool isPort(const QString& text)
    {
        return text == QString::number(std::clamp(text.toInt(), 1, highestPort));
    }

    void ports(const Profile& profile)
    {
        for (const auto& [usual, own] : profile.ports.asKeyValueRange()) {
            if (!isPort(usual) || !isPort(own))
                m_problems << FieldProblem{"ports", tr("Give the usual port and its replacement, such as 7860: 7861.")};
        }
        for (const QString& port : profile.container.ports) {
            const QStringList numbers = port.split(':');
            if (numbers.size() > 2 || !std::ranges::all_of(numbers, isPort))
                m_problems << FieldProblem{"container.ports", tr("Write a port as HOST:CONTAINER, such as 7860:7860.")};
        }
    }

    void network(const Profile& profile)
    {
        const QString host = R"(([A-Za-z0-9][A-Za-z0-9_.-]{0,252}|\[[0-9A-Fa-f:]{2,45}\]))";
        require("nodes.master", profile.nodes.master, host, tr("This is not a host name or an address."));
        if (profile.nodes.rank < 0 || profile.nodes.rank >= profile.nodes.count)
            m_problems << FieldProblem{"nodes.rank", tr("The rank must be below the number of nodes.")};
        if (profile.nodes.count > 1 && profile.nodes.master.isEmpty())
            m_problems << FieldProblem{"nodes.master", tr("Several nodes need the address of the node of rank 0.")};
        for (const auto& [id, address] : profile.mirrors.asKeyValueRange()) {
            const bool takesLogin = id == u"pip";
            require("mirrors." + id, address,
                    (takesLogin ? "(https?://([A-Za-z0-9_.%-]{1,100}@)?)?" : "(https?://)?") + host +
                        "(:[0-9]{1,5})?(/[A-Za-z0-9_.~%+:/-]{0,500})?",
                    takesLogin ? tr("Write it as https://HOST/PATH or https://USER@HOST/PATH. The password is asked "
                                    "for, and never stored.")
                               : tr("Give an address such as https://host/path, with no user name or password in it."));
        }
        require(
            "proxy", profile.proxy, "(https?|socks5h?)://([A-Za-z0-9_.%-]{1,100}@)?" + host + "(:[0-9]{1,5})?/?",
            tr("Write it as http://HOST:PORT or http://USER@HOST:PORT. The password is asked for, and never stored."));
    }

    QList<FieldProblem> m_problems;
};

} // namespace

QString methodId(Method method)
{
    switch (method) {
    case Method::Manual:
        return "manual";
    case Method::Image:
        return "image";
    case Method::Build:
        return "build";
    }
    return {};
}

bool isPrivateKey(const QString& text)
{
    return text.contains(u"PRIVATE KEY") || text.contains(u"PuTTY-User-Key");
}

QList<FieldProblem> checkFields(const Profile& profile)
{
    return FieldChecker().check(profile);
}

Result<QList<int>> parseChips(const QString& text)
{
    static const QRegularExpression dash(R"(\s*[-–—~]\s*)");
    static const QRegularExpression separators(R"([,、\s]+)");
    static const QRegularExpression range(R"(\A([0-9]{1,2})(?:-([0-9]{1,2}))?\z)");
    const QString plain = text.normalized(QString::NormalizationForm_KC).trimmed().replace(dash, "-");
    QList<int> chips;
    if (plain.compare("all", Qt::CaseInsensitive) == 0)
        return chips;
    for (const QString& part : plain.split(separators, Qt::SkipEmptyParts)) {
        const auto match = range.match(part);
        const int first = match.captured(1).toInt();
        const int last = match.captured(2).isEmpty() ? first : match.captured(2).toInt();
        if (!match.hasMatch() || last < first || last > highestChip) {
            return Error::badInput(
                QCoreApplication::translate("Profile", "“%1” is not a chip or a range of chips. Write 0-3, or 0,1,2,3.")
                    .arg(part));
        }
        for (int chip = first; chip <= last; ++chip) {
            if (chips.contains(chip))
                return Error::badInput(QCoreApplication::translate("Profile", "Chip %1 is given twice.").arg(chip));
            chips << chip;
        }
    }
    std::ranges::sort(chips);
    return chips;
}

QString formatChips(const QList<int>& chips)
{
    QStringList parts;
    for (qsizetype first = 0, last = 0; first < chips.size(); first = ++last) {
        while (last + 1 < chips.size() && chips[last + 1] == chips[last] + 1)
            ++last;
        parts << QString::number(chips[first]) + (last > first ? '-' + QString::number(chips[last]) : QString());
    }
    return parts.join(',');
}

} // namespace ascend
