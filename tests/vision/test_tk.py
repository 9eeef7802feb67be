"""A real Tk window, which has no accessibility tree. The judge is the file that it writes."""

import json
from pathlib import Path

import surefoot
from tests.support.desktop import SYSTEM_PYTHON

FORM = Path(__file__).parent / "tk_form.py"
MENUS = """import pathlib, sys, tkinter as tk
root = tk.Tk()
root["menu"] = bar = tk.Menu(root)
for name in ("File", "Edit", "Format", "Options", "Help"):
    bar.add_cascade(label=name, menu=(menu := tk.Menu(bar, tearoff=False)))
    menu.add_command(label="Indent", command=lambda name=name: pathlib.Path(sys.argv[1]).write_text(name))
tk.Text(root, width=50, height=8).pack()
root.mainloop()
"""


def test_a_tk_form_is_filled_in_through_ocr(desktop, tmp_path):
    file = tmp_path / "visitor.json"
    with surefoot.desktop(f"{SYSTEM_PYTHON} {FORM} {file}", inputs={"password": "hunter22"}) as ui:
        assert ui.do('Click "Help"').reason == "no_effect"
        assert ui.do('Click "Delete all"').reason == "needs_confirmation"
        assert not file.exists()

        result = ui.do(
            'Type "Ann Hill" in "Name", type "北京" in "城市", type {password} in "Password", '
            'type "407" in "Room", tick "Parking", untick "Lunch", select "Week" and click "Save"',
            criterion='"Visitor saved" is shown',
        )
    assert result.verdict == "PASS", result.message
    assert {step.source for step in result.steps} == {"vision"}
    assert json.loads(file.read_text()) == {
        "Name": "Ann Hill",
        "城市": "北京",
        "Password": "hunter22",
        "Room": "407",
        "Parking": True,
        "Lunch": False,
        "Stay": "Week",
    }


def test_a_menu_bar_is_read_word_by_word_and_an_open_menus_item_once(desktop, tmp_path):
    (script := tmp_path / "menus.py").write_text(MENUS)
    with surefoot.desktop(f"{SYSTEM_PYTHON} {script} {tmp_path / 'chosen'}") as ui:
        assert ui.do('click "Format"')
        assert [each.name for each in ui.screen().elements].count("Indent") == 1
        assert ui.do('click "Indent"')
    assert (tmp_path / "chosen").read_text() == "Format"
