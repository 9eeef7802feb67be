"""How many there are: by the app's own figure, or by counting rows."""

from __future__ import annotations

import re
from collections.abc import Iterator

from surefoot.core.screen import Element
from surefoot.language import tone
from surefoot.language.criteria.parts import ANYWHERE, Count, Thing
from surefoot.language.criteria.things import GRAMMAR, to_number
from surefoot.language.meaning import terms
from surefoot.language.text import fold
from surefoot.loop.evidence.pages import page_sign
from surefoot.loop.evidence.paging import has_more_pages
from surefoot.loop.evidence.places import names, region, rows_holding, rows_of
from surefoot.loop.evidence.scene import Finding, decided, unsure
from surefoot.loop.evidence.view import View, record_of

_FIGURE = re.compile(r"(?<![\d.,$€£¥#:/a-z-])\d+(?:,\d{3})*(?![\d%/a-z-]|[.:]\d)")
_BREAK = re.compile(r"[.,;|!。·•]")
_LONGEST_LINE = 160


def check_count(view: View, reading: Count) -> Finding | None:
    inside = region(view, reading.place)
    stated = list(_stated(view, inside, reading))
    counted = None if inside is None else _counted(view, inside, reading)
    paged = counted is not None and has_more_pages(view.visible)
    asks_for_rows = reading.thing.kind == "row" or (reading.place.kind == "list" and not paged)
    if stated and not (asks_for_rows and counted):
        if len({reading.amount.admits(number) for number, _ in stated}) > 1:
            return unsure("The screen gives several counts that could be meant.")
        if witness := view.first_seen(element for _, element in stated):
            holds = reading.amount.admits(stated[0][0]) != reading.negated
            return decided(holds, f'The screen says "{witness.name}".', witness)
    if not counted:
        return None
    if len({reading.amount.admits(number) for number in counted}) > 1:
        return unsure(f"The screen has lists of {' and '.join(map(str, counted))} rows; say which is meant.")
    number = max(counted)
    holds = reading.amount.admits(number) != reading.negated
    why = f"The list has {number} row{'' if number == 1 else 's'}."
    if number and reading.amount.admits(number) and reading.amount.high == float("inf"):
        return decided(holds, why)  # more rows could not change it
    finding = view.by_absence(holds, why, any_page=True)
    return decided(holds, why) if number and finding.holds is not None else finding


def _meaning(words: str) -> frozenset[str]:
    """What is counted, beyond its being items of some sort."""
    words = GRAMMAR.drop("count_padding", fold(words))
    return terms(GRAMMAR.drop("generic_word", words)) - {"#list", "#open"}


def _stated(view: View, inside: list[Element] | None, reading: Count) -> Iterator[tuple[float, Element]]:
    if reading.thing.quoted:
        return
    noun, place = _meaning(reading.thing.name), _meaning(reading.place.name)
    members = set(inside or ())
    is_topic = not noun or page_sign(view, Thing(reading.thing.name)) is not None
    for element in view.visible:
        if len(element.name) > _LONGEST_LINE or element.takes_text or view.is_ticking(element):
            continue
        if record_of(element) and len(element.name) > 0 and not tone.is_empty_result(element.name):
            continue
        for number, said, has_noun in _figures(element):
            if not (place and place <= said) and (
                element not in members or (element.is_control and not noun)
            ):
                continue
            rest = said - place
            if (
                (rest == noun - place and (has_noun or noun or place & said))
                or (has_noun and not rest and is_topic)
                or (
                    not noun
                    and not element.is_control
                    and rest
                    and page_sign(view, Thing(" ".join(rest).replace("#", "")))
                )
            ):
                yield number, element


def _figures(element: Element) -> Iterator[tuple[float, frozenset[str], bool]]:
    """Each count in a line, what the words around it say, and whether they speak of items."""
    text = GRAMMAR.drop("range_start", fold(element.name))
    if match := GRAMMAR.any("query").search(text):
        text = text[: match.start()]
    for phrase in _BREAK.split(re.sub(r"(?<=\d),(?=\d{3})", "", text)):
        figures = list(_FIGURE.finditer(phrase))
        if len(figures) > 1:
            phrase, figures = phrase[: figures[1].start()].partition("(")[0], figures[:1]
        if figures:
            words = _FIGURE.sub(" ", phrase)
            yield to_number(figures[0][0]), _meaning(words), GRAMMAR.search("generic_word", words)
        elif not element.is_control and tone.is_empty_result(phrase):
            yield 0, _meaning(GRAMMAR.drop("emptiness_word", phrase)), True


def _counted(view: View, inside: list[Element], reading: Count) -> list[int] | None:
    """The number of rows of each list that could be meant."""
    thing = reading.thing
    if thing.kind == "row" and thing.name:
        return [len(rows_holding(inside, thing.texts))] if thing.quoted else None
    lists: dict[str, list[list[Element]]] = {}
    for row in rows_of(inside).values():
        if not (len(row) <= 2 and any(tone.is_empty_result(cell.name) for cell in row)):
            holder = row[0].group("list")
            lists.setdefault(holder.ref if holder else "", []).append(row)
    if _meaning(thing.name):
        lists = _lists_of(view, lists, thing)
    if not lists:
        is_plain = not _meaning(thing.name) and (thing.kind == "row" or reading.place.kind == "list")
        return [0] if is_plain and _is_bare(view, inside, reading) else None
    # Lists of links alone, such as a filter or a footer, give way to lists of data.
    data = [rows for rows in lists.values() if any(cell.role != "link" for row in rows for cell in row)]
    tables = [rows for rows in data if any(cell.description and not cell.is_control for cell in rows[0])]
    if not data and any(tone.is_empty_result(line.name) for line in view.lines):
        return [0]
    chosen = tables or data or list(lists.values())
    has_quantities = any("#quantity" in terms(f"{cell.name} {cell.description}") for cell in chosen[0][0])
    return (
        None
        if has_quantities and thing.kind != "row" and reading.amount.high
        else [len(rows) for rows in chosen]
    )


def _lists_of(
    view: View, lists: dict[str, list[list[Element]]], thing: Thing
) -> dict[str, list[list[Element]]]:
    named = {
        ref: rows
        for ref, rows in lists.items()
        if any(names(thing, group.name) for group in rows[0][0].groups)
    }
    return named or (lists if page_sign(view, thing) else {})


def _is_bare(view: View, inside: list[Element], reading: Count) -> bool:
    """With no rows in sight, a list is empty only if something says so, or if it had rows before."""
    baseline = view.scene.baseline
    emptied = baseline is not None and baseline.url == view.screen.url and bool(rows_of(baseline.elements))
    said = any(tone.is_empty_result(element.name) for element in inside if not element.is_control)
    return emptied or said or (reading.place != ANYWHERE and len(inside) == 1)
