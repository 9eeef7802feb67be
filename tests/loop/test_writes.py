"""Pages that say "Saved" whatever the server answers, and other work that only looks done."""

import json
from pathlib import Path

import pytest

import surefoot
from surefoot.loop import audit
from surefoot.surfaces.web.script import BINDING
from tests.support.pages import Reply
from tests.support.sockets import WebSocketHandler, serving_socket

HELPERS = """<p id=note role=status></p><script>
const say = (text = 'Saved') => note.textContent = text;
const post = (path = '/api', body = '{}', more = {}) => fetch(path, {method: 'POST', body, ...more});
function xhr(path) { const r = new XMLHttpRequest(); r.open('PUT', path); r.send('a=1'); return r }
</script>"""
STALL = "for (const end = Date.now() + 300; Date.now() < end; );"
ELSEWHERE = "location = location.origin.replace('127.0.0.1', 'localhost') + '/done';"
SAVE = 'click "Save"'
FAILED, UNFINISHED, PASSED = (
    ("FAIL", "request_failed"),
    ("UNCERTAIN", "unfinished"),
    ("PASS", "actions_verified"),
)


def button(script):
    return f'<h1>Notes</h1><button onclick="{script}">Save</button>{HELPERS}'


def drop(request):
    raise ConnectionAbortedError


def in_turn(*statuses):
    left = list(statuses)
    return lambda request: Reply("{}", left.pop(0))


def outcome(result):
    return result.verdict, result.reason


@pytest.fixture
def do(page, pages, monkeypatch):
    monkeypatch.setattr(audit, "_RETRY_PATIENCE", 0.1)
    monkeypatch.setattr(audit, "_ANSWER_PATIENCE", 0.2)
    pages.add(Reply("{}", 500), "/api")

    def run(html, *steps, **options):
        with surefoot.web(pages.add(html, "/app"), page=page) as ui:
            return ui.do(steps=list(steps or [SAVE]), **options)

    return run


@pytest.mark.parametrize(
    ("script", "witness"),
    [
        ("say(); post('/api?key=1')", "POST /api: 500"),
        ("post().then(() => say())", "POST /api: 500"),
        ("post()", "POST /api: 500"),
        ("say(); post('/api', '', {keepalive: true})", "POST /api: 500"),
        ("say(); xhr('/api')", "PUT /api: 500"),
        ("say(); setTimeout(post, 100)", "POST /api: 500"),
        ("say(); fetch(new Request('/api', {method: 'DELETE'}))", "DELETE /api: 500"),
        ("post().then(() => location = '/done')", "POST /api: 500"),
        ("xhr('/api').onload = () => location = '/done'", "PUT /api: 500"),
        ("say(); post('/drop').catch(() => {})", "POST /drop: no answer"),
        ("say(); xhr('/drop')", "PUT /drop: no answer"),
    ],
)
def test_a_failed_write_fails_whatever_the_page_says(do, pages, script, witness):
    pages.add(drop, "/drop")
    result = do(button(script))
    assert (*outcome(result), result.witness.name) == (*FAILED, witness)
    assert result.segments[0].reason == "request_failed"


@pytest.mark.parametrize(
    "script",
    [
        "post('/fine')",
        "xhr('/fine')",
        "fetch('/api')",
        "navigator.sendBeacon('/api')",
        "post('/fine'); post('/api', '', {keepalive: true})",
        "post('/slow?delay=3000', '', {keepalive: true}); location = '/done'",
        "post(location.origin.replace('127.0.0.1', 'localhost') + '/api').catch(() => {})",
        "location = '/loads'",
        f"location = '/done'; {STALL}",
    ],
)
def test_other_requests_do_not_count(do, pages, script):
    pages.add(f"<h1>Next</h1>{HELPERS}<script>post(); onload = () => post()</script>", "/loads")
    assert outcome(do(button(f"say(); {script}"))) == PASSED


def test_a_relabelled_button_owes_a_write_that_waits_for_an_idle_page(do):
    html = button("this.textContent = 'Starred'; requestIdleCallback(() => setTimeout(post, 1100))")
    assert outcome(do(html, criterion='"Starred" is shown')) == FAILED


