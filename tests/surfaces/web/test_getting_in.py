"""HTTP sign-in, headers, certificates, proxies, the viewport and the locale. The server's log judges."""

import base64
import os
import ssl
import subprocess
import sys
from pathlib import Path

import pytest

import surefoot
from surefoot import SurefootError
from surefoot.surfaces.web import find_browser
from tests.support.leaks import spellings_in
from tests.support.pages import PageServer, Reply

PASSWORD, KEY = "open@sesame/42", "k3y-Zq81xw"
BASIC = "Basic " + base64.b64encode(f"zelda:{PASSWORD}".encode()).decode()
LOGIN = {"http_username": "zelda", "http_password": PASSWORD}
SAVING = """<button onclick="fetch('/save', {method: 'POST'}).then((r) => r.text())
.then((text) => out.append(text))">Save</button><p id=out role=status></p>"""
TELLING = (
    "<p id=told></p><script>told.append(`${innerWidth}x${innerHeight} ${(1234.5).toLocaleString()}`)</script>"
)


def locked(content):
    challenge = Reply("Unauthorized", 401, {"WWW-Authenticate": 'Basic realm="staging"'})
    return lambda request: content if request.headers["Authorization"] == BASIC else challenge


def with_login(url):
    return url.replace("://", "://zelda:open%40sesame%2F42@")


def sent(server, header):
    return {each.path: each.headers[header] for each in server.requests if each.path != "/favicon.ico"}


def written():
    files = (each for each in Path().rglob("*") if each.suffix in (".json", ".html", ".py", ".yaml"))
    return "".join(each.read_text() for each in files)


