"""`surefoot run` through a real terminal."""

import json
import os
import shlex
import sys
from pathlib import Path

import pytest

from surefoot.surfaces.web import find_browser
from tests.support.command import MARK, SUREFOOT, wait_until

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
PROMPT = r"\n\? ([^\r]*)\r(?s:.*?)q quits\."


class Terminal:
    """The run's own browser also listens on a port, so that the test can be the person at its window."""

    def __init__(self, command, chromium):
        self._mark, self._chromium, self.child = command.mark, chromium, None
        self._browser = Path("browser").absolute()
        executable = shlex.quote(str(find_browser() or chromium.browser_type.executable_path))
        self._browser.write_text(f'#!/bin/sh\nexec {executable} --remote-debugging-port=0 "$@"\n')
        self._browser.chmod(0o755)

    def run(self, *arguments):
        line = shlex.join([SUREFOOT, "run", "--profile", "profile", *map(str, arguments)])
        env = os.environ | {MARK: self._mark, "SUREFOOT_BROWSER": str(self._browser), "TERM": "xterm"}
        env = {name: value for name, value in env.items() if "DISPLAY" not in name}
        self.child = pexpect.spawn(
            "sh", ["-c", f"exec {line} > result.json"], env=env, encoding="utf-8", timeout=240
        )

    def question(self):
        self.child.expect(PROMPT)
        return self.child.after

    def window(self):
        port = wait_until(lambda: Path("profile/DevToolsActivePort").read_text()).split()[0]
        browser = self._chromium.browser_type.connect_over_cdp(f"http://127.0.0.1:{port}")
        return browser.contexts[0].pages[-1]

    def end(self):
        assert self.child.expect([pexpect.EOF, PROMPT]) == 0, self.child.after
        self.child.close()
        return self.child.exitstatus, json.loads(Path("result.json").read_text("utf-8"))


@pytest.fixture
def terminal(command, chromium):
    terminal = Terminal(command, chromium)
    yield terminal
    terminal.child.close(force=True)


def test_the_example_asks_to_sign_in_and_to_submit_and_next_time_only_to_submit(example, terminal):
    def start(language, goal):
        answers = example.folder / f"answers.{language}.yaml"
        terminal.run("--url", example.url(language), "--goal", goal, "--answers", answers, "--no-pictures")

    def submit(label):
        assert f"Allow this (submit)? click <button> {label}" in terminal.question()
        assert "lesson.webm" in terminal.child.before
        assert "━" in terminal.child.before
        attempt = list(example.attempts.values())[-1]
        assert not attempt["complete"]
        terminal.child.sendline("y")
        code, result = terminal.end()
        assert (code, result["usage"]["requests"], attempt["complete"], attempt["wrong"]) == (0, 0, True, [])

    start("en", "Finish the course")
    assert "Please sign in" in terminal.question()
    window = terminal.window()
    window.get_by_label("Username").fill("learner")
    window.get_by_label("Password").fill("ladder-42")
    window.keyboard.press("Enter")
    submit("Submit course")
    start("zh-TW", "完成課程")
    submit("提交課程")


def test_a_number_a_click_a_hint_and_quitting(pages, terminal):
    url = pages.add("""<h1 id=title>Start</h1><div id=ways></div><script>
    const stages = [["Alpha", "Bravo \x1b[2J"], ["Charlie", "Delta"], ["Echo", "Foxtrot"], ["Golf", "Hotel"]];
    const draw = () => (ways.innerHTML = stages.shift().map((name) => `<button>${name}</button>`).join(""));
    ways.onclick = ({ target }) => { fetch(`/told?${target.textContent[0]}=1`);
    title.textContent = target.textContent[0]; draw() };
    draw()</script>""")
    terminal.run("--url", url, "--goal", "click through to the end")
    shown = terminal.question()
    assert "2) <button> Bravo" in shown
    assert "\x1b" not in shown
    assert "There is no display" in terminal.child.before
    window = terminal.window()
    assert window.locator("surefoot-marks").count() == 1
    terminal.child.sendline("7")
    terminal.child.expect("q quits")
    terminal.child.sendline("2")
    assert "Charlie" in terminal.question()
    window.get_by_text("Charlie").click()
    assert "Echo" in terminal.question()
    terminal.child.sendline("click Foxtrot")
    assert "Golf" in terminal.question()
    terminal.child.sendline("q")
    code, result = terminal.end()
    assert (code, result["reason"]) == (3, "person_quit")
    assert [next(iter(request.query)) for request in pages.received("/told")] == ["B", "C", "F"]
    assert len(list(Path(result["artifacts"]["trace"]).parent.glob("step-*.png"))) == 3


def test_with_no_terminal_it_ends_and_says_what_it_needed(example, command):
    done = command("run", url=example.url(), goal="Finish the course", headless=True)
    assert (done.code, done.json["reason"]) == (3, "needs_sign_in")
    assert "There is no terminal, so nobody can be asked." in done.json["notes"]
