"""A key's name that a button may bear too."""

import pytest

from surefoot.steps.parsing import parse
from surefoot.steps.pressing import as_key_press
from surefoot.steps.printing import show
from tests.support.screens import element, group, screen

SCREEN = screen(
    element("link", "Home"),
    element("textbox", "Text"),
    group("list", group("row", element("text", "Mug"), element("button", "Delete"))),
)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ('press Home in "Text"', 'press the "Home" key in the "Text" field'),
        ('press Delete in the "Text" field', 'press the "Delete" key in the "Text" field'),
        ('press Delete in "Mug"', 'click "Delete" in "Mug"'),
        ('press End in "Mug"', 'click "End" in "Mug"'),
        ('press "Home" in "Text"', 'click "Home" in "Text"'),
        ('click Home in "Text"', 'click "Home" in "Text"'),
    ],
)
def test_it_is_a_key_only_in_a_field(written, expected):
    step = parse(written).steps[0].step
    assert show(as_key_press(step, written, SCREEN) or step) == expected