@pytest.fixture
def secure(tmp_path):
    pem = tmp_path / "server.pem"
    making = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost"
    subprocess.run([*making.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    with PageServer(tls) as server:
        yield server


@pytest.mark.parametrize("inputs", [None, LOGIN, {"username": "zelda", "password": PASSWORD}])
def test_a_login_opens_the_app_and_goes_nowhere_else(inputs, page, pages):
    with PageServer() as neighbour:
        url = pages.add(locked(f"<img src='{neighbour.add(locked(''), '/logo')}'>{SAVING}"))
        pages.add(locked(f"Saved for {BASIC}"), "/save")
        start = url if inputs else with_login(url)
        result = surefoot.verify('click "Save"', url=start, page=page, inputs=inputs, emit_flow="test_it.py")
    assert result, result.message
    assert sent(pages, "Authorization")["/save"] == BASIC
    assert sent(neighbour, "Authorization") == {"/logo": None}
    assert "http_credentials" in written()
    assert not spellings_in(written(), PASSWORD)
    assert BASIC[6:] not in written()


def test_a_login_answers_a_challenge_that_a_click_brings_and_stays_out_of_forms(page, pages):
    form = "<form action=/in><label>User <input name=u></label><label>Password <input name=p type=password>"
    pages.add(locked(f"{form}</label><button>Sign in</button></form>"), "/admin")
    inputs = LOGIN | {"login": "ann", "passphrase": {"value": "her-own-9", "desc": "the password"}}
    with surefoot.web(pages.add("<a href=/admin>Admin</a>"), page=page, inputs=inputs) as ui:
        ui.do(steps=['click "Admin"', "sign in"])
    assert [each.query for each in pages.received("/in")] == [{"u": "ann", "p": "her-own-9"}]


def test_a_missing_or_wrong_login_is_named_and_tried_once(page, pages):
    url = pages.add(locked(SAVING), "/app")
    with pytest.raises(SurefootError, match=r"asks for an HTTP sign-in.*http_username.*--inputs"):
        surefoot.web(url, page=page)
    with pytest.raises(SurefootError, match="refused the user name and password") as refusal:
        surefoot.web(url.replace("://", "://zelda:wr0ng-one@"), page=page)
    assert "wr0ng" not in str(refusal.value)
    assert sum(bool(each.headers["Authorization"]) for each in pages.requests) == 1


def test_going_to_another_origin_needs_a_login_of_its_own(page, pages):
    other = pages.add(locked("<h1>Inside</h1>"), "/other", host="localhost")
    with surefoot.web(pages.add("<h1>Home</h1>"), page=page, inputs=LOGIN) as ui:
        assert "only to the origin that it was given for" in ui.do(f"go to {other}").message
        assert sent(pages, "Authorization")["/other"] is None
        assert page.inner_text("h1") == "Home"
        assert ui.do(f"go to {with_login(other)}")
        assert (page.inner_text("h1"), page.evaluate("document.URL")) == ("Inside", other)
    assert not spellings_in(written(), PASSWORD)


def test_a_header_reaches_the_whole_site_and_no_other(page, pages):
    pages.add(Reply("", 302, {"Location": pages.url("/abroad", "localhost")}), "/leaving")
    pages.add(Reply("", 302, {"Location": "/moved"}), "/moving")
    pages.add("<img src=/framed>", "/frame")
    pages.add("fetch('/worked').then(() => postMessage(0))", "/worker.js")
    pages.add(lambda request: f"<p>Key {request.headers['X-Key']}, token {KEY}-b</p>", "/popup")
    url = pages.add(
        f"""<img src=/leaving><img src=/moving><img src='{pages.url("/third?to=127.0.0.1", "localhost")}'>
        <iframe src=/frame></iframe><a href=/popup target=_blank>Open</a>
        <script>worked = new Promise((r) => (new Worker('/worker.js').onmessage = () => r()))</script>""",
        "/home",
    )
    header = {"X-Key": KEY, "Authorization": f"Bearer {KEY}-b"}
    with surefoot.web(url, page=page, header=header) as ui:
        page.evaluate("worked")
        assert ui.do('click "Open"', criterion='"Key" is shown', pictures=True)
        stranger = page.context.browser.new_page()
        stranger.goto(pages.add("<iframe src=/strangers-frame></iframe>", "/stranger"))
        stranger.close()
    page.evaluate("fetch('/afterwards').then(() => 0)")
    without = {"/abroad", "/third", "/stranger", "/strangers-frame", "/afterwards"}
    within = {
        "/home",
        "/leaving",
        "/moving",
        "/moved",
        "/frame",
        "/framed",
        "/worker.js",
        "/worked",
        "/popup",
    }
    assert sent(pages, "X-Key") == dict.fromkeys(without) | dict.fromkeys(within, KEY)
    assert "{header x-key}" in written()
    assert not spellings_in(written(), KEY)


@pytest.mark.parametrize("is_loaded", [True, False])
def test_a_header_on_a_page_that_the_user_loads(is_loaded, page, pages):
    url = pages.add(SAVING)
    if is_loaded:
        page.goto(url)
    with surefoot.web(page=page, header=f"X-Key: {KEY}") as ui:
        if not is_loaded:
            page.goto(url)
        assert ui.do('click "Save"')
    assert sent(pages, "X-Key")["/save"] == KEY


def test_the_users_own_page_is_changed_only_while_the_session_lasts(page, secure):
    url = secure.add(TELLING)
    with pytest.raises(SurefootError, match=r"self-signed.*--ignore-https-errors"):
        surefoot.web(url, page=page)
    with surefoot.web(url, page=page, viewport="390x844", locale="de_de", ignore_https_errors=True):
        assert page.inner_text("p") == "390x844 1.234,5"
    assert secure.requests[0].headers["Accept-Language"].startswith("de-DE")
    assert page.evaluate("[innerWidth, navigator.language == 'de-DE']") == [1280, False]


def test_a_proxy_that_asks_for_a_sign_in_is_named_and_gets_no_login(command, pages):
    pages.add(Reply("", 407, {"Proxy-Authenticate": 'Basic realm="office"'}), "/")
    proxy = {"http_proxy": pages.url(), "no_proxy": ""}
    refusal = command("inspect", url=with_login("http://app.test/"), env=proxy).refusal
    assert "the proxy asks for a sign-in" in refusal
    assert sent(pages, "Proxy-Authorization") == {"/": None}


def test_the_command_and_the_test_that_it_writes_get_in_alike(command, secure, pages):
    secure.add(Reply("", 302, {"Location": pages.url("/abroad", "localhost")}), "/leaving")
    secure.add(locked("Saved"), "/save")
    images = f"<img src=/leaving><img src='{pages.url('/in-the-clear')}'>"
    url = secure.add(locked(images + SAVING + TELLING), "/home")
    finished = command(
        "verify", "--header", f"X-Key: {KEY}", "--header", "X-Other: a,b", "--ignore-https-errors",
        url=with_login(url), viewport="390x844", locale="de-DE", goal='click "Save"',
        criterion='"Saved" and "390x844 1.234,5" are shown', emit_flow="test_it.py",
    )  # fmt: skip
    assert finished.code == 0, finished.stderr
    for secret in (KEY, PASSWORD):
        assert not spellings_in(written() + finished.stdout + finished.stderr, secret)
    launch = {"executable_path": str(find_browser(headless=True))}
    Path("conftest.py").write_text(
        f"import pytest\n@pytest.fixture(scope='session')\ndef browser_type_launch_args(): return {launch}"
    )
    variables = {f"INPUT_{name.upper()}": value for name, value in LOGIN.items()}
    variables |= {"INPUT_HEADER_X_KEY": "another", "INPUT_HEADER_X_OTHER": "c"}
    ran = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "pytest_playwright.pytest_playwright", "test_it.py"],
        env=os.environ | variables | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert "1 passed" in ran.stdout, ran.stdout + written()
    saves = [each.headers for each in secure.received("/save") if each.headers["Authorization"]]
    assert [(each["X-Key"], each["X-Other"], each["Accept-Language"][:5]) for each in saves] == [
        (KEY, "a,b", "de-DE"),
        ("another", "c", "de-DE"),
    ]
    assert [each.headers["X-Key"] for each in pages.requests] == [None] * 4
