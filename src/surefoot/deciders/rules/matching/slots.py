"""Deciding which field a value is for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from surefoot.core.action import Text
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.core.task import Input
from surefoot.deciders.rules.clause import Assignment
from surefoot.deciders.rules.clauses import NAME_FIELD, TOPIC
from surefoot.deciders.rules.gist.words import words_of
from surefoot.deciders.rules.matching.locate import locate
from surefoot.deciders.rules.matching.references import references
from surefoot.deciders.rules.matching.shapes import shape_of
from surefoot.language.lexicon import is_one_of, starts_with, without
from surefoot.language.meaning import identifier_words, likeness, terms
from surefoot.language.phrasing import reading
from surefoot.language.quoting import is_quoted, quotations
from surefoot.language.text import has_han, same
from surefoot.language.values import named_input, resolve, text_for
from surefoot.screens.forms import is_search_box, label_terms, takes_value
from surefoot.screens.inputs import field_for_input
from surefoot.screens.labels import Fit, closest, extreme, listed_terms, undoing
from surefoot.steps.filling import Slot

_NAMING = ("#username", "#title", "#name", "#task")
_NOT_FOR_NAMES = ("date", "time", "datetime-local", "month", "week", "color", "number")
_LONGEST_LABEL = 4  # words; twice as many Chinese characters
_LEAST_LIKENESS = 0.6  # of a checkbox's label and words that are only part of it
_SMALLEST_FORM = 3  # controls: a field, and its buttons


def find_slot(
    given: Assignment,
    screen: Screen,
    fields: Sequence[Element],
    inputs: Sequence[Input],
    least: Fit = Fit.PARTIAL,
) -> Slot | None:
    if given.field == NAME_FIELD:
        field = naming_field(fields)
        return Slot(field, resolve(given.value, inputs), fit=Fit.SYNONYM) if field else None
    if scope := _fields_within(given.field, fields, screen):
        return _unlabelled(given.value, screen, scope, inputs, least)
    if given.field:
        return _labelled(given, screen, fields, inputs, least)
    return _unlabelled(given.value, screen, fields, inputs, least)


def _fields_within(phrase: str, fields: Sequence[Element], screen: Screen) -> list[Element]:
    """ "The Register form" names no field, but several to choose from."""
    holder = reading(phrase, "references", "holder") if phrase else None
    title = resolve(holder["core"], ()).value if holder else ""
    if not title:
        return []
    if held := [each for each in fields if any(same(group.name, title) for group in each.groups)]:
        return held
    return [each for each in fields if terms(title) and terms(title) <= terms(_heading_over(each, screen))]


def _heading_over(field: Element, screen: Screen) -> str:
    before = reversed(screen.elements[: screen.elements.index(field)])
    return next((each.name for each in before if each.role == "heading" and each.in_sight), "")


def is_description(phrase: str, slot: Slot) -> bool:
    """Whether typing would put in the words "the total" rather than a total."""
    return slot.text == (phrase, None) and _describes(phrase)


def _describes(phrase: str) -> bool:
    words = words_of(phrase)
    is_idle = (len(words) > 1 or has_han(phrase)) and all(
        word.has("glue", "control", "aside", "to") for word in words
    )
    has_quotation = any(not each.startswith("{") for each in quotations(phrase)) and not is_quoted(phrase)
    return is_idle or has_quotation or reading(phrase, TOPIC, "description") is not None


def naming_field(fields: Sequence[Element]) -> Element | None:
    """The field that holds a record's name."""
    typed = [each for each in fields if each.takes_text and "password" not in each.states and each.in_sight]
    typed = [each for each in typed if each.input_type not in _NOT_FOR_NAMES]
    typed = [each for each in typed if not is_search_box(each) or "required" in each.states]
    for concept in _NAMING:
        if found := [each for each in typed if concept in label_terms(each)]:
            return min(found, key=lambda each: len(label_terms(each)))
    return next((each for each in typed if "required" in each.states), typed[0] if typed else None)


