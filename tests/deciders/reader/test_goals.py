"""Goals on a small single-page app, with no model. The app's own data is the judge."""

import copy
from pathlib import Path

import pytest

import surefoot

APP = (Path(__file__).parent / "crm.html").read_text("utf-8")


@pytest.fixture
def attempt(page, pages, monkeypatch):
    """Gives the result, the app's data afterwards, and a copy of the data from before."""
    monkeypatch.setenv("SUREFOOT_OFFLINE", "1")

    def run(goal, start="home", **options):
        with surefoot.web(f"{pages.add(APP)}#/{start}", page=page) as ui:
            before = copy.deepcopy(page.evaluate("data"))
            return ui.do(goal, **options), page.evaluate("data"), before

    return run


def customer(data, name):
    return next(each for each in data["customers"] if each["name"] == name)


NEW = {"id": 6, "name": "Eve Gray", "email": "eve@example.com", "tier": "Gold"}
CHANGES = {
    "Add a client named Eve Gray with the email eve@example.com and the tier Gold": lambda data: data[
        "customers"
    ].append(NEW),
    "Change Ann Lee's tier to Gold": lambda data: customer(data, "Ann Lee").update(tier="Gold"),
    "把客户王小明的邮箱改为 w@example.com": lambda data: customer(data, "王小明").update(
        email="w@example.com"
    ),
    "Get rid of the customer Dee Fox": lambda data: data["customers"].remove(customer(data, "Dee Fox")),
    'Add a task "Call home"': lambda data: data["tasks"].append({"title": "Call home", "done": False}),
    'Mark the task "Buy milk" as done': lambda data: data["tasks"][0].update(done=True),
    "刪除任務「Buy oat milk」": lambda data: data["tasks"].pop(),
    "turn on dark mode": lambda data: data["settings"].update(dark=True),
    "set the digest hour to 7": lambda data: data["settings"].update(digest=True, hour="7"),
}


@pytest.mark.parametrize("goal", CHANGES)
def test_a_goal_changes_just_what_it_says(attempt, goal):
    result, after, expected = attempt(goal, allow=["delete"])
    CHANGES[goal](expected)
    assert after == expected, result.message
    assert result.verdict == "PASS", result.message


@pytest.mark.parametrize(
    ("goal", "start"),
    [
        ("Delete the customer Ann", "customers"),
        ("Delete the supplier Bo Chen", "customers"),
        ("Remove Bo Chen from the Gold group", "customers"),
        ("Change Bo Chen's tier to Platinum", "customers"),
        ("Change Bo Chen's phone to 555", "customers"),
        ("Add an invoice called March", "customers"),
        ("delete the milk task", "tasks"),
        ('Mark "Buy bread" as done', "tasks"),
    ],
)
def test_what_cannot_be_done_changes_nothing_and_does_not_pass(attempt, goal, start):
    result, after, before = attempt(goal, start, yes=True)
    assert after == before
    assert result.verdict != "PASS"


def test_a_form_is_filled_from_inputs_by_their_descriptions(attempt):
    inputs = {
        "a": {"value": "Eve Gray", "desc": "the customer's name"},
        "mail": "eve@example.com",
        "tier": "Gold",
    }
    result, after, _ = attempt("Add a customer", inputs=inputs)
    assert (result.verdict, after["customers"][-1]) == ("PASS", NEW)
