"""What a sentence asks for, and of which record, wherever in it the words stand."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from surefoot.core.clause import Intent
from surefoot.language.gist.descriptions import description_in
from surefoot.language.gist.literals import Literal, is_kind_word, literals_in
from surefoot.language.gist.words import TOPIC, Range, Word, pieces_of, words_of
from surefoot.language.lexicon import word_lists
from surefoot.language.matching.labels import listed_terms, undoing

# Kinds that are more often put on a record than made by themselves.
_ATTRIBUTES = frozenset({"#comment", "#note", "#email", "#tag", "#role", "#category", "#milestone"})
# What a record belongs to. In a change, these are its fields.
_BELONGINGS = frozenset(
    {"#author", "#company", "#page", "#department", "#team", "#group", "#supplier", "#brand"}
)
_VERBS = ("delete", "take", "create", "make", "edit", "sort", "filter", "search", "open", "command", "done")
_SUREST_FIRST: tuple[Intent, ...] = ("sort", "filter", "search", "delete", "create", "do", "edit", "open")


class Deed(NamedTuple):
    intent: Intent
    cue: Word
    piece: tuple[Word, ...]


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
        return next(piece for piece in pieces_of(self.words) if word in piece)


def is_statement(piece: Sequence[Word]) -> bool:
    """It tells how things are. Only an order can ask for something that no list has a word for."""
    first = next((word for word in piece if word.has("ordering") or not word.has("glue", "then")), piece[0])
    if first.has("ordering") or (first.has(*_VERBS) and not first.has("stating", "wish")):
        return False
    return any(word.has("stating") or (word.text.endswith("ed") and not word.is_literal) for word in piece)


def deed_of(piece: Sequence[Word], *, opens: bool = False) -> Deed | None:
    """`opens`: it is the sentence's first piece."""
    cues = [word for at, word in enumerate(piece) if not word.is_literal and not _is_denied(piece, at)]
    found = {intent: word for word in reversed(cues) if (intent := _intent_of(word, piece, opens))}
    if "delete" in found and any(word.has("number") and _after(word, piece, "to") for word in piece):
        found["edit"] = found.pop("delete")  # "drop the price to 5"
    return next((Deed(each, found[each], tuple(piece)) for each in _SUREST_FIRST if each in found), None)


def _is_denied(piece: Sequence[Word], at: int) -> bool:
    return any(word.has("not") for word in piece[max(0, at - 3) : at]) and not piece[at].has("wish")


def _after(word: Word, piece: Sequence[Word], *tags: str) -> bool:
    at = piece.index(word)
    return at > 0 and piece[at - 1].has(*tags)


def _intent_of(word: Word, piece: Sequence[Word], opens: bool) -> Intent | None:
    following = piece[piece.index(word) + 1 :]
    if word.has("search"):
        return "search"
    is_noun = (
        _after(word, piece, "article", "owning", "pointing") and not word.has("han") and " " not in word.text
    )
    if is_noun:
        return None  # a noun
    if word.has("sort"):
        return "sort"
    if word.has("filter") and not any(
        each.has("known") for each in piece[: piece.index(word)] if word.has("just")
    ):
        return "filter"
    if word.has("delete") or (word.has("take") and any(each.has("away") for each in following)):
        return "delete"
    if _creates(word, following, opens and word == piece[0]):
        return "create"
    if word.has("command") and not (word.has("off", "on") and word.has("han")):
        return "do"
    is_switch = word.has("on", "off") and not word.has("glue") and not (word.has("open") and following)
    if word.has("take") and any(undoing(each.text) for each in following):
        return "edit"  # "take it offline"
    if word.has("edit", "done", "create") or is_switch or (undoing(word.text) and not word.has("capital")):
        return "edit"
    return "open" if word.has("open") else None


def _creates(word: Word, following: Sequence[Word], opens: bool) -> bool:
    nouns = [each for each in following if each.has("concept") and not each.is_listed and not each.is_proper]
    noun = next((each for each in nouns if not each.terms <= listed_terms("quality")), None)
    if word.has("create"):
        on_another = noun and following.index(noun) < 3 and any(each.has("owning") for each in following)
        onto = noun and (noun.terms <= _ATTRIBUTES or not is_kind_word(noun)) and _names_two(following)
        return not (on_another or (onto and following.index(noun) < 3 and noun))
    kinds = [each for each in following[:4] if is_kind_word(each)]
    if word.has("new"):
        return opens and bool(kinds) and following[0] == kinds[0]
    fresh = next((each for each in following[:3] if each.has("fresh")), None)
    if (
        not word.has("make")
        or fresh is None
        or any(each.is_literal or each.is_proper for each in following[: following.index(fresh)])
    ):
        return False
    is_attribute = (
        bool(kinds) and kinds[0].terms <= _ATTRIBUTES and not any(each.has("new") for each in following[:3])
    )
    return (bool(kinds) and not is_attribute) or fresh.text == "one"


