"""A native dialog whose field has its completions open."""

from types import SimpleNamespace

from surefoot.core.action import Action, Verb
from surefoot.core.step import Do, Target
from surefoot.steps.finding import find
from surefoot.steps.reaching import way_to
from tests.support.screens import element, group, screen


def test_the_dialogs_own_button_is_meant_and_escape_uncovers_it():
    item = group("menu", element("menuitem", "Save", "hidden", opener="file"))
    dialog = group("dialog", element("textbox", "Name", value="a.odt"), element("button", "Save", "covered"))
    shown = screen(item, dialog, group("menu", element("option", "a.odt")))
    assert find(Target("Save"), Do.CLICK, shown) == [dialog[1]]
    progress = SimpleNamespace(screen=shown, moves=(), verbs=frozenset({Verb.CLICK, Verb.PRESS}))
    assert way_to(dialog[1], progress) == Action(Verb.PRESS, key="Escape")
