"""The keys of a suite, a test or a sign-in, as the API's options."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from surefoot.api import documents, values
from surefoot.api.options import OPTIONS
from surefoot.api.yaml_nodes import InvalidAt
from surefoot.core.task import Input, Instruction
from surefoot.suites.document import Items, Node, Table, Text, reading, table

TASK_KEYS = ("goal", "steps", "criterion")
SHARED_KEYS = (
    *("target", "inputs", "allow", "answers", "expect_failure"),
    *("max_steps", "max_seconds", "min_action_confidence", "plan", "pictures"),
)
TARGET_KINDS = (("url",), ("device",), ("app", "window"), ("screen",))
TARGET_KEYS = ("url", "device", "app_id", "relaunch", "clear_state", "app", "window", "screen")
_FILES = ("answers", "screen")
_VARIABLE = re.compile(r"\$(\$?)\{([A-Za-z_]\w*)(?::-([^{}]*))?\}", re.ASCII)


@dataclass(frozen=True)
class Fields:
    """With no `environment`, what depends on one is passed over: a test that is not run needs no secrets."""

    folder: Path
    environment: Mapping[str, str] | None
    given_inputs: Collection[str] = ()  # the command line has these, so the file's are not read

    def options(self, block: Table, without: Collection[str] = ()) -> dict[str, Any]:
        written = {key: node for key, node in block.items() if key in TASK_KEYS + SHARED_KEYS}
        if (target := written.pop("target", None)) is not None:
            written |= target_of(target)
        found = {key: self._read(key, node) for key, node in written.items() if key not in without}
        return {key: value for key, value in found.items() if value is not None}

    def _read(self, key: str, node: Node) -> object:
        with reading(f'"{key}"', node):
            if key == "steps":
                return _steps(node)
            if key == "inputs":
                return self._inputs(table(node, '"inputs"'))
            if key == "answers" and isinstance(node, Table):
                return OPTIONS[key].read(node)
            if isinstance(node, Table) or (isinstance(node, Items) and not OPTIONS[key].repeatable):
                raise values.Invalid("must be text; put text that starts with { or [ in quotes")
            if key in TASK_KEYS:
                return values.text(node)
            texts = [self._expand(each) for each in (node if isinstance(node, Items) else [node])]
            if None in texts:
                return None
            if key in _FILES:
                return OPTIONS[key].read(self.folder / values.path(texts[0]))
            return OPTIONS[key].read(texts if isinstance(node, Items) else texts[0])

    def _expand(self, node: Node) -> str | None:
        """With ${NAME} and ${NAME:-default} filled in. $${NAME} is the text ${NAME}."""
        if not isinstance(node, Text):
            raise values.Invalid("must be text; put text that starts with { or [ in quotes")
        environment = self.environment
        if environment is None:
            return None if _VARIABLE.search(node) else str(node)

        def value(match: re.Match[str]) -> str:
            escaped, name, default = match.groups()
            if not escaped and default is None and name not in environment:
                raise InvalidAt(f"The variable {name} is not set; set it, or give -e {name}=VALUE", node.line)
            return match[0][1:] if escaped else environment.get(name) or default or ""

        return _VARIABLE.sub(value, str(node))

    def _inputs(self, block: Table) -> tuple[Input, ...]:
        if len(block) > documents.MAX_INPUTS:
            raise values.Invalid(f"has more than the limit of {documents.MAX_INPUTS} entries")
        found: list[Input] = []
        for name, node in block.items():
            if name in self.given_inputs:
                continue
            with reading('"inputs"', node):
                form: dict[str, Any] = dict(node) if isinstance(node, Table) else {"value": node}
                if "secret" in form:
                    form["secret"] = values.switch(form["secret"])
                if isinstance(form.get("value"), Text):
                    form["value"] = self._expand(form["value"]) or ""
                elif "env" in form and "value" not in form and self.environment is None:
                    form["value"] = form.pop("env")
                found += documents.inputs({str(name): form})
        return tuple(found)


def target_of(node: Node) -> dict[str, Node]:
    if isinstance(node, Text):
        return {"url": node}
    target = table(node, '"target"', TARGET_KEYS)
    if len(kinds := kinds_in(target)) > 1:
        raise InvalidAt(f'"target" has both {kinds[0][0]} and {kinds[1][0]}; keep one', node.line)
    return target


def kinds_in(keys: Collection[str]) -> list[tuple[str, ...]]:
    return [kind for kind in TARGET_KINDS if any(key in keys for key in kind)]


def _steps(node: Node) -> tuple[Instruction, ...]:
    if not isinstance(node, Items) or not node:
        raise values.Invalid('must be a list of one or more instructions, each on a line after "- "')
    for step in node:
        if not isinstance(step, Text) and not (isinstance(step, Table) and {*TASK_KEYS} & step.keys()):
            raise InvalidAt("A step that holds a colon, or starts with { or [, needs quotes", step.line)
        parts = table(step, "A step", ("goal", "criterion")) if isinstance(step, Table) else {"goal": step}
        if "goal" not in parts:
            raise InvalidAt('A step needs a "goal"; give this criterion to the step before it', step.line)
        for key, part in parts.items():
            with reading(f"A step's {key}", part):
                values.text(part)
    return documents.steps(node)
