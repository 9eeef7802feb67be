"""The row that a sentence describes in some of that row's own words: "the 2nd floor printer ticket"."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from surefoot.core.screen import Element, Group, Screen
from surefoot.deciders.rules.gist.literals import is_kind_word
from surefoot.deciders.rules.gist.words import Range, Word, words_of
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.text import contains
from surefoot.screens.rows import record_row, rows_of

_BREAKS = ("glue", "to", "stating", "then", "wish", "not", "mark", "pointing", "owning", "quoted", "purpose")
_ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b")
_SHORTEST_HAN = 3  # characters
_MOST_ROWS = 200


class Described(NamedTuple):
    title: Element
    place: Range  # of the words that describe the title
    others: tuple[tuple[Range, Element], ...]  # more words that the row bears out, each with its cell
    has_kind: bool


class _Phrase(NamedTuple):
    """Words with no small one between them."""

    words: tuple[Word, ...]
    lead: Word | None
    after: Word | None

    @property
    def core(self) -> tuple[Word, ...]:
        return self.words[:-1] if len(self.words) > 1 and is_kind_word(self.words[-1]) else self.words

    @property
    def has_kind(self) -> bool:
        is_pointed_at = self.after is not None and self.after.has("han") and self.after.text[0] in "那这這"
        is_a_record = self.after is not None and self.after.terms == {"#record"}
        return self.core != self.words or is_pointed_at or is_a_record

    @property
    def place(self) -> Range:
        return self.core[0].start, self.core[-1].end

    @property
    def describes(self) -> bool:
        """A bare name is no description: "Ann" is not "Ann Lee", nor "buy milk" "Buy oat milk"."""
        if all(is_kind_word(word) for word in self.core):
            return False
        if self.core[0].has("han"):
            return self.has_kind and self.place[1] - self.place[0] >= _SHORTEST_HAN - 1
        is_definite = self.lead is not None and self.lead.has("definite", "pointing", "own")
        is_plain = len(self.core) > 1 and not all(word.has("capital", "number") for word in self.core)
        return is_definite and (self.has_kind or is_plain)


def described_row(text: str, screen: Screen) -> Described | None:
    """The one row that has every word of a phrase, and more of the sentence than any other such row."""
    phrases = list(_phrases_in(words_of(text)))
    if not any(each.describes for each in phrases):
        return None
    rows = rows_of(screen)[:_MOST_ROWS]
    found = [each for row in rows if (each := _as_described(phrases, _cells_of(row, screen)))]

    def weight(row: Described) -> tuple[int, int]:
        return row.place[1] - row.place[0], len(row.others)

    best = [each for each in found if weight(each) == max(map(weight, found))]
    return best[0] if len(best) == 1 else None


def _phrases_in(words: Sequence[Word]) -> Iterator[_Phrase]:
    for is_break, run in groupby(enumerate(words), lambda pair: pair[1].has(*_BREAKS)):
        places = [at for at, _ in run]
        first, end = places[0], places[-1] + 1
        if not is_break:
            first += words[first].has("han") and words[first].is_listed and end - first > 1  # its verb
            yield _Phrase(
                tuple(words[first:end]), words[first - 1] if first else None, next(iter(words[end:]), None)
            )


def _cells_of(row: Group, screen: Screen) -> list[Element]:
    cells = [
        each for each in screen.members(row) if each.role in ("text", "link", "heading") and each.in_sight
    ]
    return cells if cells and record_row(cells[0], screen) else []


def _as_described(phrases: list[_Phrase], cells: list[Element]) -> Described | None:
    held = {phrase: cell for phrase in phrases if (cell := _cell_with(phrase.core, cells))}
    main = max((each for each in held if each.describes), key=lambda each: len(each.core), default=None)
    if main is None:
        return None
    others = (
        (each.place, cell)
        for each, cell in held.items()
        if each != main and not (each.lead and each.lead.has("becoming", "giving"))  # that is a new value
        if any(word.is_literal or word.has("capital") for word in each.core)
    )
    return Described(held[main], main.place, tuple(others), main.has_kind)


def _cell_with(words: Sequence[Word], cells: list[Element]) -> Element | None:
    holding = (cell for cell in cells if all(_has(cell.name, word) for word in words))
    return min(holding, key=lambda cell: len(cell.name), default=None)


def _has(cell: str, word: Word) -> bool:
    if word.has("han"):
        return contains(cell, word.text)
    wanted = terms(_ORDINAL_ENDING.sub("", word.text))
    return bool(wanted) and wanted <= terms(cell) | terms(identifier_words(cell) if "@" in cell else "")