def test_a_failing_poll_is_not_the_actions(do, pages):
    html = button("setTimeout(say, 200)") + "<script>setInterval(post, 50)</script>"
    assert outcome(do(html)) == PASSED
    assert pages.received("/api")


def test_a_write_after_several_fades_counts_on_a_slow_machine(do, page):
    # The first fade moves the page's clock on, as if the machine had stalled.
    page.add_init_script("{ const real = Date.now; window.lost = 0; Date.now = () => real() + lost }")
    fade = "await new Promise(done => setTimeout(done, 150)); lost = 3500;"
    assert outcome(do(button(f"(async () => {{ say(); {fade * 4} post() }})()"))) == FAILED


@pytest.mark.parametrize("send", ["kept", "fetch"])
@pytest.mark.parametrize(("path", "expected"), [("/api", FAILED), ("/fine", PASSED)])
def test_a_page_that_loaded_first_may_have_kept_the_real_fetch(do, page, pages, send, path, expected):
    script = f"say(); {send}('/fine?delay=200').then(() => {send}('{path}', {{method: 'PUT'}}))"
    page.goto(pages.add(button(script) + "<script>const kept = fetch</script>"))
    with surefoot.web(page=page) as ui:
        assert outcome(ui.do(SAVE)) == expected


def test_a_criterion_that_holds_does_not_outweigh_it(do):
    assert outcome(do(button("say(); post()"), criterion='"Saved" is shown')) == FAILED
    assert outcome(do(button("say(); post()"), SAVE, 'expect "Saved" is shown')) == FAILED


def test_the_run_stops_at_the_step_that_failed(do):
    result = do(button("say(); post()"), SAVE, SAVE)
    assert (len(result.steps), result.failed_segment) == (1, 0)


def test_a_switch_that_was_not_stored_fails(do):
    html = f"<label><input type=checkbox onchange=post()> Digest</label>{HELPERS}"
    assert outcome(do(html, 'check "Digest"')) == FAILED


def test_a_write_after_a_native_confirm_counts(do):
    assert outcome(do(button("if (confirm('Go on?')) { say(); post() }"), SAVE, 'click "OK"')) == FAILED


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_write_in_a_frame_counts(do, pages, host):
    inner = pages.add(button("say(); post()"), host=host)
    assert outcome(do(f"<iframe src={inner}></iframe>")) == FAILED


@pytest.mark.parametrize(
    ("again", "expected"),
    [
        ("post('/flaky', 'a')", PASSED),
        ("setTimeout(() => post('/flaky', 'a'), 1200)", PASSED),
        ("post('/flaky', 'another record')", FAILED),
    ],
)
def test_only_a_retry_makes_it_good(do, pages, monkeypatch, again, expected):
    monkeypatch.setattr(audit, "_RETRY_PATIENCE", 5 if expected == PASSED else 0.1)
    pages.add(in_turn(503, 200), "/flaky")
    assert outcome(do(button(f"say(); post('/flaky', 'a').then(() => {again})"))) == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ({"errors": [{"message": "no"}]}, FAILED),
        ({"errors": [{"message": "no"}], "data": {"save": None}}, FAILED),
        ({"errors": [{"message": "slow"}], "data": {"save": {"id": 1}}}, PASSED),
    ],
)
def test_graphql_errors_with_no_data_are_a_failure(do, pages, reply, expected):
    pages.add(json.dumps(reply), "/q.json")
    script = (
        "post('/q.json', JSON.stringify({query: 'mutation { save }'})).then(r => r.json()).then(() => say())"
    )
    assert outcome(do(button(script))) == expected


@pytest.mark.parametrize("script", ["post('/r.json').then(r => r.json())", "xhr('/r.json')"])
@pytest.mark.parametrize(("reply", "expected"), [({"ok": False}, UNFINISHED), ({"ok": True}, PASSED)])
def test_a_reply_that_says_it_failed_does_not_pass(do, pages, script, reply, expected):
    pages.add(json.dumps(reply), "/r.json")
    assert outcome(do(button(f"say(); {script}"))) == expected


