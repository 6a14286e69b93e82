"""When the all-reduce is skipped."""

import json

import pytest
from runtime import run_bash

# Rows of "npu-smi info -m": card, chip, logical number.
SINGLE, DUO = "1 0 0,1 1 -,2 0 1,2 1 -", "1 0 0,1 1 1,1 2 -"


@pytest.mark.parametrize(
    "device, rows, holder, status",
    [("310P", SINGLE, "", 77), ("310P", DUO, "", 0), ("A2", SINGLE, "", 0), ("A2", SINGLE, "process 7", 77)],
)
def test_it_is_skipped_on_held_chips_and_on_310p_cards_of_one_chip(cli, device, rows, holder, status):
    host = {"device": device, "os": "debian-12", "arch": "aarch64", "chips": [0, 1]}
    profile = cli.folder / "profile.yaml"
    profile.write_text(json.dumps({"format": 1, "method": "manual", "framework": "pytorch", **host}))
    script = cli("export", profile).stdout
    start = script.index("before_all_reduce() {")
    before = script[start : script.index("}\n", start) + 2]
    program = f"""set -eu -o pipefail
        npu_smi() {{ echo 'NPU ID  Chip ID  Chip Logic ID,{rows}' | tr , '\\n'; }}
        processes_on_chips() {{ printf '{holder}'; }}
        {before}
        before_all_reduce"""
    assert run_bash(["core", "checks"], program).returncode == status
