"""export --format folder: the plan, the runtime, the lock, the checks and a page for approval."""

import fnmatch
import hashlib
import json
import re
import subprocess

import pytest
from lab import CONSENTS, READY, ended, said
from runtime import RESOURCES

BARE = {"framework": "llamafactory", "device": "A2", "arch": "aarch64", "os": "ubuntu-22.04"}


def export(cli, folder, profile=BARE, status=0):
    return ended(cli("export", "-", "--format", "folder", "-o", folder, input=json.dumps(profile)), status)


def test_what_it_holds(cli, tmp_path):
    export(cli, tmp_path)
    subprocess.run(["sha256sum", "-c", "--quiet", "SHA256SUMS"], cwd=tmp_path, check=True)
    page, plan = (tmp_path / "APPROVAL.txt").read_text(), (tmp_path / "setup.sh").read_text()
    modules = list((tmp_path / "runtime").rglob("*.*"))
    for file in modules:
        assert file.read_bytes() == (RESOURCES / file.relative_to(tmp_path)).read_bytes()
        assert hashlib.sha256(file.read_bytes()).hexdigest() in page
    assert modules and not (tmp_path / "runtime/container").exists() and (tmp_path / "checks/torch_chip.py").exists()
    assert re.search(r"^transformers==\S+ --hash=sha256:\w{64} ", (tmp_path / "requirements.txt").read_text(), re.M)
    steps = json.loads(cli("plan", "-", "--json", input=json.dumps(BARE)).stdout)["steps"]
    for step in steps:
        assert all(line in plan and (line in page or step["runs_as"] != "root") for line in step["commands"])
    for text in ("dkms", "1777  /var/lib/ascend-setup/shared", "666   /dev/davinci*", "https://github.com"):
        assert text in page


def test_another_export_replaces_only_what_nobody_has_changed(cli, tmp_path):
    export(cli, tmp_path, {**BARE, "method": "image"})
    (tmp_path / "notes.txt").write_text("mine")
    export(cli, tmp_path)
    assert not (tmp_path / "runtime/container").exists() and (tmp_path / "notes.txt").exists()
    (tmp_path / "setup.sh").write_text("edited")
    assert "setup.sh was edited" in export(cli, tmp_path, status=2).stderr
    assert (tmp_path / "setup.sh").read_text() == "edited"
    assert "needs -o" in ended(cli("export", "-", "--format", "folder", input=json.dumps(BARE)), 2).stderr


def test_someone_elses_list_of_sums_is_kept(cli, tmp_path):
    theirs = f"{'0' * 64} *driver.run\n"
    (tmp_path / "SHA256SUMS").write_text(theirs)
    assert "SHA256SUMS was edited" in export(cli, tmp_path, status=2).stderr
    assert (tmp_path / "SHA256SUMS").read_text() == theirs


def test_an_engineers_page_has_no_pending_root_command(cli, tmp_path):
    profile = json.dumps({"framework": "pytorch", "chips": [4]})
    ended(cli("export", "-", "--host", "practice:shared", "--format", "folder", "-o", tmp_path, input=profile), 0)
    page = (tmp_path / "APPROVAL.txt").read_text()
    assert "record_environment" not in page and "/var/cache" not in page


@pytest.fixture(scope="module")
def lab(start_shared_lab):
    lab = start_shared_lab("admin", **READY)
    lab.allow_sudo_without_password()
    folder = lab.cli.folder / "exported"
    profile = {"framework": "pytorch", "chips": [0, 1], "user": "engineer", "models": "/data/models"}
    lab.export(profile, "--format", "folder", "-o", folder)
    packed = subprocess.run(["tar", "-c", "-C", folder, "."], capture_output=True, check=True).stdout
    lab.host.run("mkdir '一 个' && tar -x -C '一 个'", user="admin", input=packed)
    return lab


def run(lab, status):
    return ended(lab.host.run(f"bash '一 个/setup.sh' --allow {CONSENTS}", user="admin", check=False), status)


def test_a_changed_or_open_module_is_refused(lab):
    module = "/home/admin/一\\ 个/runtime/core/main.sh"
    lab.host.run(f"cp -p {module} /tmp/main.sh; echo 'touch /tmp/ran' >>{module}")
    assert "missing or was changed" in said(run(lab, 3)) and not lab.host.exists("/tmp/ran")
    lab.host.run(f"cp -p /tmp/main.sh {module}; chmod o+w {module}")
    assert "Other users can change" in said(run(lab, 3))
    lab.host.run(f"chmod o-w {module}")


def test_it_installs_and_writes_only_what_its_page_says(lab):
    page = lab.host.read("/home/admin/一 个/APPROVAL.txt")
    modes = {
        path.replace("~", "/home/engineer"): mode for mode, path in re.findall(r"^(\d{3,4}|-) +([/~].*)", page, re.M)
    }
    before = lab.snapshot()
    run(lab, 0)
    lab.last_run().assert_verified([0, 1])
    for path in lab.changes_since(before):
        covered = any(fnmatch.fnmatch(f"{path}/", f"{listed}/*") or listed.startswith(f"{path}/") for listed in modes)
        assert covered, path
        if modes.get(path, "-") != "-":
            assert lab.host.run(f"stat -c %a {path}").stdout.strip() == modes[path], path
    # The run's folder records a script that runs by itself.
    recorded = lab.host.run("bash /var/lib/ascend-setup/runs/current/script --no-verify").stdout
    assert "nothing was changed" in recorded
