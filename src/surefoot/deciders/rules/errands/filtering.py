"""Narrowing a list, by its filter links, its filter fields or a builder of conditions."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.action import Action, Text, Verb
from surefoot.core.decision import Decision
from surefoot.core.purposes import ARRIVE, COMMIT, EXPLORE, FILL
from surefoot.core.screen import Element, fact
from surefoot.deciders.rules.clause import Assignment
from surefoot.deciders.rules.errand import Errand, act, stuck
from surefoot.deciders.rules.finding import kind_terms
from surefoot.deciders.rules.formwork import next_value, place_values
from surefoot.deciders.rules.matching.locate import locate
from surefoot.deciders.rules.routes import hunch, named_route
from surefoot.deciders.rules.ways import is_harmless
from surefoot.language.lexicon import is_one_of, mentions
from surefoot.language.meaning import terms
from surefoot.language.quoting import is_quoted, unquote
from surefoot.language.values import resolve
from surefoot.screens.forms import companions, is_search_box, label_terms, takes_value
from surefoot.screens.labels import Fit, closest, listed_terms, undoing
from surefoot.steps.filling import Slot


def filter_list(errand: Errand) -> Decision:
    clause = errand.clause
    left = clause.assignments[len([move for move in errand.did(ARRIVE) if move.effect.verified]) :]
    if not left or errand.did(COMMIT):
        return errand.conclude(_narrowed(errand))
    loose = (terms(each.value) & listed_terms("kind") for each in left if not each.field)
    kind = kind_terms(clause.target, errand) or frozenset().union(*loose)
    if not kind & errand.topic and not errand.did(FILL, ARRIVE) and (route := named_route(errand, kind)):
        return route
    spare = listed_terms("any_kind") | listed_terms("kind") & errand.topic
    left = tuple(_without_kind(each, spare) for each in left)
    if choice := _filter_link(errand, left[0]):
        if "selected" in choice.states and len(clause.assignments) == 1:
            return errand.conclude(choice)
        return errand.press(choice, ARRIVE)
    return (
        _by_fields(errand, left)
        or _from_menu(errand, left[0])
        or named_route(errand, frozenset({"#filter"}))
        or hunch(errand, clause.text)
        or stuck(f"found no filter for {left[0].value}")
    )


def _without_kind(given: Assignment, kinds: frozenset[str]) -> Assignment:
    """ "Active users" asks for "active"."""
    if given.field or is_quoted(given.value):
        return given
    words = [word for word in given.value.split() if not terms(word) or not terms(word) <= kinds]
    return Assignment("", " ".join(words).removeprefix("the ") or given.value)


def _narrowed(errand: Errand) -> Element | None:
    """Only a list that changed shows that a filter took."""
    changes = (move.change for move in errand.did(ARRIVE, FILL, COMMIT))
    moved = any(change.navigated or any(each.group("row") for each in change.vanished) for change in changes)
    return fact("The filter is applied") if moved else None


def _filter_link(errand: Errand, given: Assignment) -> Element | None:
    """The link for a value; where it says only Yes or No, the heading above it tells of what."""
    value = resolve(given.value, errand.inputs).value
    if undone := undoing(value):
        value = f"not {undone}"
    wanted = terms(value) | terms(given.field)
    denied = (
        mentions(value, "labels", "negative") or is_one_of(value, "labels", "off") or wanted == {"#disable"}
    )
    subject = (
        {"#enable"}
        if wanted == {"#disable"}
        else wanted - listed_terms("negative") - listed_terms("on") - listed_terms("off")
    )

    def fits(control: Element) -> bool:
        label = frozenset(term for term in terms(control.name) if not term.isdigit()) or terms(control.name)
        above = frozenset().union(*(terms(group.name) for group in control.groups))
        if _means_undone(wanted) and _means_undone(label):
            return True
        if is_one_of(control.name, "labels", "off" if denied else "on"):
            return bool(subject) and subject <= above
        return (
            not denied
            and bool(label & terms(value))
            and label - listed_terms("kind") <= wanted <= label | above
        )

    def only_shows(control: Element) -> bool:
        plain_button = control.role == "button" and not control.group("form")
        return (
            not errand.is_listed(control)
            and control.role != "option"
            and (plain_button or is_harmless(control, errand.screen))
        )

    found = [each for each in errand.pressable if only_shows(each) and fits(each)]
    return found[0] if len({each.href or each.ref for each in found}) == 1 else None


def _means_undone(words: frozenset[str]) -> bool:
    return bool(words - {"#complete"}) and words - {"#complete"} <= listed_terms("undone")


def _by_fields(errand: Errand, wanted: Sequence[Assignment]) -> Decision | None:
    fields = [each for each in errand.controls if takes_value(each) and _only_filters(each, errand)]
    built = _condition(errand, wanted[0], fields) if len(wanted) == 1 else []
    slots, homeless = (built, []) if built else place_values(errand, wanted, fields)
    if homeless or not slots:
        return None
    if decision := next_value(errand, slots):
        return decision
    field = slots[-1].field
    if buttons := [each for each in companions(field, errand.screen) if _applies(each) and each.in_sight]:
        return errand.press(buttons[0], COMMIT)
    if _narrowed(errand) is None and errand.did(FILL) and field.takes_text and field.role != "combobox":
        return act(Action(Verb.PRESS, field, key="Enter"), COMMIT)
    return errand.conclude(_narrowed(errand) if errand.did(FILL) else field)


def _condition(errand: Errand, given: Assignment, fields: list[Element]) -> list[Slot]:
    """A dropdown of columns and, after it, a box for the value."""
    for at, field in enumerate(fields):
        column = closest(unquote(given.field), field.options) if given.field else None
        box = next((each for each in fields[at + 1 : at + 3] if each.takes_text), None)
        if column and box:
            return [Slot(field, Text(column)), Slot(box, resolve(given.value, errand.inputs))]
    return []


def _from_menu(errand: Errand, given: Assignment) -> Decision | None:
    """A menu of filters offers each by the name of its field."""
    items = [each for each in errand.controls if each.group("menu") and not each.group("nav")]
    item = locate(given.field, errand.screen, items, least=Fit.SYNONYM).one if given.field else None
    return errand.press(item, EXPLORE) if item and not errand.has_tried(item) else None


def _applies(button: Element) -> bool:
    says_so = label_terms(button) & {"#filter", "#search", "#run"} or is_one_of(
        button.name, "labels", "apply"
    )
    return (
        button.role == "button" and bool(says_so) and not label_terms(button) & {"#add", "#delete", "#clear"}
    )


def _only_filters(field: Element, errand: Errand) -> bool:
    """Whether changing the field can do no more than change the view."""
    if field.group("dialog") or (field.group("row") and (field.description or not field.group("form"))):
        return False
    buttons = [each for each in companions(field, errand.screen) if each.role == "button"]
    if not field.group("form"):
        return (
            not field.takes_text
            or is_search_box(field)
            or field.role == "combobox"
            or any(map(_applies, buttons))
        )
    return all(
        _applies(each) or "#filter" in label_terms(each) for each in buttons if "default" in each.states
    )
