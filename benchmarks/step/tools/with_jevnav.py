"""What `run_goal` does between two decisions: act, wait, extract, wait, extract, and read the text."""

from jevnav.agent import text_digest
from jevnav.page import execute, extract
from playwright.sync_api import sync_playwright

from benchmarks.step.tools.picking import reads_as
from benchmarks.step.tools.worker import HEIGHT, WIDTH

SETTLE_MS = 300  # its default, here and in `execute`
ACTION_MS = 5000  # its own 30 s would only prolong a miss


class Tool:
    def __init__(self, browser):
        self._playwright = sync_playwright().start()
        self._browser = self._playwright.chromium.launch(executable_path=browser)
        self._page = self._browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        self._page.set_default_timeout(ACTION_MS)
        self._page.set_default_navigation_timeout(30_000)
        self._candidates, self._text = [], ""

    def open(self, url):
        self._page.goto(url)

    def observe(self):
        self._candidates, _, _ = extract(self._page)
        self._text = text_digest(self._page)

    def find(self, name):
        return next((each for each in self._candidates if reads_as(name, each["name"])), None)

    def step(self, candidate, text):
        action = {"type": "fill", "value": text} if text else {"type": "click"}
        execute(self._page, candidate, action, candidates=self._candidates)
        extract(self._page)
        self._page.wait_for_timeout(SETTLE_MS)
        self.observe()

    def text(self):
        return self._text

    def close(self):
        self._browser.close()
        self._playwright.stop()
