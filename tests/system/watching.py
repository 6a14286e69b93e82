"""A command line that is still running, and ways to hold a run still so that a fault meets it at a known step."""

import json
import threading
import time
from pathlib import Path

from lab import CONSENTS, assert_ran_as_reviewed


def wait_for(condition, what, timeout=120):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what() if callable(what) else what}"
        time.sleep(0.02)
    return result


class Wizard:
    """ascend-setup-cli --json in the background."""

    def __init__(self, lab, *arguments, env=None):
        arguments = (*arguments, "--host", lab.alias, "--json", "--sudo-password-stdin")
        self.process = lab.cli.start(*arguments, host=lab.host, env=env)
        self.process.stdin.write(lab.host.passwords.get(lab.login, "") + "\n")
        self.process.stdin.close()
        self.output = ""
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()

    @classmethod
    def applying(cls, lab, profile, *arguments, env=None):
        return cls(lab, "apply", lab.write_profile(profile), "--allow", CONSENTS, *arguments, env=env)

    def _read(self):
        for line in self.process.stdout:
            self.output += line

    def alive(self):
        return self.reader.is_alive()

    def wait_until(self, condition):
        wait_for(lambda: not self.alive() or condition(), lambda: self.output[-3000:])
        assert condition(), self.output[-3000:]

    def wait_to_say(self, text, times=1):
        self.wait_until(lambda: self.output.count(text) >= times)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def result(self, status, outcome=None):
        wait_for(lambda: not self.alive(), lambda: self.output[-3000:], 240)
        assert self.process.wait() == status, self.output[-6000:]
        result = json.loads(self.output[self.output.rfind("\n{\n") + 1 :])
        assert result.get("outcome") == outcome, self.output[-6000:]
        if "plan" in result and "steps" in result:
            pending = [step["id"] for step in result["plan"]["steps"] if step["action"] != "keep"]
            results = {step["id"]: step["result"] for step in result["steps"]}
            # The wizard's own uploads, which come between Review and the run, may leave nothing to fetch.
            if "Uploading" in self.output and results.get("fetch") == "kept":
                del results["fetch"]
            assert_ran_as_reviewed(pending, results)
        return result


def inside(host, path):
    """A path of the host as this machine sees it, which is far cheaper to poll than a command there."""
    return Path(f"/proc/{(host.folder / 'init.pid').read_text().strip()}/root{path}")


def assert_log_is_whole(lab, result):
    assert Path(result["log"]).read_bytes().decode(errors="replace") == lab.last_run().log


class Gate:
    """Holds each step, and the first check, as it begins: every one of them starts through env."""

    FOLDER = "/var/tmp/gate"

    def __init__(self, host):
        self.host = host
        host.run(f"mkdir -m 777 {self.FOLDER}")
        host.write("/usr/local/bin/env", (Path(__file__).parent / "gate.sh").read_text(), 0o755)

    def wait(self, wizard):
        """The id of the step at which the wizard's run is held, or None if the wizard has ended."""

        def held():
            try:
                return inside(self.host, f"{self.FOLDER}/held").read_text().split()
            except OSError:
                return None

        wait_for(lambda: held() or not wizard.alive(), lambda: wizard.output[-3000:])
        if not (words := held()):
            return None
        inside(self.host, f"{self.FOLDER}/held").unlink()
        step, self.session = words
        return step

    def open(self, step):
        inside(self.host, f"{self.FOLDER}/open-{step}").touch()

    def remove(self):
        self.open("all")

    def processes(self):
        """The ids of all that is left of the run that was last held."""
        listing = self.host.run(f"ps -o pid=,stat= -s {self.session}", check=False).stdout
        return [line.split()[0] for line in listing.splitlines() if "Z" not in line]

    def kill_run(self):
        while processes := self.processes():
            self.host.run(f"kill -KILL {' '.join(processes)}", check=False)
