"""One Chromium for each test process, and a fresh page for each test."""

import pytest

from surefoot.surfaces.web import find_browser
from surefoot.surfaces.web.driver import running_playwright
from surefoot.surfaces.web.opening import BROWSER_FLAGS, VIEWPORT


@pytest.fixture(scope="session")
def chromium():
    with running_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=BROWSER_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def page(chromium):
    """Pass it as `surefoot.web(url, page=page)`, which spares starting a browser."""
    context = chromium.new_context(viewport=VIEWPORT)
    yield context.new_page()
    context.close()