def _names_two(words: Sequence[Word]) -> bool:
    """Something is put on something else: "the tag urgent to issue 3"."""
    onto = [at for at, word in enumerate(words) if word.has("next_value", "whose")]
    return any(each.is_literal or each.is_proper for at in onto for each in words[at + 1 : at + 4])


@lru_cache(maxsize=256)
def read_gist(
    text: str, known: tuple[Range, ...] = (), titles: frozenset[Range] = frozenset()
) -> Gist | None:
    """`known` are the places of names that a screen has shown; `titles`, those that name a row."""
    words = words_of(text, known)
    literals = literals_in(words, text)
    if (described := description_in(words, text)) and not any(
        (each.start, each.end) in titles for each in literals
    ):
        literals = [
            described,
            *(each for each in literals if each.end <= described.start or described.end <= each.start),
        ]
    inside = {word for literal in literals if not literal.weak for word in literal.words}
    bare = [word._replace(tags=frozenset({"known"})) if word in inside else word for word in words]
    if any(word.has("unsure") for word in bare) or any(map(_is_relative, literals)):
        return None
    deed = _main_deed(pieces_of(bare), literals)
    if deed is None:
        return None
    if deed.intent in ("create", "search", "filter", "sort"):
        literals = literals_in(words, text)
    if holder := _holder(literals, deed, titles):
        values = tuple(each for each in literals if each != holder)
        return Gist(
            text,
            words,
            deed._replace(intent="detach" if deed.intent == "delete" else "edit"),
            holder,
            _kind_after(holder),
            values,
        )
    record = (
        None if deed.intent in ("create", "search", "filter", "sort") else _record(literals, deed, titles)
    )
    values = tuple(each for each in literals if each != record and not _is_former(each, deed))
    if any(word.has("concept") and not word.is_listed and not is_kind_word(word) for word in deed.piece):
        # The order says what it wants, so "is approved" before it is only the reason.
        values = tuple(
            each
            for each in values
            if not (each.weak and each.follows("stating") and each.start < deed.piece[0].start)
        )
    former = tuple(each for each in literals if each != record and each not in values)
    return Gist(text, words, deed, record, _kind(words, record, values, deed), values, former)


def _holder(literals: list[Literal], deed: Deed, titles: frozenset[Range]) -> Literal | None:
    """The listed record that something is put on or taken off: "take Ben off the cinema bill"."""
    ways = {"create": ("onto",), "delete": ("former", "away")}.get(deed.intent, ())
    for first, holder in pairwise(each for each in literals if each.start > deed.cue.start):
        if (
            holder.follows(*ways)
            and (holder.start, holder.end) in titles
            and first.before == holder.before[: len(first.before)]
        ):
            return holder
    return None


def _is_relative(literal: Literal) -> bool:
    """ "By 5" and "5 more" are sums to work out."""
    is_date = any(mark in literal.text for mark in "/-")
    return (
        literal.shape == "number" and not is_date and (literal.follows("by") or literal.precedes("relative"))
    )


def _is_former(literal: Literal, deed: Deed) -> bool:
    return deed.intent == "edit" and literal.follows("former")


def _main_deed(pieces: list[list[Word]], literals: list[Literal]) -> Deed | None:
    """An order counts for more than a statement, and any other deed for more than "put that in"."""
    deeds = [deed for at, piece in enumerate(pieces) if (deed := deed_of(piece, opens=at == 0))]
    wishes = [
        Deed("edit", word, tuple(piece)) for piece in pieces for word in piece if word.has("wish", "saving")
    ]
    gives_value = sum(not each.weak or each.precedes("wish") for each in literals) > 1 or any(
        each.follows("to") for each in literals
    )
    changes = [each for each in deeds if each.intent != "open"]
    if not changes and wishes and gives_value and not any(not is_statement(each.piece) for each in deeds):
        return wishes[-1]

    if not deeds and len(pieces) == 1 and pieces[0][-1].terms & (listed_terms("page") | {"#settings"}):
        return Deed("open", pieces[0][0]._replace(start=-1, end=-1), tuple(pieces[0]))  # "shutil docs"

    def weight(deed: Deed) -> tuple[bool, bool, int]:
        is_wish = any(word.has("wish") for word in deed.piece) or " " in deed.cue.text
        ordered = is_wish or not is_statement(deed.piece[: deed.piece.index(deed.cue) + 1] or deed.piece)
        return ordered, deed.intent not in ("edit", "open"), -_SUREST_FIRST.index(deed.intent)

    return max(deeds, key=weight, default=None)


