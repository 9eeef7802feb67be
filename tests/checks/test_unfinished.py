"""Dialogs and requests that leave the work in doubt."""

import pytest

from surefoot.checks.unfinished import bad_notice, unanswered_prompt, unanswered_question
from surefoot.checks.writes import failed_command, owes_write
from surefoot.core.screen import Group, Screen
from surefoot.core.traffic import Request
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


def opening(label, *parts):
    """The moves that fill a field and press a button, which opens a dialog; and the screen then."""
    before = Screen((element("textbox", "Phone"), element("button", label)))
    after = Screen((*before.elements, *(each._replace(groups=(Group("d", "dialog"),)) for each in parts)))
    field, button = before.elements
    return [move("type", field, before, before, "555"), move("click", button, before, after)], after


@pytest.mark.parametrize(
    ("label", "line", "is_waiting"),
    [("Save", "Verify it is you", True), ("Add note", "Note", False), ("Save", "Phone saved", False)],
)
def test_a_save_that_is_answered_with_an_empty_field_is_not_over(label, line, is_waiting):
    moves, after = opening(label, element("text", line), element("textbox", "Code"), element("button", "Go"))
    assert bool(unanswered_prompt(moves, after)) == is_waiting


@pytest.mark.parametrize(("line", "is_bad"), [("Storage is full", True), ("Only you can see it", False)])
def test_bad_news_stands_after_its_notice_is_closed(line, is_bad):
    moves, after = opening("Add", element("status", line), element("button", "OK"))
    closing = move("click", after.elements[-1], after, Screen(after.elements[:2]))
    assert bool(bad_notice([*moves, closing])) == is_bad


@pytest.mark.parametrize(
    ("label", "address", "status", "counts"),
    [
        ("Approve", "/ajax.php?action=approve", 500, True),
        ("删除", "/notes/5/doDelete", 403, True),
        ("Approve", "/suggestions", 500, False),
        ("Edit", "/edit-lock", 404, False),
    ],
)
def test_a_failed_get_counts_if_it_is_named_after_the_button(label, address, status, counts):
    moves, _ = opening(label)
    assert bool(failed_command(moves, [Request("GET", address, "fetch", status)], ())) == counts


@pytest.mark.parametrize(
    ("was", "now", "owes"),
    [("Quantity: 1", "Quantity: 2", True), ("12:30", "12:31", False), ("Off", "Idle", False)],
)
def test_a_figure_that_a_button_changed_may_be_sent_later(was, now, owes):
    button, line = element("button", "Increase"), element("text", was)
    before, after = Screen((line, button)), Screen((line._replace(name=now), button))
    assert owes_write([move("click", button, before, after)]) == owes
