"""What is wrong with the names on a screen. It shares no code with the naming that it judges."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from surefoot.core.screen import Element, Screen

KINDS = ("unnamed", "named by a class", "listed twice", "twins")
BY_FORM_NAME = (
    "named by a form name"  # such as name="language": counted apart, since it is often the right word
)
Facts = Mapping[str, Mapping[str, Any]]


def faults(screen: Screen, facts: Facts) -> Iterator[tuple[str, Element]]:
    """A control counts once, under the first kind that fits."""
    alike, heading = defaultdict(list), ""
    for each in screen.elements:
        if each.role == "heading" and each.in_sight:
            heading = each.name
        if not (each.is_control and each.in_sight):
            continue
        known = facts.get(each.ref, {})
        if not each.name.strip():
            yield "unnamed", each
        elif _is_from("coded", each.name, known) and not _is_from("formName", each.name, known):
            yield "named by a class", each
        elif any(screen.by_ref[ref].name == each.name for ref in known.get("holders", ())):
            yield "listed twice", each
        else:
            alike[each.role, each.name, heading, *_place(each, screen)].append(each)
    for twins in alike.values():
        if len(twins) > 1 and not _do_the_same(twins):
            yield from (("twins", each) for each in twins)
        else:
            by_form = (each for each in twins if _is_from("formName", each.name, facts.get(each.ref, {})))
            yield from ((BY_FORM_NAME, each) for each in by_form)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", re.sub(r"([a-z])([A-Z])", r"\1 \2", text).lower()))


def _is_from(source: str, name: str, known: Mapping[str, Any]) -> bool:
    """Only from what the developer wrote. An icon set's name for its picture says what that depicts."""
    words = _words(name)
    if not (known and words and name == name.lower() and words <= _words(known[source])):
        return False
    is_shown = name in (line.strip(" :*") for line in re.split(r"[\t\n]", known["around"]))
    return not (is_shown or any(words <= _words(known[key]) for key in ("written", "labels", "depicted")))


def _place(control: Element, screen: Screen) -> Iterator[str]:
    """What a step can say of where it is: what its row holds, and the names of the groups around it."""
    row = control.group("row")
    yield screen.text_of(row) if row else ""
    yield from (each.value or "" for each in (screen.members(row) if row else ()) if each.takes_text)
    yield from (group.name or group.kind for group in control.groups if group.name or group.kind == "dialog")


def _do_the_same(twins: list[Element]) -> bool:
    """Links to one address need no telling apart."""
    return (
        len({each.href for each in twins}) == 1 and "/" in twins[0].href and not twins[0].href.endswith("#")
    )
