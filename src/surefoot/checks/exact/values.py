"""What a field holds, or what figure stands by a label."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from surefoot.checks.criteria.parts import Thing, Value
from surefoot.checks.criteria.things import GRAMMAR, NUMBER
from surefoot.checks.exact.controls import ROLES, best_named, of_kind
from surefoot.checks.layout.places import region_of_control
from surefoot.checks.matching import differs_by_marks, has_words, same
from surefoot.checks.quantities import (
    KNOWN_UNITS,
    compare,
    differs_in_unit,
    is_money,
    may_be_versions,
    read_quantity,
    read_version,
)
from surefoot.checks.scene import Finding, decided, left_open, unsure
from surefoot.checks.view import View, record_of
from surefoot.core.screen import TEXT_ROLES, Element
from surefoot.language import tone
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.text import fold
from surefoot.screens.editors import means_this_window, text_area
from surefoot.screens.keypads import display_called, display_of, number_on
from surefoot.screens.sheets import CELL

_SEGMENTS = re.compile(r"\s*[|·•;；，]\s*|[,.]\s+(?=[^:：]{1,30}[:：])")
_LABELLED = re.compile(
    r"([^:：=]{1,40}?)\s*(?:[:：=]|\sis\s)\s*(.+)"
    r"|([^\d<>≤≥~≈±▲▼↑↓−]{1,40}?)\s*[(（]?((?:[-–]|− ?)?[$€£¥]?\s?\d[\d,.]*\s?\S{0,3}?)[)）]?"
)
_SHARE = re.compile(r"([\d.]+)\s*(?:/|of|out of)\s*\d+")
_SPACING = re.compile(r"[\s()-]")
_BRACKETED_PRICE = re.compile(r"^[^\d:：]*[(（](?:[$€£¥]|\d+[.,]\d\d\b)")
_LONGEST_LINE = 200
_NO_MEANING = frozenset({"#old", "#amount"})  # "current plan" is the plan, and "total amount" the total


class _Held(NamedTuple):
    element: Element
    value: str
    is_field: bool = False


def check_value(view: View, reading: Value) -> Finding | None:
    thing = reading.thing
    inside = region_of_control(view, reading.place)
    if inside is None or thing.about:
        return None
    holders = _holders(view, inside, thing)
    if any(held.element.input_type == CELL and held.element.value is None for held in holders):
        return unsure(f"The cell {thing} holds a formula, and the app does not tell its result.")
    is_exact = reading.quoted or reading.relation == "emptiness" or not _has_word(reading)
    is_known = any(_is_option(held, reading.text) for held in holders)
    if any(_is_in_column(view, held.element, reading.text) for held in holders):
        is_known = True
        reading = replace(reading, quoted=True)
    verdicts = {_compare(held, reading) for held in holders}
    if len(holders) == 1 and reading.bounds and may_be_versions(_column_of(view, holders[0].element)):
        verdicts = (
            verdicts if verdicts == {_compare_quantities(holders[0], reading, as_version=True)} else {None}
        )
    if verdicts == {None} and len(holders) == 1 and _is_about_a_figure(holders[0], reading):
        why = (
            f'The {thing} is "{holders[0].value}", which cannot be compared with {reading.text} for certain.'
        )
        return Finding(None, holders[0].element, why=why, exact=False)
    if not holders or verdicts == {None}:
        return None
    if len(verdicts) > 1:
        if reading.relation == "containment" and all(record_of(held.element) for held in holders):
            return None  # of a column, one cell is enough
        return (unsure if is_exact else left_open)(
            f"Several things on the screen fit {thing}, and they differ."
        )
    element, value, _ = holders[0]
    if not view.first_seen(held.element for held in holders):
        return None
    if "virtual" in element.states and not (True in verdicts and reading.relation == "containment"):
        return unsure(f"Only a part of the text of the {thing} can be read.")
    said = "is empty" if not value else "is filled in" if "password" in element.states else f'is "{value}"'
    # "Deutschland" may be Germany, unless the app itself has both words.
    if not (is_exact or True in verdicts or (is_known and reading.negated)):
        return left_open(f'The {thing} {said}. Quote "{reading.text}" to compare it word for word.')
    return decided((True in verdicts) != reading.negated, f"The {thing} {said}.", element)


def _is_about_a_figure(held: _Held, reading: Value) -> bool:
    """ "2 mugs" may be a count of something else, which another reading can settle."""
    is_figure = reading.bounds and _is_figure(reading.bounds.low or reading.bounds.high)
    return bool(is_figure and reading.relation == "equality" and NUMBER.search(held.value))


def _has_word(reading: Value) -> bool:
    return not reading.bounds and any(map(str.isalpha, reading.text))


def _is_in_column(view: View, cell: Element, words: str) -> bool:
    """Words that some row has under the same header are a value, not a description."""
    return any(same(each, words) for each in _column_of(view, cell))


def _column_of(view: View, cell: Element) -> list[str]:
    is_cell = cell.role == "text" and cell.description and record_of(cell)
    return [each.name for each in view.visible if each.description == cell.description] if is_cell else []


def _holders(view: View, inside: list[Element], thing: Thing) -> list[_Held]:
    is_results = thing.kind == "list" and not thing.name  # in Chinese, also "the result"
    if display := display_of(view.screen) if is_results else display_called(thing.name, view.screen):
        # Until it is worked out, the sum that was typed is no result.
        return [_Held(display, number)] if (number := number_on(display)) else []
    if means_this_window(thing.name, view.screen) and (area := text_area(view.screen)):
        return [_Held(area, area.value or "", is_field=True)]
    if thing.kind not in ("", "field", "dropdown", "text", "option", "spinner") or not (
        thing.name or thing.kind
    ):
        return []
    fields = [each for each in inside if each.role in ROLES["field"] or each.role == "progressbar"]
    found = best_named(of_kind(fields, thing.kind) if thing.kind in ROLES else fields, thing)
    if not thing.kind:
        found = [field for field in found if is_label(field.name, thing) or terms(thing.name) == {"#search"}]
    held = [_Held(field, field.value or "", is_field=True) for field in found]
    if not thing.name or (held and thing.kind):
        return held
    radios = (each for each in inside if each.role == "radio" and "checked" in each.states)
    held += [
        _Held(each, each.name)
        for each in radios
        if (group := each.group("fieldset")) and is_label(group.name, thing)
    ]
    stated = [each for each in _labelled(inside, thing) if not _is_barred(view, each.element)]
    return held + stated


def _is_barred(view: View, element: Element) -> bool:
    is_void = "struck" in element.states or "→" in element.name
    return is_void or view.is_ticking(element) or (view.is_left_over(element) and element.role == "alert")


def is_label(text: str, thing: Thing) -> bool:
    """The very label: "Subtotal" and "Total before tax" are not the total."""
    wanted = terms(thing.name) - _NO_MEANING or terms(thing.name)
    return same(text, thing.name) or (bool(wanted) and (terms(text) - _NO_MEANING or terms(text)) == wanted)


def _labelled(inside: list[Element], thing: Thing) -> Iterator[_Held]:
    """Text under a column's header, after a label in the same line, or next to a label."""
    texts = [each for each in inside if each.role not in ROLES["field"] and len(each.name) <= _LONGEST_LINE]
    for element in texts:
        if element.description and record_of(element) and element.role in ("text", "link", "image"):
            if is_label(element.description, thing):
                yield _Held(element, element.name)
        elif not element.is_control and NUMBER.fullmatch(element.name.strip("$€£¥%")):
            if is_label(identifier_words(element.identifier), thing):
                yield _Held(element, element.name)
        elif element.role != "button":
            for segment in _SEGMENTS.split(element.name):
                match = _LABELLED.fullmatch(segment)
                # Nothing tells the debt in "Credit ($35)" from the price in "Shipping ($35)".
                if match and is_label(match[1] or match[3], thing) and not _BRACKETED_PRICE.search(match[0]):
                    yield _Held(element, (match[2] or match[4]).rstrip(".。"))
    sizes = Counter(filter(None, (record_of(each) for each in texts if each.role in TEXT_ROLES)))
    replaced = {old.ref for old, new in pairwise(inside) if "struck" in old.states and _is_figure(new.name)}
    for label, after in pairwise(each for each in inside if each.ref not in replaced):
        is_pair = label.role in ("text", "heading") and after.role in ("text", "status")
        is_pair = is_pair and not (label.description and record_of(label))  # a cell labels nothing
        if is_pair and record_of(label) == record_of(after) and is_label(label.name, thing):
            is_figure = _is_figure(after.name)
            is_property = sizes[record_of(label) or ""] == 2
            if is_figure or label.name.endswith((":", "：")) or is_property:
                yield _Held(after, after.name)


