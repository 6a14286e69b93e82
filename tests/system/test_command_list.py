"""The plain commands, run as an expert would type them, give an environment that passes verification."""

import json

import pytest
from lab import READY


def export(lab, profile):
    return lab.export({"chips": [2, 3], **profile}, "--format", "commands")


def assert_verifies(lab, profile, user=None):
    lab = lab.as_user(user) if user else lab
    folder = f"/home/{user or 'admin'}/ascend-setup/envs/{profile['name']}"
    manual = profile.get("method", "manual") == "manual"
    container = f"ascend-{profile['name']}"
    target = ("--python", f"{folder}/python/bin/python", "--chips", "2-3") if manual else ("--container", container)
    # Only who may use Docker sees which chips a container was given.
    lab = lab if manual else lab.as_user("root")
    checks = json.loads(lab.command("verify", *target, "--json").stdout)["checks"]
    assert [check["chip"] for check in checks if check["chip"] and check["result"] == "passed"] == [2, 3]


@pytest.mark.parametrize(
    ("options", "choices"),
    [
        ({"arch": "x86_64"}, {"method": "manual", "cann": {"nnal": "atb"}}),
        ({"arch": "aarch64", "family": "A3", "os": "openeuler"}, {"method": "image"}),
        ({"arch": "aarch64"}, {"method": "build", "container": {"builder": "compose"}}),
    ],
    ids=["a2-manual", "a3-dnf-image", "a2-compose"],
)
def test_from_a_bare_host_through_the_reboot(start_lab, options, choices):
    lab = start_lab("admin", **options)
    lab.allow_sudo_without_password()
    profile = {"framework": "llamafactory", "name": "typed", **choices}
    commands, boot = export(lab, profile), lab.host.boot_id()
    lab.host.write("/usr/local/sbin/reboot", "#!/bin/sh\necho would reboot\n", 0o755)
    first = lab.run_script(commands).stdout
    assert "Firmware package" in first and first.endswith("would reboot\n")
    # Run again before the reboot, it asks for that again, and installs nothing.
    before_reboot = lab.run_script(None)
    lab.host.reboot()
    after_reboot = lab.run_script(None)
    for again in (before_reboot, after_reboot):
        assert "Firmware package" not in again.stdout and "Driver package" not in again.stdout
    assert lab.host.boot_id() != boot and "would reboot" in before_reboot.stdout
    assert "would reboot" not in after_reboot.stdout
    assert_verifies(lab, profile)


@pytest.fixture(scope="module")
def lab(start_shared_lab):
    lab = start_shared_lab("admin", arch="aarch64", docker=True, **READY)
    lab.allow_sudo_without_password()
    return lab


@pytest.mark.parametrize(
    "framework",
    ["llamafactory", "paddlex", "twinkle", "veomni", "mindspeed-mm", "pytorch", "vllm-ascend", "ms-swift", "mindspore"],
)
def test_each_framework_twice(lab, framework):
    profile = {"framework": framework, "name": framework}
    commands = export(lab, profile)
    assert "driver" not in commands.split("# As ", 1)[1].split("activate")[0].replace("/driver/", "")
    lab.run_script(commands)
    lab.run_script(None)
    assert_verifies(lab, profile)


@pytest.mark.parametrize(
    ("framework", "method"),
    [("llamafactory", "build"), ("twinkle", "build"), ("paddlex", "image"), ("veomni", "image")],
)
def test_containers(lab, framework, method):
    profile = {"framework": framework, "method": method, "name": f"{framework}-{method}"}
    lab.run_script(export(lab, profile))
    assert_verifies(lab, profile)


def test_for_another_user(lab):
    profile = {"framework": "pytorch", "name": "theirs", "user": "engineer"}
    lab.run_script(export(lab, profile))
    assert lab.host.run("find /home/engineer ! -user engineer").stdout == ""
    assert_verifies(lab, profile, "engineer")


def test_pasted_with_a_wrong_checksum_it_stops_before_the_installer_and_the_shell_lives(lab):
    name = "Ascend-cann-toolkit_8.5.0_linux-aarch64.run"
    profile = {"framework": "llamafactory", "name": "sum", "versions": {"cann": "8.5.0"}, "checksums": {name: "0" * 64}}
    pasted = export(lab, profile) + 'echo "still here, in $PWD, after status $?"\n'
    output = lab.host.run("bash --norc -i 2>&1", user="admin", input=pasted).stdout
    assert f"{name}: FAILED" in output and "still here, in /home/admin, after status 1" in output
    assert not lab.host.exists("/home/admin/ascend-setup/cann/8.5.0")


def test_the_wizard_does_not_build_over_what_the_list_made(lab):
    profile = {"framework": "pytorch", "name": "listed"}
    lab.run_script(export(lab, profile))
    assert "set up by hand" in lab.blocked(profile, "script")
