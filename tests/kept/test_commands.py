"""The commands of a kept session as real processes. `command` fails a test that leaves one behind."""

import signal
import sys
from pathlib import Path

import pytest

from surefoot.kept import client
from surefoot.kept.channel import Place
from tests.kept.shop import SECRET, ref_of, serve_shop
from tests.support.command import wait_until
from tests.surfaces.desktop.conftest import sample  # noqa: F401
from tests.surfaces.mobile.conftest import maestro  # noqa: F401

SOURCE = {"PYTHONPATH": str(Path(client.__file__).parents[2])}


@pytest.fixture(autouse=True)
def nothing_is_left(command, sessions_folder):
    yield
    assert not Path(Place("default").folder).exists()


def test_an_agents_work_becomes_a_suite_that_replays(command, pages):
    Path("json.py").write_text("raise SystemExit('the working folder was imported')")
    environment = {"SHOP_PASSWORD": SECRET}
    inputs = {"password": {"env": "SHOP_PASSWORD"}, "note": "for-the-window"}
    opened = command("open", serve_shop(pages, signed_in=False), inputs=inputs, env=environment)
    assert "<textbox> Password" in opened.stdout
    assert not [each for each in command.processes() if "for-the-window" in str(each.cmdline())]

    inside = command("do", 'type {password} into "Password"', 'click "Enter"')
    lines = inside.stdout.splitlines()
    assert (inside.code, lines[0]) == (0, "PASS")
    steps = [f"type {{note}} into {ref_of(lines, 'Note')}", "click " + ref_of(lines, 'Edit in "Red Mug"')]
    assert command("do", *steps, json=True).json["changed"][0] == "<status> Editing Red Mug"
    refused = command("do", 'click "Delete" in "Red Mug"')
    assert (refused.code, "`surefoot open`" in refused.stdout) == (3, True)
    assert "--allow is fixed" in command("do", 'click "Delete" in "Red Mug"', allow="delete").refusal
    assert command("check", '"Editing Red Mug" is shown').stdout.startswith("PASS")
    assert command("check", criterion='the title is "Bank"').json["verdict"] == "FAIL"
    assert command("inspect", containing="note").stdout.endswith("<textbox> Note = {note}\n")
    assert "These would work" in command("explain", 'click "Edit"').stdout
    assert "No session of that name" in command("do", "reload", session="other").refusal
    assert "INPUT_NOTE, SHOP_PASSWORD" in command("save", "shop.surefoot.yaml").stdout
    assert command("close").code == 0
    assert not command.processes()
    assert "surefoot open" in command("inspect").refusal

    kept = b"".join(each.read_bytes() for each in Path().rglob("*") if each.is_file())
    assert not [each for each in (SECRET, "for-the-window") if each.encode() in kept]
    Path("json.py").unlink()
    assert command("test", env=environment | {"INPUT_NOTE": "another"}).code == 0
    assert [tuple(each.query.values()) for each in pages.received("/edit")] == [
        ("Red Mug", "for-the-window"),
        ("Red Mug", "another"),
    ]


def test_an_interrupted_command_sends_no_more_input_and_a_killed_session_says_so(command, pages):
    app = """<button onclick="fetch('/first?delay=2000').then(() => this.after('One'))">First</button>
    <button onclick="fetch('/second')">Second</button>"""
    command("open", pages.add(app))
    running = command.start("do", 'click "First"', 'wait until "One" is shown', 'click "Second"')
    assert wait_until(lambda: pages.received("/first"))
    running.kill()
    command.finish(running)
    assert command("do", 'wait until "One" is shown').code == 0
    assert not pages.received("/second")

    next(each for each in command.processes() if each.pid == Place("default").read()["pid"]).kill()
    assert "process died" in command("do", "reload").refusal


def test_a_session_that_cannot_open_leaves_nothing(command):
    assert "no file" in command("open", "./missing.html").refusal
    assert not command.processes()


def test_a_phone_session_ends_when_idle(command, maestro):  # noqa: F811
    device = maestro.start_at("android", "home", "settings", user="ann")
    assert "<switch> Sounds" in command("open", device=device, idle_seconds=0.1).stdout
    assert wait_until(lambda: not command.processes())
    assert "No session is open" in command("do", "go back").refusal


def test_a_session_that_hangs_is_reported_and_can_be_closed(command, maestro, monkeypatch):  # noqa: F811
    device = maestro.start_at("android", "home", "settings", user="ann")
    first = command("open", device=device, session="phone").stdout.splitlines()
    assert "<switch> Sounds" in command("do", f"click {ref_of(first, 'Sounds')}", session="phone").stdout
    command("save", "phone.surefoot.yaml", session="phone")
    assert '- click "Sounds"' in Path("phone.surefoot.yaml").read_text()

    monkeypatch.setattr(client, "SILENCE_SECONDS", 0.2)
    host = next(each for each in command.processes() if each.pid == Place("phone").read()["pid"])
    host.send_signal(signal.SIGSTOP)
    with pytest.raises(client.SurfaceError, match="does not answer"):
        client.Client("phone").ask("inspect")
    assert client.Client("phone").close()


def test_a_desktop_app_stays_open_between_commands(command, sample):  # noqa: F811
    app = sample("widgets", "Kept")
    first = command("open", app=app.command).stdout.splitlines()
    assert command("do", f'type "Ann" into {ref_of(first, "<textbox> Name")}').code == 0
    assert app.wait_for("name") == "Ann"
    command("close")


def test_a_plain_do_imports_next_to_nothing(command):
    script = "import sys; from surefoot.cli import main; main(['do', 'reload']); print(*sys.modules)"
    loaded = set(command("-S", "-c", script, program=sys.executable, env=SOURCE).stdout.split())
    assert "surefoot.kept.client" in loaded
    assert not loaded & {"argparse", "dataclasses", "typing", "pathlib", "subprocess", "surefoot.api"}
