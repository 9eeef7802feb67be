"""Reads the marked-up lines that data/README.md describes."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from surefoot.deciders.reader.acts import Act, Reading, Span

_SPAN = re.compile(r"\[([a-z])(\d*)([a-z]?) ([^\[\]]+)\]")
_OPENING, _CLOSING = "\"“”「『《【`＂'‘", "\"”」』》】`＂'’"


@dataclass(frozen=True)
class Part:
    """A span, or with no role the glue between spans. `act` counts from 1, and is 0 for none."""

    text: str
    role: str = ""
    act: int = 0
    letter: str = ""


@dataclass(frozen=True)
class Line:
    parts: tuple[Part, ...]
    types: tuple[str, ...]

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)

    def is_quoted(self, index: int) -> bool:
        if not 0 < index < len(self.parts) - 1:
            return False
        before, after = self.parts[index - 1], self.parts[index + 1]
        return not (before.role or after.role) and before.text[-1] in _OPENING and after.text[0] in _CLOSING

    def spans(self) -> list[tuple[Part, Span]]:
        found, start = [], 0
        for index, part in enumerate(self.parts):
            end = start + len(part.text)
            if part.role:
                found.append((part, Span(part.role, part.text, start, end, self.is_quoted(index))))
            start = end
        return found

    def reading(self) -> Reading:
        spans = self.spans()
        acts = [
            _act(kind, [(part, span) for part, span in spans if part.act == number])
            for number, kind in enumerate(self.types, 1)
        ]
        refused, remarks = (tuple(span for _, span in spans if span.role == role) for role in "xh")
        return Reading(tuple(acts), refused, remarks)


def parse(line: str) -> Line:
    marked, separator, types = line.rpartition("##")
    if not separator:
        raise ValueError("it has no ##")
    marked = marked.strip()
    parts, position = [], 0
    for match in _SPAN.finditer(marked):
        role, act, letter, text = match.groups()
        parts += [Part(marked[position : match.start()]), Part(text, role, int(act or 0), letter)]
        position = match.end()
    parts.append(Part(marked[position:]))
    if any(mark in part.text for part in parts for mark in "[]"):
        raise ValueError("it has a stray bracket")
    parts = [replace(part, act=0) if part.role in ("x", "h") else part for part in parts if part.text]
    return Line(tuple(parts), tuple(types.split()))


def _act(kind: str, spans: list[tuple[Part, Span]]) -> Act:
    fields = {part.letter: span for part, span in spans if part.role == "f"}
    pairs = tuple((fields.get(part.letter), span) for part, span in spans if part.role in "vi")
    return Act(kind, tuple(span for _, span in spans), pairs)
