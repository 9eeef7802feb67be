"""Studio's page, used as a person uses it."""

import signal
from contextlib import contextmanager

from playwright.sync_api import expect

PATIENCE = 90_000


class StudioPage:
    def __init__(self, page, address):
        self.page, self.address, self.complaints = page, address, []
        page.set_default_timeout(PATIENCE)
        page.on("console", lambda message: self.complaints.append(message.text))
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.goto(address)
        self.wait()

    def wait(self):
        self.page.locator("body[aria-busy=false]").wait_for()

    @contextmanager
    def doing(self):
        """What is done within sends one command, and this waits for its outcome."""
        quiet = ("state", "offers", "read", "files", "answer")

        def is_command(reply):
            return reply.request.method == "POST" and not reply.url.endswith(quiet)

        with self.page.expect_response(is_command):
            yield
        self.wait()

    def spot(self, name, nth=0):
        return self.page.locator("#spots").get_by_role("button", name=name, exact=True).nth(nth)

    def click(self, name, nth=0):
        with self.doing():
            self.spot(name, nth).click()

    def type(self, name, text):
        self.spot(name).click()
        self.answer(text)

    def answer(self, text):
        with self.doing():
            self.page.locator("#answer").fill(text)
            self.page.keyboard.press("Enter")

    def say(self, text, key="Enter"):
        with self.doing():
            self.page.locator("#box").fill(text)
            self.page.keyboard.press(key)

    def press(self, name):
        with self.doing():
            self.page.get_by_role("button", name=name, exact=True).click()

    def shows(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text, timeout=PATIENCE)

    @property
    def steps(self):
        return self.page.locator(".row.step > .words").all_inner_texts()

    @property
    def verdicts(self):
        return self.page.locator(".row > .badge").all_inner_texts()


@contextmanager
def studio(command, page, *arguments, **flags):
    """Afterwards, `ending` is what the command printed."""
    process = command.start("studio", *arguments, **flags)
    try:
        address = process.stdout.readline().strip()
        assert address, process.stderr.read()
        yield (opened := StudioPage(page, address))
        assert opened.complaints == []
    finally:
        process.send_signal(signal.SIGINT)
        ending = command.finish(process)
    opened.ending = ending
    assert ending.code == 0, ending.stderr
