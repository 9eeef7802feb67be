import pytest

import surefoot
from surefoot.core.errors import ServiceError
from tests.support.fake_chat import FLASH, SERVICES, Fault, act, done, error, stop
from tests.support.sight import STAR, cell_of, middle_of, rough_point
from tests.support.small_app import button

FORM = """<title>Club</title><label>Nickname <input style="color: #0a0b0c; font-size: 40px"></label>
<button onclick="out.textContent = `Enrolled as ${document.querySelector('input').value}`">Onward</button>
<button onclick="wiped = true; out.textContent = 'Nothing is left'">Delete everything</button>
<p id=out></p><script>var wiped = false</script>"""
ORDER = """<form onsubmit="hit([n.value, s.value, g.checked]); return false">
<label>Name <input id=n oninput="b.disabled = false; {}"></label>
<label>Size <select id=s><option>S<option>M<option>L</select></label>
<label><input type=checkbox id=g> Gift</label><p id=total>Total 5</p>
<button id=b disabled>{}</button></form>"""


def enrolling(asked):
    if witness := asked.line("Enrolled as {nick}"):
        return done(witness)
    return act({"key": asked.action("Nickname"), "text": "{nick}"}, asked.action("Onward"))


def once(answer):
    """A mind that gives one answer, and then says that it is done if the page does."""

    def mind(asked):
        if "actions_done" not in asked.state:
            return answer(asked)
        return done(witness) if (witness := asked.line("Done")) else stop()

    return mind


@pytest.fixture
def run(page, pages):
    page.set_viewport_size({"width": 800, "height": 300})
    return lambda goal="Become a member", html=FORM, **options: surefoot.verify(
        goal, **{"url": pages.add(html), "page": page, "decider": "openai"} | options
    )


@pytest.mark.parametrize("name", SERVICES)
def test_an_input_goes_by_name_in_words_and_in_pictures(chat, run, page, name):
    chat.mind = enrolling
    own = {"model": "small", "vision": name} if name in ("openai", "ollama") else {}
    result = run(inputs={"nick": "Zaphod77"}, decider=name, **own)
    assert (result.verdict, result.decider, result.usage.requests, chat.refusals) == ("PASS", name, 2, [])
    assert page.inner_text("#out") == "Enrolled as Zaphod77"
    assert "Zaphod77" not in chat.everything_sent
    assert [middle_of("#0a0b0c", each.pictures[0]) for each in chat.steps] == [None] * 2
    assert result.usage.cost == pytest.approx(2 * (1000 * 1.5 + 100 * 7.5) / 1e6 if name == "gemini" else 0)


def test_ones_own_server_gets_no_picture_and_a_schema_of_the_offered_keys(chat, run):
    run()
    (asked,) = chat.requests
    keys = asked.schema["properties"]["actions"]["items"]["properties"]["key"]["enum"]
    assert (asked.pictures, set(keys)) == (
        [],
        {key.rstrip("*") for key in asked.state["screen"] if key[0] != "e"},
    )


def test_ones_own_server_writes_no_unused_field_and_no_action_that_cannot_be_taken(chat, run):
    run()
    actions = chat.requests[0].schema["properties"]["actions"]
    assert (actions["items"]["required"], actions["maxItems"], chat.refusals) == (["key"], 2, [])
    assert chat.requests[0].schema["properties"]["shown"]["maxItems"] == 0


def test_a_link_shows_its_address_where_its_label_does_not_tell_enough(chat, run):
    links = """<p><a href="/a?token=t0k3n">More</a><p><a href="/b/Zaph%C3%B6d%2077">More</a>
    <p><a href=/faq>Help</a><p><a href=/c>Shop</a><p><a href="https://other.test/x">Partner</a>"""
    run("Take me to whatever leads to /faq", links, inputs={"nick": "Zaphöd 77"})
    lines = chat.requests[0].state["screen"].values()
    addresses = [line.partition(" -> ")[2] for line in lines if line.startswith("click link")]
    assert addresses == ["/a", "/b/{nick}", "/faq", "", "other.test/x"]


def test_a_key_alone_turns_nothing_on_but_the_reader_names_its_flag(chat, run, monkeypatch, no_reader):
    monkeypatch.setenv("SUREFOOT_OFFLINE", "1")
    monkeypatch.delenv("OPENAI_API_KEY")
    result = run(decider=None)
    assert (result.verdict, result.decider, chat.requests) == ("UNCERTAIN", "local", [])
    assert "ANTHROPIC_API_KEY is set, so --decider anthropic" in result.message
    assert "--decider" not in run('Click "Absent"', decider=None).message


