"""Which text is the label of which value, where only their wording and their places tell."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from surefoot.checks.criteria.framing import means
from surefoot.checks.criteria.things import GRAMMAR
from surefoot.checks.layout.lists import is_sheet, lists_of
from surefoot.checks.view import View
from surefoot.core.screen import Element
from surefoot.language.text import fold

COLONS = (":", "：")


def pairs_in(run: Sequence[Element]) -> Iterator[tuple[Element, Element]]:
    """The labels and values of texts that follow each other. A label may have no value."""
    is_known = [means(each.name, "property") for each in run]
    takes_turns = len(run) % 2 == 0 and not any(is_known[1::2])
    for at in range(len(run) - 1):
        label, value = run[at], run[at + 1]
        if value.name.endswith(COLONS):
            continue
        is_placed = _is_placed_as_value(label, value)
        # With no places to go by, labels in a row may be headers, with their values after them all.
        is_sure = is_placed or not any(is_known[:at][-1:])
        is_usual = is_known[at] and not is_known[at + 1] and is_sure
        fits = is_usual or (takes_turns and at % 2 == 0)
        if label.name.endswith(COLONS) or (fits and is_placed is not False):
            yield label, value


def _is_placed_as_value(label: Element, value: Element) -> bool | None:
    """Beside the label or right under it. None if they were not measured."""
    first, second = label.box, value.box
    if first is None or second is None:
        return None
    is_beside = second.y < first.y + first.height and first.y < second.y + second.height
    is_in_column = second.x < first.x + first.width and first.x < second.x + second.width
    return is_beside or (is_in_column and second.y > first.y)


def sheet_rows(view: View) -> Iterator[tuple[Element, list[Element]]]:
    """The label and the values of each row of a table that is about one record."""
    for rows in filter(is_sheet, lists_of(view.visible).values()):
        for label, *cells in rows:
            texts = [cell for cell in cells if cell.role == "text" and "struck" not in cell.states]
            links = [cell for cell in cells if cell.role == "link" and not _is_an_offer(cell)]
            if values := texts or links:
                yield label, values


def is_tag(link: Element) -> bool:
    leads_to_tag = link.role == "link" and GRAMMAR.search("tag_link", f"{link.href} {link.description}")
    return leads_to_tag and not _is_an_offer(link)


def _is_an_offer(link: Element) -> bool:
    return GRAMMAR.search("offer", fold(link.name))
