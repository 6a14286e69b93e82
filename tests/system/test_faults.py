"""Whatever befalls a run, it ends in a true status, and the next try finishes cleanly."""

import json
import signal

import pytest
from lab import READY, said
from watching import Gate, Wizard, assert_log_is_whole, wait_for

TORCH = {"framework": "pytorch", "name": "torch", "chips": [0]}
UNINTERRUPTIBLE = {"packages", "driver", "firmware"}


def results(result, kind="steps"):
    return {task["id"]: task["result"] for task in result[kind]}


class Ordeal:
    """One install, which meets faults at each of its steps before it is let through that step."""

    def __init__(self, lab):
        self.lab, self.host, self.gate = lab, lab.host, Gate(lab.host)
        self.wizard = None

    def start(self):
        self.wizard = Wizard.applying(self.lab, TORCH)
        return self.gate.wait(self.wizard)

    def end(self, outcome):
        result = self.wizard.result(1, outcome)
        assert not result["passed"]
        assert_log_is_whole(self.lab, result)
        return results(result)

    def kill_wizard_and_attach(self):
        self.wizard.kill()
        self.wizard = Wizard(self.lab, "attach")
        self.wizard.wait_to_say("==> ")

    def cut_link(self):
        self.host.cut_link()
        self.wizard.wait_to_say("Connecting again")
        self.host.restore_link()

    def kill_runner(self, step):
        self.gate.kill_run()
        assert self.end("died").get(step, "failed") == "failed"

    def cut_power(self, step):
        self.host.reboot()
        assert self.end("interrupted").get(step, "failed") == "failed"

    def cancel(self, step):
        self.wizard.process.send_signal(signal.SIGINT)
        if step in UNINTERRUPTIBLE:
            self.host.wait_until(
                lambda: self.host.exists("/var/lib/ascend-setup/runs/current/control/cancel"), "Cancel"
            )
            self.gate.open(step)
        assert self.end("cancelled").get(step, "cancelled") == ("done" if step in UNINTERRUPTIBLE else "cancelled")
        wait_for(lambda: not self.gate.processes(), "the run's processes to end", 5)


def install_through_faults(lab, choose):
    """`choose` picks some of a step's faults, in their order, from the step's number and all three."""
    ordeal = Ordeal(lab)
    met = []
    step = ordeal.start()
    while step:
        ordeal.kill_wizard_and_attach()
        ordeal.cut_link()
        # Last comes the fault that completes the step.
        faults = [ordeal.kill_runner, ordeal.cut_power, ordeal.cancel]
        if step == "reboot":
            faults = [ordeal.kill_runner, ordeal.cancel, ordeal.cut_power]
        for number, fault in enumerate(choose(len(met), faults)):
            assert number == 0 or ordeal.start() == step, ordeal.wizard.output[-3000:]
            fault(step)
        met.append(step)
        ordeal.gate.open(step)
        step = ordeal.start()
    assert ordeal.wizard.result(0, "done")["passed"]
    assert {"packages", "driver", "firmware", "reboot", "toolkit", "ops", "python", "runtime", "checks"} <= set(met)
    assert set(ordeal.lab.actions(TORCH).values()) == {"keep"}


def test_each_fault_at_some_step(start_lab):
    install_through_faults(start_lab("admin"), lambda number, faults: [faults[number % len(faults)]])


def test_every_fault_at_every_step(start_lab):
    install_through_faults(start_lab("admin"), lambda _, faults: faults)


def test_installers_that_misbehave(start_lab):
    """One host, on which each try gets one installer further."""
    lab = start_lab("root")
    host, profile = lab.host, {**TORCH, "installer_timeout": 10}

    def fails_at(step, words):
        result = Wizard.applying(lab, profile).result(1, "failed")
        assert [id for id, state in results(result).items() if state == "failed"] == [step]
        assert words in lab.last_run().log
        return result

    host.fault("download", "truncate")
    result = Wizard.applying(lab, profile).result(1, "failed")
    assert "damaged" in lab.last_run().log
    assert results(result)["driver"] == "waiting"
    host.fault("download")

    host.fault("driver", "fail-exit-0")
    fails_at("driver", "did not report success")
    host.fault("driver", "prompt")
    fails_at("driver", "Do you want to continue?")

    host.fault("driver", "hang")
    wizard = Wizard.applying(lab, profile)
    wizard.wait_to_say("upgradePercentage")
    host.reboot()
    wizard.result(1, "interrupted")
    assert "install-interrupted" in lab.command("doctor").stdout
    host.fault("driver")

    host.fault("toolkit", "hang")
    fails_at("toolkit", "did not finish within 10 seconds")
    assert "sleep infinity" not in host.run("ps -e -o args=").stdout
    host.fault("toolkit")

    host.fault("index", "hang")
    host.run("rm -r $(dirname /var/cache/ascend-setup/fetched/files/[0-9a-f]*/numpy-*)")
    wizard = Wizard.applying(lab, profile)
    wizard.wait_to_say("files side by side")
    wizard.process.send_signal(signal.SIGINT)
    assert results(wizard.result(1, "cancelled"))["fetch"] == "cancelled"
    assert "curl" not in host.run("ps -e -o args=").stdout
    host.fault("index")
    assert Wizard.applying(lab, profile).result(0, "done")["passed"]


