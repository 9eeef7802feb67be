"""An emitted test, run again once every record has another id. The server is the judge."""

import hashlib

import pytest

from tests.replay.test_emitted import emit, execute  # noqa: F401
from tests.support.command import wait_until

ROW = """<tr data-testid="row-{id}" id="{id}"><td><input type=checkbox aria-label="Select {id}"
 onchange="hit('tick', '{name}', '{id}')"><td><a href="#{id}" onclick="hit('open', '{name}', '{id}')">{id}</a>
<td>{number}<td>{name}<td>{state}<td>2026-0{seed}-1{seed}
<td><button data-testid="archive-{id}"
 onclick="hit('archive', '{name}', '{id}'); this.closest('tr').remove()">Archive</button>
<button onclick="fetch('/hit?what=close&who={name}');
 this.closest('tr').cells[4].textContent = 'Closed'">Close</button>"""
APP = """<h1>Posts</h1><p role=status id=out></p>
<table><tr><th><th>id<th>No.<th>Title<th>State<th>Made<th>{}</table>
<script>function hit(what, who, id) {{
  fetch(`/hit?what=${{what}}&who=${{who}}`);
  if (what != 'archive') out.textContent = `Record ${{id}} is chosen`;
}}</script>"""
CASES = {
    "by name": ('click "Archive" in "Beta"', '"Beta" is not shown', "archive"),
    "by place": ('click "Archive" in the second row', None, "archive"),
    "a box named by the id": ('tick the checkbox in "Beta"', '"is chosen" is shown', "tick"),
    "a link that is the id": ('click the link in "Beta"', None, "open"),
    "a witness in a row": ('click the second "Close"', '"Closed" is shown', "close"),
}


@pytest.mark.parametrize(("step", "criterion", "deed"), CASES.values(), ids=CASES)
def test_it_finds_the_row_by_what_the_user_named(step, criterion, deed, emit, execute, pages):  # noqa: F811
    def seeded(seed):
        ids = [hashlib.sha256(f"{seed}{n}".encode()).hexdigest()[:15] for n in range(3)]
        rows = (
            ROW.format(id=ids[n], name=name, number=10 * seed + n, seed=seed, state="Open")
            for n, name in enumerate(("Alpha", "Beta", "Gamma"))
        )
        pages.add(APP.format("".join(rows)), "/")
        return ids

    ids = seeded(1)
    source = emit(pages.url(), steps=[step], criterion=criterion)
    assert [each for each in ids if each[:6] in source or each[-6:] in source] == [], source
    seeded(2)
    execute()
    assert wait_until(lambda: pages.received("/hit")[1:])
    assert [each.query for each in pages.received("/hit")] == [{"what": deed, "who": "Beta"}] * 2, source
