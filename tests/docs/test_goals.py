"""The goals that the manual gives as examples, with no key, judged by what the app was asked to do."""

from pathlib import Path

import pytest

import surefoot

OFFICE = Path(__file__).with_name("office.html").read_text("utf-8")
GOALS = [
    ("login", "log in as ann with the password {pw}", ["in ann Zq7-office"]),
    ("home", "退出登录", ["out"]),
    ("home", "Add a user named dana with the email d@example.com", ["add dana d@example.com"]),
    ("home", "新建一个标题为“崩溃”的工单", ["add 崩溃"]),
    ("users", "Change bob's email to b@example.com", ["edit bob b@example.com"]),
    ("home", "turn off email notifications", ["mail false"]),
    ("products", "The mug should cost 19.99", ["edit Mug 19.99"]),
    ("products", "add the mug to the cart", ["Add to cart Mug"]),
    ("home", "Delete the user bob", ["Delete bob"]),
    ("orders", "删除订单 13", ["删除 13"]),
    ("bob", "把 bob 从 Editors 组移除", ["editor false"]),
    ("reports", 'archive "Q3 report"', ["Archive Q3 report"]),
    ("home", "accept all cookies", ["cookies"]),
    ("home", "Open the billing page", []),
    ("users", "search for bob", ["search bob"]),
    ("users", "show only active users", ["only Active"]),
    ("products", "sort by price, highest first", ["order -1"]),
]


@pytest.mark.parametrize(("start", "goal", "sent"), GOALS, ids=[goal for _, goal, _ in GOALS])
def test_it_is_done_and_nothing_else_is(page, pages, start, goal, sent):
    inputs = {"pw": "Zq7-office"} if "{pw}" in goal else {}
    with surefoot.web(f"{pages.add(OFFICE)}#/{start}", page=page) as ui:
        result = ui.do(goal, inputs=inputs, allow=["delete"])
    assert page.evaluate("sent") == sent, result.message
    assert result, result.message
    assert sent or page.url.endswith("#/billing")
