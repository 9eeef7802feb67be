"""Controls that other tools miss, judged by what the server hears."""

import pytest

from benchmarks.step.cases import COVERED, HARD_CONTROLS, REPORT, hard_controls_page, reached
from surefoot.core.errors import Obstructed
from tests.support.pages import PageServer


@pytest.mark.parametrize("late", [False, True])
def test_every_hard_control_gets_a_trusted_event_and_the_covered_one_none(show, pages, late):
    with PageServer() as other_port:
        ui = show(hard_controls_page(pages, other_port), late=late)
        assert sorted(control.name for control in ui.screen.usable) == sorted(HARD_CONTROLS)
        with pytest.raises(Obstructed, match="covered by"):
            ui.click(COVERED)
        for name in HARD_CONTROLS:
            ui.act("type", name, "x") if name == "Passphrase" else ui.click(name)
        assert reached(pages, other_port) == set(HARD_CONTROLS)


def test_frames_say_their_site_and_are_read_in_place(show, pages):
    inner = pages.add("<p>Inside</p>", host="localhost")
    ui = show(
        f'<p>Before</p><form><iframe src="{inner}" style="margin-left: 300px"></iframe></form><p>After</p>'
    )
    assert [(e.name, e.site) for e in ui.screen.elements] == [
        ("Before", "127.0.0.1"),
        ("Inside", "localhost"),
        ("After", "127.0.0.1"),
    ]
    assert ui.get("Inside").box.x > 300
    assert ui.get("Inside").group("form")


def test_the_parent_is_reachable_after_typing_in_a_foreign_frame(show, pages):
    card = pages.add("<label>Card <input></label>", host="localhost")
    ui = show(f"""{REPORT}<iframe src="{card}"></iframe><button onclick="hit(event, 'pay')">Pay</button>""")
    ui.act("type", "Card", "4242")
    ui.click("Pay")
    assert (ui.get("Card").value, reached(pages)) == ("4242", {"pay"})


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_closed_shadow_root_in_a_frame_is_listed_once_and_clicked(show, pages, host, late):
    inner = pages.add(
        f"""{REPORT}<x-box>Go</x-box><script>document.querySelector("x-box").attachShadow({{mode: "closed"}})
        .innerHTML = `<button onclick="hit(event, 'go')"><slot></slot></button>`</script>""",
        host=host,
    )
    ui = show(f'<iframe src="{inner}"></iframe>', late=late)
    assert ui.outline == [("button", "Go")]
    ui.click("Go")
    assert reached(pages) == {"go"}


def test_a_closed_root_made_by_the_parser_is_read(show):
    ui = show('<div><template shadowrootmode="closed"><button>Inside</button></template></div>')
    assert ui.outline == [("button", "Inside")]


def test_a_scaled_foreign_frame_far_below_is_scrolled_to(show, pages):
    inner = pages.add(
        f"""{REPORT}<button style="margin: 900px 200px" onclick="hit(event, 'far')">Far</button>""",
        host="localhost",
    )
    ui = show(f'<iframe src="{inner}" style="margin-top: 2500px; transform: scale(0.6); border: 9px solid">')
    assert "offscreen" in ui.get("Far").states
    ui.click("Far")
    assert reached(pages) == {"far"}


def test_a_frame_that_may_run_no_script_is_read_after_an_action(show):
    ui = show("""<button onclick="mail.srcdoc = '<p>Dear Ann</p><input aria-label=Answer>'">Read</button>
        <iframe id="mail" sandbox="allow-same-origin"></iframe>""")
    ui.click("Read")
    assert "Dear Ann" in ui.texts
    ui.act("type", "Answer", "Thanks")
    assert (ui.get("Answer").value, ui.screen.gaps) == ("Thanks", frozenset())


def test_a_frame_under_a_modal_is_covered(show, pages):
    inner = pages.add(f"""{REPORT}<button onclick="hit(event, 'x')">Go</button>""", host="localhost")
    ui = show(
        f'<iframe src="{inner}"></iframe><div style="position: fixed; inset: 0; background: #0008"></div>'
    )
    assert "covered" in ui.get("Go").states
    with pytest.raises(Obstructed, match="covered"):
        ui.click("Go")
    assert not reached(pages)


