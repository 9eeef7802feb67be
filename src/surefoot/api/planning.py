"""`--plan`: splitting a goal before the run. The planners are listed by the name that `--planner` takes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from surefoot.api.deciders import CHAT_SERVICES, chat_model
from surefoot.core.result import Result, Usage
from surefoot.core.task import Instruction, Plan, PlanSource, Task

if TYPE_CHECKING:
    from surefoot.api.options import Options
    from surefoot.core.deadline import Deadline
    from surefoot.core.protocols import Decider
    from surefoot.core.screen import Screen
    from surefoot.deciders.planning import Planner
    from surefoot.safety.redaction import Redactor


def _local(options: Options) -> Planner:
    from surefoot.deciders.reader.planner import ReaderPlanner

    return ReaderPlanner()


def _chat(options: Options) -> Planner:
    return chat_model(options.planner, options.planner_model, "--planner-model", options)


PLANNERS: dict[str, Callable[[Options], Planner]] = {"local": _local, **dict.fromkeys(CHAT_SERVICES, _chat)}


class Planning:
    """Made before the target opens, so that a missing key or package is reported at once."""

    def __init__(self, options: Options) -> None:
        self._planner = PLANNERS[options.planner or "local"](options)
        self._asked = Usage()

    def plan(
        self, task: Task, decider: Decider, redactor: Redactor, screen: Screen, deadline: Deadline
    ) -> Plan:
        from surefoot.deciders.planning import TellsCompound
        from surefoot.safety.disguise import Disguise

        disguise, before = Disguise(task, screen, redactor), decider.usage
        compound = not isinstance(decider, TellsCompound) or decider.is_compound(disguise.goal, deadline)
        self._asked = decider.usage - before
        if not compound:
            return task.plan
        if self._planner.remote:
            steps = [disguise.undo(step) for step in self._planner.split(disguise.goal, deadline)]
        else:
            steps = self._planner.split(task.goal, deadline)
        return Plan(PlanSource.PLANNER, tuple(map(Instruction, steps))) if steps[1:] else task.plan

    def close(self) -> None:
        self._planner.close()

    def account(self, result: Result) -> Result:
        """The result, with what planning used."""
        usage = result.usage + self._asked + self._planner.usage
        return replace(
            result, usage=usage, models=list(dict.fromkeys([*result.models, *self._planner.models]))
        )
