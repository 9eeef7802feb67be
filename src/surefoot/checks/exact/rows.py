"""What the rows of a list hold."""

from __future__ import annotations

from dataclasses import replace

from surefoot.checks.criteria.parts import ANY_LIST, EachRow, Presence, Thing
from surefoot.checks.exact.words import check_words, in_other_words, is_a_name
from surefoot.checks.layout.lists import only_list, rows_of
from surefoot.checks.layout.naming import Rows
from surefoot.checks.layout.places import region, rows_mentioning
from surefoot.checks.matching import has_words
from surefoot.checks.scene import Finding, decided, left_open
from surefoot.checks.view import View
from surefoot.language import tone
from surefoot.language.text import fold


def check_row(view: View, reading: Presence) -> Finding | None:
    thing = reading.thing
    inside = region(view, reading.place)
    if inside is None or not thing.name:
        return None
    rows = Rows(view, inside).holding(thing.texts)
    cells = (cell for row in rows for cell in row if has_words(cell.name, thing.name))
    listed = " and ".join(f'"{text}"' for text in thing.texts)
    if witness := view.first_seen(cells):
        return decided(not reading.negated, f"A row holds {listed}.", witness)
    if mentions := rows_mentioning(inside, thing.texts):
        why = f"A row mentions {listed}, but as a part of a cell or in another record's row."
        return Finding(None, mentions[0][0], why=why, exact=thing.quoted)
    as_words = Presence(Thing(thing.name, quoted=thing.quoted), ANY_LIST, reading.negated)
    if not rows_of(inside):
        return None if thing.also else check_words(view, as_words)
    if thing.quoted or is_a_name(view, as_words):
        if not (reading.negated or thing.is_exact):
            return in_other_words(thing, " in a row")
        return view.by_absence(reading.negated, f"No row holds {listed}.", any_page=True)
    return None


def check_each_row(view: View, reading: EachRow) -> Finding | None:
    rows, name = only_list(region(view, reading.place) or []), reading.thing.name
    cells = [next((cell for cell in row if has_words(cell.name, name)), None) for row in rows]
    if reading.thing.record and any(cells):  # "only bob is listed"
        named = Rows(view, view.visible)
        if all(cells) and not all(
            named.is_meant(cell, replace(reading.thing, record=False)) for cell in cells if cell
        ):
            return Finding(
                None,
                cells[0],
                why=f'Every row mentions "{name}", but is not called so.',
                exact=reading.thing.quoted,
            )
    # A number means one thing under "ID" and another under "Views".
    is_mixed = name.isdecimal() and len({cell.description for cell in cells if cell}) > 1
    if rows and not is_mixed and all(cell and not tone.is_negated(cell.name, name) for cell in cells):
        finding = view.by_absence(True, f'Every row holds "{name}".', any_page=True)
        return decided(True, finding.why, cells[0]) if finding.holds else finding
    others = (row for row in rows if not any(fold(name) in fold(cell.name) for cell in row))
    if (reading.thing.quoted or any(cells)) and (other := next(others, None)):
        why = f'A row does not hold "{name}".'
        return decided(False, why, other[0]) if reading.thing.is_exact else left_open(why)
    return None
