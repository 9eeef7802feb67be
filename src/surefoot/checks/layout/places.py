"""The part of a screen that a statement means by "in the cart" or "in the row of bob"."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile

from surefoot.checks.criteria.framing import phrases
from surefoot.checks.criteria.parts import Thing
from surefoot.checks.criteria.things import GRAMMAR
from surefoot.checks.layout.lists import (
    in_seen_order,
    is_links,
    lists_of,
    only_list,
    rows_of,
)
from surefoot.checks.layout.naming import Rows
from surefoot.checks.layout.pages import page_sign, page_signs
from surefoot.checks.matching import has_words, same
from surefoot.checks.view import View, record_of
from surefoot.core.screen import MESSAGE_ROLES, Element, Group
from surefoot.language import tone
from surefoot.language.meaning import coverage, terms
from surefoot.language.text import contains, fold, has_han

_GROUP_KINDS = {
    "": ("list", "section", "fieldset", "form", "dialog", "menu", "nav"),
    "list": ("list", "section", "fieldset"),
    "section": ("section", "fieldset", "list"),
    "dialog": ("dialog",),
    "form": ("form",),
    "menu": ("menu", "nav"),
    "nav": ("nav",),
}


def names(thing: Thing, text: str) -> bool:
    """Whether the text has the thing's name: word for word if that was quoted, else in meaning."""
    if thing.quoted or thing.proper or contains(text, thing.name):
        return has_words(text, thing.name)
    return coverage(thing.name, text) == 1


def rows_mentioning(elements: Iterable[Element], texts: Sequence[str]) -> list[list[Element]]:
    """Rows with each text; those in which the first is a whole cell, if there are such."""
    rows = [
        row
        for row in rows_of(elements).values()
        if all(any(_says(cell, text) for cell in row) for text in texts)
    ]
    return [row for row in rows if texts and any(same(cell.name, texts[0]) for cell in row)] or rows


def is_longer_name(text: str, name: str) -> bool:
    """Chinese has no spaces to keep 张伟 apart from 张伟东."""
    are_names = all(has_han(each) and GRAMMAR.fits("proper_name", fold(each)) for each in (text, name))
    return are_names and not same(text, name)


def _says(cell: Element, text: str) -> bool:
    name = cell.name
    return has_words(name, text) and not (tone.is_negated(name, text) or is_longer_name(name, text))


def region(view: View, place: Thing) -> list[Element] | None:
    """None when the place cannot be made out on this screen."""
    if place.kind == "page":
        return view.visible if not place.name or page_sign(view, place) else None
    if place.ordinal is not None:
        rows = in_seen_order(only_list(view.visible))
        is_known = -len(rows) <= place.ordinal < len(rows) and (
            place.ordinal >= 0 or view.by_absence(True, "", any_page=True).holds
        )
        return rows[place.ordinal] if is_known and "virtual_rows" not in view.screen.gaps else None
    if place.kind == "row":
        rows = Rows(view, view.visible).holding(place.texts, as_record=place.guessed)
        return rows[0] if len(rows) == 1 else None
    if place.kind == "main_heading":
        return [sign for sign in page_signs(view) if sign.role == "heading"] or None
    if place.kind in ("error", "success", "message", "heading"):
        lines = lines_of_kind(view.visible, place.kind)
        return [line for line in lines if not place.name or names(place, line.name)] or None
    if place.kind not in _GROUP_KINDS:
        return None
    return _named_region(view, place) if place.name else _unnamed_region(view, place)


def region_of_control(view: View, place: Thing) -> list[Element] | None:
    """As in a step, a quoted name after a control's may be that of its row: the "Qty" field in "Mug"."""
    if (inside := region(view, place)) is None and place.quoted and not place.kind:
        return region(view, replace(place, kind="row", guessed=True))
    return inside


def lines_of_kind(elements: Iterable[Element], kind: str) -> list[Element]:
    if kind == "heading":
        return [element for element in elements if element.role == "heading"]
    lines = [each for each in elements if not each.is_control and each.name and record_of(each) is None]
    if kind == "error":
        alerts = (line for line in lines if line.role == "alert" or tone.is_refusal(line.name))
        return [line for line in alerts if not tone.is_success(line.name)]
    if kind == "success":
        return [line for line in lines if tone.is_success(line.name)]
    return sorted(lines, key=lambda line: line.role not in MESSAGE_ROLES)


