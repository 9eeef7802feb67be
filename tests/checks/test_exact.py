"""True is PASS, False is FAIL and None is UNCERTAIN."""

import pytest

from surefoot.core.task import Input
from tests.checks.scenes import rows, text
from tests.support.screens import element, group, screen

ORDERS = screen(
    element("heading", "Orders"),
    element("link", "Saved items"),
    element("button", "Mark as shipped", "disabled"),
    element("checkbox", "Gift wrap", "checked"),
    element("textbox", "Note", value="Ring twice"),
    element("textbox", "Quantity", value="10"),
    element("combobox", "Country", value="France", options=("France", "Spain")),
    text("Subtotal: $1,040.00"),
    text("Total: $1,042.50"),
    text("Exam: not passed"),
    text("Secret sale", "hidden"),
    text("Salt and Pepper"),
    rows("Blue mug", "bob.smith", "Tea towel"),
    title="Orders | Acme",
    url="http://shop.test/orders/12?next=/admin",
)
CASES = [
    ('"Blue mug" is shown', True),
    ('"BLUE  MUG" is visible.', True),
    ('"Red mug" is shown', False),
    ('"Red mug" isn\'t shown', True),
    ('"Blue mug" should not be displayed', False),
    ('"Secret sale" is shown', False),
    ('"passed" is shown', None),
    ('"not passed" is shown', True),
    ('"Saved" is shown', None),
    ('"shipped" is shown', None),
    ('"Mark as shipped" is shown', True),
    ('"Ring twice" is shown', None),
    ('"bob" is in the list', False),
    ('"Salt and Pepper" is shown', True),
    ('"Blue mug" is shown in bold', None),
    ('"Blue mug" is shown above "Tea towel"', None),
    ('"Blue mug" is in the cart', None),
    ('"Red mug" is not in the cart', None),
    ("the banner is gone", None),
    ("the total is $1042.50", True),
    ("the total is 1,040", False),
    ("the total is €1,042.50", False),
    ("the total is over 1000", True),
    ("the total is at least 2000", False),
    ("the order summary is not shown", None),
    ('the Note field is "Ring twice"', True),
    ('the Note field is "Ring"', False),
    ('the Note field contains "Ring"', True),
    ("the Note field is not empty", True),
    ("the Note field is not visible", False),
    ("the Note field is not yellow", None),
    ("the quantity field contains 1", False),
    ("the country is Spain", None),
    ('the country is "Spain"', False),
    ("the country is not Spain", True),
    ("the country is not Frankreich", None),
    ("Plate is in the list", None),
    ("Plate is not in the list", True),
    ("there is a Refund button", None),
    ('there is a "Refund" button', False),
    ("France is selected", True),
    ("gift wrap is on", True),
    ("the Gift wrap checkbox is not checked", False),
    ('the "Mark as shipped" button is enabled', False),
    ('there is no "Refund" button', True),
    ("the list has 3 items", True),
    ("there are at least four rows", False),
    ("there are between 2 and 4 rows", True),
    ("there are 3 or more rows", True),
    ('only "Blue mug" is listed', False),
    ('the first row is "Blue mug"', True),
    ('the last item in the list contains "Blue mug"', False),
    ("第二行是 bob.smith", True),
    ('"Blue mug" is shown without errors', True),
    ('"Blue mug" is shown and "Plate" is not', True),
    ('"Blue mug" is shown and "Tea towel" isn\'t', False),
    ('"Blue mug" is shown but not "Plate"', True),
    ('the list shows "Blue mug" but not "Tea towel"', False),
    ('the title is "Orders"', True),
    ('the title contains "Cart"', False),
    ("the URL contains /orders/12", True),
    ("the URL ends with /orders/1", False),
    ('the URL contains "/admin"', None),
    ("the orders page is open", True),
    ("the saved items page is open", None),
    ("no error is shown", True),
    ("an error is shown", False),
    ("no dialog is open", True),
    ('"Blue mug" and "Tea towel" are shown', True),
    ('"Blue mug", "Plate" and "Tea towel" are shown', False),
    ('"Blue mug" and "Plate" are not shown', False),
    ('the list does not contain "Plate" or "Blue mug"', False),
    ('neither "Plate" nor "Cup" is shown', True),
    ('"Plate" is shown or "Blue mug" is shown', True),
    ('"Plate" is shown and "Cup" is shown or gift wrap is on', True),
    ('"Plate" is shown and ("Cup" is shown or gift wrap is on)', False),
    ('the list shows "Plate" or "Blue mug" and an error is shown', False),
    ('"Blue mug" is shown and the moon is full', None),
    ('"Plate" is shown and the moon is full', False),
    ('"Plate" is shown or the moon is full', None),
    ("the refund was issued (no error is shown)", None),
    ("页面显示“Blue mug”", True),
    ("頁面沒有顯示「Blue mug」", False),
    ("列表中有三项", True),
    ("列表包含“Blue mug”和“Plate”", False),
    ("列表不包含“Plate”或“Blue mug”", False),
    ("显示“Plate”或者显示“Blue mug”", True),
    ("网址包含 /orders", True),
    ("没有错误提示，并且“Gift wrap”已勾选", True),
]


