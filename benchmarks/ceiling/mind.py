"""Answers Jev's questions from a task's solution. It sees requests, and never the page."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate, zip_longest
from typing import Any

from benchmarks.tasks.task import Task
from surefoot.core.action import Effect, Verb
from surefoot.core.result import Step
from surefoot.deciders.prompting.lines import named
from surefoot.deciders.prompting.spans import spelled

from .options import Edit, Wanted, edit_for, is_by_number
from .outcomes import notes_for, showing
from .tracing import Traced

YES, UNSURE, NO = 0.95, 0.5, 0.03
State = Mapping[str, Any]
Options = Mapping[str, str]


class Mind:
    def __init__(self, task: Task, solution: Sequence[Traced]) -> None:
        self.task, self.notes = task, notes_for(task)
        self.solution = [Wanted(*pair) for pair in zip_longest(solution, solution[1:])]
        calls = [each.call for each in solution]
        self.ends = [bisect_left(calls, end) for end in accumulate(self.notes.calls)]
        inputs = (task.inputs or {}).items()
        self.inputs = {
            f"{{{name}}}": each["value"] if isinstance(each, dict) else each for name, each in inputs
        }
        self.done = 0  # actions of the solution
        self.instruction = 0
        self.asked_with: Sequence[str] = ()  # the names of all the questions of the present request
        self.counts: Counter[str] = Counter()
        self._by_number = False

    def begin(self, instruction: int) -> None:
        """The step language may have taken another way through the earlier instructions."""
        self.instruction = min(instruction, len(self.ends) - 1)
        self.done = max(self.done, [0, *self.ends][self.instruction])

    def note(self, step: Step) -> None:
        if step.effect is Effect.BLOCKED or step.action is Verb.WAIT:
            return
        self.counts["picked by number alone"] += self._by_number
        self._by_number = False
        ahead = range(self.done, self.ends[self.instruction])
        for at in ahead[:1] if step.source == "decider" else ahead:
            wanted = self.solution[at]
            is_same = step.target and self._plain(step.target.name) == wanted.target.name
            if is_same or (
                step.action is wanted.action.verb and (step.source == "decider" or not step.target)
            ):
                self.done = at + 1
                return

    @property
    def wanted(self) -> Wanted | None:
        return self.solution[self.done] if self.done < self.ends[self.instruction] else None

    def __call__(self, state: State, name: str, question: Mapping[str, Any]) -> Any:
        kind = re.match("[a-z]+", name)[0]
        if question["type"] == "noul":
            return self._probability(kind, state)
        options = {key: self._plain(words or "") for key, words in question["criteria"].items()}
        if kind in ("witness", "shown"):
            keys = [key for key in self._showing(kind == "shown", state) or () if key in options][:1]
        elif kind in ("text", "how", "part", "begin"):
            keys = self._typing(kind, state, self._plain(question["instructions"]), options)[:1]
        else:
            keys = self._action(kind, state, options)
        return keys[0] if len(keys) == 1 else "none"

    def _plain(self, words: str) -> str:
        """With the values of the inputs, which a request hides."""
        return re.sub(r"\{[^{}]+\}", lambda name: self.inputs.get(name[0], name[0]), words)

    def _showing(self, of_criterion: bool, state: State) -> list[str] | None:
        patterns = self.notes.criterion if of_criterion else self.notes.outcome
        if self.done < len(self.solution):
            already = self.notes.already.get(self.instruction + 1)
            patterns = [already] if already and not of_criterion else []
        lines = {key: self._plain(line) for key, line in state["screen"].items()}
        lines |= {
            key: f"{key}: {self._plain(state[key])}" for key in ("title", "path", "theme") if key in state
        }
        return showing(patterns, lines) if patterns else None

    def _probability(self, kind: str, state: State) -> float:
        if self.wanted or kind not in ("reached", "holds", "attempted", "operated"):
            return NO
        # A task of the `steps` tier only names controls, so it is carried out once they are operated.
        is_operated = self.task.tier == "steps" and "actions_done" in state
        if kind == "operated":
            return YES if is_operated else NO
        if kind == "attempted" or (kind == "reached" and is_operated):
            return YES
        return UNSURE if self._showing(kind == "holds", state) is None else YES

    def _action(self, kind: str, state: State, options: Options) -> list[str]:
        if self.wanted and (keys := self.wanted.among(options)):
            self._by_number = is_by_number(options[keys[0]])
            return keys
        # Only the last request about a screen asks whether the instruction is unclear.
        is_last_chance = kind == "next" and "unclear" in self.asked_with
        return ["wait"] if is_last_chance and "wait" in options else []

    def _typing(self, kind: str, state: State, asked: str, options: Options) -> list[str]:
        wanted = self.wanted
        if not wanted or wanted.action.verb is not Verb.TYPE or named(wanted.target) not in asked:
            return []
        edit = self._edit(wanted, self._plain(state.get("field_holds", "")))
        text = edit.old if "which part of" in asked else edit.new
        if kind == "how":
            return [edit.way]
        if kind == "begin":
            return [key for key, words in options.items() if _may_hold(words, text)]
        return [key for key, words in options.items() if words == spelled(text)]

    def _edit(self, wanted: Wanted, held: str) -> Edit:
        said = " ".join([self.task.goal, *map(str, self.task.steps or ()), *self.inputs.values()])
        return edit_for(held, wanted.action.text.value, said)


def _may_hold(place: str, text: str) -> bool:
    if place.startswith("somewhere in "):
        return text in place
    return place.startswith(text) or (place.endswith("…") and text.startswith(place[:-1]))
