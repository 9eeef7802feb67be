"""Finding elements by a CSS selector or a test id."""

import pytest

from surefoot.core.deadline import Deadline
from surefoot.core.errors import UsageError
from surefoot.core.protocols import FindsBySelector
from surefoot.safety.redaction import Redactor
from surefoot.vision.surface import Sighted


def select(ui, selector, by="css"):
    found = ui.surface.select(by, selector, Deadline(30))
    assert all(ui.look().by_ref[each.ref] == each for each in found)
    return found


def outline(elements):
    return [(each.role, each.name) for each in elements]


def test_a_node_stands_for_the_control_that_it_is_or_is_in_or_wraps(show):
    ui = show("""<button id=is>One</button><button><i id=in>Two</i></button>
        <div id=wraps><a href=/x>Three</a></div><div id=field><p>Four</p><input aria-label=Four></div>
        <label id=label for=five>Five</label><input id=five><p id=text>Six</p>
        <div id=gone hidden>Seven</div>""")
    assert outline(select(ui, "#is, #in, #wraps, #field, #label, #text, #gone")) == [
        ("button", "One"),
        ("button", "Two"),
        ("link", "Three"),
        ("textbox", "Four"),
        ("textbox", "Five"),
        ("text", "Six"),
    ]


def test_a_row_does_not_stand_for_its_only_button(show):
    ui = show("""<div id=row style="width: 300px"><span>Blue Mug</span> <button>Delete</button></div>
        <script>document.addEventListener("click", (e) => (document.title = e.target.localName))</script>""")
    (row,) = select(ui, "#row")
    assert ui.click(row).title in ("div", "span")


def test_test_ids_match_exactly_in_frames_and_shadow_roots(show, pages):
    inner = pages.add("<button data-cy='a \"b'>Framed</button>", host="localhost")
    ui = show(f"""<button data-testid='a "b'>First</button><button data-testid='a "bc'>Longer</button>
        <button data-qa='A "b'>Capital</button><iframe src="{inner}"></iframe>
        <div><template shadowrootmode=open><button data-test-id='a "b'>Shaded</button></template></div>""")
    assert [each.name for each in select(ui, 'a "b', "testid")] == ["First", "Framed", "Shaded"]


@pytest.mark.parametrize(
    "node",
    ['<div class=spot style="width: 40px; height: 40px"></div>', "<p>Read <span class=spot>this</span> now"],
)
def test_a_node_that_is_not_listed_is_until_it_has_been_used(show, node):
    ui = show(f"""<h1>Map</h1>{node}<script>document.addEventListener("click",
        (e) => (document.title = e.target.className))</script>""")
    before = ui.outline
    (spot,) = select(ui, ".spot")
    assert ui.click(spot).title == "spot"
    assert ui.effect == "none"  # Being listed for a while is no effect of the click.
    ui.look()
    assert ui.outline == before


def test_a_malformed_selector_is_a_usage_error_through_the_vision_wrapper(show):
    sighted = Sighted(show("<button>Save</button>").surface, Redactor())
    assert isinstance(sighted, FindsBySelector)
    assert outline(sighted.select("css", "button", Deadline(30))) == [("button", "Save")]
    with pytest.raises(UsageError, match="not a CSS selector"):
        sighted.select("css", "button[[", Deadline(30))
