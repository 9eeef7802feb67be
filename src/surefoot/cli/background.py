"""The process that `surefoot open` starts. Settings come on stdin, and its first answer goes to stdout."""

import json
import os
import pickle
import sys
from contextlib import suppress

from surefoot.cli import collect_garbage_seldom
from surefoot.cli.signals import stop_on_signals
from surefoot.kept.host import Answer, Host


def main() -> None:
    stop_on_signals()
    collect_garbage_seldom()
    host = Host(*pickle.load(sys.stdin.buffer))
    # An app that the session starts must not inherit the pipes, or whoever ran `open` would wait for it.
    with os.fdopen(os.dup(1), "w") as opener, open(os.devnull, "r+b") as nowhere:  # noqa: PTH123
        for stream in (0, 1):
            os.dup2(nowhere.fileno(), stream)

        def announce(answer: Answer) -> None:
            print(json.dumps(answer), file=opener, flush=True)

        host.run(announce)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt, OSError):
        main()
