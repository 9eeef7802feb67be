"""What a suite file may hold. Both the check of a file and `surefoot test --schema` come from here."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from surefoot.api import documents, values
from surefoot.api.options import OPTIONS
from surefoot.api.yaml_nodes import mistyped_key
from surefoot.core.task import LONGEST_CRITERION, Sensitive
from surefoot.suites.document import Node, Table, Text
from surefoot.suites.shapes import (
    ANY_SCALAR,
    Anything,
    Block,
    Either,
    Explained,
    Key,
    ListOf,
    MapOf,
    Need,
    Scalar,
    Schema,
)

FORMAT_VERSION = 1
MAX_TESTS = 5_000
MAX_NAME = 200
MAX_RETRIES = 10
# As a marker, each of these would change what pytest does with the test.
_NOT_TAGS = "skip skipif xfail parametrize usefixtures filterwarnings timeout xdist_group and or not".split()  # noqa: SIM905
_TEXT: Schema = {"type": ANY_SCALAR}
_CONSENT = "|".join(Sensitive)
# What an editor can check of an option, by the reader that checks it in full.
_JSON_OF_READER: dict[Callable[[Any], object], Schema] = {
    values.switch: {"type": "boolean"},
    values.count: {"type": "integer", "minimum": 0},
    values.seconds: {"type": "number", "exclusiveMinimum": 0},
    values.patience: {"type": "number", "minimum": 0},
    values.probability: {"type": "number", "minimum": 0, "maximum": 1},
    values.viewport: {"type": "string", "pattern": "^[0-9]+ ?[xX×] ?[0-9]+$"},
    values.consent: {"type": "string", "pattern": f"^(({_CONSENT})[, ]*)+$"},
}


def tags_in(text: str) -> list[str]:
    tags = [each.strip() for each in text.split(",")]
    for tag in tags:
        if not re.fullmatch(r"[^\W_][\w-]{0,63}", tag):
            raise values.Invalid("must be one word of letters, digits, - and _, or several with , between")
        if tag in _NOT_TAGS:
            raise values.Invalid(f'is "{tag}", which means something else to pytest; choose another tag')
    return tags


def name_in(text: str) -> str:
    name = " ".join(values.text(text).split())
    if len(name) > MAX_NAME or "::" in name:
        raise values.Invalid(f'must be at most {MAX_NAME} characters long, without "::"')
    return name


def retries_in(given: object) -> int:
    if (count := values.count(given)) > MAX_RETRIES:
        raise values.Invalid(f"must be at most {MAX_RETRIES}")
    return count


def _version(text: str) -> None:
    if text != str(FORMAT_VERSION):
        raise values.Invalid(
            f"must be {FORMAT_VERSION} for this Surefoot; upgrade it, or correct the version"
        )


def _words(longest: int, read: Callable[[Any], object]) -> Scalar:
    return Scalar({**_TEXT, "minLength": 1, "maxLength": longest}, read, is_prose=True)


def _option(name: str, help: str = "") -> Key:
    """One of the API's options, under its own name."""
    option = OPTIONS[name]
    scalar = Scalar(_JSON_OF_READER.get(option.read, _TEXT), option.read, takes_variables=True)
    items = ListOf(scalar, f'value of "{name}"', may_be_empty=True) if option.repeatable else None
    return Key(
        Either(scalar, items) if items else scalar, help or f"{option.help[0].upper()}{option.help[1:]}."
    )


def _mistaken_step(node: Node) -> str | None:
    if isinstance(node, Text):
        is_key = re.match(rf"(?:{'|'.join(_STEP.keys)})[:：]", node)
        return (
            f"This line {cause}" if is_key and not node.is_quoted and (cause := mistyped_key(node)) else None
        )
    if not isinstance(node, Table) or node.keys().isdisjoint(_STEP.keys):
        if isinstance(node, Table) and (word := next((key for key in node if key in _NO_KEYS), None)):
            return f'"{word}" is the first word of a step, and no key; leave out the colon after it'
        return "A step that holds a colon, or starts with { or [, needs quotes"
    if "use" in node and not node.keys() <= {"use", "with"}:
        return 'A step with "use" takes only "with"; give the rest a step of its own'
    return '"with" goes with "use", which names a flow' if "with" in node and "use" not in node else None


def _mistaken_sign_in(node: Node) -> str | None:
    return (
        None if isinstance(node, Text) else 'A test\'s "sign_in" is true or false; its steps go in the suite'
    )


def _mistaken_header(node: Node) -> str | None:
    return "Leave out the dash before a header, or put it in quotes" if isinstance(node, Table) else None


