"""The jobs that grow in a browser. The page or its server is the judge of each."""

import json
from pathlib import Path

import surefoot
from benchmarks.scale.meter import Meter, expect
from benchmarks.step import pages
from tests.support.pages import PageServer

CLICK = f'click "{pages.BUTTON}"'
ABSENT = '"Out of stock" is not shown'
ROUNDS = 5
QUESTIONS_ASKED = 8


def elements(count: int, meter: Meter) -> None:
    last = count // 10 - 1
    with PageServer() as server:
        _page(pages.table(server, count // 10), meter, f'Tick "Pick {last}"', "Tick in the last row")


def frames(count: int, meter: Meter) -> None:
    with PageServer() as server:
        _page(pages.frames(server, count), meter, f'Tick "Pick {count - 1}"', "Tick in the last frame")


def _page(url: str, meter: Meter, far_goal: str, far_name: str) -> None:
    _warm_up()
    with meter.time("Open", lambda: surefoot.web(url)) as ui:
        meter.time("The first step", lambda: ui.do(CLICK))
        meter.time("A later step", lambda: ui.do(CLICK), ROUNDS)
        meter.time("Check that a text is absent", lambda: ui.check(ABSENT))
        expect(ui.check(f'"Added: {1 + ROUNDS}" is shown'), "A click was lost or repeated.")
        meter.time(far_name, lambda: ui.do(far_goal))
        meter.own_memory()
        meter.browser_memory()


def steps(count: int, meter: Meter) -> None:
    _warm_up()
    task = {"steps": [CLICK] * count, "criterion": f'"Added: {count}" is shown', "recording": "steps.json"}
    with PageServer() as server:
        url = pages.small(server)
        meter.time("`verify`, recording", lambda: surefoot.verify(url=url, **task))
        replayed = meter.time("`verify`, replaying", lambda: surefoot.verify(url=url, **task))
    expect({step.source for step in replayed.steps} == {"replay"}, "The recording was not replayed.")
    meter.own_memory()


def answers(count: int, meter: Meter) -> None:
    _warm_up()
    book = {f"Which shelf holds crate {n} of the spring delivery?": f"Shelf {n % 4}" for n in range(count)}
    Path("answers.yaml").write_text("".join(f"{question}: {shelf}\n" for question, shelf in book.items()))
    asked = dict(list(book.items())[-QUESTIONS_ASKED:])
    with PageServer() as server, surefoot.web(server.add(_quiz(asked))) as ui:
        meter.time(
            f"A quiz of {len(asked)}",
            lambda: ui.do("Finish the quiz", answers="answers.yaml", allow="submit"),
        )
        [handed_in] = server.received("/marks")
    expect(json.loads(handed_in.body) == asked, "An answer was wrong.")
    meter.own_memory()


def _quiz(questions: dict[str, str]) -> str:
    def options(question):
        radio = '<label><input type="radio" name="{0}" value="Shelf {1}"> Shelf {1}</label>'
        return "".join(radio.format(question, n) for n in range(4))

    fields = "".join(f"<fieldset><legend>{each}</legend>{options(each)}</fieldset>" for each in questions)
    return f"""<title>Quiz</title><form id="quiz">{fields}<button>Submit</button></form>
        <script>quiz.onsubmit = async (event) => {{
          event.preventDefault();
          const body = JSON.stringify(Object.fromEntries(new FormData(quiz)));
          await fetch("/marks", {{method: "POST", body}});
          document.body.innerHTML = "<h1>Quiz complete</h1>";
        }}</script>"""


def _warm_up() -> None:
    """What is loaded once would hide growth."""
    with PageServer() as server:
        surefoot.verify(CLICK, url=pages.small(server), criterion=ABSENT)
