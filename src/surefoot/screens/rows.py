"""The rows of a screen: which are records, what each is called, and their order."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import dropwhile
from urllib.parse import parse_qsl, urlsplit

from surefoot.core.screen import TOGGLE_ROLES, Element, Group, Screen, per_screen
from surefoot.language.lexicon import is_one_of, mentions, without
from surefoot.language.meaning import terms
from surefoot.language.text import contains, has_han, spaced, tells_time, without_age
from surefoot.screens.forms import is_search_box
from surefoot.screens.labels import listed_terms
from surefoot.screens.order import as_seen

_QUERY_KEYS = ("q", "query", "search")
# A price or a detail that shares a line with the name: "Blue mug, $9", "Ann · 2h".
_DETAILS = re.compile(r"(?:,| -| —|，)? *(?=[$€£¥￥]\d)| [·|] ")
_NUMBERED = re.compile(r"#?(\d+)[.:] (.+)")


def rows_of(screen: Screen) -> list[Group]:
    """The records in sight, without the items of menus."""
    rows = (element.group("row") for element in screen.elements if element.in_sight and not in_menu(element))
    return [row for row in dict.fromkeys(rows) if row]


def record_row(element: Element, screen: Screen) -> Group | None:
    """The element's row, if that says more than its controls' own labels."""
    row = element.group("row")
    if row is None or (in_menu(element) and not _opens_menu_of(row, element)):
        return None
    if _is_named_list_within(element, row):
        return None
    if _is_of_fields(screen, row):
        is_command = element.role in ("checkbox", "button") and not element.group("form")
        return row if is_command and len(screen.members(row)) > 2 else None
    return row if _is_a_record(screen, row) else None


@per_screen
def _is_of_fields(screen: Screen, row: Group) -> bool:
    members = screen.members(row)
    has_cells = any(each.description and not each.is_control for each in members)
    return not has_cells and any(each.takes_text for each in members)


@per_screen
def _is_a_record(screen: Screen, row: Group) -> bool:
    members = screen.members(row)
    says_more = any(not each.is_control or each.role == "checkbox" for each in members)
    return len(members) > 1 and (says_more or {"link", "button"} <= {each.role for each in members})


def _is_named_list_within(element: Element, row: Group) -> bool:
    """A record has no titled list of links in it. A page's header, laid out as a row, has."""
    inner = element.groups[: element.groups.index(row)]
    return element.role == "link" and any(group.kind == "list" and group.name for group in inner)


def _opens_menu_of(row: Group, element: Element) -> bool:
    """A row's own "More" button may stand in a navigation inside that row."""
    around = element.groups[element.groups.index(row) :]
    is_opener = element.role == "button" and not element.states.isdisjoint({"collapsed", "expanded"})
    return is_opener and not any(group.kind in ("nav", "menu") for group in around)


def sums_up(row: Sequence[Element]) -> bool:
    """A table's foot, a row of totals, or one that only offers to add a row, is no record."""
    if len(row) == 1 and row[0].role == "button" and row[0].description and "#add" in terms(row[0].name):
        return True
    is_total = row[0].role == "text" and is_one_of(row[0].name, "labels", "totals")
    return is_total or any("footer" in cell.states for cell in row)


def in_menu(element: Element) -> bool:
    return any(group.kind in ("nav", "menu") for group in element.groups)


def title_of(row: Group, screen: Screen) -> str:
    names = (each for each in without_icons(screen.members(row)) if each.role in ("link", "text", "heading"))
    return next((each.name for each in names if spaced(each.name).strip()), "")


def without_icons(row: list[Element]) -> list[Element]:
    """What an icon is called never names a row that has words."""
    rest = [each for each in row if each.drawn_as != "icon"]
    return rest if len(rest) == len(row) or any(map(_has_words, rest)) else row


def _has_words(cell: Element) -> bool:
    """Other than those of a command, which say no more than an icon does about whose row it is."""
    if not cell.in_sight or cell.role in TOGGLE_ROLES | {"image"} or (cell.is_control and _is_deed(cell)):
        return False
    return any(map(str.isalnum, _content(cell)))


def query_of(screen: Screen) -> str:
    asked = (value for key, value in parse_qsl(urlsplit(screen.url).query) if key in _QUERY_KEYS)
    return next((each.value for each in screen.usable if is_search_box(each) and each.value), next(asked, ""))


def _loose_results(screen: Screen) -> list[Element]:
    """Where a search's results are no rows: the links that hold what was searched for."""
    query = query_of(screen)
    return [each for each in screen.usable if each.href and not in_menu(each) and contains(each.name, query)]


def own_names(row: Group, screen: Screen) -> list[str]:
    """What the record is called: its number or code, and its title. Its other cells only mention things."""
    return _own_names(screen, row)


