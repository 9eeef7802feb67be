"""`surefoot judge` and `surefoot doctor`, and a service failure as the command reports it."""

import json
from pathlib import Path

import pytest

from surefoot.api.options import Options
from surefoot.api.questions import judge
from surefoot.core.errors import UsageError
from tests.support.fake_jev import KEY, Fault

QUESTIONS = {
    "empty": {"type": "noul", "instructions": "The cart is empty"},
    "page": {
        "type": "choice",
        "instructions": "Which page is this?",
        "criteria": {"cart": None, "help": None},
    },
    "mood": {"type": "score", "instructions": "How full is it?", "criteria": ["empty", "some", "full"]},
}
FILES = {"state": "state.txt", "questions": "questions.json"}


def write(state, questions=QUESTIONS):
    Path("state.txt").write_text(state)
    Path("questions.json").write_text(questions if isinstance(questions, str) else json.dumps(questions))


def test_judging_each_type_of_question(command, jev):
    write(json.dumps({"text": "The cart of ann@example.org is empty", "card": 4111111111111111}))
    jev.mind = lambda state, name, question: {"empty": 0.9, "page": "cart", "mood": {"0": 0.5, "2": 0.5}}[
        name
    ]
    judged = command("judge", **FILES, inputs={"user": "ann@example.org", "card": "4111111111111111"}).json
    answers = judged["answers"]
    assert (answers["empty"]["noul"], answers["page"]["choice"], answers["mood"]["score"]) == (0.9, "cart", 1)
    assert (judged["usage"]["requests"], judged["usage"]["input_tokens"]) == (1, jev.input_tokens)
    assert judged["usage"]["cost"] > 0
    assert jev.requests[0].json["state"] == {"text": "The cart of {user} is empty", "card": "{card}"}


def test_judging_with_no_key(command):
    write("Your cart is empty.")
    judged = command("judge", **FILES, env={"SUREFOOT_OFFLINE": "1"}).json
    assert (judged["decider"], judged["usage"]["requests"]) == ("local", 0)
    assert judged["answers"]["empty"]["noul"] > 0.5
    assert judged["answers"]["page"]["choice"] == "cart"


@pytest.mark.parametrize(
    "questions",
    [
        "not JSON",
        "[" * 5000,
        {},
        {"": QUESTIONS["empty"]},
        {"q": {"type": "box"}},
        {"q": {"type": "noul"}},
        {"q": {"type": "choice", "criteria": dict.fromkeys(map(str, range(256)))}},
        {"q": {"type": "score", "criteria": ["one"]}},
    ],
    ids=range(8),
)
def test_bad_questions_are_refused_before_anything_is_sent(jev, questions):
    write("Hello", questions)
    with pytest.raises(UsageError, match="--questions"):
        judge(Path("state.txt"), Path("questions.json"), Options())
    assert jev.requests == []


def test_a_state_past_the_token_limit_is_not_cut_silently(command, jev):
    write("word " * 30_000)
    assert "too large" in command("judge", **FILES).refusal


def test_no_credit_is_exit_code_2_with_the_trace_kept(command, jev, pages):
    jev.faults = [Fault(402, {"error": {"message": "Insufficient credits"}})]
    url = pages.add("<button>Spark</button>")
    finished = command(
        "verify",
        url=url,
        goal="Light the lamp",
        decider="openrouter",
        output="out",
        env={"OPENROUTER_API_KEY": KEY},
    )
    assert (finished.code, finished.stdout) == (2, "")
    assert "no credit" in finished.stderr
    assert "no credit" in json.loads(Path("out/run.json").read_text())["error"]


def test_the_doctor_on_a_healthy_set_up(command, jev):
    finished = command("doctor")
    assert finished.code == 0, finished.stdout
    assert "answers as jev-1.14.0" in finished.stdout
    assert KEY not in finished.stdout + finished.stderr


def test_the_doctor_gives_every_failure_with_its_cure(command, jev):
    finished = command(
        "doctor", json=True, env={"TYPESAFE_API_KEY": "wrong-key", "SUREFOOT_BROWSER": "nothing"}
    )
    failed = {each["name"]: each["message"] for each in finished.json["checks"] if each["status"] == "FAIL"}
    assert finished.code == 2
    assert "check TYPESAFE_API_KEY" in failed["service"]
    assert "unset it" in failed["browser"]
    assert "wrong-key" not in finished.stdout + finished.stderr
