"""A traced solution in plain terms: several calls that do one thing become one action."""

from collections.abc import Sequence

from surefoot.core.action import Action, Text, Verb

from .tracing import Trace, Traced


def plain_actions(trace: Trace) -> list[Traced]:
    plain: list[Traced] = []
    for traced in trace.actions:
        if plain and (both := _joined(plain[-1], traced)):
            plain[-1] = both
        elif not _is_already_selected(traced.action):
            plain.append(traced)
    return _with_sliders_set(plain, trace)


def _is_already_selected(action: Action) -> bool:
    return action.verb is Verb.SELECT and action.text.value == action.target.value


def _joined(first: Traced, second: Traced) -> Traced | None:
    one, other = first.action, second.action
    if one.key == "Control+a" and other.verb is Verb.TYPE:  # Surefoot's typing replaces what was there
        return second
    if one.verb is other.verb is Verb.CLICK and other.target.name in one.target.options:
        return Traced(Action(Verb.SELECT, one.target, Text(other.target.name)), first.screen, second.call)
    return None


def _with_sliders_set(actions: Sequence[Traced], trace: Trace) -> list[Traced]:
    """Arrow keys in a slider become the value that they lead to."""
    plain: list[Traced] = []
    for traced, after in zip(actions, [*(each.screen for each in actions[1:]), trace.final], strict=True):
        slider = traced.action.target
        if traced.action.verb is Verb.PRESS and slider.role == "slider":
            first = plain.pop() if plain and plain[-1].action.target.ref == slider.ref else traced
            action = Action(Verb.TYPE, first.action.target, Text(after.by_ref[slider.ref].value))
            traced = Traced(action, first.screen, traced.call)
        plain.append(traced)
    return plain
