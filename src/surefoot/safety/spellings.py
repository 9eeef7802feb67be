"""Finding a value in text, however an app, a URL or a file format has spelled it."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterator
from functools import cache, cached_property
from html.entities import codepoint2name

from surefoot.language.lexicon import word_lists
from surefoot.language.text import HAN, fold, simplify

Span = tuple[int, int]

_WORD = rf"[^\W_{HAN}]"
# An escape such as %20 or \n ends in a letter or a digit, yet separates words.
_START = rf"(?:(?<!{_WORD})|(?<=%[0-9a-f]{{2}})|(?<=\\[nrt])|(?<=\\u[0-9a-f]{{4}}))"
_END = rf"(?!{_WORD})"
_SPACE = r"(?:\s|\+|%(?:25)?(?:20|0a|0d|09)|\\[nrt]|&nbsp;)"
_NUMBER_GAP = r"(?:[\s().+\u2010-\u2015-]|%2[089b]){0,3}"
_ELLIPSIS = re.compile(r"…|\.\.\.")
_QUOTES = "\"'`“”‘’「」『』«»"
_SHORTEST_FRAGMENT = 4
_SPELLED_OUT = 256  # of a longer value, this many characters at each end are matched


class _Spelling:
    """A pattern that is compiled and run only on text that holds a plain part of what it spells."""

    def __init__(self, pattern: str, spelled: str) -> None:
        self._source = pattern
        self._clue = max(re.findall("[a-zA-Z0-9]*", spelled[:_SPELLED_OUT]), key=len).lower()

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(self._source, re.IGNORECASE)

    def find(self, text: str) -> list[Span]:
        return [match.span() for match in self._pattern.finditer(text)] if self._clue in text.lower() else []


def _character(char: str) -> str:
    if char.isascii() and char.isalnum():
        return char
    units = char.encode("utf-16-be", "surrogatepass").hex(" ", 2).split()
    forms = [
        "".join(f"%(?:25)?{byte:02x}" for byte in char.encode("utf-8", "surrogatepass")),
        "".join(rf"\\u{unit}" for unit in units),
        f"&#0*{ord(char)};",
        f"&#x0*{ord(char):x};",
    ]
    if name := "apos" if char == "'" else codepoint2name.get(ord(char)):
        forms.append(f"&{name};")
    if char in "\"'\\/":
        forms.append(rf"\\{re.escape(char)}")
    forms += map(re.escape, dict.fromkeys([simplify(char), fold(char) or char, char.upper()]))
    return f"(?:{'|'.join(forms)})"


def _spelled(text: str) -> str:
    return "".join(
        f"{_SPACE}+" if part.isspace() else _character(part) for part in re.findall(r"\s+|.", text)
    )


def _regrouped(value: str) -> Iterator[str]:
    """A phone, card or account number with other spacing, and without its country code."""
    bare = re.sub(r"[\s().+-]", "", value)
    if bare.isascii() and bare.isalnum() and sum(map(str.isdigit, bare)) >= 6 and len(bare) <= 40:
        for dropped in range(4 if value.startswith("+") and len(bare) >= 10 else 1):
            yield _NUMBER_GAP.join(bare[dropped:])


def _base64(value: str) -> Iterator[_Spelling]:
    """Alone, and at each alignment inside a longer text such as "user:password"."""
    data = value.encode("utf-8", "surrogatepass")
    forms = [base64.b64encode(data).decode().rstrip("=")] if len(data) >= 3 else []
    for shift in range(3 if len(data) >= 6 else 0):
        encoded = base64.b64encode(bytes(shift) + data).decode()
        forms.append(encoded[(0, 2, 3)[shift] : (shift + len(data)) * 4 // 3])
    for form in forms:
        body = form[:_SPELLED_OUT].replace("+", "(?:[+-]|%2[bB])").replace("/", "(?:[/_]|%2[fF])")
        body += r"[\w+/-]*" if len(form) > _SPELLED_OUT else ""
        yield _Spelling(f"(?-i:{body})=*" if len(data) >= 6 else f"{_START}(?-i:{body})=*{_END}", form)


def _whole(pattern: str, value: str) -> str:
    start = _START if re.match(_WORD, value[0]) else ""
    return f"{start}(?:{pattern}){_END if re.match(_WORD, value[-1]) else ''}"


class Distinctive:
    """A value that is an echo wherever it appears."""

    def __init__(self, value: str) -> None:
        self._folded = simplify(value).lower()
        if len(value) > 2 * _SPELLED_OUT:
            head, tail = _spelled(value[:_SPELLED_OUT]), _spelled(value[-_SPELLED_OUT:])
            spelled = f"{head}(?:(?s:.){{0,{12 * len(value)}}}{tail})?"
        else:
            spelled = _spelled(value)
        # No word contains a long mix of letters, digits and marks by chance.
        anywhere = len(value) >= 8 and not value.replace(" ", "").isalpha()
        written = [(spelled, value), *((pattern, pattern[-1]) for pattern in _regrouped(value))]
        self._spellings = [
            _Spelling(each if anywhere else _whole(each, value), clue) for each, clue in written
        ]
        self._spellings += _base64(value)

    def spans(self, text: str) -> Iterator[Span]:
        for spelling in self._spellings:
            yield from spelling.find(text)
        for mark in _ELLIPSIS.finditer(text):
            yield from self._fragments(text, *mark.span())

    def _fragments(self, text: str, start: int, end: int) -> Iterator[Span]:
        """What is left on either side of an ellipsis of a value that was cut short."""
        start -= text[start - 1 : start] == " "
        sizes = range(min(len(self._folded) - 1, len(text), _SPELLED_OUT), _SHORTEST_FRAGMENT - 1, -1)
        for size in sizes:
            if size <= start and text[start - size : start].lower() == self._folded[:size]:
                yield start - size, start
                break
        for size in sizes:
            if text[end : end + size].lower() == self._folded[-size:]:
                yield end, end + size
                break


def is_everyday(value: str) -> bool:
    lists = word_lists("everyday")
    words = fold(value).split()
    if len(value) == 1 or (value.isdigit() and len(value) <= 3):
        return True
    return len(words) <= 2 and all(word in lists["words"] or word in lists["accounts"] for word in words)


@cache
def _echo_marks() -> tuple[re.Pattern[str], re.Pattern[str]]:
    lists = word_lists("everyday")
    cues, sequels = ("|".join(_whole(word, word) for word in lists[key]) for key in ("cues", "sequels"))
    return (
        re.compile(rf"(?:(?:{cues})[\s,，]*|(?<!\d)[:：]\s*|=\s*)$", re.IGNORECASE),
        re.compile(rf"\s*(?:$|[^\w\s]|{sequels})", re.IGNORECASE),
    )


class Everyday:
    """A value that the app may use as a word of its own, so that its place decides whether it is an echo."""

    def __init__(self, value: str) -> None:
        self._value = simplify(value)
        # An account's name or a code of three digits is seldom the app's own word.
        is_code = value.isdigit() and len(value) == 3 and not value.endswith("00")
        self._is_rare = is_code or fold(value) in word_lists("everyday")["accounts"]
        pattern = _whole(_spelled(value), value)
        if value.isdigit():
            pattern = rf"(?<!\d[.,:/-]){pattern}(?![.,:/-]\d)"
        self._spelling = _Spelling(pattern, value)
        self._own: set[tuple[str, str]] = set()

    def learn(self, own_text: str) -> None:
        """Note the value's neighbours in text that cannot be an echo."""
        for span in self._spelling.find(own_text):
            self._own |= self._neighbours(own_text, *span)

    def spans(self, text: str) -> Iterator[Span]:
        for start, end in self._spelling.find(text):
            cue, sequel = _echo_marks()
            before, after = text[max(0, start - 24) : start], text[end : end + 24]
            quoted = before and after and before[-1] in _QUOTES and after[0] in _QUOTES
            verbatim = text[start:end] == self._value
            bare = verbatim and (self._is_rare or text.strip() == self._value)
            if (
                (quoted and verbatim)
                or (cue.search(before) and sequel.match(after))
                or (bare and self._own.isdisjoint(self._neighbours(text, start, end)))
            ):
                yield start, end

    @staticmethod
    def _neighbours(text: str, start: int, end: int) -> set[tuple[str, str]]:
        before = re.split(rf"\W(?=\w)|(?=[{HAN}])", text[max(0, start - 24) : start])[-1]
        after = re.split(rf"(?<=\w)\W|(?<=[{HAN}])", text[end : end + 24])[0]
        sides = {(side, words) for side, words in (("before", before), ("after", after)) if words.strip(" .")}
        return sides or {("alone", "")}
