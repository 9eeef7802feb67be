"""How many there are: by the app's own figure, or by counting rows."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from surefoot.checks.criteria.parts import ANYWHERE, Count, Thing
from surefoot.checks.criteria.things import GRAMMAR, to_number
from surefoot.checks.layout.lists import is_done, is_links, is_table, likeliest, lists_of, rows_of
from surefoot.checks.layout.naming import Rows
from surefoot.checks.layout.pages import page_terms
from surefoot.checks.layout.paging import has_more_pages
from surefoot.checks.layout.places import names, region, rows_mentioning
from surefoot.checks.matching import differs_by_marks
from surefoot.checks.scene import Finding, decided, unsure
from surefoot.checks.view import View, record_of
from surefoot.core.screen import Element
from surefoot.language import tone
from surefoot.language.meaning import terms
from surefoot.language.text import fold
from surefoot.screens.rows import sums_up

_FIGURE = re.compile(r"(?<![\d.,$€£¥#/a-z-])(?<!\d:)\d+(?:,\d{3})*(?![\d%/a-z-]|[.:]\d)")
_BREAK = re.compile(r"[,;|!。·•]|\.(?!\d)")
_LONGEST_LINE = 160
_NOTHING = Element("", "text", "")
_LEFT = "left"


def check_count(view: View, reading: Count) -> Finding | None:
    inside = region(view, reading.place)
    stated = list(_stated(view, inside, reading))
    counted = None if inside is None else _counted(view, inside, reading)
    paged = counted is not None and has_more_pages(view.visible)
    asks_for_rows = reading.thing.kind == "row" or (reading.place.kind == "list" and not paged)
    # The last page of a list may not show that there are others, but the app's total does.
    is_total = any(number > max(counted or [0]) and reading.amount.admits(number) for number, _ in stated)
    if stated and (is_total or not (asks_for_rows and counted)):
        if len({reading.amount.admits(number) for number, _ in stated}) > 1:
            return unsure("The screen gives several counts that could be meant.")
        if witness := view.first_seen(element for _, element in stated):
            holds = reading.amount.admits(stated[0][0]) != reading.negated
            return decided(holds, f'The screen says "{witness.name}".', witness)
    if not counted:
        return None
    if len({reading.amount.admits(number) for number in counted}) > 1:
        return unsure(f"The screen has lists of {' and '.join(map(str, counted))} rows; say which is meant.")
    totals = (line for line in _short_lines(view) if GRAMMAR.search("generic_word", fold(line.name)))
    if not asks_for_rows and any(
        _is_inexact(line, each) for line in totals for each in _FIGURE.findall(line.name)
    ):
        return unsure("The screen gives a count that is not exact.")
    number = max(counted)
    holds = reading.amount.admits(number) != reading.negated
    why = f"The list has {number} row{'' if number == 1 else 's'}."
    if number and reading.amount.admits(number) and reading.amount.high == float("inf"):
        return decided(holds, why)  # more rows could not change it
    figures = (figure for line in _short_lines(view) for figure in _figures(line))
    if (
        not holds
        and not asks_for_rows
        and any(of_items and reading.amount.admits(n) for n, _, of_items in figures)
    ):
        return unsure(f"{why} Another count on the screen may be meant.")
    finding = view.by_absence(holds, why, any_page=True)
    return decided(holds, why) if number and finding.holds is not None else finding


def _meaning(words: str) -> frozenset[str]:
    """What is counted, beyond its being items of some sort."""
    words = GRAMMAR.any("remaining").sub(f" {_LEFT} ", fold(words))
    return terms(GRAMMAR.drop("generic_word", GRAMMAR.drop("count_padding", words))) - {"#list", "#open"}


def _short_lines(view: View) -> Iterator[Element]:
    for before, element in pairwise([_NOTHING, *view.visible]):
        if element.name.isdecimal() and not element.is_control and not _FIGURE.search(before.name):
            element = element._replace(name=f"{before.name} {element.name}")  # a badge and its label
        is_data = element.takes_text or (record_of(element) and not tone.is_empty_result(element.name))
        if len(element.name) <= _LONGEST_LINE and not is_data and not view.is_ticking(element):
            yield element


def _stated(view: View, inside: list[Element] | None, reading: Count) -> Iterator[tuple[float, Element]]:
    """The app's own counts of the thing: "3 users", "Cart (3)", "No results"."""
    place = _meaning(reading.place.name)
    noun = _meaning(reading.thing.name) - place - ({"#product"} if "#cart" in place else set())
    if noun - {_LEFT} and not any(map(is_done, rows_of(view.visible).values())):
        spoken = (said for line in _short_lines(view) for _, said, _ in _figures(line))
        noun -= set() if any(_LEFT in said for said in spoken) else {_LEFT}  # no row is there but done
    members = {element.ref for element in inside or ()}
    topic = page_terms(view)
    for element in () if reading.thing.quoted else _short_lines(view):
        for number, said, of_items in _figures(element):
            names_place = bool(place) and place <= said
            rest = said - place
            if names_place or (element.ref in members and noun and rest):
                fits = rest == noun or (of_items and bool(rest) and rest == noun - topic)
            else:
                # On the page of users, "3 results" and "3 users" say the same.
                alike = (of_items and not rest and noun <= topic) or (rest and not noun and rest <= topic)
                fits = element.ref in members and not element.is_control and bool(alike)
                is_its_tab = "selected" in element.states and "#list" in terms(element.name)  # "List (27)"
                fits = fits or (is_its_tab and not said and bool(noun) and noun <= topic)
            if fits:
                yield number, element


