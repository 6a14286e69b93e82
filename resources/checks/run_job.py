"""run_job.py PROGRAM --device npu --chips N --checkout DIR: runs a framework's tiny job here, and judges it.

The program gets the same options, and writes result.json in the working folder:

    {"device": "npu:0", "losses": [5.7, 5.5], "step_seconds": [0.9, 0.1], "checkpoint": "out/model.pt"}

One that generates writes {"device": "npu", "tokens": [17, 4], "tokens_wanted": 2}.
One that cannot train writes {"device": "npu:0", "instead": "what it did"}.
"""

from __future__ import annotations

import argparse
import contextlib
import json
import math
import os
import re
import signal
import socket
import statistics
import subprocess
import sys
import uuid
from pathlib import Path
from typing import Any, Iterator

from summary import Summary, finish

RESULT = Path("result.json")
MARK = "ASCEND_SETUP_JOB"
ERROR = re.compile(r"^(?:\[rank\d+\]: *)?([\w.]*(?:Error|Exception): .*)")
# Launchers end with these, which only say that a worker failed.
LAUNCHER_ERRORS = ("ChildFailedError", "CalledProcessError", "SignalException")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def job_environment(chips: int, mark: str) -> dict[str, str]:
    # The activate file may describe a job on several hosts, and a port that a real job is using.
    one_host = {"NNODES": "1", "NODE_RANK": "0", "NPROC_PER_NODE": str(chips), "MASTER_ADDR": "127.0.0.1"}
    switches = dict.fromkeys(("HF_HUB_OFFLINE", "HF_DATASETS_OFFLINE", "PYTHONUNBUFFERED"), "1")
    return {**os.environ, **one_host, **switches, "MASTER_PORT": str(free_port()), MARK: mark}


def kill_marked(mark: str) -> None:
    for environment in Path("/proc").glob("[0-9]*/environ"):
        with contextlib.suppress(OSError):
            if f"{MARK}={mark}".encode() in environment.read_bytes().split(b"\0"):
                os.kill(int(environment.parent.name), signal.SIGKILL)


@contextlib.contextmanager
def no_survivors() -> Iterator[str]:
    """Gives a mark for a job's environment. What carries it dies with this program, even if this one is killed.

    torchrun's workers have sessions of their own, so a hung one would outlive the time limit and keep its chip.
    """
    mark, (wait_end, alive_end) = uuid.uuid4().hex, os.pipe()
    watcher = os.fork()
    if watcher == 0:
        os.setsid()
        os.close(alive_end)
        os.read(wait_end, 1)
        kill_marked(mark)
        os._exit(0)
    try:
        yield mark
    finally:
        os.close(alive_end)
        os.waitpid(watcher, 0)


def run(command: list[str], chips: int) -> str:
    """Shows the job's output. Gives the reason why it failed, or nothing."""
    reason = ""
    with no_survivors() as mark:
        environment = job_environment(chips, mark)
        job = subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        for line in job.stdout or ():
            sys.stdout.buffer.write(line.rstrip(b"\n") + b"\n")
            sys.stdout.buffer.flush()
            error = ERROR.match(line.decode("ascii", "ignore"))
            if error and not any(name in error[1] for name in LAUNCHER_ERRORS):
                reason = error[1].strip()
        status = job.wait()
    if status == 0:
        return ""
    return reason[:300] or (f"signal {-status} ended it" if status < 0 else f"it ended with status {status}")


def print_curve(result: dict[str, Any]) -> None:
    losses = [round(loss, 6) if math.isfinite(loss) else None for loss in result["losses"]]
    # The median, since the first step also compiles operators.
    seconds = round(statistics.median(result["step_seconds"]), 6) if result["step_seconds"] else None
    print("job-result", json.dumps({"losses": losses, "step_seconds": seconds}))


def judge(result: dict[str, Any], device: str) -> Summary:
    if result["device"].partition(":")[0] != device:
        return Summary(1, "The job ran on %1, not on the %2", result["device"], device.upper())
    if "instead" in result:
        return Summary(0, "It did not train. %1", result["instead"])
    if "tokens" in result:
        made, wanted = len(result["tokens"]), result["tokens_wanted"]
        if made == 0 or made != wanted:
            return Summary(1, "The job generated %1 of %2 tokens", made, wanted)
        return Summary(0, "It generated %1 tokens on the %2", made, device.upper())
    losses, checkpoint = result["losses"], Path(result["checkpoint"])
    for step, loss in enumerate(losses, 1):
        if not math.isfinite(loss):
            return Summary(1, "The loss is not finite: %1 at step %2", loss, step)
    if len(losses) < 2:
        return Summary(1, "The job took %1 step(s), too few to see the loss fall", len(losses))
    if losses[-1] >= losses[0]:
        return Summary(
            1,
            "The loss did not fall: it went from %1 to %2 in %3 steps",
            f"{losses[0]:.3g}",
            f"{losses[-1]:.3g}",
            len(losses),
        )
    if not checkpoint.is_file() or checkpoint.stat().st_size == 0:
        return Summary(1, "The job left no checkpoint at %1", checkpoint)
    return Summary(
        0,
        "The loss fell from %1 to %2 in %3 steps on the %4, and a checkpoint was saved",
        f"{losses[0]:.3g}",
        f"{losses[-1]:.3g}",
        len(losses),
        device.upper(),
    )


def check() -> Summary:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--device", choices=["npu", "cpu"], required=True)
    parser.add_argument("--chips", type=int, required=True)
    parser.add_argument("--checkout", default="")
    options = parser.parse_args()
    RESULT.unlink(missing_ok=True)
    passed_on = ["--device", options.device, "--chips", str(options.chips), "--checkout", options.checkout]
    failure = run([sys.executable, options.program, *passed_on], options.chips)
    result = json.loads(RESULT.read_text()) if RESULT.exists() else {}
    if result.get("losses"):
        print_curve(result)
    if failure or not result:
        return Summary(1, "The job failed: %1", failure or f"it wrote no {RESULT}")
    return judge(result, options.device)


if __name__ == "__main__":
    finish(check, Summary(1, "The job's result.json cannot be read: %1"))
