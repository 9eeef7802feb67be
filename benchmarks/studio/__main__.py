"""Times a click on Studio's screen until the new picture has loaded, on a small page.

python -m benchmarks.studio [--rounds N]
"""

import argparse
import sys
from contextlib import chdir
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.step.pages import BUTTON, COUNTER
from benchmarks.tables import print_table
from surefoot.surfaces.web import find_browser
from surefoot.surfaces.web.driver import running_playwright
from surefoot.surfaces.web.opening import BROWSER_FLAGS
from tests.support.command import Command
from tests.support.pages import PageServer
from tests.support.studio import studio

AIM = 300
TIMER = Path(__file__).with_name("timer.js").read_text()


def measure(ui, rounds):
    """The pauses differ, so that some clicks come while Studio takes a picture of its own accord."""
    for number in range(rounds):
        ui.page.wait_for_timeout(200 + number * 370 % 1200)
        timer = ui.page.evaluate_handle(TIMER)
        ui.click(f"button {BUTTON}")
        yield timer.evaluate("(timer) => timer.taken")
    if ui.verdicts != ["PASS"] * rounds:
        sys.exit(f"Not every click passed: {ui.verdicts}")


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.studio", description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=20)
    rounds = max(parser.parse_args().rounds, 2)
    with (
        PageServer() as server,
        TemporaryDirectory() as folder,
        chdir(folder),
        running_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=find_browser(headless=True), args=BROWSER_FLAGS)
        with studio(Command(), browser.new_page(), server.add(COUNTER)) as ui:
            first, *later = measure(ui, 1 + rounds)
        browser.close()
    print(f"Milliseconds from the click to the new picture, over {rounds} clicks. The aim is {AIM}.\n")
    figures = (median(later), quantiles(later, n=10, method="inclusive")[-1], max(later), first)
    print_table(["Median", "90th percentile", "Slowest", "The first click, apart"], [map(round, figures)])


if __name__ == "__main__":
    main()
