"""Which field a value is for."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.action import Text
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.core.step import Do, Scope, Target
from surefoot.deciders.reader.acts import Span
from surefoot.deciders.reader.attempt import Attempt
from surefoot.deciders.reader.goals.records import is_place_of
from surefoot.deciders.reader.goals.ways import search_box
from surefoot.deciders.reader.scoring import LIKELY
from surefoot.language.lexicon import is_one_of
from surefoot.language.meaning import identifier_words, terms
from surefoot.language.text import has_han
from surefoot.screens.forms import (
    dialog_field,
    holder_of,
    is_search_box,
    label_terms,
    query_button,
    takes_value,
)
from surefoot.screens.inputs import field_for_input
from surefoot.screens.labels import closest, listed_terms
from surefoot.screens.names import name_key, whole_label
from surefoot.steps.finding import find
from surefoot.steps.parsing import parse
from surefoot.steps.scopes import regions


def fields_of(attempt: Attempt) -> list[Element]:
    """Those that hold a record's data: no search box, and no box that only picks a row."""
    screen = attempt.screen
    fields = (each for each in attempt.controls if takes_value(each) and not is_search_box(each))
    fields = (
        each
        for each in fields
        if not (each.role == "checkbox" and attempt.is_listed(each) and _is_picker(each, screen))
    )
    return [each for each in fields if not (each.takes_text and query_button(each, screen))]


def _is_picker(box: Element, screen: Screen) -> bool:
    row = box.group("row")
    return row is not None and any(each.description and not each.is_control for each in screen.members(row))


def without_kind(words: str) -> str:
    """The step language knows which words only say what kind of control is meant."""
    text = f"点击{words}" if has_han(words) else f"click the {words}"
    steps = parse(text, (), lambda name: name in words and name != words).steps
    target = steps[0].step.target if len(steps) == 1 else None
    return target.name if target and target.kind and target.name and not target.scope else words


def enabler(field: Element, screen: Screen) -> Element | None:
    """The unticked box just before a disabled field."""
    before = screen.controls[: screen.controls.index(field)][-1:] if "disabled" in field.states else ()
    return next((each for each in before if each.role in TOGGLE_ROLES and "checked" not in each.states), None)


def meant_fields(attempt: Attempt, words: str, fields: Sequence[Element]) -> list[Element]:
    """The box that enables a field also begins its label: "reassign", and then "to"."""
    labelled = {
        each._replace(name=f"{box.name} {each.name}")
        if (box := enabler(each, attempt.screen))
        else each: each
        for each in fields
    }
    return [labelled[each] for each in attempt.best("field", words, list(labelled))]


def option_for(attempt: Attempt, words: str, field: Element, *, quoted: bool) -> str | None:
    """A dropdown that draws its options only once it is open offers what is drawn now."""
    drawn = [each.name for each in attempt.screen.usable if each.role == "option"]
    labels = [each for each in field.options or drawn if each.strip()]
    if (label := whole_label(words, labels)) or quoted or not labels:
        return label
    if any(map(str.isdigit, words)) and not any(map(str.isalpha, words)):
        return None  # a number is like no other
    if not words.istitle() and (label := closest(words, tuple(labels))):
        return label
    if named := [each for each in labels if terms(each) and terms(each) | label_terms(field) == terms(words)]:
        return named[0]  # "gold tier" is Gold, in the field Tier
    # A name that is not among the options is not like any of them.
    found = (
        []
        if words.istitle()
        else attempt.best("option", words, [Element("", "option", each) for each in labels], 1.5 * LIKELY)
    )
    return found[0].name if found else None


