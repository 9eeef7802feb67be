"""Each distinct screen on the way through an app's tasks, saved once and shown again without the app."""

import json
import pickle
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Browser, Page, Response, Route
from playwright.sync_api import Error as BrowserError

from benchmarks.tasks.app import App
from benchmarks.tasks.task import Task

CACHE = Path(__file__).parents[2] / ".cache" / "names"
SAVING, RESTORING = (
    Path(__file__).with_name(f"{name}.js").read_text("utf-8") for name in ("saving", "restoring")
)
LEAST_NEW_KINDS = 3  # of control, for a screen to be distinct
MS_TO_DRAW = 400


@dataclass
class Saved:
    screens: list[tuple[str, str]] = field(default_factory=list)  # the address and the tree of each
    files: dict[str, tuple[str, bytes]] = field(default_factory=dict)  # the type and content, by address


def saved(app: App, tasks: Sequence[Task], browser: Browser, sample: str) -> Saved:
    file = CACHE / f"{app.name}.{sample}.pickle"
    if not file.exists():
        found, kinds = Saved(), set[str]()
        with app.running(browser):
            for task in tasks:
                _walk(app, task, found, kinds)
        CACHE.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(found))
    return pickle.loads(file.read_bytes())


def _walk(app: App, task: Task, found: Saved, kinds: set[str]) -> None:
    def keep(answer: Response) -> None:
        if answer.request.resource_type in ("stylesheet", "font", "image") and answer.url not in found.files:
            with suppress(BrowserError):
                found.files[answer.url] = (answer.headers.get("content-type", ""), answer.body())

    with app.open(task, load=False) as trial:
        page = trial.page
        page.set_default_timeout(120_000)
        page.on("response", keep)
        page.on("dialog", lambda dialog: dialog.accept())
        session = page.context.new_cdp_session(page)
        page.goto(app.url + task.start)
        page.wait_for_selector(app.ready)
        for call in (*task.solve, None):
            page.wait_for_timeout(MS_TO_DRAW)
            asked = {"expression": f"({SAVING.rstrip().rstrip(';')})(getEventListeners)"}
            with suppress(BrowserError, KeyError):  # The page is on its way to another.
                answer = session.send("Runtime.evaluate", asked | {"includeCommandLineAPI": True})
                screen = json.loads(answer["result"]["value"])
                if len(set(screen["kinds"]) - kinds) >= LEAST_NEW_KINDS:
                    kinds.update(screen["kinds"])
                    found.screens.append((page.url, json.dumps(screen["tree"])))
            try:
                call and trial.call(*call)
            except BrowserError as error:
                print(f"{task.id} stopped at {call[:2]}: {error.message.splitlines()[0]}", flush=True)
                return


def shown(app: Saved, browser: Browser) -> Iterator[Page]:
    """Every request is answered from what was saved."""

    def answer(route: Route) -> None:
        if route.request.is_navigation_request():
            route.fulfill(content_type="text/html", body="<!doctype html><meta charset=utf-8>")
        elif file := app.files.get(route.request.url):
            route.fulfill(content_type=file[0], body=file[1])
        else:
            route.abort()

    with browser.new_context() as context:
        context.route("**", answer)
        for url, tree in app.screens:
            with context.new_page() as page:
                page.goto(url)
                page.evaluate(RESTORING, tree)
                yield page
