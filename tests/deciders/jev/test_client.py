"""The client against the fake: nonsense, failures and their retries, and the three kinds of host."""

import json
import time
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.core.deadline import Deadline
from surefoot.core.errors import ServiceError, SetupError
from surefoot.deciders.jev import connection, service
from surefoot.deciders.jev.answers import checked
from surefoot.deciders.jev.client import Client
from surefoot.deciders.remote import Key, TooLarge
from tests.support.fake_jev import KEY, FakeJev, Fault, Raw

NOUL = {"type": "noul", "instructions": "Is it?"}
CHOICE = {"type": "choice", "instructions": "Which?", "criteria": {"a": None, "b": None}}
SCORE = {"type": "score", "instructions": "How?", "criteria": ["low", "high"]}
AT_ONCE = {"Retry-After": "0"}


def ask(question=NOUL, host=None, seconds=30, state="private-state"):
    with closing(Client(host or service.typesafe())) as client:
        return client.ask(state, {"q": question}, Deadline(seconds))["q"], client


def choice(picked="a", **fields):
    return {"type": "choice", "choice": picked, "confidence": 0.9, **fields}


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (NOUL, None),
        (NOUL, {"type": "refusal"}),
        (NOUL, choice()),
        (NOUL, {"type": "noul", "noul": 3}),
        (NOUL, {"type": "noul", "noul": True}),
        (NOUL, {"type": "noul", "noul": float("nan")}),
        (CHOICE, choice("c", probabilities={"c": 1})),
        (CHOICE, choice(probabilities={"a": 0.9, "c": 0.1})),
        (CHOICE, choice(probabilities={"a": 0.9, "b": -0.1})),
        (CHOICE, choice(probabilities={"a": 0.9, "b": 0.9})),
        (CHOICE, choice(probabilities={"a": 0.1, "b": 0.9})),
        (CHOICE, {"type": "choice", "choice": "a"}),
        (SCORE, {"type": "score", "score": 2}),
    ],
)
def test_nonsense_is_a_service_error(jev, question, answer):
    jev.mind = lambda *_: Raw(answer)
    with pytest.raises(ServiceError, match='"q"'):
        ask(question)


_ANY = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.sampled_from(["a", "b", "choice"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=4,
)


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.fixed_dictionaries({"choice": _ANY}, optional={"probabilities": _ANY, "confidence": _ANY}))
def test_whatever_is_let_through_was_offered_and_is_possible(fields):
    try:
        answer = checked({"q": CHOICE}, {"q": {"type": "choice", **fields}}, "host")["q"]
    except ServiceError:
        return
    assert answer["choice"] in answer["probabilities"]
    assert all(
        option in ("a", "b") and 0 <= chance <= 1 for option, chance in answer["probabilities"].items()
    )


def test_a_choice_without_probabilities_is_read_from_its_confidence(jev):
    jev.mind = lambda *_: Raw(choice(confidence=0.5))
    assert ask(CHOICE)[0]["probabilities"] == {"a": 0.75}


@pytest.mark.parametrize(
    ("fault", "attempts", "said"),
    [
        (Fault(402, {"error": {"message": "private-state"}}), 1, "no credit"),
        (Fault(403, "<html>Blocked</html>"), 1, "key is not at fault"),
        (Fault(422, {"detail": [{"msg": "private-state"}]}), 1, "did not accept"),
        (Fault(429, {}, {"Retry-After": "3600"}), 1, "in 3600 seconds"),
        (Fault(429, {}, AT_ONCE), 3, "limiting the rate"),
        (Fault(529, {"detail": "private-state"}, AT_ONCE), 3, "overloaded"),
        (Fault(200, "<html>Welcome</html>"), 1, "format"),
        (Fault(302, "", {"Location": "/elsewhere"}), 1, "did not accept"),
    ],
)
def test_a_failure_is_one_sentence_that_repeats_nothing(jev, fault, attempts, said):
    jev.faults = [fault] * 3
    with pytest.raises(ServiceError, match=said) as raised:
        ask()
    assert len(jev.requests) == attempts
    assert "private-state" not in str(raised.value)


