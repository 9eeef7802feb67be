"""Looking for the way. It changes nothing: it follows links, opens menus, searches and turns pages."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from urllib.parse import urlsplit

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import EXPLORE, PREPARE, SCROLL, SEARCH, SIGN_IN, TURN
from surefoot.core.screen import Element, Screen
from surefoot.deciders.reader.attempt import Attempt, do, is_going
from surefoot.deciders.reader.scoring import EXACT, LIKELY
from surefoot.language.meaning import terms
from surefoot.language.text import simplify
from surefoot.safety.guard import classify
from surefoot.screens.forms import (
    companions,
    filtered_as_typed,
    holder_of,
    is_search_box,
    label_terms,
    password_to_sign_in,
    query_button,
    sending_button,
)
from surefoot.screens.labels import listed_terms
from surefoot.screens.rows import listed_titles, rows_of
from surefoot.steps.signing_in import sign_in

_MOST_DETOURS = 7
_MOST_PAGES = 5
_HUNCH = 0.3  # the least fit at which a harmless way is worth a look
_IN_MENU = 0.75
_NEW_BONUS = 0.1
_NEXT_PAGE = (">", "›", "»", "→")
_LONGEST_PLACE = 4  # terms


def harmless_ways(attempt: Attempt) -> list[Element]:
    screen = attempt.screen
    visited = {url.removesuffix("#") for url in (screen.url, *(move.url for move in attempt.moves))}
    return [
        each
        for each in attempt.pressable
        if not (each.href and not each.href.endswith("#") and each.href in visited)
        if _leads_somewhere(each, attempt) and not attempt.has_tried(each)
    ]


def _leads_somewhere(control: Element, attempt: Attempt) -> bool:
    """By its structure. A control that only runs a script may do anything, whatever it is called."""
    screen, there = attempt.screen, urlsplit(control.href)
    if not label_terms(control).isdisjoint(
        listed_terms("acts") - {"#all", "#edit"} | {"#download", "#export"}
    ):
        return False
    if control.role == "menuitem" and not screen.url:  # the items of an app's menus are known unopened
        return label_terms(control) == {"#settings"} and "collapsed" not in control.states
    if control.role == "tab":
        return "selected" not in control.states and control.identifier != "window"
    is_address = (
        bool(control.href) and not control.href.endswith("#") and there.scheme in ("http", "https", "file")
    )
    if is_address and there.netloc != urlsplit(screen.url).netloc:
        return False
    if (
        is_address
        and there.query
        and there.path == urlsplit(screen.url).path
        and control.group("list")
        and not (control.group("row") or control.group("nav"))
    ):
        return False  # a column's header, which only sorts this list
    if is_address and there.fragment and not there.fragment.startswith("/") and not control.group("nav"):
        return False  # a place on this very page
    is_native_place = (
        not screen.url
        and not control.group("menu")
        and not holder_of(control)
        and control.group("row") is not None
    )
    is_way = is_address or "collapsed" in control.states or control.role == "treeitem" or is_native_place
    is_way = is_way or (
        control.group("nav") is not None and not holder_of(control) and "expanded" not in control.states
    )
    if control.role == "menuitem" and screen.url and (menu := control.group("menu")) and not control.opener:
        # A menu that marks one of its items as the present one is the app's navigation.
        is_way = is_way or any("selected" in each.states and each != control for each in screen.members(menu))
    return is_way and not classify(Action(Verb.CLICK, control), screen, screen.site)


def _has_detours_left(attempt: Attempt) -> bool:
    return sum(move.action.verb is not Verb.TYPE for move in attempt.did(EXPLORE, SEARCH)) < _MOST_DETOURS


def _places(attempt: Attempt) -> list[Element]:
    """The ways that lead to no one record. A label that many addresses share is each record's own command."""
    ways = harmless_ways(attempt) if _has_detours_left(attempt) else []
    shared = Counter(name for name, _ in {(each.name, each.href) for each in attempt.screen.controls})
    return [each for each in ways if not each.href or each.group("nav") or shared[each.name] == 1]


def _rated(attempt: Attempt, words: str, ways: Sequence[Element]) -> list[float]:
    """The less a control is known to be only a way, the better it must fit."""
    revealed = _revealed(attempt)

    def least(way: Element) -> float:
        is_wanted_page = attempt.act.type == "open" and not attempt.act.first("r") and "/" in way.href
        if (attempt.is_listed(way) and not is_wanted_page) or is_scripted(way, attempt):
            return EXACT
        return _IN_MENU if way.opener or way.ref in revealed else 0.0  # a menu may choose the language

    scores = attempt.scores("way", words, ways)
    return [score if score >= least(way) else 0.0 for way, score in zip(ways, scores, strict=True)]


