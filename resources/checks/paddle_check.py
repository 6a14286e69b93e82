"""paddle_check COUNT: Paddle has its NPU plugin, and its own check runs on COUNT chips."""

from __future__ import annotations

import re
import subprocess
import sys

from summary import Summary, finish

# A process of its own, so that the output of run_check()'s workers can be read.
PROGRAM = """
import paddle
print("Paddle", paddle.__version__, "custom devices:", paddle.device.get_all_custom_device_type(), flush=True)
paddle.utils.run_check()
"""


def check(count: int) -> Summary:
    run = subprocess.run([sys.executable, "-uc", PROGRAM], stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    output = run.stdout.decode("ascii", "ignore")
    print(output.rstrip())
    if run.returncode != 0:
        return Summary(1, "paddle.utils.run_check() failed with status %1", run.returncode)
    # Without the plugin, Paddle checks the CPU and still says that it is installed successfully.
    if not re.search(r"custom devices: .*'npu'", output):
        return Summary(1, "Paddle has no 'npu' device, so it checked only the CPU")
    found = max(map(int, re.findall(r"works well on (\d+) npus?\b", output, re.IGNORECASE)), default=0)
    if found != count:
        return Summary(1, "Paddle works on %1 chip(s), not the %2 chosen", found, count)
    return Summary(0, "paddle.utils.run_check() passed on %1 chip(s)", found)


if __name__ == "__main__":
    finish(lambda: check(int(sys.argv[1])), Summary(1, "Paddle could not be checked: %1"))
