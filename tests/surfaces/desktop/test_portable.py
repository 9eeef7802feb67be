"""The adapter for Windows and macOS, run against the same app on Linux."""

import signal

import psutil
import pytest

import surefoot
from surefoot.core.deadline import Deadline
from surefoot.core.errors import OutOfTime
from surefoot.surfaces import desktop as package


def test_a_form_is_filled_through_xa11y(sample, monkeypatch):
    opener = package.open_desktop
    monkeypatch.setattr(package, "open_desktop", lambda *given, **more: opener(*given, **more, portable=True))
    app = sample("widgets", "Widgets")
    steps = ['type "Ann" into Password', 'type "李雷" into Name', 'tick "Subscribe"']
    result = surefoot.verify(steps=steps, app=app.command)
    assert result, result.message
    assert app.state == {"secret": "Ann", "name": "李雷", "subscribed": True}


def test_a_call_that_hangs_ends_with_its_worker(sample, surface):
    app = sample("widgets", "Widgets")
    desk = surface(app.command, portable=True)
    names = [each.name for each in desk.observe(Deadline(60)).elements]
    (process,) = [each for each in psutil.Process().children() if str(app.file) in each.cmdline()]
    process.send_signal(signal.SIGSTOP)
    try:
        with pytest.raises(OutOfTime):
            desk.settle(Deadline(0.5))
    finally:
        process.send_signal(signal.SIGCONT)
    assert [each.name for each in desk.observe(Deadline(60)).elements] == names
