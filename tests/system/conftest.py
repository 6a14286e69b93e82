"""Fixtures for tests that run the product against a test host. See ../host/README.md."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(SOURCE / "tests/host"))

from simhost.checksums import write_checksums  # noqa: E402
from simhost.host import Host, unavailable  # noqa: E402
from simhost.options import Options  # noqa: E402

pytest.register_assert_rewrite("lab")
from lab import Lab  # noqa: E402


class Cli:
    """Runs ascend-setup-cli with folders of its own. ssh reaches the newest host, or the one given as `host`.

    With `online`, it runs on a computer that reaches that host's upstream server.
    """

    online = False
    locks = None  # a folder, in place of the stand-ins' own

    def __init__(self, program, folder, hosts):
        self.program, self.folder, self.hosts = program, folder, hosts
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("SSH_")}
        for kind in ("config", "data", "state", "cache"):
            (folder / kind).mkdir()
            self.environment[f"XDG_{kind.upper()}_HOME"] = str(folder / kind)
        (folder / "no-hosts").write_text("ProxyCommand false\n")

    def _invocation(self, arguments, host, env):
        host = host or (self.hosts[-1] if self.hosts else None)
        if host:
            # Not without one: the practice server reports the published sums.
            write_checksums(self.folder / "config", self.locks)
        config = host.ssh_config if host else self.folder / "no-hosts"
        enter, environment = [], self.environment
        if self.online:
            enter, outside = host.outside(self.folder)
            environment = {**outside, **{name: value for name, value in environment.items() if name.startswith("XDG_")}}
        return {
            "args": [*enter, self.program, *map(str, arguments)],
            "env": {**environment, "ASCEND_SETUP_SSH_CONFIG": str(config), **(env or {})},
            "cwd": self.folder,
            "text": True,
            "errors": "replace",
            # No controlling terminal, so that nothing can prompt the person who runs the tests.
            "start_new_session": True,
        }

    def __call__(self, *arguments, host=None, env=None, input="", timeout=300):
        invocation = self._invocation(arguments, host, env)
        return subprocess.run(**invocation, input=input, capture_output=True, timeout=timeout)

    def start(self, *arguments, host=None, env=None):
        """A process that is still running, with both of its streams on `stdout`."""
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        invocation = self._invocation(arguments, host, env)
        # Tests send it signals, which it would ignore if the tests run under nohup or in the background.
        invocation["args"] = ["env", "--default-signal", *invocation["args"]]
        return subprocess.Popen(**invocation, **streams)


@pytest.fixture
def running_hosts():
    hosts = []
    yield hosts
    for host in hosts:
        if host.folder.exists():
            print((host.folder / "supervisor.log").read_text(), end="", file=sys.stderr)
        host.stop()


@pytest.fixture
def start_host(running_hosts):
    if reason := unavailable():
        pytest.skip(reason)

    def start(**options):
        running_hosts.append(Host.start(Options(**options), owner=os.getpid()))
        return running_hosts[-1]

    return start


@pytest.fixture
def host(start_host):
    """A bare Debian server with eight A2 cards."""
    return start_host()


def make_cli(hosts, tmp_path_factory):
    program = Path(os.environ.get("ASCEND_SETUP_BIN", SOURCE / "build/bin")).resolve() / "ascend-setup-cli"
    if not program.exists():
        pytest.fail(f"{program} is not built")
    return Cli(program, tmp_path_factory.mktemp("cli"), hosts)


@pytest.fixture
def cli(running_hosts, tmp_path_factory):
    return make_cli(running_hosts, tmp_path_factory)


@pytest.fixture
def start_lab(start_host, cli):
    """Starts a host, and gives the product as it is used on that host."""
    return lambda login="root", **options: Lab(cli, start_host(**options), login)


@pytest.fixture(scope="module")
def start_shared_lab(tmp_path_factory):
    """As start_lab, for a host that the tests of one file share."""
    if reason := unavailable():
        pytest.skip(reason)
    hosts = []

    def start(login="root", **options):
        cli = make_cli(hosts, tmp_path_factory)
        hosts.append(Host.start(Options(**options), owner=os.getpid()))
        return Lab(cli, hosts[-1], login)

    yield start
    for host in hosts:
        host.stop()
