"""The order in which a person meets things: by lines from the top, and from the left within a line."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.screen import Box, Element


def as_seen(elements: Sequence[Element]) -> list[Element]:
    """Those that are too far away to have been measured keep their places."""
    measured = sorted(((each.box, each) for each in elements if each.box), key=lambda pair: pair[0].y)
    lines: list[list[tuple[Box, Element]]] = []
    for box, element in measured:
        first = lines[-1][0][0] if lines else None
        if first and box.y < first.y + min(first.height, box.height) / 2:
            lines[-1].append((box, element))
        else:
            lines.append([(box, element)])
    ordered = (element for line in lines for _, element in sorted(line, key=lambda pair: pair[0].x))
    return [next(ordered) if each.box else each for each in elements]
