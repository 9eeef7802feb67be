"""Which option of a question means an action of the solution, going by the option's words alone."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from surefoot.core.action import Verb
from surefoot.core.decision import plain_verb
from surefoot.core.screen import Element
from surefoot.deciders.prompting.lines import Lines, leads_to, named, phrase

from .tracing import Traced

# A row may read a little differently in a second run, as when it shows the time.
LEAST_LIKENESS = 0.8
GENERAL = {
    Verb.CLICK: "click a text",
    Verb.DOUBLE_CLICK: "double click something",
    Verb.RIGHT_CLICK: "right click something",
    Verb.HOVER: "hover over something",
    Verb.PRESS: "press a key",
}
_CONDITION = re.compile(r'^( = ".*?"| \(empty\))?( \[[a-z, ]+\])?(?= in | for | after | \(| to show|$)')
_NOTE = re.compile(r" to show: .*| \(\d+ options\)")
_NUMBER = re.compile(r" \(\d+ of \d+\)$")


class Wanted:
    """One action of the solution. What else was on its screen tells what words would single it out."""

    def __init__(self, traced: Traced, following: Traced | None) -> None:
        self.action, self.target, self._screen = traced.action, traced.action.target, traced.screen
        self._next_target = following and following.action.target.name

    def among(self, options: Mapping[str, str]) -> list[str]:
        """The keys of the options that are this action, or that lead to a question about it."""
        action, name = self.action, named(self.target)
        opening = phrase(action._replace(text=None) if action.verb is Verb.TYPE else action, "\0")
        openings = [opening.partition("\0")[0], *["select another option in "] * (action.verb is Verb.SELECT)]
        for each in openings:
            found = [key for key, words in options.items() if self.is_target(words, each + name)]
            if found:
                return found
        if action.verb is Verb.PRESS and (found := _keys(options, phrase(action, ""))):
            return found
        is_plain = self.target.is_control and plain_verb(self.target) is action.verb
        general = None if is_plain else GENERAL.get(action.verb)
        return [key for key, words in options.items() if general and words.startswith(general)]

    def is_target(self, words: str, opening: str) -> bool:
        if not words.startswith(opening):
            return False
        place = _place(words.removeprefix(opening))
        if not place.startswith(" in row") and len(self._places) == 1:
            return True
        # Of two like buttons, one may be said to show the control that is wanted next.
        if self._next_target in words.partition(" to show: ")[2].split(", "):
            if _NUMBER.sub("", place) == _NUMBER.sub("", self._places[_identity(self.target)]):
                return not is_by_number(words) or place == self._places[_identity(self.target)]
        # What a field holds tells it only from a namesake in the same place.
        is_empty = words.removeprefix(opening).startswith(" (empty)")
        likeness = {
            ref: (SequenceMatcher(a=place, b=each).ratio(), is_empty == (ref in self._empty))
            for ref, each in self._places.items()
        }
        own = likeness.pop(_identity(self.target))
        return own[0] >= LEAST_LIKENESS and all(other < own for other in likeness.values())

    @cached_property
    def _empty(self) -> set[str]:
        return {each.ref for each in self._screen.controls if each.takes_text and not each.value}

    @cached_property
    def _places(self) -> dict[str, str]:
        """Where the target and each of its namesakes stand, in the words that a request would use."""
        lines, name = Lines(self._screen), named(self.target)
        pool = self._screen.usable if self.target.is_control else self._screen.elements
        namesakes: dict[str, Element] = {}
        for each in (*pool, self.target):
            if named(each) == name and (each.in_sight or each is self.target):
                namesakes.setdefault(_identity(each), each)
        described = [
            (lines.control(each, placed=True) if each.is_control else lines.target(each), each)
            for each in namesakes.values()
        ]
        places = (_place(words.removeprefix(name)) for words in lines.told_apart(described))
        return dict(zip(namesakes, places, strict=True))


def is_by_number(words: str) -> bool:
    """Whether only its count among its twins tells the option from them."""
    return bool(_NUMBER.search(words))


def _place(rest: str) -> str:
    twin = re.search(r'( after "[^"]*")?( \(\d+ of \d+\))?$', rest)
    return _CONDITION.sub("", _NOTE.sub("", rest[: twin.start()])) + twin[0]


def _identity(element: Element) -> str:
    return leads_to(element) or element.ref


def _keys(options: Mapping[str, str], words: str) -> list[str]:
    return [key for key, each in options.items() if each == words]


class Edit(NamedTuple):
    """How a field comes to hold a text: `way` is an option of the question about that."""

    way: str
    new: str
    old: str = ""


def edit_for(held: str, wanted: str, said: str) -> Edit:
    """A text that the user did not say must be made from what the field holds."""
    if not held or wanted in said:
        return Edit("none", wanted)
    if wanted.startswith(kept := held.strip()):
        rest = wanted.removeprefix(kept)
        return Edit("end_comma" if rest.startswith(",") else "end", rest.lstrip(", "))
    old, new = held.split(), wanted.split()
    for end in (0, -1):
        while old and new and old[end] == new[end]:
            del old[end], new[end]
    return Edit("part", " ".join(new), " ".join(old))
