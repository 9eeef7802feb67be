import runpy
import threading
from pathlib import Path

import pytest

from surefoot.api.session import Session
from surefoot.api.settings import resolve
from surefoot.course import journey, media

EXAMPLE = Path(__file__).parents[2] / "examples" / "course"
SITES = Path(__file__).parent / "sites"
# Pages report to the server, which is the judge of what was done.
# Beacons may overtake each other, so each carries its place in the order.
TELL = """<script>let tellings = 0;
const tell = (what) => navigator.sendBeacon(`/told?at=${Date.now() + tellings++ / 1000}`, what);</script>"""


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(journey, "LOCKED_SECONDS", 0.3)
    monkeypatch.setattr(journey, "QUIET_SECONDS", 0.1)
    monkeypatch.setattr(media, "STALL_SECONDS", 8)


@pytest.fixture
def example():
    with runpy.run_path(str(EXAMPLE / "server.py"))["Course"]() as course:
        course.folder = EXAMPLE
        threading.Thread(target=course.serve_forever, args=(0.01,), daemon=True).start()
        yield course
        course.shutdown()


class Script:
    """A person who gives these replies in turn. A function gives a reply, or acts on the page."""

    def __init__(self, replies):
        self.replies, self.asked = list(replies), []

    def ask(self, question, watch):
        self.asked.append(question)
        assert self.replies, f"asked once too often: {question}"
        reply = self.replies.pop(0)
        answer = reply(question) if callable(reply) else reply
        for _ in range(200):
            if answer := answer or watch():
                return answer
        raise AssertionError(f"nothing came of acting on the page: {question}")


class Player:
    def __init__(self, page, pages):
        self.page, self.pages, self.events = page, pages, []
        pages.add((EXAMPLE / "site" / "lesson.webm").read_bytes(), "/clip.webm")

    def __call__(self, html, goal="Finish the course", replies=None, **options):
        """`html` is a page, or the name of a file in sites/. With replies, a person is there."""
        if html.endswith(".html"):
            for file in SITES.iterdir():
                self.pages.add(file.read_text("utf-8") + TELL, f"/{file.name}")
        url = self.pages.url(f"/{html}") if html.endswith(".html") else self.pages.add(TELL + html)
        self.person = None if replies is None else Script(replies)
        self.pages.requests.clear()
        given = resolve({"url": url, "page": self.page, "max_steps": 80, "max_seconds": 90} | options)
        with Session(*given, person=self.person, listener=self.events.append) as session:
            result = session.do(goal)
        print(result.message, *result.steps, sep="\n")  # shown when a test fails
        assert not (self.person and self.person.replies), result.message
        return result

    @property
    def told(self):
        self.page.evaluate("fetch('/flush')")
        told = sorted(self.pages.received("/told"), key=lambda request: float(request.query["at"]))
        return [request.body.decode() for request in told]


@pytest.fixture
def play(page, pages):
    return Player(page, pages)
