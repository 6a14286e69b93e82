#pragma once

#include <QStringList>

namespace ascend {

/// A file that a script is made of, or that it reads by plan_file.
struct ScriptFile {
    QString path; ///< As in an exported folder.
    QString text;

    [[nodiscard]] bool isModule() const { return path.endsWith(u".sh") && !path.startsWith(u"files/"); }
};

/// The files of these modules, whole and in this order. A module is a folder below resources, or one file in it
/// without its ".sh". Naming one that does not exist is a fault of the program, and ends it.
QList<ScriptFile> moduleFiles(const QStringList& modules);

/// One text: the shell files, and then the function plan_file, which prints any of the others.
QString joinScriptFiles(const QList<ScriptFile>& files);

/// A program that loads these modules, and calls one of their functions.
QString shellCall(const QStringList& modules, const QString& function, const QStringList& arguments = {});

} // namespace ascend
