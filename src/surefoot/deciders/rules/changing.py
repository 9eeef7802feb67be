"""Giving new values to the form on this screen, and saving it."""

from __future__ import annotations

from surefoot.core.decision import Decision
from surefoot.core.purposes import COMMIT, ENTER, EXPLORE, FILL
from surefoot.core.screen import Element
from surefoot.deciders.rules.amending import in_its_list, loses_text, rewording
from surefoot.deciders.rules.confirming import confirm
from surefoot.deciders.rules.editing import EDITING
from surefoot.deciders.rules.errand import Errand
from surefoot.deciders.rules.formwork import (
    first_value,
    forms_of,
    next_value,
    place_inputs,
    place_values,
    send,
    with_repeats,
)
from surefoot.deciders.rules.matching.outcomes import witness_of
from surefoot.deciders.rules.matching.preferences import preference_in
from surefoot.deciders.rules.matching.saving import goes_on_here, needs_saving
from surefoot.deciders.rules.matching.slots import naming_field
from surefoot.language.meaning import terms
from surefoot.screens.forms import (
    SAVING,
    companions,
    declines,
    holder_of,
    label_terms,
    sending_button,
)
from surefoot.screens.labels import listed_terms
from surefoot.steps.filling import Slot
from surefoot.steps.reaching import way_to


def set_preference(errand: Errand) -> Decision | None:
    """Set the one field on this screen that the whole sentence describes."""
    if errand.did(COMMIT):
        return confirm(errand, SAVING) or errand.conclude()
    fields = [each for fields in forms_of(errand) if not _makes_another(fields, errand) for each in fields]
    slot = preference_in(errand.clause.text, fields, errand.screen, errand.inputs)
    return set_fields(errand, [slot], saving=True) if slot and _is_in_reach(slot.field, errand) else None


def _is_in_reach(field: Element, errand: Errand) -> bool:
    return field.in_sight or bool(errand.did(FILL)) or way_to(field, errand.situation) is not None


def edit_values(errand: Errand) -> Decision | None:
    """Set the clause's values in the form on this screen that has a field for each."""
    clause = errand.clause
    if errand.did(COMMIT):
        return confirm(errand, SAVING) or errand.conclude()
    opened = {each.ref for move in errand.did(ENTER)[-1:] for each in move.change.shown}
    forms = forms_of(errand)
    rows = {each.group("row") for move in errand.did(FILL) if (each := move.action.target) and not opened}
    if len(rows) == 1 and clause.record:  # the fields of its own row, among others alike
        forms = [[each for each in fields if each.group("row") in rows] for fields in forms] + forms
    forms = [fields for fields in forms if fields and not _makes_another(fields, errand)]
    for fields in sorted(forms, key=lambda form: not any(each.ref in opened for each in form)):
        # An editor that opens in a row stands among the screen's other fields.
        fields = [each for each in fields if each.ref in opened] or fields
        slots, homeless = place_values(errand, clause.assignments, fields)
        is_misplaced = homeless or any(loses_text(slot, errand) for slot in slots)
        if is_misplaced and (reworded := rewording(errand, fields)):
            return set_fields(errand, [reworded], saving=True)
        if slots and not is_misplaced and (clause.record or _is_in_reach(slots[0].field, errand)):
            slots = [in_its_list(slot, errand) for slot in slots]
            slots = [slot._replace(turn_on=False) for slot in slots] if clause.intent == "detach" else slots
            passwords = [each for each in fields if "password" in each.states]
            if any("password" in slot.field.states for slot in slots):
                slots = place_inputs(
                    errand, slots, [each for each in passwords if "#old" in label_terms(each)], new=False
                )
            saving = bool(clause.record or errand.did(EXPLORE)) or needs_saving(
                slots[0].field, errand.situation
            )
            return set_fields(errand, with_repeats(slots, fields), saving=saving)
    return None


def _makes_another(fields: list[Element], errand: Errand) -> bool:
    """An empty "Add user" form: beside the record's own, or where something is to be changed."""
    labels = {each.name for each in fields}
    is_blank = not any(first_value(each, errand) for each in fields if each.takes_text)
    twins = (
        other
        for other in forms_of(errand)
        if other != fields and len(labels & {each.name for each in other}) > 1
    )
    name, button = naming_field(fields), sending_button(fields[0], errand.screen)
    only_adds = button is not None and label_terms(button) - listed_terms("kind") == {"#add"}
    if is_blank and name and only_adds and terms(errand.clause.verb_words) & EDITING:
        return "multiline" not in name.states
    has_twin = any(each.value and each.takes_text for other in twins for each in other)
    return is_blank and has_twin and bool(errand.clause.record)


def set_fields(errand: Errand, slots: list[Slot], *, saving: bool) -> Decision:
    if decision := next_value(errand, slots):
        return decision
    field = slots[-1].field
    # "New status" offers its first option to everyone. That is no record's state.
    is_offer = "#add" in label_terms(field) and bool(field.options) and bool(errand.clause.record)
    if not (errand.did(FILL) or is_offer) or not saving or goes_on_here(errand.situation):
        return errand.conclude(field)
    if message := witness_of(errand.situation):  # the app saved it by itself
        if message.role == "status":
            return errand.conclude(message)
    # With a button beside it that we cannot read, the field's value may not have been kept.
    unread = holder_of(field) and any(
        each.role == "button" and not declines(each) for each in companions(field, errand.screen)
    )
    return send(errand, field, SAVING | terms(errand.clause.verb_words)) or errand.conclude(
        None if unread else field
    )
