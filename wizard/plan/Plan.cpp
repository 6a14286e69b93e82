#include "plan/Plan.h"

#include "core/Shell.h"

#include <QUrl>

#include <algorithm>

namespace ascend {

QString preflightOutcomeId(Preflight::Outcome outcome)
{
    switch (outcome) {
    case Preflight::Outcome::Passed:
        return "passed";
    case Preflight::Outcome::Advisory:
        return "advisory";
    case Preflight::Outcome::Blocking:
        return "blocking";
    }
    return {};
}

QString serverTaskId(ServerTask task)
{
    switch (task) {
    case ServerTask::None:
        return "none";
    case ServerTask::AddPeople:
        return "add-people";
    case ServerTask::Verify:
        return "verify";
    case ServerTask::Upgrade:
        return "upgrade";
    case ServerTask::Remove:
        return "remove";
    case ServerTask::Clean:
        return "clean";
    }
    return {};
}

QString estimateNote()
{
    return PlanTexts::tr("The script has not looked at this host, so the actions are an estimate from versions.");
}

QString environmentFateId(EnvironmentFate::Kind kind)
{
    switch (kind) {
    case EnvironmentFate::Kind::Add:
        return "add";
    case EnvironmentFate::Kind::Stay:
        return "stays";
    case EnvironmentFate::Kind::Rebuild:
        return "rebuilt";
    case EnvironmentFate::Kind::StopFirst:
        return "must-stop";
    case EnvironmentFate::Kind::Verify:
        return "verify";
    case EnvironmentFate::Kind::Remove:
        return "remove";
    }
    return {};
}

QString environmentFateText(EnvironmentFate::Kind kind)
{
    switch (kind) {
    case EnvironmentFate::Kind::Add:
        return PlanTexts::tr("will be added");
    case EnvironmentFate::Kind::Stay:
        return PlanTexts::tr("stays as it is");
    case EnvironmentFate::Kind::Rebuild:
        return PlanTexts::tr("will be rebuilt");
    case EnvironmentFate::Kind::StopFirst:
        return PlanTexts::tr("must stop first");
    case EnvironmentFate::Kind::Verify:
        return PlanTexts::tr("will be verified");
    case EnvironmentFate::Kind::Remove:
        return PlanTexts::tr("will be removed");
    }
    return {};
}

QStringList Plan::pendingStepIds() const
{
    QStringList ids;
    for (const Step& step : steps)
        ids += step.pending() ? QStringList{step.id} : QStringList();
    return ids;
}

QList<Layer> Plan::layers() const
{
    QMap<LayerId, Layer> rows;
    for (const Layer& layer : layersWithoutSteps)
        rows[layer.id] = layer;
    for (const Step& step : steps) {
        Layer& layer = rows[step.layer];
        layer.id = step.layer;
        if (step.row)
            static_cast<RowText&>(layer) = *step.row;
        if (step.pending() && (step.row || layer.action == Action::Keep))
            layer.action = step.action;
        if (step.pending())
            layer.commands += step.scriptLines();
    }
    rows.remove(LayerId::Subplan);
    return rows.values();
}

QString Plan::layerTitle(const QString& id) const
{
    for (const Layer& layer : layers()) {
        if (layerId(layer.id) == id)
            return layer.title;
    }
    return id;
}

bool Plan::changesLayer(LayerId layer) const
{
    return std::ranges::any_of(steps, [&](const Step& step) { return step.layer == layer && step.pending(); });
}

bool Plan::runsAsRoot(Place place) const
{
    switch (place) {
    case Place::Root:
        return true;
    case Place::User:
        return false;
    case Place::Caller:
        return needsRoot();
    case Place::Docker:
    case Place::Container:
        return container && container->byRoot;
    }
    return false;
}

QStringList Plan::rootReasons() const
{
    QStringList reasons;
    for (const Layer& layer : layers()) {
        const auto asRoot = [&](const Step& step) {
            return step.layer == layer.id && step.pending() && step.place == Place::Root;
        };
        if (std::ranges::any_of(steps, asRoot))
            reasons << (layer.wanted.isEmpty() ? layer.title : layer.title + " (" + layer.wanted + ')');
    }
    // These need root even to see that nothing is left to do.
    if (container && container->byRoot && goal != Goal::AdminPart)
        reasons << PlanTexts::tr("using Docker's socket");
    if (target.forOtherUser)
        reasons << PlanTexts::tr("working as %1").arg(target.account);
    if (std::ranges::any_of(subplans, &Plan::needsRoot))
        reasons << PlanTexts::tr("working in people's environments");
    return reasons;
}

QList<Consent> Plan::consents() const
{
    QMap<ConsentKind, Consent> needed;
    for (const Step& step : steps) {
        for (const Consent& consent : step.pending() ? step.consents : QList<Consent>())
            needed[consent.kind] = consent;
    }
    return needed.values();
}

QStringList Plan::consentIds() const
{
    QStringList ids;
    for (const Consent& consent : consents())
        ids << consent.id();
    return ids;
}

QList<std::pair<Download, QString>> Plan::downloads() const
{
    QList<std::pair<Download, QString>> all;
    for (const Step& step : steps) {
        for (const Download& download : step.pending() ? step.downloads : QList<Download>()) {
            const bool listed = std::ranges::any_of(all, [&](const auto& other) {
                return other.first.kind == download.kind && other.first.name == download.name;
            });
            if (!download.supplied && !listed)
                all.append({download, step.id});
        }
    }
    return all;
}

QList<Address> Plan::addresses() const
{
    QList<Address> all;
    for (const auto& [download, step] : downloads()) {
        for (const Address& address : download.addresses) {
            if (!address.url.isEmpty() && std::ranges::find(all, address.url, &Address::url) == all.end())
                all << address;
        }
    }
    return all;
}

bool Plan::downloads(Download::Kind kind) const
{
    return std::ranges::any_of(downloads(), [&](const auto& entry) { return entry.first.kind == kind; });
}

QStringList Plan::lentAddresses() const
{
    if (!tunnel)
        return {};
    QStringList urls;
    for (const auto& [download, step] : downloads()) {
        for (const Address& address : download.kind == Download::Kind::Image ? QList<Address>() : download.addresses)
            urls += address.url.isEmpty() ? QStringList() : tunnel->leadsTo.value(address.url) << address.url;
        const QMap<Download::Kind, QString> defaults{
            {Download::Kind::OsPackage, "os"}, {Download::Kind::Wheel, "pip"}, {Download::Kind::Conda, "conda"}};
        urls += tunnel->leadsTo.value(defaults.value(download.kind));
    }
    QStringList addresses;
    for (const QString& text : std::as_const(urls)) {
        const QUrl url(text);
        if (Tunnel::mayLeadTo(url.host()) && !tunnel->direct.contains(url.host()))
            addresses << url.host() + ':' + QString::number(url.port(url.scheme() == u"http" ? 80 : 443));
    }
    addresses.sort();
    addresses.removeDuplicates();
    return addresses;
}

QStringList Plan::lentImages() const
{
    QStringList images;
    for (const auto& [download, step] : downloads()) {
        if (tunnel && download.kind == Download::Kind::Image && !tunnel->direct.contains(QUrl(download.url).host()))
            images << download.name;
    }
    return images;
}

QList<Preflight> Plan::blockers() const
{
    QList<Preflight> blocking = preflight;
    blocking.removeIf([](const Preflight& check) { return check.outcome != Preflight::Outcome::Blocking; });
    return blocking;
}

QString Plan::accessCommand() const
{
    if (!container || !container->personal || !container->byRoot || target.account.isEmpty())
        return {};
    return "sudo " + shellQuote("/usr/local/lib/ascend-setup/enter/" + target.account + '/' + profile.name);
}

QString Plan::enterCommand() const
{
    if (unmanaged || !hasEnvironment())
        return {};
    if (!accessCommand().isEmpty())
        return accessCommand();
    if (container) {
        const QStringList start = recipe.workdir.isEmpty() ? QStringList() : QStringList{"-w", recipe.workdir};
        return "docker exec -it " + QString(container->personal ? "-u \"$(id -u)\" " : "") +
               shellJoin(start +
                         QStringList{container->name, "bash", "--rcfile", containerFolder.toString() + "/activate"});
    }
    // A quoted ~ would not be the home.
    const auto path = [](const QString& text) {
        return text.startsWith(u"~/") ? "~/" + shellQuote(text.mid(2)) : shellQuote(text);
    };
    return "source " + path(folder + "/activate") + (recipe.workdir.isEmpty() ? "" : " && cd " + path(recipe.workdir));
}

} // namespace ascend
