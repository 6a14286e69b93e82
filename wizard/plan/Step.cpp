#include "plan/Step.h"

#include <QCoreApplication>

namespace ascend {

QString placeId(Place place)
{
    switch (place) {
    case Place::Root:
        return "root";
    case Place::User:
        return "user";
    case Place::Caller:
        return "caller";
    case Place::Docker:
        return "docker";
    case Place::Container:
        return "container";
    }
    return {};
}

QString actionId(Action action)
{
    switch (action) {
    case Action::Keep:
        return QT_TRANSLATE_NOOP("Plan", "keep");
    case Action::Install:
        return QT_TRANSLATE_NOOP("Plan", "install");
    case Action::Upgrade:
        return QT_TRANSLATE_NOOP("Plan", "upgrade");
    case Action::Downgrade:
        return QT_TRANSLATE_NOOP("Plan", "downgrade");
    case Action::Rebuild:
        return QT_TRANSLATE_NOOP("Plan", "rebuild");
    case Action::Edit:
        return QT_TRANSLATE_NOOP("Plan", "edit");
    case Action::Remove:
        return QT_TRANSLATE_NOOP("Plan", "remove");
    }
    return {};
}

QString actionText(Action action)
{
    return QCoreApplication::translate("Plan", actionId(action).toUtf8().constData());
}

QString layerId(LayerId layer)
{
    switch (layer) {
    case LayerId::Account:
        return "account";
    case LayerId::Keys:
        return "keys";
    case LayerId::Tunnels:
        return "tunnels";
    case LayerId::Packages:
        return "packages";
    case LayerId::Downloads:
        return "downloads";
    case LayerId::RunUser:
        return "run-user";
    case LayerId::Driver:
        return "driver";
    case LayerId::Firmware:
        return "firmware";
    case LayerId::Kernel:
        return "kernel";
    case LayerId::Group:
        return "group";
    case LayerId::Reboot:
        return "reboot";
    case LayerId::Docker:
        return "docker";
    case LayerId::Image:
        return "image";
    case LayerId::Container:
        return "container";
    case LayerId::ContainerPackages:
        return "container-packages";
    case LayerId::Cann:
        return "cann";
    case LayerId::Nnal:
        return "nnal";
    case LayerId::RootFolder:
        return "root-folder";
    case LayerId::Models:
        return "models";
    case LayerId::Folder:
        return "folder";
    case LayerId::Python:
        return "python";
    case LayerId::Activate:
        return "activate";
    case LayerId::Runtime:
        return "runtime";
    case LayerId::Framework:
        return "framework";
    case LayerId::Examples:
        return "examples";
    case LayerId::Startup:
        return "startup";
    case LayerId::Access:
        return "access";
    case LayerId::Generation:
        return "generation";
    case LayerId::Data:
        return "data";
    case LayerId::Subplan:
        return "environments";
    }
    return {};
}

QString consentId(ConsentKind kind)
{
    switch (kind) {
    case ConsentKind::Eula:
        return "eula";
    case ConsentKind::Driver:
        return "driver";
    case ConsentKind::Reboot:
        return "reboot";
    case ConsentKind::Privileged:
        return "privileged";
    case ConsentKind::Untested:
        return "untested";
    case ConsentKind::Sshd:
        return "sshd";
    }
    return {};
}

QString downloadKindId(Download::Kind kind)
{
    switch (kind) {
    case Download::Kind::File:
        return "file";
    case Download::Kind::Git:
        return "git";
    case Download::Kind::Wheel:
        return "wheel";
    case Download::Kind::Conda:
        return "conda";
    case Download::Kind::OsPackage:
        return "os-package";
    case Download::Kind::Image:
        return "image";
    }
    return {};
}

QStringList Step::scriptLines() const
{
    QStringList lines;
    for (const ShellCommand& command : commands)
        lines += command.script.trimmed().isEmpty() ? QStringList() : QStringList{command.script};
    return lines;
}

} // namespace ascend
