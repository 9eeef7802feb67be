"""A WebView that shows nothing of itself, on the fake phone. Its screenshots are half-size JPEGs."""

import io
import re

from PIL import Image, ImageDraw

import surefoot
from surefoot.surfaces.mobile.maestro.mcp_link import McpLink
from tests.surfaces.mobile.conftest import maestro

__all__ = ["maestro"]

BUTTON = (100, 400, 300, 450)  # on a picture that is 400 wide


def test_a_button_in_a_sparse_web_view_is_tapped(maestro, monkeypatch):
    device = maestro.start_at("android", "home", "help", broken=["devtools"])
    width, height = maestro.phone("android").size

    def screenshot(link, deadline):
        picture, output = Image.new("RGB", (400, round(400 * height / width)), "white"), io.BytesIO()
        pen = ImageDraw.Draw(picture)
        pen.rounded_rectangle(BUTTON, 8, "#2266cc")
        pen.text((200, 425), "Call me back", "white", anchor="mm", font_size=20)
        if maestro.phone("android").system["stray"]:
            pen.text((40, 300), "We will call you soon", "black", font_size=20)
        picture.resize((width // 2, height // 2)).save(output, "JPEG")
        return output.getvalue()

    monkeypatch.setattr(McpLink, "screenshot", screenshot)
    result = surefoot.verify(
        'Tap "Call me back"', device=device, criterion='"We will call you soon" is shown'
    )
    assert (result.verdict, [step.source for step in result.steps]) == ("PASS", ["vision"]), result.message
    x, y = (400 * int(at) / width for at in re.findall(r"\d+", result.steps[0].commands[0]))
    assert BUTTON[0] < x < BUTTON[2]
    assert BUTTON[1] < y < BUTTON[3]
