"""What words mean, as far as a vocabulary can tell: synonyms and translations share a concept."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from surefoot.language.lexicon import word_lists
from surefoot.language.text import has_han, tokens

_FILLER = "#filler"
_WORD_PARTS = re.compile(r"(?<=[a-z])(?=[A-Z])|[\W_]+")
_CACHED_TEXTS = 1 << 16


@cache
def _stemmer() -> Callable[[str], str]:
    from Stemmer import Stemmer

    stem: Callable[[str], str] = Stemmer("english").stemWord
    kept = frozenset(word_lists("labels")["unstemmed"])
    return lambda word: word.removesuffix("s") if word in kept else stem(word)


@lru_cache(maxsize=_CACHED_TEXTS)
def stems(text: str) -> tuple[str, ...]:
    """The tokens without their endings, and hyphenated words taken apart."""
    stem = _stemmer()
    return tuple([stem(part) for token in tokens(text) for part in _unhyphenated(token)])


def _unhyphenated(token: str) -> list[str]:
    return token.split("-") if token.replace("-", "").isalpha() else [token]


@cache
def _vocabulary() -> tuple[dict[tuple[str, ...], str], dict[str, int]]:
    """The concept of each phrase, and for each first word the length of its longest phrase."""
    concepts: dict[tuple[str, ...], str] = {}
    longest: dict[str, int] = {}
    for concept, phrases in word_lists("concepts").items():
        for phrase in map(stems, phrases):
            concepts.setdefault(phrase, f"#{concept}")
            longest[phrase[0]] = max(longest.get(phrase[0], 0), len(phrase))
    return concepts, longest


def _segments(words: tuple[str, ...]) -> Iterator[str]:
    concepts, longest = _vocabulary()
    at = 0
    while at < len(words):
        for length in range(min(longest.get(words[at], 0), len(words) - at), 0, -1):
            if concept := concepts.get(words[at : at + length]):
                yield concept
                at += length
                break
        else:
            yield words[at]
            at += 1


@lru_cache(maxsize=_CACHED_TEXTS)
def term_list(text: str) -> tuple[str, ...]:
    """In order: concepts such as "#delete", stems of other words, and pairs of other Chinese characters."""
    found: list[str] = []
    run = ""
    for segment in (*_segments(stems(text)), _FILLER):
        if not segment.isascii() and has_han(segment):
            run += segment
            continue
        if run:
            found += [run[at : at + 2] for at in range(max(len(run) - 1, 1))]
            run = ""
        if segment != _FILLER:
            found.append(segment)
    return tuple(found)


@lru_cache(maxsize=_CACHED_TEXTS)
def terms(text: str) -> frozenset[str]:
    return frozenset(term_list(text))


def coverage(wanted: str, text: str) -> float:
    """The share of the wanted terms that the text has."""
    needed = terms(wanted)
    return len(needed & terms(text)) / len(needed) if needed else 0.0


def likeness(one: str, other: str) -> float:
    """1 when both say the same thing, less for each term that only one of them has."""
    first, second = terms(one), terms(other)
    return 2 * len(first & second) / (len(first) + len(second)) if first and second else 0.0


def identifier_words(identifier: str) -> str:
    """A developer's name, "firstName" or "id_first_name", as words."""
    return " ".join(_WORD_PARTS.split(identifier)).strip()
