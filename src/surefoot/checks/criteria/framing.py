"""A statement as a row of words, some of which only frame what it says."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations

from surefoot.checks.criteria.parts import Statement
from surefoot.checks.criteria.things import NUMBER, to_number
from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import term_list
from surefoot.language.text import fold, spaced, tokens

Span = tuple[int, int]

_PARTS_OF_SPEECH = ("frame", "is", "has", "owner", "possessive", "every", "only", "not", "yes", "no")
_POSSESSIVE = re.compile(r"(?:'s|(?<=s)')(?= |$)")


def phrases(key: str) -> tuple[str, ...]:
    return word_lists("framing")[key]


def is_word(text: str, key: str) -> bool:
    return spaced(text) in _spaced(key)


def means(text: str, key: str) -> bool:
    """Whether the text is a phrase of the list, a synonym or a translation."""
    return is_word(text, key) or term_list(text) in _meanings(key)


def alike(text: str, key: str = "alike") -> list[str]:
    """The text, and the phrases that the list pairs it with."""
    sets = (entry.split("|") for entry in phrases(key))
    return [text, *(other for each in sets if spaced(text) in map(spaced, each) for other in each)]


@cache
def _spaced(key: str) -> frozenset[str]:
    return frozenset(map(spaced, phrases(key)))


@cache
def _meanings(key: str) -> frozenset[tuple[str, ...]]:
    return frozenset(filter(None, map(term_list, phrases(key))))


def figure_in(text: str) -> float | None:
    """The number, if the text is one number or price and nothing else. Leading zeros make it a code."""
    bare = fold(text).strip("$€£¥% ")
    return to_number(bare) if NUMBER.fullmatch(bare) and not re.match(r"0\d", bare) else None


class Words:
    """A quotation is one word."""

    def __init__(self, statement: Statement) -> None:
        self.words: list[str] = []
        self.quoted: set[int] = set()
        rest = statement.text
        for quotation in statement.quotations:
            before, _, rest = rest.partition(f'"{quotation}"')
            self.words += _split(before)
            self.quoted.add(len(self.words))
            self.words.append(quotation)
        self.words += _split(rest)

    def text(self, span: Span) -> str:
        return " ".join(self.words[slice(*span)])

    def is_place_word(self, span: Span) -> bool:
        return is_word(self.text(span), "within")

    def is_of_presence(self, span: Span) -> bool:
        return self.is_place_word(span) or is_word(self.text(span), "present")


def _split(text: str) -> tuple[str, ...]:
    return tokens(_POSSESSIVE.sub(" s", fold(text)))


class Index:
    """The runs of words, by their text, their meaning and their number."""

    def __init__(self, words: Words) -> None:
        self.literal: dict[str, list[Span]] = defaultdict(list)
        self.meaning: dict[tuple[str, ...], list[Span]] = defaultdict(list)
        self.figures: dict[float, list[Span]] = defaultdict(list)
        self.framing: list[tuple[Span, str]] = []
        for span in _spans(words):
            start, end = span
            text = words.text(span)
            self.literal[spaced(text)].append(span)
            if (figure := figure_in(text)) is not None:
                self.figures[figure].append(span)
            if start in words.quoted:
                continue
            self.framing += [(span, key) for key in _PARTS_OF_SPEECH if is_word(text, key)]
            # The vocabulary drops small words, and each of them must be accounted for.
            meaning = term_list(text)
            shorter = (words.text((start + 1, end)), words.text((start, end - 1)))
            if meaning and (meaning not in map(term_list, shorter) or spaced(text) in concept_phrases()):
                self.meaning[meaning].append(span)
        self.of_presence = {span for span, _ in self.framing if is_word(words.text(span), "present")}


@cache
def concept_phrases() -> frozenset[str]:
    return frozenset(spaced(phrase) for each in word_lists("concepts").values() for phrase in each)


def _spans(words: Words) -> Iterator[Span]:
    for start, end in combinations(range(len(words.words) + 1), 2):
        if end - start == 1 or words.quoted.isdisjoint(range(start, end)):
            yield start, end
