"""Several people on one server: their accounts, chips, ports and containers, and their leaving."""

import json
import subprocess

import pytest
from lab import CONSENTS, READY, said

PYTORCH = {"framework": "pytorch"}


@pytest.fixture(scope="module")
def admin(start_shared_lab):
    lab = start_shared_lab("admin", arch="aarch64", docker=True, devices_for_all=False, **READY)
    lab.host.run("chmod 700 /home/*; usermod -aG HwHiAiUser engineer; usermod -aG HwHiAiUser admin")
    return lab


@pytest.fixture(scope="module")
def key(tmp_path_factory):
    file = tmp_path_factory.mktemp("key") / "key"
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "a $(b) 'c'", "-f", file], check=True)
    return file


def public(key):
    return key.with_suffix(".pub").read_text().strip()


def apply(lab, profile, *arguments):
    return lab.command("apply", lab.write_profile(profile), "--allow", CONSENTS, *arguments)


@pytest.fixture(scope="module")
def team(admin, key):
    """The engineer installs alone, in a closed home. The admin then adds ann, in a container, and bea."""
    apply(admin.as_user("engineer"), {"framework": "llamafactory", "name": "own", "chip_count": 2}, "--no-verify")
    person = {"account": {"create": True, "ssh_keys": [public(key)]}, "chip_count": 2, "models": "/data/models"}
    apply(admin, {"framework": "llamafactory", "method": "image", "name": "box", "user": "ann", **person})
    apply(admin, {**PYTORCH, "name": "pt", "user": "bea", "pip": ["tabulate>=1.0"], **person}, "--no-verify")
    return admin


def as_person(lab, user, script, check=True):
    return lab.host.run(script, user=user, check=check)


ENTER = "sudo -n /usr/local/lib/ascend-setup/enter/ann/box"


def test_everyone_sees_the_same_assignments(team):
    views = [team.as_user(login).listed() for login in ("admin", "root", "engineer")]
    tables = [
        {who: (entry["chips"], entry["ports"], entry["complete"]) for who, entry in view.items()} for view in views
    ]
    expected = {
        ("engineer", "own"): ([0, 1], [7860, 8000], True),
        ("ann", "box"): ([2, 3], [7861, 8001], True),
        ("bea", "pt"): ([4, 5], [], True),
    }
    assert tables == [expected] * 3
    assert "could not be looked at" in team.command("list").stderr
    assert "chips 3: box of ann" in team.findings({**PYTORCH, "chips": [3]}, "advisory")["chips-assigned"]
    assert "neither assigned nor busy: 2." in said(team.apply({**PYTORCH, "chip_count": 3}, status=3))


def test_a_new_account_has_its_key_and_no_more(team, key):
    assert team.host.run("id -Gn ann; getent shadow ann | cut -d: -f2").stdout.split() == ["ann", "*"]
    assert team.host.read("/home/ann/.ssh/authorized_keys") == public(key) + "\n"
    assert as_person(team, "ann", "docker ps || sudo -n true", check=False).returncode != 0
    private = {**PYTORCH, "user": "cy", "account": {"create": True, "ssh_keys": [key.read_text()]}}
    refusal = said(team.apply(private, status=2))
    assert "private key" in refusal and key.read_text().splitlines()[1] not in refusal
    cut = {**private, "account": {"create": True, "ssh_keys": [" ".join(public(key).split()[:2])[:-4]]}}
    assert "ssh-keygen" in said(team.apply(cut, status=2))


def test_a_person_works_in_their_container_as_themselves(team):
    script = (
        "id -un; touch /work/mine /app/mine; npu-smi info >/dev/null && echo $GRADIO_SERVER_NAME $GRADIO_SERVER_PORT"
    )
    assert as_person(team, "ann", f"{ENTER} bash -c '{script}'").stdout.split() == ["ann", "127.0.0.1", "7861"]
    assert team.host.run("stat -c %U /home/ann/ascend-setup/envs/box/work/mine").stdout == "ann\n"
    # What she puts on Python's path is never run by root.
    as_person(team, "ann", f"{ENTER} tee -a /opt/ascend-setup/activate <<<'touch /tmp/sourced-by-$(id -u)'")
    team.command("verify", "box", "--user", "ann")
    assert team.host.run("docker exec ascend-box ls /tmp").stdout.split() == [
        f"sourced-by-{team.host.run('id -u ann').stdout.strip()}"
    ]


