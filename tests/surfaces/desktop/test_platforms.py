"""The adapter and its worker, given what xa11y 0.15.4 builds on Windows and macOS according to its source."""

import json
from types import SimpleNamespace

import pytest

from surefoot.core.deadline import Deadline
from surefoot.core.screen import Box
from surefoot.surfaces.desktop.compose import Composer
from surefoot.surfaces.desktop.portable import adapter, native, worker
from surefoot.vision.coordinates import Monitor

PLAIN = dict.fromkeys(("focused", "selected", "editable", "required", "busy", "modal", "minimized"), False)
PLAIN |= dict.fromkeys(("value", "description", "checked", "expanded", "stable_id"))
PLAIN |= dict.fromkeys(("min_value", "numeric_value", "max_value"))
PLAIN |= dict.fromkeys(("enabled", "visible", "active"), True)


def widget(role, name, raw, *children, box=(300, 300, 300, 36), **given):
    bounds = SimpleNamespace(**Box(*box)._asdict())
    own = {"role": role, "name": name, "raw": raw, "bounds": bounds}
    return SimpleNamespace(**PLAIN | own | given, children=lambda: list(children), parent=lambda: None)


def edit(name, toolkit_class="Edit", **given):
    raw = {"control_type_id": 50004, "class_name": toolkit_class}
    return widget("text_field", name, raw, editable=True, **given)


class Desktop:
    """The real worker, called in this process. `sent` is what xa11y's input was asked to do."""

    def __init__(self, monkeypatch, platform, *widgets):
        window = widget("window", "App", {}, *widgets, box=(150, 150, 1200, 900))
        app = SimpleNamespace(pid=7, name="app", windows=lambda: [window])
        monkeypatch.setattr(worker.xa11y, "App", SimpleNamespace(list=lambda: [app]))
        scale = 1.5 if platform == "win32" else 1
        monkeypatch.setattr(native, "monitors", lambda: [Monitor(Box(0, 0, 2880, 1620), scale)])
        self._worker, self.sent = worker.Worker(), []
        self._worker.send = lambda method, arguments, options: self.sent.append((method, *arguments))
        self.windows = adapter.Windows(self, platform)
        self.input = adapter.Input(self.windows)

    def call(self, deadline, name, *arguments):
        return json.loads(json.dumps(getattr(self._worker, name)(*arguments)))

    def read(self):
        (window,) = self.windows.windows(Deadline(9))
        tree = adapter.Elements(self.windows).read(window, (), Deadline(9))
        return {each.name: each for each in Composer(window, tree, lambda box: False).elements}


def test_windows_pixels_are_not_scaled_again_at_150_percent(monkeypatch):
    desktop = Desktop(monkeypatch, "win32", edit("Name"))
    box = desktop.read()["Name"].box
    assert (box, desktop.windows.windows(Deadline(9))[0].box) == ((300, 300, 300, 36), (150, 150, 1200, 900))
    desktop.input.move(box.center)
    assert desktop.sent == [("move_to", [450, 318])]


@pytest.mark.parametrize(
    ("platform", "down", "right"),
    [("win32", (0, -5), (5, 0)), ("darwin", (0, -5), (-5, 0)), ("linux", (0, 5), (5, 0))],
)
def test_the_wheel_turns_by_each_systems_own_signs(monkeypatch, platform, down, right):
    desktop = Desktop(monkeypatch, platform)
    desktop.input.wheel("down", 5)
    desktop.input.wheel("right", 5)
    assert [each[2:] for each in desktop.sent] == [down, right]


def test_windows_editors_are_fields_of_several_lines_and_a_web_page_is_none(monkeypatch):
    def document(name, toolkit_class, value):
        return widget("web_area", name, {"control_type_id": 50030, "class_name": toolkit_class}, value=value)

    found = Desktop(
        monkeypatch,
        "win32",
        document("Text editor", "RichEditD2DPT", "one\rtwo"),
        document("Page", "Chrome_RenderWidgetHostHWND", "https://example.com/"),
        edit("Notes", "TextBox", box=(300, 400, 300, 150)),
        edit("Name", "TextBox"),
    ).read()
    assert {
        name: (each.takes_text, "multiline" in each.states, each.value) for name, each in found.items()
    } == {
        "Text editor": (True, True, "one\ntwo"),
        "Notes": (True, True, ""),
        "Name": (True, False, ""),
    }


@pytest.mark.parametrize(
    ("field", "value", "before", "after", "shown"),
    [
        (edit("Key", "PasswordBox"), None, True, True, "•••"),
        (edit("Password"), None, True, True, "•••"),
        (edit("Key", "QLineEdit"), "●●●", False, True, "●●●"),
        (edit("Key"), None, False, True, ""),
        (edit("Key"), "abc", False, False, "abc"),
    ],
)
def test_a_windows_password_is_known_by_its_class_its_name_or_by_keeping_its_text(
    monkeypatch, field, value, before, after, shown
):
    field.focused = True
    desktop = Desktop(monkeypatch, "win32", field)
    assert ("password" in desktop.read()[field.name].states) == before
    desktop.input.type("abc", None, Deadline(9))
    field.value = value
    now = desktop.read()[field.name]
    assert ("password" in now.states, now.value) == (after, shown)


def test_macos_passwords_switches_and_sheets(monkeypatch):
    def field(name, **raw):
        return widget("text_field", name, raw, editable=True)

    found = Desktop(
        monkeypatch,
        "darwin",
        field("Old", ax_role="AXTextField", ax_subrole="AXSecureTextField"),
        field("New", ax_role="AXSecureTextField"),
        widget("switch", "Wi-Fi", {"ax_role": "AXCheckBox", "ax_subrole": "AXSwitch", "AXValue": 1.0}),
        widget(
            "dialog", "Unsaved", {"ax_role": "AXSheet"}, widget("button", "Save", {"ax_role": "AXButton"})
        ),
    ).read()
    assert "password" in found["Old"].states & found["New"].states
    assert "checked" in found["Wi-Fi"].states
    assert found["Save"].group("dialog").name == "Unsaved"