def is_scripted(way: Element, attempt: Attempt) -> bool:
    """A web page's button may do anything, even in its navigation."""
    is_way = way.role in ("link", "tab", "menuitem", "treeitem") or "collapsed" in way.states
    return bool(attempt.screen.url) and not is_way


def _revealed(attempt: Attempt) -> set[str]:
    opening = (move for move in attempt.moves if not move.change.navigated and move.action.target)
    return {
        each.ref
        for move in opening
        if move.action.target and "collapsed" in move.action.target.states
        for each in move.change.shown
    }


def way_to_place(attempt: Attempt, words: str, least: float = LIKELY) -> Decision | None:
    """The way that the words name or mean."""
    ways = _places(attempt) if words else []
    rated = dict(zip(ways, _rated(attempt, words, ways), strict=True))
    best = max(ways, key=lambda each: (rated[each], each.in_sight), default=None)
    return attempt.press(best, EXPLORE) if best and rated[best] >= least else None


def explore(attempt: Attempt, hints: Sequence[str], *, lists: bool = False) -> Decision | None:
    """The likeliest way toward any of the hints; or what is shut; or, with `lists`, any list of records."""
    if not _has_detours_left(attempt):
        return None
    ways, last = _places(attempt), attempt.last
    scores = [_rated(attempt, each, ways) for each in hints if each.strip()]
    new = {each.ref for each in attempt.brought_by([last] if last and last.purpose == EXPLORE else [])}
    rated = {
        way: max(own, default=0.0) + _NEW_BONUS * (way.ref in new and not way.group("nav"))
        for way, *own in zip(ways, *scores, strict=True)
    }
    ranked = sorted(ways, key=rated.__getitem__, reverse=True)
    if ranked and rated[ranked[0]] >= LIKELY:
        return attempt.press(ranked[0], EXPLORE)
    if (attempt.did(EXPLORE) or not lists) and (shut := unopened(attempt)):
        return shut
    # One hunch after another would wander out of the app, so they start from here or from its navigation.
    standing = [
        each for each in ranked if _is_standing(each, attempt) and (each.group("nav") or not _depth(attempt))
    ]
    hunches = [each for each in standing if lists and label_terms(each) & listed_terms("kind")]
    hunches += [each for each in standing if rated[each] >= _HUNCH]
    if hunches:
        return attempt.press(hunches[0], EXPLORE)
    return unopened(attempt, menus=True) or out_of_menu(attempt) or _retreat(attempt)


def _is_standing(way: Element, attempt: Attempt) -> bool:
    """A plain link of the page itself. One in a menu, or with a query, may choose a language or a theme."""
    is_in_menu = way.opener or way.ref in _revealed(attempt) or way.role == "button"
    return (
        way.in_sight
        and not is_in_menu
        and not attempt.is_listed(way)
        and "?" not in way.href
        and len(label_terms(way)) <= _LONGEST_PLACE
    )


def unopened(attempt: Attempt, *, menus: bool = False) -> Decision | None:
    """A tab or a section whose content cannot be known without opening it; with `menus`, a menu too."""
    controls = attempt.screen.controls
    known = {each.opener for each in controls}
    known |= {
        arrow.ref
        for field, arrow in pairwise(controls)
        if field.role == "combobox" and arrow.role == "button"
    }
    for way in _places(attempt):
        is_shut = way.role == "tab" or ("collapsed" in way.states and (menus or not way.group("nav")))
        if is_shut and way.in_sight and way.ref not in known and not attempt.is_listed(way):
            return attempt.press(way, EXPLORE)
    return None


def out_of_menu(attempt: Attempt) -> Decision | None:
    """Shuts a menu of our own opening, under which the page takes no clicks."""
    last, screen = attempt.last, attempt.screen
    target = (
        last.action.target if last and last.action.verb is Verb.CLICK and not last.change.navigated else None
    )
    is_modal = sum("covered" in each.states for each in screen.controls) > len(screen.usable)
    return (
        do(Action(Verb.PRESS, key="Escape"), PREPARE)
        if target and is_modal and "collapsed" in target.states
        else None
    )


def _depth(attempt: Attempt) -> int:
    moves = [move for move in attempt.did(EXPLORE, SEARCH) if move.change.navigated]
    return max(0, sum(-1 if move.action.verb is Verb.BACK else 1 for move in moves))


def _retreat(attempt: Attempt) -> Decision | None:
    return (
        do(Action(Verb.BACK), EXPLORE) if _depth(attempt) and Verb.BACK in attempt.situation.verbs else None
    )