def _is_figure(text: str) -> bool:
    """ "5 GB" is the value of the label before it, but "5 tips for writers" is not."""
    if (quantity := read_quantity(text)) and (quantity.unit in KNOWN_UNITS or is_money(quantity)):
        return True
    return len(text) <= 12 and bool(NUMBER.search(text)) and not text[-1].isalpha()


def _compare(held: _Held, reading: Value) -> bool | None:
    """None when the words of the criterion may not be a value at all: "the name field is visible"."""
    value, wanted = held.value, reading.text
    if reading.relation == "emptiness":
        return _is_blank(held) if held.is_field else None
    if reading.bounds and NUMBER.search(fold(value)) and reading.relation in ("equality", "containment"):
        return _compare_quantities(held, reading)
    if not held.is_field and value.isdecimal() and not wanted.isdecimal():
        return None  # "History (1)" counts what the history contains
    if _fits(held, reading):
        return True
    if differs_by_marks(value, wanted):
        return False if reading.quoted else None  # it has another sign
    if fold(wanted) in fold(value) and not tone.is_negated(value, wanted) and not _is_option(held, wanted):
        return (
            False
            if reading.relation == "equality" and held.is_field and reading.quoted and not same(value, wanted)
            else None
        )
    is_value = reading.quoted or reading.bounds or _is_option(held, wanted)
    is_one_name = " " not in wanted and wanted.isascii() and GRAMMAR.fits("proper_name", wanted)
    return False if is_value or is_one_name else None


