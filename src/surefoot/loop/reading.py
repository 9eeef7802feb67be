"""Who takes an instruction: the step language if all of it parses, and otherwise the decider, whole."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from surefoot.core.decision import Part, Situation
from surefoot.core.protocols import Decider, Divides
from surefoot.core.screen import Screen
from surefoot.core.step import Do, Step
from surefoot.core.task import Input, PlanSource, Task
from surefoot.language.text import fold
from surefoot.language.values import text_of
from surefoot.loop.kept import Kept
from surefoot.screens.names import is_on_screen
from surefoot.steps.parsing import is_quoted, parse
from surefoot.steps.pressing import as_key_press


class _Rest(NamedTuple):
    """An instruction from one of its steps on, kept for as long as a screen could have it read otherwise."""

    text: str
    in_chain: bool


class Reading:
    """Of one task's instructions."""

    def __init__(
        self, task: Task, decider: Decider, kept: Kept, is_course: Callable[[str], bool] | None = None
    ) -> None:
        self._instructions = [each.goal for each in task.plan.instructions]
        self._among_steps = task.plan.source is PlanSource.STEPS
        self._divider = decider if isinstance(decider, Divides) else None
        self._kept = kept
        self._is_course = is_course
        # The step language's reading of each, from the words alone.
        self.unseen = [self._steps(each, None) for each in self._instructions]

    def parts(self, at: int, screen: Screen | None, text: str | None = None) -> list[Part]:
        """Of an instruction, or of the `text` that a recording leaves of it to be decided."""
        if text is None:
            text, unseen = self._instructions[at], self.unseen[at]
        else:
            unseen = self._steps(text, None)
        if unseen and not any(each.reading for each in unseen):
            return unseen
        return self._steps(text, screen) or unseen or self._decided(at, text)

    def after(self, at: int) -> list[Part]:
        """What the instructions after this one will do, as far as their words tell."""
        later = range(at + 1, len(self._instructions))
        return [part for each in later for part in self.unseen[each] or self._divided[each]]

    def on_this_screen(self, left: list[Part], situation: Situation) -> list[Part]:
        """What is left of an instruction, with its first part read again now that its screen is there."""
        first = left[0]
        if first.intent == "course" and not first.reading:
            return left
        if not first.exact:
            return self._divider.refine(left, situation) if self._divider else left
        screen, inputs = situation.screen, self._kept.inputs
        if isinstance(rest := first.reading, _Rest) and situation.earlier:
            left = self._steps(rest.text, screen, in_chain=rest.in_chain) or left
        step, text = left[0].step, left[0].text
        press = step and as_key_press(step, text, screen, inputs)
        return [exact_part(press, text, inputs), *left[1:]] if press else left

    def hand_over(self, at: int, text: str, left: list[Part]) -> list[Part]:
        """A model gets all of the text, and sees which steps were taken. The reader gets what is left."""
        rest = left[0].reading
        if self._divider:
            return self._decided(at, rest.text if isinstance(rest, _Rest) else text)
        # Vision can still be asked for the control of a lone step.
        return [
            Part(text, left[0].step if fold(text).startswith(fold(left[0].text)) and not left[1:] else None)
        ]

    def recorded(self, at: int, text: str) -> Part:
        """One part of a recording, for where its steps no longer fit."""
        steps = self._steps(text, None)
        return steps[0] if len(steps) == 1 else self.for_decider(at, text)

    def for_decider(self, at: int, text: str) -> Part:
        if self._divider is None:
            return Part(text)
        wanted = self._spelled(text)
        # In its own instruction, an "it" has been traced to what it means.
        found = [each for each in self._divided[at] if self._spelled(each.text) == wanted][:1]
        found = found or self._divide(text)
        return replace(found[0], text=text) if len(found) == 1 else Part(text)

    def _spelled(self, text: str) -> str:
        return fold(text_of(text, self._kept.inputs).value)

    def _decided(self, at: int, text: str) -> list[Part]:
        if self._divider is None:
            return [Part(text)]
        if text.strip() == self._instructions[at].strip():
            return self._divided[at]
        part = self.for_decider(at, text)
        return [part] if part.reading else self._divide(text)

    @cached_property
    def _divided(self) -> list[list[Part]]:
        return [self._divide(each) for each in self._instructions]

    def _divide(self, text: str) -> list[Part]:
        if self._divider is None:
            return [Part(text)]
        if self._is_course and self._is_course(text):
            return [Part(text, intent="course")]
        return self._divider.divide([text], self._kept.inputs)[0]

    def _steps(self, text: str, screen: Screen | None, *, in_chain: bool = False) -> list[Part]:
        seen = partial(is_on_screen, screen) if screen else None
        found = parse(text, self._kept.inputs, seen, among_steps=self._among_steps, in_chain=in_chain)
        parts: list[Part] = []
        for at, written in enumerate(found.steps):
            # Once "click Next twice" has begun, it must not be read again from its start.
            is_open = not (at and written is found.steps[at - 1])
            is_open = is_open and (not is_quoted(written.step) or _may_be_a_goal(written.step))
            rest = _Rest(text[written.start :], found.is_chain) if is_open else None
            parts.append(exact_part(written.step, written.text, self._kept.inputs, rest))
        return parts


def _may_be_a_goal(step: Step) -> bool:
    """ "Sign in" far from any form, and "tick the checkbox" where there is none, may be the decider's."""
    return step.do is Do.SIGN_IN or (step.target is not None and not (step.target.name or step.target.scope))


def exact_part(step: Step, text: str, inputs: Sequence[Input], rest: object = None) -> Part:
    target = step.target
    scope = target.scope if target else None
    places = [each.nth for each in (target, scope) if each and each.nth is not None]
    return Part(
        text,
        step,
        exact=True,
        records=(text_of(scope.name, inputs).value,) if scope and scope.name else (),
        nth=places[0] if places else None,
        reading=rest,
    )