def search_box(attempt: Attempt) -> Element | None:
    """The list's own box, which is the last before it, comes before one in the app's header or sidebar."""
    screen = attempt.screen
    boxes = [each for each in attempt.controls if is_search_box(each) and not attempt.is_listed(each)]
    # A filter in the navigation narrows the navigation.
    boxes = [each for each in boxes if not (each.group("nav") and "#filter" in label_terms(each))]
    boxes = [each for each in boxes if _only_searches(each, screen)]
    boxes = boxes or [each for each in screen.usable if each.takes_text and query_button(each, screen)]
    if boxes[1:] and (titles := listed_titles(screen)):
        above = screen.elements[: screen.elements.index(titles[0])]
        boxes = [each for each in reversed(above) if each in boxes and not each.group("list")] + boxes
    return min(boxes, key=lambda each: (not each.in_sight, each.group("nav") is not None), default=None)


def _only_searches(box: Element, screen: Screen) -> bool:
    """A setting may have "filter" in its label, but its form has other fields and is sent by Save."""
    fellows = companions(box, screen) if box.group("form") else []
    if not any(each.takes_text and each != box for each in fellows):
        return True
    sender = next((each for each in fellows if "default" in each.states), None) or sending_button(box, screen)
    return sender is None or not label_terms(sender).isdisjoint({"#search", "#filter", "#run"})


def search_for(attempt: Attempt, query: str | Text, *, until_found: bool = False) -> Decision | None:
    """Type, and send unless the list follows the typing. None once that has been done on this page."""
    text, searches = Text(query) if isinstance(query, str) else query, attempt.did(SEARCH)
    last = attempt.last
    if last and last.purpose == SEARCH and last.action.verb is Verb.TYPE and last.action.target:
        box = attempt.screen.by_ref.get(last.action.target.ref)
        # Other rows may have changed by chance, so a form that has not brought the record is sent after all.
        if box is None or (filtered_as_typed(last) and not (until_found and box.group("form"))):
            return None
        button = None if box.group("form") else query_button(box, attempt.screen)
        return attempt.press(button, SEARCH) if button else do(Action(Verb.PRESS, box, key="Enter"), SEARCH)
    since = attempt.moves[attempt.moves.index(searches[-1]) :] if searches else ()
    if searches and not any(move.purpose == EXPLORE for move in since):
        # An app's search does not take one Chinese script for the other, so a name is sought in both.
        text = text._replace(value=simplify(text.value))
        if isinstance(query, Text) or any(move.action.text == text for move in searches):
            return None
    is_repeat = any(move.url == attempt.screen.url and move.action.text == text for move in searches)
    if is_repeat or not _has_detours_left(attempt):
        return None
    if (box := search_box(attempt)) is None or not text.value:
        return None
    return do(Action(Verb.TYPE, box, text), SEARCH) if box.in_sight else attempt.press(box, SEARCH)


def next_page(attempt: Attempt) -> Decision | None:
    """More of the same list: the rest of a pane that draws as it scrolls, or the next page."""
    screen, turned = attempt.screen, attempt.did(TURN, SCROLL)
    if (
        not rows_of(screen)
        or not all(move.effect.verified for move in turned)
        or len(turned) >= 2 * _MOST_PAGES
    ):
        return None
    if panes := [each for each in screen.panes if {"more_below", "virtual"} <= each.states]:
        return do(Action(Verb.SCROLL, panes[-1]), SCROLL)
    pagers = [
        each
        for each in attempt.pressable
        if each.in_sight and "default" not in each.states and not attempt.is_listed(each)
    ]
    numbers = {each.name: each for each in pagers if each.name.isdecimal()}
    # A bare "Next" button may be a wizard's, so it counts only as a link or beside page numbers.
    onward = (
        each
        for each in pagers
        if each.name in _NEXT_PAGE
        or label_terms(each) - {"#open"} == terms("next page")
        or (label_terms(each) == {"#next"} and (numbers or each.role == "link"))
    )
    way = next(onward, None) or numbers.get(str(len(attempt.did(TURN)) + 2))
    return attempt.press(way, TURN) if way and len(attempt.did(TURN)) < _MOST_PAGES else None


def sign_in_first(attempt: Attempt) -> Decision | None:
    """Past a sign-in form that stands in the way, if the inputs fit it."""
    earlier = attempt.situation.earlier[-1:]
    if password_to_sign_in(attempt.screen) is None or any(move.action.text for move in earlier):
        return None
    own = replace(attempt.situation, moves=tuple(attempt.did(SIGN_IN)))
    decision = sign_in(own)
    return decision if is_going(decision) and not decision.finished else None
