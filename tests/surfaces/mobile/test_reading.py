"""Shapes that the recorded screens do not have, and files that are no screens."""

import json
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from surefoot.screens.changes import change_between
from surefoot.surfaces.mobile.saved import screen_in
from surefoot.surfaces.mobile.screens import Screens
from surefoot.surfaces.mobile.tree import Unreadable, parse

WHOLE = (0, 0, 400, 800)


def node(rect, *children, **keys):
    return {"b": "[{},{}][{},{}]".format(*rect), "c": list(children), **keys}


def line(top, text, kind="TextView", **keys):
    return node((20, top, 380, top + 40), txt=text, cls=f"android.widget.{kind}", **keys)


def button(top, text, **keys):
    return line(top, text, "Button", clickable=True, **keys)


def window(*children, rect=WHOLE, **keys):
    return node(rect, *children, cls="android.widget.FrameLayout", **keys)


def text_of(*roots):
    return json.dumps({"elements": roots})


def usable(*roots):
    return [each.name for each in screen_in(text_of(*roots)).usable]


@pytest.mark.parametrize("order", [1, -1])
def test_a_sheet_in_a_window_of_its_own_is_in_front_in_either_order(order):
    sheet = window(window(rid="app:id/touch_outside", clickable=True), button(700, "Share"))
    assert usable(*[window(button(200, "Open")), sheet][::order]) == ["Share"]


def test_a_drawer_covers_the_page():
    drawer = window(button(300, "Inbox"), rect=(0, 0, 300, 800))
    layout = node(WHOLE, window(button(200, "Open")), drawer, cls="androidx.drawerlayout.widget.DrawerLayout")
    assert usable(window(layout)) == ["Inbox"]


def test_a_compose_scrim_covers_what_came_before_it():
    scrim = node(WHOLE, cls="android.view.View", clickable=True, a11y="Close sheet")
    assert usable(window(button(200, "Open"), scrim, button(700, "Share"))) == ["Share"]


def test_a_panel_with_no_name_covers_what_it_lies_on():
    sheet = window(button(520, "Share"), button(700, "Copy"), rect=(0, 500, 400, 800))
    assert usable(window(button(200, "Open"), button(600, "Next"), sheet)) == ["Open", "Share", "Copy"]


def test_a_dropdown_is_no_checkbox_and_a_field_is_not_named_by_a_figure():
    def view(rect, kind, *children, **keys):
        return node(rect, *children, cls=f"android.widget.{kind}", **keys)

    field = view((20, 200, 80, 260), "EditText", txt="30", hint="30", rid="app:id/input_days", clickable=True)
    captions = line(150, "Remind me"), view((20, 260, 70, 280), "TextView", txt="days")
    chosen = view((200, 200, 280, 260), "CheckedTextView", txt="Before")
    dropdown = view((200, 200, 320, 260), "Spinner", chosen, clickable=True)
    controls = screen_in(text_of(window(field, *captions, dropdown))).usable
    assert [(each.role, each.name) for each in controls] == [("textbox", "days"), ("combobox", "Before")]


def test_the_title_of_an_ios_section_is_no_row():
    def cell(top, height, text):
        return node((0, top, 400, top + height), node((16, top + 8, 160, top + 28), a11y=text), a11y=text)

    cells = cell(300, 38, "Nearby Shops"), cell(338, 60, "Corner Bakery")
    bar = node((370, 300, 400, 800), txt="0%", a11y="Vertical scroll bar, 1 page")
    screen = screen_in(text_of(node(WHOLE, node((0, 300, 400, 800), *cells, bar))))
    assert [(each.name, each.is_control, bool(each.group("row"))) for each in screen.elements] == [
        ("Nearby Shops", False, False),
        ("Corner Bakery", True, True),
    ]


def test_an_ios_popover_is_a_dialog_wherever_it_lies():
    parts = node((30, 610, 250, 660), a11y="This cannot be undone."), node((30, 680, 250, 724), a11y="Erase")
    layer = node(WHOLE, node(WHOLE, rid="PopoverDismissRegion"), node((20, 600, 260, 740), *parts))
    screen = screen_in(text_of(node(WHOLE, layer)))
    assert [(each.name, each.group("dialog").name) for each in screen.usable] == [
        ("Erase", "This cannot be undone.")
    ]


def test_an_ios_alert_beside_the_page_covers_it():
    lines = ["Discard draft?", "Cancel", "Discard"]
    parts = (node((60, 330 + 48 * at, 340, 374 + 48 * at), a11y=text) for at, text in enumerate(lines))
    page = [node((20, top, 380, top + 44), a11y=text) for top, text in ((240, "Open"), (700, "Next"))]
    assert usable(node(WHOLE, *page, node((60, 320, 340, 480), *parts))) == ["Cancel", "Discard"]


def test_a_keyboard_of_any_make():
    keys = [
        node((40 * at, 500, 40 * at + 40, 560), a11y=str(at), cls="View", clickable=True) for at in range(10)
    ]
    page = window(line(200, "", "EditText", hint="PIN", focused=True), button(700, "Next"))
    assert usable(page, window(*keys, rect=(0, 500, 400, 800))) == ["PIN"]


