"""Gives each action the writes and errors that it caused, from what pages and the browser tell unasked."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urlsplit

from surefoot.core.action import Aftermath, Write
from surefoot.core.screen import ERROR_PAGE
from surefoot.language.tone import is_refusal
from surefoot.surfaces.web.addresses import site_of
from surefoot.surfaces.web.script import BINDING
from surefoot.surfaces.web.unhooked import UnhookedWrites

if TYPE_CHECKING:
    from playwright.sync_api import CDPSession, Page, Response

_MOST_ACTIONS = 200
_LONGEST_EFFECT = 10.0  # seconds after an input, for a request whose cause is not known
_REDIRECTED, _NO_CONTENT = 303, 204


class _Post(NamedTuple):
    """A form that was sent, and whose answer is to be a frame's next page."""

    aftermath: Aftermath
    key: str
    url: str

    def end(self, status: int) -> None:
        self.aftermath.writes[self.key] = replace(self.aftermath.writes[self.key], status=status)


class WriteLog:
    def __init__(self, notify: Callable[[], None]) -> None:
        self.latest = Aftermath()
        self._actions: deque[tuple[float, Aftermath]] = deque(maxlen=_MOST_ACTIONS)
        self._sending: dict[str, _Post] = {}  # by frame
        self._arrived: list[_Post] = []  # their pages have not been read yet
        self._may_post = False
        self._held: list[Callable[[], None]] | None = None
        self.began = 0.0
        self.unhooked = UnhookedWrites(self._in_progress, notify)

    def _in_progress(self) -> Aftermath | None:
        return self.latest if self._may_post and monotonic() - self.began < _LONGEST_EFFECT else None

    def begin(self, *, is_input: bool) -> None:
        """An action is about to be sent. News is held until `date` says when that was."""
        self.latest, self._may_post, self._held = Aftermath(), is_input, []
        self.began = monotonic()
        self.unhooked.awaited.clear()

    def date(self, since: float) -> None:
        """By the page's clock, which may not be ours."""
        self._actions.append((since, self.latest))
        held, self._held = self._held, None
        for take in held or ():
            take()

    def _take(self, news: Callable[[], None]) -> None:
        if self._held is None:
            news()
        else:
            self._held.append(news)

    def carry_on(self) -> None:
        """A native dialog is about to be answered. What the held script then sends is that answer's doing."""
        if self._actions:
            self.begin(is_input=True)
            self.date(self._actions[-1][0])

    def listen(self, session: CDPSession, page: Page) -> None:
        """Blocks, so it is run through the Bridge."""
        session.on(
            "Runtime.bindingCalled",
            lambda event: self._take(partial(self._on_told, event["payload"], page.url)),
        )
        session.on("Page.frameRequestedNavigation", lambda event: self._on_leaving(event, page))
        session.on("Page.frameNavigated", lambda event: self._on_arrival(event["frame"]))
        session.on("Page.frameStoppedLoading", lambda event: self._on_stopped(event["frameId"]))
        # In this order, so that a page which arrives between the two calls gets the binding too.
        session.send("Runtime.enable")
        session.send("Runtime.addBinding", {"name": BINDING})

    def read(self, reply: dict[str, Any], top_url: str) -> None:
        """Takes in what came with the reading of a frame."""
        for happening in reply["happenings"]:
            self._take(partial(self._note, happening, top_url))
        for post in [each for each in self._arrived if reply["status"]]:
            # The browser's own page stands in for an error that came with no page.
            if reply["url"].partition("#")[0] == post.url or reply["url"].startswith(ERROR_PAGE):
                post.end(_REDIRECTED if reply["redirected"] else reply["status"])
                self._arrived.remove(post)

    def on_response(self, response: Response) -> None:
        """A page cannot tell that its write failed after a 307, nor in a frame that nobody reads."""
        sent = first = response.request
        if response.status < 400 or sent.method == "GET":
            return
        while first.redirected_from:
            first = first.redirected_from
        if first is not sent or sent.is_navigation_request():
            self._take(partial(self._fail, sent.method, urlsplit(first.url).path, response.status))

    def _fail(self, method: str, path: str, status: int) -> None:
        """Under a key of its own, since the page's account of that write may be still to come."""
        for _, aftermath in reversed(self._actions):
            for key, write in reversed(aftermath.writes.items()):
                if (write.method, write.path) == (method, path):
                    if write.status is None or write.status == _REDIRECTED:
                        aftermath.writes[f"{key}:answer"] = replace(write, status=status)
                    return

    def _on_told(self, payload: str, top_url: str) -> None:
        # The page's own scripts can call the binding too.
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            self._note(json.loads(payload), top_url)

    def _note(self, told: dict[str, Any], top_url: str) -> None:
        if "method" in told:
            self.unhooked.leave_to_page(told["method"], told["url"])
        since, aftermath = next(
            (each for each in reversed(self._actions) if each[0] <= told["at"]), (0, None)
        )
        # What a page sends as it loads is not the doing of the action that led to it.
        if aftermath is None or since < told["loaded"]:
            return
        if "unheard" in told:
            aftermath.left_unheard = bool(told["unheard"])
            return
        if "error" in told:
            aftermath.error = aftermath.error or str(told["error"])
            return
        aftermath = next((each for _, each in self._actions if told["id"] in each.writes), aftermath)
        known = aftermath.writes.get(told["id"])
        is_own = site_of(told["url"]) in (site_of(top_url), site_of(told["page"]))
        # Analytics are posted, and seldom hold what was typed.
        is_data = told["method"] not in ("POST", "SEND") or (told.get("typed") and not told.get("keepalive"))
        is_denied = bool(told.get("denied")) or any(map(is_refusal, told.get("said", ())))
        if (known or is_own or is_data) and (not known or known.status is None or is_denied):
            aftermath.writes[told["id"]] = Write(
                str(told["method"]),
                urlsplit(told["url"]).path,
                None if told["status"] is None else int(told["status"]),
                has_errors=bool(told.get("errors")),
                is_denied=is_denied,
                is_keepalive=bool(told.get("keepalive")),
                is_typed=bool(told.get("typed")),
                is_abandoned=bool(told.get("abandoned") or (known and known.is_abandoned)),
                is_elsewhere=known.is_elsewhere if known else not is_own,
                is_background=bool(told["background"]),
                operation=told["operation"],
                content=told["content"],
            )

    def _on_leaving(self, event: dict[str, Any], page: Page) -> None:
        self._on_stopped(event["frameId"])
        url = event["url"].partition("#")[0]
        is_post = event["reason"] == "formSubmissionPost" and event["disposition"] == "currentTab"
        if is_post and self._may_post and site_of(url) == site_of(page.url):
            key = f"form:{len(self.latest.writes)}"
            self.latest.writes[key] = Write("POST", urlsplit(url).path)
            self._sending[event["frameId"]] = _Post(self.latest, key, url)

    def _on_arrival(self, frame: dict[str, Any]) -> None:
        if post := self._sending.pop(frame["id"], None):
            failed = frame.get("unreachableUrl", "").partition("#")[0]
            post.end(0 if failed == post.url else _REDIRECTED)
            self._arrived = [post] if post.url in (failed, frame["url"]) else []
        if "parentId" not in frame:
            self._take(self._abandon)

    def _abandon(self) -> None:
        for _, aftermath in self._actions:
            for key, write in aftermath.writes.items():
                if write.status is None:
                    aftermath.writes[key] = replace(write, is_abandoned=True)

    def _on_stopped(self, frame_id: str) -> None:
        """A form that brought no page was answered with a download, or with no content."""
        if post := self._sending.pop(frame_id, None):
            post.end(_NO_CONTENT)