@per_screen
def _own_names(screen: Screen, row: Group) -> list[str]:
    members = [each for each in screen.members(row) if each.in_sight and "password" not in each.states]
    cells = [each for each in members if each.role not in TOGGLE_ROLES | {"button", "image", "combobox"}]
    cells = [each for each in cells or members if any(map(str.isalnum, _content(each)))]
    cells = list(dropwhile(lambda each: _is_command(each, screen), cells)) or cells
    badges, cells = _split_badges(cells, screen)
    if len(worded := without_icons(members)) < len(members):  # only now, since an icon may end the badges
        badges, cells = ([each for each in some if each.drawn_as != "icon"] for some in (badges, cells))
        cells = list(dropwhile(lambda each: _is_command(each, screen), cells)) or cells
        cells = cells or list(filter(_has_words, worded))
    codes = next((at for at, each in enumerate(cells) if not _is_code(_content(each))), len(cells))
    own = [each for each in cells[:codes] if each is cells[0] or each.role == "link"]
    headed = [each for each in cells if each.role == "heading" or _heads_names(each.description, screen)]
    own += (
        headed[:1]
        or _title_of_card(cells, codes)
        or [each for each in cells[codes : codes + 1] if not codes or _is_title(each)]
    )
    names = [text for each in own for text in (_content(each), each.title, _lead_of(each))]
    names += [piece for text in names if (found := _NUMBERED.fullmatch(text)) for piece in found.groups()]
    # A first and a last name may stand in two cells.
    halves = [
        each for each in cells[codes : codes + 2] if mentions(each.description, "labels", "name_column")
    ]
    names += [" ".join(each.name for each in halves)] if halves and halves[0] in own else []
    return list(dict.fromkeys(filter(None, [*names, *(each.name for each in badges)])))


def _heads_names(header: str, screen: Screen) -> bool:
    """ "Name" does, and so does "Member name" on the page of members."""
    if not mentions(header, "labels", "name_column"):
        return False
    kind = without(header, "labels", "name_column")
    return not kind or terms(kind) in _headings(screen)


@per_screen
def _headings(screen: Screen) -> set[frozenset[str]]:
    return {terms(each.name) for each in screen.elements if each.role == "heading" and not each.group("row")}


def _title_of_card(cells: list[Element], codes: int) -> list[Element]:
    """On a board, all of a card stands under one header. Its title is the link that leads to its number."""
    if not codes or sum(group.kind == "row" for group in cells[0].groups) < 2 or not cells[0].description:
        return []
    number, rest = re.findall(r"\d+", cells[0].name)[-1:], cells[codes:]
    links = (each for each in rest if "#" not in each.href and not _is_deed(each))
    linked = [
        each for each in links if number and number[0] in re.findall(r"[/=-](\d+)\b(?!\.\d)", each.href)
    ]
    longest = max(rest, key=lambda each: len(each.name), default=None)
    return linked[:1] or [each for each in rest[:1] if each is longest]


def _split_badges(cells: list[Element], screen: Screen) -> tuple[list[Element], list[Element]]:
    """Links that begin every row alike and lead up to a titled cell, such as a kind's badge and an icon.

    The last of them shares its column with the title. Without that they may be a name that all rows bear.
    """
    rows, shared = _shared_links(screen, cells[0].group("list")) if cells else (0, set())
    at = next((at for at, each in enumerate(cells) if each.role != "link" or each.name not in shared), 0)
    is_led_up_to = (
        rows > 1 and at and cells[at].description and cells[at].description == cells[at - 1].description
    )
    return (cells[:at], cells[at:]) if is_led_up_to else ([], cells)


def _is_command(cell: Element, screen: Screen) -> bool:
    """A table may begin each row with the same link, such as "edit"."""
    return (
        cell.role == "link"
        and cell.description != ""
        and cell.name in _shared_links(screen, cell.group("list"))[1]
        and _is_deed(cell)
    )


def _is_deed(cell: Element) -> bool:
    return frozenset() < terms(cell.name) <= listed_terms("acts") | {"#open"}


@per_screen
def _shared_links(screen: Screen, table: Group | None) -> tuple[int, set[str]]:
    """How many rows have links, and the names that all of those have."""
    links: dict[Group, set[str]] = {}
    for each in screen.members(table) if table else ():
        if each.role == "link" and (row := each.group("row")):
            links.setdefault(row, set()).add(each.name)
    return len(links), set.intersection(*links.values()) if links else set()


def _content(cell: Element) -> str:
    return (cell.value or "") if cell.takes_text else cell.name


def _is_code(text: str) -> bool:
    """A number, a reference, an address or a time, which a title may follow."""
    is_reference = (
        " " not in text and not has_han(text) and any(each.isdigit() or each == "@" for each in text)
    )
    return is_reference or tells_time(text) or without_age(f"a {text}") == "a"


def _is_title(cell: Element) -> bool:
    """After an order's number comes its customer, and after a ticket's its title."""
    return not cell.description or mentions(cell.description, "labels", "name_column")


def _lead_of(cell: Element) -> str:
    return "" if cell.description else _DETAILS.split(cell.name, maxsplit=1)[0]


def title_element(row: Group, screen: Screen) -> Element:
    """What a click on the row is aimed at."""
    members, title = without_icons(screen.members(row)), title_of(row, screen)
    links = [each for each in members if each.role == "link" and re.search(r"\w", each.name)]
    return next((each for each in (*links, *members) if each.name == title), (links or members)[0])


def listed_titles(screen: Screen) -> list[Element]:
    """The title of each record in the screen's main list, in the order that a person sees."""
    lists: dict[Group | None, list[Group]] = {}
    for row in rows_of(screen):
        lists.setdefault(screen.members(row)[0].group("list"), []).append(row)
    query = query_of(screen)

    def weight(rows: list[Group]) -> tuple[bool, int]:
        are_results = bool(query) and contains(screen.text_of(rows[0]), query)
        return are_results, sum(len(screen.members(row)) for row in rows)

    rows = [row for row in max(lists.values(), key=weight, default=[]) if not sums_up(screen.members(row))]
    return as_seen([title_element(row, screen) for row in rows] or _loose_results(screen))
