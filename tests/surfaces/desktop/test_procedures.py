"""The reader's procedures for desktop apps, on screens built by hand."""

import pytest

from surefoot.core.action import Change, Effect, Move, Source, Verb
from surefoot.core.decision import Situation
from surefoot.core.screen import Element, Group, Screen
from surefoot.deciders.reader.acts import Act, Reading, Span
from surefoot.deciders.reader.decider import ReaderDecider
from surefoot.deciders.reader.parts import parts_of

DIALOG = (Group("dialog", "dialog"),)
WINDOWS = [Element(name, "tab", name, identifier="window") for name in ("Notes", "Mail")]


def act(kind, **spans):
    return Act(kind, tuple(Span(role, text, at, at + 1) for at, (role, text) in enumerate(spans.items())))


def play(asked, *screens):
    """The actions chosen on each screen in turn, and the decision on the last."""
    (part,), moves = parts_of("a goal", [Reading((asked,))], ()), ()
    for screen in screens:
        decision = ReaderDecider().decide(Situation(part.text, part, screen, moves=moves), None)
        if screen is not screens[-1]:
            (choice,) = decision.choices
            moves += (Move(choice.action, Source.DECIDER, Effect.CHANGED, Change(), purpose=choice.purpose),)
    return [move.action for move in moves], decision


def calculator(shown):
    keys = [Element(key, "button", key) for key in "0123456789+="]
    return Screen((Element("display", "text", shown), *keys))


def test_a_key_that_the_calculator_missed_stops_the_sum():
    actions, decision = play(act("calculate", v="12 + 3"), calculator("0"), calculator("1"), calculator("1"))
    assert [action.target.name for action in actions] == ["1", "2"]
    assert "does not show 12" in decision.why


def test_an_equals_key_that_does_nothing_gives_no_result():
    _, decision = play(act("calculate", v="1 + 3"), *map(calculator, "011333"))
    assert not decision.finished
    assert "no new result" in decision.why


def test_a_sum_is_not_tried_on_what_is_no_calculator():
    _, decision = play(act("calculate", v="2 + 2"), Screen((Element("two", "menuitem", "2"),)))
    assert not decision.choices


def test_a_file_that_keeps_its_unsaved_mark_is_not_saved():
    def editor(title, *more):
        return Screen((Element("command", "menuitem", "Save As…"), *more), title)

    dialog = [
        Element("name", "textbox", "Name", groups=DIALOG),
        Element("ok", "button", "Save", groups=DIALOG),
    ]
    steps = editor("*Untitled"), editor("Save As", *dialog), editor("Save As", *dialog)
    assert play(act("save_as", v="a.txt"), *steps, editor("a.txt - Editor"))[1].witness
    for title in ("*a.txt - Editor", "data.txt - Editor", "Untitled"):
        assert not play(act("save_as", v="a.txt"), *steps, *(editor(title) for _ in range(3)))[1].witness


def test_with_nothing_read_the_word_it_is_not_typed():
    screen = Screen((*WINDOWS, Element("field", "textbox", "Body", "")))
    assert not play(act("copy", d="it", p="Notes"), screen)[1].choices


@pytest.mark.parametrize(
    ("shown", "value"),
    [
        ([Element("total", "text", "Total: 12.50")], "12.50"),
        ([Element("label", "text", "Total"), Element("total", "text", "10:30")], "10:30"),
        ([Element("total", "textbox", "Total", "a: b")], "a: b"),
    ],
)
def test_a_value_is_read_without_its_label_and_typed(shown, value):
    screens = (Screen((*shown, Element("field", "textbox", "Body", ""))) for _ in range(2))
    (reading,), decision = play(act("copy", f="Total", p="Body"), *screens)
    typing = decision.choices[0].action
    assert (reading.verb, typing.target.name, typing.text.value) == (Verb.HOVER, "Body", value)


def test_a_password_is_not_copied():
    secret = Element("secret", "textbox", "PIN", "1234", states=frozenset({"password"}))
    screen = Screen((secret, Element("field", "textbox", "Body", "")))
    assert not play(act("copy", f="PIN", p="Body"), screen)[1].choices


def test_a_copy_that_goes_nowhere_is_not_done():
    _, decision = play(act("copy", f="Total"), Screen((Element("total", "text", "Total: 12"),)))
    assert (decision.choices, decision.finished) == ((), False)


def test_a_menu_that_is_open_is_not_clicked_shut():
    menu = Element("edit", "menuitem", "Edit", states=frozenset({"expanded"}))
    _, decision = play(act("click", a="open", t="Edit"), Screen((menu,)))
    assert (decision.choices, decision.witness) == ((), menu)
