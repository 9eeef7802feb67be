"""Shortlists, rounds and limits, on hand-built screens."""

from contextlib import closing

import pytest

from surefoot.core.action import Action, Change, Effect, Move, Source, Text, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Claim, Part, Situation
from surefoot.core.task import Input
from surefoot.deciders.jev.decider import JevDecider
from surefoot.deciders.jev.service import typesafe
from tests.support.fake_jev import Fault
from tests.support.jev_oracle import Oracle, Script
from tests.support.screens import element, group, screen


@pytest.fixture
def decider(jev):
    with closing(JevDecider(typesafe())) as made:
        yield made


def decide(decider, goal, shown, **details):
    situation = Situation(goal, Part(goal), shown, **details)
    return decider.decide(situation, Deadline(120))


def crates(count, word="Crate", verb="Ship"):
    rows = (group("row", element("text", f"{word} {n}"), element("button", verb)) for n in range(count))
    return screen(group("list", *rows), url="http://app/")


def chosen_row(decision, shown):
    return shown.text_of(decision.choices[0].action.target.group("row"))


@pytest.mark.parametrize(
    ("goal", "offers", "requests"),
    [
        ("Dispatch crate 777", (), 1),
        ("Dispatch the luckiest one", (), 1),
        ("Dispatch the luckiest one", (r"Crate \d+0$",), 2),  # every group has a rival, so there is a final
        ("Dispatch the one after crate 776", (), 2),  # the shortlist misleads
    ],
)
def test_a_thousand_controls(decider, jev, goal, offers, requests):
    jev.mind, shown = Oracle(Script("", ("Crate 777$", *offers))), crates(1000)
    assert chosen_row(decide(decider, goal, shown), shown) == "Crate 777 | Ship"
    assert (len(jev.requests), jev.refusals) == (requests, [])
    groups = [
        each
        for request in jev.requests
        for name, each in request.json["questions"].items()
        if "group" in name
    ]
    assert all(len(each["criteria"]) <= 41 for each in groups)


def test_inputs_and_a_criterion_come_out_of_the_same_budget(decider, jev):
    inputs = tuple(Input(name, f"{{{name}}}") for name in ("sender", "receiver", "note"))
    fields = [element("textbox", name) for name in ("From", "To", "Remark")]
    jev.mind = Oracle(Script("", ("Crate 57$",)))
    decide(
        decider,
        "Dispatch crate 57",
        screen(fields, *crates(300).elements),
        criterion="the crate seems on its way and the customer seems glad",
        inputs=inputs,
    )
    (request,) = jev.requests
    assert {"holds_1", "text_a3"} <= set(request.json["questions"])
    assert len(request.text) <= 6000


def test_no_page_passes_the_token_limits(decider, jev):
    jev.mind, shown = Oracle(), crates(4000, "等待裝運的第幾號貨櫃", "裝運")
    assert decide(decider, "Dispatch the luckiest one", shown).choices == ()
    assert jev.refusals == []
    assert "not offered" in decider.notes[0]


@pytest.mark.parametrize(("goal", "requests"), [("Head for Lapland", 1), ("Head for the reindeer", 2)])
def test_an_option_of_a_long_list_is_offered(decider, jev, goal, requests):
    options = (*(f"Region {n}" for n in range(400)), "Lapland")
    jev.mind = Oracle(Script("", ('select "Lapland"', "^select another")))
    decision = decide(decider, goal, screen(element("combobox", "Area", options=options)))
    assert decision.choices[0].action.text == Text("Lapland")
    assert len(jev.requests) == requests
    assert len(jev.requests[0].text) <= 6000


def test_a_servers_own_limits_are_found_out_and_kept_to(decider, jev):
    jev.most_options, jev.most_tokens = 26, 1200
    jev.mind, shown = Oracle(Script("", ("Crate 57$",))), crates(60)
    assert chosen_row(decide(decider, "Dispatch crate 57", shown), shown) == "Crate 57 | Ship"
    assert {"error_type": "max_tokens_exceeded"} in jev.refusals
    jev.refusals.clear()
    assert decide(decider, "Send crate 57", shown).choices
    assert jev.refusals == []


def test_ollama_gets_no_choice_of_one_option_and_at_most_64_questions(jev):
    jev.most_options, jev.mind, shown = 26, Oracle(Script("", ("Crate 1757$",))), crates(1800)
    with closing(JevDecider(typesafe(most_options=26))) as decider:
        assert chosen_row(decide(decider, "Dispatch the luckiest one", shown), shown) == "Crate 1757 | Ship"
        assert max(len(each.json["questions"]) for each in jev.requests) == 64
        assert decide(decider, "Leave", screen(element("text", "Bye")), verbs=frozenset()).choices == ()
    assert jev.refusals == []


def test_a_request_that_is_too_large_is_sent_again_smaller(decider, jev):
    jev.faults = [Fault(400, {"detail": {"error_type": "max_tokens_exceeded"}})]
    jev.mind = Oracle(Script("", ("Crate 57$",)))
    assert decide(decider, "Dispatch crate 57", crates(300)).choices
    assert len(jev.requests[1].text) < 0.6 * len(jev.requests[0].text)


