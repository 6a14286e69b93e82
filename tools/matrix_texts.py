"""Finds the texts outside C++ that the product shows through matrixText()."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Iterator

import yaml  # type: ignore[import-untyped, unused-ignore]

SOURCE = Path(__file__).resolve().parent.parent
SHOWN_KEYS = set(
    "title summary text notes unsupported untested untested_methods no_driver no_image tried variant_title "
    "explanation fix question answer".split()
)


def shown_texts(node: object, shown: bool = False) -> Iterator[str]:
    if isinstance(node, dict):
        for key, value in node.items():
            yield from shown_texts(value, shown or key in SHOWN_KEYS)
    elif isinstance(node, list):
        for item in node:
            yield from shown_texts(item, shown)
    elif shown and node:
        yield str(node)


def script_messages() -> Iterator[str]:
    """The templates that the runtime gives to "say" and its callers, and that the check programs sum up with."""
    in_shell = re.compile(r"""\b(?:say|fail_with|skip_check) (?:'([^']+)'|"([^"$]+)")""")
    for file in sorted((SOURCE / "resources/runtime").rglob("*.sh")):
        yield from (single or double for single, double in in_shell.findall(file.read_text(encoding="utf-8")))
    for file in sorted((SOURCE / "resources/checks").glob("*.py")):
        yield from re.findall(r'Summary\(\s*\d+,\s*"([^"]+)"', file.read_text(encoding="utf-8"))


def matrix_texts() -> list[str]:
    texts: list[str] = []
    for file in sorted((SOURCE / "matrix").rglob("*.yaml")):
        texts += shown_texts(yaml.load(file.read_text(encoding="utf-8"), Loader=yaml.BaseLoader))
    return list(dict.fromkeys([*texts, *script_messages()]))
