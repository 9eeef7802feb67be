"""`surefoot explain`, and the reading that a run reports."""

from pathlib import Path

import surefoot

PAGE = """<title>Shop</title><label>Password <input type=password></label>
<button onclick="fetch('/pressed'); this.after('Saved')">Save and close</button>"""


def test_steps_are_printed_with_no_browser_and_no_password(command):
    done = command(
        "explain", '点击“登录”, type "opal-door-9" into Password', env={"SUREFOOT_BROWSER": "/none"}
    )
    assert (done.code, done.stdout) == (0, 'click "登录"\ntype {password} into "Password"\n')


def test_it_says_where_an_instruction_stops_being_steps(command):
    done = command("explain", "Tick Notify, then delete bob", "--json")
    assert (done.code, done.json["reading"], done.json["taken_by"]) == (3, [], "local")
    assert "`delete bob`" in done.json["message"]


def test_a_target_is_read_and_not_touched(command, pages):
    url = pages.add(PAGE)
    assert command("explain", "click Save and close", url).stdout == 'click "Save and close"\n'
    missed = command("explain", 'click "Save"', url=url)
    assert (missed.code, 'These would work: click "Save and close"' in missed.stdout) == (3, True)
    assert not pages.received("/pressed")


def test_a_guess_is_reported_as_steps_that_do_the_same(page, pages):
    with surefoot.web(pages.add(PAGE), page=page, pictures=True) as ui:
        guessed = ui.do("Go ahead and hit that Save and close button for me")
    assert guessed.segments[0].reading == ['click "Save and close"']
    assert "click &quot;Save and close&quot;" in Path(guessed.artifacts.report).read_text()
    with surefoot.web(pages.add(PAGE), page=page) as ui:
        assert [step.source for step in ui.do(steps=guessed.segments[0].reading).steps] == ["literal"]
    assert len(pages.received("/pressed")) == 2


def test_a_course_goal_is_not_said_to_be_refused(command):
    done = command("explain", 'Keep clicking Next until "Summary" is shown', "--json")
    assert "asks for a course" in done.json["message"]
