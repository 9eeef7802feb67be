"""How the steps that are left stand with the screen as it is now."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from surefoot.checks.freshness import is_fresh
from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Situation
from surefoot.core.purposes import PREPARE
from surefoot.core.recording import RecordedStep, Target, Witness
from surefoot.core.screen import Element, Screen
from surefoot.language.text import fold
from surefoot.loop.sources.offers import is_offered
from surefoot.replay import healing
from surefoot.replay.blanks import Blanks, reworded
from surefoot.replay.finding import Match, find
from surefoot.replay.outcomes import ANY, NUMBERED, has_arrived
from surefoot.screens.forms import open_dialog, question_in
from surefoot.screens.names import whole_label


class Fit(NamedTuple):
    """A recorded step on this screen."""

    action: Action
    exact: bool


@dataclass(frozen=True)
class Fitting:
    left: tuple[RecordedStep, ...]
    situation: Situation
    blanks: Blanks
    lost: bool

    def filled(self, target: Target) -> Target:
        return reworded(target, self.blanks.fill)

    def fit(self, step: RecordedStep) -> Fit | None:
        screen, ends = self.situation.screen, list[Match | None]()
        for target in (step.target, step.onto):
            match = find(self.filled(target), screen) if target else None
            if target and match is None and target.role != "pane":
                return None
            ends.append(match)
        element, destination = (each.element if each else None for each in ends)
        text = None if step.text is None else self.blanks.fill_typed(step.text)
        if text and element and step.do is Verb.SELECT:
            if (option := whole_label(text.value, element.options)) is None:
                return None
            text = Text(option, text.input)
        action = Action(step.do, element, text, step.key, step.direction, destination, step.seconds)
        return Fit(action, all(each.exact for each in ends if each))

    def is_ready(self, step: RecordedStep) -> bool:
        fit = self.fit(step)
        return fit is not None and fit.exact and is_offered(fit.action, self.situation, step.purpose)

    def is_needless(self, step: RecordedStep, fit: Fit | None) -> bool:
        """Whether things are as the step would leave them. That is no healing."""
        if step.do in healing.IDLE and not step.completes:
            then = next((each for each in self.left if each.do not in healing.IDLE), None)
            return step.do not in self.situation.verbs or (then is not None and self.is_ready(then))
        element = fit.action.target if fit and fit.exact and not self.lost else None
        if fit is None or element is None or not element.in_sight:
            return False
        if step.checked is not None:
            return step.checked == ("checked" in element.states)
        if step.was_so and fit.action.text:
            return fold(element.value or "") == fold(fit.action.text.value)
        is_open = "expanded" in element.states and not (step.completes or step.shuts)
        return step.do is Verb.CLICK and (is_open or (element.role == "tab" and "selected" in element.states))

    def is_outlived(self, step: RecordedStep) -> bool:
        """Its popup or menu is gone, or the place that it led to is reached without it."""
        screen, rest = self.situation.screen, self.left[1:]
        if "loading" in screen.gaps:
            return False
        if healing.is_passing(step):
            if step.target and step.target.within == "dialog" and step.purpose != PREPARE:
                return not (open_dialog(screen) or question_in(screen.elements))
            then = next((each for each in rest if not healing.is_passing(each)), None)
            return then is None or self.is_ready(then) or self.is_ready(rest[0])
        is_there = {ANY, NUMBERED}.isdisjoint(step.lands.split("/")) and has_arrived(
            step, self.blanks.fill(step.shows), screen
        )
        return healing.is_way(step) and is_there

    def witness(self, recorded: Witness | None, baseline: Screen) -> Element | None:
        match = (
            find(replace(self.filled(recorded.target), is_record=True), self.situation.screen)
            if recorded
            else None
        )
        if recorded is None or match is None or not match.exact:
            return None
        element = match.element
        now = (fold(element.value or ""), "checked" in element.states, "selected" in element.states)
        is_same = now == (fold(self.blanks.fill(recorded.value or "")), recorded.checked, recorded.selected)
        return element if is_same and _is_news(element, self.situation, baseline) else None


def _is_news(element: Element, situation: Situation, baseline: Screen) -> bool:
    if "selected" in element.states and element.is_control:
        return any(each.ref == element.ref for move in situation.moves for each in move.change.shown)
    return is_fresh(element, baseline)