def _is_blank(held: _Held) -> bool:
    return not held.value.strip(" -\n" if held.element.options else "")


def _is_option(held: _Held, wanted: str) -> bool:
    return any(same(option, wanted) for option in held.element.options)


def _compare_quantities(held: _Held, reading: Value, *, as_version: bool = False) -> bool | None:
    assert reading.bounds
    low, high, strict = reading.bounds
    if low == high and fold(held.value) == fold(low) and not differs_in_unit(held.value, low):
        return True
    if held.is_field and low == high and len(low) > 6 and (wanted := _SPACING.sub("", low)).isdecimal():
        # A phone number or a code, whose zeros count and whose spacing does not.
        digits = _SPACING.sub("", held.value)
        if digits.isdecimal() and held.value[0] != "-":
            return digits == wanted or (None if wanted in digits else False)
    value = share[1] if (share := _SHARE.fullmatch(held.value)) else held.value
    units = {each.unit for text in (value, low, high) if (each := read_quantity(text))}
    is_version = as_version or "version" in units or mentions(reading.thing.name, "quantities", "version")
    read = read_version if is_version else read_quantity
    verdicts = []
    for end, outside in ((end, outside) for end, outside in ((low, -1), (high, 1)) if end):
        shown, limit = read(value), read(end)
        if shown and limit and held.is_field and not shown.unit and limit.unit == "%":
            limit = limit._replace(unit="")  # the sign stands beside the field
        signs = compare(shown, limit) if shown and limit else {-1, 0, 1}
        if low == high and 0 not in signs:
            return False
        verdicts.append({sign != outside and not (strict and sign == 0) for sign in signs})
    return False if {False} in verdicts else True if all(each == {True} for each in verdicts) else None


def _fits(held: _Held, reading: Value) -> bool:
    value, wanted = held.value, reading.text
    if reading.relation == "beginning":
        return fold(value).startswith(fold(wanted))
    if reading.relation == "ending":
        return fold(value).endswith(fold(wanted))
    if reading.relation == "containment":
        return has_words(value, wanted) and (held.is_field or not tone.is_negated(value, wanted))
    if held.element.takes_text and reading.quoted:
        return value.split() == wanted.split()
    return any(same(line, wanted) and has_words(line, wanted) for line in value.split("\n"))
