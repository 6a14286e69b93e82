"""Random changes, kills, rollbacks and removals end no job, and touch nobody else's files.

After each, every planted file and folder is where its owner can read and write it, with its mode,
and nobody else can read it.

ASCEND_SETUP_TEST_ACTIONS and ASCEND_SETUP_TEST_SEED choose how many actions, and which.
"""

import os
import random
import time
from collections import Counter
from shlex import quote

from lab import CONSENTS, READY, said
from watching import inside

ACTIONS = int(os.environ.get("ASCEND_SETUP_TEST_ACTIONS", "12"))
SEED = int(os.environ.get("ASCEND_SETUP_TEST_SEED", "1"))
# Ascend Setup makes both accounts. One works in the home, and the other in a base folder that is shared.
ROOTS = {"ann": "/home/ann/ascend-setup", "bea": "/data/shared"}
USERS = tuple(ROOTS)
STEPS = ("workspace", "python", "container", "activate", "runtime", "framework", "record", "driver", "job", "switch")
GIT = "git -c user.name=me -c user.email=me@example.test"


class Environment:
    """One of a user's two environments, and the work that was put into it."""

    def __init__(self, root, choose, user, method):
        self.root, self.host, self.choose, self.user, self.method = root, root.host, choose, user, method
        self.folder = f"{ROOTS[user]}/envs/{method}"
        self.enter = f"sudo -n /usr/local/lib/ascend-setup/enter/{user}/{method}"
        self.container, self.label = f"{user}-box", f"label=ascend-setup.environment={user}/{method}"
        self.job, self.complete = None, False
        self.planted = {}  # the mode of each file or folder by its name, and None for a line in a file of ours
        self.in_place = set()  # the paths that must still lead to them
        self.recipe = {"release": "0.9.5", "extras": []}

    def profile(self):
        profile = {"framework": "llamafactory", "method": self.method, "name": self.method, "user": self.user}
        profile["account"] = {"create": True}
        if not self.folder.startswith("/home"):
            profile["root"] = ROOTS[self.user]
        profile["chips"] = [self.choose([0, 1]) + 2 * USERS.index(self.user) + 4 * (self.method == "image")]
        changes = [{"release": "0.9.5"}, {"release": "main"}, {"extras": []}, {"extras": ["deepspeed"]}]
        self.recipe.update(self.choose(changes))
        profile.update(self.recipe)
        if self.method == "image":
            profile["container"] = {"name": self.container, "shm": self.choose(["16g", "17g"])}
        return profile

    def current_container(self):
        """A kill between Docker's two renames leaves it without its usual name, until the next apply."""
        generation = f"label=ascend-setup.generation=$(readlink {self.folder}/generations/current)"
        return f"$(docker ps -aq -f {self.label} -f {generation})"

    def run(self, script, options=""):
        """As the owner, in the environment."""
        if self.method == "image":
            return self.host.run(f"{self.enter} {options} bash -e", user=self.user, input=script)
        return self.host.run(f"source {self.folder}/activate; set -e\n{script}", user=self.user)

    def plant(self, text):
        in_box = self.method == "image"
        checkout, own = ("/app", "/opt/ascend-setup") if in_box else (f"{self.folder}/LlamaFactory", self.folder)
        work = "/work" if in_box else f"{own}/work"
        for name in (f"{text}-file", f"{text}-folder"):
            folder = self.choose([checkout, f"{checkout}/saves", f"{checkout}/data", own, work])
            if name.endswith("file"):
                make, mode = f"echo {name} >", self.choose(["644", "640", "600", "755"])
            else:
                make, mode = "mkdir ", self.choose(["755", "750", "700"])
            self.run(f"mkdir -p {folder}; {make}{folder}/{name}; chmod {mode} {folder}/{name}")
            self.planted[name] = mode
            if not in_box or folder in (work, f"{checkout}/saves"):
                self.in_place.add(f"{folder}/{name}")
        edits = [f"echo '# {text}-line' >>{file}" for file in (f"{checkout}/requirements/npu.txt", f"{own}/activate")]
        if not in_box:
            commit = f"$({GIT} commit-tree -p HEAD -m {text} 'HEAD^{{tree}}')"
            edits.append(f"cd {checkout}; git branch work/{text}-line {commit}; git pack-refs --all")
            edits.append(f"echo '# {text}-line' >>$(python -c 'import numpy; print(numpy.__file__)')")
        self.run(self.choose(edits))
        self.planted[f"{text}-line"] = None

    def start_job(self):
        """It ends with its last import, once it is told to."""
        code = "import os, time\nwhile not os.path.exists('/tmp/go-%s'): time.sleep(0.1)\n" % self.user
        code += "import llamafactory.cli, email.mime.text; print('finished')"
        start = (
            f"rm -f /tmp/go-{self.user}; setsid python -c {quote(code)} >/tmp/job-{self.user} 2>&1 </dev/null & echo $!"
        )
        pid = self.run(start).stdout.strip()
        box = (
            self.host.run(f"docker inspect -f '{{{{.Id}}}}' {self.current_container()}").stdout.strip()
            if self.method == "image"
            else ""
        )
        self.job = (f"docker exec -i {box} bash" if box else "bash", pid)

    def beside_job(self, script):
        return self.host.run(self.job[0], input=script, check=False)

    def job_is_alive(self):
        return self.beside_job(f"grep -qa go- /proc/{self.job[1]}/cmdline").returncode == 0

    def finish_job(self):
        self.beside_job(f"install -o {self.user} /dev/null /tmp/go-{self.user}")
        self.host.wait_until(lambda: not self.job_is_alive(), "the job's end")
        assert self.beside_job(f"cat /tmp/job-{self.user}").stdout == "finished\n"
        self.job = None

    def layers(self):
        """Where its containers keep what is written in them."""
        return f"$(docker ps -aq -f {self.label} | xargs -r docker inspect -f '{{{{.GraphDriver.Data.UpperDir}}}}')"

    def search(self, folders):
        """A script that prints "NAME MODE PATH" for each planted thing that whoever runs it can read and write."""
        return f"""
            find {folders} -name 'planted-*' \\( -type f -size +0 -o -type d -executable \\) -readable -writable \\
                -printf '%f %m %p\\n' 2>/dev/null || true
            grep -rHoasE 'planted-[0-9]+-line' {folders} | while IFS=: read -r path name; do
                if [[ -w $path ]]; then echo "$name None $path"; fi
            done"""

    def check_planted(self):
        if not self.planted:
            return
        on_host = self.host.run(self.search(self.folder), user=self.user).stdout
        paths = "".join(line.split(" ", 2)[2] + "\n" for line in on_host.splitlines())
        stranger = "while read -r path; do [[ ! -r $path ]] || echo $path; done; ls /var/lib/docker 2>/dev/null || true"
        assert self.host.run(stranger, user="engineer", input=paths).stdout == ""

        def not_among(names, found):
            present = {tuple(line.split()[:2]) for line in found.splitlines()}
            return {name for name in names if (name, str(self.planted[name])) not in present}

        lost = not_among(self.planted, on_host)
        listing = f"docker ps -a -f {self.label} --format '{{{{.Label \"ascend-setup.generation\"}}}} {{{{.State}}}}'"
        for generation, state in map(str.split, self.host.run(listing).stdout.splitlines()):
            if lost and not self.host.exists(f"{self.folder}/generations/{generation}/.state/unfinished"):
                option = f"--generation {generation}"
                lost = not_among(lost, self.run(self.search("/app /opt/ascend-setup"), option).stdout)
                if state != "running":
                    self.host.run(f"{self.enter} {option} --stop", user=self.user)
        assert not lost

    def tree(self):
        # A job writes Python's caches at its end only.
        listing = f"find {self.folder} {self.layers()} -printf '%p %u %s %T@\\n' 2>/dev/null"
        return set(self.host.run(listing, check=False).stdout.splitlines())


