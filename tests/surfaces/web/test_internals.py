"""These fail when a new Playwright moves what we use of its private API."""

import asyncio
import re
import tomllib
from importlib.metadata import version
from pathlib import Path

import playwright
import psutil

from surefoot.surfaces.web import driver, internals

ROOT = Path(__file__).parents[3]


def test_the_private_api_does_what_we_rely_on():
    async def loop_in_use():
        return asyncio.get_running_loop()

    with driver.running_playwright() as running:
        assert internals.loop_runner(running)(loop_in_use()) is internals.event_loop(running)
        manager = driver._shared.manager
        assert "run-driver" in psutil.Process(internals.driver_process(manager).pid).cmdline()
        assert not internals.driver_failure(manager).done()


def test_no_later_playwright_than_the_tested_one_is_allowed():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    major, minor = map(int, re.findall(r"\d+", version("playwright"))[:2])
    assert next(each for each in needs if each.startswith("playwright")).endswith(f"<{major}.{minor + 1}")


def test_the_features_that_playwright_turns_off_are_all_repeated():
    bundle = Path(playwright.__file__).parent / "driver/package/lib/coreBundle.js"
    listed = re.search(r"disabledFeatures = \[(.*?)\]\.filter", bundle.read_text("utf-8"), re.DOTALL)[1]
    assert set(re.findall(r'^\s*"(\w+)"', listed, re.MULTILINE)) == set(internals.DISABLED_FEATURES)
