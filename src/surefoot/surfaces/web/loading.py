"""Loading the first page; and later ones, in such a way that a failure leaves the app's page where it was."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed, OutOfTime
from surefoot.core.screen import ERROR_PAGE
from surefoot.surfaces.web.addresses import explain_load_failure
from surefoot.surfaces.web.bridge import Bridge
from surefoot.surfaces.web.gate import Gate
from surefoot.surfaces.web.tabs import Tab

if TYPE_CHECKING:
    from playwright.sync_api import CDPSession

_DOCUMENTS = [{"resourceType": "Document", "requestStage": stage} for stage in ("Request", "Response")]
# DevTools names these failures before the browser shows its error page. It calls the others just "Failed".
_FORESEEN = {
    "ConnectionRefused": "ERR_CONNECTION_REFUSED",
    "ConnectionReset": "ERR_CONNECTION_RESET",
    "ConnectionClosed": "ERR_CONNECTION_CLOSED",
    "NameNotResolved": "ERR_NAME_NOT_RESOLVED",
    "InternetDisconnected": "ERR_INTERNET_DISCONNECTED",
    "AddressUnreachable": "ERR_ADDRESS_UNREACHABLE",
    "TimedOut": "ERR_TIMED_OUT",
}
_RESENDS = "the page is the answer to a form, which a reload would send again; go to an address instead"
_SECONDS_TO_RECOVER = 5.0
_MOST_STEPS_BACK = 3
_UNANSWERED = "ERR_INVALID_AUTH_CREDENTIALS"  # a full browser with no window, when it is asked to sign in


def load_first(tab: Tab, url: str, gate: Gate, bridge: Bridge, deadline: Deadline, *, headed: bool) -> str:
    """Why it cannot be loaded, or nothing. Requests are watched only if the server asks for a sign-in."""
    from playwright.sync_api import Error

    try:
        answer = bridge.call(lambda: tab.page.goto(url, wait_until="commit", timeout=0), deadline)
    except Error as error:
        if _UNANSWERED not in error.message:
            return explain_load_failure(error.message)
    else:
        if not (answer and gate.refusal(answer.url, answer.status, answer.headers)):
            return ""
        if headed and not gate.has_login:
            return ""  # The browser asks the person.
    return Load(tab, url, gate, bridge).outcome(deadline) or ""


class Load:
    """Begins when it is made. With no URL, it is a reload."""

    def __init__(self, tab: Tab, url: str | None, gate: Gate, bridge: Bridge) -> None:
        self._tab, self._url, self._gate, self._bridge = tab, url and gate.admit(url), gate, bridge
        self._session: CDPSession | None = None
        self._frame = ""
        self._refusal = ""
        self._call = bridge.start(self._run)

    def finish(self, deadline: Deadline) -> bool:
        """False while the page asks whether it may be left. A failure is Obstructed."""
        if reason := self.outcome(deadline):
            raise Obstructed(f"the page cannot be loaded: {reason}")
        return reason is not None

    def outcome(self, deadline: Deadline) -> str | None:
        """Why it failed, or nothing. None while the page asks whether it may be left."""
        is_over = self._bridge.wait(self._is_over, deadline.remaining)
        if self._tab.dialog and self._tab.dialog.asks_to_leave:
            return None
        if self._refusal:
            self._bridge.wait(lambda: self._call.done, _SECONDS_TO_RECOVER)
        self.stop_watching()
        if not is_over:
            raise OutOfTime
        return self._refusal or self._failure()

    def stop_watching(self) -> None:
        session, self._session = self._session, None
        if session:
            self._bridge.attempt(lambda: session.send("Fetch.disable"), _SECONDS_TO_RECOVER)
            session.remove_listener("Fetch.requestPaused", self._on_request)
            session.remove_listener("Fetch.authRequired", self._on_challenge)

    def _is_over(self) -> bool:
        return bool(self._call.done or self._refusal or self._bridge.interrupted())

    def _run(self) -> None:
        from playwright.sync_api import Error

        page = self._tab.page
        self._session = session = self._tab.devtools.session
        if session:
            session.on("Fetch.requestPaused", self._on_request)
            session.on("Fetch.authRequired", self._on_challenge)
            self._frame = session.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
            session.send("Fetch.enable", {"patterns": _DOCUMENTS, "handleAuthRequests": self._gate.has_login})
        if self._url is None:
            page.reload(wait_until="commit", timeout=0)
            return
        try:
            page.goto(self._url, wait_until="commit", timeout=0)
        except Error as error:
            # An aborted load shows no error page. Any other does, and only going back takes that away.
            if "net::" in error.message and "ERR_ABORTED" not in error.message:
                self._leave_error_page()
            raise

    def _leave_error_page(self) -> None:
        from playwright.sync_api import Error

        page, patience = self._tab.page, 1000 * _SECONDS_TO_RECOVER
        with suppress(Error):
            if not page.url.startswith(ERROR_PAGE):
                page.wait_for_event("framenavigated", timeout=patience)
        # The browser drops a step back that comes while its error page is still being set up.
        for _ in range(_MOST_STEPS_BACK):
            if page.url.startswith(ERROR_PAGE):
                with suppress(Error):
                    page.wait_for_load_state(timeout=patience)
                    page.go_back(wait_until="commit", timeout=patience)

    def _on_challenge(self, event: dict[str, Any]) -> None:
        if self._session:
            self._gate.answer(self._session, event)

    def _on_request(self, event: dict[str, Any]) -> None:
        from playwright.sync_api import Error

        session, request, refusal = self._tab.devtools.session, {"requestId": event["requestId"]}, ""
        if event["frameId"] == self._frame:
            if code := _FORESEEN.get(event.get("responseErrorReason", "")):
                refusal = explain_load_failure(f"net::{code}")
            elif self._url is None and event["request"]["method"] == "POST" and not self._call.done:
                refusal = _RESENDS
            else:
                headers = {each["name"].lower(): each["value"] for each in event.get("responseHeaders", ())}
                refusal = self._gate.refusal(
                    event["request"]["url"], event.get("responseStatusCode"), headers
                )
        self._refusal = self._refusal or refusal
        with suppress(Error):
            if session and refusal:
                session.send("Fetch.failRequest", request | {"errorReason": "Aborted"})
            elif session:
                session.send("Fetch.continueRequest", request)
        self._bridge.notify()

    def _failure(self) -> str:
        error = self._call.error
        # A page that at once sends the browser on to another was loaded all the same.
        if error is None or "interrupted by another navigation" in str(error):
            return ""
        return explain_load_failure(str(error))
