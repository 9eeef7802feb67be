"""Reads and checks the files under data/. `python -m training.corpus` lists what is wrong with them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from surefoot.deciders.reader.acts import Reading, Sort
from surefoot.deciders.reader.model.ranking import SORTS
from surefoot.deciders.reader.model.roles import Run
from surefoot.deciders.reader.model.shapes import ROLES, SHAPES, unplaced, with_shared_spans
from surefoot.deciders.reader.model.words import Word, split
from training.markup import Line, Part, parse

Item = TypeVar("Item")
DATA = Path(__file__).with_name("data")


class Case(NamedTuple):
    sort: Sort
    words: str
    fitting: tuple[str, ...]
    others: tuple[str, ...]


def aligned(line: Line) -> tuple[list[Word], list[tuple[Part, Run]]]:
    """The line's words, and each span counted in them."""
    words = split(line.text)
    starts, ends = {}, {}
    for index, word in enumerate(words):
        starts[word.start] = starts[word.start + word.is_quotation] = index
        ends[word.end] = ends[word.end - word.is_quotation] = index + 1
    runs, reached = [], 0
    for part, span in line.spans():
        if span.start not in starts or span.end not in ends or starts[span.start] < reached:
            raise ValueError(f"the span {span.text!r} splits a word or a quotation")
        runs.append((part, Run(span.role, starts[span.start], ends[span.end])))
        reached = ends[span.end]
    covered = {index for _, run in runs for index in range(run.start, run.end)}
    if any(word.enclosed and index not in covered for index, word in enumerate(words)):
        raise ValueError("a quotation has no role")
    return words, runs


def gold(line: Line) -> Reading:
    reading = line.reading()
    return replace(reading, acts=with_shared_spans(reading.acts))


def is_whole(line: Line) -> bool:
    return bool(line.types) and not any(map(unplaced, gold(line).acts))


def checked_line(text: str) -> Line:
    line = parse(text)
    spans = [part for part in line.parts if part.role]
    if any(part.role not in ROLES for part in spans) or any(kind not in SHAPES for kind in line.types):
        raise ValueError("it has an unknown role or type")
    if {part.act for part in spans if part.role not in "xh"} != set(range(1, len(line.types) + 1)):
        raise ValueError("its acts and its types do not match")
    if not any(part.role == "x" for part in spans) and not is_whole(line):
        raise ValueError("an act lacks a span, or has one that its type does not take")
    aligned(line)
    return line


def checked_case(text: str) -> Case:
    sort, words, fitting, others = (field.strip() for field in text.split(" || "))
    if sort not in SORTS:
        raise ValueError("it has an unknown sort")
    return Case(sort, words, *(() if each == "-" else tuple(each.split(" | ")) for each in (fitting, others)))


def read(folder: str, check: Callable[[str], Item], faults: list[str]) -> Iterator[Item]:
    for path in sorted((DATA / folder).glob("*.txt")):
        for number, text in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            is_case = " || " in text and " ##" not in text
            if text.strip() and not text.startswith("#") and is_case == (check is checked_case):
                try:
                    yield check(text)
                except ValueError as fault:
                    faults.append(f"{folder}/{path.name}:{number}: {fault}")


def instructions(folder: str = "instructions") -> list[Line]:
    return list(read(folder, checked_line, []))


def cases(folder: str = "pairs") -> list[Case]:
    return list(read(folder, checked_case, []))


def faults() -> list[str]:
    found: list[str] = []
    for folder in ("instructions", "pairs", "held_out"):
        for check in (checked_line, checked_case):
            list(read(folder, check, found))
    return found


if __name__ == "__main__":
    print("\n".join(faults()) or "The data is well formed.")
