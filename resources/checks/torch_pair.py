"""torch_pair COUNT: torch and torch_npu belong together and see COUNT chips."""

from __future__ import annotations

import re
import sys

from summary import Summary, finish


def check(count: int) -> Summary:
    import torch
    import torch_npu

    print(f"torch {torch.__version__} and torch_npu {torch_npu.__version__}", flush=True)
    # torch 2.7.1+cpu goes with torch_npu 2.7.1.post4 or 2.7.1rc1.
    bases = {re.split(r"[^0-9.]", module.__version__)[0].rstrip(".") for module in (torch, torch_npu)}
    if len(bases) != 1:
        return Summary(1, "torch %1 and torch_npu %2 do not belong together", torch.__version__, torch_npu.__version__)
    if not torch.npu.is_available():
        return Summary(1, "torch %1 and torch_npu %2 see no NPU", torch.__version__, torch_npu.__version__)
    found = torch.npu.device_count()
    if found != count:
        return Summary(
            1,
            "torch %1 and torch_npu %2 see %3 chip(s), not the %4 chosen",
            torch.__version__,
            torch_npu.__version__,
            found,
            count,
        )
    return Summary(0, "torch %1 and torch_npu %2 see %3 chip(s)", torch.__version__, torch_npu.__version__, found)


if __name__ == "__main__":
    finish(lambda: check(int(sys.argv[1])), Summary(1, "torch and torch_npu do not load: %1"))
