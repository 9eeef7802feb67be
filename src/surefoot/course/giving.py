"""Entering a known answer, an action at a time."""

from __future__ import annotations

from surefoot.core.action import Action, Effect, Move, Text, Verb
from surefoot.core.result import Reason
from surefoot.core.screen import Screen
from surefoot.course.keys import option_for
from surefoot.course.questions import Asked, is_chosen, shows_its_choice
from surefoot.course.words import says
from surefoot.loop.stop import Stop
from surefoot.steps.filling import Slot, is_filled, next_fill

_MOST_TRIES = 2  # on one control, for an app that draws it anew


def next_action(asked: Asked, answer: tuple[str, ...], moves: list[Move], screen: Screen) -> Action | None:
    """None once the screen holds the answer. `moves` are those made for this question."""
    is_field = asked.kind in ("select", "text")
    action = _fill(asked, answer, moves, screen) if is_field else _choose(asked, answer, moves)
    tried = [move for move in moves if _is_like(move.action, action)]
    if len(tried) >= _MOST_TRIES or any(move.effect in (Effect.NONE, Effect.UNEXPECTED) for move in tried):
        raise Stop(Reason.NO_EFFECT, f'The app did not take the answer to "{asked.text}".')
    return action


def _fill(asked: Asked, answer: tuple[str, ...], moves: list[Move], screen: Screen) -> Action | None:
    control, options = asked.controls[0], asked.options
    if shows_its_choice(control):
        return _pick(asked, answer[0], screen)
    wanted = [options[option_for(each, options) or 0] for each in answer] if options else list(answer)
    for value in wanted:
        slot = Slot(control, Text(value))
        held = (control.value or "").split("\n")
        if value in held if options else is_filled(slot, moves):
            continue
        action = next_fill(slot, screen, moves)
        item = action.target if action and action.verb is Verb.CLICK and action.target != control else None
        if action is None or (item and option_for(value, [item.name]) is None):
            raise Stop(Reason.NEEDS_ANSWER, f'"{value}" is not among the options of "{asked.text}".')
        return action
    if options and set(filter(None, (control.value or "").split("\n"))) - set(wanted):
        raise Stop(Reason.NEEDS_ANSWER, f'"{asked.text}" has other options selected; clear them first.')
    return None


def _pick(asked: Asked, value: str, screen: Screen) -> Action | None:
    control = asked.controls[0]
    if "expanded" not in control.states:
        return Action(Verb.CLICK, control) if option_for(value, [control.name]) is None else None
    items = [each for each in screen.usable if each.role == "option"]
    if (at := option_for(value, [each.name for each in items])) is None:
        raise Stop(Reason.NEEDS_ANSWER, f'"{value}" is not among the options of "{asked.text}".')
    return Action(Verb.CLICK, items[at])


def misfit(asked: Asked, answer: tuple[str, ...]) -> str:
    """Why the answer cannot be given as it stands."""
    several = asked.takes_several or asked.kind == "button" or (asked.kind == "select" and not asked.options)
    if len(answer) != 1 and not several:
        return f"has {len(answer)} parts, where the question takes one"
    if _is_yes_or_no(asked, answer):
        return ""
    strays = [each for each in answer if asked.options and option_for(each, asked.options) is None]
    return f'("{strays[0]}") is not one of its options: {" | ".join(asked.options)}' if strays else ""


def _is_yes_or_no(asked: Asked, answer: tuple[str, ...]) -> bool:
    lone = asked.kind == "checkbox" and len(asked.controls) == len(answer) == 1
    return lone and (says(answer[0], "yes") or says(answer[0], "no"))


def _choose(asked: Asked, answer: tuple[str, ...], moves: list[Move]) -> Action | None:
    """Bring the options to exactly the wanted set."""
    if _is_yes_or_no(asked, answer):
        answer = asked.options if says(answer[0], "yes") else ()
    wanted = {option_for(each, asked.options) for each in answer}
    clicked = {
        move.action.target.name for move in moves if move.action.target and move.effect is not Effect.BLOCKED
    }
    # Wanted ones first: choosing one of a single choice clears the other.
    for at, option in sorted(enumerate(asked.controls), key=lambda pair: pair[0] not in wanted):
        if is_chosen(option) == (at in wanted) or "disabled" in option.states:
            continue
        if asked.kind != "button":
            return Action(Verb.TOGGLE, option)
        if option.name not in clicked:  # it may show its state in a way that the tree does not
            return Action(Verb.CLICK, option)
    return None


def _is_like(one: Action, other: Action | None) -> bool:
    if other is None or one.target is None or other.target is None or one.verb is Verb.SCROLL:
        return False
    return (one.verb, one.text, one.target.name) == (other.verb, other.text, other.target.name)
