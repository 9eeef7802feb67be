"""Studio on a phone, through the fake Maestro, and on a real X desktop."""

from pathlib import Path

import yaml

from tests.support.studio import studio
from tests.surfaces.desktop.conftest import sample  # noqa: F401
from tests.surfaces.mobile.conftest import maestro  # noqa: F401


def saved():
    return yaml.safe_load(Path("studio.surefoot.yaml").read_text("utf-8"))


def test_a_phone(command, page, maestro):  # noqa: F811
    device = maestro.start_at("android")
    with studio(command, page, device=device) as ui:
        ui.type("textbox 请输入账号", "ann")
        ui.type("textbox 请输入密码", "s3cret-Pw")
        ui.spot("button 登录").hover()
        ui.shows("#tip", "click ")
        ui.click("button 登录")
        page.keyboard.press("Alt+e")
        ui.click("text Welcome, ann")
        ui.press("Save")
        assert ui.verdicts == ["PASS"] * 4
    assert maestro.phone("android").app.user == "ann"
    steps = saved()["tests"][0]["steps"]
    assert (saved()["target"], steps[1]) == ({"device": device}, 'type {password} into "请输入密码"')
    assert steps[3] == 'expect "Welcome, ann" is shown'


def test_the_desktop(command, page, sample):  # noqa: F811
    app = sample("widgets", "Widgets")
    with studio(command, page, app=app.command) as ui:
        ui.click("checkbox Subscribe")
        ui.click("button Count")
        page.keyboard.press("Alt+e")
        ui.click("text 1 so far")
        assert app.state == {"subscribed": True, "count": 1}
        app.file.unlink()
        ui.press("Run all")
        ui.press("Save")
        assert (ui.verdicts, app.state) == (["PASS"] * 3, {"subscribed": True, "count": 1})
    assert saved()["tests"][0]["steps"] == ['tick "Subscribe"', 'click "Count"', 'expect "1 so far" is shown']
