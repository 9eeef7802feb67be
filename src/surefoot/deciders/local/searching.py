"""Using an app's own search box."""

from __future__ import annotations

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.screen import Element
from surefoot.deciders.local import thresholds
from surefoot.deciders.local.errand import SEARCH, Errand, act
from surefoot.language.matching.forms import filtered_as_typed, is_search_box, query_button
from surefoot.language.matching.labels import Fit
from surefoot.language.matching.operations import reach
from surefoot.language.matching.reaching import was_tried
from surefoot.language.matching.slots import naming_field
from surefoot.language.meaning import terms


def search_box(errand: Errand) -> Element | None:
    """The one for the screen's content. A box that only filters the navigation is none."""
    typed = [each for each in errand.controls if each.takes_text and "password" not in each.states]
    queried = [each for each in typed if each.role != "combobox" and query_button(each, errand.screen)]
    boxes = [each for each in typed if is_search_box(each)]
    boxes = [
        each
        for each in boxes
        if not each.group("nav") or "#filter" not in terms(each.name) | terms(each.description)
    ]
    # Of a query's several fields, the one for names.
    boxes += [] if set(boxes) & set(queried) else filter(None, [naming_field(queried)])
    return max(boxes, key=lambda box: (box.in_sight, not box.group("nav"), box in queried), default=None)


def has_searched(errand: Errand) -> bool:
    """On this screen, with nothing more to send."""
    last = errand.last()
    if last is None or last.purpose != SEARCH or not last.effect.verified:
        return False
    return last.action.verb is not Verb.TYPE or filtered_as_typed(last)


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
    button = query_button(box, errand.screen)
    ways = [
        Action(Verb.PRESS, box, key="Enter"),
        *([Action(Verb.CLICK, button)] if button and button.in_sight else []),
    ]
    if button and "default" not in button.states:  # Enter would not press it
        ways.reverse()
    untried = next((each for each in ways if not was_tried(each, errand.moves[-2:])), None)
    return act(untried, SEARCH, score) if untried else None
