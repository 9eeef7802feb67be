"""Each kind of control, in a GTK window that reports its own state."""

import io

from PIL import Image

import surefoot
from surefoot.core.deadline import Deadline


def test_controls_are_named_and_operated(sample):
    app = sample("widgets", "Widgets")
    steps = [
        'type "Zoë 李" into Name',
        "type {password} into Password",
        'select "Blue" from Colour',
        'type "7" into Copies',
        "set Volume to 30",
        "turn on Dark mode",
        'tick "Subscribe"',
        'click "Shelf 11"',
        'click "Shelf 1"',
        {"goal": 'double-click "Mars"', "criterion": '"Landed on Mars" is shown'},
    ]
    result = surefoot.verify(steps=steps, app=app.command, inputs={"password": "hunter2!X"})
    assert result, result.message
    assert app.state == {
        "name": "Zoë 李", "secret": "hunter2!X", "colour": "Blue", "copies": 7, "volume": 30,
        "dark": True, "subscribed": True, "shelf": "Shelf 1",
    }  # fmt: skip
    assert "hunter2" not in str(result.to_dict())


def test_rows_panes_and_errors(sample):
    with surefoot.desktop(sample("widgets", "Widgets").command) as ui:
        screen = ui.screen()
        named = {each.name: each for each in screen.elements}
        assert screen.text_of(named["Mars"].group("row")) == "Mars | cold"
        assert named["cold"].description == "Climate"
        assert "offscreen" in named["Shelf 12"].states
        assert ui.do("scroll down").steps[0].effect == "scrolled"
        assert ui.screen().by_ref.keys() == screen.by_ref.keys()
        refused = ui.do('click "Connect"')
        assert (refused.verdict, refused.witness.role) == ("FAIL", "alert")
        assert not ui.do("type {lines} into Name", inputs={"lines": "one\ntwo"})


def test_a_dead_button_has_no_effect_beside_a_counter_and_a_spinner(sample):
    app = sample("widgets", "Widgets", "ticking")
    with surefoot.desktop(app.command) as ui:
        assert ui.do('click "Dead"').reason == "no_effect"
        assert app.state["dead"]
        assert ui.do('click "Count", then click "Count"')
        assert app.state["count"] == 2


def test_a_picture_is_the_viewport_with_secrets_painted_over(sample, surface):
    desk = surface(sample("widgets", "Widgets").command)
    screen = desk.observe(Deadline(60))
    picture = Image.open(io.BytesIO(desk.screenshot(lambda text: text == "Subscribe", Deadline(60))))
    assert picture.size == screen.viewport[2:]

    def colours(name):
        x, y, width, height = next(each.box for each in screen.elements if each.name == name)
        x, y = x - screen.viewport.x, y - screen.viewport.y
        return len(picture.crop((x, y, x + width, y + height)).getcolors(1 << 16))

    assert colours("Password") == colours("Subscribe") == 1 < colours("Dead")
