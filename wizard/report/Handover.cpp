#include "report/Handover.h"

#include "core/Shell.h"
#include "core/Text.h"
#include "report/Redaction.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QRegularExpression>

namespace ascend {
namespace {

struct Sheet {
    Q_DECLARE_TR_FUNCTIONS(Handover)
};

QList<HandoverItem> tunnelItems(const Plan& plan, const HostFacts& facts, const QString& destination)
{
    if (facts.forbidsTunnels() && facts.behindBastion())
        return {{Sheet::tr("The bastion forbids SSH tunnels, so web pages and VS Code do not work through it.")}};
    if (facts.forbidsTunnels() && !plan.step("tunnels")) {
        return {{Sheet::tr("This server forbids SSH tunnels (AllowTcpForwarding no), so web pages and VS Code do not "
                           "work through SSH. The admin can allow tunnels for you with Ascend Setup.")}};
    }
    QList<HandoverItem> items;
    for (const int port : plan.recipe.ports.services) {
        items << HandoverItem{Sheet::tr("Port %1 is for a web page or an API below. While this tunnel runs on your "
                                        "computer, http://127.0.0.1:%1 leads to that port:")
                                  .arg(port),
                              QString("ssh -N -L %1:127.0.0.1:%1 %2").arg(port).arg(destination)};
    }
    return items;
}

QList<HandoverItem> loginItems(const Plan& plan, const HostFacts& facts)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9_.-]");
    const SshRoute& route = facts.route;
    const QString& user = plan.target.account;
    if (plan.unmanaged || user.isEmpty() || facts.hostName.isEmpty())
        return {};
    if (facts.behindBastion()) {
        return QList<HandoverItem>{
                   {Sheet::tr("This server is reached through the bastion %1. Ask the bastion's admin for access "
                              "to the account %2 on %3, and log in with your own bastion account.")
                        .arg(route.address, user, facts.hostName)}} +
               tunnelItems(plan, facts, "BASTION-LOGIN");
    }
    const QString alias = QString(facts.hostName.section('.', 0, 0) + '-' + user).replace(unsafe, "_");
    QStringList block{"Host " + alias, "    HostName " + (route.address.isEmpty() ? facts.hostName : route.address),
                      "    User " + user};
    if (route.port > 0)
        block << "    Port " + QString::number(route.port);
    if (!route.jumpHosts.isEmpty())
        block << "    ProxyJump " + route.jumpHosts;
    QList<HandoverItem> items{{Sheet::tr("On your own computer, add this to ~/.ssh/config:"), block.join('\n')},
                              {Sheet::tr("Log in:"), "ssh " + alias}};
    if (!route.jumpHosts.isEmpty())
        items << HandoverItem{Sheet::tr("You need a login of your own on the jump host.")};
    if (route.proxyCommand)
        items << HandoverItem{
            Sheet::tr("The admin's ssh reaches this server through a ProxyCommand. Ask whether you need one.")};
    return items + tunnelItems(plan, facts, alias);
}

QList<HandoverItem> enterItems(const Plan& plan, const HostFacts& facts)
{
    const QString user = plan.target.user.isEmpty() ? facts.user : plan.target.user;
    QString text = Sheet::tr("On the server, run this in each new shell:");
    if (!user.isEmpty() && !facts.hostName.isEmpty())
        text = Sheet::tr("On %1, as %2, run this in each new shell:").arg(facts.hostName, user);
    QList<HandoverItem> items;
    if (const QString command = plan.enterCommand(); !command.isEmpty())
        items << HandoverItem{text, command};
    if (plan.container) {
        const QString access = plan.accessCommand();
        if (access.isEmpty())
            items << HandoverItem{Sheet::tr("If the container has stopped, as it may after a reboot, start it first:"),
                                  shellJoin({"docker", "start", plan.container->name})};
        items << HandoverItem{
            Sheet::tr("While the container runs, even idle, no other container can open its chips. To free the chips:"),
            access.isEmpty() ? shellJoin({"docker", "stop", plan.container->name}) : access + " --stop"};
    } else if (const Environment* entry = facts.environment(plan.profile.name);
               entry && entry->generation == 0 && !plan.installs()) {
        items << HandoverItem{Sheet::tr("VS Code's interpreter is %1.").arg(plan.folder + "/python/bin/python")};
    } else if (!plan.unmanaged && plan.hasEnvironment()) {
        items << HandoverItem{Sheet::tr("To leave the environment, run deactivate. VS Code's interpreter is %1; start "
                                        "programs from a terminal that has entered the environment.")
                                  .arg(plan.folder + "/generations/current/python/bin/python")};
    }
    if (!facts.logoutEndsProcesses && !items.isEmpty())
        items << HandoverItem{Sheet::tr("To keep a job running after you log out, start it in tmux or with nohup.")};
    for (const Layer& layer : plan.layers()) {
        if (layer.id == LayerId::Group)
            items << HandoverItem{
                Sheet::tr("Membership of the group %1 takes effect at the next login.").arg(layer.wanted)};
    }
    return items;
}

