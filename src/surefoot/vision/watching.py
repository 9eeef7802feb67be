"""Watching dark zones around an action: when they are at rest, and what in them moves by itself."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from time import monotonic

from surefoot.core.action import Action, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.protocols import Surface, TakesPictures
from surefoot.core.screen import Box, Element, Screen
from surefoot.vision.change import changes
from surefoot.vision.coordinates import grown, overlap
from surefoot.vision.pixels import decode, extent, rescaled
from surefoot.vision.reading import Frame

_REST_SECONDS = 0.6  # an animation that outlasts this is taken to be endless
TICK_SECONDS = 1.2  # clocks and counters move at least once a second
_POLL_SECONDS = 0.1
_DRIFT = 8  # how far beyond where it was seen to move, a thing may move next


class Watcher:
    def __init__(self, surface: Surface) -> None:
        assert isinstance(surface, TakesPictures)
        self._surface, self._screenshot = surface, surface.screenshot
        self.moving: list[Box] = []

    def frame(self, screen: Screen, deadline: Deadline) -> Frame:
        """Unmasked, so it never leaves this process."""
        pixels = decode(self._screenshot(lambda _: False, deadline))
        return Frame(pixels, screen.viewport or extent(pixels))

    def frames(self, screen: Screen, seconds: float, deadline: Deadline) -> Iterator[Frame]:
        """Pixels send no events, so they are polled."""
        end = monotonic() + seconds
        while True:
            is_last = monotonic() >= end
            if not is_last:
                self._surface.act(Action(Verb.WAIT, seconds=_POLL_SECONDS), deadline)
            yield self.frame(screen, deadline)
            if is_last:
                return

    def changed(
        self, before: Frame, after: Frame, zones: Sequence[Element], ignored: Sequence[Box] = ()
    ) -> list[Box]:
        """Where the zones differ, but for carets, tints, and what is known to move."""
        if before.viewport != after.viewport:
            return [after.viewport]
        whole = extent(after.pixels)
        skipped = [after.in_picture(box) for box in (*self.moving, *ignored)]
        regions = changes(before.pixels, after.pixels, max(whole.width / after.viewport.width, 1), skipped)
        boxes = (rescaled(region.box, whole, after.viewport) for region in regions)
        return [box for box in boxes if any(zone.box and overlap(zone.box, box) for zone in zones)]

    def note_moving(self, boxes: Sequence[Box]) -> None:
        self.moving += [grown(box, _DRIFT) for box in boxes]

    def at_rest(self, screen: Screen, zones: Sequence[Element], deadline: Deadline) -> Frame:
        end, frame = monotonic() + _REST_SECONDS, self.frame(screen, deadline)
        while True:
            earlier, frame = frame, self.frame(screen, deadline)
            if not self.changed(earlier, frame, zones) or monotonic() > end:
                return frame

    def stay_put(self, boxes: Sequence[Box], frame: Frame, screen: Screen, deadline: Deadline) -> list[Box]:
        """Those that do not change again while nothing is done. The others are noted as moving."""
        still = list(boxes)
        for later in self.frames(screen, TICK_SECONDS, deadline):
            places = [Element("", "canvas", "", box=grown(box, _DRIFT)) for box in still]
            again = self.changed(frame, later, places)
            self.note_moving(again)
            still = [box for box in still if not any(overlap(grown(box, _DRIFT), each) for each in again)]
            if not still:
                break
        return still
