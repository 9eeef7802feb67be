"""python -m benchmarks.flows.settle [--rounds N]

Times a step on Maestro's real engine, with and without the settle time-out, by turns.
"""

import argparse
import json
import statistics
from collections import defaultdict
from contextlib import ExitStack
from itertools import product
from time import perf_counter
from unittest import mock

from benchmarks.flows.site import Site
from benchmarks.tables import print_table
from surefoot.core.action import Action, Verb
from surefoot.core.deadline import Deadline
from surefoot.surfaces.mobile import gestures
from surefoot.surfaces.mobile.device import Device
from surefoot.surfaces.mobile.surface import MobileSurface
from tests.support.pages import PageServer
from tests.surfaces.mobile import engine

_BUTTON = """<button onclick="did('tap'); say(`Tapped ${reports.length} times.`)">Add</button>"""
_CLOCK = """<p id="t"></p><script>setInterval(() => $("t").textContent = Date.now(), 40)</script>"""
PAGES = {"still": _BUTTON, "never still": _BUTTON + _CLOCK}
LOOPS = {"the browser's": False, "the phones'": True}


class EngineLink:
    def __init__(self, maestro):
        self._maestro, self.as_phone = maestro, False

    def hierarchy(self, deadline, web_views):
        return json.dumps(self._maestro.read())

    def run(self, flow, deadline, seconds=0.0):
        if failure := self._maestro.run(flow, as_phone=self.as_phone):
            raise SystemExit(failure)


def step(surface, has_limit):
    """The seconds from the tap being sent to the next screen being read."""
    deadline = Deadline(300)
    button = next(each for each in surface.observe(deadline).usable if each.name == "Add")
    with mock.patch.dict(gestures.SETTLE, clear=not has_limit):
        began = perf_counter()
        surface.act(Action(Verb.CLICK, button), deadline)
        surface.settle(deadline)
        return perf_counter() - began


def measure(maestro, pages, rounds):
    link, times = EngineLink(maestro), defaultdict(list)
    for name, page in PAGES.items():
        site = Site(pages, {"page": page})
        device = Device("chromium", link, None, "web", site.url, [])
        device.launch(relaunch=False, clear_state=False, deadline=Deadline(300))
        surface = MobileSurface(device, ExitStack())
        for number, loop in product(range(rounds), LOOPS):
            link.as_phone = LOOPS[loop]
            for has_limit in (False, True)[:: 1 if number % 2 else -1]:
                times[name, loop, has_limit].append(step(surface, has_limit))
        assert len(site.did) == 2 * rounds * len(LOOPS), "a tap was lost"
    return times


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    rounds = parser.parse_args().rounds
    if missing := engine.missing():
        parser.error(f"Maestro's engine needs {', '.join(missing)}; install what is missing")
    with PageServer() as pages, engine.running() as maestro:
        times = measure(maestro, pages, rounds)
    rows = [
        (page, loop, *(f"{statistics.median(times[page, loop, each]):.1f}" for each in (False, True)))
        for page, loop in product(PAGES, LOOPS)
    ]
    print_table(("Page", "Settle loop", "Without, s", "With, s"), rows)


main()
