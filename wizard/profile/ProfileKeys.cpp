#include "profile/ProfileKeys.h"

#include "core/Version.h"

#include <algorithm>

namespace ascend {
namespace {

constexpr const char* nameAdvice =
    QT_TRANSLATE_NOOP("Profile", "Use letters, digits and . _ -, and start with a letter or a digit.");
constexpr TextRule accountRule{"[A-Za-z0-9_][A-Za-z0-9_.@-]{0,63}",
                               QT_TRANSLATE_NOOP("Profile", "This is not the name of a user or a group.")};
// Huawei's installers, conda and the first line of pip's scripts all break on anything else.
constexpr TextRule plainPathRule{
    R"((/(?!\.\.?(/|$))[A-Za-z0-9_.+-]{1,100}){1,30}/?)",
    QT_TRANSLATE_NOOP("Profile", "Give an absolute path below /, made of letters, digits and . _ + -.")};
// A colon would split the path where Docker mounts it.
constexpr TextRule hostPathRule{
    R"(/[^:\p{C}\p{Zl}\p{Zp}]{0,1000})",
    QT_TRANSLATE_NOOP("Profile", "Give an absolute path without a colon or a control character.")};
constexpr TextRule uploadRule{R"([^\p{C}\p{Zl}\p{Zp}]{1,1000})",
                              QT_TRANSLATE_NOOP("Profile", "Give a path without a control character.")};
constexpr TextRule pipRule{
    R"([A-Za-z0-9][\w.-]{0,99}(\[[\w, .-]{1,99}\])?( *,? *(===?|[<>]=?|[!~]=) *[\w.*+!]{1,40}){0,9})",
    QT_TRANSLATE_NOOP("Profile", "Name each package as pip does, such as wandb or einops>=0.8.")};
constexpr TextRule keyRule{
    R"((ssh|ecdsa|sk)-[a-z0-9@.-]{3,50} [A-Za-z0-9+/]{60,6000}=*( [^\p{C}]{1,200})?)",
    QT_TRANSLATE_NOOP("Profile", "Give the one line of a .pub file, such as “ssh-ed25519 AAAA… name”.")};
constexpr TextRule pythonRule{R"(3\.[0-9]{1,2})",
                              QT_TRANSLATE_NOOP("Profile", "Give Python's first two numbers, such as 3.11.")};
constexpr TextRule imageRule{"[a-z0-9][A-Za-z0-9_./:@-]{0,254}",
                             QT_TRANSLATE_NOOP("Profile", "This is not the name of an image.")};
constexpr TextRule shmRule{"host|[1-9][0-9]{0,6}[mg]",
                           QT_TRANSLATE_NOOP("Profile", "Give a size such as 64g, or “host” to share the host's.")};
constexpr TextRule mountRule{
    R"(/[^:\p{C}\p{Zl}\p{Zp}]{0,1000}(:/[^:\p{C}\p{Zl}\p{Zp}]{1,1000}(:r[ow])?)?)",
    QT_TRANSLATE_NOOP("Profile", "Write a folder as /HOST, /HOST:/CONTAINER or /HOST:/CONTAINER:ro.")};
constexpr TextRule variableRule{
    "[A-Za-z0-9+][A-Za-z0-9_.+/@:-]{0,199}",
    QT_TRANSLATE_NOOP("Profile", "Use letters, digits and . _ + / @ : -, and do not start with a hyphen.")};
constexpr TextRule noProxyRule{"[A-Za-z0-9.*][A-Za-z0-9_.*:/, -]{0,2000}",
                               QT_TRANSLATE_NOOP("Profile", "Give host names or addresses, with commas between them.")};

QString lowerCase(const QString& text)
{
    return text.toLower();
}

QString lowerVersion(const QString& text)
{
    return typedVersion(text).toLower();
}

QString upperVersion(const QString& text)
{
    return typedVersion(text).toUpper();
}

} // namespace

QList<ProfileKey> keysOf(Profile& p)
{
    using enum Trust;
    constexpr std::pair seconds{1, 86400};
    Profile::Container& container = p.container;
    // clang-format off
    return {
        {.path = "framework", .member = &p.framework, .trust = Always, .hasOwnReader = true},
        {.path = "release", .member = &p.release, .trust = Always, .hasOwnReader = true, .remakesContainer = true},
        {.path = "variant", .member = &p.variant, .trust = Always, .hasOwnReader = true},
        {.path = "extras", .member = &p.extras, .trust = Always, .hasOwnReader = true},
        {.path = "method", .member = &p.method, .trust = Always, .hasOwnReader = true},
        {.path = "device", .member = &p.device, .hasOwnReader = true, .isStored = false},
        {.path = "arch", .member = &p.arch, .hasOwnReader = true, .isStored = false},
        {.path = "os", .member = &p.os, .rule = {"[a-z0-9][a-z0-9._-]{0,80}", nameAdvice}, .hasOwnReader = true, .isStored = false},
        {.path = "name", .member = &p.name, .trust = Always, .rule = {"[A-Za-z0-9][A-Za-z0-9_.-]{0,62}", nameAdvice}},
        {.path = "chips", .member = &p.chips, .trust = Always, .hasOwnReader = true, .remakesContainer = true},
        {.path = "chip_count", .member = &p.chipCount, .trust = Always, .range = {1, 64}},
        {.path = "pip", .member = &p.pip, .trust = OnHost, .rule = pipRule},
        {.path = "locked", .member = &p.locked, .trust = Always},
        {.path = "models", .member = &p.models, .rule = plainPathRule},
        {.path = "root", .member = &p.root, .trust = Always, .rule = plainPathRule},
        {.path = "user", .member = &p.user, .trust = Always, .rule = accountRule, .isStored = false},
        {.path = "python", .member = &p.python, .trust = Always, .hasOwnReader = true},
        {.path = "shell_startup", .member = &p.shellStartup, .trust = Always},
        {.path = "account.create", .member = &p.account.create, .isStored = false},
        {.path = "account.tunnels", .member = &p.account.tunnels, .isStored = false},
        {.path = "account.ssh_keys", .member = &p.account.sshKeys, .rule = keyRule, .hasOwnReader = true, .isStored = false},
        {.path = "ports", .member = &p.ports, .trust = Always},
        {.path = "versions.driver", .member = &p.versions.driver, .normalise = lowerVersion},
        {.path = "versions.firmware", .member = &p.versions.firmware, .normalise = typedVersion, .isStored = false},
        {.path = "versions.cann", .member = &p.versions.cann, .trust = Always, .normalise = upperVersion, .remakesContainer = true},
        {.path = "versions.torch", .member = &p.versions.torch, .trust = Always, .normalise = typedVersion},
        {.path = "versions.torch_npu", .member = &p.versions.torchNpu, .trust = Always, .normalise = lowerVersion},
        {.path = "versions.python", .member = &p.versions.python, .trust = Always, .rule = pythonRule, .normalise = typedPythonVersion},
        {.path = "driver.user", .member = &p.driver.user, .rule = accountRule},
        {.path = "driver.group", .member = &p.driver.group, .rule = accountRule},
        {.path = "driver.for_all", .member = &p.driver.forAll},
        {.path = "driver.firmware", .member = &p.driver.firmware},
        {.path = "driver.hold_kernel", .member = &p.driver.holdKernel},
        {.path = "driver.reinstall", .member = &p.driver.reinstall, .isStored = false},
        {.path = "cann.scope", .member = &p.cann.scope, .trust = Always, .words = {"auto", "system", "private"}},
        {.path = "cann.nnal", .member = &p.cann.nnal, .trust = Always, .words = {"auto", "none", "atb", "sip"}},
        {.path = "cann.devel", .member = &p.cann.devel, .trust = Always},
        {.path = "container.name", .member = &container.name, .trust = Always, .rule = {"[A-Za-z0-9][A-Za-z0-9_.-]{1,99}", nameAdvice}, .remakesContainer = true},
        {.path = "container.image", .member = &container.image, .rule = imageRule, .remakesContainer = true},
        {.path = "container.registry", .member = &container.registry, .hasOwnReader = true},
        {.path = "container.builder", .member = &container.builder, .words = {"docker", "compose"}},
        {.path = "container.shm", .member = &container.shm, .trust = Always, .rule = shmRule, .normalise = lowerCase, .remakesContainer = true},
        {.path = "container.privileged", .member = &container.privileged, .remakesContainer = true},
        {.path = "container.ptrace", .member = &container.ptrace, .remakesContainer = true},
        {.path = "container.unconfined", .member = &container.unconfined, .remakesContainer = true},
        {.path = "container.own_dockerfile", .member = &container.ownDockerfile},
        {.path = "container.keep_running", .member = &container.keepRunning},
        {.path = "container.ports", .member = &container.ports, .remakesContainer = true},
        {.path = "container.mounts", .member = &container.mounts, .rule = mountRule, .remakesContainer = true},
        {.path = "nodes.count", .member = &p.nodes.count, .trust = Always, .range = {1, 4096}},
        {.path = "nodes.rank", .member = &p.nodes.rank, .trust = Always, .range = {0, 4095}},
        {.path = "nodes.master", .member = &p.nodes.master, .trust = Always},
        {.path = "nodes.port", .member = &p.nodes.port, .trust = Always, .range = {1, 65535}},
        {.path = "vars", .member = &p.vars, .trust = OnHost, .rule = variableRule},
        {.path = "mirrors.preset", .member = &p.mirrorPreset, .trust = Always, .hasOwnReader = true},
        {.path = "mirrors", .member = &p.mirrors, .trust = OnHost, .hasOwnReader = true},
        {.path = "proxy", .member = &p.proxy},
        {.path = "no_proxy", .member = &p.noProxy, .rule = noProxyRule, .hasOwnReader = true},
        {.path = "ca", .member = &p.ca, .rule = hostPathRule},
        {.path = "packages", .member = &p.packages, .rule = hostPathRule, .isStored = false},
        {.path = "upload", .member = &p.upload, .rule = uploadRule, .isStored = false},
        {.path = "download_here", .member = &p.downloadOnClient, .isStored = false},
        {.path = "checksums", .member = &p.checksums, .normalise = lowerCase},
        {.path = "installer_timeout", .member = &p.installerTimeout, .trust = Always, .range = seconds},
        {.path = "check_timeout", .member = &p.checkTimeout, .trust = Always, .range = seconds},
    };
    // clang-format on
}

Profile withDefaults(Profile profile, const std::function<bool(const ProfileKey&)>& isReset)
{
    Profile usual;
    const QList<ProfileKey> defaults = keysOf(usual);
    const QList<ProfileKey> keys = keysOf(profile);
    for (qsizetype i = 0; i < keys.size(); ++i) {
        if (isReset(keys[i]))
            std::visit([&]<typename T>(T* member) { *member = *std::get<T*>(defaults[i].member); }, keys[i].member);
    }
    return profile;
}

Profile storedProfile(Profile profile)
{
    return withDefaults(std::move(profile), [](const ProfileKey& key) { return !key.isStored; });
}

Profile withNetworkOf(const Profile& profile)
{
    return {.mirrorPreset = profile.mirrorPreset,
            .mirrors = profile.mirrors,
            .proxy = profile.proxy,
            .noProxy = profile.noProxy,
            .ca = profile.ca};
}

bool remakesContainer(const QString& path)
{
    Profile any;
    return std::ranges::any_of(keysOf(any),
                               [&](const ProfileKey& key) { return key.path == path && key.remakesContainer; });
}

} // namespace ascend
