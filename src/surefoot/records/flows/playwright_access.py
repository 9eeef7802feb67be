"""The fixtures by which an emitted test signs in to the server and sends headers, as its run did."""

from __future__ import annotations

from collections.abc import Mapping

from surefoot.records.flows.python import Environment, literal

_LOGIN = '''
@pytest.fixture
def browser_context_args(browser_context_args):
    """The HTTP sign-in goes only to the origin where the test starts."""
    start = urlsplit({start})
    login = {{"username": {username}, "password": {password}}}
    login["origin"] = f"{{start.scheme}}://{{start.netloc}}"
    return {{**browser_context_args, "http_credentials": login}}
'''
_HEADERS = '''
@pytest.fixture(autouse=True)
def site_headers(browser):
    """Needs Chromium. Playwright's own ways would send the headers to other sites too."""
    headers = {{{headers}}}
    start = urlsplit({start})
    site = {site}
    site = site if f".{{start.hostname}}".endswith(f".{{site}}") else start.hostname
    session = browser.new_browser_cdp_session()

    def send(event):
        url, sent = urlsplit(event["request"]["url"]), event["request"]["headers"]
        if f".{{url.hostname}}".endswith(f".{{site}}") and url.scheme in ("https", start.scheme):
            sent = {{name.lower(): value for name, value in sent.items()}} | headers
        listed = [{{"name": name, "value": value}} for name, value in sent.items()]
        with suppress(Error):
            session.send("Fetch.continueRequest", {{"requestId": event["requestId"], "headers": listed}})

    session.on("Fetch.requestPaused", send)
    session.send("Fetch.enable", {{"patterns": [{{"urlPattern": f"http*{{site}}*"}}]}})
    yield
    session.detach()
'''


def login_fixture(inputs: tuple[str, str], start: str, environment: Environment) -> str:
    username, password = map(environment.lookup, inputs)
    return _LOGIN.format(start=start, username=username, password=password)


def headers_fixture(inputs: Mapping[str, str], start: str, site: str, environment: Environment) -> str:
    """`inputs` names the input that holds each header's value. `start` and `site` are expressions."""
    headers = ", ".join(
        f"{literal(name.lower())}: {environment.lookup(each)}" for name, each in inputs.items()
    )
    return _HEADERS.format(headers=headers, start=start, site=site)
