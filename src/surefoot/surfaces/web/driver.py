"""One Playwright for each thread, since its synchronous API allows no more."""

from __future__ import annotations

import asyncio
import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from surefoot.core.errors import UsageError

if TYPE_CHECKING:
    from playwright.sync_api import Playwright


class _Shared(threading.local):
    playwright: Playwright | None = None
    users = 0


_shared = _Shared()


@contextmanager
def running_playwright() -> Iterator[Playwright]:
    """The thread's Playwright. One that we start stops with its last user; anyone else's is left running."""
    from playwright.sync_api import sync_playwright

    if _shared.playwright is None:
        if foreign := _started_by_others():
            yield foreign
            return
        _shared.playwright = sync_playwright().start()
    playwright = _shared.playwright
    _shared.users += 1
    try:
        yield playwright
    finally:
        _shared.users -= 1
        if not _shared.users:
            _shared.playwright = None
            playwright.stop()


def _started_by_others() -> Playwright | None:
    from playwright.sync_api import Playwright

    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        return None
    # Playwright keeps no list of its instances.
    for candidate in gc.get_objects():
        if type(candidate) is Playwright and candidate._loop is loop:
            return candidate
    raise UsageError(
        "Surefoot cannot drive a browser inside a running asyncio loop; call it with asyncio.to_thread."
    )