def test_frames_without_a_url_are_read_and_operated(show):
    ui = show("""<iframe srcdoc="<button>From srcdoc</button>"></iframe><iframe id="f"></iframe><script>
        f.contentDocument.open();
        f.contentDocument.write(`<button onclick="setTimeout(() => this.after('Written'), 200)">Go</button>`);
        f.contentDocument.close()</script>""")
    assert ui.get("From srcdoc").site == "127.0.0.1"
    ui.click("Go")
    assert ui.texts == ["Written"]


def test_a_frame_that_navigates_is_followed(show, pages):
    second = pages.add("<p>Second</p>", host="localhost")
    first = pages.add(f'<a href="{second}?delay=300">On</a>')
    ui = show(f'<iframe src="{first}"></iframe>')
    ui.click("On")
    assert ui.texts == ["Second"]


def test_a_frame_answers_its_parent_and_the_parent_is_waited_for(show, pages):
    inner = pages.add("""<button onclick="parent.postMessage(1, '*')">Tell</button>""", host="localhost")
    ui = show(f"""<iframe src="{inner}"></iframe>
        <script>onmessage = () => fetch("/x?delay=300").then(() => document.body.append("Heard"))</script>""")
    ui.click("Tell")
    assert ui.texts == ["Heard"]


def test_a_change_in_any_of_many_frames_is_seen(show, pages):
    inner = pages.add(
        "<p id='p'>Idle</p><script>onmessage = () => (p.textContent = 'Told')</script>", host="localhost"
    )
    ui = show(f'<iframe src="{inner}"></iframe>' * 8)
    assert ui.texts == ["Idle"] * 8
    ui.run("frames[7].postMessage(1, '*')")
    ui.until(lambda _: ui.texts == ["Idle"] * 7 + ["Told"])
    ui.run(f"frames[6].location = '{pages.add('<p>Moved</p>')}'")
    ui.until(lambda _: ui.texts[6:] == ["Moved", "Told"])


def test_a_frame_that_never_answers_is_a_gap(show, pages):
    stuck = pages.add("<script>onmessage = () => { for (;;); }</script><p>Inside</p>", host="localhost")
    ui = show(f'<p>Outside</p><iframe src="{stuck}"></iframe>')
    ui.run("frames[0].postMessage(1, '*')")
    ui.until(lambda screen: "unread_frames" in screen.gaps)
    assert ui.texts == ["Outside"]


def test_div_and_span_controls_and_transparent_radios_are_offered(show):
    ui = show("""<div class="btn-next">Onward</div><span onclick="1">Tap</span>
        <div id="root"><p>Only words</p><button>Real</button></div>
        <div style="cursor: pointer"><span>One</span> <b>control</b></div>
        <label><input type="radio" style="opacity: 0"> Red</label>
        <input id="b" type="radio" style="display: none"><label for="b">Blue</label>
        <script>root.addEventListener("click", () => {})</script>""")
    assert [c.name for c in ui.screen.usable] == ["Onward", "Tap", "Real", "One control", "Red", "Blue"]
    ui.act("toggle", "Blue")
    assert "checked" in ui.get("Blue").states


def test_shapes_of_a_drawing_and_areas_of_a_map_are_controls(show, pages):
    ui = show(f"""{REPORT}<svg width="300" height="80"><g id="g"><rect width="90" height="40" fill="teal"/>
        <text x="9" y="20">Shape</text></g></svg>
        <img usemap="#m" width="200" height="80" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">
        <map name="m"><area coords="100,0,200,80" href="#" alt="East" onclick="hit(event, 'east')"></map>
        <script>g.addEventListener("click", (e) => hit(e, "shape"))</script>""")
    ui.click("Shape")
    ui.click("East")
    assert reached(pages) == {"shape", "east"}