def _figures(element: Element) -> Iterator[tuple[float, frozenset[str], bool]]:
    """Each count in a line, what the words around it say, and whether they speak of items."""
    text = GRAMMAR.drop("range_start", fold(element.name))
    if (match := GRAMMAR.any("query").search(text)) and not text[: match.start()].strip().isdecimal():
        text = text[: match.start()]
    for phrase in _BREAK.split(re.sub(r"(?<=\d),(?=\d{3})", "", text)):
        figures = list(_FIGURE.finditer(phrase))
        if len(figures) > 1:
            phrase, figures = phrase[: figures[1].start()].partition("(")[0], figures[:1]
        if figures and _is_inexact(element, figures[0][0]):
            continue
        if figures:
            words = _FIGURE.sub(" ", phrase)
            yield to_number(figures[0][0]), _meaning(words), GRAMMAR.search("generic_word", words)
        elif not element.is_control and tone.is_empty_result(phrase):
            yield 0, _meaning(GRAMMAR.drop("emptiness_word", phrase)), True


def _is_inexact(line: Element, digits: str) -> bool:
    """As the 99 of "99+", the 3 of "3万" and the 500 of "1 500" are."""
    return differs_by_marks(line.name, digits)


def _counted(view: View, inside: list[Element], reading: Count) -> list[int] | None:
    """The number of rows of each list that could be meant."""
    thing = reading.thing
    if thing.kind == "row" and thing.name:
        if not thing.quoted:
            return None
        # Rows that only mention the words may or may not be meant.
        return sorted(
            {len(rows_mentioning(inside, thing.texts)), len(Rows(view, inside).holding(thing.texts))}
        )
    lists, meaning = lists_of(inside), _meaning(thing.name)
    if meaning - {_LEFT}:
        named = {ref: rows for ref, rows in lists.items() if _is_list_of(rows, thing)}
        lists = named or (lists if meaning - {_LEFT} <= page_terms(view) else {})
    if not lists:
        is_plain = not meaning and (thing.kind == "row" or reading.place.kind == "list")
        return [0] if is_plain and _is_bare(view, inside, reading) else None
    chosen = list(likeliest(lists).values())
    if is_links(chosen[0]) and view.says_empty:
        return [0]
    cells = chosen[0][0]
    # A row may stand for several items, or for one that is done and so not left.
    has_quantity = any("#quantity" in terms(f"{cell.name} {cell.description}") for cell in cells)
    may_be_done = (
        _LEFT in meaning and any(cell.role == "checkbox" for cell in cells) and not is_table(chosen[0])
    )
    if (has_quantity and thing.kind != "row" and reading.amount.high) or may_be_done:
        return None
    return [sum(not sums_up(row) for row in rows) for rows in chosen]


def _is_list_of(rows: list[list[Element]], thing: Thing) -> bool:
    return any(names(thing, group.name) for group in rows[0][0].groups)


def _is_bare(view: View, inside: list[Element], reading: Count) -> bool:
    """With no rows in sight, a list is empty only if something says so, or if it had rows before."""
    baseline = view.scene.baseline
    emptied = baseline is not None and baseline.url == view.screen.url and bool(rows_of(baseline.elements))
    said = any(tone.is_empty_result(element.name) for element in inside if not element.is_control)
    return emptied or said or (reading.place != ANYWHERE and len(inside) == 1)
