"""The state that all of a request's questions share: the screen in brief, and what code worked out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from surefoot.core.action import Move, Verb
from surefoot.core.decision import Situation
from surefoot.core.screen import MESSAGE_ROLES, TOGGLE_ROLES, Element, Screen
from surefoot.deciders.prompting.lines import LINE, Lines, clip, recount, size
from surefoot.deciders.prompting.relevance import Relevance

RECENT_MOVES = 6
_MOST_INPUTS = 20
_MOST_LISTS = 4
_MOST_VANISHED = 3
_LONGEST_INSTRUCTION = 2000
_KEY_BYTES = 7
_OPTION_BYTES = 11
_FLEETING = frozenset({"focused", "highlighted"})


class Excerpt(NamedTuple):
    """As much of a screen as there was room for, by key, in reading order."""

    elements: dict[str, Element]
    lines: dict[str, str]
    by_worth: list[str]
    whole: bool  # nothing in sight was left out or cut short
    has_news: bool  # nor was any text that the last action brought


def excerpt(
    lines: Lines,
    moves: Sequence[Move],
    relevance: Relevance,
    room: int,
    *,
    mentions: int,
    longest: int = LINE,
) -> Excerpt:
    """`room` is in bytes, and also pays for so many `mentions` of each line's key as an option."""
    screen = lines.screen
    shown = [
        each for each in screen.elements if each.in_sight and (each.name or each.value or each.takes_text)
    ]
    new = _news(moves)
    own = relevance.scores([f"{clip(each.name, longest)} {clip(each.value or '')}" for each in shown])
    rows = relevance.scores([lines.row_of(each) for each in shown])
    worth = [a + 0.6 * b + _prior(each, new) for each, a, b in zip(shown, own, rows, strict=True)]
    kept: dict[int, str] = {}
    for at in sorted(range(len(shown)), key=lambda at: -worth[at]):
        line = ("(new) " if shown[at].ref in new else "") + lines.element(shown[at], longest)
        room -= size(line) + _KEY_BYTES + mentions * _OPTION_BYTES
        if room < 0:
            break
        kept[at] = line
    keys = {at: f"e{number}" for number, at in enumerate(sorted(kept), 1)}
    missed = [each for at, each in enumerate(shown) if at not in kept or len(each.name) > longest]
    brought = {each.ref for move in answering(moves) for each in move.change.shown}
    return Excerpt(
        {key: shown[at] for at, key in keys.items()},
        {key: kept[at] for at, key in keys.items()},
        [keys[at] for at in kept],
        whole=not missed,
        has_news=not any(each.ref in brought and not each.is_control for each in missed),
    )


def answering(moves: Sequence[Move]) -> Sequence[Move]:
    """The last action, and any waiting after it."""
    return moves[max((at for at, move in enumerate(moves) if move.action.verb is not Verb.WAIT), default=0) :]


def _news(moves: Sequence[Move]) -> set[str]:
    """On a page that was just loaded everything is new, so only its messages count."""
    return {
        each.ref
        for move in answering(moves)
        for each in move.change.shown
        if not move.change.navigated or each.role in MESSAGE_ROLES
    }


def _prior(element: Element, new: set[str]) -> float:
    holds_something = element.takes_text or element.role in TOGGLE_ROLES or element.value
    signs = (
        (3.0, element.role in MESSAGE_ROLES),
        (1.5, element.ref in new),
        (1.0, element.group("dialog")),
        (0.4, element.role == "heading"),
        (0.4, holds_something and not element.group("row")),
        (0.4, not element.states.isdisjoint({"selected", "checked", "invalid", "default"})),
        (0.5, "offscreen" not in element.states),
        (0.2, not element.is_control),
    )
    return sum(weight for weight, holds in signs if holds)


def task_state(situation: Situation) -> dict[str, Any]:
    clause = situation.clause
    wanted = sorted(situation.inputs, key=lambda each: f"{{{each.name}}}" not in situation.goal)
    inputs = {
        f"{{{each.name}}}": clip(each.description) or ("given" if each.secret else clip(each.value))
        for each in wanted[:_MOST_INPUTS]
    }
    state = {
        "instruction": clip(clause.text, _LONGEST_INSTRUCTION),
        "about": clip(clause.record) if clause.record not in clause.text else "",
        "part_of": clip(situation.goal, 2 * LINE) if len(situation.goal) > len(clause.text) + 1 else "",
        "inputs": inputs,
        "hints_from_user": [clip(hint, LINE) for hint in situation.hints[-3:]],
        "earlier_actions": [recount(move) for move in situation.earlier[-2:] if len(situation.moves) < 2],
    }
    return {name: value for name, value in state.items() if value}


def screen_facts(screen: Screen, moves: Sequence[Move]) -> dict[str, Any]:
    """What a model is poor at working out: counts, and what is no longer there."""
    address = urlsplit(screen.url)
    changes = [move.change for move in answering(moves) if not move.change.navigated]
    gone = [each.name for change in changes for each in change.vanished if each.name and each.in_sight]
    more = [f"{len(gone) - _MOST_VANISHED} more"] if gone[_MOST_VANISHED:] else []
    facts = {
        "actions_done": [recount(move) for move in moves[-RECENT_MOVES:]],
        "removed_by_last_action": [clip(name, 40) for name in gone[:_MOST_VANISHED]] + more,
        "title": clip(screen.title),
        "path": clip(unquote(address._replace(scheme="", netloc="").geturl()), 100),
        "counts": _counts(screen),
        "not_read": sorted(screen.gaps),
    }
    return {name: value for name, value in facts.items() if value}


def _counts(screen: Screen) -> list[str]:
    shown = [each for each in screen.elements if each.in_sight and not each.group("nav")]
    rows = Counter({row: each.group("list") for each in shown if (row := each.group("row"))}.values())
    largest = sorted(((n, holder.name) for holder, n in rows.items() if holder), reverse=True)[:_MOST_LISTS]
    counts = [f"{n} rows in {clip(name, 30) or 'a list'}" for n, name in largest]
    if boxes := [each for each in shown if each.role == "checkbox"]:
        counts.append(f"{sum('checked' in each.states for each in boxes)} of {len(boxes)} checkboxes on")
    return counts


def fingerprint(screen: Screen) -> Hashable:
    """Equal for two looks at a screen on which nothing has happened."""
    steady = (each for each in (*screen.elements, *screen.panes) if "ticking" not in each.states)
    seen = ((each.ref, each.name, each.value, each.states - _FLEETING, each.options) for each in steady)
    return screen.url, screen.title, screen.gaps, hash(tuple(seen))
