"""What a claim asserts: in which mood, of what, and with which names and numbers."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum, auto

from surefoot.checks.criteria.things import GRAMMAR, NUMBER, to_number
from surefoot.language import tone
from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import terms
from surefoot.language.patterns import Patterns
from surefoot.language.quoting import quotations, unquote
from surefoot.language.text import fold, has_han

WORDS = Patterns("claims")
_LATIN_WORD = re.compile(r"[A-Za-z][A-Za-z0-9]*(?:[.@_-][A-Za-z0-9]+)*")


class Mood(Enum):
    REFUSED = auto()
    EMPTY = auto()
    DENIED = auto()  # any other negation
    PENDING = auto()
    DONE = auto()
    PLAIN = auto()


def mood_of(text: str) -> Mood:
    for mood, test in (
        (Mood.EMPTY, tone.is_empty_result),
        (Mood.REFUSED, tone.is_refusal),
        (Mood.DONE, tone.is_success),
        (Mood.PENDING, tone.is_pending),
        (Mood.DENIED, tone.has_negation),
    ):
        if test(text):
            return mood
    return Mood.PLAIN


def with_kin(said: frozenset[str], key: str = "akin") -> frozenset[str]:
    """A line's terms, and those of what it thereby also speaks of."""
    rules = (entry.split(" => ") for entry in word_lists("claims")[key])
    return said.union(*(_each(right) for left, right in rules if _each(left) <= said))


def _each(words: str) -> frozenset[str]:
    return frozenset(term for word in words.split() for term in terms(word))


def numbers_in(text: str) -> frozenset[float]:
    return frozenset(map(to_number, NUMBER.findall(fold(text))))


@dataclass(frozen=True)
class Sense:
    text: str  # folded, without "the page says that"
    mood: Mood
    names: tuple[str, ...]
    numbers: frozenset[float]


def sense_of(claim: str) -> Sense:
    text = WORDS.drop("frame", fold(claim)).strip(" .。")
    own = re.sub(r'"[^"]*"', '"_"', text)
    for number, words in enumerate(word_lists("criteria", "en")["numbers"]):
        text = re.sub(rf"\b(?:{words})\b(?= \w+s (?:are|were|have)\b)", str(number), text)
    if caught := next(WORDS.readings("confirmation", text), None):
        text = f"{caught['of'][0]} confirmed"
    if WORDS.search("confirms", fold(claim)) and mood_of(text) is Mood.PLAIN:
        text += " succeeded"  # "a message confirms the deletion"
    refusing = WORDS.any("refusing").search(own)
    mood = mood_of(text)
    if refusing:
        mood = Mood.DENIED if tone.is_negated(own, refusing[0]) else Mood.REFUSED
    return Sense(text, mood, _names(claim), numbers_in(text))


def _names(claim: str) -> tuple[str, ...]:
    """Quotations, and the words that can only be some record's name."""
    names = [unquote(quoted) for quoted in quotations(claim)]
    for quoted in quotations(claim):
        claim = claim.replace(quoted, '""')
    words = _LATIN_WORD.findall(claim)
    for at, word in enumerate(words):
        is_known = all(term.startswith("#") for term in terms(word))
        is_subject = at == 0 and words[1:2] in (["is"], ["was"], ["has"])
        follows_kind = at > 0 and GRAMMAR.fits("record", words[at - 1]) and not GRAMMAR.search("verb", word)
        follows_kind = follows_kind and words[at + 1 : at + 2] in (["is"], ["was"], ["has"])
        is_marked = not word.replace("-", "").isalpha() or (at > 0 and word[0].isupper()) or has_han(claim)
        if not is_known and (is_marked or is_subject or follows_kind):
            names.append(word)
    return tuple(names)
