"""Questions are answered from the file or by a person, and by nobody else."""

import pytest

from surefoot.core.decision import Choice, Decision
from surefoot.core.person import Answer, Need
from surefoot.deciders.reader.decider import ReaderDecider

EVERY_KIND = """<h1>Quiz</h1><form onsubmit="event.preventDefault();
    tell([...new FormData(this).values()].join(' '));
  tell([...document.querySelectorAll('.selected, [aria-checked=true]')].map((one) =>
    one.textContent).join(' '));
  document.body.innerHTML = '<h1>Quiz complete</h1>'">
<fieldset><legend>1. Which is a fruit?</legend>
  <label><input type=radio name=a value=brick> A. Brick</label><label>
    <input type=radio name=a value=apple> B. Apple</label></fieldset>
<p>2. Which is NOT a fruit?</p>
  <label><input type=radio name=b value=apple>Apple</label><label>
    <input type=radio name=b value=brick>Brick</label>
<h3>3. Pick the <b>primes</b></h3><p>Select all that apply.</p><ul>
  <li><label><input type=checkbox name=c value=2>2</label><li><label>
    <input type=checkbox name=c value=4 checked>4</label>
  <li><label><input type=checkbox name=c value=5>5</label></ul>
<p>4. Capital of France?</p><select name=d><option>Choose...<option>Rome<option>Paris</select>
<p>5. What is 2+2?</p><input name=e placeholder="Your answer">
<p>6. Rate each</p><table><tr><th><th>True<th>False
  <tr><td>Fire is cold<td><input type=radio name=f value=t aria-label="Fire is cold: True">
    <td><input type=radio name=f value=f aria-label="Fire is cold: False">
  <tr><td>Ice is cold<td><input type=radio name=g value=t><td><input type=radio name=g value=f></table>
<p>7. Which is larger?</p><div style="cursor: pointer" onclick="this.className = 'selected'">One</div>
  <div style="cursor: pointer" onclick="this.className = 'selected'">Two</div>
<p>8. Match the sounds</p><table><tr><td>Dog<td><select name=h><option><option>meow<option>bark</select>
  <tr><td>Cat<td><select name=i><option><option>meow<option>bark</select></table>
<div role=radiogroup aria-label="9. Where is the sky?">
  <div role=radio onclick="this.ariaChecked = true">Down</div>
  <div role=radio onclick="this.ariaChecked = true">Up</div></div>
<p>10. The capital of Italy is <input name=j> today.</p>
<button>Submit</button></form>"""
EVERY_ANSWER = {
    "which is a fruit": "apple",
    "Which is NOT a fruit？": "Brick",
    "Q7) Pick the primes": ["5", "2"],
    "Capital of  France?": "paris",
    "What is 2 + 2?": 4,
    "Rate each": {"Ice is cold": True, "Fire is cold": False},
    "Which is larger?": "Two",
    "Match the sounds": ["Cat: meow", "Dog: bark"],
    "Where is the sky?": "Up",
    "The capital of Italy is ____ today.": "Rome",
}


def one_question(text="Which is a fruit?", button="Submit", right="Apple"):
    return f"""<h1>Quiz</h1><p>{text}</p>
    <label><input type=radio name=q value=Apple onclick="tell('picked')">Apple</label>
    <label><input type=radio name=q value=Brick onclick="tell('picked')">Brick</label>
    <button id=send>{button}</button><p id=said></p><script>send.onclick = () => {{
      const answer = document.querySelector(":checked")?.value; tell(`sent ${{answer}}`);
      if (answer === "{right}") document.body.innerHTML = "<h1>Course complete</h1>";
      else said.textContent = "Incorrect. Try again." }}</script>"""


def test_every_kind_of_question_on_one_page(play):
    result = play(EVERY_KIND, "Take the quiz", answers=EVERY_ANSWER, allow="submit")
    assert play.told == ["apple brick 2 5 Paris 4 f t bark meow Rome", "Two Up"], result.message
    assert result.verdict == "PASS"
    assert {step.source for step in result.steps[:-1]} == {"answers"}


def test_an_answer_is_consent_for_its_own_submit_only(play):
    answers = {"Which is a fruit?": "Apple"}
    assert play(one_question(), answers=answers).verdict == "PASS"
    for button, goal in [
        ("Submit exam", "Finish the course"),
        ("Finish", "Finish the course"),
        ("Submit", "Finish the course, don't submit it yet"),
    ]:
        result = play(one_question(button=button), goal, answers=answers)
        assert (result.reason, play.told) == ("needs_confirmation", ["picked"]), button


def test_questions_on_one_page_may_each_have_a_submit(play):
    html = "".join(
        f"""<p>Is {n} odd?</p><label><input type=radio name=q{n}>Yes</label><label>
    <input type=radio name=q{n}>No</label>
        <button onclick="tell('{n} ' + document.getElementsByName('q{n}')[0].checked);
    this.after('Saved')">Submit</button>"""
        for n in (1, 2)
    )
    result = play(
        html + "<button onclick=\"tell('all')\">Submit all</button>",
        answers={"Is 1 odd?": "yes", "Is 2 odd?": "no"},
    )
    assert (result.reason, play.told) == ("needs_confirmation", ["1 true", "2 false"])


@pytest.mark.parametrize(
    ("answers", "problem"),
    [
        ({"Which is a fruit?": "Apple"}, 'no answer to "Which is NOT a fruit?"'),
        ({"Which is NOT a fruit?": "Bricks"}, "not one of its options: Apple | Brick"),
        ({"Which is NOT a fruit?": ["Apple", "Brick"]}, "the question takes one"),
    ],
)
def test_a_question_with_no_fitting_answer_stops_the_run(play, answers, problem):
    result = play(one_question("Which is NOT a fruit?", "Next"), answers=answers, yes=True)
    assert (result.reason, play.told) == ("needs_answer", [])
    assert problem in result.message


