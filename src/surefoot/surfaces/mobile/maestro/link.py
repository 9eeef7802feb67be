"""What the surface needs of Maestro, and the ways in which that fails."""

from __future__ import annotations

import re
from typing import Protocol

from surefoot.core.deadline import Deadline

DEAD_DRIVER = re.compile(
    r"UNAVAILABLE|DEADLINE_EXCEEDED|Connection (?:refused|reset)|Failed to connect|Broken pipe"
    r"|Device became unreachable|Device server died|is unreachable during"
    r"|Unable to launch app|is not connected|device offline"
)
_LONGEST_REASON = 200


class Refused(Exception):
    """Maestro answered with an error. Its words may repeat typed text."""

    @property
    def reason(self) -> str:
        return (
            str(self)
            .strip()
            .partition("\n")[0]
            .removeprefix("Failed to run flow: ")[:_LONGEST_REASON]
            .rstrip(".")
        )


class Lost(Refused):
    """The server or its driver died or hung. What was asked of it may or may not have happened."""


def failure(message: str) -> Refused:
    # An element that was not found may be labelled anything.
    is_dead = "not found: " not in message.partition("\n")[0] and DEAD_DRIVER.search(message)
    return Lost(message) if is_dead else Refused(message)


class Link(Protocol):
    """Every call may raise Refused or OutOfTime."""

    def hierarchy(self, deadline: Deadline, web_views: bool) -> str:
        """With `web_views`, Android's are read through DevTools."""

    def run(self, flow: str, deadline: Deadline, seconds: float = 0.0) -> None:
        """`seconds` is how much longer than usual it may take."""

    def screenshot(self, deadline: Deadline) -> bytes:
        """In any image format, at any scale."""

    def restart(self, deadline: Deadline) -> None: ...

    def close(self) -> None: ...
