"""Finding a browser to drive."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from surefoot.core.errors import SetupError
from surefoot.surfaces.web.driver import running_playwright

_COMMANDS = (
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "microsoft-edge",
    "microsoft-edge-stable",
)
_HEADLESS_SHELLS = ("chrome-headless-shell", "chromium-headless-shell")
_MAC_APPS = ("Google Chrome", "Chromium", "Microsoft Edge")
_WINDOWS_PROGRAMS = (
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)


def find_browser(*, headless: bool = False) -> Path:
    """SUREFOOT_BROWSER, else an installed Chrome, Chromium or Edge, else Playwright's own.

    With `headless`, an installed headless shell comes first: it starts with a third of the work.
    """
    if chosen := os.environ.get("SUREFOOT_BROWSER"):
        if found := shutil.which(Path(chosen).expanduser()):
            return Path(found)
        raise SetupError(f"SUREFOOT_BROWSER is {chosen!r}, which is not a program; correct it or unset it.")
    for candidate in (*(_HEADLESS_SHELLS if headless else ()), *_installed()):
        if found := shutil.which(candidate):
            return Path(found)
    with running_playwright() as playwright:
        own = Path(playwright.chromium.executable_path)
    if own.is_file():
        return own
    raise SetupError(f"No Chrome, Chromium or Edge was found; get one with: {_install_command()}")


def _installed() -> Iterator[str]:
    yield from _COMMANDS
    if sys.platform == "darwin":
        for folder in (Path("/Applications"), Path.home() / "Applications"):
            yield from (str(folder / f"{app}.app/Contents/MacOS/{app}") for app in _MAC_APPS)
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if root := os.environ.get(variable):
            yield from (str(Path(root, program)) for program in _WINDOWS_PROGRAMS)


def _install_command() -> str:
    words = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
