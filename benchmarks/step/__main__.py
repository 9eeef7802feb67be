"""Times one step, from the call to the next observation, beside the peers that install by name.

python -m benchmarks.step [--tools NAME...] [--pages NAME...] [--rounds N] [--chart FILE]
"""

import argparse
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.step import apps, cases, chart, pages, trials
from benchmarks.step.peers import PEERS, Running, confined_browser
from benchmarks.tables import print_table
from tests.support.pages import PageServer

OURS = PEERS["surefoot"].name
PAGES = {
    "small": ("Small", lambda server: pages.Case(pages.small(server))),
    "medium": ("Medium", lambda server: pages.Case(pages.medium(server))),
    "large": ("Large", lambda server: pages.Case(pages.table(server))),
    "swagger": ("Swagger UI", apps.swagger_ui),
    "tiddlywiki": ("TiddlyWiki", apps.tiddlywiki),
    "storybook": ("Storybook", apps.storybook),
}


def read_options():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.step", description=__doc__.splitlines()[0])
    parser.add_argument("--tools", nargs="+", choices=PEERS, default=list(PEERS))
    parser.add_argument("--pages", nargs="*", choices=PAGES, default=list(PAGES))
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--times-only", action="store_true", help="skip the hard controls and late content")
    parser.add_argument("--chart", type=Path, help="write the times to this SVG file")
    return parser.parse_args()


def start(keys, browser, folder, stack):
    """The tools that could be installed, at work, and the names of the others."""
    tools, absent = [], []
    for key in keys:
        try:
            tools.append(stack.enter_context(closing(Running(PEERS[key], browser, folder / key))))
        except subprocess.CalledProcessError:
            absent.append(PEERS[key].name)
    return tools, absent


def lead(times):
    """How many times as long the quickest peer took."""
    others = [taken for name, taken in times.items() if taken and not name.startswith(OURS)]
    return f"{min(others) / times[OURS]:.1f}x" if others and times.get(OURS) else ""


def report(names, times, reach):
    rows = [
        [name]
        + [f"{page[name]:,.0f}" if page[name] else "failed" for page in times.values()]
        + [len(found[name]) for _, found in reach.values()]
        for name in names
    ]
    rows.append(["Quickest peer over Surefoot", *map(lead, times.values()), *[""] * len(reach)])
    print_table(["Tool", *times, *(f"{what}, of {len(every)}" for what, (every, _) in reach.items())], rows)
    for what, (every, found) in reach.items():
        for name in names:
            if missed := [each for each in every if each not in found[name]]:
                print(f"{what} that {name} missed: {'; '.join(missed)}", file=sys.stderr)


def main():
    options = read_options()
    with PageServer() as server, TemporaryDirectory() as folder, ExitStack() as stack:
        chosen = {PAGES[key][0]: PAGES[key][1](server) for key in options.pages}
        browser = confined_browser(Path(folder))
        tools, absent = start(options.tools, browser, Path(folder), stack)
        times, reach = {}, {}
        for title, case in chosen.items():
            print(f"Timing {title}...", file=sys.stderr)
            times[title] = trials.step_times(tools, server, case, options.rounds)
        if not options.times_only:
            hard = {tool.name: trials.hard_controls_reached(tool) for tool in tools}
            late = {tool.name: trials.late_content_seen(tool, server) for tool in tools}
            reach = {"Hard controls": (cases.HARD_CONTROLS, hard), "Late content": (cases.LATE_CASES, late)}
    print(f"Median milliseconds in {options.rounds} interleaved rounds.\n")
    report([tool.name for tool in tools], times, reach)
    if absent:
        print(f"\nCould not be installed: {', '.join(absent)}.")
    if options.chart:
        options.chart.write_text(chart.draw(times, OURS), "utf-8")


if __name__ == "__main__":
    main()
