from argparse import Namespace

from surefoot.api.options import Topic
from surefoot.cli import runs

TOPICS = tuple(Topic)


def run(arguments: Namespace) -> int:
    with runs.session(arguments) as session:
        return runs.report(session.do())
