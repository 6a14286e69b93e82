"""One user cannot read another's work, stop another's run, or keep their access after they have left."""

import json
import subprocess

import pytest
from lab import CONSENTS, READY, said

PYTORCH = {"framework": "pytorch", "chips": [0]}
SHARED = "/var/lib/ascend-setup/shared"


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys")
    for name in ("given", "own"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", name, "-f", folder / name], check=True)
    return folder


@pytest.fixture(scope="module")
def bea(keys):
    account = {"create": True, "ssh_keys": [(keys / "given.pub").read_text().strip()]}
    return {**PYTORCH, "name": "pt", "user": "bea", "account": account}


@pytest.fixture(scope="module")
def root(start_shared_lab, bea):
    lab = start_shared_lab(arch="aarch64", docker=True, **READY)
    lab.build(bea)
    return lab


def background(host, user, command):
    return host.run(f"setsid {command} >/dev/null 2>&1 </dev/null & echo $!", user=user).stdout.strip()


def logs_in(root, key):
    options = ["-F", root.host.ssh_config, "-o", "BatchMode=yes", "-o", "IdentitiesOnly=yes", "-i", key, "-l", "bea"]
    return subprocess.run(["ssh", *options, "npu-engineer", "true"], capture_output=True).returncode == 0


def test_a_new_home_and_every_work_folder_are_closed(root):
    root.host.run("mkdir -pm 1777 /data/shared")
    root.build({**PYTORCH, "name": "out", "user": "jumper", "root": "/data/shared", "chips": [1]})
    engineer = root.as_user("engineer")
    engineer.build({**PYTORCH, "name": "in", "chips": [2]})
    folders = {"bea": "/home/bea", "jumper": "/data/shared/envs/out", "engineer": f"{engineer.folder('in')}/work"}
    for owner, folder in folders.items():
        assert root.can_read(owner, folder) and not root.can_read("admin", folder), folder
    # A home that we did not make, and a mode that someone sets later, are theirs.
    root.host.run(f"chmod 755 {folders['engineer']}")
    engineer.build({**PYTORCH, "name": "in", "chips": [2], "shell_startup": True})
    assert root.can_read("admin", folders["engineer"])


def test_a_colleagues_job_that_cannot_be_looked_into_stops_a_removal(root):
    engineer = root.as_user("engineer")
    job = root.as_user("admin").start_job(engineer.folder("in"))
    assert job.pid in said(engineer.command("remove", "in", "--yes", status=3))
    assert job.finish() == "3 11 2.7.1"
    engineer.command("remove", "in", "--yes")


def test_no_lock_that_a_user_can_take_stops_root(root, bea):
    hold = """import fcntl, glob, os, time
os.mkdir("/var/tmp/ascend-setup.lock")
for path in glob.glob("/var/lib/ascend-setup/**", recursive=True) + ["/var/tmp/ascend-setup.lock"]:
    for mode in os.O_RDONLY, os.O_WRONLY:
        try:
            fcntl.flock(os.open(path, mode | os.O_NONBLOCK), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            pass
open("/tmp/held", "w").close()
time.sleep(300)"""
    root.host.write("/tmp/hold.py", hold)
    holder = background(root.host, "jumper", "/usr/bin/python3 /tmp/hold.py")
    root.host.wait_until(lambda: root.host.exists("/tmp/held"), "the locks")
    root.build(bea)
    root.host.run(f"kill {holder}")


def test_a_users_run_gives_way_to_roots_and_is_told_whose_it_is(root):
    engineer = root.as_user("engineer")
    script = engineer.export({**PYTORCH, "name": "waits"})
    # What a run of root's does for as long as it lives.
    holder = background(root.host, "root", "sleep 300 3<>/var/lib/ascend-setup/runs/current/alive")
    refusal = said(engineer.run_script(script, "--allow", CONSENTS, status=3))
    root.host.run(f"kill {holder}")
    assert "root started it" in refusal


def test_a_mount_that_its_user_could_swap_is_refused(root):
    root.host.run("mkdir ~/data", user="jumper")
    root.host.run("ln -s /home/jumper/data /srv/linked")
    profile = {**PYTORCH, "method": "image", "name": "box", "user": "jumper"}
    for mount in ("/home/jumper/data:/data", "/srv/linked:/data"):
        assert "could replace /home/jumper/data" in root.blocked(
            {**profile, "container": {"mounts": [mount]}}, "script"
        )


def test_an_admins_own_mount_is_refused_once_they_have_lost_sudo(root):
    admin, enter = root.as_user("admin"), "sudo -n /usr/local/lib/ascend-setup/enter/admin/own true"
    root.host.run("mkdir ~/data", user="admin")
    admin.build({**PYTORCH, "method": "image", "name": "own", "container": {"mounts": ["/home/admin/data:/data"]}})
    root.host.run(enter, user="admin")
    root.host.run("gpasswd -d admin sudo")
    refused = root.host.run(enter, user="admin", check=False)
    root.host.run("gpasswd -a admin sudo")
    assert "could replace /home/admin/data" in refused.stderr
    admin.command("remove", "own", "--yes")


def test_a_models_folder_that_someone_else_made_first_stops_it_before_the_account_is_made(root):
    profile = {**PYTORCH, "user": "wang", "account": {"create": True}, "models": "/data/models"}
    root.host.run("mkdir -pm 1777 /data/models")
    script = root.export(profile)
    root.host.run("mkdir /data/models/wang", user="jumper")
    assert "belongs to jumper" in root.blocked(profile, "models")
    assert "belongs to jumper" in said(root.run_script(script, "--allow", CONSENTS, status=3))
    assert not root.host.exists("/home/wang")


def test_a_damaged_entry_hides_no_other_and_holds_no_chip(root):
    before = root.listed()
    size = "/data/shared/envs/out/generations/current/size"
    root.host.run(
        f"""truncate -s 5G {SHARED}/ascend-setup.aaaaaa.jumper@huge; echo x >{SHARED}/ascend-setup.aaaaaa.jumper@x
        rm {size}; mkfifo {size}""",
        user="jumper",
    )
    listing = json.loads(root.command("list", "--json").stdout)
    assert {(entry["user"], entry["name"]) for entry in listing["environments"]} == set(before)
    assert sorted(entry["name"] for entry in listing["unreadable"]) == ["huge", "x"]
    assert "“x” of jumper is damaged" in root.command("list").stderr
    assert root.plan({"framework": "pytorch", "chip_count": 4})
    for name in ("huge", "x"):
        root.command("remove", name, "--user", "jumper", "--yes")
    assert json.loads(root.command("list", "--json").stdout)["unreadable"] == []


def test_a_reviewed_script_notices_chips_that_were_given_away_since(root):
    free = root.export({"framework": "pytorch", "name": "late", "chip_count": 1})
    named = root.export({**PYTORCH, "name": "late", "chips": [1, 2]})
    root.run_script(free, "--check")
    root.build({**PYTORCH, "name": "out", "user": "jumper", "root": "/data/shared", "chips": [1, 2]})
    assert "chip 2 to out of jumper" in said(root.run_script(free, "--check", status=3))
    warning = root.run_script(named, "--check").stderr
    assert "chip 2 to out of jumper" in warning and "chip 1" not in warning


def test_offboarding_takes_access_away_whatever_the_person_does(root, keys, bea):
    host, folder = root.host, "/home/bea/ascend-setup/envs/pt"
    host.run("cat >>~/.ssh/authorized_keys", user="bea", input=(keys / "own.pub").read_text())
    assert logs_in(root, keys / "given") and logs_in(root, keys / "own")
    root.build({**PYTORCH, "name": "idle", "user": "bea", "method": "image"})
    root.build({**PYTORCH, "name": "busy", "user": "bea", "method": "image"})
    host.run("docker exec -d ascend-busy sleep 600; chmod 500 ~bea/.ssh; chmod 400 ~bea/.ssh/authorized_keys")
    job = background(host, "bea", f"{folder}/python/bin/python -c 'import time; time.sleep(600)'")
    other = background(host, "bea", "sleep 600")

    answer = json.loads(root.command("offboard", "bea", "--yes", "--json", status=1).stdout)
    found = {check["id"]: check["evidence"] for check in answer["plan"]["preflight"]}
    assert " own " in found["other-keys"] and " given " not in found["other-keys"]
    assert f"{other} sleep" in found["processes"] and job in found["processes"]
    assert "usermod --expiredate '' bea" in root.last_run().log
    assert not logs_in(root, keys / "given") and not logs_in(root, keys / "own")
    assert host.read("/home/bea/.ssh/authorized_keys") == (keys / "own.pub").read_text()
    assert host.run("stat -c %a ~bea/.ssh; ls /etc/sudoers.d").stdout.split() == ["500", "README"]
    assert {name for user, name in root.listed() if user == "bea"} == {"pt", "busy"}

    host.run(f"kill {job} {other}; docker stop -t 0 ascend-busy; chmod -R u+w ~bea/.ssh")
    root.command("offboard", "bea", "--yes")
    assert "bea" not in {user for user, _ in root.listed()}


def test_someone_who_comes_back_is_unlocked_and_the_account_can_be_kept(root, keys, bea):
    assert root.actions(bea)["account"] == "edit"
    root.build(bea)
    assert logs_in(root, keys / "given")
    root.command("offboard", "bea", "--yes", "--keep", "account")
    assert logs_in(root, keys / "own") and not logs_in(root, keys / "given")


def test_the_caches_of_a_person_with_two_environments_are_listed_once(root):
    for name in ("one", "two"):
        root.build({**PYTORCH, "name": name, "user": "cai", "account": {"create": True}})
    caches = sorted(root.host.run("ls -d /home/cai/ascend-setup/cache/*").stdout.split())
    paths = json.loads(root.command("offboard", "cai", "--json", status=3).stdout)["plan"]["paths"]
    assert caches and sorted(path["path"] for path in paths if "/cache/" in path["path"]) == caches
    assert not set(caches) & set(root.preview_removal("two", "--user", "cai"))
    root.command("offboard", "cai", "--yes")
    assert not any(map(root.host.exists, caches))


def test_an_account_that_we_did_not_make_is_not_locked(root):
    root.command("offboard", "jumper", "--yes")
    assert root.host.run("getent shadow jumper | cut -d: -f8").stdout == "\n"
