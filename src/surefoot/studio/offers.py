"""What a person can point at on a screen, and the steps that each thing offers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from surefoot.core.decision import plain_verb
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.core.step import Do, Step, Target
from surefoot.core.task import LIKENESS
from surefoot.kept.listing import Listing, shortened
from surefoot.language.templates import escape
from surefoot.screens.rows import own_names
from surefoot.steps.describing import DO_OF_VERB, as_template, target_for
from surefoot.steps.printing import show
from surefoot.steps.remembering import unlabelled, values_named
from surefoot.steps.tokens import quote

Redact = Callable[[str], str]

_BLANK = "…"
_LONGEST_NAME = 120
_MOST_NAMES = 2000


class Offer(NamedTuple):
    step: Step
    asks: str = ""  # what fills its blank: "text", "password", "file" or "name"; or "choice" of the others
    value: str = ""  # to begin with


def view_of(listing: Listing) -> dict[str, Any]:
    """A browser's own dialog is on no picture, so there its controls come with no box."""
    screen, redact = listing.screen, listing.redactor.text
    boxes = [(each, screen.spot(each)) for each in listing.elements]
    drawn = [(each, box) for each, box in boxes if box and box.width and box.height]
    spots = [
        {"ref": listing.refs[each.ref], "role": each.role, "name": shortened(redact(each.name)), "box": box}
        | {"isControl": each.is_control, "takesText": each.takes_text}
        for each, box in drawn or boxes
    ]
    labels = (each.title or each.name for each in sorted(listing.elements, key=lambda e: not e.is_control))
    names = list(dict.fromkeys(each for each in labels if 0 < len(each) <= _LONGEST_NAME))[:_MOST_NAMES]
    quoted = [quote(as_template(each, redact)) for each in names]
    return {"title": listing.title, "url": listing.url, "spots": spots, "names": quoted}


def actions(element: Element, screen: Screen, redact: Redact) -> list[Offer]:
    """The first is what a person would ordinarily do with it."""

    def step(do: Do, text: str = "") -> Step:
        return Step(do, target_for(element, do, screen, redact), text)

    do, first = DO_OF_VERB[plain_verb(element)], []
    if do is Do.SELECT:
        blank = step(do, _BLANK)
        choices = (Offer(blank._replace(text=as_template(each, redact))) for each in element.options)
        return [Offer(blank, "choice"), *choices]
    if do is Do.UPLOAD:
        return [Offer(step(do, _BLANK), "file")]
    if do is Do.TYPE:
        held, is_password = element.value or "", "password" in element.states
        shown = "" if is_password or redact(held) != held else held
        first = [Offer(step(do, _BLANK), "password" if is_password else "text", shown), Offer(step(do))]
        first += [Offer(step(Do.PRESS)._replace(key="Enter"))]
    elif do is Do.TICK:
        first = [Offer(step(Do.UNTICK if "checked" in element.states and element.role != "radio" else do))]
    return [*first, *(Offer(step(each)) for each in (Do.CLICK, Do.DOUBLE_CLICK, Do.RIGHT_CLICK, Do.HOVER))]


def expectations(element: Element, screen: Screen, redact: Redact) -> list[Offer]:
    """What holds of it now, the most telling first."""
    claims = (each for each in _claims(element, screen, redact) if not LIKENESS.search(each))
    offers = [Offer(Step(Do.EXPECT, text=each)) for each in dict.fromkeys(claims)]
    if "password" not in element.states and (target := _label_of(element, screen, redact)):
        offers.append(Offer(Step(Do.REMEMBER, target, _BLANK), "name"))
    return offers


def _claims(element: Element, screen: Screen, redact: Redact) -> Iterator[str]:
    def quoted(text: str) -> str:
        return quote(as_template(text, redact))

    row, column, name, states = element.group("row"), element.description, element.name, element.states
    if row and column and name and element.role in ("text", "link"):
        names = own_names(row, screen)
        if names and name not in names:
            yield f"the {quoted(column)} cell of {quoted(min(names, key=str.isdigit))} is {quoted(name)}"
        yield f"there is a row where {quoted(column)} is {quoted(name)}"
    if not element.is_control:
        yield from [f"{quoted(name)} is shown"] if name else []
        return
    target = target_for(element, Do.CLICK, screen, redact)
    has_value = element.value is not None and element.role not in TOGGLE_ROLES and "password" not in states
    # Only a claim that speaks of the field holds before its form is saved.
    kind = "checkbox" if element.role == "checkbox" else "field" if has_value else target.kind
    it = show(Step(Do.CLICK, target._replace(kind=kind))).removeprefix("click ")
    if "disabled" in states:
        yield f"{it} is disabled"
    if element.role in TOGGLE_ROLES:
        yield f"{it} is {'checked' if 'checked' in states else 'unchecked'}"
    elif has_value:
        yield f"{it} is {quoted(element.value) if element.value else 'empty'}"
    elif "selected" in states:
        yield f"{it} is selected"
    noun = "field" if element.takes_text else element.role if element.role in ("button", "link") else ""
    if name:
        yield f"the {quoted(name)} {noun} is shown" if noun else f"{quoted(name)} is shown"


def _label_of(element: Element, screen: Screen, redact: Redact) -> Target | None:
    """How `remember` would find its value: by its own name or column, or by the label in or before it."""
    at = screen.elements.index(element)
    labels = [element.name.removesuffix(unlabelled(element)), screen.elements[at - 1].name if at else ""]
    tries = [Target(name) for each in labels if (name := each.strip(" :：")) and redact(name) == name]
    is_named = element.value is not None or (element.group("row") and element.description)
    if is_named and element.role not in TOGGLE_ROLES:
        return target_for(element, Do.REMEMBER, screen, redact)
    found = (each for each in tries if [pair[0] for pair in values_named(each, screen)] == [element])
    return next((each._replace(name=escape(each.name)) for each in found), None)
