"""An app under test: how it is started, reset, signed in to and read.

with chromium() as browser, APPS["django"]().running(browser) as app:
    for task in app.tasks:
        with app.open(task) as trial:
            ...  # drive trial.page, or call trial.solve()
            trial.judge().done
"""

import inspect
import json
import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, Self

from playwright.sync_api import Browser, Page

from .hosting import Command, chromium, free_port, serving
from .judge import Data, Judgement, judge
from .task import Task, load_rewordings, load_tasks

__all__ = ["PASSWORD", "App", "SqliteApp", "StorageApp", "Trial", "chromium"]

PASSWORD = "harbour-Lantern-42"  # of every seeded account


class App:
    """Subclasses live in apps/NAME/, beside their tasks.yaml."""

    name: ClassVar[str]
    home: ClassVar[str] = ""  # the path of the first page
    ready: ClassVar[str] = "body"  # a selector that matches once a page has been drawn
    writes_by_socket: ClassVar[bool] = False

    url: str
    folder: Path  # this run's own data

    def command(self, port: int) -> Command:
        """Install the app if need be, and say how to start it."""
        raise NotImplementedError

    def sign_in(self, page: Page, user: str) -> None:
        """Apps without accounts have nothing to do."""

    def reset(self) -> None:
        """Put the server's data back. What the browser stores goes with its context."""

    def data(self, page: Page) -> Data:
        return {}

    def server_data(self) -> Data:
        """That part of the data which the server keeps. Any thread may ask for it."""
        return self.data(None)

    @property
    def source(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

    @cached_property
    def tasks(self) -> list[Task]:
        return load_tasks(self.name, self.source / "tasks.yaml")

    @cached_property
    def rewordings(self) -> list[Task]:
        return load_rewordings(self.tasks, self.source / "rewordings.yaml")

    @contextmanager
    def running(self, browser: Browser) -> Iterator[Self]:
        self._browser = browser
        self._sessions: dict[str | None, Any] = {None: None}
        with TemporaryDirectory(prefix=f"surefoot-{self.name}-") as folder:
            self.folder, port = Path(folder), free_port()
            with serving(self.command(port), port, self.folder) as root:
                self.url = root + self.home
                self.reset()
                yield self

    @contextmanager
    def open(self, task: Task, *, load: bool = True) -> Iterator["Trial"]:
        """The task's first page, in a fresh context, on fresh data. Without `load`, a blank tab."""
        session = self._session(task.user)
        self.reset()
        with self._browser.new_context(
            base_url=self.url, locale=task.locale, storage_state=session
        ) as context:
            page = context.new_page()
            if load:
                page.goto(self.url + task.start)
                page.wait_for_selector(self.ready)
            yield Trial(self, task, page)

    def _session(self, user: str | None) -> Any:
        if user not in self._sessions:
            with self._browser.new_context(base_url=self.url) as context:
                self.sign_in(context.new_page(), str(user))
                self._sessions[user] = context.storage_state()
        return self._sessions[user]


class SqliteApp(App):
    """An app whose server has seeded its database by the time that it listens."""

    database: ClassVar[str] = "data.db"
    tables: ClassVar[Mapping[str, str]]  # a query for each; its first column is the record's id
    attached: ClassVar[tuple[str, ...]] = ()  # other databases that the queries read; the app resets them

    def reset(self) -> None:
        live, seed = self.folder / self.database, self.folder / "seed.db"
        source, target = (seed, live) if seed.exists() else (live, seed)
        with closing(sqlite3.connect(source)) as reader, closing(sqlite3.connect(target)) as writer:
            reader.backup(writer)

    def data(self, page: Page) -> Data:
        with closing(sqlite3.connect(self.folder / self.database)) as database:
            database.row_factory = sqlite3.Row
            for path in self.attached:
                database.execute("attach ? as ?", (str(self.folder / path), path))
            return {
                table: {row[0]: dict(list(dict(row).items())[1:]) for row in database.execute(query)}
                for table, query in self.tables.items()
            }


class StorageApp(App):
    """An app without accounts that keeps {table: [records with an id]} under one key of localStorage."""

    key: ClassVar[str]
    seed: ClassVar[Mapping[str, list[dict[str, Any]]]]

    def sign_in(self, page: Page, user: str) -> None:
        """What a returning user brings along is the data."""
        page.goto(self.url)
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [self.key, json.dumps(self.seed)])

    def server_data(self) -> Data:
        return {}

    def data(self, page: Page) -> Data:
        origins = page.context.storage_state()["origins"]
        stored = {item["name"]: item["value"] for origin in origins for item in origin["localStorage"]}
        tables = json.loads(stored[self.key])
        return {table: {record.pop("id"): record for record in tables[table]} for table in self.seed}


class Trial:
    """One attempt at a task."""

    def __init__(self, app: App, task: Task, page: Page) -> None:
        self.app, self.task, self.page = app, task, page
        self._before = app.data(page)

    def solve(self) -> None:
        """Run the scripted solution. That of an impossible task ends on the proof that it is one."""
        self.page.on("dialog", lambda dialog: dialog.accept())
        for call in self.task.solve:
            self.call(*call)

    def call(self, method: str, *arguments: Any) -> None:
        options = arguments[-1] if isinstance(arguments[-1], dict) else {}
        getattr(self.page, method)(*arguments[: -1 if options else None], **options)
        self.page.wait_for_load_state()

    def judge(self, patience: float = 1.0) -> Judgement:
        """A save may still be on its way, so "not done" stands only after `patience` seconds."""
        deadline = time.monotonic() + patience
        while True:
            page = self.page.context.pages[-1]
            judgement = judge(self.task, self._before, self.app.data(self.page), page)
            if judgement.done or time.monotonic() >= deadline:
                return judgement
            page.wait_for_timeout(200)
