"""Telling a statement from an order, and where a criterion ends."""

from __future__ import annotations

from collections.abc import Iterator

from surefoot.language.text import has_han
from surefoot.steps.rules import Source, match, matches_at
from surefoot.steps.tokens import NEW_LINE

_LONGEST_SUBJECT = 10  # tokens
_LONGEST_BARE_SUBJECT = 3  # words; three times as many Chinese characters
_FULL_STOPS = (".", "。", ";", "!", NEW_LINE)
_JOINTS = (",", "and", "并")


def criterion_ends(source: Source, start: int, *, is_alone: bool) -> Iterator[int]:
    """The nearest first. It never runs on into a condition, or into an order that is no step.

    An assertion that `is_alone` acts on nothing, so all of its sentence is left to the judge of criteria.
    """
    tokens, piece = source.tokens, start
    is_plain = True
    for at in range(start + 1, len(tokens) + 1):
        mark = tokens[at].text if at < len(tokens) and tokens[at].kind != "quoted" else ""
        is_last = at == len(tokens) or mark in _FULL_STOPS
        if is_last or matches_at("then", source, at):
            states = is_plain and (piece == start or _states_something(source, piece, at))
            if states or (is_alone and is_last):
                yield at
            if is_last or (mark not in _JOINTS and matches_at("sequencing", source, at)):
                return
            # Quotations may be listed with commas before their verb comes.
            is_plain = is_plain and (states or at == piece)
            piece = at + 1
        elif matches_at("sequencing", source, at):
            is_plain = False


def _states_something(source: Source, start: int, end: int) -> bool:
    is_listed = end == start + 1 and source.tokens[start].kind == "quoted"
    return is_listed or _has_subject_and_verb(source, start, end)


def statement_in(source: Source) -> tuple[int, int] | None:
    """The span of an instruction that says what is so, or asks for that to be checked."""
    tokens = source.tokens
    start = next((end for end, _ in match("checks", source, 0)), 0)
    start += bool(start) and start < len(tokens) and tokens[start].text in ("that", "if", "whether")
    end = max(criterion_ends(source, start, is_alone=False), default=0)
    if not any(last == len(tokens) for last, _ in match("ending", source, end)):
        return None
    return (start, end) if _has_subject_and_verb(source, start, end, is_checked=bool(start)) else None


def _has_subject_and_verb(source: Source, start: int, end: int, *, is_checked: bool = False) -> bool:
    if start >= end:
        return False
    tokens, first = source.tokens, source.tokens[start]
    is_noun = first.kind == "quoted" or first.text[0].isdigit() or matches_at("determiner", source, start)
    bare = _LONGEST_BARE_SUBJECT * (3 if has_han(first.text) else 1)
    for at in range(start + 1, min(end, start + 1 + (_LONGEST_SUBJECT if is_noun or is_checked else bare))):
        if matches_at("finite" if is_noun or is_checked else "auxiliary", source, at):
            return is_noun or at + 1 < end
        # Without a determiner in front, the first word may be a verb: "delete the user that is inactive".
        is_object = tokens[at].kind != "word" or matches_at("determiner", source, at)
        is_order = is_object or any(matches_at("ordering", source, each) for each in (start, at))
        if tokens[at].text in _JOINTS[:1] or (is_order and not (is_noun or is_checked)):
            return False
    return False
