"""The product as one user uses it on one test host, and what its runs leave there."""

import json
import signal
import uuid
from dataclasses import dataclass
from shlex import join, quote

# The scripts of earlier releases refuse a consent that they do not know.
EARLIER_CONSENTS = "eula,driver,reboot,privileged,untested"
CONSENTS = f"{EARLIER_CONSENTS},sshd"
ALIASES = {"root": "npu-root", "admin": "npu", "engineer": "npu-engineer"}
# Every run is recorded, even one that changes nothing.
RUN_RECORDS = ("/var/lib/ascend-setup/runs", "/home/*/.local/state/ascend-setup/runs")
RUN_LINKS = "/var/lib/ascend-setup/runs /home/*/.local/state/ascend-setup/runs /dev/shm/ascend-setup-runs.*"
NEWEST_RUN = f"$(ls -dt $(printf '%s/current ' {RUN_LINKS}) 2>/dev/null | head -n 1)"
NEED_SUDO = ("apply", "verify", "remove", "rollback", "clone", "offboard", "add-people", "upgrade", "clean", "report")
# A host on which only the environment is left to install.
READY = {"driver": "25.5.2", "cann": "9.0.0", "nnal": True}


def said(done):
    return done.stdout + done.stderr


def ended(done, status):
    assert done.returncode == status, said(done)[-5000:]
    return done


def assert_ran_as_reviewed(pending, results):
    """Each step that the run reached had work to do if and only if Review said so. `results` are by step."""
    # Only the driver's installer can tell that it needs no reboot after all.
    reached = {step: result for step, result in results.items() if result != "waiting" and step != "reboot"}
    assert {step for step in reached if step in pending} == {step for step in reached if reached[step] != "kept"}


@dataclass
class Check:
    layer: str
    chip: str
    state: str = "pending"
    output: str = ""


class Run:
    """A run as the host recorded it, whatever the command line made of it."""

    def __init__(self, events, log):
        self.log, self.steps, self.checks = log, {}, {}
        output_start = 0
        for _, offset, kind, *fields in (line.split("\t") for line in events.splitlines()):
            if kind == "step":
                self.steps[fields[0]] = fields[1]
            elif kind == "plan-check":
                self.checks[fields[0]] = Check(layer=fields[2], chip=fields[1])
            elif kind == "output":
                output_start = int(offset)
            elif kind == "check" and fields[1] != "running":
                self.checks[fields[0]].state = fields[1]
                self.checks[fields[0]].output = log.encode()[output_start : int(offset)].decode(errors="replace")

    def failed(self):
        return [check for check in self.checks.values() if check.state == "failed"]

    def chips(self, state="passed"):
        return sorted({int(check.chip) for check in self.checks.values() if check.chip != "-" and check.state == state})

    def assert_verified(self, chips):
        assert {check.state for check in self.checks.values()} <= {"passed", "skipped"}, self.log[-5000:]
        assert self.chips() == list(chips)

    def assert_all_kept(self):
        assert set(self.steps.values()) == {"kept"}, self.steps


class Job:
    CODE = """
import os, sys, time
while not os.path.exists(sys.argv[1]):
    time.sleep(0.05)
import torch, email.mime.text
print(*sys.version_info[:2], torch.__version__)
"""

    def __init__(self, lab, folder, python):
        self.host, self.file = lab.host, f"/tmp/job-{uuid.uuid4().hex}"
        start = f"setsid {python} -c {quote(self.CODE)} {self.file}.go >{self.file} 2>&1 </dev/null & echo $!"
        self.pid = lab.inside(folder, start)
        # A process has no command line while it turns into another program.
        is_python = f"[[ $(readlink /proc/{self.pid}/exe) == */python* ]]"
        self.host.wait_until(
            lambda: not self.host.run(is_python, check=False).returncode and self.is_alive(), "the job"
        )

    def is_alive(self):
        return self.host.run(f"grep -qa job- /proc/{self.pid}/cmdline", check=False).returncode == 0

    def finish(self):
        """Its Python's and its torch's versions."""
        assert self.is_alive(), self.host.read(self.file)
        self.host.run(f"touch {self.file}.go")
        self.host.wait_until(lambda: not self.is_alive(), "the job's end")
        return self.host.read(self.file).strip().partition("+")[0]


