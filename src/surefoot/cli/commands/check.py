from argparse import ArgumentParser, Namespace

from surefoot.api.options import Topic
from surefoot.cli import runs, sessions
from surefoot.core.errors import UsageError
from surefoot.kept.client import Client

TOPICS = tuple(topic for topic in Topic if topic not in (Topic.GOAL, Topic.ACTING))


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "said", nargs="?", metavar="CRITERION", help="as --criterion; a kept session then answers in brief"
    )
    sessions.add_session(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object, in a kept session too")


def run(arguments: Namespace) -> int:
    if arguments.said is not None:
        if arguments.criterion is not None:
            raise UsageError("A value has no flag, or needs quotes around it; see `surefoot check --help`.")
        arguments.criterion = arguments.said
    if sessions.is_meant(arguments):
        request = sessions.request(arguments, pictures=arguments.pictures is not False)
        as_json = arguments.json or arguments.said is None
        return sessions.show(Client(arguments.session).ask("check", as_json=as_json, **request))
    with runs.session(arguments) as session:
        return runs.report(session.check())
