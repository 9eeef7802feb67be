"""Typing, choosing or uploading the value that a clause gives."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from surefoot.core.action import Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.deciders.rules.clause import Assignment, Clause
from surefoot.deciders.rules.gist.words import words_of
from surefoot.deciders.rules.matching.locate import locate
from surefoot.deciders.rules.matching.references import TOPIC, references
from surefoot.deciders.rules.matching.slots import find_slot, is_description
from surefoot.deciders.rules.matching.targets import fields_at_work, focused_control, locate_target
from surefoot.deciders.rules.matching.using import use
from surefoot.deciders.rules.situation import Situation
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.phrasing import reading
from surefoot.language.quoting import is_quoted
from surefoot.language.values import named_input, text_for
from surefoot.screens.forms import dialog_field, is_search_box, takes_value
from surefoot.screens.labels import Fit, listed_terms
from surefoot.steps.filling import Slot
from surefoot.steps.giving import give


def give_value(situation: Situation, least: Fit) -> Decision:
    clause, screen, inputs = situation.clause, situation.screen, situation.inputs
    given = clause.assignments[0]
    fields = [each for each in screen.controls if takes_value(each)]
    if clause.verb is Verb.UPLOAD:
        fields = [each for each in fields if each.role == "file"]
    elif clause.verb is Verb.TYPE:
        fields = [each for each in fields if each.role not in TOGGLE_ROLES]
    if reading(given.value, "clauses", "again") is not None:
        slot = _repetition(fields, situation)
        return fill(slot, situation, completes=True) if slot else Decision(why="no field asks for it again")
    fields = fields_at_work(fields, situation)
    slot = find_slot(given, screen, _rest_of_form(fields, situation), inputs, max(least, Fit.SYNONYM))
    slot = slot or find_slot(given, screen, fields, inputs, least)
    slot = slot or (
        find_slot(given, screen, _next_fields(fields, situation), inputs, least) if given.field else None
    )
    if clause.verb is Verb.SELECT and not given.field and reading(given.value, TOPIC, "whole_row"):
        ticking = replace(
            situation, clause=replace(clause, verb=Verb.TOGGLE, target=given.value, turn_on=True)
        )
        if (located := locate_target(given.value, ticking, least)).elements:
            return use(located, ticking)
        slot = None
    slot = None if slot and _only_resembles(slot, clause) else slot
    has_field = slot is None and bool(given.field) and find_slot(given, screen, fields, inputs) is not None
    if (
        slot is None and clause.verb is Verb.SELECT and not has_field and not _is_typed(clause)
    ):  # what is chosen may be a button, a card or a row
        phrase = f"{given.value} in {given.field}" if given.field else given.value
        located = locate_target(phrase, situation, least)
        if located.elements and not (located.fit is Fit.PARTIAL and located.elements[0].role == "checkbox"):
            return use(located, situation)
    slot = slot or _only_field(given, fields, situation)
    if (
        slot is not None
        and (spelled := reading(given.value, TOPIC, "spelled"))
        and is_description(given.value, slot)
    ):
        slot = slot._replace(text=Text(spelled["core"]))
    if slot is not None and slot.field.takes_text and is_description(given.value, slot):
        return Decision(why=f"{given.value} describes a text; quote it, or give it as an input")
    if slot is not None and slot.fit >= least:
        return fill(slot, situation, completes=True)
    return Decision(why=f"no field here takes {' '.join(filter(None, given))}")


def _is_typed(clause: Clause) -> bool:
    return any(word.has("typing") for word in words_of(clause.verb_words))


def _only_resembles(slot: Slot, clause: Clause) -> bool:
    """What is chosen is not typed into a field like its words, nor a name into a hidden "Filter by name"."""
    named = clause.assignments[0].field
    is_choice = clause.verb is Verb.SELECT and not named and slot.field.role == "textbox"
    is_shut_box = is_search_box(slot.field) and not slot.field.in_sight and "#search" not in terms(named)
    return slot.fit is Fit.PARTIAL and (is_choice or is_shut_box)


def _repetition(fields: list[Element], situation: Situation) -> Slot | None:
    """What was typed last, for the next field of the same sort."""
    last = next((move.action for move in situation.earlier[-1:] if move.action.text), None)
    refs = [each.ref for each in fields]
    if last is None or last.text is None or last.target is None or last.target.ref not in refs[:-1]:
        return None
    field = fields[refs.index(last.target.ref) + 1]
    is_alike = field.input_type == last.target.input_type and not field.value
    return Slot(field, last.text, fit=Fit.PLAIN) if is_alike else None


def _next_fields(fields: list[Element], situation: Situation) -> list[Element]:
    """Those that come right after the one that was last given a value."""
    last = next((move.action.target for move in situation.earlier[-1:] if move.action.text), None)
    at = next((at for at, each in enumerate(fields, 1) if last and each.ref == last.ref), len(fields))
    return fields[at : at + 2]


def _rest_of_form(fields: list[Element], situation: Situation) -> list[Element]:
    """Of two forms with like fields, the one that is being filled in; and of it, what is still to be."""
    typed = [
        move.action.target for move in takewhile(lambda move: move.action.text, reversed(situation.earlier))
    ]
    last = typed[0] if typed else focused_control(situation)
    form = last.group("form") if last and (typed or last.value) else None
    text = text_for(situation.clause.assignments[0].value, situation.inputs)
    again = (move.action.target for move in situation.earlier[-1:] if move.action.text == text)
    done = {each.ref for each in typed if each and "password" in each.states} | {
        each.ref for each in again if each
    }
    return [each for each in fields if form and each.group("form") == form and each.ref not in done]


def _only_field(given: Assignment, fields: list[Element], situation: Situation) -> Slot | None:
    """With no field named: the one that has the focus, or the only one there is."""
    verb = situation.clause.verb
    text = text_for(given.value, situation.inputs)
    if given.field:
        return _unnamed_field(given, text, fields, situation)
    if verb is Verb.SELECT:
        fields = [each for each in fields if each.role == "combobox" and not each.options and each.in_sight]
        if all(word.has("glue") for word in words_of(given.value)):
            return None
        return Slot(fields[0], text, fit=Fit.PARTIAL) if len(fields) == 1 else None
    # "Enter the password" with no such input must not type those words.
    if not is_quoted(given.value) and not named_input(given.value, situation.inputs):
        if locate(given.value, situation.screen, fields).elements:
            return None
    fields = [each for each in fields if each.in_sight and (each.takes_text or each.role == "file")]
    bodies = [each for each in fields if "multiline" in each.states and not each.value]
    if len(bodies) == 1 and any(word.has("held_text") for word in words_of(situation.clause.text)):
        return Slot(bodies[0], text, fit=Fit.PARTIAL)
    opened = {each.ref for move in situation.earlier[-1:] for each in move.change.appeared}
    just_opened = [each for each in fields if each.ref in opened]
    fields = [each for each in fields if "focused" in each.states] or just_opened or fields
    just_filled = {
        move.action.target.ref
        for move in situation.earlier[-1:]
        if move.action.target and move.action.text and move.action.text.value
    }
    return (
        Slot(fields[0], text, fit=Fit.PLAIN)
        if len(fields) == 1 and fields[0].ref not in just_filled
        else None
    )


def _unnamed_field(given: Assignment, text: Text, fields: list[Element], situation: Situation) -> Slot | None:
    """The user's word for a field is on no label: the search box, or a screen's one field if it has none."""
    if prompt := dialog_field(given.field, situation.screen):
        return Slot(prompt, text, fit=Fit.PARTIAL)
    editing = [each for each in fields if "focused" in each.states and each.group("list") and each.value]
    if editing and terms(given.field) - {"#add"} == {"#name"} and not editing[0].group("form"):
        return Slot(editing[0], text, fit=Fit.PARTIAL)  # a name that is edited in its list
    if any(each.roles and not each.name for each in references(given.field)):  # "the dropdown next to it"
        offering = [each for each in fields if each.options and "disabled" not in each.states]
        if slot := find_slot(
            given._replace(field=""), situation.screen, offering, situation.inputs, Fit.PLAIN
        ):
            return slot._replace(fit=Fit.PARTIAL)
    fields = [each for each in fields if each.in_sight and each.role not in TOGGLE_ROLES and not each.options]
    if "#search" in terms(given.field):
        boxes = [each for each in fields if is_search_box(each)]
        return Slot(boxes[0], text, fit=Fit.PARTIAL) if len({each.name for each in boxes}) == 1 else None
    if len(fields) != 1 or is_quoted(given.field) or "password" in fields[0].states:
        return None
    field, words = fields[0], terms(given.field)
    unlabelled = not field.name or field.name == identifier_words(field.identifier)
    says_nothing_else = bool(words) and words <= listed_terms("any_value")
    described = words & (terms(field.input_type) | terms(field.name)) - listed_terms("any_kind")
    return Slot(field, text, fit=Fit.PARTIAL) if described or (unlabelled and says_nothing_else) else None


def fill(slot: Slot, situation: Situation, *, completes: bool, purpose: str = "") -> Decision:
    chooses_on = any(each.verb is Verb.SELECT for each in situation.later[:1])
    decision = give(slot, situation, typing=situation.clause.verb is Verb.TYPE, chooses_on=chooses_on)
    choices = (
        each._replace(purpose=each.purpose or purpose, completes=each.completes and completes)
        for each in decision.choices
    )
    return replace(decision, choices=tuple(choices))
