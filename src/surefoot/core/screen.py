"""What a surface sees, in the same shape for a browser, a phone and a desktop."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any, Literal, NamedTuple, TypeVar, TypeVarTuple, cast

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

Role = Literal[
    "button",  # also anything else that is merely clickable
    "link",
    "textbox",
    "searchbox",
    "combobox",  # a dropdown: native ones have `options`, autocompletes are "editable"
    "listbox",  # a native list that shows several of its `options` at once
    "option",
    "checkbox",
    "radio",
    "switch",
    "tab",
    "menuitem",
    "treeitem",
    "slider",
    "file",
    "heading",
    "text",  # one line or block as a person reads it, with the words of its inline links
    "alert",  # an error or warning, by its role or its styling
    "status",  # any other message about what just happened: a toast, a flash, a live region
    "image",
    "progressbar",
    "canvas",  # a region that the tree cannot see into
    "pane",  # something that scrolls; only in `Screen.panes`
]

State = Literal[
    "checked",
    "mixed",  # a box that is partly ticked
    "selected",  # also the current page of a navigation
    "expanded",
    "collapsed",  # opens a menu, list or section that is now shut
    "disabled",
    "readonly",
    "required",
    "invalid",
    "focused",
    "busy",
    "password",
    "multiline",
    "multiple",
    "editable",  # a combobox that takes typing
    "default",  # the button that Enter presses in its form or dialog
    "draggable",
    "struck",  # drawn with a line through it
    "footer",  # in the foot of a table, which sums up its rows
    "highlighted",  # drawn to attract attention
    "offscreen",  # reached by scrolling, which the surface does itself
    "hidden",  # a control in a shut menu or section; `opener` reveals it
    "covered",  # under a modal, an overlay or a keyboard
    "ticking",  # changes by itself, like a clock
    "more_above",
    "more_below",
    "more_left",
    "more_right",  # also a carousel's arrow, where slides are empty until they are shown
    "virtual",  # a pane or an editor whose content exists only once it is scrolled to
    "virtual_columns",  # the same, sideways
    "may_grow",  # a pane to which the app may add when it is scrolled
    "swept",  # read by scrolling through a virtual list, and not drawn now
    "slide",  # hidden until a carousel turns to it
    "ascending",  # the header that a table is sorted by
    "descending",
]

GroupKind = Literal[
    "row",  # one record: a table row, a list item, a card
    "list",  # the table or list that holds rows
    "form",
    "dialog",
    "menu",  # a popup of items or options
    "nav",
    "fieldset",  # fields under one legend or question
    "section",
]

# Why a screen may hold more than was read.
Gap = Literal["loading", "unread_frames", "virtual_rows", "dark_zones", "truncated"]

FIELD_ROLES: frozenset[Role] = frozenset({"textbox", "searchbox"})
TOGGLE_ROLES: frozenset[Role] = frozenset({"checkbox", "radio", "switch"})
MESSAGE_ROLES: frozenset[Role] = frozenset({"alert", "status"})
TEXT_ROLES: frozenset[Role] = MESSAGE_ROLES | {"heading", "text"}
PASSIVE_ROLES: frozenset[Role] = TEXT_ROLES | {"image", "progressbar", "canvas", "pane"}
OUT_OF_SIGHT: frozenset[State] = frozenset({"hidden", "covered"})
BY_SIGHT = "vision:"
MASK_CHARACTERS = "•●*·"  # what a password field shows in place of its text
STATUS_BAR = "status-bar"  # the identifier of each text in a window's status bar
ERROR_PAGE = "chrome-error:"  # how the address of the browser's own error page begins


class Box(NamedTuple):
    """A rectangle in the units and origin of `Screen.viewport`."""

    x: float
    y: float
    width: float
    height: float

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class Group(NamedTuple):
    """Something that holds elements. `name` is its caption, legend or heading, if it has one."""

    ref: str
    kind: GroupKind
    name: str = ""


# A named tuple, because a large page makes thousands of these on the path of every step.
class Element(NamedTuple):
    """A control or a piece of text."""

    # The surface's handle. It lasts as long as the thing does, so a new ref means "newly shown":
    # a reloaded page, or a message that the app wrote again, has new refs.
    ref: str
    role: Role
    name: str
    value: str | None = None  # raw; several selected options are joined by newlines
    box: Box | None = None  # None when it is too far away to have been measured
    states: frozenset[State] = frozenset()
    groups: tuple[Group, ...] = ()  # innermost first
    description: str = ""  # placeholder, tooltip or help; for a table cell, its column's header
    identifier: str = ""  # the developer's name for it: test id, field name, resource id
    input_type: str = ""  # email, date, number, textarea...
    href: str = ""
    options: tuple[str, ...] = ()
    site: str = ""  # the site of the frame that holds it
    opener: str = ""  # ref of the control that reveals it, when "hidden"
    title: str = ""  # of a control that is made of several pieces of text: the piece that names it
    # What its markup alone calls it, such as a class or nothing, where its name is worked out from its looks.
    alias: str | None = None
    # Of a link or a button with no words on it. Its name says what it shows or does, and is not drawn.
    drawn_as: Literal["", "icon", "picture"] = ""

    @property
    def is_control(self) -> bool:
        return self.role not in PASSIVE_ROLES

    @property
    def takes_text(self) -> bool:
        return (self.role in FIELD_ROLES or "editable" in self.states) and "readonly" not in self.states

    @property
    def by_sight(self) -> bool:
        """Found in the pixels, and so known to the surface only by its box."""
        return self.ref.startswith(BY_SIGHT)

    @property
    def in_sight(self) -> bool:
        return self.states.isdisjoint(OUT_OF_SIGHT)

    def group(self, kind: GroupKind) -> Group | None:
        for group in self.groups:  # a plain loop: this is asked of every element, many times a step
            if group.kind == kind:
                return group
        return None


def fact(statement: str) -> Element:
    """A witness that no single element is."""
    return Element("", "text", statement)


class Media(NamedTuple):
    """A video or a sound."""

    ref: str
    name: str
    position: float
    duration: float | None  # None while unknown, and for a live stream
    playing: bool
    ended: bool
    decorative: bool  # looping or in the background: never worth waiting for


def per_screen(find: Callable[[Screen, *Arguments], T]) -> Callable[[Screen, *Arguments], T]:
    """Works the answer out once for a screen. For what reads many elements and is asked about each."""

    @wraps(find)
    def remembered(screen: Screen, *arguments: *Arguments) -> T:
        if (key := (find, arguments)) not in screen._findings:
            screen._findings[key] = find(screen, *arguments)
        return cast(T, screen._findings[key])

    return remembered


@dataclass(frozen=True)
class Screen:
    """One observation. Elements are in reading order."""

    elements: tuple[Element, ...]
    title: str = ""
    url: str = ""
    site: str = ""  # the site or app as a whole
    viewport: Box | None = None
    gaps: frozenset[Gap] = frozenset()
    panes: tuple[Element, ...] = ()
    media: tuple[Media, ...] = ()
    status: int | None = None  # of the HTTP response that brought the page
    theme: Literal["", "light", "dark"] = ""  # empty where the surface cannot tell

    @cached_property
    def by_ref(self) -> dict[str, Element]:
        return {element.ref: element for element in self.elements}

    @cached_property
    def controls(self) -> tuple[Element, ...]:
        """Every control, whether or not it can be used now."""
        return tuple([element for element in self.elements if element.role not in PASSIVE_ROLES])

    @cached_property
    def usable(self) -> tuple[Element, ...]:
        """The controls that can take input now."""
        barred = OUT_OF_SIGHT | {"disabled"}
        return tuple([element for element in self.controls if barred.isdisjoint(element.states)])

    @cached_property
    def _members(self) -> dict[str, list[Element]]:
        members: dict[str, list[Element]] = {}
        for element in self.elements:
            for group in element.groups:
                members.setdefault(group.ref, []).append(element)
        return members

    def members(self, group: Group) -> list[Element]:
        return self._members.get(group.ref, [])

    @cached_property
    def _findings(self) -> dict[Hashable, Any]:
        return {}

    @per_screen
    def text_of(self, group: Group) -> str:
        """What a person reads in a group, without what was typed there."""
        names = (element.name for element in self.members(group) if element.name and element.in_sight)
        return " | ".join(dict.fromkeys(names))

    def spot(self, element: Element | None) -> Box | None:
        """Where it is on a picture of this screen, in fractions of that. None if it is not on it."""
        found, view = element and self.by_ref.get(element.ref, element), self.viewport
        if not (found and found.box and view and view.width and view.height) or "offscreen" in found.states:
            return None
        x, y, width, height = found.box
        shares = (
            (x - view.x) / view.width,
            (y - view.y) / view.height,
            width / view.width,
            height / view.height,
        )
        return Box(*(round(share, 4) for share in shares))

    def position(self, element: Element) -> str:
        """The element's place in a 3x3 grid, or the way to scroll to it."""
        if element.box is None or self.viewport is None:
            return "offscreen" if element.in_sight else "hidden"
        x, y = element.box.center
        column = int(3 * (x - self.viewport.x) // max(self.viewport.width, 1))
        row = int(3 * (y - self.viewport.y) // max(self.viewport.height, 1))
        if not 0 <= row <= 2:
            return "above" if row < 0 else "below"
        if (row, column) == (1, 1):
            return "center"
        return f"{('top', 'middle', 'bottom')[row]}-{('left', 'center', 'right')[min(max(column, 0), 2)]}"
