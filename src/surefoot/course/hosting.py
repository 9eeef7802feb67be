"""What a course has reported to its SCORM host. It is only ever read."""

from __future__ import annotations

import re
from typing import NamedTuple

from surefoot.core.protocols import HostsCourses
from surefoot.loop.stepping import Stepper

# In order of precedence: SCORM 2004 has two statuses, and a course may be both "completed" and "failed".
_STATUSES = ("failed", "incomplete", "passed", "completed", "browsed", "not attempted", "unknown")


class Report(NamedTuple):
    status: str = ""  # empty where there is no host
    score: str = ""

    @property
    def is_done(self) -> bool:
        return self.status in ("passed", "completed")

    @property
    def wants_more(self) -> bool:
        return bool(self.status) and not self.is_done

    def __str__(self) -> str:
        if self.status == "unknown":
            return "The course has reported no status to its host."
        score = f", with a score of {self.score}" if self.score else ""
        return f'The course has reported "{self.status}" to its host{score}.'


NO_HOST = Report()


def read_report(stepper: Stepper, earlier: Report) -> Report:
    """A host gives no values once the course has ended its session, so then the earlier report stands."""
    surface = stepper.surface
    values = surface.course_report(stepper.deadline) if isinstance(surface, HostsCourses) else ()
    status = next((each for each in _STATUSES if each in values), None)
    if status is None:
        # A host that the course has never called gives none either, and has recorded nothing.
        return Report("unknown") if values and not earlier.status else earlier
    return Report(status, values[-1] if re.fullmatch(r"\d{1,6}(?:\.\d{1,7})?", values[-1]) else "")
