"""A suite file, checked in full before anything runs."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from surefoot.api import values
from surefoot.api.yaml_nodes import InvalidAt
from surefoot.core.inert import inert
from surefoot.suites.document import Items, Node, Table, Text, line_of, located, read_document, reading, table
from surefoot.suites.fields import SHARED_KEYS, TARGET_KEYS, TASK_KEYS, Fields

FORMAT_VERSION = 1
MAX_TESTS = 5_000
MAX_NAME = 200
SUITE_KEYS = ("version", "description", *SHARED_KEYS, "tags", "sign_in", "tests")
TEST_KEYS = ("name", "description", *TASK_KEYS, *SHARED_KEYS, "tags", "sign_in", "skip")
SIGN_IN_KEYS = (*TASK_KEYS, *SHARED_KEYS)
# As a marker, each of these would change what pytest does with the test.
_NOT_TAGS = (
    "skip",
    "skipif",
    "xfail",
    "parametrize",
    "usefixtures",
    "filterwarnings",
    "timeout",
    "xdist_group",
)
_LONGEST_SLUG = 48


@dataclass(frozen=True)
class Case:
    name: str
    tags: tuple[str, ...]
    skip: str | None
    signs_in: bool
    block: Table = field(repr=False)

    @property
    def slug(self) -> str:
        """For file names: its own on any file system, and the same whatever other tests there are."""
        words = re.sub(r"[\W_]+", "-", self.name.lower())[:_LONGEST_SLUG].strip("-")
        return f"{words or 'test'}-{hashlib.sha256(self.name.encode()).hexdigest()[:6]}"


@dataclass(frozen=True, eq=False)
class Suite:
    file: Path
    cases: tuple[Case, ...] = field(repr=False)
    block: Table = field(repr=False)
    sign_in: Table | None = field(repr=False)


def recordings_beside(suite: Path) -> Path:
    return suite.with_name(f"{suite.stem.removesuffix('.surefoot')}.recordings")


def read_suite(file: Path) -> Suite:
    with located(file):
        root = read_document(file)
        if not isinstance(root, Table):
            raise InvalidAt('A suite needs "tests:", with a list of tests under it', root.line if root else 1)
        _check_version(root.get("version"))
        for key in [key for key in root if key.startswith("x-")]:  # a place for anchors
            del root[key]
        fields = Fields(file.parent, None)
        _check_block(root, "A suite", SUITE_KEYS, fields)
        sign_in = None
        if "sign_in" in root:
            sign_in = _check_block(root["sign_in"], '"sign_in"', SIGN_IN_KEYS, fields)
            if not {"goal", "steps"} & sign_in.keys():
                raise InvalidAt('"sign_in" needs a goal or steps', sign_in.line)
        return Suite(file, _cases(root, fields), root, sign_in)


def _check_version(node: Node | None) -> None:
    if node is not None and node != str(FORMAT_VERSION):
        problem = (
            f"This Surefoot reads suites of version {FORMAT_VERSION}; upgrade it, or correct the version"
        )
        raise InvalidAt(problem, node.line)


def _check_block(node: Node, what: str, keys: tuple[str, ...], fields: Fields) -> Table:
    for key in node if isinstance(node, Table) else ():
        if key in TARGET_KEYS:
            raise InvalidAt(f'"{key}" belongs under "target:"; move it there', line_of(key))
    block = table(node, what, keys)
    fields.options(block)
    return block


def _cases(root: Table, fields: Fields) -> tuple[Case, ...]:
    listed = root.get("tests", root)
    if not isinstance(listed, Items) or not listed:
        raise InvalidAt('A suite needs "tests:", with a list of tests under it', listed.line)
    if len(listed) > MAX_TESTS:
        raise InvalidAt(f"The suite has more than the limit of {MAX_TESTS:,} tests; split it", listed.line)
    cases: dict[str, Case] = {}
    shared_tags = _tags(root)
    for node in listed:
        block = _check_block(node, "A test", TEST_KEYS, fields)
        if not {*TASK_KEYS} & block.keys():
            raise InvalidAt("A test needs a goal, steps or a criterion", block.line)
        _refuse_variables(block, root)
        name, tags = _name(block), tuple(dict.fromkeys(shared_tags + _tags(block)))
        if name in cases:
            problem = f"The test on line {cases[name].block.line} has the same name; give each its own"
            raise InvalidAt(problem, block.line)
        cases[name] = Case(name, tags, _skip(block), _signs_in(block, root), block)
    return tuple(cases.values())


def _name(block: Table) -> str:
    """Never the goal's words, which may quote a password."""
    if "name" not in block:
        raise InvalidAt('A test needs a "name"', block.line)
    with reading('"name"', block["name"]):
        name = " ".join(values.text(block["name"]).split())
        if len(name) > MAX_NAME or "::" in name:
            raise values.Invalid(f'must be at most {MAX_NAME} characters long, without "::"')
    return inert(name)


def _tags(block: Table) -> list[str]:
    node = block.get("tags")
    tags = []
    for each in node if isinstance(node, Items) else [] if node is None else [node]:
        for tag in each.split(",") if isinstance(each, Text) else [""]:
            if not re.fullmatch(r"[^\W_][\w-]{0,63}", tag := tag.strip()):
                raise InvalidAt("A tag is one word of letters, digits, - and _", each.line)
            if tag in (*_NOT_TAGS, "and", "or", "not"):
                raise InvalidAt(f'"{tag}" means something else to pytest; choose another tag', each.line)
            tags.append(tag)
    return tags


def _skip(block: Table) -> str | None:
    if (node := block.get("skip")) is None:
        return None
    try:
        return "skipped in the suite" if values.switch(node) else None
    except values.Invalid:
        with reading('"skip"', node):
            return inert(values.text(node))


def _signs_in(block: Table, root: Table) -> bool:
    if (node := block.get("sign_in")) is None:
        return "sign_in" in root
    with reading('A test\'s "sign_in"', node):
        if (wanted := values.switch(node)) and "sign_in" not in root:
            raise values.Invalid("is true, but the suite has no sign_in; add one")
    return wanted


def _refuse_variables(block: Table, root: Table) -> None:
    """Filled in, a variable's value would reach reports and models; left as it is, it would be typed."""
    inputs = {str(name) for each in (block, root) for name in each.get("inputs", ())}
    pending: list[Any] = [block[key] for key in TASK_KEYS if key in block]
    while pending:
        node = pending.pop()
        if not isinstance(node, Text):
            pending += node.values() if isinstance(node, Table) else node
        elif names := [each for each in re.findall(r"\$\{([A-Z_][A-Z0-9_]*)\}", node) if each not in inputs]:
            cure = f'add the input {names[0].lower()}: "${{{names[0]}}}" and write {{{names[0].lower()}}}'
            raise InvalidAt(f"Variables are not filled in here; {cure}", node.line)
