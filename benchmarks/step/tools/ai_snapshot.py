"""`locator.click` by the last snapshot's ref, the quickest locator there is, and then the AI snapshot."""

from playwright.sync_api import sync_playwright

from benchmarks.step.tools.picking import ref_of
from benchmarks.step.tools.worker import HEIGHT, WIDTH

ACTION_MS = 5000  # what Playwright's MCP server allows; the library's 30 s would only prolong a miss


class Tool:
    def __init__(self, browser):
        self._playwright = sync_playwright().start()
        self._browser = self._playwright.chromium.launch(executable_path=browser)
        self._page = self._browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        self._snapshot = ""

    def open(self, url):
        self._page.goto(url)

    def observe(self):
        self._snapshot = self._page.aria_snapshot(mode="ai")

    def find(self, name):
        return ref_of(name, self._snapshot)

    def step(self, ref, text):
        target = self._page.locator(f"aria-ref={ref}")
        target.fill(text, timeout=ACTION_MS) if text else target.click(timeout=ACTION_MS)
        self.observe()

    def text(self):
        return self._snapshot

    def close(self):
        self._browser.close()
        self._playwright.stop()
