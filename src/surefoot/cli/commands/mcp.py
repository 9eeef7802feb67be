from argparse import ArgumentParser, Namespace

from surefoot.api.options import ALL_BUT_THE_TASK
from surefoot.cli import runs

TOPICS = ALL_BUT_THE_TASK
WITHOUT = ("recording", "frozen", "emit_flow")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--allow-files", action="store_true", help="let a caller open and upload this machine's files"
    )


def run(arguments: Namespace) -> int:
    options, notes = runs.options(arguments)
    from surefoot.mcp_server import serve

    serve(options, notes, allow_files=arguments.allow_files)
    return 0
