"""Goals on real apps with no key, judged by the files and the settings that the apps write."""

import configparser
from pathlib import Path

import pytest

import surefoot
from tests.support.desktop import MONITOR, require

CHINESE = "你好，世界！今天天气很好。"
# Between them: scale 1 and 2, on the first monitor and on the second.
GTK_LAYOUTS = [pytest.param("1", 0, id="1x"), pytest.param("2", 1, id="2x-second-monitor")]


def lay_out(desktop, monkeypatch, variable, scale, monitor):
    monkeypatch.setenv(variable, scale)
    desktop.use_monitor(monitor)


def clicks_of(result):
    commands = (command.split() for step in result.steps for command in step.commands)
    return [int(words[1].split(",")[0]) for words in commands if words[0] == "click"]


def assert_passed_on(result, monitor):
    assert result, result.message
    assert clicks_of(result)[0] // MONITOR[0] == monitor


@pytest.mark.parametrize(("scale", "monitor"), GTK_LAYOUTS)
def test_chinese_is_typed_into_mousepad_and_saved(desktop, monkeypatch, tmp_path, scale, monitor):
    require("mousepad")
    lay_out(desktop, monkeypatch, "GDK_SCALE", scale, monitor)
    file = tmp_path / "问候.txt"
    goal = f"输入“{CHINESE}”，然后另存为 {file}" if monitor else f'Type "{CHINESE}" and save it as {file}'
    assert_passed_on(surefoot.verify(goal, app="mousepad"), monitor)
    assert file.read_text().strip() == CHINESE


@pytest.mark.parametrize(("scale", "monitor"), [("1", 0), ("1.5", 1), ("2", 1)])
def test_a_setting_is_toggled_in_featherpad(desktop, monkeypatch, scale, monitor):
    require("featherpad")
    lay_out(desktop, monkeypatch, "QT_SCALE_FACTOR", scale, monitor)
    steps = ["open Preferences", 'click the "Text" tab', 'tick "Always show line numbers"', 'click "Close"']
    assert_passed_on(surefoot.verify(steps=steps, app="featherpad"), monitor)
    settings = configparser.ConfigParser()
    settings.read(Path(desktop.env["XDG_CONFIG_HOME"], "featherpad/fp.conf"))
    assert settings["text"]["lineNumbers"] == "true"


@pytest.mark.parametrize(("scale", "monitor"), GTK_LAYOUTS)
def test_a_sum_is_worked_in_gnome_calculator(desktop, monkeypatch, scale, monitor):
    require("gnome-calculator")
    lay_out(desktop, monkeypatch, "GDK_SCALE", scale, monitor)
    with surefoot.desktop("gnome-calculator") as ui:
        goal = "计算 12 乘以 7" if monitor else "Calculate 12 * 7"
        assert_passed_on(ui.do(goal, criterion="结果是 84" if monitor else "the result is 84"), monitor)
        assert "84" in [each.value for each in ui.screen().elements]
        assert not ui.check("the result is 85")
        assert not ui.do("calculate 1 / 0")


def test_a_calculator_with_no_entry_is_worked_by_its_keys(desktop):
    require("galculator")
    result = surefoot.verify("calculate 50 minus 8", app="galculator")
    assert result.witness.name == "The display shows 42", result.message


def test_the_calculators_result_is_typed_into_mousepad(desktop, command, tmp_path):
    require("gnome-calculator", "mousepad")
    goal = f"Calculate 123 times 4, read the result, type it into mousepad and save it as {tmp_path}/sum.txt"
    done = command("verify", "--app", "mousepad", "--app", "gnome-calculator", goal=goal)
    assert done.code == 0, done.stderr
    assert (tmp_path / "sum.txt").read_text().strip() == "492"


def test_overwriting_needs_consent(desktop, tmp_path):
    require("mousepad")
    file = tmp_path / "kept.txt"
    file.write_text("old")
    with surefoot.desktop("mousepad") as ui:
        assert ui.do(f'type "new" and save it as {file}').reason == "needs_confirmation"
        assert file.read_text() == "old"
        assert ui.do('click "Cancel"')
        result = ui.do(f"save it as {file}", allow="delete")
        assert result, result.message
    assert file.read_text().strip() == "new"


