"""The steps that give a field a value: typing, editing a part, choosing and uploading."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Choice, Decision, Situation
from surefoot.core.purposes import PREPARE
from surefoot.core.screen import TOGGLE_ROLES, Element
from surefoot.core.step import Do, Scope, Target
from surefoot.screens.editors import text_area
from surefoot.screens.forms import takes_value
from surefoot.screens.inputs import field_for_input, is_password
from surefoot.screens.names import whole_label
from surefoot.screens.sheets import CELL
from surefoot.steps.filling import Slot
from surefoot.steps.finding import cells_under, suits
from surefoot.steps.giving import give
from surefoot.steps.misses import Missing
from surefoot.steps.reaching import reach
from surefoot.steps.seeking import Detour

if TYPE_CHECKING:
    from surefoot.steps.operating import Operation

_MOST_OPTIONS_LISTED = 8


def write(operation: Operation) -> Decision:
    step, situation = operation.step, operation.situation
    text = operation.text(step.text)
    if step.do is Do.UPLOAD and text.input is None:
        return Decision(why="a file must be given as an input, as in: upload {photo}")
    if step.do is Do.UPLOAD and step.target and not operation.matches(step.target):
        return _upload_through(operation.one(step.target, Do.CLICK), text, situation)
    if step.target or step.do is Do.UPLOAD:
        field = _held(operation) or _field(operation, step.target or Target(kind="field"))
    elif (found := _field_at_hand(text, situation)) is None:
        return _at_focus(text, situation)
    else:
        field = found
    if step.do is Do.TYPE and field.options:
        return _choose_in(field, operation)
    return give(Slot(field, text, whole=True), situation, typing=step.do is Do.TYPE, chooses_on=False)


def _upload_through(place: Element, file: Text, situation: Situation) -> Decision:
    """For a button that opens the chooser, or an area that files are dropped on."""
    if not place.in_sight or "disabled" in place.states:
        return reach(place, situation)
    if not situation.screen.url or place.href or place.role in TOGGLE_ROLES:
        return Decision(why=f'"{place.name}" takes no file')
    return Decision((Choice(Action(Verb.UPLOAD, place, file), completes=True),))


def _field(operation: Operation, target: Target) -> Element:
    return _editor_of_cell(operation, target) or operation.one(target)


def _editor_of_cell(operation: Operation, target: Target) -> Element | None:
    """A grid's cell becomes a field when it is double-clicked. Raises Detour to do that."""
    situation = operation.situation
    if not (target.scope and target.name and target.by == "name" and situation.screen.url):
        return None
    if opened := [move for move in situation.moves if move.action.verb is Verb.DOUBLE_CLICK]:
        brought = {each.ref for each in opened[0].change.shown}
        fields = [
            each for each in situation.screen.usable if each.ref in brought and suits(operation.step.do, each)
        ]
        if (
            opened[0].change.navigated
            or len(fields := [each for each in fields if "focused" in each.states] or fields) != 1
        ):
            raise Detour(
                Decision(why=f'the cell under "{target.name}" opens no field when it is double-clicked')
            )
        return fields[0]
    if not operation.matches(target):
        if len(cells := _cells(operation, target)) == 1:
            raise Detour(Decision((Choice(Action(Verb.DOUBLE_CLICK, cells[0]), purpose=PREPARE),)))
    return None


def _cells(operation: Operation, target: Target) -> list[Element]:
    """An icon in the cell goes by the column's header too, so only text is asked for."""
    texts = operation.matches(target._replace(kind="text"), Do.DOUBLE_CLICK)
    return cells_under(operation.filled(target).name, texts)


def _cell_with_choice(operation: Operation, target: Target) -> Element | None:
    """A cell's editor may shut as soon as an option is picked, and the cell must then show that option."""
    if not any(move.action.verb is Verb.DOUBLE_CLICK for move in operation.situation.moves):
        return None
    cells = _cells(operation, target)
    wanted = operation.text(operation.step.text).value
    return cells[0] if len(cells) == 1 and whole_label(wanted, [cells[0].name]) else None


def _held(operation: Operation) -> Element | None:
    """The field that this step has begun on. Its popup may have brought a namesake, or changed its name."""
    begun = (move.action.target for move in operation.situation.moves if not move.purpose)
    first = next(filter(None, begun), None)
    # With its list open from the start, a step begins on an option.
    return operation.situation.screen.by_ref.get(first.ref) if first and takes_value(first) else None


def _field_at_hand(text: Text, situation: Situation) -> Element | None:
    """An input goes into the field that its name fits. Other text goes where a person's typing would."""
    screen = situation.screen
    fields = [each for each in screen.usable if each.takes_text]
    focused = next((each for each in fields if "focused" in each.states), None)
    if given := next((each for each in situation.inputs if each.name == text.input), None):
        if field := field_for_input(
            given, sorted(fields, key=lambda each: (bool(each.value), each != focused))
        ):
            return field
        if is_password(given):
            return None
    last = situation.earlier[-1:]
    if focused and _is_at_caret(focused, situation):
        return None
    brought = {each.ref for move in last for each in move.change.appeared}
    likely = [each for each in fields if each.ref in brought] if last else fields
    return focused or (None if screen.url else text_area(screen)) or (likely[0] if len(likely) == 1 else None)


