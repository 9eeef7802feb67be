"""Joining what each frame reported into one Screen."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from surefoot.core.screen import Box, Element, Gap, Group, Media, Screen, State
from surefoot.surfaces.web.frames import FrameView

_PASSED_DOWN: frozenset[State] = frozenset({"covered", "offscreen"})


class Placement(NamedTuple):
    """Where a frame lies in the top page, and what its content inherits from there."""

    left: float
    top: float
    scale: float
    window: Box | None  # the part of the top page in which it shows
    states: frozenset[State]
    groups: tuple[Group, ...]

    def box(self, box: Box) -> Box:
        x, y, width, height = (length * self.scale for length in box)
        return Box(self.left + x, self.top + y, width, height)

    def element(self, element: Element) -> Element:
        box = element.box and self.box(element.box)
        states = element.states
        if "hidden" not in states:
            if box and not (self.window and _shared(box, self.window)):
                box, states = None, states | {"offscreen"}
            states |= self.states
        return element._replace(box=box, states=states, groups=element.groups + self.groups)

    def inner(self, frame: Element, left: float, top: float, scale: float) -> Placement:
        """The placement of a frame in this one; `frame` is already placed."""
        window = frame.box and self.window and _shared(frame.box, self.window)
        origin = self.box(Box(left, top, 0, 0))
        return Placement(
            origin.x, origin.y, self.scale * scale, window, frame.states & _PASSED_DOWN, frame.groups
        )


def _shared(one: Box, other: Box) -> Box | None:
    x, y = max(one.x, other.x), max(one.y, other.y)
    width = min(one.x + one.width, other.x + other.width) - x
    height = min(one.y + one.height, other.y + other.height) - y
    return Box(x, y, width, height) if width > 0 and height > 0 else None


@dataclass
class _Placed:
    """A frame's elements in the top page's terms, kept so that unchanged ones stay the same objects."""

    placement: Placement
    source: list[Element]
    elements: list[Element]


@dataclass
class Composer:
    placements: dict[FrameView, Placement] = field(default_factory=dict)
    unread: list[Box] = field(default_factory=list)  # frames in view that did not answer
    _placed: dict[FrameView, _Placed] = field(default_factory=dict)
    _last: Screen | None = None

    def screen(self, top: FrameView) -> Screen:
        viewport = Box(0, 0, *top.reply["viewport"])
        self.placements, self.unread = {}, []
        elements: list[Element] = []
        gaps: set[Gap] = set()
        self._add(top, Placement(0, 0, 1, viewport, frozenset(), ()), elements, gaps)
        self._placed = {view: placed for view, placed in self._placed.items() if view in self.placements}
        screen = Screen(
            tuple(elements),
            title=top.reply["title"],
            url=top.reply["url"],
            site=top.site,
            viewport=viewport,
            gaps=frozenset(gaps),
            panes=tuple(at.element(pane) for view, at in self.placements.items() for pane in view.panes),
            media=tuple(Media(*row) for view in self.placements for row in view.reply["media"]),
            status=top.reply["status"],
            theme=top.reply["theme"],
        )
        # The same object keeps the indexes that were built on it.
        if screen != self._last:
            self._last = screen
        return self._last or screen

    def _add(self, view: FrameView, placement: Placement, elements: list[Element], gaps: set[Gap]) -> None:
        self.placements[view] = placement
        gaps.update(view.reply["gaps"])
        own = self._place(view, placement) if view.parent else view.elements
        start = 0
        for ref, index, left, top, scale in view.reply["frames"]:
            elements += own[start:index]
            start = index + 1
            child, frame = view.children.get(ref), own[index]
            if child and child.readable:
                self._add(child, placement.inner(frame, left, top, scale), elements, gaps)
            else:
                gaps.add("unread_frames")
                self.unread += [frame.box] if frame.box else []
        elements += own[start:]

    def _place(self, view: FrameView, placement: Placement) -> list[Element]:
        last = self._placed.get(view)
        if last and last.placement == placement and last.source is view.elements:
            return last.elements
        same = last and last.placement == placement
        known = dict(zip(map(id, last.source), last.elements, strict=True)) if last and same else {}
        elements = [known.get(id(element)) or placement.element(element) for element in view.elements]
        self._placed[view] = _Placed(placement, view.elements, elements)
        return elements
