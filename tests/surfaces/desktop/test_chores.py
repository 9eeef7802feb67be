"""States in which a chore must not be called done, on screens built by hand."""

from surefoot.core.action import Change, Effect, Move, Source
from surefoot.core.screen import Element, Group, Screen
from surefoot.deciders.rules.errand import Errand
from surefoot.deciders.rules.errands.chores import chore
from surefoot.deciders.rules.instructions import read_instructions
from surefoot.deciders.rules.situation import Situation

DIALOG = (Group("dialog", "dialog"),)


def play(goal, *screens):
    """The actions chosen on each screen in turn, and the decision on the last."""
    clause, moves = read_instructions([goal])[0][0], ()
    for screen in screens:
        decision = chore(Errand(Situation(goal, clause, screen, moves=moves), lambda *_: None))
        if screen is not screens[-1]:
            (choice,) = decision.choices
            moves += (Move(choice.action, Source.DECIDER, Effect.CHANGED, Change(), purpose=choice.purpose),)
    return [move.action for move in moves], decision


def calculator(shown):
    keys = [Element(key, "button", key) for key in "0123456789+="]
    return Screen((Element("display", "text", shown), *keys))


def test_a_key_that_the_calculator_missed_stops_the_sum():
    actions, decision = play("calculate 12 + 3", calculator("0"), calculator("1"), calculator("1"))
    assert [action.target.name for action in actions] == ["1", "2"]
    assert "does not show 12" in decision.why


def test_an_equals_key_that_does_nothing_gives_no_result():
    _, decision = play("calculate 1 + 3", *map(calculator, "011333"))
    assert not decision.finished
    assert "no new result" in decision.why


def test_a_sum_is_not_tried_on_what_is_no_calculator():
    _, decision = play("calculate 2 + 2", Screen((Element("two", "menuitem", "2"),)))
    assert not decision.choices


def test_a_file_that_keeps_its_unsaved_mark_is_not_saved():
    def editor(title, *more):
        return Screen((Element("command", "menuitem", "Save As…"), *more), title)

    dialog = [
        Element("name", "textbox", "Name", groups=DIALOG),
        Element("ok", "button", "Save", groups=DIALOG),
    ]
    steps = editor("*Untitled"), editor("Save As", *dialog), editor("Save As", *dialog)
    assert play("save it as a.txt", *steps, editor("a.txt - Editor"))[1].witness
    for title in ("*a.txt - Editor", "data.txt - Editor", "Untitled"):
        assert not play("save it as a.txt", *steps, *(editor(title) for _ in range(3)))[1].witness


def test_with_nothing_read_the_word_it_is_not_typed():
    tabs = [Element(name, "tab", name, identifier="window") for name in ("Notes", "Mail")]
    _, decision = play("type it into Notes", Screen((*tabs, Element("field", "textbox", "Body", ""))))
    assert not decision.choices
