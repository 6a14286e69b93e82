"""Nothing of the user's is deleted, and an environment has one owner."""

import json

import pytest
from lab import CONSENTS, READY, said
from simhost import huawei, presets

PYTORCH = {"framework": "pytorch"}
GIT = "git -c user.name=me -c user.email=me@example.test"


@pytest.fixture(scope="module")
def lab(start_shared_lab):
    return start_shared_lab("engineer", arch="aarch64", docker=True, **READY)


@pytest.fixture(scope="module")
def root(lab):
    return lab.as_user("root")


def test_an_untouched_environment_leaves_nothing(lab):
    lab.build({"framework": "mindspeed-mm", "name": "clean"})
    lab.inside(lab.folder("clean"), f"cd {lab.folder('clean')}/MindSpeed-MM; git status; python -c 'import mindspeed'")
    assert set(lab.preview_removal("clean").values()) == {"goes"}
    lab.command("remove", "clean", "--yes")
    assert not lab.host.exists(lab.folder("clean"))


def test_a_branch_in_another_worktree_and_what_pip_checked_out(lab):
    """Removal keeps both, and its preview says so."""
    folder = lab.folder("git")
    lab.build({"framework": "llamafactory", "name": "git", "shell_startup": True})
    lab.inside(
        folder,
        f"""set -e; cd {folder}/LlamaFactory; git worktree add -qb fix/npu ~/fix
        cd ~/fix; {GIT} commit -qm mine --allow-empty
        pip install -q -e git+https://github.com/modelscope/mcore-bridge.git#egg=mcore-bridge
        echo '# my tool' >{folder}/python/src/mcore-bridge/tool.py
        echo '# my patch' >>$(python -c 'import numpy; print(numpy.__file__)')
        printf 'odd\\n' >{folder}/python/$'line\\nbreak'
        cp ~/.bashrc ~/bashrc-before
        printf 'export DATA=/data/\\xca\\xfd\\xbe\\xdd' | tee -a ~/.bashrc >>~/bashrc-before
        sed -i '/ascend-setup:git/d' ~/bashrc-before""",
    )
    fates = lab.preview_removal("git")
    lab.command("remove", "git", "--yes")
    assert lab.host.run("git -C ~/fix log -1 --format=%s", user="engineer").stdout == "mine\n"
    assert lab.files_with("# my tool", folder) == [f"{folder}/src/mcore-bridge/tool.py"]
    assert lab.files_with("# my patch", f"{folder}/kept") and lab.files_with("odd", f"{folder}/kept")
    assert lab.host.exists(f"{folder}/LlamaFactory/.git")
    assert set(fates.values()) == {"goes", "stays", "moves"}
    assert all(lab.host.exists(path) == (fate == "stays") for path, fate in fates.items())
    lab.host.run("cmp ~/.bashrc ~/bashrc-before", user="engineer")


def test_a_file_that_is_saved_during_a_change(lab):
    profile, folder = {"framework": "llamafactory", "name": "during", "chips": [0]}, lab.folder("during")
    lab.build(profile)
    file = lab.write_profile({**profile, "extras": ["deepspeed"]})
    with lab.cli.start("apply", file, "--no-verify", "--host", lab.alias, host=lab.host) as process:
        lab.host.wait_until(lambda: "deepspeed>=" in lab.host.run("ps -eo args").stdout, "the framework's step")
        lab.host.run(f"echo mine >{folder}/LlamaFactory/my.yaml", user="engineer")
        output = process.communicate(timeout=100)[0]
    assert process.returncode == 0, output
    lab.command("remove", "during", "--yes")
    assert lab.host.read(f"{folder}/LlamaFactory/my.yaml") == "mine\n"


def test_installers_that_lie_in_the_downloads_folder(lab):
    files = presets.cann_files("910b", "8.5.0", "aarch64")[:2]
    lab.host.run("mkdir -p ~/own/downloads", user="engineer")
    for name, mode in zip(files, (0o755, 0o644), strict=True):
        lab.host.write(f"/home/engineer/own/downloads/{name}", huawei.package(name), mode, user="engineer")
    listing = "stat -c '%n %s %a %Y' /home/engineer/own/downloads/*.run"
    before = lab.host.run(listing).stdout
    places = {"root": "/home/engineer/own", "packages": "/home/engineer/own/downloads"}
    lab.build({**PYTORCH, "name": "own", "versions": {"cann": "8.5.0"}, **places})
    assert lab.host.run(listing).stdout == before


def test_a_job_behind_a_link_stops_a_removal(lab):
    lab.host.run("install -d -o engineer /data/big && ln -s /data/big /home/engineer/big")
    lab.build({**PYTORCH, "name": "linked", "root": "/home/engineer/big"})
    job = lab.start_job("/data/big/envs/linked")
    script = lab.cli.folder / "remove.sh"
    assert job.pid in said(lab.command("remove", "linked", "--yes", "-o", script, status=3))
    assert job.pid in said(lab.run_script(script.read_text(), status=3))
    assert job.finish() == "3 11 2.7.1"
    lab.run_script(None)
    assert not lab.host.exists("/data/big/envs/linked")


def test_several_people_share_one_root(lab, root):
    lab.host.run("mkdir -pm 1777 /data/shared")
    profile = {**PYTORCH, "root": "/data/shared", "chips": [0]}
    script = root.export(profile)
    lab.build(profile)
    lab.host.run("echo 'mkdir /tmp/ran-as-$(id -un)' >>/data/shared/envs/pytorch/activate", user="engineer")
    theirs = "find /data/shared/envs -printf '%p %u %s %T@\\n'"
    before = lab.host.run(theirs).stdout

    assert "belongs to engineer" in said(root.run_script(script, "--allow", CONSENTS, status=3))
    root.build({**profile, "chips": [1]})
    lab.as_user("admin").build({**profile, "user": "jumper"})
    folders = {user: entry["folder"] for (user, name), entry in root.listed().items() if name == "pytorch"}
    assert folders.pop("engineer") == "/data/shared/envs/pytorch"
    assert folders == {user: f"/data/shared/{user}/envs/pytorch" for user in ("root", "jumper")}
    root.command("remove", "pytorch", "--yes")
    assert lab.host.run(theirs).stdout == before
    assert not lab.host.exists("/tmp/ran-as-root")


