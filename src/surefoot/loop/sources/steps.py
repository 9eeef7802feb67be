"""The step language as a source of actions."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.action import Source
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Decision, Situation
from surefoot.core.protocols import FindsBySelector
from surefoot.core.screen import Element
from surefoot.core.step import Target
from surefoot.loop.stepping import Stepper
from surefoot.steps.operating import operate
from surefoot.steps.refs import Refs


class Steps:
    source = Source.LITERAL

    def __init__(self, stepper: Stepper, refs: Refs) -> None:
        self._stepper = stepper
        self._refs = refs

    def propose(self, situation: Situation, deadline: Deadline) -> Decision | None:
        step = situation.part.step
        return operate(step, situation, self.lookup) if step and situation.part.exact else None

    def lookup(self, target: Target) -> Sequence[Element]:
        """What a ref, a test id or a selector stands for."""
        stepper = self._stepper
        if target.by == "ref":
            return list(filter(None, [self._refs.find(target.name, stepper.screen)]))
        if target.by != "name" and isinstance(stepper.surface, FindsBySelector):
            refs = [each.ref for each in stepper.surface.select(target.by, target.name, stepper.deadline)]
            # A node that was not listed as a control is listed from the next look on.
            screen = stepper.screen if stepper.screen.by_ref.keys() >= set(refs) else stepper.look()
            return [screen.by_ref[ref] for ref in refs if ref in screen.by_ref]
        return [
            each
            for each in stepper.screen.elements
            if target.by == "testid" and each.identifier == target.name
        ]
