"""The real models. These tests download them, and are skipped where that cannot be done."""

import os

import pytest

from surefoot.core.decision import Claim
from surefoot.deciders.judging import Answerer, Judge
from surefoot.deciders.judging.models import Entailer, Models, store
from tests.support.screens import element, screen


def answer_questions(state, questions):
    return {name: Answerer().answer(state, question) for name, question in questions.items()}


large_model = pytest.mark.skipif(
    os.environ.get("SUREFOOT_TEST_ENTAILMENT") != "1",
    reason="set SUREFOOT_TEST_ENTAILMENT=1 to fetch and test the 574 MB entailment model",
)


def needing(model):
    if model.get() is None:
        pytest.skip(model.notes[0])
    return model


def claim(statement, line):
    page = screen(element("status", line))
    return Claim(statement, page, page.elements)


@pytest.mark.parametrize(
    ("query", "labels"),
    [
        ("get my money back", ["Refunds", "Back to top", "Orders"]),
        ("修改密码", ["Change password", "Billing", "火星", ""]),
    ],
)
def test_the_label_that_means_the_same_ranks_first(query, labels):
    first, *others = Models().similarities(query, labels)
    assert first > max(others)


@large_model
def test_a_paraphrase_needs_the_model_which_is_off_unless_asked_for():
    needing(Entailer())
    paraphrase, judge = claim("the shop is not open", "The shop is closed today."), Judge(entailment=True)
    assert Judge().judge(paraphrase).holds is None
    assert judge.judge(paraphrase).witness.name == "The shop is closed today."
    assert any("mDeBERTa" in name for name in judge.models)


@pytest.mark.parametrize(
    ("statement", "line"),
    [
        ("The password was changed.", "Change password."),
        ("The password was reset.", "Password reset email sent."),
        ("The request was approved.", "Your request was received."),
        ("Dune was returned.", "We renewed “Dune”."),
    ],
)
@large_model
def test_the_vetoes_hold_where_the_model_is_fooled(statement, line):
    assert needing(Entailer()).probability(line, statement) > 0.8
    assert Judge(entailment=True).judge(claim(statement, line)).holds is None


def test_with_no_model_the_words_still_judge_and_a_note_says_what_was_missing(monkeypatch):
    monkeypatch.setattr(store, "_load_once", lambda *_: store.Unavailable("there is no network"))
    judge = Judge(entailment=True)
    assert judge.judge(claim("the order was placed", "Order confirmed")).holds is True
    assert judge.notes == []
    assert judge.judge(claim("the shop is not open", "The shop is closed today.")).holds is None
    assert not any("mDeBERTa" in name for name in judge.models)
    assert "there is no network" in judge.notes[-1]
    answer = answer_questions(
        "The cart is empty", {"q": {"type": "noul", "instructions": "Is the cart empty?"}}
    )
    assert answer["q"]["noul"] > 0.5


@large_model
def test_each_kind_of_question_is_answered():
    needing(Entailer())
    answers = answer_questions(
        {"ticket": "I was charged twice and I am furious. Give me my money back!"},
        {
            "refund": {"type": "noul", "instructions": "Does the customer want a refund?"},
            "happy": {"type": "noul", "instructions": "顾客满意吗？"},
            "team": {
                "type": "choice",
                "criteria": {"tech": "Bugs", "billing": "Payments and refunds", "none": None},
            },
            "anger": {"type": "score", "instructions": "How upset?", "criteria": ["calm", "angry"]},
        },
    )
    assert answers["refund"]["noul"] > 0.5 > answers["happy"]["noul"]
    assert answers["team"]["choice"] == "billing"
    assert sum(answers["team"]["probabilities"].values()) == pytest.approx(1, abs=0.02)
    assert answers["anger"]["score"] > 0.5
    assert answers["anger"]["legend"] == {"0": "calm", "1": "angry"}
