import json

import pytest

import surefoot
from surefoot.core.errors import ServiceError, SetupError, UsageError
from tests.support.fake_gemini import FLASH, KEY, Fault, call
from tests.support.sight import STAR, cell_of, middle_of, rough_point
from tests.support.small_app import button

FORM = """<title>Club</title><label>Nickname <input style="color: #0a0b0c; font-size: 40px"></label>
<button onclick="out.textContent = `Enrolled as ${document.querySelector('input').value}`">Onward</button>
<button onclick="wiped = true; out.textContent = 'Nothing is left'">Delete everything</button>
<p id=out></p><script>var wiped = false</script>"""


def key_of(options, words):
    return next((key for key, line in options.items() if words in line), None)


def act(asked, words, **more):
    return call("act", **{"action": key_of(asked.state["actions"], words), "confidence": 0.9} | more)


def enrolling(asked):
    screen = asked.state["screen"]
    if witness := key_of(screen, "Enrolled as {nick}"):
        return call("finish", witness=witness, confidence=0.9)
    return (
        act(asked, "Nickname", text="{nick}")
        if key_of(asked.state["actions"], "(empty)")
        else act(asked, "Onward")
    )


@pytest.fixture
def run(page, pages):
    page.set_viewport_size({"width": 800, "height": 300})
    return lambda goal="Become a member", html=FORM, **options: surefoot.verify(
        goal, **{"url": pages.add(html), "page": page, "decider": "gemini"} | options
    )


def test_an_input_goes_by_name_in_words_and_in_pictures(gemini, run, page):
    gemini.mind = enrolling
    result = run(inputs={"nick": "Zaphod77"})
    assert (result.verdict, result.decider) == ("PASS", "gemini")
    assert page.inner_text("#out") == "Enrolled as Zaphod77"
    assert "Zaphod77" not in gemini.everything_sent
    assert [middle_of("#0a0b0c", each.pictures[0]) for each in gemini.steps] == [None] * 3
    assert result.usage.cost == pytest.approx(3 * (1000 * 1.5 + 100 * 7.5) / 1e6)


def test_the_key_alone_turns_nothing_on(gemini, run):
    assert run('Click "Onward"', decider=None).decider == "local"
    assert gemini.requests == []


@pytest.mark.parametrize(
    ("mind", "reason"),
    [
        (lambda asked: call("finish", confidence=1), "no_evidence"),
        (lambda asked: call("finish", confidence=1, witness="e99"), "no_evidence"),
        (lambda asked: call("give_up", why="lost"), "no_way_forward"),
        (lambda asked: call("give_up", why="a wall", sign_in=True), "needs_sign_in"),
        (lambda asked: act(asked, "Onward", confidence=0.2), "low_confidence"),
        (lambda asked: act(asked, "Onward", irreversible=True), "needs_confirmation"),
        (lambda asked: act(asked, "Delete"), "needs_confirmation"),
    ],
)
def test_its_word_alone_neither_passes_nor_acts(gemini, run, page, mind, reason):
    gemini.mind = mind
    result = run()
    assert (result.verdict, result.reason, page.inner_text("#out")) == ("UNCERTAIN", reason, "")


@pytest.mark.parametrize(("probability", "verdict"), [(0.95, "PASS"), (0.0, "UNCERTAIN")])
def test_it_judges_what_code_cannot_and_its_no_is_not_a_fail(gemini, page, pages, probability, verdict):
    gemini.mind = lambda asked: call("verdict", probability=probability, witness="e1")
    with surefoot.web(pages.add("<p>Parcel is on the van</p>"), page=page, decider="gemini") as ui:
        assert ui.check("delivery has begun").verdict == verdict


def test_actions_that_were_left_out_can_be_asked_for(gemini, run, page):
    def mind(asked):
        if "actions_done" in asked.state:
            return call("give_up", why="done")
        return act(asked, "Seat 199") if key_of(asked.state["actions"], "Seat 199") else call("more_actions")

    gemini.mind = mind
    seats = "".join(
        f"<button onclick='document.title = {number}'>Seat {number}</button>" for number in range(200)
    )
    run("Grab the farthest", seats)
    assert (page.title(), gemini.refusals) == ("199", [])
    assert not key_of(gemini.steps[0].state["actions"], "Seat 199")


@pytest.mark.parametrize(
    ("arguments", "value"),
    [
        ({"text": "deep blue"}, "deep blue"),
        ({"text": "{colour}", "add": "end_comma"}, "red, tired, Teal99"),
        ({"text": "blue", "instead_of": "red"}, "blue, tired"),
        ({"text": ""}, ""),
        ({"text": "words of its own"}, "red, tired"),
        ({"text": "{password}"}, "red, tired"),
        ({"text": "{password}", "add": "end"}, "red, tired"),
    ],
)
def test_it_writes_any_span_but_no_password_into_a_plain_field(gemini, run, page, arguments, value):
    gemini.mind = lambda asked: (
        call("give_up", why="done") if "actions_done" in asked.state else act(asked, "type in", **arguments)
    )
    inputs = {"colour": "Teal99", "password": "s3cret-Value"}
    run("It is deep blue now", '<label>Tags <input value="red, tired"></label>', inputs=inputs)
    assert page.input_value("input") == value