def _record(literals: list[Literal], deed: Deed, titles: frozenset[Range]) -> Literal | None:
    def score(literal: Literal) -> float:
        named = literal.lead is not None and (is_kind_word(literal.lead) or _is_kind_called(literal))
        if literal.shape in ("email", "url", "number") and not named and literal.text[0] != "#":
            return 0.0 if deed.intent == "delete" and literal.shape == "email" else -9.0
        given = (
            (
                literal.follows("sending")
                and not literal.precedes("owning")
                and sum(each.shape != "quoted" and not each.weak for each in literals) > 1
            )
            or literal.follows("giving", "serving")
            or (literal.follows("naming") and deed.intent != "delete")
            or (
                literal.follows("to")
                and (not literal.follows("whose") or (literal.follows("by") and deed.intent == "edit"))
            )
        )
        takes_value = deed.intent in ("edit", "do")
        return (
            3 * (named or literal.precedes("owning") or _kind_after(literal) != "")
            + 2 * (literal.follows("whose") and not (literal.follows("by") and deed.intent == "edit"))
            + 2
            * (deed.intent == "delete" and literal.lead is not None and literal.lead.start == deed.cue.start)
            + 2 * ((literal.start, literal.end) in titles)
            - 5 * (given and takes_value and not named)
            - 4 * (literal.shape == "quoted" and deed.cue.has("sending") and not named)
            - 2 * (literal.precedes("serving") and len(literals) > 1)
            - 2 * literal.weak
            + 3 * literal.described
            - literal.start / 1000
        )

    best = max(literals, key=score, default=None)
    if best and best.weak and best.words[0].has("han") and any(word.has("pointing") for word in best.before):
        return None  # what is said of "this one"
    return (
        best
        if best
        and score(best) > (-1 if best.weak and not best.words[0].has("capital", "han", "foreign") else -2.5)
        else None
    )


def _is_kind_called(literal: Literal) -> bool:
    """ "The post titled X", and "the post currently titled X"."""
    before = [word for word in literal.before[:-1] if not word.has("former")]
    return literal.follows("naming") and bool(before) and is_kind_word(before[-1])


def _kind_after(literal: Literal) -> str:
    after = [word for word in literal.after[:2] if not word.has("owning", "pointing")]
    is_field = literal.precedes("owning") and any(word.has("to", "edit") for word in literal.after[2:3])
    return after[0].text if after and is_kind_word(after[0]) and not is_field else ""


def _kind(words: Sequence[Word], record: Literal | None, values: Sequence[Literal], deed: Deed) -> str:
    """The kind beside the record's name, or else one that stands beside no value."""
    if record and record.lead and is_kind_word(record.lead):
        return record.lead.text
    if record and (after := _kind_after(record)):
        return after
    beside = {word for each in values for word in (*each.words, *each.after[:1]) if deed.intent != "create"}
    inside = {word for each in (*values, record) if each and not each.weak for word in each.words}
    kinds = [word for word in words if is_kind_word(word) and word not in beside | inside]
    if deed.intent == "edit":
        kinds = [word for word in kinds if not word.terms <= _ATTRIBUTES | _BELONGINGS]
    ordered = [word for word in kinds if deed.cue.start < word.start <= deed.piece[-1].start]
    if deed.intent != "create":  # "we don't deal with them" speaks of no deal
        nouns = {
            word
            for lead, word in itertools.pairwise(words)
            if lead.has("glue", "pointing") or word.has("han")
        }
        kinds = [word for word in kinds if word in nouns]
    is_person = deed.intent == "create" and any(word.has("person") for word in deed.piece)
    kinds = [word for word in (*ordered, *kinds) if not (is_person and word.terms <= _BELONGINGS)]
    return next((word.text for word in kinds), word_lists(TOPIC)["someone"][0] if is_person else "")
