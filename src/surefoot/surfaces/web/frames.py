"""One frame's script, and what it last reported."""

from __future__ import annotations

import json
from collections.abc import Iterator
from time import monotonic
from typing import TYPE_CHECKING, Any

from surefoot.core.errors import Obstructed
from surefoot.core.screen import ERROR_PAGE, Element
from surefoot.surfaces.web.addresses import site_of
from surefoot.surfaces.web.script import HANDLE, page_script
from surefoot.surfaces.web.wire import apply_parts, read_element, read_groups

if TYPE_CHECKING:
    from playwright.sync_api import ElementHandle, Frame

    from surefoot.surfaces.web.devtools import DevTools


class FrameView:
    """Methods that talk to the browser block, so they are run through the Bridge."""

    def __init__(
        self, frame: Frame, devtools: DevTools, parent: FrameView | None = None, ref: str = ""
    ) -> None:
        self.frame = frame
        self.parent = parent
        self.ref = ref  # of the <iframe> in the parent
        self.children: dict[str, FrameView] = {}
        self.reply: dict[str, Any] = {}
        self.read_at = 0.0
        self.elements: list[Element] = []
        self.panes: list[Element] = []
        self.site = ""
        self.readable = False
        self._devtools = devtools

    @property
    def known(self) -> str:
        return str(self.reply.get("known", ""))

    @property
    def document(self) -> str:
        return self.known.partition("/")[0]

    @property
    def is_error_page(self) -> bool:
        return (self.reply.get("status") or 0) >= 400 or self.reply.get("url", "").startswith(ERROR_PAGE)

    def owns(self, ref: str) -> bool:
        return ref.partition(":")[0] == self.document

    def walk(self) -> Iterator[FrameView]:
        yield self
        for child in self.children.values():
            yield from child.walk()

    def ask(self, command: str, **options: Any) -> Any:
        call = f"{HANDLE}?.call({json.dumps(json.dumps([command, options]))})"
        while (text := self._devtools.evaluate(self.frame, call)) is None:
            self.frame.evaluate(page_script(late=True))
            self._devtools.find_listeners(self.frame)
        answer = json.loads(text)
        if "obstacle" in answer:
            raise Obstructed(answer["obstacle"])
        return answer["value"]

    def read(self, command: str, **options: Any) -> dict[str, Any]:
        """Run a command that reports the frame, and take in what it says."""
        reply = self._take(command, options)
        while self.reply["suspects"] and self._devtools.find_closed_roots(self.frame):
            self._take("report", {"watch": options["watch"]})
            self.reply = reply | self.reply
        self._find_children()
        return reply

    def node(self, ref: str) -> ElementHandle | None:
        return self.frame.evaluate_handle(f"ref => {HANDLE}?.node(ref)", ref).as_element()

    def _take(self, command: str, options: dict[str, Any]) -> dict[str, Any]:
        # A call that was given up on may finish at any time, so each builds on the list that it named.
        earlier = self.elements
        reply: dict[str, Any] = self.ask(command, known=self.known, **options)
        self.site = site_of(reply["origin"]) or (self.parent.site if self.parent else "")
        chains = read_groups(reply["groups"])
        parts = reply.pop("parts")
        unchanged = parts is None or parts == [[0, len(earlier)]]
        self.elements = earlier if unchanged else apply_parts(earlier, parts, chains, self.site)
        self.panes = [read_element(row, chains, self.site) for row in reply["panes"]]
        self.reply, self.read_at = reply, monotonic()
        return reply

    def _find_children(self) -> None:
        children = {}
        for ref, *_ in self.reply["frames"]:
            child = self.children.get(ref)
            if child is None or child.frame.is_detached():
                node = self.node(ref)
                frame = node and node.content_frame()
                child = FrameView(frame, self._devtools, self, ref) if frame else None
            if child:
                children[ref] = child
        self.children = children