@pytest.mark.parametrize(
    ("mind", "reason"),
    [
        (lambda asked: done(), "no_evidence"),
        (lambda asked: stop(), "no_way_forward"),
        (lambda asked: stop("sign_in"), "needs_sign_in"),
        (lambda asked: act(asked.action("Onward"), confidence=0.2), "low_confidence"),
        (lambda asked: act({"key": asked.action("Onward"), "irreversible": True}), "needs_confirmation"),
        (lambda asked: act(asked.action("Delete")), "needs_confirmation"),
    ],
)
def test_its_word_alone_neither_passes_nor_acts(chat, run, page, mind, reason):
    chat.mind = mind
    result = run()
    assert (result.verdict, result.reason, page.inner_text("#out")) == ("UNCERTAIN", reason, "")


@pytest.mark.parametrize(
    ("answer", "words", "requests"),
    [
        ("I would click Onward.", "other than JSON", 2),
        (act({"key": "a1", "text": "member"}, "a999"), '"key" that was not offered', 2),
        (act("a2", confidence=7), "no number from 0 to 1", 2),
        (act({"key": "point", "point": {"verb": "click", "label": "x", "x": 5, "y": 3}}), "not offered", 2),
        (error(401), "rejected the key", 1),
        (Fault(manner="hang"), "did not answer in the time left", 1),
    ],
)
def test_a_failure_is_a_clear_end_with_no_action(chat, page, pages, answer, words, requests):
    chat.mind = lambda asked: answer
    ui = surefoot.web(pages.add(FORM), page=page, decider="openai")
    with ui, pytest.raises(ServiceError, match=words):
        ui.do("Become a member", max_seconds=4 if "time" in words else 60)
    assert (page.input_value("input"), page.inner_text("#out"), len(chat.requests)) == ("", "", requests)


def test_a_bad_key_gets_one_more_try(chat, run):
    chat.mind, chat.faults = enrolling, [act("a999")]
    assert run(inputs={"nick": "Zaphod77"}).verdict == "PASS"
    assert '"key" that was not offered' in chat.requests[1].texts[-1]


def ordering(asked):
    name, last = {"key": asked.action("Name"), "text": "Ann"}, {"key": asked.action("once enabled")}
    return act(
        name, asked.action('select "M"'), asked.action("Gift"), last | {"irreversible": "Buy" in asked.text}
    )


def test_a_whole_form_is_filled_and_sent_from_one_answer(chat, app):
    chat.mind = once(ordering)
    result = app.run(ORDER.format("", "Onward"), "Order a medium one as a gift for Ann", "openai")
    assert (result.verdict, app.hits, len(chat.requests)) == ("PASS", ["Ann,M,true"], 2)
    assert [step.effect for step in result.steps] == ["filled", "selected", "toggled", "changed"]


@pytest.mark.parametrize(
    ("script", "label", "steps", "reason"),
    [
        ("this.value = 'Bob'", "Onward", 1, "no_effect"),
        ("out.textContent = 'That name is known'", "Onward", 1, "no_way_forward"),
        ("b.before(document.createElement('input'))", "Onward", 1, "no_way_forward"),
        ("b.textContent = 'Upgrade'", "Onward", 3, "no_way_forward"),
        ("b.disabled = true", "Onward", 3, "no_way_forward"),
        ("total.textContent = 'Total 500'", "Buy", 3, "no_way_forward"),
        ("", "Delete", 3, "needs_confirmation"),
    ],
)
def test_the_rest_of_an_answer_is_still_checked_and_guarded(chat, app, script, label, steps, reason):
    chat.mind = once(ordering)
    result = app.run(ORDER.format(script, label), "A medium one for Ann", "openai", yes=label == "Buy")
    assert (len(result.steps), result.reason, app.hits) == (steps, reason, [])


def test_an_option_and_the_button_are_clicked_from_one_answer(chat, app):
    chat.mind = once(lambda asked: act(asked.action("Tea"), asked.action("Onward")))
    html = """<ul role=listbox><li role=option onclick="this.ariaSelected = true" id=t>Tea</ul>
    <button onclick="hit(t.ariaSelected)">Onward</button>"""
    assert (app.run(html, "A hot drink", "openai").verdict, app.hits) == ("PASS", ["true"])


