"""How an instruction would be read, with no action taken."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from surefoot.core.decision import Part, Situation
from surefoot.core.protocols import Decider
from surefoot.core.result import Record
from surefoot.core.screen import Screen
from surefoot.core.step import Do
from surefoot.core.task import Task
from surefoot.loop.kept import Kept
from surefoot.loop.reading import Reading
from surefoot.safety.redaction import Redactor
from surefoot.steps.operating import Lookup, operate
from surefoot.steps.parsing import parse
from surefoot.steps.passwords import passwords_in
from surefoot.steps.printing import show


@dataclass(frozen=True)
class Explanation(Record):
    taken_by: str  # "steps" for the step language, or else the decider's name
    message: str
    reading: list[str] = field(default_factory=list)
    fits: bool = True  # False if the screen is known to have no place for its first step

    def __bool__(self) -> bool:
        return bool(self.reading) and self.fits


def explain(
    task: Task,
    decider: Decider,
    redactor: Redactor,
    screen: Screen | None,
    lookup: Lookup,
    is_course: Callable[[str], bool],
) -> Explanation:
    """Of the task's one instruction. Without a screen, an unquoted name is taken if it looks like one."""
    text, kept = task.plan.instructions[0].goal, Kept()
    for password in passwords_in([text], screen or Screen(()), task.inputs):
        redactor.add_password(password)
    kept.begin(task.inputs)
    reading = Reading(task, decider, kept, is_course)
    kept.check([(text, reading.unseen[0])])
    parts = reading.parts(0, screen)

    def printed(parts: list[Part]) -> list[str]:
        return [show(redactor.apply(each.step)) for each in parts if each.step]

    unread = parse(text, task.inputs).unread
    why = (
        f"It is not in the step language from `{unread}` on." if unread else "It is not in the step language."
    )
    if parts and parts[0].exact and parts[0].step:
        is_tried = screen is not None and parts[0].step.do is not Do.EXPECT
        situation = Situation(text, parts[0], screen or Screen(()), inputs=task.inputs)
        decision = operate(parts[0].step, situation, lookup) if is_tried else None
        if decision is None or decision.finished or any(each.probability for each in decision.choices):
            return Explanation("steps", "It is in the step language, and needs no model.", printed(parts))
        why = f"Its first step does not fit this screen: {decision.why}."
        if not decision.unread:
            return redactor.apply(Explanation("steps", why, printed(parts), fits=False))
        parts = reading.hand_over(0, text, parts)
    if parts and parts[0].intent == "course" and not parts[0].reading:
        told = "It asks for a course, which needs no model. Its steps depend on the screens that it meets."
        return redactor.apply(Explanation(decider.name, f"{why} {told}"))
    if parts and not decider.is_model:
        situation = Situation(text, parts[0], screen or Screen(()), inputs=task.inputs)
        parts = reading.on_this_screen(parts, situation)
    if decider.is_model or not parts or not all(each.step for each in parts):
        told = "Its steps depend on the screens that it meets; a run reports them as the segment's `reading`."
        refusal = next((each.refusal for each in parts if each.refusal), "")
        return redactor.apply(
            Explanation(decider.name, f"{why} It goes whole to the decider. {refusal or told}")
        )
    return redactor.apply(Explanation(decider.name, f"{why} This is the decider's guess.", printed(parts)))
