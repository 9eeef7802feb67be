"""The DevTools protocol: a short way into the page, and listeners and closed shadow roots made unseen."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from surefoot.surfaces.web.script import HANDLE

if TYPE_CHECKING:
    from playwright.sync_api import CDPSession, Frame, Page


class DevTools:
    """Blocks, so it is run through the Bridge. In a browser that is not Chromium it finds nothing."""

    def __init__(self, page: Page) -> None:
        self.session: CDPSession | None = None  # the page's own, while it is followed
        self._page = page

    def evaluate(self, frame: Frame, expression: str) -> Any:
        """The session is quicker than Playwright's way, and reaches a new page without a failed try."""
        from playwright.sync_api import Error

        if self.session is None or frame is not self._page.main_frame:
            return frame.evaluate(expression)
        asked = {"expression": expression, "awaitPromise": True, "userGesture": True}
        answer = self.session.send("Runtime.evaluate", asked)
        if "exceptionDetails" in answer:
            raise Error(answer["result"].get("description", "the script failed"))
        return answer["result"].get("value")

    def find_listeners(self, frame: Frame) -> None:
        self._inspect(frame, self._adopt_listeners)

    def find_closed_roots(self, frame: Frame) -> bool:
        found = self._inspect(frame, self._adopt_closed_roots)
        if found is None:
            frame.evaluate(f"void {HANDLE}?.takeSuspects()")
        return bool(found)

    def _inspect(self, frame: Frame, work: Any) -> bool | None:
        from playwright.sync_api import Error

        if self.session and frame is self._page.main_frame:
            return bool(work(self.session, {}))
        # Only a frame in a process of its own has a session; the rest are reached through an ancestor's.
        owner: Frame | None = frame
        while owner:
            try:
                session = self._page.context.new_cdp_session(owner)
            except Error:
                owner = owner.parent_frame
                continue
            try:
                return sum(work(session, context) for context in self._contexts(session, owner is frame)) > 0
            finally:
                with suppress(Error):
                    session.detach()
        return None

    @staticmethod
    def _contexts(session: CDPSession, only_top: bool) -> list[dict[str, int]]:
        if only_top:
            return [{}]
        created: list[dict[str, Any]] = []
        session.on("Runtime.executionContextCreated", lambda event: created.append(event["context"]))
        session.send("Runtime.enable")
        return [{"contextId": context["id"]} for context in created if context["auxData"]["isDefault"]]

    @staticmethod
    def _adopt_listeners(session: CDPSession, context: dict[str, int]) -> bool:
        expression = f"{HANDLE}?.adoptListeners(getEventListeners)"
        session.send("Runtime.evaluate", {"expression": expression, "includeCommandLineAPI": True, **context})
        return True

    @staticmethod
    def _adopt_closed_roots(session: CDPSession, context: dict[str, int]) -> bool:
        expression = f"{HANDLE}?.takeSuspects() ?? []"
        suspects = session.send("Runtime.evaluate", {"expression": expression, **context})["result"]
        members = session.send(
            "Runtime.getProperties", {"objectId": suspects["objectId"], "ownProperties": True}
        )
        found = False
        for member in members["result"]:
            if not member["name"].isdigit():
                continue
            host = session.send("DOM.describeNode", {"objectId": member["value"]["objectId"], "depth": 0})[
                "node"
            ]
            for root in host.get("shadowRoots", ()):
                if root["shadowRootType"] == "closed":
                    node = session.send("DOM.resolveNode", {"backendNodeId": root["backendNodeId"]})["object"]
                    adopt = f"function () {{ {HANDLE}.adoptClosedRoot(this) }}"
                    session.send(
                        "Runtime.callFunctionOn", {"objectId": node["objectId"], "functionDeclaration": adopt}
                    )
                    found = True
        return found
