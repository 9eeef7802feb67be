import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from surefoot.checks import asks_for_refusal
from surefoot.checks.criteria import read_criterion
from surefoot.checks.criteria.parts import Statement
from surefoot.core.errors import UsageError
from tests.checks.scenes import text
from tests.checks.test_exact import ORDERS
from tests.support.screens import screen

seeded = settings(derandomize=True, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck))
WORDS = """the no not is are and or , ( ) " ' “ ” {x} "" "Orders" 3 1,0 -2 % list row page field title
URL error button shown contains with only all in of empty checked . :
显示 没有 和 或 的 中 页 为 个 列表 两 \ue000 ² \0"""
soups = st.lists(st.sampled_from(WORDS.split()), max_size=9)


@seeded
@given(st.one_of(soups.map(" ".join), soups.map("".join), st.text(max_size=30)))
def test_any_text_gets_a_finding_and_never_a_pass_without_a_witness(judge, criterion):
    finding = judge(criterion, ORDERS)
    assert finding.why
    assert finding.witness is not None or not finding.holds
    assert asks_for_refusal(criterion) in (True, False)


@seeded
@given(soups.map(" ".join).filter(lambda words: words and not set(words) & set('"{')))
def test_nothing_inside_a_quotation_is_read(words):
    statement = read_criterion(f'"{words}" is shown')
    assert isinstance(statement, Statement)
    assert statement.quotations == (words,)


LEAVES = [
    ('"Mug" is shown', True),
    ('"Cup" is shown', False),
    ("the moon is full", None),
    ("显示“Mug”", True),
]
RANK = {False: 0, None: 1, True: 2}


def joined(word, parts):
    pick = min if word in (" and ", "并且") else max
    return f"({word.join(words for words, _ in parts)})", pick((holds for _, holds in parts), key=RANK.get)


formulas = st.recursive(
    st.sampled_from(LEAVES),
    lambda parts: st.builds(
        joined, st.sampled_from([" and ", " or ", "并且", "或者"]), st.lists(parts, min_size=2, max_size=3)
    ),
    max_leaves=6,
)


@seeded
@given(formulas)
def test_and_and_or_follow_three_valued_logic(judge, formula):
    criterion, holds = formula
    assert judge(criterion, screen(text("Mug"))).holds is holds


def test_an_overlong_criterion_is_refused():
    with pytest.raises(UsageError, match="split it into steps"):
        read_criterion("a and " * 400)
