"""Starting and ending, with whatever can go wrong."""

import json
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest

from surefoot.core.action import Action, Verb
from surefoot.core.deadline import Deadline
from surefoot.core.errors import OutOfTime, SetupError, SurfaceError, UsageError
from surefoot.surfaces.web import browsers, find_browser, open_web
from surefoot.surfaces.web.addresses import site_of, to_url
from surefoot.surfaces.web.opening import BROWSER_FLAGS


def opened(url, **options):
    return closing(open_web(url, deadline=Deadline(60), **options))


def names(surface):
    return [element.name for element in surface.observe(Deadline(20)).elements]


def browser_processes():
    return {child for child in psutil.Process().children(recursive=True) if is_browser(child)}


def is_browser(process):
    try:
        return (
            process.status() != psutil.STATUS_ZOMBIE
            and any("--remote-debugging" in a for a in process.cmdline()[1:])
            and not any("--type=" in a for a in process.cmdline())
        )
    except psutil.Error:
        return False


@pytest.fixture
def no_browser_left():
    before = browser_processes()
    yield lambda: browser_processes() - before
    assert not psutil.wait_procs(browser_processes() - before, timeout=5)[1]


@pytest.fixture
def dead_port():
    """Bound, so that nothing else takes it, but not listening."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("localhost:8000", "http://localhost:8000"),
        ("localhost/a.html", "http://localhost/a.html"),
        ("127.0.0.1:8000/a.html", "http://127.0.0.1:8000/a.html"),
        ("example.com/a.html", "https://example.com/a.html"),
        (" HTTP://a ", "HTTP://a"),
    ],
)
def test_a_url_may_lack_its_scheme(typed, url):
    assert to_url(typed) == url


@pytest.mark.parametrize(
    "typed", ["", "ftp://a", "javascript:1+", "no such thing", "gone.html", "a:b", "http://[", "http://"]
)
def test_what_is_no_url_is_refused(typed):
    with pytest.raises(UsageError):
        to_url(typed)


def test_a_site_is_a_registrable_domain_or_a_host():
    urls = [
        "https://a.b.example.co.uk/",
        "https://me.github.io",
        "http://localhost:1",
        "http://[::1]",
        "file:///a",
    ]
    assert list(map(site_of, urls)) == ["example.co.uk", "me.github.io", "localhost", "::1", ""]


def test_surfaces_nest_and_a_path_opens_its_file(tmp_path, pages, no_browser_left):
    (tmp_path / "a b.html").write_text("<p>Local</p>")

    def nest():
        with opened(str(tmp_path / "a b.html")) as outer:
            with opened(pages.add("<p>Served</p>").removeprefix("http://")) as inner:
                seen = names(inner)
            return seen + names(outer)

    # In a thread, where no Playwright is running yet.
    with ThreadPoolExecutor() as pool:
        assert pool.submit(nest).result() == ["Served", "Local"]


def test_it_opens_beside_a_playwright_that_the_user_started(pages, no_browser_left):
    from playwright.sync_api import sync_playwright

    def beside():
        with sync_playwright() as theirs:
            with opened(pages.add("<p>Ours</p>")) as surface:
                seen = names(surface)
            return seen, theirs.request.new_context().get(pages.url()).text()

    with ThreadPoolExecutor() as pool:
        assert pool.submit(beside).result() == (["Ours"], "ok")


def test_a_user_s_page_is_left_open_and_behaves_as_before(page, pages):
    page.goto(pages.add("""<button onclick="this.after(confirm('?'))">Ask</button>"""))
    with opened(None, page=page) as surface, opened(None, page=page) as second:
        assert names(surface) == names(second) == names(surface) == ["Ask"]
        page.click("button")
    page.click("button")
    assert page.inner_text("body") == "Askfalsefalse"
    page.reload()
    assert page.evaluate("Symbol.for('surefoot') in window") is False


def test_an_unreachable_url(dead_port, no_browser_left):
    with pytest.raises(SurfaceError, match="nothing is listening"):
        opened(f"127.0.0.1:{dead_port}")


def test_bad_session_options(tmp_path, pages, dead_port, no_browser_left):
    file = tmp_path / "state.json"
    file.write_text("{not json")
    for options, complaint in [
        ({"storage_state": tmp_path / "none.json"}, "no storage state"),
        ({"storage_state": file}, "not a storage state"),
        ({"profile": file}, "Cannot keep a profile"),
        ({"profile": tmp_path, "cdp": "1"}, "give only one"),
        ({"cdp": f"127.0.0.1:{dead_port}"}, "No browser answers"),
    ]:
        with pytest.raises((UsageError, SurfaceError), match=complaint):
            opened(pages.url(), **options)


def test_a_storage_state_and_a_profile_keep_a_sign_in(tmp_path, pages):
    url = pages.add("<body><script>document.write(localStorage.who); localStorage.who = 'bob'</script>")
    origin = {"origin": pages.url(""), "localStorage": [{"name": "who", "value": "ann"}]}
    (tmp_path / "state.json").write_text(json.dumps({"cookies": [], "origins": [origin]}))
    with opened(url, storage_state=tmp_path / "state.json") as surface:
        assert names(surface) == ["ann"]
    with opened(url, profile=tmp_path / "profile"), pytest.raises(UsageError, match="in use"):
        opened(url, profile=tmp_path / "profile")
    with opened(url, profile=tmp_path / "profile") as surface:
        assert names(surface) == ["bob"]


def test_a_running_browser_is_attached_to_and_left_running(chromium, tmp_path, pages):
    context = chromium.browser_type.launch_persistent_context(
        tmp_path, executable_path=find_browser(), args=[*BROWSER_FLAGS, "--remote-debugging-port=0"]
    )
    with closing(context):
        context.pages[0].goto(pages.add("<p>Theirs</p>"))
        port = (tmp_path / "DevToolsActivePort").read_text().split()[0]
        with opened(None, cdp=f"http://127.0.0.1:{port}") as surface:
            assert names(surface) == ["Theirs"]
        with opened(pages.add("<p>Ours</p>"), cdp=port) as surface:
            assert names(surface) == ["Ours"]
        assert context.pages[0].inner_text("p") == "Theirs"


def test_no_browser_names_the_command_that_gets_one(monkeypatch):
    monkeypatch.setenv("SUREFOOT_BROWSER", "/no/such/browser")
    with pytest.raises(SetupError, match="not a program"):
        find_browser()
    monkeypatch.delenv("SUREFOOT_BROWSER")
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", "/no/such/folder")
    monkeypatch.setattr(browsers, "_COMMANDS", ())
    with ThreadPoolExecutor() as pool, pytest.raises(SetupError, match="playwright install"):
        pool.submit(find_browser).result()


def test_a_page_stuck_in_a_script_ends_at_the_deadline(pages, no_browser_left):
    with opened(pages.add('<button onclick="for (;;);">Spin</button>')) as surface:
        [button] = surface.observe(Deadline(20)).elements
        with pytest.raises(OutOfTime):
            surface.act(Action(Verb.CLICK, button), Deadline(1))
        with pytest.raises(OutOfTime):
            surface.screenshot(lambda _: False, Deadline(0.2))


def test_a_browser_that_dies(pages, no_browser_left):
    with opened(pages.add("<p>Here</p>")) as surface:
        for process in no_browser_left():
            with suppress(psutil.NoSuchProcess):  # a child may end with its parent
                process.kill()
                process.wait(20)
        with pytest.raises(SurfaceError, match="closed"):
            surface.observe(Deadline(20))


def test_a_closed_page(page):
    with opened(None, page=page) as surface:
        page.close()
        with pytest.raises(SurfaceError, match="closed"):
            surface.observe(Deadline(20))


INTERRUPTED = """
import signal, sys
from surefoot.core.deadline import Deadline
from surefoot.surfaces.web import open_web
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job starts with it ignored
surface = open_web(sys.argv[1], deadline=Deadline(60))
try:
    surface.page.evaluate("setTimeout(() => { for (;;); })")
    print("spinning", flush=True)
    while True:
        surface.observe(Deadline(60))
