"""Each service's format and failures, with no browser."""

import time
from contextlib import closing, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.api.doctor import CHECKS
from surefoot.api.options import Options
from surefoot.core.deadline import Deadline
from surefoot.core.decision import Part, Situation
from surefoot.core.errors import ServiceError, SetupError, UsageError
from surefoot.core.screen import Element, Screen
from surefoot.deciders.chat import client, wording
from surefoot.deciders.chat.answers import Answer, BadAnswer
from surefoot.deciders.chat.model import ChatModel
from surefoot.deciders.chat.service import service_of
from surefoot.deciders.chat.step import Step
from tests.support.fake_chat import FLASH, KEY, SERVICES, Fault, error

SPLIT = {"steps": ["One", "Two"]}


def split(name="openai", seconds=60, model="small", goal="One, then two"):
    with closing(ChatModel(service_of(name, model))) as planner:
        return planner.split(goal, Deadline(seconds)), planner.usage


@pytest.mark.parametrize("name", SERVICES)
def test_prose_is_answered_with_why_and_a_second_chance(chat, name):
    chat.faults = ["First one, then two.", SPLIT]
    steps, usage = split(name, goal="cut \ud83d")
    assert (steps, usage.requests, usage.input_tokens, usage.output_tokens) == (["One", "Two"], 2, 2000, 200)
    assert "other than JSON" in chat.requests[1].texts[-1]
    assert (chat.requests[0].text, chat.requests[0].wants, chat.refusals) == ("cut ?", {"steps"}, [])


def test_thinking_and_a_code_fence_are_looked_past(chat):
    chat.faults = ['<think>{"steps": ["No"]}</think>\n```json\n{"steps": ["Yes"]}\n```']
    assert split()[0] == ["Yes"]


@pytest.mark.parametrize("name", SERVICES)
@pytest.mark.parametrize(
    ("fault", "attempts", "words"),
    [
        (error(401), 1, "rejected the key .* check [A-Z]+_API_KEY"),
        (error(404), 1, 'does not serve the model "small"'),
        (error(429, code="insufficient_quota"), 1, "no credit"),
        (error(429, headers={"Retry-After": 3600}), 1, "in 3600 seconds"),
        (error(529), 3, "overloaded"),
        (Fault(manner="drop"), 3, "cannot be reached"),
        (Fault(307, "", {"Location": "/elsewhere"}), 1, "did not accept"),
        (Fault(200, "<html>"), 1, "format"),
        (Fault(200, {"choices": 7, "content": 7, "message": 7}), 1, "format"),
        ("", 2, "other than JSON, though asked again"),
    ],
)
def test_a_failure_is_one_sentence_that_repeats_nothing(chat, name, fault, attempts, words):
    chat.mind = lambda asked: fault
    name = "openai" if (name, fault) == ("gemini", "") else name  # the fake signs the text as it was
    with pytest.raises(ServiceError, match=words) as raised:
        split(name)
    assert (len(chat.requests), chat.refusals) == (attempts, [])
    assert KEY not in str(raised.value)


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("openai", {"choices": [{"message": {"content": None, "refusal": "No."}}]}),
        ("gemini", {"choices": [{"finish_reason": "content_filter: PROHIBITED_CONTENT"}]}),
        ("anthropic", {"content": [], "stop_reason": "refusal", "usage": {}}),
    ],
)
def test_a_refusal_is_named(chat, name, body):
    chat.faults = [Fault(200, body)]
    with pytest.raises(ServiceError, match="for its content"):
        split(name)


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("anthropic", error(429, headers={"Retry-After": 0.3})),
        ("gemini", Fault(429, [{"error": {"details": [{"retryDelay": "0.3s"}]}}])),
    ],
)
def test_the_delay_of_a_429_is_waited_for(chat, name, fault):
    times = []
    chat.mind = lambda asked: times.append(time.monotonic()) or (SPLIT if times[1:] else fault)
    split(name)
    assert times[1] - times[0] >= 0.3


def test_a_hosted_service_times_out_where_ones_own_server_is_waited_for(chat, monkeypatch):
    monkeypatch.setattr(client, "ATTEMPT_SECONDS", 0.05)
    chat.mind = lambda asked: Fault(manner="hang")
    with pytest.raises(ServiceError, match="did not answer in time"):
        split("anthropic")
    chat.mind = lambda asked: time.sleep(0.2) or SPLIT
    assert [split(name)[1].requests for name in ("openai", "ollama")] == [1, 1]


