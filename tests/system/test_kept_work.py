"""A change keeps the user's files and packages, and copies none of them."""

import pytest
from lab import CONSENTS, READY, said

LLAMAFACTORY = {"framework": "llamafactory", "chips": [0]}
BOX = {**LLAMAFACTORY, "method": "image", "name": "box", "user": "ann", "chips": [2]}
ENTER = "sudo -n /usr/local/lib/ascend-setup/enter/ann/box"
BOX_FOLDER = "/home/ann/ascend-setup/envs/box"
# Makes a project in the working folder: NAME VERSION.
PROJECT = """project() {
    mkdir -p $1/$1; echo 'ORIGIN = "mine"' >$1/$1/__init__.py
    printf 'from setuptools import setup\\nsetup(name="%s", version="%s", packages=["%s"])\\n' $1 $2 $1 >$1/setup.py
}
"""


@pytest.fixture(scope="module")
def lab(start_shared_lab):
    return start_shared_lab("engineer", arch="aarch64", docker=True, **READY)


@pytest.fixture(scope="module")
def root(lab):
    root = lab.as_user("root")
    root.build({**BOX, "account": {"create": True}})
    return root


def carried(lab, profile):
    return "\n".join(lab.plan(profile)["carried"])


def test_files_in_a_checkout_and_a_fork_through_changes_and_rollbacks(lab):
    profile, folder = {**LLAMAFACTORY, "name": "lf"}, lab.folder("lf")
    lab.build(profile)
    lab.inside(
        folder,
        f"""set -e; {PROJECT}
        cd ~; project peft $(pip show peft | sed -n 's/^Version: //p'); pip install -q --no-deps -e peft
        cd {folder}/LlamaFactory; mkdir saves plugins; mkdir -m 750 empty
        echo old | tee my.yaml saves/adapter.bin >data/bad.json
        cd plugins; project reward 1.0; pip install -q --no-deps -e reward
        PIP_CONSTRAINT= pip install -q --no-deps gradio==4.38.0""",
    )
    inode = lab.host.run(f"stat -c %i {folder}/LlamaFactory/saves/adapter.bin").stdout
    newer = {**profile, "release": "main"}
    review = carried(lab, newer)
    assert "Replaced by hand, and installed again: peft==" in review and "-e /home/engineer/peft" in review
    assert "needs another version: gradio==4.38.0" in review

    lab.build(newer)
    assert lab.host.run(f"stat -c %i {folder}/LlamaFactory/saves/adapter.bin").stdout == inode
    lab.inside(
        folder,
        f"""set -e; cd {folder}/LlamaFactory; sed -i s/old/new/ my.yaml; echo new >saves/adapter.bin; rm data/bad.json
        sed -i s/mine/edited/ plugins/reward/reward/__init__.py""",
    )
    state = f"""cd {folder}/LlamaFactory; cat my.yaml saves/adapter.bin; ls data | grep bad; stat -c %a empty; cd /
        python -c 'import peft, reward; print(peft.ORIGIN, reward.ORIGIN)'"""
    expected = ["new", "new", "750", "mine", "edited"]
    assert lab.inside(folder, state).split() == expected
    assert "5.50.0" in lab.inside(folder, "pip show gradio")
    for _ in range(2):
        lab.command("rollback", "lf", "--yes")
        assert lab.inside(folder, state).split() == expected

    # This takes away the last generation that used the first checkout.
    lab.build({**newer, "extras": ["deepspeed"]})
    assert lab.inside(folder, state).split() == expected
    assert lab.host.run(f"find {folder} -type f -links +1").stdout == ""

    lab.host.run("mv ~/peft ~/moved", user="engineer")
    assert "peft was replaced by hand" in said(lab.build(newer, status=1))
    assert lab.listed()["engineer", "lf"]["generation"] == 3


