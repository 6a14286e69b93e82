#include "plan/steps/Activation.h"

#include "core/Shell.h"
#include "core/Version.h"
#include "plan/steps/StepParts.h"

namespace ascend {
namespace {

ShellCommand exportLine(const QString& name, const ShellCommand& value)
{
    const bool isList = QStringList{"PATH", "PYTHONPATH", "LD_LIBRARY_PATH", "LD_PRELOAD"}.contains(name);
    const QString rest = isList ? "${" + name + ":+:$" + name + '}' : QString();
    return "printf 'export " + name + "=%q" + rest + R"(\n' )" + value;
}

/// The runtime looks for the script of a version on the host. The command list takes the usual one.
ShellCommand sourceLine(const QString& runtimeCall, const QString& usualScript)
{
    return scriptOnly(runtimeCall) + listOnly(R"(printf 'source %q\n' )" + usualScript);
}

QList<ShellCommand> cannLines(const DesiredState& state)
{
    const TextMap& settings = state.target.settings;
    const QString root = R"("$CANN_ROOT"/)";
    const QString nnal = root + shellQuote(settings[state.stack().nnal == u"sip" ? "sip_set_env" : "atb_set_env"]);
    const ShellCommand driverRoot = scriptOnly(R"x("$(driver_root)")x") + listOnly(shellQuote(state.driver.root));
    QList<ShellCommand> lines{exportLine("LD_LIBRARY_PATH", driverRoot + "/driver/lib64/common"),
                              exportLine("LD_LIBRARY_PATH", driverRoot + "/driver/lib64/driver")};
    if (!state.container) {
        const QString setEnv = root + shellQuote(state.cann.setEnv);
        // An environment that was made by hand has no version of its own.
        if (state.cann.home.isEmpty())
            return lines << sourceLine("print_source " + setEnv, setEnv);
        lines << sourceLine("print_source_version " + root + shellQuote(state.cann.home), setEnv);
        if (state.stack().nnal.isEmpty())
            return lines;
        const QString home = root + shellQuote(nnalHome(state.target, state.stack()));
        return lines << sourceLine("print_source_nnal " + home,
                                   state.stack().nnal == u"atb" ? home + "/atb/set_env.sh" : nnal);
    }
    // "docker exec" runs none of the image's own start-up files.
    QStringList scripts;
    for (const QString& script : settings["image_set_env"].split(' '))
        scripts << root + shellQuote(script);
    const bool isNew =
        state.resolution.cann && compareVersions(state.stack().cann, settings["cann_layout_change"]) >= 0;
    return lines << sourceLine("print_source " + scripts.join(' '), isNew ? scripts.first() : scripts.last())
                 << listOnly("[ ! -f " + nnal + " ] || ") + sourceLine("print_source_nnal " + nnal, nnal);
}

/// The activate file reads the password when it is sourced, and so does not hold it. An empty key would open the
/// service, so without the password's file the key is random.
QList<ShellCommand> guardLines(const DesiredState& state)
{
    const RecipeFragment& framework = state.recipe.framework;
    QList<ShellCommand> lines;
    for (const QString& name : framework.passwordEnv) {
        lines << "printf '" + name + "=$(grep -sm 1 . %q || " + randomTextCommand + "); export " + name + R"(\n' )" +
                     (state.container ? QString() : environmentFolderWord) + passwordFile;
    }
    if (!framework.wrappers.isEmpty())
        lines << exportLine("PATH", wrapperFolder(state));
    return lines;
}

QString inGeneration(const DesiredState& state, const QString& path)
{
    return recipeWords(state, {environmentFolderMark.toString() + path});
}

} // namespace

QString wrapperFolder(const DesiredState& state)
{
    return inGeneration(state, "/.state/bin");
}

QList<ShellCommand> activationLines(const DesiredState& state, bool unmanaged)
{
    const Target& target = state.target;
    const Profile::Nodes& nodes = state.profile.nodes;
    QList<ShellCommand> lines;
    if (state.container && !state.container->contents.activate.isEmpty()) {
        const QString own = shellQuote(state.container->contents.activate);
        lines << sourceLine("print_source " + own, own);
    }
    if (!state.container && !unmanaged) {
        // These would bring in another Python's packages, or send pip's elsewhere.
        lines << "echo unset PYTHONHOME PYTHONPATH VIRTUAL_ENV PIP_PREFIX PIP_PYTHON PIP_ROOT PIP_TARGET"
              << exportLine("PYTHONNOUSERSITE", "1") << exportLine("PIP_USER", "0")
              << exportLine("PATH", inGeneration(state, "/python/bin"));
        // With uv's hard links, an edit in one environment would appear in the others.
        lines << exportLine("UV_LINK_MODE", "copy");
    }
    if (state.container && state.container->personal && !unmanaged) {
        // The home outlives the container, and root builds the next one. So neither may take programs from it.
        lines << exportLine("PYTHONUSERBASE", inGeneration(state, "/local"))
              << exportLine("PATH", inGeneration(state, "/local/bin"));
    }
    lines += cannLines(state);

    lines << exportLine("ASCEND_RT_VISIBLE_DEVICES", chipWords(target.chips, &ChosenChip::inside).join(','));
    QList<Variable> variables = state.recipe.runtime.env + state.recipe.framework.env;
    for (const auto& [name, source] : {std::pair{"PIP_INDEX_URL", "pip"}, {"HF_ENDPOINT", "huggingface"}}) {
        if (!target.sources[source].isEmpty())
            variables << Variable{name, target.sources[source]};
    }
    const bool hasLauncher = state.recipe.ports.master > 0;
    if (hasLauncher)
        variables << Variable{"MASTER_PORT", QString::number(state.recipe.ports.master)}
                  << Variable{"NPROC_PER_NODE", QString::number(target.chips.size())};
    for (const Variable& variable : std::as_const(variables))
        lines << exportLine(variable.name, recipeWords(state, {variable.value}));

    if (!state.profile.models.isEmpty()) {
        lines << exportLine("HF_HUB_CACHE", ownModelsFolder(state) + "/huggingface")
              << exportLine("MODELSCOPE_CACHE", ownModelsFolder(state) + "/modelscope");
    }
    if (!unmanaged)
        lines << guardLines(state) << scriptOnly("print_constraint");

    // The script's flags can change the host's place among the nodes.
    lines << scriptOnly(hasLauncher ? "print_node_variables 1" : "print_node_variables 2");
    if (hasLauncher || nodes.count > 1) {
        lines << listOnly(
            "echo " + shellQuote(QString("export NNODES=%1 NODE_RANK=%2").arg(nodes.count).arg(nodes.rank) +
                                 (nodes.master.isEmpty() ? QString() : " MASTER_ADDR=" + shellQuote(nodes.master))));
    }
    return lines;
}

ScriptFunction activationHook(const QList<ShellCommand>& lines)
{
    return {"print_activation", Step{.commands = lines}.scriptLines(),
            "Prints what the environment's activate file sets."};
}

} // namespace ascend
