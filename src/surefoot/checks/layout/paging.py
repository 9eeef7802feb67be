"""Whether a list goes on beyond the screen."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.checks.criteria.things import GRAMMAR, to_number
from surefoot.core.screen import Element
from surefoot.language.text import fold

_LONGEST_LABEL = 60


def has_more_pages(visible: Sequence[Element]) -> bool:
    if not any(element.group("row") for element in visible):
        return False
    numbered: set[str] = set()
    has_next = False
    for element in visible:
        label = fold(element.name)
        if len(label) > _LONGEST_LABEL:
            continue
        if not element.is_control:
            if not element.group("row") and _is_partial_range(label):
                return True
        elif "disabled" not in element.states:
            leads_on = not element.group("row") and GRAMMAR.search("later_page", element.href)
            if leads_on or GRAMMAR.search("more_pages", label):
                return True
            has_next |= GRAMMAR.search("next_page", label) and _may_turn_pages(element)
            if label.removeprefix("page ").isdecimal() and _may_turn_pages(element):
                numbered.add(label.removeprefix("page "))
    return has_next or "2" in numbered


def _is_partial_range(label: str) -> bool:
    """ "1-10 of 57", "51-57 of 57" and "Page 1 of 6"; not "1-7 of 7"."""
    match = GRAMMAR.any("page_range").search(label)
    if match is None:
        return False
    numbers = [to_number(digits) for digits in match.groups() if digits]
    return numbers[-2] < numbers[-1] or numbers[0] > 1


def _may_turn_pages(control: Element) -> bool:
    """Not the Next of a wizard, nor the link of a record whose id is 2."""
    if "pag" in fold(f"{control.identifier} {control.description} {control.href}") or "p=" in control.href:
        return True
    if control.group("nav"):
        return not control.href or "?" in control.href or control.href.endswith("#")
    return not (control.group("row") or control.group("form") or control.group("dialog") or control.href)
