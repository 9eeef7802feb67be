"""Changes to a YAML text that leave the rest of it, comments and layout included, as it was written."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from surefoot.api.yaml_nodes import InvalidAt
from surefoot.core.errors import UsageError
from surefoot.suites.document import read_document
from surefoot.suites.writing import dump

Place = tuple[str | int, ...]  # the keys and indexes that lead to a node

_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_BRACKET = re.compile(r"(?:&\S+\s+)?[\[{]")
_COMMA = re.compile(r"(?:\s|#.*)*+(,[ \t]*)")


def plain(node: Any) -> Any:
    if isinstance(node, dict):
        return {str(key): plain(value) for key, value in node.items()}
    return [plain(each) for each in node] if isinstance(node, list) else str(node)


def in_brackets(data: Any) -> str:
    """On one line. In brackets, YAML takes more marks for its own, so all but plain words are quoted."""
    if isinstance(data, dict):
        return "{" + ", ".join(f"{in_brackets(key)}: {in_brackets(data[key])}" for key in data) + "}"
    if isinstance(data, list):
        return f"[{', '.join(map(in_brackets, data))}]"
    return data if re.fullmatch(r"\w+(?: \w+)*", data) else _scalar(data, "'")


def _scalar(text: str, style: str | None = None) -> str:
    return dump([text], default_style=style).removeprefix("- ").rstrip("\n")


def _in_block(data: Any) -> str:
    return _scalar(data) if isinstance(data, str) else dump(data).rstrip("\n")


class Source:
    """Each change gives a new one. It is read back, and refused unless that change is all that came of it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.root: Any = read_document(Path(), text.encode())
        self._starts = [int(text.startswith("\ufeff")), *(each.end() for each in _BREAK.finditer(text))]
        self._newline = "\r\n" if "\r\n" in text else "\n"

    def at(self, place: Place) -> Any:
        return reduce(getitem, place, self.root)

    def replace(self, place: Place, data: Any) -> Source:
        node = self.at(place)
        written = in_brackets(data) if self._is_flow(place[:-1]) else self._indented(_in_block(data), node)
        text = self._spliced(self._start(node), self._end(node), written)
        return self._checked(text, place[:-1], lambda parent: parent.__setitem__(place[-1], data))

    def insert(self, place: Place, at: int, data: Any, *, spaced: bool = False) -> Source:
        """Into a list. `spaced` puts a blank line before it."""
        items = self.at(place)
        if self._is_flow(place):
            text = self._added_in_brackets(items, items[at - 1] if at else None, in_brackets(data))
        else:
            dash = self._dash(items[0])
            lines = "- " + _in_block(data).replace("\n", "\n  ")
            lines = self._lines(lines, dash - self._line_start(dash))
            if at:
                end = self._line_end(self._end(items[at - 1]))
                text = self._spliced(end, end, self._newline * (1 + spaced) + lines)
            else:
                start = self._with_comments(dash)
                text = self._spliced(start, start, lines + self._newline)
        return self._checked(text, place, lambda parent: parent.insert(at, data))

    def put(self, place: Place, key: str, data: Any, before: Collection[str] = (), block: str = "") -> Source:
        """A new key, ahead of the first of `before` that is there. `block` is how to write it in a block."""
        table, entry = self.at(place), f"{in_brackets(key)}: {in_brackets(data)}"
        own = [each for each in table if self._start(each) >= self._start(table)]  # not merged in
        if self._is_flow(place):
            text = self._added_in_brackets(table, table[own[-1]] if own else None, entry)
        else:
            own = sorted(own or table, key=self._start)
            lines = self._lines(block or entry, own[0].span.column)
            if following := next((each for each in own[1:] if each in before), None):
                start = self._with_comments(self._start(following))
                text = self._spliced(start, start, lines + self._newline)
            else:
                end = self._line_end(self._end(table))
                text = self._spliced(end, end, self._newline + lines)
        return self._checked(text, place, lambda parent: parent.__setitem__(key, data))

    def remove(self, place: Place) -> Source:
        """An item or a key. A list or table that it would leave empty goes with it."""
        parent, node = self.at(place[:-1]), self.at(place)
        if len(parent) == 1:
            return self.remove(place[:-1])
        keys = list(parent) if isinstance(parent, dict) else []
        first = keys[keys.index(place[-1])] if keys else node
        start, end = self._start(first), max(self._end(first), self._end(node))
        if self._is_flow(place[:-1]):
            text = self._removed_in_brackets(parent, start, end)
        elif keys and self.text[self._line_start(start) : start].strip():  # it shares the line of a dash
            text = self._spliced(start, min(at for each in keys if (at := self._start(each)) > start), "")
        else:
            start, end = self._line_start(start if keys else self._dash(node)), self._line_end(end)
            is_last = end == len(self.text)  # and so has no line break of its own
            text = self._spliced(start - is_last * len(self._newline), end + len(self._newline), "")
        return self._checked(text, place[:-1], lambda parent: parent.pop(place[-1]))

    def move(self, place: Place, source: int, to: int) -> Source:
        """An item takes along the comments on its lines and straight above them."""
        items, text = self.at(place), self.text
        slots = [(self._start(each), self._end(each)) for each in items]
        if not self._is_flow(place):
            slots = [
                (self._with_comments(self._dash(each)), self._line_end(self._end(each))) for each in items
            ]
        pieces = [text[start:end] for start, end in slots]
        pieces.insert(to, pieces.pop(source))
        for (start, end), piece in zip(reversed(slots), reversed(pieces), strict=True):
            text = text[:start] + piece + text[end:]
        return self._checked(text, place, lambda parent: parent.insert(to, parent.pop(source)))

    def _checked(self, text: str, place: Place, change: Callable[[Any], object]) -> Source:
        expected = plain(self.root)
        change(reduce(getitem, place, expected))
        with suppress(InvalidAt):
            if plain((changed := Source(text)).root) == expected:
                return changed
        raise UsageError(
            f"Studio cannot make that change at line {self.at(place).line} alone, perhaps since a YAML alias "
            "repeats it; make it in an editor."
        )

    def _added_in_brackets(self, parent: Any, after: Any, written: str) -> str:
        if after is not None:
            return self._spliced(self._end(after), self._end(after), f", {written}")
        start = self._start(parent[0]) if parent else self._end(parent) - 1
        return self._spliced(start, start, f"{written}, " if parent else written)

    def _removed_in_brackets(self, parent: Any, start: int, end: int) -> str:
        """With the comma after it, or for the last one, the comma before it."""
        text = self._spliced(start, end, "")
        ends = [self._end(each) for each in (parent.values() if isinstance(parent, dict) else parent)]
        earlier = max((each for each in ends if each <= start), default=start)
        comma = _COMMA.match(text, start) or _COMMA.match(text, earlier)
        return text[: comma.start(1)] + text[comma.end(1) :] if comma else text

    def _is_flow(self, place: Place) -> bool:
        return any(
            _BRACKET.match(self.text, self._start(self.at(place[:depth]))) for depth in range(len(place) + 1)
        )

    def _offset(self, line: int, column: int) -> int:
        return self._starts[line - 1] + column if line <= len(self._starts) else len(self.text)

    def _start(self, node: Any) -> int:
        return self._offset(node.span.line, node.span.column)

    def _end(self, node: Any) -> int:
        """YAML has a block run on to whatever follows it, so its last child tells where it ends."""
        if node and not isinstance(node, str) and not _BRACKET.match(self.text, self._start(node)):
            return max(map(self._end, [*node, *node.values()] if isinstance(node, dict) else node))
        end = self._offset(node.span.end_line, node.span.end_column)
        return end if node.span.end_column else len(self.text[:end].rstrip())

    def _dash(self, item: Any) -> int:
        start = self._start(item)
        while start and not (dash := re.match(" *-", self.text[(line := self._line_start(start)) : start])):
            start = max(line - 1, 0)
        return line + dash.end() - 1 if start and dash else 0

    def _line_start(self, at: int) -> int:
        return max(self.text.rfind("\n", 0, at) + 1, self._starts[0])

    def _line_end(self, at: int) -> int:
        found = _BREAK.search(self.text, at)
        return found.start() if found else len(self.text)

    def _with_comments(self, at: int) -> int:
        """The start of its line, or of the comments straight above that."""
        start = self._line_start(at)
        while start and self.text[(above := self._line_start(start - 1)) : start].lstrip().startswith("#"):
            start = above
        return start

    def _indented(self, lines: str, node: Any) -> str:
        return self._lines(lines, node.span.column).lstrip(" ")

    def _lines(self, lines: str, column: int) -> str:
        return self._newline.join(" " * column + line for line in lines.split("\n"))

    def _spliced(self, start: int, end: int, written: str) -> str:
        return self.text[:start] + written + self.text[end:]
