"""Using an app's own search box."""

from __future__ import annotations

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.screen import Element
from surefoot.deciders.local import thresholds
from surefoot.deciders.local.errand import SEARCH, Errand, act
from surefoot.language.matching.forms import companions, is_search_box, label_terms
from surefoot.language.matching.labels import Fit
from surefoot.language.matching.operations import reach
from surefoot.language.meaning import terms


def search_box(errand: Errand) -> Element | None:
    """The one for the screen's content. A box that only filters the navigation is none."""
    screen = errand.screen

    def has_button(box: Element) -> bool:
        fellows = companions(box, screen) if box.group("form") else []
        buttons = [each for each in fellows if each.role == "button" and "default" in each.states]
        alone = sum(each.takes_text for each in fellows) == 1
        return alone and any("#search" in label_terms(each) for each in buttons)

    boxes = [
        each for each in errand.controls if each.takes_text and (is_search_box(each) or has_button(each))
    ]
    boxes = [
        each
        for each in boxes
        if not each.group("nav") or "#filter" not in terms(each.name) | terms(each.description)
    ]
    return max(boxes, key=lambda box: (box.in_sight, not box.group("nav"), has_button(box)), default=None)


def has_searched(errand: Errand) -> bool:
    """On this screen, with nothing more to send."""
    last = errand.last()
    if last is None or last.purpose != SEARCH or not last.effect.verified:
        return False
    box = last.action.target
    if last.action.verb is not Verb.TYPE or box is None:
        return True
    filters_as_typed = any(each.group("row") for each in (*last.change.vanished, *last.change.appeared))
    suggests = any(each.role == "option" for each in last.change.shown)
    return filters_as_typed and not suggests and not box.group("form")


def next_search_action(errand: Errand, query: Text, score: float = thresholds.SURE) -> Decision | None:
    box = search_box(errand)
    if box is None:
        return None
    if not box.in_sight:
        way = reach(box, errand.situation, Fit.SYNONYM)
        return way if way.choices else None
    last = errand.last()
    if box.value != query.value or last is None or last.purpose != SEARCH:
        return act(Action(Verb.TYPE, box, query), SEARCH, score)
    if last.action.verb is Verb.TYPE:
        return act(Action(Verb.PRESS, box, key="Enter"), SEARCH, score)
    buttons = [each for each in companions(box, errand.screen) if each.role == "button" and each.in_sight]
    button = next((each for each in buttons if label_terms(each) & {"#search", "#run"}), None)
    return errand.press(button, SEARCH, score) if button and not errand.has_tried(button) else None
