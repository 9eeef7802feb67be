"""Making a new record, and filling in a form."""

from __future__ import annotations

from dataclasses import replace

from surefoot.core.decision import Decision
from surefoot.core.purposes import COMMIT, FILL, OPERATE
from surefoot.core.screen import Element, fact
from surefoot.deciders.rules.changing import edit_values
from surefoot.deciders.rules.clause import Assignment, Clause
from surefoot.deciders.rules.clauses import NAME_FIELD
from surefoot.deciders.rules.confirming import confirm
from surefoot.deciders.rules.errand import Errand, stuck
from surefoot.deciders.rules.finding import kind_terms
from surefoot.deciders.rules.formwork import (
    form_sent,
    forms_of,
    next_value,
    no_field_for,
    place_inputs,
    place_values,
    send,
    with_repeats,
)
from surefoot.deciders.rules.matching.records import record_names
from surefoot.deciders.rules.matching.saving import goes_on_here
from surefoot.deciders.rules.matching.slots import find_slot, naming_field
from surefoot.deciders.rules.routes import address_terms, hunch, kindred, named_route, spelled_route
from surefoot.language.meaning import terms
from surefoot.language.phrasing import readings
from surefoot.language.quoting import is_quoted, mask
from surefoot.screens.forms import holder_of, label_terms, sending_button
from surefoot.screens.labels import closest, listed_terms

_MAKING = frozenset({"#add", "#sign_up"})
_KEEPING = _MAKING | {
    "#save",
    "#submit",
    "#send",
    "#publish",
    "#post",
    "#confirm",
    "#next",
    "#start",
    "#complete",
}


def create(errand: Errand) -> Decision:
    errand = errand.recast(_with_name(errand))
    clause = errand.clause
    verb = _MAKING & terms(clause.verb_words) | {"#add"} | terms(clause.verb_words) - {"#open", "#file"}
    verb |= terms(mask(clause.text)) & {"#publish", "#submit", "#send"}
    if errand.did(COMMIT):
        return confirm(errand, verb) or _after_sending(errand)
    kind = kind_terms(clause.target, errand)
    fields = _creation_form(errand, kind)
    if fields:
        return _fill_in(errand, fields, verb | kind)
    if errand.just_did(OPERATE) and not clause.assignments:
        return errand.conclude()
    if opener := _opener(errand, kind, verb):
        return errand.press(opener, OPERATE)
    return (
        spelled_route(errand)
        or named_route(errand, kind)
        or hunch(errand, clause.target)
        or stuck(f"found no way to add {clause.target or 'it'}")
    )


def _with_name(errand: Errand) -> Clause:
    """In "add user bob", only the screen can tell where the kind ends and the name begins."""
    clause = errand.clause
    known = listed_terms("kind") | listed_terms("any_kind")
    if name := next((each for each in clause.assignments if each.field == NAME_FIELD), None):
        is_kind = (
            not clause.target
            and not is_quoted(name.value)
            and terms(name.value) <= known
            and clause.assignments[1:]
        )
        return replace(clause, target=name.value, assignments=clause.assignments[1:]) if is_kind else clause
    for named in record_names(clause.target, errand.screen, ()):
        wanted = terms(clause.target)
        all_kind = terms(named.name) <= known or any(
            wanted <= terms(each.name) for each in errand.pressable if "#add" in terms(each.name)
        )
        if named.kind and not all_kind and clause.target.startswith(named.kind):
            return replace(
                clause,
                target=named.kind,
                assignments=(Assignment(NAME_FIELD, named.name), *clause.assignments),
            )
    return clause


def _opener(errand: Errand, kind: frozenset[str], verb: frozenset[str]) -> Element | None:
    """The control that begins a new record of this kind, and of no other."""

    def score(control: Element) -> float:
        label = label_terms(control)
        if not (label & verb or control.name.strip() == "+") or "default" in control.states:
            return 0.0
        other = label - verb - listed_terms("any_kind") - kind
        if label & kind:
            return len(label & kind) / len(kind | other) + 0.5
        if other and kind and other <= kindred(kind):
            return 0.9
        if other:
            return 0.0 if kind else 0.8 if _is_the_pages(control, other, errand) else 0.1
        row = control.group("row")
        around = (
            address_terms(control)
            | terms(control.description)
            | terms(errand.screen.text_of(row) if row else "")
        )
        if kind and kind <= around:
            return 1.0
        return 0.8 if kind <= errand.topic and not row else 0.0

    untried = [each for each in errand.pressable if not errand.has_tried(each)]
    best = max(untried, key=lambda each: score(each) and score(each) + 0.01 * each.in_sight, default=None)
    return best if best and score(best) >= 0.8 else None


def _is_the_pages(opener: Element, kind: frozenset[str], errand: Errand) -> bool:
    """It makes what this page lists."""
    listed = errand.topic.union(
        *(terms(each.name) for each in errand.screen.elements if each.role == "heading")
    )
    return not kind.isdisjoint(listed) and not opener.group("nav")


def _creation_form(errand: Errand, kind: frozenset[str]) -> list[Element]:
    """A form that makes a record of this kind. One that already names a record would change that record."""
    ours = {move.action.target.ref for move in errand.did(FILL) if move.action.target}
    opened = {each.ref for move in errand.did(OPERATE)[-1:] for each in move.change.shown}
    best: list[Element] = []
    most = 0.0
    for fields in forms_of(errand):
        field = naming_field(fields)
        if field is None or (field.value and field.ref not in ours and field.ref not in opened):
            continue
        if field.ref in ours:
            return fields
        if field.ref in opened or _is_for(errand, kind, field, fields):
            placed = len(place_values(errand, errand.clause.assignments, fields).slots)
            fitness = 1 + placed + (field.ref in opened) + 0.01 * len(fields) - 0.5 * bool(field.group("nav"))
            best, most = (fields, fitness) if fitness > most else (best, most)
    return best


