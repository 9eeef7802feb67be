"""What a model is offered as the witness of a goal."""

from dataclasses import replace

import pytest

from surefoot.checks import Evidence, Scene
from surefoot.core.deadline import Deadline
from tests.checks.scenes import Model, move, rows, table, text
from tests.support.screens import element, group, screen

HEAD = element("heading", "Users")
DELETE = element("button", "Delete")
URL = "http://app.test/users"
GONE = '"bob" is no longer in the list.'


def offered(*steps):
    """Screens, with a (verb, target, text) between each two."""
    screens, actions = steps[::2], steps[1::2]
    moves = tuple(
        move(verb, target, before, after, *typed)
        for (verb, target, *typed), before, after in zip(actions, screens, screens[1:], strict=False)
    )
    scene, evidence = Scene(screens[-1], screens[0], moves), Evidence(None, Model(""))
    witnesses = evidence.witnesses(scene)
    for each in (*witnesses, *scene.screen.elements, element("text", "It is done.")._replace(ref="")):
        assert evidence.admits(each, scene, Deadline(9)) is (each in witnesses)
    return [each.name for each in witnesses]


def users(*names, extra=(), url=URL, **details):
    return screen(element("heading", "Users"), DELETE, rows(*names), *extra, url=url, **details)


@pytest.mark.parametrize(
    ("pressed", "then"), [("点赞", "取消点赞"), ("Sign in", "Log out"), ("Apply", "Remove the coupon")]
)
def test_a_new_label_is_a_witness_and_an_unchanged_one_is_not(pressed, then):
    button = element("button", pressed)
    before = screen(HEAD, button, element("button", "Confirm order"))
    after = screen(HEAD, button._replace(name=then), element("button", "Confirm order"))
    assert offered(before, ("click", button), after) == [then]


def test_the_control_that_was_pressed_is_none_even_if_the_run_found_it_on_the_way():
    way, confirm = element("link", "Cart"), element("button", "Confirm order")
    busy = screen(confirm._replace(states=frozenset({"disabled"})))
    assert offered(screen(way), ("click", way), screen(confirm), ("click", confirm), busy) == []


def test_words_do_not_bar_a_witness_but_being_unseen_or_old_does():
    old, clock = element("status", "Saved"), text("12:01", "ticking")
    new = [text("not null"), text("Build failed"), text("Done", "hidden"), text("Done", "covered"), clock]
    after = screen(element("heading", "Users"), DELETE, old, new)
    assert offered(screen(HEAD, DELETE, old), ("click", DELETE), after) == ["not null", "Build failed"]
    anew = screen(HEAD, DELETE, element("status", "Saved"))
    assert offered(screen(HEAD, DELETE, old), ("click", DELETE), anew) == ["Saved"]


def test_typed_text_counts_only_once_the_app_has_made_something_of_it():
    field, add = element("textbox", "Task", value=""), element("button", "Add")
    typed = screen(field._replace(value="Milk"), add, text("Preview: Milk"))
    start = (screen(field, add), ("type", field, "Milk"), typed, ("click", add))
    assert offered(*start, typed) == []
    assert offered(*start, screen(element("textbox", "Task", value="Milk"), add)) == []
    assert offered(*start, screen(field, add, rows("Milk"))) == ["Milk"]


def test_a_value_that_another_row_had_is_new_in_this_one():
    def orders(status):
        return screen(DELETE, table(("No", "Status"), ("101", "Shipped"), ("102", status)))

    assert offered(orders("Open"), ("click", DELETE), orders("Shipped")) == ["102", "Shipped"]
    assert offered(orders("Open"), ("click", DELETE), orders("Open")) == []


def test_with_no_action_a_state_is_a_witness_but_not_an_earlier_steps_message():
    before = screen(DELETE, element("switch", "Dark mode", "checked"), theme="dark")
    assert offered(before) == ["Dark mode", "The theme is dark."]
    after = screen(DELETE, element("status", "Saved"))
    scene = Scene(after, after, earlier=(move("click", DELETE, before, after),))
    assert Evidence(None, Model("")).witnesses(scene) == ()


@pytest.mark.parametrize(
    ("after", "is_gone"),
    [
        (users("ann"), True),
        (users(), True),
        (users("ann", "bob"), False),
        (users("cy", "dee"), False),
        (users("ann", url=f"{URL}?q=a"), False),
        (users("ann", url="http://app.test/admins"), False),
        (users("ann", gaps=frozenset({"loading"})), False),
        (users("ann", extra=[text("1-1 of 9")]), False),
        (users(extra=[group("dialog", text("Sure?"))]), False),
        (screen(element("heading", "Teams"), rows("ann"), url=URL), False),
    ],
)
def test_a_row_is_gone_only_if_nothing_else_explains_it(after, is_gone):
    assert (GONE in offered(users("ann", "bob"), ("click", DELETE), after)) is is_gone


def test_a_search_or_a_filter_removes_nothing():
    search, only = element("textbox", "Suche", value=""), element("checkbox", "Aktiv")
    before = users("ann", "bob", extra=[search, only])
    searched = users("ann", extra=[search._replace(value="an"), only])
    filtered = users("ann", extra=[search, only._replace(states=frozenset({"checked"}))])
    assert GONE not in offered(before, ("type", search, "an"), searched)
    assert GONE not in offered(before, ("toggle", only), filtered)


def test_a_row_is_gone_from_a_list_that_was_reached_on_the_way():
    way, yes = element("link", "Users"), element("button", "Yes")
    listed, asking = users("ann", "bob"), screen(text("Sure?"), yes, url=f"{URL}/2/delete")
    start = (screen(way, url="http://app.test/"), ("click", way), listed, ("click", DELETE))
    assert GONE in offered(*start, asking, ("click", yes), users("ann"))
    in_place = replace(listed, elements=listed.elements[:-1])
    assert GONE in offered(*start, in_place)


def test_facts_that_no_element_shows():
    click = ("click", DELETE)
    page = users("ann", "bob", title="Users", theme="light")
    assert offered(page, click, page) == []
    assert offered(page, click, replace(page, theme="dark")) == ["The theme is now dark."]
    assert offered(page, click, replace(page, title="All")) == ['The title is now "All".']
    assert offered(page, click, replace(page, url=f"{URL}/all?key=1")) == ["The path is now /users/all."]
    assert offered(users("ann", "bob"), click, users("bob", "ann")) == [
        'The rows are in a new order, which begins "bob", "ann".'
    ]
    asking = users(extra=[group("dialog", text("We use cookies"), name="Cookies")])
    assert offered(asking, click, users()) == ['The dialog "Cookies" has closed.']
    assert offered(users(extra=[text("urgent")]), click, users()) == ['"urgent" is no longer on the page.']


def test_a_ticked_item_of_a_menu_that_has_shut():
    wrap = element("checkbox", "Word wrap")
    shut = screen(HEAD, wrap._replace(states=frozenset({"checked", "hidden"})))
    assert offered(screen(HEAD, wrap), ("toggle", wrap), shut) == ['"Word wrap" was checked when last seen.']