def test_nobody_changes_anothers_assignment_container_or_models(team):
    before = team.listed()
    forged = "printf 'format=2\\nname=box\\nprofile=chips: 7\\n' >/var/tmp/ascend-setup.aaaaaa.ann@box"
    as_person(team, "bea", forged)
    records = "/var/lib/ascend-setup/shared/*.ann@box /var/lib/ascend-setup/environments/ann@box"
    as_person(team, "bea", f"for file in {records}; do rm -f $file; echo removed=yes >>$file; done", check=False)
    assert team.listed() == before
    assert as_person(team, "bea", f"{ENTER} true", check=False).returncode != 0

    as_person(team, "ann", f"{ENTER} bash -c 'mkdir -p $HF_HUB_CACHE && echo weights >$HF_HUB_CACHE/model'")
    model = "/data/models/ann/huggingface/model"
    attempts = f"cat {model}; echo x >{model}; mv /data/models/ann /data/models/x; rm -f {model}; cat {model}"
    assert as_person(team, "bea", attempts).stdout == "weights\n" * 2


def test_a_link_in_place_of_the_work_folder_leads_nowhere(team):
    work = "~/ascend-setup/envs/box/work"
    swap = f"{ENTER} --stop; mv {work} {work}.real; ln -s /home/bea/ascend-setup/envs/pt/work {work}"
    entered = as_person(team, "ann", f"{swap}; {ENTER} ls /work", check=False)
    verified = team.command("verify", "box", "--user", "ann", status=1)
    as_person(team, "ann", f"{ENTER} --stop; rm {work}; mv {work}.real {work}; {ENTER} true")
    assert "not yours" in entered.stderr and "datasets" not in entered.stdout
    assert "is not a folder of ann's" in said(verified)


def test_a_change_runs_none_of_her_programs_as_root_and_keeps_her_packages(team):
    trap = "printf '#!/bin/sh\\ntouch /work/ran-$(id -u)\\n' | install -D /dev/stdin ~/.local/bin/sort"
    as_person(team, "ann", f"{ENTER} bash -e <<'END'\n{trap}\npip install -q einops\nEND")
    profile = {"framework": "llamafactory", "method": "image", "name": "box", "user": "ann", "models": "/data/models"}
    apply(team, {**profile, "chips": [2, 3], "container": {"shm": "17g"}}, "--no-verify")
    assert not team.host.exists("/home/ann/ascend-setup/envs/box/work/ran-0")
    found = as_person(team, "ann", f"{ENTER} python -c 'import einops; print(einops.__file__)'").stdout
    assert found.startswith("/opt/ascend-setup/local/")


def test_she_enters_the_new_container_after_a_switch_that_was_cut_short(team):
    team.host.run("docker rename ascend-box ascend-box-gen-2")
    entered = as_person(team, "ann", f"{ENTER} df --output=size -h /dev/shm", check=False)
    team.host.run("docker rename ascend-box-gen-2 ascend-box")
    assert entered.stdout.split() == ["Size", "17G"], entered.stderr


def test_a_persons_entry_cannot_pass_for_roots_records(team):
    entry = "~/ascend-setup/envs/pt/generations/current/entry"
    summary = "/var/lib/ascend-setup/shared/ascend-setup.aaaaaa.bea@pt"
    forged = "printf '%s\\n' applied=forged ' applied =forged' 'entry =root@forged'"
    as_person(team, "bea", f"cp {entry} ~/entry; cp {entry} {summary}; {forged} | tee -a {entry} {summary}")
    facts = team.as_user("root").command("detect", "--json").stdout
    as_person(team, "bea", f"cp ~/entry {entry}; rm {summary}")
    assert "applied=" in facts and "forged" not in facts


def test_activate_holds_torch_and_can_be_left(team):
    script = """before=$(export -p); PS1='$ '
        source ~/ascend-setup/envs/pt/activate; source ~/ascend-setup/envs/pt/activate
        echo "$PS1"; type -P npu-smi; python -c 'import tabulate'; pip install -q torch==2.10.0 2>/dev/null || echo held
        deactivate; [[ $(export -p) == "$before" ]] && echo "$PS1" && ! type deactivate 2>/dev/null"""
    lines = as_person(team, "bea", f"PATH=/usr/bin:/bin; {script}").stdout.splitlines()
    assert [lines[0], lines[1].rpartition("/")[2], *lines[-2:]] == ["(pt) $ ", "npu-smi", "held", "$ "]


