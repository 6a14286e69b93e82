#include "plan/steps/Installers.h"

#include "core/Shell.h"
#include "plan/steps/StepParts.h"

namespace ascend {
namespace {

Download installerDownload(const DesiredState& state, const Package& package)
{
    const PackageFile& file = package.file();
    Download download{.name = file.name,
                      .version = file.name.section('_', 1, 1).remove(".run"),
                      .url = package.url,
                      .sha256 = file.sha256,
                      .page = package.page,
                      .installer = package.id,
                      .confirmed = file.confirmed,
                      .supplied = state.supplied(file.name) != nullptr,
                      .bytes = state.facts.reachability.value(package.url).bytes};
    if (!state.profile.downloadOnClient)
        download.addresses << Address{Address::Kind::File, package.url};
    for (const PackageFile& form : package.files)
        download.suppliedAs << form.name;
    return download;
}

} // namespace

Step fetchInstallerStep(const DesiredState& state, const Package& package, Step& installs, bool byRoot)
{
    static const QMap<QString, const char*> titles{{"driver", QT_TRANSLATE_NOOP("Matrix", "Fetch the driver")},
                                                   {"firmware", QT_TRANSLATE_NOOP("Matrix", "Fetch the firmware")},
                                                   {"toolkit", QT_TRANSLATE_NOOP("Matrix", "Fetch the CANN toolkit")},
                                                   {"ops", QT_TRANSLATE_NOOP("Matrix", "Fetch CANN's operators")},
                                                   {"nnal", QT_TRANSLATE_NOOP("Matrix", "Fetch NNAL")}};
    const Download download = installerDownload(state, package);
    // Root runs only what no other user can change.
    const QString folder = byRoot ? "/var/cache/ascend-setup" : state.target.rootFolder + "/downloads";
    Step step{.id = "fetch_" + package.id,
              .title = titles[package.id],
              .layer = installs.layer,
              .stage = Stage::Fetch,
              .place = installs.place,
              .action = installs.pending() ? Action::Install : Action::Keep,
              .weight = installs.weight,
              .isPrefetched = true,
              .downloads = {download},
              .writes = {{folder, "755"}}};
    followVerdict(step, state.facts, Action::Install);
    for (const PackageFile& form : package.files)
        step.parts.setList("CHECKSUMS",
                           form.sha256.isEmpty() ? QStringList() : QStringList{form.name + '=' + form.sha256});
    const QString files =
        step.parts.setList(package.id.toUpper() + "_FILES", QStringList{package.installer} + download.suppliedAs);
    const QString name = shellQuote(download.name);
    const QString unpacked = shellQuote(download.name.chopped(4));
    step.isDone << "has_" + installs.id + (byRoot ? " || FOR_ROOT=yes" : " ||") + " find_installer " + files;
    step.prefetchFiles << "has_" + step.id + " >/dev/null || list_installer " + shellQuote(package.url) + ' ' + files;
    step.commands << listOnly("mkdir -p " + listedPath(folder)) << listOnly("cd " + listedPath(folder))
                  << wrapped("fetch_installer " + files + " --",
                             download.supplied ? R"(cp "$SUPPLIED"/)" + name + ' ' + name
                                               : shellJoin({"curl", "-fL", "-e", state.target.settings["referer"], "-o",
                                                            download.name, package.url}))
                  << checksumLine(download, name);
    if (package.isBundle()) {
        step.commands << listOnly("python3 -m zipfile -e " + name + ' ' + unpacked)
                      << listOnly("python3 -m zipfile -e " + unpacked + "/*.zip " + unpacked);
    }
    const QString file =
        package.isBundle() ? unpacked + '/' + shellQuote(package.installer.chopped(5)) + "*.run" : name;
    installs.commands.prepend("installer=$(" + scriptOnly("find_installer " + files) +
                              listOnly("ls " + listedPath(folder) + '/' + file) + ")");
    return step;
}

} // namespace ascend
