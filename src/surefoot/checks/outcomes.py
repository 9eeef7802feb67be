"""What may show a model the outcome of a goal. Structure chooses it, and never what its words mean."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from surefoot.checks.differences import facts_of
from surefoot.checks.view import View, record_of
from surefoot.core.action import Verb
from surefoot.core.screen import MESSAGE_ROLES, TOGGLE_ROLES, Element, Screen, per_screen
from surefoot.language.text import contains, fold

_SET = frozenset({"checked", "selected", "expanded", "collapsed", "struck", "invalid"})
_STATES = _SET | {"disabled"}


def witnesses_of(view: View) -> tuple[Element, ...]:
    structure = Structure(view)
    shown = (each for each in view.visible if structure.tells(each) and not structure.was_so(each))
    return (*shown, *(Element("", "text", fact) for fact in facts_of(view)))


class Structure:
    def __init__(self, view: View) -> None:
        self._view = view
        moves = (*view.scene.earlier, *view.scene.moves)
        typing = [move for move in moves if move.action.verb is Verb.TYPE]
        self._typed = {fold(move.action.text.value) for move in typing if move.action.text}
        self._typed_into = {move.action.target.ref for move in typing if move.action.target}
        self._echoes = {
            (each.ref, each.name)
            for move in typing
            if move.action.text
            for each in move.change.shown
            if record_of(each) is None and contains(each.name, move.action.text.value)
        }
        self._said_earlier = {
            (each.ref, each.name) for move in view.scene.earlier for each in move.change.shown
        }
        targets = (move.action.target for move in view.scene.moves if move.action.verb is not Verb.TYPE)
        self._pressed = {fold(target.name): target for target in targets if target}

    def tells(self, element: Element) -> bool:
        """Whether it is the app's own word, and more than an offer to do something."""
        if not (element.name or element.value or element.role in TOGGLE_ROLES):
            return False
        if self._view.is_ticking(element) or (element.ref, element.name) in self._echoes:
            return False
        if element.role in MESSAGE_ROLES:
            return not self._view.is_left_over(element)
        return not element.is_control or self._control_tells(element)

    def was_so(self, element: Element) -> bool:
        """Whether it was already so before the actions, and so cannot be their outcome."""
        baseline = self._view.scene.baseline
        if element.role in MESSAGE_ROLES:  # the same words count when the app shows them anew
            return not self._view.has_acted and (element.ref, element.name) in self._said_earlier
        return baseline is not None and self._view.has_acted and self._is_in(baseline, element)

    def _control_tells(self, control: Element) -> bool:
        if control.takes_text:
            is_ours = control.ref in self._typed_into or fold(control.value or "") in self._typed
            if "password" in control.states or (control.value and is_ours):
                return False
            if control.ref in self._typed_into and self._view.typed[-1:] != [""]:
                return False
        if pressed := self._pressed.get(fold(control.name)):
            return (pressed.value, pressed.states & _SET) != (control.value, control.states & _SET)
        has_state = control.role in TOGGLE_ROLES or control.value or control.states & _STATES
        if has_state or (control.role == "link" and record_of(control)):
            return True
        baseline = self._view.scene.baseline
        if baseline is None or self._is_in(baseline, control):
            return False
        # A row that was drawn again has the same buttons as before.
        said = _content(control)
        return control.ref in baseline.by_ref or _counts(self._view.screen)[said] > _counts(baseline)[said]

    def _is_in(self, baseline: Screen, element: Element) -> bool:
        before = baseline.by_ref.get(element.ref)
        if before and "hidden" not in before.states and _content(before) == _content(element):
            return True
        return _in_context(self._view.screen, element) in _all_in_context(baseline)


def _content(element: Element) -> Hashable:
    return element.role, element.name, element.value, element.states & _STATES


def _in_context(screen: Screen, element: Element) -> Hashable:
    """ "Shipped" in one row is not "Shipped" in another, nor in another list."""
    holder = element.group("list") or element.group("section")
    return _content(element), _row_texts(screen).get(record_of(element) or ""), holder and holder.name


@per_screen
def _row_texts(screen: Screen) -> dict[str, str]:
    texts: dict[str, list[str]] = {}
    for each in screen.elements:
        is_data = (each.role == "link" or not each.is_control) and each.states.isdisjoint(
            {"ticking", "hidden"}
        )
        if is_data and (row := record_of(each)):
            texts.setdefault(row, []).append(each.name)
    return {row: "\n".join(names) for row, names in texts.items()}


@per_screen
def _all_in_context(screen: Screen) -> set[Hashable]:
    return {_in_context(screen, each) for each in screen.elements if "hidden" not in each.states}


@per_screen
def _counts(screen: Screen) -> Counter[Hashable]:
    return Counter(_content(each) for each in screen.controls if "hidden" not in each.states)
