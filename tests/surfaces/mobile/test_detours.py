from surefoot.core.action import Action, Effect, Move, Source, Verb
from surefoot.core.route import Locator, RouteStep
from surefoot.core.screen import Element, Screen
from surefoot.replay.route import without_detours
from surefoot.screens.changes import change_between

LINKS = tuple(Element(name, "link", name) for name in ("Reports", "Users", "Add to cart"))
TABS = tuple(Element(name, "tab", name) for name in ("General", "Privacy"))
HOME = Screen(LINKS + TABS)


def page(name, *more):
    return Screen((Element(f"title {name}", "heading", name), *more))


def act(before, name, after, purpose="", source=Source.DECIDER, effect=Effect.CHANGED):
    action = Action(Verb.BACK) if name == "back" else Action(Verb.CLICK, before.by_ref[name])
    move = Move(action, source, effect, change_between(before, after), purpose=purpose)
    return RouteStep(move, before, after, (Locator(name),), asked_for=source is Source.LITERAL)


def kept(*acts):
    return [each.locators[0].text for each in without_detours(acts)]


def there_and_back(name, **how):
    return act(HOME, name, page(name), **how), act(page(name), "back", HOME, **how)


def test_a_dead_end_is_left_out():
    last = act(HOME, "Users", page("Users"))
    assert kept(*there_and_back("Reports", purpose="explore"), last) == ["Users"]
    assert kept(*there_and_back("Reports"), last) == ["Users"]


def test_what_was_asked_for_or_may_have_changed_data_stays():
    assert kept(*there_and_back("Reports", source=Source.LITERAL)) == ["Reports", "back"]
    assert kept(*there_and_back("Add to cart")) == ["Add to cart", "back"]
    assert kept(act(HOME, "Add to cart", HOME, effect=Effect.NONE)) == ["Add to cart"]


def test_a_tab_that_was_only_tried_and_a_blocked_tap_are_left_out():
    general = page("General", *TABS)
    blocked = act(HOME, "Users", HOME, effect=Effect.BLOCKED)
    assert kept(
        blocked,
        act(HOME, "General", general, "explore"),
        act(general, "Privacy", page("Privacy")),
    ) == ["Privacy"]
