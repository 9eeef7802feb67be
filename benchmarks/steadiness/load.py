"""Processes that keep the machine busy. Each spins only while the load average is under the one asked for."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def loaded(load: int) -> Iterator[None]:
    with ExitStack() as burners:
        for _ in range(load):
            command = [sys.executable, __file__, str(load), str(os.getpid())]
            burners.callback(burners.enter_context(subprocess.Popen(command)).kill)
        yield


def burn(load: int, parent: int) -> None:
    while os.getppid() == parent:
        if os.getloadavg()[0] >= load:
            time.sleep(0.5)


if __name__ == "__main__":
    burn(*map(int, sys.argv[1:]))
