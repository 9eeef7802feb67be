"""The state that all of a request's questions share: the screen in brief, and what code worked out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from surefoot.checks.criteria import read_criterion
from surefoot.checks.criteria.parts import Joined, Part, Statement
from surefoot.core.action import Move, Verb
from surefoot.core.decision import Situation
from surefoot.core.screen import MESSAGE_ROLES, TOGGLE_ROLES, Element, Screen
from surefoot.deciders.prompting.history import answering, recount
from surefoot.deciders.prompting.lines import LINE, Lines, clip, size
from surefoot.deciders.prompting.relevance import Relevance

NEW = "(new) "
PARAGRAPH = 4000  # characters of a line, when the whole screen is sent
_MOST_AHEAD = 3
_MOST_MOVES = 30
_MOST_EARLIER = 3
_MOST_INPUTS = 20
_MOST_LISTS = 4
_MOST_VANISHED = 3
_CONTENT = 0.4  # how much more a line of text is worth than a control
_KEY_BYTES = 7
_OPTION_BYTES = 11
_FLEETING = frozenset({"focused", "highlighted"})


class Excerpt(NamedTuple):
    """As much of a screen as there was room for, by key, in reading order."""

    elements: dict[str, Element]
    lines: dict[str, str]
    witnesses: list[str]  # the keys of those that may show the outcome, the likeliest first
    left_out: int  # lines that there was no room for, or that were cut short
    whole: bool  # nothing in sight is missing, not even a control that is on offer
    has_news: bool  # no text that the last action brought is missing

    @property
    def state(self) -> dict[str, Any]:
        note = f"`screen` is an excerpt: {self.left_out} more lines are left out or cut short"
        return {"screen": self.lines} | ({"excerpt": note} if self.left_out else {})


def excerpt(
    lines: Lines,
    moves: Sequence[Move],
    relevance: Relevance,
    room: int,
    *,
    witnesses: Sequence[Element],
    beside_options: bool = False,
    mentions: int = 0,
    longest: int = LINE,
) -> Excerpt:
    """`room` is in bytes, and also pays for so many `mentions` of each line's key as an option.

    `beside_options`, a control that can be used is not said again, unless it is a witness or a row's cell.
    """
    admitted = {each.ref for each in witnesses}
    in_sight = [
        each
        for each in lines.screen.elements
        if each.in_sight and (each.name or each.value or each.is_control)
    ]
    cells = _cells(lines)
    offered = {each.ref for each in lines.screen.usable if beside_options} - admitted - cells
    shown = [each for each in in_sight if each.ref not in offered]
    has_all_controls = len(shown) == len(in_sight)
    shown += (each for each in witnesses if not each.ref)
    new = _news(moves)
    own = relevance.scores([f"{clip(each.name, longest)} {clip(each.value or '')}" for each in shown])
    rows = relevance.scores([lines.row_of(each) for each in shown])
    # A row's cells share its relevance, so that rows are kept or left out whole.
    worth = [
        (max(score, of_row) + _CONTENT if each.ref in cells else score + _CONTENT * (not each.is_control))
        + _prior(each, new, admitted if moves else ())
        for each, score, of_row in zip(shown, own, rows, strict=True)
    ]
    kept: dict[int, str] = {}
    for at in sorted(range(len(shown)), key=lambda at: -worth[at]):
        line = (NEW if shown[at].ref in new else "") + lines.element(shown[at], longest)
        room -= size(line) + _KEY_BYTES + (mentions + (shown[at].ref in admitted)) * _OPTION_BYTES
        if room < 0:
            break
        kept[at] = line
    keys = {at: f"e{number}" for number, at in enumerate(sorted(kept), 1)}
    missed = [each for at, each in enumerate(shown) if at not in kept or len(each.name) > longest]
    brought = {each.ref for move in answering(moves) for each in move.change.shown}
    return Excerpt(
        {key: shown[at] for at, key in keys.items()},
        {key: kept[at] for at, key in keys.items()},
        [keys[at] for at in kept if shown[at].ref in admitted],
        left_out=len(missed),
        whole=has_all_controls and not missed,
        has_news=not any(each.ref in brought and not each.is_control for each in missed),
    )


def _cells(lines: Lines) -> set[str]:
    """The refs of what rows say. A row of nothing but controls is a menu, which the options tell."""
    rows = {row for each in lines.screen.elements if (row := each.group("row"))}
    records = (cells for cells in map(lines.cells_of, rows) if not all(each.is_control for each in cells))
    return {each.ref for cells in records for each in cells if each.role == "link" or not each.is_control}


def _news(moves: Sequence[Move]) -> set[str]:
    """On a page that was just loaded everything is new, so only its messages count."""
    return {
        each.ref
        for move in answering(moves)
        for each in move.change.shown
        if not move.change.navigated or each.role in MESSAGE_ROLES
    }


def _prior(element: Element, new: set[str], admitted: Collection[str]) -> float:
    holds_something = element.takes_text or element.role in TOGGLE_ROLES or element.value
    signs = (
        (3.0, element.role in MESSAGE_ROLES),
        (1.5, element.ref in new),
        (1.0, element.group("dialog") or not element.ref),
        (0.5, element.ref in admitted),
        (0.4, element.role == "heading"),
        (0.4, holds_something and not element.group("row")),
        (0.4, not element.states.isdisjoint({"selected", "checked", "invalid", "default"})),
        (0.5, "offscreen" not in element.states),
    )
    return sum(weight for weight, holds in signs if holds)


def task_state(situation: Situation) -> dict[str, Any]:
    """The user's words go whole, however long they are."""
    instruction = situation.part.text
    wanted = sorted(situation.inputs, key=lambda each: f"{{{each.name}}}" not in situation.goal)
    inputs = {
        f"{{{each.name}}}": clip(each.description) or ("given" if each.secret else clip(each.value))
        for each in wanted[:_MOST_INPUTS]
    }
    state = {
        "instruction": instruction,
        "part_of": situation.goal if situation.goal != instruction else "",
        "overall_goal": situation.task if situation.task != situation.goal else "",
        "criterion": situation.criterion,
        "criterion_not_met": clip(situation.unmet, 2 * LINE),
        "inputs": inputs,
        "hints_from_user": list(situation.hints[-3:]),
        "earlier_actions": _recounted(situation.earlier)[-_MOST_EARLIER:],
    }
    return {name: value for name, value in state.items() if value}


