"""Where only the screen can tell how an instruction divides into clauses."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.action import Verb
from surefoot.core.clause import Clause
from surefoot.core.screen import Screen
from surefoot.language.clauses import TOPIC
from surefoot.language.matching.labels import Fit, closest
from surefoot.language.matching.locate import locate
from surefoot.language.meaning import term_list
from surefoot.language.phrasing import split
from surefoot.language.quoting import is_quoted, unquote


def regroup(clauses: list[Clause], screen: Screen) -> list[Clause]:
    """Join the first clause to the next, or cut it into several, as the labels in sight demand."""
    first, *rest = clauses
    if rest and (joined := _one_label(first, rest[0], screen)):
        return [joined, *rest[1:]]
    return [*_each_of_list(first, screen), *rest]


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
    pieces = split(phrase, TOPIC, "list_separator")
    if len(pieces) < 2:
        return [clause]
    options = tuple(option for control in screen.controls for option in control.options)

    def is_there(words: str) -> bool:
        found = locate(words, screen, screen.controls, least=Fit.PLAIN).elements
        return bool(found or closest(unquote(words), options, loosely=False))

    if is_there(phrase) or not (all(map(is_quoted, pieces)) or all(map(is_there, pieces))):
        return [clause]
    if given:
        return [replace(clause, assignments=(given._replace(value=piece),)) for piece in pieces]
    return [replace(clause, target=piece) for piece in pieces]
