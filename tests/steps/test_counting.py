"""A step counts controls as `inspect` shows them."""

from surefoot.core.screen import Box, Screen
from surefoot.core.step import Do, Target
from surefoot.kept.listing import Listing
from surefoot.safety.redaction import Redactor
from surefoot.steps.finding import find
from tests.support.screens import element


def placed(role, value, x, y):
    return element(role, "", value=value)._replace(ref=value, box=Box(x, y, 80, 20))


def test_a_dropdown_is_no_text_field_and_inspect_gives_the_place_where_it_lists_in_another_order():
    controls = (
        placed("combobox", "Undo", 0, 0),
        placed("textbox", "a", 0, 30),
        placed("textbox", "b", 0, 60),
    )
    screen = Screen((*controls, placed("textbox", "c", 200, 30)))
    assert [find(Target(kind="field", nth=at), Do.TYPE, screen)[0].value for at in range(3)] == list("acb")
    listing = Listing(screen, {each.ref: "e" for each in screen.elements}, Redactor())
    assert [listing.line([each]) for each in screen.elements[1:]] == [
        "e <textbox> = a",
        "e <textbox> = b (the third)",
        "e <textbox> = c (the second)",
    ]
