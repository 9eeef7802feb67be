import pytest

from surefoot.core.action import Action, Text, Verb
from surefoot.core.task import Input, Sensitive
from surefoot.safety.guard import classify
from surefoot.safety.sites import leaves_site
from tests.support.screens import element, screen

HOME = "shop.example"
INPUTS = [Input("email", "ann@mail.example")]


def page(*elements, site=HOME):
    return screen(*elements, url=f"https://www.{site}/cart", site=site)


@pytest.mark.parametrize(
    ("address", "leaves"),
    [
        *(
            (each, False)
            for each in ("/help", "#top", "https://docs.shop.example/", "javascript:void(0)", "")
        ),
        *(
            (each, True)
            for each in (
                "https://other.example/",
                "https://myshop.example/",
                "https://shop.example.other.example/",
                "https://shop.example@other.example/",
                "//other.example",
                "/\\other.example",
                "mailto:help@shop.example",
                "file:///notes.txt",
                "http://[bad",
            )
        ),
    ],
)
def test_a_link_or_an_address_may_leave_the_site(address, leaves):
    link = element("link", "More", "focused", href=address)
    actions = (
        Action(Verb.CLICK, link),
        Action(Verb.PRESS, key="Enter"),
        Action(Verb.GO_TO, text=Text(address)),
    )
    assert [leaves_site(each, page(link), HOME) for each in actions] == [leaves] * 3
    assert not leaves_site(Action(Verb.HOVER, link), page(link), HOME)


def test_from_another_site_the_way_on_and_the_way_home_leave_nothing():
    for href in ("https://id.example/next", "https://shop.example/"):
        link = element("link", "On", href=href)
        assert not leaves_site(Action(Verb.CLICK, link), page(link, site="id.example"), HOME)


@pytest.mark.parametrize(
    ("address", "offsite"),
    [
        ("https://other.example/?q=ann@mail.example", True),
        ("https://other.example/?q=ann%40mail.example", True),
        ("other.example/ann@mail.example", True),
        ("other.example:8080/ann@mail.example", True),
        ("https://other.example/?q=mugs", False),
        ("https://other.example/?token=abcd1234", False),
        ("/users?q=ann@mail.example", False),
        ("shop.example/users?q=ann@mail.example", False),
    ],
)
def test_an_address_that_takes_an_input_to_another_site_is_offsite(address, offsite):
    assert bool(classify(Action(Verb.GO_TO, text=Text(address)), page(), HOME, INPUTS)) == offsite


@pytest.mark.parametrize("text", [Text("ann@mail.example", "email"), Text("Write to ann@mail.example")])
def test_an_input_typed_at_the_focus_of_another_site_is_offsite(text):
    typing, field = Action(Verb.TYPE, text=text), element("textbox", "Note", "focused")
    for seen in (page(field._replace(site="ads.example")), page(site="other.example")):
        assert classify(typing, seen, HOME, INPUTS) == {Sensitive.OFFSITE}
    assert not classify(typing, page(field), HOME, INPUTS)