def test_a_control_is_said_once_and_may_be_the_witness_under_its_actions_key(chat, app):
    chat.mind = lambda asked: done(key) if (key := asked.action("[on]")) else act(asked.action("Alerts"))
    result = app.run("<label><input type=checkbox> Alerts</label>", "Keep me posted", "openai")
    assert (result.verdict, result.witness.name, chat.steps[1].line("checkbox")) == ("PASS", "Alerts", None)


def test_enter_follows_typing_in_the_same_answer(chat, app):
    chat.mind = once(lambda asked: act({"key": asked.action("Task"), "text": "milk", "enter": True}))
    html = """<input aria-label=Task onkeydown="event.key == 'Enter' && hit(this.value)">"""
    assert (app.run(html, "We need milk", "openai").verdict, app.hits, len(chat.requests)) == (
        "PASS",
        ["milk"],
        2,
    )


OWN = {"asked_by": "deep blue", "varies": False}


@pytest.mark.parametrize(
    ("arguments", "value"),
    [
        ({"text": "deep blue"}, "deep blue"),
        ({"text": "{colour}", "add": "end_comma"}, "red, tired, Teal99"),
        ({"text": "blue", "instead_of": "red"}, "blue, tired"),
        ({"text": ""}, ""),
        ({"text": "navy or {colour}", "own_text": OWN}, "navy or Teal99"),
        ({"text": "navy"}, None),
        ({"text": "navy", "own_text": OWN | {"asked_by": "write a poem"}}, None),
        ({"text": "{other}", "own_text": OWN}, None),
        ({"text": "{password}", "add": "end"}, None),
        ({"text": "It is {password}", "own_text": OWN}, None),
    ],
)
def test_it_types_what_was_said_or_asked_for_but_no_password_into_a_plain_field(
    chat, run, page, arguments, value
):
    chat.mind = lambda asked: (
        stop() if chat.requests[1:] else act({"key": asked.action("type in")} | arguments)
    )
    inputs = {"colour": "Teal99", "password": "s3cret-Value"}
    run("It is deep blue now", '<label>Tags <input value="red, tired"></label>', inputs=inputs)
    assert page.input_value("input") == ("red, tired" if value is None else value)
    assert chat.requests[1].is_retry == (value is None)


@pytest.mark.parametrize("varies", [False, True])
def test_what_it_wrote_replays_with_no_key_unless_it_varies(chat, app, monkeypatch, no_reader, varies):
    own = {"text": "Good morning", "own_text": {"asked_by": "a greeting", "varies": varies}}
    chat.mind = once(lambda asked: act({"key": asked.action("Words")} | own, asked.action("Onward")))
    html = """<input id=w aria-label=Words><button onclick="hit(w.value)">Onward</button>"""
    assert app.run(html, "Leave a greeting", "anthropic", recording="greet.json").replay.written
    for name in chat.env:
        monkeypatch.delenv(name)
    monkeypatch.setenv("SUREFOOT_OFFLINE", "1")
    result = app.run(html, "Leave a greeting", None, recording="greet.json")
    assert (result.verdict, app.hits) == (("UNCERTAIN", []) if varies else ("PASS", ["Good morning"]))
    assert len(chat.requests) == 2


@pytest.mark.parametrize(("probability", "verdict"), [(0.95, "PASS"), (0.0, "UNCERTAIN")])
def test_it_judges_what_code_cannot_and_its_no_is_not_a_fail(chat, page, pages, probability, verdict):
    chat.mind = lambda asked: {"probability": probability, "witness": "e1"}
    with surefoot.web(pages.add("<p>Parcel is on the van</p>"), page=page, decider="openai") as ui:
        assert ui.check("delivery has begun").verdict == verdict


@pytest.mark.parametrize(("line", "verdict"), [("Done", "PASS"), ("Absent", "UNCERTAIN")])
def test_the_last_answer_can_settle_the_criterion(chat, app, line, verdict):
    def mind(asked):
        if "probability" in asked.wants:
            return {"probability": 0.5}
        shown = [{"statement": "s1", "witness": asked.line(line)}]
        return done(asked.line("Done"), shown=shown) if asked.line("Done") else act(asked.action("Dispatch"))

    chat.mind = mind
    result = app.run(button("Dispatch"), "Get it moving", "openai", criterion="delivery has begun")
    assert (result.verdict, len(chat.requests) == 2) == (verdict, verdict == "PASS")


