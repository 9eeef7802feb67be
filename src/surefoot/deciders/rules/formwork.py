"""Filling in a form from the goal's values and the named inputs, and sending it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import COMMIT, EXPLORE, FILL, SIGN_IN
from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.core.task import Input
from surefoot.deciders.rules.clause import Assignment
from surefoot.deciders.rules.clauses import NAME_FIELD
from surefoot.deciders.rules.errand import Errand, act, stuck
from surefoot.deciders.rules.matching.giving import fill
from surefoot.deciders.rules.matching.records import record_names
from surefoot.deciders.rules.matching.slots import find_slot, naming_field
from surefoot.deciders.rules.transfer import next_transfer, partner_list
from surefoot.language.lexicon import is_one_of
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.quoting import is_quoted, quotations, unquote
from surefoot.language.text import same
from surefoot.language.values import named_input, resolve
from surefoot.screens.forms import (
    companions,
    holder_of,
    holds_list,
    holds_several,
    is_search_box,
    label_terms,
    query_button,
    sending_button,
    takes_value,
)
from surefoot.screens.inputs import LEAST_INPUT_FIT, input_fit
from surefoot.screens.labels import listed_terms
from surefoot.screens.rows import picks_row
from surefoot.steps.filling import Slot, is_filled

_REPEATING = frozenset({"#confirm", "#again"})


class Filling(NamedTuple):
    slots: list[Slot]
    homeless: list[Assignment]  # values for which this form has no field


def forms_of(errand: Errand) -> list[list[Element]]:
    """The fields of each form, leaving out search boxes and the controls of a list's rows."""
    forms: dict[object, list[Element]] = {}
    for each in errand.controls:
        listed = each.role in TOGGLE_ROLES and each.group("row") and each.description and not each.name
        listed = listed or (each.role == "checkbox" and _only_picks_row(each, errand))
        if (
            takes_value(each)
            and not listed
            and not (is_search_box(each) and not _finds_what_to_add(each, errand))
            and not query_button(each, errand.screen)
        ):
            forms.setdefault(holder_of(each), []).append(each)
    # A box in the sidebar is on every page, and belongs to no record.
    return sorted(forms.values(), key=lambda fields: fields[0].group("nav") is not None)


def _only_picks_row(box: Element, errand: Errand) -> bool:
    """It has borrowed the name of one of its row's cells."""
    row = box.group("row")
    cells = [each for each in (errand.screen.members(row) if row else ()) if each != box]
    return any(each.description and each.name == box.name for each in cells) or picks_row(box, errand.screen)


def _finds_what_to_add(box: Element, errand: Errand) -> bool:
    buttons = companions(box, errand.screen) if box.group("form") else []
    return any("default" in each.states and "#add" in label_terms(each) for each in buttons)


def form_sent(errand: Errand) -> list[Element]:
    """The fields that went with the first form that was sent, as they were."""
    sent = errand.did(COMMIT)[0]
    fills = (move for move in errand.moves[: errand.moves.index(sent)] if move.purpose == FILL)
    touched = filter(None, (move.action.target for move in fills))
    before = (*sent.change.vanished, *(was for was, _ in sent.change.altered), *touched)
    return list({each.ref: each for each in before if takes_value(each)}.values())


def place_values(errand: Errand, assignments: Sequence[Assignment], fields: Sequence[Element]) -> Filling:
    """Values whose field is named go first, so that the others take what is left."""
    if errand.clause.intent == "detach":  # to choose it in any other field would put it on
        fields = [each for each in fields if holds_several(each)]
    placed: dict[int, Slot] = {}
    homeless = []
    for at, given in sorted(enumerate(assignments), key=lambda pair: pair[1].field in ("", NAME_FIELD)):
        free = [
            each
            for each in fields
            if "multiple" in each.states or all(each != slot.field for slot in placed.values())
        ]
        if given.field == NAME_FIELD and errand.clause.record:  # an empty field is not where its name is
            free = _holding_name(errand, [each for each in free if each.value or not each.takes_text])
        slot = find_slot(given, errand.screen, free, errand.inputs) or _by_default(given, free, errand)
        if slot:
            placed[at] = slot
        elif not (_means_the_inputs(given, errand) or _told_the_way(given, errand)):
            homeless.append(given)
    return Filling([placed[at] for at in sorted(placed)], homeless)


