"""Giving a field its value, as a Decision: whether it is done, and if not what comes next."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.action import Action, Move, Verb
from surefoot.core.decision import Choice, Decision
from surefoot.core.screen import Element, Screen
from surefoot.screens.forms import takes_value
from surefoot.steps.calendars import is_date_picker
from surefoot.steps.filling import Slot, is_filled, next_fill
from surefoot.steps.reaching import Progress, reach
from surefoot.steps.seeking import scroll_for


def give(slot: Slot, situation: Progress, *, typing: bool, chooses_on: bool) -> Decision:
    """`typing`: the text is to be typed, whatever the field offers. `chooses_on`: another choice follows."""
    if not is_filled(slot) and (face := _face_of(slot.field, situation.screen)):
        slot = slot._replace(field=face)
    field, moves = slot.field, situation.moves
    just_type = typing and field.takes_text
    if is_filled(slot, moves) and not (just_type and not moves):
        return Decision(finished=True, reached=1.0, witness=field)
    if slot.is_choice and _is_among_choices(slot, situation.screen):
        return Decision(finished=True, reached=1.0, witness=field)
    if chooses_on and (item := _branch_opened(slot, situation.moves)):
        return Decision(finished=True, reached=1.0, witness=item)
    picking = (is_date_picker(field) and bool(moves)) or (
        field.role == "combobox" and any(each.role == "option" for each in situation.screen.usable)
    )
    if (not field.in_sight and not picking) or "disabled" in field.states:
        return reach(field, situation)
    action = Action(Verb.TYPE, field, slot.text) if just_type else next_fill(slot, situation.screen, moves)
    if action is None:
        is_list = field.role in ("combobox", "listbox")
        if is_list and (way := scroll_for(slot.text.value, situation, in_popup=True)):
            return way
        return Decision(why=f'"{field.name}" does not offer {slot.text.input or slot.text.value}')
    direct = (
        action.verb is not Verb.CLICK
        and action.target == field
        and (just_type or bool(field.options) or not (field.role == "combobox" or slot.is_choice))
    )
    # A box in a menu only narrows it, and is gone once an item is chosen.
    direct |= bool(field.group("menu")) and action.verb is Verb.CLICK and action.target != field
    return Decision((Choice(action, completes=direct),))


def _is_among_choices(slot: Slot, screen: Screen) -> bool:
    """The field shows "Oslo, Lima", and its open list proves that these are two choices and not one name."""
    shown = (slot.field.value or "").split(", ")
    chosen = {each.name for each in screen.usable if each.role == "option" and "selected" in each.states}
    return len(shown) > 1 and chosen.issuperset(shown) and any(map(slot.is_shown_by, shown))


def _face_of(field: Element, screen: Screen) -> Element | None:
    """What an editor or a tag picker shows in place of the native field."""
    if "hidden" not in field.states or not field.groups:
        return None
    fellows = [each for each in screen.members(field.groups[0]) if takes_value(each) and each.in_sight]
    if not field.options:
        twins = (each for each in fellows if (each.role, each.name) == (field.role, field.name))
        return next(twins, None) if "multiline" in field.states else None
    return fellows[0] if [each.role for each in fellows] == ["combobox"] and not fellows[0].options else None


def _branch_opened(slot: Slot, moves: Sequence[Move]) -> Element | None:
    """In a dropdown of several levels, an item that opens the next, where the next choice is to be made."""
    last = moves[-1] if moves else None
    item = last.action.target if last and any(each.group("menu") for each in last.change.appeared) else None
    return item if item and item.group("menu") and slot.is_shown_by(item.name) else None
