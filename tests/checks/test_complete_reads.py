"""Text that no node holds, and rows that are not there until one scrolls, in Chromium."""

import pytest

from benchmarks.judging.run import judge_screen
from surefoot.core.deadline import Deadline
from surefoot.surfaces.web import open_web


@pytest.fixture
def verdicts(page):
    surface = open_web("about:blank", page=page, deadline=Deadline(60))

    def run(html, criteria):
        screen = {"name": "", "html": html, "holds": list(criteria), "does_not_hold": []}
        return {each.criterion: each.finding.holds for each in judge_screen(surface, screen, False)}

    yield run
    surface.close()


STYLES = """.full::after{content:'Fully booked'} .un::before{content:'Not '} .owed::before{content:'-'}
    [data-tag]::after{content:attr(data-tag);margin:4px} .tip::after{content:'Unseen hint';opacity:0}
    button::after{content:' (waiting list)'} .dash::before{content:'-'}"""
DRAWN = """<h1>Tour</h1><p class=full></p><p class=un>Refundable</p><p>Balance: <b class=owed>$8.00</b></p>
    <p data-tag=Cancelled>Monday</p><p class=tip>Guide</p><button>Book</button>
    <p class=dash>Bring water</p>"""
OF_DRAWN = {
    '"Fully booked" is not shown': False,
    '"Fully booked" is shown': True,
    '"Refundable" is shown': None,
    '"Not refundable" is shown': True,
    "the balance is $8.00": False,
    "the balance is -8": True,
    '"Cancelled" is not shown': False,
    '"waiting list" is not shown': False,
    '"Unseen hint" is not shown': True,
    '"Bring water" is shown': True,
}


def test_text_that_a_style_sheet_draws_is_read(verdicts):
    assert verdicts(f"<style>{STYLES}</style>{DRAWN}", OF_DRAWN) == OF_DRAWN


def test_it_counts_for_absence_where_the_sheet_cannot_be_searched(verdicts):
    html = f"<div><template shadowrootmode=open><style>{STYLES}</style>{DRAWN}</template></div>"
    expected = {'"Fully booked" is not shown': False, '"Unseen hint" is not shown': True}
    assert verdicts(html, expected) == expected


def feed(total, watcher, style=""):
    return f"""<h1>Parcels</h1><div id=box style="{style}"><ul id=list></ul><div id=end>.</div></div><script>
        let made = 0;
        const add = () => {{ for (let i = 0; i < 20 && made < {total}; i++)
            list.insertAdjacentHTML('beforeend', `<li style="height:60px">Parcel ${{++made}}</li>`) }};
        const soon = () => setTimeout(add, 20);
        add(); {watcher}</script>"""


OBSERVER = "new IntersectionObserver(([e]) => e.isIntersecting && soon()).observe(end)"
ON_WINDOW = "addEventListener('scroll', () => end.getBoundingClientRect().top < innerHeight && soon())"
ON_BOX = "box.onscroll = () => box.scrollTop + 350 > box.scrollHeight && soon()"


@pytest.mark.parametrize(
    ("watcher", "style"),
    [(OBSERVER, ""), (ON_WINDOW, ""), (ON_BOX, "height:300px;overflow:auto")],
    ids=["observer", "window", "pane"],
)
def test_a_list_that_loads_on_scroll_is_read_to_its_end(verdicts, page, watcher, style):
    expected = {'"Parcel 61" is not shown': True, "there are 20 rows": False, "there are 60 rows": True}
    assert verdicts(feed(60, watcher, style), expected) == expected
    assert page.evaluate("scrollY + box.scrollTop") == 0
    expected = {'"Parcel 55" is not in the list': False, 'the last row is "Parcel 20"': False}
    assert verdicts(feed(60, watcher, style), expected) == expected


def test_a_list_that_loads_as_one_scrolls_up_is_read_to_its_start(verdicts, page):
    watcher = """box.scrollTop = 9999;
        box.onscroll = () => { if (box.scrollTop < 9 && made < 60) { add(); box.scrollTop = 1200 } }"""
    html = feed(60, watcher, "height:300px;overflow:auto").replace("beforeend", "afterbegin")
    expected = {'"Parcel 61" is not shown': True, "there are 60 rows": True}
    assert verdicts(html, expected) == expected
    assert page.evaluate("box.scrollHeight - box.scrollTop") == 300


def test_nothing_is_absent_from_a_list_that_never_ends(verdicts):
    expected = {'"Parcel 9999" is not shown': None, '"Parcel 3" is shown': True}
    assert verdicts(feed(10**6, OBSERVER), expected) == expected


LOOKS = """<dl><dt>Price<dd>$19<sup>99</sup><dt>Total<dd><s>$540.00</s> $495.00</dl>
    <label><input type=checkbox id=all checked>All projects</label><script>all.indeterminate = true</script>
    <p style="transform:rotateY(180deg);backface-visibility:hidden">Answer</p>
    <div style="position:relative"><p>Under</p>
    <div style="position:absolute;inset:0;background:#fff;pointer-events:none"></div></div>
    <div style="position:relative"><div style="position:absolute;inset:0;background:#eee;pointer-events:none">
    </div><p style="position:relative">Over</p></div>"""
EXPENSES = "<h1>Expenses</h1><table><tr><th>Expense<th>Amount<tr><td>Taxi<td>20<tr><td>Hotel<td>90"


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (
            LOOKS,
            {
                "the price is 19.99": True,
                "the total is $495.00": True,
                "the total is $540.00": False,
                '"All projects" is checked': None,
                '"Answer" is shown': False,
                '"Under" is shown': False,
                '"Over" is shown': True,
            },
        ),
        (f"{EXPENSES}<tr><td>Total<td>110<tfoot><tr><td>Mean<td>55</table>", {"there are 2 expenses": True}),
        (f"{EXPENSES}</table><button>Show 1 more</button>", {'"Train" is not listed': None}),
        ("<h1>Expenses</h1><p>We could not load this list.</p>", {'"Train" is not listed': None}),
    ],
    ids=["looks", "totals", "more", "error"],
)
def test_a_page_is_judged_as_a_person_sees_it(verdicts, html, expected):
    assert verdicts(html, expected) == expected
