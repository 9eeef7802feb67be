"""The pages of a gallery and their cases: reading them, building them, and trying one."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Literal, NamedTuple

import yaml
from playwright.sync_api import Error, Page

import surefoot

from ..tasks.apps.bundle import bundled_site
from ..tasks.install import once

GALLERY = Path(__file__).parent / "gallery"
HEAD = """<!doctype html><meta charset="utf-8"><title>Gallery</title>
<style>body { font-family: sans-serif; margin: 16px }</style>
<script>
  window.state = {};
  window.keep = (key, value) => void (window.state[key] = value);
  window.scene = location.search.slice(1);
</script>
"""
BUNDLE = '<link rel="stylesheet" href="page.css"><div id="root"></div><script src="page.js"></script>'
PATIENCE = 2000  # ms for a page that saves its state a little after the input


@dataclass(frozen=True)
class Case:
    page: Path  # its YAML file
    name: str
    steps: list[str]
    state: dict = field(default_factory=dict)  # all that the page must have kept afterwards
    scene: str = ""
    passes: bool = True  # False where the steps cannot be done, or state what is untrue
    quick: bool = False

    def __str__(self) -> str:
        return f"{self.page.stem}: {self.name}"


class Outcome(NamedTuple):
    kind: Literal["held", "missed", "false PASS"]
    verdict: str
    message: str
    state: dict


def read_cases(folder: Path) -> list[Case]:
    pages = sorted(folder.glob("*.yaml"))
    return [Case(page, name, **case) for page in pages for name, case in _read(page)["cases"].items()]


def _read(page: Path) -> dict:
    return yaml.safe_load(page.read_text(encoding="utf-8"))


def build(page: Path) -> Path:
    """The folder to serve. An HTML page needs no package, and a script is bundled with those it lists."""
    name = f"gallery-{page.stem}"
    if (written := page.with_suffix(".html")).exists():
        html = HEAD + written.read_text(encoding="utf-8")
        return once(name, html, lambda folder: (folder / "index.html").write_text(html, encoding="utf-8"))
    return bundled_site(name, HEAD + BUNDLE, page.with_suffix(".jsx"), *_read(page)["packages"])


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def served(page: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=build(page))) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def attempt(case: Case, url: str, tab: Page, scratch: Path) -> Outcome:
    (file := scratch / "report.txt").write_text("figures")
    with surefoot.web(f"{url}?{case.scene}", page=tab, output=scratch) as ui:
        result = ui.do(steps=case.steps, inputs={"file": str(file)}, yes=True, max_seconds=90)
    state = _state(tab, case.state)
    has_passed, is_right = result.verdict == "PASS", state == case.state
    if has_passed and not (is_right and case.passes):
        return Outcome("false PASS", result.verdict, result.message, state)
    kind = "held" if is_right and has_passed == case.passes else "missed"
    return Outcome(kind, result.verdict, result.message, state)


def _state(tab: Page, wanted: dict) -> dict:
    has_all = "(all) => Object.entries(all).every(([key, json]) => JSON.stringify(state[key]) === json)"
    texts = {
        key: json.dumps(value, separators=(",", ":"), ensure_ascii=False) for key, value in wanted.items()
    }
    with suppress(Error):
        tab.wait_for_function(has_all, arg=texts, timeout=PATIENCE)
    return json.loads(tab.evaluate("JSON.stringify(state)"))
