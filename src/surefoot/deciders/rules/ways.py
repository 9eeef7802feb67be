"""Which controls only lead somewhere, and may be tried."""

from __future__ import annotations

from functools import cache
from urllib.parse import urlsplit

from surefoot.core.screen import Element, Screen
from surefoot.deciders.rules.errand import Errand
from surefoot.deciders.rules.gist.words import words_of
from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import term_list, terms
from surefoot.screens.forms import holder_of, label_terms
from surefoot.screens.labels import listed_terms

_NEVER_PLACES = frozenset(
    {"#delete", "#clear", "#reset", "#sign_out", "#cancel", "#disable", "#unsubscribe", "#add"}
)


_LONGEST_HUB = 3  # terms


@cache
def route_terms(key: str) -> frozenset[str]:
    return frozenset().union(*map(terms, word_lists("routes")[key]))


def is_harmless(control: Element, screen: Screen) -> bool:
    words = label_terms(control)
    if words == {"#add", "#filter"} or (is_main_place(control, screen) and not words <= listed_terms("acts")):
        return True
    if words & (listed_terms("acts") - {"#all", "#edit"}) or words & {"#download", "#export", "#accept"}:
        return False
    is_order = any(word.has("moving", "command") for word in words_of(control.name.lower())[:1])
    if is_order and control.role != "tab" and (len(words) > 1 or not control.group("nav")):
        return False  # "Mark all read", "Assign to me"
    if control.href.startswith(("mailto:", "tel:")) or leaves_site(control, screen):
        return False
    if control.role in ("link", "tab", "treeitem") or control.href or "collapsed" in control.states:
        return True
    if "default" in control.states or "expanded" in control.states:
        return False
    if control.role == "menuitem" and screen.url and not control.group("row"):
        return (
            "selected" not in control.states
            and words <= listed_terms("kind") | route_terms("revealing") | {"#admin", "#list"}
        ) or bool(control.group("nav"))
    # A button with a noun for a name, outside any form, is a way to somewhere.
    named_for_place = control.group("nav") is not None
    is_settings = (
        names_settings(words) and term_list(control.name)[-1:] == ("#settings",) and not holder_of(control)
    )
    is_settings = is_settings and not any(word.is_listed for word in words_of(control.name.lower()))
    return bool(words) and (
        words <= route_terms("revealing") or is_settings or (named_for_place and not holder_of(control))
    )


def is_main_place(control: Element, screen: Screen) -> bool:
    """An item of a standing menu, in which another marks the page that is open."""
    holder = control.group("nav") or control.group("menu")
    if holder is None or control.role not in ("link", "menuitem") or not control.in_sight or not screen.url:
        return False
    fellows = screen.members(holder)
    is_standing = control.role == "link" or not any(
        "expanded" in each.states for each in screen.usable if each not in fellows
    )
    marked = any("selected" in each.states and each.role == control.role for each in fellows)
    return (
        marked
        and is_standing
        and not leaves_site(control, screen)
        and terms(control.name).isdisjoint(_NEVER_PLACES)
    )


def leaves_site(control: Element, screen: Screen) -> bool:
    there, here = urlsplit(control.href).netloc, urlsplit(screen.url).netloc
    return bool(there and here) and there != here


def harmless_ways(errand: Errand) -> list[Element]:
    screen = errand.screen
    visited = {screen.url, *(move.url for move in errand.moves)}
    return [
        each
        for each in errand.pressable
        if each.href not in visited - {""}
        and not (
            (errand.clause.intent != "edit" or "heading" in each.name)  # it may bring out a form
            and each.href.startswith(screen.url.partition("#")[0] + "#")
            and "#/" not in each.href
            and each.href[-1] != "#"
        )
        and not (each.role == "tab" and ("selected" in each.states or each.identifier == "window"))
        and not (
            errand.clause.verb and each.group("list") and not each.group("row") and each.href
        )  # it sorts
        and not (each.role == "button" and not each.states - {"focused"} and _is_the_title(each, screen))
        and not (holder_of(each) and each.href.endswith("#"))  # it works on its form
        and is_harmless(each, screen)
        and not errand.has_tried(each)
    ]


def _is_the_title(control: Element, screen: Screen) -> bool:
    return any("selected" in each.states and each.name == control.name for each in screen.usable)


def names_settings(label: frozenset[str]) -> bool:
    return "#settings" in label and len(label) <= _LONGEST_HUB and label.isdisjoint(listed_terms("acts"))