def _holding_name(errand: Errand, fields: list[Element]) -> list[Element]:
    """Where a record's name is, if it was called by one. A field that says something else is not renamed."""
    names = [each.name for each in record_names(errand.clause.record, errand.screen, errand.inputs)]
    first = {each.ref: first_value(each, errand) for each in fields}
    if holding := [each for each in fields if any(same(first[each.ref], name) for name in names)]:
        return holding
    field, wanted = naming_field(fields), terms(errand.clause.record)
    is_called = bool(quotations(errand.clause.record)) and not names[-1].lstrip("#").isdigit()
    if field and is_called and terms(names[-1]).isdisjoint(terms(" , ".join(first.values()))):
        return []  # the form is another's
    is_within_list = any(
        holds_list(each) and terms(first[each.ref]) & terms(names[-1]) for each in fields if names
    )
    return [] if field and is_within_list and wanted.isdisjoint(terms(first[field.ref])) else fields


def first_value(field: Element, errand: Errand) -> str:
    """What it held before we changed it."""
    fills = (move.action.target for move in errand.did(FILL))
    return next((each for each in fills if each and each.ref == field.ref), field).value or ""


def _by_default(given: Assignment, free: Sequence[Element], errand: Errand) -> Slot | None:
    """A quotation with no field goes where there is room; so does a body of text by another name."""
    typed = [each for each in free if each.takes_text and each.in_sight and "password" not in each.states]
    if not given.field and is_quoted(given.value) and errand.clause.intent != "edit":
        ours = {move.action.target.ref for move in errand.did(FILL) if move.action.target}
        typed = [each for each in typed if not each.value or each.ref in ours]
        bodies = [each for each in typed if "multiline" in each.states]
        typed = typed[:1] if errand.clause.intent == "create" else bodies or typed
        if any(same(each.name, unquote(given.value)) for each in errand.pressable if each.role == "button"):
            return None  # send it with "Submit changes"
    elif terms(given.field) & {"#comment", "#note", "#message", "#description", "#content", "#reply", "text"}:
        adds = not terms(given.field) & {"#description", "#content", "text"}  # and so replaces no text
        typed = [
            each for each in typed if "multiline" in each.states and not (adds and first_value(each, errand))
        ]
    else:
        return None
    return Slot(typed[0], resolve(given.value, errand.inputs)) if len(typed) == 1 else None


def _told_the_way(given: Assignment, errand: Errand) -> bool:
    """A new record is in the place whose link led to its form."""
    links = (move.action.target for move in errand.did(EXPLORE)[-1:])
    is_place = errand.clause.intent == "create" and terms(given.field) <= listed_terms("kind")
    return is_place and any(each and same(each.name, unquote(given.value)) for each in links)


def _means_the_inputs(given: Assignment, errand: Errand) -> bool:
    """ "With the given details" adds nothing to the inputs themselves."""
    return not given.field and bool(errand.inputs) and is_one_of(given.value, "labels", "credentials")


