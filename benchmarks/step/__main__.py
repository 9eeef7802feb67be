"""Times one step, from the call to the settled next screen, beside Playwright's click and AI snapshot.

python -m benchmarks.step [--rounds N] [--scale]
"""

import argparse
import re
import sys
from contextlib import ExitStack, chdir, closing, suppress
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Error

import surefoot
from benchmarks.step import cases, pages
from surefoot.surfaces.web import find_browser
from surefoot.surfaces.web.driver import running_playwright
from surefoot.surfaces.web.opening import BROWSER_FLAGS, VIEWPORT
from tests.support.pages import PageServer

WARM_UP_ROUNDS = 2
TYPED = "Passphrase"


class Surefoot:
    name = "Surefoot `ui.do`"

    def __init__(self, page, url):
        self.page = page
        self._ui = surefoot.web(url, page=page)
        self.close = self._ui.close

    def click(self, name):
        self._ui.do(f'click "{name}"')

    def operate(self, name):
        self._ui.do(f'type "x" into "{name}"' if name == TYPED else f'click "{name}"')

    def sees(self, text):
        return any(text in element.name for element in self._ui.screen().elements)


class Playwright:
    name = "Playwright `locator.click` and AI snapshot"

    def __init__(self, page, url):
        self.page = page
        page.goto(url)
        self._snapshot = page.aria_snapshot(mode="ai")

    def click(self, name):
        self._find(name).click()
        self._snapshot = self.page.aria_snapshot(mode="ai")

    def operate(self, name):
        with suppress(Error, LookupError):
            target = self._find(name)
            target.fill("x", timeout=2000) if name == TYPED else target.click(timeout=2000)

    def sees(self, text):
        return text in self._snapshot

    def close(self):
        self.page.close()

    def _find(self, name):
        """By its ref in the last snapshot, as an agent would: the quickest locator there is."""
        named = re.search(rf'"{name}".*?\[ref=(\w+)\]', self._snapshot)
        found = named or re.search(rf"\[ref=(\w+)\].*: {name}$", self._snapshot, re.MULTILINE)
        if not found:
            raise LookupError(name)
        return self.page.locator(f"aria-ref={found.group(1)}")


TOOLS = (Surefoot, Playwright)


def opened(tool, browser, url):
    return closing(tool(browser.new_page(viewport=VIEWPORT), url))


def step_times(browser, url, rounds):
    """Median milliseconds for each tool. The tools take turns, and turns at going first."""
    times = {tool: [] for tool in TOOLS}
    with ExitStack() as stack:
        sessions = [stack.enter_context(opened(tool, browser, url)) for tool in TOOLS]
        for number in range(1, WARM_UP_ROUNDS + rounds + 1):
            for session in sessions[:: 1 if number % 2 else -1]:
                start = perf_counter()
                session.click(pages.BUTTON)
                times[type(session)].append(1000 * (perf_counter() - start))
                if session.page.inner_text("#tally") != str(number):
                    sys.exit(f"{session.name} did not click exactly once on {url}")
    return {tool: median(taken[WARM_UP_ROUNDS:]) for tool, taken in times.items()}


def hard_controls_reached(tool, browser):
    with PageServer() as server, PageServer() as other_port:
        with opened(tool, browser, cases.hard_controls_page(server, other_port)) as session:
            for name in cases.HARD_CONTROLS:
                session.operate(name)
            session.page.wait_for_timeout(200)
        return len(cases.reached(server, other_port) & set(cases.HARD_CONTROLS))


def late_cases_seen(tool, browser, server):
    seen = 0
    for wait in cases.LATE_CASES.values():
        with opened(tool, browser, cases.late_page(server, wait)) as session:
            session.click("Load")
            seen += session.sees(cases.LATE_TEXT)
    return seen


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|")


def compare(browser, server, urls, rounds):
    times = [step_times(browser, url, rounds) for url in urls.values()]
    print(f"Chromium {browser.version}; median milliseconds of {rounds} interleaved rounds.\n")
    reach = (f"Hard controls, of {len(cases.HARD_CONTROLS)}", f"Late content, of {len(cases.LATE_CASES)}")
    print_row("Tool", *urls, *reach)
    print_row(*["---"] * (len(urls) + 3))
    for tool in TOOLS:
        counts = hard_controls_reached(tool, browser), late_cases_seen(tool, browser, server)
        print_row(tool.name, *(f"{page[tool]:.0f}" for page in times), *counts)
    print_row("Ratio", *(f"{page[Playwright] / page[Surefoot]:.1f}x" for page in times), "", "")


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.step", description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--scale", action="store_true", help="add 100,000 elements, and 5 and 50 frames")
    options = parser.parse_args()
    if not pages.PYTHON_DOCS.is_dir():
        sys.exit("The medium page is from Python's documentation; get it with: apt install python3-doc")
    with (
        PageServer() as server,
        running_playwright() as playwright,
        TemporaryDirectory() as runs,
        chdir(runs),
    ):
        urls = {
            "Small": pages.small(server),
            "Medium": pages.medium(server),
            "10,000 elements": pages.table(server),
        }
        if options.scale:
            urls["100,000 elements"] = pages.table(server, 10_000)
            urls |= {f"{count} frames": pages.frames(server, count) for count in (5, 50)}
        with playwright.chromium.launch(
            executable_path=find_browser(headless=True), args=BROWSER_FLAGS
        ) as browser:
            compare(browser, server, urls, options.rounds)


if __name__ == "__main__":
    main()
