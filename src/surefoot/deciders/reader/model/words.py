"""Splits an instruction into the words that get roles, and turns them into the network's inputs."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from surefoot.core.task import Input
from surefoot.deciders.reader.model.pieces import END, START, Vocabulary
from surefoot.language.quoting import mask
from surefoot.language.text import HAN, fold, has_han

FEATURES = 22
_LETTER = rf"[^\W{HAN}]"
# An address or a path is one word, so that no reading can type half of it.
_PATH = r"(?:[a-z]+://|(?<![!-~])~?/|[A-Z]:\\)[!#-+\--:<-~]*[A-Za-z0-9/]"
# This runs on the masked text, where a quotation or a {name} is blank between straight quotes.
_WORD = re.compile(rf'"\ue000*"|{_PATH}|{_LETTER}+(?:(?:[.@-]|(?<=\d)[,:/](?=\d)){_LETTER}+)*|\S|\n')
_LONGEST_LABEL = 16  # words
_LONGEST_TEXT = 64  # characters of one word that the network sees
_PIECES_KEPT = 6  # of one word; a long address or quotation says no more than a short one


class Word(NamedTuple):
    """A word, a Chinese character, a mark, a path, a whole quotation or a {name}."""

    text: str
    start: int
    end: int
    enclosed: bool

    @property
    def is_name(self) -> bool:
        return self.enclosed and self.text[0] == "{"

    @property
    def is_quotation(self) -> bool:
        return self.enclosed and not self.is_name

    @property
    def is_han(self) -> bool:
        return not self.enclosed and has_han(self.text)


@dataclass(frozen=True)
class Encoded:
    ids: list[int]  # the word pieces
    owners: list[int]  # for each piece, the first word in it
    firsts: list[int]  # for each word, the piece that it starts in
    own_ids: list[int]  # for each word, a piece of its own, since one piece may hold several characters
    features: NDArray[np.float32]


def split(text: str) -> list[Word]:
    return [
        Word(text[word.start() : word.end()], *word.span(), len(word.group()) > 1 and word.group()[0] == '"')
        for word in _WORD.finditer(mask(text))
    ]


def encode(
    words: Sequence[Word], vocabulary: Vocabulary, labels: Collection[str] = (), inputs: Sequence[Input] = ()
) -> Encoded:
    ids, owners = [START], [0]
    firsts: list[int] = []
    own_ids: list[int] = []
    for is_han, group in groupby(words, key=lambda word: word.is_han):
        run = list(group)
        if is_han:
            characters = "".join(fold(word.text)[0] for word in run)
            own_ids += map(vocabulary.id_of, characters)
            for piece, length in vocabulary.cut(characters):
                owners.append(len(firsts))
                firsts += [len(ids)] * length
                ids.append(piece)
            continue
        for word in run:
            pieces = _word_pieces(word, vocabulary)
            owners += [len(firsts)] * len(pieces)
            firsts.append(len(ids))
            own_ids.append(pieces[-1])
            ids += pieces
    features = np.hstack([_shapes(words, firsts), _on_screen(words, labels), _among_inputs(words, inputs)])
    return Encoded([*ids, END], [*owners, len(words) - 1], firsts, own_ids, features.astype(np.float32))


def phrase_pieces(text: str, vocabulary: Vocabulary) -> list[int]:
    """The pieces of running text, as the base model was trained to see it."""
    chunks = fold(text[:_LONGEST_TEXT]).split()
    return [
        piece for chunk in chunks for piece, _ in vocabulary.cut(chunk if has_han(chunk[0]) else f"▁{chunk}")
    ]


def _word_pieces(word: Word, vocabulary: Vocabulary) -> list[int]:
    if word.enclosed:
        opening, closing = ("{", "}") if word.is_name else ('▁"', '"')
        inside = phrase_pieces(word.text[1:-1], vocabulary)[: _PIECES_KEPT - 2]
        return [vocabulary.id_of(opening), *inside, vocabulary.id_of(closing)]
    if len(word.text) == 1 and not word.text.isalnum():
        return [vocabulary.id_of(";" if word.text == "\n" else fold(word.text))]
    pieces = phrase_pieces(word.text, vocabulary) or [vocabulary.id_of("")]
    return pieces[: _PIECES_KEPT - 1] + pieces[_PIECES_KEPT - 1 :][-1:]


def _shapes(words: Sequence[Word], firsts: list[int]) -> list[tuple[bool, ...]]:
    last = len(words) - 1
    return [
        (
            word.text[0].isupper(),
            word.text.isupper(),
            word.text[0].isdigit(),
            not word.enclosed and any(map(str.isdigit, word.text)),
            not word.enclosed and len(word.text) > 1 and not word.text.isalnum(),
            word.is_quotation,
            word.is_name,
            word.is_han,
            index > 0 and words[index - 1].end == word.start,
            index < last and words[index + 1].start == word.end,
            index > 0 and firsts[index - 1] == firsts[index],
            index < last and firsts[index + 1] == firsts[index],
        )
        for index, word in enumerate(words)
    ]


@lru_cache(maxsize=1 << 15)
def _key(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _on_screen(words: Sequence[Word], labels: Collection[str]) -> NDArray[np.bool_]:
    """Whether a word starts, is in or ends a label; the same for the longest labels; any labels at all."""
    flags = np.zeros((len(words), 7), bool)
    flags[:, 6] = bool(labels)
    known, keys, reached = set(map(_key, labels)), [_key(word.text) for word in words], 0
    for start in (start for start, key in enumerate(keys) if key and known):
        joined, longest = "", 0
        for end in range(start, min(start + _LONGEST_LABEL, len(keys))):
            joined += keys[end]
            if keys[end] and joined in known:
                flags[start, 0] = flags[start : end + 1, 1] = flags[end, 2] = True
                longest = end + 1
        if longest > reached:
            flags[start, 3] = flags[start:longest, 4] = flags[longest - 1, 5] = True
            reached = longest
    return flags


def _among_inputs(words: Sequence[Word], inputs: Sequence[Input]) -> list[tuple[bool, ...]]:
    names = {_key(word.text) for each in inputs for word in split(re.sub("[_.-]", " ", each.name))} - {""}
    described = {_key(word.text) for each in inputs for word in split(each.description)} - {""}
    return [(_key(word.text) in names, _key(word.text) in described, bool(inputs)) for word in words]
