"""--plan, with the embedded reader and with a loopback stand-in for OpenAI's chat route."""

import json

import pytest

import surefoot
from surefoot.core.deadline import Deadline
from surefoot.deciders.reader.planner import ReaderPlanner
from tests.support.jev_oracle import Oracle
from tests.support.leaks import spellings_in
from tests.support.pages import Reply

PAGE = """<label>User <input id=u></label><label>Password <input type=password id=p></label><p id=out></p>
<button onclick="out.textContent = 'Noted'">Note</button>
<button onclick="out.textContent = 'Gone'">Submit</button>"""
GOAL = 'Type ann@example.org into User, then type "hunter2-Hunter" into Password, then click "Note"'
ROUTE = "/v1/chat/completions"


def chat(content):
    body = {
        "choices": [{"message": {"content": content}}],
        "usage": {"prompt_tokens": 70, "completion_tokens": 9},
    }
    return Reply(json.dumps(body), headers={"Content-Type": "application/json"})


def split_at_then(request):
    return chat(json.dumps({"steps": json.loads(request.body)["messages"][-1]["content"].split(", then ")}))


@pytest.fixture
def run(page, pages, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", pages.url("/v1"))
    monkeypatch.setenv("OPENAI_API_KEY", "fake-key")

    def planned(goal=GOAL, reply=split_at_then, **options):
        pages.add(reply, ROUTE)
        inputs = {"user": "ann@example.org"}
        return surefoot.verify(goal, url=pages.add(PAGE), page=page, plan=True, inputs=inputs, **options)

    return planned


def test_a_remote_planner_sees_no_secret_and_the_run_types_the_real_ones(run, pages, page, jev):
    jev.mind = Oracle(compound=0.9)
    result = run(planner="openai", planner_model="small")
    assert (result.verdict, result.plan.source, len(result.segments)) == ("PASS", "planner", 3)
    assert (page.input_value("#u"), page.input_value("#p")) == ("ann@example.org", "hunter2-Hunter")
    (request,) = pages.received(ROUTE)
    sent = request.body.decode() + jev.everything_sent + json.dumps(result.to_dict())
    assert spellings_in(sent, "hunter2-Hunter") + spellings_in(sent, "ann@example.org") == []
    assert (result.usage.requests, result.usage.input_tokens) == (2, 70 + jev.input_tokens)
    assert result.models == ["jev-1.14.0", "small"]


def test_a_goal_that_is_not_compound_is_not_sent_to_the_planner(run, pages, jev):
    jev.mind = Oracle(compound=0.1)
    assert run('Click "Note"', planner="openai").plan.source == "goal"
    assert pages.received(ROUTE) == []


def test_a_general_key_does_not_name_the_planner(run, pages):
    assert len(run().plan.instructions) == 3
    assert pages.received(ROUTE) == []


@pytest.mark.parametrize(
    "reply",
    [
        chat("First, click Note."),
        chat(None),
        chat('{"steps": []}'),
        chat('{"steps": ["Click Note", 7]}'),
        chat('{"steps": ["Click Note", "Type {other} into User"]}'),
        Reply("{}", headers={"Content-Type": "application/json"}),
        Reply("{}", 401),
    ],
)
def test_a_malformed_split_stops_before_any_action(run, page, reply):
    with pytest.raises(surefoot.ServiceError):
        run('Click "Note", then click "Note"', reply, planner="openai")
    assert page.text_content("#out") == ""


def test_a_planners_words_are_no_consent(run, page):
    reply = chat(json.dumps({"steps": ['Click "Note"', 'Click "Submit"']}))
    assert run("Take a note and wrap up", reply, planner="openai").reason == "needs_confirmation"
    assert page.text_content("#out") == "Noted"


@pytest.mark.parametrize(
    ("goal", "count"),
    [
        ("Log in", 1),
        ('Click "Save and then close"', 1),
        ("Log in, then add a user named dana and save, then delete the user bob", 3),
        ("Open Settings unless it is locked, then log out", 1),  # refused, so kept whole
        ("登录，然后打开用户列表，再删除用户 bob", 3),
    ],
)
def test_the_reader_cuts_between_outcomes(goal, count):
    assert len(ReaderPlanner().split(goal, Deadline(1))) == count
