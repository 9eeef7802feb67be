"""A browser for the tools that speak the DevTools protocol over a socket."""

import os
import re
import subprocess
import time
from pathlib import Path

from benchmarks.step.tools.worker import HEIGHT, WIDTH


def listening(browser):
    """Its address. The benchmark ends the browser with everything else that the worker started."""
    flags = ["--headless", "--remote-debugging-port=0", f"--user-data-dir={Path.cwd() / 'profile'}"]
    flags += [f"--window-size={WIDTH},{HEIGHT}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    log = Path("browser.log")
    with log.open("w") as errors:
        process = subprocess.Popen([browser, *flags, "data:,"], stdin=subprocess.DEVNULL, stderr=errors)
    while not (found := re.search(r"listening on ws://(\S+?)/", log.read_text())):
        if process.poll() is not None:
            raise SystemExit(log.read_text())
        time.sleep(0.05)
    return f"http://{found[1]}"
