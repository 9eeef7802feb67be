"""A session goes on without a click's timer that has twice come to nothing, but judges only after it."""

import pytest

import surefoot
from surefoot.surfaces.web.surface import WebSurface
from tests.support.pages import Reply

# It counts in words, since a new figure could be a change that the timer is yet to save.
PAGE = """<button onclick="more()">{label}</button> <p id=count>None</p> <p id=out></p>
<script>let clicks = 0;
function more() {{
  const click = ++clicks;
  count.textContent = ["One", "Two", "Three", "Four", "Five"][click - 1];
  setTimeout(() => {{ if (click >= {first}) {{ {late} }} }}, 400);
}}</script>"""
CLICK = 'click "More"'
SAVE = "fetch('/save', {method: 'POST'})"
SHOW = "out.innerHTML = '<button onclick=this.remove()>Late</button>'"


@pytest.fixture
def waits(monkeypatch):
    """Whether each settling left a timer out."""
    spared, settle = [], WebSurface.settle

    def watched(surface, deadline):
        screen = settle(surface, deadline)
        spared.append(surface.has_spared())
        return screen

    monkeypatch.setattr(WebSurface, "settle", watched)
    return spared


@pytest.fixture
def opened(page, pages):
    def opened(late, first=3, label="More", **options):
        return surefoot.web(pages.add(PAGE.format(late=late, first=first, label=label)), page=page, **options)

    return opened


@pytest.mark.parametrize(
    "sees_it",
    [
        lambda ui: not ui.check('"Late" is not shown'),
        lambda ui: not ui.do('expect "Late" is not shown', expect_seconds=0),
        lambda ui: ui.do('click "Late"'),
        lambda ui: any(each.name == "Late" for each in ui.screen().elements),
    ],
    ids=["check", "expect", "step", "screen"],
)
def test_what_a_spared_timer_shows_is_still_seen(opened, waits, sees_it):
    with opened(SHOW) as ui:
        assert all(ui.do(CLICK) for _ in range(3))
        assert waits == [False, False, True]
        assert sees_it(ui)


def test_a_timer_that_has_shown_something_is_never_spared(opened, waits):
    with opened("if (click === 1) out.append('Late')", first=1) as ui:
        assert all(ui.do(CLICK) for _ in range(4))
    assert not any(waits)


def test_a_write_of_a_spared_timer_is_judged_before_the_verdict(opened, pages, waits):
    pages.add(Reply(status=500), "/save")
    with opened(SAVE) as ui:
        result = ui.do(steps=[CLICK] * 3, criterion='"Three" is shown')
    assert any(waits)
    assert result.reason == "request_failed"


def test_the_next_verdict_answers_for_a_write_that_came_after_its_call(opened, pages):
    pages.add(Reply(status=500), "/save")
    with opened(SAVE) as ui:
        assert all(ui.do(CLICK) for _ in range(3))
        assert ui.check('"Three" is shown').reason == "request_failed"
        assert ui.check('"Three" is shown')
        assert ui.do(CLICK).reason == "request_failed"


def test_a_timer_that_sends_a_request_is_heard_out_at_closing(opened, pages):
    with opened(SAVE) as ui:
        assert all(ui.do(CLICK) for _ in range(3))
    assert len(pages.received("/save")) == 1


def test_an_action_that_needs_consent_spares_nothing(opened, waits):
    with opened("", label="Pay now", allow=["pay"]) as ui:
        assert all(ui.do('click "Pay now"') for _ in range(3))
    assert not any(waits)
