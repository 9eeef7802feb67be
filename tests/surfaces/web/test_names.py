"""A control is called what a person would call it, and a step by that name reaches it."""

import pytest

import surefoot

SAY = "<p id=out role=status></p><script>const say = (words) => out.append(words)</script>"


def icon(path, paint="fill=none stroke=black stroke-width=2"):
    return f"<svg width=24 height=24 viewBox='0 0 24 24'><path {paint} d='{path}'/></svg>"


CROSS, PLUS = icon("M6 6 18 18M18 6 6 18"), icon("M19 13h-6v6h-2v-6H5v-2h6V5h2v6h6z", "fill=black")
STAR = icon("M12 2l3 6.5 7 .8-5.2 4.9 1.4 7L12 17.7l-6.2 3.500 1.400-7L2 9.300l7-.8z", "fill=gold")
TOOLBAR = "<div><button>B</button><button>I</button><select><option>Normal</select></div>"
POINTS = "style='cursor: pointer'"
SQUARES = "".join(
    f"<rect class=cell x={50 + 40 * x} y={20 + 20 * y} width=36 height=16 onclick='say(`{x}{y}`)' />"
    for y in range(3)
    for x in range(3)
)
HOURS = "".join(f"<text x={68 + 40 * x} y=14 text-anchor=middle>{x + 1}pm</text>" for x in range(3))
DAYS = "".join(f"<text y={33 + 20 * y}>{day}</text>" for y, day in enumerate(["Mon", "Tue", "Wed"]))
MATRIX = (
    "<div style='display: grid; grid-template-columns: repeat(3, 80px); justify-items: center'>"
    "<b></b><b>Poor</b><b>Good</b>"
    + "".join(
        f"<b>{row}</b>"
        + "".join(f"<input type=radio name={row} onclick='say(`{row}{at}`)'>" for at in (1, 2))
        for row in ("Speed", "Price")
    )
    + "</div>"
)

NAMES = {
    "figures": (
        f"""<button>{CROSS}</button><button class=css-a>{PLUS}</button><button>{icon("M6 9l6 6 6-6")}</button>
        <button>{icon("M3 6h18M3 12h18M3 18h18")}</button><button>{icon("M4 4h16v16H4z")}</button>""",
        ["×", "+", "chevron down", "menu", ""],
    ),
    "a class that says what it does": (f"<button class=btn-next>{icon('M9 6l6 6-6 6')}</button>", ["next"]),
    "any icon set": (
        """<button class='compact tiny'><svg class='svg octicon-copy' width=9 height=9></svg></button>
        <button><i class='trash alternate icon'></i></button>
        <button style='background: url(/img/icon-print.png); height: 20px'></button>""",
        ["copy", "trash alternate", "print"],
    ),
    "tooltips": (
        f"""<button data-bs-original-title=Archive>{PLUS}</button>
        <span title='New folder'><button>{PLUS}</button></span>""",
        ["Archive", "New folder"],
    ),
    "a group's label": (
        "<p role=group aria-label=Budget><input name=f1></p><fieldset><input name=q><legend>Town</legend>",
        ["Budget", "Town"],
    ),
    "a prompt": ("<select name=c><option value=''>-- Country --<option>Peru</select>", ["Country"]),
    "a tick box that opens a menu": (
        "<input type=checkbox role=button id=m><label for=m>Main menu</label>",
        ["Main menu"],
    ),
    "an editor under its toolbar": (
        f"<label>Notes</label><div>{TOOLBAR}<div contenteditable data-placeholder=Write>a</div></div>",
        ["B", "I", "Notes", "Notes"],
    ),
    "the boxes of a table": (
        """<table><thead><tr><th><input type=checkbox><th>Name</thead>
        <tr><td><div><div><div><input type=checkbox></div></div></div><td>Ann</table>""",
        ["Select all", "Select row"],
    ),
    "a dropdown by what it shows": ("<button type=button role=combobox>At cost</button>", ["At cost"]),
    "a box by its button": ("<form><input name=q><button>Find</button></form>", ["Find", "Find"]),
    "a link by where it leads": (
        "<svg><a href='/spent/Caf%C3%A9/?y=1'><rect width=9 height=9 /></a></svg>",
        ["Café"],
    ),
    "what nobody can use": (
        """<p>Version <a href=/new id=version></a></p>
        <p><span class=el-popper__arrow style='display: block; width: 9px; height: 9px'></span>""",
        [],
    ),
    "one button in two columns": (
        "<table><tr><th>Tags<th>Aliases<tr><td><button>Add</button><td><button>Add</button></table>",
        ["Add Tags", "Add Aliases"],
    ),
    "a picture that listens inside its button": (
        f"<button aria-label=Bold><span onclick=''>{PLUS}</span></button>",
        ["Bold"],
    ),
    "a handle": (
        "<div class=grip style='height: 6px; cursor: s-resize' onmousedown=''></div>",
        ["resize handle"],
    ),
    "a cross on a record": (
        "<style>.destroy::after { content: '×' }</style><ul><li>Milk <button class=destroy></button></ul>",
        ["×"],
    ),
    "unlike icons with values": (
        "<button value=1><i class=fa-plus></i></button><button value=-1><i class=fa-minus></i></button>",
        ["plus", "minus"],
    ),
    "namesakes with values": (
        "".join(f"<button aria-label=Heading data-level={at}>{PLUS}</button>" for at in (1, 2)),
        ["Heading 1", "Heading 2"],
    ),
    "namesakes with nothing to tell them apart": (f"<button aria-label=Add>{PLUS}</button>" * 2, ["Add"] * 2),
}


