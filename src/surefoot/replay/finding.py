"""Finding a recorded element on this screen: as it was, or under another name, but never a look-alike."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from surefoot.core.recording import Target
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.language.meaning import terms
from surefoot.language.text import contains, fold, spaced, tokens, without_age
from surefoot.replay.sketching import (
    address_of,
    bears,
    family_of,
    has_cells,
    neighbours,
    own_words,
    rank_of,
    reads_as,
)
from surefoot.screens.forms import declines
from surefoot.screens.labels import listed_terms
from surefoot.screens.rows import record_row

_BADGE = re.compile(r"\s*[(\[]\d{1,3}\+?[)\]]")
# Words that all mean "go ahead with this form", and may take one another's place.
_SENDING = frozenset({"#save", "#edit", "#submit", "#confirm", "#add", "#send", "#next", "#complete"})
_ENTERING = frozenset({"#sign_in", "#sign_up", "#search", "#accept", "#start"})
_OTHER_DEEDS = frozenset(
    {"#enable", "#previous", "#close", "#restore", "#reopen", "#lock", "#unlock", "#hide"}
)
_LONGEST_PREFIX = 3


class Match(NamedTuple):
    element: Element
    exact: bool = True


def find(target: Target, screen: Screen) -> Match | None:
    """The target's text is filled in."""
    family = family_of(target.role)
    everything = screen.panes if target.role == "pane" else screen.elements
    pool = [each for each in everything if each.role in family]
    if not is_about(target, screen):
        return None
    name, countless = _plain(target.name), _steady(target.role, target.name)
    own = [each for each in pool if each.role == target.role]

    def is_called(each: Element) -> bool:
        # A record's name counts to the last mark: "C" is not "C++".
        return reads_as(each.name, target.name) if target.is_record else _plain(each.name) == name

    if element := _one(target, list(filter(is_called, own)), screen):
        return Match(element)
    by_markup = [
        each for each in own if is_called(each if each.alias is None else each._replace(name=each.alias))
    ]
    if element := _one(target, by_markup, screen):
        return Match(element)
    if not target.is_record and not target.told_by:
        counted = [each for each in own if _steady(each.role, each.name) == countless]
        if element := _one(target, [each for each in counted if not is_neighbour(each, target)], screen):
            return Match(element)
    restyled = [each for each in pool if each.role != target.role and is_called(each)]
    element = _one(target, restyled, screen) or _renamed(target, pool, screen)
    return Match(element, exact=False) if element else None


def is_about(target: Target, screen: Screen) -> bool:
    """Whether the screen still names the record that the target was for."""
    if not target.under:
        return True
    lines = (each for each in screen.elements if not each.is_control and not each.group("nav"))
    if target.within == "dialog":
        lines = (each for each in lines if each.group("dialog"))
    else:
        lines = (each for each in lines if each.role == "heading" or not each.group("row"))
    return any(contains(each.name, target.under) for each in lines)


def is_in_row(element: Element, target: Target, screen: Screen) -> bool:
    if not target.row:
        says_whose = bool(target.is_record or target.names) and reads_as(element.name, target.name)
        sends_form = "default" in element.states and bears(element, target, "id", (), screen)
        leads_there = bears(element, target, "href", (), screen)
        is_placed = target.told_by in ("after", "before")  # by the text beside it, which must still be there
        return says_whose or sends_form or leads_there or is_placed or record_row(element, screen) is None
    if not has_cells(element, screen, target.row):
        return False
    return target.rank is None or rank_of(element, screen, from_end=target.rank < 0) == target.rank


def is_neighbour(element: Element, target: Target) -> bool:
    return _plain(element.name) in map(_plain, target.beside)


def may_be_renamed(target: Target, element: Element) -> bool:
    if target.names and own_words(element.name) != own_words(target.name) and own_words(element.name):
        return False
    return not is_neighbour(element, target) and not contradicts(target.name, element)


def contradicts(old: str, new: Element) -> bool:
    """Whether a control of the new name does something else: "Cancel" for "Save", "Unpin" for "Pin"."""
    deeds = listed_terms("acts") | _SENDING | _ENTERING | _OTHER_DEEDS
    was, now = terms(old) & deeds, terms(new.name) & deeds
    if declines(new) != declines(new._replace(name=old)):
        return True
    if any(_is_undone(one, other) for one in tokens(old) for other in tokens(new.name)):
        return True
    if not was:
        return bool(now - _SENDING - _ENTERING)
    return bool(now - was) and not (now - was <= _SENDING and was <= _SENDING | _ENTERING)


