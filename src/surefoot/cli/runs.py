"""What the commands that open a target share. The loop is imported only once there is a run to make."""

from __future__ import annotations

from argparse import Namespace
from typing import TYPE_CHECKING

from surefoot.api.options import OPTIONS, Options, flag
from surefoot.cli.signals import let_it_finish
from surefoot.cli.terminal import EXIT_CODES as EXIT_CODES
from surefoot.cli.terminal import emit_json

if TYPE_CHECKING:
    from surefoot.api.session import Session
    from surefoot.core.result import Result


def given(arguments: Namespace) -> dict[str, object]:
    return {name: value for name, value in vars(arguments).items() if name in OPTIONS and value is not None}


def options(arguments: Namespace, **defaults: object) -> tuple[Options, list[str]]:
    from surefoot.api.settings import resolve

    return resolve(defaults | given(arguments), flag)


def session(arguments: Namespace, **defaults: object) -> Session:
    from surefoot.api.session import Session
    from surefoot.cli.progress import Progress

    return Session(*options(arguments, **defaults), one_shot=True, listener=Progress())


def report(result: Result, *, with_json: bool = True) -> int:
    """Print the result, and give its exit code."""
    from surefoot.cli.progress import summarise

    let_it_finish()
    if with_json:
        emit_json(result.to_dict())
    summarise(result)
    return EXIT_CODES[result.verdict]
