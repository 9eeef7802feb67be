"""`Tools.act`, then the state with its screenshot and its text for the model, as in `Agent.step`."""

from contextlib import ExitStack
from functools import partial

from anyio.from_thread import start_blocking_portal
from browser_use import BrowserSession, Tools

from benchmarks.step.tools.chromium import listening
from benchmarks.step.tools.picking import reads_as
from benchmarks.step.tools.worker import HEIGHT, WIDTH


class Tool:
    def __init__(self, browser):
        self._stack = ExitStack()
        self._run = self._stack.enter_context(start_blocking_portal()).call
        self._tools = Tools()
        self._action = self._tools.registry.create_action_model()
        viewport = {"width": WIDTH, "height": HEIGHT}
        self._session = BrowserSession(cdp_url=listening(browser), headless=True, viewport=viewport)
        self._run(self._session.start)
        self._stack.callback(self._run, self._session.stop)
        self._nodes, self._text = {}, ""
        self.close = self._stack.close

    def open(self, url):
        self._act(navigate={"url": url})

    def observe(self):
        state = self._run(partial(self._session.get_browser_state_summary, include_screenshot=True))
        self._nodes, self._text = state.dom_state.selector_map, state.dom_state.llm_representation()

    def find(self, name):
        """The innermost of the elements that go by the name, and a field before its label."""
        found = [index for index, node in self._nodes.items() if _goes_by(name, node)]
        fields = [index for index in found if self._nodes[index].tag_name == "input"]
        return (fields or found or [None])[-1]

    def step(self, index, text):
        self._act(input={"index": index, "text": text}) if text else self._act(click={"index": index})
        self.observe()

    def scroll(self):
        self._act(scroll={"down": True})
        self.observe()

    def text(self):
        return self._text

    def _act(self, **action):
        result = self._run(self._tools.act, self._action(**action), self._session)
        if result.error:
            raise RuntimeError(result.error)


def _goes_by(name, node):
    accessible = node.ax_node and node.ax_node.name
    return any(reads_as(name, label) for label in (accessible, node.get_meaningful_text_for_llm()) if label)
