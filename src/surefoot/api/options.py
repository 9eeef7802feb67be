"""Every option, defined once for the command line, the Python API, the environment and surefoot.toml."""

# ruff: noqa: RUF009 - `_option` returns a dataclass field, not a shared default

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from enum import Enum, IntEnum
from pathlib import Path
from typing import Any, NamedTuple

from surefoot.api import documents, values
from surefoot.api.answers import read_answers
from surefoot.api.deciders import DECIDERS
from surefoot.api.eyes import EYES
from surefoot.api.planning import PLANNERS
from surefoot.core.access import Header
from surefoot.core.task import ExpectedFailure, Input, Instruction, Sensitive


class Topic(Enum):
    """A command takes the options of the topics that it lists."""

    TARGET = "target"
    BROWSER = "browser"
    DEVICE = "device"
    GOAL = "goal"
    CRITERION = "criterion"
    INPUTS = "inputs"
    ACTING = "acting"
    DECIDER = "decider"
    VISION = "vision"
    TIME = "time"
    ARTIFACTS = "artifacts"


FIXED_AT_OPENING = frozenset({Topic.TARGET, Topic.BROWSER, Topic.DEVICE})
ALL_BUT_THE_TASK = tuple(topic for topic in Topic if topic not in (Topic.GOAL, Topic.CRITERION))


class Reach(IntEnum):
    """The least trusted place that may set an option."""

    PYTHON = 0
    FLAG = 1
    ENVIRONMENT = 2
    # The file may come with a cloned repository: never consent, a service's address or a program to run.
    FILE = 3


class Option(NamedTuple):
    topic: Topic
    reach: Reach
    read: Callable[[object], object]
    metavar: str  # empty for a switch
    help: str
    repeatable: bool = False  # the flag may be given again, and `read` gets a list


def _option(*definition: Any, default: object = None, repeatable: bool = False) -> Any:
    return field(default=default, metadata={"option": Option(*definition)._replace(repeatable=repeatable)})


