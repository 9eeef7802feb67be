"""The plugin, in a pytest of its own."""

import json
import sys
from pathlib import Path

import pytest

from surefoot.surfaces.web import find_browser

BESIDE_PLAYWRIGHT = """
import pytest
from surefoot.suites import Failed

@pytest.fixture(scope="session")
def browser_type_launch_args():
    return {"executable_path": BROWSER}

def test_ours_first(surefoot):
    assert surefoot.verify('Click "Go"', url=URL, criterion='"Gone" is shown')

def test_on_their_page(page, ui):
    page.goto(URL)
    ui.do('Click "Go"')
    assert page.get_by_role("status").inner_text() == "Gone"
    assert ui.check('"Back" is shown', must_pass=False).verdict == "FAIL"
    with pytest.raises(Failed):
        ui.check('"Back" is shown')

def test_without_an_assert(surefoot):
    surefoot.web(URL).do('Click "Go"', criterion='"Back" is shown')
"""
# Each test holds a file while it has the device, and fails if another test holds it.
TAKING_TURNS = """
import time
from pathlib import Path

import pytest
from surefoot.api.session import Session

@pytest.fixture(autouse=True)
def phone(monkeypatch):
    def hold(session):
        Path("held").touch(exist_ok=False)
        session._closers.callback(Path("held").unlink)
        time.sleep(0.3)
        return session
    monkeypatch.setattr(Session, "open", hold)

@pytest.mark.parametrize("number", range(4))
def test_phone(surefoot, number):
    surefoot.mobile("phone-1")
"""


@pytest.fixture
def run_pytest(command):
    return lambda *words, **more: command(
        "-m", "pytest", "-psurefoot", *words, program=sys.executable, **more
    )


def test_other_peoples_runs_import_nothing_and_write_nothing(run_pytest):
    Path("test_a.py").write_text(
        "import sys\ndef test_a():\n"
        "    assert [m for m in sys.modules if m.startswith(('surefoot.', 'yaml', 'playwright'))]"
        " == ['surefoot.pytest_plugin']"
    )
    Path("test_a.yaml").write_text("not: [a suite")
    finished = run_pytest("-q")
    assert finished.code == 0, finished.stdout
    assert "surefoot" not in finished.stdout
    assert not Path(".surefoot").exists()


def test_the_fixtures_beside_pytest_playwright(run_pytest, pages, verdicts):
    url = pages.add("<button onclick=\"news.textContent = 'Gone'\">Go</button><p id=news role=status></p>")
    constants = f"URL, BROWSER = {json.dumps([url, str(find_browser(headless=True))])}\n"
    Path("test_a.py").write_text(constants + BESIDE_PLAYWRIGHT)
    finished = run_pytest("-pplaywright", "--surefoot-report=report.html")
    assert list(verdicts().values()).count("PASS") == 2, finished.stdout
    assert verdicts()["test_without_an_assert"] == "FAIL"
    for evidence in ("FAIL (criterion_not_met)", "click <button> Go -> changed", "final.png", "report.html"):
        assert evidence in finished.stdout


def test_workers_take_turns_at_a_device_and_share_one_report(run_pytest, verdicts, tmp_path):
    Path("test_a.py").write_text(TAKING_TURNS)
    finished = run_pytest(
        "-pxdist", "-n2", "--surefoot-report=report.html", env={"XDG_STATE_HOME": str(tmp_path)}
    )
    assert list(verdicts().values()) == ["PASS"] * 4, finished.stdout
