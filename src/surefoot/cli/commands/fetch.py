from argparse import Namespace

from surefoot.cli import terminal

TOPICS = ()


def run(arguments: Namespace) -> int:
    from surefoot.deciders.reader.model import NAME, Reader, store

    Reader().load()
    terminal.say(f"{NAME} is ready in {store.cache()}.")
    return 0
