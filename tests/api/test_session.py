import json
from pathlib import Path

import pytest

import surefoot

FORM = """<title>Sign in</title>
<form onsubmit="this.outerHTML = `<h1>Welcome, ${this.user.value}</h1><button>Help</button>`; return false">
<label>User <input name="user"></label> <label>Password <input type="password"></label>
<button>Sign in</button></form>"""
INPUTS = {"user": "ann.lee", "password": "hunter2"}


@pytest.fixture
def url():
    Path("form.html").write_text(FORM)
    return Path("form.html")


def test_verify_gives_a_redacted_result_and_prints_nothing(url, capfd):
    result = surefoot.verify("Sign in", url=url, criterion='"Welcome, {user}" is shown', inputs=INPUTS)
    assert result
    assert (result.verdict, result.witness.name) == ("PASS", "Welcome, {user}")
    assert Path(result.artifacts.screenshot).is_file()
    assert "ann.lee" not in Path(result.artifacts.trace).read_text()
    assert capfd.readouterr() == ("", "")


def test_a_session_keeps_its_screen_and_its_secrets(url):
    with surefoot.web(url, output="out") as ui:
        typed = ui.do("type {password} into Password", inputs=INPUTS)
        assert [each.value for each in ui.screen().elements if "password" in each.states] == ["{password}"]
        assert ui.do(steps=["type {user} into User", 'click "Sign in"'], inputs=INPUTS)
        assert ui.check('"Welcome, {user}" is shown').witness.name == "Welcome, {user}"
        assert not ui.do('click "Help"', max_steps=0)
        missed = ui.do('click "Nowhere"')
        with pytest.raises(surefoot.UsageError, match="headed is fixed"):
            ui.do('click "Help"', headed=True)
    assert (typed.verdict, typed.artifacts.screenshot) == ("PASS", None)
    assert json.loads(Path("out/run.json").read_bytes())["result"] == typed.to_dict()
    assert (missed.verdict, missed.plan.instructions[0].goal) == ("UNCERTAIN", 'click "Nowhere"')
    assert Path(missed.artifacts.screenshot) == Path("out/call-5/final.png").absolute()
    with pytest.raises(surefoot.UsageError, match="closed"):
        ui.do('click "Help"')


def test_a_misspelt_option_is_refused_before_anything_opens():
    with pytest.raises(surefoot.UsageError, match="nearest is criterion"):
        surefoot.verify("Sign in", url="about:blank", criteria="x")


def test_a_page_of_the_users_own_is_worked_on_and_stays_open(page):
    page.set_content(FORM)
    assert surefoot.verify('type "ann" into User', page=page)
    assert page.get_by_label("User").input_value() == "ann"