def test_root_makes_a_second_persons_folder_in_a_root_that_it_gave_away(root):
    root.host.run("useradd -m -s /bin/bash 2023s01 && useradd --badname -m -s /bin/bash 1000")
    profile = {**PYTORCH, "name": "given", "root": "/data/given"}
    root.build({**profile, "user": "2023s01"})
    for folder in ("/data/given", "/data/given/named"):
        assert "root takes it back" in str(root.plan({**profile, "user": "1000", "root": folder}))
    script = root.export({**profile, "user": "1000"})
    root.host.run("chmod 700 /data/given")
    assert "has closed it" in said(root.run_script(script, "--allow", CONSENTS, status=1))
    root.host.run("chmod 755 /data/given")
    root.build({**profile, "user": "1000"})
    assert root.host.run("stat -c %U /data/given/envs/given /data/given/1000/envs/given").stdout.split() == [
        "2023s01",
        "1000",
    ]
    assert root.host.exists("/home/1000/.local/state/ascend-setup/environments/1000@given")
    swap = root.host.run("mkdir /data/given/mine; mv /data/given/1000 /data/given/mine", user="2023s01", check=False)
    assert "Operation not permitted" in swap.stderr and root.host.exists("/data/given/mine")


def test_a_script_does_not_install_over_another_framework(lab):
    script = lab.export({"framework": "twinkle", "name": "taken"})
    lab.build({**PYTORCH, "name": "taken"})
    lab.host.write("/home/engineer/setup.sh", script, user="engineer")
    before = lab.snapshot()
    assert "is taken" in said(lab.run_script(None, "--allow", CONSENTS, status=3))
    assert lab.changes_since(before) == []


@pytest.mark.parametrize("method", ["manual", "image"])
def test_the_environment_of_an_account_that_has_gone(root, method):
    root.host.run("useradd -m gone")
    root.build({**PYTORCH, "name": "left", "user": "gone", "method": method, "root": f"/data/{method}"})
    root.host.run(
        f"echo result >/data/{method}/envs/left/work/result; docker exec ascend-left tee /opt/result <<<x", check=False
    )
    root.host.run("userdel -r gone")
    root.command("remove", "left", "--user", "gone", "--yes")
    assert ("gone", "left") not in root.listed()
    assert root.host.run(f"find /data/{method}/envs/left -type f").stdout == f"/data/{method}/envs/left/work/result\n"
    assert method == "manual" or root.host.run("ls /var/lib/ascend-setup/kept/gone@left-*/*/opt/result")


def test_what_an_account_installed_by_itself_before_it_went(root):
    root.host.run("useradd -m -s /bin/bash alone; install -d -o alone /data/alone")
    script = root.export({**PYTORCH, "name": "own", "root": "/data/alone", "user": "alone"})
    install = "set -e; cat >setup.sh; bash setup.sh --no-verify --allow untested >&2; exec ps -o args= -u alone"
    assert root.host.run(install, user="alone", input=script).stdout == "ps -o args= -u alone\n"
    root.host.run("userdel -r alone")
    root.command("remove", "own", "--user", "alone", "--yes")
    assert ("alone", "own") not in root.listed() and not root.host.exists("/data/alone/envs/own")


def test_folders_that_another_user_made_are_not_used(lab, root):
    root.host.run("mkdir -pm 1777 /data/open")
    profile = {**PYTORCH, "name": "open", "root": "/data/open"}
    script = lab.export(profile)
    root.host.run("mkdir -m 777 /data/open/downloads", user="jumper")
    assert "belongs to jumper" in said(lab.run_script(script, "--allow", CONSENTS, status=3))
    assert lab.plan(profile)["folder"] == "/data/open/engineer/envs/open"
    assert "/data/open/downloads" in lab.findings({**profile, "models": "/data/open/downloads"}, "advisory")["models"]


def test_the_doctor_repairs_the_owners_environment(lab):
    admin = lab.as_user("admin")
    admin.allow_sudo_without_password()
    lab.host.run("useradd -m -s /bin/bash owner && chmod 755 /home/owner")
    admin.build({**PYTORCH, "name": "broken", "user": "owner"})
    folder = "/home/owner/ascend-setup/envs/broken"
    lab.host.run(f"source {folder}/activate; PIP_CONSTRAINT= pip install -q --no-deps torch==2.10.0", user="owner")
    assert json.loads(admin.command("doctor", "--user", "owner", "--repair", "--yes", "--json").stdout)["passed"]
    assert "2.7.1" in lab.host.run(f"source {folder}/activate; pip show torch", user="owner").stdout
    assert not lab.host.exists(admin.folder("broken"))


def test_root_does_not_start_a_users_python(root):
    root.host.run("useradd -m owner2")
    trap = "#!/bin/sh\nmkdir /tmp/started-by-$(id -un)\necho Python 3.11.0\n"
    root.host.run(
        "mkdir -p ~/miniconda3/bin; cat >~/miniconda3/bin/python3; chmod +x ~/miniconda3/bin/python3",
        user="owner2",
        input=trap,
    )
    root.command("list", "--user", "owner2")
    assert not root.host.exists("/tmp/started-by-root")
