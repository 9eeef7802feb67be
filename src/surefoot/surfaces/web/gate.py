"""Adds headers to the requests for the app's own site, and answers the HTTP sign-in of its own origin.

Playwright's own ways would send a header to every site, or carry it along a redirect to another. DevTools
stops each hop of a redirect by itself, and on the browser's session it also covers popups and workers.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from surefoot.core.access import HTTP_PASSWORD, HTTP_USERNAME, Access, Login, split_login
from surefoot.core.errors import UsageError
from surefoot.surfaces.web.addresses import PROXY_SIGN_IN, origin_of, site_of

if TYPE_CHECKING:
    from playwright.sync_api import CDPSession, Page

_SCHEMES = ("basic", "digest", "ntlm", "negotiate")  # those for which a browser asks for a password
_CURE = f"give the inputs {HTTP_USERNAME} and {HTTP_PASSWORD} (--inputs), or user:password@ in the address"


def is_challenge(status: int | None, headers: Mapping[str, str]) -> bool:
    offers = headers.get("www-authenticate", "").lower().replace("\n", ",").split(",")
    return status == 401 and any(offer.strip().startswith(_SCHEMES) for offer in offers)


class Gate:
    """Blocks, so it is run through the Bridge."""

    def __init__(self, page: Page, access: Access) -> None:
        self._page, self._access = page, access
        self._home = ""  # the app's origin. A blank page has none until it loads something.
        self._logins: dict[str, Login] = {}  # from the addresses that steps have gone to, by origin
        self._answered: set[str] = set()  # requests
        self._refused: set[str] = set()  # origins. Trying again could lock the account.
        self._session: CDPSession | None = None
        self._context = ""
        self._frames: dict[str, bool] = {}  # whether each belongs to our context

    @property
    def has_login(self) -> bool:
        return bool(self._access.login or self._logins or self._access.form_login())

    def open(self, url: str) -> None:
        from playwright.sync_api import Error

        self._home = "" if url == "about:blank" else origin_of(url)
        if not (self._access.headers or self._access.login):
            return
        try:
            own = self._page.context.new_cdp_session(self._page)
            session = self._page.context.browser.new_browser_cdp_session()  # type: ignore[union-attr]
        except (Error, AttributeError):
            raise UsageError("--header and HTTP sign-in need a page in Chrome, Chromium or Edge.") from None
        self._session = session
        self._context = own.send("Target.getTargetInfo")["targetInfo"]["browserContextId"]
        session.on("Fetch.requestPaused", lambda event: self._on_request(session, event))
        session.on("Fetch.authRequired", lambda event: self._on_challenge(session, event))
        patterns = [{"urlPattern": f"http*{site_of(self._home)}*"}]
        session.send("Fetch.enable", {"patterns": patterns, "handleAuthRequests": self.has_login})
        # A document that is already loaded is rerouted only when its own session asks.
        own.send("Fetch.enable", {"patterns": []})
        own.detach()

    @property
    def has_signed_in(self) -> bool:
        return bool(self._answered)

    @property
    def can_rest(self) -> bool:
        """Once signed in, the browser keeps the login, and requests need no longer wait for us."""
        return bool(self._session and self._answered and not self._access.headers)

    def close(self) -> None:
        session, self._session = self._session, None
        if session:
            session.detach()

    def admit(self, url: str) -> str:
        """The address to load. A page's own requests fail while its address holds a login."""
        url, login = split_login(url)
        origin = origin_of(url)
        self._home = self._home or origin
        if login:
            self._logins[origin] = login
            self._refused.discard(origin)
        return url

    def answer(self, session: CDPSession, event: dict[str, Any], *, is_ours: bool = True) -> None:
        from playwright.sync_api import Error

        origin, request = origin_of(event["request"]["url"]), event["requestId"]
        reply = {"response": "Default"}
        if is_ours and event["authChallenge"].get("source") != "Proxy" and (login := self._login_for(origin)):
            if request in self._answered:
                self._refused.add(origin)
            self._answered.add(request)
            reply = {"response": "ProvideCredentials", "username": login.username, "password": login.password}
            if origin in self._refused:
                reply = {"response": "CancelAuth"}
        with suppress(Error):
            session.send("Fetch.continueWithAuth", {"requestId": request, "authChallengeResponse": reply})

    def refusal(self, url: str, status: int | None, headers: Mapping[str, str]) -> str:
        """Why this answer is a demand to sign in and no page of the app. Empty if it is a page."""
        origin = origin_of(url)
        if status == 407:
            return PROXY_SIGN_IN
        if not is_challenge(status, headers):
            return ""
        if origin in self._refused:
            return f"the server refused the user name and password of its HTTP sign-in; {_CURE}"
        if origin != self._home:
            return (
                f"{origin} asks for an HTTP sign-in, and a login goes only to the origin that it was given "
                "for; open that origin, with user:password@ in its address"
            )
        return f"the server asks for an HTTP sign-in; {_CURE}"

    def _login_for(self, origin: str) -> Login | None:
        given = (self._access.login or self._access.form_login()) if origin == self._home else None
        return self._logins.get(origin, given)

    def _on_challenge(self, session: CDPSession, event: dict[str, Any]) -> None:
        self.answer(session, event, is_ours=self._is_ours(session, event["frameId"]))

    def _on_request(self, session: CDPSession, event: dict[str, Any]) -> None:
        from playwright.sync_api import Error

        request, reply = event["request"], {"requestId": event["requestId"]}
        if (
            not self._home
            and event["resourceType"] == "Document"
            and self._is_ours(session, event["frameId"])
        ):
            self._home = origin_of(request["url"])
        added = self._access.headers
        if added and self._is_own_site(request["url"]) and self._is_ours(session, event["frameId"]):
            names = {header.name.lower() for header in added}
            kept = [(name, value) for name, value in request["headers"].items() if name.lower() not in names]
            pairs = [*kept, *((header.name, header.value) for header in added)]
            reply["headers"] = [{"name": name, "value": value} for name, value in pairs]
        with suppress(Error):
            session.send("Fetch.continueRequest", reply)

    def _is_own_site(self, url: str) -> bool:
        """What was given for an https app is never sent in the clear."""
        is_as_safe = url.startswith("https:") or self._home.startswith("http:")
        return is_as_safe and site_of(url) == site_of(self._home)

    def _is_ours(self, session: CDPSession, frame: str) -> bool:
        """The browser may have other contexts, such as another test's."""
        from playwright.sync_api import Error

        if frame not in self._frames:
            try:
                target = session.send("Target.getTargetInfo", {"targetId": frame})["targetInfo"]
                self._frames[frame] = target["browserContextId"] == self._context
            except Error:  # A frame that shares its parent's process is no target.
                self._frames[frame] = frame in self._inner_frames()
        return self._frames[frame]

    def _inner_frames(self) -> Iterator[str]:
        from playwright.sync_api import Error

        for page in reversed(self._page.context.pages):
            with suppress(Error):
                session = page.context.new_cdp_session(page)
                trees = [session.send("Page.getFrameTree")["frameTree"]]
                session.detach()
                for tree in trees:
                    trees += tree.get("childFrames", ())
                    yield tree["frame"]["id"]
