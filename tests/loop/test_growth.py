"""Work grows in step with the screen. It is counted in calls, which a busy machine does not change."""

import sys

import pytest

from surefoot.core.deadline import Deadline
from surefoot.core.decision import Part, Situation
from surefoot.course.advancing import Ways
from surefoot.course.aim import Aim
from surefoot.course.questions import find_questions
from surefoot.course.quizzes import is_quiz
from surefoot.course.slides import Slide
from surefoot.deciders.reader.decider import ReaderDecider
from tests.support.screens import element, group, screen

COURSE = Aim("finish", "Finish the course")


def calls_in(work, subject):
    calls = []
    sys.setprofile(lambda *_: calls.append(None))
    try:
        work(subject)
    finally:
        sys.setprofile(None)
    return len(calls)


def page_in_one_row(entries):
    def entry(n):
        return element("text", f"Note {n}"), element("link", f"Order {n}"), element("button", "Edit")

    return screen(group("row", *(each for n in range(entries) for each in entry(n))))


def decide(goal, page):
    return ReaderDecider().decide(Situation(goal, Part(goal), page), Deadline(60))


def look_for_a_record(page):
    assert not decide("delete the invoice for Zed", page).finished


def look_for_an_editor(page):
    decision = decide('change the city of "Note 0" to Paris', page)
    assert decision.choices[0].action.target.name == "Edit"


def read_each_elements_row(page):
    assert all(page.text_of(each.group("row")) for each in page.elements)


def look_for_a_quiz(page):
    assert {is_quiz(asked, page, COURSE, (), signed=False) for asked in find_questions(page)} == {False}


def look_for_the_way_on(page):
    ways = Ways(
        Situation(COURSE.text, Part(COURSE.text), page),
        COURSE,
        Slide(frozenset()),
        frozenset(),
        frozenset(),
        NothingTaught(),
    )
    assert ways.item(locked=False) is None
    assert ways.item(locked=True).name == "Order 0"


class NothingTaught:
    def known(self, screen, kind):
        return []


@pytest.mark.parametrize(
    "work",
    [look_for_a_record, look_for_an_editor, read_each_elements_row, look_for_a_quiz, look_for_the_way_on],
)
def test_four_times_the_page_is_at_most_four_times_the_work(work):
    work(page_in_one_row(120))  # fills the caches of words
    small, large = (calls_in(work, page_in_one_row(entries)) for entries in (30, 120))
    assert large <= 4.2 * small
