"""Elements and actions in a few words, for people and for results."""

from __future__ import annotations

from surefoot.core.action import Action, Verb
from surefoot.core.decision import Choice
from surefoot.core.result import Alternative, Named
from surefoot.core.screen import Element, Screen

_SHOWN_BY_POSITION = frozenset({"offscreen"})


def describe(element: Element, screen: Screen) -> str:
    """As in: <button> Next @ bottom-center [highlighted]"""
    value = f" = {element.value}" if element.value else ""
    states = "".join(f" [{state}]" for state in sorted(element.states - _SHOWN_BY_POSITION))
    return f"<{element.role}> {element.name}{value} @ {screen.position(element)}{states}"


def entered(action: Action) -> str | None:
    """What an action types, selects or presses."""
    if action.text is not None:
        return action.text.value
    return action.direction if action.verb is Verb.SCROLL else action.key or None


def summarize(action: Action) -> str:
    target = f"<{action.target.role}> {action.target.name}" if action.target else ""
    text = entered(action)
    if text is not None:
        shown = f'"{text}"' if action.text else text
        target = f"{shown} in {target}" if target else shown
    return f"{action.verb.value.replace('_', ' ')} {target}".strip()


def named(element: Element | None) -> Named | None:
    return Named(element.role, element.name, element.value) if element else None


def alternative(choice: Choice) -> Alternative:
    return Alternative(choice.action.verb, named(choice.action.target), round(choice.probability, 3))
