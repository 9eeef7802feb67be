import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from surefoot.core.screen import Box
from surefoot.vision.change import changes, similarity
from surefoot.vision.coordinates import holds


def frame(scale, draw=None):
    image = Image.new("RGBA", (300 * scale, 200 * scale), "#f0f0f0")
    if draw:
        draw(ImageDraw.Draw(image), lambda *numbers: [scale * number for number in numbers])
    return np.asarray(image)


def glyph(character):
    return lambda pen, at: pen.text(at(50, 50), character, "black", font_size=at(14)[0])


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize(
    ("draw", "changed"),
    [
        *((glyph(character), True) for character in "0147-.x"),
        (lambda pen, at: pen.rectangle(at(50, 50, 62, 62), "#3584e4"), True),
        (lambda pen, at: pen.rectangle(at(50, 50, 50.5, 68), "black"), False),  # a caret
        (lambda pen, at: pen.rectangle(at(50, 50, 130, 80), "#e0e0e0"), False),  # a hover
        (lambda pen, at: pen.rounded_rectangle(at(50, 50, 130, 80), 5, None, "blue", at(2)[0]), False),
        (None, False),
    ],
)
def test_what_counts_as_a_change(scale, draw, changed):
    assert bool(changes(frame(scale), frame(scale, draw), scale)) is changed


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(0, 290), st.integers(0, 190), st.integers(6, 60), st.integers(6, 60))
def test_a_patch_is_found_where_it_is_unless_it_is_ignored(x, y, width, height):
    before = frame(1)
    after = before.copy()
    after[y : y + height, x : x + width, :3] = 0
    (region,) = changes(before, after)
    assert region.box == Box(x, y, min(width, 300 - x), min(height, 200 - y))
    assert not changes(before, after, ignored=[Box(x, y, width, height)])


def test_a_change_beside_a_caret_is_kept():
    def draw(pen, at):
        pen.rectangle(at(10, 10, 10, 28), "black")
        glyph("7")(pen, at)

    (region,) = changes(frame(1), frame(1, draw))
    assert holds(Box(45, 45, 20, 25), region.box.center)
    assert region.similarity < 0.9 < 0.99 < similarity(frame(1), frame(1, draw))