def _unnamed_region(view: View, place: Thing) -> list[Element] | None:
    if place.kind == "list":
        return view.visible
    kinds = _GROUP_KINDS[place.kind] if place.kind != "section" else ()
    return [each for each in view.visible if any(group.kind in kinds for group in each.groups)] or None


def _named_region(view: View, place: Thing) -> list[Element] | None:
    kinds = _GROUP_KINDS[place.kind]
    groups: set[Group] = {group for element in view.visible for group in element.groups}
    named = {group for group in groups if group.kind in kinds and names(place, group.name)}
    is_page = page_sign(view, place) is not None
    if is_page and not place.kind:
        named = {group for group in named if group.kind not in ("nav", "menu")}
    exact = {group for group in named if terms(group.name) - {"#list"} == terms(place.name) - {"#list"}}
    # "The user list" is under that heading, and is not the list of "User tools".
    if named and not exact and place.kind == "list" and rows_of(under := _under_own_heading(view, place)):
        return under
    named = exact or named
    if named:
        inside = [element for element in view.visible if not named.isdisjoint(element.groups)]
        if place.kind != "list" or rows_of(inside):
            return inside
    if place.kind in ("dialog", "form", "menu", "nav"):
        whole = _unnamed_region(view, place) or []
        return whole if names(place, " | ".join(element.name for element in whole)) else None
    under = _under_heading(view, place) or _under_header(view, place)
    # Further down a cart's page there may be things that are not in the cart.
    has_contents = not all(map(is_links, lists_of(under).values())) or any(
        tone.is_empty_result(each.name) for each in under
    )
    if under and (has_contents or not is_page):
        return under
    if is_page or GRAMMAR.fits("any_record", fold(place.name)):
        return [element for element in view.visible if not element.group("nav")]
    return _current_list(view, place)


def _current_list(view: View, place: Thing) -> list[Element] | None:
    """The list, where the folder that is marked as current has that name: "Inbox 7"."""
    current = (each for each in view.visible if each.role in ("button", "link") and "selected" in each.states)
    is_current = any(terms(each.name.rstrip("0123456789() ")) == terms(place.name) for each in current)
    cells = [cell for row in only_list(view.visible) for cell in row] if is_current else []
    return cells or None


def _under_own_heading(view: View, place: Thing) -> list[Element]:
    return _under_heading(view, replace(place, name=f"{place.name} {phrases('list')[0]}"))


def _under_header(view: View, place: Thing) -> list[Element]:
    """The cells of a column, or of a table whose only header is its caption."""
    wanted, longer = terms(place.name), _longer_header(view, place.name)
    return [
        cell
        for cell in view.visible
        if record_of(cell) and cell.role in ("text", "link")
        if same(cell.description, longer or place.name) or (wanted and terms(cell.description) == wanted)
    ]


def _longer_header(view: View, name: str) -> str:
    """All the words of a header that has this name as its first piece, and then more, such as a count."""
    cells = [each for each in view.visible if record_of(each) and each.description]
    tables = {group for each in cells for group in each.groups if group.kind == "list"}
    pieces = {
        fold(each.name) for each in view.visible if not record_of(each) and each.group("list") in tables
    }

    def first_piece(header: str) -> str:
        return max(
            (each for each in pieces if f"{fold(header)} ".startswith(f"{each} ")), key=len, default=""
        )

    found = [each for each in {cell.description for cell in cells} if first_piece(each) == fold(name)]
    return found[0] if len(found) == 1 else ""


def _under_heading(view: View, place: Thing) -> list[Element]:
    headings = [each for each in view.lines if each.role == "heading" and names(place, each.name)]
    if len(headings) != 1:
        return []
    after = view.visible[view.visible.index(headings[0]) + 1 :]
    return [*headings, *takewhile(lambda each: each.role != "heading" or record_of(each), after)]
