"""Between the rules' clauses and the loop's parts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from surefoot.core import decision
from surefoot.core.action import Text, Verb
from surefoot.core.decision import Part
from surefoot.core.screen import Screen
from surefoot.core.step import Do, Scope, Step, Target
from surefoot.core.task import Input
from surefoot.deciders.rules.clause import Clause
from surefoot.deciders.rules.instructions import read_instructions
from surefoot.deciders.rules.matching.files import file_to_open, file_to_save
from surefoot.deciders.rules.matching.records import record_names
from surefoot.deciders.rules.matching.references import references
from surefoot.deciders.rules.situation import Situation
from surefoot.language.meaning import terms
from surefoot.language.quoting import is_quoted, quotations, unquote
from surefoot.language.sums import sum_in
from surefoot.language.values import named_input, resolve
from surefoot.steps.describing import DO_OF_VERB

_TOGGLING = {True: Do.TICK, False: Do.UNTICK, None: Do.TOGGLE}


def part_of(clause: Clause, screen: Screen, inputs: Sequence[Input]) -> Part:
    phrases = filter(None, (clause.target, clause.record))
    ordinals = (each.ordinal for phrase in phrases for each in references(phrase))
    return Part(
        clause.text,
        _step_of(clause, inputs),
        intent=None if clause.intent == "expect" else clause.intent,
        records=_records(clause, screen, inputs),
        nth=next((each for each in ordinals if each is not None), None),
        values=tuple(resolve(each.value, inputs) for each in clause.assignments),
        texts=_texts_for(clause, inputs),
        reading=clause,
    )


def clause_of(part: Part) -> Clause | None:
    """None for words that the rules have not read, and do not take for one clause."""
    if not isinstance(clause := part.reading, Clause):
        clauses = _read(part.text)
        return clauses[0] if len(clauses) == 1 else None
    # A course takes "click Next until the end" for a goal.
    return replace(clause, verb=None, intent="do") if clause.verb and part.step is None else clause


def as_rules_see(situation: decision.Situation, clause: Clause) -> Situation:
    later = (
        (each.reading,) if isinstance(each.reading, Clause) else _read(each.text) for each in situation.later
    )
    return Situation(
        situation.goal,
        clause,
        situation.screen,
        situation.criterion,
        tuple(each for some in later for each in some),
        situation.moves,
        situation.earlier,
        situation.inputs,
        situation.part.texts,
        situation.hints,
        situation.verbs,
    )


@lru_cache(maxsize=2048)
def _read(text: str) -> tuple[Clause, ...]:
    return tuple(read_instructions([text])[0])


def _step_of(clause: Clause, inputs: Sequence[Input]) -> Step | None:
    """The operation in the user's own phrases. It tells courses and vision what is wanted."""
    if clause.intent == "expect" or (clause.verb is Verb.WAIT and clause.destination):
        return Step(Do.WAIT if clause.verb else Do.EXPECT, text=clause.destination)
    if clause.verb is None:
        return None
    do = _TOGGLING[clause.turn_on] if clause.verb is Verb.TOGGLE else DO_OF_VERB[clause.verb]
    phrase, value = clause.assignments[0] if clause.assignments else (clause.target, "")
    given = named_input(value, inputs) if value else None
    scope = Scope(unquote(clause.record)) if clause.record else None
    target = Target(unquote(phrase), scope=scope, quoted=is_quoted(phrase)) if phrase else None
    return Step(do, target, f"{{{given.name}}}" if given else unquote(value), key=clause.key)


def _records(clause: Clause, screen: Screen, inputs: Sequence[Input]) -> tuple[str, ...]:
    phrases = [clause.record, *(each.context for each in references(clause.target or clause.text))]
    read = (each for said in filter(None, phrases) for each in record_names(said, screen, inputs))
    text = resolve(f'"{clause.text}"', inputs).value
    # "The profile" is a kind of thing, and no record's name.
    return tuple(
        each.name
        for each in read
        if each.kind or f'"{each.name}"' in text or any(term[0] != "#" for term in terms(each.name))
    )


def _texts_for(clause: Clause, inputs: Sequence[Input]) -> tuple[Text, ...]:
    values = (given.value for given in clause.assignments)
    spans = (*values, *quotations(clause.text), clause.record, clause.target, sum_in(clause.text))
    texts = [
        *(Text(each.value, each.name) for each in inputs),
        *(resolve(each, inputs) for each in spans if each),
    ]
    files = (file_to_save(clause.text, tuple(inputs)), file_to_open(clause.text, tuple(inputs)))
    return tuple(dict.fromkeys(filter(None, (*texts, *files))))
