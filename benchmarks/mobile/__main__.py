"""python -m benchmarks.mobile [--rounds N] [--device ID --app-id ID --steps JSON]

By default on the fake `maestro`, whose speed says nothing of a phone's: only our own time and the counts
of calls are reported. With --device it runs your steps on the real Maestro, over MCP and then over the CLI.
"""

import argparse
import json
import os
import statistics
import tempfile
from collections import Counter
from contextlib import chdir, contextmanager
from pathlib import Path
from time import perf_counter
from unittest import mock

import surefoot
from surefoot.surfaces.mobile.maestro.cli_link import CliLink
from surefoot.surfaces.mobile.maestro.mcp_link import McpLink
from surefoot.surfaces.mobile.screens import Screens
from surefoot.surfaces.mobile.tree import parse
from tests.surfaces.mobile import recorded
from tests.surfaces.mobile.fake.bench import Bench

LIMIT_MS = 20
# They end where they began.
ROUND = [
    'tap "Settings"', "Turn on Sounds", "Turn off Sounds", "go back",
    'tap "Notes"', 'type "Lunch" into "New note"', "hide the keyboard", "go back",
]  # fmt: skip


class Meter:
    def __init__(self):
        self.calls, self.seconds = Counter(), 0.0

    @contextmanager
    def on(self, link):
        def timed(name):
            plain = getattr(link, name)

            def call(*arguments):
                began = perf_counter()
                try:
                    return plain(*arguments)
                finally:
                    self.calls[name] += 1
                    self.seconds += perf_counter() - began

            return mock.patch.object(link, name, call)

        with timed("run"), timed("hierarchy"):
            yield


def measure(device, steps, rounds, *, no_mcp, **options):
    """Each round's mean for a step. Our own time is all of `do` that is not a call to Maestro."""
    own, whole, calls, taken = [], [], Counter(), 0
    with surefoot.mobile(device, no_mcp=no_mcp, decider="local", **options) as ui:
        for number in range(rounds + 1):
            meter, began = Meter(), perf_counter()
            with meter.on(CliLink if no_mcp else McpLink):
                result = ui.do(steps=steps)
            seconds = perf_counter() - began
            if not result:
                raise SystemExit(f"{result.verdict}: {result.message}")
            if number:  # the first loads the word lists
                own.append(1000 * (seconds - meter.seconds) / len(result.steps))
                whole.append(1000 * seconds / len(result.steps))
                calls, taken = calls + meter.calls, taken + len(result.steps)
    return statistics.median(own), statistics.median(whole), calls["run"] / taken, calls["hierarchy"] / taken


def on_the_fake(rounds):
    bench = Bench(Path("fake").absolute())
    os.environ.update(bench.env)
    print("| Shape | Link | Own ms a step | Flows a step | Reads a step |\n|---|---|---|---|---|")
    worst = 0
    for platform in ("android", "ios"):
        for link in ("MCP", "CLI"):
            device = bench.start_at(platform, "home")
            own, _, runs, reads = measure(device, ROUND, rounds if link == "MCP" else 1, no_mcp=link == "CLI")
            print(f"| {platform} | {link} | {own:.1f} | {runs:.2f} | {reads:.2f} |")
            worst = max(worst, own)
    return worst


def on_recorded_screens():
    """The fake's screens are small, so this is what reading a real one adds."""
    times = {}
    for file in sorted(recorded.DATA.glob("*_*")):
        text, screens, samples = recorded.payload(file.name), Screens(), []
        for _ in range(21):
            began = perf_counter()
            screens.view(parse(text))
            samples.append(1000 * (perf_counter() - began))
        times[file.name] = statistics.median(samples)
    if times:
        slowest = max(times, key=times.get)
        middle = statistics.median(times.values())
        print(
            f"\nReading {len(times)} recorded screens: median {middle:.1f} ms, "
            f"most {times[slowest]:.1f} ms ({slowest})"
        )
    return max(times.values(), default=0)


def on_a_device(arguments):
    print("| Link | Whole ms a step | Own ms a step | Flows a step | Reads a step |\n|---|---|---|---|---|")
    for link in ("MCP", "CLI"):
        own, whole, runs, reads = measure(
            arguments.device, arguments.steps, arguments.rounds, no_mcp=link == "CLI", app_id=arguments.app_id
        )
        print(f"| {link} | {whole:.0f} | {own:.1f} | {runs:.2f} | {reads:.2f} |")


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--device")
    parser.add_argument("--app-id")
    parser.add_argument(
        "--steps", type=json.loads, help="instructions that end on the screen where they began"
    )
    arguments = parser.parse_args()
    if bool(arguments.device) != bool(arguments.steps):
        parser.error("give --device and --steps together")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        if arguments.device:
            return on_a_device(arguments)
        worst = on_the_fake(arguments.rounds) + on_recorded_screens()
    print(f"The slowest step plus the slowest screen: {worst:.1f} ms, against a limit of {LIMIT_MS} ms")
    return int(worst >= LIMIT_MS)


raise SystemExit(main())