def test_an_environment_that_came_back_from_tar_is_still_ours(lab):
    folder = lab.folder("packed")
    lab.build({**LLAMAFACTORY, "name": "packed"})
    lab.host.run(f"tar cf ~/packed.tar -C {folder} . && rm -r {folder}", user="engineer")
    entry = lab.listed()["engineer", "packed"]
    assert entry["missing"] and not entry["complete"]
    lab.host.run(f"mkdir {folder} && tar xpf ~/packed.tar -C {folder}", user="engineer")
    assert set(lab.preview_removal("packed").values()) == {"goes"}
    lab.command("remove", "packed", "--yes")
    assert not lab.host.exists(folder)


def test_an_empty_folder_in_the_python_is_kept_with_its_mode(lab):
    folder = lab.folder("empty")
    lab.build({"framework": "pytorch", "name": "empty", "chips": [0]})
    lab.host.run(f"mkdir -m 750 {folder}/python/lib/mine", user="engineer")
    assert [path.split("/")[-1] for path, fate in lab.preview_removal("empty").items() if fate == "moves"] == ["mine"]
    lab.command("remove", "empty", "--yes")
    assert lab.host.run(f"find {folder} -empty -printf '%f %m\\n'").stdout == "mine 750\n"


def test_the_disk_is_flushed_before_the_switch(lab):
    current = f"{lab.folder('flush')}/generations/current"
    profile = {"framework": "pytorch", "name": "flush", "chips": [0]}
    lab.build(profile)
    script = lab.export({**profile, "versions": {"torch": "2.8.0"}})
    lab.host.write("/home/engineer/setup.sh", script, user="engineer")
    spy = f'#!/bin/sh\nreadlink {current} >>/home/engineer/flushed\nexec /bin/sync "$@"\n'
    lab.host.run("mkdir ~/spy; cat >~/spy/sync; chmod +x ~/spy/sync", user="engineer", input=spy)
    lab.host.run(f"PATH=~/spy:$PATH bash setup.sh --no-verify --allow {CONSENTS}", user="engineer")
    assert lab.host.run(f"cat /home/engineer/flushed; readlink {current}").stdout.split() == ["1", "2"]


def as_ann(root, script, options="", check=True):
    return root.host.run(f"{ENTER} {options} bash -e", user="ann", input=script, check=check)


WORK = """cd /app; stat -c '%U %a' private empty; ls labels | wc -l; ls requirements | grep -c metrics || true
    touch private/next saves/next; python -c 'import einops, tool; print(tool.ORIGIN)'"""
WORK_IS_WHOLE = ["ann", "700", "ann", "750", "300", "0", "edited"]


def test_a_container_is_not_changed_under_a_running_program(root):
    as_ann(
        root,
        PROJECT
        + """cd /work; project tool 1.0; pip wheel -q --no-deps ./tool; pip install -q tool-*.whl; cd /app
        sed -i s/mine/edited/ $(python -c 'import tool; print(tool.__file__)')
        mkdir -m 700 private; mkdir -m 750 empty; mkdir labels; touch private/first labels/{1..300}
        echo weights >saves/model; rm requirements/metrics.txt; pip install -q einops""",
    )
    changed = {**BOX, "chips": [3]}
    script = root.export(changed)
    root.host.run("docker exec -d ascend-box sleep 600")
    assert "sleep" in root.blocked(changed, "in-use")
    assert "sleep" in said(root.run_script(script, "--no-verify", status=3))
    root.host.run("docker restart -t 0 ascend-box")


def test_a_commit_that_fails_changes_nothing(root):
    # Docker unpacks a new layer in this folder.
    root.host.run("mkdir -p /var/lib/docker/image/overlay2/layerdb/tmp")
    root.host.run("mount -t tmpfs -o size=4k,nr_inodes=1 none /var/lib/docker/image/overlay2/layerdb/tmp")
    try:
        assert "could not save the files" in said(root.build({**BOX, "chips": [3]}, status=1))
    finally:
        root.host.run("umount /var/lib/docker/image/overlay2/layerdb/tmp")
    assert root.listed()["ann", "box"]["chips"] == [2]
    assert as_ann(root, WORK).stdout.split() == WORK_IS_WHOLE


