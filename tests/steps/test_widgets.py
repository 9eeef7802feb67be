"""Ways of building a widget that libraries share. The page's own list of what it was told is the judge."""

import pytest

ITEM = '<div onclick="pick(textContent); menu.hidden = true">{}</div>'
ITEMS = "".join(map(ITEM.format, ["Lima", "Oslo"]))
LIST = f'<div id=menu hidden style="position: absolute; background: white">{ITEMS}</div>'
SUGGESTING = 'oninput="menu.hidden = !menu.textContent.includes(value)"'
ARROW = "<svg width=9 height=9></svg>"
DROPDOWNS = {
    "a widget that does not follow its hidden select": f"""<label for=real>City</label>
        <select id=real hidden><option><option>Lima<option>Oslo</select>
        <div class=chosen-container style="position: relative; height: 20px"><div id=shown
        onclick="menu.hidden = false; parentNode.classList.add('open')">None</div>{LIST}</div>
        <script>const pick = (city) => hit(shown.textContent = real.value = city)</script>""",
    "a text field that suggests": f"""<label>City <input id=box {SUGGESTING}></label>{LIST}
        <script>const pick = (city) => {{ box.value = 'OSL'; hit(city) }}</script>""",
    "a field that turns the choice into a chip": f"""<label>City <input id=box role=combobox
        aria-expanded=false {SUGGESTING}></label><p id=chip></p>{LIST}
        <script>const pick = (city) => {{ box.value = ""; hit(chip.textContent = city) }}</script>""",
    "a box that only its class calls a select": f"""<div><label>City</label><div class=kit-select>
        <div tabindex=0 style="cursor: pointer" onclick="menu.hidden = false"><b id=shown>None</b>
        {ARROW}</div></div></div>{LIST}
        <script>const pick = (city) => hit(shown.textContent = city)</script>""",
    "a wrapper that is tabbed to in place of its input": f"""<div role=combobox tabindex=0 aria-label=City
        onclick="menu.hidden = false"><b id=shown></b><input tabindex=-1 placeholder=Choose></div>{LIST}
        <script>const pick = (city) => hit(shown.textContent = city)</script>""",
    "a button whose wrapper says that it opens a list": f"""<div><label>City</label>
        <div aria-haspopup=listbox><button id=shown onclick="menu.hidden = false">None</button></div></div>
        {LIST}<script>const pick = (city) => hit(shown.textContent = city)</script>""",
    "a list that shuts and reads its value out": """<div><label>City</label><div role=listbox class=dropdown
        aria-expanded=false onclick="ariaExpanded = !(menu.hidden = !menu.hidden)">
        <div role=alert id=shown>None</div><div id=menu class=menu hidden>
        <div role=option onclick="hit(shown.textContent = 'Oslo')">Oslo</div></div></div></div>""",
}


@pytest.mark.parametrize("kind", DROPDOWNS)
def test_an_option_is_picked_as_a_person_would(app, kind):
    assert app.run(DROPDOWNS[kind], 'select "Oslo" from "City"').verdict == "PASS"
    assert app.hits == ["Oslo"]


def test_text_that_is_typed_into_a_dropdown_is_no_choice(app):
    html = f"<input role=combobox aria-expanded=false aria-label=City {SUGGESTING}>{LIST}"
    assert app.run(html, 'select "Rome" from "City"').verdict == "UNCERTAIN"


def test_choices_are_clicked_in_a_list_that_stays_open_and_does_not_say_so(app):
    html = """<div style="border: 1px solid"><input id=box role=combobox aria-label=Stops></div>
        <div role=listbox onclick="pick(event.target.textContent)">
        <p role=option>Lima<p role=option>Oslo</div>
        <script>const pick = (city) => {
          box.insertAdjacentHTML("beforebegin", `<span>${city}<button>×</button></span>`)
          box.value = ""
          hit(city)
        }</script>"""
    steps = ['select "Lima" from "Stops"', 'type "Oslo" into "Stops"', 'select "Oslo" from "Stops"']
    result = app.run(html, steps=steps)
    assert result, result.message
    assert app.hits == ["Lima", "Oslo"]


def test_a_choice_is_known_in_a_summary_and_is_not_taken_back(app):
    html = """<div id=shown role=combobox aria-expanded=true aria-label=Stops>Lima, Oslo</div>
        <div role=listbox onclick="hit(event.target.ariaSelected = true); shown.textContent = '3 items'">
        <p role=option aria-selected=true>Lima<p role=option aria-selected=true>Oslo
        <p role=option>Rome</div>"""
    result = app.run(html, steps=['select "Oslo" from "Stops"', 'select "Rome" from "Stops"'])
    assert result, result.message
    assert app.hits == ["true"]


