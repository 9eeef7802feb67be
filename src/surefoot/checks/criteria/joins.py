"""Taking a criterion apart at "and", "or" and brackets."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Literal

from surefoot.checks.criteria.parts import (
    EachRow,
    Explained,
    Joined,
    Marked,
    Part,
    Presence,
    Reading,
    Statement,
)
from surefoot.checks.criteria.quotations import MARK, Quotations
from surefoot.checks.criteria.statements import read_statement
from surefoot.checks.criteria.things import GRAMMAR
from surefoot.core.errors import UsageError
from surefoot.core.task import LONGEST_CRITERION
from surefoot.language.quoting import mask
from surefoot.language.text import has_han

_DEEPEST = 8
_BLANK = "\0"


def read_criterion(
    criterion: str, inputs: Mapping[str, str] | None = None, names: Collection[str] = ()
) -> Part:
    """`{name}` stands for that input's value. It counts as a quotation, and so does each of `names`."""
    if len(criterion) > LONGEST_CRITERION:
        raise UsageError(f"The criterion is over {LONGEST_CRITERION} characters long; split it into steps.")
    for name in sorted(names, key=len, reverse=True):
        alone = re.search(rf"(?<![a-zA-Z0-9]){re.escape(name)}(?![a-zA-Z0-9])", mask(criterion))
        if alone and '"' not in name:
            criterion = f'{criterion[: alone.start()]}"{name}"{criterion[alone.end() :]}'
    quotations = Quotations(criterion, inputs or {})
    return _read(quotations.masked, quotations, 0)


def _read(text: str, quotations: Quotations, depth: int) -> Part:
    text = text.strip(" ,;.。")
    if depth > _DEEPEST:
        return Statement(quotations.restore(text, '"'), quotations.within(text), ())
    outline = _outline(text)
    if text.startswith("(") and not outline.strip(_BLANK) and _BLANK * len(text) == _outline(text, once=True):
        return _read(text[1:-1], quotations, depth + 1)
    whole = read_statement(text, quotations)
    if any(map(_has_a_list_of_its_own, whole.readings)):
        return whole
    word, pieces = _split(text, outline)
    is_exclusive = any(isinstance(each, EachRow) for each in whole.readings)
    if is_exclusive and word == "and" and len(pieces) > 1 and sum(map(_has_verb, pieces)) <= 1:
        return replace(whole, readings=())  # "only a and b" says neither "only a" nor "only b"
    if len(pieces) == 1:
        return _explained(text, outline, quotations, depth) or whole
    completed = _complete(pieces)
    # 'does not show "a" or "b"' denies both.
    if completed != pieces and all(GRAMMAR.search("negative", piece) for piece in completed):
        word = "and"
    parts = tuple(_read(piece, quotations, depth + 1) for piece in completed)
    return Joined(word, parts, None if completed == pieces and all(map(_has_verb, pieces)) else whole)


def _has_a_list_of_its_own(reading: Reading) -> bool:
    """'A row with "a" and "b"', "bob is tagged a and b"."""
    if isinstance(reading, Marked):
        is_list = len(reading.marks) > 1 and not reading.negated
        return is_list and not any(" " in mark or _has_verb(mark) for mark in reading.marks)
    return isinstance(reading, Presence) and bool(reading.thing.also)


def _blank(match: re.Match[str]) -> str:
    return _BLANK * len(match[0])


def _outline(text: str, once: bool = False) -> str:
    """The text with whatever is in brackets blanked out; with `once`, only the first outer pair."""
    depth, blanked, closed = 0, [], False
    for character in text:
        depth += character == "("
        blanked.append(_BLANK if depth and not (once and closed) else character)
        if character == ")" and depth:
            depth -= 1
            closed = closed or not depth
    return text if depth else "".join(blanked)


def _split(text: str, outline: str) -> tuple[Literal["and", "or"], list[str]]:
    """At the joining word that binds least. Commas join as the list's last word does."""
    outline = GRAMMAR.any("unbroken").sub(_blank, outline)
    has_or, has_and = GRAMMAR.search("or", outline), GRAMMAR.search("and", outline)
    word: Literal["and", "or"] = "or" if has_or else "and"
    if has_or and has_and:
        # 'the list shows "a" or "b" and no error is shown': the "or" stays within its statement.
        by_and = _cut(text, outline, ["and"])
        if all(map(_has_verb, by_and)) and not all(map(_has_verb, _cut(text, outline, ["or"]))):
            return "and", by_and
        if len(shortened := _cut(text, outline, ["or", "and"])) > sum(map(_has_verb, shortened)):
            return "and", by_and
        return "or", _cut(text, outline, ["or"])
    pieces = _cut(text, outline, [word, "comma"])
    if (
        word == "or"
        and sum(map(_has_verb, by_comma := _cut(text, GRAMMAR.any("or").sub(_blank, outline), ["comma"]))) > 1
    ):
        return "and", by_comma
    return word, pieces