@pytest.mark.parametrize(("criterion", "holds"), CASES)
def test_a_criterion(judge, criterion, holds):
    finding = judge(criterion, ORDERS)
    assert finding.holds is holds, finding.why
    assert finding.witness is not None or not holds


def test_an_input_stands_for_its_value_and_is_never_read_as_words(judge):
    inputs = [Input("item", "Blue mug"), Input("trick", 'x" or "Blue mug')]
    assert judge("{item} is listed", ORDERS, inputs=inputs).witness.name == "Blue mug"
    assert judge('"{trick}" is shown', ORDERS, inputs=inputs).holds is False


@pytest.mark.parametrize("gap", ["loading", "unread_frames", "virtual_rows", "dark_zones", "truncated"])
@pytest.mark.parametrize(
    "criterion", ['"Cup" is not shown', '"Cup" is shown', "there are 2 rows", "no error"]
)
def test_absence_and_counts_need_a_complete_read(judge, gap, criterion):
    assert judge(criterion, screen(rows("Mug", "Plate"))).holds is not None
    assert judge(criterion, screen(rows("Mug", "Plate"), gaps=frozenset({gap}))).holds is None


@pytest.mark.parametrize(
    ("pager", "holds"),
    [
        (text("1-2 of 9"), None),
        (text("9-10 of 10"), None),
        (text("第 1 页，共 3 页"), None),
        (element("button", "Load more"), None),
        (element("link", "2", href="?p=2"), None),
        (element("button", "下一页"), None),
        (text("1-2 of 2"), True),
        (element("button", "Next page", "disabled"), True),
        (group("form", element("button", "Next")), True),
    ],
)
def test_a_record_may_be_on_another_page(judge, pager, holds):
    assert judge('"Cup" is not in the list', screen(rows("Mug", "Plate"), pager)).holds is holds


def test_a_place_keeps_to_its_own_list(judge):
    board = screen(rows("Write", name="To do"), rows("Plan", "Sketch", name="Finished"))
    assert judge('"Plan" is in the Finished list', board).holds is True
    assert judge('"Write" is in the Finished list', board).holds is False
    assert judge("the Finished list has 2 items", board).holds is True
    assert judge("there are 2 rows", board).holds is None


def test_nothing_is_absent_from_a_blank_screen_or_from_under_a_dialog(judge):
    assert judge('"Mug" is not shown', screen()).holds is None
    covered = screen(text("Mug", "covered"), group("dialog", element("button", "OK")))
    assert judge('"Mug" is not shown', covered).holds is None
    assert judge('"Mug" is shown', covered).holds is None


@pytest.mark.parametrize(
    ("criterion", "holds"),
    [
        ("the table is sorted by price", True),
        ("the table is sorted by price, descending", True),
        ("the table is sorted by price in ascending order", False),
        ("the list is sorted by name from A to Z", True),
        ("the table is sorted by weight", None),
        ("列表按价格从高到低排序", True),
        ("列表已按价格升序排列", False),
    ],
)
def test_the_order_of_a_column(judge, criterion, holds):
    prices = {"Anvil": "$120", "bolt": "$30", "Cable": "$4"}
    cells = (
        (text(name, description="Name"), text(price, description="Price")) for name, price in prices.items()
    )
    assert judge(criterion, screen(group("list", *(group("row", *row) for row in cells)))).holds is holds


def test_what_an_empty_cart_recommends_is_not_in_it(judge):
    cart = screen(
        element("heading", "Cart"),
        text("Your cart is empty"),
        element("heading", "You may like"),
        rows("Mug"),
    )
    assert judge('the cart contains "Mug"', cart).holds is False
    assert judge("the cart is empty", cart).holds is True


@pytest.mark.parametrize(
    "badge",
    [
        [text("Cart: 2 items")],
        [text("Items in basket: 2")],
        [element("link", "Cart"), text("2")],
        [text("购物车：2")],
    ],
)
def test_a_count_that_the_app_states(judge, badge):
    shop = screen(badge, rows("Mug", "Cup", "Plate"))
    assert judge("the cart holds 2 items", shop).holds is True
    assert judge("the cart holds 3 items", shop).holds is False
