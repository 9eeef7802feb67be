"""Finding the control that a phrase names. A word of the phrase that the screen cannot explain vetoes it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.core.task import Input
from surefoot.deciders.rules.matching.references import Reference, references
from surefoot.deciders.rules.matching.shapes import shape_of
from surefoot.deciders.rules.matching.surroundings import within
from surefoot.language.meaning import identifier_words, likeness, terms
from surefoot.language.quoting import is_quoted
from surefoot.language.text import contains, same, spaced, tokens
from surefoot.language.values import resolve
from surefoot.screens.forms import label_terms
from surefoot.screens.labels import (
    Fit,
    does_more,
    fits_plainly,
    has_badge,
    lead_of,
    listed_terms,
    names_state,
)

ELLIPSES = ("⋮", "⋯", "…", "...")
_OWN_MENU = (
    {"#avatar"},
    {"#avatar", "#menu"},
    {"#user", "#menu"},
    {"#account", "#menu"},
    {"#profile", "#menu"},
)
_FIELD_SYNONYMS = {"#title": "#summary", "#content": "#description"}
_ASKING_ROLES = frozenset({"textbox", "searchbox", "combobox", "listbox"})
_LONG_LABEL = 3  # more words than were quoted: a card's title with its blurb, not a look-alike name


class Located(NamedTuple):
    elements: tuple[Element, ...] = ()  # several when the phrase does not tell them apart
    fit: Fit = Fit.PARTIAL

    @property
    def one(self) -> Element | None:
        return self.elements[0] if len(self.elements) == 1 else None


def locate(
    phrase: str,
    screen: Screen,
    pool: Sequence[Element],
    inputs: Sequence[Input] = (),
    *,
    least: Fit = Fit.PARTIAL,
) -> Located:
    out_of_reach = Located()
    for fit in Fit:
        if fit < least or (out_of_reach.elements and not fit.literal):
            break
        for reference in references(phrase):
            found = _named(reference, fit, screen, pool, inputs)
            if found and reference.context:
                found = within(found, reference.context, screen, inputs)
            if found := _picked(found, reference, fit, inputs):
                if not all("hidden" in each.states and not each.opener for each in found):
                    return Located(tuple(found), fit)
                out_of_reach = out_of_reach if out_of_reach.elements else Located(tuple(found), fit)
    return out_of_reach


def _named(
    reference: Reference, fit: Fit, screen: Screen, pool: Sequence[Element], inputs: Sequence[Input]
) -> list[Element]:
    name = resolve(reference.name, inputs).value
    if not name.strip():  # "the checkbox": only a role, and so no better than plain
        return [each for each in pool if each.role in reference.roles] if fit is Fit.PLAIN else []
    if fit is Fit.EXACT:
        wanted = spaced(name)
        return [each for each in pool if spaced(label_of(each)) == wanted]
    if fit is Fit.PLAIN:
        return [each for each in pool if _fits_plainly(name, each)]
    wanted_terms = terms(name)
    if name in ELLIPSES or (fit is Fit.PARTIAL and wanted_terms - {"#menu"} == {"#more"}):
        return [each for each in pool if each.role == "button" and is_overflow(each)]
    if name == "+":
        return [each for each in pool if label_terms(each) == {"#add"} and "default" not in each.states]
    if fit is Fit.PARTIAL and wanted_terms in _OWN_MENU:
        return [each for each in pool if _is_own_menu(each)]
    if not wanted_terms:
        return []
    if fit is Fit.SYNONYM:
        return [each for each in pool if _is_synonym(name, each, quoted=is_quoted(reference.name))] or [
            each
            for each in pool
            if each.takes_text
            and (caption := caption_in_row(each, screen))
            and terms(caption.name) == wanted_terms
        ]
    if reference.context and (cells := [each for each in pool if _is_cell(wanted_terms, each)]):
        return cells
    telling = wanted_terms - listed_terms("any_kind")  # "row" alone singles out nothing
    near = [each for each in pool if not telling.isdisjoint(_own_terms(each))]
    if is_quoted(reference.name):
        near = [each for each in near if _has_quotation(name, each)]
    found = [each for each in near if _is_explained(wanted_terms, each, screen)]
    found = [each for each in found if each.in_sight and each.role in _ASKING_ROLES] or found
    best = max((likeness(name, each.name) for each in found), default=0.0)
    return [each for each in found if likeness(name, each.name) == best or each.group("row")]


def _is_cell(column: frozenset[str], link: Element) -> bool:
    """ "The date" of a row is the link in that column, or the one that is a date."""
    if link.role != "link" or not link.group("row"):
        return False
    return terms(link.description) == column or (column == {"#date"} and shape_of(link.name) == "date")


def is_overflow(control: Element) -> bool:
    """The "⋮" that holds the commands for which there was no room."""
    words = terms(control.name) | terms(identifier_words(control.identifier))
    return control.name in ELLIPSES or not words.isdisjoint({"#more", "#action"})


def _is_own_menu(control: Element) -> bool:
    words = label_terms(control) | terms(identifier_words(control.identifier))
    is_menu = "collapsed" in control.states and not control.group("row")
    return is_menu and not words.isdisjoint({"#avatar", "#profile", "#account", "#user"})


def label_of(element: Element) -> str:
    """A field with no name of its own goes by its section's."""
    is_bare = not element.name and element.role in _ASKING_ROLES and bool(element.groups)
    return element.groups[0].name if is_bare else element.name


