"""Placing a goal's values in a form, filling it and sending it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import COMMIT, ENTER, FILL, SIGN_IN
from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.deciders.reader.acts import Span
from surefoot.deciders.reader.attempt import Attempt, do
from surefoot.deciders.reader.goals.fields import enabler, field_for, meant_fields, option_for, says_on_or_off
from surefoot.deciders.reader.scoring import EXACT
from surefoot.language.meaning import identifier_words, terms
from surefoot.screens.forms import (
    companions,
    label_terms,
    sending_button,
)
from surefoot.screens.inputs import field_for_input
from surefoot.screens.labels import listed_terms
from surefoot.screens.names import name_key, whole_label
from surefoot.steps.filling import Slot, is_filled
from surefoot.steps.giving import give

_PHONE = re.compile(r"\+?\d{9,15}")
_NAMING = ("#username", "#title", "#name", "#task")
_REPEATING = frozenset({"#confirm", "#again"})
_NOT_FOR_NAMES = ("date", "time", "datetime-local", "month", "week", "color", "number", "email", "url")


class Placed(NamedTuple):
    slots: list[Slot]
    homeless: list[str]  # the words for which this screen has no field


def naming_field(fields: Sequence[Element]) -> Element | None:
    """The field that holds a record's name."""
    typed = [each for each in fields if each.takes_text and "password" not in each.states and each.in_sight]
    typed = [each for each in typed if each.input_type not in _NOT_FOR_NAMES]
    for concept in _NAMING:
        if found := [each for each in typed if concept in label_terms(each)]:
            return min(found, key=lambda each: len(label_terms(each)))
    return next((each for each in typed if "required" in each.states), typed[0] if typed else None)


def place(attempt: Attempt, fields: Sequence[Element], *, is_new: bool) -> Placed:
    """A field that holds text is overwritten only if the goal names it, or names what it holds."""
    placed, act = Placed([], []), attempt.act

    def free() -> list[Element]:
        taken = [slot.field for slot in placed.slots]
        return [each for each in fields if "multiple" in each.states or each not in taken]

    # The name is placed after the values that say where they go, and before those that do not.
    pairs = (*((None, each) for each in act.all("n")), *act.pairs)
    for name, value in sorted(pairs, key=lambda pair: pair[0] is None):
        text = attempt.value(value)
        if text is None or value.role == "n":
            field = _title_field(attempt, free(), is_new=is_new) if text else None
        else:
            field = field_for(attempt, name, value, text, free())
            field = field or (None if name else _by_shape(attempt, text, free(), is_new=is_new))
            if field is None and is_new and name and terms(name.text) in ({"#title"}, {"#name"}):
                field = _title_field(attempt, free(), is_new=True)
        if text and field and (slot := _slot(attempt, field, text, value)):
            placed.slots.append(slot)
        else:
            placed.homeless.append(attempt.filled(name or value))
    return placed


def _title_field(attempt: Attempt, free: list[Element], *, is_new: bool) -> Element | None:
    record = name_key(attempt.words("r"))
    if old := [each for each in free if record and name_key(first_value(each, attempt)) == record]:
        return old[0]
    fitting = [each for each in free if is_new != bool(first_value(each, attempt))]
    field = naming_field(fitting or free[: len(free) == 1])
    # The only field of a form that we did not open may be for anything.
    is_for_names = field and not label_terms(field).isdisjoint({*_NAMING, "#nickname"})
    return field if is_new or is_for_names or attempt.did(ENTER) else None


def _slot(attempt: Attempt, field: Element, text: Text, value: Span) -> Slot | None:
    if field.role in TOGGLE_ROLES:
        return Slot(field, turn_on=says_on_or_off(text.value) is not False)
    if field.options:
        return (
            Slot(field, text._replace(value=label), whole=True)
            if (label := option_for(attempt, text.value, field, quoted=value.quoted))
            else None
        )
    held, old = first_value(field, attempt), attempt.words("w")
    if old and held.count(old) == 1:
        return Slot(field, Text(held.replace(old, text.value)))
    return Slot(field, text, whole=value.quoted or text.value.istitle())


