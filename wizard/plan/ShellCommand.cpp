#include "plan/ShellCommand.h"

#include "core/Shell.h"

namespace ascend {

ShellCommand wrapped(const QString& wrapper, const ShellCommand& command)
{
    return scriptOnly(wrapper + ' ') + command;
}

ShellCommand logged(const QString& command)
{
    return wrapped("run_logged", command);
}

ShellCommand scriptOnly(const ShellCommand& line)
{
    ShellCommand command = line;
    command.plain.clear();
    return command;
}

ShellCommand listOnly(const QString& text)
{
    ShellCommand command = text;
    command.script.clear();
    return command;
}

QString plainLines(const QList<ShellCommand>& commands)
{
    QString text;
    for (const ShellCommand& command : commands)
        text += command.plain.trimmed().isEmpty() ? QString() : command.plain + '\n';
    return text;
}

QString ScriptParts::set(const QString& name, const QString& value)
{
    settings << ScriptSetting{name, {value}};
    return "\"$" + name + '"';
}

QString ScriptParts::setList(const QString& name, const QStringList& values)
{
    settings << ScriptSetting{name, values, true};
    return "\"${" + name + "[@]}\"";
}

ShellCommand ScriptParts::feed(const ScriptFile& file, const QString& command)
{
    files << file;
    return wrapped("with_input " + shellQuote(file.path), command) + listOnly(' ' + hereDocument(file.text));
}

} // namespace ascend
