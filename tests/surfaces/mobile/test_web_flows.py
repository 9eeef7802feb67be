"""Flows from runs in real Chromium, replayed there by the fake's reading of Maestro's rules."""

from pathlib import Path
from types import SimpleNamespace

import pytest

import surefoot
from benchmarks.flows import replays
from benchmarks.flows.site import CASES
from surefoot.surfaces.web import find_browser
from tests.surfaces.mobile.desk import Site
from tests.surfaces.mobile.fake.bench import replay
from tests.surfaces.mobile.fake.browser import Browser

FLOW = Path("flow.yaml")
PHONE = "13912345678"
BY_CODE = {"goal": "切换到验证码登录，输入手机号，然后点击获取验证码", "criterion": "页面提示“验证码已发送”"}


@pytest.fixture
def site(pages):
    return Site(pages)


def assert_replays(site, page, broken, **variables):
    page.set_viewport_size({"width": 1024, "height": 640})
    site.broken = broken
    assert replay(FLOW, Browser(page), **variables)
    site.broken = ""
    assert replay(FLOW, Browser(page), **variables) is None, FLOW.read_text()
    return page.evaluate("done")


@pytest.mark.parametrize(
    ("task", "broken", "done"),
    [
        (
            {"goal": 'click "Ship" for "Order B"', "criterion": '"Shipped: Order B" is shown'},
            "ship",
            ["second"],
        ),
        ({"goal": 'click the first "Ship"'}, "ship", ["first"]),
        ({"goal": 'click "Archive"', "criterion": '"Desk archived" is shown'}, "archive", []),
        (
            {
                "steps": ['check "Urgent"', 'select "Large" from "Size"', 'click the second "Ship"'],
                "criterion": '"Shipped" is shown and "Urgent" is checked',
            },
            "tick",
            ["second"],
        ),
    ],
)
def test_a_flow_passes_and_fails_with_the_app(site, page, task, broken, done):
    result = surefoot.verify(url=site.url, page=page, emit_flow=FLOW, yes=True, **task)
    assert result.artifacts.flow, (result.message, result.notes)
    assert "launchApp" not in FLOW.read_text()
    assert assert_replays(site, page, broken) == done


def test_inputs_are_variables_even_when_they_are_no_secret(site, page):
    inputs = {"phone": {"value": PHONE, "secret": False}}
    assert surefoot.verify(url=f"{site.url}?for={PHONE}", page=page, inputs=inputs, emit_flow=FLOW, **BY_CODE)
    assert PHONE not in FLOW.read_text()
    assert assert_replays(site, page, "send", MAESTRO_PHONE="155") == ["155"]


def test_a_password_that_the_goal_quotes_is_a_variable(site, page):
    assert surefoot.verify('在密码框输入 "hunter2-x"', url=site.url, page=page, emit_flow=FLOW)
    assert "hunter2" not in FLOW.read_text()
    assert '- inputText: "${MAESTRO_PASSWORD}"' in FLOW.read_text()


def test_a_step_that_maestro_has_not_leaves_no_flow(site, page):
    result = surefoot.verify('hover over "Archive"', url=site.url, page=page, emit_flow=FLOW)
    assert (result.verdict, result.artifacts.flow, FLOW.exists()) == ("PASS", None, False)
    assert 'No flow was written, because Maestro cannot hover the button "Archive".' in result.notes


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("witness was transparent", "would pass on a broken app"),
        ("title", "cannot check"),
        ("second dropdown", "first plain dropdown"),
        ("fields alike", "same class"),
        ("emoji", "emoji"),
        ("only in a wide window", "1024 pixels wide"),
        ("inner pane", "scrolls only the page"),
    ],
)
def test_a_flow_that_would_not_replay_or_not_fail_is_not_written(pages, page, name, reason):
    written = replays.write(CASES[name], pages, page)
    assert written.outcome == replays.NOT_WRITTEN
    assert reason in written.why


@pytest.mark.parametrize(
    "name", ["counter", "removed row", "dialog closes", "becomes disabled", "over a long value", "frame"]
)
def test_a_flow_does_what_the_run_did_and_fails_on_a_broken_twin(pages, page, name):
    def run(flow, inputs, **patience):
        failure = replay(flow, Browser(page), **inputs)
        page.wait_for_function("reports.every((each) => each.complete)")
        return failure

    flow = replays.write(CASES[name], pages, page).flow
    assert replays.replay(CASES[name], flow, pages, SimpleNamespace(run=run))[0] == replays.GOOD, flow


def test_maestros_own_browser_as_a_device(maestro, site, page):
    maestro.configure(browser=str(find_browser()))
    result = surefoot.verify(
        device="chromium", app_id=site.url, inputs={"phone": PHONE}, emit_flow=FLOW, **BY_CODE
    )
    assert result, result.message
    assert assert_replays(site, page, "send", MAESTRO_PHONE="155") == ["155"]
