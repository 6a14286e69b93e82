#include "export/Footprint.h"

#include "core/Text.h"

#include <QUrl>

namespace ascend {
namespace {

const char* defaultSource(Download::Kind kind)
{
    if (kind == Download::Kind::OsPackage)
        return QT_TRANSLATE_NOOP("Matrix", "the system's package repositories");
    if (kind == Download::Kind::Wheel)
        return QT_TRANSLATE_NOOP("Matrix", "pip's default index");
    return kind == Download::Kind::Conda ? "conda-forge" : "Docker Hub";
}

} // namespace

QStringList addressesContacted(const QList<Step>& steps, bool translated)
{
    QStringList addresses;
    for (const Step& step : steps) {
        for (const Download& download : step.downloads) {
            if (download.supplied)
                continue;
            const QString source = defaultSource(download.kind);
            const QUrl server =
                QUrl(download.url).adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery);
            addresses << (!download.url.isEmpty() ? server.toString() : translated ? matrixText(source) : source);
        }
    }
    addresses.removeDuplicates();
    return addresses;
}

QList<WrittenPath> pathsWritten(const QList<Step>& steps)
{
    QList<WrittenPath> paths;
    for (const Step& step : steps) {
        for (const WrittenPath& path : step.writes)
            paths += paths.contains(path) ? QList<WrittenPath>() : QList{path};
    }
    return paths;
}

} // namespace ascend