def kill_at(root, subject, arguments, step, delay):
    """Kills the runner, and all that it started, once it has begun that step or check."""
    current = inside(root.host, "/var/lib/ascend-setup/runs/current")
    earlier = current.exists() and os.readlink(current)

    def began():
        return (
            current.exists()
            and os.readlink(current) != earlier
            and f"\t{step}\trunning" in (current / "events").read_text()
        )

    with root.cli.start(*arguments, "--host", root.alias, host=root.host) as process:
        root.host.wait_until(lambda: process.poll() is not None or began(), step, 200)
        time.sleep(delay)
        root.host.run(
            f"""for session in $(ps -eo sid,args | awk '/[r]un.sh --run-folder/ {{print $1}}' | sort -u); do
                pkill -KILL -s $session
            done
            for box in $(docker ps -q -f {subject.label}); do
                docker exec -u 0 $box bash -c 'for f in /tmp/.ascend-setup-*; do kill -KILL -- -$(<$f); rm $f; done'
            done""",
            check=False,
        )
        process.communicate(timeout=100)
    return "killed" if process.returncode == 1 else "not killed"


def act(root, environment, choose):
    names = (environment.method, "--user", environment.user, "--yes")
    apply = ("apply", root.write_profile(environment.profile()), "--allow", CONSENTS)
    action = choose(["apply"] * 4 + ["kill"] * 4 + ["rollback"] * 4 + ["remove", "kill-remove"])
    if not environment.complete and action == "rollback":
        action = "apply"
    if action == "kill":
        return "apply", kill_at(root, environment, apply, choose(STEPS), choose([0, 0.2, 0.6]))
    if action == "kill-remove":
        return "remove", kill_at(
            root, environment, ("remove", *names), choose(["remove_container", "remove_files"]), choose([0, 0.1])
        )
    # The caller verifies in any case.
    done = root.command(*((*apply, "--no-verify") if action == "apply" else (action, *names)), status=None)
    expected = ("no previous version", "does not end", "no environment")
    assert done.returncode == 0 or (done.returncode > 1 and any(text in said(done) for text in expected)), said(done)[
        -4000:
    ]
    return action, "done" if done.returncode == 0 else "refused"


