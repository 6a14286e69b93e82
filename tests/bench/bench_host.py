"""Times the command line against a test host, each row beside its baseline. Needs root; name rows to run only those."""

from __future__ import annotations

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Callable, Iterator

SOURCE = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(SOURCE / "tests/host"))

from simhost import names, stock  # noqa: E402
from simhost.checksums import write_checksums  # noqa: E402
from simhost.host import Host, unavailable  # noqa: E402
from simhost.options import Options  # noqa: E402

CLI = Path(os.environ.get("ASCEND_SETUP_BIN", SOURCE / "build/bin")).resolve() / "ascend-setup-cli"
UPLOAD_BYTES = 2 * 1000**3


class Bench:
    """Reaches sshd from inside the host's own network, so that the tests' relay is no part of any time."""

    def __init__(self, host: Host, folder: Path) -> None:
        self.host, self.folder = host, folder
        self.config = str(folder / "ssh_config")
        settings = ["HostName 127.0.0.1", "User root", f"HostKeyAlias {names.SERVER_NAME}", "IdentitiesOnly yes"]
        settings += [f"IdentityFile {stock.keys()}/user", f"UserKnownHostsFile {host.folder}/known_hosts"]
        Path(self.config).write_text("\n".join(settings))
        self.enter = ["nsenter", "--net", "--target", (host.folder / "init.pid").read_text().strip()]
        self.environment = {
            **os.environ,
            "HOME": str(folder),
            "ASCEND_SETUP_SSH_CONFIG": self.config,
            "LANG": "C.UTF-8",
        }
        self.environment.update({f"XDG_{kind}_HOME": str(folder / kind) for kind in ("CONFIG", "STATE", "CACHE")})
        write_checksums(folder / "CONFIG")
        self.ssh = ["ssh", "-F", self.config, "npu"]

    def lines(self, command: list[str]) -> Iterator[str]:
        with subprocess.Popen(
            self.enter + command,
            env=self.environment,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as process:
            said = []
            for line in process.stdout or []:
                said.append(line)
                yield line
        if process.returncode:
            sys.exit(f"{command} failed:\n{''.join(said[-30:])}")

    def seconds(self, command: list[str]) -> float:
        start = time.perf_counter()
        list(self.lines(command))
        return time.perf_counter() - start

    def wizard(self, command: str, *options: str, **profile: object) -> list[str]:
        (self.folder / "profile.yaml").write_text(json.dumps({"framework": "llamafactory", "name": "bench", **profile}))
        return [str(CLI), command, "profile.yaml", "--host", "npu", *options]


def compare(ours: Callable[[], float], baseline: Callable[[], float], rounds: int) -> tuple[float, float]:
    """Medians of alternating rounds."""
    times = [(ours(), baseline()) for _ in range(rounds)]
    return statistics.median(time[0] for time in times), statistics.median(time[1] for time in times)


def row(work: str, ours: float, name: str, baseline: float, target: str) -> None:
    print(
        f"{work:<28}{ours:7.2f} s   {name:<24}{baseline:7.2f} s   {ours / baseline:.2f}x   target {target}", flush=True
    )


def detect(bench: Bench) -> None:
    for options in ([], ["--json"]):
        ours, ssh = compare(
            partial(bench.seconds, [str(CLI), "detect", "--host", "npu", *options]),
            partial(bench.seconds, [*bench.ssh, "true"]),
            11,
        )
        row(" ".join(["detect", *options, "over SSH"]), ours, "ssh HOST true", ssh, "1.7x")


def run(bench: Bench) -> None:
    bench.host.write("/root/setup.sh", "".join(bench.lines(bench.wizard("export"))))

    def afresh(command: list[str]) -> float:
        bench.host.run("rm -rf /root/ascend-setup/envs /var/lib/ascend-setup/environments")
        return bench.seconds(command)

    ours, direct = compare(lambda: afresh(bench.wizard("apply")), lambda: afresh([*bench.ssh, "bash setup.sh"]), 3)
    row("A run through the wizard", ours, "the script, over ssh", direct, f"{1.05 + 1 / direct:.2f}x (5% + 1 s)")


def idle(bench: Bench) -> None:
    if not shutil.which("ansible-playbook"):
        print("A run with nothing to do: skipped, since its baseline needs ansible-core")
        return
    settings = {"ansible_pipelining": True, "ansible_python_interpreter": "/usr/bin/python3"}
    play = {"hosts": "all", "gather_facts": False, "vars": settings, "tasks": [{"command": "true"}] * 20}
    (bench.folder / "empty.yaml").write_text(json.dumps([play]))
    bench.environment["ANSIBLE_SSH_ARGS"] = f"-F {bench.config} -o ControlMaster=auto -o ControlPersist=5"
    ours, ansible = compare(
        lambda: bench.seconds(bench.wizard("apply", "--no-verify")),
        lambda: bench.seconds(["ansible-playbook", "-i", "npu,", "empty.yaml"]),
        5,
    )
    row("A run with nothing to do", ours, "20 empty Ansible tasks", ansible, "0.25x")


@contextmanager
def among_copies(bench: Bench) -> Iterator[Callable[[int, list[str]], float]]:
    """Gives a function that times a command among so many environments. All but the first are copies of the first."""
    envs, summaries = "/root/ascend-setup/envs", "/var/lib/ascend-setup/environments"
    bench.host.run(f"""set -e; mkdir /root/spare-summaries
        for number in {{01..79}}; do
            rename="s/=bench$/=copy$number/; s|/bench$|/copy$number|; s/: bench$/: copy$number/"
            cp -al {envs}/bench {envs}/copy$number
            sed -i "$rename" {envs}/copy$number/generations/*/entry
            sed "$rename" {summaries}/root@bench >/root/spare-summaries/root@copy$number
        done""")

    def among(count: int, command: list[str]) -> float:
        bench.host.run(f"cp -p /root/spare-summaries/root@copy{{01..{count - 1:02}}} {summaries}")
        listed = json.loads("".join(bench.lines([str(CLI), "list", "--json", "--host", "npu"])))["environments"]
        if len(listed) != count:
            sys.exit(f"The host lists {len(listed)} environments, not {count}.")
        seconds = bench.seconds(command)
        bench.host.run(f"rm {summaries}/root@copy*")
        return seconds

    yield among
    bench.host.run(f"rm -r {envs}/copy* /root/spare-summaries")


def crowd(bench: Bench) -> None:
    with among_copies(bench) as among:
        command = bench.wizard("apply", "--no-verify")
        many, few = compare(partial(among, 80, command), partial(among, 3, command), 5)
        row("Nothing to do, among 80", many, "among 3 environments", few, "1.5x")
        command = [str(CLI), "list", "--host", "npu"]
        many, few = compare(partial(among, 80, command), partial(among, 8, command), 7)
        row("list, with 80 environments", many, "with 8 environments", few, "2x")


def people(bench: Bench) -> None:
    """Each side makes twenty accounts with a key, a chip and a verified copy of one environment."""

    def key_of(user: str) -> str:
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", bench.folder / user], check=True)
        return (bench.folder / f"{user}.pub").read_text()

    common = ["--host", "npu", "--allow", "eula"]
    singles = 0.0
    for number in range(20):
        key_of(user := f"single{number}")
        options = ["--user", "root", "--to-user", user, "--ssh-key", f"{user}.pub", "--chips", str(number % 8)]
        singles += bench.seconds([str(CLI), "clone", "bench", "bench", *options, *common])
    bench.seconds([str(CLI), "offboard", *(f"single{number}" for number in range(20)), "--yes", "--host", "npu"])
    users = [f"student{number}" for number in range(20)]
    (bench.folder / "class.csv").write_text("user,key\n" + "".join(f"{user},{key_of(user)}" for user in users))
    together = bench.seconds([str(CLI), "add-people", "class.csv", "--like", "bench", *common])
    row("A class of twenty", together, "twenty runs of clone", singles, "0.5x")
    bench.seconds([str(CLI), "offboard", *users, "--yes", "--host", "npu"])


def preview(bench: Bench) -> None:
    """A user has put the files into the environment's Python, where each must be told from ours."""
    folder = "/root/ascend-setup/envs/bench/python/lib/python3.11/site-packages/theirs"
    bench.host.run(
        f"set -e; for part in {{1..600}}; do mkdir -p {folder}/$part; cd {folder}/$part; touch {{1..1000}}; done"
    )
    # A preview that nobody agrees to exits 3.
    command = ["bash", "-c", '"$0" remove bench --host npu; (($? == 3))', str(CLI)]
    find = [*bench.ssh, f"find {folder} -printf '%s %T@ %P\\n' >/dev/null"]
    ours, plain = compare(lambda: bench.seconds(command), lambda: bench.seconds(find), 3)
    row("Preview of 600,000 files", ours, "find, over ssh", plain, "5x")
    bench.host.run(f"rm -r {folder}")


def latency(bench: Bench) -> None:
    """Both ends share one clock. The step that writes the activate file is made to print it."""
    talk = 'for i in {1..100}; do echo "clock $EPOCHREALTIME"; sleep 0.0$((RANDOM % 90 + 10)); done'

    def delays(command: list[str]) -> list[float]:
        return [time.time() - float(line.split()[1]) for line in bench.lines(command) if line.startswith("clock ")]

    bench.host.write(
        "/usr/local/bin/mv", f'#!/bin/bash\n[[ $1 != */bench/activate.new ]] || {talk}\nexec /bin/mv "$@"', 0o755
    )
    bench.host.run("rm /root/ascend-setup/envs/bench/activate")
    ours, plain = delays(bench.wizard("apply", "--no-verify")), delays([*bench.ssh, talk])
    bench.host.run("rm /usr/local/bin/mv")
    figures = [f"median {statistics.median(it) * 1000:.1f} ms, worst {max(it) * 1000:.1f} ms" for it in (ours, plain)]
    print(f"{'A line, host to client':<28}{figures[0]}   plain ssh: {figures[1]}   target 100 ms", flush=True)


def upload(bench: Bench) -> None:
    wheel = bench.folder / "supplied/large-1.0-py3-none-any.whl"
    wheel.parent.mkdir()
    with open(wheel, "wb") as file:
        file.seek(UPLOAD_BYTES)
        file.write(b"PK\x05\x06" + bytes(18))

    # A virtual machine may hand freed memory back within seconds, and is then slower to fill its cache. The wizard
    # plans before it uploads, so without the pause only scp would write into memory that was just freed.
    clear = "rm -rf /root/received; sleep 8"

    def ours() -> float:
        bench.host.run(clear)
        command = bench.wizard("apply", "--no-verify", upload=str(wheel.parent), packages="/root/received")
        heard = {line.partition(" ")[0]: time.perf_counter() for line in bench.lines(command)}
        return heard["Checking"] - heard["Uploading"]

    def scp() -> float:
        bench.host.run(clear)
        whole = bench.seconds(["scp", "-F", bench.config, str(wheel), "npu:/root/received"])
        return whole - bench.seconds([*bench.ssh, "true"])

    seconds = compare(ours, scp, 3)
    row("Uploading 2 GB", seconds[0], "scp, less its login", seconds[1], "1.2x, checksum aside")


def wheels(bench: Bench) -> None:
    """Half as many show whether the time grows in a line."""
    fill = """import hashlib, os, sys, zipfile
with open("SHA256SUMS", "w") as sums:
    for number in range(int(sys.argv[1])):
        with zipfile.ZipFile(name := f"package{number}-1.0-py3-none-any.whl", "w") as wheel:
            wheel.writestr("data", os.urandom(100_000))
        print(hashlib.sha256(open(name, "rb").read()).hexdigest(), "", name, file=sums)"""
    for count in (2500, 5000):
        bench.host.run(f"mkdir -p /srv/wheels; cd /srv/wheels; python3 - {count}", input=fill)
        ours, sums = compare(
            lambda: bench.seconds(bench.wizard("plan", packages="/srv/wheels")),
            lambda: bench.seconds([*bench.ssh, "cd /srv/wheels; sha256sum -c --quiet SHA256SUMS"]),
            3,
        )
        row(f"A plan with {count} wheels", ours, "sha256sum -c, over ssh", sums, f"{3 + 1 / sums:.2f}x (3x + 1 s)")
    bench.host.run("rm -r /srv/wheels")


def main() -> None:
    rows = {
        function.__name__: function for function in (detect, run, idle, crowd, preview, latency, upload, wheels, people)
    }
    if unknown := set(sys.argv[1:]) - set(rows):
        sys.exit(f"There is no row {', '.join(unknown)}. Rows: {', '.join(rows)}")
    if reason := unavailable():
        print(f"The host benchmarks are skipped: {reason}")
        return
    host = Host.start(Options(driver="25.5.2", cann="9.0.0", nnal=True, root_size=""), owner=os.getpid())
    try:
        with tempfile.TemporaryDirectory(prefix="ascend-bench-") as folder:
            bench = Bench(host, Path(folder))
            bench.seconds(bench.wizard("apply", "--no-verify"))
            for name in sys.argv[1:] or rows:
                rows[name](bench)
    finally:
        host.stop()


if __name__ == "__main__":
    main()
