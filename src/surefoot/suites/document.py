"""A suite file as text, lists and tables that know their places in it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from surefoot.api import values
from surefoot.api.yaml_nodes import InvalidAt, Limits, compose, lines_of
from surefoot.core.errors import UsageError
from surefoot.suites.slips import Slips

MAX_MEBIBYTES = 2
MAX_DEPTH = 8
MAX_ALIASES = 5_000
MAX_VALUES = 200_000  # counted with every alias written out
_TOO_DEEP = f"is nested more deeply than the limit of {MAX_DEPTH} levels"
_TOO_LONG = f"has more than the limit of {MAX_VALUES:,} values, with its aliases written out; split it"
_TOO_MANY_ALIASES = f"has more than the limit of {MAX_ALIASES:,} YAML aliases; split it"
_LIMITS = Limits(MAX_DEPTH, _TOO_DEEP, MAX_ALIASES, _TOO_MANY_ALIASES, 2 * MAX_VALUES, _TOO_LONG)
_MERGE = "<<"


class Span(NamedTuple):
    """Where a node is written, without any comment after it. Lines count from 1, and columns from 0."""

    line: int
    column: int
    end_line: int
    end_column: int


class _Placed:
    span: Span

    @property
    def line(self) -> int:
        return self.span.line


class Text(str, _Placed):
    is_quoted = False
    has_close_comment = False  # one space after it comes a #, which may have been meant as a word
    slip: InvalidAt | None = None  # why it is probably not what its writer meant, if it is prose


class Items(list["Node"], _Placed):
    pass


class Table(dict[str, "Node"], _Placed):
    """Its keys are Text."""


Node = Text | Items | Table


@contextmanager
def located(file: Path) -> Iterator[None]:
    """Faults leave as `file:line: sentence`, which editors and CI logs make a link."""
    try:
        yield
    except InvalidAt as error:
        raise UsageError(f"{place(file, error.line)}: {error}.") from None


def place(file: Path, line: int) -> str:
    return f"{file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file}:{line}"


def read_document(file: Path, content: bytes | None = None) -> Node | None:
    """`content` stands for what the file holds, as in an editor before it saves."""
    try:
        content = values.file_bytes(file, MAX_MEBIBYTES) if content is None else content
        root = compose(content, _LIMITS)
    except values.Invalid as error:
        raise InvalidAt(f"The suite {error}", getattr(error, "line", 1)) from None
    return None if root is None else _Builder(Slips(lines_of(content))).build(root, MAX_DEPTH)


class _Builder:
    def __init__(self, slips: Slips) -> None:
        self._left = MAX_VALUES
        self._slips = slips

    def build(self, node: Any, levels: int, in_brackets: bool = False) -> Node:
        start, end = node.start_mark, node.end_mark
        self._left -= 1
        if self._left < 0 or levels < 0:
            raise InvalidAt(f"The suite {_TOO_DEEP if levels < 0 else _TOO_LONG}", start.line + 1)
        built: Node
        if node.id == "scalar":
            built = Text(node.value)
            built.is_quoted, built.slip = (
                bool(node.style),
                self._slips.of_value(node, in_brackets=in_brackets),
            )
            built.has_close_comment = not node.style and self._slips.after(node).startswith(" #")
        elif node.id == "sequence":
            built = Items(self.build(each, levels - 1, bool(node.flow_style)) for each in node.value)
        else:
            built = self._table(node, levels - 1)
        built.span = Span(start.line + 1, start.column, end.line + 1, end.column)
        return built

    def _table(self, node: Any, levels: int) -> Table:
        own, merged, in_braces = Table(), Table(), bool(node.flow_style)
        for key_node, value_node in node.value:
            key, value = self.build(key_node, levels), self.build(value_node, levels, in_braces)
            if not isinstance(key, Text):
                raise InvalidAt("A key must be text; put text that starts with { or [ in quotes", key.line)
            key.slip = key.slip or self._slips.of_key(key_node, value_node, in_braces=in_braces)
            if key in own:
                raise key.slip or InvalidAt(f'"{key[:80]}" is given twice; keep one', key.line)
            if key != _MERGE:
                own[key] = value
                continue
            for source in reversed(value) if isinstance(value, Items) else [value]:
                if not isinstance(source, Table):
                    raise InvalidAt(f'"{_MERGE}" must be a block of keys and values', source.line)
                merged.update(source)
        merged.update(own)
        return merged


def texts_in(node: Node | None) -> list[Text]:
    """Of a key that takes one text or a list of them."""
    return [each for each in (node if isinstance(node, Items) else [node]) if isinstance(each, Text)]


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
