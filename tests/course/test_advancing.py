"""Courses of different makes, finished with no key. The page's own reports are the judge."""

import pytest

from surefoot.course import journey

FRAMESET_ANSWERS = {
    "A stranger asks for your password. What do you do?": "Delete the message",
    "how long should a password be": "12 characters",
}
CHINESE_ANSWERS = {"以下哪個密碼最安全?": "随机长密码", "哪些行为有风险": ["共用账号", "点击陌生链接"]}


def deck(*slides, last="next.disabled = true"):
    """Slides under one Next button. `last` runs on the last of them."""
    return f"""<div id=stage></div><button id=next>Next</button><script>
    const slides = {list(slides)}; let at = 0;
    const draw = () => {{ stage.innerHTML = slides[at]; if (at === slides.length - 1) {{ {last} }} }};
    next.onclick = () => {{ at = (at + 1) % slides.length; draw(); }}; draw();</script>"""


def test_a_frameset_whose_next_complains_until_the_cards_are_seen(play):
    result = play("frameset.html", answers=FRAMESET_ANSWERS, allow="submit")
    assert play.told == ["Length", "Variety", "a=delete&b=12"], result.message
    assert (result.verdict, result.witness.name) == (
        "PASS",
        "Congratulations, you have completed this course.",
    )


def test_a_wizard_takes_the_inputs_and_keeps_its_defaults(play):
    result = play("wizard.html", "go through the wizard", inputs={"full name": "Ada Quill"})
    assert (result.verdict, play.told) == ("PASS", ["Ada Quill free"]), result.message


def test_a_wizard_that_wants_more_says_what(play):
    result = play("wizard.html", "Complete the setup wizard")
    assert (result.verdict, play.told) == ("UNCERTAIN", [])
    assert "Full name is required" in result.message


def test_a_course_in_simplified_chinese_hands_in_only_when_told_to(play):
    result = play("simplified.html", "把课程学完", answers=CHINESE_ANSWERS)
    assert (result.reason, play.told) == ("needs_confirmation", ["钓鱼邮件", "公共网络", "C、随机长密码"])
    result = play("simplified.html", "把课程学完，然后提交", answers=CHINESE_ANSWERS)
    assert (result.verdict, play.told[3:]) == ("PASS", ["A、点击陌生链接", "C、共用账号"]), result.message


@pytest.mark.parametrize(("name", "verdict"), [("fire safety", "PASS"), ("data privacy", "UNCERTAIN")])
def test_a_course_that_is_complete_already_must_be_the_one_named(play, name, verdict):
    page = "<h1>My learning</h1><p role=status>You have completed the Fire Safety course.</p>"
    assert play(page, f"Complete the {name} course").verdict == verdict


def test_forty_slides_with_one_next_button_are_progress(play):
    result = play(
        deck(
            *(f"<p>Slide {n}</p>" for n in range(40)),
            "<div class=card><h2>Course complete</h2><p>Bye</p></div>",
        )
    )
    assert (result.verdict, len(result.steps)) == ("PASS", 40), result.message


def test_slides_that_are_only_pictures_are_progress_until_they_come_round(play):
    def pictures(colours, slides):
        return f"""<div id=stage style="height: 300px; background: red"></div><button id=next>Next</button>
        <script>let at = 0; next.onclick = () => {{
          stage.style.background = `hsl(${{(++at % {colours}) * 40}} 100% 50%)`;
          if (at === {slides}) document.body.innerHTML = "<h1>Training complete</h1>" }}</script>"""

    result = play(pictures(9, 6), "click through to the end")
    assert (result.verdict, len(result.steps)) == ("PASS", 6), result.message
    assert play(pictures(2, 99)).reason == "loop_detected"


def test_a_real_cycle_is_a_loop(play):
    result = play(deck("<h1>One</h1>", "<h1>Two</h1>", "<h1>Three</h1>", last=""))
    assert (result.reason, len(result.steps)) == ("loop_detected", 6)


@pytest.mark.parametrize(
    "last", ["<h1>The end</h1>", "<h1>Course not completed</h1>", "<h1>Module 1 complete</h1>"]
)
def test_a_mere_end_is_no_pass(play, last):
    result = play(deck("<p>When you have completed the course you get a badge.</p>", last))
    assert (result.verdict, len(result.steps)) == ("UNCERTAIN", 1)


def test_a_criterion_is_the_witness_where_the_course_has_none(play):
    assert (
        play(deck("<h1>One</h1>", "<h1>Summary</h1>"), criterion='"Summary" is shown').reason
        == "criterion_met"
    )
    assert play(deck("<h1>One</h1>", "<h1>Two</h1>"), criterion='"Summary" is shown').verdict == "UNCERTAIN"


def test_it_stops_where_the_goal_says(play):
    result = play(deck(*(f"<h1>Part {n}</h1>" for n in "ABCD")), 'Keep clicking Next until "Part C" is shown')
    assert (result.verdict, len(result.steps)) == ("PASS", 2), result.message


def test_a_slide_on_a_timer_is_waited_for_while_it_counts_down(play, monkeypatch):
    monkeypatch.setattr(journey, "LOCKED_SECONDS", 1.5)
    html = """<h1>Read this</h1><p id=left>4 s left</p>
    <button id=next disabled onclick="document.body.innerHTML = '<h1>Course complete</h1>'">Next</button>
    <button onclick="tell('clicked')">Contact us</button>
    <script>let n = 4; setInterval(() => { left.textContent = `${--n} s left`;
    next.disabled = n > 0 }, 600)</script>"""
    assert (play(html).verdict, play.told) == ("PASS", [])


def test_a_menu_slide_remembers_its_visits(play):
    html = """<div id=stage></div><script>const seen = new Set();
    function menu() { stage.innerHTML = `<h1>Topics</h1><p>Select each topic.</p>
    <p>${seen.size} of 2 visited</p>
      <button onclick="topic(this)">Lifting</button><button onclick="topic(this)">Ladders</button>
      <button ${seen.size < 2 ? "disabled" : ""}
        onclick="stage.innerHTML = '<h1>Course complete</h1>'">Next</button>` }
    function topic({ textContent: name }) { tell(name); seen.add(name);
      stage.innerHTML = `<h1>${name}</h1><p>Take care.</p><button onclick="menu()">Back to topics</button>` }
    menu()</script>"""
    assert (play(html).verdict, play.told) == ("PASS", ["Lifting", "Ladders"])


def test_the_named_course_is_opened_and_no_other(play):
    rows = "".join(
        f"<li>{name} <button onclick=\"tell('{name}'); "
        "document.body.innerHTML = '<h1>Course complete</h1>'\">Start</button>"
        for name in ("Ethics", "Fire safety")
    )
    assert (play(f"<ul>{rows}</ul>").verdict, play.told) == ("UNCERTAIN", [])
    assert (play(f"<ul>{rows}</ul>", "Complete the fire safety course").verdict, play.told) == (
        "PASS",
        ["Fire safety"],
    )


def test_nothing_sensitive_is_visited_however_it_glows(play):
    html = """<h1>Slide</h1><button class=pulse onclick="tell('deleted')">Delete my progress</button>
    <button disabled>Next</button>"""
    assert (play(html).verdict, play.told) == ("UNCERTAIN", [])
