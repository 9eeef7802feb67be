"""Getting more of the same list."""

from __future__ import annotations

from urllib.parse import parse_qsl, urlsplit

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import SCROLL, TURN
from surefoot.core.screen import Element
from surefoot.deciders.rules import thresholds
from surefoot.deciders.rules.errand import Errand, act
from surefoot.deciders.rules.matching.references import ordinal_of
from surefoot.language.meaning import terms
from surefoot.screens.forms import label_terms
from surefoot.screens.keypads import display_of

_NEXT_PAGE = frozenset({">", "›", "»", "→"})


def further(errand: Errand) -> Decision | None:
    """More of the same list: the rest of a pane that draws as it scrolls, or the next page."""
    screen = errand.screen
    scrolls = [move for move in errand.moves if move.action.verb is Verb.SCROLL]
    panes = [pane for pane in screen.panes if {"more_below", "virtual"} <= pane.states]
    if panes and all(move.effect.verified for move in scrolls):
        return act(Action(Verb.SCROLL, panes[-1]), SCROLL, thresholds.HUNCH)
    turned = errand.did(TURN)
    counting = ordinal_of(errand.clause.target) is not None
    if (errand.clause.verb is not None and not counting) or len(turned) >= thresholds.MOST_PAGES:
        return None
    if (
        display_of(screen)
        or not all(move.effect.verified for move in turned)
        or not any(each.group("row") for each in screen.elements)
    ):
        return None
    numbers = {each.name: each for each in screen.usable if each.name.isdecimal() and not each.description}
    paging = [each for each in screen.usable if not each.takes_text and "default" not in each.states]
    onward = [
        each
        for each in paging
        if each.name.strip() in _NEXT_PAGE or _points_on(each) or _says_next_page(each, bool(numbers))
    ]
    way = next(iter(onward), None) or numbers.get(str(len(turned) + 2))
    return errand.press(way, TURN, thresholds.HUNCH) if way else None


def _points_on(link: Element) -> bool:
    """By its address, whatever its icon is called."""
    asked = dict(parse_qsl(urlsplit(link.href).query))
    is_arrow = {"arrow", "right"} <= terms(link.name) or terms(link.name) == terms("older")
    return is_arrow and any(key.lower() in ("page", "p", "offset", "start") for key in asked)


def _says_next_page(control: Element, numbered: bool) -> bool:
    """A bare "Next" button may be a wizard's, so it counts only as a link or beside page numbers."""
    words = label_terms(control) - {"#open", "#page", "#run"}
    if words in ({"#more"}, {"load", "#more"}) and not control.group("row"):
        return len(terms(control.name)) > 1
    return words == {"#next"} and (numbered or control.role == "link" or "page" in control.name.lower())
