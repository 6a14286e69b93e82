"""Works out, with uv, which files a recipe's pip steps need on another machine.

Usage: resolve_wheels.py REQUEST.json UV WHEELS, with UV_DEFAULT_INDEX set. It works in the folder that holds the
recipe's checkouts, and takes what the index lacks from the folder WHEELS. It prints "FILE SHA256 BYTES URL" for each
file, with "-" for what is unknown.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import tomllib

# torch's build on the default index asks for these, and its CPU build does not.
CUDA = re.compile(r"nvidia-|cuda-|triton$")
# What a project builds with if it names nothing.
USUAL_BUILD_TOOLS = ["setuptools", "wheel"]
# Later versions limit fsspec, so uv would rather take one of 2023, which cannot import today's pyarrow.
FLOORS = ["datasets>=2.21"]
# For a later NumPy's sake, uv would take versions of these that have no wheel.
WHEEL_ONLY = ["--only-binary=numba", "--only-binary=llvmlite"]
OLD_MANYLINUX = {"1": 5, "2010": 12, "2014": 17}


class ResolutionError(Exception):
    """Its text is uv's."""


class File(NamedTuple):
    name: str
    sha256: str
    size: int
    url: str

    def glibc(self) -> int:
        """The minor number of the oldest glibc that it runs on."""
        minors = [int(minor) for minor in re.findall(r"manylinux_2_(\d+)", self.name)]
        return min(minors + [OLD_MANYLINUX[year] for year in re.findall(r"manylinux(\d+)_", self.name)], default=0)