def test_each_usual_way_to_say_no_raises_a_doubt(page, pages):
    noes = [{"status": "error"}, {"error": "No"}, {"errors": {"a": ["No"]}}, {"code": 500}, {"errcode": 4001}]
    noes += [{"results": [{"ok": True}, {"ok": False}]}, {"failed": [7]}, {"ret": -1}]
    noes += [{"d": {"Success": False}}, {"errno": 10023}, {"base_resp": {"err_msg": "invalid session"}}]
    noes += [
        [{"error": {"code": 7}}],
        {"code": 40001, "msg": "参数校验失败"},
        {"all": [{"id": 1, "status": 503}]},
    ]
    yeses = [
        {"id": 7, "status": "failed"},
        {"error": None, "errors": [], "code": 0, "failed": 0},
        [],
        {"code": 0, "msg": "保存成功"},
        {"id": 7, "message": "The build failed"},
    ]
    paths = [pages.add(json.dumps(reply), f"/{at}.json") for at, reply in enumerate(noes + yeses)]
    script = "say(++window.count); post(`/${count - 1}.json`).then(r => r.json())"
    with surefoot.web(pages.add(button(script) + "<script>var count = 0</script>"), page=page) as ui:
        assert [bool(ui.do(SAVE)) for _ in paths] == [False] * len(noes) + [True] * len(yeses)


def test_a_write_that_is_sent_on_to_the_sign_in_page_does_not_pass(do, pages):
    pages.add(Reply("", 302, {"Location": "/login"}), "/notes")
    assert outcome(do(button("say(); post('/notes')"))) == UNFINISHED


@pytest.mark.parametrize("arguments", ["city.value, {mode: 'cors'}", "'', {method: 'PUT'}"])
def test_data_that_another_site_did_not_take_raises_a_doubt(do, arguments):
    script = (
        f"say(); post(location.origin.replace('127.0.0.1', 'localhost') + '/api', {arguments}).catch(String)"
    )
    html = "<label>City <input id=city></label>" + button(script)
    assert outcome(do(html, 'type "Lima" into "City"', SAVE)) == UNFINISHED


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("await fetch('/api', {method: 'POST'})", FAILED),
        ("const r = new XMLHttpRequest(); r.open('PUT', '/api', false); r.send()", FAILED),
        ("await fetch('/fine', {method: 'POST'})", PASSED),
    ],
)
def test_a_write_from_a_worker_counts(do, pages, script, expected):
    # The worker says when it is ready, which here is once it is watched.
    ready = f"const t = setInterval(() => self.{BINDING} && (clearInterval(t), postMessage('Ready')), 10)"
    pages.add(f"onmessage = async () => {{ {script}; postMessage('Saved') }}; {ready}", "/w.js")
    start = "<script>const worker = new Worker('/w.js'); worker.onmessage = ({data}) => say(data)</script>"
    html = button("worker.postMessage(1)") + start
    assert outcome(do(html, 'wait until "Ready" is shown', SAVE)) == expected


@pytest.mark.parametrize(
    ("answers", "expected"),
    [("yy", PASSED), ("nn", PASSED), ("yn", UNFINISHED), ("yx", UNFINISHED), ("x", UNFINISHED)],
)
def test_a_message_on_a_socket_needs_an_answer_if_the_first_got_one(do, answers, expected):
    class Server(WebSocketHandler):
        def talk(self):
            for answer in answers:  # yes, no, or the connection breaks
                self.receive()
                if answer == "x":
                    return
                if answer == "y":
                    self.send("1")
                    self.receive()  # the page's acknowledgement, which gets no answer
            self.rfile.read()

    with serving_socket(Server) as url:
        start = f"""<script>let count = 0; const socket = new WebSocket('{url}');
            socket.onopen = () => say('Ready'); socket.onmessage = () => socket.send(2)</script>"""
        html = button("say(`Saved ${++count}`); socket.send(count)") + start
        assert outcome(do(html, 'wait until "Ready" is shown', *[SAVE] * len(answers))) == expected


@pytest.mark.parametrize(
    ("answer", "expected", "witness"),
    [
        (Reply("<h1>Saved</h1>", 500), FAILED, "POST /form: 500"),
        (Reply("", 500), FAILED, "POST /form: 500"),
        (drop, FAILED, "POST /form: no answer"),
        (Reply("<p role=alert>Could not save</p>", 422), ("FAIL", "app_refused"), "Could not save"),
        (Reply("<h1>Saved</h1>"), PASSED, "Saved"),
        (Reply("", 303, {"Location": "/done"}), PASSED, "ok"),
    ],
)
def test_a_form_that_navigates(do, pages, answer, expected, witness):
    pages.add(answer, "/form")
    result = do("<form method=post action=/form?x=1><button>Save</button></form>")
    assert (*outcome(result), result.witness.name) == (*expected, witness)


