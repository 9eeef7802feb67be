"""Recordings that version 0.1.0 wrote still replay. data/released/cases.yaml says how they were made."""

import json
from pathlib import Path

import pytest
import yaml

import surefoot
from tests.support.fake_jev import jev  # noqa: F401

DATA = Path(__file__).parent / "data" / "released"
CASES = yaml.safe_load((DATA / "cases.yaml").read_text(encoding="utf-8"))
OFFICE = (DATA / "office.html").read_text(encoding="utf-8")
# These three hold a part with no steps and no witness, which version 0.1.0 also put to the model.
RECORDED = [name for name in CASES if name not in ("live", "already-so", "edit-it")]


def changed(old, new):
    assert old in OFFICE
    return OFFICE.replace(old, new)


@pytest.fixture
def replay(page, pages, file):
    """Gives the result, and whether the page's data is now just what the case asks for."""

    def replay(name, html=OFFICE, **options):
        case = CASES[name]
        file.write_bytes((DATA / f"{name}.json").read_bytes())
        with surefoot.web(f"{pages.add(html, '/office.html')}#{case['view']}", page=page) as ui:
            before = page.evaluate("state")
            result = ui.do(**case["call"], recording=file, **options)
        return result, page.evaluate("state") == before | case["state"]

    return replay


def assert_replayed(name, outcome, file):
    result, is_done = outcome
    assert result, result.message
    assert is_done
    assert (result.replay.status, result.replay.written) == ("replayed", False)
    assert file.read_bytes() == (DATA / f"{name}.json").read_bytes()
    clauses = json.loads(file.read_bytes())["clauses"]
    recorded = [step["do"] for clause in clauses for step in clause.get("steps", ())]
    assert [step.action for step in result.steps if step.source == "replay"] == recorded


@pytest.mark.parametrize("frozen", [False, True], ids=["plain", "frozen"])
@pytest.mark.parametrize("name", CASES)
def test_it_replays_with_no_key(replay, file, name, frozen):
    assert_replayed(name, replay(name, frozen=frozen), file)


@pytest.mark.parametrize("frozen", [False, True], ids=["plain", "frozen"])
@pytest.mark.parametrize("name", RECORDED)
def test_it_replays_without_asking_the_model(replay, file, jev, name, frozen):  # noqa: F811
    assert_replayed(name, replay(name, frozen=frozen, decider="jev"), file)
    assert not jev.requests


@pytest.mark.parametrize("name", RECORDED)
def test_it_replays_with_no_reader_on_the_machine(replay, file, no_reader, name):
    assert_replayed(name, replay(name), file)


@pytest.mark.parametrize("name", [name for name in CASES if CASES[name]["state"]])
def test_it_does_not_pass_when_the_app_saves_nothing(replay, file, name):
    result, is_done = replay(name, changed("Object.assign(state, changes);", "return;"), max_seconds=20)
    assert not is_done
    assert not result
    assert file.read_bytes() == (DATA / f"{name}.json").read_bytes()


@pytest.mark.parametrize("name", ["delete", "plan"])
def test_nor_does_it_with_no_reader(replay, no_reader, monkeypatch, name):
    monkeypatch.setenv("SUREFOOT_OFFLINE", "1")
    result, is_done = replay(name, changed("Object.assign(state, changes);", "return;"), max_seconds=20)
    assert not is_done
    assert not result


def test_a_state_that_no_longer_holds_is_not_taken_on_trust(replay):
    result, _ = replay("already-so", changed("digest: true", "digest: false"), frozen=True)
    assert not result


def test_a_check_in_the_middle_still_stops_the_run(replay, page):
    result, _ = replay("verify-and-wait", changed("digest: true", "digest: false"))
    assert not result
    assert page.evaluate("state.alerts")


def test_it_heals_after_a_rename_unless_frozen(replay, page, file):
    renamed = changed('field("City"', 'field("Town"')
    result, is_done = replay("create", renamed, frozen=True)
    assert (result.reason, is_done) == ("needs_healing", False)
    page.goto("about:blank")
    result, is_done = replay("create", renamed)
    assert result, result.message
    assert is_done
    assert [each.kind for each in result.replay.healed] == ["renamed"]
    assert "Town" in file.read_text(encoding="utf-8")
