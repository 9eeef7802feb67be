"""Whether the rows that are shown are in the order of one column."""

from __future__ import annotations

import re
from collections.abc import Sequence

from surefoot.checks.criteria.framing import means
from surefoot.checks.criteria.parts import Order, Thing
from surefoot.checks.exact.values import is_label
from surefoot.checks.layout.lists import in_seen_order, only_list
from surefoot.checks.layout.places import region
from surefoot.checks.matching import same
from surefoot.checks.quantities import direction, directions, may_be_versions, read_quantity, read_version
from surefoot.checks.scene import Finding, decided, left_open, unsure
from surefoot.checks.view import View
from surefoot.language.lexicon import mentions, word_lists
from surefoot.language.text import fold, has_han, tokens

_FEWEST_ROWS = 3


def check_order(view: View, reading: Order) -> Finding | None:
    rows, column = in_seen_order(only_list(region(view, reading.place) or [])), Thing(reading.column)
    cells = [cell for row in rows for cell in row if is_label(cell.description, column)]
    cells = [cell for cell in cells if same(cell.description, reading.column)] or cells
    values = [cell.name for cell in cells]
    if len(cells) != len(rows) or len(set(values)) < 2 or len(values) < _FEWEST_ROWS:
        return None
    header = cells[0].description
    ways = _by_value(values, header) or _by_alphabet(values, header)
    if ways is None:
        return left_open(f'Code cannot tell how the values of "{header}" are to be ordered.')
    wanted = {None: {1, -1}, False: {1}, True: {-1}}[reading.descending]
    if ways <= wanted:
        return decided(not reading.negated, f'The rows are in order of "{header}".', cells[0])
    if ways.isdisjoint(wanted):
        return decided(reading.negated, f'The rows are not in that order of "{header}".', cells[0])
    return unsure(f'The values of "{header}" can be read in two ways, and only one is in that order.')


def _by_value(values: Sequence[str], header: str) -> set[int] | None:
    quantities = list(filter(None, map(read_quantity, values)))
    is_version = mentions(header, "quantities", "version") or any(
        each.unit == "version" for each in quantities
    )
    versions = list(filter(None, map(read_version, values))) if is_version or may_be_versions(values) else []
    as_versions = directions(versions) if len(versions) == len(values) else None
    if is_version:
        return as_versions
    ways = directions(quantities) if len(quantities) == len(values) else None
    return ways and ways | (as_versions or set())


def _by_alphabet(values: Sequence[str], header: str) -> set[int] | None:
    """Never a "no" for words in no order: ranks, dates and Chinese names have orders of their own."""
    months = {spelling for name in word_lists("labels")["months"] for spelling in (name, name[:3])}
    are_words = all(value[:1].isalpha() and not has_han(value) for value in values)
    if not are_words or means(header, "ranked") or all(months.intersection(tokens(each)) for each in values):
        return None
    folded = list(map(fold, values))
    way = direction(folded) or direction(values)
    # "Item 10" comes before "Item 9" only to a machine.
    natural = [re.sub(r"\d+", lambda run: run[0].zfill(20), each) for each in folded]
    return {way} if way and direction(natural) == direction(folded) else None
