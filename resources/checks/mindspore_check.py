"""mindspore_check COUNT: MindSpore sees COUNT chips, and its own check passes on one of them."""

from __future__ import annotations

import contextlib
import io
import sys

from summary import Summary, finish


def check(count: int) -> Summary:
    import mindspore

    name = f"MindSpore {mindspore.__version__}"
    mindspore.set_device("Ascend")
    with contextlib.redirect_stdout(io.StringIO()) as said:
        mindspore.run_check()
    print(said.getvalue(), end="")
    # run_check() swallows every error, and is content with a CPU.
    if "platform [Ascend] successfully" not in said.getvalue():
        return Summary(1, "mindspore.run_check() did not pass on the NPU")
    found = mindspore.device_context.ascend.device_count()
    if found != count:
        return Summary(1, "%1 sees %2 chip(s), not the %3 chosen", name, found, count)
    return Summary(0, "%1 sees %2 chip(s), and mindspore.run_check() passed", name, found)


if __name__ == "__main__":
    finish(lambda: check(int(sys.argv[1])), Summary(1, "MindSpore could not be checked: %1"))