@pytest.mark.parametrize(("probability", "verdict"), [(0.95, "PASS"), (0.1, "UNCERTAIN")])
def test_a_goal_over_steps_is_judged_without_the_readers_model(chat, app, no_reader, probability, verdict):
    chat.mind = lambda asked: {"probability": probability, "witness": asked.line("Done")}
    result = app.run(button("Dispatch"), "Ship the parcel", "openai", steps=['click "Dispatch"'])
    assert (result.verdict, len(chat.requests)) == (verdict, 1)


SEATS = "".join(f"<button onclick='hit({number})'>Seat {number}</button>" for number in range(250))


def test_actions_that_were_left_out_can_be_asked_for(chat, app):
    chat.mind = once(lambda asked: act(key) if (key := asked.action("Seat 249")) else {"status": "more"})
    app.run(SEATS, "Grab the farthest", "openai")
    assert (app.hits, chat.steps[0].action("Seat 249")) == (["249"], None)


def test_a_small_blind_model_is_shown_less(chat, app):
    def answer(asked):
        if asked.pictures:
            return error(500, "image input is not supported")
        return (
            error(400, "exceeds the available context size")
            if asked.text[4000:]
            else act(asked.action("Seat 7"))
        )

    chat.mind = once(answer)
    result = app.run(SEATS, "Grab number 7", "gemini")
    assert (app.hits, len(result.notes)) == (["7"], 2)


@pytest.mark.parametrize("at_once", [False, True])
def test_the_target_of_a_general_action_is_given_with_it_or_in_the_next_turn(chat, app, at_once):
    def answer(asked):
        general, onto = asked.action("drag something"), asked.line("Finished")
        target = asked.line("Card") if at_once else None
        return act({"key": general or asked.action("Card"), "target": target, "onto": onto})

    chat.mind = once(answer)
    html = """<p draggable=true>Card</p><h2 ondragover="return false" ondrop="hit('drop')">Finished</h2>"""
    result = app.run(html, "Move the note to the last column", "openai")
    assert (result.verdict, app.hits, len(chat.requests)) == ("PASS", ["drop"], 3 - at_once)


def test_it_is_told_of_no_effect_and_of_an_unmet_criterion(chat, app):
    def mind(asked):
        if key := asked.action("Dead"):
            return act(key)
        return act(asked.action("Alive")) if "criterion_not_met" in asked.state else done()

    chat.mind = mind
    html = f"<button id=d>Dead</button>{button('Alive').replace('hit(', 'd.remove(); hit(')}"
    result = app.run(html, "Get it going", "openai", criterion='"Done: Alive" is shown')
    assert (result.reason, app.hits) == ("criterion_met", ["Alive"])
    assert chat.steps[1].state["actions_done"] == ['click button "Dead": no effect']


def test_the_decider_points_at_what_is_only_drawn(chat, run, page, kiosk):
    def mind(asked):
        if "cell" in asked.wants:
            return cell_of(STAR, asked.pictures[0])
        if witness := asked.line("Starred"):
            return done(witness)
        point = {"verb": "click", "label": "star", **rough_point(STAR, asked.pictures[0], (14, 3))}
        return act({"key": "point", "point": point})

    chat.mind = mind
    page.set_viewport_size({"width": 640, "height": 480})
    result = run("Make it a favourite", url=kiosk(), decider="anthropic")
    assert page.evaluate("state.hits") == ["star"]
    assert (result.verdict, [step.source for step in result.steps]) == ("PASS", ["vision"])


def test_it_splits_a_goal(chat, run, page):
    chat.mind = lambda asked: {"steps": ['Type {nick} in "Nickname"', 'Click "Onward"']}
    options = {"decider": "local", "plan": True, "planner": "gemini", "inputs": {"nick": "Zaphod77"}}
    result = run("Enrol as Zaphod77", criterion='"Enrolled as {nick}" is shown', **options)
    assert (result.verdict, result.plan.source, result.usage.requests) == ("PASS", "planner", 1)
    assert FLASH in result.models
    assert [each.text for each in chat.requests] == ["Enrol as {nick}"]


@pytest.mark.parametrize(("goal", "is_live"), [("Take the cheapest", True), ("Take some tea", False)])
def test_a_row_that_was_chosen_for_a_reason_is_chosen_again(chat, app, tmp_path, goal, is_live):
    chat.mind = once(lambda asked: act(asked.action("Take")))
    rows = f"<tr><td>Green tea<td>4<td>{button('Take')}<tr><td>Jam<td>9<td>"
    html = f"<table><tr><th>Item<th>Price<th>{rows}</table>"
    assert app.run(html, goal, "anthropic", recording="take.json")
    assert ('"live": true' in (tmp_path / "take.json").read_text()) == is_live
