from argparse import ArgumentParser, Namespace

from surefoot.api.options import FIXED_AT_OPENING, Topic
from surefoot.cli import runs, sessions, terminal
from surefoot.kept.client import Client

TOPICS = (*FIXED_AT_OPENING, Topic.INPUTS, Topic.DECIDER, Topic.TIME)
FORMAT_VERSION = 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("instruction", metavar="INSTRUCTION", help="what you would give as --goal")
    parser.add_argument("target", nargs="?", metavar="URL", help="a page to read it against; as --url")
    parser.add_argument("--step", action="store_true", help="read it as one of --steps, not as a goal")
    sessions.add_session(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: Namespace) -> int:
    said = {"steps": [arguments.instruction]} if arguments.step else {"goal": arguments.instruction}
    arguments.url = arguments.url or arguments.target
    if sessions.is_meant(arguments, needs_screen=False):
        found = Client(arguments.session).ask("explain", **sessions.request(arguments, **said))["data"]
    else:
        from surefoot.api.explaining import explain

        found = explain(runs.options(arguments, **said)[0]).to_dict()
    is_read = found["reading"] and found["fits"]
    if arguments.json:
        terminal.emit_json({"version": FORMAT_VERSION, **found})
    else:
        notes = [] if found["taken_by"] == "steps" and is_read else [f"# {found['message']}"]
        terminal.emit_lines([*found["reading"], *notes])
    return 0 if is_read else terminal.EXIT_CODES["UNCERTAIN"]
