"""Counts the calls that an agent makes and the characters that it reads, beside @playwright/mcp.

python -m benchmarks.agents [TASK...] [-v]

calls.yaml holds model-written calls for ten of Trac's tasks. The app's own data judges each attempt, and
the replay of each saved suite.
"""

import argparse
import os
import re
import subprocess
import sys
from contextlib import chdir, closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from benchmarks.step.peers import PLAYWRIGHT_MCP
from benchmarks.step.tools.playwright_mcp import Tool
from benchmarks.tables import print_table
from benchmarks.tasks.app import chromium
from benchmarks.tasks.apps.trac import Trac
from benchmarks.tasks.install import from_npm
from surefoot.surfaces.web import find_browser

STATE, SUITE = "state.json", "task.surefoot.yaml"


@dataclass
class Tally:
    verbose: bool
    calls: int = 0
    characters: int = 0

    def read(self, text, *, is_call=True):
        self.calls += is_call
        self.characters += len(text)
        if self.verbose:
            print(text)


def surefoot(*arguments):
    ran = subprocess.run(
        [sys.executable, "-m", "surefoot", *arguments], capture_output=True, encoding="utf-8", check=False
    )
    return ran.stdout + ran.stderr


def with_surefoot(url, task, calls, tally):
    """Saving and closing are not counted, since the other tool is asked for neither."""
    consent = [f"--allow={each}" for each in task.allow]
    try:
        tally.read(surefoot("open", url, "--storage-state", STATE, *consent))
        for call in calls:
            tally.read(surefoot(*call))
        surefoot("save", SUITE)
    finally:
        surefoot("close")


def with_playwright(url, task, calls, tally):
    """It reads a snapshot's file only for a ref that it lacks. That counts as no call."""
    snapshot = ""

    def aimed(arguments):
        nonlocal snapshot
        if "fields" in arguments:
            return {"fields": [aimed(each) for each in arguments["fields"]]}
        wanted = rf"- '?{arguments['target']}[^\n]*?\[ref=(\w+)\]"
        if not re.search(wanted, snapshot):
            tally.read(snapshot := tool.text(), is_call=False)
        if not (found := re.search(wanted, snapshot)):
            raise LookupError(f"No line of the snapshot fits {arguments['target']}; mend calls.yaml.")
        return arguments | {"target": found[1]}

    with closing(Tool(find_browser(headless=True), f"--storage-state={STATE}")) as tool:
        tally.read(tool.call("browser_navigate", url=url))
        for name, arguments in calls:
            tally.read(answer := tool.call(f"browser_{name}", **aimed(arguments)))
            if (now := re.search(r"Page URL: ([^#\n]*)", answer)) and now[1] != url:
                snapshot, url = "", now[1]


def attempt(app, task, work):
    """Whether the work did the task, and nothing else, on fresh data."""
    with app.open(task, load=False) as trial:
        trial.page.context.storage_state(path=STATE)
        try:
            work()
        except (LookupError, RuntimeError) as error:  # the other tasks are still worth measuring
            print(error, file=sys.stderr)
        judgement = trial.judge()
    return "yes" if judgement.done and not judgement.wrong else "NO"


def measure(app, task, calls, verbose):
    url, ours, theirs = app.url + task.start, Tally(verbose), Tally(verbose)
    done = attempt(app, task, lambda: with_surefoot(url, task, calls["surefoot"], ours))
    said = []
    replayed = attempt(app, task, lambda: said.append(surefoot("test", SUITE, "--storage-state", STATE)))
    replayed = replayed if "1 passed" in said[0] else "NO"
    if verbose:
        print(Path(SUITE).read_text("utf-8"), said[0])
    rival = attempt(app, task, lambda: with_playwright(url, task, calls["playwright"], theirs))
    return [task.id, done, replayed, ours.calls, ours.characters, rival, theirs.calls, theirs.characters]


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.agents", description=__doc__.splitlines()[0])
    parser.add_argument("tasks", nargs="*", metavar="TASK")
    parser.add_argument("-v", "--verbose", action="store_true", help="print all that is read")
    given = parser.parse_args()
    scripts = yaml.safe_load(Path(__file__).with_name("calls.yaml").read_text("utf-8"))
    os.environ["NODE_PATH"] = str(from_npm("playwright-mcp", f"@playwright/mcp@{PLAYWRIGHT_MCP}"))
    rows = []
    with chromium() as browser, Trac().running(browser) as app:
        for name in given.tasks or scripts:
            task = next(each for each in app.tasks if each.id == f"{app.name}.{name}")
            with TemporaryDirectory() as folder, chdir(folder):
                rows.append(measure(app, task, scripts[name], given.verbose))
            print(*rows[-1], file=sys.stderr)
    totals = [sum(each) if isinstance(each[0], int) else "" for each in zip(*rows, strict=True)]
    head = ["Task", "Done", "Replays", "Calls", "Characters", "@playwright/mcp: done", "Calls", "Characters"]
    print_table(head, [list(map(str, row)) for row in (*rows, ["All", *totals[1:]])])


if __name__ == "__main__":
    main()