def likely_claims(situation: Situation) -> list[str]:
    """The parts of the criterion that the loop may ask about, worded as it will word them."""
    if not situation.criterion:
        return []
    whole = read_criterion(situation.criterion, {each.name: each.value for each in situation.inputs})
    # Code checks a quotation exactly wherever it can read the statement around it.
    parts = (each.text for each in _statements(whole) if not (_quotes_app(each) and each.readings))
    return list(dict.fromkeys(parts))[:_MOST_AHEAD]


def _quotes_app(statement: Statement) -> bool:
    return any(not quoted.startswith("{") for quoted in statement.quotations)


def _statements(part: Part) -> Iterator[Statement]:
    if isinstance(part, Statement):
        yield part
    else:
        for inner in part.parts if isinstance(part, Joined) else (part.explanation, part.statement):
            yield from _statements(inner)


def screen_facts(screen: Screen, moves: Sequence[Move]) -> dict[str, Any]:
    """What a model is poor at working out: counts, and what is no longer there."""
    address = urlsplit(screen.url)
    changes = [move.change for move in answering(moves) if not move.change.navigated]
    gone = [each.name for change in changes for each in change.vanished if each.name and each.in_sight]
    more = [f"{len(gone) - _MOST_VANISHED} more"] if gone[_MOST_VANISHED:] else []
    done = _recounted(moves)
    if done[_MOST_MOVES:]:
        done[:-_MOST_MOVES] = [f"{len(done) - _MOST_MOVES} actions before these"]
    facts = {
        "actions_done": done,
        "removed_by_last_action": [clip(name, 40) for name in gone[:_MOST_VANISHED]] + more,
        "title": clip(screen.title),
        "path": clip(unquote(address._replace(scheme="", netloc="").geturl()), 100),
        "theme": screen.theme,
        "counts": _counts(screen),
        "not_read": sorted(screen.gaps),
    }
    return {name: value for name, value in facts.items() if value}


def _recounted(moves: Sequence[Move]) -> list[str]:
    """A wait is worth telling only while it is the latest thing done."""
    last = len(moves) - len(answering(moves))
    return [recount(move) for at, move in enumerate(moves) if at >= last or move.action.verb is not Verb.WAIT]


def _counts(screen: Screen) -> list[str]:
    shown = [each for each in screen.elements if each.in_sight and not each.group("nav")]
    rows = Counter({row: each.group("list") for each in shown if (row := each.group("row"))}.values())
    largest = sorted(((n, holder.name) for holder, n in rows.items() if holder), reverse=True)[:_MOST_LISTS]
    counts = [f"{n} rows in {clip(name, 30) or 'a list'}" for n, name in largest if n > 1 or not largest[1:]]
    if boxes := [each for each in shown if each.role == "checkbox"]:
        counts.append(f"{sum('checked' in each.states for each in boxes)} of {len(boxes)} checkboxes on")
    return counts


def fingerprint(screen: Screen) -> Hashable:
    """Equal for two looks at a screen on which nothing has happened."""
    steady = (each for each in (*screen.elements, *screen.panes) if "ticking" not in each.states)
    seen = ((each.ref, each.name, each.value, each.states - _FLEETING, each.options) for each in steady)
    return screen.url, screen.title, screen.gaps, hash(tuple(seen))
