"""What a model reads about a screen."""

from surefoot.core.action import Action, Change, Effect, Move, Source, Text, Verb
from surefoot.core.decision import Part, Situation
from surefoot.deciders.prompting.history import recount
from surefoot.deciders.prompting.lines import Lines
from surefoot.deciders.prompting.offers import offers_for, offers_within, shortlist
from surefoot.deciders.prompting.relevance import Relevance
from surefoot.deciders.prompting.state import excerpt, screen_facts
from surefoot.deciders.prompting.texts import can_be_edited
from tests.support.screens import element, group, screen


def offered(shown, goal="Get it going", **details):
    return offers_for(Situation(goal, Part(goal), shown, **details), Lines(shown))


def words(offers):
    return [each.words for each in offers if each.action.target]


def test_a_crowd_of_like_controls_does_not_push_out_the_links():
    days = [(month, day) for month in ("Jan", "Feb", "Mar", "Apr") for day in range(1, 29)]
    squares = [element("button", f"{day % 4} contributions on {month} {day}") for month, day in days]
    links = [element("link", name, "offscreen") for name in ("Issues", "Milestones", "Explore")]
    kept = words(shortlist(offered(screen(squares, links)), 900, 100)[0])
    assert all(f'click link "{each.name}"' in kept for each in links)


def test_a_row_is_told_by_all_its_cells_and_none_of_its_buttons():
    def row(*cells):
        commands = element("link", "Edit"), element("button", "Pin")
        return group(
            "row", element("checkbox", "Select"), [element("text", each) for each in cells], *commands
        )

    assert 'click link "Edit" in row Ann | 3 | 3' in words(
        offered(screen(group("list", row("Ann", "3", "3"), row("Bob", "3", "4"))))
    )


def test_no_two_options_read_the_same():
    labelled = [
        each for name in ("Cats", "Dogs") for each in (element("text", name), element("button", "More"))
    ]
    found = words(offered(screen(labelled, [element("button", "") for _ in range(2)])))
    assert len(set(found)) == len(found) == 4
    assert (found[1].endswith('after "Dogs"'), found[3].endswith("(2 of 2)")) == (True, True)


def test_a_control_stands_once_unless_it_is_a_witness():
    shown = screen(element("text", "Hello"), element("button", "Save"), element("switch", "Lamp", "checked"))
    lines = excerpt(Lines(shown), (), Relevance(()), 999, witnesses=shown.elements[2:], beside_options=True)
    assert (list(lines.lines.values()), lines.witnesses) == (["Hello", 'switch "Lamp" [on]'], ["e2"])
    assert "excerpt" not in lines.state


def test_a_tick_in_a_menu_and_the_theme_are_told():
    menu = element("button", "View", "collapsed")
    items = (
        element("menuitem", "Wrap", "checked"),
        element("menuitem", "Grid", "checked", "hidden", opener=menu.ref),
    )
    shown = screen(menu, *items, theme="dark")
    assert words(offered(shown)) == [
        'click button "View" [collapsed] to show: Grid [on]',
        'click menuitem "Wrap" [on]',
    ]
    assert screen_facts(shown, ())["theme"] == "dark"


def test_a_menu_that_a_click_did_not_open_is_offered_to_a_hover():
    menu = element("button", "View")
    shown = screen(menu, element("menuitem", "Grid", "hidden", opener=menu.ref))
    click = Move(Action(Verb.CLICK, menu), Source.DECIDER, Effect.NONE, Change())
    assert words(offered(shown, moves=(click,))) == ['hover button "View" to show: Grid']


def test_the_only_addresses_on_offer_are_the_users():
    shown, goal = screen(element("text", "See http://elsewhere.example")), 'Open "/orders?page=2", twice.'
    assert not any(each.action.verb is Verb.GO_TO for each in offered(shown, "Open the orders."))
    (general,) = (each for each in offered(shown, goal) if each.action.verb is Verb.GO_TO)
    within = offers_within(general, Situation(goal, Part(goal), shown), Lines(shown))
    assert [each.words for each in within] == ['go to "/orders?page=2"']


def test_the_history_tells_the_truth_about_each_effect():
    typing = Action(Verb.TYPE, element("textbox", "Code"), Text("7"))
    told = [
        recount(Move(typing, Source.DECIDER, Effect.BLOCKED, Change(), obstacle="a banner covers it")),
        recount(Move(typing, Source.DECIDER, Effect.CHANGED, Change(navigated=True))),
        recount(Move(typing._replace(verb=Verb.HOVER, text=None), Source.DECIDER, Effect.CHANGED, Change())),
    ]
    assert [each.partition(": ")[2] for each in told] == [
        "not done, because a banner covers it",
        "the screen changed, but the field was not seen to take the text",
        "no effect",
    ]


def test_a_long_line_that_opens_with_a_brace_keeps_its_words():
    line = element("text", '{"table": "branches", "rows": [' + "1, " * 100 + "1]}")
    assert Lines(screen(line)).element(line).startswith('{"table": "branches"')


def test_a_field_with_suggestions_may_keep_what_it_holds():
    assert can_be_edited(element("combobox", "Tags", "editable", value="office"))
    assert not can_be_edited(element("combobox", "Tags", value="office"))
