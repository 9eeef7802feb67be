"""What the commands of a kept session share. A plain `do` loads nothing but this and the client."""

from __future__ import annotations

import os

from surefoot.cli import terminal
from surefoot.core.errors import UsageError
from surefoot.kept.client import Client

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace
    from collections.abc import Sequence
    from typing import Any


def add_session(parser: ArgumentParser) -> None:
    parser.add_argument("--session", metavar="NAME", help="which of this folder's kept sessions")


def show(answer: dict[str, Any]) -> int:
    if "data" in answer:
        terminal.emit_json(answer["data"])
    elif answer["lines"]:
        terminal.emit_lines(answer["lines"])
    return terminal.EXIT_CODES[answer.get("verdict", "PASS")]


def instructions(said: Sequence[str]) -> dict[str, object]:
    """One may be a goal. Several are steps, among which a statement is an assertion."""
    if not all(each.strip() for each in said):
        raise UsageError("A step is empty; put it in words.")
    return {"steps": list(said)} if said[1:] else {"goal": said[0]}


def do_at_once(arguments: Sequence[str]) -> int | None:
    """Steps with no option need no parser, whose table of options takes longer to load than they to run."""
    words, name = [each for each in arguments if each != "--json"], None
    if "--session" in words[:-1]:
        at = words.index("--session")
        name, words = words[at + 1], words[:at] + words[at + 2 :]
    if not words or any(each.startswith("-") for each in (*words, name or "")):
        return None
    return show(Client(name).ask("do", given=instructions(words), as_json="--json" in arguments))


def is_meant(arguments: Namespace, *, needs_screen: bool = True) -> bool:
    """Whether a command that can open a target of its own is to work in a kept session instead."""
    from surefoot.api.options import flag, variable
    from surefoot.api.targets import TARGETS
    from surefoot.cli import runs

    names = [name for target in TARGETS for name in target.chosen_by]
    if given := [name for name in names if name in runs.given(arguments)]:
        if arguments.session is not None:
            raise UsageError(f"{flag(given[0])} and --session each say where to look; give only one.")
        return False
    if arguments.session is not None or Client(None).exists:
        return True
    if needs_screen and not os.environ.get(variable("cdp")):
        raise UsageError(
            "No session is open in this folder, and there is no target; start one with `surefoot open URL`, "
            "or give --url, --device, --app or --screen."
        )
    return False


def request(arguments: Namespace, **more: object) -> dict[str, Any]:
    """Inputs and steps are read here, since they may name this command's variables and files."""
    from dataclasses import asdict

    from surefoot.api.options import flag
    from surefoot.api.settings import read_options
    from surefoot.cli import runs

    given = runs.given(arguments) | more
    read = read_options(given, flag)
    given.pop("inputs", None)
    if "steps" in read:
        given["steps"] = [asdict(each) for each in read["steps"]]
    return {"given": given, "inputs": [asdict(each) for each in read.get("inputs", ())]}
