"""The screenshots that a run keeps."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

from surefoot.core.deadline import Deadline
from surefoot.core.errors import OutOfTime, SurfaceError
from surefoot.core.events import Event, StepFinished, StepStarted
from surefoot.core.protocols import Surface, TakesPictures
from surefoot.records.trace import Trace
from surefoot.safety.redaction import Redactor

PICTURE_SECONDS = 5.0
OVERTIME_SECONDS = 2.0  # past the budget: a run that ran out of time needs its picture most
DEVICE_PICTURE_SECONDS = 60.0  # Maestro may have a JVM to start for it


@dataclass(frozen=True)
class Camera:
    surface: Surface | None  # None while nothing is open
    redactor: Redactor
    is_device: bool

    def take(self, deadline: Deadline) -> bytes | None:
        """With secrets painted over. None if no picture can be had in time."""
        usual = DEVICE_PICTURE_SECONDS if self.is_device else PICTURE_SECONDS
        seconds = min(usual, deadline.remaining + OVERTIME_SECONDS)
        if isinstance(self.surface, TakesPictures):
            with suppress(OutOfTime, SurfaceError):
                return self.surface.screenshot(self.redactor.is_secret, Deadline(seconds))
        return None

    def illustrate(self, event: Event, trace: Trace, deadline: Deadline) -> None:
        if isinstance(event, StepStarted) and event.spot:
            trace.add_picture_before(event.number, lambda: self.take(deadline))
        elif isinstance(event, StepFinished) and (picture := self.take(deadline)):
            trace.add_picture(picture, event.number)
