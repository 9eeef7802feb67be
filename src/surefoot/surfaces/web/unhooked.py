"""Writes that the page's script cannot see: a page that loaded first may have kept the real `fetch`."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from surefoot.core.action import Aftermath, Write
from surefoot.surfaces.web.addresses import site_of

if TYPE_CHECKING:
    from playwright.sync_api import Page, Request

_READING = ("GET", "HEAD", "OPTIONS")


class UnhookedWrites:
    """The browser does not say what caused a request, so each goes to the action that `current` gives."""

    def __init__(self, current: Callable[[], Aftermath | None], notify: Callable[[], None]) -> None:
        self.awaited: set[Request] = set()  # reads too, since a write may follow one
        self._current = current
        self._notify = notify
        self._hooked: set[tuple[str, str]] = set()
        self._sent: dict[Request, tuple[Aftermath, str]] = {}
        self._numbers = count()

    def listen(self, page: Page, is_late: Callable[[], bool], undo: ExitStack) -> None:
        handlers: dict[Any, Callable[[Any], None]] = {
            "request": lambda sent: self._on_request(sent, page.url) if is_late() else None,
            "response": lambda response: self._end(response.request, response.status),
            "requestfailed": lambda sent: self._end(sent, None if "ABORTED" in (sent.failure or "") else 0),
        }
        for event, handler in handlers.items():
            page.on(event, handler)
            undo.callback(page.remove_listener, event, handler)

    def leave_to_page(self, method: str, url: str) -> None:
        """The page's script does see such requests. Its word may come before or after the browser's."""
        self._hooked.add(kind := (method, urlsplit(url).path))
        for sent in [each for each in self._sent if (each.method, urlsplit(each.url).path) == kind]:
            aftermath, key = self._sent.pop(sent)
            del aftermath.writes[key]

    def _on_request(self, sent: Request, top_url: str) -> None:
        aftermath, path = self._current(), urlsplit(sent.url).path
        if not aftermath or sent.resource_type != "fetch" or site_of(sent.url) != site_of(top_url):
            return
        self.awaited.add(sent)
        if sent.method not in _READING and (sent.method, path) not in self._hooked:
            key = f"unhooked:{next(self._numbers)}"
            aftermath.writes[key] = Write(sent.method, path, content=hash(sent.post_data_buffer))
            self._sent[sent] = aftermath, key

    def _end(self, sent: Request, status: int | None) -> None:
        self.awaited.discard(sent)
        self._notify()
        if sent in self._sent:
            aftermath, key = self._sent[sent]
            if (write := aftermath.writes[key]).status is None:
                aftermath.writes[key] = replace(write, status=status, is_abandoned=status is None)