def caption_in_row(field: Element, screen: Screen) -> Element | None:
    """The text that heads the row of a field whose own name only says "type a value"."""
    row = field.group("row")
    is_unnamed = terms(field.name) <= listed_terms("prompt") | listed_terms("any_value")
    first = screen.members(row)[0] if row and is_unnamed else None
    return first if first and first.role == "text" and not first.description else None


def _fits_plainly(name: str, element: Element) -> bool:
    if element.role in _ASKING_ROLES:
        labels = (label_of(element), element.description)
        return any(label and fits_plainly(name, label, asks=True) for label in labels)
    return fits_plainly(name, element.name) or (name == element.description and not tokens(name))  # "+"


def _is_synonym(name: str, element: Element, *, quoted: bool) -> bool:
    if label_terms(element) == terms(name) and terms(element.name):
        if names_state(element.name) and not names_state(name):
            return False
        return not (quoted and element.role == "link" and element.group("row"))  # a record's name is no word
    if element.role == "link" and same(lead_of(element.name), name):
        return True
    if element.group("row") and element.role == "link":
        return False
    if has_badge(name, element.name) or (
        element.role == "button" and same(name, element.description) and not element.group("list")
    ):
        return True
    unnamed = not terms(element.name) or (element.role in _ASKING_ROLES and element.in_sight)
    return unnamed and terms(name) in (
        terms(element.description),
        terms(identifier_words(element.identifier)),
    )


def _own_terms(element: Element) -> frozenset[str]:
    if element.role in _ASKING_ROLES or not terms(element.name):
        own = terms(identifier_words(element.identifier))
        own |= terms(element.input_type) & {"#date", "#time", "#email"}
        own |= {also for term, also in _FIELD_SYNONYMS.items() if term in own and element.takes_text}
        return terms(element.name) | terms(element.description) | own
    return terms(element.name)


def _has_quotation(name: str, element: Element) -> bool:
    longer_by = len(tokens(element.name)) - len(tokens(name))
    return contains(element.name, name) and (not element.group("row") or longer_by >= _LONG_LABEL)


def _is_explained(wanted: frozenset[str], element: Element, screen: Screen) -> bool:
    """Whether the control or what holds it accounts for every word."""
    sends_form = (
        "default" in element.states and wanted & {"#submit", "#save"} and "#delete" not in terms(element.name)
    )
    if element.role not in _ASKING_ROLES and not sends_form and does_more(wanted, element.name):
        return False
    if names_state(element.name) and terms(element.name) == wanted:
        return False
    missing = wanted - _own_terms(element)
    for group in element.groups:
        if missing:
            missing -= terms(screen.text_of(group) if group.kind == "row" else group.name)
    return missing <= listed_terms("page")


def _picked(found: list[Element], reference: Reference, fit: Fit, inputs: Sequence[Input]) -> list[Element]:
    name = resolve(reference.name, inputs).value
    found = _prefer(found, lambda each: each.role in reference.roles)
    found = _prefer(found, lambda each: each.in_sight)
    if reference.roles[:1] == ("combobox",):
        found = _prefer(found, lambda each: "collapsed" in each.states)
    if reference.ordinal is not None:
        return [found[reference.ordinal]] if -len(found) <= reference.ordinal < len(found) else []
    if not reference.name and reference.roles[:1] == ("checkbox",):
        found = _prefer(found, lambda each: bool(terms(each.name) & {"#select", "select"}))
    if not reference.name and reference.roles[:1] == ("textbox",):
        found = _prefer(found, lambda each: each.role == "textbox")
        found = _prefer(found, lambda each: {"focused", "multiline"} <= each.states)
    if "switch" in reference.roles:  # a row may have both a switch and a box that selects it
        found = _prefer(found, lambda each: each.role == reference.roles[0])
    found = _prefer(found, lambda each: each.group("dialog") is not None or each.group("menu") is not None)
    if fit is Fit.EXACT:
        found = _prefer(found, lambda each: each.name == name)
    if [each.role for each in found] == ["treeitem", "link"]:  # a branch, and the link that labels it
        found = found[1:]
    if len({each.group("row") for each in found}) == 1:
        found = _prefer(found, lambda each: "disabled" not in each.states)
        found = _prefer(found, lambda each: not each.takes_text and each.role not in TOGGLE_ROLES)
    return found[:1] if _interchangeable(found) else found


def _prefer(found: list[Element], test: Callable[[Element], bool]) -> list[Element]:
    return list(filter(test, found)) or found


def _interchangeable(found: list[Element]) -> bool:
    """Links to one address, or the same button at the top and the foot of one form."""
    if len({each.href for each in found}) == 1 and "#" not in found[0].href[-1:] and "/" in found[0].href:
        return True
    places = {
        (each.role, each.name, each.identifier, each.group("row"), each.group("form")) for each in found
    }
    return len(places) == 1 and found[0].role == "button" and "default" in found[0].states
