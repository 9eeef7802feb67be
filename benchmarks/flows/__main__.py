"""python -m benchmarks.flows [NAME ...] [--part 1/3] [--show] [--no-replay]

Writes a flow from each case, and replays it in one JVM on Maestro's real engine: on the case's page,
and on a broken twin. It exits with 1 if a flow that was written is no good.
"""

import argparse
import tempfile
from collections import Counter
from contextlib import chdir

from benchmarks.flows import replays
from benchmarks.flows.site import CASES
from benchmarks.tables import print_table
from surefoot.surfaces.web import find_browser
from surefoot.surfaces.web.driver import running_playwright
from surefoot.surfaces.web.emulation import VIEWPORT
from surefoot.surfaces.web.opening import BROWSER_FLAGS
from tests.support.pages import PageServer
from tests.surfaces.mobile import engine


def write_all(names, pages):
    with running_playwright() as playwright:
        flags = [*BROWSER_FLAGS, engine.LOOPBACK_ONLY]
        browser = playwright.chromium.launch(executable_path=find_browser(headless=True), args=flags)
        context, written = browser.new_context(viewport=VIEWPORT), {}
        context.new_page()  # It keeps the window open between cases.
        for name in names:
            with context.new_page() as page:
                written[name] = replays.write(CASES[name], pages, page)
        browser.close()
    return written


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--part", default="1/1", help="every third case from the first is 1/3")
    parser.add_argument("--show", action="store_true", help="print each flow")
    parser.add_argument("--no-replay", action="store_true", help="only write the flows")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(CASES):
        parser.error(f"there is no case named {', '.join(sorted(unknown))}; see cases.yaml")
    if missing := engine.missing():
        parser.error(f"Maestro's engine needs {', '.join(missing)}; install what is missing")
    part, parts = map(int, arguments.part.split("/"))
    counts = Counter()
    with tempfile.TemporaryDirectory() as folder, chdir(folder), PageServer() as pages:
        written = write_all((arguments.names or list(CASES))[part - 1 :: parts], pages)
        with engine.running() as maestro:
            for name, (flow, outcome, why) in written.items():
                if flow and not arguments.no_replay:
                    outcome, why = replays.replay(CASES[name], flow, pages, maestro)
                counts[outcome] += 1
                print(f"{name}: {outcome or 'written'}. {' '.join(why.split())[:200]}", flush=True)
                if arguments.show:
                    print(flow.partition("---\n")[2])
    print_table(("Outcome", "Cases"), [(outcome, counts[outcome]) for outcome in replays.OUTCOMES])
    return int(any(counts[each] for each in (replays.NO_REPLAY, replays.WRONG, replays.BLIND)))


raise SystemExit(main())
