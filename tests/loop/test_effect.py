import pytest

from surefoot.core.action import Action, Text, Verb
from surefoot.core.screen import Group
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
