"""Which exact check answers each reading. A check returns None when the reading does not fit the screen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from surefoot.checks.criteria.parts import (
    ANYWHERE,
    Changed,
    Count,
    EachRow,
    InState,
    LinksTo,
    Marked,
    Order,
    Presence,
    Reading,
    Says,
    Statement,
    Thing,
    Value,
)
from surefoot.checks.criteria.things import GRAMMAR
from surefoot.checks.drafts import is_draft
from surefoot.checks.exact.changes import as_it_was_listed, check_change
from surefoot.checks.exact.containers import check_field_error, check_form, check_message, check_popup
from surefoot.checks.exact.controls import ROLES, check_control, check_label, check_state
from surefoot.checks.exact.counts import check_count
from surefoot.checks.exact.marks import check_link, check_marks
from surefoot.checks.exact.pages import check_address, check_main_heading, check_page, check_title
from surefoot.checks.exact.prose import check_says
from surefoot.checks.exact.removals import check_removal
from surefoot.checks.exact.rows import check_each_row, check_row
from surefoot.checks.exact.sorting import check_order
from surefoot.checks.exact.values import check_value
from surefoot.checks.exact.words import check_words
from surefoot.checks.loose.keywords import by_keywords, is_misread
from surefoot.checks.loose.record_match import match_record
from surefoot.checks.loose.referents import of_referents
from surefoot.checks.namesakes import other_list
from surefoot.checks.scene import Finding, left_open, unsure
from surefoot.checks.view import View
from surefoot.language.text import fold

_BY_KIND = {
    "page": check_page,
    "list": check_page,
    "main_heading": check_main_heading,
    "row": check_row,
    "dialog": check_popup,
    "menu": check_popup,
    "form": check_form,
    "control": check_control,
    **dict.fromkeys(ROLES, check_control),
}


def check(view: View, statement: Statement, is_one: bool = True) -> Finding | None:
    """`is_one`: it is not several statements run together."""
    finding = _as_worded(view, statement, is_one)
    if is_one and (finding is None or finding.holds is None):
        finding = of_referents(view, statement, partial(_as_worded, view)) or finding
    witness = finding.witness if finding and finding.holds else None
    if witness and not GRAMMAR.search("of_form", fold(statement.text)) and is_draft(view, witness):
        return unsure(f'"{witness.name}" shows what was entered, but the form has not been saved.')
    if finding and finding.witness and (caption := other_list(view, statement, finding.witness)):
        undecided = unsure if statement.quotations else left_open
        return undecided(f'"{finding.witness.name}" is in the list "{caption}". Say which list is meant.')
    return finding


def _as_worded(view: View, statement: Statement, is_one: bool = True) -> Finding | None:
    findings = (_BY_READING[type(reading)](view, reading) for reading in statement.readings)
    finding = next(filter(None, findings), None)
    if finding and finding.holds and is_misread(view, statement, finding.witness):
        finding = None
    # A looser reading may not pass over what the screen has against it.
    if finding and (finding.holds is not None or finding.witness):
        return finding
    found = match_record(view, statement)
    if found and found.holds:
        return found
    presences = (each for each in statement.readings if isinstance(each, Presence))
    removal = next(filter(None, (check_removal(view, each) for each in presences)), None)
    if found and not (finding and finding.exact):
        found = replace(found, exact=False)
    return removal or (by_keywords(view, statement) if is_one else None) or found or finding


def _check_value(view: View, reading: Value) -> Finding | None:
    if reading.thing.kind == "url":
        return check_address(view, reading)
    if reading.thing.kind == "title":
        in_field = check_value(view, replace(reading, thing=Thing(f"{reading.thing.name} title".strip())))
        if reading.thing.name or reading.place != ANYWHERE:  # a job title, or a record's
            return in_field
        return in_field if in_field and in_field.holds else check_title(view, reading)
    if reading.thing.kind in ("button", "link") and reading.relation in ("equality", "containment"):
        return check_label(view, reading)
    return check_value(view, reading)


def _check_presence(view: View, reading: Presence) -> Finding | None:
    kind = reading.thing.kind
    if kind == "error" and not reading.thing.name and reading.place.kind in ("field", "dropdown"):
        return check_field_error(view, reading)
    if reading.place.kind in ("title", "url", "field", "dropdown"):
        return None
    if kind == "title" and reading.thing.quoted:  # a heading is a title too
        finding = check_words(view, replace(reading, thing=replace(reading.thing, kind="heading")))
        if finding and finding.witness and finding.witness.ref:
            return finding
        return check_title(view, Value(Thing(), "equality", reading.thing.name, negated=reading.negated))
    if reading.negated and not kind:
        reading = replace(reading, thing=as_it_was_listed(view, reading.thing))
    if kind in _BY_KIND:
        return _BY_KIND[kind](view, reading)
    finding = check_words(view, reading)
    if finding is None and kind in ("error", "success", "message"):
        return check_message(view, reading)
    return finding


_BY_READING: dict[type[Reading], Callable[[View, Any], Finding | None]] = {
    Presence: _check_presence,
    Value: _check_value,
    Count: check_count,
    InState: check_state,
    EachRow: check_each_row,
    Order: check_order,
    Changed: check_change,
    Marked: check_marks,
    LinksTo: check_link,
    Says: check_says,
}
