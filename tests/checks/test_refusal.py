import pytest

from surefoot.checks import asks_for_refusal, find_refusal
from tests.checks.scenes import move, rows, text
from tests.support.screens import element, group, screen


def form(*more, invalid=(), url="http://app.test/login", **details):
    fields = element("textbox", "Password", *invalid, value="x"), element("button", "Log in")
    return screen(group("form", *fields), *more, url=url, **details)


def refusal(before, after, target=None, verb="click"):
    found = find_refusal(move(verb, target or before.elements[1], before, after), after)
    return found and found.name


def in_place(*lines):
    before = form()
    return refusal(before, screen(*before.elements, *lines, url=before.url))


@pytest.mark.parametrize(
    ("role", "words"),
    [
        ("alert", "Wrong password"),
        ("alert", "Must be at least 8 characters"),
        ("alert", "Out of stock"),
        ("alert", "No account found with that email"),
        ("alert", "Nope, not today"),
        ("status", "Could not connect"),
        ("text", "Invalid code"),
        ("text", "用戶名或密碼錯誤"),
    ],
)
def test_a_complaint_that_answers_a_click(role, words):
    assert in_place(element(role, words)) == words
    assert refusal(form(), form(element(role, words))) == words


@pytest.mark.parametrize(
    "lines",
    [
        [element("status", "Saved with 0 errors")],
        [element("alert", "Settings saved.")],
        [element("alert", "Are you sure?"), element("alert", "You must retype it. This cannot be undone.")],
        [element("alert", "Your trial ends in 3 days")],
        [text("Sorry for the wait. Your report is ready.")],
        [element("alert", "No results found")],
        [rows("Login failed", "Error: disk full")],
        [text(f"Error: step {number} failed") for number in range(9)],
        [element("textbox", "New password"), text("Password is required"), text("Must be 8 characters")],
    ],
)
def test_talk_of_errors_is_no_refusal(lines):
    assert in_place(*lines) is None


def test_the_same_error_again_after_a_reload():
    first, second = (form(element("alert", "Wrong password")) for _ in range(2))
    assert refusal(first, second) == "Wrong password"


@pytest.mark.parametrize("url", ["http://app.test/login", "http://app.test/home"])
def test_a_banner_that_stands_on_every_page(url):
    banner = "Backup failed last night"
    assert refusal(form(element("alert", banner)), form(element("alert", banner), url=url)) is None


def test_a_page_that_a_link_leads_to():
    link = element("link", "Guide")
    start = screen(link, url="http://app.test/")
    guide = screen(element("heading", "Error: invalid token"), text("Login failed."), url="http://app.test/g")
    assert refusal(start, guide, link) is None
    assert refusal(start, screen(text("Access denied"), url="http://app.test/g"), link) == "Access denied"
    assert refusal(start, screen(text("Hm."), url="http://app.test/g", status=500), link) == "HTTP status 500"


def test_a_field_marked_invalid_refuses_the_sending_but_not_the_typing():
    before = form()
    field, button = before.elements
    marked = screen(field._replace(states=frozenset({"invalid"})), button, url=before.url)
    assert refusal(before, marked) == "Password"
    assert refusal(before, marked, field, "type") is None


def test_an_old_error_that_a_closing_menu_uncovers():
    error, option = element("alert", "Name is required", "covered"), element("option", "France")
    assert refusal(screen(error, option), screen(error._replace(states=frozenset()))) is None


def test_a_posted_comment_about_an_error():
    box, post = element("textbox", "Comment", value="Login failed"), element("button", "Post")
    after = screen(box._replace(value=""), post, text("Login failed"))
    assert refusal(screen(box, post), after) is None


@pytest.mark.parametrize(
    ("criterion", "asks"),
    [
        ("an error is shown", True),
        ('"already exists" is shown', True),
        ("the login is rejected", True),
        ("an error says the passwords do not match", True),
        ("the user cannot log in", True),
        ("提示密码错误", True),
        ("no error is shown", False),
        ('"Login failed" is not shown', False),
        ('"Error log" is shown', False),
        ("没有错误提示", False),
        ("the user was added", False),
    ],
)
def test_whether_a_criterion_asks_for_a_refusal(criterion, asks):
    assert asks_for_refusal(criterion) is asks
