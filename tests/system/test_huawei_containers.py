"""Containers on the Dockers and drivers that real servers have."""

import pytest
from lab import READY, said

BOX = {"framework": "pytorch", "name": "pt", "method": "image", "container": {"name": "box"}}
ADDRESSES = "address_0=192.0.2.10\n"


@pytest.fixture(scope="module")
def lab(start_shared_lab):
    lab = start_shared_lab(arch="aarch64", driver=READY["driver"], docker=True, docker_init=False)
    lab.host.write("/etc/hccn.conf", ADDRESSES)
    lab.install(BOX)
    return lab


def test_a_docker_without_an_init_program_starts_the_container(lab):
    assert "docker-init" in lab.host.run("docker run --rm --init $(docker ps --format {{.Image}})", check=False).stderr
    assert lab.host.run("docker ps -a --format '{{.Names}} {{.State}}'").stdout == "box running\n"
    assert lab.host.run("docker exec box cat /proc/1/comm").stdout == "bash\n"


def test_the_chips_addresses_are_mounted_read_only(lab):
    assert lab.host.run("docker exec box cat /etc/hccn.conf").stdout == ADDRESSES
    assert "Read-only" in lab.host.run("docker exec box touch /etc/hccn.conf", check=False).stderr


def test_a_users_container_claims_only_its_own_chips(lab):
    host, profile = lab.host, {**BOX, "user": "engineer", "chips": [2], "container": {"name": "theirs"}}
    privileged = {**profile, "container": {"name": "theirs", "privileged": True}}
    assert "Only root's container" in said(lab.build(privileged, status=3))
    lab.build(profile)
    # The same container, as earlier releases could make it.
    mounts = "{{range .HostConfig.Binds}}-v {{.}} {{end}}{{range .HostConfig.Devices}}--device {{.PathOnHost}} {{end}}"
    host.run(f"""set -e; options="--privileged --network=host $(docker inspect -f '{mounts}' theirs)"
        docker commit theirs earlier; docker rm -f theirs
        docker run -dit --name theirs --label ascend-setup.settings=earlier $options earlier""")
    assert ("engineer", "pt") in lab.listed()
    assert "chip 7: container theirs" in lab.findings({**BOX, "chips": [7]}, "advisory")["chips-busy"]

    host.fault("chip-claimed", "7")
    verdict = said(lab.command("verify", "pt", "--user", "engineer", status=1))
    assert "Another container has the chip" in verdict
    lab.install(profile, [2])
    states = host.run("docker inspect -f '{{.HostConfig.Privileged}} {{.State.Running}}' theirs theirs-gen-1").stdout
    assert states.splitlines() == ["false true", "true false"]
    assert "is privileged" in said(lab.command("rollback", "pt", "--user", "engineer", "--yes", status=3))
    lab.command("remove", "pt", "--user", "engineer", "--yes")
    assert host.run("docker ps -a --format {{.Names}}").stdout == "box\n"
