"""Where only the screen can tell how an instruction divides into clauses."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.action import Verb
from surefoot.core.clause import Clause
from surefoot.core.decision import Situation
from surefoot.core.screen import Screen
from surefoot.core.task import Input
from surefoot.language.clauses import TOPIC, other_readings, read_clause
from surefoot.language.matching.labels import Fit, closest
from surefoot.language.matching.locate import locate
from surefoot.language.matching.operations import operate
from surefoot.language.matching.records import find_records
from surefoot.language.meaning import term_list
from surefoot.language.phrasing import reading, readings, split
from surefoot.language.quoting import is_quoted, quotations, unquote
from surefoot.language.text import has_han


def regroup(clauses: list[Clause], screen: Screen, inputs: tuple[Input, ...]) -> list[Clause]:
    """Join the first clause to the next, cut it into several or read it anew, as the screen demands."""
    first, *rest = clauses
    if rest and (joined := _one_label(first, rest[0], screen)):
        return [joined, *rest[1:]]
    several = (
        _each_record(first, screen) if first.record and first.verb is None else _each_of_list(first, screen)
    )
    first = several[0]
    bare = replace(first, text=first.text.removesuffix(f", {first.closing}")) if first.closing else first
    if (operation := _as_it_fits(bare, screen, inputs)) is not bare:
        # An operation sends no form by itself, so the "and save" after it is a clause again.
        return [operation, *several[1:], *([read_clause(first.closing)] if first.closing else []), *rest]
    return [*several, *rest]


def _as_it_fits(clause: Clause, screen: Screen, inputs: tuple[Input, ...]) -> Clause:
    """ "Put 555 in Phone" is typing if there is such a field, and "put bob in Editors" is not."""

    def fits(reading: Clause, least: Fit) -> bool:
        decision = operate(Situation(reading.text, reading, screen, inputs=inputs), least)
        return decision.finished or any(choice.probability >= least for choice in decision.choices)

    others = other_readings(clause)
    if not others or (clause.verb is not None and fits(clause, Fit.PARTIAL)):
        return clause

    def least(reading: Clause) -> Fit:
        if clause.verb in (Verb.CLICK, Verb.TOGGLE) and reading.verb is Verb.SELECT:
            return Fit.PLAIN  # choosing an option is far from clicking something like it
        return Fit.SYNONYM if clause.verb is None else Fit.PARTIAL

    return next((reading for reading in others if fits(reading, least(reading))), clause)


def _one_label(first: Clause, second: Clause, screen: Screen) -> Clause | None:
    """ "Click Save and continue editing" may be a single button."""
    words = first.target if first.verb is Verb.CLICK else first.text if first.intent == "do" else ""
    if not words or is_quoted(words):
        return None
    whole = term_list(words) + term_list(second.text)
    label = next((control.name for control in screen.usable if term_list(control.name) == whole), None)
    if label is None or not term_list(second.text):
        return None
    return Clause(f"{first.text}, {second.text}", Verb.CLICK, verb_words=first.verb_words, target=label)


def _each_of_list(clause: Clause, screen: Screen) -> list[Clause]:
    """ "Tick A, B and C" is three operations, unless a control has that very name."""
    given = clause.assignments[0] if clause.verb is Verb.SELECT else None
    phrase = given.value if given else clause.target if clause.verb in (Verb.CLICK, Verb.TOGGLE) else ""
    pieces = _pieces(phrase)
    if len(pieces) < 2:
        return [clause]
    options = tuple(option for control in screen.controls for option in control.options)

    def is_there(words: str) -> bool:
        found = locate(words, screen, screen.controls, least=Fit.PLAIN).elements
        return bool(found or closest(unquote(words), options, loosely=False) or _is_row(words, screen))

    if is_there(phrase) or not (all(map(is_quoted, pieces)) or all(map(is_there, pieces))):
        return [clause]
    if given:
        return [replace(clause, assignments=(given._replace(value=piece),)) for piece in pieces]
    return [replace(clause, target=piece) for piece in pieces]


def _each_record(clause: Clause, screen: Screen) -> list[Clause]:
    """ "Delete the users ann and bob" is two deletions; "Salt and Pepper" may be one product."""
    pieces = _pieces(clause.record)
    if len(pieces) < 2 or _is_row(clause.record, screen):
        return [clause]
    several = all(map(quotations, pieces)) or any(_is_row(piece, screen) for piece in pieces)
    lead = (reading(pieces[0], TOPIC, "plural") or {}).get("core", "")
    several = (
        several or lead.endswith("s") or (has_han(lead) and not has_han(clause.record.removeprefix(lead)[:1]))
    )
    return [replace(clause, record=piece) for piece in pieces] if several else [clause]


def _pieces(phrase: str) -> list[str]:
    """Each item of a list, with the words that lead the first: "the rows for A", "the rows for B"."""
    first, *others = split(phrase, TOPIC, "list_separator") or [""]
    if others and (closed := reading(others[-1], TOPIC, "closed_list")):
        return [f"{piece} {closed['noun']}" for piece in (first, *others[:-1], closed["core"])]
    lead = (reading(first, TOPIC, "plural") or {}).get("core", "")
    return [
        first,
        *(piece if not lead or piece.startswith(lead.split()[0]) else f"{lead} {piece}" for piece in others),
    ]


def _is_row(words: str, screen: Screen) -> bool:
    cores = (parts["core"] for parts in readings(words, "references", "surroundings"))
    return any(found.row for core in (words, *cores) for found in find_records(core, screen, ()))
