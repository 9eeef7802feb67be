"""Whether a record was added, removed or renamed, by how its list differs from before the actions."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from surefoot.checks.criteria.parts import Changed, Presence, Thing
from surefoot.checks.differences import is_narrowed_by_app
from surefoot.checks.exact.words import check_words
from surefoot.checks.layout.lists import naming_cells, rows_of
from surefoot.checks.layout.pages import page_terms
from surefoot.checks.layout.places import region
from surefoot.checks.matching import same
from surefoot.checks.scene import Finding, decided
from surefoot.checks.view import View, record_of
from surefoot.core.screen import Element
from surefoot.language import tone
from surefoot.language.meaning import terms
from surefoot.language.text import contains, tokens

Row = tuple[str, ...]

_NAMING = ("text", "link", "heading", "button")


def check_change(view: View, reading: Changed) -> Finding | None:
    """A message may show the edit where the list does not, so this never finds against it."""
    baseline = view.scene.baseline
    if view.is_refusing:
        return None
    if reading.new and not reading.old and reading.place.name:
        return _put_there(view, Presence(reading.new, reading.place))
    if baseline is None or not view.scene.moves:
        return None
    before, now = _rows(baseline.elements), _rows(view.screen.elements)
    gone, come = before - now, now - before
    old, new = (thing and as_it_was_listed(view, thing).name for thing in (reading.old, reading.new))
    if old and _holding(now, old):
        return _still_there(view, old, _holding(now, old)) if not new else None
    if not new:
        return _removed(view, old, gone) if old else None
    # A search or a filter also brings rows, but it takes others away or was typed elsewhere.
    was_given = any(same(typed, new) for typed in view.typed) and not _holding(before, new)
    others = gone - _holding(gone, old) if old else gone
    if not was_given or others or (old and not gone) or not _holding(come, new) or view.is_in_a_field(new):
        return None
    if not before and baseline.url != view.screen.url:
        return None
    listed = rows_of(region(view, reading.place) or ()).values()
    cells = (cell for row in listed for cell in (row if old else naming_cells(row)) if same(cell.name, new))
    witness = view.first_seen(cells)
    why = f'The row of "{old}" now has "{new}".' if old else f'The list has a new row, "{new}".'
    return decided(True, why, witness) if witness else None


def _still_there(view: View, name: str, rows: set[Row]) -> Finding | None:
    """No message outweighs the row, unless that is marked as deleted or has moved to another list."""
    baseline = view.scene.baseline
    lists = {each.group("list") for each in (baseline.elements if baseline else ()) if same(each.name, name)}
    cells = (cell for row in rows_of(view.visible).values() for cell in naming_cells(row))
    stays = (each for each in cells if same(each.name, name) and each.group("list") in lists)
    cell = next((each for each in stays if "struck" not in each.states), None)
    is_marked = any(tone.is_success(each) or "#undo" in terms(each) for row in rows for each in row)
    return Finding(None, cell, why=f'"{name}" is still listed.') if cell and not is_marked else None


def _put_there(view: View, presence: Presence) -> Finding | None:
    """ "Added to the cart": it is there, and was not at the start."""
    baseline, now = view.scene.baseline, check_words(view, presence)
    if not (now and now.holds and now.witness and record_of(now.witness)):
        return None
    before = check_words(View.of(baseline), presence) if baseline and view.scene.moves else None
    return None if before and before.holds else now


def _rows(elements: Iterable[Element]) -> set[Row]:
    rows = rows_of(each for each in elements if "hidden" not in each.states).values()
    return {tuple(cell.name for cell in row if "ticking" not in cell.states) for row in rows}


def _holding(rows: set[Row], name: str) -> set[Row]:
    return {row for row in rows if any(same(cell, name) for cell in row)}


def as_it_was_listed(view: View, thing: Thing) -> Thing:
    """The cell that "the Legal department" or "the oat milk todo" stood for, if it can be only one."""
    if thing.quoted or thing.amount:
        return thing
    cells = {each.name for each in view.cells_seen if each.role in _NAMING}
    if thing.name in cells and not thing.name.isalpha():
        return replace(thing, quoted=True, described=False)
    topic, words = page_terms(view), tokens(thing.name)
    cuts = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)))
    for name, noun in (pair for cut in cuts for pair in (cut, cut[::-1])):
        if terms(noun) and terms(noun) <= topic:
            fitting = [cell for cell in cells if same(cell, name)] or [
                cell for cell in cells if " " in name and contains(cell, name)
            ]
            if len(fitting) == 1:
                return replace(thing, name=fitting[0], proper=True, described=False)
    return thing


def _removed(view: View, name: str, gone: set[Row]) -> Finding | None:
    moves = view.scene.moves
    news = [
        line
        for line in view.lines
        if "#delete" in terms(line.name) and tone.is_success(line.name) and not view.is_left_over(line)
    ]
    alone = len(gone) == 1 and _holding(gone, name)
    was_deleting = news or any("#delete" in terms(target.name) for target in view.targets)
    acted_on = any(same(cell, name) for move in moves for cell in move.context.split(" | "))
    is_listing = bool(rows_of(view.visible)) or view.says_empty
    # With a question still open, or away from the list, the row is only out of sight.
    asks = any(tone.is_pending(line.name) for line in view.lines)
    if not was_deleting or not (alone or (news and acted_on)) or asks or not is_listing:
        return None
    if not news and is_narrowed_by_app(view):
        return None
    finding = view.by_absence(True, f'The row of "{name}" was there, and is gone.', any_page=not news)
    return decided(True, finding.why, view.first_seen(news), absence=not news) if finding.holds else None
