"""Times whole processes: `verify` beside a Playwright script, and `--help` and `do` beside bare Python.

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
DO = "`surefoot do`, in a kept session"


def commands(url):
    goal, criterion = f'click "{pages.BUTTON}"', '"Added: 1" is shown'
    return {
        BARE: ["-c", "pass"],
        HELP: ["-m", "surefoot", "--help"],
        DO: ["-m", "surefoot", "do", goal],
        PLAIN: [Path(__file__).with_name("plain.py"), find_browser(headless=True), url, pages.BUTTON],
        VERIFY: ["-m", "surefoot", "verify", "--url", url, "--goal", goal, "--criterion", criterion],
    }


def run(arguments, folder):
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
    ran = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, check=False
    )
    if ran.returncode:
        sys.exit(f"{arguments} failed:\n{ran.stdout.decode()}{ran.stderr.decode()}")


def measure(named, rounds, folder):
    """Median milliseconds. An untimed first round compiles the bytecode, as installing a package does."""
    times = {name: [] for name in named}
    for number in range(1 + rounds):
        for name in list(named)[:: 1 if number % 2 else -1]:
            start = perf_counter()
            run(named[name], folder)
            times[name].append(1000 * (perf_counter() - start))
    return {name: median(taken[1:]) for name, taken in times.items()}


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.startup", description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=9)
    rounds = parser.parse_args().rounds
    with PageServer() as server, TemporaryDirectory() as folder:
        url = pages.small(server)
        run(["-m", "surefoot", "open", url], folder)
        try:
            ms = measure(commands(url), rounds, folder)
        finally:
            run(["-m", "surefoot", "close"], folder)
    remarks = {name: f"{ms[name] - ms[BARE]:+.0f} ms on bare Python" for name in (HELP, DO)}
    remarks[VERIFY] = f"{ms[VERIFY] / ms[PLAIN]:.2f}x the script"
    print(f"Median milliseconds of {rounds} interleaved rounds, from start to exit.\n")
    rows = [(name, f"{taken:,.0f}", remarks.get(name, "")) for name, taken in ms.items()]
    print_table(["Process", "ms", "Compared"], rows)


if __name__ == "__main__":
    main()
