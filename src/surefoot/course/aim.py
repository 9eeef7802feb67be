"""Recognising words that ask for a course, a quiz or a wizard to be got through."""

from __future__ import annotations

from typing import Literal, NamedTuple

from surefoot.core.decision import Part
from surefoot.core.step import Do
from surefoot.course.words import WORDS, says
from surefoot.language.phrasing import reading
from surefoot.language.quoting import unquote
from surefoot.language.text import fold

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
    if (
        len(part.text) > _LONGEST_GOAL
        or part.exact
        or part.values
        or part.intent not in ("do", "open", "fill", None)
    ):
        return None
    for kind in _KINDS:
        found = reading(part.text, "course", f"goal_{kind}")
        if found is None or (kind == "hand_in" and not under_way):
            continue
        name = WORDS.drop("unnamed", fold(unquote(found.get("name", ""))))
        return Aim(kind, part.text, name, found.get("button", ""), found.get("until", ""))
    return None


def clicked_in(part: Part) -> str:
    """The words for the control that the part says to click, if it does."""
    step = part.step
    return step.target.name if step and step.do is Do.CLICK and step.target else ""
