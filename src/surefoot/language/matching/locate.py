"""Finding the control that a phrase names. A word of the phrase that the screen cannot explain vetoes it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from surefoot.core.screen import TOGGLE_ROLES, Element, GroupKind, Screen
from surefoot.core.task import Input
from surefoot.language.gist.literals import is_of_another
from surefoot.language.gist.words import words_of
from surefoot.language.lexicon import is_one_of, mentions, without
from surefoot.language.matching.forms import label_terms
from surefoot.language.matching.labels import (
    Fit,
    does_more,
    fits_plainly,
    has_badge,
    lead_of,
    listed_terms,
    names_state,
)
from surefoot.language.matching.records import find_records, topic_of
from surefoot.language.matching.references import TOPIC, Reference, references
from surefoot.language.matching.values import resolve
from surefoot.language.meaning import identifier_words, likeness, terms
from surefoot.language.phrasing import reading, readings
from surefoot.language.quoting import is_quoted
from surefoot.language.text import contains, same, spaced, tokens

_KNOWN_BY_KIND: tuple[GroupKind, ...] = ("dialog", "nav", "form")
ELLIPSES = ("⋮", "⋯", "…", "...")
_OWN_MENU = (
    {"#avatar"},
    {"#avatar", "#menu"},
    {"#user", "#menu"},
    {"#account", "#menu"},
    {"#profile", "#menu"},
)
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
    for fit in Fit:
        if fit < least:
            break
        for reference in references(phrase):
            found = _named(reference, fit, screen, pool, inputs)
            if found and reference.context:
                found = _within(found, reference.context, screen, inputs)
            if found := _picked(found, reference, fit, inputs):
                return Located(tuple(found), fit)
    return Located()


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
    telling = wanted_terms - listed_terms("any_kind")  # "row" alone singles out nothing
    near = [each for each in pool if not telling.isdisjoint(_own_terms(each))]
    if is_quoted(reference.name):
        near = [each for each in near if _has_quotation(name, each)]
    found = [each for each in near if _is_explained(wanted_terms, each, screen)]
    found = [each for each in found if each.in_sight and each.role in _ASKING_ROLES] or found
    best = max((likeness(name, each.name) for each in found), default=0.0)
    return [each for each in found if likeness(name, each.name) == best or each.group("row")]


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
    return fits_plainly(name, element.name)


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
        return terms(element.name) | terms(element.description) | terms(identifier_words(element.identifier))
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


def _within(found: list[Element], context: str, screen: Screen, inputs: Sequence[Input]) -> list[Element]:
    if reading(context, "clauses", "pronoun") == {}:  # "next to it" narrows nothing that we could check
        return found
    cores = dict.fromkeys([context, *(parts["core"] for parts in readings(context, TOPIC, "surroundings"))])
    for core in cores:
        title = resolve(core, inputs).value
        if held := [each for each in found if any(_is_titled(group.name, title) for group in each.groups)]:
            return held
        records = [] if is_of_another(core) else find_records(core, screen, inputs)
        loose = {record.anchor.ref for record in records if not record.row and not record.anchor.is_control}
        rows = {record.row for record in records}
        if held := [each for each in found if not rows.isdisjoint(each.groups)]:
            return held
        if held := [
            each for each in found if any(_is_level(each, one.anchor) for one in records if not one.row)
        ]:
            return held
        if held := [each for each in found if _caption_of(each, screen) in loose and not each.group("row")]:
            return held
    headed = [each for each in found if each.group("list") and not each.group("row")]
    columns = {spaced(resolve(core, inputs).value) for core in cores}
    if held := [each for each in headed if spaced(_just_before(each, screen).name) in columns]:
        return held  # the filter in a column's header
    return _on_side(found, context, screen) or _in_part(found, without(context, "labels", "article"), screen)


def _in_part(found: list[Element], words: str, screen: Screen) -> list[Element]:
    """Surroundings that are known by their kind, or by what they say."""
    if terms(words) == {"#menu"} and any(each.group("menu") for each in found):
        return [each for each in found if each.group("menu")]
    for kind in _KNOWN_BY_KIND:
        if is_one_of(words, "labels", kind):
            return [each for each in found if each.group(kind)] or [
                each for each in found if not each.group("row")
            ]
    # "The Issues tab of the project" is not the one in the app's own bar.
    inner = [
        each for each in found if each.href.startswith(screen.url.rstrip("/") + "/") and not each.group("row")
    ]
    if inner and terms(words) and terms(words) <= listed_terms("kind"):
        return inner
    # "On the settings page" says where we are, not which control.
    about = terms(words) - listed_terms("page")
    if mentions(words, "labels", "page") and about <= topic_of(screen):
        return found
    return [each for each in found if not each.group("row") and about and about <= _around(each, screen)]


def _on_side(found: list[Element], context: str, screen: Screen) -> list[Element]:
    """Those in the part of the window that the words name, if they say no more: "the left sidebar"."""
    words = words_of(context)
    if not all(word.has("place", "glue", "control") for word in words) or any(
        word.has("row") for word in words
    ):
        return []
    sides = [
        side for side in ("left", "right", "top", "bottom") if any(word.has(f"side.{side}") for word in words)
    ]
    return [each for each in found if sides and all(side in screen.position(each) for side in sides)]


def _is_titled(name: str, title: str) -> bool:
    return bool(name) and (
        spaced(name) == spaced(title)
        or (bool(terms(title)) and terms(title) in (terms(name), terms(name) - listed_terms("page")))
    )


def _caption_of(element: Element, screen: Screen) -> str:
    """The ref of the last text before the element, which heads a run of controls."""
    before = reversed(screen.elements[: screen.elements.index(element)])
    return next((each.ref for each in before if not each.is_control and each.name), "")


def _just_before(element: Element, screen: Screen) -> Element:
    return screen.elements[max(screen.elements.index(element) - 1, 0)]


def _is_level(element: Element, anchor: Element) -> bool:
    """Side by side on one line, where the app has no rows."""
    if element.box is None or anchor.box is None or element.group("row"):
        return False
    return abs(element.box.center[1] - anchor.box.center[1]) < min(element.box.height, anchor.box.height) / 2


def _around(element: Element, screen: Screen) -> frozenset[str]:
    near = [group for group in element.groups if group.kind in ("dialog", "fieldset", "form")][:1]
    texts = (*(group.name for group in element.groups), *map(screen.text_of, near))
    return frozenset().union(*map(terms, texts)) | listed_terms("dialog") | listed_terms("form")


def _picked(found: list[Element], reference: Reference, fit: Fit, inputs: Sequence[Input]) -> list[Element]:
    name = resolve(reference.name, inputs).value
    found = _prefer(found, lambda each: each.role in reference.roles)
    found = _prefer(found, lambda each: each.in_sight)
    if "combobox" in reference.roles:
        found = _prefer(found, lambda each: "collapsed" in each.states)
    if reference.ordinal is not None:
        return [found[reference.ordinal]] if -len(found) <= reference.ordinal < len(found) else []
    if not reference.name and reference.roles[:1] == ("checkbox",):
        found = _prefer(found, lambda each: bool(terms(each.name) & {"#select", "select"}))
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
