"""Times whole processes: `surefoot verify` beside a Playwright script, and `--help` beside bare Python.

python -m benchmarks.startup [--rounds N]
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.step import pages
from benchmarks.tables import print_table
from surefoot.surfaces.web import find_browser
from tests.support.pages import PageServer

BARE, HELP, PLAIN, VERIFY = "Bare Python", "`surefoot --help`", "Playwright script", "`surefoot verify`"


def commands(url):
    goal, criterion = f'click "{pages.BUTTON}"', '"Added: 1" is shown'
    return {
        BARE: ["-c", "pass"],
        HELP: ["-m", "surefoot", "--help"],
        PLAIN: [Path(__file__).with_name("plain.py"), find_browser(headless=True), url, pages.BUTTON],
        VERIFY: ["-m", "surefoot", "verify", "--url", url, "--goal", goal, "--criterion", criterion],
    }


def measure(named, rounds, folder):
    """Median milliseconds. An untimed first round compiles the bytecode, as installing a package does."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
    times = {name: [] for name in named}
    for number in range(1 + rounds):
        for name in list(named)[:: 1 if number % 2 else -1]:
            start = perf_counter()
            ran = subprocess.run(
                [sys.executable, *named[name]], cwd=folder, env=environment, capture_output=True, check=False
            )
            times[name].append(1000 * (perf_counter() - start))
            if ran.returncode:
                sys.exit(f"{name} failed:\n{ran.stderr.decode()}")
    return {name: median(taken[1:]) for name, taken in times.items()}


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.startup", description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=9)
    rounds = parser.parse_args().rounds
    with PageServer() as server, TemporaryDirectory() as folder:
        ms = measure(commands(pages.small(server)), rounds, folder)
    remarks = {HELP: f"{ms[HELP] - ms[BARE]:+.0f} ms", VERIFY: f"{ms[VERIFY] / ms[PLAIN]:.2f}x"}
    print(f"Median milliseconds of {rounds} interleaved rounds, from start to exit.\n")
    rows = [(name, f"{taken:,.0f}", remarks.get(name, "")) for name, taken in ms.items()]
    print_table(["Process", "ms", "Beside the row above"], rows)


if __name__ == "__main__":
    main()
