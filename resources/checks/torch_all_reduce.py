"""torch_all_reduce COUNT: one process per chip adds up a tensor over HCCL."""

from __future__ import annotations

import os
import signal
import socket
import sys
import traceback

from summary import Summary, finish


def run_rank(rank: int, count: int, port: int) -> None:
    # Imported after the fork: an initialised NPU runtime does not survive one.
    import torch
    import torch.distributed as dist
    import torch_npu  # noqa: F401

    torch.npu.set_device(rank)
    dist.init_process_group("hccl", init_method=f"tcp://127.0.0.1:{port}", rank=rank, world_size=count)
    values = torch.tensor([rank + 1.0] * 1024, dtype=torch.float32).to(f"npu:{rank}")
    dist.all_reduce(values)
    sums, expected = set(values.cpu().tolist()), count * (count + 1) / 2
    if sums != {expected}:
        raise ArithmeticError(f"rank {rank} has the sum {sorted(sums)[:4]}, not {expected}")
    dist.destroy_process_group()


def start_rank(rank: int, count: int, port: int) -> int:
    pid = os.fork()
    if pid == 0:
        try:
            run_rank(rank, count, port)
        except Exception:
            traceback.print_exc()
            sys.stderr.flush()
            os._exit(1)  # an orderly exit could wait for the other ranks
        sys.exit(0)
    return pid


def check(count: int) -> Summary:
    if count < 2:
        return Summary(77, "An all-reduce needs two or more chips")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    ranks = {start_rank(rank, count, port): rank for rank in range(count)}
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        while ranks:
            pid, result = os.wait()
            rank = ranks.pop(pid, None)
            if rank is not None and result != 0:
                return Summary(1, "The all-reduce failed: rank %1 of %2 ended first, with an error", rank, count)
    finally:
        for pid in ranks:
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
    return Summary(0, "The all-reduce over %1 chips gave the right sum", count)


if __name__ == "__main__":
    finish(lambda: check(int(sys.argv[1])), Summary(1, "The all-reduce could not start: %1"))
