"""Times every command through the command line, Python, pytest and MCP, on a small and a large input.

python -m benchmarks.commands [--rounds N] [--through cli python pytest mcp]
"""

import argparse
import os
from collections import defaultdict
from contextlib import ExitStack, chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.commands import calls, inputs, processes
from benchmarks.tables import print_table
from tests.support.pages import PageServer
from tests.surfaces.mobile.fake.bench import Bench

WAYS = {
    "cli": ("Command line", processes.command_line),
    "python": ("Python", calls.python),
    "pytest": ("pytest", processes.pytest_runs),
    "mcp": ("MCP", calls.mcp),
}


class Stopwatch:
    def __init__(self):
        self.times = defaultdict(lambda: defaultdict(list))

    def timer(self, way, size):
        def timed(name, work):
            start = perf_counter()
            outcome = work()
            self.times[way, name][size].append(1000 * (perf_counter() - start))
            return outcome

        return timed


def main():
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.commands", description=__doc__.splitlines()[0]
    )
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--through", nargs="+", choices=WAYS, default=list(WAYS))
    options = parser.parse_args()
    watch = Stopwatch()
    with ExitStack() as stack:
        server = stack.enter_context(PageServer())
        folder = Path(stack.enter_context(TemporaryDirectory()))
        stack.enter_context(chdir(folder))
        os.environ |= Bench(folder / "maestro").env | {"SUREFOOT_DECIDER": "local"}
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
        sizes = inputs.small(server), inputs.large(server)
        for title, run in map(WAYS.get, options.through):
            for _ in range(options.rounds):
                for given in sizes:
                    run(given, watch.timer(title, given.size))
    print(f"Milliseconds, the best of {options.rounds} rounds.\n")
    rows = [
        [way, name, *(f"{min(taken[each.size]):,.0f}" if taken[each.size] else "" for each in sizes)]
        for (way, name), taken in watch.times.items()
    ]
    print_table(["Through", "Command", *(each.size for each in sizes)], rows)


if __name__ == "__main__":
    main()
