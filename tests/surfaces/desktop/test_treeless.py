"""Input by box and effects by pixels alone, in a window with no tree."""

import io

import pytest
from PIL import Image

from surefoot.core.action import Action, Text, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.screen import Box, Element
from tests.support.desktop import require


@pytest.fixture
def form(sample, surface):
    class Form:
        def __init__(self, *extras):
            self.app = sample("treeless", "Form", *extras)
            self.surface = surface(self.app.command)
            self.screen = self.surface.observe(Deadline(60))

        def __getitem__(self, name):
            return Element(f"vision:{name}", "button", name, box=Box(*self.app.wait_for("places")[name]))

        def changes(self, *action, **details):
            deadline = Deadline(60)
            self.surface.act(Action(*action, **details), deadline)
            self.surface.settle(deadline)
            return self.surface.changed_unseen(deadline)

    return Form


def test_a_tick_and_one_digit_are_changes_and_a_dead_button_is_not(form):
    ui = form()
    assert [(each.role, each.box) for each in ui.screen.elements] == [("canvas", ui.screen.viewport)]
    assert ui.screen.gaps == {"dark_zones"}
    assert ui.changes(Verb.CLICK, ui["check"])
    assert ui.changes(Verb.TYPE, ui["entry"], Text("7"))
    assert ui.changes(Verb.PRESS, key="1")
    assert not ui.changes(Verb.CLICK, ui["dead"])  # while the caret blinks
    assert ui.app.state.items() >= {"ticked": True, "text": "71", "dead": True}.items()


def test_text_at_the_focus_is_added_to_what_is_there_and_a_secret_one_is_painted_over(form):
    ui = form()
    ui.changes(Verb.TYPE, ui["entry"], Text("7"))
    assert ui.changes(Verb.TYPE, text=Text("+2 é"))
    assert ui.app.state["text"] == "7+2 é"
    picture = Image.open(io.BytesIO(ui.surface.screenshot(lambda text: text == "+2 é", Deadline(60))))
    x, y, width, height = ui["entry"].box
    x, y = x - ui.screen.viewport.x, y - ui.screen.viewport.y
    assert len(picture.crop((x, y, x + width, y + height)).getcolors(1 << 16)) == 1


def test_a_clock_is_not_an_effect(form):
    ui = form("ticking")
    assert not ui.changes(Verb.CLICK, ui["dead"])
    assert ui.changes(Verb.CLICK, ui["check"])


def test_any_script_is_typed_and_the_clipboard_and_layout_are_left_alone(form, desktop):
    require("xclip")
    from Xlib.display import Display

    desktop.start("sh -c 'printf mine | xclip -selection clipboard -quiet'")
    ui, display = form(), Display()
    layout = display.get_keyboard_mapping(8, 248)
    text = "Añb 这句话里不同的汉字比键盘上空闲的按键还要多一些 Привет"
    for typed in ("first", text):
        ui.changes(Verb.TYPE, ui["entry"], Text(typed))
    assert ui.app.state["text"] == text
    assert desktop.run("xclip -selection clipboard -o") == "mine"
    assert display.get_keyboard_mapping(8, 248) == layout
    display.close()


def test_drag_right_click_and_wheel(form):
    ui = form()
    for action in (
        Action(Verb.DRAG, ui["from"], destination=ui["to"]),
        Action(Verb.RIGHT_CLICK, ui["to"]),
        Action(Verb.SCROLL),
    ):
        ui.surface.act(action, Deadline(60))
        ui.surface.settle(Deadline(60))
    assert ui.app.state.items() >= {"dropped": "To", "right_clicked": True, "wheel": "down"}.items()
