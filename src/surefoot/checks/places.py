"""The part of a screen that a statement means by "in the cart" or "in the row of bob"."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile

from surefoot.checks.criteria.framing import means, phrases
from surefoot.checks.criteria.parts import Thing
from surefoot.checks.criteria.things import GRAMMAR, NUMBER
from surefoot.checks.matching import same
from surefoot.checks.pages import page_sign, page_signs
from surefoot.checks.view import View, record_of
from surefoot.core.screen import MESSAGE_ROLES, Element, Group
from surefoot.language import tone
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import coverage, terms
from surefoot.language.text import contains, fold, has_han, tokens

Lists = dict[str, list[list[Element]]]  # the rows of each list, by its ref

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
    if thing.quoted or thing.proper:
        return contains(text, thing.name)
    return contains(text, thing.name) or coverage(thing.name, text) == 1


def rows_of(elements: Iterable[Element]) -> dict[str, list[Element]]:
    rows: dict[str, list[Element]] = {}
    for element in elements:
        if row := record_of(element):
            rows.setdefault(row, []).append(element)
    return rows


def lists_of(elements: Iterable[Element]) -> Lists:
    lists: Lists = {}
    for row in rows_of(elements).values():
        if not (len(row) <= 2 and any(tone.is_empty_result(cell.name) for cell in row)):
            holder = row[0].group("list")
            lists.setdefault(holder.ref if holder else "", []).append(row)
    return lists


def is_table(rows: list[list[Element]]) -> bool:
    return any(cell.description and not cell.is_control for cell in rows[0])


def is_sheet(rows: list[list[Element]]) -> bool:
    """Each row is a label and its value, so that all of them are of one record."""
    labels = [row[0].name.rstrip(":： ") for row in rows if row[0].role == "text"]
    has_columns = len({cell.description for row in rows for cell in row if cell.role == "text"}) > 1
    known = sum(means(label, "property") for label in labels)
    return not has_columns and len(set(labels)) == len(rows) > 2 and 2 * known >= len(rows)


def is_links(rows: list[list[Element]]) -> bool:
    """Also a toolbar: one row of controls."""
    cells = [cell for row in rows for cell in row if tokens(cell.name)]
    is_toolbar = len(rows) == 1 and len(cells) > 2 and all(cell.is_control for cell in cells)
    return is_toolbar or all(cell.role in ("link", "button") for cell in cells)


def likeliest(lists: Lists) -> Lists:
    """Tables before other lists, and those before lists of links alone, such as a filter or a footer."""
    lists = {ref: rows for ref, rows in lists.items() if not is_sheet(rows)} or lists
    tables = {ref: rows for ref, rows in lists.items() if is_table(rows)}
    return tables or {ref: rows for ref, rows in lists.items() if not is_links(rows)} or lists


def only_list(elements: Iterable[Element]) -> list[list[Element]]:
    """The rows of the one list that could be meant; none if there are several."""
    lists = list(likeliest(lists_of(elements)).values())
    return lists[0] if len(lists) == 1 else []


def rows_holding(elements: Iterable[Element], texts: Sequence[str]) -> list[list[Element]]:
    """Rows with each text; those in which the first is a whole cell, if there are such."""
    rows = [
        row
        for row in rows_of(elements).values()
        if all(any(_says(cell, text) for cell in row) for text in texts)
    ]
    return [row for row in rows if texts and any(same(cell.name, texts[0]) for cell in row)] or rows


def naming_cells(row: list[Element]) -> list[Element]:
    """Those that say which record it is: under a header such as "ID", and the first one with words."""
    cells = [cell for cell in row if cell.role in ("text", "heading", "link", "button") and cell.name]
    if wrapped := wrapped_cells(row):
        return [cell for cell in wrapped if _may_be_a_name(cell.name)][:2] or cells[:1]
    if cells[1:] and cells[0].role == "text" and not cells[0].description and means(cells[0].name, "badge"):
        cells = cells[1:] if cells[1].role in ("link", "heading") else cells
    # A link's description may be its tooltip, and not its column's header.
    if cells and not (cells[0].role == "link" and _has_only_tooltips(cells)):
        cells = [cell for cell in cells if cell.description] or cells
    first = next((cell for cell in cells if not NUMBER.fullmatch(cell.name.strip("$€£¥%"))), None)
    # A date tells no record from another, so any column with words may.
    is_dated = first is not None and not any(map(str.isalpha, first.name))
    worded = [each for each in cells if is_dated and each.role == "text" and each.name[0].isalpha()]
    others = [each for each in worded if not mentions(each.description, "framing", "relation")]
    return [cell for cell in cells if cell is first or cell in others or means(cell.description, "key")]


def _has_only_tooltips(cells: list[Element]) -> bool:
    texts = [cell for cell in cells if cell.role == "text"]
    is_some_bare = bool(texts) or not cells[0].description
    return is_some_bare and not any(cell.description for cell in texts)


def wrapped_cells(row: list[Element]) -> list[Element]:
    """The texts of a row that is one link. Its name is the first or the second: a sender, a subject."""
    link = row[0] if row and row[0].role == "link" else None
    inner = [cell for cell in row[1:] if link and cell.role in ("text", "heading") and cell.name in link.name]
    return inner if len(inner) > 1 else []


def _may_be_a_name(text: str) -> bool:
    is_labelled = ": " in text and means(text.partition(": ")[0], "property")
    return any(map(str.isalpha, text)) and not is_labelled and not GRAMMAR.fits("moment", text)


def is_longer_name(text: str, name: str) -> bool:
    """Chinese has no spaces to keep 张伟 apart from 张伟东."""
    are_names = all(has_han(each) and GRAMMAR.fits("proper_name", fold(each)) for each in (text, name))
    return are_names and not same(text, name)


def _says(cell: Element, text: str) -> bool:
    name = cell.name
    return contains(name, text) and not (tone.is_negated(name, text) or is_longer_name(name, text))


def region(view: View, place: Thing) -> list[Element] | None:
    """None when the place cannot be made out on this screen."""
    if place.kind == "page":
        return view.visible if not place.name or page_sign(view, place) else None
    if place.ordinal is not None:
        rows = only_list(view.visible)
        is_known = -len(rows) <= place.ordinal < len(rows) and (
            place.ordinal >= 0 or view.by_absence(True, "", any_page=True).holds
        )
        return rows[place.ordinal] if is_known and "virtual_rows" not in view.screen.gaps else None
    if place.kind == "row":
        rows = rows_holding(view.visible, place.texts)
        if (
            place.guessed and rows and is_table(rows)
        ):  # "Kim's role" is not in the row that has Kim as manager
            rows = [row for row in rows if contains(" ".join(c.name for c in naming_cells(row)), place.name)]
        return rows[0] if len(rows) == 1 else None
    if place.kind == "main_heading":
        return [sign for sign in page_signs(view) if sign.role == "heading"] or None
    if place.kind in ("error", "success", "message", "heading"):
        lines = lines_of_kind(view.visible, place.kind)
        return [line for line in lines if not place.name or names(place, line.name)] or None
    if place.kind not in _GROUP_KINDS:
        return None
    return _named_region(view, place) if place.name else _unnamed_region(view, place)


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
    wanted = terms(place.name)
    return [
        cell
        for cell in view.visible
        if record_of(cell) and cell.role in ("text", "link")
        if same(cell.description, place.name) or (wanted and terms(cell.description) == wanted)
    ]


def _under_heading(view: View, place: Thing) -> list[Element]:
    headings = [each for each in view.lines if each.role == "heading" and names(place, each.name)]
    if len(headings) != 1:
        return []
    after = view.visible[view.visible.index(headings[0]) + 1 :]
    return [*headings, *takewhile(lambda each: each.role != "heading" or record_of(each), after)]
