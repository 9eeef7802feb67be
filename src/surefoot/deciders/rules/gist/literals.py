"""The names and values in a sentence."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from surefoot.deciders.rules.gist.words import MOST_WORDS, Word, pieces_of, said, words_of
from surefoot.screens.labels import listed_terms

_SHAPES = ("quoted", "known", "url", "email", "number")
_WHOLE = ("quoted", "known", "url", "email")  # never part of a longer name


class Literal(NamedTuple):
    text: str  # as it was written, with its quotes
    words: tuple[Word, ...]
    before: tuple[Word, ...]  # in its piece
    after: tuple[Word, ...]
    described: bool = False  # other words for a name
    weak: bool = False  # it may be an ordinary word that no list has

    @property
    def start(self) -> int:
        return self.words[0].start

    @property
    def end(self) -> int:
        return self.words[-1].end

    @property
    def shape(self) -> str:
        return next((tag for tag in _SHAPES if all(word.has(tag) for word in self.words)), "name")

    @property
    def lead(self) -> Word | None:
        """The word that brings it in, past any article: "to" in "to the Design team"."""
        return next((word for word in reversed(self.before) if not word.has("article")), None)

    def follows(self, *tags: str) -> bool:
        return self.lead is not None and self.lead.has(*tags)

    def precedes(self, *tags: str) -> bool:
        return bool(self.after) and self.after[0].has(*tags)


def is_kind_word(word: Word) -> bool:
    kinds = listed_terms("kind") | {"#task", "#page"}
    is_other = word.has("quoted", "known", "stating") or word.is_proper
    return bool(word.terms) and word.terms <= kinds and not is_other


def is_of_another(phrase: str) -> bool:
    """ "Ann's manager" and "Ann's phone" hold her name, and are not she."""
    others = listed_terms("people") | listed_terms("part")
    pairs = pairwise(words_of(phrase))
    return any(mark.has("owning") and not noun.terms.isdisjoint(others) for mark, noun in pairs)


def literals_in(words: Sequence[Word], text: str) -> list[Literal]:
    pieces = (piece for piece in pieces_of(words) if len(piece) <= MOST_WORDS)
    return [literal for piece in pieces for literal in _in_piece(piece, text)]


def _in_piece(piece: list[Word], text: str) -> Iterator[Literal]:
    at = 0
    while at < len(piece):
        end, weak = _end_of_literal(piece, at)
        if end > at:
            words = piece[at:end]
            yield Literal(said(words, text), tuple(words), tuple(piece[:at]), tuple(piece[end:]), weak=weak)
        at = max(end, at + 1)


def _end_of_literal(piece: list[Word], at: int) -> tuple[int, bool]:
    word, lead = piece[at], piece[at - 1] if at else None
    if word.has("mark", "when"):
        return at, False
    if word.has(*_WHOLE):
        return at + 1, False
    if word.has("foreign"):
        plain = word.text.islower() and not word.has("code")
        return (at, False) if plain and is_kind_word(word) else (at + 1, plain)
    if word.has("han"):
        return _end_in_chinese(piece, at)
    if (
        lead
        and lead.has("naming", "giving")
        and not (word.is_listed or word.has("concept", "number", "code"))
    ):
        return _end_of_text(piece, at), False
    if word.has("number"):
        return next((n for n in range(at, len(piece)) if not piece[n].has("number")), len(piece)), False
    if word.is_literal or word.is_proper:
        is_text = lead is not None and lead.has("naming", "giving") and not word.has("code")
        return (_end_of_text if is_text else _end_of_name)(piece, at), False
    if word.is_listed:
        return at, False
    if word.has("capital") and any(each.is_proper or each.is_literal for each in piece[at + 1 : at + 2]):
        is_said_of_it = word.has("concept") or piece[at + 1].is_literal
        return (at, False) if is_said_of_it else (_end_of_name(piece, at), False)
    end = _end_of_name(piece, at)
    if word.has("capital"):
        return end, True
    is_field = any(
        each.is_proper or each.is_literal or each.has("giving") for each in piece[at + 1 : end + 1]
    )
    is_object = lead is not None and lead.has("create", "delete") and not word.has("concept")
    is_subject = not word.has("concept") and any(each.has("wish") for each in piece[at + 1 : at + 2])
    # Even a word of the vocabulary may be a name: "the keyword security", "security as a keyword".
    is_named = lead is not None and is_kind_word(lead) and end == len(piece)
    is_object |= is_named or (
        lead is not None and lead.has("create") and any(each.has("serving") for each in piece[end : end + 1])
    )
    is_given = lead is not None and lead.has("to") and not (is_kind_word(word) or is_field)
    return (end, True) if is_given or is_object or is_subject else (at, False)


def _end_of_name(piece: list[Word], at: int) -> int:
    """A name in sentence case runs on until a word that the lists know."""
    for end in range(at + 1, len(piece)):
        word = piece[end]
        if word.has("when", "mark", "han", "foreign", *_WHOLE):
            return end
        joins = word.has("name_part") and any(each.is_proper for each in piece[end + 1 : end + 2])
        if not (word.is_proper or joins) and (word.is_listed or _is_after_name(piece, at, end)):
            return end
    return len(piece)


def _is_after_name(piece: list[Word], at: int, end: int) -> bool:
    """In "Walnut Mug price" and "Autumn sale post" the last word is not the name's."""
    word, following = piece[end], piece[end + 1 : end + 2]
    if word.has("number"):
        return not piece[end - 1].has("capital")
    if piece[at].has("code") or word.text.endswith("ed") or (end - at > 1 and piece[end - 1].is_proper):
        return True
    if is_kind_word(word):
        return all(each.is_listed or each.is_literal or each.has("mark") for each in following)
    return word.has("concept") and any(
        each.is_literal or each.has("giving", "text_end") for each in following
    )


def _end_of_text(piece: list[Word], at: int) -> int:
    def ends(end: int) -> bool:
        word, following = piece[end], piece[end + 1 : end + 3]
        before_name = word.has("next_value") and any(each.is_proper or each.is_literal for each in following)
        return word.has("text_end", "giving", *_WHOLE) or before_name

    end = next(filter(ends, range(at + 1, len(piece))), len(piece))
    while end > at + 1 and piece[end - 1].has("trailing"):
        end -= 1
    return end


def _end_in_chinese(piece: list[Word], at: int) -> tuple[int, bool]:
    word, lead = piece[at], piece[at - 1] if at else None
    given = lead is not None and lead.has("naming", "giving") and not word.has("to", "edit", "pointing")
    if given and not word.has("text_end", "trailing") and not any(each.is_literal for each in piece[at:]):
        return _end_of_text(piece, at), False
    if word.is_listed or word.has("concept"):
        return at, False
    end = at + 1
    while end < len(piece) and _goes_on_in_chinese(piece, end):
        end += 1
    return end, not (lead is not None and is_kind_word(lead))


def _goes_on_in_chinese(piece: list[Word], at: int) -> bool:
    """A name may hold a character that is a word by itself, as 新 in 华新科技."""
    word = piece[at]
    if not word.has("han") or is_kind_word(word):
        return False
    if not word.is_listed:
        return not word.has("concept") or len(word.text) == 1
    unknown_next = any(each.has("han") and not each.is_listed for each in piece[at + 1 : at + 2])
    return len(word.text) == 1 and unknown_next and not word.has("glue", "to", "stating", "not", "edit")
