"""Flows, hooks, sets of values and retries, on a help desk whose server is the judge."""

import json
import sys
from pathlib import Path
from urllib.parse import parse_qsl
from xml.etree import ElementTree

import pytest

from tests.support.pages import Reply

SUITE = """
target: ${DESK}
viewport: 420x800
expect_seconds: 0
include: common.yaml
sign_in: {steps: [{use: enter}]}
before: [go to /tickets]
after: [go to /swept]
tests:
  - name: A filed ticket is found
    each: [{title: Leak}, {title: Broken door}]
    steps:
      - use: file a ticket
      - remember "Number" as number
      - reload
      - expect "{number}" is shown
      - expect the "Title" cell of {number} is {title}
  - name: fails
    locale: de-DE
    viewport: 500x600
    steps:
      - use: file a ticket
        with: {title: Lost}
      - click "Fiel"
      - remember "Number" as number
    after: [go to /cleaned, "go to /cleaned/{number}"]
  - name: wobbles
    retries: 2
    steps: [go to /wobbly, expect "Fine" is shown]
  - name: leaves a mess
    criterion: '"Tickets" is shown'
    after: [expect "Clean" is shown]
"""
COMMON = """
flows:
  enter: [go to /session]
  file a ticket:
    - type "{title}" into "Title"
    - click "File"
"""
IN_PYTHON = """
import pytest
from surefoot.suites import Uncertain

def test_it(surefoot):
    ui = surefoot.suite("desk.surefoot.yaml", "/tickets")
    ui.use("file a ticket", title='A "big" {leak}')
    assert ui.value("Number") == "T-1"
    assert ui.value("Title", within="T-1") == 'A "big" {leak}'
    assert ui.table() == [{"No.": "T-1", "Title": 'A "big" {leak}'}]
    assert ui.kept == {}
    with pytest.raises(Uncertain, match="No table is called"):
        ui.table("Staff")
"""


@pytest.fixture
def tickets(pages, monkeypatch):
    filed = []

    def desk(request):
        if request.method == "POST":
            filed.append(dict(parse_qsl(request.body.decode())))
            return Reply("", 303, {"Location": "/tickets?new"})
        rows = "".join(f"<tr><td>T-{n}<td>{each['title']}" for n, each in enumerate(filed, 1))
        return f"""<h1>Tickets</h1><form method=post><label>Title <input name=title></label>
        <input type=hidden name=window id=window_><button>File</button></form><p>Number: T-{len(filed)}</p>
        <table><tr><th>No.<th>Title{rows}</table>
        <script>window_.value = [innerWidth, navigator.language, document.cookie].join(" ")</script>"""

    pages.add(desk, "/tickets")
    pages.add(Reply("<p>Welcome</p>", 200, {"Set-Cookie": "in=1"}), "/session")
    pages.add(lambda _: "<p>Fine</p>" if pages.received("/wobbly")[1:] else "<p>Busy</p>", "/wobbly")
    monkeypatch.setenv("DESK", pages.url("/tickets"))
    Path("desk.surefoot.yaml").write_text(SUITE)
    Path("common.yaml").write_text(COMMON)
    return filed


def test_a_suite_with_all_of_them(command, pages, tickets, verdicts):
    finished = command("test", "-v", report="report.html", junit="junit.xml")
    assert verdicts() == {
        "A filed ticket is found [Leak]": "PASS",
        "A filed ticket is found [Broken door]": "PASS",
        "fails": "UNCERTAIN",
        "wobbles": "PASS",
        "leaves a mess": "FAIL",
    }, finished.stdout
    assert [(each["title"], each["window"]) for each in tickets] == [
        ("Leak", "420 en-US in=1"),
        ("Broken door", "420 en-US in=1"),
        ("Lost", "500 de-DE in=1"),
    ]
    assert [len(pages.received(each)) for each in ("/session", "/cleaned", "/wobbly", "/swept")] == [
        1,
        1,
        2,
        6,
    ]
    for words in (
        "written at  desk.surefoot.yaml:24",
        "yaml:32 (after)",
        "wobbles FLAKY",
        "3 PASS (1 flaky)",
    ):
        assert words in finished.stdout
    case = ElementTree.parse("junit.xml").find(".//testcase[@name='wobbles']")
    properties = {each.get("name"): each.get("value") for each in case.iter("property")}
    assert (properties["surefoot_attempts"], properties["surefoot_flaky"][:4]) == ("2", "FAIL")
    assert json.loads(Path("report.json").read_bytes())["flaky"] == 1
    assert ">FLAKY<" in Path("report.html").read_text("utf-8")

    replayed = command("test", "--frozen", "-k", "Leak")
    assert (replayed.code, tickets[-1]["title"], len(tickets)) == (0, "Leak", 4), replayed.stdout


def test_python_takes_a_suites_sign_in_and_flows_and_reads_the_screen(command, tickets):
    Path("test_desk.py").write_text(IN_PYTHON)
    finished = command("-m", "pytest", "-psurefoot", "test_desk.py", program=sys.executable)
    assert finished.code == 0, finished.stdout
    assert [each["window"] for each in tickets] == ["420 en-US in=1"]


def test_a_listing_reads_every_step(command):
    Path("a.surefoot.yaml").write_text("""flows:
  unused: [wiggle it a little]
tests:
  - name: a
    steps:
      - click "Save"
      - type "hunter2-x" into Password unless it is filled
      - expect "{numbr}" is shown
      - expect "Code" matches the pattern "T-("
""")
    listed = command("test", "--list", decider="jev")
    remarks = [
        line.split(": ")[:2] for line in listed.stdout.splitlines() if ": " in line and "yaml:" in line
    ]
    assert sorted(remarks) == [
        [f"a.surefoot.yaml:{line}", kind]
        for line, kind in ((2, "note"), (7, "note"), (8, "error"), (9, "error"))
    ]
    assert (listed.code, "hunter2" in listed.stdout) == (2, False)