def test_a_disk_that_fills_up_under_a_run(start_lab):
    lab = start_lab("admin", **READY)
    lab.host.mount_disk("/var/lib/ascend-setup", "2m")
    lab.host.mount_disk("/home/admin/.local/state", "2m", mode="777")
    lab.host.mount_disk("/data", "20g", mode="777")
    profile = {**TORCH, "root": "/data/ascend"}
    gate = Gate(lab.host)
    wizard = Wizard.applying(lab, profile)
    while (step := gate.wait(wizard)) != "python":
        assert step, wizard.output
        gate.open(step)
    # The log and the events lose their room along with the step.
    full = "/data /var/lib/ascend-setup /home/admin/.local/state"
    lab.host.run(f"for disk in {full}; do mount -o remount,size=64m $disk || exit; ! cat /dev/zero >$disk/filler; done")
    gate.remove()
    result = wizard.result(1, "failed")
    assert results(result)["python"] == "failed"
    assert result["findings"][0]["cause"] == "disk-full"
    lab.host.run(f"for disk in {full}; do mount -o remount,size=20g $disk; done")
    assert Wizard.applying(lab, profile).result(0, "done")["passed"]


@pytest.fixture(scope="module")
def ready(start_shared_lab):
    lab = start_shared_lab("admin", **READY)
    Wizard.applying(lab, TORCH).result(0, "done")
    return lab


def test_the_laptop_closes_and_output_cannot_forge_an_event(ready):
    """A check that prints events, frame headings and broken text without pause, across a link that keeps failing."""
    host = ready.host
    noise = r"""for i in $(seq 100000); do
        [ -e /tmp/enough ] && break
        printf '1\t1\tend\t0\n1\t1\tstep\tactivate\tdone\nover x\nlog 9\nevents 9\n\377\0\r芯片 %s\n' $i; sleep 0.01
    done; exit 1"""
    host.write(
        "/usr/local/bin/mv", f'#!/bin/bash\n[[ $1 == *activate.new ]] || exec /usr/bin/mv "$@"\n{noise}\n', 0o755
    )
    host.run(f"rm {ready.folder('torch')}/activate")
    wizard = Wizard.applying(ready, TORCH)

    def hear_more():
        wizard.wait_to_say("芯片", wizard.output.count("芯片") + 5)

    hear_more()
    host.cut_link()
    host.restore_link()
    hear_more()
    wizard.process.send_signal(signal.SIGHUP)
    assert wizard.result(1)["kind"] == "cancelled"

    wizard = Wizard(ready, "attach")
    hear_more()
    host.freeze_link()
    wizard.wait_to_say("Connecting again")
    host.run("touch /tmp/enough; rm /usr/local/bin/mv")
    host.restore_link()
    result = wizard.result(1, "failed")
    assert results(result)["activate"] == "failed"
    assert_log_is_whole(ready, result)
    assert Wizard.applying(ready, TORCH).result(0, "done")["passed"]
    assert "head -c" not in host.run("ps -e -o args=").stdout


def test_two_wizards_and_a_step_that_outlives_its_runner(ready):
    host = ready.host
    gate = Gate(host)
    try:
        first = Wizard(ready, "verify")
        assert gate.wait(first) == "checks"
        script = ready.export({**TORCH, "name": "second"})
        assert "under way" in said(ready.apply({**TORCH, "name": "second"}, status=3))
        assert "under way" in said(ready.run_script(script, "--allow", "eula", status=3))
        assert not host.exists(ready.folder("second"))

        second = Wizard(ready, "attach")
        bundle = json.loads(ready.command("bundle").stdout)
        assert bundle["outcome"] == "running"
        host.run(f"kill -KILL {gate.processes()[0]}")
        assert "in progress" in ready.command("detect").stdout
    finally:
        gate.remove()
    for wizard in (first, second):
        assert not wizard.result(1, "died")["passed"]
    ready.command("verify")


def test_a_hanging_npu_smi(start_lab):
    lab = start_lab("root", **READY)
    lab.host.fault("npu-smi", "hang")
    doctor = lab.cli.start("doctor", "--host", lab.alias, "--json")
    facts = json.loads(lab.command("detect", "--json").stdout)
    assert (facts["family"], facts["driver"], facts["chips"]) == ("A2", READY["driver"], [])
    assert facts["error"]
    assert json.loads(doctor.communicate()[0])["findings"][0]["cause"] == "npu-smi-hung"
    lab.host.fault("npu-smi")
    assert len(json.loads(lab.command("detect", "--json").stdout)["chips"]) == 8
