"""The three starts and the recipes, followed from top to bottom."""

import json
from pathlib import Path

import pytest

from surefoot.cli.demo_app import serving
from tests.course.conftest import example  # noqa: F401
from tests.docs.following import follow, has_in_order
from tests.docs.reading import ROOT, blocks
from tests.support.pages import Reply

HIKER = {"EMAIL": "hiker@example.com", "PASSWORD": "switchback-42"}


@pytest.fixture
def trailhead():
    with serving() as url:
        yield {"localhost:8000": url.removeprefix("http://").removesuffix("/")}


@pytest.fixture
def tickets(pages):
    """The data of the help desk that the recipes speak of."""
    kept = {"T-1": {"title": "Broken door"}, "T-2": {"title": "Old printer"}}

    def answer(request):
        if request.method == "GET":
            return json.dumps(kept)
        sent = json.loads(request.body)
        if request.method == "DELETE":
            return json.dumps(kept.pop(sent))
        if sent["title"] in (ticket["title"] for ticket in kept.values()):
            return Reply(status=409)
        kept[number := f"T-{100 + len(pages.requests)}"] = sent
        return number

    def sign_in(request):
        return Reply(status=200 if json.loads(request.body) == ["ann", "Zq7-desk"] else 401)

    pages.add(Path(__file__).with_name("desk.html").read_text("utf-8"), "/")
    pages.add(answer, "/api/tickets")
    pages.add(sign_in, "/api/session")
    pages.add(lambda _: "\n".join(ticket["title"] for ticket in kept.values()), "/tickets.csv")
    return kept


def test_checking_a_change(command, trailhead):
    try:
        follow("docs/start-check.md", command, trailhead, HIKER)
    except BaseException:
        command("close")
        raise
    saved = Path("booking.surefoot.yaml").read_text("utf-8")
    assert 'click "Book" in "Eagle Ridge"' in saved
    assert HIKER["PASSWORD"] not in saved


def test_the_readmes_session_is_taken_from_that_start():
    start = "".join(blocks("docs/start-check.md", "console"))
    assert has_in_order(start, blocks("README.md", "console")[0].splitlines())


def test_writing_a_suite(command, trailhead):
    follow("docs/start-test.md", command, trailhead, HIKER)
    assert list(Path("hikes.recordings").glob("*.json"))
    assert "Eagle Ridge" in Path("report.html").read_text("utf-8")


def test_finishing_a_course(command, example):  # noqa: F811
    places = {
        "127.0.0.1:8900": f"127.0.0.1:{example.server_port}",
        "examples/": f"{ROOT.as_posix()}/examples/",
    }
    follow("docs/start-run.md", command, places, {"PASSWORD": "ladder-42"})
    assert [(each["complete"], each["wrong"]) for each in example.attempts.values()] == [(True, [])]


def test_the_recipes(command, pages, tickets):
    Path("photo.png").write_bytes(b"a photo")
    address = {"localhost:8000": f"127.0.0.1:{pages.port}"}
    follow("docs/recipes.md", command, address, {"DESK_PASSWORD": "Zq7-desk"})
    assert list(tickets.values()) == [
        {"title": "Broken door"},
        {"title": "Leak"},
        {"title": "Crack", "photo": "photo.png"},
        {"title": "Draught"},
        {"title": "漏水"},
    ]
    assert "def test_sign_in" in Path("test_sign_in.py").read_text("utf-8")
