"""Whatever goes wrong gets one sentence, sends nothing twice, and leaves no process (see the fixture)."""

import json
import signal
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

import surefoot
from surefoot.api.doctor import CHECKS
from surefoot.api.options import Options
from surefoot.api.questions import read_state
from surefoot.core.action import Action, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed
from surefoot.surfaces.mobile.maestro import mcp_link
from surefoot.surfaces.mobile.opening import open_mobile
from tests.support.command import wait_until
from tests.surfaces.mobile.fake.app import APP_ID
from tests.surfaces.mobile.fake.bench import DEVICES, OTHER_SIMULATOR

ANDROID = DEVICES["android"]
TAP = "点击“验证码登录”"


def test_no_maestro(command, tmp_path):
    env = {"PATH": str(tmp_path), "HOME": str(tmp_path)}
    assert "Maestro is not installed; install it" in command("inspect", device=ANDROID, env=env).refusal


def test_no_java(maestro):
    maestro.configure(no_java=True)
    with pytest.raises(surefoot.SetupError, match=r"JAVA_HOME is not set.*Java 17"):
        surefoot.mobile(ANDROID)


@pytest.mark.parametrize(
    ("device", "options", "message"),
    [
        ("emulator-9", {}, "no device emulator-9; use one of emulator-5554"),
        ("emulator-9", {"no_mcp": True}, "emulator-9 is not connected"),
        ("emulator-9", {"no_mcp": True, "app_id": APP_ID}, "emulator-9 is not connected"),
        ("Pixel_Fold", {}, "not connected; boot it"),
        (ANDROID, {"app_id": "com.example.other"}, "Cannot launch com.example.other"),
        (ANDROID, {"clear_state": True}, "--clear-state needs the app"),
        ("--help", {}, "must be one word"),
        ("chromium", {}, "give its address as --app-id"),
        ("chromium", {"app_id": "http://localhost", "no_mcp": True}, "needs MCP"),
        (ANDROID, {"emit_flow": "flow.txt"}, r"must end in \.yaml"),
        (ANDROID, {"emit_flow": "fake/maestro/flow.yaml"}, "where no file can be written"),
    ],
)
def test_what_cannot_be_opened(maestro, device, options, message):
    with pytest.raises(surefoot.SurefootError, match=message):
        surefoot.mobile(device, **options)


def test_one_run_a_device_and_one_a_host_for_ios(maestro):
    with surefoot.mobile(DEVICES["ios"], no_mcp=True):
        with pytest.raises(surefoot.SetupError, match=r"Another run is using the device.*--no-lock"):
            surefoot.mobile(DEVICES["ios"])
        with pytest.raises(surefoot.SetupError, match="one simulator at a time"):
            surefoot.mobile(OTHER_SIMULATOR)
        surefoot.mobile(DEVICES["ios"], no_mcp=True, no_lock=True).close()
    surefoot.mobile(OTHER_SIMULATOR, no_mcp=True).close()


def test_the_lock_and_the_server_die_with_a_killed_run(maestro, command):
    holder = f"import surefoot, time; ui = surefoot.mobile('{ANDROID}'); time.sleep(600)"
    process = command.start("-c", holder, program=sys.executable)
    assert wait_until(lambda: maestro.calls("read"), 120)
    with pytest.raises(surefoot.SetupError, match="Another run"):
        surefoot.mobile(ANDROID)
    process.kill()
    command.finish(process)
    surefoot.mobile(ANDROID, no_mcp=True).close()


def test_an_interrupt_ends_a_server_that_hangs(maestro, command):
    maestro.configure(faults={"run 1": "hang"})
    process = command.start("verify", device=ANDROID, goal=TAP)
    assert wait_until(lambda: maestro.calls("run"), 120)
    process.send_signal(signal.SIGINT)
    done = command.finish(process)
    assert (done.code, "Traceback" in done.stderr) == (130, False)


def test_a_screenshot_that_hangs_is_given_up_with_the_budget(maestro, monkeypatch):
    maestro.configure(faults={"screenshot": "hang"})
    monkeypatch.setattr("surefoot.api.pictures.DEVICE_PICTURE_SECONDS", 3600)
    monkeypatch.setattr("surefoot.api.pictures.OVERTIME_SECONDS", 0.3)
    monkeypatch.setattr(mcp_link, "_CALL_SECONDS", 3600)
    with surefoot.mobile(ANDROID) as ui:
        result = ui.do("wait 60 seconds", max_seconds=0.3)
    assert (result.reason, result.artifacts.screenshot) == ("max_seconds", None)


@pytest.mark.parametrize("no_mcp", [False, True], ids=["mcp", "cli"])
def test_input_that_landed_before_a_death_is_seen_and_not_sent_again(maestro, no_mcp):
    maestro.configure(faults={"run 1": "die after"})
    with surefoot.mobile(ANDROID, no_mcp=no_mcp) as ui:
        result = ui.do(TAP)
    assert (result.verdict, len(maestro.calls("run")), maestro.phone("android").app.page) == (
        "PASS",
        1,
        "code",
    )
    assert "Maestro's session died, and was started again." in result.notes


@pytest.mark.parametrize("fault", ["die before", "lose driver"])
def test_input_that_may_not_have_landed_is_an_error(maestro, fault):
    maestro.configure(faults={"run 1": fault})
    with surefoot.mobile(ANDROID) as ui, pytest.raises(surefoot.SurfaceError, match="was not sent again"):
        ui.do(TAP)
    assert (len(maestro.calls("run")), len(maestro.calls("start"))) == (1, 2)