def _by_shape(attempt: Attempt, text: Text, free: Sequence[Element], *, is_new: bool) -> Element | None:
    """Where a value goes that names no field: in place of the old text, or where only it would fit."""
    typed = [each for each in free if each.takes_text and each.in_sight and "password" not in each.states]
    if old := attempt.words("w"):
        found = [each for each in typed if first_value(each, attempt).count(old) == 1]
    elif "@" in text.value and " " not in text.value:
        found = [each for each in typed if each.input_type == "email" or "#email" in label_terms(each)]
    elif text.value.startswith(("http://", "https://")):
        found = [each for each in typed if each.input_type == "url" or "#link" in label_terms(each)]
    elif _PHONE.fullmatch(text.value):
        found = [each for each in typed if each.input_type == "tel" or "#phone" in label_terms(each)]
    elif not is_new:  # in "it should cost 5", the verb says which field
        verb = " ".join(each.text for each in attempt.act.all("a"))
        found = [each for each in typed if frozenset() < label_terms(each) <= terms(verb)]
        is_telling = bool(terms(verb) - listed_terms("acts"))
        dropdowns = [each for each in free if each.role == "combobox" and not each.options]
        found = found or (meant_fields(attempt, verb, [*typed, *dropdowns]) if is_telling else [])
        found = found or [each for each in typed if _is_alike(text.value, first_value(each, attempt))]
    else:
        empty = [each for each in typed if is_new and not first_value(each, attempt)]
        found = (
            attempt.best("field", attempt.words("k"), empty)
            or [each for each in empty if "multiline" in each.states]
            or empty
        )
    return found[0] if len(found) == 1 else None


def _is_alike(value: str, held: str) -> bool:
    """Two prices, dates or times. Two whole numbers could be anything."""
    shapes = {re.sub(r"\d", "0", each).lstrip("0") for each in (value, held)}
    return len(shapes) == 1 and "0" in next(iter(shapes)) and not any(map(str.isalpha, value))


def first_value(field: Element, attempt: Attempt) -> str:
    """What it held before we changed it."""
    fills = (move.action.target for move in attempt.did(FILL))
    return next((each for each in fills if each and each.ref == field.ref), field).value or ""


def with_inputs(attempt: Attempt, slots: list[Slot], fields: Sequence[Element]) -> list[Slot]:
    """For a new record, each input goes in the empty field that it fits."""
    moves = (*attempt.situation.earlier, *attempt.moves)
    spent = {move.action.text.input for move in moves if move.action.text and move.purpose == SIGN_IN}
    spent |= {slot.text.input for slot in slots}
    for given in (each for each in attempt.situation.inputs if each.name not in spent):
        free = [
            each
            for each in fields
            if each.in_sight and not _repeats(each) and all(each != slot.field for slot in slots)
        ]
        free = [each for each in free if each.options or not first_value(each, attempt)]
        if (field := field_for_input(given, free)) and (
            not field.options or whole_label(given.value, field.options)
        ):
            label = whole_label(given.value, field.options) or given.value
            slots = [*slots, Slot(field, Text(label, given.name), whole=True)]
    return slots


def _repeats(field: Element) -> bool:
    return not _REPEATING.isdisjoint(terms(field.name) | terms(identifier_words(field.identifier)))


def fill(attempt: Attempt, slots: Sequence[Slot]) -> Decision | None:
    """The next action on the form. None once every field holds its value."""
    screen = attempt.screen
    secrets = [slot for slot in slots if "password" in slot.field.states]
    twins = [
        each
        for slot in secrets[-1:]
        for each in companions(slot.field, screen)
        if "password" in each.states and _repeats(each)
    ]
    every = [
        *slots,
        *(secrets[-1]._replace(field=each) for each in twins if all(each != slot.field for slot in slots)),
    ]
    for slot in sorted(every, key=lambda slot: screen.controls.index(slot.field)):
        if not is_filled(slot, attempt.moves):
            if switch := enabler(slot.field, screen):
                return do(Action(Verb.TOGGLE, switch), FILL)
            decision = give(slot, attempt.situation, typing=False, chooses_on=False)
            choices = (
                each._replace(purpose=each.purpose or FILL, completes=False) for each in decision.choices
            )
            if not decision.finished:
                return replace(decision, choices=tuple(choices))
    return None


def send(attempt: Attempt, field: Element, wanted: frozenset[str] = frozenset()) -> Decision | None:
    """Press the form's button, or Enter where it has none. None if the field needs no sending."""
    screen, closing = attempt.screen, attempt.words("closing")
    buttons = [each for each in companions(field, screen) if each.role == "button" and each.in_sight]
    asked = attempt.best("command", closing, buttons, EXACT)
    button = asked[0] if asked else sending_button(field, screen, wanted | terms(closing))
    # "Add dictionary" beside a setting does not save it, nor does a button that the change left disabled.
    is_other = button and ("#add" in label_terms(button) or "disabled" in button.states)
    is_aside = is_other and not asked and attempt.act.type in ("on", "off")
    if button and not is_aside:
        return attempt.press(button, COMMIT)
    if field.takes_text and "multiline" not in field.states and field.in_sight and field.role != "combobox":
        return do(Action(Verb.PRESS, field, key="Enter"), COMMIT)
    return None