def test_names(show):
    ui = show("<p>Start</p>")
    found = {}
    for case, (content, _) in NAMES.items():
        ui.surface.page.evaluate("(html) => (document.body.innerHTML = html)", content)
        found[case] = [each.name for each in ui.look().controls]
    assert found == {case: names for case, (_, names) in NAMES.items()}


STEPS = {
    "a shape under its label": (
        """<svg><rect class=node-box width=60 height=20 fill=tan onclick="say('A')"/>
        <text x=4 y=15 pointer-events=none>Extract</text></svg>""",
        'click "Extract"',
        "A",
    ),
    "a group whose shape listens": (
        f"""<svg><g {POINTS}><circle class=node cx=20 cy=20 r=18 fill=tan onclick="say('B')"/>
        <text x=8 y=25 pointer-events=none>Load</text></g></svg>""",
        'click "Load"',
        "B",
    ),
    "a label on a shape that shows no sign of listening": (
        """<svg><rect id=shape width=60 height=20 fill=tan /><text x=4 y=15 pointer-events=none>Clean</text>
        </svg><script>document.onclick = (event) => say(event.target.id)</script>""",
        'click "Clean"',
        "shape",
    ),
    "stars": (
        "<div>"
        + "".join(f"<span {POINTS} onclick='say({at})'>{STAR}</span>" for at in range(1, 6))
        + "</div>",
        'click "4 stars"',
        "4",
    ),
    "stars in reverse": (
        "<div style='display: inline-flex; flex-direction: row-reverse'>"
        + "".join(
            f"<input type=radio name=r id=r{at} hidden onclick='say({at})'><label for=r{at}>★</label>"
            for at in range(5, 0, -1)
        )
        + "</div>",
        'click "2 stars"',
        "2",
    ),
    "a matrix": (MATRIX, 'click "Price Poor"', "Price1"),
    "a heat map": (f"<svg>{HOURS}{DAYS}{SQUARES}</svg>", 'click "Tue 3pm"', "21"),
    "after a caption": (
        "".join(
            f"<p><b>{kind}</b><br><a href=# onclick='say(`{kind}`)'>New</a><br><a href=/{kind}>List</a></p>"
            for kind in ("Issues", "Keywords")
        ),
        'click "New" in "Keywords"',
        "Keywords",
    ),
    "in a column's header": (
        "<table><tr>"
        + "".join(f"<th>{name} <button onclick='say(`{name}`)'>{PLUS}</button>" for name in ("Title", "Year"))
        + "<tr><td>Dune<td>1965</table>",
        'click "+" in "Year"',
        "Year",
    ),
    "in a menu's item": (
        "<nav><ul>"
        + "".join(
            f"<li><a href=# onclick='say(`{name}`)'>select</a> <a href=/{name}>{name}</a>"
            for name in ("plants", "orders")
        )
        + "</ul></nav>",
        'click "select" in "orders"',
        "orders",
    ),
    "in a card that is laid out with a table": (
        "".join(
            f"<div class=row><div><table><tr><td>•<td><a href=/{name}>{name}</a></table></div>"
            f"<div>5 posts</div><div><a href=# onclick='say(`{name}`)'>Feed</a></div></div>"
            for name in ("Rides", "Workshop")
        ),
        'click "Feed" in "Workshop"',
        "Workshop",
    ),
    "on a block of code": (
        "".join(
            f"<div><button onclick='say({at})'>Copy</button><pre>x = {at}\ny</pre></div>" for at in (1, 2)
        ),
        'click "Copy" in "x = 2"',
        "2",
    ),
    "the name in the markup": (f"<button class=grow onclick='say(1)'>{PLUS}</button>", 'click "grow"', "1"),
}


@pytest.mark.parametrize("case", STEPS)
def test_a_step_reaches_it(case, page, pages):
    content, step, said = STEPS[case]
    result = surefoot.verify(step, url=pages.add(content + SAY), page=page)
    assert page.inner_text("#out") == said, result.message


def test_consent_is_still_asked_for_what_the_markup_calls_deleting(page, pages):
    url = pages.add(f"<span title=Tidy><button class=purge-all onclick='say(1)'>{PLUS}</button></span>{SAY}")
    assert "--allow delete" in surefoot.verify('click "Tidy"', url=url, page=page).message
    assert page.inner_text("#out") == ""


def test_a_recording_finds_a_control_by_the_name_in_its_markup(page, pages):
    def run(content, **options):
        url = pages.add(f"<button class=grow onclick=\"say('Grown')\">{content}</button>{SAY}")
        return surefoot.verify('click "grow"', url=url, page=page, recording="it.json", **options)

    assert run("")
    assert run(PLUS, frozen=True).replay.status == "replayed"
    assert page.inner_text("#out") == "Grown"
