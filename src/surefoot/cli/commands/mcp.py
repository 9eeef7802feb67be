from argparse import Namespace

from surefoot.api.options import Topic
from surefoot.cli import runs

TOPICS = tuple(topic for topic in Topic if topic not in (Topic.GOAL, Topic.CRITERION))
WITHOUT = ("recording", "frozen", "emit_flow")


def run(arguments: Namespace) -> int:
    options, notes = runs.options(arguments)
    from surefoot.mcp_server import serve

    serve(options, notes)
    return 0
