from argparse import ArgumentParser, Namespace

from surefoot.api.options import FIXED_AT_OPENING, Topic, flag
from surefoot.cli import runs, sessions, terminal
from surefoot.core.errors import UsageError
from surefoot.kept.client import Client

TOPICS = (*FIXED_AT_OPENING, Topic.INPUTS, Topic.VISION, Topic.TIME)


def add_arguments(parser: ArgumentParser) -> None:
    sessions.add_session(parser)
    parser.add_argument("--containing", metavar="TEXT", default="", help="only the lines and rows with it")
    parser.add_argument("--start", metavar="N", default="0", help="pass over so many lines")
    parser.add_argument("--json", action="store_true", help="print one JSON object, with every element")


def run(arguments: Namespace) -> int:
    if not arguments.start.isdecimal():
        raise UsageError("--start must be a whole number, 0 or more.")
    choice = {"containing": arguments.containing, "start": int(arguments.start), "as_json": arguments.json}
    if not sessions.is_meant(arguments):
        return _once(arguments, **choice)
    if given := list(runs.given(arguments)):
        raise UsageError(f"{flag(given[0])} is fixed once the session is open; give it to `open`.")
    return sessions.show(Client(arguments.session).ask("inspect", **choice))


def _once(arguments: Namespace, containing: str, start: int, as_json: bool) -> int:
    from surefoot.kept.listing import Listing

    with runs.session(arguments) as session:
        listing = Listing.of(session)
    if as_json:
        terminal.emit_json(listing.to_dict())
    else:
        terminal.say(f"{listing.title} {listing.url}".strip())
        terminal.emit_lines(
            (listing.containing(containing) if containing else listing.with_positions())[start:]
        )
        for line in listing.gaps:
            terminal.say(line)
    return 0