def test_incorrect_is_reported_and_nothing_else_is_tried(play):
    result = play(one_question(), answers={"Which is a fruit?": "Brick"})
    assert (result.verdict, play.told) == ("FAIL", ["picked", "sent Brick"])
    assert '"Incorrect. Try again." to the answer "Brick"' in result.message


def test_a_person_puts_a_wrong_answer_right(play):
    result = play(one_question(), answers={"Which is a fruit?": "Brick"}, replies=[Answer(picked=(0,))])
    assert (result.verdict, play.told[-1]) == ("PASS", "sent Apple")
    assert (play.person.asked[0].need, play.person.asked[0].options) == (Need.ANSWER, ("Apple", "Brick"))
    assert "Incorrect" in result.notes[0]


def test_a_person_may_answer_on_the_page(play):
    result = play(one_question(), replies=[lambda _: play.page.get_by_label("Apple").click()])
    assert (result.verdict, play.told) == ("PASS", ["picked", "sent Apple"])


@pytest.mark.parametrize("wanted", ["Apple", "Next"])
def test_a_decider_may_neither_guess_nor_skip(play, monkeypatch, wanted):
    def decide(self, situation, deadline):
        actions = (each for each in situation.candidates if each.target and each.target.name == wanted)
        return Decision(tuple(map(Choice, actions)))

    monkeypatch.setattr(ReaderDecider, "decide", decide)
    result = play(one_question(button="Next"), "Approve the request", yes=True)
    assert (result.reason, play.told) == ("needs_answer", [])


def test_an_instruction_that_names_the_option_outranks_the_file(play):
    result = play(one_question(), 'Select "Brick"', answers={"Which is a fruit?": "Apple"})
    assert (result.verdict, result.witness.name, play.told) == ("PASS", "Brick", ["picked"])


def test_answers_are_given_before_a_literal_submit(play):
    result = play(one_question(), 'Click "Submit"', answers={"Which is a fruit?": "Apple"})
    assert (result.verdict, play.told) == ("PASS", ["picked", "sent Apple"])


def test_answering_alone_hands_nothing_in(play):
    result = play(
        one_question(button="Submit exam"), "Answer the questions", answers={"Which is a fruit?": "Apple"}
    )
    assert (result.verdict, play.told) == ("PASS", ["picked"])


def test_a_plain_submit_beside_a_working_next_is_the_hand_in(play):
    result = play(one_question() + "<button>Next</button>", answers={"Which is a fruit?": "Apple"})
    assert result.verdict == "UNCERTAIN"
    assert play.told == ["picked"]


def test_an_ordinary_form_is_no_quiz(play):
    html = """<h1>Delivery</h1><form onsubmit='return false'>
    <p>How fast?</p><label><input type=radio name=s>Slow</label>
    <label><input type=radio name=s>Fast</label><label>City <input name=city></label>
    <button>Save</button></form>"""
    assert play(html, "Add a delivery", inputs={"city": "Oslo"}).reason != "needs_answer"
    assert play.page.get_by_label("City").input_value() == "Oslo"


def test_statements_under_one_title_are_no_matrix_and_their_submit_asks(play):
    html = "<h1>Quiz</h1>" + "".join(
        f"<p>{text}</p><label><input type=radio name={text[0]}>True</label>"
        f"<label><input type=radio name={text[0]}>False</label>"
        for text in ("Ice floats.", "Lead floats.")
    )
    result = play(f"{html}<button>Submit</button>", answers={"Ice floats": True, "Lead floats": False})
    assert (result.reason, len(result.steps)) == ("needs_confirmation", 2)


def test_a_receipt_for_one_answer_does_not_finish_the_course(play):
    html = one_question().replace("<h1>Course complete</h1>", "<p role=status>Your answer was submitted.</p>")
    result = play(html, answers={"Which is a fruit?": "Apple"})
    assert (result.verdict, play.told) == ("UNCERTAIN", ["picked", "sent Apple"])


def test_a_custom_dropdown_and_one_yes_for_the_hand_in_and_its_are_you_sure(play):
    html = """<h1>Quiz</h1><p id=asked>1. Which gas do we breathe?</p>
    <div role=combobox id=box aria-labelledby=asked aria-expanded=false tabindex=0>Choose</div>
    <ul role=listbox id=menu hidden><li role=option>Not oxygen<li role=option>Oxygen</ul>
    <button id=send>Submit exam</button><script>
    const show = (open) => { menu.hidden = !open; box.ariaExpanded = open };
    box.onclick = () => show(menu.hidden);
    menu.onclick = ({ target }) => { box.textContent = target.textContent; show(false) };
    send.onclick = () => { if (!confirm("Are you sure you want to submit?")) return;
      tell(box.textContent); document.body.innerHTML = "<h1>You passed the exam</h1>" }</script>"""
    answers = {"Which gas do we breathe?": "oxygen"}
    result = play(html, "Take the exam", answers=answers, replies=[Answer(yes=True)])
    assert (result.verdict, play.told) == ("PASS", ["Oxygen"])


def test_a_course_needs_no_reader(play, no_reader):
    result = play(one_question(), answers={"Which is a fruit?": "Apple"})
    assert (result.verdict, play.told) == ("PASS", ["picked", "sent Apple"])
