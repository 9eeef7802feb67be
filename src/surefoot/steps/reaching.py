"""What must be done before a control can be used: open its menu, or clear what lies over it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from surefoot.core.action import Action, Move, Verb
from surefoot.core.decision import Choice, Decision
from surefoot.core.purposes import PREPARE
from surefoot.core.screen import Element, Screen
from surefoot.screens.forms import dismissal, open_dialog

_DEEPEST_MENU = 6
MOST_SLIDES = 15
_LONGEST_ROUND = 20.0  # seconds for a carousel to come round by itself


class Progress(Protocol):
    """What operating a widget needs to know of a situation."""

    @property
    def screen(self) -> Screen: ...

    @property
    def moves(self) -> tuple[Move, ...]: ...

    @property
    def verbs(self) -> frozenset[Verb]: ...


def reach(target: Element, situation: Progress) -> Decision:
    """For a control that is disabled, hidden or covered."""
    if target.in_sight:
        wait = Action(Verb.WAIT)
        way, why = (None if was_tried(wait, situation.moves) else wait), f'"{target.name}" is disabled'
    else:
        way, why = way_to(target, situation), f'"{target.name}" is hidden or covered'
    return Decision((Choice(way, 1.0, PREPARE),) if way else (), why=why)


def was_tried(action: Action, moves: Sequence[Move]) -> bool:
    ref = action.target.ref if action.target else None
    return any(
        (move.action.verb, move.action.key) == (action.verb, action.key)
        and (move.action.target.ref if move.action.target else None) == ref
        for move in moves
    )


def _turn_to(control: Element, situation: Progress) -> Action | None:
    arrow, moves = situation.screen.by_ref.get(control.opener), situation.moves
    if arrow in situation.screen.usable and len(moves) < MOST_SLIDES:
        return Action(Verb.CLICK, arrow)
    wait = Action(Verb.WAIT, seconds=_LONGEST_ROUND, until=control.name)
    return None if was_tried(wait, moves) else wait


def way_to(control: Element, situation: Progress) -> Action | None:
    """The next action toward a hidden or covered control; None if there is none left to try."""
    screen = situation.screen
    if "slide" in control.states:
        return _turn_to(control, situation)
    outermost = control
    for _ in range(_DEEPEST_MENU):
        if "hidden" not in outermost.states or outermost.opener not in screen.by_ref:
            break
        outermost = screen.by_ref[outermost.opener]
    if "hidden" in outermost.states:  # a page may have the same opener for narrow windows and for wide
        twins = (each for each in screen.usable if (each.role, each.name) == (outermost.role, outermost.name))
        twin = next(twins, None) if outermost != control and outermost.name else None
        if twin is None:
            return None
        outermost = twin
    if "covered" in outermost.states:
        dialog = open_dialog(screen)
        closer = dismissal(dialog, screen) if dialog else None
        ways = [Action(Verb.CLICK, closer)] if closer else [Action(Verb.HIDE_KEYBOARD)]
        is_native = not screen.url and Verb.BACK not in situation.verbs
        if is_native and dialog and any(each.group("menu") for each in screen.usable):
            ways.insert(0, Action(Verb.PRESS, key="Escape"))  # a native popup takes it before its dialog does
        if dialog is None:
            # A field's own popup, such as a picker, may close only when the focus leaves.
            ways += [Action(Verb.PRESS, key="Escape"), Action(Verb.PRESS, key="Tab")]
    else:
        # A link that leads somewhere shows its menu to a hover; clicking it would leave the page.
        leads_away = "/" in outermost.href and not outermost.href.endswith("#") and outermost.role == "link"
        verbs = (Verb.HOVER, Verb.CLICK) if leads_away else (Verb.CLICK, Verb.HOVER)
        ways = [Action(verb, outermost) for verb in verbs]
    return next(
        (way for way in ways if way.verb in situation.verbs and not was_tried(way, situation.moves)), None
    )