def _is_at_caret(field: Element, situation: Situation) -> bool:
    """Whether text is added where the caret is, and does not replace all that the field holds.

    So it is after a key press in an editor, and always in a word processor, whose text is only partly read.
    """
    last = situation.earlier[-1].action if situation.earlier else None
    is_placed = last is not None and (
        (last.verb is Verb.PRESS and last.target is not None and last.target.ref == field.ref)
        or (last.verb is Verb.TYPE and last.target is None)
    )
    is_document = "virtual" in field.states and not situation.screen.url
    return "multiline" in field.states and (is_document or (is_placed and bool(field.value)))


def _at_focus(text: Text, situation: Situation) -> Decision:
    """Keys that no listed field takes, as for a spreadsheet's cell."""
    if any(each.name == text.input and is_password(each) for each in situation.inputs):
        return Decision(why="there is no password field here")
    focused = next((each for each in situation.screen.usable if "focused" in each.states), None)
    if (
        focused and not focused.takes_text and any(map(str.isspace, text.value))
    ):  # a space or a new line would press it
        return Decision(why=f'the focus is on "{focused.name}", which is no field; name the field')
    return Decision((Choice(Action(Verb.TYPE, text=text), completes=True),))


def edit(operation: Operation) -> Decision:
    step = operation.step
    assert step.target
    field, new = _field(operation, step.target), operation.text(step.text).value
    if not field.in_sight or "disabled" in field.states:
        return reach(field, operation.situation)
    if not field.takes_text or "password" in field.states or field.input_type == CELL:
        return Decision(why=f'the text of "{field.name}" cannot be edited in part')
    if "virtual" in field.states:
        return Decision(why=f'"{field.name}" draws only a part of its text, so the rest would be lost')
    held, old = field.value or "", operation.text(step.old).value
    if step.do is Do.REPLACE and (times := held.count(old) if old else 0) != 1:
        found = f"holds that text {times} times; quote more of it" if times else "does not hold that text"
        return Decision(why=f'"{field.name}" {found}')
    edited = held + new if step.do is Do.APPEND else held.replace(old, new)
    return Decision((Choice(Action(Verb.TYPE, field, Text(edited)), completes=True),))


def choose(operation: Operation) -> Decision:
    step, screen = operation.step, operation.situation.screen
    option = Target(step.text, quoted=step.quoted)
    if step.target:
        if cell := _cell_with_choice(operation, step.target):
            return Decision(finished=True, reached=1.0, witness=cell)
        if field := _held(operation) or _editor_of_cell(operation, step.target):
            return _choose_in(field, operation)
        fields = operation.matches(step.target)
        offering = [each for each in fields if whole_label(operation.text(step.text).value, each.options)]
        if len(offering or fields) == 1:
            return _choose_in((offering or fields)[0], operation)
        # Radio buttons have no field of their own, only a legend over them.
        among = option._replace(scope=Scope(step.target.name, quoted=step.target.quoted))
        if not fields and step.target.by == "name" and len(found := operation.matches(among, Do.CLICK)) == 1:
            return operation.use(found[0])
        raise Missing(step.target, operation.filled(step.target), fields)
    wanted = operation.text(step.text).value
    lists = [each for each in screen.controls if each.in_sight and whole_label(wanted, each.options)]
    controls = operation.matches(option, Do.CLICK)
    items = [
        each for each in controls if each.role in TOGGLE_ROLES | {"option", "menuitem"} and each.in_sight
    ]
    if len(found := [*lists, *items] or controls) != 1:
        raise Missing(option, operation.filled(option), found)
    return _choose_in(found[0], operation) if lists else operation.use(found[0])


def _choose_in(field: Element, operation: Operation) -> Decision:
    step, situation = operation.step, operation.situation
    text = operation.text(step.text)
    if field.options:
        if (label := whole_label(text.value, field.options)) is None:
            listed = ", ".join(f'"{each}"' for each in field.options[:_MOST_OPTIONS_LISTED])
            more = " and more" if field.options[_MOST_OPTIONS_LISTED:] else ""
            return Decision(
                why=f'"{field.name}" has no such option, but {listed}{more}', unread=not step.quoted
            )
        text = text._replace(value=label)
    chooses_on = any(each.step and each.step.do is Do.SELECT for each in situation.later[:1])
    slot = Slot(field, text, whole=True, is_choice=bool(situation.screen.url))
    # What the step before typed into this field has only narrowed its list, as if this step had typed it.
    for last in situation.earlier[-1:] if slot.is_choice else ():
        verb, target, typed = last.action.verb, last.action.target, last.action.text
        if (
            verb is Verb.TYPE
            and target
            and target.ref == field.ref
            and typed
            and slot.is_shown_by(typed.value)
        ):
            situation = replace(situation, moves=(last, *situation.moves))
    decision = give(slot, situation, typing=False, chooses_on=chooses_on)
    is_stuck = not (decision.finished or decision.choices)
    return Decision(why=decision.why, unread=True) if is_stuck and not step.quoted else decision
