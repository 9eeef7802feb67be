"""Which of the writes that actions caused have failed, or are still unanswered."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from urllib.parse import unquote, urlsplit

from surefoot.core.action import SENDING, Change, Move, Write
from surefoot.core.purposes import WANDERING
from surefoot.core.screen import Element, fact
from surefoot.core.task import ExpectedFailure
from surefoot.core.traffic import Request
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.text import tells_time
from surefoot.language.tone import is_success
from surefoot.screens.forms import holder_of, label_terms
from surefoot.screens.rows import in_menu

# After these a page renews its token or its version of the record, so the retry's content differs.
_STALE = (401, 403, 409, 412, 419)
_DIGITS = re.compile(r"\d+")
_OPENING = frozenset({"collapsed", "expanded"})


def open_writes(moves: Sequence[Move], expected: Sequence[ExpectedFailure]) -> Iterator[tuple[Move, Write]]:
    """Those that have not succeeded, were not made good by a retry, and were not expected to fail."""
    sent = [(move, write) for move in moves for write in move.aftermath.writes.values()]
    for at, (move, write) in enumerate(sent):
        if write.has_succeeded or write.is_background or move.purpose in WANDERING:
            continue
        if _is_incidental(write, move):
            continue
        is_retried = any(_makes_good(later, write, by is move) for by, later in sent[at + 1 :])
        if not is_retried and not any(_matches(each, write) for each in expected):
            yield move, write


def owes_write(moves: Sequence[Move]) -> bool:
    """Whether the page has shown something as done, and has sent no write since."""
    for move in reversed(moves):
        change = move.change
        writes = move.aftermath.writes.values()
        if change.navigated or any(not (each.is_background or each.is_elsewhere) for each in writes):
            return False
        rows = (each.group("row") and not in_menu(each) for each in (*change.appeared, *change.vanished))
        lines = (each for each in change.shown if not each.is_control)
        if move.purpose not in WANDERING and (
            (move.action.verb in SENDING and (any(rows) or _has_new_figure(change)))
            or _has_flipped(move)
            or any(each.role == "status" or is_success(each.name) for each in lines)
        ):
            return True
    return False


def _has_new_figure(change: Change) -> bool:
    """Whether a line now has another number, as a quantity does after a press of its plus."""

    def figures(lines: Sequence[Element]) -> dict[str, str]:
        steady = (each.name for each in lines if "ticking" not in each.states and not tells_time(each.name))
        return {_DIGITS.sub("0", each): each for each in steady}

    was = figures(change.replaced)
    return any(was.get(form, line) != line for form, line in figures(change.shown).items())


def _has_flipped(move: Move) -> bool:
    """Whether a control that no form sends now shows another state, as "Follow" does with "Following"."""
    was = move.action.target
    if was is None or was.role not in ("button", "switch") or holder_of(was) or was.states & _OPENING:
        return False
    now = next((after for before, after in move.change.altered if before.ref == was.ref), was)
    return now.name != was.name or "checked" in now.states ^ was.states


def failed_command(
    moves: Sequence[Move], unsuccessful: Sequence[Request], expected: Sequence[ExpectedFailure]
) -> Write | None:
    """A failed GET that is named after the button that was pressed, which has sent nothing else."""
    labels = [
        label_terms(target)
        for move in moves
        if (target := move.action.target) and move.action.verb in SENDING and move.purpose not in WANDERING
        if target.role in ("button", "link", "menuitem")
        and not (move.change.navigated or move.aftermath.writes)
    ]
    # To a read, 404 is an answer like any other.
    for request in (each for each in unsuccessful if each.method == "GET" and each.status not in (None, 404)):
        url = urlsplit(request.url)
        words = terms(" , ".join(identifier_words(unquote(f"{url.path} {url.query}")).split()))
        write = Write("GET", url.path, request.status)
        if any(words & each for each in labels) and not any(_matches(each, write) for each in expected):
            return write
    return None


def _is_incidental(write: Write, move: Move) -> bool:
    """Whether it is more like analytics, or a socket's housekeeping, than the action's own work."""
    is_cut_off = write.is_abandoned and write.status is None
    if move.action.target and move.action.target.href and not _stayed(move):
        if is_cut_off or write.is_keepalive or write.method == "SEND":
            return True
    others = (each for each in move.aftermath.writes.values() if not each.is_keepalive)
    saves = (each for each in others if each.has_succeeded and each.is_typed >= write.is_typed)
    return write.is_keepalive and (is_cut_off or any(saves))


def _stayed(move: Move) -> bool:
    """A link that only changes its page is a button."""
    return not move.change.navigated and bool(
        move.change.shown or move.change.altered or move.change.vanished
    )


def _makes_good(later: Write, write: Write, by_same_action: bool) -> bool:
    """One action may send many records to one address, and there only the same content is a retry."""
    is_alike = (later.method, later.path, later.operation) == (write.method, write.path, write.operation)
    if not (later.has_succeeded and is_alike):
        return False
    may_differ = not by_same_action or write.is_abandoned or write.status in _STALE
    return may_differ or later.content == write.content


def _matches(expected: ExpectedFailure, write: Write) -> bool:
    return (
        expected.method in ("", write.method)
        and expected.status in (None, write.status)
        and fnmatchcase(write.path, expected.path.replace("[", "[[]"))
    )


def is_only_doubtful(write: Write) -> bool:
    """Some servers deny a search that found nothing, and another site may be no part of the app."""
    return write.status is None or write.method == "GET" or write.is_elsewhere or _is_only_denied(write)


def _is_only_denied(write: Write) -> bool:
    return write.is_denied and (write.status or 0) < 400


def witness_of(write: Write) -> Element:
    answer = f"{write.status} with GraphQL errors" if write.has_errors else write.status or "no answer"
    remark = ", with a reply that says it failed" if _is_only_denied(write) else ""
    remark += ", from another site" if write.is_elsewhere else ""
    return fact(f"{write.method} {write.path}: {answer}{remark}")
