"""OCR on an app that is drawn on a canvas, judged by the app's own state."""

import json
from pathlib import Path

import pytest

import surefoot
from surefoot.core.errors import SetupError
from surefoot.vision import ocr
from surefoot.vision.layout import read_layout
from surefoot.vision.pixels import decode

# With a control in the tree, the canvas is read only on demand.
TOOLBAR = """<button onclick="this.after(' ticked')">Tick</button>
<button onclick="message = 'Total: 42'; draw(); this.after(' summed')">Sum</button>"""


@pytest.fixture
def run(page, kiosk):
    def verify(goal=None, query="", after="", **options):
        return surefoot.verify(goal, url=kiosk(query, after), page=page, **options)

    return verify


def words_in(picture):
    return " ".join(
        f"{each.name} {each.value}" for each in read_layout(decode(Path(picture).read_bytes())).pieces
    )


def test_a_drawn_form_is_filled_in_and_its_secrets_stay_out_of_every_file(run, page):
    steps = [
        'Type {who} in "Name"',
        'Type "Lyon" in "City"',
        'Type "s3cret-pw" in "Password"',
        'Tick "Newsletter"',
        'Click "Save"',
    ]
    result = run(
        steps=steps, criterion='"Welcome aboard, {who}" is shown', inputs={"who": "Marguerite"}, after=TOOLBAR
    )

    assert result.verdict == "PASS", result.message
    saved = page.evaluate("state.saved")
    assert [saved[name] for name in ("Name", "City", "Password", "news")] == [
        "Marguerite",
        "Lyon",
        "s3cret-pw",
        True,
    ]
    assert [(step.source, step.effect) for step in result.steps] == [
        ("vision", effect) for effect in ("filled", "filled", "filled", "toggled", "changed")
    ]
    shown = words_in(result.artifacts.screenshot)
    assert "Lyon" in shown
    written = shown + json.dumps(result.to_dict()) + Path(result.artifacts.trace).read_text()
    assert "guerit" not in written
    assert "s3cret" not in written


def test_chinese_labels_and_messages(run):
    assert run("点击「帮助」", criterion="显示「请先填写姓名」").verdict == "PASS"


def test_a_drawn_refusal_fails(run):
    result = run('Click "Save"')
    assert (result.verdict, result.witness.name) == ("FAIL", "Error: the name is required")


def test_the_guard_reads_drawn_labels(run, page):
    assert run('Click "Delete"').reason == "needs_confirmation"
    assert page.evaluate("state.hits") == []


def test_a_drawn_ok_means_what_was_asked(run, page):
    asking = "<script>message = 'Delete this member?'; buttons[2].name = 'OK'; draw()</script>"
    assert (run('Click "OK"', after=asking).reason, page.evaluate("state.hits")) == ("needs_confirmation", [])


def test_a_dead_button_has_no_effect_beside_a_counter_that_runs_by_itself(run, page):
    assert run('Click "Refresh"', query="?uptime").reason == "no_effect"
    assert page.evaluate("state.hits") == ["Refresh"]


def test_ocr_proves_presence_but_never_absence(page, kiosk):
    with surefoot.web(kiosk("?message=Total: 16", TOOLBAR), page=page) as ui:
        assert ui.check('"Total: 16" is shown').verdict == "PASS"
        for criterion in ('"Total: 18" is shown', '"Total: 1" is shown', '"Out of stock" is not shown'):
            assert ui.check(criterion).verdict == "UNCERTAIN", criterion


def test_a_line_that_reads_two_ways_is_no_witness(page, kiosk, monkeypatch):
    read = ocr.read_line

    def misread(pixels):
        reading, is_redrawn = read(pixels), pixels.shape[0] > 40
        return reading if is_redrawn else reading._replace(text=reading.text.replace("16", "18"))

    monkeypatch.setattr(ocr, "read_line", misread)
    with surefoot.web(kiosk("?message=Total: 16"), page=page) as ui:
        assert "Total: 18" in [each.name for each in ui.screen().elements]
        assert ui.check('"Total: 18" is shown').verdict == "UNCERTAIN"


def test_a_control_of_the_tree_may_have_its_outcome_drawn(run):
    result = run('Click "Sum"', after=TOOLBAR, criterion='"Total: 42" is shown')
    assert (result.verdict, result.steps[0].source) == ("PASS", "literal")


def test_a_message_that_may_have_been_drawn_all_along_proves_nothing(run):
    result = run(
        'Click "Tick"', "?message=Saved successfully", TOOLBAR, criterion='"Saved successfully" is shown'
    )
    assert result.verdict == "UNCERTAIN"


def test_no_picture_is_taken_where_the_tree_suffices(page, kiosk, monkeypatch):
    with surefoot.web(kiosk(after=TOOLBAR), page=page) as ui:
        monkeypatch.setattr("surefoot.vision.watching.Watcher.frame", lambda *_: pytest.fail("looked"))
        assert ui.do('Click "Tick"', criterion='"ticked" is shown').verdict == "PASS"


def test_a_canvas_below_the_fold_is_scrolled_to(run, page):
    lower = "<script>canvas.style.marginTop = '900px'</script>" + TOOLBAR
    assert run("点击「帮助」", after=lower).verdict == "PASS"
    assert page.evaluate("state.hits") == ["帮助"]


def test_without_the_extra_the_run_says_how_to_get_it(run, monkeypatch):
    monkeypatch.setattr("surefoot.vision.extra.find_spec", lambda name: None)
    result = run('Click "Save"')
    assert (result.verdict, result.steps) == ("UNCERTAIN", [])
    assert "surefoot[ocr]" in " ".join(result.notes)
    with pytest.raises(SetupError, match=r"surefoot\[ocr\]"):
        run('Click "Save"', vision="ocr")


def test_a_goal_is_carried_out_on_a_drawn_form(run, page):
    result = run("Set Name to Ann and City to Nice and save", criterion='"Welcome aboard, Ann" is shown')
    assert result.verdict == "PASS", result.message
    assert page.evaluate("[state.saved.Name, state.saved.City]") == ["Ann", "Nice"]


def test_enter_in_a_drawn_field_counts_as_its_form_s_button(run, page):
    rename = "<script>buttons.splice(1); buttons[0].name = 'Send'; draw()</script>"
    result = run('Type "Ann" in "Name" and press Enter', after=rename)
    assert (result.reason, page.evaluate("state.Name")) == ("needs_confirmation", "Ann")