@pytest.mark.parametrize(
    ("answer", "passes"), [(Reply("<h1>Saved</h1>", 500), False), (drop, False), ("<h1>Saved</h1>", True)]
)
@pytest.mark.parametrize("place", ["tab", "frame"])
def test_a_form_that_is_posted_elsewhere(do, pages, place, answer, passes):
    pages.add(answer, "/form")
    form = f"<form method=post action=/form {'target=_blank' * (place == 'tab')}><button>Save</button></form>"
    html = form if place == "tab" else f"<iframe src={pages.add(form, host='localhost')}></iframe>"
    assert bool(do(html)) == passes


def test_nothing_passes_on_the_browsers_error_page(do, pages):
    pages.add(drop, "/drop")
    link = "<p>Draft</p><a href=/drop>Save</a>"
    assert outcome(do(link)) == UNFINISHED
    assert not do(link, criterion='"Draft" is gone')


def test_the_apps_own_refusal_keeps_its_reason_and_can_be_asked_for(do):
    html = button("post().then(() => { note.role = 'alert'; say('Could not save') })")
    assert outcome(do(html)) == ("FAIL", "app_refused")
    assert do(html, criterion='"Could not save" is shown')
    assert do(html, SAVE, 'expect "Could not save" is shown')


@pytest.mark.parametrize(
    ("named", "expected"),
    [("/api", PASSED), ("post /a* 500", PASSED), ("PUT /api", FAILED), (["/api 409", "/other"], FAILED)],
)
def test_a_failure_can_be_expected(do, named, expected):
    assert outcome(do(button("say(); post()"), expect_failure=named)) == expected


def test_a_malformed_expected_failure_is_refused(do):
    with pytest.raises(surefoot.UsageError, match="must be a path"):
        do(button(""), expect_failure="500")


def test_the_witness_holds_no_secret(do, pages):
    pages.add(Reply("", 500), "/users/quokka-77")
    result = do(button("say(); post('/users/quokka-77?q=wombat')"), inputs={"user": "quokka-77"})
    written = Path(result.artifacts.trace).read_text()
    assert outcome(result) == FAILED
    assert "quokka" not in written
    assert "wombat" not in written


def test_a_replay_fails_too(do, pages, tmp_path):
    pages.add(in_turn(200, 500), "/once")
    html, options = button("say(); post('/once')"), {"recording": tmp_path / "save.yaml"}
    assert do(html, **options)
    result = do(html, **options)
    assert (*outcome(result), result.steps[0].source) == (*FAILED, "replay")


@pytest.mark.parametrize(
    "script",
    [
        "say(); setTimeout(() => post('/slow?delay=9000'), 150)",
        "post('/slow?delay=9000'); location = '/done'",
        f"location = '/done'; {STALL} post('/slow?delay=9000')",
        "this.disabled = true; this.textContent = 'Saving…'",
        "this.disabled = true; this.textContent = '正在保存'",
        "say(); missing.call()",
        "(async () => { say(); null.save() })()",
        "confirm('This removes every note.')",
        "ask.showModal()",
    ],
)
def test_unfinished_work_does_not_pass(do, script):
    dialog = "<dialog id=ask><p>Replace the draft?</p><button>Yes</button><button>No</button></dialog>"
    assert outcome(do(button(script) + dialog)) == UNFINISHED


def test_an_error_of_a_page_that_a_link_leaves_is_not_the_links(do):
    assert do("<a href=/done>Save</a><script>onbeforeunload = () => missing.close()</script>")
    assert not do("<a href=/done onclick='missing.call()'>Save</a>")


def test_a_page_that_goes_on_working_as_it_leaves_for_another_origin_does_not_pass(do):
    assert outcome(do(button(f"{ELSEWHERE} {STALL} post('/slow?delay=9000')"))) == UNFINISHED


