"""A clause that names several controls or records is one clause for each."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.action import Verb
from surefoot.core.screen import Screen
from surefoot.deciders.rules.clause import Clause
from surefoot.deciders.rules.clauses import TOPIC
from surefoot.deciders.rules.matching.locate import locate
from surefoot.deciders.rules.matching.records import find_records
from surefoot.language.phrasing import reading, readings, split
from surefoot.language.quoting import is_quoted, quotations, unquote
from surefoot.language.text import has_han
from surefoot.screens.labels import Fit, closest


def each_of_list(clause: Clause, screen: Screen) -> list[Clause]:
    """ "Tick A, B and C" is three operations, unless a control has that very name."""
    given = clause.assignments[0] if clause.verb is Verb.SELECT else None
    phrase = given.value if given else clause.target if clause.verb in (Verb.CLICK, Verb.TOGGLE) else ""
    if not given and (each_row := _in_each_row(clause, screen)):
        return each_row
    pieces = _pieces(phrase.removeprefix("both "))
    if len(pieces) < 2:
        return [clause]
    options = tuple(option for control in screen.controls for option in control.options)

    def is_there(words: str) -> bool:
        found = locate(words, screen, screen.controls, least=Fit.PLAIN).elements
        return bool(found or closest(unquote(words), options, loosely=False) or _is_row(words, screen))

    if is_there(phrase) or not (all(map(is_quoted, pieces)) or all(map(is_there, pieces))):
        return [clause]
    boxes = [f"the checkbox in {piece}" for piece in pieces]
    if given and all(locate(each, screen, screen.usable).one for each in boxes):  # rows, and no options
        return [Clause(f"tick {each}", Verb.TOGGLE, target=each, turn_on=True) for each in boxes]
    if given:
        return [
            replace(_about(clause, piece), assignments=(given._replace(value=piece),)) for piece in pieces
        ]
    return [replace(_about(clause, piece), target=piece) for piece in pieces]


def _about(clause: Clause, piece: str) -> Clause:
    """With words of its own, so that no later reading takes it for the whole list again."""
    return replace(clause, text=f"{clause.verb_words} {piece}".strip())


def _in_each_row(clause: Clause, screen: Screen) -> list[Clause]:
    """ "Click Like on all posts by ann" is one click for each such row on this screen."""
    parts = reading(clause.target, "references", "each_row")
    if parts is None or ("count" not in parts and screen.gaps):
        return []
    found = locate(
        f"{parts['name']} in {parts['context']}", screen, screen.controls, least=Fit.SYNONYM
    ).elements
    count = int(parts.get("count", len(found)))
    places = (
        f"the {at + 1}th {parts['name'].removeprefix('the ')} in {parts['context']}" for at in range(count)
    )
    return [replace(_about(clause, place), target=place) for place in places] if count <= len(found) else []


def each_record(clause: Clause, screen: Screen) -> list[Clause]:
    """ "Delete the users ann and bob" is two deletions; "Salt and Pepper" may be one product."""
    pieces = _pieces(clause.record)
    if len(pieces) < 2 or _is_row(clause.record, screen):
        return [clause]
    several = all(map(quotations, pieces)) or any(_is_row(piece, screen) for piece in pieces)
    lead = (reading(pieces[0], TOPIC, "plural") or {}).get("core", "")
    several = (
        several or lead.endswith("s") or (has_han(lead) and not has_han(clause.record.removeprefix(lead)[:1]))
    )
    return (
        [replace(clause, record=piece, text=clause.text.replace(clause.record, piece)) for piece in pieces]
        if several
        else [clause]
    )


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
