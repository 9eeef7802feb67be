import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from surefoot.api.options import ALL_BUT_THE_TASK, flag
from surefoot.api.settings import read_options, resolve
from surefoot.cli import runs, terminal
from surefoot.core.errors import UsageError

TOPICS = ALL_BUT_THE_TASK
WITHOUT = ("recording", "frozen", "emit_flow", "screen", "profile")
_DEFAULT_FILE = "studio.surefoot.yaml"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("target", nargs="?", metavar="URL", help="the web page to start on, in place of the suite's")
    add("file", nargs="?", metavar="FILE", help=f"the suite to open or to begin (default: {_DEFAULT_FILE})")
    add("--port", type=int, default=0, metavar="N", help="the port on loopback (default: a free one)")
    add("-e", "--env", metavar="NAME=VALUE", action="append", default=[], help="a value for ${NAME}")


def run(arguments: Namespace) -> int:
    from surefoot.studio.live import StudioSetup
    from surefoot.studio.server import serving
    from surefoot.studio.studio import Studio
    from surefoot.suites.resources import DEFAULTS

    target, file = arguments.target, arguments.file
    if target and target.lower().endswith((".yaml", ".yml")) and "://" not in target:
        target, file = file, target
    if target and arguments.url:
        raise UsageError("The address is given twice; leave out --url.")
    for name, equals, value in (each.partition("=") for each in arguments.env):
        if not (name and equals):
            raise UsageError("A variable is given as NAME=VALUE.")
        os.environ[name] = value
    given = runs.given(arguments) | ({"url": target} if target else {})
    settings, notes = resolve(given, flag, DEFAULTS)
    studio = Studio(Path(file or _DEFAULT_FILE), StudioSetup(settings, read_options(given, flag)))
    with serving(studio, arguments.port) as address:
        for line in (*notes, "Open this address in a browser. Ctrl-C ends Studio."):
            terminal.say(line)
        terminal.emit_lines([address])
        try:
            studio.serve(terminal.say)
        except KeyboardInterrupt:
            terminal.say("Studio has ended.")
    return 0
