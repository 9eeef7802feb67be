"""The report, as a browser shows it."""

import io
import json
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import surefoot
from surefoot.records.report import pictures
from surefoot.records.report.markup import tag
from surefoot.records.report.run import run_page
from surefoot.records.report.suite import Entry, Shown, details_of, suite_page
from tests.support.pages import Reply

LABEL = "Go <img src=x onerror=alert(1)> '&amp;' </style><script>alert(2)</script> \x1b[31m 下一步"
IN_SCRIPT = json.dumps(LABEL).replace("<", "\\u003c")
APP = f"""<h1>Form</h1><label>Name <input></label><p id=news role=status></p>
<button style="position:absolute; left:640px; top:400px; width:320px; height:80px; background:#00f"
  onclick="news.textContent = 'Hello ' + document.querySelector('input').value; this.remove()"></button>
<script>document.querySelector("button").textContent = {IN_SCRIPT}</script>"""
STEPS = ["Type {name} into Name", "Click the first button"]


@pytest.fixture
def ui(page, pages, monkeypatch):
    monkeypatch.setenv("SUREFOOT_OFFLINE", "1")
    with surefoot.web(pages.add(APP), page=page, inputs={"name": "Zebedee-77"}) as session:
        yield session


def test_a_runs_report_marks_the_target_and_keeps_the_apps_words_as_text(ui, page):
    result = ui.do(steps=STEPS, criterion='"Hello {name}" is shown', pictures=True)
    assert result, result.message
    alone = Path(result.artifacts.report).rename("alone.html").absolute()
    assert "Zebedee" not in alone.read_text("utf-8")
    assert "\x1b" not in alone.read_text("utf-8")
    ui.close()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(alone.as_uri())

    assert "Hello {name}" in page.locator("dl").inner_text()
    step = page.locator(".step").nth(1)
    assert LABEL.replace("\x1b", "\\u001b") in step.inner_text()
    assert page.locator("script, img:not([src^='data:image/png'])").count() == 0
    inside = Image.open(io.BytesIO(step.locator(".mark").screenshot())).convert("RGB")
    blue = sum(count for count, (red, _, blue) in inside.getcolors(1 << 16) if blue > 200 and red < 90)
    assert blue > 0.6 * inside.width * inside.height
    assert [url for url in requests if not url.startswith("data:")] == [alone.as_uri()]

    def lightness(scheme):
        page.emulate_media(color_scheme=scheme)
        return int(page.evaluate("getComputedStyle(document.body).backgroundColor")[4:].split(",")[0])

    assert lightness("dark") < 50 < 200 < lightness("light")


def test_only_a_call_that_does_not_pass_writes_one_and_its_reason_comes_first(ui, page, monkeypatch):
    passed, failed = ui.check('"Form" is shown'), ui.check('"Goodbye" is shown')
    assert passed.artifacts.report is None
    ui.close()
    page.goto(Path(failed.artifacts.report).as_uri())
    assert page.locator("h1").inner_text() == failed.message
    assert '"Goodbye" is shown' in page.locator("dl").inner_text()

    entries = [
        Entry("a::first", "a", "first", "PASS", traces=[passed.artifacts.trace]),
        Entry("a::second", "a", LABEL, "FAIL", message=failed.message, traces=[failed.artifacts.trace]),
    ]
    Path("suite.html").write_text(
        "".join(suite_page(entries, lambda e: details_of([*map(Shown, e.traces)]), "", 1)), "utf-8"
    )
    page.goto(Path("suite.html").absolute().as_uri())
    assert page.locator(".test > summary .badge").all_inner_texts() == ["FAIL", "PASS"]
    assert page.locator("script").count() == 0
    page.locator("nav .pass").click()
    assert page.locator(".test:visible > summary b").all_inner_texts() == ["first"]

    monkeypatch.setattr(pictures, "MOST_BYTES", 0)
    trace = Path(failed.artifacts.trace)
    trace.with_name("full.html").write_text(run_page(json.loads(trace.read_bytes()), trace.parent), "utf-8")
    page.goto(trace.with_name("full.html").as_uri())
    page.wait_for_function("() => document.querySelector('img[src=\"final.png\"]').naturalWidth === 1280")


BROKEN = """<h1>Profile</h1><label>Name <input id=field></label><p id=news role=status></p><img src=/logo.png>
<button onclick="news.textContent = 'Turn ' + (this.turns = (this.turns ?? 0) + 1)">Turn</button>
<button onclick="fetch('/api/profile?name=' + field.value + '&token=abcd1234&q=x').then(async (reply) => {
  console.log('noise'); console.error('<b>Cannot load</b>', field.value, 'eyJhbGciOiJIUzI1NiJ9.e30.c2ln');
  news.textContent = 'Loaded'; null.name })">Load</button><button disabled>Save all</button>
<button>Save</button>"""


def test_a_failure_is_explained_by_its_trace_and_the_report_opens_there(page, pages):
    pages.add(Reply("", 500), "/api/profile")
    steps = [*['click "Turn"'] * 20, "type {name} into Name", 'click "Load"', 'click "Sav"', "reload"]
    with surefoot.web(pages.add(BROKEN, "/"), page=page, inputs={"name": "Zebedee 77"}) as ui:
        result = ui.do(steps=steps)
    text = Path(result.artifacts.trace).read_text("utf-8")
    assert [each for each in ("Zebedee", "abcd1234", "eyJ", "noise") if each in text] == []
    trace = json.loads(text)
    assert list(trace["traffic"]) == ["0", "22"]
    assert [each["url"] for each in trace["traffic"]["0"]["requests"]] == [pages.url()]
    (request,), errors = trace["traffic"]["22"]["requests"], trace["traffic"]["22"]["console"]
    assert (request["method"], request["status"], request["ms"] > 0) == ("GET", 500, True)
    assert request["url"] == pages.url("/api/profile?name={name}&token={~token}&q=…")
    assert sorted(each["text"][:25] for each in errors) == [
        "<b>Cannot load</b> {name}",
        "Uncaught TypeError: Canno",
    ]
    stopped = trace["events"][-1]
    assert stopped["nearest"] == ['click "Save"']
    assert [each["step"] for each in stopped["controls"]][::3] == ['type "…" into "Name"', ""]

    page.set_viewport_size({"width": 1000, "height": 600})
    page.goto(Path(result.artifacts.report).as_uri())
    page.wait_for_function("() => scrollY > 600")
    failed = page.locator(".failed")
    assert 0 <= failed.bounding_box()["y"] < 500
    for words in ('click "Sav"', "/api/profile", "500", "<b>Cannot load</b>", 'click "Save"', "Save all"):
        assert words in failed.inner_text()
    assert 'Read as type {name} into "Name"' in page.locator("article").inner_text().replace("\n", "")

    del trace["traffic"], trace["events"][-1]  # as it was written before traces held these
    assert "Sav" in run_page(trace, Path())


@settings(derandomize=True, deadline=None)
@given(st.text(st.sampled_from("<>&\"'/ =;#a-!\x1b\x00\u202e\ud800下")))
def test_any_text_stays_text(text):
    seen = []

    class Reader(HTMLParser):
        def handle_starttag(self, name, attributes):
            seen.append((name, attributes))

        def handle_data(self, data):
            seen.append(data)

    Reader().feed(tag("p", "x", text, title=text).encode().decode())
    shown = "".join(each if each.isprintable() else f"\\u{ord(each):04x}" for each in text)
    assert seen == [("p", [("title", shown)]), f"x{shown}"]
