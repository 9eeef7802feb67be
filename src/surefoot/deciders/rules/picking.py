"""A value that no field takes, but a menu on the record's page offers: a label, an assignee, a milestone."""

from __future__ import annotations

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import CHOOSE, PREPARE
from surefoot.core.screen import Element, fact
from surefoot.deciders.rules.errand import Errand, act
from surefoot.language.meaning import terms
from surefoot.language.text import contains, same, spaced
from surefoot.language.values import resolve
from surefoot.screens.forms import label_terms
from surefoot.screens.labels import listed_terms


def pick_from_menu(errand: Errand) -> Decision | None:
    if len(errand.clause.assignments) != 1:
        return None
    field, phrase = errand.clause.assignments[0]
    value = resolve(phrase, errand.inputs).value
    if errand.did(CHOOSE):
        return _after_choosing(errand, value)
    items = [each for each in errand.pressable if _is_item(each) and _offers(each, value)]
    exact = [each for each in items if same(each.name, value)] or items
    named = [each for each in exact if terms(field) & _menu_terms(each, errand)]
    found = named or (exact if not terms(field) else [])
    if len({each.group("menu") for each in found}) != 1 or len({each.name for each in found}) != 1:
        return None
    if _menu_terms(found[0], errand) & {"#filter", "#sort"}:
        return None
    if not found[0].states.isdisjoint({"checked", "selected"}):
        return errand.conclude(fact(f'"{found[0].name}" is chosen already'))
    box = errand.screen.by_ref.get(found[0].opener)
    if box and box.takes_text and box.in_sight and not box.value:  # it suggests only as one types
        return act(Action(Verb.TYPE, box, resolve(phrase, errand.inputs)), PREPARE)
    return errand.press(found[0], CHOOSE)


def _is_item(control: Element) -> bool:
    return control.group("menu") is not None and not control.group("nav")


def _offers(item: Element, value: str) -> bool:
    """A person's item may go on with their full name, and a label's with what it is for."""
    return spaced(item.name).startswith(spaced(value)) and terms(item.name).isdisjoint(
        listed_terms("acts") - terms(value)
    )


def _menu_terms(item: Element, errand: Errand) -> frozenset[str]:
    opened = (
        move.action.target
        for move in reversed(errand.moves)
        if any(each.ref == item.ref for each in move.change.shown)
    )
    opener = errand.screen.by_ref.get(item.opener) or next(opened, None)
    return frozenset().union(
        *(terms(group.name) for group in item.groups), label_terms(opener) if opener else ()
    )


def _after_choosing(errand: Errand, value: str) -> Decision:
    """A menu of several choices keeps them only once it is closed."""
    chosen = errand.did(CHOOSE)
    item = errand.screen.by_ref.get(chosen[0].action.target.ref) if chosen[0].action.target else None
    if item and item.in_sight and len(chosen) == 1:
        before = errand.screen.elements[: errand.screen.elements.index(item)]
        opener = next(
            (each for each in reversed(before) if "expanded" in each.states and each in errand.pressable),
            None,
        )
        return errand.press(opener, CHOOSE) if opener else act(Action(Verb.PRESS, key="Escape"), CHOOSE)
    shown = (errand.screen.by_ref.get(each.ref) for move in chosen for each in move.change.shown)
    kept = (
        each
        for each in shown
        if each and each.in_sight and not each.group("menu") and contains(each.value or each.name, value)
    )
    holding = (
        each for each in errand.screen.usable if each.role == "combobox" and same(each.value or "", value)
    )
    witness = next(kept, None) or next(holding, None)
    return errand.conclude(fact(f'The page now shows "{witness.value or witness.name}"') if witness else None)
