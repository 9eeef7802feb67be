"""Settling waits for what an action caused, and for nothing else."""

import time

import pytest

from benchmarks.step.cases import LATE_CASES, LATE_TEXT, late_page
from surefoot.core.deadline import Deadline
from surefoot.surfaces.web import reader
from tests.support.pages import Reply
from tests.support.sockets import WebSocketHandler, serving_socket

WAITS = LATE_CASES | {
    "XHR": """await new Promise((r) => { const x = new XMLHttpRequest(); x.open("GET", "/d?delay=300");
        x.onload = () => setTimeout(r, 50); x.send() })""",
    "a worker": """await new Promise((r) => { const w = new Worker(URL.createObjectURL(new Blob(
        ["onmessage = () => setTimeout(() => postMessage(1), 200)"])));
        w.onmessage = r; w.postMessage(1) })""",
    "animation frames": "for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame)",
    "an animation": "await load.animate({opacity: [0, 1]}, 300).finished",
    "a script on demand": """await new Promise((r) => document.head.append(
        Object.assign(document.createElement("script"), {src: "/x.js?delay=300", onload: r})))""",
    "a long timer behind a busy button": """load.disabled = true;
        await new Promise((r) => setTimeout(r, 1300))""",
    "a short poll": """await new Promise((r) => { let n = 0;
        const t = setInterval(() => ++n == 4 && r(clearInterval(t)), 60) })""",
}


@pytest.mark.parametrize("case", WAITS)
def test_late_content_is_there_at_the_first_look(show, pages, case):
    ui = show(late_page(pages, WAITS[case]))
    assert not ui.click("Load").gaps
    assert ui.texts == [LATE_TEXT]


def test_late_content_is_waited_for_on_a_page_that_was_already_loaded(show, pages):
    ui = show(late_page(pages, WAITS["a quick fetch, then a 600 ms timer"]), late=True)
    ui.click("Load")
    assert ui.texts == [LATE_TEXT]


class SlowEcho(WebSocketHandler):
    """A WebSocket that answers one message, late."""

    def talk(self):
        self.receive()
        time.sleep(0.2)
        self.send("1")


class EchoInParts(SlowEcho):
    def talk(self):
        super().talk()
        for _ in range(4):
            time.sleep(0.02)
            self.send("2")


def test_a_socket_s_reply_is_waited_for_and_is_no_tick(show):
    with serving_socket(SlowEcho) as url:
        ui = show(f"""<button onclick="ws.send(1)">Add</button><p id="n">0</p><script>
            const ws = new WebSocket("{url}");
            ws.onopen = () => (document.title = "open");
            ws.onmessage = (event) => setTimeout(() => (n.textContent = event.data), 50)</script>""")
        ui.until(lambda screen: screen.title == "open")
        ui.click("Add")
    assert ui.get("1").states == frozenset()


def test_a_socket_s_reply_in_parts_is_waited_for_to_its_end(show):
    with serving_socket(EchoInParts) as url:
        ui = show(f"""<button onclick="ws.send(1)">Add</button><p id="n">Parts: </p><script>
            const ws = new WebSocket("{url}");
            ws.onopen = () => (document.title = "open");
            ws.onmessage = (event) => n.append(event.data)</script>""")
        ui.until(lambda screen: screen.title == "open")
        ui.click("Add")
        assert ui.texts == ["Parts: 12222"]


def test_a_slow_navigation_and_the_new_page_s_own_requests_are_waited_for(show, pages):
    pages.add(Reply("", 302, {"Location": "/end"}), "/post")
    pages.add(
        Reply("<body><script>fetch('/d?delay=200').then(() => document.body.append('Here'))</script>", 404),
        "/end",
    )
    ui = show('<form method="post" action="/post?delay=300"><button>Send</button></form>')
    assert ui.screen.status == 200
    ui.click("Send")
    assert (ui.texts, ui.screen.status, ui.screen.url) == (["Here"], 404, pages.url("/end"))


def test_a_navigation_that_comes_to_nothing_ends_the_wait(show, pages):
    pages.add(Reply("", 204), "/empty")
    assert not show('<a href="/empty">Go</a>').click("Go").gaps


RESTLESS = """<p>Time: <span id="clock">0</span></p><p id="feed">-</p><button>Dead</button>
    <button onclick="this.after('Alive')">Live</button><script>let n = 0;
    setInterval(() => (clock.textContent = ++n), 30);
    (function spin() { requestAnimationFrame(spin) })();
    (async function poll() { await fetch("/p?delay=40");
      feed.textContent = "abc"[n++ % 3] + "z".repeat(n % 7);
      setTimeout(poll, 10) })()</script>"""


def test_a_page_that_never_rests_is_not_waited_for_and_its_ticks_are_marked(show):
    ui = show(RESTLESS + '<script>fetch("/hold?delay=9000")</script>', late=True)
    ui.until(lambda screen: sum("ticking" in e.states for e in screen.elements) == 2)
    assert not ui.click("Dead").gaps


def test_a_dead_button_changes_nothing_but_ticks(show):
    ui = show(RESTLESS)
    ui.until(lambda screen: sum("ticking" in e.states for e in screen.elements) == 2)

    def steady():
        return [element.name for element in ui.screen.elements if "ticking" not in element.states]

    assert not ui.click("Dead").gaps
    assert steady() == ["Dead", "Live"]
    assert not ui.surface.changed_unseen(Deadline(5))
    ui.click("Live")
    assert steady() == ["Dead", "Live", "Alive"]


