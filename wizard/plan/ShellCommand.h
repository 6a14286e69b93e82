#pragma once

#include "core/Runtime.h"

namespace ascend {

/// One line of a step: a real program with its real arguments, behind at most one wrapper of the runtime's.
/// Review, the JSON and the script show `script`. The command list shows `plain`, which lacks the wrapper.
struct ShellCommand {
    QString script;
    QString plain;

    ShellCommand(const char* line) : script(line), plain(line) {}
    ShellCommand(const QString& line) : script(line), plain(line) {}

    friend ShellCommand operator+(ShellCommand left, const ShellCommand& right)
    {
        left.script += right.script;
        left.plain += right.plain;
        return left;
    }
};

/// `wrapper` is a function of the runtime, with its own arguments, that runs the command.
ShellCommand wrapped(const QString& wrapper, const ShellCommand& command);
/// The script prints the command before it runs it.
ShellCommand logged(const QString& command);
/// A line that the command list leaves out, since it only guards or keeps records, or has nothing to do on this host.
ShellCommand scriptOnly(const ShellCommand& line);
/// Something that the runtime works out or does by itself, such as checking a download, spelled out for the command
/// list.
ShellCommand listOnly(const QString& text);

/// The lines of the command list for these commands.
QString plainLines(const QList<ShellCommand>& commands);

/// A variable at the top of the script.
struct ScriptSetting {
    QString name;
    QStringList values;
    bool isList = false;
};

/// A hook that the planner writes; see resources/runtime/core/hooks.sh.
struct ScriptFunction {
    QString name;
    QStringList body;
    QString comment;
};

/// What a step or a check adds to the script, besides its own lines. What two of them add alike is written once.
struct ScriptParts {
    QList<ScriptSetting> settings;
    QList<ScriptFunction> functions;
    QList<ScriptFile> files;

    /// Each of these two gives the Bash word that stands for the setting. Lists of one name are joined.
    QString set(const QString& name, const QString& value);
    QString setList(const QString& name, const QStringList& values);
    /// Adds a file to the plan, and gives the command with that file as its input.
    ShellCommand feed(const ScriptFile& file, const QString& command);
};

} // namespace ascend