def test_a_tap_avoids_what_floats_over_the_middle_of_a_row():
    page = window(button(300, "Row"), node((170, 290, 230, 350), a11y="New", cls="View", clickable=True))
    layout = Screens().view(parse(text_of(page))).layout
    row, floating = sorted(layout.items, key=lambda item: item.name != "Row")
    assert row.rect.holds(layout.spot(row))
    assert not floating.rect.holds(layout.spot(row))


def changes(*pages):
    screens = Screens()
    seen = [screens.view(parse(text_of(page))).screen for page in pages]
    return [change_between(before, after) for before, after in pairwise(seen)]


def test_a_message_is_news_each_time_that_it_comes_but_not_after_a_dialog():
    plain, told = window(button(200, "Save")), window(button(200, "Save"), line(700, "Saved"))
    assert [[each.name for each in change.shown] for change in changes(told, told, plain, told)] == [
        [],
        [],
        ["Saved"],
    ]
    there, back = changes(told, window(button(400, "OK"), rect=(10, 300, 390, 500)), told)
    assert {each.ref for each in there.vanished} == {each.ref for each in back.appeared}


def test_a_countdown_is_no_change():
    assert not any(
        changes(*(window(button(200, "Go"), line(300, f"{left}s 后重发")) for left in (59, 58, 57)))
    )


def test_a_field_keeps_its_name_when_its_placeholder_goes():
    empty = node((20, 200, 380, 260), line(210, "Title"), cls="android.widget.EditText")
    (change,) = changes(window(empty), window({**empty, "c": [], "txt": "Lunch"}))
    assert [(after.name, after.value) for _, after in change.altered] == [("Title", "Lunch")]


def test_bullets_mark_a_password_and_hide_its_last_character():
    (field,) = screen_in(text_of(window(line(200, "•••x", "EditText")))).elements
    assert (field.value, "password" in field.states) == ("••••", True)


def test_roles_on_a_flat_ios_page():
    page = node(
        WHOLE,
        node((20, 80, 140, 120), a11y="Sign in"),
        node((20, 140, 200, 176), a11y="Password", selected=True),
        node((200, 140, 380, 176), a11y="Code"),
        node((20, 200, 70, 218), a11y="Email"),
        node((20, 224, 380, 268), rid="emailField"),
        node((20, 280, 300, 298), a11y="That address is invalid."),
        node((20, 320, 160, 340), a11y="Forgot password?"),
        node((20, 400, 380, 448), a11y="Sign in"),
        a11y="Example",
    )
    roles = [f"{each.role} {each.name}" for each in screen_in(text_of(page)).elements]
    assert roles == [
        "heading Sign in", "tab Password", "tab Code", "text Email", "textbox Email",
        "text That address is invalid.", "button Forgot password?", "button Sign in",
    ]  # fmt: skip


@pytest.mark.parametrize(
    "text",
    [
        "",
        "<hierarchy/>",
        '{"a": 1}',
        '{"elements": [1]}',
        '{"children": [\n  {"children": []}',
        '{"elements": ' + "[" * 9999,
        '{"elements": [' + '{"c": [' * 300 + "]}" * 301,
    ],
    ids=range(7),
)
def test_what_is_no_hierarchy(text):
    with pytest.raises(Unreadable):
        parse(text)


WORDS = st.sampled_from(
    ["", " ", "1", "0%", "Save", "Saved.", "密码", "••", "a\nb", "Toolbar", "circle", "tab_bar"]
)
KINDS = [
    "EditText",
    "Switch",
    "RadioButton",
    "RecyclerView",
    "WebView",
    "Toast",
    "DrawerLayout",
    "Spinner",
    "View",
]
edges = st.sampled_from([-50, 0, 20, 60, 120, 400, 800])
leaves = st.builds(
    lambda rect, keys: node(rect, **keys),
    st.tuples(edges, edges, edges, edges).map(
        lambda each: (min(each[::2]), min(each[1::2]), max(each[::2]), max(each[1::2]))
    ),
    st.fixed_dictionaries(
        {},
        optional=dict.fromkeys(("txt", "a11y", "hint", "rid"), WORDS)
        | {key: st.just(True) for key in ("clickable", "scroll", "selected", "focused")}
        | {"cls": st.sampled_from(KINDS)},
    ),
)
trees = st.recursive(
    leaves,
    lambda inner: st.builds(lambda one, more: {**one, "c": more}, leaves, st.lists(inner, max_size=4)),
    max_leaves=12,
)


@settings(
    derandomize=True, deadline=None, max_examples=150, database=None, suppress_health_check=list(HealthCheck)
)
@given(st.lists(trees, max_size=3), st.sampled_from(["android", "ios", "web"]))
def test_any_tree_reads_the_same_twice(roots, platform):
    screens = Screens()
    first, second = (screens.view(parse(text_of(*roots), platform)).screen for _ in range(2))
    assert len(first.by_ref) == len(first.elements)
    assert [each.ref for each in first.elements] == [each.ref for each in second.elements]


def test_a_screen_that_would_take_minutes_to_read_is_refused():
    with pytest.raises(Unreadable, match="5,000"):
        parse(json.dumps({"elements": [{"b": "[0,0][400,44]", "txt": "Row"}] * 5001}))
