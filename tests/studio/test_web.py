"""Studio's jobs on a web app, in a real browser. The judge is what the app's server received."""

import http.client
import io
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image

from surefoot.cli.parser import parse
from surefoot.core.errors import UsageError
from tests.kept.shop import SECRET, serve_shop
from tests.support.studio import studio

WRITTEN = """\
target: URL
inputs:
  password: {env: INPUT_PASSWORD}
tests:
  - name: Mugs
    allow: [delete]
    steps:
      - type {password} into "Password"
      - click "Enter"
      - type "a gift" into "Note"
      - select "Large" from "Size"
      - expect the "Note" field is "a gift"
      - click "Edit" in "Red Mug"
      - expect "Editing Red Mug" is shown
      - click "Delete" in "Green Mug"
      - click "Yes"
"""


def test_a_test_is_written_by_pointing_and_then_passes_by_itself(command, page, pages):
    url = serve_shop(pages, signed_in=False)
    with studio(command, page, url, "shop.surefoot.yaml") as ui:
        page.locator("#box").fill(f'type "{SECRET}" into "Password"')
        ui.shows("#reading", 'type {password} into "Password"')
        ui.type("textbox Password", "a wrong one")
        with ui.doing():
            page.locator(".row .words").press("Delete")
        ui.press("Restart")
        ui.type("textbox Password", SECRET)
        ui.click("button Enter")

        ui.spot("textbox Note").hover()
        ui.shows("#tip", 'type "…" into "Note"')
        page.keyboard.press("a")
        page.locator("#asking[open]").wait_for()
        with ui.doing():
            page.keyboard.type(" gift\n")
        ui.spot("combobox Size").click()
        ui.press('select "Large" from "Size"')
        page.keyboard.press("Alt+e")
        ui.click("textbox Note")

        page.locator("#box").fill("")
        page.locator("#box").press_sequentially('click "Edit" in "red')
        page.keyboard.press("Tab")
        ui.shows("#reading", 'click "Edit" in "Red Mug"')
        assert not pages.received("/edit")
        with ui.doing():
            page.keyboard.press("Enter")
        ui.click("status Editing Red Mug")
        ui.say('click "Edit" in "Pink Mug"', "Shift+Enter")
        ui.press("Undo")

        page.keyboard.press("Alt+a")
        for answer in ("Do not allow", "Allow"):
            ui.spot("button Delete", 2).click()
            ui.shows("#question", "Green Mug")
            assert len(ui.steps) == 7
            ui.press(answer)
        assert not pages.received("/delete")
        ui.click("button Yes")
        page.get_by_label("More for this test").click()
        page.get_by_text("Rename…").click()
        ui.answer("Mugs")
        ui.press("Save")
        assert ui.verdicts == ["PASS"] * 9
        shown = page.content() + page.request.post(f"{ui.address}state", data={"since": 0}).text()

    assert Path("shop.surefoot.yaml").read_text() == WRITTEN.replace("URL", url)
    left = [file.read_bytes() for file in Path().rglob("*") if file.is_file()]
    assert not any(SECRET.encode() in each for each in (*left, shown.encode(), ui.ending.stderr.encode()))
    assert command("test", "--no-recordings", env={"INPUT_PASSWORD": SECRET}).code == 0
    assert [each.query for each in pages.received("/edit")] == [{"name": "Red Mug", "note": "a gift"}] * 2
    assert len(pages.received("/delete")) == 2


KEPT = """\
# The shop's own suite.
target: URL
viewport: 500x400
sign_in:
  target: GATE
  steps: ['type {word} into "Password"', click "Enter"]
  inputs: {word: {env: SHOP_WORD}}
flows:
  edit: ['click "Edit" in "{mug}"']
before: ['type "first" into "Note"']

tests:
  - name: Editing   # the main one
    steps:
      # Blue comes first.
      - {use: edit, with: {mug: Blue Mug}}
      - click "Edit" in "Red Mugs"  # then red
      - expect "Editing Blue Mug" is shown
"""


