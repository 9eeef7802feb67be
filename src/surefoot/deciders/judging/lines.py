"""The sentences of a screen that could bear on a claim, once the vetoes have been applied."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from surefoot.core.decision import Claim
from surefoot.core.screen import MESSAGE_ROLES, TEXT_ROLES, Element
from surefoot.deciders.judging.sense import WORDS, Mood, Sense, mood_of, numbers_in
from surefoot.language import tone
from surefoot.language.meaning import terms
from surefoot.language.quoting import quotations, unquote
from surefoot.language.text import contains, same

_LONGEST_LINE = 400
_MOST_LINES = 40
_SITE = re.compile(r" [-|–—·] [^-|–—·]+$")  # the end of a title
_ASIDES = re.compile(r" - |[:,(]")
# The moods of a line that can bear out a claim in each mood.
_AGREEING = {
    Mood.REFUSED: {Mood.REFUSED},
    Mood.EMPTY: {Mood.EMPTY},
    Mood.DENIED: {Mood.DENIED, Mood.REFUSED, Mood.EMPTY},
    Mood.PENDING: {Mood.PENDING},
    Mood.DONE: {Mood.DONE, Mood.PLAIN},
    Mood.PLAIN: {Mood.PLAIN, Mood.DONE},
}
_LOOSELY = {
    Mood.DENIED: {Mood.PLAIN, Mood.DONE},
    Mood.EMPTY: {Mood.REFUSED, Mood.DENIED},
    Mood.PLAIN: {Mood.REFUSED},
}


class Line(NamedTuple):
    element: Element
    text: str  # one folded sentence of it, or all of a refusal
    mood: Mood


class Page:
    """A claim's screen, as the judge reads it."""

    def __init__(self, claim: Claim, sense: Sense) -> None:
        self.claim = claim
        self.sense = sense
        self.fresh = {element.ref for move in claim.moves[-2:] for element in move.change.shown}
        texts = [
            each for each in claim.evidence if each.role in TEXT_ROLES and 0 < len(each.name) <= _LONGEST_LINE
        ]
        self.texts = [each for each in texts if each.role in MESSAGE_ROLES or not each.group("row")]
        headings = [each.name for each in self.texts if each.role == "heading"][:3]
        self.topic = " | ".join([_SITE.sub("", claim.screen.title), *headings])
        self.acted_on = [cell for move in claim.moves for cell in move.context.split(" | ")]
        self.acted_on += [move.action.text.value for move in claim.moves if move.action.text]

    def is_contradicted(self) -> bool:
        """A refusal on the screen outweighs whatever else says that all is well."""
        messages = (each for each in self.texts if each.role in MESSAGE_ROLES or each.ref in self.fresh)
        return self.sense.mood is Mood.DONE and any(tone.is_refusal(each.name) for each in messages)

    def lines(self, loosely: bool = False) -> list[Line]:
        """The likeliest first. `loosely` lets moods cross: "closed" may bear out "not open"."""
        wanted = terms(self.sense.text)

        def promise(element: Element) -> float:
            is_news = element.role in MESSAGE_ROLES
            return (
                len(wanted & terms(element.name))
                + 1.5 * is_news
                + 0.5 * (element.role == "heading")
                + 0.4 * (element.ref in self.fresh)
            )

        likely = sorted(self.texts, key=promise, reverse=True)[:_MOST_LINES]
        moods = _AGREEING[self.sense.mood] | (_LOOSELY.get(self.sense.mood, set()) if loosely else set())
        lines = (line for element in likely for line in _sentences(element))
        return [line for line in lines if line.mood in moods and self._may_bear(line)]

    def _may_bear(self, line: Line) -> bool:
        sense = self.sense
        if sense.mood not in (Mood.PENDING, Mood.REFUSED) and tone.is_unreal(line.text) != tone.is_unreal(
            sense.text
        ):
            return False
        if not sense.numbers - numbers_in(" ".join(sense.names)) <= numbers_in(line.text):
            return False
        if (
            sense.mood is Mood.PLAIN
            and WORDS.search("hedge", line.text)
            and not WORDS.search("hedge", sense.text)
        ):
            return False
        if _is_the_doer(sense, line) or _names_a_look_alike(sense, line):
            return False
        return all(self._has_name(line, name) for name in sense.names)

    def _has_name(self, line: Line, name: str) -> bool:
        if contains(line.text, name):
            return not tone.is_echo(line.text, name) or line.mood is Mood.EMPTY
        # "Deleted." names nobody, and so speaks of whatever was acted on.
        numbers = {term for term in terms(line.text) if term.isdecimal() and not numbers_in(name)} | {"1"}
        names_nobody = all(term.startswith("#") for term in terms(line.text) - numbers)
        if "#delete" in terms(line.text) and self._is_listed(name):
            return False
        is_acted_on = any(contains(each, name) and contains(self.sense.text, each) for each in self.acted_on)
        return names_nobody and line.mood is not Mood.PLAIN and is_acted_on

    def _is_listed(self, name: str) -> bool:
        return any(each.group("row") and same(each.name, name) for each in self.claim.screen.elements)


def _names_a_look_alike(sense: Sense, line: Line) -> bool:
    """What is said of "Harbor Textiles" is not said of Harbor, nor of "Reviewers" of Review."""
    quoted, own = quotations(line.text), line.text
    for each in quoted:
        own = own.replace(each, " ")
    only_quoted = terms(sense.text) - terms(own)
    parts = (part for each in quoted for part in _ASIDES.split(unquote(each)))
    alike = [part for part in parts if terms(part) & only_quoted]
    return bool(alike) and not any(contains(sense.text, part) for part in alike)


def _is_the_doer(sense: Sense, line: Line) -> bool:
    """ "Kim invited Noor" and "Invited by Kim" do not say that Kim was invited."""
    undergoers = [caught["who"] for caught in WORDS.readings("passive", sense.text)]
    return any(caught["who"] in undergoers for caught in WORDS.readings("active", line.text))


def _sentences(element: Element) -> Iterator[Line]:
    mood = mood_of(element.name)
    if mood is Mood.REFUSED or (
        element.role == "alert" and mood is not Mood.DONE and tone.is_rule(element.name)
    ):
        yield Line(element, " ".join(tone.sentences(element.name)), Mood.REFUSED)
        return
    for sentence in tone.sentences(element.name):
        yield Line(element, sentence, mood_of(sentence))