def is_look_alike(old: str, new: str) -> bool:
    """The same kind of label on another thing: "Delete bob" and "Delete bobby", "Order 7" and "Order 8"."""
    numbers = [re.findall(r"\d+", _BADGE.sub("", name)) for name in (old, new)]
    if numbers[0] and numbers[0] != numbers[1]:
        return True
    was, now = own_words(old), own_words(new)
    nested = fold(old) in fold(new) or fold(new) in fold(old)
    return bool(was and now and was != now and (nested or terms(old) & terms(new)))


def _is_undone(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return len(short) > 2 and long.endswith(short) and 2 <= len(long) - len(short) <= _LONGEST_PREFIX


def _plain(name: str) -> str:
    return spaced(name) if tokens(name) else fold(name)


def _steady(role: str, name: str) -> str:
    """A field may be named after the line beside it. A button's age may say which record it is for."""
    return _plain(_BADGE.sub("", without_age(name) if role == "textbox" else name))


def _in_place(element: Element, target: Target, screen: Screen) -> bool:
    return bool(element.group("dialog")) == (target.within == "dialog") and is_in_row(element, target, screen)


def _one(target: Target, found: list[Element], screen: Screen) -> Element | None:
    found = [each for each in found if _in_place(each, target, screen)]
    found = _prefer(found, lambda each: each.in_sight)
    found = _prefer(found, lambda each: "hidden" not in each.states)
    if not target.name:
        found = [each for each in found if not target.id or each.identifier == target.id]
        found = [each for each in found if fold(each.description) == fold(target.hint)]
    if mark := target.told_by:
        found = [each for each in found if bears(each, target, mark, found, screen)]
    found = _prefer(found, lambda each: fold(each.name) == fold(target.name))
    found = _prefer(found, lambda each: each.name == target.name)  # "Admin" may stand beside the user "admin"
    found = _prefer(found, lambda each: bears(each, target, "id", (), screen))
    found = _prefer(found, lambda each: bears(each, target, "href", (), screen))
    found = _prefer(found, lambda each: bears(each, target, "caption", (), screen))
    leads_to_one_place = len({each.href for each in found}) == 1 and address_of(found[0], screen)
    return found[0] if len(found) == 1 or leads_to_one_place else None


def _prefer(found: list[Element], test: Callable[[Element], bool]) -> list[Element]:
    return list(filter(test, found)) or found if found[1:] else found


def _renamed(target: Target, pool: list[Element], screen: Screen) -> Element | None:
    linked = [each for each in pool if target.href and bears(each, target, "href", (), screen)]
    linked = [each for each in linked if may_be_renamed(target, each)]
    if len({each.name for each in linked}) == 1 and target.rank is None:
        return _prefer(linked, lambda each: each.in_sight)[0]
    if target.is_record or target.role == "pane":
        return None
    pool = [each for each in pool if each.is_control and _in_place(each, target, screen)]
    if mark := target.told_by:
        pool = [each for each in pool if mark in ("id", "caption") and bears(each, target, mark, (), screen)]
    by_id = [each for each in pool if bears(each, target, "id", (), screen)]
    by_hint = [each for each in pool if target.hint and fold(each.description) == fold(target.hint)]
    for found in (by_id, by_hint):
        if len(found) == 1:
            return found[0] if may_be_renamed(target, found[0]) else None
    in_its_place = [
        each
        for each in pool
        if _is_akin(target, each)
        and may_be_renamed(target, each)
        and set(neighbours(each, screen)) == set(target.beside)
    ]
    return in_its_place[0] if len(in_its_place) == 1 else None


def _is_akin(target: Target, element: Element) -> bool:
    """With no id to go by, the new name must itself suggest the old one."""
    if element.role != target.role or is_look_alike(target.name, element.name):
        return False
    was, now = terms(target.name), terms(element.name)
    if element.role in TOGGLE_ROLES or element.takes_text:
        return bool(was and now) and (was <= now or now <= was)
    sends = was & (_SENDING | _ENTERING) and (now & _SENDING or "default" in element.states)
    return bool(was & now or (sends and element.role == "button"))
