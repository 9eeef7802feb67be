"""The shapes that a suite's values can have. Each checks a node, and says the same as JSON Schema."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, NamedTuple

from surefoot.api.yaml_nodes import InvalidAt, mistyped_key
from surefoot.suites.document import Items, Node, Table, Text, line_of, reading

Schema = dict[str, Any]

VARIABLE = re.compile(r"\$(\$?)\{([A-Za-z_]\w*)(?::-([^{}]*))?\}", re.ASCII)
ANY_SCALAR = ["string", "number", "boolean"]  # an editor takes 12 and `no` for more than text


@dataclass(frozen=True)
class Scalar:
    json: Schema
    read: Callable[[Any], object] = str  # raises values.Invalid
    takes_variables: bool = False  # ${NAME}, whose value is read when its test runs
    is_prose: bool = False  # any character may be meant as text, so one that YAML took for itself is a slip

    def schema(self) -> Schema:
        if self.takes_variables:
            return {"anyOf": [self.json, {"type": "string", "pattern": r"\$\{"}]}
        return self.json

    def check(self, node: Node, what: str) -> None:
        if not isinstance(node, Text):
            raise InvalidAt(f"{what} must be text; put text that starts with {{ or [ in quotes", node.line)
        if self.is_prose and node.slip:
            raise node.slip
        if not (self.takes_variables and VARIABLE.search(node)):
            with reading(what, node):
                self.read(node)


@dataclass(frozen=True)
class ListOf:
    item: Shape
    noun: str  # of an item
    most: int | None = None
    may_be_empty: bool = False

    def schema(self) -> Schema:
        limits = {"minItems": int(not self.may_be_empty), "maxItems": self.most}
        return {"type": "array", "items": self.item.schema()} | {key: n for key, n in limits.items() if n}

    def check(self, node: Node, what: str) -> None:
        if not isinstance(node, Items) or not (node or self.may_be_empty):
            wanted = f'must be a list of one or more {self.noun}s, each on a line after "- "'
            raise InvalidAt(f"{what} {wanted}", node.line)
        if self.most and len(node) > self.most:
            raise InvalidAt(f"{what} has more than the limit of {self.most:,} {self.noun}s", node.line)
        for each in node:
            self.item.check(each, f"A {self.noun}")


@dataclass(frozen=True)
class MapOf:
    """Its keys are names of the user's choice."""

    value: Shape
    most: int | None = None

    def schema(self) -> Schema:
        limit = {"maxProperties": self.most} if self.most else {}
        return {"type": "object", "additionalProperties": self.value.schema(), **limit}

    def check(self, node: Node, what: str) -> None:
        entries = _table(node, what)
        if self.most and len(entries) > self.most:
            raise InvalidAt(f"{what} has more than the limit of {self.most} entries", node.line)
        for name, value in entries.items():
            if isinstance(name, Text) and name.slip:
                raise name.slip
            self.value.check(value, f'{what} entry "{name[:80]}"')


class Key(NamedTuple):
    shape: Shape
    help: str


class Need(NamedTuple):
    """One of these keys must be there."""

    keys: tuple[str, ...]
    otherwise: str  # the rest of a sentence about the block


@dataclass(frozen=True)
class Block:
    keys: Mapping[str, Key]
    needs: tuple[Need, ...] = ()
    misplaced: Mapping[str, str] = field(default_factory=dict)  # where each of these keys belongs
    ignored: str = ""  # a pattern for keys that are passed over

    def schema(self) -> Schema:
        listed = {name: {"description": key.help, **key.shape.schema()} for name, key in self.keys.items()}
        needed = [{"anyOf": [{"required": [key]} for key in need.keys]} for need in self.needs]
        schema = {"type": "object", "properties": listed, "additionalProperties": False}
        schema |= {"patternProperties": {self.ignored: {}}} if self.ignored else {}
        return schema | ({"allOf": needed} if needed else {})

    def check(self, node: Node, what: str) -> None:
        block = _table(node, what)
        for name, value in block.items():
            if name in self.keys:
                self.keys[name].shape.check(value, f'"{name}"')
            elif not (self.ignored and re.match(self.ignored, name)):
                raise self._unknown(name, what)
        for need in self.needs:
            if block.keys().isdisjoint(need.keys):
                raise InvalidAt(f"{what} {need.otherwise}", block.line)

    def _unknown(self, name: str, what: str) -> InvalidAt:
        if isinstance(name, Text) and name.slip:
            return name.slip
        if cause := mistyped_key(name):
            return InvalidAt(f"This line {cause}", line_of(name))
        if name in self.misplaced:
            return InvalidAt(f'"{name}" belongs {self.misplaced[name]}; move it there', line_of(name))
        close = get_close_matches(name[:80].lower(), self.keys, n=1)
        cure = f"the nearest is {close[0]}" if close else f"its keys are {', '.join(self.keys)}"
        return InvalidAt(f'{what} takes no "{name[:80]}"; {cure}', line_of(name))


@dataclass(frozen=True)
class Either:
    """One shape for text, and another for a list or a block."""

    text: Scalar
    items: ListOf | None = None
    table: Block | MapOf | None = None

    def schema(self) -> Schema:
        return {"anyOf": [each.schema() for each in (self.text, self.items, self.table) if each]}

    def check(self, node: Node, what: str) -> None:
        shape = self.items if isinstance(node, Items) else self.table if isinstance(node, Table) else None
        (shape or self.text).check(node, what)


@dataclass(frozen=True)
class Explained:
    """A shape, with a better message for a mistake that it would refuse in more general words."""

    shape: Shape
    mistake: Callable[[Node], str | None]

    def schema(self) -> Schema:
        return self.shape.schema()

    def check(self, node: Node, what: str) -> None:
        if problem := self.mistake(node):
            raise InvalidAt(problem, node.line)
        self.shape.check(node, what)


class Anything:
    def schema(self) -> Schema:
        return {}

    def check(self, node: Node, what: str) -> None:
        """Nothing reads it, so it cannot be at fault."""


Shape = Anything | Scalar | ListOf | MapOf | Block | Either | Explained


def _table(node: Node, what: str) -> Table:
    if isinstance(node, Table):
        return node
    if isinstance(node, Text) and (cause := mistyped_key(node)):
        raise InvalidAt(f"This line {cause}", node.line)
    raise InvalidAt(f"{what} must be a block of keys and values", node.line)
