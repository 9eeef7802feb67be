"""`Session.act` and `Session.observe`, as its agent calls them after each decision."""

import os

from benchmarks.step.tools.chromium import listening
from benchmarks.step.tools.picking import reads_as
from benchmarks.step.tools.worker import HEIGHT, WIDTH


class Tool:
    def __init__(self, browser):
        os.environ |= {"BU_CDP_URL": listening(browser), "JEV_RA_VIEWPORT": f"{WIDTH}x{HEIGHT}"}
        from jev_ra.browser.session import Session  # its harness reads the address on import

        self._session = Session()
        self._page = None
        self.close = self._session.close

    def open(self, url):
        self._session.open(url)

    def observe(self):
        self._page = self._session.observe()

    def find(self, name):
        return next((action for action in self._page["actions"] if reads_as(name, action["label"])), None)

    def step(self, action, text):
        self._session.act(action, self._page, text=text)
        self.observe()

    def scroll(self):
        if action := self.find("Scroll down"):
            self.step(action, None)

    def text(self):
        return self._page["text"]
