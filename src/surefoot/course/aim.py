"""Recognising words that ask for a course, a quiz or a wizard to be got through."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from surefoot.core.decision import Part
from surefoot.core.step import Do
from surefoot.course.words import WORDS, says
from surefoot.language.phrasing import readings
from surefoot.language.quoting import unquote
from surefoot.language.text import fold
from surefoot.steps.parsing import parse

# "through" asks only to get to the end; "answer" and "visit" stop short of it; "hand_in" goes on from them.
Kind = Literal["watch", "answer", "visit", "finish", "through", "hand_in"]
_KINDS: tuple[Kind, ...] = ("watch", "answer", "visit", "finish", "through", "hand_in")
_LONGEST_GOAL = 300


class Aim(NamedTuple):
    kind: Kind
    text: str
    name: str = ""  # which course
    button: str = ""  # the way forward, when the goal names it
    until: str = ""  # a statement to stop at

    @property
    def goes_to_the_end(self) -> bool:
        return self.kind in ("finish", "through", "hand_in")

    @property
    def is_form(self) -> bool:
        """A wizard's fields are settings, where a course's are questions."""
        return says(self.text, "form") and not says(self.text, "quiz_sign")

    @property
    def is_test(self) -> bool:
        return says(self.text, "test_named") and not says(self.text, "whole_named")

    @property
    def is_part(self) -> bool:
        """One lesson or module, rather than all there is."""
        return says(self.text, "part_named") and not says(self.text, "every")


def aim_of(part: Part, *, under_way: bool) -> Aim | None:
    if part.exact or part.values or part.intent not in ("course", "do", "open", "fill", None):
        return None
    for kind, found in _readings(part.text):
        if kind != "hand_in" or under_way:
            name = _named(found.get("title") or found.get("name", ""))
            return Aim(kind, part.text, name, found.get("button", ""), found.get("until", ""))
    if part.intent != "course":
        return None
    # Only the reader has taken it for a course, so it gets the least that its words may ask for.
    if WORDS.search("clip", fold(part.text)):
        return Aim("watch", part.text)
    if WORDS.search("test", fold(part.text)):
        return Aim("answer", part.text)
    return Aim("through", part.text, _named(WORDS.drop("whole", fold(" ".join(part.records)))))


def is_only_a_course(text: str) -> bool:
    """Whether every word of it is accounted for, so that it needs no reader."""
    kind, found = next(_readings(text), ("hand_in", {}))
    # The step language tells a name or a statement from one that has more attached to it.
    verbs = {"button": "click", "name": "click", "until": "expect"}
    steps = (f"{verb} {found[key]}" for key, verb in verbs.items() if _named(found.get(key, "")))
    return (
        kind != "hand_in"
        and not any(_named(found.get(key, "")) for key in ("which", "free"))
        and all(len(parse(each).steps) == 1 for each in steps)
    )


def _readings(text: str) -> Iterator[tuple[Kind, dict[str, str]]]:
    for kind in _KINDS if len(text) <= _LONGEST_GOAL else ():
        bare = WORDS.drop("polite", text)
        yield from ((kind, found) for found in readings(bare, "course", f"goal_{kind}"))


def _named(words: str) -> str:
    return WORDS.drop("unnamed", fold(unquote(words)))


def clicked_in(part: Part) -> str:
    """The words for the control that the part says to click, if it does."""
    step = part.step
    return step.target.name if step and step.do is Do.CLICK and step.target else ""
