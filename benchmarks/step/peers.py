"""The tools that are compared, each in a process and an environment of its own."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.tasks.install import from_npm, from_pypi
from surefoot.surfaces.web import find_browser

ROOT = Path(__file__).resolve().parents[2]
JEV_RA, JEVNAV, BROWSER_USE, PLAYWRIGHT_MCP = "0.2.8", "0.2.2", "0.13.14", "0.0.88"
RELEASE = "74dad23"
PEERS_PYTHON = "3.12"
SECONDS_TO_CLOSE = 10

QUIET = {
    "ANONYMIZED_TELEMETRY": "false",
    "BH_TELEMETRY": "0",
    "BH_UPDATE_CHECK": "0",
    "BROWSER_USE_CLOUD_SYNC": "false",
    "BROWSER_USE_DISABLE_EXTENSIONS": "1",  # it would download them
    "BROWSER_USE_VERSION_CHECK": "false",
}
BROWSER_FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--disable-background-networking",
    "--disable-component-update",
    "--site-per-process",  # Chrome's default, but not the headless shell's
]


class Peer(NamedTuple):
    name: str
    module: str
    # Gives the Python to run it with, and variables for it.
    install: Callable[[], tuple[str | Path, dict]] = lambda: (sys.executable, {})
    every: int = 3  # rounds between its turns: a tool that sleeps in each step takes long and varies little


def _pypi(name, pin):
    return lambda: (from_pypi(name, f"{name}=={pin}", python=PEERS_PYTHON), {})


def _released():
    pins = (f"surefoot @ git+{ROOT.as_uri()}@{RELEASE}", f"playwright=={version('playwright')}")
    return from_pypi("released", *pins), {}


def _playwright_mcp():
    return sys.executable, {"NODE_PATH": str(from_npm("playwright-mcp", f"@playwright/mcp@{PLAYWRIGHT_MCP}"))}


PEERS = {
    "surefoot": Peer("Surefoot", "ours", every=1),
    "released": Peer("Surefoot 0.1.0", "ours", _released, every=1),
    "playwright": Peer(f"Playwright {version('playwright')} AI snapshot", "ai_snapshot", every=1),
    "jev-ra": Peer(f"jev-ra {JEV_RA}", "with_jev_ra", _pypi("jev-ra", JEV_RA)),
    "jevnav": Peer(f"jevnav {JEVNAV}", "with_jevnav", _pypi("jevnav", JEVNAV)),
    "playwright-mcp": Peer(f"@playwright/mcp {PLAYWRIGHT_MCP}", "playwright_mcp", _playwright_mcp),
    "browser-use": Peer(f"browser-use {BROWSER_USE}", "with_browser_use", _pypi("browser-use", BROWSER_USE)),
}


class StepFailed(Exception):
    pass


def confined_browser(folder: Path) -> Path:
    """A program that starts the installed Chromium so that it can reach only loopback."""
    script = folder / "chromium-headless-shell"
    script.write_text(
        f'#!/bin/sh\nexec {shlex.join([str(find_browser(headless=True)), *BROWSER_FLAGS])} "$@"\n'
    )
    script.chmod(0o755)
    return script


class Running:
    """A peer at work. It gets a home of its own and none of the caller's variables, so no key."""

    def __init__(self, peer: Peer, browser: Path, home: Path):
        self.name, self.every = peer.name, peer.every
        python, variables = peer.install()
        home.mkdir()
        self._log = home / "log"
        basics = {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home), "PYTHONPATH": str(ROOT)}
        with self._log.open("w") as log:
            self._process = psutil.Popen(
                [python, "-m", "benchmarks.step.tools.worker", peer.module, browser],
                env=basics | QUIET | variables,
                cwd=home,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )

    def call(self, method, *arguments):
        print(json.dumps([method, *arguments]), file=self._process.stdin, flush=True)
        if not (line := self._process.stdout.readline()):
            sys.exit(f"{self.name} stopped:\n{self._log.read_text()}")
        reply = json.loads(line)
        if "error" in reply:
            raise StepFailed(reply["error"])
        return reply["value"]

    def cpu_seconds(self):
        seconds = 0
        for process in self._family():
            with suppress(psutil.NoSuchProcess):
                seconds += sum(process.cpu_times()[:2])
        return seconds

    def _family(self):
        return [self._process, *self._process.children(recursive=True)]

    def close(self):
        started = self._family()
        with suppress(subprocess.TimeoutExpired):
            self._process.communicate(timeout=SECONDS_TO_CLOSE)
        for process in started:
            with suppress(psutil.NoSuchProcess):
                process.kill()
