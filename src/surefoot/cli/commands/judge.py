from argparse import ArgumentParser, Namespace
from pathlib import Path

from surefoot.api.options import Topic
from surefoot.cli import runs, terminal

TOPICS = (Topic.INPUTS, Topic.DECIDER, Topic.TIME)


def add_arguments(parser: ArgumentParser) -> None:
    state = "JSON, a saved hierarchy, or any text"
    questions = 'JSON: {"name": {"type", "instructions", "criteria"}}'
    parser.add_argument("--state", type=Path, required=True, metavar="FILE", help=state)
    parser.add_argument("--questions", type=Path, required=True, metavar="FILE", help=questions)


def run(arguments: Namespace) -> int:
    from surefoot.api.questions import judge

    options, notes = runs.options(arguments)
    judged = judge(arguments.state, arguments.questions, options)
    terminal.emit_json(judged | {"notes": notes + judged["notes"]})
    return 0
