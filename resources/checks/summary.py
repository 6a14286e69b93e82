"""How a check program ends: with a status, and one line that sums it up."""

from __future__ import annotations

import os
import re
import sys
import traceback
from typing import Callable, NoReturn


class Summary:
    """In the template, %1 to %9 stand for the values. The template is also the id by which the wizard translates it."""

    def __init__(self, status: int, template: str, *values: object) -> None:
        self.status, self.template = status, template
        self.values = [re.sub(r"[\x00-\x1f]", " ", str(value))[:300] for value in values]

    def __str__(self) -> str:
        return re.sub(r"%(\d)", lambda slot: self.values[int(slot[1]) - 1], self.template)


def finish(check: Callable[[], Summary], on_error: Summary) -> NoReturn:
    """Runs a check. If it raises an exception, that is the value of `on_error`."""
    try:
        summary = check()
    except Exception as error:
        traceback.print_exc()
        summary = Summary(on_error.status, on_error.template, repr(error.__cause__ or error))
    sys.stderr.flush()  # Python 3.8 buffers it, and the summary must come last
    print(summary, flush=True)
    if os.environ.get("ASCEND_SETUP_MARK_MESSAGES"):
        print("@message", summary.template, *summary.values, sep="\x1f", flush=True)
    sys.exit(summary.status)
