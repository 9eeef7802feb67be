"""What goes on under a page: its requests, its console's errors and its downloads. The text is raw."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from urllib.parse import urlsplit

MOST_ENTRIES = 10_000
_DATA = ("document", "xhr", "fetch", "ping", "eventsource")


@dataclass(eq=False)
class Request:
    method: str
    url: str
    kind: str  # as the browser has it: document, xhr, fetch, image, script...
    status: int | None = None  # None while it is unanswered, and 0 once it has ended with no answer
    ms: float | None = None  # until the answer began, or it ended with none
    error: str = ""  # the browser's reason for no answer

    def describe(self) -> str:
        """Without the query, which may hold what was typed."""
        return f"{self.method} {urlsplit(self.url).path}: {self.status or 'no answer'}"

    @property
    def has_failed(self) -> bool:
        return self.status is not None and not 0 < self.status < 400

    @property
    def went_wrong(self) -> bool:
        """A page may give up on a request, and the browser asks for the site's icon by itself."""
        return self.has_failed and self.error != "net::ERR_ABORTED" and not self.url.endswith("/favicon.ico")

    @property
    def is_for_data(self) -> bool:
        """Not for a picture, a script or the like."""
        return self.kind in _DATA


@dataclass(eq=False)
class ConsoleError:
    text: str
    source: str = ""  # the script's address and line


@dataclass(eq=False)
class Download:
    name: str
    file: Path | None = None  # once all of it has come
    has_failed: bool = False


Entry = Request | ConsoleError | Download


class Traffic:
    """One session's entries, numbered from 0 as they began. Only the latest are kept."""

    def __init__(self) -> None:
        self._entries: deque[Entry] = deque(maxlen=MOST_ENTRIES)
        self.count = 0
        self.step_began = 0  # the count when the latest step or goal that acted began to
        self.page_began = 0  # the count when the latest top page was asked for
        self.traced = 0  # the count when the latest trace ended
        self.expected: set[Entry] = set()  # those that an expectation has found

    def add(self, entry: Entry) -> None:
        self._entries.append(entry)
        self.count += 1

    @property
    def lost(self) -> int:
        """How many of the first entries have made way."""
        return self.count - len(self._entries)

    def unsuccessful(self, start: int) -> list[Request]:
        """What scripts have asked for since then, and have not got at the last try."""
        sent = (each for each in self.between(start) if isinstance(each, Request))
        last = {
            (each.method, each.url.partition("?")[0]): each for each in sent if each.kind in ("xhr", "fetch")
        }
        return [each for each in last.values() if each.went_wrong or each.status is None]

    def between(self, start: int, end: int | None = None) -> list[Entry]:
        """Read from the newest backwards, so that a long session does not slow its latest step."""
        latest = islice(reversed(self._entries), 0 if end is None else self.count - end, self.count - start)
        return list(latest)[::-1]