def place_inputs(errand: Errand, slots: list[Slot], fields: Sequence[Element], *, new: bool) -> list[Slot]:
    """Give each empty field the input that fits it best. `new`: the form makes something."""
    moves = (*errand.situation.earlier, *errand.moves)
    spent = (
        {move.action.text.input for move in moves if move.action.text and move.purpose == SIGN_IN}
        if new
        else set()
    )
    ours = {move.action.target.ref for move in errand.moves if move.action.target}
    taken = {slot.field.ref for slot in slots}
    used = {slot.text.input for slot in slots}
    open_fields = [
        each
        for each in fields
        if each.role not in TOGGLE_ROLES and each.in_sight and "disabled" not in each.states
        if not each.value or not each.takes_text or each.ref in ours or not new
    ]

    def score(given: Input, field: Element) -> float:
        fit = input_fit(given, field)
        if fit < LEAST_INPUT_FIT or (given.name in spent and "password" not in field.states):
            return 0.0
        says_new = "#add" in terms(identifier_words(given.name)) | terms(given.description)
        return fit + (0.5 if says_new == new else 0.0) - 0.4 * (given.name in spent) - 0.2 * _repeats(field)

    pairs = [(score(given, field), given, field) for given in errand.inputs for field in open_fields]
    added: list[Slot] = []
    for fit, given, field in sorted(pairs, key=lambda pair: -pair[0]):
        if (
            fit > 0
            and given.name not in used
            and field.ref not in taken
            and not _echoes(field, given, slots + added)
        ):
            slot = find_slot(
                Assignment(f'"{field.name}"', f"{{{given.name}}}"), errand.screen, [field], errand.inputs
            )
            if slot or not field.options:
                added.append(slot or Slot(field, Text(given.value, given.name)))
                used.add(given.name)
                taken.add(field.ref)
    return slots + added


def _repeats(field: Element) -> bool:
    return not _REPEATING.isdisjoint(terms(field.name) | terms(identifier_words(field.identifier)))


def _echoes(field: Element, given: Input, slots: list[Slot]) -> bool:
    """A "confirm" field takes its twin's value, unless an input is meant for it."""
    return _repeats(field) and _REPEATING.isdisjoint(terms(identifier_words(given.name))) and bool(slots)


def with_repeats(slots: list[Slot], fields: Sequence[Element]) -> list[Slot]:
    """Add the fields that ask for a value a second time, and put all in the form's order."""
    every = list(slots)
    for field in fields:
        if field.takes_text and _repeats(field) and all(field != slot.field for slot in every):
            twins = [
                slot
                for slot in slots
                if slot.field.takes_text
                and "#old" not in label_terms(slot.field)
                and (
                    "password" in field.states & slot.field.states
                    or label_terms(field) & label_terms(slot.field)
                )
            ]
            every += [twin._replace(field=field) for twin in twins[-1:]]
    order = {each.ref: at for at, each in enumerate(fields)}
    return sorted(every, key=lambda slot: order.get(slot.field.ref, 0))


def next_value(errand: Errand, slots: Sequence[Slot], purpose: str = FILL) -> Decision | None:
    """The next action on the form; None once every slot holds its value."""
    for slot in slots:
        if partner := partner_list(slot.field, errand.screen):
            if decision := next_transfer(errand, slot, partner):
                return decision
        elif not is_filled(slot, errand.moves):
            if "disabled" in slot.field.states and (switch := _enabler(slot.field, errand)):
                return act(Action(Verb.TOGGLE, switch), purpose)
            return fill(slot, errand.situation, completes=False, purpose=purpose)
    return None


def _enabler(field: Element, errand: Errand) -> Element | None:
    """The unticked box just before a disabled field."""
    controls = errand.screen.controls
    before = controls[max(0, controls.index(field) - 2) : controls.index(field)]
    boxes = [
        each
        for each in before
        if each.role in TOGGLE_ROLES and "checked" not in each.states and each.in_sight
    ]
    return boxes[-1] if boxes and holder_of(boxes[-1]) == holder_of(field) else None


def send(errand: Errand, field: Element, wanted: frozenset[str], purpose: str = COMMIT) -> Decision | None:
    """Press the form's button, or Enter where it has none. None: the field needs no sending."""
    if button := sending_button(field, errand.screen, wanted):
        return errand.press(button, purpose)
    if field.takes_text and "multiline" not in field.states and field.in_sight and field.role != "combobox":
        return act(Action(Verb.PRESS, field, key="Enter"), purpose)
    return None


def no_field_for(homeless: Sequence[Assignment], errand: Errand) -> Decision:
    given = homeless[0]
    if not given.field and not is_quoted(given.value) and named_input(given.value, errand.inputs) is None:
        return stuck(f"no field or option fits {given.value}")
    return stuck(f"no field takes {given.field.strip('*') or given.value}")
