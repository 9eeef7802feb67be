"""Whether a row is the record that a statement names, or only mentions it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property

from surefoot.checks.criteria.framing import means
from surefoot.checks.criteria.parts import Thing
from surefoot.checks.layout.lists import is_table, naming_cells, rows_of
from surefoot.checks.layout.pages import page_terms
from surefoot.checks.matching import has_words, same
from surefoot.checks.quantities import read_quantity
from surefoot.checks.view import View, record_of
from surefoot.core.screen import Element
from surefoot.language import tone
from surefoot.language.lexicon import mentions
from surefoot.language.meaning import terms
from surefoot.language.text import fold, has_han, spaced, tokens
from surefoot.screens.names import name_key, uncounted
from surefoot.screens.rows import own_names

# A quantity or a number that shares a line with the name: "Mug × 2", "2 x Mug", "5. Mug", "Mug #5".
_FIGURES = re.compile(r"^(?:\d+ ?[×x] |\d+ ?× ?|#?\d+\. |#\d+ )|(?: ?×| x) ?\d+$| #\d+$")
_SEPARATOR = re.compile(r" [-|·•] |: |, | ?\(")
_MEMBERS = re.compile(r"\s*[,，、\n]\s*(?!\d{3})")
_MOST_QUALIFIERS = 2  # a cell with more words than these beside the text is prose
_ANY_SORT = frozenset({"#product", "#record"})


class Rows:
    """The rows among some elements, and the ways in which they hold a text."""

    def __init__(self, view: View, elements: Sequence[Element]) -> None:
        self._view = view
        self._rows = rows_of(elements)

    def holding(self, texts: Sequence[str], *, as_record: bool = False) -> list[list[Element]]:
        """Those that one of the texts names, and that have the rest. A status or a figure will also do."""
        rows = (row for row in self._rows.values() if texts and all(_has(row, text) for text in texts))
        return [row for row in rows if self._is_told_by(row, texts, as_record)]

    def is_meant(self, cell: Element, thing: Thing) -> bool:
        """Whether this cell, which has the thing's words, shows that the thing is listed."""
        row = self._rows.get(record_of(cell) or "", [cell])
        return self.is_called(row, thing.name) or (not thing.record and is_attribute(cell, thing.name))

    def is_called(self, row: list[Element], name: str) -> bool:
        key, names = name_key(name), self._names(row)
        if any(
            key in (name_key(each), uncounted(each), name_key(_FIGURES.sub("", fold(each)))) for each in names
        ):
            return True
        if not is_table([row]) and self._was_made_of(row, name):
            return any(spaced(each).startswith(spaced(name)) and has_words(each, name) for each in names)
        pieces = (_SEPARATOR.search(fold(each)) for each in names)
        return any(
            cut and name_key(cut.string[: cut.start()]) == key and self._divides(cut[0], row, name)
            for cut in pieces
        )

    def _is_told_by(self, row: list[Element], texts: Sequence[str], as_record: bool) -> bool:
        if any(self.is_called(row, text) for text in texts):
            return True
        if len(texts) > 1 and any(same(cell.name, " ".join(texts)) for cell in row):
            return not is_table([row])  # the row is one line
        return not as_record and all(any(is_attribute(cell, text) for cell in row) for text in texts)

    def _names(self, row: list[Element]) -> list[str]:
        holder = row[0].group("row")
        names = own_names(holder, self._view.screen) if holder else []
        # A row that has only a date or a number for a name goes by what it is for, not whose it is.
        is_nameless = all(map(read_quantity, names))
        others = (
            cell
            for cell in naming_cells(row)
            if not cell.description
            or means(cell.description, "key")
            or (is_nameless and not _is_of_someone(cell.description))
        )
        # On the page of customers, the column "Customer" has their names. On that of orders it does not.
        of_sort = (cell for cell in row if terms(cell.description) and terms(cell.description) <= self._sorts)
        return [*names, *(cell.name for cell in (*others, *of_sort))]

    def _divides(self, separator: str, row: list[Element], name: str) -> bool:
        """ "Ann - Admin" is Ann among rows that all have two parts, but "Mug - old" is not Mug among mugs."""
        if is_table([row]):
            return False
        holder = row[0].group("list")
        others = [each for each in self._rows.values() if each is not row and each[0].group("list") == holder]
        lines = [[fold(text) for text in self._names(each)] for each in others]
        # "Mug - red" and "Mug - blue" are two mugs.
        return bool(lines) and all(
            any(separator in text and not has_words(text.partition(separator)[0], name) for text in each)
            for each in lines
        )

    def _was_made_of(self, row: list[Element], name: str) -> bool:
        """The run typed the name, not as a search, and the row came. The app added the rest of its line."""
        view = self._view
        if not any(same(typed, name) for typed in view.typed) or row[0].ref not in self._brought:
            return False
        was_there = any(has_words(cell.name, name) for cell in view.listed_before.values())
        return not (view.is_in_a_field(name) or was_there)

    @cached_property
    def _sorts(self) -> frozenset[str]:
        return page_terms(self._view) | _ANY_SORT

    @cached_property
    def _brought(self) -> set[str]:
        return {each.ref for move in self._view.scene.moves for each in move.change.shown}


def is_whole(cell: Element, text: str) -> bool:
    """Under a header, "Admin" is not what "Super Admin" says. Prose and figures have their words as parts."""
    more = (len(tokens(cell.name)) - len(tokens(text))) / (2 if has_han(cell.name) else 1)
    is_label = cell.description and more <= _MOST_QUALIFIERS
    if not is_label or cell.is_control or read_quantity(text):
        return True
    return any(same(each, text) for each in (cell.name, *_MEMBERS.split(cell.name)))


def _is_of_someone(header: str) -> bool:
    return mentions(header, "framing", "relation") or "#customer" in terms(header)


def _has(row: list[Element], text: str) -> bool:
    cells = (cell for cell in row if has_words(cell.name, text) and not tone.is_negated(cell.name, text))
    return any(is_whole(cell, text) or uncounted(cell.name) == name_key(text) for cell in cells)


def is_attribute(cell: Element, text: str) -> bool:
    """A status, a role or a figure, which no record is called by."""
    if read_quantity(text) and not text.isdecimal():
        return has_words(cell.name, text)
    return same(cell.name, text) and (
        means(cell.description, "quality") or means(text, "state") or text.isdecimal()
    )
