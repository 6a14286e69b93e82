"""The runtime's rules on ownership, generations and entries, called directly in a temporary folder."""

import getpass
import os

import pytest
from runtime import RESOURCES, run_bash

FORMATS = RESOURCES.parent / "tests/formats"


class Environment:
    """An environment's folder, in which each step runs in place as this user."""

    def __init__(self, base):
        self.base, self.folder = base, base / "envs/lab"

    def run(self, script, current=1, generation=1, modules=()):
        start = f"""set -eu -o pipefail
            run_in() {{ "${{@:2}}"; }}; publish_summary() {{ :; }}; flush_to_disk() {{ :; }}
            CURRENT_USER={getpass.getuser()}; TARGET_USER=$CURRENT_USER
            GOAL=install NAME=lab ROOT=$PWD ENV_DIR=$PWD/envs/lab USER_STATE=$PWD/state
            KEPT=$ENV_DIR/kept/now CONTAINER='' CURRENT={current} GENERATION={generation}
            GEN_DIR=$ENV_DIR/generations/{generation}
        """
        done = run_bash(["core", "environment", *modules], start + script, cwd=self.base)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def write(self, path, text="text"):
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_text(text)

    def build(self, number, finished=True):
        self.write(f"generations/{number}/python/lib/ours.py")
        self.write(f"generations/{number}/.state/python", "3.11")
        self.write(f"generations/{number}/.state/unfinished", f"build-{number}")
        if finished:
            self.run("write_python_manifest; switch_python", current=number - 1 or "''", generation=number)

    def generations(self):
        return sorted(path.name for path in (self.folder / "generations").glob("[0-9]*"))


@pytest.fixture
def lab(tmp_path):
    lab = Environment(tmp_path)
    lab.build(1)
    return lab


@pytest.mark.parametrize("name", ["plain.py", "with space", "line\nbreak", "模型", "-rf"])
def test_a_file_that_was_added_or_edited_is_the_users(lab, name):
    listed = 'list_users_files "$GEN_DIR/python" | listed_paths'
    assert lab.run(listed) == ""
    lab.write(f"generations/1/python/lib/{name}")
    lab.write("generations/1/python/lib/ours.py", "edited by hand")
    lab.write("generations/1/python/lib/__pycache__/ours.cpython-311.pyc")
    assert set(lab.run(listed).split("\0")) == {f"lib/{name}", "lib/ours.py", ""}


def test_a_file_that_came_through_tar_is_still_ours(lab):
    file = lab.folder / "generations/1/python/lib/ours.py"
    os.utime(file, (int(file.stat().st_mtime),) * 2)
    assert lab.run('list_users_files "$GEN_DIR/python"') == ""


def test_an_unfinished_generation_is_gone_on_with_only_by_the_same_build(lab):
    lab.build(2, finished=False)
    assert lab.run("next_generation build-2; next_generation other; next_generation other 7").split() == ["2", "3", "8"]


def test_pruning_spares_the_previous_generation_and_the_users_files(lab):
    lab.write("generations/1/python/lib/mine.py")
    for number in (2, 3):
        lab.build(number)
    lab.build(4, finished=False)
    lab.run("prune_generations", current=3, generation=3)
    assert lab.generations() == ["2", "3"]
    assert [file.name for file in (lab.folder / "kept").rglob("*.py")] == ["mine.py"]
    assert (lab.folder / "python").resolve() == lab.folder / "generations/3/python"


def test_a_generation_that_a_program_runs_in_is_not_pruned(lab):
    for number in (2, 3):
        lab.build(number)
    job = 'cp /bin/sleep "$ENV_DIR/generations/1/python"; "$ENV_DIR/generations/1/python/sleep" 60 >/dev/null &'
    wait = "until [[ $(readlink /proc/$!/exe) == */sleep ]]; do :; done; pid=$!"
    lab.run(f'{job} {wait}; prune_generations; kill "$pid"', current=3, generation=3)
    assert lab.generations() == ["1", "2", "3"]


def test_lines_in_an_activate_file_of_someone_elses_are_kept(lab):
    lab.write("activate", "export MINE=yes")
    lab.run("write_activate_stub; write_activate_stub")
    lines = (lab.folder / "activate").read_text().splitlines()
    assert (
        len(lines) == 3
        and lines[1].endswith("generations/current/.state/activate.sh")
        and lines[2] == "export MINE=yes"
    )


def test_an_entry_of_format_2_gets_its_choices_as_plain_keys(lab):
    lines = lab.run(f"read_entry {FORMATS}/2/entry", modules=["migrate"]).splitlines()
    wanted = {"format=3", "framework=llamafactory", "release=main", "method=manual", "chips=0", "torch=2.10.0"}
    assert wanted | {"recipe=fce88f169d64", "ports=7900 8000"} <= set(lines)
    assert not [line for line in lines if line.startswith(("generation=", "previous"))]


@pytest.mark.parametrize(("format", "words"), [(2, "earlier Ascend Setup"), (4, "newer Ascend Setup")])
def test_a_script_refuses_an_entry_whose_format_it_does_not_know(lab, format, words):
    entry = lab.base / f"state/environments/{getpass.getuser()}@lab"
    entry.parent.mkdir(parents=True)
    entry.write_text(f"format={format}\n")
    assert words in lab.run("MODULES=(core environment); ! require_known_format 2>&1")


def test_a_value_in_a_message_stays_text(lab):
    said = lab.run("ASCEND_SETUP_MARK_MESSAGES=yes; say '%2 and %1.' '%2 & \\1' $'a\\tb'").splitlines()
    assert said == ["a\tb and %2 & \\1.", "@message\x1f%2 and %1.\x1f%2 & \\1\x1fa b"]


def test_a_file_is_found_on_an_index_page_with_the_indexs_login(lab):
    page = '<a href="../../f/a-1+cpu-x.whl#sha256={0}">a</a><a href="https://cdn.test/b%2B1-y.whl">b</a><a href="ftp://x/c.whl">'
    (lab.base / "page").write_text(page.format("1" * 64))
    wanted = "".join(
        f"k {name} - 0 https://u:p@index.test/simple/a/ page\n" for name in ("a-1+cpu-.*whl", "b+1-y.whl", "c.whl")
    )
    found = lab.run(f"python3 {RESOURCES}/runtime/fetch/package_index.py files . <<'END'\n{wanted}END")
    assert found.splitlines() == [
        f"k a-1+cpu-x.whl {'1' * 64} 0 https://u:p@index.test/f/a-1+cpu-x.whl",
        "k b+1-y.whl - 0 https://cdn.test/b%2B1-y.whl",
    ]
