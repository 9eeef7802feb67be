from argparse import ArgumentParser, Namespace

from surefoot.api.options import FIXED_AT_OPENING, Topic
from surefoot.cli import runs, terminal

TOPICS = (*FIXED_AT_OPENING, Topic.INPUTS, Topic.DECIDER, Topic.TIME)
FORMAT_VERSION = 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("instruction", metavar="INSTRUCTION", help="what you would give as --goal")
    parser.add_argument("target", nargs="?", metavar="URL", help="a page to read it against; as --url")
    parser.add_argument("--step", action="store_true", help="read it as one of --steps, not as a goal")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: Namespace) -> int:
    from surefoot.api.explaining import explain

    said = {"steps": [arguments.instruction]} if arguments.step else {"goal": arguments.instruction}
    target = {"url": arguments.target} if arguments.target else {}
    explanation = explain(runs.options(arguments, **said, **target)[0])
    if arguments.json:
        terminal.emit_json({"version": FORMAT_VERSION, **explanation.to_dict()})
    else:
        notes = [] if explanation.taken_by == "steps" and explanation else [f"# {explanation.message}"]
        terminal.emit_lines([*explanation.reading, *notes])
    return 0 if explanation else runs.EXIT_CODES["UNCERTAIN"]
