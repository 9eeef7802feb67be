"""OCR on a browser's own widgets, from a screenshot alone."""

import pytest

from surefoot.api.doctor import CHECKS
from surefoot.api.options import Options
from surefoot.vision.layout import read_layout
from surefoot.vision.pixels import decode

WIDGETS = """<body style="font: 14px sans-serif"><h2>Account 国家</h2><p>File &nbsp; &nbsp; Edit
<div>Email<br><input placeholder="you@example.com"></div>
<p>Qty <input value=1 size=5> Code <input type=password value=abcde size=9><p><input placeholder=Search>
<p><input type=checkbox checked> Remember me <input type=checkbox> 回复通知 <input type=radio checked> Small
<p><button>Cancel</button> <button>7</button>
<p>Sales <span style="background: #39c; padding: 2px 60px"></span>
<div style="background: #dfd; padding: 8px">Total: $1,206.50</div>"""


@pytest.mark.parametrize("scale", [1, 2])
def test_widgets_are_told_apart(chromium, scale):
    page = chromium.new_page(device_scale_factor=scale, viewport={"width": 380, "height": 350})
    page.set_content(WIDGETS)
    pieces = read_layout(decode(page.screenshot())).pieces
    page.close()
    assert [(each.role, each.name, each.value, *each.states) for each in pieces if each.role != "text"] == [
        ("textbox", "Email", ""),
        ("textbox", "Qty", "1"),
        ("textbox", "Code", "•••••", "password"),
        ("textbox", "Search", ""),
        ("checkbox", "Remember me", None, "checked"),
        ("checkbox", "回复通知", None),
        ("radio", "Small", None, "checked"),
        ("button", "Cancel", None),
        ("button", "7", None),
    ]
    assert {"Account 国家", "File", "Edit", "Sales", "Total: $1,206.50"} <= {each.name for each in pieces}


def test_a_last_letter_is_not_taken_for_a_caret(page):
    labels = ["Cancel", "Email", "Panel"]
    page.set_content(" ".join(f"<button>{label}</button>" for label in labels))
    picture = page.screenshot(clip={"x": 0, "y": 0, "width": 300, "height": 60})
    assert [each.name for each in read_layout(decode(picture)).pieces] == labels


def test_doctor_tries_ocr_or_names_the_extra(monkeypatch):
    assert CHECKS["vision"](Options()).status == "ok"
    monkeypatch.setattr("surefoot.vision.extra.find_spec", lambda name: None)
    assert "surefoot[ocr]" in CHECKS["vision"](Options()).message
