from argparse import ArgumentParser, Namespace

from surefoot.cli import sessions
from surefoot.kept.client import Client

TOPICS = ()


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a suite, new or existing, such as shop.surefoot.yaml")
    parser.add_argument("--name", metavar="TEXT", help="the name of the test")
    sessions.add_session(parser)


def run(arguments: Namespace) -> int:
    return sessions.show(Client(arguments.session).ask("save", file=arguments.file, name=arguments.name))
