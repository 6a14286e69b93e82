// CANN on the host: toolkit, operators and NNAL.

#include "core/Shell.h"
#include "plan/steps/Installers.h"
#include "plan/steps/Migration.h"
#include "plan/steps/StepParts.h"

namespace ascend {
namespace {

RowText cannRow(const DesiredState& state, bool inPlace)
{
    const CannInstall* installed = state.resolution.installedCann;
    QStringList others;
    for (const CannInstall& install : state.facts.cann)
        others << install.version;
    others.removeDuplicates();
    QString why = inPlace ? PlanTexts::tr("The one in %1 fits.") : PlanTexts::tr("Toolkit and operators go into %1.");
    if (!inPlace && !installed && !others.isEmpty() && !state.cann.system)
        why = PlanTexts::tr("The existing CANN does not fit and is left alone; a private CANN goes into %1.");
    return {"CANN", installed ? installed->version : others.join(", "), state.stack().cann, why.arg(state.cann.folder)};
}

RowText nnalRow(const DesiredState& state, bool inPlace)
{
    const QString wanted = state.stack().cann + (state.stack().nnal == u"atb" ? " (ATB)" : " (SiP)");
    QStringList others;
    for (const CannInstall& install : state.facts.cann) {
        if (install.root == state.cann.folder && !install.nnal.isEmpty() && !others.contains(install.nnal))
            others << install.nnal;
    }
    return {"NNAL", inPlace ? wanted : others.join(", "), wanted,
            state.selection.requirements.nnal ? PlanTexts::tr("The framework needs it.")
                                              : PlanTexts::tr("You chose it.")};
}

/// `id` is toolkit, ops or nnal.
QString isInstalled(const DesiredState& state, const QString& id)
{
    const QString& version = state.stack().cann;
    if (id == u"toolkit")
        return "toolkit_is_installed " + shellJoin({version, state.cann.home});
    if (id == u"ops")
        return "operators_are_installed " +
               shellJoin(QStringList{version, state.cann.home} + state.target.device.opsNames);
    return "nnal_is_installed " + shellJoin({version, nnalHome(state.target, state.stack())});
}

Step keptCannStep(const DesiredState& state)
{
    const QString refusal = "refuse_incomplete_cann " + shellQuote(state.stack().cann);
    Step step{.id = "kept_cann",
              .title = QT_TRANSLATE_NOOP("Matrix", "Confirm CANN"),
              .layer = LayerId::Cann,
              .stage = Stage::Software,
              .place = Place::Caller,
              .row = cannRow(state, true),
              .isDone = {isInstalled(state, "toolkit"), isInstalled(state, "ops")},
              .precheck = {refusal},
              .commands = {scriptOnly(refusal)}};
    if (!state.stack().nnal.isEmpty())
        step.isDone << isInstalled(state, "nnal");
    return step;
}

/// Fetches and runs one of CANN's installers.
QList<Step> cannInstallerSteps(const DesiredState& state, Step step, bool present)
{
    const CannPlace& cann = state.cann;
    const HostFacts& facts = state.facts;
    const QString& version = state.stack().cann;
    step.stage = Stage::Software;
    step.place = cann.system ? Place::Root : Place::User;
    step.action = present && !facts.unfinished.contains(step.id + '-' + version) ? Action::Keep : Action::Install;
    followVerdict(step, facts, Action::Install);
    step.consents << licenceConsent(state);
    step.writes << WrittenPath{cann.folder} << WrittenPath{cann.byRoot ? "/etc/Ascend" : "~/Ascend"};
    step.isDone << isInstalled(state, step.id);
    step.precheck << "require_fit_cann_path " + placeId(step.place);
    const Step fetch = fetchInstallerStep(state, cannPackage(state, state.target, *state.resolution.cann, step.id),
                                          step, cann.system || facts.user == u"root");

    // These two installers move the links in the system's CANN.
    if (cann.system && step.id != u"ops")
        step.commands << holdEarlierEnvironments(state);
    if (step.id == u"nnal")
        step.commands << wrapped("leniently", R"(source "$CANN_ROOT"/)" + shellQuote(cann.setEnv) + " || true");
    else
        step.commands << R"(mkdir -p "$CANN_ROOT")";
    if (step.id == u"toolkit")
        step.commands << scriptOnly("distrust_earlier_operators " + shellJoin({version, cann.home}));
    // Huawei's scripts run "pip3 install --target", which pip refuses under either of these settings.
    step.commands << "export PIP_USER=0 PIP_REQUIRE_VIRTUALENV=0";
    // Huawei's installer takes a user outside the driver's group only for all.
    const bool forAll = cann.byRoot || (state.groupToJoin().isEmpty() && !facts.groups.contains(state.driver.group));
    step.commands << wrapped("run_cann_installer " + step.id + ' ' + shellQuote(version),
                             QString(R"(bash "$installer" )") +
                                 (step.id == u"ops" && state.profile.cann.devel ? "--devel" : "--install") +
                                 R"( --quiet --install-path="$CANN_ROOT")" + (forAll ? " --install-for-all" : ""));
    return {fetch, step};
}

} // namespace

QList<Step> cannSteps(const DesiredState& state)
{
    if (!state.needsCannOnHost())
        return {};
    if (!state.cann.managed)
        return {keptCannStep(state)};
    const CannInstall* installed = state.resolution.installedCann;
    const TextMap& settings = state.target.settings;
    QList<Step> toolkit = cannInstallerSteps(
        state,
        {.id = "toolkit", .title = QT_TRANSLATE_NOOP("Matrix", "CANN toolkit"), .layer = LayerId::Cann, .weight = 8},
        installed != nullptr);
    QList<Step> operators = cannInstallerSteps(
        state,
        {.id = "ops", .title = QT_TRANSLATE_NOOP("Matrix", "CANN's operators"), .layer = LayerId::Cann, .weight = 6},
        installed && hasOperators(*installed, state.target.device));
    Step& fetch = toolkit.first();
    const bool inSystemCache = state.cann.byRoot && state.target.root.isEmpty();
    fetch.space << SpaceClaim{inSystemCache ? "/var/cache" : state.target.rootFolder,
                              settings["cann_download_gb"].toInt()};
    fetch.precheck << "require_space_for_cann " +
                          shellJoin({placeId(fetch.place), settings["cann_download_gb"], settings["cann_gb"]});
    toolkit.last().precheck << R"(require_space "$CANN_ROOT" )" + shellQuote(settings["cann_gb"]);
    const bool hasToolkit = !toolkit.last().pending();
    (hasToolkit ? operators : toolkit).last().space << SpaceClaim{state.cann.folder, settings["cann_gb"].toInt()};
    toolkit.last().row = cannRow(state, hasToolkit && !operators.last().pending());
    if (state.stack().nnal.isEmpty())
        return toolkit + operators;
    QList<Step> nnal = cannInstallerSteps(state, {.id = "nnal", .title = "NNAL", .layer = LayerId::Nnal, .weight = 3},
                                          installed && hasNnal(*installed, state.stack().nnal));
    nnal.last().row = nnalRow(state, !nnal.last().pending());
    return toolkit + operators + nnal;
}

QList<Layer> nnalWithoutStep(const DesiredState& state)
{
    if (!state.needsCannOnHost() || state.cann.managed || state.stack().nnal.isEmpty())
        return {};
    return {{nnalRow(state, true), LayerId::Nnal}};
}

} // namespace ascend