class Lab:
    def __init__(self, cli, host, login="root"):
        self.cli, self.host, self.login = cli, host, login
        self.alias = ALIASES[login]
        self.home = "/root" if login == "root" else f"/home/{login}"

    def as_user(self, login):
        return Lab(self.cli, self.host, login)

    def allow_sudo_without_password(self):
        self.host.write("/etc/sudoers.d/tests", f"{self.login} ALL=(ALL) NOPASSWD: ALL\n", 0o440)

    def write_profile(self, profile):
        file = self.cli.folder / "profile.yaml"
        file.write_text(json.dumps({"format": 1, "method": "manual", **profile}, ensure_ascii=False, indent=1))
        return file

    def command(self, *arguments, status=0, **options):
        """Runs a command of the command line against the host. A status of None accepts any."""
        if self.login == "admin" and arguments[0] in NEED_SUDO:
            arguments += ("--sudo-password-stdin",)
            options["input"] = self.host.passwords["admin"] + "\n"
        done = self.cli(*arguments, "--host", self.alias, host=self.host, **options)
        if status is not None:
            ended(done, status)
        # So every test that applies a profile after a fault, or after a change by hand, also tests Review.
        if self.host and done.returncode == 0 and arguments[0] in ("apply", "rollback", "clone", "remove"):
            reviewed, _, events = self.host.run(f"cd {NEWEST_RUN}; cat reviewed - events", input="\0").stdout.partition(
                "\0"
            )
            # After a reboot, the events hold more than one plan's steps.
            if events.count("\tbegin\t") == 1:
                assert_ran_as_reviewed(reviewed.split(), Run(events, "").steps)
        return done

    def plan(self, profile, status=0):
        return json.loads(self.command("plan", self.write_profile(profile), "--json", status=status).stdout)

    def actions(self, profile):
        return {layer["id"]: layer["action"] for layer in self.plan(profile)["layers"]}

    def findings(self, profile, outcome, status=0):
        """The pre-flight checks with that outcome, as the text of each by its id."""
        texts = {}
        for check in self.plan(profile, status)["preflight"]:
            if check["outcome"] == outcome:
                texts[check["id"]] = (
                    texts.get(check["id"], "") + f"{check['title']} {check['evidence']} {check['remedy']}\n"
                )
        return texts

    def blocked(self, profile, check):
        """What this pre-flight check says, having stopped `apply` before any change."""
        before = self.snapshot()
        text = self.findings(profile, "blocking", status=3)[check]
        self.apply(profile, status=3)
        assert self.changes_since(before) == []
        return text

    def consent(self, profile, name):
        return {consent["id"]: consent["text"] for consent in self.plan(profile)["consents"]}[name]

    def apply(self, profile, allow=CONSENTS, **options):
        return self.command("apply", self.write_profile(profile), "--allow", allow, **options)

    def cancel_when(self, profile, condition):
        """Applies a profile, and presses Ctrl-C once the condition holds."""
        arguments = ("apply", self.write_profile(profile), "--allow", CONSENTS, "--host", self.alias)
        with self.cli.start(*arguments, host=self.host) as process:
            self.host.wait_until(lambda: process.poll() is not None or condition(), "the moment to cancel", 200)
            process.send_signal(signal.SIGINT)
            output = process.communicate(timeout=60)[0]
        assert process.returncode == 1, output

    def export(self, profile, *arguments):
        return self.command("export", self.write_profile(profile), *arguments).stdout

    def run_script(self, script, *arguments, status=0):
        """Runs a script on the host without the wizard. None runs the last one again."""
        if script is not None:
            self.host.write(f"{self.home}/setup.sh", script, user=self.login)
        done = self.host.run(join(["bash", "setup.sh", *arguments]), user=self.login, check=False)
        return done if status is None else ended(done, status)

    def last_run(self):
        events, _, log = self.host.run(f"cd {NEWEST_RUN}; cat events - log", input="\0").stdout.partition("\0")
        return Run(events, log)

    def install(self, profile, chips=(0, 1), **options):
        """Applies a profile on these chips, to a passed verification."""
        self.apply({"chips": list(chips), **profile}, **options)
        run = self.last_run()
        run.assert_verified(chips)
        return run

    def snapshot(self):
        return self.host.snapshot(RUN_RECORDS)

    def changes_since(self, snapshot):
        return self.host.changes_since(snapshot, RUN_RECORDS)

    def folder(self, name):
        return f"{self.home}/ascend-setup/envs/{name}"

    def listed(self):
        """The ledger's environments, by user and name."""
        entries = json.loads(self.command("list", "--json").stdout)["environments"]
        return {(entry["user"], entry["name"]): entry for entry in entries}

    def build(self, profile, *arguments, **options):
        """Applies a profile without the checks, which take most of the time."""
        file = self.write_profile({"chips": [0], **profile})
        return self.command("apply", file, "--allow", CONSENTS, "--no-verify", *arguments, **options)

    def preview_removal(self, name, *arguments):
        """What would become of each path."""
        plan = json.loads(self.command("remove", name, "--json", *arguments, status=3).stdout)["plan"]
        return {path["path"]: path["fate"] for path in plan["paths"]}

    def can_read(self, user, path):
        return self.host.run(f"test -r {quote(path)}", user=user, check=False).returncode == 0

    def files_with(self, text, folder):
        # Another test may be searching this machine's process list for the same password.
        return self.host.run(f"grep -rlF -f - {quote(folder)}", input=text, check=False).stdout.splitlines()

    def start_job(self, folder, python="python"):
        """Starts a job that imports its packages only when it is finished."""
        return Job(self, folder, python)

    def inside(self, folder, script):
        """What a script prints after it has sourced the activate file in this folder."""
        return self.host.run(f"source {quote(folder)}/activate; {script}", user=self.login).stdout.strip()
