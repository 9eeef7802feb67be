"""Giving a slide that runs on a timer the time to unlock itself."""

from __future__ import annotations

import re
from time import monotonic

from surefoot.core.screen import Screen
from surefoot.loop.stepping import Stepper

_LOOK_SECONDS = 0.5
_LONGEST_COUNTDOWN = 600  # seconds; a longer one is the session's, not the slide's
_COUNT = re.compile(r"(?:(\d{1,3}):)?(\d{1,4})")


def linger(stepper: Stepper, seconds: float, heeds_timers: bool) -> bool:
    """Whether something new came up within the time, which starts again while a countdown or a bar runs."""
    outline, end = _outline(stepper.screen), monotonic() + seconds
    while monotonic() < end:
        before = _counts(stepper.screen)
        screen = stepper.wait(min(_LOOK_SECONDS, seconds))
        if _outline(screen) != outline:
            return True
        if heeds_timers and any(count < before.get(place, count) for place, count in _counts(screen).items()):
            end = monotonic() + seconds
    return False


def _outline(screen: Screen) -> object:
    lines = (each.name for each in screen.elements if each.role == "heading" and "ticking" not in each.states)
    return (
        screen.url,
        [_COUNT.sub("", each.name) for each in screen.usable],
        [_COUNT.sub("", line) for line in lines],
        sum(each.in_sight for each in screen.elements),
        [each.name for each in screen.media if not each.decorative],
    )


def _counts(screen: Screen) -> dict[str, float]:
    """What is left of each timer and each bar."""
    counts: dict[str, float] = {}
    for each in screen.elements:
        if each.role in ("progressbar", "slider") and (share := re.match(r"\d+(?:\.\d+)?", each.value or "")):
            counts[each.ref] = -float(share[0])
        elif each.in_sight and (match := _COUNT.search(each.name)):
            if (left := 60 * int(match[1] or 0) + int(match[2])) <= _LONGEST_COUNTDOWN:
                counts[_COUNT.sub("", each.name)] = left
    return counts
