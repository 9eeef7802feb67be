import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.deciders.rules.instructions import read_instructions
from surefoot.deciders.rules.sentences import sentences
from surefoot.language.quoting import mask, quotations, unquote
from surefoot.language.text import contains, fold, same

seeded = settings(derandomize=True, max_examples=150, deadline=None)


def read(instruction):
    return read_instructions([instruction])[0]


def gist(clause):
    kind = clause.verb.value if clause.verb else clause.intent
    values = [f"{field}={value}" for field, value in clause.assignments]
    return " | ".join(
        filter(None, (kind, clause.target, clause.record, *values, clause.destination, clause.key))
    )


@pytest.mark.parametrize(
    ("instruction", "expected"),
    [
        ('Please click "Save".', ['click | "Save"']),
        (
            "type hello world into the Comment field and press Enter",
            ["type | the Comment field=hello world", "press | Enter"],
        ),
        ('Enter the username "a" and the password "b"', ['type | username="a"', 'type | password="b"']),
        ('type "stop and delete it" into Notes', ['type | Notes="stop and delete it"']),
        ("press ctrl + shift + S", ["press | Control+Shift+s"]),
        ('Select "Beijing" from "City"', ['select | "City"="Beijing"']),
        ("log in as ann / hunter2", ["sign_in | *=ann | password=hunter2"]),
        ("Add a user named bob with the password {pw}", ["create | user | *=bob | password={pw}"]),
        ("create a group called Editors and save it", ["create | group | *=Editors"]),
        ("Change bob's email to bob@example.com", ["edit | bob | email=bob@example.com"]),
        ("search for the user bob, then delete them", ["search | =the user bob", "delete | the user bob"]),
        ("remove bob from the Editors group", ["detach | bob | the Editors group"]),
        ("Fill in the form but don't submit it", ["fill | the form"]),
        ('click Save and check that "Saved" is shown', ["click | Save", 'expect | "Saved" is shown']),
        (
            "在用户名输入框中输入“bob”，然后点击「保存」按钮",
            ["type | 用户名输入框=“bob”", "click | 「保存」按钮"],
        ),
        ("输入手机号 {phone} 后点击获取验证码", ["type | 手机号={phone}", "click | 获取验证码"]),
        (
            "新增使用者 bob，然後把他加入 Editors 群組",
            ["create | 使用者 | *=bob", "attach | 使用者 bob | Editors 群組"],
        ),
        ("把 bob 的邮箱改为 bob@example.com", ["edit | bob | 邮箱=bob@example.com"]),
        ("Tom Barker has left, so delete him", ['delete | "Tom Barker"']),
        ("Delete the tag Misc, it's a duplicate", ['delete | tag "Misc"']),
        ("Ann's phone is wrong, change it to 555", ['edit | "Ann" | phone=555']),
        ("The Walnut Mug should cost 19.99", ['edit | "Walnut Mug" | cost=19.99']),
        ("Fill in Name with Mug and Price with 3", ["type | Name=Mug", "type | Price=3"]),
        ("enter Research for Name and 75 for Budget", ["type | Name=Research", "type | Budget=75"]),
        ('Put "A" and "B" on my list', ['create | my list | *="A"', 'create | my list | *="B"']),
        ("click Next twice", ["click | Next"] * 2),
        ("make sure dark mode is on", ["edit | dark mode"]),
        ("click Save and make sure dark mode is on", ["click | Save", "expect | dark mode is on"]),
        ("城市选择成都", ["select | 城市=成都"]),
        ("华新科技换电话了，帮我更新成 555", ['edit | "华新科技" | 电话=555']),
        ("按回车键", ["press | Enter"]),
        ("按价格从高到低排序", ["sort | 价格=从高到低"]),
    ],
)
def test_an_instruction_is_read_as_clauses(instruction, expected):
    assert [gist(clause) for clause in read(instruction)] == expected


def test_a_pronoun_reaches_back_to_an_earlier_step():
    _, (delete,) = read_instructions(["Add a user named dana", "Delete that user"])
    assert delete.record == "user dana"


@pytest.mark.parametrize("instruction", ["do not submit", "never click Delete", "不要提交", "請勿送出"])
def test_what_is_forbidden_is_not_carried_out(instruction):
    assert [clause.negated for clause in sentences(instruction)] == [True]
    assert read(instruction) == []


WORDS = [*"\"'“”{},.，(\n把的在为7", "click", "type", "add", "the", "to", "and", "then", "with", "not"]
WORDS += ["点击", "输入", "然后", "不要", "bob"]


@seeded
@given(st.one_of(st.text(max_size=60), st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join)))
def test_any_text_can_be_read(text):
    assert len(mask(text)) == len(text)
    assert all(quotation in text for quotation in quotations(text))
    assert all(clause.verb or clause.intent for clause in read(text))


@seeded
@given(st.text(st.characters(exclude_characters='"“”'), max_size=40), st.sampled_from(['""', "“”"]))
def test_a_quoted_value_comes_back_untouched(value, marks):
    (clause,) = read(f"type {marks[0]}{value}{marks[1]} into Notes")
    assert unquote(clause.assignments[0].value) == value


@seeded
@given(st.text(max_size=40))
def test_text_is_the_same_as_its_folded_self(text):
    assert same(text, text)
    assert fold(f"  {text} ") == fold(text)


@pytest.mark.parametrize(
    ("text", "phrase", "found"),
    [
        ("Welcome, Bob!", "bob", True),
        ("bob.smith", "bob", False),
        ("$5.50", "5", False),
        ("儲存變更", "储存", True),
    ],
)
def test_phrases_are_found_as_whole_tokens(text, phrase, found):
    assert contains(text, phrase) is found
