"""What the `surefoot` fixture gives a Python test: the package's functions, made for tests."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from surefoot.api.settings import read_options
from surefoot.core.result import Result
from surefoot.suites.document import Table, Text
from surefoot.suites.layers import options_for
from surefoot.suites.reading import read_suite
from surefoot.suites.resources import Resources
from surefoot.suites.session import CheckedSession
from surefoot.suites.signing_in import signed_in


class Surefoot:
    """Its sessions end with the test, share a browser, raise unless a verdict is PASS, and are reported."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources

    def web(self, url: str | None = None, **options: Any) -> CheckedSession:
        """On the test's `page` fixture if it has one, and otherwise in a fresh context."""
        __tracebackhide__ = True
        request = self._resources.request
        if "page" in request.fixturenames:
            options.setdefault("page", request.getfixturevalue("page"))
        if url is None and not options.get("page"):
            url = self._resources.shared.settings.url
        return self._open(url=url, **options)

    def mobile(self, device: str | None = None, **options: Any) -> CheckedSession:
        __tracebackhide__ = True
        return self._open(device=device or self._resources.shared.settings.device, **options)

    def desktop(self, app: str | Sequence[str] | None = None, **options: Any) -> CheckedSession:
        __tracebackhide__ = True
        return self._open(app=app, **options)

    def suite(
        self, file: str | Path, url: str | None = None, *, sign_in: bool = True, **options: Any
    ) -> CheckedSession:
        """As a test of that suite starts: on its target, with its inputs and consent, signed in.

        The file is relative to the test's own, and `url` to the suite's address.
        """
        __tracebackhide__ = True
        resources, shared = self._resources, self._resources.shared
        path = (resources.request.path.parent / file).resolve()
        suite = shared.suites[path] = shared.suites.get(path) or read_suite(path)
        block = Table({"target": Text(url)} if url else {})
        block.span = suite.block.span
        own, chosen = read_options(options), options_for(suite, block, shared.settings, shared.flags)
        inputs = {each.name: each for each in (*chosen.inputs, *own.get("inputs", ()))}
        own |= {"inputs": tuple(inputs.values()), "allow": chosen.allow.union(own.get("allow", ()))}
        session = signed_in(suite if sign_in else None, replace(chosen, **own), resources)
        session.flows = suite.flows
        return session

    def verify(self, goal: str | None = None, *, must_pass: bool = True, **options: Any) -> Result:
        __tracebackhide__ = True
        is_web = not options.keys() & {"device", "app", "window"}
        with self._resources.briefly():
            return (self.web if is_web else self._open)(**options).do(goal, must_pass=must_pass)

    def _open(self, **given: Any) -> CheckedSession:
        __tracebackhide__ = True
        return self._resources.open(self._resources.options(given))