except KeyboardInterrupt:
    surface.close()
"""


@pytest.mark.skipif(os.name == "nt", reason="sends a signal to a process group")
def test_ctrl_c_during_a_call_leaves_no_process(pages):
    command = [sys.executable, "-c", INTERRUPTED, pages.add("<p>Here</p>")]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True
    ) as run:
        run.stdout.readline()
        started = psutil.Process(run.pid).children(recursive=True)
        os.killpg(run.pid, signal.SIGINT)
        assert (run.communicate(timeout=40)[1], run.returncode) == (b"", 0)
    assert not [p for p in psutil.wait_procs(started, timeout=2)[1] if p.status() != psutil.STATUS_ZOMBIE]


def test_ctrl_c_inside_a_listener_is_raised_by_the_waiting_call(pages, caplog):
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with closing(open_web(pages.add("<p>Here</p>"), deadline=Deadline(60))) as surface:
            surface.page.on("console", lambda _: signal.raise_signal(signal.SIGINT))
            forever = "console.log('now'), new Promise(() => {})"
            with pytest.raises(KeyboardInterrupt):
                surface._bridge.call(lambda: surface.page.evaluate(forever), Deadline(60))
            assert [each.name for each in surface.observe(Deadline(60)).elements] == ["Here"]
        assert (caplog.text, signal.getsignal(signal.SIGINT)) == ("", signal.default_int_handler)
    finally:
        signal.signal(signal.SIGINT, earlier)


INTERRUPTED_IN_A_TASK = """
import sys
from surefoot.core.deadline import Deadline
from surefoot.surfaces.web import open_web
async def hit():
    raise KeyboardInterrupt
