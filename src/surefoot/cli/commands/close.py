from argparse import Namespace

from surefoot.cli import sessions, terminal
from surefoot.kept.client import Client

TOPICS = ()
add_arguments = sessions.add_session


def run(arguments: Namespace) -> int:
    terminal.say("Closed." if Client(arguments.session).close() else "No session was open here.")
    return 0
