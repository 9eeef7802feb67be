"""What the `surefoot` fixture gives a Python test: the package's functions, made for tests."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from surefoot.core.result import Result
from surefoot.suites.bench import CheckedSession, Holdings


class Surefoot:
    """Its sessions end with the test, share a browser, raise unless a verdict is PASS, and are reported."""

    def __init__(self, holdings: Holdings) -> None:
        self._holdings = holdings

    def web(self, url: str | None = None, **options: Any) -> CheckedSession:
        """On the test's `page` fixture if it has one, and otherwise in a fresh context."""
        __tracebackhide__ = True
        request = self._holdings.request
        if "page" in request.fixturenames:
            options.setdefault("page", request.getfixturevalue("page"))
        if url is None and not options.get("page"):
            url = self._holdings.bench.settings.url
        return self._open(url=url, **options)

    def mobile(self, device: str | None = None, **options: Any) -> CheckedSession:
        __tracebackhide__ = True
        return self._open(device=device or self._holdings.bench.settings.device, **options)

    def desktop(self, app: str | Sequence[str] | None = None, **options: Any) -> CheckedSession:
        __tracebackhide__ = True
        return self._open(app=app, **options)

    def verify(self, goal: str | None = None, *, must_pass: bool = True, **options: Any) -> Result:
        __tracebackhide__ = True
        is_web = not options.keys() & {"device", "app", "window"}
        with self._holdings.briefly():
            return (self.web if is_web else self._open)(**options).do(goal, must_pass=must_pass)

    def _open(self, **given: Any) -> CheckedSession:
        __tracebackhide__ = True
        return self._holdings.open(self._holdings.options(given))
