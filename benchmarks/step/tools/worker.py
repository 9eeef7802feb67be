"""Holds one tool, and answers the benchmark's calls, a line of JSON each: MODULE BROWSER.

A module's `Tool` has these methods:

    open(url), observe(), close()
    find(name)            what a model would pick from the last observation, or None
    step(target, text)    click the target, or type the text into it, and observe
    text()                the last observation
    scroll()              only where the tool shows no more than the viewport
"""

import json
import os
import sys
import traceback
from contextlib import closing
from importlib import import_module
from time import perf_counter

WIDTH, HEIGHT = 1280, 800
MOST_SCROLLS = 8


class Worker:
    def __init__(self, tool):
        self._tool = tool
        self.open, self.observe = tool.open, tool.observe

    def step(self, name, text=None):
        """Milliseconds, or None if the tool offers no such control. Choosing it is not timed."""
        if (target := self._tool.find(name)) is None:
            return None
        start = perf_counter()
        self._tool.step(target, text)
        return 1000 * (perf_counter() - start)

    def scroll_to(self, name):
        for _ in range(MOST_SCROLLS if hasattr(self._tool, "scroll") else 0):
            if self._tool.find(name) is None:
                self._tool.scroll()

    def sees(self, text):
        return text in self._tool.text()


def main():
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # whatever the tool prints goes to the log
    module, browser = sys.argv[1:]
    with closing(import_module(f"{__package__}.{module}").Tool(browser)) as tool:
        worker = Worker(tool)
        for line in sys.stdin:
            method, *arguments = json.loads(line)
            try:
                reply = {"value": getattr(worker, method)(*arguments)}
            except Exception as error:  # noqa: BLE001  however a tool fails, that is a result
                traceback.print_exc()
                reply = {"error": f"{type(error).__name__}: {error}"}
            print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    main()