def test_a_toggle_is_worked_where_it_is_drawn(app):
    html = """<div role=switch aria-checked=false onclick="ariaChecked = true; hit('alerts')">
        <input type=checkbox hidden>Alerts</div>
        <div><input type=checkbox style="position: absolute; opacity: 0; z-index: -1"><label
        style="display: block" onclick="previousSibling.checked = true; hit('insured')">Insured</label></div>
        <p><label>Large <x-radio style="padding: 9px"></x-radio></label></p>
        <script>customElements.define("x-radio", class extends HTMLElement {
          static formAssociated = true
          connectedCallback() {
            const own = Object.assign(this.attachInternals(), {role: "radio"})
            this.onclick = () => { own.ariaChecked = true; hit("large") }
          }
        })</script>"""
    result = app.run(html, 'tick "Alerts", "Insured" and "Large"')
    assert result, result.message
    assert app.hits == ["alerts", "insured", "large"]


def test_an_unseen_field_is_typed_into_under_its_resting_label(app):
    html = """<div style="position: relative"><b style="position: absolute; pointer-events: none">Seats</b>
        <div style="opacity: 0"><input id=seats aria-label="Seats (required)"
        onfocus="parentNode.style.opacity = 1"></div></div>"""
    assert app.run(html, 'type "4" into "Seats"').verdict == "PASS"
    assert app.value("#seats") == "4"


def test_a_cell_is_under_its_own_header_and_takes_a_choice(app):
    html = f"""<div role=grid><div role=row><b role=columnheader aria-sort=none>Name</b><i></i>
        <b role=columnheader>Port</b></div>
        <div role=row style="display: flex"><div role=gridcell>Crate</div><i></i>
        <div role=gridcell id=cell onclick="" ondblclick="innerHTML = '<input>'; menu.hidden = false">
        Lima</div></div></div>{LIST}<script>const pick = (city) => hit(cell.textContent = city)</script>"""
    assert app.run(html, 'select "Oslo" from "Port" in "Crate"').verdict == "PASS"
    assert app.hits == ["Oslo"]


def test_a_control_goes_by_what_is_drawn_on_it(app):
    html = """<button aria-label="Toggle the panel" onclick="hit('panel')">Show filters</button>
        <button aria-label="Increase" onclick="hit('more')">+</button>
        <label><input type=checkbox aria-label="opt-in" onclick="hit('news')"> Newsletter</label>
        <div style="display: flex"><div>red<b role=button title=Unpick onclick="hit('red')">×</b></div>
        <div>blue<b role=button title=Unpick onclick="hit('blue')">×</b></div><input aria-label=Tags></div>"""
    steps = ['click "Show filters"', 'click "Toggle the panel"', 'click "+"', 'tick "Newsletter"']
    result = app.run(html, steps=[*steps, 'click "×" in "blue"'])
    assert result, result.message
    assert app.hits == ["panel", "panel", "more", "news", "blue"]


def test_the_words_drawn_on_a_control_count_for_consent(app):
    html = """<a href=# aria-label="Row action" onclick="hit('gone')">Delete</a>"""
    assert app.run(html, 'click "Row action"').verdict == "UNCERTAIN"
    assert app.hits == []


def test_a_label_stays_with_the_field_that_it_wraps(app):
    deep = "<div>" * 6 + "<input id=seats placeholder=Number>" + "</div>" * 6
    html = f"""<div><label>Seats</label>{deep}</div>
        <div><label>Alerts</label><div><div role=switch style="height: 20px" aria-checked=false
        onclick="ariaChecked = true; hit('alerts')"></div></div></div><div><label>Extras</label></div>"""
    assert app.run(html, steps=['type "4" into "Seats"', 'tick "Alerts"']).verdict == "PASS"
    assert (app.value("#seats"), app.hits) == ("4", ["alerts"])


def test_a_component_that_only_wraps_a_button_is_not_its_twin(app):
    html = """<div><template shadowrootmode=open><div onclick=""><slot></slot></div></template>
        <button onclick="hit('edit')">Edit</button></div>"""
    assert app.run(html, 'click "Edit"').verdict == "PASS"
    assert app.hits == ["edit"]


def test_a_code_is_typed_into_the_unseen_input_behind_its_boxes(app):
    html = """<p>Code</p><div style="position: relative"><div id=boxes style="height: 30px"></div>
        <input id=code autocomplete=one-time-code aria-label="Enter a character"
        oninput="boxes.textContent = value"
        style="position: absolute; width: 1px; height: 1px; padding: 0; border: 0; opacity: 0"></div>"""
    assert app.run(html, 'type "9042" into "Code"').verdict == "PASS"
    assert app.value("#code") == "9042"


@pytest.mark.parametrize(("city", "hits"), [("Paris", ["Paris"]), ("Rome", [])])
def test_a_slide_that_is_empty_until_it_is_shown_is_turned_to(app, city, hits):
    html = """<div><div id=track><div class=slide></div><div class=slide></div><div class=slide></div></div>
        <button aria-label=Next onclick="show(++turns % 3)">›</button></div><script>let turns = 0
        const show = (shown) => ["Lima", "Oslo", "Paris"].forEach((city, at) => {
          const slide = track.children[at]
          slide.hidden = at != shown
          slide.innerHTML = slide.hidden ? "" : `<button onclick="hit('${city}')">${city}</button>`
        })
        show(0)</script>"""
    assert bool(app.run(html, f'click "{city}"')) == bool(hits)
    assert app.hits == hits
    assert app.page.evaluate("turns") <= 4