def _labelled(
    given: Assignment, screen: Screen, fields: Sequence[Element], inputs: Sequence[Input], least: Fit
) -> Slot | None:
    text = text_for(given.value, inputs)
    # Several lists may share a name, as "Available groups" and "Chosen groups" do.
    able = [each for each in fields if each.role != "listbox" or _offers(each, text.value, screen)]
    # A dropdown may share its row's label with the field beside it.
    lines = {(each.name, each.group("row")) for each in able if each.takes_text and each.group("row")}
    able = [
        each
        for each in able
        if not (each.options and (each.name, each.group("row")) in lines) or _offers(each, text.value, screen)
    ]
    for fit in (fit for fit in Fit if fit >= least):
        located = locate(given.field, screen, able, inputs, least=fit)
        slots = [
            slot for each in located.elements if (slot := _holding(each, text, given.value, located.fit))
        ]
        if len(located.elements) > 1:  # a dropdown that has the value outdoes a field that takes anything
            slots = [slot for slot in slots if slot.field.options] or _first_of_pair(slots)
            is_series = (
                len({(slot.field.name, slot.field.group("row"), slot.field.value) for slot in slots}) == 1
            )
            slots = (
                slots[:1] if is_series and slots[0].field.group("row") and not slots[0].field.value else slots
            )
        if slots:
            return slots[0] if len(slots) == 1 else None
        if slot := _among_toggles(given.field, text.value, fields, fit):
            return slot
    lone = [
        each for each in fields if least is Fit.PARTIAL and _is_named_by_button(each, given.field, screen)
    ]
    return _holding(lone[0], text, given.value, Fit.PARTIAL) if len(lone) == 1 else None


def _is_named_by_button(field: Element, words: str, screen: Screen) -> bool:
    """The one field before "Add coupon" is for a coupon."""
    form = field.group("form")
    controls = [each for each in screen.members(form) if each.is_control] if form and field.takes_text else []
    if len(controls) > _SMALLEST_FORM or sum(map(takes_value, controls)) != 1:
        return False
    return any(
        each.role == "button" and terms(each.name) - {"#add", "#save"} == terms(words) != set()
        for each in controls
    )


def _offers(field: Element, value: str, screen: Screen) -> bool:
    drawn = tuple(each.name for each in screen.controls if each.role == "option")
    return closest(value, field.options or drawn) is not None


def _first_of_pair(slots: list[Slot]) -> list[Slot]:
    """Of "Password" and "Repeat password", or of one search box at a page's top and foot, the first."""
    passwords = [
        slot for slot in slots if "password" in slot.field.states and "#old" not in label_terms(slot.field)
    ]
    twin_boxes = slots and all(
        is_search_box(slot.field) and slot.field.name == slots[0].field.name for slot in slots
    )
    # A table of fields often ends in a blank row, for adding another.
    in_use = [slot for slot in slots if slot.field.value or not slot.field.description]
    slots = in_use if len(in_use) == 1 and all(slot.field.group("row") for slot in slots) else slots
    are_namesakes = len({(slot.field.name, slot.field.group("row")) for slot in slots}) == 1
    for held in (slots[0].text.value, "") if are_namesakes else ():
        slots = [slot for slot in slots if (slot.field.value or "") == held] or slots
    lines = [slot for slot in slots if "multiline" not in slot.field.states] or slots
    return passwords[:1] or (slots[:1] if twin_boxes else lines)


def _holding(field: Element, text: Text, phrase: str, fit: Fit) -> Slot | None:
    """The slot, if this field can hold that value."""
    if field.role in TOGGLE_ROLES:
        turn_on = is_one_of(text.value, "labels", "on")
        return (
            Slot(field, turn_on=turn_on, fit=fit)
            if turn_on or is_one_of(text.value, "labels", "off")
            else None
        )
    is_phrase = text.input is None and (has_han(text.value) or " " in text.value)
    if "password" in field.states and is_phrase and "#password" in terms(text.value):
        return None  # "a new password" is none
    if not field.options:
        return Slot(field, text, fit=fit)
    if option := closest(text.value, field.options, loosely=False):
        return Slot(field, text._replace(value=option), fit=fit)
    words = text.value if is_quoted(phrase) else without(text.value, "labels", "article")
    option = closest(words, field.options)
    if (
        option
        and is_quoted(phrase)
        and terms(option) != terms(words)
        and option != extreme(words, field.options)
    ):
        return None
    return Slot(field, text._replace(value=option), fit=min(fit, Fit.SYNONYM)) if option else None


def _among_toggles(legend: str, value: str, fields: Sequence[Element], fit: Fit) -> Slot | None:
    """A radio button or checkbox, when the field is the legend above it."""
    wanted = [terms(resolve(reference.name, ()).value) for reference in references(legend)]
    for_legend = [
        each
        for each in fields
        if each.role in TOGGLE_ROLES
        and any(
            words and (words == found or (fit is Fit.PARTIAL and words <= found))
            for found in (
                *(terms(group.name) for group in each.groups),
                terms(identifier_words(each.identifier)),
            )
            for words in wanted
        )
    ]
    label = closest(value, tuple(each.name for each in for_legend), loosely=not fit.literal)
    found = [each for each in for_legend if each.name == label]
    return Slot(found[0], fit=fit) if len(found) == 1 else None


