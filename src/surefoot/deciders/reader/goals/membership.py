"""Putting one thing in another, or taking it out: a user and a group, or a mug and the cart."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import ENTER, FILL, OPERATE
from surefoot.core.screen import Element
from surefoot.deciders.reader.acts import Span
from surefoot.deciders.reader.attempt import Attempt, do, is_going
from surefoot.deciders.reader.goals.changing import change
from surefoot.deciders.reader.goals.commands import command
from surefoot.deciders.reader.goals.fields import fields_of
from surefoot.deciders.reader.goals.forms import Placed, first_value, send
from surefoot.deciders.reader.goals.records import Reached, is_place_of, own_controls, rows_called
from surefoot.deciders.reader.scoring import EXACT
from surefoot.language.meaning import terms
from surefoot.language.text import contains
from surefoot.screens.forms import holds_list, label_terms
from surefoot.screens.names import name_key, whole_label
from surefoot.steps.filling import Slot

_MOST_BETWEEN = 6  # controls between the two lists of a pair


def membership(attempt: Attempt) -> Decision:
    """Either of the two may be the record whose form has the other as a choice. Or a button does it."""
    act, puts = attempt.act, attempt.act.type == "put_in"
    thing, holder = (
        attempt.words("r") or (attempt.filled(attempt.subject) if attempt.subject else ""),
        attempt.words("p"),
    )
    words = f"{'add to' if puts else 'remove from'} {holder}"
    if attempt.did(OPERATE) or any(terms(words) <= label_terms(each) for each in attempt.pressable if holder):
        return command(attempt, words)
    if puts and (way := _by_menu(attempt, holder)):
        return way
    if moving := _between_lists(attempt, (holder, thing), puts=puts):
        return moving

    def placing(_: Attempt, fields: list[Element]) -> Placed:
        as_holder = _slots(attempt, fields, thing, puts=puts)
        return as_holder if record is not member else _slots(attempt, fields, holder, puts=puts)

    member, container = act.first("r") or attempt.subject, act.first("p")
    record = _record(attempt, member, container, puts=puts)
    others = (
        each for each in act.spans if each.role not in ("r", "p") and (each.role != "k" or record is member)
    )
    spans = (*others, *([replace(record, role="r")] if record else []))
    decision = change(replace(attempt, act=replace(act, spans=spans), subject=None), placing)
    return decision if is_going(decision) or not puts or attempt.moves else command(attempt, words)


def _by_menu(attempt: Attempt, holder: str) -> Decision | None:
    """The record's own "Add to" menu, and in it the item that is the holder."""
    entries = attempt.did(ENTER)
    opener = entries[-1].action.target if entries else None
    if opener is None:
        return None
    if "#add" in label_terms(opener):
        items = [each for each in attempt.brought_by(entries[-1:]) if each.group("menu")]
        named = [each for each in items if name_key(each.name) == name_key(holder)]
        return attempt.press(named[0], OPERATE) if len(named) == 1 else None
    own = (each for each in own_controls(attempt, Reached()) if each.in_sight and "collapsed" in each.states)
    menus = [each for each in own if "#add" in label_terms(each) and not each.group("nav")]
    return attempt.press(menus[0], ENTER) if len(menus) == 1 and not attempt.did(FILL) else None


def _record(attempt: Attempt, member: Span | None, container: Span | None, *, puts: bool) -> Span | None:
    """Whose form is to be changed. None if it is the one on this screen."""
    if container is None:
        return None
    holder, shown = attempt.filled(container), [each for each in fields_of(attempt) if each.in_sight]
    if entries := attempt.did(ENTER):
        was = f"{entries[0].context} {entries[0].action.target.name if entries[0].action.target else ''}"
        return (
            member
            if member
            and contains(was, attempt.filled(member))
            and not terms(holder) <= terms(was.split(" | ")[0])
            else container
        )
    if rows_called(attempt, container):
        return container
    here = _slots(attempt, shown, attempt.filled(member), puts=puts).slots if member else []
    return (
        None
        if here and (is_place_of(holder, attempt) or terms(holder) <= label_terms(here[0].field))
        else member
    )


def _slots(attempt: Attempt, fields: list[Element], name: str, *, puts: bool) -> Placed:
    """A box of that name, a list that offers it, or a line of tags."""
    boxes = [each for each in fields if each.role == "checkbox" and name_key(each.name) == name_key(name)]
    if len(boxes) == 1:
        return Placed([Slot(boxes[0], turn_on=puts)], [])
    lists = [(each, label) for each in fields if (label := whole_label(name, each.options))]
    if puts and len(lists) == 1:
        return Placed([Slot(lists[0][0], Text(lists[0][1]), whole=True)], [])
    pickers = [each for each in fields if each.role == "combobox" and not each.options]
    labels = (words for role in "pk" if (words := attempt.words(role)) != name)
    named = [each for words in labels for each in attempt.best("field", words, pickers, EXACT)]
    # Unless it is known to hold several, picking one more would replace what it holds.
    if puts and len(named) == 1 and ("multiple" in named[0].states or not first_value(named[0], attempt)):
        return Placed([Slot(named[0], Text(name), whole=True)], [])
    lines = [each for each in fields if holds_list(each)]
    if len(lines) != 1 or not name:
        return Placed([], [name])
    held = first_value(lines[0], attempt)
    # One item alone does not show whether commas or spaces part them, and a wrong guess would spoil it.
    found = re.search(r"[,;，、] ?", held) or re.search(" ", held.strip())
    if puts and held.strip() and found is None and name_key(held) != name_key(name):
        return Placed([], [name])
    separator = found[0] if found else " "
    items = [each.strip() for each in held.split(separator.strip() or None) if each.strip()]
    kept = [each for each in items if name_key(each) != name_key(name)]
    if not puts and kept == items:
        return Placed([], [name])
    wanted = kept if not puts else items if kept != items else [*items, name]
    return Placed([Slot(lines[0], Text(separator.join(wanted)))], [])


def _between_lists(attempt: Attempt, names: tuple[str, str], *, puts: bool) -> Decision | None:
    """Two lists side by side, the available and the chosen, with buttons that move an option across."""
    controls = attempt.screen.controls
    places = [at for at, each in enumerate(controls) if each.role == "listbox" and each.in_sight]
    for first, second in pairwise(places):
        between = controls[first + 1 : second]
        movers = [
            each for each in between if each.role in ("button", "link") and "#all" not in label_terms(each)
        ]
        source, goal = (controls[first], controls[second])[:: 1 if puts else -1]
        if len(between) > _MOST_BETWEEN or len(movers) != 2:
            continue
        if label := next(filter(None, (whole_label(each, source.options) for each in names)), None):
            if label not in (source.value or "").split("\n"):
                return do(Action(Verb.SELECT, source, Text(label)), FILL)
            return attempt.press(movers[0 if puts else 1], FILL)
        if attempt.did(FILL) and any(whole_label(each, goal.options) for each in names):
            return send(attempt, goal)
    return None
