"""An environment is closed to other Pythons, and a mirror's secret to other users."""

import json

import pytest
from lab import CONSENTS, READY, said
from simhost import names, stock
from simhost.names import TOKEN

PYTORCH = {"framework": "pytorch", "chips": [0]}
needs_micromamba = pytest.mark.skipif(not stock.has_micromamba(), reason="this machine has no micromamba")


@pytest.fixture(scope="module")
def lab(start_shared_lab):
    return start_shared_lab("engineer", arch="x86_64", **READY)


@needs_micromamba
def test_the_users_own_torch_and_another_environments_python(lab):
    lab.host.run("pip install -q --user --break-system-packages torch==2.6.0 numpy", user="engineer")
    lab.build({**PYTORCH, "name": "one", "python": "conda"})
    where = "python -c 'import numpy, torch; print(torch.__file__, numpy.__file__)'"
    assert ".local" not in lab.inside(lab.folder("one"), where)
    assert "2.6.0" in lab.host.run("python3 -m pip show torch", user="engineer").stdout

    lab.host.write("/home/engineer/setup.sh", lab.export({**PYTORCH, "name": "two"}), user="engineer")
    lab.inside(lab.folder("one"), "PIP_TARGET=~/elsewhere PIP_USER=1 bash setup.sh --no-verify")
    lab.command("remove", "one", "--yes")
    assert lab.start_job(lab.folder("two")).finish() == "3 11 2.7.1"
    assert not lab.host.exists("/home/engineer/elsewhere")


def test_verify_sees_what_the_users_shell_sees(lab):
    lab.build({**PYTORCH, "name": "shell", "shell_startup": True})
    lab.host.run(
        "pip install -q --no-deps --target ~/old torch==2.6.0; sed -i '1i export PYTHONPATH=~/old' ~/.bashrc",
        user="engineer",
    )
    version = "bash -lic 'python -c \"import torch; print(torch.__version__)\"' 2>/dev/null"
    assert lab.host.run(version, user="engineer").stdout.startswith("2.7.1")
    lab.command("verify", "shell")
    assert lab.last_run().checks["shell"].state == "passed"

    lab.host.run("echo 'export PYTHONPATH=~/old' >>~/.bashrc", user="engineer")
    assert "PYTHONPATH is: /home/engineer/old" in said(lab.command("verify", "shell", status=1))
    lab.host.run("sed -i /PYTHONPATH/d ~/.bashrc", user="engineer")
    lab.build({**PYTORCH, "name": "shell"})
    assert "ascend-setup" not in lab.host.read("/home/engineer/.bashrc")


def test_an_unfinished_install_fails_verification(lab):
    lab.apply({**PYTORCH, "name": "half", "versions": {"python": "3.9"}}, status=1)
    assert "did not finish" in said(lab.command("verify", "half", status=1))
    lab.command("remove", "half", "--yes")
    assert not lab.host.exists(lab.folder("half"))


def test_a_token_in_a_mirrors_path_stays_with_its_owner(lab):
    admin = lab.as_user("admin")
    profile = {**PYTORCH, "name": "token", "user": "jumper", "mirrors": {"pip": f"https://{names.TOKEN_INDEX}"}}
    report, bundle = lab.cli.folder / "report.html", lab.cli.folder / "bundle.json"
    lab.host.run("chmod 755 /home/*")
    admin.command("apply", admin.write_profile(profile), "--allow", CONSENTS, "--report", report)
    admin.command("bundle", "-o", bundle)
    assert "[redacted]" in report.read_text() and TOKEN not in report.read_text() + bundle.read_text()
    # The summary hides the token. Applied again, that profile gets the token back from the owner's entry.
    listed = lab.cli.folder / "listed.yaml"
    listed.write_text(admin.listed()["jumper", "token"]["profile"] + "\nuser: jumper\n")
    assert TOKEN not in listed.read_text()
    admin.command("apply", listed, "--no-verify")
    admin.last_run().assert_all_kept()
    hidden = {**profile, "name": "other", "mirrors": {"pip": "https://pypi.test/hidden"}}
    assert "hidden-address" in admin.findings(hidden, "blocking", status=3)
    assert lab.host.run(f"grep -rlsF {TOKEN} /home /var /tmp /etc", user="engineer", check=False).stdout == ""
    assert lab.listed()["jumper", "token"]["complete"]
    assert TOKEN in lab.host.run("source ~/ascend-setup/envs/token/activate; echo $PIP_INDEX_URL", user="jumper").stdout
    assert "cannot be read" in said(lab.command("attach", status=1))


def test_an_indexs_password_is_asked_for_and_never_stored(lab):
    profile = {**PYTORCH, "name": "login", "mirrors": {"pip": f"https://{names.PROXY_USER}@{names.LOGIN_INDEX}"}}
    assert "refuses the login" in said(lab.build(profile, status=3, env={"ASCEND_SETUP_INDEX_PASSWORD": "wrong"}))
    done = lab.build(profile, env={"ASCEND_SETUP_INDEX_PASSWORD": names.PROXY_PASSWORD})
    assert names.PROXY_PASSWORD not in said(done)
    assert lab.files_with(names.PROXY_PASSWORD, "/home") == []


def test_a_busy_apt_is_waited_for(lab):
    root = lab.as_user("root")
    hold = "import fcntl, os, time; file = open('/var/lib/apt/lists/lock', 'w')\n"
    hold += "fcntl.lockf(file, fcntl.LOCK_EX); print()\n"
    hold += (
        "while 'Waiting for it' not in os.popen('cat /var/lib/ascend-setup/runs/current/log').read(): time.sleep(0.2)"
    )
    root.host.write("/tmp/hold.py", hold)
    root.host.run(
        "rm -f /var/lib/apt/lists/*_*; setsid python3 -u /tmp/hold.py 2>/dev/null | head -n 1 >/tmp/held 2>&1 &"
    )
    root.host.wait_until(lambda: root.host.read("/tmp/held"), "the lock")
    assert "Another program is using apt" in said(root.build({"framework": "veomni", "extras": ["video"]}))


def test_sums_of_supplied_wheels(lab):
    lab.host.run(
        """mkdir /srv/wheels; cd /srv/wheels; echo x >x
        for name in good altered unlisted 'with space'; do python3 -m zipfile -c "$name-1-py3-none-any.whl" x; done
        head -c 50 good-* >cut-1-py3-none-any.whl; sha256sum good-* altered-* with* | sed 's/$/\\r/' >SHA256SUMS
        echo >>altered-1-py3-none-any.whl; rm x"""
    )
    plan = json.loads(lab.command("plan", lab.write_profile({**PYTORCH, "packages": "/srv/wheels"}), "--json").stdout)
    verdicts = {
        file["file"].partition("-")[0]: file["verdict"] for file in plan["files"] if file["file"].endswith("whl")
    }
    assert verdicts == {
        "good": "fits",
        "altered": "damaged",
        "unlisted": "fits",
        "with space": "fits",
        "cut": "damaged",
    }
