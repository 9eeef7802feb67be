"""The value that `remember` keeps: of a field, of a cell, or beside a label."""

from __future__ import annotations

import re
from collections.abc import Sequence

from surefoot.core.screen import TEXT_ROLES, TOGGLE_ROLES, Element, Screen
from surefoot.core.step import Target
from surefoot.screens.names import name_key, name_tests
from surefoot.screens.order import as_seen
from surefoot.steps.scopes import regions

_LABELLED = re.compile(r"(?P<label>[^:：]+)[:：]\s*(?P<value>\S.*)", re.DOTALL)


def values_named(target: Target, screen: Screen) -> list[tuple[Element, str]]:
    """Each thing that shows a value under this name, with that value."""
    within = regions(target.scope, screen) if target.scope else [list(screen.elements)]
    found = [pair for members in within for pair in _values(target.name, [m for m in members if m.in_sight])]
    if target.nth is None:
        return found
    values = {element.ref: value for element, value in found}
    ordered = [(each, values[each.ref]) for each in as_seen([element for element, _ in found])]
    return [ordered[target.nth]] if -len(ordered) <= target.nth < len(ordered) else []


def value_of(element: Element) -> str:
    return element.name if element.value is None else element.value.strip("\n")


def unlabelled(element: Element) -> str:
    """Its value, which for a line such as "Total: 12" is what follows the label. A time has no label."""
    line = _LABELLED.fullmatch(element.name) if element.value is None else None
    is_labelled = line and any(map(str.isalpha, line["label"])) and not line["value"].startswith("//")
    return line["value"] if line and is_labelled else value_of(element)


def _values(name: str, members: Sequence[Element]) -> list[tuple[Element, str]]:
    key, tests = name_key(name), name_tests(name)
    named = [at for at, each in enumerate(members) if any(test(each) for test in tests)]
    if fields := [
        each for at in named if (each := members[at]).value is not None and each.role not in TOGGLE_ROLES
    ]:
        return [(each, value_of(each)) for each in fields]
    if cells := [each for each in members if each.group("row") and name_key(each.description) == key]:
        return [(each, value_of(each)) for each in cells]
    lines = ((each, _LABELLED.fullmatch(each.name)) for each in members if each.role in TEXT_ROLES)
    if inline := [(each, line["value"]) for each, line in lines if line and name_key(line["label"]) == key]:
        return inline
    labels = [at for at in named if not members[at].is_control and at + 1 < len(members)]
    pairs = ((members[at], members[at + 1]) for at in labels)
    return [(value, value_of(value)) for label, value in pairs if _is_beside(value, label)]


def _is_beside(value: Element, label: Element) -> bool:
    """With an empty value, the next thing after a label is another label, a button or another row."""
    is_text = value.role in ("text", "link") or value.value is not None
    return is_text and value.group("row") == label.group("row") and not value.name.endswith((":", "："))
