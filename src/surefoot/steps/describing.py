"""From an action to the step that would take it, and from a missing name to the nearest that exist."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from heapq import nlargest

from surefoot.core.action import Action, Verb
from surefoot.core.screen import Element, Screen
from surefoot.core.step import Do, Kind, Scope, Step, Target
from surefoot.core.task import LIKENESS
from surefoot.language.templates import escape
from surefoot.screens.names import name_key
from surefoot.screens.rows import own_names, record_row
from surefoot.steps.finding import ROLES, are_interchangeable, counted, find, suits
from surefoot.steps.remembering import values_named

DO_OF_VERB = {
    Verb.CLICK: Do.CLICK,
    Verb.DOUBLE_CLICK: Do.DOUBLE_CLICK,
    Verb.RIGHT_CLICK: Do.RIGHT_CLICK,
    Verb.HOVER: Do.HOVER,
    Verb.TYPE: Do.TYPE,
    Verb.SELECT: Do.SELECT,
    Verb.TOGGLE: Do.TICK,
    Verb.PRESS: Do.PRESS,
    Verb.SCROLL: Do.SCROLL,
    Verb.DRAG: Do.DRAG,
    Verb.UPLOAD: Do.UPLOAD,
    Verb.BACK: Do.BACK,
    Verb.WAIT: Do.WAIT,
    Verb.HIDE_KEYBOARD: Do.HIDE_KEYBOARD,
    Verb.GO_TO: Do.GO_TO,
    Verb.RELOAD: Do.RELOAD,
}
_KINDS: dict[str, Kind] = {role: kind for kind, roles in ROLES.items() for role in roles}
_LONGEST_NAME = 120
_MOST_COMPARED = 60  # characters
_LEAST_LIKENESS = 0.5


def step_for(action: Action, screen: Screen, redact: Callable[[str], str] = str) -> Step:
    """A step that means this very action on this screen, with no ref in it."""
    do, element, text = DO_OF_VERB[action.verb], action.target, action.text
    if do is Do.TICK and element and "checked" in element.states:
        do = Do.UNTICK
    typed = f"{{{text.input}}}" if text and text.input else as_template(text.value if text else "", redact)
    step = Step(do, text=typed, key=action.key, seconds=action.seconds if do is Do.WAIT else 0.0)
    if do is Do.SCROLL:
        pane = Target(as_template(element.name, redact)) if element and element.name else None
        return step._replace(target=pane, direction=action.direction)
    is_at_focus = do is Do.PRESS and element is not None and "focused" in element.states
    return step._replace(
        target=None if is_at_focus or element is None else target_for(element, do, screen, redact),
        destination=action.destination and target_for(action.destination, Do.CLICK, screen, redact),
    )


def target_for(element: Element, do: Do, screen: Screen, redact: Callable[[str], str] = str) -> Target:
    """The plainest way to name it that fits nothing else."""

    def can_be_written(target: Target) -> bool:
        """No value can be put back for what only resembles an input."""
        return not any(LIKENESS.search(redact(each.name)) for each in (target, target.scope) if each)

    def meant(target: Target) -> list[Element]:
        if do is Do.REMEMBER:
            return [each for each, _ in values_named(target, screen)]
        return find(target, do, screen)

    def is_only(target: Target) -> bool:
        found = meant(target)
        return len(found) == 1 and (found[0].ref == element.ref or are_interchangeable([*found, element]))

    tries = list(_ways_to_name(element, screen))
    if do is Do.REMEMBER and element.value is None:  # its name is the value, and its column names it
        tries = [each._replace(name=element.description, kind="") for each in tries]
    tries = list(filter(can_be_written, tries)) or [Target("", _KINDS.get(element.role, "text"))]
    target = next(filter(is_only, tries), None)
    for each in tries if target is None else ():
        refs = [found.ref for found in counted(each, do, screen)]
        if element.ref in refs:
            target = each._replace(nth=refs.index(element.ref))
            break
    if target is None:  # what a vision model pointed at is on no screen
        target = Target(element.name or element.role)
    scope = target.scope and target.scope._replace(name=as_template(target.scope.name, redact))
    return target._replace(name=as_template(target.name, redact), scope=scope)


def as_template(text: str, redact: Callable[[str], str]) -> str:
    hidden = redact(text)
    return escape(text) if hidden == text else hidden


def _ways_to_name(element: Element, screen: Screen) -> Iterator[Target]:
    """A record's control is named with its record, so that the step still means it when there are more."""
    kind = _KINDS.get(element.role, "" if element.is_control else "text")
    title = element.title if any(map(str.isalpha, element.title)) else ""  # "Close" says more than "×"
    labels = (title, element.name, element.description if element.is_control else "")
    names = [each for each in labels if each.strip() and len(each) <= _LONGEST_NAME] or [element.name]
    row = record_row(element, screen) or element.group("row")
    records = own_names(row, screen) if row else []
    in_row = [Scope(each) for each in sorted(records, key=str.isdigit) if each not in labels]
    around = [Scope(group.name) for group in element.groups if group.name and group.kind != "row"]
    around += [Scope(heading)] if (heading := _heading_over(element, screen)) else []
    is_command = bool(in_row) and record_row(element, screen) and not set(records) & set(labels)
    scopes = [*in_row, None, *around] if is_command else [None, *in_row, *around]
    plain = [Target(name, each) for each in dict.fromkeys(("", kind)) for name in names if name.strip()]
    plain += [Target("", kind)] if kind and not element.name.strip() else []
    return (each._replace(scope=scope) for scope in scopes for each in plain)


def _heading_over(element: Element, screen: Screen) -> str:
    heading = ""
    for each in screen.elements:
        if each.ref == element.ref:
            return heading
        heading = each.name if each.role == "heading" and each.in_sight else heading
    return ""


def alike(name: str, do: Do, elements: Sequence[Element], most: int) -> list[Element]:
    """The controls whose names are most like this one."""
    matcher = SequenceMatcher(b=name_key(name)[:_MOST_COMPARED], autojunk=False)

    def likeness(element: Element) -> float:
        matcher.set_seq1(key := name_key(element.title or element.name)[:_MOST_COMPARED])
        shares = len(key) > 1 and (name_key(name) in key or key in name_key(name))
        is_close = shares or matcher.quick_ratio() >= _LEAST_LIKENESS
        return matcher.ratio() + shares if is_close else 0.0

    pool = [each for each in elements if each.is_control and each.in_sight and suits(do, each)]
    best = nlargest(most, ((likeness(each), each) for each in pool), key=lambda pair: pair[0])
    return [each for score, each in best if score >= _LEAST_LIKENESS]