def test_a_suite_is_debugged_and_saved_with_its_comments(command, page, pages):
    file = Path("shop.surefoot.yaml")
    file.write_text(
        kept := KEPT.replace("URL", serve_shop(pages)).replace("GATE", serve_shop(pages, signed_in=False))
    )

    def edited():
        return [(each.query["name"], each.query["note"]) for each in pages.received("/edit")]

    with studio(command, page, file) as ui:
        ui.shows("#asking-title", "SHOP_WORD")
        ui.answer(SECRET)
        assert Image.open(io.BytesIO(page.request.get(f"{ui.address}picture.png").body())).size == (500, 400)
        ui.press("Run all")
        assert (ui.verdicts, edited()) == (["PASS"] * 3 + ["UNCERTAIN"], [("Blue Mug", "first")])
        assert [each.body for each in pages.received("/enter")] == [SECRET.encode()]
        report = page.get_by_text("Open the report").get_attribute("href")
        assert "Red Mugs" in page.request.get(ui.address + report).text()

        page.locator(".details").get_by_role("button", name='click "Edit" in "Red Mug"').click()
        ui.press("Change")
        with ui.doing():
            page.locator(".row.step > .words").first.press("Alt+ArrowDown")
        ui.press("Run to step 2")
        assert [name for name, _ in edited()[1:]] == ["Red Mug", "Blue Mug"]
        page.get_by_label("More for step 3").click()
        ui.press("Run only this step")
        assert ui.verdicts == ["PASS"] * 5

        page.get_by_role("button", name="New test").click()
        ui.answer("Help")
        ui.spot("heading Shop").focus()
        page.keyboard.press("ArrowRight")
        ui.shows("#tip", 'click "Help"')
        with ui.doing():
            page.keyboard.press("Enter")
        ui.press("Save")
        blue = "      # Blue comes first.\n      - {use: edit, with: {mug: Blue Mug}}\n"
        kept = kept.replace(blue, "").replace('Mugs"  # then red\n', f'Mug"  # then red\n{blue}')
        assert file.read_text() == kept + '\n  - name: Help\n    steps:\n      - click "Help"\n'

        file.write_text(theirs := kept.replace("Editing   #", "Changing   #"))
        ui.shows("#tests", "Changing")
        ui.say("reload", "Shift+Enter")
        file.write_text(theirs := f"{theirs}# More of theirs.\n")
        ui.press("Save")
        ui.shows("#notice", "has changed on disk")
    assert file.read_text() == theirs
    assert "- reload" in Path(ui.ending.stderr.partition("are in ")[2].splitlines()[0]).read_text()


MARKUP = "<img src=x onerror=alert(1)> #1: {it}"
ECHO = f"""<title>{MARKUP.replace("<", "&lt;")}</title><button>{MARKUP.replace("<", "&lt;")}</button>
<label>Word <input type=password oninput="echo.textContent = value"></label>
<p id=echo style="position: fixed; inset: 300px auto auto 100px; margin: 0; background: red"></p>
<nav style="height: 60px; overflow: auto"><p>Near</p><p style="margin-top: 40px">Far</p></nav>"""


def test_the_screen_stays_text_and_only_the_page_is_served(command, page, pages):
    with studio(command, page, pages.add(ECHO)) as ui:
        ui.spot(f"button {MARKUP}").hover()
        ui.shows("#tip", 'click "<img src=x onerror=alert(1)> #1: {{it}}"')
        ui.click(f"button {MARKUP}")
        ui.say(f"type {SECRET} into Word")
        assert ui.steps[1] == 'type {password} into "Word"'
        assert (page.locator("img").count(), SECRET in page.content()) == (1, False)
        picture = Image.open(io.BytesIO(page.request.get(f"{ui.address}picture.png").body())).convert("RGB")
        assert picture.getpixel((110, 308)) == (0x33, 0x33, 0x33)
        ui.spot("text Near").hover()
        with ui.doing():
            page.mouse.wheel(0, 100)
        ui.spot("text Far").hover()
        assert len(ui.steps) == 2

        own = urlsplit(ui.address)

        def ask(path, body="{}", **headers):
            connection = http.client.HTTPConnection(own.hostname, own.port)
            headers = {"Content-Type": "application/json"} | headers
            connection.request("POST" if body else "GET", path, body, headers)
            with connection.getresponse() as reply:
                return reply.status, reply.getheader("Content-Security-Policy"), reply.read()

        save = f"{own.path}save"
        refused = [
            ask("/", None),
            ask("/save"),
            ask("/another-token/save"),
            ask("/another-token/picture.png", None),
            ask(save, Origin=pages.url("")),
            ask(save, Origin="null"),
            ask(save, Host=f"shop.example:{own.port}"),
            ask(f"{own.path}picture.png", None, **{"Sec-Fetch-Site": "same-site"}),
        ]
        assert [status for status, *_ in refused] == [403] * len(refused)
        malformed = [ask(save, "[1]"), ask(save, **{"Content-Type": "text/plain"}), ask(f"{own.path}_record")]
        assert [status for status, *_ in malformed] == [400, 400, 404]
        assert b"own folder" in ask(save, '{"name": "../other.yaml"}')[2]
        assert b"malformed" in ask(f"{own.path}move", '{"step": "x"}')[2]
        assert ask(own.path, None)[1].startswith("default-src 'none'")
        assert not list(Path().glob("*.yaml"))


def test_what_cannot_be_opened_is_refused_in_a_sentence():
    Path("bad.yaml").write_text("tests:\n  - name: a\n    gaol: Go\n")
    for arguments, cause in (
        (["bad.yaml"], "bad.yaml:3: "),
        ([], "no target"),
        (["a.html", "a.txt"], "YAML"),
    ):
        given = parse(["studio", *arguments])
        with pytest.raises(UsageError, match=cause):
            given.run(given)
