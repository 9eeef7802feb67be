"""Typing at the focus, and what is reported when a field does not outlast its text."""

import pytest

from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed

FIELD = """<h1>Profile</h1><p>Edit it here.</p><a href=/help>Help</a>
<div id=box><input id=f aria-label=Tag></div>
<script>f.onkeyup = () => {{ const text = f.value; {} }}</script>"""


@pytest.mark.parametrize(
    ("script", "effect"),
    [
        ("box.innerHTML = `<textarea aria-label=Editor>${text}</textarea>`", "filled"),
        ("box.innerHTML = `<textarea aria-label=Editor></textarea>`", "unexpected"),
        ("box.innerHTML = `<input aria-label=Tag>`", "none"),
        ("document.body.innerHTML += ''", "none"),
        ("box.innerHTML = `<p>No tag</p>`", "unexpected"),
        ("box.innerHTML = `<p role=alert>${text} is not allowed</p>`", "unexpected"),
        ("box.innerHTML = `<button>${text} x</button>`", "changed"),
        ("f.value = ''; box.insertAdjacentHTML('afterbegin', `<button>${text} x</button>`)", "changed"),
        ("box.innerHTML = `<h2>Step 2</h2>`", "changed"),
        ("location.href = '/next'", "navigated"),
    ],
)
def test_typing_counts_only_where_the_text_is_seen_to_have_been_taken(show, script, effect):
    ui = show(FIELD.format(script))
    ui.act("type", "Tag", "urgent")
    assert ui.effect == effect


def test_text_at_the_focus_comes_as_keys_and_clears_nothing(show):
    ui = show("<p id=cell>7</p><script>onkeydown = (e) => (cell.textContent += e.key)</script>")
    ui.act("type", text="+2 é中")
    assert (ui.texts, ui.effect, ui.receipt.commands) == (["7+2 é中"], "changed", ("type <text>",))


def test_text_that_nothing_hears_has_no_effect(show):
    ui = show("<p>7</p>")
    ui.act("type", text="12")
    assert (ui.effect, ui.surface.changed_unseen(Deadline(30))) == ("none", False)


def test_a_canvas_in_a_frame_shows_the_text_in_its_pixels(show, pages):
    inner = pages.add(
        """<canvas id=c tabindex=0 aria-label=Sheet></canvas><script>let x = 0;
        c.onkeydown = (e) => c.getContext("2d").fillText(e.key, (x += 10), 20)</script>""",
        host="localhost",
    )
    ui = show(f"<iframe width=400 height=300 src='{inner}'></iframe>")
    ui.click("Sheet")
    ui.act("type", text="12")
    assert ui.surface.changed_unseen(Deadline(30))


@pytest.mark.parametrize(("text", "reason"), [("a b", "would press it"), ("a\n", "would act as a key")])
def test_text_never_presses_the_button_that_has_the_focus(show, text, reason):
    ui = show("<button onclick=\"document.title += 'x'\">Delete</button>")
    ui.click("Delete")
    with pytest.raises(Obstructed, match=reason):
        ui.act("type", text=text)
    assert ui.look().title == "x"
