#include "core/Runtime.h"

#include "core/Files.h"
#include "core/Shell.h"

#include <QDir>

namespace ascend {

QList<ScriptFile> moduleFiles(const QStringList& modules)
{
    QList<ScriptFile> files;
    for (const QString& module : modules) {
        QStringList paths;
        for (const QString& name : QDir(":/" + module).entryList(QDir::Files, QDir::Name))
            paths << module + '/' + name;
        for (const QString& path : paths.isEmpty() ? QStringList{module + ".sh"} : paths) {
            files << ScriptFile{path, resourceText(path)};
            if (files.last().text.isEmpty())
                qFatal("There is no module %s", qPrintable(module));
        }
    }
    return files;
}

QString joinScriptFiles(const QList<ScriptFile>& files)
{
    QString modules;
    QString cases;
    for (const ScriptFile& file : files) {
        if (file.isModule())
            modules += "# ==== " + file.path + "\n\n" + file.text + '\n';
        else
            cases += "    " + shellQuote(file.path) + ")\n        cat " + hereDocument(file.text) + "\n        ;;\n";
    }
    return modules + "# ==== The plan's files\n\nplan_file() {\n    case $1 in\n" + cases +
           "    *) return 1 ;;\n    esac\n}\n\n";
}

QString shellCall(const QStringList& modules, const QString& function, const QStringList& arguments)
{
    return joinScriptFiles(moduleFiles(modules)) + function + ' ' + shellJoin(arguments) + '\n';
}

} // namespace ascend
