"""A goal as a remote planner may see it, and the way back from the planner's words."""

from __future__ import annotations

import re

from surefoot.core.screen import Screen
from surefoot.core.task import Task
from surefoot.language.lexicon import mentions
from surefoot.language.quoting import INPUT_NAME, quotations, unquote
from surefoot.safety.passwords import passwords_in
from surefoot.safety.redaction import Redactor


class Disguise:
    """Each password gets a name of its own, so that the split can be given its real words again."""

    def __init__(self, task: Task, screen: Screen, redactor: Redactor) -> None:
        redactor.observe(screen)
        hidden = list(passwords_in([task.goal], screen, task.inputs))
        for password in hidden:
            redactor.add_password(password)
        # The field that a quotation is bound for may be on a later screen, so any of them could be one.
        if mentions(task.goal, "labels", "password"):
            hidden += map(unquote, quotations(task.goal))
        hidden += redactor.likenesses(task.goal)
        texts = {text for text in hidden if text.strip() and not INPUT_NAME.fullmatch(text)}
        texts -= {each.value for each in task.inputs}
        self._real: dict[str, str] = {}

        def stand_in(found: re.Match[str]) -> str:
            if found[0] not in texts:
                return found[0]
            name = f"text_{len(self._real) + 1}"
            self._real[name] = found[0]
            return f"{{{name}}}"

        spans = [*map(re.escape, sorted(texts, key=len, reverse=True)), INPUT_NAME.pattern]
        self.goal = redactor.text(re.sub("|".join(spans), stand_in, task.goal))

    def undo(self, instruction: str) -> str:
        """An input's {name} stays: the loop reads it as the value."""
        return INPUT_NAME.sub(lambda name: self._real.get(name[1], name[0]), instruction)
