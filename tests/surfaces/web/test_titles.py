"""The piece of text that names a control made of several."""

from surefoot.core.task import Input
from surefoot.safety.redaction import Redactor
from surefoot.screens.rows import own_names

FLEX = '<a href=/x style="display: flex; gap: 8px">{}</a>'
PILL = "background: #ddd; padding: 0 6px; font-size: 11px"
PIECES = {
    "<a href=/x><p>Kitchen</p><h3>Blue Mug</h3><p>In stock</p></a>": "Blue Mug",
    "<a href=/x><div>Blue Mug <b>XL</b></div><div>In stock</div></a>": "Blue Mug XL",
    "<a href=/x><div style='font-size: 11px'>Kitchen</div><div>Blue Mug</div></a>": "Blue Mug",
    "<a href=/x><div style='font-size: 30px'>12 EUR</div><div>Blue Mug</div></a>": "Blue Mug",
    "<a href=/x><b>Blue Mug</b><br><small>In stock</small></a>": "Blue Mug",
    "<button role=tab>Inbox <span class=badge>3</span></button>": "Inbox",
    f"<button><span style='{PILL}'>New</span> 订单</button>": "订单",
    "<div role=menuitem>Save <kbd>Ctrl+S</kbd></div>": "Save",
    FLEX.format("<span>Save as</span><span style='margin-left: auto'>Ctrl+Shift+S</span>"): "Save as",
    FLEX.format("<span>Save as</span><span style='color: gray'>Ctrl+Shift+S</span>"): "Save as",
    FLEX.format("<span>Drafts</span><span>12</span>"): "Drafts",
    FLEX.format("<span>Blue Mug</span><span>XL</span><small>In stock</small>"): "Blue Mug XL",
    FLEX.format("<span class=avatar>AL</span><span>Ada Lovelace</span>"): "Ada Lovelace",
    "<label><input type=radio><div>Express</div><div>Arrives tomorrow</div></label>": "Express",
}
PHRASES = [
    "<a href=/x>Blue Mug <b>XL</b></a>",
    "<a href=/x><mark>Blue Mug</mark> XL</a>",
    "<a href=/x><span>Blue Mug</span> <span>XL</span></a>",
    "<a href=/x><span style='background: yellow; padding: 0 2px'>Blue Mug</span> XL</a>",
    "<a href=/x><span style='display: inline-block'>Blue Mug</span> XL</a>",
    "<a href=/x>Blue Mug<br>XL</a>",
    "<a href=/x><div>Blue Mug XL</div><div hidden>Sold out</div></a>",
    FLEX.format("Blue Mug <b>XL</b>"),
    FLEX.format("<mark>Blue Mug</mark><span>XL</span>"),
    FLEX.format("<span>Blue Mug</span><span>XL</span>"),
    "<a href=/x aria-label='Blue Mug XL'><div>Blue Mug</div><div>XL</div></a>",
]


def titles(show, controls):
    ui = show("".join(f"<section>{each}</section>" for each in controls))
    return [each.title for each in ui.screen.controls]


def test_a_control_of_several_pieces_has_a_title(show):
    assert titles(show, PIECES) == list(PIECES.values())


def test_a_part_of_a_phrase_is_never_a_title(show):
    assert titles(show, PHRASES) == [""] * len(PHRASES)


def test_a_title_follows_the_page_and_is_redacted(show):
    ui = show(
        "<button onclick=\"who.textContent = 'zelda-77'\"><div id=who>Nobody</div><div>Admin</div></button>"
    )
    redactor = Redactor()
    redactor.add(Input("user", "zelda-77", secret=True))
    assert redactor.apply(ui.click("Nobody Admin")).controls[0].title == "{user}"


def test_a_card_that_is_alone_in_its_column_is_a_record(show):
    def card(number, more=""):
        return f"""<div class=thing {more}><div><a href=#>#{number}</a> <a href=/edit>edit</a></div>
        <div>Ann</div><div><a href="/task?id={number}">Job {number}</a></div></div>"""

    def board(*columns):
        return "<table><tr><th>To do<th>Done<tr>" + "".join(f"<td><div>{each}</div>" for each in columns)

    boards = board(card(1) + card(2), card(3)), board(card(4, "data-task-id=4"), card(5, "data-task-id=5"))
    # Cells that are only wrapped alike are no cards.
    screen = show("</table>".join([*boards, board(card(6), card(7))])).screen
    names = [own_names(each.group("row"), screen) for each in screen.controls if each.name == "edit"]
    assert names[:5] == [[f"#{number}", f"Job {number}"] for number in range(1, 6)]
    assert names[5] == names[6]
