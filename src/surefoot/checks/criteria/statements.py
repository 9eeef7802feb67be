"""The ways to read one statement as something that code can check."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from math import inf
from typing import get_args

from surefoot.checks.criteria.parts import (
    ANY_LIST,
    ANYWHERE,
    Amount,
    Changed,
    Count,
    EachRow,
    InState,
    LinksTo,
    Marked,
    Order,
    Presence,
    Reading,
    Relation,
    Says,
    Statement,
    Thing,
    Value,
)
from surefoot.checks.criteria.quotations import MARK, Quotations
from surefoot.checks.criteria.things import GRAMMAR, Phrases
from surefoot.language.text import has_han

Caught = dict[str, list[str]]

_NEEDLESS_SPACE = re.compile(r"(?<![!-~]) | (?![!-~])")
_LONGEST_READ = 300  # the patterns backtrack, and nothing that they can read is longer
_COUNTED_KINDS = ("", "row", "list")
_LINE_KINDS = ("heading", "main_heading", "error", "success", "message")
_NONE = Amount(0, 0)


def read_statement(masked: str, quotations: Quotations) -> Statement:
    text = GRAMMAR.drop("padding", masked).strip(" .!。")
    readings: list[Reading] = []
    if len(text) <= _LONGEST_READ:
        if has_han(text):
            readings += _Reader(Phrases("zh", quotations), _NEEDLESS_SPACE.sub("", text)).readings()
        readings += _Reader(Phrases("en", quotations), text).readings()
    if GRAMMAR.search("those", masked):
        readings = [each for each in readings if not _is_counting(each)]
    return Statement(
        quotations.restore(masked, '"'), quotations.within(masked), tuple(dict.fromkeys(readings))
    )


def _is_counting(reading: Reading) -> bool:
    return isinstance(reading, Count) or (isinstance(reading, Presence) and reading.thing.amount is not None)


def _negated(caught: Caught) -> bool:
    return len(caught.get("neg", ())) % 2 == 1


class _Reader:
    def __init__(self, phrases: Phrases, text: str) -> None:
        self._phrases = phrases
        self._grammar = phrases.grammar
        self._text = text

    def readings(self) -> Iterator[Reading]:
        yield from self._marks()
        yield from self._links()
        yield from self._changes()
        yield from self._states()
        for relation in get_args(Relation):
            for caught in self._forms(relation):
                yield from self._values(relation, caught)
        for caught in (*self._forms("comparison"), *self._forms("of_record")):
            yield from self._values("equality", caught)
        yield from self._counts()
        yield from self._lists()
        yield from self._presences()
        for caught in self._forms("says"):
            yield Says(self._phrases.quotations.restore(caught["value"][0]))

    def _forms(self, key: str) -> Iterator[Caught]:
        return self._grammar.readings(key, self._text)

    def _place(self, caught: Caught) -> Thing | None:
        if "row" in caught:
            record = self._phrases.thing(caught["row"][0])
            if record is None or record.kind not in ("", "row"):
                return None
            return replace(record, kind="row", guessed=not record.kind)
        if "field" in caught:
            field = self._phrases.thing(caught["field"][0])
            return field and replace(field, kind=field.kind or "field")
        if "place" in caught:
            place = self._phrases.thing(caught["place"][0])
            return place if place and place.amount is None and not place.every else None
        return ANY_LIST if "listed" in caught else ANYWHERE

    def _subjects(self, caught: Caught) -> Iterator[tuple[Thing, Thing]]:
        """The thing and its place; then again with the place taken from the thing's own words."""
        words = self._grammar.drop("value_of", caught["thing"][0])
        place = self._place(caught)
        if place and (thing := self._phrases.thing(words)):
            yield replace(thing, record=True) if "listed" in caught else thing, place
        for owned in self._grammar.readings("owned", words) if place == ANYWHERE else ():
            if (thing := self._phrases.thing(owned["thing"][0])) and (owner := self._place(owned)):
                yield thing, owner

    def _record(self, words: str) -> Thing | None:
        is_phrase = not (self._grammar.search("and", words) or self._grammar.search("or", words))
        thing = self._phrases.thing(words) if is_phrase else None
        return thing if thing and not (thing.amount or thing.every or thing.ordinal is not None) else None

    def _marks(self) -> Iterator[Reading]:
        for caught in self._forms("marked"):
            pieces = self._grammar.any("mark_joint").split(caught["marks"][0])
            marks = tuple(map(self._phrases.quotations.restore, pieces))
            owner = caught.get("row", [""])[0]
            is_loose = not owner or self._grammar.fits("whole_screen", owner)
            record = None if is_loose else self._record(owner)
            if (record or is_loose) and all(marks) and ("two" not in caught or len(marks) == 2):
                yield Marked(record, marks, "tag" in caught, _negated(caught))

    def _links(self) -> Iterator[Reading]:
        for caught in self._forms("leading"):
            if record := self._record(caught["row"][0]):
                address = self._grammar.drop("article", caught["value"][0])
                yield LinksTo(record, self._phrases.quotations.restore(address))

    def _changes(self) -> Iterator[Reading]:
        for caught in self._forms("change"):
            things = {key: self._phrases.thing(caught[key][0]) for key in ("old", "new") if key in caught}
            are_names = all(
                each and each.name and not (each.amount or each.every) for each in things.values()
            )
            if are_names and (place := self._place(caught)):
                yield Changed(things.get("old"), things.get("new"), place)

    def _states(self) -> Iterator[Reading]:
        for caught in self._forms("state"):
            state = self._phrases.which("state_", caught["state"][0])
            for thing, place in self._subjects(caught):
                yield InState(thing, state, place, _negated(caught))

    def _values(self, relation: Relation, caught: Caught) -> Iterator[Reading]:
        words = caught.get("value", [""])[0]
        if self._grammar.fits("seen", words):
            return
        text = self._phrases.quotations.restore(words)
        quoted = MARK.fullmatch(words) is not None
        bounds = None if quoted else self._phrases.bounds(words)
        for thing, place in self._subjects(caught):
            if thing.amount is None and not thing.every:
                yield Value(thing, relation, text, quoted, bounds, place, _negated(caught))
            if thing.ordinal is not None and relation == "equality" and (held := self._phrases.thing(words)):
                yield Presence(replace(held, record=True), thing, _negated(caught))
            if thing.kind in _LINE_KINDS and not thing.name and (quoted or text[:1].isupper()):
                yield Presence(replace(thing, name=text, quoted=quoted), place, _negated(caught))
            if relation == "emptiness" and thing.kind in ("", "list", "section"):
                yield Count(Thing(), _NONE, thing, _negated(caught))

    def _counts(self) -> Iterator[Reading]:
        for caught in self._forms("count"):
            counted = self._phrases.amount(caught["value"][0])
            if counted and not counted[1]:
                for thing, place in self._subjects(caught):
                    yield from _of(replace(thing, amount=counted[0]), place, _negated(caught))

    def _lists(self) -> Iterator[Reading]:
        for caught in self._forms("each_row"):
            subjects = () if _negated(caught) else self._subjects(caught)
            yield from (EachRow(thing, place) for thing, place in subjects if thing.name and not thing.amount)
        for caught in self._forms("order"):
            descending = "down" in caught if caught.keys() & {"up", "down"} else None
            yield from (
                Order(thing.name, descending, place, _negated(caught))
                for thing, place in self._subjects(caught)
            )

    def _presences(self) -> Iterator[Reading]:
        for caught in self._forms("opened"):
            for thing, place in self._subjects(caught):
                if thing.kind in ("page", "dialog", "form", "menu", ""):
                    yield from _of(thing if thing.kind else _as_page(thing), place, _negated(caught))
        for caught in self._forms("presence"):
            for thing, place in self._subjects(caught):
                yield from _of(thing, place, _negated(caught))
        if not self._grammar.search("verb", self._text):
            for caught in self._forms("bare"):
                for thing, place in self._subjects(caught):
                    if thing.quoted or thing.kind or thing.amount:
                        yield from _of(thing, place, negated=False)


def _as_page(thing: Thing) -> Thing:
    return replace(thing, kind="page", guessed=True)


def _of(thing: Thing, place: Thing, negated: bool) -> Iterator[Reading]:
    """The readings of "the thing is in the place"."""
    if thing.every or thing.ordinal is not None:
        return
    countable = thing.kind in _COUNTED_KINDS and not (thing.quoted and not thing.kind)
    if thing.amount and countable:
        yield Count(replace(thing, amount=None), thing.amount, place, negated)
    elif countable and (GRAMMAR.fits("any_record", thing.name) or (thing.kind and not thing.name)):
        yield Count(thing, Amount(1, inf), place, negated)
    if thing.amount and thing.kind == "link" and not thing.quoted:  # an app may keep links as its records
        yield Count(Thing(f"{thing.name} {thing.kind}".strip()), thing.amount, place, negated)
    if thing.amount == _NONE:
        yield Presence(replace(thing, amount=None), place, not negated)
    elif not (thing.amount and countable):
        yield Presence(thing, place, negated)
        if not (thing.kind or thing.quoted or thing.proper) and place == ANYWHERE:
            yield Presence(_as_page(thing), place, negated)  # "the dashboard is shown"
