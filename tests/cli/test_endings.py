"""However a run is cut short, its trace is whole and no process is left (the `command` fixture checks)."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support.command import wait_until

TRACE = Path("out/run.json")


@pytest.fixture
def waiting_run(command):
    """A run that has clicked once, and now waits."""
    Path("page.html").write_text("<button onclick='this.textContent = `Started`'>Start</button>")
    steps = ['click "Start"', "wait 60 seconds"]
    process = command.start("verify", url="page.html", steps=steps, output="out")
    assert wait_until(lambda: TRACE.exists() and TRACE.read_text().count('"StepStarted"') == 2)
    return process


def trace():
    saved = json.loads(TRACE.read_bytes())
    assert any(event["event"] == "StepFinished" for event in saved["events"])
    return saved


@pytest.mark.parametrize(("send", "number"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)])
def test_an_interrupt(command, waiting_run, send, number):
    send(waiting_run.pid, number)
    finished = command.finish(waiting_run, 30)
    assert (finished.code, finished.stdout) == (130, "")
    assert finished.stderr.splitlines()[2:] == ["surefoot: Interrupted."], finished.stderr
    assert trace()["status"] == "interrupted"
    assert Path("out", trace()["screenshot"]).read_bytes().startswith(b"\x89PNG")


def test_being_killed(command, waiting_run):
    waiting_run.kill()
    command.finish(waiting_run, 30)
    assert trace()["status"] == "running"


@pytest.mark.parametrize(("known_by", "name"), [("--remote-debugging", "browser"), ("run-driver", "driver")])
def test_a_browser_or_its_driver_that_dies(command, waiting_run, known_by, name):
    for process in psutil.Process(waiting_run.pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if known_by in " ".join(process.cmdline()):
                process.kill()
    finished = command.finish(waiting_run, 30)
    assert (finished.code, finished.stdout) == (2, "")
    (message,) = finished.stderr.splitlines()[2:]
    assert name in message
    assert trace()["status"] == "error"


def test_a_page_that_never_loads_spends_the_budget(command):
    Path("stuck.html").write_text("<script>for (;;);</script>")
    finished = command("verify", url="stuck.html", goal='click "Start"', max_seconds=3, timeout=60)
    assert (finished.code, finished.json["reason"]) == (3, "max_seconds")


def test_a_driver_that_stalls_is_ended():
    script = """
import psutil
from surefoot.surfaces.web import driver
driver._SECONDS_TO_STOP = 0.2
with driver.running_playwright():
    psutil.Process().children()[0].suspend()
assert not psutil.Process().children()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_signal_after_the_verdict_lets_the_closing_finish():
    script = """
import signal
from surefoot.cli.signals import let_it_finish, stop_on_signals
stop_on_signals(), let_it_finish()
for word in ("closed", "never"):
    signal.raise_signal(signal.SIGTERM), print(word, flush=True)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (130, "closed\n")


def test_a_browser_that_stalls_as_it_starts_is_not_left_behind(command):
    browser = Path("browser").absolute()
    browser.write_text("#!/bin/sh\ntouch started\nexec sleep 600\n")
    browser.chmod(0o755)
    Path("page.html").write_text("<button>Start</button>")
    env = {"SUREFOOT_BROWSER": str(browser)}
    process = command.start("verify", url="page.html", goal='click "Start"', env=env)
    assert wait_until(Path("started").exists, 120)
    process.terminate()
    assert command.finish(process).code == 130
