"""The control that has most likely taken a recorded one's place. It is only ever suggested."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from urllib.parse import urljoin

from surefoot.core.recording import RecordedStep, Target
from surefoot.core.screen import Element, Screen
from surefoot.replay.finding import find, is_about, is_in_row, is_neighbour
from surefoot.replay.outcomes import NUMBERED, has_arrived
from surefoot.replay.sketching import bears, family_of, listed_beside, neighbours


def successor(step: RecordedStep, target: Target, screen: Screen) -> Element | None:
    """The only one with its id, its address or its neighbours. The target's text is filled in."""
    if not is_about(target, screen) or ((match := find(target, screen)) and match.exact):
        return None
    # A control that is alone in its row is all that names that row.
    is_alone = target.row == (target.name,)
    pool = [
        each for each in screen.usable if each.role in family_of(target.role) and each.name != target.name
    ]
    pool = [each for each in pool if is_alone or is_in_row(each, target, screen)]
    pool = [each for each in pool if not is_neighbour(each, target)]

    def leads_there(each: Element) -> bool:
        if not (each.href and step.lands) or NUMBERED in step.lands.split("/"):
            return False
        try:
            return has_arrived(step, "", replace(screen, url=urljoin(screen.url, each.href)))
        except ValueError:
            return False

    def is_listed_there(each: Element) -> bool:
        listed = set(listed_beside(each, screen)) if target.is_record and target.beside else set()
        if not listed or not listed <= set(target.beside):
            return False
        twins = {other.name for other in screen.controls if other.href == each.href}
        return set(target.beside) <= listed | twins

    signs: tuple[Callable[[Element], bool], ...] = (
        lambda each: bears(each, target, "id", (), screen),
        lambda each: bears(each, target, "href", (), screen),
        leads_there,
        lambda each: bool(target.beside) and set(neighbours(each, screen)) == set(target.beside),
        is_listed_there,
    )
    found = ([each for each in pool if sign(each)] for sign in signs)
    return next((each[0] for each in found if len(each) == 1), None)
