"""The command line, built from the commands and the table of options."""

from __future__ import annotations

import argparse
import re
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, NoReturn

import surefoot
from surefoot.core.errors import UsageError

if TYPE_CHECKING:
    from surefoot.api.options import Topic

# Each is a module of `commands`, and only the one that is named is imported. It has TOPICS and
# run(arguments), and add_arguments(parser) if it has flags of its own. WITHOUT names options of its topics
# that it does not take; with PASSES_ON, it gets what follows `--`.
COMMANDS = {
    "verify": "Reach a goal unattended and give a verdict",
    "run": "Reach a goal attended: a visible window, a person to ask, budgets for a long course",
    "open": "Start a kept session for this folder, and show its first screen",
    "do": "Carry out steps or a goal in the kept session, and say what changed",
    "save": "Write the kept session's passed steps as a test in a suite",
    "close": "End the kept session",
    "check": "Judge the current screen, without acting",
    "inspect": "Show what the loop sees",
    "explain": "Print how an instruction is read, as steps, without acting",
    "judge": "Ask any noul, choice or score questions about a state",
    "test": "Run YAML suites, with pytest",
    "studio": "Write and debug a suite's tests on a page that shows the app's live screen",
    "mcp": "Serve a kept session to an agent, over MCP on stdio",
    "skill": "Install the skill that teaches Claude Code, Codex and pi to use Surefoot, or remove it",
    "taught": "List the buttons that a person has taught, or forget some",
    "demo": "Carry out a goal on a small bundled app",
    "fetch": "Download the model that reads free wording, ahead of a run or for CI",
    "doctor": "Check the set-up, and say how to cure what is wrong",
    "devices": "List the phones and simulators that Maestro can drive",
}
_EXIT_CODES = "exit codes: 0 PASS, 1 FAIL, 2 could not run, 3 UNCERTAIN, 130 interrupted"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # A slip in shell quoting can put a secret anywhere, so no argument is repeated.
        if "invalid choice" in message:
            raise UsageError(f"Start with a command: {', '.join(COMMANDS)}.")
        message = re.sub(r"ignored explicit argument .*", "takes no value", message, flags=re.DOTALL)
        raise UsageError(f"{message[0].upper()}{message[1:]}; see `{self.prog} --help`.")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> NoReturn:
        print(f"surefoot {surefoot.__version__}")
        parser.exit()


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    if arguments and arguments[0] == "help":
        arguments = [*arguments[1:2], "--help"]
    parser = _Parser(prog="surefoot", description=surefoot.__doc__, epilog=_EXIT_CODES, allow_abbrev=False)
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    named, passes_on = next((word for word in arguments if word in COMMANDS), None), False
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(
            name, help=summary, description=summary, epilog=_EXIT_CODES, allow_abbrev=False
        )
        if name == named:
            command = import_module(f"surefoot.cli.commands.{name}")
            _add_arguments(subparser, command)
            passes_on = "--" in arguments and arguments[0] == name and hasattr(command, "PASSES_ON")
    end = arguments.index("--") if passes_on else len(arguments)
    given, extra = parser.parse_known_args(
        arguments[:end], argparse.Namespace(passed_on=arguments[end + 1 :])
    )
    if given.command is None:
        raise UsageError(f"Start with a command ({', '.join(COMMANDS)}); `surefoot demo` shows a first run.")
    if extra:
        problem = _stray(extra, commands.choices[given.command].format_usage())
        raise UsageError(f"{problem}; see `surefoot {given.command} --help`.")
    return given


def _stray(words: Sequence[str], usage: str) -> str:
    from difflib import get_close_matches

    flags = [match[0] for word in words if (match := re.match(r"--[a-z][a-z_-]*(?==|$)", word))]
    if not flags:
        return "A value has no flag, or needs quotes around it"
    close = get_close_matches(flags[0], re.findall("--[a-z-]+", usage), n=1, cutoff=0.8)
    return f"Unknown flag {flags[0]}" + (f" (the nearest is {close[0]})" if close else "")


def _add_arguments(parser: argparse.ArgumentParser, command: ModuleType) -> None:
    parser.set_defaults(run=command.run)
    if command.TOPICS:
        _add_options(parser, command.TOPICS, getattr(command, "WITHOUT", ()))
    if hasattr(command, "add_arguments"):
        command.add_arguments(parser)


def _add_options(parser: argparse.ArgumentParser, topics: Sequence[Topic], without: Sequence[str]) -> None:
    from surefoot.api.options import OPTIONS, Reach, flag

    for name, option in OPTIONS.items():
        if option.topic not in topics or option.reach < Reach.FLAG or name in without:
            continue
        if option.metavar:
            action = "append" if option.repeatable else "store"
            parser.add_argument(flag(name), action=action, metavar=option.metavar, help=option.help)
        elif option.reach < Reach.FILE or name.startswith("no_"):
            parser.add_argument(flag(name), action="store_true", default=None, help=option.help)
        else:
            parser.add_argument(flag(name), action=argparse.BooleanOptionalAction, help=option.help)
