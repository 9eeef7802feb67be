from argparse import SUPPRESS, ArgumentParser, Namespace

from surefoot.api.options import Topic
from surefoot.cli import sessions
from surefoot.core.errors import UsageError
from surefoot.kept.client import Client

TOPICS = (Topic.GOAL, Topic.CRITERION, Topic.INPUTS, Topic.ACTING, Topic.TIME, Topic.ARTIFACTS)
WITHOUT = (
    *("allow", "yes", "answers", "media_rate", "recording", "frozen", "emit_flow"),
    *("plan", "planner", "planner_model"),
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("said", nargs="*", metavar="STEP", help="a step or a goal, or several steps in order")
    sessions.add_session(parser)
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")
    # The session refuses these, and says where they belong.
    parser.add_argument("--allow", help=SUPPRESS)
    parser.add_argument("--yes", action="store_true", default=None, help=SUPPRESS)


def run(arguments: Namespace) -> int:
    if bool(arguments.said) == bool(arguments.goal or arguments.steps):
        raise UsageError("""Say once what to do, as in: surefoot do 'click "Save"'.""")
    request = sessions.request(arguments, **(sessions.instructions(arguments.said) if arguments.said else {}))
    return sessions.show(Client(arguments.session).ask("do", as_json=arguments.json, **request))
