"""Fills a session's Traffic from what the browser tells unasked, so that it costs a step no call."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from itertools import takewhile
from time import monotonic
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from surefoot.core.traffic import MOST_ENTRIES, ConsoleError, Request, Traffic
from surefoot.surfaces.web.addresses import site_of

if TYPE_CHECKING:
    from playwright.sync_api import BrowserContext, CDPSession, Error, Page, Response
    from playwright.sync_api import Request as Sent

_MOST_PROBLEMS = 100


class TrafficWatch:
    def __init__(self, is_ours: Callable[[Page], bool], notify: Callable[[], None]) -> None:
        self.traffic = Traffic()
        self._is_ours = is_ours
        self._notify = notify
        self._open: dict[Sent, tuple[Request, float]] = {}
        self._problems: deque[Request | str] = deque(maxlen=_MOST_PROBLEMS)

    def take_problems(self, page_url: str) -> list[str]:
        """Failed requests and uncaught errors: each once, and without a query, which may hold a token."""
        lines, host = [], urlsplit(page_url).netloc
        while self._problems:
            if isinstance(problem := self._problems.popleft(), str):
                lines.append(f"page error: {problem}")
                continue
            url, answer = urlsplit(problem.url), problem.status or problem.error.removeprefix("net::")
            elsewhere = "" if url.netloc == host else url.netloc.rpartition("@")[2]
            lines.append(f"failed request: {elsewhere}{url.path}: {answer}")
        return list(dict.fromkeys(lines))

    def awaits_script(self, since: float, page_url: str) -> bool:
        """Whether a script of the page's site is on its way. No hook in a page can see an `import()`."""
        recent = takewhile(lambda each: each[1] >= since, reversed(self._open.values()))
        return any(each.kind == "script" and site_of(each.url) == site_of(page_url) for each, _ in recent)

    def listen(self, context: BrowserContext, undo: ExitStack) -> None:
        """On the context, which also hears of a popup's first request and of frames of other sites."""
        handlers: dict[Any, Callable[[Any], None]] = {
            "request": self._on_request,
            "response": self._on_response,
            "requestfailed": lambda sent: self._end(sent, 0),
        }
        for event, handler in handlers.items():
            context.on(event, handler)
            undo.callback(context.remove_listener, event, handler)

    def listen_to_console(self, session: CDPSession) -> None:
        """Playwright's own event would make a handle of each argument of every line that a page logs."""
        session.on("Runtime.consoleAPICalled", self._on_console)
        session.on("Log.entryAdded", lambda event: self._on_logged(event["entry"]))
        session.send("Log.enable")

    def on_page_error(self, error: Error) -> None:
        frames = (line.strip().removeprefix("at ") for line in (error.stack or "").split("\n    at ")[1:2])
        self._problems.append(text := ": ".join(filter(None, (error.name, error.message))))
        self.traffic.add(ConsoleError(f"Uncaught {text}", next(frames, "")))

    def _on_request(self, sent: Sent) -> None:
        from playwright.sync_api import Error

        try:
            is_ours = self._is_ours(sent.frame.page)
            if is_ours and sent.is_navigation_request() and sent.frame.parent_frame is None:
                self.traffic.page_began = self.traffic.count
        except Error:  # a new tab's first request has no frame yet, and a service worker's never has one
            is_ours = sent.service_worker is None
        if is_ours and sent.url.startswith(("http", "file")):
            if len(self._open) >= MOST_ENTRIES:
                del self._open[next(iter(self._open))]
            self._open[sent] = Request(sent.method, sent.url, sent.resource_type), monotonic()
            self.traffic.add(self._open[sent][0])
            self._notify()

    def _on_response(self, response: Response) -> None:
        self._end(response.request, response.status)

    def _end(self, sent: Sent, status: int) -> None:
        if sent in self._open:
            request, began = self._open.pop(sent)
            # The browser's own figure is the better one, since events wait while the test's own code runs.
            timed = sent.timing["responseStart"]
            request.ms = round(timed if timed > 0 else 1000 * (monotonic() - began), 1)
            request.status, request.error = status, "" if status else sent.failure or ""
            if request.went_wrong:
                self._problems.append(request)
            self._notify()

    def _on_console(self, event: dict[str, Any]) -> None:
        if event["type"] in ("error", "assert"):
            frame: dict[str, Any] = next(iter(event.get("stackTrace", {}).get("callFrames", ())), {})
            self.traffic.add(ConsoleError(" ".join(map(_printed, event["args"])), _source(frame)))

    def _on_logged(self, entry: dict[str, Any]) -> None:
        """What the browser itself complains of, such as CORS. A failed request is listed already."""
        if entry["level"] == "error" and entry["source"] != "network":
            self.traffic.add(ConsoleError(entry["text"], _source(entry)))


def _source(place: dict[str, Any]) -> str:
    return f"{place['url']}:{place.get('lineNumber', 0) + 1}" if place.get("url") else ""


def _printed(argument: dict[str, Any]) -> str:
    """An object's members are left out, since the browser cuts their text short where a secret could be."""
    return str(argument.get("value", argument.get("description", argument["type"])))
