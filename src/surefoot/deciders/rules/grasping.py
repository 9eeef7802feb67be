"""A goal that was read by its gist: the screens on the way tell its record, and each value's field."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from surefoot.core.decision import Decision
from surefoot.core.purposes import COMMIT, ENTER, FILL, LOOKING, OPERATE, SIGN_IN
from surefoot.core.screen import Screen
from surefoot.deciders.rules.clause import Assignment, Clause
from surefoot.deciders.rules.clauses import NAME_FIELD
from surefoot.deciders.rules.errand import Errand, stuck
from surefoot.deciders.rules.errands.membership import is_container
from surefoot.deciders.rules.finding import kind_terms
from surefoot.deciders.rules.formwork import form_sent, forms_of, place_values
from surefoot.deciders.rules.gist.doubts import doubts_in, is_explained
from surefoot.deciders.rules.gist.reading import clause_of, is_whole
from surefoot.deciders.rules.gist.whole import Gist, read_gist
from surefoot.deciders.rules.gist.words import Range, Word
from surefoot.deciders.rules.matching.placing import Placing
from surefoot.deciders.rules.matching.preferences import preference_in
from surefoot.deciders.rules.matching.records import find_records, topic_of
from surefoot.deciders.rules.recognising import (
    by_description,
    cells_of,
    described_title,
    names_shown,
    screens_seen,
    with_described,
    without_qualifiers,
)
from surefoot.language.lexicon import word_lists
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.quoting import quotations, quote, unquote
from surefoot.language.text import contains, fold
from surefoot.language.values import named_input
from surefoot.screens.forms import holds_several, takes_value
from surefoot.screens.labels import listed_terms

_NEW = frozenset({"#add", "新"})
_CHANGING = ("create", "edit", "delete", "attach", "detach", "do")


class Grasp(NamedTuple):
    clause: Clause
    doubts: Sequence[Word] = ()  # for the control that is to be used to explain


def grasp(errand: Errand) -> Grasp | None:
    """The clause as it is best understood here. None if the screen leaves it with no sure meaning."""
    clause = errand.clause
    if clause.verb or clause.intent not in _CHANGING:
        return Grasp(clause)
    other = _by_gist(errand)
    if other is None or not is_whole(other.clause):
        return None if clause.loose else Grasp(clause)
    return other if clause.loose or _fits_better(errand, other.clause) else Grasp(clause)


def without_doubt(decision: Decision, errand: Errand, doubts: Sequence[Word]) -> Decision:
    """With a word left over the way is still looked for, but nothing is changed or called done."""
    choice = next(iter(decision.choices), None)
    opens_form = errand.clause.intent == "create" and bool(errand.clause.assignments or errand.inputs)
    harmless = LOOKING | {SIGN_IN, OPERATE} if opens_form else LOOKING | {SIGN_IN}
    only_looks = not decision.finished and (choice is None or choice.purpose in harmless)
    if only_looks or any(move.purpose not in harmless for move in errand.moves):
        return decision
    control = choice.action.target if choice else decision.witness
    if (
        control
        and takes_value(control)
        and preference_in(errand.clause.text, [control], errand.screen, errand.inputs)
    ):
        return decision  # which leaves no word over
    texts = [errand.clause.destination, *(each for pair in errand.clause.assignments for each in pair)]
    texts += (words for each in errand.inputs for words in (identifier_words(each.name), each.description))
    texts += word_lists("labels")["credentials"] if errand.inputs else ()
    if control:
        menu = (each.name for each in errand.screen.usable if "expanded" in each.states)
        texts += [
            control.name,
            control.description,
            *(group.name for group in control.groups),
            *menu,
        ]
    if choice and choice.action.text:
        texts.append(choice.action.text.value)
    if any(each.field == NAME_FIELD for each in errand.clause.assignments):
        texts += word_lists("labels")["naming"]
    known = frozenset().union(*map(terms, texts)) | (errand.topic - listed_terms("kind"))
    left = [word for word in doubts if not is_explained(word, known)]
    left = [word for word in left if not (word.text.endswith("s") and word.terms <= errand.topic)]  # its list
    return stuck(f'nothing here explains "{left[0].text}"') if left else decision


def _fits_better(errand: Errand, other: Clause) -> bool:
    """A pattern's reading stands, unless only the gist finds the record, or a field for each value."""
    clause = errand.clause
    if (
        other.intent != clause.intent
        and "delete" in (other.intent, clause.intent)
        and clause.intent != "detach"
    ):
        return False
    screens = list(screens_seen(errand))

    def finds(reading: Clause) -> bool:
        phrase = reading.record or reading.target
        return any(each.row for screen in screens for each in find_records(phrase, screen, errand.inputs))

    def places(reading: Clause) -> bool:
        fillings = (place_values(errand, reading.assignments, fields) for fields in forms_of(errand))
        return any(slots and not homeless for slots, homeless in fillings)

    name = unquote(next(iter(quotations(other.record)), other.record))
    slots = (clause.record, clause.target, *(part for each in clause.assignments for part in each))
    is_its_own = any(contains(slot, name) or len(terms(slot) & terms(name)) > 1 for slot in slots)
    if other.intent == "delete" and other.assignments:
        return False
    if errand.did(ENTER) and places(clause) and not places(other):
        return False
    if other.intent != "create" and is_its_own and finds(other) and not finds(clause):
        return clause.intent != "create" or not quotations(clause.text)
    same_deed = other.intent == clause.intent or (
        other.intent == "edit" and clause.intent in ("attach", "do")
    )
    is_there = other.intent == "create" or bool(other.record) == bool(clause.record)
    sent = errand.did(COMMIT)
    return (
        same_deed
        and is_there
        and bool(clause.assignments or clause.destination)
        and not sent
        and places(other)
        and not places(clause)
    )


