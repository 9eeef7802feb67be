"""Hearing of a person's click, which the page script tells through the console."""

from __future__ import annotations

import json
import secrets
from typing import TYPE_CHECKING

from surefoot.core.screen import Element
from surefoot.surfaces.web.reader import Reader
from surefoot.surfaces.web.wire import read_element, read_groups

if TYPE_CHECKING:
    from playwright.sync_api import ConsoleMessage, Page


class ClickWatch:
    def __init__(self, reader: Reader) -> None:
        self.page: Page | None = None
        self.clicked: Element | None = None
        self._reader = reader
        self._watchword = f"surefoot-{secrets.token_hex(8)}"

    def watch(self, page: Page) -> None:
        """Each frame starts to tell of clicks when it is next read."""
        if page is not self.page:
            self.stop()
            page.on("console", self._on_console)
            self.page = page
            self._reader.watchword = self._watchword

    def stop(self) -> None:
        if self.page:
            self.page.remove_listener("console", self._on_console)
        self.page = None

    def _on_console(self, message: ConsoleMessage) -> None:
        if self.clicked or not message.text.startswith(self._watchword):
            return
        told = json.loads(message.text.removeprefix(self._watchword))
        for view, placement in self._reader.composer.placements.items():
            if view.owns(told["element"][0]):
                element = read_element(told["element"], read_groups(told["groups"]), view.site)
                self.clicked = placement.element(element)
