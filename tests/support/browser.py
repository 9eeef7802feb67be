"""One Chromium for each test process, and a fresh page for each test."""

from urllib.parse import urlsplit

import pytest

from surefoot.surfaces.web import find_browser
from surefoot.surfaces.web.driver import running_playwright
from surefoot.surfaces.web.emulation import VIEWPORT
from surefoot.surfaces.web.opening import BROWSER_FLAGS


@pytest.fixture(scope="session")
def chromium():
    with running_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(headless=True), args=BROWSER_FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def browser_window(chromium):
    """Kept open by a blank tab, since a new tab costs half of what a new window does."""
    context = chromium.new_context(viewport=VIEWPORT)
    return context.new_page()


@pytest.fixture
def page(browser_window):
    """Pass it as `surefoot.web(url, page=page)`, which spares starting a browser."""
    context = browser_window.context
    yield context.new_page()
    opened = [tab for tab in context.pages if tab is not browser_window]
    addresses = {urlsplit(frame.url) for tab in opened for frame in tab.frames}
    for tab in opened:
        tab.close()
    context.clear_cookies()
    session = context.new_cdp_session(browser_window)
    for host in {address.netloc for address in addresses if address.scheme == "http"}:
        session.send(
            "Storage.clearDataForOrigin", {"origin": f"http://{host}", "storageTypes": "local_storage"}
        )
    session.detach()
