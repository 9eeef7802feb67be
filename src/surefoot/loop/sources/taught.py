"""Buttons that a person has taught: learning them, and finding them again."""

from __future__ import annotations

from surefoot.core.action import Action, Source, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Choice, Decision, Situation, plain_verb
from surefoot.core.lesson import Lesson, LessonKind, Memory
from surefoot.core.screen import Element, Screen
from surefoot.core.step import Do
from surefoot.language.comparing import series_key
from surefoot.language.text import spaced
from surefoot.safety.redaction import Redactor


class Taught:
    """As a source, it serves the very wording for which a button was taught. A course asks `known` itself."""

    source = Source.MEMORY

    def __init__(self, memory: Memory | None, redactor: Redactor) -> None:
        self._memory = memory
        self._redactor = redactor

    def learn(self, control: Element, screen: Screen, kind: LessonKind, goal: str = "") -> None:
        label = _label(control)
        # A label that shows an input is some record's, and must not be stored.
        if self._memory and label and self._redactor.text(label) == label:
            self._memory.add(Lesson(_site(screen), label, series_key(label), kind, self._wording(goal)))

    def known(self, screen: Screen, kind: LessonKind, goal: str = "") -> list[Element]:
        """What is in sight of all that was taught here, enabled or not."""
        lessons = self._memory.lessons(_site(screen)) if self._memory else ()
        keys = {each.key for each in lessons if each.kind == kind and each.goal == self._wording(goal)}
        if not keys:
            return []
        pressed = (each for each in screen.elements if each.is_control or each.role in ("image", "canvas"))
        return [
            each for each in pressed if each.in_sight and _label(each) and series_key(_label(each)) in keys
        ]

    def propose(self, situation: Situation, deadline: Deadline) -> Decision | None:
        step = situation.part.step
        found = self.known(situation.screen, "goal", situation.part.text)
        names = [_label(each) for each in found]
        # Namesakes, and the rows of a list, are different records: what suits one may not suit the next.
        series = len(found) > 1 and (step is not None or any(each.group("row") for each in found))
        if series or len(set(names)) < len(names):
            return None
        used = {_label(move.action.target) for move in situation.moves if move.action.target}
        fresh = [each for each in found if _label(each) not in used and "checked" not in each.states]
        choices = (Choice(press(each), completes=step is not None and step.do is Do.CLICK) for each in fresh)
        return Decision(tuple(choices)) if fresh else None

    def _wording(self, goal: str) -> str:
        return spaced(self._redactor.text(goal)).strip()


def press(control: Element) -> Action:
    return Action(Verb.TOGGLE if plain_verb(control) is Verb.TOGGLE else Verb.CLICK, control)


def _label(control: Element) -> str:
    return control.name or control.description or control.identifier


def _site(screen: Screen) -> str:
    """For pages in local files, their folder."""
    return screen.site or screen.url.partition("?")[0].partition("#")[0].rpartition("/")[0]