def test_a_given_cap_is_never_exceeded(jev):
    jev.most_options, jev.mind, shown = 5, Oracle(Script("", ("Crate 57$", r"Crate \d+$"))), crates(60)
    with closing(JevDecider(typesafe(most_options=5))) as decider:
        assert chosen_row(decide(decider, "Dispatch the luckiest one", shown), shown) == "Crate 57 | Ship"
    assert jev.refusals == []


def test_more_of_a_virtual_list_is_reached_by_scrolling(decider, jev):
    jev.mind = Oracle(Script("", ("^scroll down",)))
    shown = screen(*crates(300).elements, panes=(element("pane", "", "more_below", "virtual"),))
    assert decide(decider, "Dispatch crate 999", shown).choices[0].action.verb is Verb.SCROLL
    assert len(jev.requests) == 1


def test_a_paraphrased_drag_asks_where_to(decider, jev):
    shown = screen(element("button", "Write tests", "draggable"), element("heading", "Finished"))
    jev.mind = Oracle(Script("", ("^drag .*Write tests", "^drag something"), onto="Finished"))
    (choice, *_) = decide(decider, "Drag the testing card to the last column", shown).choices
    assert (choice.action.target.name, choice.action.destination.name) == ("Write tests", "Finished")


def test_a_general_action_with_no_target_gives_way_to_the_others(decider, jev):
    jev.mind, shown = Oracle(Script("", ("^click a text", "Ship.*Crate 257$"))), crates(300)
    assert chosen_row(decide(decider, "Dispatch the luckiest one", shown), shown) == "Crate 257 | Ship"


def test_the_spans_of_the_longest_instruction_keep_to_a_servers_cap(jev):
    goal = "".join(chr(0x4E00 + (n * n + n // 7) % 5000) for n in range(10_000))
    jev.most_options, jev.mind = 26, Oracle(Script("", ("^type",), texts={"": goal[700:731]}))
    with closing(JevDecider(typesafe(most_options=26))) as decider:
        decision = decide(decider, goal, screen(element("textbox", "Note")))
    assert (decision.choices[0].action.text, jev.refusals) == (Text(goal[700:731]), [])


def test_an_empty_loading_screen_is_waited_for_without_a_request(decider, jev):
    shown = screen(element("text", "Loading…"), gaps=frozenset({"loading"}))
    waits = [Move(Action(Verb.WAIT), Source.DECIDER, Effect.CHANGED, Change())] * 3
    assert decide(decider, "Get it going", shown).choices[0].action.verb is Verb.WAIT
    assert jev.requests == []
    assert decide(decider, "Get it going", shown, moves=tuple(waits)).choices == ()
    assert "wait" not in jev.requests[0].json["questions"]["next"]["criteria"]


def test_the_page_keeps_its_share_of_a_request_that_is_full_of_options(decider, jev):
    text = [element("text", f"Paragraph {n} is about something else entirely.") for n in range(300)]
    form = [element("textbox", f"{one} {other}") for one in "ABCDEFGHIJ" for other in "KLMNOPQRST"]
    jev.mind = Oracle(Script("", ("Save",)))
    details = {"task": "Tidy the shop", "criterion": '"Saved" is shown'}
    decide(decider, "Keep it " * 400, screen(text, form, element("button", "Save")), **details)
    (request,) = (each.json for each in jev.requests)
    assert len(request["questions"]["next"]["criteria"]) > 100
    assert len(request["state"]["screen"]) > 25
    assert "left out" in request["state"]["excerpt"]
    assert all(
        f"`{key}`" in request["questions"]["next"]["instructions"] for key in ("overall_goal", "criterion")
    )


def test_all_of_the_screen_is_shown_before_a_run_stops_for_lack_of_a_witness(decider, jev):
    filler = [element("text", f"Paragraph {n} is about something else entirely.") for n in range(300)]
    jev.mind, shown = Oracle(Script("", done="Hooray")), screen(filler, element("text", "Hooray!"))
    decision = decide(decider, "Cheer it up", shown, witnesses=shown.elements)
    assert (decision.finished, decision.witness.name, len(jev.requests)) == (True, "Hooray!", 2)


@pytest.mark.parametrize(("paragraphs", "holds"), [(300, False), (3000, None)])
def test_a_no_counts_only_once_the_whole_screen_was_seen(decider, jev, paragraphs, holds):
    filler = [element("text", f"Paragraph {n} is about something else entirely.") for n in range(paragraphs)]
    shown = screen(filler)
    claim = Claim("the mood seems gloomy", shown, shown.elements)
    assert [decider.judge(claim, Deadline(120)).holds for _ in range(2)] == [holds] * 2
    assert (len(jev.requests), jev.refusals) == (2, [])


def test_a_witness_beyond_the_first_excerpt_is_found(decider, jev):
    filler = [element("text", f"Paragraph {n} is about something else entirely.") for n in range(300)]
    jev.mind, shown = Oracle(truths={"cheerful": "Hooray"}), screen(filler, element("text", "Hooray!"))
    judgement = decider.judge(Claim("the mood seems cheerful", shown, shown.elements), Deadline(120))
    assert (judgement.holds, judgement.witness.name) == (True, "Hooray!")
