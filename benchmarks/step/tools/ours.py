"""`ui.do` with a literal instruction. It includes finding the control, the verdict and the trace."""

import os

import surefoot


class Tool:
    def __init__(self, browser):
        os.environ["SUREFOOT_BROWSER"] = browser
        self._ui = None

    def open(self, url):
        self.close()
        self._ui = surefoot.web(url)

    def observe(self):
        self._ui.screen()

    def find(self, name):
        return name

    def step(self, name, text):
        if not (result := self._ui.do(f'type "{text}" into "{name}"' if text else f'click "{name}"')):
            raise RuntimeError(result.message)

    def text(self):
        """A result does not hold the screen, so this reads it again at once."""
        return "\n".join(element.name for element in self._ui.screen().elements)

    def close(self):
        if self._ui:
            self._ui.close()