def field_for(
    attempt: Attempt,
    name: Span | None,
    value: Span | None,
    text: Text,
    fields: Sequence[Element] | None = None,
    *,
    is_step: bool = False,
) -> Element | None:
    """The field that is named; or with no name, the one that offers the value or fits the input."""
    screen = attempt.screen
    if fields is None:
        scope = attempt.words("s")
        within = regions(Scope(scope), screen) if scope else []
        fields = [each for each in (within[0] if len(within) == 1 else attempt.controls) if takes_value(each)]
    words = attempt.filled(name) if name else value.text if value and value.role == "i" else ""
    quoted = bool(value and value.quoted)
    choices = [
        each for each in fields if each.role in TOGGLE_ROLES and name_key(each.name) == name_key(text.value)
    ]
    offering = [
        each for each in fields if each.options and option_for(attempt, text.value, each, quoted=quoted)
    ]
    if name is None and (
        given := next((each for each in attempt.situation.inputs if each.name == text.input), None)
    ):
        touched = {move.action.target.ref for move in attempt.situation.earlier if move.action.target}
        untouched = [each for each in fields if each.in_sight and each.ref not in touched]
        if field := field_for_input(given, sorted(untouched, key=lambda each: bool(each.value))):
            return field
    if not words:
        shown = [each for each in (*choices, *offering) if each.in_sight] or [*choices, *offering]
        if shown[1:]:  # a box that is ticked already is not what the goal would change
            shown = [each for each in shown if "checked" not in each.states]
        if len(shown) == 1 and not (is_step and attempt.act.type == "type" and quoted):
            return shown[0]
        return None if attempt.act.type == "type" else _of_its_column(attempt, text.value, fields)
    able = [
        each for each in fields if each.role not in TOGGLE_ROLES and (not each.options or each in offering)
    ]
    able += [
        each
        for each in fields
        if each.role in ("checkbox", "switch") and says_on_or_off(text.value) is not None
    ]
    named = find(Target(words), Do.SELECT, Screen(tuple(able)), attempt.situation.earlier[-1:])
    if named := [each for each in named if each in able] or _described(
        attempt, name, words, _like(text.value, able), is_step=is_step
    ):
        return _one_of(named, attempt)
    is_telling = says_on_or_off(text.value) is None and any(map(str.isalpha, text.value))
    if (
        is_telling
        and len(offering) == 1
        and not (name and name.quoted)
        and _may_be(words, offering[0], attempt)
    ):
        return offering[0]
    # Radio buttons go by the legend over them.
    radios = [
        each
        for each in fields
        if each.role == "radio" and attempt.means("field", words, (g.name for g in each.groups)) >= LIKELY
    ]
    label = (
        option_for(
            attempt,
            text.value,
            Element("", "listbox", "", options=tuple(each.name for each in radios)),
            quoted=quoted,
        )
        if radios
        else None
    )
    return next(
        (each for each in radios if each.name == label),
        choices[0] if len(choices) == 1 else dialog_field(words, screen),
    )


def _may_be(words: str, field: Element, attempt: Attempt) -> bool:
    """The only list that offers the value needs less likeness. "Billing country" is no other country."""
    wanted, said = terms(words), label_terms(field)
    if wanted and wanted <= terms(f"{identifier_words(field.identifier)} , {field.options[0]}"):
        return True
    is_the_record = is_place_of(words, attempt) and wanted <= listed_terms("kind")  # "set his order to Paid"
    return wanted.isdisjoint(said) and (
        is_the_record or attempt.scores("field", words, [field])[0] >= LIKELY / 2
    )


def _of_its_column(attempt: Attempt, value: str, fields: Sequence[Element]) -> Element | None:
    """A dropdown may draw no options until it is open, but other records show the value under its name."""
    seen = (*attempt.screen.elements, *(each for move in attempt.moves for each in move.change.vanished))
    key = name_key(value)
    headers = {
        name_key(each.description) for each in seen if each.group("row") and name_key(each.name) == key
    }
    found = [each for each in fields if each.role == "combobox" and name_key(each.name) in headers - {""}]
    return found[0] if len(found) == 1 and not found[0].options else None


def _described(
    attempt: Attempt, name: Span | None, words: str, able: list[Element], *, is_step: bool
) -> list[Element]:
    if "#search" in terms(words) and is_step:
        own = search_box(attempt)
        return [own] if own and own in able else list(filter(is_search_box, able))[:1]
    if (
        len(
            headed := [
                each for each in able if each.groups and name_key(each.groups[0].name) == name_key(words)
            ]
        )
        == 1
    ):
        return headed  # the only field under that heading
    found = [] if name and name.quoted else meant_fields(attempt, without_kind(words), able)
    if not found and name and name.role == "d":  # a description has more words than the name that it holds
        names = ((each, map(terms, (each.name, identifier_words(each.identifier)))) for each in able)
        found = [each for each, said in names if any(frozenset() < some < terms(words) for some in said)]
        found = found if len(found) == 1 else []
    is_choosing = attempt.act.type == "choose"
    shown = [each for each in able if each.in_sight and (each.options if is_choosing else each.takes_text)]
    return found or (shown if is_step and len(shown) == 1 and name is not None and name.role == "d" else [])


def _like(value: str, fields: list[Element]) -> list[Element]:
    """For a guess, without the fields for numbers if the value has no digit."""
    has_digit = any(map(str.isdigit, value))
    return [each for each in fields if has_digit or not value or each.input_type != "number"]


def _one_of(named: list[Element], attempt: Attempt) -> Element | None:
    """Of namesakes, the first that is still to be filled. Fields of different records stay in doubt."""
    if len({each.group("row") for each in named if attempt.is_listed(each)}) > 1:
        return None
    last = next((move.action.target for move in attempt.situation.earlier[-1:]), None)
    same_form = [
        each for each in named if last and holder_of(each) == holder_of(last) and each.ref != last.ref
    ]
    return next((each for each in same_form or named if each.options), (same_form or named)[0])


def says_on_or_off(value: str) -> bool | None:
    return True if is_one_of(value, "labels", "on") else False if is_one_of(value, "labels", "off") else None
