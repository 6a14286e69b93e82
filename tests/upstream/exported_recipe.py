"""Reads what an exported script installs, so that the locks and the tests resolve the commands that really run."""

import re
import shlex
from typing import NamedTuple

PIP = "with_pip python -m pip install -c .state/constraints.txt "
# These lines install nothing.
OTHER_LINES = re.compile(
    r"(begin_recipe|require_pins|finish_recipe) |note_torch_abi|UV_PROJECT_ENVIRONMENT=|.* \|\| copy_whole "
    r"|\[ ! -s \.state/required\.txt \]"
)


class Checkout(NamedTuple):
    url: str
    ref: str
    folder: str
    is_source_package: bool


class Pip(NamedTuple):
    words: list
    extra_index: str
    # The requirements of the package that the step leaves out.
    excludes: tuple = ()

    def lock_key(self):
        return " ".join([*self.words, *(f"!{name}" for name in self.excludes)])


class Program(NamedTuple):
    folder: str
    words: list


class Script(NamedTuple):
    python: str
    constraints: list
    pins: dict
    commands: list


def read_script(text):
    """The script must be exported with `locked: false`."""
    constraints, commands = [], []
    for body in re.findall(r"^do_(?:runtime|framework)\(\) \{\n(.*?)^\}", text, re.M | re.S):
        for line in map(str.strip, body.splitlines()):
            words = shlex.split(line)
            if line.endswith(" >.state/constraints.txt"):
                constraints = words[2:-1]
            elif words[0] == "link_checkout":
                commands.append(Checkout(*words[2:4], words[-1], "download" in words))
            elif line.startswith(PIP):
                arguments, _, index = line.removeprefix(PIP).partition(" --extra-index-url ")
                commands.append(Pip(shlex.split(arguments), index))
            elif line.endswith(" >.state/required.txt"):
                # It lists the requirements of the package that the line before installed with --no-deps.
                excludes = tuple(re.search(r"/\^\((.*?)\)", line)[1].split("|"))
                commands[-1] = commands[-1]._replace(words=commands[-1].words[1:], excludes=excludes)
            elif program := re.fullmatch(r"\(cd (\S+) && run_logged (.*)\)", line):
                commands.append(Program(program[1], shlex.split(program[2])))
            elif not OTHER_LINES.match(line):
                raise ValueError(f"A recipe has a line that this reader does not know: {line}")
    pins = shlex.split(re.search(r"^FINAL_PINS=\((.*?)\)", text, re.M | re.S)[1])
    python = re.search(r"python_is_installed ([0-9.]+)", text)[1]
    return Script(python, constraints, dict(pin.split("==") for pin in pins), commands)
