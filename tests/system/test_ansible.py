"""The playbook, under real ansible-core, on two bare hosts."""

import json
import os
import re
import shutil
import subprocess

import pytest
from lab import ended

pytestmark = pytest.mark.skipif(not shutil.which("ansible-playbook"), reason="ansible-core is not installed")


def test_two_hosts_twice(start_lab, tmp_path):
    labs = {name: start_lab("admin", arch="aarch64") for name in ("first", "second")}
    hosts = {
        name: {"ansible_host": "npu", "ansible_ssh_args": f"-F {lab.host.ssh_config}"} for name, lab in labs.items()
    }
    first = labs["first"]
    common = {"ansible_become_password": first.host.passwords["admin"], "ansible_pipelining": True}
    (tmp_path / "inventory.json").write_text(json.dumps({"all": {"hosts": hosts, "vars": common}}))
    profile = {"framework": "veomni", "name": "ve", "chips": [0, 1]}
    (tmp_path / "playbook.yaml").write_text(first.export(profile, "--format", "ansible"))

    def play(*arguments, status=0):
        command = ["ansible-playbook", "-i", "inventory.json", "playbook.yaml", *arguments]
        environment = {**os.environ, "ANSIBLE_HOME": str(tmp_path), "LC_ALL": "C.UTF-8"}
        options = {"cwd": tmp_path, "env": environment, "capture_output": True, "text": True, "timeout": 600}
        done = ended(subprocess.run(command, input="", **options), status)
        return {name: int(count) for name, count in re.findall(r"^(\w+) +: ok=\d+ +changed=(\d+)", done.stdout, re.M)}

    allow = ("-e", "ascend_allow=eula,driver,reboot")
    play(status=2)
    assert not first.host.exists("/usr/local/Ascend")
    boots = [lab.host.boot_id() for lab in labs.values()]
    assert min(play(*allow).values()) > 0
    for rank, (name, lab) in enumerate(labs.items()):
        assert lab.host.boot_id() != boots[rank]
        lab.last_run().assert_verified([0, 1])
        assert lab.inside(lab.folder("ve"), "echo $NNODES $NODE_RANK $MASTER_ADDR") == f"2 {rank} npu"
        assert any("Test calculation on chip 1" in file.read_text() for file in tmp_path.glob(f"*/{name}/*"))
    assert play(*allow) == {"first": 0, "second": 0}
