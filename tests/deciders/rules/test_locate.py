import pytest

from surefoot.deciders.rules.matching.locate import locate
from tests.support.screens import element, group, screen


def person(name, email):
    return group(
        "row", element("link", name), element("text", email), element("button", "Delete", identifier=name)
    )


PEOPLE = screen(
    element("link", "Basket (2)"),
    element("button", "Sign in"),
    element("link", "New tab"),
    element("tab", "New"),
    element("button", "Delete Cassini"),
    element("textbox", "请输入手机号"),
    person("bob", "b@example.com"),
    person("bob smith", "s@example.com"),
    person("张三", "z@example.com"),
)


def found(phrase):
    control = locate(phrase, PEOPLE, PEOPLE.controls).one
    return control and (control.identifier or control.name)


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("the basket", "Basket (2)"),
        ("my shopping cart", "Basket (2)"),
        ("the Log in button", "Sign in"),
        ("登入", "Sign in"),
        ("New tab", "New tab"),
        ('the "New" tab', "New"),
        ("手机号输入框", "请输入手机号"),
        ("Delete in the row of bob", "bob"),
        ('"Delete" next to bob smith', "bob smith"),
        ("the Delete button for s@example.com", "bob smith"),
        ("the second Delete", "bob smith"),
        ("Delete in the last row", "张三"),
        ("張三所在行的 Delete", "张三"),
    ],
)
def test_a_phrase_finds_its_control(phrase, expected):
    assert found(phrase) == expected


@pytest.mark.parametrize(
    "phrase",
    [
        "Delete",
        "Delete in the row of carol",
        "Delete in the row of smith",
        "Sign in with Facebook",
        "Cassini",
        "the fifth Delete",
    ],
)
def test_nothing_is_found_for_what_is_ambiguous_or_absent(phrase):
    assert found(phrase) is None