def canonical(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


def pin_lines(versions: dict[str, str]) -> list[str]:
    return [f"{name}=={version}" for name, version in versions.items()]


@dataclass
class Resolver:
    """Follows pip's steps in turn: what is installed stays where it fits."""

    uv: list[str]
    index: str
    python: str
    platform: str
    constraints: list[str]
    preferred: dict[str, str] = field(default_factory=dict)
    overrides: list[str] = field(default_factory=list)
    installed: dict[str, str] = field(default_factory=dict)
    direct: set[str] = field(default_factory=set)  # named by a step, or by a checkout or a file that a step names
    build_tools: list[str] = field(default_factory=list)

    def compile(self, wanted: list[str], *options: str, excluded: list[str] | None = None, held: bool = True) -> str:
        lists = {
            "--constraints": self.constraints + FLOORS if held else [],
            "--overrides": self.overrides if held else [],
            "--excludes": excluded or [],
        }
        with tempfile.TemporaryDirectory() as scratch:
            command = [self.uv[0], "pip", "compile", "-", "--no-header", "--no-config", "--no-sources", *self.uv[1:]]
            command += ["--system-certs", "--python", sys.executable, "--python-version", self.python]
            command += ["--python-platform", self.platform, *options]
            if "--format" not in options:
                # uv keeps the versions that its output file has.
                lists["--output-file"] = pin_lines({**self.preferred, **self.installed})
            for option, lines in lists.items():
                Path(scratch, f"{option[2:]}.txt").write_text("\n".join(lines))
                command += [option, f"{scratch}/{option[2:]}.txt"]
            environment = {**os.environ, "UV_DEFAULT_INDEX": self.index}
            done = subprocess.run(command, input="\n".join(wanted), capture_output=True, text=True, env=environment)
        if done.returncode:
            raise ResolutionError(f"{' '.join(wanted)[:200]}: {done.stderr[-3000:]}")
        return done.stdout

    def resolve(self, wanted: list[str], *options: str, excluded: list[str] | None = None) -> dict[str, str]:
        text = self.compile(wanted, "--annotation-style=line", *options, excluded=excluded)
        rows = re.findall(r"^([\w.-]+)==(\S+) *(?:# via (.*))?", text, re.M)
        versions = {name: version for name, version, _ in rows}
        askers = {name: re.findall(r"(?:^|, )(?!-c |--override )([^, ]+)", via) for name, _, via in rows}
        named = {canonical(word) for word in wanted}
        needed = {name for name in versions if name in named or not versions.keys() >= set(askers[name])}
        self.direct |= needed
        while found := {
            name
            for name in versions.keys() - needed
            if any(asker in needed and not (asker == "torch" and CUDA.match(name)) for asker in askers[name])
        }:
            needed |= found
        return {name: versions[name] for name in sorted(needed)}

    def install(self, words: list[str], excluded: list[str] | None = None) -> dict[str, str]:
        """Takes pip's arguments, and gives the versions that this step needs."""
        wanted = []
        for before, word in zip(["", *words], words):
            if word.startswith("./"):
                self.note_build_tools(Path(word.partition("[")[0]))
            if not word.startswith("-"):
                wanted.append(f"-r {word}" if before == "-r" else word)
        options = [*WHEEL_ONLY, *{"--no-deps"} & set(words)]
        # To keep an installed package, uv goes back years in a new one. So the new ones are decided first.
        installed, self.installed = self.installed, {}
        afresh = self.resolve(wanted, *options, excluded=excluded)
        self.installed, direct = installed, set(self.direct)
        newest = {name: version for name, version in afresh.items() if name not in {**installed, **self.preferred}}
        versions = self.resolve(wanted + pin_lines(newest), *options, excluded=excluded)
        self.direct = direct
        self.installed.update(versions)
        return versions

    def note_build_tools(self, project: Path) -> None:
        file = project / "pyproject.toml"
        system = tomllib.loads(file.read_text()).get("build-system", {}) if file.exists() else {}
        self.build_tools += system.get("requires", USUAL_BUILD_TOOLS)
        # Hatchling asks for this only once it runs.
        self.build_tools += ["editables"] * system.get("build-backend", "").startswith("hatchling")

    def files(self, versions: dict[str, str], source_of: tuple[str, ...] = ()) -> dict[str, File]:
        """For each package on an index, the wheel that runs on most systems, or else its source."""
        lock = self.compile(pin_lines(versions), "--no-deps", "--format", "pylock.toml", held=False) if versions else ""
        files = {}
        for package in tomllib.loads(lock).get("packages", []):
            wheels = [] if package["name"] in source_of else package.get("wheels", [])
            forms = [
                File(unquote(url.rsplit("/", 1)[1]), form.get("hashes", {}).get("sha256", ""), form.get("size", 0), url)
                for form in wheels or [package["sdist"]]
                if (url := form.get("url", "").partition("#")[0]).startswith("http")
            ]
            if forms:
                files[package["name"]] = min(forms, key=lambda file: (file.name.endswith("-any.whl"), file.glibc()))
                self.build_tools += [] if wheels else USUAL_BUILD_TOOLS
        return files

    def resolve_build_tools(self) -> dict[str, str]:
        direct = set(self.direct)
        versions = self.resolve(self.build_tools) if self.build_tools else {}
        self.direct = direct
        return versions


def main(request_file: str, uv: str, wheels: str) -> None:
    request = json.loads(Path(request_file).read_text())
    command = [uv, "--find-links", wheels]
    resolver = Resolver(
        command, os.environ["UV_DEFAULT_INDEX"], request["python"], request["platform"], request["constraints"]
    )
    resolver.preferred, resolver.installed = request["preferred"], request["installed"]
    files: set[File] = set()
    for step in request["steps"]:
        source_of = tuple(word.partition("=")[2] for word in step["words"] if word.startswith("--no-binary="))
        files.update(resolver.files(resolver.install(step["words"], step["except"]), source_of).values())
    files.update(resolver.files(resolver.resolve_build_tools()).values())
    for file in sorted(files):
        print(file.name, file.sha256 or "-", file.size or "-", file.url)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except ResolutionError as error:
        sys.exit(f"These packages cannot be resolved: {error}")
