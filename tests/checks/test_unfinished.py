"""A native dialog that is left open."""

import pytest

from surefoot.checks.unfinished import unanswered_question
from surefoot.core.screen import Group, Screen
from tests.checks.scenes import move
from tests.support.screens import element


@pytest.mark.parametrize(
    ("role", "line", "controls", "is_waiting"),
    [
        ("text", "Do you want to overwrite it?", ("button", "button"), True),
        ("text", "Keep the current format?", ("button", "button", "checkbox"), True),
        ("alert", "This cell is locked", ("button",), True),
        ("status", "The file was saved", ("button",), False),
        ("text", "Which columns?", ("button", "checkbox", "checkbox"), False),
    ],
)
def test_a_question_or_a_warning_waits_even_if_it_replaced_the_window(role, line, controls, is_waiting):
    button, dialog = element("button", "Create"), (Group("d", "dialog"),)
    parts = (element(role, line), *(element(each, f"Choice {at}") for at, each in enumerate(controls)))
    after = Screen(tuple(each._replace(groups=dialog) for each in parts))
    found = unanswered_question([move("click", button, Screen((button,)), after)], after)
    assert (found is not None) == is_waiting