@pytest.mark.parametrize("app", ["mousepad", "featherpad"])
def test_a_file_is_opened_changed_and_saved(desktop, tmp_path, app):
    require(app)
    file = tmp_path / "list.txt"
    file.write_text("milk")
    (tmp_path / "list.txt.old").write_text("a name that completion would prefer")
    steps = [
        {"goal": f"open the file {file}", "criterion": 'the editor contains "milk"'},
        'write "bread" in the editor and save the file',
        "choose File > New",
    ]
    result = surefoot.verify(steps=steps, app=app, criterion='the title contains "Untitled"')
    assert result, result.message
    assert file.read_text().strip() == "bread"


def test_a_menus_toggle_that_only_pixels_show(desktop):
    require("mousepad")
    with surefoot.desktop("mousepad") as ui:
        assert ui.do("turn on word wrap")
        assert ui.check("Word Wrap is checked")
        assert ui.check("Auto Indent is checked").verdict == "FAIL"
        assert ui.do("开启自动换行").reason == "already_satisfied"
        assert ui.do("turn on Auto Indent, then turn off Auto Indent")
    settings = desktop.gsettings.read_text()
    assert "word-wrap=true" in settings
    assert "auto-indent=false" in settings


def test_a_menus_toggle_in_qt(desktop):
    require("featherpad")
    with surefoot.desktop("featherpad") as ui:
        assert ui.do("turn on line numbers and turn off word wrap")
        assert ui.do('click "Options"')
        ticked = {each.name for each in ui.screen().elements if "checked" in each.states}
    assert "Line Numbers" in ticked
    assert "Wrap Lines" not in ticked


def test_a_setting_in_preferences_is_not_taken_for_its_neighbour(desktop):
    require("featherpad")
    with surefoot.desktop("featherpad") as ui:
        assert ui.do("turn on Always show line numbers")
        assert ui.do("close the dialog")
    settings = configparser.ConfigParser()
    settings.read(Path(desktop.env["XDG_CONFIG_HOME"], "featherpad/fp.conf"))
    assert settings["text"]["lineNumbers"] == "true"


def test_a_menu_path_keeps_to_its_menu(desktop):
    require("mousepad")
    with surefoot.desktop("mousepad") as ui:
        assert not ui.do("choose File > Word Wrap")
        assert ui.do("choose View > Line Numbers")
        assert ui.do("显示行号").reason == "already_satisfied"
    settings = desktop.gsettings.read_text()
    assert "show-line-numbers=true" in settings
    assert "word-wrap=true" not in settings


def test_unreachable_goals_do_not_pass(desktop, tmp_path):
    require("mousepad")
    with surefoot.desktop("mousepad") as ui:
        assert not ui.do('click "Send by pigeon"')
        assert not ui.do("calculate 2 + 2").steps
        assert ui.do('type "a"', criterion='"Saved" is shown').verdict == "FAIL"
        assert not ui.do(f"save it as {tmp_path}/no/such/folder/a.txt")


def test_gtk_4_popovers_one_after_another(desktop):
    require("gnome-calculator")
    steps = ['click "Primary menu"', 'click "Fixed"', 'click "Basic"', 'click "Keyboard"']
    result = surefoot.verify(steps=steps, app="gnome-calculator", criterion='the "7" button is not shown')
    assert result, result.message
    assert "number-format='fixed'" in desktop.gsettings.read_text()


def test_switching_between_apps_in_chinese(desktop):
    require("galculator", "featherpad")
    with surefoot.desktop(["featherpad", "galculator"]) as ui:
        result = ui.do("切换到计算器，计算 6 乘 7，然后把结果输入到编辑器")
        assert result, result.message
        assert "42" in [each.value for each in ui.screen().elements if "multiline" in each.states]
        assert ui.do("switch to galculator")
        assert ui.screen().title == "galculator"
