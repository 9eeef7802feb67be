"""Carrying out a clause that names an operation on a control."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from surefoot.core.action import Action, Effect, Text, Verb
from surefoot.core.clause import Assignment, Clause
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.purposes import PREPARE
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.core.task import Input
from surefoot.language.gist.words import words_of
from surefoot.language.lexicon import is_one_of, without
from surefoot.language.matching.calendars import is_date_picker
from surefoot.language.matching.filling import is_filled, next_fill
from surefoot.language.matching.forms import dialog_field, is_search_box, takes_value
from surefoot.language.matching.labels import Fit, listed_terms
from surefoot.language.matching.locate import Located, locate
from surefoot.language.matching.reaching import was_tried, way_to
from surefoot.language.matching.records import record_row
from surefoot.language.matching.references import TOPIC, ordinal_of, references
from surefoot.language.matching.slots import Slot, find_slot, is_description
from surefoot.language.matching.targets import focused_control, is_named_here, locate_target
from surefoot.language.matching.values import named_input, text_for
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.phrasing import reading
from surefoot.language.quoting import is_quoted
from surefoot.language.text import same

_LONGEST_WAIT = 10.0
_AMBIGUOUS = 0.3


def operate(situation: Situation, least: Fit) -> Decision:
    """The next action, taking no match that is worse than `least`."""
    clause = situation.clause
    match clause.verb:
        case Verb.TYPE | Verb.SELECT | Verb.UPLOAD:
            return _give_value(situation, least)
        case Verb.PRESS if not clause.target:
            return _only(Action(Verb.PRESS, focused_control(situation), key=clause.key))
        case Verb.SCROLL:
            return _scroll(situation, least)
        case Verb.WAIT:
            return _wait(situation)
        case Verb.BACK | Verb.HIDE_KEYBOARD:
            return _only(Action(clause.verb))
        case _:
            phrase = f"{clause.target} in {clause.record}" if clause.record else clause.target
            located = locate_target(phrase, situation, least)
            if not located.elements and clause.record and is_named_here(clause.record, situation):
                located = locate_target(clause.target, situation, least)
                located = Located(
                    tuple(each for each in located.elements if not record_row(each, situation.screen)),
                    located.fit,
                )
            return use(located, situation)


def can_operate(clause: Clause, screen: Screen, inputs: tuple[Input, ...], least: Fit) -> bool:
    decision = operate(Situation(clause.text, clause, screen, inputs=inputs), least)
    return decision.finished or any(choice.probability >= least for choice in decision.choices)


def control_for(clause: Clause, screen: Screen, inputs: tuple[Input, ...], least: Fit) -> Element | None:
    """What the operation would be aimed at first."""
    decision = operate(Situation(clause.text, clause, screen, inputs=inputs), least)
    aims = (choice.action.target for choice in decision.choices if choice.probability >= least)
    return decision.witness if decision.finished else next(aims, None)


def use(located: Located, situation: Situation) -> Decision:
    """Do to the located control what the clause says."""
    clause, target = situation.clause, located.one
    words = clause.target or clause.text
    verb = clause.verb or Verb.CLICK
    if target is None:
        rivals = tuple(Choice(Action(verb, each), _AMBIGUOUS) for each in located.elements if each.in_sight)
        why = f"{len(rivals)} controls fit {words}" if rivals else f"nothing here is called {words}"
        return Decision(rivals, why=why)
    if not target.in_sight or "disabled" in target.states:
        return reach(target, situation, located.fit)
    if (
        target.role in TOGGLE_ROLES
        and verb is Verb.SELECT
        and target.group("menu")
        and "checked" not in target.states
    ):
        return _only(Action(Verb.CLICK, target), located.fit)  # its menu may close on it
    if target.role in TOGGLE_ROLES and verb in (Verb.CLICK, Verb.TOGGLE, Verb.SELECT):
        wanted = True if target.role == "radio" or verb is Verb.SELECT else clause.turn_on
        if wanted == ("checked" in target.states):
            return Decision(finished=True, reached=1.0, witness=target)
        return _only(Action(Verb.TOGGLE, target), located.fit)
    if target.role == "tab" and "selected" in target.states and verb in (Verb.CLICK, Verb.SELECT):
        return Decision(finished=True, reached=1.0, witness=target)
    if verb is Verb.DRAG:
        onto = _drop_place(target, situation)
        if onto.one is None:
            return Decision(why=f"no one place here is called {clause.destination}")
        return _only(Action(verb, target, destination=onto.one), min(located.fit, onto.fit))
    return _only(Action(Verb.CLICK if verb is Verb.SELECT else verb, target, key=clause.key), located.fit)


def _drop_place(target: Element, situation: Situation) -> Located:
    """A named place, or the row that now stands where the dragged one is to be."""
    screen, words = situation.screen, situation.clause.destination
    peers = [
        each
        for each in screen.elements
        if each.role == target.role and each.group("row") and each.group("list") == target.group("list")
    ]
    counted, shift = ordinal_of(words), reading(words, TOPIC, "shift")
    if target in peers and is_one_of(without(words, "labels", "article"), "keys", "edge"):
        at = 0 if "top" in terms(words) else len(peers) - 1
    elif target in peers and shift:
        places = 1 if "one" in shift else int(shift["places"])
        at = peers.index(target) + (-places if "up" in shift else places)
    elif target in peers and counted and reading(counted[1], TOPIC, "position") is not None:
        at = counted[0] % len(peers) if counted[0] < 0 else counted[0]
    else:
        others = [each for each in screen.elements if each.in_sight and each.ref != target.ref]
        return locate(words, screen, others, situation.inputs)
    return Located((peers[at],), Fit.PLAIN) if 0 <= at < len(peers) else Located()


def reach(target: Element, situation: Situation, fit: Fit) -> Decision:
    if target.in_sight:
        wait = Action(Verb.WAIT)
        way, why = (None if was_tried(wait, situation.moves) else wait), f'"{target.name}" is disabled'
    else:
        way, why = way_to(target, situation), f'"{target.name}" is hidden or covered'
    return Decision((Choice(way, fit.value, PREPARE),) if way else (), why=why)


def _only(action: Action, fit: Fit = Fit.EXACT) -> Decision:
    return Decision((Choice(action, fit.value, completes=True),))


def _give_value(situation: Situation, least: Fit) -> Decision:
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
    slot = find_slot(given, screen, _rest_of_form(fields, situation), inputs, max(least, Fit.SYNONYM))
    slot = slot or find_slot(given, screen, fields, inputs, least)
    if clause.verb is Verb.SELECT and not given.field and reading(given.value, TOPIC, "whole_row"):
        ticking = replace(
            situation, clause=replace(clause, verb=Verb.TOGGLE, target=given.value, turn_on=True)
        )
        if (located := locate_target(given.value, ticking, least)).elements:
            return use(located, ticking)
        slot = None
    if (
        slot
        and clause.verb is Verb.SELECT
        and not given.field
        and slot.field.role == "textbox"
        and slot.fit is Fit.PARTIAL
    ):
        slot = None  # what is chosen is not typed into a field that its words only resemble
    has_field = slot is None and bool(given.field) and find_slot(given, screen, fields, inputs) is not None
    if (
        slot is None and clause.verb is Verb.SELECT and not has_field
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


def _repetition(fields: list[Element], situation: Situation) -> Slot | None:
    """What was typed last, for the next field of the same sort."""
    last = next((move.action for move in situation.earlier[-1:] if move.action.text), None)
    refs = [each.ref for each in fields]
    if last is None or last.text is None or last.target is None or last.target.ref not in refs[:-1]:
        return None
    field = fields[refs.index(last.target.ref) + 1]
    is_alike = field.input_type == last.target.input_type and not field.value
    return Slot(field, last.text, fit=Fit.PLAIN) if is_alike else None


def _rest_of_form(fields: list[Element], situation: Situation) -> list[Element]:
    """Of two forms with like fields, the one that is being filled in; and of it, what is still to be."""
    typed = [
        move.action.target for move in takewhile(lambda move: move.action.text, reversed(situation.earlier))
    ]
    form = typed[0].group("form") if typed and typed[0] else None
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
    if not is_filled(slot) and (face := _face_of(slot.field, situation.screen)):
        slot = slot._replace(field=face)
    field, moves = slot.field, situation.moves
    just_type = situation.clause.verb is Verb.TYPE and field.takes_text
    if is_filled(slot, moves) and not (just_type and not moves):
        return Decision(finished=True, reached=1.0, witness=field)
    if item := _branch_opened(slot, situation):
        return Decision(finished=True, reached=1.0, witness=item)
    picking = (is_date_picker(field) and bool(moves)) or (
        field.role == "combobox" and any(each.role == "option" for each in situation.screen.usable)
    )
    if (not field.in_sight and not picking) or "disabled" in field.states:
        return reach(field, situation, slot.fit)
    action = Action(Verb.TYPE, field, slot.text) if just_type else next_fill(slot, situation.screen, moves)
    if action is None:
        return Decision(why=f'"{field.name}" does not offer {slot.text.input or slot.text.value}')
    direct = (
        action.verb is not Verb.CLICK
        and action.target == field
        and (just_type or field.role != "combobox" or bool(field.options))
    )
    # A box in a menu only narrows it, and is gone once an item is chosen.
    direct |= bool(field.group("menu")) and action.verb is Verb.CLICK and action.target != field
    return Decision((Choice(action, slot.fit.value, purpose, completes=completes and direct),))


def _face_of(field: Element, screen: Screen) -> Element | None:
    """What an editor or a tag picker shows in place of the native field."""
    if "hidden" not in field.states or not field.groups:
        return None
    fellows = [each for each in screen.members(field.groups[0]) if takes_value(each) and each.in_sight]
    if not field.options:
        twins = (each for each in fellows if (each.role, each.name) == (field.role, field.name))
        return next(twins, None) if "multiline" in field.states else None
    return fellows[0] if [each.role for each in fellows] == ["combobox"] and not fellows[0].options else None


def _branch_opened(slot: Slot, situation: Situation) -> Element | None:
    """In a dropdown of several levels, an item that opens the next, where the next choice is to be made."""
    chooses_on = any(each.verb is Verb.SELECT for each in situation.later[:1])
    last = situation.moves[-1] if situation.moves and chooses_on else None
    item = last.action.target if last and any(each.group("menu") for each in last.change.appeared) else None
    return item if item and item.group("menu") and same(item.name, slot.text.value) else None


def _scroll(situation: Situation, least: Fit) -> Decision:
    clause, screen = situation.clause, situation.screen
    pane = locate(clause.target, screen, screen.panes, least=Fit.PARTIAL).one if clause.target else None
    action = Action(Verb.SCROLL, pane, direction=clause.direction)
    if not clause.destination:
        return _only(action)
    if not is_one_of(clause.destination, "keys", "edge"):
        target = locate(
            clause.destination, screen, [each for each in screen.elements if each.in_sight], least=least
        )
        if target.one and "offscreen" not in target.one.states:
            return Decision(finished=True, reached=1.0, witness=target.one)
        if target.one:
            return _only(Action(Verb.HOVER, target.one), target.fit)
    more = "more_above" if clause.direction == "up" else "more_below"
    moving = [each for each in ([pane] if pane else screen.panes) if more in each.states]
    if moving and not any(move.effect is Effect.NONE for move in situation.moves):
        return Decision((Choice(action._replace(target=moving[0])),))
    if is_one_of(clause.destination, "keys", "edge"):
        return Decision(finished=True)
    return Decision(why=f"scrolling did not bring {clause.destination} into view")


def _wait(situation: Situation) -> Decision:
    clause = situation.clause
    if not clause.destination:
        return _only(Action(Verb.WAIT, seconds=clause.seconds or 2.0))
    return Decision((Choice(Action(Verb.WAIT, seconds=_LONGEST_WAIT)),))
