"""A replay skips the timers that came to nothing when it was recorded, but judges only after them."""

import json

import pytest

import surefoot
from surefoot.surfaces.web.surface import WebSurface

STEPS = ['Click "Open"', 'Click "Finish"']
PAGE = """<button onclick="panel.hidden = false; setTimeout(() => {{ {} }}, 700)">Open</button>
<p id=panel hidden><button onclick="out.textContent ||= 'Finished'">Finish</button></p><p id=out></p>"""


@pytest.fixture
def run(page, pages, file):
    def run(later):
        with surefoot.web(pages.add(PAGE.format(later)), page=page) as ui:
            return ui.do(steps=STEPS, criterion='"Finished" is shown', recording=file)

    return run


def idle_timers(file):
    return [
        step.get("idle")
        for each in json.loads(file.read_text())["instructions"]
        for part in each["parts"]
        for step in part["steps"]
    ]


@pytest.mark.parametrize("later", ["panel.append('More')", "fetch('/more')"])
def test_a_timer_that_shows_or_asks_something_is_not_idle(run, file, later):
    assert run(later)
    assert idle_timers(file) == [None, None]


def test_an_idle_timer_is_skipped_and_yet_what_it_now_does_is_judged(run, file, monkeypatch):
    assert run("")
    assert idle_timers(file) == [[700], None]
    waited, settle = [], WebSurface.settle

    def watched(surface, deadline):
        screen = settle(surface, deadline)
        waited.append(surface._tabs.current.top.reply["waited"])
        return screen

    monkeypatch.setattr(WebSurface, "settle", watched)
    assert not run("out.textContent = 'Lost'")
    assert waited[0] is False
