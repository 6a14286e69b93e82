"""Huawei's download server for curl: "size PATH" or "content PATH". A missing file fails, and prints HTTP's status."""

from __future__ import annotations

import hashlib
import runpy
import sys
from pathlib import Path

DOWNLOADS = runpy.run_path(str(Path(__file__).parents[2] / "standins/downloads.py"))
# Every scenario's user can write here, and it survives a reboot. tools/machine.sh reads it.
PUBLISHED_SUMS = Path("/var/tmp/.published-sums")


def note_download(name: str, content: bytes) -> None:
    row = DOWNLOADS["listed"]().get(name)
    if row and row.sha256:
        PUBLISHED_SUMS.mkdir(exist_ok=True)
        (PUBLISHED_SUMS / hashlib.sha256(content).hexdigest()).write_text(row.sha256.split(",")[0])


def main(arguments: list[str]) -> int:
    wanted, path = arguments
    content = DOWNLOADS["served"]("/".join(path.split("/")[-3:]))
    if not content:
        print(DOWNLOADS["MISSING"])
        return 1
    if wanted == "size":
        print(len(content))
    else:
        note_download(Path(path).name, content)
        sys.stdout.buffer.write(content)
    return 0