def test_activate_holds_uv_to_torch_too(team):
    script = """source ~/ascend-setup/envs/pt/activate; pip install -q --target /tmp/uv uv
        export SSL_CERT_FILE=/etc/ssl/certs/ca-certificates.crt UV_INDEX_URL=https://pypi.test/simple
        try() { /tmp/uv/bin/uv pip install --python python --dry-run torch==2.10.0; }
        try || echo held
        UV_CONSTRAINT= try && echo free"""
    tried = as_person(team, "bea", script, check=False)
    assert tried.stdout.split() == ["held", "free"], tried.stderr


def test_the_sheet_without_a_run_and_on_the_server(team):
    team.alias = "npu-jump"
    sheet = team.command("handover", "box", "--user", "ann").stdout
    team.alias = "npu"
    for line in ("HostName npu-server.test", "User ann", "ProxyJump jump.test:22", "-L 7861:127.0.0.1:7861", ENTER[8:]):
        assert line in sheet
    assert ENTER[8:] in team.host.read("/home/ann/ascend-setup/envs/box/handover.txt")


def test_a_clone_has_the_same_packages_and_other_chips(team):
    as_person(team, "bea", "source ~/ascend-setup/envs/pt/activate; pip install -q einops==1.0.0")
    team.command("clone", "pt", "second", "--user", "bea", "--to-user", "jumper", "--chip-count", "1", "--no-verify")
    script = """source ~/ascend-setup/envs/second/activate
        python -c 'import einops, tabulate' && echo $ASCEND_RT_VISIBLE_DEVICES"""
    assert as_person(team, "jumper", script).stdout == "6\n"
    assert "already" in said(team.command("clone", "pt", "pt", "--user", "bea", status=3))


def test_the_jupyter_kernel_enters_the_environment(team):
    apply(team, {**PYTORCH, "name": "nb", "extras": ["jupyter"], "chips": [7]}, "--no-verify")
    kernel = json.loads(team.host.read("/home/admin/.local/share/jupyter/kernels/ascend-nb/kernel.json"))
    assert kernel["argv"][3:] == [f"{team.folder('nb')}/activate", "{connection_file}"]
    assert team.listed()["admin", "nb"]["ports"] == [8888]


def test_offboarding_frees_and_revokes_and_keeps_their_work(team):
    as_person(team, "bea", "echo '# my other key' >>~/.ssh/authorized_keys; echo 1 >~/ascend-setup/envs/pt/work/result")
    preview = json.loads(team.command("offboard", "bea", "--json", status=3).stdout)["plan"]
    assert {"/home/bea", "/home/bea/ascend-setup/envs/pt/work"} <= {
        path["path"] for path in preview["paths"] if path["fate"] == "stays" and path["bytes"] > 0
    }
    team.command("offboard", "bea", "--yes")
    assert (
        team.host.run("id -Gn bea; cat ~bea/.ssh/authorized_keys ~bea/ascend-setup/envs/pt/work/result").stdout
        == "bea\n# my other key\n1\n"
    )
    assert "nothing" in said(team.command("offboard", "bea", "--yes", status=2))

    as_person(team, "ann", "echo removed=yes >/var/lib/ascend-setup/shared/ascend-setup.aaaaaa.ann@box")
    team.command("offboard", "ann", "--yes", "--keep", "keys")
    assert team.host.run("ls /etc/sudoers.d; docker ps -aq").stdout.split() == ["README"]
    assert team.host.read("/home/ann/.ssh/authorized_keys") and team.host.run(
        "ls ~ann/ascend-setup/envs/box/kept/*/*/app/mine"
    )
    engineer = team.as_user("engineer")
    engineer.command("remove", "own", "--yes")
    assert not {user for user, _ in team.listed()} & {"ann", "bea", "engineer"}


def test_a_key_whose_line_was_edited_is_revoked_too(team, key):
    as_person(team, "ann", f"printf %s '{' '.join(public(key).split()[:2])} my laptop' >~/.ssh/authorized_keys")
    team.command("offboard", "ann", "--yes")
    line = team.host.read("/home/ann/.ssh/authorized_keys")
    assert line.startswith("# ") and line.endswith(" my laptop")
