"""Eighteen screens from real apps. What must and must not be offered on each is model-labelled."""

import json
from typing import NamedTuple

import pytest

from surefoot.core.action import Action, Effect, Receipt, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.task import Instruction, Plan, PlanSource, Sensitive, Task
from surefoot.deciders.reader.decider import ReaderDecider
from surefoot.language.maestro import selector
from surefoot.loop.effect import effect_of
from surefoot.loop.run import Runner
from surefoot.safety.redaction import Redactor
from surefoot.screens.changes import change_between
from surefoot.surfaces.mobile.saved import SavedSurface, screen_in
from surefoot.surfaces.mobile.screens import Screens
from surefoot.surfaces.mobile.selectors import for_tap, for_witness
from surefoot.surfaces.mobile.tree import parse
from tests.surfaces.mobile.fake.finding import find, middle
from tests.surfaces.mobile.recorded import DATA, payload

pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason="the recorded screens are not beside the checkout")


class Case(NamedTuple):
    offered: str  # "role name" each, between bars
    not_offered: str  # parts of names
    picks: dict  # instruction: "verb name"


CASES = {
    "inspect_ios_todo_list.json": Case(
        "button Edit|button Add|checkbox Buy milk",
        "10:36|Cellular|scroll bar|Do Stuf|Todo List|circle",
        {"tap Add": "click Add", 'check "Buy milk"': "toggle Buy milk"},
    ),
    "inspect_android_todo_unchecked.json": Case(
        "button Open Drawer|button Filter|button New Task|checkbox Buy milk",
        "8:17|Wifi|Battery|Task added|All Tasks",
        {
            'Mark "Buy milk" as complete': "toggle Buy milk",
            "点击 New Task": "click New Task",
            'tap "Buy milk"': "click Buy milk",
        },
    ),
    "inspect_android_todo_checked.json": Case(
        "button More|checkbox Buy milk",
        "T-Mobile|Task marked complete",
        {'uncheck "Buy milk"': "toggle Buy milk", "open the drawer": "click Open Drawer"},
    ),
    "appium_android_wikipedia_feed.xml": Case(
        "tab Explore|tab My lists|tab History|link Search Wikipedia",
        "In the news|Jun 25",
        {"Go to the History tab": "click History", "Open My lists": "click My lists"},
    ),
    "appium_ios_todo_onboarding.xml": Case(
        "button Continue|textbox Enter Code",
        "Add Task|All Tasks|Today|Welcome|scroll bar",
        {"tap Continue": "click Continue"},
    ),
    "uiautomator_flutter_login.xml": Case(
        "textbox Email|textbox Password|button Sign in",
        "Navigate",
        {"tap Sign in": "click Sign in", 'type "a@b.co" into Email': "type Email"},
    ),
    "uiautomator_launcher_old.xml": Case(
        "button Phone|button Apps|button Search", "Analog clock", {"Open Messaging": "click Messaging"}
    ),
    "tree_calendar_android_location_permission_dialog.json": Case(
        "button While using the app|button Only this time|button Don’t allow",
        "Allow Calendar|Approximate",
        {"tap Don't allow": "click Don’t allow"},
    ),
    "tree_calendar_android_settings_general.json": Case(
        "switch Show week number|switch Use device time zone|link Theme",
        "Time zone|Notifications|General",
        {
            "Turn on Show week number": "toggle Show week number",
            "Turn off Show declined events": "toggle Show declined events",
        },
    ),
    "tree_calendar_android_custom_recurrence.json": Case(
        "button Tuesday|button Thursday|radio Ends never|textbox Repeats every|button Done",
        "Repeats on|Custom recurrence",
        {"tap Thursday": "click Thursday", 'type "2" into Repeats every': "type Repeats every"},
    ),
    "tree_calendar_android_event_date_picker.json": Case(
        "button 15 May 2026|button Next month|button OK",
        "April|June",
        {"tap 15 May 2026": "click 15 May 2026", "tap Next month": "click Next month"},
    ),
    "tree_calendar_android_search_no_results.json": Case(
        "searchbox Search|button Clear search|button Back",
        "No entries",
        {"Clear search": "click Clear search", "Search for dentist": "type Search"},
    ),
    "tree_calendar_android_quick_create_allday.json": Case(
        "button Save|textbox Add title|switch All-day|button End date: Fri, May 8, 2026",
        "Jump to Today|Search|Back|Test event",
        {"Turn off All-day": "toggle All-day", 'type "Lunch" into the title': "type Add title"},
    ),
    "tree_calendar_android_delete_event_dialog.json": Case(
        "button Cancel|button Delete",
        "this event",
        {"tap Delete": "click Delete", "点击取消": "click Cancel"},
    ),
    "tree_contacts_ios_list.json": Case(
        "link Kate Bell|searchbox Search|button Add|button Back",
        "Contact photo|Section index|Toolbar|Contacts|7:25",
        {"Open Anna Haro": "click Anna Haro", 'tap "James"': "click James"},
    ),
    "tree_contacts_ios_search_active.json": Case(
        "searchbox Search|button close", "Activate to dismiss|Toolbar", {"Search for Kate": "type Search"}
    ),
    "tree_contacts_ios_delete_contact_confirm.json": Case(
        "button Delete Contact|button Cancel", "Are you sure|scroll bar", {"tap Cancel": "click Cancel"}
    ),
    "tree_contacts_ios_add_field_picker.json": Case(
        "button Nickname|button Middle name|button Cancel",
        "Add Field|scroll bar",
        {"tap Middle name": "click Middle name"},
    ),
}


