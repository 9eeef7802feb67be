"""Working a sum on a calculator. The result is whatever its display then shows."""

from __future__ import annotations

import re

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import FILL, WAITING
from surefoot.core.screen import Element, fact
from surefoot.deciders.reader.acts import Act
from surefoot.deciders.reader.attempt import Attempt, do, stuck
from surefoot.deciders.reader.goals.outcome import conclude
from surefoot.deciders.reader.goals.windows import is_called, switch_to, window_named
from surefoot.language.sums import signs_of
from surefoot.screens.keypads import display_of, key_for, number_on

EQUALS = "equals"  # gives a new result, so that what was read before is stale
_KEY = "key"
_CLEAR = "clear"


def sum_of(act: Act) -> str | None:
    """A {name} is not filled in, since the keys that were pressed would spell its value out in the trace."""
    span, spans = act.first("v"), sorted(act.spans, key=lambda each: each.start)
    is_sum = act.type == "calculate"
    return signs_of(span.text, " ".join(each.text for each in spans)) if span and is_sum else None


def calculate(attempt: Attempt) -> Decision:
    screen = attempt.screen
    if (signs := sum_of(attempt.act)) is None:
        return stuck("it is no sum of numbers with + - * / ^ and brackets")
    if (display := display_of(screen)) is None:
        if attempt.did(_KEY, FILL):
            return stuck("the calculator's display shows no number")
        return switch_to(window_named("calculator", screen)) or stuck("there is no calculator here")
    if attempt.did(EQUALS):
        return _result(attempt, display)
    if not display.takes_text:
        return _next_key(attempt, signs, display)
    if not (typed := attempt.did(FILL)):
        return do(Action(Verb.TYPE, display, Text(signs)), FILL)
    if not typed[-1].effect.verified:
        return stuck("the calculator did not take the sum")
    equals = key_for("=", screen)
    return do(Action(Verb.CLICK, equals) if equals else Action(Verb.PRESS, display, key="Enter"), EQUALS)


def _next_key(attempt: Attempt, signs: str, display: Element) -> Decision:
    screen, done, shown = attempt.screen, len(attempt.did(_KEY)), _digits(number_on(display) or "")
    if shown and not attempt.did(_KEY, _CLEAR):
        # "AC" clears the whole sum where "C" may clear only its last number.
        keys = [each for key in ("clear_all", "clear") for each in screen.usable if is_called(key, each.name)]
        if keys:
            return attempt.press(keys[0], _CLEAR)
    left = f"{signs}="[done:]
    # A key that was missed would give a wrong result that looks right.
    entered = re.search(r"[\d.]+$", signs[:done])
    if entered and left[0] not in "0123456789." and _digits(entered[0]) != shown:
        return stuck(f"the display does not show {entered[0]} after its keys were pressed")
    if missing := [each for each in left if not key_for(each, screen)]:
        return stuck(f"the calculator has no {missing[0]} key")
    return do(Action(Verb.CLICK, key_for(left[0], screen)), EQUALS if left == "=" else _KEY)


def _digits(number: str) -> str:
    return re.sub(r"\D", "", number).lstrip("0")


def _result(attempt: Attempt, display: Element) -> Decision:
    if any(move.change for move in attempt.did(EQUALS, WAITING)) and (number := number_on(display)):
        return conclude(attempt, fact(f"The display shows {number}"))
    notes = (each.value for each in attempt.screen.usable if "readonly" in each.states and each != display)
    if complaint := next(filter(None, notes), None):
        return stuck(f"the calculator says: {complaint}")
    if not attempt.did(WAITING):
        return do(Action(Verb.WAIT), WAITING)
    return stuck("the calculator's display shows no new result")
