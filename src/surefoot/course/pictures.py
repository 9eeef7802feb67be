"""Progress that no element shows: slides that are only pictures."""

from __future__ import annotations

from io import BytesIO
from zlib import crc32

from surefoot.core.protocols import TakesPictures
from surefoot.core.screen import Element, Screen
from surefoot.loop.stepping import Stepper

_MARGIN = 12  # pixels around the button, whose own look changes under the pointer
_STEADY_SECONDS = 0.15


class Sight:
    """What the screen looked like before a click on the way forward."""

    def __init__(self, stepper: Stepper, button: Element) -> None:
        self._stepper = stepper
        self._button = button
        self._screen = stepper.screen
        self._before = self._take()
        self.digest: int | None = None  # of the new picture, once one has been seen

    def has_changed(self) -> bool:
        """Whether another picture stands there now, and stands still: an animation proves nothing."""
        stepper, earlier = self._stepper, self._screen
        if _sources(stepper.screen) != _sources(earlier):
            self.digest = hash(_sources(stepper.screen))
            return True
        if self._before is None or any(each.playing for each in earlier.media):
            return False
        # Bringing the button into view moves everything else.
        button = stepper.screen.by_ref.get(self._button.ref)
        scrolled = (
            button is not None and button.box != self._button.box and "offscreen" in self._button.states
        )
        after = self._digest(self._take())
        if after == self._digest(self._before) and not scrolled:
            return False
        stepper.wait(_STEADY_SECONDS)
        if self._digest(self._take()) != after:
            return False
        self.digest = after
        return True

    def _take(self) -> bytes | None:
        stepper = self._stepper
        if isinstance(stepper.surface, TakesPictures):
            return stepper.surface.screenshot(stepper.redactor.is_secret, stepper.deadline)
        return None

    def _digest(self, png: bytes | None) -> int:
        from PIL import Image

        picture = Image.open(BytesIO(png or b"")).convert("RGB")
        screen = self._stepper.screen
        view = screen.viewport
        scale = picture.width / view.width if view else 1.0
        left, top = (view.x, view.y) if view else (0.0, 0.0)
        restless = [each for each in screen.elements if each.is_control or "ticking" in each.states]
        for box in (each.box for each in restless if each.box and not _fills(each, screen)):
            corners = (
                box.x - left - _MARGIN,
                box.y - top - _MARGIN,
                box.x - left + box.width + _MARGIN,
                box.y - top + box.height + _MARGIN,
            )
            picture.paste(0, tuple(round(scale * each) for each in corners))  # type: ignore[arg-type]
        return crc32(picture.tobytes())


def _fills(element: Element, screen: Screen) -> bool:
    """A slide may itself be clickable."""
    box, view = element.box, screen.viewport
    return box is not None and view is not None and 10 * box.width * box.height > view.width * view.height


def _sources(screen: Screen) -> tuple[str, ...]:
    return tuple(each.name for each in screen.media if not each.decorative)
