"""What a person can point at on a screen, and the steps that each thing offers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from surefoot.core.decision import plain_verb
from surefoot.core.screen import TOGGLE_ROLES, Element, Screen
from surefoot.core.step import Do, Kind, Step, Target
from surefoot.core.task import LIKENESS
from surefoot.expectations import ExactEvidence
from surefoot.kept.listing import Listing, shortened
from surefoot.language.templates import escape
from surefoot.screens.rows import own_names
from surefoot.steps.describing import DO_OF_VERB, as_template, target_for
from surefoot.steps.printing import show
from surefoot.steps.remembering import unlabelled, value_of, values_named
from surefoot.steps.tokens import quote

Redact = Callable[[str], str]

_BLANK = "…"
_EVIDENCE = ExactEvidence(None, None)  # type: ignore[arg-type]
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
    names = [it for each in names if not LIKENESS.search(it := quote(as_template(each, redact)))]
    return {"title": listing.title, "url": listing.url, "spots": spots, "names": names}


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
        shown = "" if is_password or redact(held) != held or "\n" in held else held
        first = [Offer(step(do, _BLANK), "password" if is_password else "text", shown), Offer(step(do))]
        first += [Offer(step(Do.PRESS)._replace(key="Enter"))]
    elif do is Do.TICK:
        first = [Offer(step(Do.UNTICK if "checked" in element.states and element.role != "radio" else do))]
    return [*first, *(Offer(step(each)) for each in (Do.CLICK, Do.DOUBLE_CLICK, Do.RIGHT_CLICK, Do.HOVER))]


def expectations(element: Element, screen: Screen, redact: Redact) -> list[Offer]:
    """Only what code finds to hold of it now, the most telling first."""
    offers = []
    for plain, hidden in zip(_claims(element, screen, str), _claims(element, screen, redact), strict=True):
        held = (each for raw, each in zip(plain, hidden, strict=True) if _EVIDENCE.held_on(raw, screen))
        if (claim := next(held, None)) and not LIKENESS.search(claim):
            offers.append(Offer(Step(Do.EXPECT, text=claim)))
    if label := _label_of(element, screen, redact):
        offers.append(Offer(Step(Do.REMEMBER, label, _BLANK), "name"))
    return offers


def _claims(element: Element, screen: Screen, redact: Redact) -> Iterator[Sequence[str]]:
    """Each as the ways to say it, the plainest first."""

    def quoted(text: str) -> str:
        return quote(as_template(text, redact))

    def named(kind: Kind) -> list[str]:
        target = target_for(element, Do.CLICK, screen, redact)._replace(kind=kind)
        return [
            show(Step(Do.CLICK, each)).partition(" ")[2] for each in (target, target._replace(scope=None))
        ]

    is_toggle, name, states = element.role in TOGGLE_ROLES, element.name, element.states
    state = "checked" if "checked" in states else "unchecked"
    value = state if is_toggle else "" if "password" in states else value_of(element)
    if (row := element.group("row")) and element.description and value and element.role != "button":
        column, table = quoted(element.description), element.group("list")
        ends = ["", f" in the {quoted(table.name)} table"] if table and table.name else [""]
        records = [each for each in sorted(own_names(row, screen), key=str.isdigit) if each != value]
        yield [f"the {column} cell of {quoted(it)} is {quoted(value)}{end}" for it in records for end in ends]
        yield [f"there is a row where {column} is {quoted(value)}{end}" for end in ends]
    if "disabled" in states:
        yield [f"{it} is disabled" for it in named("")]
    if is_toggle:
        yield [f"{it} is {state}" for it in (*named(""), *named("checkbox"))]
    elif element.value is not None and "password" not in states:
        # Only a claim that speaks of the field holds before its form is saved.
        yield [f"{it} is {quoted(value) if value else 'empty'}" for it in named("field")]
    elif "selected" in states:
        yield [f"{it} is selected" for it in named("")]
    noun = (
        "field " if element.takes_text else f"{element.role} " if element.role in ("button", "link") else ""
    )
    if name:
        yield [f"{'the ' * bool(noun)}{quoted(name)} {noun}is shown"]


def _label_of(element: Element, screen: Screen, redact: Redact) -> Target | None:
    """How `remember` would find its value: by its own name or column, or by the label in or before it."""
    if "password" in element.states or not value_of(element):
        return None
    at = screen.elements.index(element)
    label = element.name.removesuffix(unlabelled(element))
    if element.value is not None or (element.group("row") and element.description):
        target = target_for(element, Do.REMEMBER, screen)
    elif label or (element.role == "text" and at and not element.group("row")):
        target = Target(escape((label or screen.elements[at - 1].name).strip(" :：")))
    else:
        return None
    is_found = [each for each, _ in values_named(target, screen)] == [element]
    if not is_found or LIKENESS.search(redact(show(Step(Do.CLICK, target)))):
        return None
    scope = target.scope and target.scope._replace(name=redact(target.scope.name))
    return target._replace(name=redact(target.name), scope=scope)