surface = open_web(sys.argv[1], deadline=Deadline(60))
try:
    surface._bridge.call(lambda: surface.page._sync(hit()), Deadline(60))
except KeyboardInterrupt:
    surface.close()
    print("closed")
"""


def test_ctrl_c_inside_a_task_of_playwright_is_raised_once(pages):
    command = [sys.executable, "-c", INTERRUPTED_IN_A_TASK, pages.add("<p>Here</p>")]
    run = subprocess.run(command, capture_output=True, text=True, timeout=90, check=False)
    assert (run.stdout, run.returncode) == ("closed\n", 0), run.stderr


SANDBOX_PROBE = """
import os, psutil
from surefoot.core.deadline import Deadline
from surefoot.surfaces.web import open_web
if os.geteuid() == 0:
    # Once as root, to import everything: another user may be unable to read this Python.
    open_web("data:text/html,<h1>Hi</h1>", deadline=Deadline(60)).close()
    os.setgid(65534)
    os.setuid(65534)
surface = open_web("data:text/html,<h1>Hi</h1>", deadline=Deadline(60))
commands = [" ".join(each.cmdline()) for each in psutil.Process().children(recursive=True)]
print({"--no-sandbox" not in each for each in commands if "--type=renderer" in each})
surface.close()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux processes")
@pytest.mark.parametrize("can_run", [True, False])
def test_the_sandbox_is_on_where_it_can_run(can_run):
    if (
        can_run
        and subprocess.run(["unshare", "--user", "true"], user=os.geteuid() or 65534, cwd="/").returncode
    ):
        pytest.skip("this system denies user namespaces")
    with TemporaryDirectory() as home:
        Path(home).chmod(0o777)
        # With both of its means turned off, Chromium fails as it does in a container that denies them.
        flags = "" if can_run else "--disable-namespace-sandbox --disable-setuid-sandbox"
        browser = Path(home, "browser")
        browser.write_text(f'#!/bin/sh\nexec {find_browser(headless=True)} {flags} "$@"\n')
        browser.chmod(0o755)
        settings = os.environ | {"HOME": home, "TMPDIR": home, "SUREFOOT_BROWSER": str(browser)}
        said = subprocess.check_output(
            [sys.executable, "-c", SANDBOX_PROBE], env=settings, cwd=home, text=True
        )
    assert said.strip() == str({can_run})
