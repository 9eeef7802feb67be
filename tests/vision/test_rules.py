import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from surefoot.core.action import Verb
from surefoot.core.screen import Box
from surefoot.vision import grid
from surefoot.vision.misreading import is_part_of_secret, shows, without_near_secrets
from surefoot.vision.pixels import distance, encode, fitted
from surefoot.vision.snapping import near
from tests.support.screens import element

quick = settings(derandomize=True, max_examples=60, deadline=None)
sides = st.integers(16, 4000)


@quick
@given(sides, sides, st.floats(0, 1), st.floats(0, 1), st.floats(8, 600))
def test_the_grid_lies_in_the_picture_and_a_cell_holds_the_point(width, height, across, down, side):
    point = across * width, down * height
    square = grid.square_around(point, side, Box(0, 0, width, height))
    assert min(square.x, square.y, width - square.x - square.width, height - square.y - square.height) >= 0
    assert min(distance(grid.cell_box(cell, square), point) for cell in grid.CELLS) == 0


@quick
@given(st.integers(1, 200), st.integers(1, 200))
def test_a_fitted_picture_is_within_limits_and_says_where_its_content_ends(width, height):
    picture = fitted(encode(np.full((height, width, 3), 255, np.uint8)), 28, 120)
    image = Image.open(io.BytesIO(picture.png))
    assert all(28 <= side <= 120 for side in image.size)
    assert image.getbbox()[2:] == pytest.approx((picture.across * image.width, picture.down * image.height))


@quick
@given(st.from_regex(r"[a-h]{4}[2-9]{2}[j-n]{2,12}", fullmatch=True), st.data())
def test_a_secret_with_one_character_misread_lost_or_added_is_blanked(secret, data):
    at = data.draw(st.integers(1, len(secret) - 2))
    misread = secret[:at] + data.draw(st.sampled_from(["", "z", secret[at] + "z"])) + secret[at + 1 :]
    blanked = without_near_secrets(f"你好 {misread} 欢迎", [secret])
    assert "…" in blanked
    assert not any(secret[start : start + 3] in blanked for start in range(len(secret) - 2))


def test_a_piece_that_is_cut_from_a_secret_is_blanked_in_any_spelling():
    secrets = ['Ask the "plimbo" before sundry yaffles drindle past']
    assert without_near_secrets("limbo%22+before+", secrets) == "…"
    assert without_near_secrets("Before you go", secrets) == "Before you go"


def test_the_app_s_own_words_are_not_taken_for_a_secret():
    assert without_near_secrets("Password", ["password1"]) == "Password"
    assert without_near_secrets("Your order has shipped", ["Marguerite"]) == "Your order has shipped"
    assert is_part_of_secret("marguerite@exa...", ["marguerite@example.com"])
    assert not is_part_of_secret("Password", ["MyPassword1"])


@pytest.mark.parametrize(
    ("read", "typed", "full", "expected"),
    [
        ("Ann HilI", "Ann Hill", False, True),
        ("AnnHill|", "Ann Hill", False, True),
        ("Ann Hil", "Ann Hill", False, False),
        ("ANN HILL", "Ann Hill", False, False),
        ("12407", "407", False, False),
        ("ng way to Tipperary", "It is a long way to Tipperary", True, True),
        ("ng way to Tipperary", "It is a long way to Tipperary", False, False),
    ],
)
def test_reading_a_field_back(read, typed, full, expected):
    assert shows(read, typed, full=full) == expected


SCREEN = [
    element("link", "Order 7", box=Box(0, 0, 400, 30)),
    element("button", "Edit", box=Box(300, 5, 40, 20)),
    element("button", "Delete", box=Box(344, 5, 40, 20)),
    element("button", "Send", "disabled", box=Box(0, 100, 40, 20)),
    element("button", "Undo", box=Box(50, 100, 40, 20)),
    element("button", "Hidden", "covered", box=Box(0, 200, 40, 20)),
    element("textbox", "Note", box=Box(0, 130, 90, 20)),
]


@pytest.mark.parametrize(
    ("point", "label", "verb", "names"),
    [
        ((320, 15), "pencil", Verb.CLICK, ["Edit"]),
        ((348, 15), "Edit", Verb.CLICK, ["Edit"]),
        ((20, 110), "arrow", Verb.CLICK, ["Send"]),
        ((45, 90), "arrow", Verb.CLICK, ["Send", "Undo"]),
        ((60, 115), "remark", Verb.TYPE, ["Note"]),
        ((20, 210), "Hidden", Verb.CLICK, []),
    ],
)
def test_snapping(point, label, verb, names):
    assert [each.name for each in near(point, label, verb, SCREEN, 24)] == names
