"""The viewport, the locale and the trust in certificates: for a new context, or a page that is open."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from surefoot.core.errors import UsageError

if TYPE_CHECKING:
    from playwright.sync_api import Page, ViewportSize

VIEWPORT: ViewportSize = {"width": 1280, "height": 800}


@dataclass(frozen=True)
class Emulation:
    viewport: tuple[int, int] | None = None
    locale: str | None = None
    ignore_https_errors: bool = False

    @property
    def _size(self) -> ViewportSize | None:
        return {"width": self.viewport[0], "height": self.viewport[1]} if self.viewport else None

    def context_options(self, *, headed: bool) -> dict[str, Any]:
        size = self._size or (None if headed else VIEWPORT)
        return {
            "viewport": size,
            "no_viewport": size is None,
            "locale": self.locale,
            "ignore_https_errors": self.ignore_https_errors,
        }

    def impose(self, page: Page, undo: ExitStack) -> None:
        """On someone else's page, until the session ends. Blocks, so it is run through the Bridge."""
        from playwright.sync_api import Error

        size, before = self._size, page.viewport_size
        if size and size != before:
            page.set_viewport_size(size)
            if before:
                undo.callback(page.set_viewport_size, before)
        translates = self.locale and page.evaluate("navigator.language") != self.locale
        if not (translates or self.ignore_https_errors):
            return
        try:
            session = page.context.new_cdp_session(page)
            undo.callback(session.detach)
            if self.ignore_https_errors:
                session.send("Security.setIgnoreCertificateErrors", {"ignore": True})
            if translates:
                session.send("Emulation.setLocaleOverride", {"locale": self.locale})
                agent = {"userAgent": page.evaluate("navigator.userAgent"), "acceptLanguage": self.locale}
                session.send("Emulation.setUserAgentOverride", agent)
        except Error:
            raise UsageError(
                "--locale and --ignore-https-errors cannot be set on this page, whose context has a locale "
                "of its own or is not Chromium's; give them to the context when you make it."
            ) from None
