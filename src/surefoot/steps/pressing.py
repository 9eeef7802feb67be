"""Whether `press Home in "Text"` means a key or a button, which only the screen can tell."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.screen import Screen
from surefoot.core.step import Do, Step, Target
from surefoot.core.task import Input
from surefoot.language.keys import is_key, key_name
from surefoot.language.text import tokens
from surefoot.language.values import text_of
from surefoot.steps.finding import find


def as_key_press(step: Step, written: str, screen: Screen, inputs: Sequence[Input] = ()) -> Step | None:
    """The press of a key in a field, if the step was read as a click on a control that is not there."""
    target = step.target
    if step.do is not Do.CLICK or not (target and target.scope) or target.quoted or target.kind:
        return None
    scope = target.scope
    if (
        scope.kind
        or {"press", "hit"}.isdisjoint(tokens(written)[:2])
        or not is_key(target.name, or_label=True)
    ):
        return None
    field, name = Target(scope.name, "field", scope.nth), text_of(scope.name, inputs).value
    if find(target._replace(scope=scope._replace(name=name)), Do.CLICK, screen):
        return None
    is_field = bool(find(field._replace(name=name), Do.TYPE, screen))
    return Step(Do.PRESS, field, key=key_name(target.name)) if is_field else None
