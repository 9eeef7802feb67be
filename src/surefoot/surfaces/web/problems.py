"""Failed requests and uncaught errors, as the browser's console has them. No verdict rests on these."""

from __future__ import annotations

import re
from collections import deque
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

if TYPE_CHECKING:
    from playwright.sync_api import CDPSession

_MOST_KEPT = 100
_ANSWER = re.compile(r"status of (\d+)|net::(\w+)")


class ProblemLog:
    def __init__(self) -> None:
        self._errors: deque[str] = deque(maxlen=_MOST_KEPT)
        self._requests: deque[tuple[str, str]] = deque(maxlen=_MOST_KEPT)  # the address and the answer

    def listen(self, session: CDPSession) -> None:
        """Blocks, so it is run through the Bridge. The errors come once the Runtime domain is enabled."""
        session.on("Runtime.exceptionThrown", lambda event: self._on_error(event["exceptionDetails"]))
        session.on("Log.entryAdded", lambda event: self._on_entry(event["entry"]))
        session.send("Log.enable")

    def take(self, page_url: str) -> list[str]:
        """Each once, and without its query, which may hold a token."""
        lines, host = [f"page error: {each}" for each in self._errors], urlsplit(page_url).netloc
        for url, answer in self._requests:
            parts = urlsplit(url)
            elsewhere = "" if parts.netloc == host else parts.netloc.rpartition("@")[2]
            lines.append(f"failed request: {elsewhere}{parts.path}: {answer}")
        self._errors.clear()
        self._requests.clear()
        return list(dict.fromkeys(lines))

    def _on_error(self, details: dict[str, Any]) -> None:
        thrown = details.get("exception", {})
        text = str(thrown.get("description") or thrown.get("value") or details["text"])
        self._errors.append(text.partition("\n    at ")[0])

    def _on_entry(self, entry: dict[str, Any]) -> None:
        url, answer = entry.get("url", ""), _ANSWER.search(entry["text"])
        # The browser asks for the icon by itself.
        if entry["source"] == "network" and answer and not url.endswith("/favicon.ico"):
            self._requests.append((url, answer[1] or answer[2]))
