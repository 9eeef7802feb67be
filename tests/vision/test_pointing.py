"""Points that are several pixels off, from loopback models, judged by what the app says was hit."""

import base64
import io
import json

import numpy as np
import pytest
from PIL import Image

import surefoot
from surefoot.deciders.chat.model import ChatModel
from surefoot.vision.layout import read_layout
from tests.support import fake_jev
from tests.support.sight import BIN, STAR, middle_of, short_sighted

GREEN, BLUE, GREY = "#11aa55", "#1155aa", "#777777"
ICONS = f"""<style>
button {{ all: unset; width: 18px; height: 18px; margin: 60px 12px; display: inline-block }}
</style>
<button style="background: {GREEN}" value=green></button><button
  style="background: {BLUE}" value=blue></button>
<button style="background: {GREY}" value=grey aria-label="Delete account"></button><p></p>
<script>var hits = [];
onclick = ({{ target }}) => {{ hits.push(target.value); document.querySelector("p").append("done ") }}
</script>"""


@pytest.fixture
def run(page, pages):
    page.set_viewport_size({"width": 640, "height": 480})
    return lambda goal, url=None, **options: surefoot.verify(
        goal, **{"url": url or pages.add(ICONS), "page": page, "vision": "gemini"} | options
    )


@pytest.mark.parametrize(("off", "requests"), [((0, 16), 1), ((-13, -12), 1), ((21, 0), 3)])
def test_a_point_snaps_to_the_tree_and_a_tie_goes_to_the_grid(chat, run, page, off, requests):
    chat.mind = short_sighted(GREEN, "leaf", off)
    result = run("Click the leaf")
    assert page.evaluate("hits") == ["green"]
    assert (result.verdict, result.steps[0].source, result.usage.requests) == ("PASS", "vision", requests)


@pytest.mark.parametrize("off", [(15, 2), (-11, 9)])
def test_the_grid_finds_a_drawn_icon_though_the_point_is_on_its_neighbour(chat, run, page, kiosk, off):
    chat.mind = short_sighted(STAR, "star", off)
    result = run("Click the star icon", kiosk(), criterion='"Starred" is shown')
    assert page.evaluate("state.hits") == ["star"]
    assert (result.verdict, result.usage.requests) == ("PASS", 3)


def test_a_point_is_guarded_under_the_name_of_what_is_there(chat, run, page):
    chat.mind = short_sighted(GREY, "cog", (3, 3))
    assert (run("Click the cog").reason, page.evaluate("hits")) == ("needs_confirmation", [])


@pytest.mark.parametrize(
    ("goal", "label"), [("Click the red square", "Delete"), ("Click the trash icon", "square")]
)
def test_an_unnamed_point_is_guarded_by_what_it_was_said_to_be(chat, run, page, kiosk, goal, label):
    chat.mind = short_sighted(BIN, label, (2, 2))
    assert (run(goal, kiosk()).reason, page.evaluate("state.hits")) == ("needs_confirmation", [])
    assert run(goal, kiosk(), allow=["delete"]).verdict == "PASS"
    assert page.evaluate("state.deleted")


@pytest.mark.parametrize(
    ("goal", "mind"),
    [
        ("Click the leaf", lambda asked: {}),
        ("Click the leaf", short_sighted(GREEN, "leaf", (200, 200))),
        ('Click "Export"', short_sighted(GREY, "Export", (0, 0))),
    ],
)
def test_nothing_is_clicked_on_a_guess(chat, run, page, goal, mind):
    chat.mind = mind
    assert (run(goal, yes=True).verdict, page.evaluate("hits")) == ("UNCERTAIN", [])


def test_a_drawing_that_changes_while_the_model_thinks_is_not_clicked(chat, run, page, kiosk, monkeypatch):
    sees, pick_cell = short_sighted(STAR, "star", (0, 0)), ChatModel.pick_cell

    def slowly(*given):
        page.evaluate("icons[0].x = 428; icons[1].x = 410; draw()")
        return pick_cell(*given)

    chat.mind = lambda asked: sees(asked) if len(chat.requests) <= 3 else {}
    monkeypatch.setattr(ChatModel, "pick_cell", slowly)
    result = run("Click the star icon", kiosk())
    assert ([step.effect for step in result.steps], page.evaluate("state.hits")) == (["blocked"], [])


@pytest.mark.parametrize(
    ("script", "effect"),
    [
        ("icons[0].run = () => (icons[1].colour = 'navy')", "changed"),
        ("icons[0].run = () => {}; setInterval(() => draw(lamp++), 300)", "none"),
    ],
)
def test_an_effect_without_words_counts_unless_it_moves_by_itself(chat, run, kiosk, script, effect):
    chat.mind = short_sighted(STAR, "star", (0, 0))
    lamp = """let lamp = 0;
    icons.push({ get x() { return 420 + (lamp % 7) * 3 }, y: 300, w: 12, h: 12, colour: "teal" })"""
    result = run("Click the star icon", kiosk(after=f"<script>{lamp}; {script}; draw()</script>"))
    assert [step.effect for step in result.steps] == [effect]


@pytest.mark.parametrize("has_ocr", [True, False])
def test_a_secret_that_only_pixels_show_does_not_leave(chat, page, kiosk, monkeypatch, has_ocr):
    chat.mind = lambda asked: {}
    echo = """<input aria-label=Coupon oninput="message = `Hello ${this.value}`; draw()">"""
    if not has_ocr:
        monkeypatch.setattr("surefoot.vision.extra.find_spec", lambda name: None)
    steps = ['Type {code} in "Coupon"', "Click the moon"]
    surefoot.verify(
        steps=steps, url=kiosk(after=echo), page=page, vision="gemini", inputs={"code": "Marguerite"}
    )
    assert page.evaluate("message") == "Hello Marguerite"
    words = " ".join(each.name for each in read_layout(np.array(chat.requests[0].pictures[0])).pieces)
    assert "guerit" not in words
    assert ("Join the club" in words) == has_ocr


class SeeingJev(fake_jev.FakeJev):
    """Takes a picture on the service's terms. Its boxes are 12 pixels off, in steps of 0.01."""

    shown = 0.95

    def _admit(self, path, headers, content):
        body = json.loads(content)
        [(reference, asset)] = body.pop("assets").items()
        self.picture = Image.open(io.BytesIO(base64.b64decode(asset["data_base64"]))).convert("RGB")
        assert headers["TypeSafe-Danger-Zone-Images"] == "true"
        assert json.dumps(body).count(reference) == 1
        assert all(280 <= side <= 1568 for side in self.picture.size)
        return body

    def _answer(self, question, opinion):
        if question["type"] == "noul":
            return {"type": "noul", "noul": self.shown}
        x, y = (
            (at + 12) / side
            for at, side in zip(middle_of(STAR, self.picture), self.picture.size, strict=True)
        )
        edges = {"left": x - 0.01, "right": x + 0.01, "top": y - 0.01, "bottom": y + 0.01}
        return {"type": "box", "box": {name: round(at, 2) for name, at in edges.items()}, "confidence": None}


@pytest.mark.parametrize(("shown", "hits"), [(0.95, ["star"]), (0.3, [])])
def test_jev_s_box_counts_only_with_its_noul(run, page, kiosk, monkeypatch, shown, hits):
    page.set_viewport_size({"width": 1700, "height": 260})
    with SeeingJev() as jev:
        jev.shown = shown
        for name, value in jev.env.items():
            monkeypatch.setenv(name, value)
        result = run("Click the star icon", kiosk(), vision="jev", decider="local")
    assert page.evaluate("state.hits") == hits
    assert result.usage.requests == 1 + len(hits)
