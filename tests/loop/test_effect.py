import pytest

from surefoot.core.action import Action, Text, Verb
from surefoot.core.screen import Group, Screen
from surefoot.loop.effect import outcome_of
from tests.support.screens import element, screen


@pytest.mark.parametrize(
    ("kind", "typed", "held", "effect"),
    [
        ("number", "1.50", "1.5", "filled"),
        ("number", ".5", "0.5", "filled"),
        ("number", "0.5", "0.05", "unexpected"),
        ("text", "1500", "1,500", "filled"),
        ("text", "1500", "1.500", "filled"),
        ("text", "1500", "$15.00", "unexpected"),
        ("text", "5", "-5", "unexpected"),
        ("text", "007", "7", "unexpected"),
        ("tel", "5551234567", "(555) 123-4567", "filled"),
    ],
)
def test_a_field_may_reformat_a_number_but_not_make_it_another(kind, typed, held, effect):
    field = element("textbox", "Amount", value="", input_type=kind)
    action, after = Action(Verb.TYPE, field, Text(typed)), screen(field._replace(value=held))
    assert outcome_of(action, screen(field), after, frozenset())[0] == effect


@pytest.mark.parametrize(
    ("states", "news", "effect"),
    [((), "text", "none"), (("checked",), "text", "changed"), ((), "status", "changed")],
)
def test_a_clicked_checkbox_that_stays_as_it_was_gets_no_credit_for_other_changes(states, news, effect):
    box = element("checkbox", "Dark theme")
    after = screen(box._replace(states=frozenset(states)), element(news, "notes.txt"))
    assert outcome_of(Action(Verb.CLICK, box), screen(box), after, frozenset())[0] == effect


@pytest.mark.parametrize(("opens", "effect"), [(True, "changed"), (False, "none")])
def test_a_menu_s_checkbox_may_open_a_submenu_instead(opens, effect):
    menu = (Group("places", "menu"),)
    branch, leaf = (element("checkbox", name)._replace(groups=menu) for name in ("Norway", "Oslo"))
    after = screen(branch._replace(states=frozenset({"selected"})), *[leaf] * opens)
    assert outcome_of(Action(Verb.TOGGLE, branch), screen(branch), after, frozenset())[0] == effect


@pytest.mark.parametrize(
    ("typed", "held", "formula", "effect"),
    [
        ("1500", "$1,500.00", "", "filled"),
        ("5", "5%", "", "unexpected"),
        ("Pea", "Pear", "", "unexpected"),
        ("=b2*c2", "4.5", "=B2*C2", "filled"),
        ("=sum(B2:B5)", "24", "=SUM(B2…", "filled"),
        ("=B2*C3", "4.5", "=B2*C2", "unexpected"),
        ("=summ(B2)", "#NAME?", "=summ(B2)", "unexpected"),
    ],
)
def test_a_cell_shows_a_number_in_its_format_and_a_formula_by_its_result(typed, held, formula, effect):
    cell = element("textbox", "D2", value="", input_type="cell")
    action, after = (
        Action(Verb.TYPE, cell, Text(typed)),
        screen(cell._replace(value=held, description=formula)),
    )
    assert outcome_of(action, screen(cell), after, frozenset())[0] == effect


@pytest.mark.parametrize(("held", "effect"), [("Hi. It’s me", "changed"), ("Hi. ", "unexpected")])
def test_text_at_the_caret_must_arrive(held, effect):
    editor = element("textbox", "Document", "focused", "multiline", value="Hi. ")
    after = screen(editor._replace(value=held), element("text", "3 words"))
    assert (
        outcome_of(Action(Verb.TYPE, text=Text("it's me")), screen(editor), after, frozenset())[0] == effect
    )


def test_a_drag_that_only_selects_has_no_effect_though_the_status_bar_tells_of_it():
    file, folder = element("text", "notes.txt")._replace(ref="vision:1"), element("text", "Archive")
    bar = element("text", "2 files", identifier="status-bar")
    action, before = Action(Verb.DRAG, file, destination=folder), screen(file, folder, bar)
    selected = screen(file._replace(ref="vision:2", role="button"), folder, bar._replace(name="8 bytes"))
    assert outcome_of(action, before, selected, frozenset())[0] == "none"
    assert outcome_of(action, before, screen(folder, bar), frozenset())[0] == "changed"


def test_a_native_tab_that_is_not_turned_to_stops_the_run():
    stock, notes = element("tab", "Stock", "selected"), element("tab", "Notes")
    before, after = Screen((stock, notes)), Screen((stock, notes, element("text", "Sum: 0")))
    assert outcome_of(Action(Verb.CLICK, notes), before, after, frozenset())[0] == "unexpected"


@pytest.mark.parametrize(
    ("key", "effect"),
    [
        *((key, "none") for key in ("Control+s", "Meta+Shift+s", "Control+Enter", "F5", "Enter")),
        *((key, "changed") for key in ("Control+a", "Meta+c", "Control+End", "Shift+ArrowLeft")),
    ],
)
def test_only_keys_that_edit_or_move_in_a_field_need_no_visible_effect(key, effect):
    field = element("textbox", "Note", value="milk")._replace(states=frozenset({"focused"}))
    action = Action(Verb.PRESS, field, key=key)
    assert outcome_of(action, screen(field), screen(field), frozenset())[0] == effect
