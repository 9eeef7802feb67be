"""An `expect` waits for what a page does by itself. The page moves on only once the server says so."""

import surefoot
from surefoot.loop.stepping import Stepper

JOBS = """<h1>Jobs</h1><button onclick="this.textContent = 'Started'">Start</button>
<table><tr><th>Job<th>State<tr><td>Backup<td id=state>Idle</table><p id=warning role=status>Job deleted</p>
<script>setInterval(async () => {
  const stage = Number(await (await fetch('/stage')).text());
  state.textContent = ['Idle', 'Running', 'Done'][Math.min(stage, 2)];
  if (stage > 2) window.warning?.remove();
}, 50)</script>"""


def test_each_waits_for_its_own_screen_but_not_for_a_message_to_fade(page, pages, monkeypatch):
    wait, stage = Stepper.wait, [0]

    def moving_on(stepper, seconds):
        """The job takes a stage for each instruction that has had to wait."""
        stage[0] = stepper.segment
        return wait(stepper, seconds)

    monkeypatch.setattr(Stepper, "wait", moving_on)
    pages.add(lambda _: str(stage[0]), "/stage")
    steps = [
        'click "Start"',
        'expect the "State" cell of "Backup" is "Running"',
        'expect "Done" is shown',
        'expect "Job deleted" is not shown',
    ]
    with surefoot.web(pages.add(JOBS), page=page, expect_seconds=60) as ui:
        result = ui.do(steps=steps)
    assert [each.verdict for each in result.segments] == ["PASS", "PASS", "PASS", "FAIL"], result.message
    assert page.locator("#warning").count() == 0