def test_the_pane_that_holds_the_target_is_scrolled(show, pages):
    ui = show(f"""{REPORT}<div style="height: 200px; overflow: auto"><div style="height: 3000px"></div>
        <button onclick="hit(event, 'deep')">Deep</button></div>""")
    assert (ui.get("Deep").box, ui.screen.panes[0].states) == (None, {"more_below"})
    ui.click("Deep")
    assert reached(pages) == {"deep"}
    assert ui.screen.panes[0].states == {"more_above"}


def test_a_target_under_a_fixed_bar_is_scrolled_clear(show, pages):
    ui = show(f"""{REPORT}<body style="height: 3000px">
        <button style="margin-top: 750px" onclick="hit(event, 'low')">Low</button>
        <footer style="position: fixed; inset: auto 0 0; height: 90px; background: gray"></footer>""")
    assert "covered" not in ui.get("Low").states
    ui.click("Low")
    assert reached(pages) == {"low"}


def test_a_virtual_list_is_a_gap_and_scrolls(show):
    ui = show("""<div id="list" style="height: 200px; overflow: auto">
        <div id="rows" style="height: 20000px; position: relative"></div></div><script>
        (list.onscroll = () => { const first = Math.floor(list.scrollTop / 20);
          rows.innerHTML = Array.from({length: 12}, (_, i) =>
            `<div style="position: absolute; top: ${(first + i) * 20}px">Row ${first + i}</div>`).join("");
        })()</script>""")
    assert "virtual_rows" in ui.screen.gaps
    ui.act("scroll", ui.screen.panes[0])
    assert ui.texts[0] == "Row 8"
    ui.act("scroll", direction="up")
    assert ui.texts[0] == "Row 0"


def test_words_that_the_pointer_reveals_do_not_make_it_another_row(show):
    ui = show("""<style>i {display: none} button {opacity: 0}
        li:hover i {display: inline} li:hover button {opacity: 1}</style>
        <ul><li>Ben <i>(x1)</i> <button onclick="document.title = 'Ben'">Edit</button><li>Ann</ul>""")
    assert ui.act("click", "Edit").title == "Ben"


ROWS = f"""{REPORT}<ul><li><span id="who">ann</span>
    <button id="b" onclick="hit(event, 'x')">Delete</button></ul>"""


@pytest.mark.parametrize(
    ("change", "obstacle"),
    [
        ("who.textContent = 'bob'", "its row has changed"),
        ("b.textContent = 'Delete all'", "it has changed"),
        ("b.disabled = true", "disabled"),
        ("b.remove()", "no longer on the page"),
        ("b.hidden = true", "hidden"),
        ("document.body.appendChild(document.createElement('dialog')).showModal()", "covered by"),
        ("b.animate({marginLeft: ['0', '900px']}, {duration: 2000, iterations: Infinity})", "keeps moving"),
    ],
)
def test_no_input_goes_to_a_target_that_changed_since_it_was_seen(show, pages, change, obstacle):
    ui = show(ROWS)
    ui.run(f"void ({change})")
    with pytest.raises(Obstructed, match=obstacle):
        ui.click("Delete")
    assert not reached(pages)


def test_a_card_is_not_clicked_on_its_own_button(show, pages):
    ui = show(f"""{REPORT}<div role="button" onclick="hit(event, 'card')" aria-label="Card"
        style="width: 400px; text-align: center">
        <button onclick="event.stopPropagation(); hit(event, 'delete')">Delete</button></div>""")
    ui.click("Card")
    assert reached(pages) == {"card"}


@pytest.mark.parametrize("rule", ["display: none", "visibility: hidden", "opacity: 0"])
def test_a_control_that_shows_on_hover_is_usable(show, rule):
    rows = "".join(
        f'<li>{name} <button class="destroy" onclick="this.parentNode.remove()"></button>' for name in "AB"
    )
    ui = show(f"""<style>.destroy {{ {rule}; width: 20px; height: 16px }}
        li:hover .destroy {{ display: inline; visibility: visible; opacity: 1 }}</style><ul>{rows}</ul>""")
    assert [control.name for control in ui.screen.usable] == ["destroy", "destroy"]
    ui.click(ui.screen.usable[1])
    assert ui.texts == ["A"]
