"""Input goes only where it is meant to, and a run can always be stopped."""

import io
import signal

import pytest
from PIL import Image

import surefoot
from surefoot.core.action import Action, Text, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed, OutOfTime
from tests.support.command import wait_until


@pytest.fixture
def attached(sample, surface, desktop):
    """An app that the test started, and a surface on its window that has had a first look."""
    app = sample("widgets", "Widgets")
    app.process = desktop.start(app.command)
    assert wait_until(lambda: "#" in desktop.run("xprop -name Widgets WM_CLIENT_LEADER"))
    app.surface = surface(windows=["widg"])
    app.named = {each.name: each for each in app.surface.observe(Deadline(60)).elements}
    return app


def test_a_popup_between_deciding_and_clicking_is_noticed(attached, desktop):
    active = desktop.run("xprop -root _NET_ACTIVE_WINDOW")
    attached.process.send_signal(signal.SIGUSR1)
    assert wait_until(lambda: desktop.run("xprop -root _NET_ACTIVE_WINDOW") != active)
    with pytest.raises(Obstructed, match="window"):
        attached.surface.act(Action(Verb.CLICK, attached.named["Count"]), Deadline(60))
    screen = attached.surface.settle(Deadline(60))
    assert "covered" in screen.by_ref[attached.named["Count"].ref].states
    assert [each.name for each in screen.usable if each.group("dialog")] == ["OK"]
    assert "count" not in attached.state


def test_a_row_that_has_come_to_show_another_record_is_not_pressed(sample, surface):
    app = sample("widgets", "Widgets", "records")
    opened = surface(app.command)
    delete = next(each for each in opened.observe(Deadline(60)).elements if each.name == "Delete")
    opened._desk.apps[0].process.send_signal(signal.SIGUSR2)
    app.wait_for("reused")
    with pytest.raises(Obstructed, match="another record"):
        opened.act(Action(Verb.CLICK, delete), Deadline(60))
    assert "deleted" not in app.state


def test_no_input_is_sent_once_another_window_has_taken_over(attached, sample, desktop):
    intruder, active = sample("treeless", "Intruder"), desktop.run("xprop -root _NET_ACTIVE_WINDOW")
    desktop.start(intruder.command)
    intruder.wait_for("places")
    assert wait_until(lambda: desktop.run("xprop -root _NET_ACTIVE_WINDOW") != active)
    for action in (Action(Verb.TYPE, attached.named["Name"], Text("x")), Action(Verb.PRESS, key="a")):
        with pytest.raises(Obstructed, match="taken over"):
            attached.surface.act(action, Deadline(60))
    assert "key" not in intruder.state


def test_a_window_that_lies_over_the_target_gets_no_click_and_is_in_no_picture(attached, sample, desktop):
    cover = sample("treeless", "Cover", "on-top")
    desktop.start(cover.command)
    cover.wait_for("places")
    with pytest.raises(Obstructed, match="lies over"):
        attached.surface.act(Action(Verb.CLICK, attached.named["Count"]), Deadline(60))
    picture = Image.open(io.BytesIO(attached.surface.screenshot(lambda _: False, Deadline(60))))
    assert [colour for _, colour in picture.getcolors()] == [(0x33,) * 3]


def test_a_corner_stops_the_run_but_the_seam_of_two_monitors_does_not(attached, desktop):
    desktop.move_pointer(1599, 0)
    attached.surface.act(Action(Verb.CLICK, attached.named["Count"]), Deadline(60))
    attached.surface.settle(Deadline(60))
    desktop.move_pointer(3199, 1199)
    with pytest.raises(KeyboardInterrupt):
        attached.surface.act(Action(Verb.CLICK, attached.named["Count"]), Deadline(60))
    assert attached.state["count"] == 1


def test_an_app_that_hangs_costs_only_the_deadline(attached):
    attached.process.send_signal(signal.SIGSTOP)
    try:
        with pytest.raises(OutOfTime):
            attached.surface.observe(Deadline(0.5))
    finally:
        attached.process.send_signal(signal.SIGCONT)
    assert attached.named["Count"].ref in attached.surface.observe(Deadline(60)).by_ref


def test_one_run_a_display_and_a_window_that_was_open_stays_open(attached):
    with pytest.raises(surefoot.SetupError, match="Another run"):
        surefoot.desktop(window="Widgets")
    attached.surface.close()
    with surefoot.desktop(window="Widgets") as ui:
        assert ui.do('click "Count"')
    assert attached.process.poll() is None


def test_ctrl_c_ends_the_run_and_its_app(sample, command, tmp_path):
    app = sample("widgets", "Widgets")
    run = command.start("verify", app=app.command, goal='click "Count", then wait 100 seconds')
    app.wait_for("count")
    run.send_signal(signal.SIGINT)
    assert command.finish(run).code == 130


def test_an_app_that_crashes_is_an_error(surface, sample):
    with pytest.raises(surefoot.SurfaceError, match="status 3"):
        surface("sh -c 'exit 3'")


@pytest.mark.parametrize(
    ("target", "environment", "complaint"),
    [
        ({"app": "no-such-program"}, {}, "cannot be started"),
        ({"app": "mousepad 'open"}, {}, "never closed"),
        ({"app": " "}, {}, "empty"),
        ({"window": "No such title"}, {}, "No window has"),
        ({"app": "true"}, {"XDG_SESSION_TYPE": "wayland"}, "Wayland"),
        ({"app": "true"}, {"DISPLAY": ""}, "DISPLAY is not set"),
        ({"app": "true"}, {"AT_SPI_BUS_ADDRESS": "unix:path=missing"}, "at-spi2-core"),
    ],
)
def test_what_is_wrong_is_said(desktop, monkeypatch, target, environment, complaint):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(surefoot.SurefootError, match=complaint):
        surefoot.desktop(**target)


def test_doctor_says_what_a_run_would(desktop, monkeypatch):
    from surefoot.api.doctor import CHECKS

    assert "1600x1200, 1600x1200" in CHECKS["desktop"](None).message
    monkeypatch.setenv("XDG_SESSION_TYPE", "wayland")
    assert "X11" in CHECKS["desktop"](None).message
    assert CHECKS["desktop"](None).status == "note"


def test_an_open_app_that_crashes_under_a_click_is_no_pass(sample, desktop):
    desktop.start(sample("widgets", "Widgets", "crashing").command)
    assert wait_until(lambda: "#" in desktop.run("xprop -name Widgets WM_CLIENT_LEADER"))
    with pytest.raises(surefoot.SurfaceError, match="may have crashed"):
        surefoot.verify('Click "Export"', window="Widgets")