def test_a_server_that_takes_no_schema_is_asked_without(chat):
    chat.mind = lambda asked: (
        error(400, "This response_format type is unavailable") if asked.schema else SPLIT
    )
    assert split()[0] == ["One", "Two"]


@pytest.mark.parametrize("name", ["gemini", "ollama"])
def test_what_is_set_for_openai_goes_to_no_other_service(chat, monkeypatch, name):
    monkeypatch.setenv("OPENAI_API_KEY", "private-key")
    monkeypatch.setenv("OPENAI_ORG_ID", "private-org")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway: private-token\nAuthorization: private-bearer")
    chat.faults = [SPLIT]
    split(name)
    assert "private" not in str(chat.requests[0].headers)


@pytest.mark.parametrize(
    ("given", "address"),
    [
        ("", "http://127.0.0.1:11434"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":8000", "http://127.0.0.1:8000"),
        ("[::1]", "http://[::1]:11434"),
        ("https://localhost/v1/", "https://localhost"),
    ],
)
def test_ollamas_address_is_read_as_its_own_programs_read_it(monkeypatch, given, address):
    monkeypatch.setenv("OLLAMA_HOST", given)
    assert service_of("ollama", "small").base_url == address


def test_what_is_missing_is_named(chat, monkeypatch):
    with pytest.raises(UsageError, match="give --model"):
        service_of("ollama")
    for name in ("openai", "anthropic", "gemini"):
        monkeypatch.delenv(f"{name.upper()}_API_KEY")
    assert service_of("openai").is_own
    monkeypatch.delenv("OPENAI_BASE_URL")
    for name in ("openai", "anthropic", "gemini"):
        with pytest.raises(SetupError, match=f"set {name.upper()}_API_KEY"):
            service_of(name)
    monkeypatch.setattr("surefoot.deciders.chat.service.find_spec", lambda name: None)
    with pytest.raises(SetupError, match=r"surefoot\[gemini\]"):
        service_of("gemini")


def test_doctor_asks_only_a_service_that_is_named(chat, monkeypatch):
    chat.mind = lambda asked: "Hi"
    assert (CHECKS["gemini"](Options(decider="openai")).status, chat.requests) == ("ok", [])
    assert FLASH in CHECKS["gemini"](Options(vision="gemini")).message
    assert "small" in CHECKS["ollama"](Options(decider="ollama", model="small", planner="ollama")).message
    monkeypatch.setenv("GEMINI_API_KEY", "mistyped")
    with pytest.raises(ServiceError, match="check GEMINI_API_KEY"):
        CHECKS["gemini"](Options(decider="gemini"))


_WORDS = st.sampled_from(["a1", "a2", "a5", "e1", "point", "Ann", "end", "", "{x}", "\ud83d"])
_ANY = st.none() | st.booleans() | st.floats() | _WORDS | st.lists(_WORDS, max_size=1)
_FIELDS = ("text", "own_text", "add", "instead_of", "enter", "target", "onto", "point", "irreversible")
_ACTION = st.fixed_dictionaries({"key": _WORDS}, optional=dict.fromkeys(_FIELDS, _ANY))


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(
    st.fixed_dictionaries(
        {"status": st.sampled_from(("act", *wording.STATUSES)), "confidence": st.just(1)},
        optional={
            "actions": st.lists(_ACTION, max_size=2) | _ANY,
            "witness": _ANY,
            "shown": _ANY,
            "note": _ANY,
        },
    )
)
def test_any_answer_is_refused_or_acts_on_the_screen_with_words_that_were_said(fields):
    screen = Screen((Element("1", "textbox", "Name"), Element("2", "button", "Save")))
    step = Step(Situation("Add Ann", Part("Add Ann"), screen), 1, sees=True)
    with suppress(BadAnswer):
        found = step.read(Answer(fields))
        for action in (each.choice.action for each in found) if isinstance(found, list) else ():
            assert action.target in (None, *screen.elements)
            assert action.text is None or action.text.value in "Add Ann"
