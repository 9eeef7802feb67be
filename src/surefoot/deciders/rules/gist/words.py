"""A sentence as a row of words, each tagged with the lists that hold it and with its shape."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import terms
from surefoot.language.quoting import mask
from surefoot.language.text import HAN

TOPIC = "gist"
# No one request runs longer, and reading weighs each word against the others. A quotation is one word.
MOST_WORDS = 120
_LETTER = rf"[^\W{HAN}]"
_TOKEN = re.compile(
    rf"""(?P<quoted>"[^"]*") | (?P<url>(?:https?://|www\.)[!-~]*[\w/]) | (?P<han>[{HAN}]) | 's\b | w/
    | (?P<word>(?:(?<!\w)[#@+])?{_LETTER}+(?:(?:[.@+-]|'(?!s\b)|(?<=\d)[,:/](?=\d)){_LETTER}+)*)
    | (?P<mark>[-=]>|\S)""",
    re.VERBOSE,
)
_SHAPES = (
    ("email", re.compile(r"\S+@\S+")),
    ("number", re.compile(r"[#+]?\d[\d.,:/-]*")),
    ("code", re.compile(r"@.+|.*(?:\d|[._]|[a-z][A-Z]).*")),
    ("capital", re.compile(r"[A-ZÀ-Þ].*")),
)
# Whatever has one of these stands for itself, and is no word of the language.
LITERAL = frozenset({"quoted", "url", "email", "number", "code", "foreign", "known"})
# What people say of controls may well be part of a name: "green tea", "annual report".
_OF_STEPS = {
    "control",
    "place",
    "row",
    "counted",
    "widget",
    "past_step",
    "offset",
    "held_text",
    "opening_up",
    "ordinal",
}
_UNLISTED = LITERAL | _OF_STEPS | {"capital", "opening", "mark", "han", "concept"}
_HINT = "hint."
_SMALL = ("glue", "to", "pointing", "stating")
_FULL_WIDTH = re.compile("[，。：；、！？]")

Range = tuple[int, int]


class Word(NamedTuple):
    text: str
    start: int
    end: int
    tags: frozenset[str]

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    @property
    def is_literal(self) -> bool:
        return not self.tags.isdisjoint(LITERAL)

    @property
    def is_listed(self) -> bool:
        """Whether it is one of the words that give a sentence away."""
        return any(not tag.startswith((_HINT, "side.")) for tag in self.tags - _UNLISTED)

    @property
    def is_proper(self) -> bool:
        """It has a capital that its place in the sentence does not explain."""
        return "capital" in self.tags and "opening" not in self.tags and self.text != "I"

    @property
    def hints(self) -> list[str]:
        """The concepts of the fields that it points at."""
        return sorted(tag.removeprefix(_HINT) for tag in self.tags if tag.startswith(_HINT))

    @property
    def terms(self) -> frozenset[str]:
        return terms(self.text)


def overlaps(one: Range, other: Range) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def said(words: Sequence[Word], text: str) -> str:
    """The user's own text, from the first word to the last."""
    return text[words[0].start : words[-1].end] if words else ""


@cache
def _phrases() -> dict[tuple[str, ...], frozenset[str]]:
    tags: dict[tuple[str, ...], set[str]] = {}
    lists = (*word_lists(TOPIC).items(), *(("concept", each) for each in word_lists("concepts").values()))
    for tag, phrases in lists:
        for phrase in phrases:
            tags.setdefault(tuple(match.group() for match in _TOKEN.finditer(phrase)), set()).add(tag)
    return {phrase: frozenset(found) for phrase, found in tags.items()}


@cache
def _longest() -> int:
    return max(map(len, _phrases()))


@lru_cache(maxsize=256)
def words_of(text: str, known: tuple[Range, ...] = ()) -> tuple[Word, ...]:
    """`known` are the places of names that a screen has shown. Each is one word, whatever it holds."""
    masked = mask(text)
    words = list(_joined(list(_tokens(masked, known)), masked))
    words = list(_with_runs(words, chinese=_is_chinese(words, text)))
    return tuple(word._replace(text=text[word.start : word.end]) for word in words)


def _tokens(masked: str, known: tuple[Range, ...]) -> Iterator[Word]:
    at, opening = 0, True
    for start, end in (*sorted(known), (len(masked), len(masked))):
        for match in _TOKEN.finditer(masked, at, start):
            token, kind = match.group(), match.lastgroup
            if kind == "word":
                kind = next((shape for shape, pattern in _SHAPES if pattern.fullmatch(token)), None)
            tags = {kind} if kind else set()
            yield Word(token, *match.span(), frozenset(tags | {"opening"} if opening else tags))
            opening = token in ".!?;。"
        if end > start:
            yield Word(masked[start:end], start, end, frozenset({"known"}))
            opening = False
        at = end


def _joined(tokens: list[Word], masked: str) -> Iterator[Word]:
    """Phrases of the lists become one word. A capital in mid-sentence marks a name or a label instead."""
    phrases, at = _phrases(), 0
    while at < len(tokens):
        first, size, tags = tokens[at], 1, frozenset[str]()
        for length in range(min(_longest(), len(tokens) - at), 0, -1):
            run = tokens[at : at + length]
            key = tuple(each.text.lower() for each in run)
            if key in phrases and not any(each.is_literal or _is_proper(each) for each in run):
                size, tags = length, phrases[key]
                break
        last = tokens[at + size - 1]
        tags |= phrases.get((first.text.lower(),), frozenset()) & {"when"}
        if not first.is_literal and any(term[0] == "#" for term in terms(masked[first.start : last.end])):
            tags |= {"concept"}
        yield Word(masked[first.start : last.end], first.start, last.end, first.tags | tags)
        at += size


def _is_proper(token: Word) -> bool:
    return token.is_proper and not token.text.startswith("I'")


def _is_chinese(words: Sequence[Word], text: str) -> bool:
    """By the small words, since names and labels are often in the other language."""
    small = [word for word in words if word.has(*_SMALL) and not word.has("mark")]
    chinese = sum(word.has("han") for word in small)
    if chinese and _FULL_WIDTH.search(text):
        return True
    english = sum(word.is_listed and not word.has("han", "mark") for word in words)
    weight = chinese + sum(word.has("han") and word.is_listed for word in words)
    return weight > english * (1 if chinese or words[0].has("han") else 3) if words else False


def _with_runs(words: list[Word], *, chinese: bool) -> Iterator[Word]:
    """A run in the other language is one name. So are Chinese characters that spell no known word."""

    def run_of(word: Word) -> str:
        if word.has("quoted", "known", "mark", "email", "url"):
            return ""
        if word.has("han") != chinese:
            return "foreign"
        return "unknown" if word.has("han") and word.tags <= {"han", "opening"} else ""

    at = 0
    while at < len(words):
        first, kind, end = words[at], run_of(words[at]), at + 1
        while kind and end < len(words) and run_of(words[end]) == kind:
            end += 1
        if kind == "foreign":
            shape = first.tags & {"number", "code", "capital"} if end == at + 1 else frozenset()
            first = first._replace(tags=shape | {"foreign"})
        yield first._replace(end=words[end - 1].end)
        at = end


def place_of(phrase: str, text: str) -> Range | None:
    """Where the text holds the phrase as whole tokens, with any quotation marks around it."""
    wanted = [match.group().lower() for match in _open_tokens(phrase)]
    tokens = _open_tokens(text)
    for at in range(len(tokens) - len(wanted) + 1 if wanted else 0):
        if all(token.group().lower() == word for token, word in zip(tokens[at:], wanted, strict=False)):
            start, end = tokens[at].start(), tokens[at + len(wanted) - 1].end()
            around = next((each for each in words_of(text) if each.start < start and end < each.end), None)
            if around is None or not around.has("quoted"):
                return start, end
            if not any(
                around.start < each.start() < start or end < each.end() < around.end for each in tokens
            ):
                return around.start, around.end
    return None


@lru_cache(maxsize=1 << 12)
def _open_tokens(text: str) -> tuple[re.Match[str], ...]:
    """The words and numbers, inside quotations too."""
    opened = mask(re.sub("[\"“”「」『』《》【】`＂{}]|(?<!\\w)['‘]|['’](?!\\w)", " ", text))
    return tuple(match for match in _TOKEN.finditer(opened) if match.lastgroup != "mark")


def pieces_of(words: Iterable[Word]) -> list[list[Word]]:
    """The words between one punctuation mark and the next."""
    pieces: list[list[Word]] = [[]]
    for word in words:
        if word.has("mark") and mask(word.text) in ",;.!?()。—–":
            pieces.append([])
        else:
            pieces[-1].append(word)
    return [piece for piece in pieces if piece]
