"""The way that a run took to a PASS, without its detours: what a regression test is written from."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from surefoot.core.action import Move
from surefoot.core.screen import Element, Screen

Platform = Literal["android", "ios", "web"]


class Call(NamedTuple):
    """A link in a Playwright locator: `get_by_role("button", name="Save", exact=True)`."""

    method: str
    argument: str | int = ""
    name: str = ""
    exact: bool = False
    keyword: Literal["", "has", "has_text"] = ""  # of a filter: a node has just that text, or some text does


Chain = tuple[Call, ...]


class Locator(NamedTuple):
    """One way to find an element in a later run. All that is given must hold. No text is a pattern."""

    text: str = ""  # the whole text of a node
    identifier: str = ""
    css: str = ""
    nth: int | None = None  # among several matches, by top edge and then left edge
    checked: bool | None = None
    selected: bool | None = None
    enabled: bool | None = None
    focused: bool | None = None
    is_part: bool = False  # the text may be any part of a node's
    above: int = 0  # it finds the node that is so many levels above the one with the text and the identifier
    holding: tuple[str, ...] = ()  # the texts of nodes within it
    within: Locator | None = None
    point: tuple[int, int] | None = None  # the last resort: percentages of the screen
    # For Maestro's browser:
    depth: int | None = None  # how far down the page it ends, unless it is fixed to the window
    option: Locator | None = None  # what is chosen in it
    obstacle: str = ""  # in place of all else; it goes on from "Maestro cannot", with {} for the element
    # For Playwright:
    chain: Chain = ()
    hovered: Chain = ()  # what shows it, when the pointer is over that
    tab: int = 0
    holds: Literal["value", "text", "drawing"] = "value"  # a code editor only draws what was typed
    shown: bool = True  # not so a select behind a widget, or what shows only under the pointer
    wraps: bool = False  # it finds what draws a toggle, and the input is inside that
    boxed: int = 0  # how many levels above it a click lands


# How far down each node ends that Maestro would find on one screen. It leaves a locator's CSS aside.
Finder = Callable[[Locator], list[int]]


class Environment(NamedTuple):
    """Where a run takes place."""

    platform: Platform
    app: str = ""  # its id, where that is known
    reads_web_views: bool = False  # Android's, through DevTools


class Sighting(NamedTuple):
    element: Element
    locators: tuple[Locator, ...]  # best first
    is_extra: bool = False  # it shows that an action was done, but no criterion asks for it


@dataclass(frozen=True)
class RouteStep:
    """An action on the way."""

    move: Move
    before: Screen
    after: Screen
    locators: tuple[Locator, ...]  # of what received the input, best first
    asked_for: bool  # the user's words name this very action
    had_keyboard: bool = False
    left_field: bool = False  # see Receipt
    delay: int = 0  # ms of the longest timer that it began
    found_before: Finder | None = None


@dataclass(frozen=True)
class Checkpoint:
    """What had to hold at a point on the way."""

    statement: str
    witnesses: tuple[Sighting, ...]
    shown_whole: (
        bool  # the witnesses together show all of it: no part rests on an absence, a count or a title
    )
    screen: Screen
    # The texts whose absence is all that the witnesses leave unshown. None if they leave more.
    absent: tuple[str, ...] | None = ()
    found: Finder | None = None


@dataclass(frozen=True)
class Route:
    """Holds raw text, inputs' values included: whoever writes it out redacts it."""

    start: Screen
    stages: tuple[RouteStep | Checkpoint, ...]  # the last is a Checkpoint
