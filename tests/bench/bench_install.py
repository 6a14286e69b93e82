"""Times LLaMA-Factory's install with real wheels, at 100 Mbit/s a connection, until its trainer has imported.

torch and torch_npu are the stand-ins of tests/upstream, for the wizard and for the baseline alike. Needs root.
"""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Callable

SOURCE = Path(__file__).resolve().parents[2]
sys.path += [str(SOURCE / "tests" / folder) for folder in ("host", "system", "upstream")]

import relay_index  # noqa: E402
import stand_in_wheels  # noqa: E402
from bench_host import CLI, row  # noqa: E402
from conftest import Cli  # noqa: E402
from exported_recipe import read_script  # noqa: E402
from lab import READY, Lab  # noqa: E402
from simhost.host import Host, unavailable  # noqa: E402
from simhost.options import Options  # noqa: E402

BYTES_PER_SECOND = 100_000_000 / 8
PROFILE = {"framework": "llamafactory", "mirrors": "china", "chips": [0]}


def until_imported(lab: Lab, name: str, install: Callable[[], object]) -> float:
    start = time.perf_counter()
    install()
    installed = time.perf_counter()
    lab.inside(lab.folder(name), "set -e; python -c 'import llamafactory.train.tuner'")
    print(
        f"  {name}: {installed - start:.1f} s to install, {time.perf_counter() - installed:.1f} s to import", flush=True
    )
    return time.perf_counter() - start


def used_bytes(lab: Lab) -> int:
    return int(lab.host.run("df -B1 --output=used / | tail -n 1").stdout)


def serve_index(lab: Lab) -> Any:
    matrix = lab.cli.folder / "config/ascend-setup/matrix"
    matrix.mkdir(parents=True)
    shutil.copy(SOURCE / "matrix/mirrors.yaml", matrix)
    stand_ins = stand_in_wheels.for_script(read_script(lab.export({**PROFILE, "locked": False})))
    stand_in_wheels.mount_in(lab.host)
    lab.cli.locks = stand_in_wheels.write_locks(lab.cli.folder / "locks", stand_ins)
    return relay_index.serve_in(lab.host, stand_ins)


def measure(root: Lab) -> None:
    index, engineer = serve_index(root), root.as_user("engineer")
    profile = {**PROFILE, "mirrors": {"preset": "china", "pip": f"{index.url}/simple", "torch": f"{index.url}/torch"}}
    # Once unmeasured, so that the index has the files and torch's stand-in its bytecode.
    until_imported(root, "unmeasured", lambda: root.build({**profile, "name": "unmeasured"}))
    root.host.run("rm -rf /root/ascend-setup /var/cache/ascend-setup /var/lib/ascend-setup/environments")
    index.bytes_per_second, index.waited = BYTES_PER_SECOND, 0

    commands = root.export({**profile, "name": "typed"}, "--format", "commands")
    typed = until_imported(root, "typed", lambda: root.run_script(commands)) - index.waited
    typed_bytes = int(root.host.run(f"du -sB1 {root.folder('typed')}").stdout.split()[0])
    baseline = "the guide's commands"

    first = until_imported(root, "first", lambda: root.build({**profile, "name": "first"}))
    row("The first environment", first, baseline, typed, "0.33x")
    sent = index.sent
    second = until_imported(engineer, "second", lambda: engineer.build({**profile, "name": "second"}))
    row("For a second person", second, baseline, typed, f"0.25x; {index.sent - sent} bytes from the index")
    before = used_bytes(root)
    clone = until_imported(
        root, "clone", lambda: root.command("clone", "first", "clone", "--chips", "1", "--no-verify")
    )
    row("A clone", clone, baseline, typed, "0.25x")
    print(f"Its disk: {(used_bytes(root) - before) / typed_bytes:.2f}x of {typed_bytes // 10**6} MB (no reflinks)")


def main() -> None:
    if reason := unavailable():
        print(f"The install benchmark is skipped: {reason}")
        return
    host = Host.start(Options(arch="x86_64", **READY), owner=os.getpid())
    try:
        with tempfile.TemporaryDirectory(prefix="ascend-bench-") as folder:
            measure(Lab(Cli(CLI, Path(folder), [host]), host))
    finally:
        host.stop()


if __name__ == "__main__":
    main()
