"""Finds files on a package index. curl downloads the pages, since it knows every kind of proxy.

package_index.py address         prints the address of the index that pip would use here
package_index.py files FOLDER    turns lines "KEY NAME SHA256 BYTES URL PAGE..." into "KEY NAME SHA256 BYTES URL"

Each URL and PAGE of the input is a project's page on an index, and the file in FOLDER that holds that page. The first
page that has the file wins. NAME is a regular expression in which + stands for itself.
"""

from __future__ import annotations

import glob
import re
import sys
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit


class Links(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.links: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.links += [value for name, value in attrs if name == "href" and value]


def index_address() -> str:
    # A system without pip may have the wheel that it makes environments with.
    sys.path += glob.glob("/usr/share/python*-wheels/pip-*.whl")
    from pip._internal.commands import create_command

    return str(create_command("install").parse_args([])[0].index_url)


def find_file(pattern: str, page_url: str, page: Path) -> tuple[str, str, str] | None:
    """The file's name, its checksum if the page has one, and its address."""
    if not page.is_file():
        return None
    # A page can list thousands of files, and only the tags near the wanted name are worth parsing.
    start = re.split(r"[^\w-]", pattern)[0]
    parser, index = Links(), urlsplit(page_url)
    parser.feed("".join(tag for tag in re.findall(r"<a\s[^>]*>", page.read_text("utf-8", "replace")) if start in tag))
    wanted = re.compile(pattern.replace("+", r"\+"))
    for link in sorted(parser.links):
        name = unquote(link.partition("#")[0].partition("?")[0].rpartition("/")[2])
        if not wanted.fullmatch(name) or re.search(r"[\s/]", name):
            continue
        url = urlsplit(urljoin(page_url, link))
        if url.scheme not in ("http", "https") or re.search(r"\s", link):
            continue
        # The index's login also holds for its files.
        if (url.scheme, url.netloc) == (index.scheme, index.netloc.rpartition("@")[2]):
            url = url._replace(netloc=index.netloc)
        checksum = re.fullmatch("sha256=([0-9a-f]{64})", url.fragment)
        return name, checksum[1] if checksum else "-", url._replace(fragment="").geturl()
    return None


def print_files(folder: Path) -> None:
    for line in sys.stdin:
        key, pattern, checksum, size, *pages = line.split()
        for page_url, page in zip(pages[::2], pages[1::2]):
            found = find_file(pattern, page_url, folder / page)
            if found:
                print(key, found[0], found[1] if checksum == "-" else checksum, size, found[2])
                break


if sys.argv[1] == "address":
    print(index_address())
else:
    print_files(Path(sys.argv[2]))
