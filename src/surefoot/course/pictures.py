"""Progress that no element shows: slides that are only pictures."""

from __future__ import annotations

from io import BytesIO

from surefoot.core.protocols import TakesPictures
from surefoot.loop.stepping import Stepper

_MARGIN = 12  # pixels around a control, whose look changes under the pointer
_STEADY_SECONDS = 0.15
_LARGEST_CONTROL = 0.1  # of the picture; a larger one is a slide that can be clicked


class Sight:
    """What the screen looked like before a click on the way forward."""

    def __init__(self, stepper: Stepper) -> None:
        self._stepper = stepper
        self._screen = stepper.screen
        self._before = self._take()
        self.digest: int | None = None  # of the new picture, once one has been seen

    def has_changed(self) -> bool:
        """Whether another picture stands there now, and stands still: an animation proves nothing."""
        screens = self._screen, self._stepper.screen
        was, now = (tuple(each.name for each in one.media if not each.decorative) for one in screens)
        if was != now:
            self.digest = hash(now)
        elif self._before and not any(each.playing for each in self._screen.media):
            if (after := self._digest(self._take())) != self._digest(self._before):
                self._stepper.wait(_STEADY_SECONDS)
                self.digest = after if self._digest(self._take()) == after else None
        return self.digest is not None

    def _take(self) -> bytes:
        stepper, surface = self._stepper, self._stepper.surface
        if not isinstance(surface, TakesPictures):
            return b""
        return surface.screenshot(stepper.redactor.is_secret, stepper.deadline)

    def _digest(self, png: bytes) -> int:
        from PIL import Image

        picture, screen = Image.open(BytesIO(png)).convert("RGB"), self._stepper.screen
        restless = (
            screen.spot(each) for each in screen.elements if each.is_control or "ticking" in each.states
        )
        for x, y, width, height in filter(None, restless):
            if width * height <= _LARGEST_CONTROL:
                left, right = (round(picture.width * each) for each in (x, x + width))
                top, bottom = (round(picture.height * each) for each in (y, y + height))
                picture.paste(0, (left - _MARGIN, top - _MARGIN, right + _MARGIN, bottom + _MARGIN))
        return hash(picture.tobytes())
