"""Whole runs in a browser, judged by what the page's server was told and by the files that are left."""

from pathlib import Path

import pytest

import surefoot
from tests.support.fake_jev import jev  # noqa: F401
from tests.support.jev_oracle import Oracle, Script


@pytest.mark.parametrize(
    ("label", "warning", "needed"),
    [
        ("Entfernen", "Sicher?", "delete"),
        ("Combine", "There is no way to undo this.", "delete"),
        ("Go Pro", "We will bill your card.", "pay"),
    ],
)
def test_nothing_is_done_until_it_is_allowed(page, pages, label, warning, needed):
    url = pages.add(
        f"""<button onclick="confirm('{warning}') && fetch('/hit') && this.remove()">{label}</button>"""
    )
    steps = [f'click "{label}"', 'click "OK"']
    assert surefoot.verify(steps=steps, url=url, page=page).reason == "needs_confirmation"
    assert not pages.received("/hit")
    surefoot.verify(steps=steps, url=url, page=page, allow=[needed])
    assert len(pages.received("/hit")) == 1


def test_echoed_parts_and_tokens_are_in_no_file(page, pages):
    html = """<label>Name <input id=n></label><label>Card <input id=c></label><label>Code <input id=k></label>
        <button onclick="out.textContent =
        `Saved ${k.value} for ${n.value.split(' ')[0]}, card *${c.value.slice(-4)}`;
        history.pushState(0, '', '?session=' + 'f00d' + 'feed99')">Save</button><p role=status id=out></p>"""
    inputs = {"name": "Ottoline Fairweather", "card": "4929173650284417", "code": "582"}
    steps = [*(f'type "{{{name}}}" into "{name}"' for name in inputs), 'click "Save"']
    result = surefoot.verify(
        steps=steps, url=pages.add(html), page=page, inputs=inputs, criterion='"Saved" is shown'
    )
    assert page.inner_text("#out") == "Saved 582 for Ottoline, card *4417"
    assert result.witness.name == "Saved {code} for {~name}, card *{~card}"
    trace = Path(result.artifacts.trace).read_text()
    assert [each for each in ("Ottoline", "*4417", "Saved 582", "f00dfeed99") if each in trace] == []


def test_only_a_named_step_follows_a_link_to_another_site(page, pages, jev):  # noqa: F811
    away = pages.add("<h1>Prices</h1>", "/prices", host="localhost")
    url = pages.add(f'<a href="{away}">Prices</a>')
    jev.mind = Oracle(Script("", ('click link "Prices"',)))
    result = surefoot.verify("Find out what it would set me back", url=url, page=page, decider="jev")
    assert (result.reason, "--allow offsite" in result.message) == ("needs_confirmation", True)
    assert not pages.received("/prices")
    assert surefoot.verify('click "Prices"', url=url, page=page)
    assert pages.received("/prices")


def test_an_input_is_not_typed_into_another_site_as_part_of_a_text(page, pages):
    frame = pages.add("<label>Note <input></label>", host="localhost")
    url = pages.add(f'<iframe src="{frame}"></iframe>')
    result = surefoot.verify('type "I am {user}" into "Note"', url=url, page=page, inputs={"user": "ann.lee"})
    assert result.reason == "needs_confirmation"
    assert page.frames[1].input_value("input") == ""