class Chosen(Exception):
    pass


class FirstAction(SavedSurface):
    verbs = frozenset(Verb) - {Verb.HIDE_KEYBOARD, Verb.HOVER}

    def act(self, action, deadline) -> Receipt:
        raise Chosen(f"{action.verb} {action.target and action.target.name}")


def run(name, instruction, allow=frozenset(Sensitive)):
    task = Task(instruction, Plan(PlanSource.GOAL, (Instruction(instruction),)), allow=allow)
    runner = Runner(FirstAction(screen_in(payload(name))), ReaderDecider(), Redactor())
    return runner.run(task, Deadline(120), lambda event: None)


def test_every_screen_has_a_case():
    assert {file.name for file in DATA.iterdir() if file.suffix != ".md"} == set(CASES)


@pytest.mark.parametrize("name", CASES)
def test_what_is_offered(name):
    usable = screen_in(payload(name)).usable
    assert set(CASES[name].offered.split("|")) <= {f"{each.role} {each.name}" for each in usable}
    assert [
        each.name for each in usable for part in CASES[name].not_offered.split("|") if part in each.name
    ] == []


@pytest.mark.parametrize(
    ("name", "instruction"), [(name, said) for name, case in CASES.items() for said in case.picks]
)
def test_what_an_instruction_picks(name, instruction):
    with pytest.raises(Chosen) as chosen:
        pytest.fail(run(name, instruction).message)
    assert str(chosen.value) == CASES[name].picks[instruction]


@pytest.mark.parametrize("name", CASES)
def test_every_selector_finds_its_own_element_by_maestros_rules(name):
    nodes = json.loads(payload(name))["elements"]
    layout = Screens().view(parse(payload(name))).layout
    pairs = [
        (item, each) for item in layout.shown for each in for_tap(item, layout) + for_witness(item, layout)
    ]
    assert pairs
    for item, locator in pairs:
        found = find(nodes, selector(locator))
        assert found, locator
        assert any(node.rect.holds(middle(found)) for node in (item.node, *item.stands_for)), locator


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("tree_calendar_android_delete_event_dialog.json", "Delete"),
        ("tree_contacts_ios_delete_contact_confirm.json", "Delete Contact"),
    ],
)
def test_a_destructive_button_needs_consent(name, label):
    assert run(name, f'tap "{label}"', frozenset()).reason == "needs_confirmation"


def test_ticking_a_box_changes_only_the_box_and_the_message():
    screens = Screens()
    before, after = (
        screens.view(parse(payload(f"inspect_android_todo_{state}.json"))).screen
        for state in ("unchecked", "checked")
    )
    change = change_between(before, after)
    assert [each.name for each in change.shown] == ["Task marked complete", "Buy milk"]
    box = next(each for each in before.controls if each.role == "checkbox")
    assert effect_of(Action(Verb.TOGGLE, box), before, after, change) is Effect.TOGGLED


def test_a_password_field_is_known_by_its_hint():
    screen = screen_in(payload("uiautomator_flutter_login.xml"))
    assert [each.name for each in screen.elements if "password" in each.states] == ["Password"]
