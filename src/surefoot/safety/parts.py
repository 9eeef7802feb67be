"""Finding the parts of a value that give it away alone: a first name, or a card's last four digits."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from surefoot.core.screen import MASK_CHARACTERS, Screen, per_screen
from surefoot.language.meaning import terms
from surefoot.language.text import HAN, fold, has_han
from surefoot.safety.likeness import letters
from surefoot.safety.spellings import Span, is_everyday

# A host with its port, and an escape such as %20, are passed over.
_WORD = re.compile(rf"://[^/\s]*|%[0-7][0-9a-fA-F]|([{HAN}]+|(?:[^\W_{HAN}]|%[89a-fA-F][0-9a-fA-F])+)")
_MASKED = re.compile(
    rf"(?:[{MASK_CHARACTERS}]{{2}}|xx|ending in|ending|ends in|尾[号號][为為]?)[\s:-]*([0-9a-z]+)", re.I
)
_BEFORE_MASK = re.compile(rf"(?<![0-9a-z])([0-9a-z]{{4,}})[\s-]?[{MASK_CHARACTERS}]{{2}}", re.I)
_AMOUNT = re.compile(r"[$€£¥]?([1-9]\d{0,2}(?:,?\d{3}){1,3})(?:\.\d\d?)?")
_DIGITS = re.compile(r"://[^/\s]*|(\d{4,})")
# A mail domain, a host, a folder and a file's extension are shared with much else.
_SHARED = re.compile(
    r"@[\w.-]+\.\w+|^\w+://[^/\s]*|^(?:[/~.]|\w:\\).*[/\\]|\.(?:png|jpe?g|pdf|txt|csv|docx?|xlsx?|zip)$"
)
_YEAR = re.compile(r"(?:19|20)\d\d")
_MOST_WORDS = 6  # of a name or an address; in a longer text, ordinary words tell nothing
_LONG_WORD = 10
_PIECE = 5  # characters


def _words(text: str, han_sizes: tuple[int, ...] = (2, 3)) -> Iterator[tuple[str, Span]]:
    """Chinese has no spaces, so any few characters in a row count as a word."""
    for found in _WORD.finditer(text):
        word, start = found[1], found.start()
        if word and has_han(word):
            for size in han_sizes:
                for at in range(len(word) - size + 1):
                    yield word[at : at + size], (start + at, start + at + size)
        elif word:
            yield word, found.span()


class Parts:
    def __init__(self, value: str) -> None:
        self._value, self._letters = value, letters(value)
        self._digits = re.sub(r"\D", "", value) if value[-1].isdigit() else ""
        own = _SHARED.sub(" ", value)
        words = [word for word, _ in _words(own, (2,) if len(own) <= 3 else (3,))]
        words += [own[:2], own[2:]] if len(own) == 4 and has_han(own[0]) and has_han(own[-1]) else []
        is_short = len(own.split()) <= _MOST_WORDS
        self._words = {
            letters(word)
            for at, word in enumerate(words)
            if _is_telling(word) and (is_short or len(word) >= _LONG_WORD or (at and not word.islower()))
        } - {self._letters}
        # A key has no words, and any few of its characters in a row are a part of it.
        codes = (letters(word) for word in words if _is_code(word))
        self._pieces = {each[at : at + _PIECE] for each in codes for at in range(len(each) - _PIECE + 1)}
        self._amount = _regrouped_amount(value)
        self._is_typed = False

    def learn(self, screen: Screen) -> bool:
        """Whether it found a word to be the app's own: one in a label or a row before the value is typed."""
        if self._is_typed or not self._words:
            return False
        held = (letters(each.value) for each in screen.controls if each.takes_text and each.value)
        self._is_typed = any(word in value for value in held for word in self._words)
        return not self._is_typed and self.spare(_labels(screen))

    def spare(self, text: str) -> bool:
        """Stop hiding the words that this text has apart from the whole value. Whether there were any."""
        rest = fold(text).replace(fold(self._value), " ")
        own = {
            word
            for word in self._words
            if re.search(rf"(?<![a-z]){word}(?![a-z])", rest) and not word.isdigit()
        }
        self._words -= own
        return bool(own)

    def spans(self, text: str) -> Iterator[Span]:
        bare = letters(text)
        if len(self._words) > _MOST_WORDS or any(word in bare for word in self._words):
            yield from _joined(span for word, span in _words(text) if letters(word) in self._words)
        if any(piece in bare for piece in self._pieces):
            codes = ((letters(word), span) for word, span in _words(text) if _is_code(word))
            yield from (span for word, span in codes if len(word) >= _PIECE and word in self._letters)
        if len(self._letters) >= 6:
            heads = (each for each in _BEFORE_MASK.finditer(text) if each[1] in self._value)
            yield from (each.span(1) for each in heads if _is_telling(each[1]))
        if self._amount:
            yield from (each.span() for each in self._amount.finditer(text) if self._value not in each[0])
        if len(self._digits) >= 6 and self._digits[-4:] in text:
            yield from (
                each.span(1) for each in _DIGITS.finditer(text) if each[1] and self._digits.endswith(each[1])
            )
        if len(self._letters) >= 6 and self._letters[-2:] in bare:
            for found in _MASKED.finditer(text):
                if len(end := found[1].lower().lstrip("x")) > 1 and self._letters.endswith(end):
                    yield found.end() - len(end), found.end()


def _is_telling(word: str) -> bool:
    if word.isdigit():
        return len(word) >= 4 and not _YEAR.fullmatch(word)
    is_known = is_everyday(word) or all(term.startswith("#") for term in terms(word))
    return (len(word) >= 3 or has_han(word)) and not is_known


def _is_code(word: str) -> bool:
    return word.isascii() and not (word.isalpha() or word.isdigit())


def _regrouped_amount(value: str) -> re.Pattern[str] | None:
    """A figure of a thousand or more, with the separators of any country."""
    if not (found := _AMOUNT.fullmatch(value)) or _YEAR.fullmatch(value):
        return None
    whole = r"[,.'’\s]?".join(re.sub(r"\D", "", found[1]))
    return re.compile(rf"(?<![0-9A-Za-z:/])(?<!\d[,.]){whole}(?:[.,]\d\d?)?(?![,.]?\d)")


def _joined(spans: Iterable[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            start, end = joined[-1][0], max(end, joined.pop()[1])
        joined.append((start, end))
    return joined


@per_screen
def _labels(screen: Screen) -> str:
    named = (each.name for each in screen.elements if each.is_control or each.group("row"))
    return "\n".join([screen.url, *named])
