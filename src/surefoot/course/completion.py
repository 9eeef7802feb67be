"""The line that says a course is complete. Merely reaching the end says nothing."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from surefoot.core.screen import Element, Screen
from surefoot.course.aim import Aim
from surefoot.course.words import WORDS, lines_of, says
from surefoot.language import tone
from surefoot.language.text import fold

_FRACTION = re.compile(r"(\d+) ?(?:of|/) ?(\d+)")
_LONGEST_LINE = 400


class Completion(NamedTuple):
    witness: Element
    is_whole: bool  # it names the very thing that was to be finished


def find_failure(screen: Screen) -> Element | None:
    return next((line for line in _own_lines(screen) if _asserts(line.name, "failed")), None)


def find_completion(screen: Screen, aim: Aim, admits: Callable[[Element], bool] = bool) -> Completion | None:
    lines = _own_lines(screen)
    found = [
        Completion(line, whole)
        for line in lines
        for sentence in tone.sentences(line.name)
        if (whole := _completes(sentence, aim)) is not None and admits(line)
    ]
    best = max(found, key=lambda each: (each.is_whole, each.witness.role != "text"), default=None)
    if best is None or find_failure(screen):
        return None
    against = any(
        says(line.name, "unfinished") for line in lines if not best.is_whole or line == best.witness
    )
    return None if against else best


def mentions_completion(screen: Screen, aim: Aim) -> bool:
    """Wherever the line stands. That is too little for a verdict."""
    return any(_completes(each, aim) for line in lines_of(screen) for each in tone.sentences(line.name))


def _own_lines(screen: Screen) -> list[Element]:
    """Not the entries of a table of contents, nor the rows of a list of other courses."""
    lines = (line for line in lines_of(screen) if len(line.name) <= _LONGEST_LINE)
    rows = {
        (each.group("list"), row) for each in screen.elements if each.in_sight and (row := each.group("row"))
    }
    sizes = Counter(holder for holder, _ in rows)
    return [
        line
        for line in lines
        if not line.group("nav") and not (line.group("row") and sizes[line.group("list")] > 1)
    ]


def _asserts(line: str, key: str) -> bool:
    return any(says(sentence, key) and not tone.is_unreal(sentence) for sentence in tone.sentences(line))


def _completes(sentence: str, aim: Aim) -> bool | None:
    """True for the whole of what was aimed at; False for a line that may be about only a part of it."""
    if tone.is_unreal(sentence) or tone.has_negation(sentence) or says(sentence, "condition"):
        return None
    if any(int(done) < int(total) for done, total in _FRACTION.findall(sentence)) and not says(
        sentence, "score"
    ):
        return None
    match = WORDS.any("completion").search(sentence)
    if match is None:
        return False if says(sentence, "closing") else None
    what = next(words for words in match.groupdict().values() if words)
    if says(what, "part_named"):
        if says(sentence, "all_parts"):
            return False
        numbers = set(re.findall(r"\d+", fold(aim.text)))
        return True if aim.is_part and numbers <= set(re.findall(r"\d+", what)) else None
    return aim.is_test or not says(what, "test_named")