@dataclass(frozen=True)
class Options:
    url: str | None = _option(Topic.TARGET, Reach.FLAG, values.url, "URL", "the web page to start on")
    page: Any = _option(Topic.TARGET, Reach.PYTHON, lambda page: page, "PAGE", "your own Playwright page")
    app: tuple[str, ...] = _option(
        Topic.TARGET, Reach.FLAG, values.texts,
        "COMMAND", "a desktop app to start; may be repeated", default=(), repeatable=True,
    )  # fmt: skip
    window: tuple[str, ...] = _option(
        Topic.TARGET, Reach.FLAG, values.texts,
        "TITLE", "an open desktop window, by words of its title; may be repeated",
        default=(), repeatable=True,
    )  # fmt: skip
    device: str | None = _option(
        Topic.TARGET, Reach.FLAG, values.name, "ID", "a phone or simulator, as `surefoot devices` lists it"
    )
    screen: Path | None = _option(
        Topic.TARGET, Reach.FLAG, values.existing_file,
        "FILE", "a saved `maestro hierarchy` or inspect_screen output (check and inspect)",
    )  # fmt: skip

    goal: str | None = _option(
        Topic.GOAL, Reach.FLAG, values.text, "TEXT", "what to do, in English or Chinese"
    )
    steps: tuple[Instruction, ...] = _option(
        Topic.GOAL, Reach.FLAG, documents.steps,
        "JSON", 'instructions in order, each a string or {"goal", "criterion"}; or @FILE', default=(),
    )  # fmt: skip
    criterion: str | None = _option(
        Topic.CRITERION, Reach.FLAG, values.criterion, "TEXT", "what must be visible at the end"
    )
    inputs: tuple[Input, ...] = _option(
        Topic.INPUTS, Reach.ENVIRONMENT, documents.inputs,
        "JSON", 'named values, kept out of all output: {"user": "ann", "password": {"env": "VAR"}}; or @FILE',
        default=(),
    )  # fmt: skip

    allow: frozenset[Sensitive] = _option(
        Topic.ACTING, Reach.ENVIRONMENT, values.consent,
        "CLASS,...", f"consent to sensitive actions: {', '.join(Sensitive)}",
        default=frozenset(), repeatable=True,
    )  # fmt: skip
    expect_failure: tuple[ExpectedFailure, ...] = _option(
        Topic.ACTING, Reach.FILE, values.expected_failures,
        "REQUEST", 'a write that may fail, as "[METHOD] /path/* [STATUS]"; may be repeated',
        default=(), repeatable=True,
    )  # fmt: skip
    emit_flow: Path | None = _option(
        Topic.ACTING,
        Reach.FLAG,
        values.flow_file,
        "FILE",
        "after a PASS, write a Maestro flow (.yaml) or a pytest test (.py)",
    )
    recording: Path | None = _option(
        Topic.ACTING, Reach.FLAG, values.file_place,
        "FILE", "replay this recording if it exists, heal it where needed, and write it after a PASS",
    )  # fmt: skip
    frozen: bool = _option(
        Topic.ACTING, Reach.FILE, values.switch,
        "", "replay the recording as it is: heal nothing and write nothing", default=False,
    )  # fmt: skip
    yes: bool = _option(Topic.ACTING, Reach.ENVIRONMENT, values.switch, "", "consent to all", default=False)
    words_consent: bool = _option(
        Topic.ACTING, Reach.PYTHON, values.switch,
        "", "an instruction to submit or to leave is consent for that", default=True,
    )  # fmt: skip
    answers: Mapping[str, tuple[str, ...]] | None = _option(
        Topic.ACTING, Reach.ENVIRONMENT, read_answers,
        "FILE", 'quiz answers, as YAML or JSON: {"question text": "answer" or ["answers"]}',
    )  # fmt: skip
    media_rate: float | None = _option(
        Topic.ACTING, Reach.ENVIRONMENT, values.rate, "X", "play a course's video and audio at this speed"
    )
    max_steps: int | None = _option(
        Topic.ACTING, Reach.FILE, values.count,
        "N", "actions allowed in all (default: 16, or 8 an instruction where that is more)",
    )  # fmt: skip
    expect_seconds: float = _option(
        Topic.ACTING, Reach.FILE, values.patience,
        "S", "further seconds for an `expect` to come true (default: 5 in tests, otherwise 0)", default=0.0,
    )  # fmt: skip
    min_action_confidence: float | None = _option(
        Topic.ACTING, Reach.FILE, values.probability,
        "P", "stop rather than act below this probability (default: the decider's own)",
    )  # fmt: skip
    max_seconds: float = _option(
        Topic.TIME, Reach.FILE, values.seconds, "S", "seconds allowed in all (default: 300)", default=300.0
    )
    decider: str | None = _option(
        Topic.DECIDER, Reach.FILE, values.one_of(DECIDERS), "NAME", f"who decides: {', '.join(DECIDERS)}"
    )
    model: str | None = _option(
        Topic.DECIDER, Reach.FILE, values.text, "NAME", "a remote decider's model (default: a pinned one)"
    )
    max_options: int | None = _option(
        Topic.DECIDER, Reach.FILE, values.options_cap,
        "N", "the most options that the decider's server takes in a question (default: 255)",
    )  # fmt: skip
    vision: str | None = _option(
        Topic.VISION, Reach.FILE, values.one_of(EYES),
        "NAME", f"who looks where there is no accessibility tree: {', '.join(EYES)}",
    )  # fmt: skip
    vision_model: str | None = _option(Topic.VISION, Reach.FILE, values.text, "NAME", "the model that looks")
    plan: bool = _option(
        Topic.GOAL, Reach.FILE, values.switch, "", "split a compound goal into instructions", default=False
    )
    planner: str | None = _option(
        Topic.GOAL, Reach.FILE, values.one_of(PLANNERS), "NAME", f"who splits it: {', '.join(PLANNERS)}"
    )
    planner_model: str | None = _option(Topic.GOAL, Reach.FILE, values.text, "NAME", "the planner's model")

    output: Path | None = _option(
        Topic.ARTIFACTS, Reach.FILE, values.path,
        "DIR", "where the trace and screenshots go (default: .surefoot/runs/<id>/)",
    )  # fmt: skip
    pictures: bool = _option(
        Topic.ARTIFACTS, Reach.FILE, values.switch, "", "keep a screenshot of every step", default=False
    )

    headed: bool = _option(Topic.BROWSER, Reach.FILE, values.switch, "", "show the window", default=False)
    profile: Path | None = _option(
        Topic.BROWSER, Reach.ENVIRONMENT, values.path, "DIR", "a browser profile that keeps sign-ins"
    )
    storage_state: Path | None = _option(
        Topic.BROWSER, Reach.ENVIRONMENT, values.existing_file,
        "FILE", "cookies and storage saved by Playwright",
    )  # fmt: skip
    cdp: str | None = _option(
        Topic.BROWSER, Reach.ENVIRONMENT, values.text, "URL", "use a running browser, by its DevTools address"
    )
    downloads: Path | None = _option(
        Topic.BROWSER, Reach.ENVIRONMENT, values.path, "DIR", "where downloaded files are kept"
    )
    viewport: tuple[int, int] | None = _option(
        Topic.BROWSER, Reach.FILE, values.viewport,
        "WxH", "the page's size in pixels, such as 390x844 (default: 1280x800, or the window's)",
    )  # fmt: skip
    locale: str | None = _option(
        Topic.BROWSER, Reach.FILE, values.locale, "TAG", "the browser's language and formats, such as de-DE"
    )
    header: tuple[Header, ...] = _option(
        Topic.BROWSER, Reach.ENVIRONMENT, values.headers,
        "HEADER", '"Name: value", sent to the app\'s own site and kept out of all output; may be repeated',
        default=(), repeatable=True,
    )  # fmt: skip
    ignore_https_errors: bool = _option(
        Topic.BROWSER, Reach.ENVIRONMENT, values.switch,
        "", "accept a certificate that is self-signed, expired or for another host", default=False,
    )  # fmt: skip

    app_id: str | None = _option(
        Topic.DEVICE,
        Reach.ENVIRONMENT,
        values.name,
        "ID",
        "the app to bring to the front; on chromium, an address",
    )
    relaunch: bool = _option(
        Topic.DEVICE, Reach.FILE, values.switch, "", "restart the app first", default=False
    )
    clear_state: bool = _option(
        Topic.DEVICE, Reach.FLAG, values.switch, "", "erase the app's data first", default=False
    )
    no_mcp: bool = _option(
        Topic.DEVICE, Reach.FILE, values.switch, "", "use Maestro's commands, not its server", default=False
    )
    no_lock: bool = _option(
        Topic.DEVICE, Reach.ENVIRONMENT, values.switch, "", "share the device with other runs", default=False
    )


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Options)}


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def variable(name: str) -> str:
    return f"SUREFOOT_{name.upper()}"
