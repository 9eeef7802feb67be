import pickle
import sys
from argparse import ArgumentParser, Namespace

from surefoot.api import values
from surefoot.api.options import ALL_BUT_THE_TASK
from surefoot.api.targets import choose_target
from surefoot.cli import runs, sessions, terminal
from surefoot.core.errors import UsageError
from surefoot.kept.client import DEFAULT_NAME, Client

TOPICS = ALL_BUT_THE_TASK
WITHOUT = ("recording", "frozen", "emit_flow", "screen")
IDLE_SECONDS = 1800
# With -P, no file in the working folder can stand in for a module.
_PROGRAM = (sys.executable, "-P", "-m", "surefoot.cli.background")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("target", nargs="?", metavar="URL", help="the web page to start on; as --url")
    sessions.add_session(parser)
    parser.add_argument(
        "--idle-seconds",
        metavar="S",
        default=IDLE_SECONDS,
        help=f"end the session after so long with no command (default: {IDLE_SECONDS:,})",
    )


def run(arguments: Namespace) -> int:
    if arguments.target and arguments.url:
        raise UsageError("The address is given twice; leave out --url.")
    options, notes = runs.options(arguments, url=arguments.target)
    choose_target(options)
    try:
        idle_seconds = values.seconds(arguments.idle_seconds)
    except values.Invalid as error:
        raise UsageError(f"--idle-seconds {error}.") from None
    client = Client(arguments.session)
    if client.close():
        terminal.say("The session that was open here is closed.")
    settings = pickle.dumps((arguments.session or DEFAULT_NAME, options, notes, idle_seconds))
    return sessions.show(client.start(_PROGRAM, settings))
