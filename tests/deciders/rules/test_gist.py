from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.deciders.rules.gist.reading import read_by_gist
from surefoot.deciders.rules.gist.words import place_of, words_of
from surefoot.language.quoting import quote, unquote
from tests.deciders.rules.test_instructions import gist, read

seeded = settings(derandomize=True, max_examples=200, deadline=None)


@pytest.mark.parametrize(
    ("instruction", "expected"),
    [
        ("We now have 35 units of Blue Mug, please update that", ['edit | "Blue Mug" | units=35']),
        ('Use "Tea" as the title of the post "Coffee"', ['edit | post "Coffee" | title="Tea"']),
        ("Give the login crash bug to sam", ["edit | the bug about login crash | =sam"]),
        ("new supplier: Ash Mills, tel 555-0100", ["create | supplier | *=Ash Mills | tel=555-0100"]),
        ("蓝天贸易不合作了，这个客户删了吧", ['delete | 客户 "蓝天贸易"']),
        ("Ann 这个用户不要了，删掉", ['delete | 用户 "Ann"']),
        ("See the page of one author, she is Ann Lee", ['open | author "Ann Lee"']),
        ("书按页数由多到少排", ["sort | 书 | 页数=由多到少"]),
        ("Log in, then we now have 35 units of Blue Mug", ["sign_in", 'edit | "Blue Mug" | units=35']),
    ],
)
def test_a_sentence_that_no_pattern_fits_is_read_by_its_gist(instruction, expected):
    assert [gist(clause) for clause in read(instruction)] == expected


@pytest.mark.parametrize(
    "instruction",
    [
        "Ann has moved, set her city to Paris and notify her manager",
        "The Mug is too cheap, raise its price by 5",
        "If Ann is inactive, remove her",
        "Every mug should cost 5 now",
    ],
)
def test_what_would_be_done_only_in_part_has_no_gist(instruction):
    assert read_by_gist(instruction, "") is None


def test_a_comma_in_a_title_makes_no_second_deletion():
    assert len(read("We lost Paper Boats, Volume 2. Remove it from the books")) == 1


WORDS = [
    "Ann",
    "Lee",
    "'s",
    "the",
    "user",
    "delete",
    "add",
    "should",
    "be",
    "not",
    "to",
    "and",
    "it",
    "off",
    "5",
]
WORDS += [
    *',.:"(',
    "->",
    "about",
    "open",
    "sort",
    "把",
    "删掉",
    "的",
    "改成",
    "这个",
    "客户",
    "了",
    "华新",
    "docs",
]
texts = st.one_of(st.text(max_size=40), st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join))


@seeded
@given(texts)
def test_words_are_the_users_own_text_in_order(text):
    words = words_of(text)
    assert all(word.text == text[word.start : word.end] != "" for word in words)
    assert all(one.end <= other.start for one, other in pairwise(words))
    assert all(clause.intent for clause in read_by_gist(text, "") or ())


@seeded
@given(st.text(st.characters(exclude_characters="`"), max_size=30))
def test_a_quoted_name_comes_back_whole(name):
    assert unquote(quote(name)) == name


def test_a_name_is_found_as_whole_words_and_never_inside_a_longer_quotation():
    assert place_of("ann lee", 'rename "Ann Lee" now') == (7, 16)
    assert place_of("Ann", "call Anna") is None
    assert place_of("Ann", 'delete "Ann Lee"') is None


def test_a_run_of_words_longer_than_any_request_has_no_gist():
    remark = "We now have 35 units of Blue Mug, it is {} good, please update that"
    assert read_by_gist(remark.format("very " * 2), "")
    assert read_by_gist(remark.format("very " * 200), "") is None


def test_a_long_quotation_is_one_word():
    text = "very " * 200 + "good"
    (clause,) = read_by_gist(f'Use "{text}" as the title of the post "Coffee"', "")
    assert unquote(clause.assignments[0].value) == text
