"""What a step led to, and whether it has led there again."""

from __future__ import annotations

import re
from urllib.parse import unquote, urlsplit

from surefoot.core.action import Effect, Move
from surefoot.core.recording import RecordedStep
from surefoot.core.screen import TEXT_ROLES, Element, Screen
from surefoot.language.meaning import stems
from surefoot.language.tone import is_pending, is_refusal, is_success

_LONGEST_MESSAGE = 200
NUMBERED = "*"
ANY = "?"


def path_of(screen: Screen) -> list[str]:
    """The parts of its address that say which page it is. A number says only which record."""
    address = urlsplit(screen.url)
    path = address.path.rpartition("/")[2] if address.scheme == "file" else address.path
    route = f"#{address.fragment.partition('?')[0]}" if address.fragment else ""
    return [NUMBERED if re.search(r"\d", part) else part for part in unquote(path + route).split("/")]


def new_lines(move: Move, before: Screen) -> list[Element]:
    old = {each.name for each in before.elements if each.in_sight}
    return [
        each
        for each in move.change.shown
        if each.role in TEXT_ROLES
        and each.in_sight
        and len(each.name) <= _LONGEST_MESSAGE
        and (each.role == "status" or not (each.name in old or each.group("row") or each.group("nav")))
    ]


def tells_success(move: Move, before: Screen) -> bool:
    """A new page's prose may have such words too, so there only a message counts."""
    lines = new_lines(move, before)
    is_page = move.change.navigated and len(lines) > 3
    return any(is_success(each.name) for each in lines if each.role == "status" or not is_page)


def has_arrived(step: RecordedStep, shows: str, screen: Screen) -> bool:
    """Whether this is the page that the step led to. `shows` is its heading, filled in."""
    parts, here = step.lands.split("/"), path_of(screen)
    if (
        step.lands
        and len(parts) == len(here)
        and all(one in (ANY, two) for one, two in zip(parts, here, strict=True))
    ):
        return True
    headings = (each.name for each in screen.elements if each.role == "heading" and each.in_sight)
    return bool(shows) and _numberless(shows) in map(_numberless, headings)


def went_as_recorded(step: RecordedStep, shows: str, move: Move, before: Screen, after: Screen) -> bool:
    if step.succeeds:
        messages = (each.name for each in new_lines(move, before) if each.role == "status")
        return tells_success(move, before) or any(
            not (is_refusal(each) or is_pending(each)) for each in messages
        )
    if step.lands or step.shows:
        return has_arrived(step, shows, after)
    return move.change.navigated or not leaves_page(step)


def leaves_page(step: RecordedStep) -> bool:
    is_link = step.target is not None and step.target.role == "link"
    return bool(step.lands) or (is_link and step.effect is Effect.NAVIGATED and not step.shows)


def _numberless(text: str) -> tuple[str, ...]:
    """By stems, since "1 second ago" and "2 seconds ago" are one heading."""
    return stems(re.sub(r"\d+", "0", text))
