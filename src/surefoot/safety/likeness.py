"""Finding what an app has made of a value: a slug, a name turned round, a part of a long text.

Only letters and digits are compared. What is found may be something else that looks alike, as "Bob Smith"
is not the user "bob.smith", so it is hidden without being called that value.
"""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import accumulate, pairwise
from urllib.parse import unquote

from surefoot.language.text import fold, has_han
from surefoot.safety.spellings import Span, is_everyday

_UNIT = re.compile(
    r"%[c-f][0-9a-f](?:%[89ab][0-9a-f])+|%[0-7][0-9a-f]|&#?\w{2,8};|\\u[0-9a-f]{4}|\\[nrt]|.", re.I | re.S
)
_ESCAPE_OR_FOREIGN = re.compile(r"[%&\\\x80-\U0010ffff]")
_NO_LETTER = re.compile(r"[\W_]+")
_CUT = re.compile(r"[\s+]*(?:$|…|\.\.\.)")
_SHORTEST = 6  # letters, of a value whose marks and spacing may differ
_TELLING = 10  # letters that no other text has by chance
_RUN = 20  # letters in a row that give away a long text
_WIDEST_GAP = 6
_LONGEST_IN_PIECES = 64


@cache
def _letters_of(unit: str) -> str:
    if len(unit) > 1:
        unit = (
            chr(int(unit[2:], 16))
            if unit[:2] == "\\u"
            else ""
            if unit[0] == "\\"
            else html.unescape(unquote(unit))
        )
    return _NO_LETTER.sub("", unicodedata.normalize("NFKD", fold(unit)))


@lru_cache(maxsize=1 << 16)
def letters(text: str) -> str:
    """Its letters and digits, past escapes, case, accents and Chinese script."""
    if _ESCAPE_OR_FOREIGN.search(text):
        return "".join(map(_letters_of, _UNIT.findall(text)))
    return _NO_LETTER.sub("", text.lower())


@lru_cache(maxsize=16)
def _places(text: str) -> list[Span]:
    """Where each of its `letters` stands."""
    return [unit.span() for unit in _UNIT.finditer(text) for _ in _letters_of(unit[0])]


def _forms(value: str) -> Iterator[str]:
    words, bare = _NO_LETTER.sub(" ", value).split(), letters(value)
    if value.isalpha() and not value.isascii() and not has_han(value):
        yield bare  # only its accents can go
    if len(bare) < _SHORTEST or (value.isalpha() and not has_han(value)) or is_everyday(" ".join(words)):
        return
    yield bare
    if bare.isdigit() and 10 <= len(bare) <= 13:  # a phone number without its trunk or country code
        yield bare[1:] if bare[0] == "0" else bare[-10:]
    if len(names := value.split()) in (2, 3) and bare.isalpha():
        yield from (letters("".join(names[at:] + names[:at])) for at in range(1, len(names)))
    yield from (line for line in map(letters, value.splitlines()) if len(line) >= _TELLING)


class Likeness:
    def __init__(self, value: str) -> None:
        self._value, self._letters = value, letters(value)
        self._forms = set(_forms(value))
        self._is_long = len(self._letters) >= 2 * _RUN

    def spans(self, text: str) -> Iterator[Span]:
        if not self._forms:
            return
        bare = letters(text)
        for first, last in (*self._whole(bare), *self._runs(bare)):
            places = _places(text)[first:last]
            start, end = places[0][0], places[-1][1]
            is_close = all(two[0] - one[1] <= _WIDEST_GAP for one, two in pairwise(places))
            if last - first >= _RUN or (
                is_close and (last - first >= _TELLING or _is_apart(text, start, end))
            ):
                yield start, end
        yield from self._cut_short(text, bare)

    def _whole(self, bare: str) -> Iterator[Span]:
        for form in self._forms:
            at = bare.find(form)
            while at >= 0:
                yield at, at + len(form)
                at = bare.find(form, at + 1)

    @cached_property
    def _stretches(self) -> set[str]:
        return {self._letters[at : at + _RUN] for at in range(len(self._letters) - _RUN + 1)}

    def _runs(self, bare: str) -> Iterator[Span]:
        start = None
        for at in range(len(bare) - _RUN + 2 if self._is_long else 0):
            if bare[at : at + _RUN] in self._stretches:
                start = at if start is None else start
            elif start is not None:
                yield start, at + _RUN - 1
                start = None

    def _cut_short(self, text: str, bare: str) -> Iterator[Span]:
        """Its beginning, where the text breaks off."""
        if len(self._letters) > _TELLING and (first := bare.rfind(self._letters[:_TELLING])) >= 0:
            same = sum(accumulate(map(str.__eq__, bare[first:], self._letters), min))
            start, end = _places(text)[first][0], _places(text)[first + same - 1][1]
            if _CUT.match(text, end):
                yield start, end

    @cached_property
    def beginnings(self) -> set[str]:
        """The texts that may be the first of its pieces."""
        if not 4 <= len(self._letters) <= _LONGEST_IN_PIECES:
            return set()
        spellings = (self._value, self._letters, self._letters.upper())
        return {each[:size] for each in spellings for size in range(1, len(each))}

    def pieces(self, texts: Sequence[str]) -> Sequence[str]:
        """The first of these texts, if together they spell it, as the boxes for a card number do."""
        rest = self._letters
        for count, text in enumerate(texts, 1):
            if not rest.startswith(letters(text)):
                break
            if not (rest := rest.removeprefix(letters(text))):
                return [each for each in texts[:count] if letters(each)] if count > 1 else ()
        return ()


def _is_apart(text: str, start: int, end: int) -> bool:
    """Whether it is no part of a longer word. Chinese has no spaces to tell by."""
    before, after = text[start - 1 : start], text[end : end + 1]
    if re.search(r"%[0-9a-fA-F]{2}$", text[max(start - 3, 0) : start]):
        before = ""
    return not any(each.isalnum() and not has_han(each) for each in (before, after))
