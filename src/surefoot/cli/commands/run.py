import os
import sys
from argparse import ArgumentParser, Namespace

from surefoot.api.options import Topic, flag
from surefoot.cli import runs, terminal

TOPICS = tuple(Topic)
DEFAULTS = {"max_steps": 2000, "max_seconds": 4 * 3600.0, "pictures": True}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--headless", dest="headed", action="store_false", default=None, help="show no window"
    )
    parser.epilog = (
        "Here --max-steps is 2,000, --max-seconds is 14,400 and --pictures is on, unless they are set."
    )


def run(arguments: Namespace) -> int:
    from surefoot.api.session import Session
    from surefoot.api.settings import resolve
    from surefoot.cli.person import TerminalPerson, is_present
    from surefoot.cli.progress import Progress

    has_display = sys.platform != "linux" or bool(os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY"))
    options, notes = resolve(runs.given(arguments), flag, DEFAULTS | {"headed": has_display})
    remarks = []
    if options.url and not (has_display or options.cdp or arguments.headed is not None):
        remarks.append("There is no display, so the browser has no window.")
    if not is_present():
        remarks.append("There is no terminal, so nobody can be asked.")
    person = TerminalPerson() if is_present() else None
    with Session(options, notes + remarks, one_shot=True, listener=Progress(), person=person) as session:
        if person:
            for remark in remarks:
                terminal.say(remark)
        return runs.report(session.do())
