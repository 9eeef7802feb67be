import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.core.screen import Box
from surefoot.vision.coordinates import Placement, Transformer, fit_window, grown, holds, picture_of

seeded = settings(derandomize=True, deadline=None, max_examples=150)
scales = st.sampled_from([1, 1.25, 1.5, 1.75, 2, 3])
offsets = st.integers(-5000, 5000)
sizes = st.integers(200, 3000)
shares = st.floats(0.001, 0.999)
spaces = st.sampled_from(["physical", "screenshot", "window"])


@st.composite
def desktops(draw):
    region = Box(draw(offsets), draw(offsets), draw(sizes), draw(sizes))
    window = Placement((draw(offsets), draw(offsets)), (draw(offsets), draw(offsets)), draw(scales))
    return Transformer(picture_of(region, draw(sizes)), window)


def inside(box, across, down):
    return box.x + across * box.width, box.y + down * box.height


@seeded
@given(desktops(), st.builds(Box, offsets, offsets, sizes, sizes), spaces, spaces)
def test_a_box_comes_back_by_any_way(desktop, box, first, second):
    there = desktop.box(desktop.box(box, "physical", first), first, second)
    assert desktop.box(there, second, "physical") == pytest.approx(box, abs=1e-6)


@seeded
@given(offsets, offsets, sizes, sizes, scales, st.integers(0, 8), st.booleans(), shares, shares)
def test_a_toolkits_scale_and_border_are_found(x, y, width, height, scale, border, relative, across, down):
    content = Box(x, y, round(width * scale), round(height * scale))
    client = grown(content, border * scale)
    frame = Box(client.x - 1, client.y - 24, client.width + 2, client.height + 29)
    reported = Box(*((0, 0) if relative else (x // scale, y // scale)), width, height)
    placement, _ = fit_window(reported, (client, frame))
    click = placement.to_physical(inside(reported, across, down))
    assert holds(grown(Box(*inside(content, across, down), 0, 0), 2), click)


def test_a_laptop_to_the_left_of_a_plain_monitor():
    desktop = Transformer(picture_of(Box(-2880, -200, 2880, 1800), 720))
    assert desktop.box(Box(-1440, 700, 40, 80), "physical", "screenshot") == (360, 225, 10, 20)
