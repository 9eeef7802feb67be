"""Reading an instruction as a row of clauses, each of which can be carried out by itself."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from surefoot.core.action import Verb
from surefoot.deciders.rules.clause import Assignment, Clause
from surefoot.deciders.rules.clauses import NAME_FIELD, TOPIC, read_clause, trim
from surefoot.deciders.rules.gist.deeds import is_statement
from surefoot.deciders.rules.gist.literals import is_kind_word
from surefoot.deciders.rules.gist.reading import read_by_gist
from surefoot.deciders.rules.gist.words import pieces_of, said, words_of
from surefoot.deciders.rules.manner import (
    STANDING_ALONE,
    is_plainly_read,
    is_preference,
    needs_gist,
    spells_out_steps,
)
from surefoot.deciders.rules.sentences import numbered_items, sentences, times_in
from surefoot.deciders.rules.voice import in_active_voice
from surefoot.language.lexicon import starts_with
from surefoot.language.meaning import terms
from surefoot.language.phrasing import reading, split
from surefoot.language.quoting import is_quoted

_GIVES_VALUES = (Verb.TYPE, Verb.SELECT)


def read_instructions(instructions: Iterable[str]) -> list[list[Clause]]:
    """For each instruction what is to be done, with "it" and "that user" traced to what they mean."""
    subject = ""
    read: list[list[Clause]] = []
    for instruction in map(in_active_voice, instructions):
        clauses: list[Clause] = []
        for text, told in _passages(instruction):
            found, next_subject = _by_patterns(told, subject, opens=not (read or clauses))
            if not is_stepwise(instruction) and is_preference(text) and not _is_plain_edit(found):
                found = [_preference(text)]
            elif not is_stepwise(instruction) and needs_gist(text, found):
                found = _as_placing(text) or read_by_gist(text, subject) or found
                next_subject = _subject_of(found[-1]) or next_subject
            clauses, subject = clauses + found, next_subject
        read.append(clauses)
    return read


def _as_placing(text: str) -> list[Clause]:
    """ "Add Tom to the hr group", with remarks after it."""
    order, *remarks = pieces_of(words_of(text))
    clause = read_clause(said(order, text))
    is_placing = clause.intent in ("attach", "detach") and is_plainly_read(clause)
    has_names = not any(word.has("pronoun", "pointing") for word in order)
    is_idle = all(
        is_statement(each) and not any(word.has("unsure", "not") for word in each) for each in remarks
    )
    return [clause] if is_placing and has_names and remarks and is_idle else []


def _is_plain_edit(clauses: list[Clause]) -> bool:
    return (len(clauses) > 1 and all(map(is_plainly_read, clauses))) or all(
        each.intent == "edit" and not each.record for each in clauses
    )


def _preference(text: str) -> Clause:
    return Clause(text, intent="edit", target=text, turn_on=True)


def read_steps(text: str) -> list[Clause]:
    """What is left of an instruction that spells out its actions."""
    return _by_patterns((each for each in sentences(text) if not each.negated), "", opens=False)[0]


def is_stepwise(instruction: str) -> bool:
    return len(numbered_items(instruction)) > 1 or spells_out_steps(instruction, sentences(instruction))


def _passages(instruction: str) -> Iterator[tuple[str, list[Clause]]]:
    """The stretches between signing in and checking, each with its text less what it forbids."""
    runs = [
        (alone, list(run))
        for alone, run in groupby(sentences(instruction), lambda each: each.intent in STANDING_ALONE)
    ]
    for stands_alone, run in runs:
        text = instruction if len(runs) == 1 else ", ".join(each.text for each in run)
        for forbidden in (each for each in run if each.negated and each.intent != "do"):
            text = text.replace(forbidden.text, "")
        if told := [each for each in run if not each.negated]:
            yield "" if stands_alone else trim(text).strip(" ,，"), told


def _by_patterns(told: Iterable[Clause], subject: str, *, opens: bool) -> tuple[list[Clause], str]:
    """The clauses, and the record that the next instruction may refer back to."""
    clauses: list[Clause] = []
    for sentence in told:
        clause = _with_subject(_as_opening(sentence) if opens and not clauses else sentence, subject)
        if clause.verb is Verb.CLICK and clauses and _only_finds(clauses[-1]) and not clause.record:
            clause = replace(clause, record=subject)
        subject = _subject_of(clause) or subject
        clauses.append(clause)
    return [single for clause in _joined(clauses) for single in _one_at_a_time(clause)], subject


def _only_finds(clause: Clause) -> bool:
    return clause.intent == "search" and starts_with(clause.verb_words, "labels", "finding")


def _as_opening(clause: Clause) -> Clause:
    """To begin with, "make sure that X is on" asks for a change. After an action it is a check of that."""
    wish = reading(clause.text, TOPIC, "checking")
    wanted = read_clause(wish["core"]) if wish else clause
    return wanted if wanted.intent == "edit" else clause


def _subject_of(clause: Clause) -> str:
    """The record that a later clause may refer back to."""
    if clause.intent == "create":
        name = next((given.value for given in clause.assignments), "")
        return f"{clause.target} {name}".strip() if name else clause.target
    if clause.intent == "search":
        return clause.assignments[0].value
    if clause.intent == "open":
        return clause.target
    return clause.record if clause.intent != "do" else ""


def _is_unnamed(subject: str) -> bool:
    return all(is_kind_word(word) or word.has("glue") for word in words_of(subject))


def _with_subject(clause: Clause, subject: str) -> Clause:
    if not subject and clause.intent == "edit" and reading(clause.record, TOPIC, "pronoun") == {}:
        return replace(clause, record="")  # "name it X": whatever the screen shows
    if not subject or reading(clause.text, TOPIC, "closing") is not None:
        return clause

    def meant(phrase: str) -> str:
        pronoun = reading(phrase, TOPIC, "pronoun")
        if owned := reading(phrase, TOPIC, "possessive"):
            whole = terms(owned["field"]) <= {"#record", "#details", "data", "资料", "数据"}
            return subject if whole else f"{subject}'s {owned['field']}"
        refers = pronoun is not None and terms(pronoun.get("noun", "")) <= terms(subject)
        return subject if refers else phrase

    if (
        clause.assignments[:1]
        and clause.assignments[0].field == NAME_FIELD
        and _is_unnamed(subject)
        and meant(clause.record) == subject
    ):
        return replace(clause, record="")  # its form is still open
    record = subject if clause.intent == "delete" and not clause.record else meant(clause.record)
    clause = replace(clause, record=record, target=meant(clause.target))
    if clause.intent == "search":
        return replace(clause, assignments=(Assignment("", meant(clause.assignments[0].value)),))
    if clause.intent == "edit" and clause.assignments and not clause.record:
        (field, value), *others = clause.assignments
        if owned := reading(field, TOPIC, "possessive"):
            return replace(clause, record=subject, assignments=(Assignment(owned["field"], value), *others))
        if meant(field) != field:
            return replace(clause, record=subject, assignments=(Assignment("", value), *others))
    return clause


def _joined(clauses: list[Clause]) -> list[Clause]:
    """Fold "add a user, set the email to x and save" into one clause, so that it is saved once."""
    joined: list[Clause] = []
    closed = True
    for clause in clauses:
        last = joined[-1] if joined else None
        if last and not closed and reading(clause.text, TOPIC, "closing") is not None:
            joined[-1], closed = replace(last, text=f"{last.text}, {clause.text}", closing=clause.text), True
        elif last and not closed and _adds_details(last, clause):
            details = last.assignments + clause.assignments
            joined[-1] = replace(last, text=f"{last.text}, {clause.text}", assignments=details)
        else:
            joined.append(clause)
            closed = not (clause.intent in ("create", "delete", "attach", "detach") or _edits_record(clause))
    return joined


def _edits_record(clause: Clause) -> bool:
    return clause.intent == "edit" and bool(clause.record)


def _adds_details(last: Clause, clause: Clause) -> bool:
    if last.intent not in ("create", "edit") or clause.intent != "edit" or not clause.assignments:
        return False
    renames = clause.assignments[0].field == NAME_FIELD and bool(last.assignments)
    return clause.record in ("", _subject_of(last)) and not renames


def _one_at_a_time(clause: Clause) -> Iterator[Clause]:
    """One clause for each field that is typed into, and for each of several quoted names."""
    first = clause.assignments[0] if clause.assignments else Assignment("", "")
    names = split(first.value, TOPIC, "list_separator") if clause.intent == "create" else []
    given = [each for pair in clause.assignments for each in _as_often_as_said(pair)]
    if clause.verb in _GIVES_VALUES and len(given) > 1:
        for each in given:
            yield replace(
                clause, text=" ".join(filter(None, (clause.verb_words, *each))), assignments=(each,)
            )
    elif len(names) > 1 and all(map(is_quoted, names)):
        for name in names:
            yield replace(
                clause,
                text=clause.text.replace(first.value, name),
                assignments=(first._replace(value=name), *clause.assignments[1:]),
            )
    else:
        yield clause


def _as_often_as_said(given: Assignment) -> list[Assignment]:
    """ "The password twice" is for two fields."""
    if often := reading(given.value, TOPIC, "repeated"):
        return [given._replace(value=often["core"])] * times_in(often)
    often = reading(f"{given.field} {given.value}", TOPIC, "repeated") if given.field else None
    return [Assignment("", often["core"])] * times_in(often) if often else [given]