def test_a_criterion_outweighs_an_error_and_may_be_about_the_dialog(do):
    assert do(button("say(); missing.call()"), criterion='"Saved" is shown')
    assert do(button("confirm('Go on?')"), criterion='the dialog says "Go on?"')
    assert do(button("confirm('Go on?')"), criterion="a dialog is open")
    assert do(button("alert('Saved')"))


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("city.value = 'Oslo'", UNFINISHED),
        ("city.value = 'Rome'", UNFINISHED),
        ("city.value = 'LIMA'", PASSED),
    ],
)
def test_a_field_that_goes_back_contradicts_the_message(do, script, expected):
    html = "<label>City <input id=city value=Oslo></label>" + button(f"say(); {script}")
    assert outcome(do(html, 'type "Lima" into "City"', SAVE)) == expected


def test_a_confirmation_that_was_dismissed_on_the_way_does_not_pass(do):
    html = "<button onclick=\"confirm('Delete all notes?')\">Tidy</button>" + button("say()")
    assert outcome(do(html, 'click "Tidy"', SAVE)) == UNFINISHED
    assert do(html, 'click "Tidy"', 'click "Cancel"', SAVE)


@pytest.mark.parametrize("skew", [-60_000, 60_000])
def test_the_browsers_clock_need_not_be_ours(do, page, skew):
    page.add_init_script(f"{{ const real = Date.now; Date.now = () => real() + {skew} }}")
    assert outcome(do(button("say(); post()"))) == FAILED


def test_only_a_refusal_excuses_a_failed_write(do):
    alert = button("note.role = 'alert'; say('Gespeichert'); post()")
    assert do(alert, criterion='"Gespeichert" is shown').verdict == "FAIL"
    rows = "<ul id=list><li>Slow page<li>Typo</ul>" + button("list.innerHTML += '<li>Login failed'; post()")
    assert do(rows, criterion='"Login failed" is shown').verdict == "FAIL"


def test_what_goes_out_as_a_page_is_left_does_not_count(do):
    leaving = "<script>onbeforeunload = onpagehide = () => void post()</script>"
    assert outcome(do(button("location = '/done'") + leaving)) == PASSED
    assert outcome(do(f"<a href=/done onclick=\"post('/slow?delay=3000')\">Save</a>{HELPERS}")) == PASSED


@pytest.mark.parametrize(("status", "expected"), [(307, FAILED), (303, PASSED)])
def test_a_redirect_to_an_error_fails_only_if_it_carries_the_write(do, pages, status, expected):
    pages.add(Reply("", status, {"Location": "/api"}), "/moved")
    assert outcome(do(button("say(); post('/moved')"))) == expected


def test_a_form_that_is_posted_into_a_hidden_frame_counts(do):
    form = "<form method=post action=/api target=sink onsubmit=say()><button>Save</button></form>"
    assert outcome(do(f"<iframe name=sink hidden></iframe>{form}{HELPERS}")) == FAILED


@pytest.mark.parametrize(
    ("script", "loop", "expected"),
    [
        ("setTimeout(() => post(), 1100)", "", FAILED),
        ("queue.push(city.value)", "queue.length && post('/api', queue.pop())", FAILED),
        ("queue.push('ping')", "queue.length && post('/api', queue.pop())", ("PASS", "criterion_met")),
    ],
)
def test_a_criterion_waits_for_a_write_that_was_put_off(do, script, loop, expected):
    start = f"<script>const queue = []; setInterval(() => {{ {loop} }}, 500)</script>"
    html = "<label>City <input id=city></label>" + button(f"say(); {script}") + start
    assert outcome(do(html, 'type "Lima" into "City"', SAVE, criterion='"Saved" is shown')) == expected


@pytest.mark.parametrize("criterion", [None, '"Saved" is shown'])
def test_no_timer_is_awaited_by_a_plain_step_nor_to_see_a_message_go(do, page, criterion):
    later = "note.remove()" if criterion else "post()"
    assert do(button(f"say(); setTimeout(() => {{ {later}; window.ran = true }}, 9000)"), criterion=criterion)
    assert not page.evaluate("window.ran")


def test_a_message_that_was_only_drawn_again_is_no_witness(do):
    html = '<main><p role=status>Saved</p><button onclick="parentNode.innerHTML += []">Save</button></main>'
    assert not do(html, criterion='"Saved" is shown')