@pytest.mark.parametrize("late", [False, True])
def test_a_clock_s_first_tick_is_no_effect_of_a_dead_button(show, late):
    ui = show(
        """<button onclick="window.pressed = 1">Dead</button><p id="clock">0</p>
        <script>setInterval(() => window.pressed++ == 1 && (clock.textContent = "12"), 20)</script>""",
        late=late,
    )
    ui.click("Dead")
    ui.until(lambda _: ui.texts == ["12"])
    assert "ticking" in ui.get("12").states


def test_an_answer_that_a_poll_brings_is_not_a_tick(show):
    ui = show("""<button onclick="window.started = 1">Start</button><p id="state">Idle</p>
        <script>setInterval(() => (state.textContent = window.started ? "Finished" : "Idle"), 50)</script>""")
    ui.run("new Promise((resolve) => setTimeout(resolve, 120))")
    ui.click("Start")
    ui.until(lambda _: ui.texts == ["Finished"])
    assert "ticking" not in ui.get("Finished").states


def test_a_toast_is_read_before_its_timer_removes_it(show):
    ui = show("""<button onclick="toast.textContent = 'Saved';
        setTimeout(() => toast.remove(), 1000)">Save</button>
        <div id="toast" role="status"></div>""")
    ui.click("Save")
    assert ui.texts == ["Saved"]


def test_work_that_outlasts_the_cap_is_a_gap(show, monkeypatch):
    ui = show("""<button onclick="fetch('/slow?delay=5000')">Go</button>""")
    monkeypatch.setattr(reader, "LONGEST_SETTLE", 0.2)
    assert ui.click("Go").gaps == {"loading"}
    assert ui.surface.read_all(Deadline(10)).gaps == {"loading"}


@pytest.mark.parametrize(
    "sign", ['<div class="spinner" style="height: 9px"></div>', '<p aria-busy="true">x</p>', "<p>載入中…</p>"]
)
def test_a_sign_of_loading_is_a_gap(show, sign):
    assert show(sign).screen.gaps == {"loading"}


def test_wait_ends_with_a_change(show):
    ui = show("<p>Before</p>")
    ui.run("setTimeout(() => document.body.append('After'), 200)")
    ui.act("wait", seconds=25)
    assert ui.texts == ["Before", "After"]


@pytest.mark.parametrize(
    ("script", "unseen"),
    [
        ("fetch('/save', {method: 'POST'})", True),
        ("fetch('/refuse', {method: 'POST'})", False),
        ("fetch('/read')", False),
        ("c.getContext('2d').fillRect(5, 5, 9, 9)", True),
    ],
)
def test_changes_that_no_element_shows(show, pages, script, unseen):
    pages.add(Reply("", 500), "/refuse")
    ui = show(f'<button onclick="{script}">Go</button><canvas id="c"></canvas>')
    ui.click("Go")
    assert ui.surface.changed_unseen(Deadline(5)) is unseen


def test_the_page_s_own_functions_behave_as_without_us(show):
    assert show("<p>x</p>").run("""async () => {
        const got = await new Promise((r) => setTimeout((...args) => r(args), 1, "a", "b"));
        let fired = false;
        clearInterval(setTimeout(() => (fired = true)));
        const failure = await fetch("bad:").catch((error) => error.name);
        await new Promise((r) => setTimeout(r, 20));
        return [got, fired, failure, fetch.name, /native code/.test(setTimeout),
          Object.keys(window).includes("LATE")];
    }""") == [["a", "b"], False, "TypeError", "fetch", True, False]


def test_a_page_that_the_users_own_click_brought_is_given_time_to_load(show, pages):
    ui = show("<p>Start")
    late = "<p id=p></p><script>fetch('/d?delay=500').then(() => p.textContent = 'Saved')</script>"
    ui.surface.page.goto(pages.add(late))
    assert not ui.look().gaps
    assert ui.texts == ["Saved"]


@pytest.mark.parametrize("late", [False, True])
def test_rendering_in_slices_after_a_change_of_route_is_waited_for(show, late):
    page = """<a href="#/new">New</a><p id=p>List</p><script>
        const channel = new MessageChannel(); let slices = 200;
        channel.port1.onmessage = () => slices-- ? channel.port2.postMessage(0) : p.textContent = "Form";
        onhashchange = () => channel.port2.postMessage(0)</script>"""
    ui = show(page, late=late)
    ui.click("New")
    assert "Form" in ui.texts


@pytest.mark.parametrize(
    ("then", "counts"), [("toast.remove()", True), ("toast.innerText = 'Undone'", False)]
)
def test_a_toast_that_expires_once_it_has_been_read_is_still_a_witness(show, page, then, counts):
    ui = show("""<button onclick="toast.textContent = 'Saved'">Save</button><p id=toast role=status></p>""")
    ui.act("click", "Save")
    toast = ui.get("Saved")
    page.evaluate(then)
    assert ui.surface.confirm_visible(toast, Deadline(20)) is counts


def test_a_toast_that_expires_while_a_request_is_out_is_still_read(show):
    ui = show("""<p id=toast role=status></p><button onclick="toast.textContent = 'Saved';
        fetch('/list?delay=2000').then(() => toast.remove())">Save</button>""")
    ui.act("click", "Save")
    assert ui.surface.confirm_visible(ui.get("Saved"), Deadline(20))


@pytest.mark.parametrize(
    "script",
    [
        "import('/part.js?delay=500').then(done); setTimeout(String, 100)",
        "indexedDB.open(Date.now()).onsuccess = done",
    ],
)
def test_an_import_and_a_database_are_waited_for(show, pages, script):
    pages.add("export {}", "/part.js")
    done = "<p id=out></p><script>const done = () => out.textContent = 'Ready'</script>"
    tester = show(f'<button onclick="{script}">Go</button>{done}')
    tester.click("Go")
    assert "Ready" in tester.texts