QList<HandoverItem> chipItems(const Plan& plan)
{
    if (plan.target.chips.isEmpty())
        return {};
    const QString onHost = chipWords(plan.target.chips, &ChosenChip::index).join(", ");
    const QString inside = chipWords(plan.target.chips, &ChosenChip::inside).join(", ");
    QList<HandoverItem> items{{Sheet::tr("On the host: %1 (%2).").arg(onHost, matrixText(plan.target.device.title))}};
    if (plan.container)
        items << HandoverItem{Sheet::tr("In the container, in the same order: %1.").arg(inside)};
    if (!plan.unmanaged) {
        items << HandoverItem{
            Sheet::tr("The environment sets ASCEND_RT_VISIBLE_DEVICES to %1, and programs count those chips from 0. "
                      "Without that variable, a job takes every chip that it can see.")
                .arg(QString(inside).remove(' '))};
    }
    if (!plan.sharesChipsWith.isEmpty()) {
        items << HandoverItem{
            Sheet::tr("You share these chips with: %1. Agree on turns with them, because nothing keeps two jobs apart.")
                .arg(plan.sharesChipsWith.join(", "))};
    }
    items << HandoverItem{Sheet::tr("See what runs on them:"), "npu-smi info"};
    return items;
}

QList<HandoverItem> containerPlaces(const Plan& plan)
{
    QList<HandoverItem> items;
    for (const QString& mount : plan.profile.container.mounts) {
        const QStringList parts = mount.split(':');
        const QString text = parts.value(2) == u"ro" ? Sheet::tr("The host's %1 is %2 in the container, read-only.")
                                                     : Sheet::tr("The host's %1 is %2 in the container.");
        items << HandoverItem{text.arg(parts.first(), parts.value(1, parts.first()))};
    }
    items << HandoverItem{
        Sheet::tr("Files outside the mounted folders and the framework's output folders take space on Docker's disk. "
                  "If the environment is changed and the image stays the same, these files are kept. After a change to "
                  "another image, the files stay in the old container. “docker rm” deletes them.")};
    if (const QString access = plan.accessCommand(); !access.isEmpty()) {
        items << HandoverItem{Sheet::tr("List the old containers:"), access + " --list"}
              << HandoverItem{Sheet::tr("Enter one, with its number in place of N:"), access + " --generation N"};
    } else {
        const QString old = shellQuote(plan.container->name + "-gen-N");
        items << HandoverItem{
            Sheet::tr("Enter an old container, with its number in place of N. “docker ps -a” lists them:"),
            "docker start " + old + " && docker exec -it " + old + " bash"};
    }
    for (const QString& port : plan.profile.container.ports) {
        items << HandoverItem{Sheet::tr("The host's port %1 leads to port %2 in the container.")
                                  .arg(port.section(':', 0, -2), port.section(':', -1))};
    }
    if (plan.profile.container.ports.isEmpty())
        items << HandoverItem{Sheet::tr("The container shares the host's network, so its ports are the host's.")};
    return items;
}

