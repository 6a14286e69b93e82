"""The runtime's modules, for tests that call their functions directly."""

import subprocess
from pathlib import Path

RESOURCES = Path(__file__).resolve().parents[2] / "resources"


def source_of(*modules):
    """The text of these folders of resources/runtime, in this order."""
    files = [file for module in modules for file in sorted((RESOURCES / "runtime" / module).glob("*.sh"))]
    return "".join(file.read_text() for file in files)


def run_bash(modules, script, *arguments, cwd=None):
    """Runs a script that has these modules' functions, on this machine. It must change nothing outside `cwd`."""
    command = ["bash", "-c", 'eval "$(cat)"', "test", *map(str, arguments)]
    return subprocess.run(command, input=f"{source_of(*modules)}\n{script}", capture_output=True, text=True, cwd=cwd)
