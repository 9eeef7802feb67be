"""Going to an address, and reloading."""

import socket

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.core.deadline import Deadline
from surefoot.core.errors import Obstructed
from surefoot.surfaces.web import open_web
from surefoot.surfaces.web.addresses import resolve
from tests.support.pages import Reply

GUARDED = "<input aria-label=Note><script>onbeforeunload = (e) => e.preventDefault()</script>"


@pytest.fixture
def refusing():
    """The address of a port that this test holds, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("/orders", "http://app.test/orders"),
        ("orders.html?a=b\\c", "http://app.test/shop/orders.html?a=b\\c"),
        ("../index.php", "http://app.test/index.php"),
        ("v1.2/notes", "http://app.test/shop/v1.2/notes"),
        ("./readme.md", "http://app.test/shop/readme.md"),
        ("#top", "http://app.test/shop/cart?n=1#top"),
        ("#", "http://app.test/shop/cart?n=1#"),
        ("localhost/x", "http://localhost/x"),
        ("localhost:8000/x", "http://localhost:8000/x"),
        ("[::1]:8000", "http://[::1]:8000"),
        (" example.com/x ", "https://example.com/x"),
        ("\\\\other.test/x", "http://other.test/x"),
    ],
)
def test_an_address_is_read_as_a_link_unless_it_is_a_bare_host(address, url):
    assert resolve(address, "http://app.test/shop/cart?n=1") == url


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(
        st.sampled_from([*"/\\:.#?[@ \t\n\x00\x01é", "java", "script", "file", "data", "http", "1", "%2e"]),
        max_size=7,
    ).map("".join)
)
def test_nothing_but_a_web_address_comes_of_any_text(address):
    try:
        url = resolve(address, "http://app.test/a")
    except Obstructed:
        return
    assert url.startswith(("http://", "https://"))


@pytest.mark.parametrize(
    "address", ["javascript:document.title='x'", "java\nscript:void(0)", "data:text/html,x", "about:blank"]
)
def test_other_schemes_are_refused(show, address):
    ui = show("<h1>Home</h1>")
    with pytest.raises(Obstructed, match="only http and https"):
        ui.act("go_to", text=address)
    assert (ui.look().title, ui.texts) == ("", ["Home"])


def test_going_keeps_the_session_and_waits_for_the_pages_requests(show, pages):
    pages.add(
        "<p id=p></p><script>fetch('/x?delay=200').then(() => (p.textContent = sessionStorage.who))</script>",
        "/orders",
    )
    ui = show("<h1>Home</h1><script>sessionStorage.who = 'Ada'</script>")
    ui.act("go_to", text="/orders")
    assert (ui.texts, ui.effect, ui.receipt.commands) == (["Ada"], "navigated", ("go to <text>",))


def test_a_reload_and_a_fragment_are_navigations_though_nothing_looks_different(show, pages):
    ui = show(pages.add("<h1>Home</h1>", "/home"))
    ui.act("reload")
    assert (ui.effect, len(pages.received("/home"))) == ("navigated", 2)
    for _ in range(2):
        assert ui.act("go_to", text="#end").url.endswith("/home#end")
        assert (ui.effect, len(pages.received("/home"))) == ("navigated", 2)
    ui.act("reload")
    assert (ui.effect, len(pages.received("/home"))) == ("navigated", 3)


def test_a_refused_connection_leaves_the_page_as_it_was(show, refusing):
    ui = show("<input aria-label=Note><script>window.born = Math.random()</script>")
    born = ui.run("born")
    with pytest.raises(Obstructed, match="nothing is listening"):
        ui.act("go_to", text=f"{refusing}/x")
    assert ui.act("type", "Note", "still here").elements[0].value == "still here"
    assert ui.run("born") == born


def test_a_reload_of_an_app_that_has_stopped_leaves_its_page(show, pages):
    ui = show("<h1>Home</h1>")
    pages.close()
    with pytest.raises(Obstructed, match="nothing is listening"):
        ui.act("reload")
    assert (ui.look().url[:5], ui.texts) == ("http:", ["Home"])


def test_the_apps_own_error_page_is_shown_and_the_browsers_is_not(show, pages):
    ui = show("<h1>Home</h1>")
    with pytest.raises(Obstructed, match="ERR_TOO_MANY_REDIRECTS"):
        ui.act("go_to", text=pages.add(Reply("", 302, {"Location": "/loop"}), "/loop"))
    assert (ui.look().url[:5], ui.texts) == ("http:", ["Home"])
    assert ui.act("go_to", text=pages.add(Reply("<h1>No such order</h1>", 404))).status == 404


def test_a_reload_never_sends_a_form_again(show, pages):
    pages.add("<h1>Paid</h1><form method=post action=/again><button>More</button></form>", "/pay")
    ui = show("<form method=post action=/pay><button>Pay</button></form>")
    ui.click("Pay")
    with pytest.raises(Obstructed, match="would send again"):
        ui.act("reload")
    ui.look()
    ui.click("More")
    assert (len(pages.received("/pay")), len(pages.received("/again"))) == (1, 1)


@pytest.mark.parametrize("verb", ["go_to", "reload"])
def test_a_page_may_ask_before_it_is_left(show, pages, verb):
    ui = show(GUARDED)
    ui.act("type", "Note", "draft")
    for answer, value in (("Cancel", "draft"), ("Leave", "")):
        ui.act(verb, text=pages.add(GUARDED))
        assert ui.effect == "changed"
        ui.click(answer)
        assert ui.get("Note").value == value


def test_a_load_that_fails_after_the_question_is_obstructed_too(show, refusing):
    ui = show(GUARDED)
    ui.act("type", "Note", "draft")
    ui.act("go_to", text=refusing)
    with pytest.raises(Obstructed, match="nothing is listening"):
        ui.click("Leave")
    assert ui.look().elements[0].value == "draft"


def test_a_page_that_greets_with_an_alert_was_loaded(show, pages):
    ui = show("<h1>Home</h1>")
    ui.act("go_to", text=pages.add("<script>alert('Hello')</script><h1>Orders</h1>"))
    assert (ui.effect, ui.texts) == ("navigated", ["Hello"])
    ui.click("OK")
    assert ui.texts == ["Orders"]


def test_a_file_leads_only_to_files_in_its_folder(page, tmp_path):
    from tests.surfaces.web.conftest import Tester

    (folder := tmp_path / "app").mkdir()
    for file in (folder / "one.html", folder / "two 2.html", tmp_path / "private.html"):
        file.write_text(f"<h1>{file.stem}</h1>")
    (folder / "link.html").symlink_to(tmp_path / "private.html")
    ui = Tester(open_web(str(folder / "one.html"), page=page, deadline=Deadline(30)))
    outside = ("../private.html", "%2e%2e/private.html", "..\\private.html", "link.html")
    for address in (*outside, str(tmp_path / "private.html"), (folder / "one.html").as_uri(), "none.html"):
        with pytest.raises(Obstructed, match=r"not in the folder|only http|no such file"):
            ui.act("go_to", text=address)
    ui.act("go_to", text="two 2.html")
    ui.act("reload")
    assert ui.texts == ["two 2"]
    ui.surface.close()
