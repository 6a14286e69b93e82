#include "plan/preflight/Preflight.h"

#include <QRegularExpression>

#include <algorithm>

namespace ascend {
namespace {

using Kind = FileVerdict::Kind;

/// The download that a file of this name can replace, in any step.
const Download* replacedBy(const Plan& plan, const std::function<bool(const QString&)>& isName)
{
    for (const Step& step : plan.steps) {
        for (const Download& download : step.downloads) {
            if (std::ranges::any_of(download.suppliedAs, isName))
                return &download;
        }
    }
    return nullptr;
}

bool isForOtherArchitecture(const QString& name, const QString& arch)
{
    static const QRegularExpression arm("aarch64|arm64");
    static const QRegularExpression intel("x86[_-]64|amd64");
    return name.contains(arch == u"aarch64" ? intel : arm) && !name.contains(arch == u"aarch64" ? arm : intel);
}

FileVerdict classifyInstaller(const Plan& plan, const Matrix& matrix, const QString& name)
{
    for (const Device& device : matrix.devices) {
        const QStringList prefixes{device.vars["hdk_prefix"] + '-', device.vars["hdk_prefix"] + '_',
                                   device.vars["kernels_prefix"] + '_', device.opsNames.value(0) + '_'};
        const bool isFor =
            std::ranges::any_of(prefixes, [&](const QString& prefix) { return name.startsWith(prefix); });
        if (isFor && device.id != plan.target.device.id)
            return {Kind::OtherChip, name,
                    PlanTexts::tr("It is for %1, and this host has %2.").arg(device.id, plan.target.device.id)};
    }
    const auto isAlike = [&](const QString& other) {
        return other.section('_', 0, 0) == name.section('_', 0, 0) && other.endsWith(name.right(4));
    };
    if (const Download* wanted = replacedBy(plan, isAlike)) {
        return {Kind::OtherVersion, name,
                PlanTexts::tr("This plan needs %1. To use this file instead, name its version.")
                    .arg(*std::ranges::find_if(wanted->suppliedAs, isAlike)),
                wanted->page};
    }
    return {Kind::Unused, name, PlanTexts::tr("This plan does not need it.")};
}

FileVerdict classifyWheel(const Plan& plan, const QString& name)
{
    const QStringList parts = name.split('-');
    const QString tag = "cp" + QString(plan.stack.python).remove('.');
    const QString python = parts.value(parts.size() - 3);
    if (python.startsWith(u"cp") && !name.contains(u"-abi3-") && python != tag && !plan.stack.python.isEmpty())
        return {Kind::OtherVersion, name, PlanTexts::tr("It is for another Python than %1.").arg(plan.stack.python)};
    const QString pin = plan.recipe.runtime.pins.value(parts[0].toLower().replace('_', '-'));
    if (!pin.isEmpty() && pin != parts.value(1).section('+', 0, 0))
        return {Kind::OtherVersion, name, PlanTexts::tr("This plan needs version %1.").arg(pin)};
    return {Kind::Fits, name, PlanTexts::tr("pip uses this file if it is needed.")};
}

FileVerdict classifyFile(const Plan& plan, const Matrix& matrix, const QString& name)
{
    static const QRegularExpression osPackage(R"(\.(deb|rpm)$)");
    static const QRegularExpression huawei("^([Aa]scend|Atlas)");
    static const QRegularExpression tarball(R"(\.(tar|tar\.gz|tgz)$)");
    static const QRegularExpression sourcePackage(R"(\A[a-z0-9_.-]+-\d[\w.]*\.tar\.gz\z)");
    const Target& target = plan.target;
    if (replacedBy(plan, [&](const QString& other) { return other == name; }) ||
        name == target.settings["micromamba_" + target.arch].section('/', -1))
        return {Kind::Fits, name, PlanTexts::tr("It fits, and will be used.")};
    if (isForOtherArchitecture(name, target.arch))
        return {Kind::OtherArchitecture, name,
                PlanTexts::tr("It is for another architecture than %1.").arg(target.arch)};
    if (name.endsWith(u".run") || (name.endsWith(u".zip") && name.contains(huawei)))
        return classifyInstaller(plan, matrix, name);
    if (name.endsWith(u".whl"))
        return classifyWheel(plan, name);
    if (name.endsWith(u".conda") || name.endsWith(u".tar.bz2"))
        return {Kind::Fits, name, PlanTexts::tr("It is used if Python comes from conda.")};
    if (name.contains(sourcePackage) && !plan.recipe.steps().isEmpty())
        return {Kind::Fits, name, PlanTexts::tr("pip uses this file if it is needed.")};
    if (name == u"kit.txt")
        return {Kind::Fits, name, PlanTexts::tr("This file lists the kit's contents.")};
    if (name.contains(osPackage) && name.contains(huawei))
        return {Kind::Unused, name, PlanTexts::tr("Huawei's packages are installed from their .run or .zip form only."),
                target.settings["cann_page"]};
    if (name.endsWith(target.os.id == u"apt" ? u".deb" : u".rpm"))
        return {Kind::Fits, name, PlanTexts::tr("It is installed if OS packages are missing.")};
    if (plan.container && name.contains(tarball))
        return {Kind::Fits, name, PlanTexts::tr("It is loaded if it is the wanted image.")};
    return {Kind::Unused, name, PlanTexts::tr("This plan does not need it.")};
}

} // namespace

QList<FileVerdict> classifySuppliedFiles(const Plan& plan, const DesiredState& state)
{
    QList<FileVerdict> files;
    for (const SuppliedFile& file : state.facts.supplied)
        files << (file.damaged ? FileVerdict{Kind::Damaged, file.name,
                                             file.missing ? PlanTexts::tr("It is missing.")
                                                          : PlanTexts::tr("It is damaged or cut short.")}
                               : classifyFile(plan, state.matrix, file.name));
    const bool offline = plan.profile.offline();
    for (const auto& [download, step] : plan.downloads()) {
        const bool isInstaller = !download.installer.isEmpty();
        if (offline ? isInstaller || (download.kind == Download::Kind::Git && !download.suppliedAs.isEmpty())
                    : isInstaller && !plan.profile.packages.isEmpty())
            files << FileVerdict{Kind::Missing, download.suppliedAs.first(),
                                 offline ? PlanTexts::tr("It is missing.")
                                         : PlanTexts::tr("It is missing, and will be downloaded."),
                                 download.page};
    }
    return files;
}

QStringList downloadNotes(const Plan& plan)
{
    QStringList notes;
    QStringList unchecked;
    QStringList unusedPins = plan.profile.checksums.keys();
    bool fetches = false;
    for (const Step& step : plan.steps) {
        for (const Download& download :
             step.pending() && step.stage == Stage::Fetch ? step.downloads : QList<Download>()) {
            fetches |= !download.installer.isEmpty();
            unusedPins.removeIf([&](const QString& name) { return download.suppliedAs.contains(name); });
            if (!download.confirmed && !download.supplied)
                notes << PlanTexts::tr("The name and address of %1 are unconfirmed. If it is not there, get it from %2")
                             .arg(download.name, download.page);
            if (!download.installer.isEmpty() && download.sha256.isEmpty() && !unchecked.contains(download.name))
                unchecked << download.name;
        }
    }
    for (const Address& address : plan.addresses()) {
        if (!address.confirmed)
            notes << PlanTexts::tr("The mirror %1 is unconfirmed: it is known only from other users' reports.")
                         .arg(address.url.section("/info/refs", 0, 0));
    }
    if (!unchecked.isEmpty())
        notes << PlanTexts::tr("No SHA-256 is published for %1, so the file is checked only for damage. You can pin a "
                               "checksum under “checksums”.")
                     .arg(unchecked.join(", "));
    for (const QString& name : fetches ? unusedPins : QStringList())
        notes << PlanTexts::tr("A checksum is pinned for %1, which this plan does not use.").arg(name);
    notes.removeDuplicates();
    return notes;
}

} // namespace ascend
