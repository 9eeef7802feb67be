"""Two lists side by side, "available" and "chosen", with buttons that move an option across."""

from __future__ import annotations

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import FILL
from surefoot.core.screen import Element, Screen
from surefoot.deciders.rules.errand import Errand, act, stuck
from surefoot.language.meaning import terms
from surefoot.screens.forms import holder_of, label_terms
from surefoot.steps.filling import Slot

_MOST_BETWEEN = 6  # controls
_TOWARD = frozenset({"#select", "#add", "#next", "#move"})
_AWAY = frozenset({"#delete", "#previous"})


def partner_list(field: Element, screen: Screen) -> Element | None:
    if field.role != "listbox":
        return None
    at = screen.controls.index(field)
    for other in screen.controls[max(0, at - _MOST_BETWEEN - 1) : at + _MOST_BETWEEN + 2]:
        akin = other.role == "listbox" and other != field and holder_of(other) == holder_of(field)
        if (
            akin
            and terms(other.name) & terms(field.name) - {"#select"}
            and len(_movers(field, other, screen)) >= 2
        ):
            if other.groups[:1] == field.groups[:1] or _shared(field, other):
                return other
    return None


def _shared(one: Element, other: Element) -> bool:
    """Their names differ only in a word such as "available" or "chosen"."""
    return len(terms(one.name) - terms(other.name)) <= 1 and len(terms(other.name) - terms(one.name)) <= 1


def _movers(one: Element, other: Element, screen: Screen) -> list[Element]:
    first, last = sorted((screen.controls.index(one), screen.controls.index(other)))
    between = screen.controls[first + 1 : last]
    return [each for each in between if each.role in ("button", "link") and "#all" not in label_terms(each)]


def next_transfer(errand: Errand, slot: Slot, partner: Element) -> Decision | None:
    """None once the option is on the side where it belongs."""
    screen = errand.screen
    is_available = screen.controls.index(slot.field) < screen.controls.index(partner)
    if is_available != slot.turn_on:
        return None
    if slot.text.value not in (slot.field.value or "").split("\n"):
        return act(Action(Verb.SELECT, slot.field, slot.text), FILL)
    movers = _movers(slot.field, partner, screen)
    words, arrows = (_TOWARD, ">›→") if slot.turn_on else (_AWAY, "<‹←")
    for mover in movers:
        said = label_terms(mover)
        if (said & words and (not slot.turn_on or not said & _AWAY)) or (mover.name and mover.name in arrows):
            return errand.press(mover, FILL)
    return stuck(f"no button moves {slot.text.value} to the other list")
