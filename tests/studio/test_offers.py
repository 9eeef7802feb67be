"""Every check that Studio offers on a real page passes there."""

import surefoot
from surefoot.steps.printing import show
from surefoot.studio.offers import expectations

FORM = """<p>Number: T-1042</p><button disabled>Off</button>
<label>Word <input type=password value=Zq7-x></label>
<table><tr><th>Pick<th>Name<th>Qty<tr><td><input type=checkbox><td>Mug<td><input value=2>
<tr><td><input type=checkbox checked><td>Cup<td><input value=3></table>"""


def test_what_is_offered_holds(page, pages):
    with surefoot.web(pages.add(FORM), page=page) as ui:
        screen = ui.look()
        offers = [offer for each in screen.elements for offer in expectations(each, screen, ui.redactor.text)]
        steps = [show(each.step._replace(text="kept") if each.asks else each.step) for each in offers]
        result = ui.do(steps=steps)
    assert result, result.message
    assert {
        'remember "Number" as kept',
        'expect "Off" is disabled',
        'expect the "Qty" cell of "Cup" is "3"',
        'expect there is a row where "Name" is "Mug"',
    } <= set(steps)
    assert not any("Zq7" in each for each in steps)
