"""Actions with no target, as Playwright tests that are then run and as Maestro flows."""

import pytest

from surefoot.core.action import Action, Change, Effect, Move, Source, Text, Verb
from surefoot.core.route import Environment, Route, RouteStep
from surefoot.core.task import Input
from surefoot.records.flows.maestro_flow import Inexpressible, Opening, write_flow
from surefoot.records.flows.playwright_test import Setting, write_test
from surefoot.records.flows.variables import Variables
from surefoot.replay.blanks import Blanks
from surefoot.safety.redaction import Redactor
from tests.support.pages import PageServer
from tests.support.screens import screen

INPUTS = [Input("order", "A-7731", secret=True)]


def route(url, *actions):
    here = screen(url=url)
    moves = (Move(action, Source.LITERAL, Effect.NAVIGATED, Change()) for action in actions)
    return Route(here, tuple(RouteStep(move, here, here, (), True) for move in moves))


def redactor():
    made = Redactor()
    made.add(*INPUTS)
    return made


def playwright_source(url, *actions):
    return write_test(route(url, *actions), Setting("Go", url, {}, 0, None, {}), Blanks(INPUTS, redactor()))


def maestro_source(url, *actions):
    variables = Variables(INPUTS, redactor().text)
    return write_flow(route(url, *actions), Environment("web"), Opening(url=url), variables).text


def run(source, page):
    exec(source, names := {})
    names["test_go"](page)


def go(address):
    return Action(Verb.GO_TO, text=Text(address))


def test_addresses_on_the_start_site_follow_the_test_to_another_server(page, pages, monkeypatch):
    source = playwright_source(
        pages.url("/shop/"),
        go("orders/A-7731"),
        Action(Verb.RELOAD),
        go(pages.url("/abroad", host="localhost")),
        go(f"127.0.0.1:{pages.port}/cart?n=1"),
    )
    assert "A-7731" not in source
    with PageServer() as staging:
        monkeypatch.setenv("START_URL", staging.url("/shop/"))
        monkeypatch.setenv("INPUT_ORDER", "B-2")
        run(source, page)
    paths = [each.path for each in staging.requests if each.path != "/favicon.ico"]
    assert paths == ["/shop/", "/shop/orders/B-2", "/shop/orders/B-2", "/cart"]
    assert len(pages.received("/abroad")) == 1


def test_a_flow_opens_links():
    flow = maestro_source("http://app.test/shop/", go("orders/A-7731"), Action(Verb.RELOAD))
    assert flow.splitlines()[-2:] == [
        '- openLink: "http://app.test/shop/orders/${MAESTRO_ORDER}"',
        '- openLink: "http://app.test/shop/"',
    ]
    with pytest.raises(Inexpressible, match="fragment"):
        maestro_source("http://app.test/#/orders", Action(Verb.RELOAD))


@pytest.mark.parametrize("write", [playwright_source, maestro_source])
def test_a_password_in_an_address_is_not_written(write):
    with pytest.raises(Inexpressible, match="without writing down"):
        write("http://app.test/", go("http://ada:hunter2@app.test/"))


def test_typing_at_the_focus_needs_no_locator(page, pages, monkeypatch):
    url = pages.add("<script>onkeydown = (e) => (document.title += e.key)</script>")
    typing = Action(Verb.TYPE, text=Text("A-7731", "order"))
    monkeypatch.setenv("INPUT_ORDER", "B-2")
    run(playwright_source(url, typing), page)
    assert page.title() == "B-2"
    assert maestro_source(url, typing).splitlines()[-1] == '- inputText: "${MAESTRO_ORDER}"'
