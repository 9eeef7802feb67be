"""Giving an `expect` time to come true, for what a page does by itself: a poll, a push, a job that ends."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic

from surefoot.checks import Finding
from surefoot.core.screen import MESSAGE_ROLES
from surefoot.language.tone import is_pending
from surefoot.loop.stepping import Stepper
from surefoot.screens.changes import change_between

_LONGEST_WAIT = 0.5  # a request changes nothing on the screen, so it would end no wait


def patiently(stepper: Stepper, first: Finding, judge: Callable[[], Finding]) -> Finding:
    """The finding once it holds, or when the time is up. A decider is asked again only about a new screen."""
    until, finding = monotonic() + min(stepper.expect_seconds, stepper.deadline.remaining / 2), first
    while not finding.holds and (left := until - monotonic()) > 0:
        before = stepper.screen
        if change_between(before, stepper.wait(min(left, _LONGEST_WAIT))) or finding.exact:
            stepper.take_late_change(settle=False)
            finding = judge()
    # A message that fades by itself was still shown, unless all that it said was "Saving…".
    against = first.witness
    has_faded = finding.absence and against and against.role in MESSAGE_ROLES and not is_pending(against.name)
    return first if has_faded else finding