def _by_gist(errand: Errand) -> Grasp | None:
    clause, screens = errand.clause, list(screens_seen(errand))
    known, titles = names_shown(clause.text, screens)
    gist = read_gist(clause.text, known, titles)
    if gist is None:
        return None
    title = described_title(gist, screens) if gist.deed.intent != "create" else None
    qualifiers: list[str] = []
    if title:
        gist = with_described(gist, title)
    elif not titles and (recognised := by_description(gist, known, screens)):
        gist, title, qualifiers = recognised
    else:
        gist = _as_the_app_has_it(gist, errand, screens, titles)
    if not qualifiers:
        gist, qualifiers = without_qualifiers(gist, screens)
    read = clause_of(gist)
    record = f"{gist.kind} {quote(title)}".strip() if title else read.record or _inherited(clause)
    read = replace(read, record=" with ".join((record, *qualifiers)), closing=clause.closing)
    if read.intent == "edit" and (given := _inputs_spoken_of(gist, errand)):
        return Grasp(replace(read, assignments=given), doubts_in(replace(gist, values=())))
    return Grasp(
        _with_values(errand.recast(read), gist, screens, by_columns=bool(qualifiers)), doubts_in(gist)
    )


def _inputs_spoken_of(gist: Gist, errand: Errand) -> tuple[Assignment, ...]:
    """ "Update its link" gives no value, but there is an input called "new link"."""
    about_inputs = [terms(identifier_words(each.name)) - _NEW for each in errand.inputs]
    values = (each for each in gist.values if not each.weak and terms(each.text) not in about_inputs)
    named = [named_input(each.text, errand.inputs) for each in values]
    if named:
        return tuple(Assignment("", f"{{{each.name}}}") for each in named if each and all(named))
    given: dict[frozenset[str], Assignment] = {}
    for each in sorted(errand.inputs, key=lambda each: "#add" in terms(identifier_words(each.name))):
        about = terms(identifier_words(each.name)) - _NEW
        word = next((word for word in gist.free if about and word.terms - _NEW == about), None)
        given |= {word.terms: Assignment(word.text, f"{{{each.name}}}")} if word else {}
    return tuple(given.values())