def _is_for(errand: Errand, kind: frozenset[str], field: Element, fields: list[Element]) -> bool:
    button = sending_button(field, errand.screen, _MAKING)
    holder = holder_of(field)
    own = terms(holder.name if holder else "") | (label_terms(button) if button else frozenset())
    own |= label_terms(field) | terms(field.description)
    does = label_terms(button) if button else frozenset()
    if does & {"#open", "#rename", "#move", "#import"} and not does & _MAKING:
        return False  # it goes to a record by its number, or changes one
    if button and does.isdisjoint(_KEEPING) and does - kind - listed_terms("any_kind"):
        return False  # "Protect tag" makes no tag
    says_new = bool((own | errand.topic) & _MAKING)
    if kind and (kind <= own or (own & _MAKING and own & kindred(kind) & listed_terms("kind"))):
        return True
    if kind and own & listed_terms("kind") - {"#email"} - kind:
        return False  # "Add participant", on a page of bills
    # A lone field that takes Enter, as in a to-do list, is for whatever the screen lists.
    lone = sum(each.takes_text for each in fields) == 1 and (button is None or bool(own & _MAKING))
    return kind <= errand.topic and (says_new or (lone and not _opener(errand, kind, _MAKING)))


def _fill_in(errand: Errand, fields: list[Element], verb: frozenset[str]) -> Decision:
    slots, homeless = place_values(errand, _without_run_on(errand, fields), fields)
    slots = with_repeats(place_inputs(errand, slots, fields, new=True), fields)
    if not slots:
        if goes_on_here(errand.situation):
            return errand.conclude(fact("The form is open"))
        return stuck("neither the goal nor the inputs say what to put in the form")
    if decision := next_value(errand, slots):
        return decision
    if goes_on_here(errand.situation):
        return no_field_for(homeless, errand) if homeless else errand.conclude(slots[0].field)
    # Some apps ask for the essentials first and the rest on the next page. A large form has no such excuse.
    if homeless and (len(fields) > 2 * len(slots) or not errand.did(OPERATE)):
        return no_field_for(homeless, errand)
    return send(errand, slots[-1].field, verb) or stuck("the form has no button")


def _without_run_on(errand: Errand, fields: list[Element]) -> list[Assignment]:
    """In "Dune by Frank Herbert" the name ends where an option begins, and in "an urgent issue" one leads."""
    options = tuple(option for field in fields for option in field.options)
    given = []
    for field, value in errand.clause.assignments:
        cuts = [parts for parts in readings(value, "references", "run_on") if field == NAME_FIELD]
        cut = next((parts for parts in cuts if closest(parts["option"], options, loosely=False)), None)
        if not cut and (
            placed := next((parts for parts in cuts if _is_a_place(parts["option"], value, errand)), None)
        ):
            value = placed["name"]
        given += (
            [Assignment(field, cut["name"]), Assignment("", cut["option"])]
            if cut
            else [Assignment(field, value)]
        )
    qualities = [word for word in errand.clause.target.split()[:-1] if not terms(word) <= errand.topic]
    for quality in (
        Assignment("", words) for words in dict.fromkeys([" ".join(qualities), *qualities]) if words
    ):
        if find_slot(quality, errand.screen, fields, ()) or terms(quality.value) <= listed_terms("quality"):
            return [*given, quality]
    return given


def _is_a_place(words: str, value: str, errand: Errand) -> bool:
    """In "add a model called X to the registry", the name ends before the place."""
    labels = (terms(each.name) for each in errand.screen.controls if each.group("nav"))
    return (
        value.endswith(f" the {words}") and bool(terms(words)) and terms(words) <= errand.topic.union(*labels)
    )


def _after_sending(errand: Errand) -> Decision:
    """Values that the first form had no field for go into the record's own form, if that comes next."""
    sent = errand.moves.index(errand.did(COMMIT)[0])
    homeless = [each for each in errand.clause.assignments if not _was_given(each, errand)]
    if not homeless:
        return errand.conclude()
    rest = replace(errand.clause, intent="edit", assignments=tuple(homeless))
    later = Errand(
        replace(errand.situation, clause=rest, moves=errand.moves[sent + 1 :]), errand.similarities
    )
    return edit_values(later) or no_field_for(homeless, errand)


def _was_given(value: Assignment, errand: Errand) -> bool:
    """Whether the value went into the form that was sent, or needed no action there."""
    return not place_values(errand, [value], form_sent(errand)).homeless


def fill_form(errand: Errand) -> Decision:
    """Fill in what the goal and the inputs give, and send nothing."""
    fillings = []
    for fields in forms_of(errand) or [[each for each in errand.screen.usable if each.takes_text]]:
        slots, homeless = place_values(errand, errand.clause.assignments, fields)
        fillings.append((with_repeats(place_inputs(errand, slots, fields, new=True), fields), homeless))
    slots, homeless = max(fillings, key=lambda filling: len(filling[0]))
    if (
        (homeless or not slots)
        and not errand.moves
        and (way := named_route(errand, terms(errand.clause.target)))
    ):
        return way
    if homeless:
        return no_field_for(homeless, errand)
    if not slots:
        return stuck("neither the goal nor the inputs say what to put in the form")
    return next_value(errand, slots) or errand.conclude(slots[-1].field)
