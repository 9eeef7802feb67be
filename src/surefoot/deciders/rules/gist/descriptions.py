"""A record that a sentence describes rather than names: "the cart badge bug", "the post about tea"."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from surefoot.deciders.rules.gist.literals import Literal, is_kind_word
from surefoot.deciders.rules.gist.words import Word, pieces_of, said


def description_in(words: Sequence[Word], text: str) -> Literal | None:
    """As one literal, with its kind just before or after it."""
    for piece in pieces_of(words):
        for at, word in enumerate(piece):
            found = _after_kind(piece[at + 1 :]) if is_kind_word(word) else []
            if found:
                start = piece.index(found[0])
                return Literal(
                    said(found, text),
                    tuple(found),
                    (*piece[:at], word),
                    tuple(piece[start + len(found) :]),
                    described=True,
                )
            if found := _before_kind(piece, at):
                start = piece.index(found[0])
                return Literal(
                    said(found, text), tuple(found), tuple(piece[:start]), tuple(piece[at:]), described=True
                )
    return None


def plain_name_in(words: Sequence[Word], text: str) -> Literal | None:
    """The first "the" with words after it that no list has: "the ginger biscuits"."""
    for piece in pieces_of(words):
        for at, word in enumerate(piece, 1):
            found = list(takewhile(lambda each: not (each.is_listed or each.has("mark")), piece[at:]))
            if word.has("definite") and any(not each.has("concept") for each in found):
                after = tuple(piece[at + len(found) :])
                return Literal(said(found, text), tuple(found), tuple(piece[:at]), after, described=True)
    return None


def _is_weighty(word: Word) -> bool:
    return not word.has("glue", "mark", "to", "pointing")


def _after_kind(words: Sequence[Word]) -> list[Word]:
    """Up to where the sentence goes on to say what is to become of it."""
    is_subject = (
        len(words) > 1
        and words[0].has("upon")
        and not (words[1].is_listed or words[1].is_literal or words[1].is_proper)
    )
    if not words or not (words[0].has("concerning") or is_subject):
        return []
    found = list(
        takewhile(lambda word: not word.has("becoming", "wish", "quoted", "known", "then"), words[1:])
    )
    while found and not _is_weighty(found[0]):
        found.pop(0)
    while found and (not _is_weighty(found[-1]) or found[-1].has("stating")):
        found.pop()
    return found


def _before_kind(piece: Sequence[Word], at: int) -> list[Word]:
    """Between "the" and the kind; in Chinese, before "that one"."""
    word, before = piece[at], piece[:at][::-1]
    if word.has("pointing") and word.has("han"):
        found = list(
            takewhile(lambda each: each.has("han") and not each.has("ordering", "at", "known"), before)
        )
        return (
            found[::-1]
            if sum(len(each.text) for each in found) > 1 and any(not each.is_listed for each in found)
            else []
        )
    if not is_kind_word(word) or word.has("han"):
        return []
    found = list(
        takewhile(lambda each: _is_weighty(each) and not each.has("quoted", "known", "owning"), before)
    )
    is_definite = any(each.has("definite") for each in before[len(found) :][:1])
    is_name = any(each.is_proper or each.is_literal for each in found)
    return (
        found[::-1]
        if found and is_definite and not is_name and not all(each.is_listed for each in found)
        else []
    )
