"""The keys of a suite, a test or a sign-in, as the API's options. Their shapes have been checked."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from surefoot.api import documents, values
from surefoot.api.options import OPTIONS
from surefoot.api.yaml_nodes import InvalidAt
from surefoot.core.task import Input
from surefoot.suites.definition import SHARED
from surefoot.suites.document import Items, Node, Table, Text, reading, texts_in
from surefoot.suites.shapes import VARIABLE

_TARGET_KINDS = (("url",), ("device",), ("app", "window"), ("screen",))
_FILES = ("answers", "screen")


@dataclass(frozen=True)
class Fields:
    """With no `environment`, what depends on one is passed over: a test that is not run needs no secrets."""

    folder: Path
    environment: Mapping[str, str] | None
    given_inputs: Collection[str] = ()  # the command line has these, so the file's are not read

    def options(self, block: Table, without: Collection[str] = ()) -> dict[str, Any]:
        written = {key: node for key, node in block.items() if key in SHARED}
        if (target := written.pop("target", None)) is not None:
            written |= target_of(target)
        found = {key: self._read(key, node) for key, node in written.items() if key not in without}
        return {key: value for key, value in found.items() if value is not None}

    def _read(self, key: str, node: Node) -> object:
        with reading(f'"{key}"', node):
            if key == "header" and isinstance(node, Table):
                named = {name: self._expand(texts_in(each)[0]) for name, each in node.items()}
                return None if None in named.values() else OPTIONS[key].read(named)
            if isinstance(node, Table):
                return self._inputs(node) if key == "inputs" else OPTIONS[key].read(node)
            texts = [self._expand(each) for each in texts_in(node)]
            if None in texts:
                return None
            if key in _FILES:
                return OPTIONS[key].read(self.folder / values.path(texts[0]))
            return OPTIONS[key].read(texts if isinstance(node, Items) else texts[0])

    def _expand(self, node: Text) -> str | None:
        """With ${NAME} and ${NAME:-default} filled in. $${NAME} is the text ${NAME}."""
        environment = self.environment
        if environment is None:
            return None if VARIABLE.search(node) else str(node)

        def value(match: re.Match[str]) -> str:
            escaped, name, default = match.groups()
            if not escaped and default is None and name not in environment:
                raise InvalidAt(f"The variable {name} is not set; set it, or give -e {name}=VALUE", node.line)
            return match[0][1:] if escaped else environment.get(name) or default or ""

        return VARIABLE.sub(value, str(node))

    def _inputs(self, block: Table) -> tuple[Input, ...]:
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
    if not isinstance(node, Table):
        return {"url": node}
    if len(kinds := kinds_in(node)) > 1:
        raise InvalidAt(f'"target" has both {kinds[0][0]} and {kinds[1][0]}; keep one', node.line)
    return node


def kinds_in(keys: Collection[str]) -> list[tuple[str, ...]]:
    return [kind for kind in _TARGET_KINDS if any(key in keys for key in kind)]
