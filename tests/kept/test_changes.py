"""What a reply lists, on screens that are made by hand."""

from itertools import count

from surefoot.core.screen import Element, Group, Screen
from surefoot.kept.changes import Changes
from surefoot.kept.listing import Listing
from surefoot.safety.redaction import Redactor

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Fay", "Gus")
_numbers = count(1)


def element(role, name, *groups, **more):
    return Element(f"e{next(_numbers)}", role, name, groups=groups, **more)


def page(elements, path="/users"):
    screen = Screen(elements=tuple(elements), url=f"http://app.test{path}", title="")
    return Listing(screen, {each.ref: each.ref for each in elements}, Redactor())


def users(names=NAMES, age="1 minute ago", **states):
    table, elements = Group("table", "list"), []
    for at, name in enumerate(names):
        groups = Group(f"row{at}", "row"), table
        elements += [element("text", each, *groups) for each in (name, states.get(name, "active"), age)]
        elements += [element("button", "Edit", *groups)]
        elements += [element("button", "Unlock", *groups)] * (name in states)
    return page(elements)


def after(*listings):
    changes = Changes()
    return [changes.lines(each) for each in listings][-1]


def test_later_rows_leave_out_only_the_controls_that_every_row_has():
    lines = after(users(Cy="locked", Gus="locked"))
    assert lines[2].endswith('<button> Edit in "Ann"')
    assert lines[3] == "row: Bob | active | 1 minute ago"
    assert lines[5].endswith('<button> Unlock in "Cy"')
    assert lines[-1] == "row: Gus | locked | 1 minute ago | Unlock"


def test_rows_that_no_name_tells_apart_keep_their_refs():
    assert sum("<button> Edit" in line for line in after(users([*NAMES, "Ed"]))) == 3


def test_a_changed_cell_brings_its_row_and_the_passing_of_time_nothing():
    lines = after(users(), users(age="2 minutes ago", Di="locked"))
    assert [line for line in lines if "minute" in line] == ["row: Di | locked | 2 minutes ago"]


def test_a_page_that_was_shown_earlier_gives_only_what_is_new_even_in_a_far_row():
    many, form = [f"{one} {other}" for one in NAMES for other in NAMES], page([], "/new")
    lines = after(users(many), form, users([*many, "Flo"]))
    assert lines[:2] == ["page: /users", "row: Flo | active | 1 minute ago"]
    assert len(lines) == 3


def test_a_page_is_compared_with_its_last_visit_and_not_with_the_page_between():
    def order(state, path):
        return page([element("heading", each) for each in (*NAMES, state)], path)

    lines = after(order("Open", "/order"), order("Shipped", "/preview"), order("Shipped", "/order"))
    assert (lines[1], lines[-1]) == ("<heading> Shipped", "gone: Open")


def test_a_list_that_was_sorted_or_filtered_is_named_afresh():
    assert after(users(), users(NAMES[::-1]))[-1] == "rows now: Gus | Fay | Ed | Di | Cy (+2 more)"
    assert after(users(), users(NAMES[1:4]))[-1] == "rows now: Bob | Cy | Di"


def test_a_menu_takes_one_line_unless_a_label_would_not_name_its_link():
    lines = after(page([element("link", name) for name in (*NAMES, "a | b", "Help", "help")]))
    assert lines[1] == "links: Ann | Bob | Cy | Di | Ed | Fay | Gus"
    assert [line[0] for line in lines[2:]] == ["e"] * 3
