"""Who has the last word on a criterion: code, or the decider."""

import pytest

from surefoot.checks import Evidence
from surefoot.core.task import Input
from tests.checks.scenes import Model, move, rows, table, text
from tests.support.screens import element, screen

PROFILE = screen(
    text("Country: Deutschland"),
    text("Total: 12"),
    text("not null"),
    element("button", "Confirm order"),
    element("button", "Löschen"),
    rows("München", "Köln"),
)


@pytest.mark.parametrize(
    ("criterion", "witness"),
    [
        ("the country is Germany", "Country: Deutschland"),
        ("Munich is in the list", "München"),
        ("a row with Munich is shown", "München"),
        ("there is a Remove button", "Löschen"),
        ("the column is required", "not null"),
    ],
)
def test_an_unquoted_word_is_left_to_a_model(judge, criterion, witness):
    assert judge(criterion, PROFILE).holds is None
    assert judge(criterion, PROFILE, decider=Model(witness)).witness.name == witness
    assert judge(criterion, PROFILE, decider=Model(witness, holds=False)).holds is False


@pytest.mark.parametrize(
    "criterion",
    ['the country is "Germany"', "{city} is in the list", "the total is 13", "Köln is not in the list"],
)
def test_a_model_never_hears_of_an_exact_check(judge, criterion):
    model = Model("München")
    assert judge(criterion, PROFILE, inputs=[Input("city", "Munich")], decider=model).holds is False
    assert model.asked == []


def test_a_models_witness_is_chosen_by_structure(judge):
    like = element("button", "点赞")
    before, after = screen(like), screen(like._replace(name="取消点赞"))
    moves = [move("click", like, before, after)]
    assert judge("帖子已点赞", after, before, moves, decider=Model("取消点赞")).holds is True
    assert judge("the order is confirmed", PROFILE, decider=Model("Confirm order")).holds is None
    assert judge('"Bonn" has moved', PROFILE, decider=Model("Köln")).holds is None


def test_a_model_is_asked_about_a_list_with_other_pages_but_cannot_vouch_for_them(judge):
    page = screen(table(("Name", "Country"), ("Ann", "Canada"), ("Bo", "Canada")), text("1-2 of 9"))
    criterion = "every row has the country Canada"
    assert judge(criterion, page, decider=Model("Canada")).holds is None
    assert judge(criterion, page, decider=Model("Canada", holds=False)).holds is False


@pytest.mark.parametrize(
    ("criterion", "held"),
    [("{city} is listed", True), ('"Bonn" is listed', False), ("the city is pretty", None)],
)
def test_what_held_on_an_earlier_screen_is_found_by_code_alone(criterion, held):
    model = Model("Köln")
    assert Evidence(None, model).held_on(criterion, PROFILE, [Input("city", "Köln")]) is held
    assert model.asked == []


def test_uncertain_says_whether_the_wording_was_understood(judge):
    free = judge("everything looks tidy enough", PROFILE)
    assert free.unread
    assert "Quote the app's own words" in free.why
    for understood in ('"Köln" is in the cart', "the country is Germany", "dark mode is on"):
        finding = judge(understood, PROFILE)
        assert (finding.holds, finding.unread) == (None, False)
    assert not judge("everything looks tidy enough", PROFILE, decider=Model("Köln", holds=None)).unread


@pytest.mark.parametrize("criterion", ['"Hi {{name}}" is shown', "{{name}} is shown"])
def test_a_doubled_brace_is_a_brace(judge, criterion):
    inputs = [Input("name", "Ann")]
    assert judge(criterion, screen(text("Hi {name}")), inputs=inputs).holds is True
    assert judge(criterion, screen(text("Hi Ann")), inputs=inputs).holds is False
