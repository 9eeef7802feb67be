"""Working a sum on a calculator. The result is whatever its display then shows."""

from __future__ import annotations

import re

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import FILL, WAITING
from surefoot.core.screen import Element, fact
from surefoot.deciders.rules.errand import Errand, act, stuck
from surefoot.deciders.rules.matching.carrying import EQUALS, calculator_window, switch_to
from surefoot.language.phrasing import patterns_of
from surefoot.language.sums import TOPIC, sum_in
from surefoot.screens.keypads import display_of, key_for, number_on

_KEY = "key"
_CLEAR = "clear"


def calculate(errand: Errand) -> Decision | None:
    if (signs := sum_in(errand.clause.text)) is None:
        return None
    screen = errand.screen
    if (display := display_of(screen)) is None:
        if errand.did(_KEY, FILL):
            return stuck("the calculator's display shows no number")
        # A page may have a form that calculates.
        lacking = None if screen.url else stuck("this window is no calculator")
        return switch_to(calculator_window(screen)) or lacking
    if errand.did(EQUALS):
        return _result(errand, display)
    if not display.takes_text:
        return _next_key(errand, signs, display)
    if not (typed := errand.did(FILL)):
        return act(Action(Verb.TYPE, display, Text(signs)), FILL)
    if not typed[-1].effect.verified:
        return stuck("the calculator did not take the sum")
    equals = key_for("=", screen)
    return act(Action(Verb.CLICK, equals) if equals else Action(Verb.PRESS, display, key="Enter"), EQUALS)


def _next_key(errand: Errand, signs: str, display: Element) -> Decision:
    screen, done = errand.screen, len(errand.did(_KEY))
    if not done and _digits(number_on(display) or "") != "" and not errand.did(_CLEAR):
        for name in patterns_of(TOPIC, None).each("clear_key"):
            if key := next((each for each in screen.usable if name.fullmatch(each.name)), None):
                return errand.press(key, _CLEAR)
    sign = f"{signs}="[done]
    # A key that was missed would give a wrong result that looks right.
    entered = re.search(r"[\d.]+$", signs[:done])
    if entered and sign not in "0123456789." and _digits(entered[0]) != _digits(number_on(display) or ""):
        return stuck(f"the display does not show {entered[0]} after its keys were pressed")
    if missing := [each for each in f"{signs}="[done:] if not key_for(each, screen)]:
        return stuck(f"the calculator has no {missing[0]} key")
    return act(Action(Verb.CLICK, key_for(sign, screen)), EQUALS if sign == "=" else _KEY)


def _digits(number: str) -> str:
    return re.sub(r"\D", "", number).lstrip("0")


def _result(errand: Errand, display: Element) -> Decision:
    answered = any(move.change for move in errand.did(EQUALS, WAITING))
    if answered and (number := number_on(display)):
        return errand.conclude(fact(f"The display shows {number}"))
    notes = (each.value for each in errand.screen.usable if "readonly" in each.states and each != display)
    if complaint := next(filter(None, notes), None):
        return stuck(f"the calculator says: {complaint}")
    if not errand.did(WAITING):
        return act(Action(Verb.WAIT), WAITING)
    return stuck("the calculator's display shows no new result")
