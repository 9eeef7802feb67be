import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.core.task import Instruction, Plan, PlanSource, Sensitive, Task
from surefoot.safety.consent import consent


def consented(goal, *planned, allow=()):
    source = PlanSource.PLANNER if planned else PlanSource.GOAL
    instructions = tuple(map(Instruction, planned or (goal,)))
    task = Task(goal, Plan(source, instructions), allow=frozenset(map(Sensitive, allow)))
    return {kind.value for kind in consent(task, instructions[-1].goal)}


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("Fill in the form and submit it", {"submit"}),
        ('click "Send"', {"submit"}),
        ("填写问卷并提交", {"submit"}),
        ("log out", {"exit"}),
        ("Fill in the form but do not submit it", set()),
        ("填写问卷，不要提交", set()),
        ('type "submit" into Notes', set()),
        ("open the post about sending", set()),
        ('Leave a comment "hi" on issue 2', set()),
        ("delete the user bob", set()),
        ("buy the mug", set()),
        *(
            (goal, {"submit"})
            for goal in (
                'click "Send" in "Draft 3"',
                'click the second "Send" button',
                "Settings > Send",
                '"Drafts" > "Send"',
                'click "Preview", then "Send"',
                "Tick Notify and don't forget to submit",
                "Don't change the title, just submit",
                "1. Fill it in 2. Submit",
                "Fill it in without changing the date and submit it",
                'type "do not send" into Notes and click Send',
                "點擊「草稿 3」中的「送出」",
                "在“草稿”中点击“发送”",
                "把表单提交",
                "性別選女，其餘不動，提交",
                "填好后别忘了提交",
            )
        ),
        ("請登出", {"exit"}),
        *(
            (goal, set())
            for goal in (
                'click "Edit" in "Send queue"',
                "click Edit in the row of Send",
                "点击“发送队列”中的“编辑”",
                'type "hi, and send it" into Notes',
                'type "a" and "send"',
                'expect "Send" is shown',
                "Submit should be disabled",
                "Leave the title blank",
                "Leave an internal note",
                "把表单保存但不提交",
                "Ask me before you submit",
                "Don't edit, send or publish anything",
                'do not click "Send"',
                "在備註輸入「提交」",
                "把标题改为提交",
                "先別送出",
            )
        ),
    ],
)
def test_only_the_users_own_word_to_submit_or_leave_is_consent(goal, expected):
    assert consented(goal) == expected


def test_a_planners_words_are_not_consent():
    assert consented("apply for the job", "fill in the form", "submit it") == set()


def test_a_callers_words_are_not_consent():
    plan = Plan(PlanSource.GOAL, (Instruction("submit it"),))
    assert not consent(Task("submit it", plan, words_consent=False), "submit it")


@pytest.mark.parametrize(
    ("goal", "left"),
    [
        ("fill in the form without submitting", {"delete"}),
        ("Fill it in. Don't submit", {"delete"}),
        ('fill it in but never click "Submit"', {"delete"}),
        ("填寫問卷，不要送出", {"delete"}),
        ("don't send or delete anything", set()),
        ("don't forget to submit", {"submit", "delete"}),
        ("delete bob, but don't delete bobby", {"submit", "delete"}),
        ('click "Don\'t submit"', {"submit", "delete"}),
    ],
)
def test_what_the_user_forbids_outweighs_a_flag(goal, left):
    assert consented(goal, allow=["submit", "delete"]) == left


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(["send", "log out", ",", ".", "and", ">", "don't", "提交", "然后", "click"])))
def test_typed_text_neither_gives_nor_takes_consent(words):
    assert consented(f'type "{" ".join(words)}" into Notes', allow=["pay"]) == {"pay"}
