"""Steps that are added one at a time, on an app of hand-built screens."""

from dataclasses import replace
from pathlib import Path

import pytest

from surefoot.api.options import Options
from surefoot.core.person import Answer
from surefoot.studio.commands import Commands
from surefoot.studio.live import StudioSetup
from surefoot.studio.workbench import Workbench
from surefoot.suites.signing_in import Kept
from tests.replay.stage import Stage, saying, under_dialog
from tests.support.screens import element, screen

SUITE = """\
target: http://app.test/
sign_in:
  steps: ['expect "Home" is shown']
  inputs: {user: quoll@example.org, team: staff}
tests:
  - name: One
    steps: ['expect "Home" is shown']
"""
BUTTONS = ("Publish", "Send", "quoll@example.org", "quoll%40example.org")
HOME = screen(
    element("heading", "Home"), element("text", "staff"), [element("button", each) for each in BUTTONS]
)


@pytest.fixture
def work(monkeypatch):
    on = {
        "Publish": under_dialog(HOME, "Publish this page?", "Yes", "No"),
        "Yes": screen(list(HOME.elements), element("status", "Published")),
        "Send": saying("Error: the title is required", "alert"),
    }
    app = Stage(HOME, on | dict.fromkeys(BUTTONS[2:], saying("Your account")))
    monkeypatch.setattr("surefoot.surfaces.web.open_web", lambda *_, **__: app)
    monkeypatch.setattr("surefoot.studio.live.on_page", lambda options, _: replace(options, page=None))
    monkeypatch.setattr("surefoot.studio.live.Opener.page", lambda *_: None)
    monkeypatch.setattr("surefoot.studio.player.Player.ask", lambda *_: Answer(yes=True))
    (file := Path("app.surefoot.yaml")).write_text(SUITE)
    work = Workbench(file, StudioSetup(Options(), {}), lambda: None)
    work.shared.sign_ins[file.resolve()] = Kept(done=True)
    work.restart()
    yield work
    work.player.close()


@pytest.mark.parametrize(
    ("step", "then", "passes"),
    [
        ('click "Publish"', 'click "Yes"', True),
        ('click "Publish"', 'expect "Publish this page?" is shown', True),
        ('click "Publish"', "expect a dialog is open", True),
        ('click "Send"', 'expect "the title is required" is shown', True),
        ('click "Send"', 'expect "Home" is shown', False),
    ],
)
def test_a_later_step_accounts_for_an_earlier_one(work, step, then, passes):
    Commands(work).do(step)
    assert work.player.marks["0"]["verdict"] != "PASS"
    Commands(work).do(then)
    assert [work.player.marks[row]["verdict"] == "PASS" for row in "01"] == [passes, True]


@pytest.mark.parametrize("name", BUTTONS[2:])
def test_a_control_that_shows_who_is_signed_in_can_be_clicked(work, name):
    listing = work.player.listing = work.player.live.look()
    ref = next(listing.refs[each.ref] for each in listing.elements if each.name == name)
    step = Commands(work).offers(ref, "act")[0]["step"]
    Commands(work).point(ref, "act", step)
    assert (work.notice["verdict"], "quoll" in step) == ("PASS", False)


def test_an_everyday_input_of_the_sign_in_is_written_by_its_name(work):
    assert work.namer()("staff") == "{team}"
    draft, _ = work.written('expect "{team}" is shown')
    assert draft.tests[0]["inputs"] == {"team": "staff"}
