// A person's account, keys, folder for models and way into a container, and taking away what was given.

#include "core/Shell.h"
#include "plan/steps/StepParts.h"

#include <QDir>

#include <algorithm>

namespace ascend {
namespace {

bool wasLockedByUs(const DesiredState& state)
{
    return state.facts.absentUser.isEmpty() &&
           state.facts.grants.contains({Grant::Kind::AccountLock, state.profile.user});
}

Step accountStep(const DesiredState& state)
{
    const QString& user = state.profile.user;
    const bool exists = state.facts.probed && state.facts.absentUser.isEmpty();
    Step step{.id = "account",
              .title = QT_TRANSLATE_NOOP("Matrix", "Make the account"),
              .layer = LayerId::Account,
              .action = exists ? Action::Keep : Action::Install,
              .writes = {{"/etc/passwd"}, {state.target.newHome, "700"}}};
    step.row = {
        PlanTexts::tr("Account"), exists ? user : QString(), user,
        exists ? PlanTexts::tr("It exists, and is left as it is.")
               : PlanTexts::tr("It gets no password, no sudo and no docker group. Its home is closed to other users.")};
    if (wasLockedByUs(state)) {
        step.action = Action::Edit;
        step.row->why = PlanTexts::tr(
            "The account was locked when this person left, and will be unlocked. All its keys will work again.");
    }
    if (exists && !wasLockedByUs(state) && state.facts.verdict.pendingSteps.value_or(QStringList()).contains(step.id))
        step.row->why = PlanTexts::tr("The account has no password, so password expiry would lock it. Password expiry "
                                      "is turned off for this account.");
    step.isDone << "account_is_ready" << "never_needs_new_password";
    step.precheck << "require_new_home";
    // The star is no password. Unlike useradd's own mark, it does not make sshd refuse a key. If it aged, sshd
    // would demand a new password of someone who has no old one.
    const ShellCommand add =
        listOnly("id " + userWord + " || { ") +
        wrapped("unless_account_exists",
                R"(useradd -m -d "$USER_HOME" -s /bin/bash -p '*' -K PASS_MAX_DAYS=-1 -- )" + userWord) +
        listOnly(R"(; chmod 700 "$USER_HOME"; })");
    const ShellCommand unlock = wrapped("if_locked_by_us", "usermod --expiredate '' -- " + userWord);
    step.commands << add << (wasLockedByUs(state) ? unlock : scriptOnly(unlock))
                  << scriptOnly("never_needs_new_password || run_logged chage -M -1 -- " + userWord);
    return step;
}

Step keysStep(const DesiredState& state)
{
    const QStringList& keys = state.profile.account.sshKeys;
    const QString file = R"("$USER_HOME"/.ssh/authorized_keys)";
    const bool hasSome = std::ranges::any_of(state.facts.grants, [&](const Grant& grant) {
        return grant.kind == Grant::Kind::Key && grant.user == state.target.account;
    });
    Step step{.id = "keys",
              .title = QT_TRANSLATE_NOOP("Matrix", "Add the public keys"),
              .layer = LayerId::Keys,
              .place = state.target.forOtherUser ? Place::Root : Place::Caller,
              .action = hasSome && state.selection.wasInstalled() ? Action::Keep : Action::Edit,
              .listedAsUser = true,
              .writes = {{"~/.ssh", "700"}, {"~/.ssh/authorized_keys", "600"}},
              .commands = {wrapped("run_in user", R"(mkdir -p -m 700 "$USER_HOME"/.ssh)"), listOnly("umask 077")}};
    QStringList names;
    for (const QString& key : keys) {
        names << key.section(' ', 0, 0) + " …" + key.section(' ', 1, 1).right(8) + ' ' + key.section(' ', 2);
        // The file's last line may lack its end.
        step.commands << listOnly("grep -qsF " + shellQuote(key.section(' ', 1, 1)) + ' ' + file + " || ") +
                             wrapped("authorize_key", "tee -a " + file + " <<<$'\\n'" + shellQuote(key));
    }
    step.commands << listOnly(R"(! command -v restorecon || restorecon -R "$USER_HOME"/.ssh)");
    step.row = {
        PlanTexts::tr("SSH keys"),
        {},
        names.join('\n'),
        PlanTexts::tr("Whoever holds one of the private keys can log in as this user. Existing keys are kept.")};
    step.isDone << "run_in user keys_are_authorized " + shellJoin(keys);
    return step;
}

Step tunnelsStep(const DesiredState& state)
{
    const QString group = tunnelGroup.toString();
    const QString file = "/etc/ssh/sshd_config";
    // Without the last line, a setting that is added to the file later would hold for this group alone.
    const QStringList block{"Match Group " + group, "    AllowTcpForwarding local",
                            "    PermitOpen 127.0.0.1:* localhost:*", "Match all"};
    const QString print = "printf '%s\\n' '' " + shellJoin(block);
    Step step{.id = "tunnels",
              .title = QT_TRANSLATE_NOOP("Matrix", "Allow SSH tunnels"),
              .layer = LayerId::Tunnels,
              .action = state.facts.groups.contains(group) ? Action::Keep : Action::Edit,
              .uninterruptible = true,
              .writes = {{file}, {"/etc/group"}}};
    step.row = {PlanTexts::tr("SSH tunnels"),
                {},
                PlanTexts::tr("to this host's own ports"),
                PlanTexts::tr("The user joins the group %1, and sshd allows tunnels for that group alone.").arg(group)};
    step.consents << Consent{
        ConsentKind::Sshd,
        PlanTexts::tr("Add a block to %1 that lets the group %2 open tunnels to this host's own ports. sshd checks the "
                      "new settings before they are saved and reloaded, and no session is ended.")
            .arg(file, group)};
    step.isDone << "tunnels_are_open";
    step.commands << logged("groupadd -f -r " + group)
                  << "if ! grep -qx " + shellQuote(block.first()) + ' ' + file + "; then"
                  << "    { cat " + file + "; " + print + "; } | sshd -t -f /dev/stdin &&"
                  << "        " + print + " >>" + file
                  << scriptOnly("    grep -qx " + shellQuote(block.first()) + ' ' + file +
                                " || fail 'sshd rejects the new settings, so nothing was changed.'")
                  << scriptOnly("    note_in_ledger sshd " + file) << "fi"
                  << "sshd -t" << logged(QString("systemctl reload ") + (state.target.os.id == u"apt" ? "ssh" : "sshd"))
                  << logged("usermod -aG " + group + " -- " + userWord) << scriptOnly("require_open_tunnels")
                  << scriptOnly("note_in_ledger membership " + userWord + ':' + group);
    return step;
}

Step modelsStep(const DesiredState& state)
{
    const QString shared = QDir::cleanPath(state.profile.models);
    const QString own = ownModelsFolder(state);
    const PathFacts folder = state.facts.paths.value(shared);
    const bool exists = state.facts.paths.value(shared + '/' + state.target.account).exists;
    // A folder that root makes is one in which nobody can rename what is another's.
    const bool byRoot =
        state.target.forOtherUser || (folder.exists ? !folder.writable : state.canBeRoot() || !folder.writable);
    Step step{.id = "models",
              .title = QT_TRANSLATE_NOOP("Matrix", "The folder for models"),
              .layer = LayerId::Models,
              .place = byRoot ? Place::Root : Place::Caller,
              .action = exists ? Action::Keep : Action::Install,
              .writes = {{shared, "1777"}, {shared + '/' + state.target.account, "755"}}};
    step.row = {
        PlanTexts::tr("Models"), exists ? shared : QString(), shared,
        PlanTexts::tr(
            "Each person downloads into a folder of their own in it, which the others can read and cannot change.")};
    step.row->why += byRoot ? takeBackNote(state, shared) : QString();
    step.isDone << "run_in user is_own_folder " + own;
    step.precheck << "require_unclaimed_folder " + own;
    // Everyone can add a folder of their own to the shared one, and read the others'.
    step.commands << "[ -e " + shellQuote(shared) + " ] || " +
                         wrapped("note_new_folder", "install -d -m 1777 " + shellQuote(shared))
                  << scriptOnly("if user_can_write " + own + "; then run_in user mkdir " + own +
                                "; else prepare_users_folder " + own + "; fi")
                  << makeUsersFolder(own);
    return step;
}

} // namespace

QList<Step> peopleSteps(const DesiredState& state)
{
    QList<Step> steps;
    if (state.profile.account.create || (!state.profile.account.sshKeys.isEmpty() && wasLockedByUs(state)))
        steps << accountStep(state);
    if (!state.profile.account.sshKeys.isEmpty())
        steps << keysStep(state);
    // Where sshd allows tunnels already, the block would only narrow them.
    const bool allowed =
        state.facts.route.forwarding == true && !state.facts.forbidsTunnels() && !state.target.forOtherUser;
    if (state.profile.account.tunnels && !allowed)
        steps << tunnelsStep(state);
    if (!state.profile.models.isEmpty() && state.hasEnvironment())
        steps << modelsStep(state);
    return steps;
}

QList<Step> accessSteps(const DesiredState& state)
{
    if (!state.container || !state.container->personal || !state.container->byRoot)
        return {};
    const ContainerPlan& container = *state.container;
    const Environment* entry = state.selection.entry;
    Step step{.id = "access",
              .title = QT_TRANSLATE_NOOP("Matrix", "Let the user enter the container"),
              .layer = LayerId::Access,
              .stage = Stage::Record,
              .action = entry && entry->hasAccess && !entry->needsMigration ? Action::Keep : Action::Install,
              .writes = {{"/etc/sudoers.d/ascend-setup-*", "440"}, {"/usr/local/lib/ascend-setup", "755"}}};
    step.row = {
        PlanTexts::tr("Container access"),
        {},
        PlanTexts::tr("one sudo rule"),
        PlanTexts::tr("The user may start, stop and enter this container, as their own uid and never as root. They get "
                      "its chips and these folders, with their own rights: %1. They do not get Docker.")
            .arg((QStringList{state.selection.folder + "/work"} + container.mounts).join(", "))};
    if (container.privileged)
        step.row->why +=
            ' ' + PlanTexts::tr(
                      "The container is privileged, so the user also sees every device that their account may open.");
    const QString mounts = R"(require_fixed_mounts "${MOUNTS[@]%%:*}" "$SUPPLIED" "$CA_FILE")";
    step.isDone << "access_is_granted" << mounts;
    step.precheck << mounts;
    step.commands << scriptOnly("grant_access");
    return {step};
}

QList<Step> revokeSteps(const QString& user, const QList<Grant>& grants, bool containerAccess)
{
    QStringList keys;
    QStringList groups;
    for (const Grant& grant : grants) {
        if (grant.kind == Grant::Kind::Key || grant.kind == Grant::Kind::Membership)
            (grant.kind == Grant::Kind::Key ? keys : groups) << grant.what;
    }
    QList<Step> steps;
    if (grants.contains({Grant::Kind::Account, user})) {
        Step step{.id = "lock_account",
                  .title = QT_TRANSLATE_NOOP("Matrix", "Lock the account"),
                  .layer = LayerId::Account,
                  .action = Action::Edit};
        step.row = {PlanTexts::tr("Account"), user, PlanTexts::tr("locked"),
                    PlanTexts::tr("Ascend Setup made this account. No key or password opens it any more. To undo that, "
                                  "run: usermod --expiredate '' %1")
                        .arg(shellQuote(user))};
        step.isDone << "account_is_locked";
        // An expiry in the past stops keys and passwords alike.
        step.commands << logged("usermod --expiredate 1 -- " + userWord)
                      << scriptOnly("note_in_ledger account-lock " + userWord + ':');
        steps << step;
    }
    if (containerAccess) {
        Step step{.id = "revoke_access",
                  .title = QT_TRANSLATE_NOOP("Matrix", "Remove the access to containers"),
                  .layer = LayerId::Access,
                  .action = Action::Remove};
        step.row = {
            PlanTexts::tr("Container access"), user, {}, PlanTexts::tr("The user's sudo rules are removed first.")};
        step.isDone << "has_no_container_access";
        step.commands << scriptOnly("revoke_all_access");
        steps << step;
    }
    if (!keys.isEmpty()) {
        Step step{.id = "revoke_keys",
                  .title = QT_TRANSLATE_NOOP("Matrix", "Remove the SSH keys"),
                  .layer = LayerId::Keys,
                  .action = Action::Remove};
        step.row = {PlanTexts::tr("SSH keys"),
                    QString::number(keys.size()),
                    {},
                    PlanTexts::tr("Only the keys that Ascend Setup added are removed.")};
        step.isDone << "were_revoked key " + shellJoin(keys);
        step.commands << scriptOnly("revoke_keys " + shellJoin(keys));
        steps << step;
    }
    if (!groups.isEmpty()) {
        Step step{.id = "revoke_groups",
                  .title = QT_TRANSLATE_NOOP("Matrix", "Leave the groups"),
                  .layer = LayerId::Group,
                  .action = Action::Remove};
        step.row = {
            PlanTexts::tr("Group"), groups.join(", "), {}, PlanTexts::tr("Ascend Setup added the user to this group.")};
        step.isDone << "were_revoked membership " + shellJoin(groups);
        step.commands << scriptOnly("revoke_memberships " + shellJoin(groups));
        steps << step;
    }
    return steps;
}

} // namespace ascend