QList<HandoverItem> placeItems(const Plan& plan)
{
    QList<HandoverItem> items;
    if (!plan.folder.isEmpty() && !plan.unmanaged) {
        const QString data = plan.folder + "/work";
        items << HandoverItem{Sheet::tr("The environment is in %1.").arg(plan.folder)}
              << HandoverItem{Sheet::tr("Keep datasets and weights in %1, which outlives the environment.").arg(data)};
        if (plan.container)
            items << HandoverItem{Sheet::tr("The host's %1 is %2 in the container.").arg(data, "/work")};
    }
    if (!plan.profile.models.isEmpty()) {
        items << HandoverItem{Sheet::tr("Models are downloaded to your own folder in %1. To use a colleague's model, "
                                        "give its path in that folder.")
                                  .arg(plan.profile.models)};
    }
    if (!plan.recipe.workdir.isEmpty())
        items << HandoverItem{Sheet::tr("Run the framework's commands from %1.").arg(plan.recipe.workdir)};
    if (plan.container)
        items += containerPlaces(plan);
    const Profile::Nodes& nodes = plan.profile.nodes;
    const int port = nodes.port > 0 ? nodes.port : plan.recipe.ports.master;
    if (nodes.count > 1) {
        const QString master = port > 0 ? nodes.master + ':' + QString::number(port) : nodes.master;
        items << HandoverItem{Sheet::tr("This is the node of rank %1 among %2. Every node must reach %3, and have the "
                                        "same configuration and data paths.")
                                  .arg(QString::number(nodes.rank), QString::number(nodes.count), master)};
    } else if (port > 0) {
        items << HandoverItem{Sheet::tr("The launcher listens on port %1.").arg(port)};
    }
    return items;
}

QList<HandoverItem> firstCommands(const Plan& plan)
{
    QList<HandoverItem> items;
    for (const HandoverItem& item : plan.recipe.framework.handover) {
        if (item.leastChips <= plan.target.chips.size() &&
            (item.mostChips == 0 || plan.target.chips.size() <= item.mostChips))
            items << HandoverItem{matrixText(item.text), item.command};
    }
    if (!items.isEmpty())
        items << HandoverItem{Sheet::tr("Add packages with pip install. The package versions that the chips need are "
                                        "pinned, so neither pip nor uv can replace them.")};
    return items;
}

QList<HandoverItem> debugItems()
{
    return {{Sheet::tr("Make CANN log in detail, under ~/ascend/log:"), "export ASCEND_GLOBAL_LOG_LEVEL=1"},
            {Sheet::tr("Ask for the cause of a failure, on any computer that has Ascend Setup:"),
             "ascend-setup-cli doctor train.log"}};
}

QList<HandoverItem> unsupportedItems(const Plan& plan)
{
    QList<HandoverItem> items;
    for (const QString& text : plan.recipe.framework.unsupported)
        items << HandoverItem{matrixText(text)};
    return items;
}

} // namespace

Handover handoverFor(const Plan& plan, const HostFacts& facts)
{
    Handover handover{plan.title,
                      {{"login", Sheet::tr("Log in"), loginItems(plan, facts)},
                       {"enter", Sheet::tr("Enter the environment"), enterItems(plan, facts)},
                       {"chips", Sheet::tr("Your chips"), chipItems(plan)},
                       {"places", Sheet::tr("Folders and ports"), placeItems(plan)},
                       {"first", Sheet::tr("First commands"), firstCommands(plan)},
                       {"debug", Sheet::tr("When something fails"), debugItems()},
                       {"unsupported", Sheet::tr("Not supported on the NPU"), unsupportedItems(plan)}}};
    if (plan.simulated)
        handover.title = Sheet::tr("%1 (simulated)").arg(plan.title);
    handover.sections.removeIf([](const HandoverSection& section) { return section.items.isEmpty(); });
    for (HandoverSection& section : handover.sections) {
        for (HandoverItem& item : section.items)
            item.command = redactSecrets(item.command.trimmed());
    }
    return handover;
}

QJsonArray handoverJson(const Handover& handover)
{
    QJsonArray sections;
    for (const HandoverSection& section : handover.sections) {
        QJsonArray items;
        for (const HandoverItem& item : section.items)
            items << QJsonObject{{"text", item.text}, {"command", item.command}};
        sections << QJsonObject{{"id", section.id}, {"title", section.title}, {"items", items}};
    }
    return sections;
}

QString handoverText(const Handover& handover)
{
    QString text = handover.title + '\n';
    for (const HandoverSection& section : handover.sections) {
        text += '\n' + section.title + '\n';
        for (const HandoverItem& item : section.items) {
            text += "  " + item.text + '\n';
            for (const QString& line : item.command.split('\n', Qt::SkipEmptyParts))
                text += "      " + line + '\n';
        }
    }
    return stripEscapes(text);
}

} // namespace ascend