def test_random_actions(start_lab):
    root, choose = start_lab(arch="aarch64", docker=True, **READY), random.Random(SEED).choice
    environments = [Environment(root, choose, user, method) for user in USERS for method in ("manual", "image")]
    root.host.run(f"mkdir -pm 1777 {ROOTS['bea']}")
    tally = Counter()
    for number in range(ACTIONS):
        # A short run stays with one user, so that it gets beyond first installs.
        subject = environments[2] if number == 0 else choose(environments if ACTIONS > 50 else environments[:2])
        if subject.complete:
            subject.plant(f"planted-{number}")
            if subject.job and choose([True, False]):
                subject.finish_job()
            elif not subject.job and choose([True, False]):
                subject.start_job()
        others = [other for other in environments if other.user != subject.user]
        before = [other.tree() for other in others]
        outcome = act(root, subject, choose)
        print(number, subject.user, subject.method, *outcome, flush=True)
        tally[outcome] += 1

        changed = [line for other, tree in zip(others, before) for line in other.tree() ^ tree]
        assert not changed, "\n".join(sorted(changed)[:40])
        for environment in environments:
            assert not environment.job or environment.job_is_alive()
        # Nothing of the other user's has changed, as was just shown.
        for environment in environments:
            if environment.user == subject.user:
                environment.check_planted()
        subject.complete = root.listed().get((subject.user, subject.method), {}).get("complete", False)
        if not subject.complete:
            subject.in_place.clear()
        elif subject.in_place:
            subject.run("\n".join(f"test -w {path}" for path in subject.in_place))
        if subject.complete and outcome[1] != "refused":
            subject.run("cd /; python -c 'import llamafactory.cli, torch_npu'")
            # Verification takes most of a long run's time.
            if ACTIONS <= 50 or number % 5 == 0:
                root.command("verify", subject.method, "--user", subject.user)
    for environment in environments:
        if environment.job:
            environment.finish_job()
    print(tally)
    assert any(environment.planted for environment in environments)
