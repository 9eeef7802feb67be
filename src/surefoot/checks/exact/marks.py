"""What a record bears beside its name: tags, badges and its link."""

from __future__ import annotations

import re
from collections.abc import Iterable

from surefoot.checks.criteria.framing import alike
from surefoot.checks.criteria.parts import LinksTo, Marked, Thing
from surefoot.checks.layout.labelling import is_tag
from surefoot.checks.layout.lists import rows_of
from surefoot.checks.layout.records import Fact, Record, open_record, rows_as_records
from surefoot.checks.matching import same
from surefoot.checks.scene import Finding, decided
from surefoot.checks.view import View, record_of
from surefoot.core.screen import Element
from surefoot.language.meaning import terms
from surefoot.language.text import contains

_SEPARATOR = re.compile(r"\s*[,，、\n]\s*")


def check_marks(view: View, reading: Marked) -> Finding | None:
    """A mark may be drawn by style alone, so this never finds against the statement."""
    if reading.record is None:
        return _listed(view, reading)
    records = _records_meant(view, reading.record)
    if reading.negated:
        return _unmarked(view, records, reading)
    found = [_mark(record, mark, reading.as_tags) for record in records for mark in reading.marks]
    if not found or not all(each and view.first_seen([each]) for each in found):
        return None
    return decided(True, f"The record is marked {_listing(reading)}.", found[-1])


def check_link(view: View, reading: LinksTo) -> Finding | None:
    named = (each.value for each in view.scene.inputs if same(each.name, reading.address))
    address = next(named, reading.address).rstrip("/")
    links = [each for each in view.visible if each.role == "link" and same(each.name, reading.record.name)]
    if "://" not in address or not links or any(each.href.rstrip("/") != address for each in links):
        return None
    if (link := view.first_seen(links)) is None:
        return None
    # Its address, and not its name, is what is new about it.
    return decided(True, f'"{link.name}" leads to {address}.', link._replace(value=address))


def _listing(reading: Marked) -> str:
    return " and ".join(f'"{mark}"' for mark in reading.marks)


def _records_meant(view: View, thing: Thing) -> list[Record]:
    """The rows of that name; else the record that is open, by its name or its sort."""
    if rows := [row for row in rows_as_records(view) if _is_called(row, thing)]:
        return rows
    own = open_record(view)
    is_its_sort = (
        not thing.quoted and thing.kind != "row" and terms(f"{thing.name} {thing.kind}") <= own.topic
    )
    return [own] if is_its_sort or _is_called(own, thing) else []


def _is_called(record: Record, thing: Thing) -> bool:
    return bool(thing.name) and any(fact.is_key and same(fact.value, thing.name) for fact in record.facts)


def _is_of_tags(fact: Fact) -> bool:
    return terms(fact.label) == {"#tag"}


def _mark(record: Record, mark: str, as_tag: bool) -> Element | None:
    for fact in record.facts:
        if _is_of_tags(fact) and any(same(each, mark) for each in _SEPARATOR.split(fact.value)):
            return fact.element
        is_badge = record.is_row and not (as_tag or fact.label or fact.is_key)
        if is_badge and any(same(each, mark) for each in alike(fact.value, "same_value")):
            return fact.element
    return None


def _unmarked(view: View, records: list[Record], reading: Marked) -> Finding | None:
    """Only where the run saw the mark on it, which shows that the screen would have it."""
    if len(records) != 1 or len(reading.marks) != 1:
        return None
    (mark,), (record,) = reading.marks, records
    if any(contains(fact.value, mark) for fact in record.facts):
        return None
    keys = [fact.value for fact in record.facts if fact.is_key]
    gone = [each for move in view.scene.moves for each in move.change.vanished]
    rows = rows_of([*(view.scene.baseline.elements if view.scene.baseline else ()), *gone]).values()
    own = (row for row in rows if keys and all(any(contains(c.name, key) for c in row) for key in keys))
    if not record.is_row or not any(same(cell.name, mark) for row in own for cell in row):
        return None
    return view.by_absence(True, f'The record was marked "{mark}", and is no longer.')


def _index(elements: Iterable[Element]) -> list[Element]:
    return [each for each in elements if is_tag(each) and not record_of(each)]


def _listed(view: View, reading: Marked) -> Finding | None:
    """Tags that stand outside any record: an index of all that there are."""
    index = _index(view.visible)
    if not reading.negated:
        found = [view.first_seen(each for each in index if same(each.name, mark)) for mark in reading.marks]
        return decided(True, f"The tags have {_listing(reading)}.", found[0]) if all(found) else None
    baseline = view.scene.baseline
    is_shown = any(contains(each.name, mark) for each in view.screen.elements for mark in reading.marks)
    before = [each.name for each in _index(baseline.elements if baseline else ())]
    others = [name for name in before if not any(same(name, mark) for mark in reading.marks)]
    is_same_index = bool(index) and len(others) < len(before) and set(others) <= {each.name for each in index}
    if is_shown or not is_same_index:
        return None
    return view.by_absence(True, f"The tags no longer have {_listing(reading)}.")
