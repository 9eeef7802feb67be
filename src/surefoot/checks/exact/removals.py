"""Whether a record that the run deleted is gone from the place that a statement names."""

from __future__ import annotations

from surefoot.checks.criteria.framing import phrases
from surefoot.checks.criteria.parts import ANYWHERE, Presence, Thing
from surefoot.checks.layout.places import region
from surefoot.checks.loose.edits import last_edit
from surefoot.checks.matching import same
from surefoot.checks.scene import Finding, decided
from surefoot.checks.view import View, record_of
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import terms
from surefoot.language.text import contains


def check_removal(view: View, reading: Presence) -> Finding | None:
    """The screen need not have the user's word for the list: what is deleted is in none."""
    name = reading.thing.name
    edit = last_edit(view) if reading.negated and name and not reading.thing.amount else None
    if edit is None or edit.kind != "removed" or not any(same(name, each) for each in edit.subjects):
        return None
    shown = (each for each in view.visible if contains(each.name, name) and each != edit.message)
    if any(same(each.name, name) or not record_of(each) for each in shown):
        return None
    if not (_held_it(view, reading.place, name) or _could_not_hold_it(view, reading.place)):
        return None
    finding = view.by_absence(True, f'The row of "{name}" was there, and is gone.')
    return decided(True, finding.why, edit.message, absence=not edit.message) if finding.holds else None


def _held_it(view: View, place: Thing, name: str) -> bool:
    baseline = view.scene.baseline
    if place == ANYWHERE or (place.kind == "list" and not place.name):
        return True
    inside = region(View.of(baseline), place) if baseline else None
    return any(same(each.name, name) for each in inside or ())


def _could_not_hold_it(view: View, place: Thing) -> bool:
    """The trash could, and so could a list that the app has a way to. "Remove" leaves it in any other."""
    wanted = terms(place.name)
    is_unlisted = any(mentions(each.name, "framing", "unlisting") for each in view.targets)
    is_resting = any(terms(each) & wanted or contains(place.name, each) for each in phrases("resting_place"))
    ways = (each for each in view.screen.controls if each.role in ("link", "tab") and not record_of(each))
    is_elsewhere = any(wanted <= terms(each.name) and "selected" not in each.states for each in ways)
    return bool(wanted) and place.kind in ("", "list") and not (is_unlisted or is_resting or is_elsewhere)