def test_the_target_of_a_general_action_is_chosen_in_the_next_turn(gemini, app):
    def mind(asked):
        if "actions_done" in asked.state:
            return call("finish", operated=True, confidence=0.9)
        if key_of(asked.state["actions"], "drag something"):
            return act(asked, "drag something")
        return act(asked, "Card", onto=key_of(asked.state["screen"], "Finished"))

    gemini.mind = mind
    html = """<p draggable=true>Card</p><h2 ondragover="return false" ondrop="hit('drop')">Finished</h2>"""
    result = app.run(html, "Move the note to the last column", "gemini")
    assert (result.reason, app.hits, gemini.refusals) == ("actions_verified", ["drop"], [])


def test_it_is_told_of_no_effect_and_of_an_unmet_criterion(gemini, app):
    def mind(asked):
        if key_of(asked.state["actions"], "Dead"):
            return act(asked, "Dead")
        return act(asked, "Alive") if "criterion_not_met" in asked.state else call("finish", confidence=0.9)

    gemini.mind = mind
    html = f"<button id=d>Dead</button>{button('Alive').replace('hit(', 'd.remove(); hit(')}"
    result = app.run(html, "Get it going", "gemini", criterion='"Done: Alive" is shown')
    assert (result.reason, app.hits) == ("criterion_met", ["Alive"])
    assert gemini.steps[1].state["actions_done"] == ['click button "Dead": no effect']


def test_the_decider_points_at_what_is_only_drawn(gemini, run, page, kiosk):
    def mind(asked):
        if "cell" in asked.functions:
            return cell_of(STAR, asked.pictures[0])
        if witness := key_of(asked.state["screen"], "Starred"):
            return call("finish", witness=witness, confidence=0.9)
        return call(
            "point",
            verb="click",
            label="star",
            confidence=0.9,
            **rough_point(STAR, asked.pictures[0], (14, 3)),
        )

    gemini.mind = mind
    page.set_viewport_size({"width": 640, "height": 480})
    result = run("Make it a favourite", url=kiosk())
    assert page.evaluate("state.hits") == ["star"]
    assert (result.verdict, [step.source for step in result.steps]) == ("PASS", ["vision"])


def test_it_splits_a_goal(gemini, run, page):
    gemini.mind = lambda asked: json.dumps({"steps": ['Type {nick} in "Nickname"', 'Click "Onward"']})
    options = {"decider": "local", "plan": True, "planner": "gemini", "inputs": {"nick": "Zaphod77"}}
    result = run("Enrol as Zaphod77", criterion='"Enrolled as {nick}" is shown', **options)
    assert (result.verdict, result.plan.source, result.usage.requests) == ("PASS", "planner", 1)
    assert FLASH in result.models
    assert [each.text for each in gemini.requests] == ["Enrol as {nick}"]


def error(status):
    return Fault(status, {"error": {"code": status, "message": f"echo of {KEY}"}})


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (error(403), "rejected the key"),
        (error(404), "does not serve the model"),
        (Fault(200, "<html>"), "format"),
        (Fault(200, {"candidates": 7}), "format"),
        (Fault(200, {"promptFeedback": {"blockReason": "SAFETY"}}), "blocked"),
        ("I would click it.", "called none"),
        (call("run_script", code="x"), "called none"),
        (call("act", action="a999", confidence=1), "never offered"),
        (call("act", action="a1", confidence=7), "impossible"),
        (call("point", verb="click", label="x", x=-5, y=3, confidence=1), "impossible"),
    ],
)
def test_a_failure_is_one_sentence_and_nothing_is_done(gemini, run, page, answer, words):
    gemini.mind = lambda asked: answer
    with pytest.raises(ServiceError, match=words) as raised:
        run()
    assert KEY not in str(raised.value)
    assert page.inner_text("#out") == ""


def test_an_overloaded_service_is_asked_again(gemini, run):
    gemini.faults = [error(503)]
    assert run().reason == "no_way_forward"
    assert len(gemini.requests) == 2


def test_what_is_missing_is_named_before_anything_starts(gemini, monkeypatch):
    with pytest.raises(UsageError, match="not the name"):
        surefoot.verify("Go", url="about:blank", decider="gemini", model="../files")
    monkeypatch.delenv("GEMINI_API_KEY")
    with pytest.raises(SetupError, match="GEMINI_API_KEY"):
        surefoot.verify("Go", url="about:blank", vision="gemini")
    monkeypatch.setattr("surefoot.deciders.gemini.service.find_spec", lambda name: None)
    with pytest.raises(SetupError, match=r"surefoot\[gemini\]"):
        surefoot.verify("Go", url="about:blank", plan=True, planner="gemini")


def test_doctor_asks_only_when_gemini_is_named(gemini, monkeypatch):
    from surefoot.api.doctor import CHECKS
    from surefoot.api.options import Options

    gemini.mind = lambda asked: "Hi"
    assert (CHECKS["gemini"](Options()).status, gemini.requests) == ("ok", [])
    assert FLASH in CHECKS["gemini"](Options(vision="gemini")).message
    monkeypatch.setenv("GEMINI_API_KEY", "mistyped")
    with pytest.raises(ServiceError, match="check GEMINI_API_KEY"):
        CHECKS["gemini"](Options(decider="gemini"))
