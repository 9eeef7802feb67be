"""Reading goals, questions, options and the line that ends a course."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.core.decision import Part
from surefoot.course.aim import Aim, aim_of, is_only_a_course
from surefoot.course.answers import AnswerBook
from surefoot.course.completion import find_completion
from surefoot.course.keys import option_for, question_key
from surefoot.course.questions import find_questions
from surefoot.deciders.reader.decider import ReaderDecider
from surefoot.language.comparing import series_key
from tests.support.screens import element, screen

GOALS = {
    "finish": [
        "Finish the course",
        "Please complete this training.",
        "Take the final quiz",
        "Complete all the lessons",
        "Finish the course using my answers",
        'Complete the course "Fire safety"',
        "完成課程",
        "把课程学完",
        "请帮我上完这门课",
        "完成所有單元",
        "通过考试",
        "Complete the course and get the certificate",
    ],
    "through": [
        "go through the wizard",
        "click through to the end",
        "Keep clicking Next",
        "Click Next until the end",
        "continue to the last slide",
        "Work through all the modules",
        "一直點下一步直到結束",
        "一直点到最后",
    ],
    "watch": ["Watch the video", "wait for the video to finish", "看完影片", "等视频播放结束"],
    "answer": ["Answer the questions", "回答所有问题"],
    None: [
        "Click Next",
        'Click "Finish the course"',
        "Complete the task Buy milk",
        "Open the course",
        "Delete the quiz",
        "Create a course",
        "Submit",
        "点击下一步",
        "删除课程",
        "完成订单",
        "Click Play",
        "Go to the next page",
    ],
}


@pytest.mark.parametrize(("goal", "kind"), [(goal, kind) for kind, goals in GOALS.items() for goal in goals])
def test_goals(goal, kind):
    part = Part(goal) if is_only_a_course(goal) else ReaderDecider().divide([goal], ())[0][0]
    aim = aim_of(part, under_way=False)
    assert (aim and aim.kind) == kind


@pytest.mark.parametrize(
    "goal",
    [
        "Finish the course",
        "take the quiz",
        "完成課程",
        "把课程学完",
        "Go through the wizard",
        "click through to the end",
        "一直點到最後",
        'Keep clicking Next until "Summary" is shown',
        "Complete the fire safety course",
        "Answer the questions",
        "Watch the video",
    ],
)
def test_the_goals_of_the_manual_need_no_reader(goal):
    assert is_only_a_course(goal)


@pytest.mark.parametrize(
    "goal",
    [
        "Finish the course except the quiz",
        "Finish the course and delete my account",
        "Finish the course on Monday unless it costs money",
        "Watch the first video but not the second video",
        "Answer all but the last question",
        'Keep clicking Next until "Summary" is shown, then click Pay',
        "Click Save and click Next until the end",
        "完成课程，但不要交卷",
        "完成除了测验以外的课程",
        "Submit",
    ],
)
def test_a_goal_with_more_to_it_is_left_to_the_reader(goal):
    assert not is_only_a_course(goal)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("3. What is PPE?", "what is ppe"),
        ("Question 2 of 10: What is PPE? (Select all that apply)", "What is PPE ?"),
        ("What is PPE? *", "(4) What is PPE?"),
        ("第３題：何謂「個資」？（複選）", "一、何谓个资?"),
        ("【单选题】1、Is 1,000 > 5?", "is 1000>5"),
        ("Is COVID-19 a well-known risk?", "Is covid 19 a well known risk"),
    ],
)
def test_the_same_question(one, other):
    assert question_key(one) == question_key(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Which is safe?", "Which is NOT safe?"),
        ("何者正確？", "何者不正確？"),
        ("What is 2+2?", "What is 2*2?"),
        ("What is 5-2?", "What is 52?"),
        ("What is 5 - 2?", "What is 5 / 2?"),
        ("Is -1 positive?", "Is 1 positive?"),
        ("1.5 litres is how much?", "2.5 litres is how much?"),
        ("3 + 4 = ?", "5 + 4 = ?"),
        ("Who made C++?", "Who made C#?"),
        ("Is it 1.5?", "Is it 15?"),
        ("What is x-y?", "What is xy?"),
        ("Is it safe (indoors)?", "Is it safe (outdoors)?"),
    ],
)
def test_another_question(one, other):
    assert question_key(one) != question_key(other)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.integers(1, 99),
    st.integers(0, 999),
    st.integers(0, 999),
    st.sampled_from(["{}. ", "Q{}: ", "第{}題 "]),
)
def test_numbering_is_ignored_and_numbers_are_not(place, one, other, numbering):
    numbered = question_key(f"{numbering.format(place)}IS  {one} ODD？")
    assert (numbered == question_key(f"is {other} odd")) == (one == other)
    assert numbered == question_key(f"is {one} odd")


@pytest.mark.parametrize(
    ("answer", "options", "place"),
    [
        ("B. Paris", ["A) Paris", "B) Rome"], 0),
        ("B", ["A. Paris", "B. Rome"], None),
        ("1.10", ["1.1", "1.10", "110"], 1),
        ("Polish", ["polish", "Polish"], 1),
        ("safe", ["Not safe", "Very safe"], None),
        ("no", ["None", "No."], 1),
        ("<", [">", "<"], 1),
        ("Paris", ["A. Paris", "B. Paris"], None),
    ],
)
def test_options(answer, options, place):
    assert option_for(answer, options) == place


def test_a_series_has_one_key():
    assert (
        len(
            set(
                map(
                    series_key,
                    ["Information Point 1", "information point #12", "Information-Point 3 (visited)"],
                )
            )
        )
        == 1
    )
    assert series_key("資訊點一") == series_key("资讯点 2") != series_key("資訊")


def asked(*lines):
    options = (element("radio", name) for name in ("Yes", "No"))
    return find_questions(screen(*(element("text", line) for line in lines), *options))[0]


def test_the_nearest_question_is_the_one_that_is_asked():
    book = AnswerBook({"Is water wet?": ("Yes",), "1. Ready?": ("Yes",), "2. Ready?": ("No",)})
    assert book.answer_to(asked("Is water wet?", "Select one")) == ("Yes",)
    assert book.answer_to(asked("Is water wet?", "Is sand wet?")) is None
    assert [book.answer_to(asked(f"{n}. Ready?")) for n in (2, 3)] == [("No",), None]


def test_one_among_five_thousand():
    book = AnswerBook({f"Is {n} odd?": ("Yes" if n % 2 else "No",) for n in range(5000)})
    assert [book.answer_to(asked(f"7. is {n} odd")) for n in (4998, 4999, 5000)] == [("No",), ("Yes",), None]


@pytest.mark.parametrize(
    "line",
    [
        "Course complete",
        "Course completed!",
        "You have successfully completed the Fire Safety training.",
        "Thank you for completing this course",
        "Setup is complete",
        "課程已完成",
        "恭喜您完成本課程",
        "学习完成",
    ],
)
def test_lines_that_complete_a_course(line):
    assert find_completion(screen(element("text", line)), Aim("finish", "Finish the course")).is_whole


@pytest.mark.parametrize(
    "line",
    [
        "Course not completed",
        "Course incomplete",
        "Course complete: No",
        "Course completed: 40%",
        "The end",
        "Once you have completed the course, print this.",
        "Is the course complete?",
        "Lesson 2 complete",
        "2 of 5 lessons completed",
        "You have almost completed the course",
        "Complete the course",
        "Congratulations, correct!",
        "You haven't completed the course",
        "課程未完成",
        "完成課程後可下載證書",
        "第一章已完成",
        "课程完成度 40%",
    ],
)
def test_lines_that_do_not(line):
    assert find_completion(screen(element("text", line)), Aim("finish", "Finish the course")) is None
