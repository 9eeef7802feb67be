"""The loop's rules, on real pages. The server's record of requests is the judge."""

import pytest

import surefoot

SAVES = "<button onclick=\"fetch('/hit', {method: 'POST'}); note.textContent = 'Saved'\">Save</button>"
NOTE = "<p id=note role=status></p>"
CLOCK = "<p id=clock></p><script>setInterval(() => clock.textContent = Date.now(), 40)</script>"


@pytest.fixture
def do(page, pages):
    def run(html, goal=None, **options):
        with surefoot.web(pages.add(html), page=page) as ui:
            return ui.do(goal, **options)

    return run


def outcome(result):
    return result.verdict, result.reason


def test_a_named_control_with_an_effect_passes(do):
    result = do(SAVES + NOTE, "click Save")
    assert outcome(result) == ("PASS", "actions_verified")
    assert [(step.action, step.source, step.effect) for step in result.steps] == [
        ("click", "literal", "changed")
    ]


@pytest.mark.parametrize("rest", ["", CLOCK], ids=["still", "clock"])
def test_a_dead_button_is_clicked_once_and_does_not_pass(do, rest):
    result = do(f"<button>Save</button>{rest}", "click Save")
    assert (*outcome(result), len(result.steps)) == ("UNCERTAIN", "no_effect", 1)


def test_a_message_left_by_an_earlier_step_is_no_evidence(do):
    other = "<button onclick=\"this.textContent = 'Working'\">Store</button>"
    steps = [{"goal": f"click {name}", "criterion": '"Saved" is shown'} for name in ("Save", "Store")]
    result = do(SAVES + other + NOTE, steps=steps)
    assert [segment.verdict for segment in result.segments] == ["PASS", "UNCERTAIN"]
    assert result.failed_segment == 1


def test_the_final_screen_must_meet_the_original_criterion(do):
    steps = [{"goal": "click Save", "criterion": '"Saved" is shown'}]
    result = do(SAVES + NOTE, "save and publish", steps=steps, criterion='"Published" is shown')
    assert (result.segments[0].verdict, result.verdict) == ("PASS", "FAIL")


def test_steps_that_fall_short_of_the_goal_do_not_pass(do):
    assert outcome(do(SAVES + NOTE, "Delete the user bob", steps=["click Save"])) == (
        "UNCERTAIN",
        "no_evidence",
    )


def test_the_steps_share_one_budget(do, pages):
    result = do(SAVES + NOTE, steps=["click Save"] * 3, max_steps=2)
    assert (*outcome(result), len(pages.received("/hit"))) == ("UNCERTAIN", "max_steps", 2)


def test_a_state_that_already_holds_passes_with_no_action(do):
    result = do("<label><input type=checkbox checked> Dark mode</label>", "turn on dark mode")
    assert (*outcome(result), result.steps) == ("PASS", "already_satisfied", [])


def test_namesakes_are_listed_and_none_is_clicked(do, pages):
    rows = "".join(f"<tr><td>{name}<td>{SAVES}" for name in ("ann", "bob"))
    result = do(f"<table>{rows}</table>{NOTE}", "click Save")
    assert (*outcome(result), len(result.considered)) == ("UNCERTAIN", "low_confidence", 2)
    assert not pages.received("/hit")


def test_a_refusal_fails(do):
    page = "<button onclick=\"note.textContent = 'Could not save: disk full'\">Save</button>" + NOTE
    result = do(page, "click Save")
    assert (*outcome(result), result.witness.name) == ("FAIL", "app_refused", "Could not save: disk full")


def test_a_goal_is_not_met_because_something_was_clicked(do):
    row = "<tr><td>bob<td><button onclick=\"this.className = 'x'; note.textContent = 'Hmm'\">Delete</button>"
    assert do(f"<table>{row}</table>{NOTE}", "delete bob", yes=True).verdict == "UNCERTAIN"


def test_a_password_quoted_in_the_goal_is_in_no_output(do):
    result = do("<label>Code <input type=password></label>", 'type "xk3-plum-77" into Code')
    assert result.verdict == "PASS"
    assert "xk3-plum-77" not in str(result.to_dict())


def test_one_label_is_not_cut_at_its_and(do):
    button = "<button onclick=\"note.textContent = 'Kept open'\">Save and continue editing</button>"
    result = do(SAVES + button + NOTE, "click Save and continue editing")
    assert [step.target.name for step in result.steps] == ["Save and continue editing"]


def test_a_check_within_the_goal_is_judged(do):
    assert do(SAVES + NOTE, 'click Save and verify that "Saved" is shown').verdict == "PASS"
    assert do(SAVES + NOTE, 'click Save and verify that "Sent" is shown').verdict == "FAIL"