_NO_KEYS = ("expect", "click", "type", "remember")
_VALUE = Scalar(_TEXT, is_prose=True)
_NOTE = Key(Anything(), "A note for readers.")
_GOAL = Key(_words(values.MAX_TEXT, values.text), "What to do, in English or Chinese.")
_CRITERION = Key(_words(LONGEST_CRITERION, values.criterion), "What must be visible at the end.")
_VALUES = MapOf(_VALUE, documents.MAX_INPUTS)
_STEP = Block(
    {
        "goal": _GOAL,
        "criterion": _CRITERION,
        "use": Key(_words(MAX_NAME, values.text), "The flow whose steps stand here."),
        "with": Key(_VALUES, "Text for each {name} in that flow."),
    },
    (Need(("goal", "use"), 'needs a "goal"; give this criterion to the step before it'),),
)
_STEPS = ListOf(
    Explained(Either(_words(values.MAX_TEXT, values.text), table=_STEP), _mistaken_step),
    "step",
    documents.MAX_INSTRUCTIONS,
)
_TARGET = Block(
    {
        "url": _option("url", "A test's address is relative to its suite's."),
        **{name: _option(name) for name in ("device", "app_id", "relaunch", "clear_state", "app", "window")},
        "screen": Key(Scalar(_TEXT), "A saved hierarchy, for tests that have only a criterion."),
    }
)
_INPUT = Block(
    {
        "value": Key(_VALUE, "The text itself."),
        "env": Key(Scalar(_TEXT), "The environment variable that holds it."),
        "desc": Key(Scalar(_TEXT), "What it is for."),
        "description": Key(Scalar(_TEXT), "The same as desc."),
        "secret": Key(Scalar({"type": "boolean"}, values.switch), "false lets it be shown."),
    },
    (Need(("value", "env"), 'needs either "value" or "env"'),),
)
_ANSWERS = ListOf(_VALUE, "answer", may_be_empty=True)
_ANSWER = Either(_VALUE, _ANSWERS, MapOf(Either(_VALUE, _ANSWERS)))  # the block has the rows of a matrix
_TAG = Scalar({"type": ["string", "integer"]}, tags_in)
_HEADER = Scalar({"type": "string"}, values.headers, takes_variables=True, is_prose=True)
_FILE = Scalar({"type": "string"}, values.path)

TASK = {"goal": _GOAL, "steps": Key(_STEPS, "Instructions, in order."), "criterion": _CRITERION}
# The keys that become the API's options. A suite's are the defaults of its tests and its sign-in.
SHARED = {
    "target": Key(
        Either(Scalar(_TEXT, values.url, takes_variables=True), table=_TARGET),
        "Where to work: an address, or a block.",
    ),
    "inputs": Key(
        MapOf(Either(_VALUE, table=_INPUT), documents.MAX_INPUTS),
        "Named values, kept out of all output. {name} stands for one in a step or a criterion.",
    ),
    "answers": Key(Either(_FILE, table=MapOf(_ANSWER)), "Quiz answers, or a file of them."),
    **{name: _option(name) for name in ("allow", "expect_failure", "max_steps", "max_seconds")},
    **{name: _option(name) for name in ("expect_seconds", "min_action_confidence", "plan", "pictures")},
    **{name: _option(name) for name in ("viewport", "locale", "ignore_https_errors")},
    "header": Key(
        Either(_HEADER, ListOf(Explained(_HEADER, _mistaken_header), "header"), MapOf(_VALUE)),
        "Sent to the app's own site, and kept out of all output.",
    ),
}
TARGET_KEYS = tuple(_TARGET.keys)
_AROUND = {
    "before": Key(_STEPS, "Steps that come first. The suite's come before the test's."),
    "after": Key(_STEPS, "Steps that come last, even when the test fails."),
    "retries": Key(
        Scalar({"type": "integer", "minimum": 0, "maximum": MAX_RETRIES}, retries_in),
        "Further attempts at a test that does not pass. One that then passes is flaky.",
    ),
    "tags": Key(
        Either(_TAG, ListOf(_TAG, "tag", may_be_empty=True)),
        "Words to select tests by; they become pytest markers.",
    ),
}
_UNDER_TARGET = dict.fromkeys(TARGET_KEYS, 'under "target:"')
_TEST = Block(
    {
        "name": Key(_words(MAX_NAME, name_in), "Its own within the file."),
        "description": _NOTE,
        **TASK,
        **SHARED,
        **_AROUND,
        "each": Key(
            ListOf(_VALUES, "set", MAX_TESTS), "One test for each set of values. They are not secret."
        ),
        "sign_in": Key(
            Explained(Scalar({"type": "boolean"}, values.switch), _mistaken_sign_in),
            "false: start signed out.",
        ),
        "skip": Key(Scalar({"type": ["string", "boolean"]}, values.text), "true, or the reason."),
    },
    (Need(("name",), 'needs a "name"'), Need(tuple(TASK), "needs a goal, steps or a criterion")),
    _UNDER_TARGET
    | dict.fromkeys(("flows", "include"), "at the top of the file")
    | {"use": 'in a step under "steps:"'},
)
SUITE = Block(
    {
        "version": Key(Scalar({"const": FORMAT_VERSION}, _version), "The format."),
        "description": _NOTE,
        **SHARED,
        **_AROUND,
        "sign_in": Key(
            Block(TASK | SHARED, (Need(("goal", "steps"), "needs a goal or steps"),), _UNDER_TARGET),
            "Done once in each process; every test starts with its cookies and storage.",
        ),
        "include": Key(Either(_FILE, ListOf(_FILE, "file")), "Files whose flows can be used here."),
        "flows": Key(MapOf(_STEPS), "Named lists of steps, for `use`."),
        "tests": Key(ListOf(_TEST, "test", MAX_TESTS), "The tests."),
    },
    (Need(("tests", "flows"), 'needs "tests:", with a list of tests under it'),),
    _UNDER_TARGET | dict.fromkeys((*TASK, "each"), 'in a test under "tests:"'),
    ignored="^x-",  # a place for YAML anchors
)


def schema() -> Schema:
    heading = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Surefoot suite"}
    return heading | SUITE.schema()
