"""Sentences of many builds, on one small app. Its own data is the judge."""

import pytest

import surefoot
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Situation
from surefoot.deciders.reader.decider import ReaderDecider
from tests.deciders.reader.test_goals import APP


@pytest.fixture
def customers(page, pages, monkeypatch):
    monkeypatch.setenv("SUREFOOT_OFFLINE", "1")
    with surefoot.web(f"{pages.add(APP)}#/customers", page=page) as ui:
        yield ui


def changes(page, ui, goal):
    """The verdict, and each customer that differs afterwards. The data is then put back."""
    before = page.evaluate("data.customers")
    result = ui.do(goal, yes=True, max_steps=9)
    after = page.evaluate("data.customers")
    page.evaluate(
        "all => { data.customers = all; sheet = 0; location.hash = '#/customers'; say('') }", before
    )
    gone = [each["name"] for each in before if each["id"] not in {other["id"] for other in after}]
    return result.verdict, [
        *gone,
        *((each["name"], each["email"], each["tier"]) for each in after if each not in before),
    ]


DONE = {
    "Bo Chen has earned it, so bump him up to Gold please": [("Bo Chen", "c2@example.com", "Gold")],
    "Cy Diaz 换邮箱了，新的是 cy@example.org": [("Cy Diaz", "cy@example.org", "Basic")],
    "Oops, Ann Leeds should say Ann Leed": [("Ann Leed", "c1@example.com", "Basic")],
    "New customer; name Flo Hart; tier Gold; OK": [("Flo Hart", "", "Gold")],
    "on the line of Cy Diaz hit Edit, Email = cy@example.net, then say OK": [
        ("Cy Diaz", "cy@example.net", "Basic")
    ],
}
HARD = {
    "bo@example.org is the new address for Bo Chen": [("Bo Chen", "bo@example.org", "Basic")],
    "We no longer deal with Ann Lee, can you take her off the customer list?": ["Ann Lee"],
    "I just signed Eve Gray (eve@example.com). Could you enter her as a client?": [
        ("Eve Gray", "eve@example.com", "Basic")
    ],
}


def test_a_hard_sentence_is_done_rightly_or_not_at_all(page, customers):
    for goal, changed in HARD.items():
        assert changes(page, customers, goal) in (("PASS", changed), ("UNCERTAIN", [])), goal


def test_a_goal_is_done_whatever_the_build_of_its_sentence(page, customers):
    assert {goal: changes(page, customers, goal) for goal in DONE} == {
        goal: ("PASS", changed) for goal, changed in DONE.items()
    }


def test_a_form_is_not_sent_with_a_part_of_the_wish_left_out(page, customers):
    for goal in (
        "Bo Chen is moving up, so make him Gold and premium support",
        "Bo Chen got a fax, please set his fax to 555-0100",
        "Bo Chen should not be Gold",
        "Bo Chen's manager is moving up, so make her Gold",
        "Is Bo Chen Gold?",
    ):
        verdict, changed = changes(page, customers, goal)
        assert (verdict != "PASS", changed) == (True, []), goal


NOT_A_DELETION = [
    "Ann Lee's email is wrong, delete it",
    "Ann Lee has an old phone number, remove it",
    "Ann Lee is leaving, take her off the team",
    "Bo Chen replaces Ann Lee, so remove one",
    "Ann Lee Junior has left, please delete that customer",
    "Ann Lee should not be deleted",
    "Ann Lee sent a duplicate invoice, delete it",
    "Ann Lee is on the blacklist, take her off",
    "Ann Lee's assistant has left, please remove her",
    "Ann Lee 的邮箱不要了",
    "If Ann Lee has left, she should be removed",
    "The second Ann Lee should be taken off the list, but keep the first",
    "Ann Lee 的邮箱写错了，删掉吧",
]


def test_no_row_is_touched_for_a_sentence_that_does_not_delete_it(customers):
    screen, decider = customers.screen(), ReaderDecider()

    def rows_touched(goal):
        situations = (Situation(goal, part, screen) for part in decider.divide([goal], ())[0])
        choices = (choice for each in situations for choice in decider.decide(each, Deadline(30)).choices)
        sure = (choice.action.target for choice in choices if choice.probability >= decider.threshold)
        return [target.name for target in sure if target and target.name == "Remove"]

    assert rows_touched("Ann Lee has left, so she can be removed") == ["Remove"]
    assert {goal: rows_touched(goal) for goal in NOT_A_DELETION} == {goal: [] for goal in NOT_A_DELETION}
