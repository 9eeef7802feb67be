"""The moment of input: where a press lands, and what is put down to it."""

import pytest

import surefoot
from surefoot.core.action import Action, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed
from surefoot.loop.effect import outcome_of

HEARD = """<script>heard = [];
for (const type of ["mousedown", "click"])
    document.addEventListener(type, (e) => heard.push(`${type} ${e.target.id}`))
</script>"""
GROWING_ROW = """<style>#wipe { display: none } div:hover #wipe { display: block }
div > * { height: 40px }</style>
<div><p id=wipe style="margin: 0">Wipe</p>{}</div>"""


def test_a_press_that_hovering_would_send_elsewhere_lands_on_the_target_alone(show):
    tester = show(GROWING_ROW.replace("{}", "<button id=like>Like</button>") + HEARD)
    tester.click("Like")
    assert tester.run("heard") == ["mousedown like", "click like"]


def test_a_field_that_hovering_moves_is_typed_into(show):
    tester = show(GROWING_ROW.replace("{}", "<input id=city aria-label=City>") + HEARD)
    tester.act("type", "City", "Oslo")
    assert tester.run("[city.value, heard]") == ["Oslo", ["mousedown city", "click city"]]


def test_a_button_that_leaving_a_field_moves_is_clicked_once(show):
    tester = show(f"""<div id=card><input aria-label=City onblur="gap.style.height = '60px'">
        <div id=gap></div><button id=save>Save</button></div>{HEARD}""")
    tester.act("type", "City", "Oslo")
    tester.click("Save")
    assert [each for each in tester.run("heard") if each.startswith("click")] == ["click ", "click save"]


def test_a_target_that_always_dodges_is_obstructed_and_nothing_is_pressed(show):
    dodge = "this.style.marginTop = this.style.marginTop ? '' : '100px'"
    tester = show(f'<button onmousemove="{dodge}">No</button>{HEARD}')
    with pytest.raises(Obstructed, match="moves away"):
        tester.click("No")
    assert tester.run("heard") == []


@pytest.mark.parametrize("late", [False, True])
def test_what_changed_between_the_look_and_the_press_is_no_effect(show, late):
    tester = show("<button>Save</button><p id=old>Connecting</p><p id=news></p>", late=late)
    before, action = tester.screen, Action(Verb.CLICK, tester.get("Save"))
    tester.run("old.remove(); news.textContent = 'Online'")
    tester.surface.act(action, Deadline(30))
    after = tester.surface.settle(Deadline(30))
    assert "Online" in [each.name for each in after.elements]
    assert outcome_of(action, before, after, tester.surface.bystanders())[0] == "none"


TIP = "document.body.append(Object.assign(document.createElement('p'), {id: 'tip', textContent: 'Keeps it'}))"
ROW = (
    "<tr onmouseenter=\"this.cells[2].innerHTML = '<button>Edit</button>'\"><td>{}<td><button>{}</button><td>"
)
MENU = "nav.insertAdjacentHTML('beforeend', '<a href=#a>As draft</a>')"
HOVERS = {
    "style": (
        "<style>p { display: none } :hover + p { display: block }</style><button>Save</button><p>Tip",
        False,
    ),
    "fade": (
        "<style>p { opacity: 0; transition: opacity .2s .1s } :hover + p { opacity: 1 }</style>"
        "<button>Save</button><p>Tip",
        False,
    ),
    "timer": (f'<button onmouseenter="setTimeout(() => {TIP}, 200)">Save</button>', False),
    "row": (f"<table>{ROW.format('Ann', 'Save')}{ROW.format('Bob', 'Drop')}</table>", False),
    "answer in the tip": (
        f"""<button onmouseenter="{TIP}" onclick="tip.textContent = 'Kept'">Save</button>""",
        True,
    ),
    "menu": (f'<div id=nav><button onmouseenter="setTimeout(() => {MENU}, 100)">Save</button></div>', True),
}


@pytest.mark.parametrize(("html", "works"), HOVERS.values(), ids=HOVERS)
def test_what_hovering_shows_is_no_effect_unless_it_is_a_menu(page, pages, html, works):
    with surefoot.web(pages.add(f"<h1>Notes</h1>{html}"), page=page) as ui:
        assert ui.do("click Save").reason == ("actions_verified" if works else "no_effect")


def test_a_click_aimed_along_with_the_look_is_guarded_too(page, pages):
    with surefoot.web(
        pages.add(GROWING_ROW.replace("{}", "<button id=like>Like</button>") + HEARD), page=page
    ) as ui:
        ui.do('click "Like"')
    assert page.evaluate("heard") == ["mousedown like", "click like"]


def test_a_click_that_was_expected_and_never_sent_leaves_the_users_own_alone(show):
    tester = show(f"<button>Like</button><button id=own>Own</button>{HEARD}")
    tester.surface.expect_click("Like")
    tester.look()
    tester.surface.page.click("#own")
    assert tester.run("heard") == ["mousedown own", "click own"]


def test_the_first_figures_of_a_clock_older_than_the_session_are_no_effect(page, pages):
    tick = "setInterval(() => pressed && (clock.textContent = Date.now()), 400)"
    html = f'<button onclick="pressed = 1">Save</button><p id=clock></p><script>pressed = 0; {tick}</script>'
    page.goto(pages.add(html))
    with surefoot.web(page=page) as ui:
        assert ui.do("click Save").reason == "no_effect"
