"""What published courses do: report to a SCORM host, keep menus of modules, and draw their own text."""

import pytest

from surefoot.core.person import Answer
from surefoot.course.searching import _SURE
from surefoot.deciders.reader.model import fit_if_fetched
from tests.course.test_advancing import deck
from tests.course.test_quiz import one_question

# It tells of every value that is set, so a test would see one that the course itself did not set.
HOST = """<script>let status = "incomplete", open = true; window.API = {
  LMSGetValue: (key) => (open && key.endsWith("status") ? status : ""),
  LMSSetValue: (key, value) => tell((status = value)), LMSFinish: () => (open = false) };
const report = (value) => API.LMSSetValue("cmi.core.lesson_status", value)</script>"""
ANSWERS = {"Which is a fruit?": "Apple"}


def test_the_hosts_status_is_the_witness(play):
    result = play(
        HOST + deck("<h1>One</h1>", "<h1>Bye</h1>", last="next.disabled = true; report('completed')")
    )
    assert (result.verdict, play.told) == ("PASS", ["completed"])
    assert '"completed"' in result.witness.name


def test_the_screen_does_not_outrank_the_host(play):
    result = play(HOST + deck("<h1>One</h1>", "<h1>Course complete</h1>"))
    assert (result.verdict, play.told) == ("UNCERTAIN", [])
    assert '"incomplete"' in result.message


def test_a_host_that_was_never_called_has_recorded_nothing(play):
    result = play(
        HOST.replace("open = true", "open = false") + deck("<h1>One</h1>", "<h1>Course complete</h1>")
    )
    assert result.verdict == "UNCERTAIN"
    assert "no status" in result.message


def test_a_status_that_is_given_on_leaving_is_heard(play):
    leave = """<h1>Course complete</h1>
    <button onclick="report('passed'); API.LMSFinish(); this.remove()">Exit</button>"""
    result = play(HOST + deck("<h1>One</h1>", leave), allow="exit")
    assert (result.verdict, play.told) == ("PASS", ["passed"])


@pytest.mark.parametrize("goal", ["Finish the course", "Answer the questions"])
def test_a_failed_quiz_is_a_failure_whatever_the_screen_says(play, goal):
    html = HOST + one_question().replace("if (answer ===", "report('failed'); if (answer ===")
    assert play(html, goal, answers=ANSWERS).verdict == "FAIL"


def test_an_option_that_is_marked_wrong_is_a_failure(play):
    html = """<p>Which is a fruit?</p><div role=radio id=one onclick="this.ariaChecked = true">Apple</div>
    <div role=radio>Brick</div><button onclick="one.append(' .Wrong answer')">Check</button>"""
    assert play(html, "Answer the questions", answers=ANSWERS).verdict == "FAIL"


def test_a_menu_of_modules_is_worked_through_and_no_other_site_is_opened(play):
    html = """<div id=stage></div><script>const done = new Set();
    const row = (name) => `<li>${name} <button onclick="show('${name}')">View</button>`;
    const menu = () => stage.innerHTML = `<ul>${["Lifting", "Ladders"].map(row).join("")}</ul>`;
    const show = (name) => stage.innerHTML = `<h1>${name}</h1><p>Click each link to learn more.</p>
      <a href="https://example.org/#more" onclick="tell('left')">More</a>
      <button onclick="end('${name}')">Next</button>`;
    function end(name) { tell(name); if (done.add(name).size === 2) report("completed");
      stage.innerHTML = `<h1>End of ${name}</h1><button onclick="menu()">Main menu</button>` }
    menu()</script>"""
    result = play(HOST + html)
    assert (result.verdict, play.told) == ("PASS", ["Lifting", "Ladders", "completed"])


def test_buttons_that_may_be_options_are_no_menu(play):
    html = "<h1>Module 1</h1><p>Ice floats.</p>" + "".join(
        f"<button onclick=\"tell('guessed')\">{name}</button>" for name in ("Myth", "Truth")
    )
    assert (play(HOST + html).verdict, play.told) == ("UNCERTAIN", [])


def test_a_page_is_scrolled_through_for_a_course_that_counts_that(play):
    html = """<h1>Read</h1><p style="height: 200vh">Long</p><p id=foot>Foot</p><script>
    new IntersectionObserver(([seen]) => seen.isIntersecting && report("completed")).observe(foot)</script>"""
    assert (play(HOST + html).verdict, play.told) == ("PASS", ["completed"])


def test_a_question_drawn_in_rows_with_ligatures_and_after_its_options(play):
    html = """<div style="position: absolute; top: 90px">
    <label><input type=radio name=q onclick="tell('fig')">Fig</label><br>
    <label><input type=radio name=q>Tin</label>
    </div><div aria-label="Which of these is a fine fruit?"><svg width=300 height=60>
    <text y=20>Which o&#xE000; these is</text><text y=40>a &#xE001;ne &#xE000;ruit?</text></svg></div>"""
    play(html, "Answer the questions", answers={"Which of these is a fine fruit?": "Fig"})
    assert play.told == ["fig"]


def test_prose_that_ends_in_a_question_mark_is_no_question(play):
    shapes = "<p>What will you learn?</p><button style='margin: 9px'>Title</button><br><button>3</button>"
    assert play(deck(shapes, "<h1>Course complete</h1>")).verdict == "PASS"


def test_the_ranker_finds_a_way_on_in_other_words(play):
    assert max(fit_if_fetched("next", ["Suivant"])) > _SURE
    html = deck("<h1>Un</h1>", "<h1>Deux</h1>", "<h1>Course complete</h1>").replace(">Next<", ">Suivant<")
    result = play(html + "<button onclick=\"tell('help')\">Contact</button>")
    assert (result.verdict, play.told) == ("PASS", [])


def test_a_person_may_skip_a_question(play):
    html = deck(
        "<p>Ready?</p><label><input type=radio>Yes</label><label><input type=radio>No</label>",
        "Course complete",
    )
    result = play(html, replies=[Answer(skip=True)])
    assert (result.verdict, result.notes) == ("PASS", ['The person skipped the question "Ready?".'])


def test_a_step_typed_at_a_question_is_carried_out(play):
    result = play(one_question(), replies=[Answer(text='click "Apple", then click "Submit"')], allow="submit")
    assert (result.verdict, play.told) == ("PASS", ["picked", "sent Apple"])


def test_a_skipped_step_is_not_done_and_is_no_pass(play):
    html = (
        "<button onclick=\"tell('gone')\">Delete</button><button onclick=\"this.after('Kept')\">Keep</button>"
    )
    result = play(html, 'click "Delete", then click "Keep"', replies=[Answer(skip=True)])
    assert (result.verdict, play.told, len(result.steps)) == ("UNCERTAIN", [], 1)


def test_a_step_typed_at_a_prompt_needs_consent_of_its_own(play):
    html = "<button onclick=\"tell('gone')\">Delete</button>"
    result = play(html, 'click "Delete"', replies=[Answer(text='click "Delete"'), Answer()])
    assert (result.reason, play.told) == ("needs_confirmation", [])
