"""The small and the large input. Their files are written to the working folder."""

import json
from pathlib import Path
from typing import NamedTuple

from benchmarks.step import pages
from tests.support.pages import PageServer

GOAL, CRITERION, ALREADY_TRUE = f'click "{pages.BUTTON}"', '"Added: 1" is shown', '"Added" is shown'
QUESTIONS = {"shipped": {"type": "noul", "instructions": "Has order 7 been shipped?"}}
TEST = """
def test_adding(surefoot):
    surefoot.verify({goal!r}, url={url!r}, criterion={criterion!r})
"""


class Given(NamedTuple):
    size: str
    url: str
    state: Path  # for `judge`
    questions: Path
    hierarchy: Path
    suite: Path
    test: Path

    @property
    def is_small(self):
        return self.size == "Small"


def small(server: PageServer) -> Given:
    return _written("Small", pages.small(server), 10)


def large(server: PageServer) -> Given:
    return _written("Large", pages.table(server), 1000)


def _written(size: str, url: str, rows: int) -> Given:
    lines = [f"Order {n} has been {'shipped' if n % 2 else 'cancelled'}" for n in range(rows)]
    test = {"name": "Adding", "goal": GOAL, "criterion": CRITERION}
    files = {
        "state.txt": "\n".join(lines),
        "questions.json": json.dumps(QUESTIONS),
        "screen.json": _hierarchy(["Added: 0", *lines]),
        "adding.surefoot.yaml": json.dumps({"target": url, "tests": [test]}),
        "test_adding.py": TEST.format(goal=GOAL, url=url, criterion=CRITERION),
    }
    Path(size).mkdir()
    for name, content in files.items():
        Path(size, name).write_text(content)
    return Given(size, url, *(Path(size, name) for name in files))


def _hierarchy(lines: list[str]) -> str:
    """As `maestro hierarchy` prints it for Android."""

    def node(kind, top, bottom, text="", children=()):
        facts = {"class": f"android.widget.{kind}", "text": text, "bounds": f"[0,{top}][1080,{bottom}]"}
        return {"attributes": facts, "children": children}

    texts = [node("TextView", 40 * n, 40 * n + 40, line) for n, line in enumerate(lines)]
    return json.dumps(node("FrameLayout", 0, 40 * len(lines), children=texts))
