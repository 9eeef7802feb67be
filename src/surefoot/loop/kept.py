"""The values that `{name}` can stand for: inputs, and what `remember` has kept."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from surefoot.core.decision import Part
from surefoot.core.errors import UsageError
from surefoot.core.screen import Element
from surefoot.core.step import Do, Step
from surefoot.core.task import Input, Task
from surefoot.language.templates import names_in


class Kept:
    """Lasts as long as a session, so that a later call can use what an earlier one kept."""

    def __init__(self) -> None:
        self._given: tuple[Input, ...] = ()
        self._kept: dict[str, Input] = {}

    @property
    def inputs(self) -> tuple[Input, ...]:
        return (*self._given, *self._kept.values())

    @property
    def values(self) -> dict[str, str]:
        return {name: each.value for name, each in self._kept.items()}

    def pop(self, name: str) -> str:
        return self._kept.pop(name).value

    def begin(self, given: tuple[Input, ...]) -> None:
        self._given = given
        for each in given:
            self._kept.pop(each.name, None)

    def keep(self, step: Step, witness: Element | None) -> None:
        assert witness
        self._kept[step.text] = Input(step.text, witness.value or "", secret=False)

    def is_used_by(self, task: Task) -> bool:
        texts = (
            task.criterion,
            *(text for each in task.plan.instructions for text in (each.goal, each.criterion)),
        )
        return any(name in self._kept for text in texts for name in names_in(text or ""))

    def check(self, texts: Iterable[tuple[str | None, Sequence[Part]]]) -> None:
        """Each text comes with the steps in it. A misspelt name would make any absence hold."""
        given = {each.name for each in self._given}
        known = given | self._kept.keys()
        for part in (part for text, parts in texts for part in parts or [Part(text or "")]):
            if part.step and part.step.do is Do.REMEMBER:
                if (name := part.step.text) in given:
                    raise UsageError(
                        f"{{{name}}} is an input already; remember the value under another name."
                    )
                known.add(name)
            if unknown := [name for name in names_in(part.text) if name not in known]:
                raise UsageError(unknown_name(unknown[0], known, "give it in --inputs"))


def unknown_name(name: str, known: set[str], way_to_give: str) -> str:
    there = f"there are {', '.join(f'{{{each}}}' for each in sorted(known))}" if known else "there are none"
    cure = f"correct it, {way_to_give}, or write {{{{ for a brace"
    return f"{{{name}}} is no input or kept value ({there}); {cure}."
