"""The loop's questions to a person, and what it learns from the answers."""

import time

from surefoot.core.person import Answer, Need
from surefoot.records.taught import TaughtButtons
from tests.support.fake_jev import jev  # noqa: F401
from tests.support.jev_oracle import Oracle

DONE = "document.body.innerHTML = '<h1>Course complete</h1>'"
# Nothing tells these from any other button: no highlight, no invitation, and numbers that start anywhere.
SPOTS = f"""<h1>Site plan</h1><button onclick="tell('help')">Ask a tutor</button><p id=more></p>
<script>let seen = 0; const show = (spot) => {{ tell(spot.textContent); more.append("Mind this. ");
    next.disabled = ++seen < 3 }}</script>
<button onclick="show(this)">Zone #4</button><button onclick="show(this)">Zone #7</button>
    <button onclick="show(this)">zone 9</button>
<button id=next disabled onclick="{DONE}">Next</button>"""
ZONES = ["Zone #4", "Zone #7", "zone 9"]
ONWARD = f"""<h1 id=topic>Page 1</h1><button onclick="tell('help')">Ask a tutor</button>
<button onclick="topic.append('I'); if (topic.textContent.length > 8) {DONE}">Tally-ho</button>"""
WALL = f"""<h1>Sign in</h1><form onsubmit="event.preventDefault();
    if (secret.value === 'opal-door-9') {{ {DONE} }}
  else problem.textContent = 'Wrong password.'"><p role=alert id=problem></p>
<label>Username <input></label><label>Password <input id=secret type=password></label>
    <button>Sign in</button></form>"""


def pick(label):
    return lambda question: Answer(
        picked=(next(at for at, each in enumerate(question.options) if label in each),)
    )


def test_one_pick_teaches_the_series_and_serves_an_unattended_run(play):
    assert (play(SPOTS).verdict, play.told) == ("UNCERTAIN", [])
    result = play(SPOTS, replies=[pick("Zone #4")])
    assert (result.verdict, play.told) == ("PASS", ZONES)
    assert [step.source for step in result.steps] == ["person", "memory", "memory", "literal"]
    assert (play(SPOTS).verdict, play.told) == ("PASS", ZONES)
    TaughtButtons().forget(lambda lesson: True)
    assert play(SPOTS).verdict == "UNCERTAIN"


def test_a_click_in_the_page_teaches_the_way_forward(play):
    result = play(ONWARD, replies=[lambda _: play.page.get_by_text("Tally-ho").click()])
    assert (result.verdict, [step.source for step in result.steps]) == (
        "PASS",
        ["person", "memory", "memory"],
    )


def test_a_taught_button_passes_the_guard_each_time(play):
    html = f"<h1>Slide</h1><button onclick=\"tell('gone'); {DONE}\">Discard draft</button>"
    assert play(html, replies=[pick("Discard"), Answer(yes=True)]).verdict == "PASS"
    assert (play(html).reason, play.told) == ("needs_confirmation", [])


def test_what_was_taught_for_one_instruction_serves_no_other(play):
    assert play(ONWARD, 'click "Proceed"', replies=[pick("Tally-ho")]).verdict == "PASS"
    assert [step.source for step in play(ONWARD, 'click "Proceed"').steps] == ["memory"]
    assert play(ONWARD, 'click "Pay"').steps == []


def test_a_hint_is_heeded_with_no_model(play):
    result = play(ONWARD, replies=[Answer(text="hmm"), Answer(text="the tally-ho one moves on")])
    assert (result.verdict, play.told) == ("PASS", [])


def test_a_hint_tells_namesakes_apart(play):
    rows = "".join(
        f"<tr><td>{name}<td><button onclick=\"tell('{name}'); this.after('ok')\">Open</button>"
        for name in ("Oslo", "Lima")
    )
    result = play(f"<table>{rows}</table>", 'click "Open"', replies=[Answer(text="Lima")])
    assert (result.verdict, play.told) == ("PASS", ["Lima"])
    assert ["Oslo" in option for option in play.person.asked[0].options] == [True, False]


def test_no_is_no(play):
    html = "<title>Drafts</title><button onclick=\"tell('gone')\">Delete</button>"
    assert (play(html, "click Delete", replies=[Answer()]).reason, play.told) == ("needs_confirmation", [])
    assert "<button> Delete (Drafts, 127.0.0.1)" in play.person.asked[0].text


def test_a_person_who_presses_the_button_has_consented_and_it_is_not_pressed_again(play):
    html = "<button onclick=\"tell('gone'); this.after('Deleted')\">Delete</button>"
    result = play(html, "click Delete", replies=[lambda _: play.page.get_by_text("Delete").click()])
    assert (result.verdict, play.told) == ("PASS", ["gone"])


def test_a_wall_that_the_inputs_cannot_pass_waits_for_the_person(play, tmp_path):
    def sign_in(question):
        play.page.get_by_label("Password").fill("opal-door-9")
        play.page.keyboard.press("Enter")

    assert play(WALL).reason == "needs_sign_in"
    result = play(WALL, inputs={"username": "ann", "password": "stale-key-1"}, replies=[sign_in])
    assert (result.verdict, play.person.asked[0].need) == ("PASS", Need.SIGN_IN)
    assert not any("opal-door" in file.read_text() for file in tmp_path.rglob("*.json"))


def test_time_spent_waiting_for_a_person_is_not_counted(play, monkeypatch):
    def dawdle(question):
        now = time.monotonic
        for module in ("core.deadline", "loop.person.asking"):
            monkeypatch.setattr(f"surefoot.{module}.monotonic", lambda: now() + 1000)
        return Answer(yes=True)

    html = "<button onclick=\"this.after('Deleted')\">Delete</button>"
    assert play(html, "click Delete", replies=[dawdle]).verdict == "PASS"


def test_a_captcha_is_left_to_a_person(play):
    html = (
        "<label><input type=checkbox onclick=\"tell('ticked')\">I'm not a robot</label><button>Next</button>"
    )
    result = play(html, yes=True)
    assert (result.reason, result.steps, play.told) == ("needs_sign_in", [], [])


def test_jev_is_asked_only_at_a_dead_end_and_is_told_the_hints(play, jev):  # noqa: F811
    jev.mind = Oracle()
    assert play(f'<button onclick="{DONE}">Next</button>').decider == "jev"
    assert [list(each.json["questions"]) for each in jev.requests] == [["more"]]
    result = play(ONWARD, replies=[Answer(text="think of foxes"), Answer(quit=True)])
    assert result.reason == "person_quit"
    assert ["foxes" in str(request) for request in (jev.requests[0], jev.requests[-1])] == [False, True]
