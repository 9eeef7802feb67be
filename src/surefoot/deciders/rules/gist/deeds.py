"""What a sentence asks for, wherever in it the words stand."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from surefoot.deciders.rules.clause import Intent
from surefoot.deciders.rules.gist.literals import Literal, is_kind_word
from surefoot.deciders.rules.gist.words import MOST_WORDS, Word
from surefoot.screens.labels import listed_terms, undoing

# Kinds that are more often put on a record than made by themselves.
ATTRIBUTES = frozenset({"#comment", "#note", "#email", "#tag", "#role", "#category", "#milestone"})
_VERBS = ("delete", "take", "create", "make", "edit", "sort", "filter", "search", "open", "command", "done")
_SUREST_FIRST: tuple[Intent, ...] = ("sort", "filter", "search", "delete", "create", "do", "edit", "open")


class Deed(NamedTuple):
    intent: Intent
    cue: Word
    piece: tuple[Word, ...]


def is_statement(piece: Sequence[Word]) -> bool:
    """It tells how things are. Only an order can ask for something that no list has a word for."""
    first = next((word for word in piece if word.has("ordering") or not word.has("glue", "then")), piece[0])
    if first.has("ordering") or (first.has(*_VERBS) and not first.has("stating", "wish")):
        return False
    return any(word.has("stating") or (word.text.endswith("ed") and not word.is_literal) for word in piece)


def deed_of(piece: Sequence[Word], *, opens: bool = False) -> Deed | None:
    """`opens`: it is the sentence's first piece."""
    if len(piece) > MOST_WORDS:
        return None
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
        return None
    if word.has("sort"):
        return "sort"
    if word.has("filter") and not any(
        each.has("known") for each in piece[: piece.index(word)] if word.has("just")
    ):
        return "filter"
    if word.has("delete") or (word.has("take") and any(each.has("away") for each in following)):
        return "delete"
    if _creates(word, following, opens and word == piece[0]) and not _is_for_record(word, piece):
        return "create"
    is_verb = word.has("han") or all(
        each.has("glue", "then", "wish", "stating") for each in piece[: piece.index(word)][-1:]
    )
    if word.has("command") and is_verb and not (word.has("off", "on") and word.has("han")):
        return "do"
    is_switch = (
        word.has("on", "off")
        and not word.has("glue")
        and not (word.has("open") and (following or not any(each.has("flip", "widget") for each in piece)))
    )
    if word.has("take") and any(undoing(each.text) for each in following):
        return "edit"  # "take it offline"
    if word.has("edit", "done", "create") or is_switch or (undoing(word.text) and not word.has("capital")):
        return "edit"
    return "open" if word.has("open") else None


def _is_for_record(verb: Word, piece: Sequence[Word]) -> bool:
    """Chinese names first what is added to: 给 Ann 加技能, 这个工单加上标签."""
    before, after = piece[: piece.index(verb)], piece[piece.index(verb) + 1 :]
    if not verb.has("han") or verb.text[0] not in "加添":
        return False
    is_named = any(
        word.has("current", "pointing") or (word.has("at") and word.has("giving")) for word in before
    )
    return is_named and all(word.terms <= ATTRIBUTES for word in after if is_kind_word(word))


def _creates(word: Word, following: Sequence[Word], opens: bool) -> bool:
    if word.has("create"):
        return not _adds_to_record(following)
    if word.has("lodge") and following and following[0].has("known", "quoted"):
        return not any(each.has("upon", "onto") for each in following[1:2])
    kinds = [each for each in following[:4] if is_kind_word(each)]
    if word.has("new"):
        return opens and bool(kinds) and following[0] == kinds[0]
    leading = list(takewhile(lambda each: not (each.is_literal or each.is_proper), following[:3]))
    fresh = next((each for each in leading if each.has("fresh")), None)
    if not word.has("make") or fresh is None:
        return False
    is_new = any(each.has("new") for each in leading)
    return (fresh.has("glue") and not fresh.has("article")) or (
        bool(kinds) and (is_new or not kinds[0].terms <= ATTRIBUTES)
    )


def _adds_to_record(following: Sequence[Word]) -> bool:
    """ "Add Ann's phone" and "add the tag urgent to issue 3" change a record that is there."""
    if any(
        name.has("capital", "known", "quoted", "code") and mark.has("owning") and not mark.has("han")
        for name, mark in pairwise(following)
    ):
        return True
    if any(lead.has("onto") and word.has("current") for lead, word in pairwise(following[:2])):
        return True  # "it should be added to this issue"
    nouns = (
        each for each in following[:3] if each.has("concept") and not each.is_listed and not each.is_proper
    )
    noun = next((each for each in nouns if not each.terms <= listed_terms("quality")), None)
    return noun is not None and (noun.terms <= ATTRIBUTES or not is_kind_word(noun)) and _names_two(following)


def _names_two(words: Sequence[Word]) -> bool:
    """Something is put on something else: "the tag urgent to issue 3"."""
    onto = [at for at, word in enumerate(words) if word.has("next_value", "whose")]
    return any(each.is_literal or each.is_proper for at in onto for each in words[at + 1 : at + 4])


def main_deed(pieces: list[list[Word]], literals: list[Literal]) -> Deed | None:
    """An order counts for more than a statement, and any other deed for more than "put that in"."""
    deeds = [deed for at, piece in enumerate(pieces) if (deed := deed_of(piece, opens=at == 0))]
    wishes = [
        Deed("edit", word, tuple(piece)) for piece in pieces for word in piece if word.has("wish", "saving")
    ]
    gives_value = sum(not each.weak or each.precedes("wish") for each in literals) > 1 or any(
        each.follows("to", "naming") for each in literals
    )
    changes = [each for each in deeds if each.intent != "open"]
    if not changes and wishes and gives_value and not any(not is_statement(each.piece) for each in deeds):
        return wishes[-1]

    if (
        not deeds
        and len(pieces) == 1
        and pieces[0][-1].terms & (listed_terms("page") - {"#open"} | {"#settings"})
    ):
        return Deed("open", pieces[0][0]._replace(start=-1, end=-1), tuple(pieces[0]))  # "shutil docs"

    def weight(deed: Deed) -> tuple[bool, bool, int]:
        is_wish = any(word.has("wish") for word in deed.piece) or " " in deed.cue.text
        ordered = is_wish or not is_statement(deed.piece[: deed.piece.index(deed.cue) + 1] or deed.piece)
        return ordered, deed.intent not in ("edit", "open"), -_SUREST_FIRST.index(deed.intent)

    return max(deeds, key=weight, default=None)
