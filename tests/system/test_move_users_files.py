"""The program that moves a user's files between checkouts, on its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = Path(__file__).resolve().parents[2] / "resources/runtime/environment/move_users_files.py"


@pytest.fixture
def checkout(tmp_path):
    def make(name, *own):
        folder = tmp_path / name / "project"
        (tmp_path / name / ".state").mkdir(parents=True)
        (tmp_path / name / ".state/project.files").write_text("".join(f"8 1.0 {path}\n" for path in ("README", *own)))
        for path in ("README", *own):
            write(folder / path, "upstream")
        return folder

    return make


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def switch(source, target, *others):
    kept, checkouts = source.parents[1] / "kept", {source, target, *others}
    return subprocess.run([sys.executable, PROGRAM, source, target, kept, *checkouts], check=True, capture_output=True)


def test_a_name_that_upstream_takes_stays_and_a_folder_is_merged(checkout):
    old, new = checkout("a", "gone/x"), checkout("b", "notes.md", "plugins/theirs.py", "blocked")
    for path in ("notes.md", "plugins/mine.py", "gone/mine", "blocked/mine", "line\nbreak 数据"):
        write(old / path, "mine")
    assert b"notes.md stays" in switch(old, new).stdout
    assert (new / "notes.md").read_text() == (new / "blocked").read_text() == "upstream"
    assert (old / "notes.md").read_text() == (old / "blocked/mine").read_text() == "mine"
    for path in ("plugins/mine.py", "gone/mine", "line\nbreak 数据"):
        assert not (new / path).is_symlink() and (old / path).samefile(new / path)


def test_every_old_path_follows_a_file_and_a_deleted_one_stays_deleted(checkout):
    first, second, third = checkout("a"), checkout("b"), checkout("c")
    write(first / "saves/model", "weights")
    write(first / "bad.json", "bad")
    switch(first, second)
    (second / "bad.json").unlink()
    switch(second, third, first)
    assert os.readlink(first / "saves") == os.readlink(second / "saves") == str(third / "saves")
    switch(third, first, second)
    assert sorted(os.listdir(first)) == ["README", "saves"] and not (first / "saves").is_symlink()


def test_a_switch_that_was_cut_short_loses_nothing(checkout):
    current, abandoned, next_one = checkout("a"), checkout("b"), checkout("c")
    write(current / "saves/model", "weights")
    switch(current, abandoned)
    switch(current, next_one, abandoned)
    assert (next_one / "saves/model").read_text() == "weights" and not (next_one / "saves").is_symlink()


@pytest.mark.parametrize("older", ["a", "b"])
def test_of_two_versions_the_newer_is_used_and_the_older_is_kept(checkout, tmp_path, older):
    old, new = checkout("a"), checkout("b")
    for folder in (old, new):
        write(folder / "state.json", "older" if folder.parent.name == older else "newer")
    os.utime(tmp_path / older / "project/state.json", (1, 1))
    switch(old, new)
    assert [(folder / "state.json").read_text() for folder in (old, new)] == ["newer", "newer"]
    assert (tmp_path / "kept/state.json").read_text() == "older"


def test_hard_links_of_an_earlier_release_become_one_file(checkout):
    old, current = checkout("a"), checkout("b")
    write(old / "saves/model", "weights")
    write(old / "deleted", "in the old one only")
    (current / "saves").mkdir()
    os.link(old / "saves/model", current / "saves/model")
    switch(current, current, old)
    assert (current / "saves/model").stat().st_nlink == 1 and (old / "saves/model").read_text() == "weights"
    assert not (current / "deleted").exists()
