import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.core.screen import Box
from surefoot.vision.coordinates import Monitor, Placement, Transformer, fit_window, grown, holds, picture_of

seeded = settings(derandomize=True, deadline=None, max_examples=150)
scales = st.sampled_from([1, 1.25, 1.5, 1.75, 2, 3])
offsets = st.integers(-5000, 5000)
sizes = st.integers(200, 3000)
shares = st.floats(0.001, 0.999)
spaces = st.sampled_from(["physical", "logical", "screenshot", "window"])


@st.composite
def desktops(draw):
    """Monitors side by side, in both spaces, from an origin that may be negative."""
    x, logical_x, monitors = draw(offsets), draw(offsets), []
    for _ in range(draw(st.integers(1, 4))):
        monitor = Monitor(
            Box(x, draw(offsets), draw(sizes), draw(sizes)), draw(scales), (logical_x, draw(offsets))
        )
        monitors.append(monitor)
        x, logical_x = x + monitor.physical.width, logical_x + monitor.logical.width
    region = Box(draw(offsets), draw(offsets), draw(sizes), draw(sizes))
    window = Placement((draw(offsets), draw(offsets)), (draw(offsets), draw(offsets)), draw(scales))
    return Transformer(monitors, picture_of(region, draw(sizes)), window)


def inside(box, across, down):
    return box.x + across * box.width, box.y + down * box.height


@seeded
@given(desktops(), shares, shares, spaces, spaces, st.data())
def test_a_point_comes_back_by_any_way(desktop, across, down, first, second, data):
    point = inside(data.draw(st.sampled_from(desktop.monitors)).physical, across, down)
    there = desktop.point(desktop.point(point, "physical", first), first, second)
    assert desktop.point(there, second, "physical") == pytest.approx(point, abs=1e-6)


@seeded
@given(desktops(), shares, shares)
def test_a_point_keeps_its_place_on_its_monitor(desktop, across, down):
    for monitor in desktop.monitors:
        logical = desktop.point(inside(monitor.physical, across, down), "physical", "logical")
        assert logical == pytest.approx(inside(monitor.logical, across, down), abs=1e-6)


@seeded
@given(desktops(), shares, shares, sizes, spaces)
def test_a_box_keeps_its_centre(desktop, across, down, side, space):
    centre = inside(desktop.monitors[-1].physical, across, down)
    box = desktop.box(grown(Box(*centre, 0, 0), side), "physical", space)
    assert box.center == pytest.approx(desktop.point(centre, "physical", space), abs=1e-6)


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
    laptop = Monitor(Box(-2880, -200, 2880, 1800), 2, (-1440, -100))
    desktop = Transformer([Monitor(Box(0, 0, 1920, 1080)), laptop], picture_of(laptop.physical, 720))
    assert desktop.point((-720, 350), "logical", "physical") == (-1440, 700)
    assert desktop.point((-720, 350), "logical", "screenshot") == (360, 225)
    assert desktop.point((100, 100), "logical", "physical") == (100, 100)