def _cut(text: str, outline: str, keys: list[str]) -> list[str]:
    pieces, start = [], 0
    for begin, end in sorted(match.span() for key in keys for match in GRAMMAR.any(key).finditer(outline)):
        pieces.append(text[start:begin])
        start = max(start, end)
    return [piece.strip() for piece in (*pieces, text[start:]) if piece.strip(" ,.")] or [text]


def _has_verb(text: str) -> bool:
    return GRAMMAR.search("verb", text)


def _complete(pieces: list[str]) -> list[str]:
    """Give each piece that is only a noun phrase the words that it shares with its neighbour."""
    completed, whole = [], set(filter(_has_verb, pieces))
    for at, piece in enumerate(pieces):
        before = next((each for each in reversed(pieces[:at]) if each in whole), "")
        after = next((each for each in pieces[at + 1 :] if each in whole), "")
        if piece in whole:
            completed.append(_with_subject(piece, pieces[:at]) + _elided(piece, before))
        elif after and (not before or GRAMMAR.search("plural_verb", after)) and _predicate(after, piece):
            completed.append(piece + _predicate(after, piece))
        elif MARK.match(before) and len(MARK.findall(before)) == 1 and MARK.search(piece):
            completed.append(piece + _predicate(before, piece))  # '"a" is shown but not "b"'
        elif before:
            completed.append(_lead_in(before, piece) + piece)
        else:
            completed.append(piece)
    for at, piece in enumerate(pieces[1:], 1):
        # 'no error or warning is shown', 'neither "a" nor "b" is shown'
        opening = GRAMMAR.any("none").match(completed[at - 1])
        if opening and not _has_verb(pieces[at - 1]) and not GRAMMAR.search("negative", piece):
            completed[at] = opening[0] + GRAMMAR.drop("article", completed[at])
    return completed


def _with_subject(piece: str, earlier: list[str]) -> str:
    """'the button is shown and is enabled': the second piece has the first one's subject."""
    if not earlier or earlier[-1].startswith("(") or has_han(piece) != has_han(earlier[-1]):
        return piece
    # A Chinese statement may simply have no subject, so only one list of contents continues another.
    verbs = GRAMMAR.any("shows" if has_han(piece) else "verb")
    first = verbs.search(earlier[-1])
    return earlier[-1][: first.start()] + piece if first and verbs.match(piece) else piece


def _elided(piece: str, before: str) -> str:
    """What '"b" is not' leaves out after '"a" is shown'."""
    verb = GRAMMAR.any("verb").search(before)
    return before[verb.end() :] if verb and GRAMMAR.search("elision", piece) else ""


def _predicate(statement: str, piece: str) -> str:
    """What follows the statement's subject, with the subject's kind if the piece names none."""
    verb = GRAMMAR.any("verb").search(statement)
    subject = statement[: verb.start()].rstrip() if verb else ""
    if not subject:
        return ""
    kind = GRAMMAR.any("shared_kind").search(subject)
    if kind and kind.start() and not GRAMMAR.search("shared_kind", f" {piece}"):
        subject = subject[: kind.start()].rstrip()
    return statement[len(subject) :]


def _lead_in(statement: str, piece: str) -> str:
    """The statement up to its object, which the piece replaces."""
    leads = list(GRAMMAR.any("lead_in").finditer(statement))
    if not leads:
        return ""
    lead, rest = statement[: leads[0].end()], statement[leads[0].end() :]
    if MARK.fullmatch(piece) and MARK.fullmatch(rest[-1:]) and len(MARK.findall(rest)) == 1:
        return statement[:-1]
    none = GRAMMAR.any("none").match(rest)
    return (
        lead + none[0]
        if none and not GRAMMAR.search("article", piece) and not GRAMMAR.search("none", piece)
        else lead
    )


def _explained(text: str, outline: str, quotations: Quotations, depth: int) -> Part | None:
    head = outline.rstrip(_BLANK)
    inside = text[len(head) + 1 : -1]
    if not head.strip() or head == outline or _BLANK in head:
        return None
    if GRAMMAR.search("example", inside):
        both = (text[: len(head)], GRAMMAR.drop("example", inside))
        return Joined("or", tuple(_read(each, quotations, depth + 1) for each in both))
    if not _has_verb(inside):
        return None
    explanation = _read(GRAMMAR.drop("that_is", inside), quotations, depth + 1)
    return Explained(_read(text[: len(head)], quotations, depth + 1), explanation)
