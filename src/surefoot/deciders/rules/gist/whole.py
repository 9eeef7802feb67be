"""A sentence's gist: the deed, the record and the values."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from surefoot.deciders.rules.gist.deeds import Deed, is_statement, main_deed
from surefoot.deciders.rules.gist.descriptions import description_in, plain_name_in
from surefoot.deciders.rules.gist.literals import Literal, is_kind_word, literals_in
from surefoot.deciders.rules.gist.subjects import holder_among, kind_among, record_among
from surefoot.deciders.rules.gist.words import MOST_WORDS, Range, Word, pieces_of, words_of

_OF_NO_RECORD = ("create", "search", "filter", "sort")


@dataclass(frozen=True)
class Gist:
    text: str
    words: tuple[Word, ...]
    deed: Deed
    record: Literal | None
    kind: str
    values: tuple[Literal, ...]  # the other literals, but for what a value used to be
    former: tuple[Literal, ...] = ()

    @property
    def free(self) -> list[Word]:
        """The words that are no part of the record's name."""
        taken = self.record.words if self.record else ()
        return [word for word in self.words if word not in taken]

    def piece_of(self, word: Word) -> list[Word]:
        return next(piece for piece in pieces_of(self.words) if word.start <= piece[-1].start)


@lru_cache(maxsize=256)
def read_gist(
    text: str, known: tuple[Range, ...] = (), titles: frozenset[Range] = frozenset()
) -> Gist | None:
    """`known` are the places of names that a screen has shown; `titles`, those that name a row."""
    words = words_of(text, known)
    if len(words) > MOST_WORDS:
        return None
    named = literals_in(words, text)
    literals = _with_description(named, description_in(words, text), titles)
    inside = {word for literal in literals if not literal.weak for word in literal.words}
    bare = [word._replace(tags=frozenset({"known"})) if word in inside else word for word in words]
    deed = None if any(word.has("asking") for word in words[:1]) else main_deed(pieces_of(bare), literals)
    if deed is None or _is_unsure(pieces_of(bare), deed) or any(map(_is_relative, literals)):
        return None
    if any(word.has("keeping") for each in literals if not each.weak for word in each.before):
        return None
    if holder := holder_among(literals, deed, titles):
        deed = deed._replace(intent="detach" if deed.intent == "delete" else "edit")
    elif deed.intent in _OF_NO_RECORD:
        literals = named
    record = holder or (None if deed.intent in _OF_NO_RECORD else record_among(literals, deed, titles))
    if record is None and deed.intent == "delete":
        record = plain_name_in(words, text)
        literals = _with_description(literals, record, titles)
    former = tuple(
        each for each in literals if each != record and deed.intent == "edit" and each.follows("former")
    )
    values = tuple(
        each for each in literals if each != record and each not in former and not _is_reason(each, deed)
    )
    if deed.intent in ("edit", "create") and any(map(_is_denied_value, values)):
        return None
    return Gist(text, words, deed, record, kind_among(words, record, values, deed), values, former)


def _is_unsure(pieces: list[list[Word]], deed: Deed) -> bool:
    """A remark may say "twice" or "everyone". It may not set a condition."""
    return any(
        word.has("unsure")
        and (tuple(piece) == deed.piece or not (word.has("counting") and is_statement(piece)))
        for piece in pieces
        for word in piece
    )


def _with_description(
    literals: list[Literal], described: Literal | None, titles: frozenset[Range]
) -> list[Literal]:
    if described is None or any((each.start, each.end) in titles for each in literals):
        return literals
    return [
        described,
        *(each for each in literals if each.end <= described.start or described.end <= each.start),
    ]


def _is_reason(literal: Literal, deed: Deed) -> bool:
    """In "it is approved, put it live" the order says what it wants."""
    if literal.weak and any(
        word.has("purpose") and word.start > deed.cue.start and not word.has("then")
        for word in literal.before
    ):
        return True
    if literal.weak and deed.intent in ("do", "delete") and literal.start > deed.piece[-1].start:
        return is_statement((*literal.before, *literal.words))  # "stop it, it's burning money"
    says_what = any(
        word.has("concept") and not word.is_listed and not is_kind_word(word) for word in deed.piece
    )
    return says_what and literal.weak and literal.follows("stating") and literal.start < deed.piece[0].start


def _is_denied_value(literal: Literal) -> bool:
    """ "Should not be Gold" says what to avoid, and nothing to do."""
    denials = (word for word in (*literal.before, *literal.after) if word.has("not"))
    is_of_another = any(
        word.has("former") and word.has("not") for word in literal.after
    ) and not literal.precedes("stating")
    return not literal.weak and any(denials) and not is_of_another


def _is_relative(literal: Literal) -> bool:
    """ "By 5" and "5 more" are sums to work out, and "over 5" is no one value."""
    is_date = any(mark in literal.text for mark in "/-")
    return literal.shape == "number" and (
        literal.follows("bounding")
        or (not is_date and (literal.follows("by") or literal.precedes("relative")))
    )
