"""From options to the Task that the loop carries out."""

from surefoot.api.options import Options
from surefoot.core.access import HTTP_PASSWORD, HTTP_USERNAME
from surefoot.core.errors import UsageError
from surefoot.core.task import Instruction, Plan, PlanSource, Sensitive, Task

STEPS_IN_ALL = 16
STEPS_PER_INSTRUCTION = 8


def _given_plan(options: Options) -> Plan:
    if options.steps:
        return Plan(PlanSource.STEPS, options.steps)
    if options.goal:
        return Plan(PlanSource.GOAL, (Instruction(options.goal),))
    raise UsageError("There is nothing to do; give a goal (--goal) or instructions (--steps).")


def build_task(options: Options, plan: Plan | None = None) -> Task:
    plan = plan or _given_plan(options)
    usual_steps = max(STEPS_IN_ALL, STEPS_PER_INSTRUCTION * len(plan.instructions))
    # The server's login is never offered to a form of the app, unless an instruction names it.
    said = " ".join(f"{each.goal} {each.criterion}" for each in plan.instructions) + f" {options.criterion}"
    withheld = {name for name in (HTTP_USERNAME, HTTP_PASSWORD) if f"{{{name}}}" not in said}
    has_login = any(each.name == HTTP_USERNAME for each in options.inputs)
    return Task(
        goal=options.goal or "",
        plan=plan,
        criterion=options.criterion,
        inputs=tuple(each for each in options.inputs if not (has_login and each.name in withheld)),
        answers=options.answers or {},
        media_rate=options.media_rate,
        allow=frozenset(Sensitive) if options.yes else options.allow,
        words_consent=options.words_consent,
        expected_failures=options.expect_failure,
        max_steps=usual_steps if options.max_steps is None else options.max_steps,
        max_seconds=options.max_seconds,
        expect_seconds=options.expect_seconds,
        min_action_confidence=options.min_action_confidence,
    )
