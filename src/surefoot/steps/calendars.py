"""A date field that takes no typing: open its calendar, turn to the month and press the day.

The field's value afterwards is what counts, so a day and a month read the wrong way round cannot pass.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import date

from surefoot.core.action import Action, Move, Verb
from surefoot.core.screen import Element, Screen
from surefoot.language.lexicon import word_lists
from surefoot.language.text import fold, tokens
from surefoot.screens.forms import label_terms
from surefoot.steps.reaching import was_tried

_YEAR_FIRST = re.compile(r"(?P<year>\d{4})\D{1,2}(?P<month>\d\d?)\D{1,2}(?P<day>\d\d?)\D?")
_YEAR_LAST = re.compile(r"(?P<month>\d\d?)[/.-](?P<day>\d\d?)[/.-](?P<year>\d{4})")
_NUMBERED_MONTH = re.compile(r"(\d{4})\D{1,3}(\d\d?)(?!\d)")
_FEWEST_DAYS = 28


def read_date(text: str) -> date | None:
    match = _YEAR_FIRST.fullmatch(fold(text)) or _YEAR_LAST.fullmatch(fold(text))
    if match is None:
        return worded_date(text)
    year, month, day = (int(match[part]) for part in ("year", "month", "day"))
    try:
        return date(year, month, day) if month <= 12 else date(year, day, month)
    except ValueError:
        return None


def worded_date(text: str) -> date | None:
    """As in "Tuesday, March 9th, 2027". A month in words cannot be taken for the day."""
    numbers = sorted(map(int, re.findall(r"\d+", text)))
    month = _month_among(tokens(text)) if len(numbers) == 2 else None
    try:
        return date(numbers[1], month, numbers[0]) if month and numbers[1] > 999 else None
    except ValueError:
        return None


def _month_among(words: Sequence[str]) -> int | None:
    names = word_lists("labels")["months"]
    return next((at for word in words for at, name in enumerate(names, 1) if word in (name, name[:3])), None)


def is_date_picker(field: Element) -> bool:
    return field.role == "textbox" and "readonly" in field.states


def next_in_calendar(field: Element, wanted: date, screen: Screen, moves: Sequence[Move]) -> Action | None:
    opened = [
        at for at, move in enumerate(moves) if move.action.target and move.action.target.ref == field.ref
    ]
    if not opened:
        return Action(Verb.CLICK, field)
    drawn = {each.ref for move in moves[opened[0] :] for each in move.change.shown}
    calendar = [each for each in screen.elements if each.ref in drawn and each.in_sight and each != field]
    # Many calendars name each day by its whole date.
    dated = {named: each for each in calendar if each.is_control and (named := read_date(each.name))}
    if len(dated) >= _FEWEST_DAYS and wanted in dated:
        return None if was_tried(click := Action(Verb.CLICK, dated[wanted]), moves) else click
    middle = sorted(dated)[len(dated) // 2] if len(dated) >= _FEWEST_DAYS else None
    shown = (middle.year, middle.month) if middle else _month_shown(calendar)
    if shown is None:
        return None
    if shown != (wanted.year, wanted.month):
        way = "#next" if shown < (wanted.year, wanted.month) else "#previous"
        turns = [each for each in calendar if way in label_terms(each) and "#year" not in label_terms(each)]
        return Action(Verb.CLICK, turns[0]) if turns and "disabled" not in turns[0].states else None
    # The days of the month before come ahead of the first "1".
    days = [each for each in calendar if each.name.isdecimal() and len(each.name) <= 2]
    first = next((at for at, each in enumerate(days) if each.name == "1"), len(days))
    day = next((each for each in days[first:] if int(each.name) == wanted.day), None)
    return Action(Verb.CLICK, day) if day else None


def _month_shown(calendar: list[Element]) -> tuple[int, int] | None:
    heading = " ".join(
        each.value or each.name for each in calendar if not each.name.isdecimal() or len(each.name) == 4
    )
    words = tokens(heading)
    year = next((int(word) for word in words if len(word) == 4 and word.isdecimal()), None)
    month = _month_among(words)
    if year and month:
        return year, month
    numbered = _NUMBERED_MONTH.search(heading)
    return (int(numbered[1]), int(numbered[2])) if numbered else None
