"""A host with no route out, which fetches through this computer's connection."""

import json
import signal

from lab import CONSENTS, READY, said
from simhost import stock

LEND = ("--lend-connection",)


def cut_off(lab):
    lab.host.cut_off()
    lab.cli.online = True
    return lab


def apply(lab, profile, status=0):
    return lab.command("apply", lab.write_profile({"chips": [0], **profile}), "--allow", CONSENTS, *LEND, status=status)


def lent_ports(host):
    listening = host.run("ss -Hltnp src 127.0.0.1").stdout.splitlines()
    return [line.split()[3] for line in listening if '"sshd"' in line]


def test_a_bare_host_reaches_a_verified_environment(start_lab):
    lab = cut_off(start_lab("admin", arch="x86_64"))
    profile = {"framework": "llamafactory", "extras": ["deepspeed"]}
    profile.update({"versions": {"python": "3.12"}} if stock.has_micromamba() else {})
    assert "--lend-connection" in lab.findings(profile, "blocking", status=3)["network"]
    plan = json.loads(lab.command("plan", lab.write_profile(profile), "--json", *LEND).stdout)
    assert {"github.com:443", "pypi.test:443", "packages.test:80"} < set(plan["lent_addresses"])
    assert "gitee.com:443" not in plan["lent_addresses"]
    told = next(check["evidence"] for check in plan["preflight"] if check["id"] == "lend")
    assert "other users" in told and all(address in told for address in plan["lent_addresses"])
    apply(lab, profile)
    lab.last_run().assert_verified([0])
    assert lent_ports(lab.host) == []


def test_an_image_and_docker_itself_arrive_too(start_lab):
    lab = cut_off(start_lab(arch="x86_64", **READY))
    apply(lab, {"framework": "llamafactory", "method": "image", "pip": ["wandb"]})
    lab.last_run().assert_verified([0])


def test_it_leads_only_to_the_plans_addresses_resumes_on_attach_and_is_closed_after_the_fetch(start_lab):
    lab = cut_off(start_lab(arch="x86_64", **READY))
    host = lab.host
    host.fault("index", "hang")
    arguments = ("apply", lab.write_profile({"framework": "pytorch", "chips": [0]}), "--host", lab.alias, *LEND)
    with lab.cli.start(*arguments) as laptop:
        host.wait_until(
            lambda: host.run("grep -s Downloading /var/lib/ascend-setup/runs/current/log", check=False).stdout,
            "the fetch",
        )
        curl = f"curl -sS -o /dev/null -x socks5h://{lent_ports(host)[0]}"
        assert host.run(f"{curl} https://pypi.test/simple/", user="engineer", check=False).returncode == 0
        assert host.run(f"{curl} https://gitee.com/", check=False).returncode == 97
        assert host.run(f"{curl} http://pypi.test/simple/", check=False).returncode == 97
        laptop.send_signal(signal.SIGKILL)
    host.wait_until(lambda: "Attach from the computer" in lab.last_run().log, "the run to wait")
    assert lent_ports(host) == []
    host.fault("index", "")
    with lab.cli.start("attach", "--host", lab.alias) as laptop:
        host.wait_until(
            lambda: lab.last_run().steps.get("runtime") == "done" or laptop.poll() is not None, "the install"
        )
        assert lent_ports(host) == [] and laptop.poll() is None
        output = laptop.communicate(timeout=200)[0]
    assert laptop.returncode == 0, output
    lab.last_run().assert_verified([0])


def test_a_host_that_forbids_forwarding_is_told_of_the_kit_and_its_repository_may_redirect(start_lab):
    lab = cut_off(start_lab(os="openeuler", **READY))
    before = lab.snapshot()
    settings = lab.host.read("/etc/ssh/sshd_config")

    def allow_forwarding(kind):
        lab.host.write("/etc/ssh/sshd_config", f"AllowTcpForwarding {kind}\n{settings}", 0o600)
        lab.host.run("systemctl reload sshd")

    for kind in ("no", "local"):
        allow_forwarding(kind)
        refused = said(apply(lab, {"framework": "pytorch"}, status=3))
        assert "does not allow forwarding" in refused and "make an offline kit" in refused
        assert lab.changes_since(before) == ["/etc/ssh/sshd_config"]
    # The tunnel that is tried at login is refused here, and lending still works.
    allow_forwarding("remote")
    own = lab.cli.folder / "with-a-forward"
    own.write_text("RemoteForward 7890 127.0.0.1:9\n" + lab.host.ssh_config.read_text())
    lab.host.run("rpm -e git")
    file = lab.write_profile({"framework": "llamafactory", "chips": [0]})
    refused = lab.command("apply", file, *LEND, env={"ASCEND_SETUP_SSH_CONFIG": str(own)}, status=3)
    assert "RemoteForward 7890" in said(refused)
    lab.command("apply", file, "--no-verify", *LEND)
    assert lab.last_run().steps["packages"] == "done"
