"""Cutting an instruction where its words and marks alone show that one step ends."""

from __future__ import annotations

import re
from functools import lru_cache

from surefoot.core.action import Verb
from surefoot.deciders.rules.clause import Clause
from surefoot.deciders.rules.clauses import TOPIC, other_readings, read_clause, trim
from surefoot.deciders.rules.gist.words import words_of
from surefoot.deciders.rules.matching.references import ordinal_of
from surefoot.language.phrasing import cuts_in, reading, split
from surefoot.language.quoting import is_quoted, mask, quotations, quote

_ITEM_NUMBER = re.compile(
    r"(?<![^\s,;:。])(?:step )?\(?(?P<number>\d{1,2})(?:[.):] |[、)]|\.(?!\d))", re.IGNORECASE
)
_REPEATABLE = (Verb.CLICK, Verb.PRESS, Verb.SCROLL, Verb.BACK)


@lru_cache(maxsize=1024)
def sentences(instruction: str) -> tuple[Clause, ...]:
    """The clauses just as they stand, negated ones too."""
    pieces: list[str] = []
    for piece in (each for item in numbered_items(instruction) for each in split(item, TOPIC, "boundary")):
        goes_on = (
            pieces
            and reading(pieces[-1], TOPIC, "whereabouts") is not None
            and read_clause(pieces[-1]).intent == "do"
            and not _with_page(trim(pieces[-1]))
        )
        pieces.append(f"{pieces.pop()}, {piece}" if goes_on else piece)
    return tuple(clause for piece in pieces for clause in _read_piece(piece))


def numbered_items(instruction: str) -> list[str]:
    """ "1. Open it 2. Save" is a list only as far as its numbers count up from 1."""
    cuts: list[re.Match[str]] = []
    for mark in _ITEM_NUMBER.finditer(mask(instruction)):
        cuts += [mark] if int(mark["number"]) == len(cuts) + 1 else []
    if len(cuts) < 2:
        return [instruction]
    starts, ends = [0, *(each.end() for each in cuts)], [*(each.start() for each in cuts), len(instruction)]
    items = [instruction[start:end].strip(" :：") for start, end in zip(starts, ends, strict=True)]
    return items[not items[0] or instruction[: ends[0]].rstrip().endswith((":", "：")) :]


def _read_piece(piece: str) -> list[Clause]:
    if ceasing := reading(trim(piece), TOPIC, "ceasing"):
        verb = f"un{ceasing['verb'].lower()}"
        return [Clause(f"{verb} {ceasing['record']}", intent="do", verb_words=verb, record=ceasing["record"])]
    if often := reading(trim(piece), TOPIC, "repeated"):
        once = read_clause(often.get("verb", "") + often["core"])
        if once.verb in _REPEATABLE:
            return [once] * times_in(often)
    if (told := reading(trim(piece), TOPIC, "inverted")) and words_of(told["first"])[0].has("past_step"):
        return [*_read_piece(told["first"]), *_read_piece(told["second"])]
    path = reading(trim(piece), TOPIC, "path")
    if path and not cuts_in(path["core"], TOPIC, "more_than_places"):
        return [
            Clause(place.strip(), intent="open", target=place.strip()) for place in path["core"].split(">")
        ]
    if len(links := _chain(piece)) > 1:
        return [clause for link in links for clause in _read_piece(link)]
    if steps := _with_page(trim(piece)):
        return steps
    clause = read_clause(piece)
    phrase = clause.assignments[0].value if clause.verb is Verb.SELECT else clause.target
    if clause.verb in (Verb.SELECT, Verb.TOGGLE) and (several := reading(phrase, TOPIC, "several")):
        places = (f"the {at + 1}th {several['core']}" for at in range(times_in(several)))
        return [
            Clause(clause.text, Verb.TOGGLE, target=place, turn_on=clause.turn_on is not False)
            for place in places
        ]
    # Chinese may go on to a field with no verb in front: 打开“某工单”，优先级选“紧急”.
    head, *tail = split(piece, TOPIC, "comma") or [piece]
    if tail and (clause.verb is Verb.CLICK or clause.intent in ("open", "search")) and not clause.record:
        following = [read_clause(each) for each in tail]
        if all(each.assignments and each.assignments[0].field for each in following):
            return [read_clause(head), *following]
    return [clause]


def _with_page(piece: str) -> list[Clause]:
    """A step that turns to a page of a list, or that says on which page of the app it is."""
    if page := reading(piece, TOPIC, "nth_page"):
        counted = ordinal_of(page.get("ordinal", ""))
        return [Clause(piece, Verb.CLICK, target=quote(str(counted[0] + 1) if counted else page["number"]))]
    told = reading(piece, TOPIC, "on_page") or {}
    steps = _read_piece(told["core"]) if "core" in told else []
    is_step = bool(steps) and bool(steps[0].verb or other_readings(steps[0]))
    return [Clause(told["whole"], intent="do"), *steps] if is_step else []


def _chain(piece: str) -> list[str]:
    """The steps of: Issues > New > title "Crash" > Save. A path through menus is one."""
    links = split(piece, TOPIC, "chevron")
    links = split(piece, TOPIC, "any_chevron") if len(links) > 1 else links
    has_values = any(quotations(each) and not is_quoted(each) for each in links[1:])
    is_path = not (has_values or cuts_in(piece, TOPIC, "more_than_places"))
    return [piece] if is_path or reading(trim(piece), TOPIC, "giving_text") is not None else links


def times_in(parts: dict[str, str]) -> int:
    return 2 if "twice" in parts else 3 if "thrice" in parts else int(parts["times"])
