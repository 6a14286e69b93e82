#include "plan/ProbeRequestFor.h"

#include <QDir>

namespace ascend {

ProbeRequest probeRequestFor(const Plan& plan)
{
    const Profile& profile = plan.profile;
    ProbeRequest request{.user = profile.user,
                         .environment = profile.name,
                         .root = plan.target.root,
                         .paths = {"/dev/shm", plan.target.rootFolder, profile.ca, profile.packages},
                         .referer = plan.target.settings["referer"],
                         .proxy = profile.proxy,
                         .noProxy = profile.hostsWithoutProxy(),
                         .ca = profile.ca,
                         .supplied = profile.packages};
    if (!profile.root.isEmpty()) {
        // The answer may show that the root is someone else's, and that this user gets a folder in it.
        const QString root = QDir::cleanPath(profile.root);
        request.paths += foldersOfRoot(root) << root << personalRoot(root, plan.target.account);
        // Review says so if root may take the folder above back from its owner.
        request.paths << root.section('/', 0, -2);
    }
    if (const QString models = QDir::cleanPath(profile.models); !models.isEmpty())
        request.paths << models << models + '/' + plan.target.account;
    for (const Step& step : plan.steps) {
        if (step.stage == Stage::Software && !step.writes.isEmpty())
            request.paths << step.writes.first().path;
        for (const SpaceClaim& claim : step.space)
            request.paths << claim.path;
    }
    for (const QString& mount : plan.container ? plan.container->mounts : QStringList())
        request.paths << mount.section(':', 0, 0);
    if (plan.unmanaged)
        request.paths << plan.unmanaged->python;
    request.paths.removeIf([](const QString& path) { return !path.startsWith('/'); });
    request.withMirrors = plan.tunnel || (profile.offline() && plan.downloads(Download::Kind::OsPackage));
    if (plan.goal == Goal::Install && !profile.offline()) {
        // The index stands in activate, so it is chosen alike even when nothing is to be downloaded.
        request.urls << plan.target.choices.value(plan.target.sources["pip"]).candidates;
        for (const Address& address : plan.addresses()) {
            const AddressChoice choice = plan.target.choices.value(address.url);
            request.urls << address.url << address.candidates << choice.candidates << choice.trial;
        }
        request.urls.removeAll(QString());
    }
    for (const Plan& subplan : plan.subplans) {
        const ProbeRequest more = probeRequestFor(subplan);
        request.paths += more.paths;
        // The probe puts the plan's password into each address that names a user.
        for (const QString& url : more.urls) {
            if (!url.contains('@') || subplan.target.sources["pip"] == plan.target.sources["pip"])
                request.urls << url;
        }
        request.withMirrors |= more.withMirrors;
    }
    request.paths.removeDuplicates();
    request.urls.removeDuplicates();
    return request;
}

} // namespace ascend
