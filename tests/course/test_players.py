"""How the players of authoring tools draw questions, popups and their own buttons."""

import pytest

from surefoot.course import journey
from tests.course.test_advancing import deck
from tests.course.test_hosted import HOST

OPTIONS = """<label><input type=radio name=q onclick="tell('fig')">Fig</label>
<label><input type=radio name=q>Tin</label>"""


@pytest.mark.parametrize("direction", ["", "<p>Select whatever you think best</p>"])
def test_a_question_may_be_written_with_the_paragraph_that_sets_its_scene(play, direction):
    html = f"<p>You are hungry.</p><p>What do you eat?</p>{direction}{OPTIONS}"
    play(html, "Answer the questions", answers={"You are hungry. What do you eat?": "Fig"})
    assert play.told == ["fig"]


def test_a_question_in_another_scene_is_another_question(play):
    html = f"<p>You are a robot.</p><p>What do you eat?</p>{OPTIONS}"
    result = play(html, "Answer the questions", answers={"You are hungry. What do you eat?": "Fig"})
    assert (result.reason, play.told) == ("needs_answer", [])


def test_the_blanks_of_a_passage_are_answered_sentence_by_sentence(play):
    html = """<h1>Quiz</h1><p>The <input> is hot. Mix <input> and <input> for green.</p>
    <button onclick="tell([...document.querySelectorAll('input')].map((each) => each.value).join());
      this.remove()">Submit</button>"""
    answers = {"The ___ is hot.": "sun", "Mix ___ and ___ for green.": ["blue", "yellow"]}
    play(html, answers=answers, allow="submit")
    assert play.told == ["sun,blue,yellow"]


def test_a_dropdown_that_is_a_bare_button_and_opens_over_its_question(play):
    html = """<p>Figs grow on trees</p>
    <button id=drop aria-haspopup=listbox aria-expanded=false onclick="show(true)">Please select</button>
    <ul id=list role=listbox hidden onclick="drop.innerText = event.target.innerText; show(false)"
      style="position: absolute; top: 0; margin: 0; width: 90%; height: 45px; background: white">
    <li role=option>Myth<li role=option>Fact</ul>
    <button onclick="tell(drop.innerText); this.remove()">Submit</button>
    <script>const show = (on) => { list.hidden = !on; drop.ariaExpanded = on }</script>"""
    play(html, answers={"Figs grow on trees": "Fact"})
    assert play.told == ["Fact"]


def test_a_popup_whose_next_goes_round_is_not_the_way_on(play):
    html = """<h1>Map</h1><p>Click each pin.</p><button onclick="show(0)">Pin</button><div id=bubble></div>
    <p style="height: 150vh">Long</p><nav><a href=#one aria-current=page>One</a>
    <a href=#two onclick="report('completed'); this.parentNode.remove()">Two</a></nav><script>
    const show = (at) => [...bubble.children].forEach((each, place) => (each.hidden = place !== at));
    bubble.innerHTML = ["North", "South"].map((name, at) =>
      `<div hidden><p>${name}</p><button onclick="show(${1 - at})">Next</button></div>`).join("")</script>"""
    assert (play(HOST + html).verdict, play.told) == ("PASS", ["completed"])


def test_a_submit_that_comes_ahead_of_its_question_waits_for_it(play, monkeypatch):
    monkeypatch.setattr(journey, "LOCKED_SECONDS", 10)
    html = f"""<div id=stage></div><template id=late><p>What do you eat?</p>{OPTIONS}</template>
    <button onclick="report(stage.querySelector(':checked') ? 'passed' : 'failed');
      this.remove()">Submit</button>
    <script>setTimeout(() => stage.append(late.content), 2000)</script>"""
    result = play(HOST + html, answers={"What do you eat?": "Fig"}, allow="submit")
    assert (result.verdict, play.told) == ("PASS", ["fig", "passed"])


def test_a_hotspot_over_the_back_button_is_nothing_to_visit(play):
    spot = "style='position: absolute; top: 200px; width: 80px; height: 30px'"
    slide = (
        f"<p>Click each card.</p><button {spot}>Back</button><button {spot} onclick=tell(0)>Shape</button>"
    )
    result = play(deck(slide, "<h1>Course complete</h1>"))
    assert (result.verdict, play.told) == ("PASS", [])


def test_the_players_buttons_are_known_though_it_began_with_a_loading_screen(play, monkeypatch):
    bar = "<button id=pause onclick=tell(0)>Shape</button><br>"
    slides = deck(f"{bar}<h1>One</h1>", f"{bar}<p>Click each card.</p>", "<h1>Course complete</h1>")
    html = f"<div id=all hidden>{slides}</div><p id=wait>One moment</p>"
    html += "<script>setTimeout(() => { all.hidden = false; wait.remove() }, 1500)</script>"
    monkeypatch.setattr(journey, "QUIET_SECONDS", 5)
    result = play(html)
    assert (result.verdict, play.told) == ("PASS", [])


def test_the_entries_of_an_opening_menu_are_not_the_players(play):
    html = """<div id=stage></div><script>const done = new Set();
    const row = (name) => `<li><button id=${name} onclick="show(id)">${name}</button>`;
    const menu = () =>
      stage.innerHTML = `<h1>Modules</h1><ul>${["Lifting", "Ladders"].map(row).join("")}</ul>`;
    function show(name) { if (done.add(name).size === 2) report("completed");
      stage.innerHTML = `<h1>About ${name}</h1><button onclick="menu()">Main menu</button>` }
    menu()</script>"""
    assert (play(HOST + html).verdict, play.told) == ("PASS", ["completed"])
