"""Breaking an app on purpose, and changing it harmlessly."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Page, Route

from ..tasks.app import SqliteApp, Trial

HERE = Path(__file__).parent


def _install(page: Page, file: str, argument: object) -> None:
    page.context.add_init_script(f"({(HERE / file).read_text('utf-8')})({json.dumps(argument)})")


def watch_controls(page: Page) -> list[str]:
    """A list that fills with the controls used, from the next load on."""
    used: list[str] = []
    _install(page, "dead_control.js", None)
    page.context.on(
        "console", lambda message: used.append(message.text[5:]) if message.text[:5] == "used " else None
    )
    return used


def lose_writes(page: Page) -> None:
    """The server saves nothing and sends the browser back to where it was."""

    def answer(route: Route) -> None:
        if route.request.method == "GET":
            route.fallback()
        else:
            route.fulfill(status=303, headers={"location": route.request.frame.url})

    page.context.route("**/*", answer)


def break_app(trial: Trial, last_control: str) -> None:
    """A server loses what the task writes. Any other app ignores the last control that the task uses."""
    if isinstance(trial.app, SqliteApp) and trial.task.expect and not trial.app.writes_by_socket:
        lose_writes(trial.page)
    else:
        _install(trial.page, "dead_control.js", last_control)


def alter_pages(page: Page, script: str) -> None:
    """Run the script on every page, with the helpers of altering.js."""
    helpers = (HERE / "altering.js").read_text("utf-8")
    page.context.add_init_script(f'addEventListener("DOMContentLoaded", () => {{ {helpers}\n{script} }})')


def alter_data(app: SqliteApp, sql: str) -> None:
    with closing(sqlite3.connect(app.folder / app.database)) as database:
        database.executescript(sql)
