"""What kind of thing a line of an app's text says: no, done, not yet, or nothing found."""

from __future__ import annotations

import re
from functools import lru_cache

from surefoot.language.patterns import Patterns
from surefoot.language.text import contains, fold, tokens

_TONE = Patterns("tone")
_QUOTED = re.compile(r"\"[^\"]*\"|「[^」]*」|『[^』]*』|《[^》]*》|(?<!\w)'[^']*'(?!\w)")
_SENTENCE_END = re.compile(r"(?<=[.!?;])(?<!\.\.\.)\s+|(?<=[。!?;])(?=[^\x00-\x7f])|(?<=。)|\s\|\s")
_LONGEST_MESSAGE = 600
_remembered = lru_cache(maxsize=1 << 14)


@_remembered
def sentences(text: str) -> tuple[str, ...]:
    """The folded sentences of a text."""
    whole = _SENTENCE_END.split(fold(text))
    return tuple(part for each in whole for part in _TONE.any("then_future").split(each) if part)


def _own_words(text: str) -> tuple[str, ...]:
    """The sentences without what they quote, since a record may be named "Login failed"."""
    folded = fold(text)[:_LONGEST_MESSAGE]
    return sentences(folded if _QUOTED.fullmatch(folded) else _QUOTED.sub('"_"', folded))


def _asserts(key: str, text: str) -> bool:
    return any(
        _TONE.search(key, _TONE.drop("harmless", sentence)) and not _TONE.search("condition", sentence)
        for sentence in _own_words(text)
    )


@_remembered
def is_refusal(text: str) -> bool:
    """An error, a denial or a complaint about a value; not a mention of errors, and not help text."""
    return _asserts("refusal", text)


def is_denial(text: str) -> bool:
    """A refusal of a whole page: forbidden, not found, a server error."""
    return _asserts("denial", text)


def is_rule(text: str) -> bool:
    """ "Must be 8 characters": help while it stands by a field, a complaint when it comes as an answer."""
    return _asserts("rule", text)


def is_trouble(text: str) -> bool:
    """Words that make an alert a complaint, though elsewhere they are ordinary: "Out of stock"."""
    return _asserts("trouble", text)


def is_bad_news(text: str) -> bool:
    """Trouble that is more than a rule or a bare denial, which help text is full of."""
    return is_refusal(text) or _asserts("bad_news", text)


@_remembered
def is_success(text: str) -> bool:
    """Says that something was done, and nothing against it."""
    own = [_TONE.drop("harmless", sentence) for sentence in _own_words(text)]
    return any(
        _TONE.search("success", sentence) and not (_TONE.search("no_news", sentence) or is_unreal(sentence))
        for sentence in own
    ) and not is_refusal(text)


@_remembered
def is_pending(text: str) -> bool:
    """Under way, still to come, or waiting for a confirmation."""
    return any(_TONE.search("pending", sentence) for sentence in _own_words(text))


def is_unreal(sentence: str) -> bool:
    """A question, a condition or a promise."""
    return any(_TONE.search("unreal", own) for own in _own_words(sentence))


@_remembered
def is_empty_result(text: str) -> bool:
    return _asserts("empty", text)


def has_negation(text: str) -> bool:
    return any(_TONE.search("negation", _TONE.drop("harmless", own)) for own in _own_words(text))


def is_negated(text: str, phrase: str) -> bool:
    """Whether the phrase stands in the text, and is denied wherever it does."""
    if not tokens(phrase):
        return False
    folded = fold(text)
    words = r"\W*".join(map(re.escape, tokens(phrase)))
    places = list(re.finditer(rf"(?<![a-z0-9]){words}(?![a-z0-9])", folded))
    return bool(places) and all(
        _TONE.search("negation_before", folded[max(0, place.start() - 60) : place.start()])
        or _TONE.search("negation_after", folded[place.end() :])
        for place in places
    )


def is_echo(text: str, phrase: str) -> bool:
    """Whether the phrase is there only as a query said back, as in "No results for bob"."""
    match = _TONE.any("echo").search(fold(text)[:_LONGEST_MESSAGE])
    return match is not None and contains(match[match.lastindex or 0], phrase)


def deeds(text: str) -> list[str]:
    """The words that say what was done: "saved", "删除"."""
    return [match[0] for own in _own_words(text) for match in _TONE.any("deed").finditer(own)]
