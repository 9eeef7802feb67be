"""Names in a question that nothing in the chosen row accounts for, so that it is about something else."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from surefoot.language.lexicon import english_words, is_one_of, mentions
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.text import HAN, contains, fold
from surefoot.screens.labels import listed_terms

_WORD = re.compile(rf"[^\W{HAN}]+(?:[.@/-][^\W{HAN}]+)*")
_NUMBER = re.compile(r"\d+")


class Known(NamedTuple):
    names: Sequence[str]  # the record's own
    own: Sequence[str]  # its cells and their headers, and the user's words
    around: Sequence[str]  # what else the screen says, outside any row


def is_strange(word: str, known: Known) -> bool:
    """Whether it is neither an ordinary word nor on the screen."""
    is_seen = terms(word) <= terms(" , ".join([*known.own, *known.around]))
    return not (is_seen or fold(word) in english_words() or any(each[0] == "#" for each in terms(word)))


def names_a_stranger(line: str, thing: str, known: Known) -> bool:
    """`thing` is what the line is about to delete, and holds none of the record's names."""
    if any(each.endswith(("...", "…")) for each in known.own):
        return False  # the row does not show all of its name
    words = [each for each in _WORD.findall(line) if contains(thing, each)]
    pieces = set(identifier_words(fold(" ".join(known.names))).split())
    for before, word in zip(["", *words], words, strict=False):
        if any(contains(each, word) for each in known.own):
            continue
        parts = identifier_words(word.lower()).split()
        if parts[1:] and (pieces.intersection(parts) or ("-" not in word and is_strange(word, known))):
            return True
        if word[0].isupper() and not word.isupper() and _is_a_name(word, before, line, known):
            return True
    return _has_other_numbers(words, known)


def _is_a_name(word: str, before: str, line: str, known: Known) -> bool:
    """A title capitalises any word, but in "the calendar Work" only a name has a capital."""
    if terms(word) <= listed_terms("kind") | listed_terms("any_kind"):
        return False
    follows_kind = before.islower() and not any(
        is_one_of(before, "labels", e) for e in ("article", "pointing")
    )
    if follows_kind and before != "all":
        is_title = any(each.startswith(word) and each in line for each in known.around)
        return is_title or not terms(word) <= terms(" , ".join(known.around))
    return not before and line.rstrip().endswith("?") and is_strange(word, known)


def _has_other_numbers(words: Sequence[str], known: Known) -> bool:
    """Where the record goes by a number or a date. A number that comes first is a count."""
    while words and (not terms(words[0]) - {"#all"} or mentions(words[0], "labels", "belonging")):
        words = words[1:]
    if not words or words[0].isdecimal() or not any(_NUMBER.search(each) for each in known.names):
        return False
    return not _numbers(words) <= _numbers(known.own)


def _numbers(texts: Sequence[str]) -> set[str]:
    return {each.lstrip("0") for each in _NUMBER.findall(" ".join(texts))}