def _with_values(errand: Errand, gist: Gist, screens: list[Screen], *, by_columns: bool) -> Clause:
    read = errand.clause
    if read.intent == "edit" and len(read.assignments) == 1 and is_container(read.assignments[0].value):
        return replace(read, intent="attach", destination=read.assignments[0].value, assignments=())
    if read.intent == "delete":
        return _with_place_explained(read, screens, by_columns=by_columns)
    is_for_form = read.intent == "do" and bool(read.assignments) and not gist.deed.cue.has("sending")
    return (
        _placed(errand, gist, screens) if is_for_form or read.intent in ("create", "edit", "detach") else read
    )


def _as_the_app_has_it(gist: Gist, errand: Errand, screens: list[Screen], titles: frozenset[Range]) -> Gist:
    intent, record = gist.deed.intent, gist.record
    if intent == "create" and errand.inputs:  # a name in passing is no match for an input
        return replace(
            gist, values=tuple(each for each in gist.values if not each.weak or each.follows("to"))
        )
    if intent == "edit" and _is_setting(gist, errand):
        return replace(gist, record=None, kind="", values=(*filter(None, [record]), *gist.values))
    if intent != "delete" and record and (record.start, record.end) in titles and not _is_beside(gist):
        is_listed_here = kind_terms(gist.kind, errand) <= frozenset().union(*map(topic_of, screens))
        return gist if is_listed_here else replace(gist, kind="")  # "change his course" speaks of a field
    return gist


def _with_place_explained(clause: Clause, screens: list[Screen], *, by_columns: bool) -> Clause:
    """ "From the wiki" says no more than where we are, and "paid for" than a column's header."""
    known = frozenset().union(*map(topic_of, screens)) - listed_terms("kind")
    known = known.union(*(terms(cell.description) for cell, _ in cells_of(screens) if by_columns))
    left = (
        each
        for each in clause.assignments
        if not (each.value == each.value.lower() and terms(each.value) <= known)
    )
    return replace(clause, assignments=tuple(left))


def _is_beside(gist: Gist) -> bool:
    beside = (gist.record.lead, *gist.record.after[:2]) if gist.record else ()
    return any(word and word.text == gist.kind for word in beside)


def _inherited(clause: Clause) -> str:
    """The record of the clause before, which "it" stands for."""
    gist = read_gist(clause.text)
    return clause.record if gist and gist.record is None else ""


def _is_setting(gist: Gist, errand: Errand) -> bool:
    """In "my address is X" and "Language -> French" the only name is the value, or a field's label."""
    record = gist.record
    if record is None or record.shape == "known":
        return False
    labels = (
        terms(each.name) for each in errand.controls if takes_value(each) and not errand.is_listed(each)
    )
    is_own = any(word.has("own") for word in gist.words) and not gist.values
    is_loose = (record.weak or record.words[0].has("han")) and any(
        word.terms == {"#settings"} for word in gist.words
    )
    return (
        is_own
        or is_loose
        or (
            terms(record.text) in labels
            and not any(
                errand.is_listed(each.anchor) and not takes_value(each.anchor)
                for each in find_records(record.text, errand.screen, errand.inputs)
            )
        )
    )


def _placed(errand: Errand, gist: Gist, screens: list[Screen]) -> Clause:
    """With the values as the form that takes most of them would."""
    first_values = {
        each.ref: each.value for move in reversed(errand.did(FILL)) if (each := move.action.target)
    }
    columns = {
        fold(cell.name): cell.description
        for cell, _ in cells_of(screens)
        if cell.description and cell.group("row")
    }
    opened = {each.ref for move in errand.did(ENTER, OPERATE)[-1:] for each in move.change.shown}
    best, most = errand.clause.assignments, (False, 0, False)
    for fields in filter(None, [form_sent(errand)]) if errand.did(COMMIT) else forms_of(errand):
        fields = [each for each in fields if each.ref in opened] or fields
        holders = [each for each in fields if holds_several(each) and each.role != "switch"]
        given = Placing(
            gist, holders if gist.deed.intent == "detach" else fields, first_values, columns
        ).assignments()
        slots, homeless = place_values(errand, given, fields)
        fitness = (bool(slots) and not homeless, len(slots), fields[0].ref in opened)
        if slots and fitness > most:
            best, most = given, fitness
    return replace(errand.clause, assignments=best)
