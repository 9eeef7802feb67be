"""What to say when no control, or several, bear a step's name: the steps that would work."""

from __future__ import annotations

from collections.abc import Sequence

from surefoot.core.decision import Decision, Situation
from surefoot.core.screen import Element
from surefoot.core.step import Do, Step, Target
from surefoot.screens.names import name_key
from surefoot.steps.describing import alike, target_for
from surefoot.steps.finding import counted, suits
from surefoot.steps.printing import show
from surefoot.steps.scopes import regions

MOST_SUGGESTED = 5
_BY_HANDLE = {
    "ref": "that ref is not from the last inspect, or its control has changed since; inspect again",
    "testid": "nothing in sight has that test id",
    "css": "nothing in sight matches that selector",
}


class Missing(Exception):
    """A target, as it was written and with its names filled in, meant none or several of the elements."""

    def __init__(self, target: Target, filled: Target, found: Sequence[Element]) -> None:
        self.target, self.filled, self.found = target, filled, found

    @property
    def is_quoted(self) -> bool:
        scope = self.target.scope
        return self.target.quoted and (scope is None or scope.quoted)


def miss(missing: Missing, step: Step, situation: Situation) -> Decision:
    target, found = missing.filled, missing.found[:MOST_SUGGESTED]
    if not found and target.by != "name":
        return Decision(why=_BY_HANDLE[target.by])
    is_described = not (target.name or target.scope or found)
    near, why = (
        (found, f"{len(missing.found)} controls fit it") if found else _nearest(target, step, situation)
    )
    steps = dict.fromkeys(show(_instead(step, missing.target, each, situation)) for each in near)
    return Decision(
        why=f"{why}. These would work: {'; '.join(steps)}" if steps else why,
        unread=not found and (not missing.is_quoted or is_described),
    )


def _nearest(target: Target, step: Step, situation: Situation) -> tuple[Sequence[Element], str]:
    screen, scope = situation.screen, target.scope
    do = step.do if step.target and step.do is not Do.DRAG else Do.CLICK
    within = regions(scope, screen) if scope else [list(screen.elements)]
    if scope and not within:
        namesakes = counted(target._replace(scope=None), do, screen)
        words = set(name_key(scope.name))

        def overlap(element: Element) -> tuple[bool, int]:
            text = name_key(screen.text_of(row) if (row := element.group("row")) else "")
            return name_key(scope.name) in text, len(words & set(text))

        what = f'is called "{scope.name}"' if scope.name else "fits it"
        best = sorted(namesakes, key=overlap, reverse=True)[:MOST_SUGGESTED]
        return best, f"no {scope.kind or 'row, section or dialog'} {what}"
    if target.nth is not None and (there := counted(target, do, screen)):
        return there[-1:], f"there are only {len(there)} of them"
    what = f'is called "{target.name}"' if target.name else "is here"
    there = [each for each in within[0] if each.is_control and each.in_sight and suits(do, each)]
    near = alike(target.name, do, there, MOST_SUGGESTED) or there[:MOST_SUGGESTED]
    return near, f"no {target.kind or 'control'} {what}"


def _instead(step: Step, missed: Target, element: Element, situation: Situation) -> Step:
    """The step, with this element in place of the target that was missed."""
    is_main = missed == step.target
    target = target_for(element, step.do if is_main else Do.CLICK, situation.screen)
    if missed == step.destination:
        return step._replace(destination=target)
    if element.options and step.do is Do.SELECT:
        return step._replace(target=target)
    return step._replace(target=target) if is_main or step.do is Do.UPLOAD else Step(Do.CLICK, target)
