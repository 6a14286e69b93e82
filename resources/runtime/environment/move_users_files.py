"""Moves the user's own files from one checkout into another, and leaves symbolic links at their old paths.

Usage: FROM TO KEPT CHECKOUT...; the last are all checkouts of the project, as real paths.

The real files lie in the checkout that is in use, so that editing, deleting and copying them work as usual. A running
job or an editable install reaches them through the links. Nothing is copied, and nothing is overwritten.
"""

import os
import sys
from pathlib import Path
from typing import List, Set


def own_paths(checkout: Path) -> Set[Path]:
    """The files in the checkout's listing (see ownership.sh), and the folders above them."""
    listing = (checkout.parent / ".state" / (checkout.name + ".files")).read_bytes()
    files = [Path(os.fsdecode(line.split(b" ", 2)[2].replace(b"\0", b"\n"))) for line in listing.split(b"\n") if line]
    return {path for file in files for path in (file, *file.parents)}


def is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def link(path: Path, target: Path) -> None:
    if os.path.lexists(path):
        path.unlink()
    path.symlink_to(target)


class Destination:
    def __init__(self, checkout: Path, kept: Path, checkouts: List[Path]) -> None:
        self.checkout, self.kept, self.checkouts = checkout, kept, checkouts
        self.own = own_paths(checkout)

    def is_our_link(self, path: Path, name: Path) -> bool:
        return path.is_symlink() and Path(os.readlink(path)) in [checkout / name for checkout in self.checkouts]

    def take(self, source: Path, name: Path) -> None:
        target = self.checkout / name
        blocked = any(os.path.lexists(self.checkout / up) and not is_folder(self.checkout / up) for up in name.parents)
        if name in self.own or blocked:
            print(f"{source} stays where it is, since the new checkout uses that name too.")
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        if self.is_our_link(target, name):
            target.unlink()
        elif os.path.lexists(target):
            # A job that outlived the last switch may have saved there since.
            older = min(target, source, key=lambda path: path.lstat().st_mtime_ns)
            umask = os.umask(0o077)
            (self.kept / name).parent.mkdir(parents=True, exist_ok=True)
            os.umask(umask)
            older.rename(self.kept / name)
            print(f"An older version of {target} is kept as {self.kept / name}")
            if older == source:
                source.symlink_to(target)
                return
        try:
            source.rename(target)
        except OSError:
            # A mount point or a read-only folder cannot be moved.
            target.symlink_to(source)
        else:
            source.symlink_to(target)

    def update_link(self, path: Path, name: Path, moves: bool) -> None:
        real, target = Path(os.readlink(path)), self.checkout / name
        # Only a switch that was cut short, or a folder that cannot be moved, leaves a link in the checkout in use.
        if moves and real != target and os.path.lexists(real) and not self.is_our_link(real, name):
            self.take(real, name)
        if os.path.lexists(target) and not self.is_our_link(target, name) and name not in self.own:
            link(path, target)
        elif not path.exists():
            path.unlink()

    def gather(self, checkout: Path, own: Set[Path], folder: Path, moves: bool) -> None:
        """Without `moves`, it only mends the links, and turns a second name of a file into a link."""
        for source in sorted((checkout / folder).iterdir()):
            name = folder / source.name
            target = self.checkout / name
            if folder in own and (source.name in (".git", "__pycache__") or source.suffix == ".egg-info"):
                continue
            if self.is_our_link(source, name):
                self.update_link(source, name, moves)
            elif is_folder(source) and (name in own or is_folder(target)):
                if os.access(source, os.R_OK | os.W_OK | os.X_OK):
                    self.gather(checkout, own, name, moves)
            elif name in own or source == target:
                continue
            elif os.path.lexists(target) and os.path.samestat(source.lstat(), target.lstat()):
                if os.path.realpath(target.parent) == str(target.parent):
                    link(source, target)
            elif moves:
                self.take(source, name)


def main(source: Path, target: Path, kept: Path, *checkouts: Path) -> None:
    destination = Destination(target, kept, list(checkouts))
    for checkout in sorted(checkouts, key=lambda checkout: checkout != source):
        destination.gather(checkout, own_paths(checkout), Path(), checkout == source != target)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
