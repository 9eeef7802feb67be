"""A statement as its names, its numbers and the parts that its small words play, whatever its grammar."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from surefoot.checks.criteria.framing import Words, concept_phrases, is_word
from surefoot.checks.criteria.parts import Statement
from surefoot.checks.criteria.things import NUMBER, number_word
from surefoot.language.lexicon import LANGUAGES, word_lists
from surefoot.language.meaning import terms
from surefoot.language.text import spaced

_MOST_WORDS = 60
_BETWEEN_HAN = re.compile(r"(?<=[^\x00-\x7f]) (?=[^\x00-\x7f])")


class Piece(NamedTuple):
    kind: str  # a list of words/*/small_words.toml; or "name", "number", or "word" for what is left
    text: str


class Keywords:
    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces = [piece for piece in pieces if piece.kind != "filler"]
        self.kinds = [piece.kind for piece in self.pieces]

    def has(self, *kinds: str) -> bool:
        return any(kind in self.kinds for kind in kinds)

    def has_only(self, *kinds: str) -> bool:
        return set(self.kinds) <= set(kinds)

    def texts(self, *kinds: str) -> list[str]:
        return [piece.text for piece in self.pieces if piece.kind in kinds]

    def first(self, *kinds: str) -> int:
        """Where the first such piece is; past the end if there is none."""
        return next((at for at, kind in enumerate(self.kinds) if kind in kinds), len(self.kinds))

    def kind_at(self, at: int) -> str:
        return self.kinds[at] if 0 <= at < len(self.kinds) else ""

    def recast(self, kind: str, to: str) -> Keywords:
        return Keywords([piece._replace(kind=to) if piece.kind == kind else piece for piece in self.pieces])

    @property
    def nouns(self) -> frozenset[str]:
        return frozenset(term for text in self.texts("word") for term in terms(text))


def read_keywords(statement: Statement, names: Collection[str]) -> Keywords | None:
    """`names` are the texts that the screen has or had. None if some word would go unweighed."""
    words = Words(statement)
    if len(words.words) > _MOST_WORDS:
        return None
    known = {spaced(name): name for name in names}
    # The cover with the fewest pieces, found from the end.
    best: dict[int, tuple[float, list[Piece]]] = {len(words.words): (0, [])}
    for start in reversed(range(len(words.words))):
        ways = (
            (cost + best[end][0], [piece, *best[end][1]]) for end, cost, piece in _pieces(words, start, known)
        )
        best[start] = min(ways, key=lambda way: way[0])
    pieces: list[Piece] = []
    for kind, run in groupby(best[0][1], lambda piece: piece.kind):
        if kind != "word":
            pieces += run
            continue
        texts = [piece.text for piece in run]
        if not all(map(terms, texts)):
            return None
        pieces.append(Piece(kind, _BETWEEN_HAN.sub("", " ".join(texts))))
    return Keywords(pieces)


def _pieces(words: Words, start: int, known: dict[str, str]) -> Iterator[tuple[int, float, Piece]]:
    word = words.words[start]
    if start in words.quoted:
        yield start + 1, 1, Piece("name", word)
        return
    for end in range(start + 1, len(words.words) + 1):
        if end - 1 in words.quoted:
            break
        text = words.text((start, end))
        if kind := _kinds().get(spaced(text)):
            yield end, 1, Piece(kind, text)
        elif end == start + 1 and (number := _number(text)):
            yield end, 1, Piece("number", number)
        elif spaced(text) in known:
            yield end, 1, Piece("name", known[spaced(text)])
        elif spaced(text) in concept_phrases() or is_word(text, "thread"):
            yield end, 1.1, Piece("word", text)
    yield start + 1, 1.5, Piece("word", word)


@cache
def _kinds() -> dict[str, str]:
    return {spaced(phrase): kind for kind, phrases in word_lists("small_words").items() for phrase in phrases}


def _number(text: str) -> str | None:
    if NUMBER.fullmatch(text):
        return text
    spelled = (number_word(text, language) for language in LANGUAGES)
    return next((str(each) for each in spelled if each is not None), None)
