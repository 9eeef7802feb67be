"""Expectations about requests and downloads. The server is the judge."""

import pytest

import surefoot
from surefoot.expectations import traffic
from tests.support.pages import Reply

APP = """<h1>Tickets</h1><p id=news role=status></p>
<script>let count = 0;
const send = (...all) => fetch(...all).then(() => news.textContent = 'Sent ' + ++count)</script>
<button onclick="send('/api/tickets/7?q=a+b&x=1', {method: 'POST'})">Save</button>
<button onclick="send('/api/twice', {method: 'POST'}); send('/api/twice', {method: 'POST'})">Twice</button>
<button onclick="send('/api/taken', {method: 'PUT'})">Rename</button>
<button onclick="send('/api/broken')">Load</button>
<button onclick="news.textContent = 'Nothing ' + ++count">Nothing</button>
<a href=/export>Export</a> <a href=/empty>Empty</a>"""


@pytest.fixture
def ui(page, pages, monkeypatch):
    monkeypatch.setattr(traffic, "_SECONDS_TO_BEGIN", 0.05)
    pages.add(Reply("", 201), "/api/tickets/7")
    pages.add(Reply("", 409), "/api/taken")
    pages.add(Reply("", 500), "/api/broken")
    for path, body in {"/export": "id,name\n7,Blue Mug XL\n12,300", "/empty": ""}.items():
        pages.add(Reply(body, 200, {"Content-Disposition": f"attachment; filename={path[1:]}-1.csv"}), path)
    with surefoot.web(pages.add(APP), page=page, inputs={"id": "7", "any": "*"}) as session:
        yield session


def verdicts(ui, *criteria):
    return [ui.check(each).verdict.value for each in criteria]


def test_a_request_is_that_of_the_step_before(ui, pages):
    assert ui.do('click "Save"', criterion='a POST request to "/api/tickets/{id}" was made with status 201')
    holding = (
        "a request to /api/tickets/* was made",
        'exactly one POST request to "/api/*?q=a b" was sent',
        'no DELETE request to "/api/*" was made',
        "已向“/api/tickets/7”发送 POST 请求，状态码为 201",
        "没有向 /api/twice 发送请求",
    )
    failing = (
        'a POST request to "/api/tickets" was made',
        'a GET request to "/api/tickets/7" was made',
        'a request to "/api/tickets/{any}" was made',
        'a request to "/api/*?q=c" was made',
        'a request to "/api/*" was made with status 200',
        'no request to "/api/*" was made',
    )
    assert verdicts(ui, *holding, *failing) == ["PASS"] * len(holding) + ["FAIL"] * len(failing)
    ui.do('click "Nothing"')
    assert verdicts(ui, holding[0], failing[-1]) == ["FAIL", "PASS"]

    ui.do('click "Twice"')
    assert verdicts(ui, 'one request to "/api/twice" was made') == ["FAIL"]
    ui.do('click "Nothing"')
    unaccounted = ('a request to "/api/twice" was made', 'no request to "/api/twice" was made')
    assert verdicts(ui, *unaccounted) == ["UNCERTAIN"] * 2
    assert len(pages.received("/api/twice")) == 2


def test_a_failure_passes_only_where_its_status_is_expected(ui):
    assert ui.do('click "Load"', criterion='a request to "/api/broken" was made').verdict == "FAIL"
    assert ui.do(steps=['click "Rename"', 'expect a PUT request to "/api/taken" was made with status 409'])
    assert ui.do(steps=['click "Rename"', 'expect a PUT request to "/api/taken" was made']).verdict == "FAIL"


def test_a_download(ui):
    assert ui.do(steps=['click "Export"', 'expect "export-*.csv" was downloaded'])
    holding = ('a file containing "Blue Mug XL" was downloaded', "已下载“export-1.csv”，内容包含“300”")
    failing = ('"export.csv" was downloaded', 'a file containing "30" was downloaded', "没有下载文件")
    assert verdicts(ui, *holding, *failing) == ["PASS"] * 2 + ["FAIL"] * 3
    empty = ui.do('click "Empty"', criterion="a file was downloaded")
    assert (empty.verdict, empty.message) == ("FAIL", '"empty-1.csv" was empty.')
