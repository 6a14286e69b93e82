"""Applying another profile to an environment that exists: Review's rows say what the run then does."""

import json

import pytest
from lab import CONSENTS, READY, said

TORCH = {"framework": "pytorch", "chips": [0, 1]}


@pytest.fixture(scope="module")
def lab(start_shared_lab):
    return start_shared_lab(docker=True, **READY)


def apply_as_reviewed(lab, profile):
    """Gives the plan, once the run has done exactly its pending steps."""
    plan = lab.plan(profile)
    lab.command("apply", lab.write_profile(profile), "--allow", CONSENTS, "--no-verify")
    done = [name for name, state in lab.last_run().steps.items() if state == "done"]
    pending = [step["id"] for step in plan["steps"] if step["action"] != "keep"]
    assert done == pending
    return plan


def test_other_chips_and_a_line_in_bashrc(lab):
    profile = {**TORCH, "name": "moved"}
    lab.apply(profile)
    lab.host.run("printf '# \\304\\243\\320\\315\\n' >>/root/.bashrc; cp /root/.bashrc /root/bashrc-before")
    plan = apply_as_reviewed(lab, {**profile, "chips": [2], "shell_startup": True})
    assert {"key": "chips", "from": "0-1", "to": "2"} in plan["changes"]
    assert lab.inside(lab.folder("moved"), "echo $ASCEND_RT_VISIBLE_DEVICES") == "2"
    lab.command("remove", "moved", "--yes")
    lab.host.run("cmp /root/.bashrc /root/bashrc-before")


def test_a_change_does_what_review_says(lab):
    for name, method in (("rebuilt", "manual"), ("box", "image")):
        profile = {**TORCH, "name": name, "method": method}
        apply_as_reviewed(lab, profile)
        rows = apply_as_reviewed(lab, {**profile, "versions": {"torch": "2.8.0"}})["layers"]
        assert {row["id"]: row["wanted"] for row in rows}["generation"] == "version 2"
        assert "generation" not in lab.actions({**profile, "versions": {"torch": "2.8.0"}})


def test_review_knows_of_a_package_that_was_changed_by_hand(lab):
    profile = {**TORCH, "name": "drifted"}
    lab.build(profile)
    lab.inside(lab.folder("drifted"), "PIP_CONSTRAINT= pip install -q --no-deps torch==2.8.0")
    rows = {row["id"]: row["action"] for row in apply_as_reviewed(lab, profile)["layers"]}
    assert (rows["python"], rows["generation"]) == ("rebuild", "edit")


def test_review_goes_on_with_the_generation_that_a_failed_change_built(lab):
    profile = {**TORCH, "name": "resumed"}
    lab.build(profile)
    lab.host.fault("npu-smi", "fail")
    lab.apply({**profile, "pip": ["tabulate"]}, status=1)
    lab.host.fault("npu-smi")
    plan = apply_as_reviewed(lab, {**profile, "pip": ["tabulate"]})
    assert [step["id"] for step in plan["steps"] if step["action"] != "keep"] == ["switch"]
    assert {row["id"]: row["wanted"] for row in plan["layers"]}["generation"] == "version 2"
    assert plan["downloads"] == []


def test_a_run_that_needs_more_than_review_showed_changes_nothing(lab):
    profile = {**TORCH, "name": "raced"}
    lab.build(profile)
    # The wizard starts the run through setsid, after Review.
    broken = f"{lab.folder('raced')}/generations/1/.state/runtime"
    lab.host.write("/usr/local/bin/setsid", f'#!/bin/sh\nrm -f "$0" {broken}\nexec /usr/bin/setsid "$@"\n', 0o755)
    before = lab.snapshot()
    assert "Review did not show" in said(lab.build({**profile, "chips": [3]}, status=3))
    assert lab.changes_since(before) == [broken, "/usr/local/bin/setsid"]
    apply_as_reviewed(lab, profile)


def test_without_find_the_environments_are_still_listed(lab):
    before = lab.listed()
    lab.host.run("mv /usr/bin/find /usr/bin/find.away")
    try:
        assert before and lab.listed() == before
        assert "findutils" in lab.findings({**TORCH, "name": "raced"}, "blocking", status=3)["tools"]
    finally:
        lab.host.run("mv /usr/bin/find.away /usr/bin/find")


def test_an_entry_has_one_home_and_one_summary(lab):
    engineer, profile = lab.as_user("engineer"), {**TORCH, "name": "once"}
    home = f"{engineer.folder('once')}/generations/1/entry"
    copies = "grep -rlx name=once /home/engineer /var/tmp /var/lib/ascend-setup --exclude-dir=runs | sort"
    engineer.build(profile)
    entry, summary = lab.host.run(copies).stdout.split()
    assert entry == home and summary.startswith("/var/lib/ascend-setup/shared/")
    lab.host.run(f"rm {summary}")
    assert engineer.listed()["engineer", "once"]["complete"]
    lab.build({**profile, "user": "engineer"})
    assert lab.host.run(copies).stdout.split() == [home, "/var/lib/ascend-setup/environments/engineer@once"]


def test_the_kernel_is_held_again_after_that_was_undone(lab):
    control = "Package: linux-image-generic\nVersion: 1\nArchitecture: all\nMaintainer: test\nDescription: kernel\n"
    lab.host.run(
        "mkdir -p /tmp/k/DEBIAN; cat >/tmp/k/DEBIAN/control; dpkg-deb -b /tmp/k; dpkg -i /tmp/k.deb", input=control
    )
    profile = {"framework": "none", "driver": {"hold_kernel": True}}
    for _ in range(2):
        assert lab.actions(profile)["kernel"] == "edit"
        apply_as_reviewed(lab, profile)
        assert lab.host.run("apt-mark showhold").stdout == "linux-image-generic\n"
        assert lab.actions(profile)["kernel"] == "keep"
        lab.host.run(lab.host.read("/var/lib/ascend-setup/ledger").rsplit("kernel-hold\t", 1)[1])


def test_a_held_kernel_still_gets_its_headers(start_lab):
    lab = start_lab(os="openeuler")
    lab.host.run("sed -i '/^\\[main\\]/a exclude=kernel*' /etc/dnf/dnf.conf")
    lab.apply({"framework": "none", "driver": {"hold_kernel": True}}, allow="eula,driver", status=75)
    assert lab.last_run().steps["kernel_hold"] == "kept"


def test_an_admin_with_nothing_to_do_is_told_so(lab):
    lab.apply({**TORCH, "name": "done"})
    profile = lab.write_profile({**TORCH, "name": "done"})
    script = lab.command("export", profile, "--admin").stdout
    assert "Nothing needs root" in lab.run_script(script, "--allow", "eula").stdout
    assert json.loads(lab.command("apply", profile, "--admin", "--json").stdout)["outcome"] == "done"


def test_attach_reports_the_plan_that_ran(lab):
    lab.apply({**TORCH, "name": "saved"})
    # Planning again from the ledger would now give another Python.
    lab.host.run('sed -i \'s/python: "3.11"/python: "3.10"/\' /var/lib/ascend-setup/environments/root@saved')
    report = json.loads(lab.command("attach", "--json").stdout)
    assert report["versions"]["python"] == "3.11"
    assert json.loads(lab.host.read("/var/lib/ascend-setup/runs/current/plan.json"))["name"] == "saved"


def test_verbose_tells_what_the_program_does(lab):
    assert "ascend.host: ssh " not in lab.command("detect").stderr
    assert "ascend.host: ssh " in lab.command("detect", "--verbose").stderr
