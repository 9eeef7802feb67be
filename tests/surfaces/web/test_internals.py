"""These fail when a new Playwright moves what we use of its private API."""

import asyncio
import re
import tomllib
from importlib.metadata import version
from pathlib import Path

import psutil

from surefoot.surfaces.web import driver, internals

ROOT = Path(__file__).parents[3]


def test_the_private_api_does_what_we_rely_on():
    async def loop_in_use():
        return asyncio.get_running_loop()

    with driver.running_playwright() as playwright:
        assert internals.loop_runner(playwright)(loop_in_use()) is internals.event_loop(playwright)
        manager = driver._shared.manager
        assert "run-driver" in psutil.Process(internals.driver_process(manager).pid).cmdline()
        assert not internals.driver_failure(manager).done()


def test_no_later_playwright_than_the_tested_one_is_allowed():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    major, minor = map(int, re.findall(r"\d+", version("playwright"))[:2])
    assert next(each for each in needs if each.startswith("playwright")).endswith(f"<{major}.{minor + 1}")