def test_docker_carries_everything_also_what_was_written_after_a_failed_try(root):
    changed = {**BOX, "chips": [3], "pip": ["tabulate"]}
    assert "Docker carries all its files" in carried(root, changed)
    root.host.fault("chip-wrong", "3")
    try:
        root.apply(changed, status=1)
    finally:
        root.host.fault("chip-wrong")
    as_ann(root, "echo later >/app/later")
    root.build(changed)
    found = as_ann(root, f"{WORK}; cat later; ls /dev/davinci[0-9]; python -c 'import tabulate'").stdout.split()
    assert found == [*WORK_IS_WHOLE, "later", "/dev/davinci3"]
    assert set(root.actions(changed).values()) == {"keep"}


def test_another_image_keeps_the_outputs_and_the_way_into_the_old_container(root):
    newer = {**BOX, "chips": [3], "release": "main"}
    as_ann(root, f"{PROJECT} cd /app; project peft 9.0; pip install -q --no-deps -e peft")
    assert "peft (/app/peft)" in root.findings(newer, "blocking", status=3)["package-origin"]
    as_ann(root, "mv /app/peft /work; pip install -q --no-deps -e /work/peft")
    only_there = carried(root, newer).partition("Only in the old container")[2]
    assert "/app/labels" in only_there and "/app/saves" not in only_there
    root.build(newer)
    found = "cat /app/saves/model; python -c 'import einops, tool, peft; print(peft.ORIGIN)'; ! test -e /app/labels"
    assert as_ann(root, found).stdout.split() == ["weights", "mine"]

    # The failed commit used up number 2. Each old container stays, since a package was installed after it.
    root.build({**newer, "chips": [2]})
    listing = root.host.run(f"{ENTER} --list", user="ann").stdout
    assert [line.split()[0] for line in listing.splitlines()[1:]] == ["5", "4", "3", "1"]
    assert set(root.actions({**newer, "chips": [2]}).values()) == {"keep"}
    assert as_ann(root, WORK, "--generation 3").stdout.split() == WORK_IS_WHOLE
    assert as_ann(root, "find /dev -name 'davinci[0-9]*'", "--generation 4").stdout == ""
    root.command("rollback", "box", "--user", "ann", "--yes")
    assert as_ann(root, "find /dev -name 'davinci[0-9]*'").stdout == "/dev/davinci3\n"
    assert "no finished generation" in as_ann(root, "true", "--generation '2|p'", check=False).stderr


def test_a_removal_without_room_for_the_files_leaves_the_container_and_the_way_in(root):
    as_ann(root, "head -c 3M /dev/urandom >/app/big")
    root.host.run(f"mkdir {BOX_FOLDER}/kept", user="ann")
    root.host.run(f"mount -t tmpfs -o size=2m,uid=$(id -u ann),mode=700 none {BOX_FOLDER}/kept")
    try:
        assert "stays as it is" in said(root.command("remove", "box", "--user", "ann", "--yes", status=1))
        assert root.host.run(f"find {BOX_FOLDER}/kept -name big").stdout == ""
    finally:
        root.host.run(f"umount {BOX_FOLDER}/kept")
    assert as_ann(root, "wc -c </app/big").stdout == "3145728\n"
    assert root.listed()["ann", "box"]["complete"]

    root.command("remove", "box", "--user", "ann", "--yes")
    modes = root.host.run(f"stat -c '%U %a' {BOX_FOLDER}/kept/*/*-gen-3/app/{{private,empty}}").stdout.split()
    assert modes == WORK_IS_WHOLE[:4]
    assert root.host.run(f"find {BOX_FOLDER}/kept -name .dockerenv -o -name mtab").stdout == ""
    assert root.host.read(f"{BOX_FOLDER}/work/outputs/saves/model") == "weights\n"


def test_an_old_container_goes_once_a_commit_has_carried_all_of_it(root):
    profile = {"framework": "pytorch", "method": "image", "name": "plain"}
    for chip in (4, 5, 6):
        root.build({**profile, "chips": [chip]})
    names = root.host.run("docker ps -a --format '{{.Names}}' -f name=ascend-plain").stdout.split()
    assert names == ["ascend-plain", "ascend-plain-gen-2"]
