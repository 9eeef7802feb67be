"""What the run put into a form and has not sent, and so is not yet the record's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from surefoot.checks.view import FILLING, View
from surefoot.core.action import SENDING, Move
from surefoot.core.screen import Element, Group
from surefoot.language import tone
from surefoot.language.text import contains
from surefoot.screens.forms import is_search_box, label_terms
from surefoot.screens.sheets import CELL

_KEEPS = frozenset({"#save", "#submit", "#edit", "#add", "#publish"})


def is_draft(view: View, element: Element) -> bool:
    """Whether this is such a field, or something that came to repeat its value."""
    return any(
        (move.action.target and move.action.target.ref == element.ref) or _came_of(move, element)
        for move in _unsent(view)
    )


def _came_of(move: Move, element: Element) -> bool:
    if all(each.ref != element.ref for each in move.change.shown):
        return False
    field, text = move.action.target, move.action.text
    if text and contains(element.name, text.value):
        return not (tone.is_refusal(element.name) or tone.is_success(element.name))
    return bool(field and element.is_control and element.value and _holder(element) == _holder(field))


def _unsent(view: View) -> Iterator[Move]:
    moves = (*view.scene.earlier, *view.scene.moves)
    for at, move in enumerate(moves):
        target = move.action.target
        if target is None or move.change.navigated or is_search_box(target) or target.input_type == CELL:
            continue
        is_giving = move.action.verb in FILLING or target.role in ("option", "radio", "checkbox")
        if is_giving and not _was_sent(view, moves[at:]) and _awaits_saving(view, target):
            yield move


def _was_sent(view: View, moves: Sequence[Move]) -> bool:
    """The first of the moves gave the value."""
    for move in moves:
        target = move.action.target
        if any(tone.is_success(each.name) for each in move.change.shown if each.role in ("status", "alert")):
            return True
        if move.action.verb in SENDING and target and move is not moves[0]:
            is_entered = move.action.key == "Enter" and target.role == "textbox"
            if label_terms(target) & (_KEEPS | {"#confirm"}) if target.role == "button" else is_entered:
                return True
    return False


def _awaits_saving(view: View, field: Element) -> bool:
    holder = _holder(field)
    buttons = (each for each in view.screen.usable if each.role == "button" and _holder(each) == holder)
    # Outside a form, "Add" and "Edit" are as likely to be about something else.
    return any(label_terms(each) & (_KEEPS if holder else {"#save"}) for each in buttons)


def _holder(element: Element) -> Group | None:
    return element.group("dialog") or element.group("form")
