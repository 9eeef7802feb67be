"""The pixels of the apps' windows: whether they changed, and pictures with the rest painted over."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterable, Sequence
from time import monotonic
from typing import NamedTuple

import mss
import numpy as np

from surefoot.core.errors import SurfaceError
from surefoot.core.screen import Box
from surefoot.surfaces.desktop.desk import Stage
from surefoot.vision.change import Pixels, area, changes
from surefoot.vision.coordinates import Transformer, grown, overlap, picture_of

# Long enough to see a clock tick.
WATCH_SECONDS = 1.2
_FRAME_SECONDS = 0.04
_PAINT = 0x33
_MOTION_MARGIN = 16
_LARGE_SHARE = 0.05  # of the picture: no clock or spinner


class Frame(NamedTuple):
    pixels: Pixels  # blue, green, red and a spare byte
    region: Box

    @property
    def transformer(self) -> Transformer:
        return Transformer(screenshot=picture_of(self.region, self.pixels.shape[1]))

    def place(self, box: Box) -> tuple[slice, slice]:
        return area(self.transformer.box(box, "physical", "screenshot"))

    def crop(self, box: Box) -> Pixels:
        return self.pixels[self.place(box)]

    def changed(self, later: Frame, scale: float, ignored: Iterable[Box] = ()) -> list[Box]:
        if later.region != self.region:
            return [later.region]
        convert = self.transformer.box
        scale /= self.transformer.screenshot.scale
        found = changes(
            self.pixels, later.pixels, scale, [convert(box, "physical", "screenshot") for box in ignored]
        )
        return [convert(region.box, "screenshot", "physical") for region in found]


class Camera:
    def __init__(self, pause: Callable[[float], None]) -> None:
        self._pause = pause
        self._screen: mss.MSS | None = None
        self._moving: dict[Box, list[Box]] = {}  # in each viewport that has been watched

    def grab(self, region: Box) -> Frame:
        left, top, width, height = map(round, region)
        try:
            self._screen = self._screen or mss.MSS()
            shot = self._screen.grab({"left": left, "top": top, "width": width, "height": height})
        except mss.ScreenShotError:
            raise SurfaceError(
                "The screen cannot be captured; unlock it, and keep the app's window on it."
            ) from None
        return Frame(np.frombuffer(shot.raw, np.uint8).reshape(shot.height, -1, 4), region)

    def at_rest(self, region: Box, scale: float, seconds: float) -> Frame:
        """The first frame that is like the one before it."""
        frame, end = self.grab(region), monotonic() + seconds
        while monotonic() < end:
            self._pause(_FRAME_SECONDS)
            earlier, frame = frame, self.grab(region)
            if not earlier.changed(frame, scale, self._moving.get(region, ())):
                break
        return frame

    def differs(self, frame: Frame, scale: float, ignored: Sequence[Box] = ()) -> list[Box]:
        return frame.changed(self.grab(frame.region), scale, [*ignored, *self._moving.get(frame.region, ())])

    def has_changed(self, before: Frame, scale: float, ignored: Sequence[Box], target: Box | None) -> bool:
        """Whether something differs from `before` that does not change by itself."""
        region = before.region
        if not self.differs(before, scale, ignored):
            return False
        after = self.at_rest(region, scale, WATCH_SECONDS / 2)
        found = before.changed(after, scale, [*ignored, *self._moving.get(region, ())])
        if any(box.width * box.height > _LARGE_SHARE * region.width * region.height for box in found):
            return True
        if (
            found
            and region not in self._moving
            and not (target and any(overlap(box, target) for box in found))
        ):
            self._watch(after, scale)
            found = [box for box in found if not any(overlap(box, each) for each in self._moving[region])]
        return bool(found)

    def _watch(self, frame: Frame, scale: float) -> None:
        moving: list[Box] = []
        end = monotonic() + WATCH_SECONDS
        while monotonic() < end:
            self._pause(2 * _FRAME_SECONDS)
            later = self.grab(frame.region)
            moving += [grown(box, _MOTION_MARGIN * scale) for box in frame.changed(later, scale, moving)]
        self._moving[frame.region] = moving

    def picture(self, stage: Stage, secrets: Iterable[Box]) -> bytes:
        from PIL import Image

        frame = self.grab(stage.viewport)
        shown = {window.id for window in (stage.front, *stage.behind, *stage.popups)}
        kept = np.zeros(frame.pixels.shape[:2], np.bool_)
        for window in stage.everything:
            if window.showing:
                # A title bar may repeat a secret, and others show through a shadow.
                kept[frame.place(window.frame)] = False
                kept[frame.place(overlap(window.box, window.frame) or window.box)] = window.id in shown
        for box in secrets:
            kept[frame.place(grown(box, 2))] = False
        colours = np.where(kept[..., None], frame.pixels[..., 2::-1], np.uint8(_PAINT))
        output = io.BytesIO()
        size = round(stage.viewport.width), round(stage.viewport.height)
        Image.fromarray(colours).resize(size).save(output, "PNG", compress_level=1)
        return output.getvalue()

    def close(self) -> None:
        if self._screen:
            self._screen.close()
            self._screen = None
