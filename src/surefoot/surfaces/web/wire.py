"""Reading the page script's replies into elements."""

from __future__ import annotations

from functools import cache
from typing import Any, cast

from surefoot.core.screen import Box, Element, Group, State

Chains = list[tuple[Group, ...]]


def read_groups(rows: list[list[Any]]) -> Chains:
    """Each group with those around it. The last entry, which index -1 finds, is for no group."""
    chains: Chains = []
    for ref, kind, name, parent in rows:
        chains.append((Group(ref, kind, name), *(chains[parent] if parent >= 0 else ())))
    return [*chains, ()]


@cache
def _states(names: str) -> frozenset[State]:
    return cast("frozenset[State]", frozenset(names.split()))


def read_element(row: list[Any], chains: Chains, site: str) -> Element:
    ref, role, name, value, box, states, group, description, identifier, input_type, href, options = row[:12]
    return Element(
        ref,
        role,
        name,
        value,
        box and Box(*box),
        _states(states),
        chains[group],
        description,
        identifier,
        input_type,
        href,
        tuple(options or ()),
        site,
        *row[12:],  # the opener, the title, the alias and how it is drawn
    )


def apply_parts(earlier: list[Element], parts: list[list[Any]], chains: Chains, site: str) -> list[Element]:
    """A part is either a [start, stop] run of the earlier list, or a new element."""
    elements: list[Element] = []
    for part in parts:
        if len(part) == 2:
            elements += earlier[part[0] : part[1]]
        else:
            elements.append(read_element(part, chains, site))
    return elements


def describe(element: Element) -> dict[str, str]:
    """What the page script needs to find an element and to check that it is still the same thing."""
    return {"ref": element.ref, "role": element.role, "name": element.name}
