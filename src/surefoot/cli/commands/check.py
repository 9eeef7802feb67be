from argparse import Namespace

from surefoot.api.options import Topic
from surefoot.cli import runs

TOPICS = tuple(topic for topic in Topic if topic not in (Topic.GOAL, Topic.ACTING))


def run(arguments: Namespace) -> int:
    with runs.session(arguments) as session:
        return runs.report(session.check())