def test_a_dead_ios_driver_gets_a_new_server(maestro):
    maestro.configure(faults={"read 1": "lose driver"})
    with surefoot.mobile(maestro.start_at("ios")) as ui:
        assert ui.screen().title == "登录"
    assert len(maestro.calls("start")) == 2


def test_tab_is_refused_where_it_would_type_a_space(maestro):
    device = maestro.start_at("android", "home", "notes", focus="note")
    with pytest.raises(surefoot.SetupError, match=r"types a space for Tab on Android; upgrade it to 2\.12"):
        surefoot.verify("press Tab", device=device)
    assert not maestro.calls("run")


def test_a_server_that_keeps_dying_is_given_up(maestro):
    maestro.configure(faults={"read": "die before"})
    with pytest.raises(surefoot.SurfaceError, match=r"cannot reach emulator-5554 \(its process ended\)"):
        surefoot.mobile(ANDROID)
    assert len(maestro.calls("start")) == 3


def test_a_read_that_hangs_gets_a_new_server(maestro, monkeypatch):
    maestro.configure(faults={"read 2": "hang"})
    monkeypatch.setattr(mcp_link, "_CALL_SECONDS", 0.5)
    monkeypatch.setattr("surefoot.surfaces.mobile.surface.FRESH_SECONDS", 0)
    with surefoot.mobile(ANDROID) as ui:
        assert ui.screen().title == "登录"
    assert len(maestro.calls("start")) == 2


@pytest.mark.parametrize(
    ("version", "command_used"), [("2.5.1", "mcp"), ("2.4.0", "test"), ("1.39.0", "test")]
)
def test_older_versions(maestro, version, command_used):
    maestro.configure(version=version)
    with surefoot.mobile(ANDROID) as ui:
        result = ui.do(TAP)
    assert result
    assert any(command_used in each["arguments"] for each in maestro.calls("start")[1:])
    assert any("no usable MCP" in note for note in result.notes) == (command_used == "test")


def test_unicode_is_refused_before_anything_is_erased_where_it_cannot_be_typed(maestro):
    maestro.configure(version="2.6.1")
    device = maestro.start_at("android", "home", "notes", fields={"note": "keep"})
    with pytest.raises(surefoot.SetupError, match=r"2\.6\.1 types only ASCII on Android"):
        surefoot.verify('type "牛奶" into "New note"', device=device)
    assert maestro.calls("run") == []


def test_an_error_does_not_repeat_what_was_typed(maestro):
    device = maestro.start_at("android", "home", "notes", broken=["typing"])
    inputs = {"note": {"value": "plain words", "secret": False}}
    with pytest.raises(surefoot.SurfaceError, match="failed at inputText") as raised:
        surefoot.verify('type {note} into "New note"', device=device, inputs=inputs)
    assert "plain words" not in str(raised.value)


def test_a_target_that_a_dialog_has_since_covered_gets_no_tap(maestro, monkeypatch):
    monkeypatch.setattr("surefoot.surfaces.mobile.surface.FRESH_SECONDS", 0)
    deadline = Deadline(120)
    with closing(open_mobile(maestro.start_at("android", "home", "notes"), deadline=deadline)) as surface:
        add = next(each for each in surface.observe(deadline).usable if each.name == "Add")
        maestro.start_at("android", "home", "notes", dialog="Buy milk")
        with pytest.raises(Obstructed, match="covered"):
            surface.act(Action(Verb.CLICK, add), deadline)
        with pytest.raises(Obstructed, match="no keyboard"):
            surface.act(Action(Verb.HIDE_KEYBOARD), deadline)
        assert maestro.calls("run") == []
        cancel = next(each for each in surface.observe(deadline).usable if each.name == "Cancel")
        surface.act(Action(Verb.CLICK, cancel._replace(ref="vision:1")), deadline)
    assert maestro.phone("android").app.dialog == ""


@pytest.mark.parametrize("no_mcp", [False, True], ids=["mcp", "cli"])
def test_inputs_are_painted_out_of_the_screenshot(maestro, no_mcp):
    device = maestro.start_at("android", fields={"account": "ann.lee"})
    result = surefoot.verify(
        "点击“验证码登录”", device=device, no_mcp=no_mcp, inputs={"user": "ann.lee"}, max_steps=0
    )
    picture = Image.open(result.artifacts.screenshot).convert("L")
    account, password, button = (
        picture.getpixel((picture.width // 2, picture.height * y // 800)) for y in (144, 200, 256)
    )
    assert max(account, password) < 100 < button


def test_devices_and_doctor(maestro, command):
    lines = command("devices").stdout.splitlines()
    assert (lines[0].split()[:3], lines[-1].split()[:4]) == (
        [ANDROID, "android", "ready"],
        ["Pixel_Fold", "android", "not", "booted"],
    )
    assert CHECKS["maestro"](Options())[0] == "ok"
    maestro.configure(version="2.4.0")
    assert CHECKS["maestro"](Options()) == (
        "note",
        "Maestro 2.4.0 starts its driver anew for every step; upgrade it to 2.7 or later.",
    )


def test_saved_screens(maestro, command):
    maestro.start_at("ios", "home", "settings", switches={"Sounds": True})
    saved = Path("screen.json")
    saved.write_text(command("--device", DEVICES["ios"], "hierarchy", program=maestro.program).stdout)
    assert "<switch> Sounds" in command("inspect", screen=saved).stdout
    assert command("check", screen=saved, criterion='"Dark mode" is on').code == 1
    assert json.dumps(read_state(saved)).count("<switch>") == 2
    with pytest.raises(surefoot.UsageError, match="takes no actions"):
        surefoot.verify("go back", screen=saved)
