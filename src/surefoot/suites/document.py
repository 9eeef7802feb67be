"""A suite file as text, lists and tables that know their lines."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from surefoot.api import values
from surefoot.api.yaml_nodes import InvalidAt, Limits, compose
from surefoot.core.errors import UsageError

MAX_MEBIBYTES = 2
MAX_DEPTH = 8
MAX_ALIASES = 5_000
MAX_VALUES = 200_000  # counted with every alias written out
_TOO_DEEP = f"is nested more deeply than the limit of {MAX_DEPTH} levels"
_TOO_LONG = f"has more than the limit of {MAX_VALUES:,} values, with its aliases written out; split it"
_TOO_MANY_ALIASES = f"has more than the limit of {MAX_ALIASES:,} YAML aliases; split it"
_LIMITS = Limits(MAX_DEPTH, _TOO_DEEP, MAX_ALIASES, _TOO_MANY_ALIASES, 2 * MAX_VALUES, _TOO_LONG)
_MERGE = "<<"


class Text(str):
    line: int


class Items(list["Node"]):
    line: int


class Table(dict[str, "Node"]):
    """Its keys are Text."""

    line: int


Node = Text | Items | Table


@contextmanager
def located(file: Path) -> Iterator[None]:
    """Faults leave as `file:line: sentence`, which editors and CI logs make a link."""
    try:
        yield
    except InvalidAt as error:
        raise UsageError(f"{_short(file)}:{error.line}: {error}.") from None


def _short(file: Path) -> Path:
    return file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file


def read_document(file: Path) -> Node | None:
    try:
        root = compose(values.file_bytes(file, MAX_MEBIBYTES), _LIMITS)
    except values.Invalid as error:
        raise InvalidAt(f"The suite {error}", getattr(error, "line", 1)) from None
    return None if root is None else _Builder().build(root, MAX_DEPTH)


class _Builder:
    def __init__(self) -> None:
        self._left = MAX_VALUES

    def build(self, node: Any, levels: int) -> Node:
        line = node.start_mark.line + 1
        self._left -= 1
        if self._left < 0 or levels < 0:
            raise InvalidAt(f"The suite {_TOO_DEEP if levels < 0 else _TOO_LONG}", line)
        built: Node
        if node.id == "scalar":
            built = Text(node.value)
        elif node.id == "sequence":
            built = Items(self.build(each, levels - 1) for each in node.value)
        else:
            built = self._table(node, levels - 1)
        built.line = line
        return built

    def _table(self, node: Any, levels: int) -> Table:
        own, merged = Table(), Table()
        for key_node, value_node in node.value:
            key, value = self.build(key_node, levels), self.build(value_node, levels)
            if not isinstance(key, Text):
                raise InvalidAt("A key must be text; put text that starts with { or [ in quotes", key.line)
            if key in own:
                raise InvalidAt(f'"{key[:80]}" is given twice; keep one', key.line)
            if key == _MERGE:
                for source in reversed(value) if isinstance(value, Items) else [value]:
                    merged.update(table(source, f'"{_MERGE}"'))
            else:
                own[key] = value
        merged.update(own)
        return merged


def table(node: Node, what: str, keys: Collection[str] | None = None) -> Table:
    if not isinstance(node, Table):
        raise InvalidAt(f"{what} must be a block of keys and values", node.line)
    for key in node:
        if keys is not None and key not in keys:
            close = get_close_matches(key[:80], keys, n=1)
            cure = f"the nearest is {close[0]}" if close else f"its keys are {', '.join(keys)}"
            raise InvalidAt(f'{what} takes no "{key[:80]}"; {cure}', line_of(key))
    return node


def line_of(key: str) -> int:
    return key.line if isinstance(key, Text) else 1


@contextmanager
def reading(what: str, node: Node) -> Iterator[None]:
    """Gives a reader's fault its subject and its line."""
    try:
        yield
    except InvalidAt:
        raise
    except values.Invalid as error:
        raise InvalidAt(f"{what} {error}", node.line) from None