def _unlabelled(
    phrase: str, screen: Screen, fields: Sequence[Element], inputs: Sequence[Input], least: Fit
) -> Slot | None:
    text = resolve(phrase, inputs)
    weighty = " ".join(word.text for word in words_of(phrase) if not word.has("glue", "aside"))
    given = (
        named_input(phrase, inputs)
        or named_input(weighty, inputs)
        or next((each for each in inputs if each.name == text.input), None)
    )
    if given and (field := field_for_input(given, fields)):
        return Slot(field, Text(given.value, given.name), fit=Fit.PLAIN)
    for fit in (fit for fit in Fit if fit >= least):
        if slot := _as_option(phrase, text, screen, fields, inputs, fit):
            return slot
        bare = (reading(phrase, "references", "an_option") or {}).get("core", "")
        if bare and (slot := _as_option(bare, resolve(bare, inputs), screen, fields, inputs, Fit.PLAIN)):
            return slot
        is_label = any(terms(each.name) == terms(phrase) for each in fields)
        for field_words, value in () if is_label else field_and_value(phrase):
            is_of_input = value.isalpha() and value.islower() and named_input(field_words, inputs)
            if (is_of_input or _describes(value)) and not named_input(value, inputs):
                continue  # "the email that I gave you"
            if slot := _labelled(Assignment(field_words, value), screen, fields, inputs, fit):
                return slot
    if shape_of(text.value) == "url" and least <= Fit.SYNONYM:
        links = (each for each in fields if each.input_type == "url" or "#link" in label_terms(each))
        return next((Slot(each, text, fit=Fit.SYNONYM) for each in links if each.takes_text), None)
    if "@" in text.value and " " not in text.value and least <= Fit.SYNONYM:
        emails = (each for each in fields if each.input_type == "email" or "#email" in label_terms(each))
        return next((Slot(each, text, fit=Fit.SYNONYM) for each in emails if each.takes_text), None)
    return None


def _as_option(
    phrase: str, text: Text, screen: Screen, fields: Sequence[Element], inputs: Sequence[Input], fit: Fit
) -> Slot | None:
    """The phrase is itself a choice: an option of some list, or the label of a checkbox."""
    slots = [slot for each in fields if each.options and (slot := _holding(each, text, phrase, Fit.EXACT))]
    slots = [slot for slot in slots if slot.field.in_sight] or slots
    if slots := [slot for slot in slots if slot.fit >= fit]:
        return slots[0] if len(slots) == 1 else None
    denied = not is_quoted(phrase) and starts_with(phrase, "labels", "negative")
    toggles = [each for each in fields if each.role in TOGGLE_ROLES]
    field = locate(phrase, screen, toggles, inputs, least=fit).one
    if field and (fit > Fit.PARTIAL or likeness(phrase, field.name) >= _LEAST_LIKENESS):
        return Slot(field, fit=fit)
    words = without(phrase, "labels", "negative") if denied else phrase
    if not is_quoted(phrase) and (undone := undoing(phrase)):
        denied, words = True, undone
    wanted = terms(words) - listed_terms("kind") or terms(words) - {"#user"}
    opposite = wanted == {"#disable"}
    if fit is Fit.PARTIAL and wanted and not is_quoted(phrase):
        found = [
            each
            for each in toggles
            if ({"#enable"} if opposite else wanted) <= terms(each.name)
            and len(terms(each.name)) <= len(wanted) + 2
        ]
        if len(found) == 1 and not found[0].group("row"):
            return Slot(found[0], turn_on=denied == opposite, fit=fit)
    return None


def field_and_value(phrase: str) -> Iterator[tuple[str, str]]:
    """Field and value, for "priority urgent" and for "high priority"."""
    if is_quoted(phrase):
        return
    chinese = has_han(phrase)
    units, joint = (list(phrase), "") if chinese else (phrase.split(), " ")
    for size in range(min(_LONGEST_LABEL * (2 if chinese else 1), len(units) - 1), 0, -1):
        for cut in ((units[:size], units[size:]), (units[-size:], units[:-size])):
            field, value = (joint.join(each).strip() for each in cut)
            may_qualify = phrase.startswith(value) or "#password" in terms(field)  # not so "status new"
            if terms(field) and not (may_qualify and is_one_of(value, "labels", "which_one")):
                yield field, value