def test_a_wrong_key_or_model_is_named_and_not_retried(jev):
    with pytest.raises(ServiceError, match="check TYPESAFE_API_KEY") as raised:
        ask(host=replace(service.typesafe(), key=Key("wrong-key", "TYPESAFE_API_KEY")))
    assert "wrong-key" not in str(raised.value)
    with pytest.raises(ServiceError, match=r"JEV-1.*--model"):
        ask(host=service.typesafe("JEV-1.14.0"))
    assert len(jev.requests) == 2


def test_retry_after_is_waited_for(jev):
    jev.faults, began = [Fault(429, {}, {"retry-after-ms": "700"})], time.monotonic()
    answer, client = ask()
    assert time.monotonic() - began >= 0.7
    assert (answer["noul"], client.usage.requests) == (0.03, 2)


@pytest.mark.parametrize("manner", ["hang", "drop"])
def test_a_timeout_or_a_dropped_connection_is_retried(jev, monkeypatch, manner):
    monkeypatch.setattr(connection, "OWN_SERVER_SECONDS", 1.0)
    jev.faults = [Fault(manner=manner)]
    assert ask()[0]["noul"] == 0.03


def test_ones_own_server_is_given_longer_than_the_hosted_one(jev, monkeypatch):
    monkeypatch.setattr(connection, "ATTEMPT_SECONDS", 0.2)
    jev.mind = lambda *_: time.sleep(0.4) or 0.5
    assert ask()[0]["noul"] == 0.5


@pytest.mark.parametrize(
    "said",
    [
        "prompt 0 has 9000 tokens; expected 1–8192",
        "decision prompt exceeds the model context (input is never truncated)",
        "the model requires 9000 context tokens",
    ],
)
def test_each_of_ollamas_words_for_too_much_is_known(jev, said):
    jev.faults = [Fault(400, {"error": said})]
    with pytest.raises(TooLarge, match="too large"):
        ask()


def test_a_reply_that_never_ends_is_cut_off_with_the_budget(jev):
    jev.faults = [Fault(manner="trickle")]
    with pytest.raises(ServiceError, match="time left"):
        ask(seconds=2.2)


def test_half_an_emoji_is_cleaned(jev):
    ask(state={"text": "cut \ud83d"})
    assert jev.requests[0].json["state"] == {"text": "cut ?"}


def test_openrouter_has_its_own_route_key_and_cost(jev, monkeypatch):
    with pytest.raises(SetupError, match="OPENROUTER_API_KEY"):
        service.openrouter()
    monkeypatch.setenv("OPENROUTER_API_KEY", KEY)
    _, client = ask(host=service.openrouter("typesafe/jev-1.13"))
    assert jev.requests[0].path == "/api/alpha/decisions"
    assert (client.models, client.usage.cost) == (["typesafe/jev-1.13-20261014"], 0.001)


def test_which_keys_select_jev(command, tmp_path):
    (tmp_path / "state").write_text("Hello")
    (tmp_path / "questions").write_text(json.dumps({"q": NOUL}))
    (tmp_path / "keys").write_text(f'# mine\nexport JEV_API_KEY="{KEY}"\n')
    with FakeJev() as fake:
        addresses = {name: value for name, value in fake.env.items() if name.endswith("URL")}
        for keys in ({"JEV_API_KEY": KEY}, {"SUREFOOT_KEY_FILE": "keys"}):
            finished = command("judge", state="state", questions="questions", env=addresses | keys)
            assert finished.json["decider"] == "jev"


def test_a_general_key_or_an_address_turns_nothing_on(jev, monkeypatch):
    from surefoot.api.deciders import decider_name
    from surefoot.api.options import Options

    assert decider_name(Options(decider="local")) == "local"
    monkeypatch.delenv("TYPESAFE_API_KEY")
    monkeypatch.setenv("OPENROUTER_API_KEY", KEY)
    assert decider_name(Options()) == "local"


@pytest.mark.parametrize(
    ("name", "value"), [("TYPESAFE_API_KEY", "two words"), ("TYPESAFE_BASE_URL", "ftp://x")]
)
def test_a_bad_key_or_address_is_refused_unrepeated(jev, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SetupError, match=name) as raised:
        service.typesafe()
    assert value not in str(raised.value)
