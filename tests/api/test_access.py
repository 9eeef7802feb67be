"""Reading the options and addresses by which a browser gets into an app."""

from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot import UsageError
from surefoot.api.access import access_of
from surefoot.api.settings import resolve
from surefoot.core.access import Header, Login, split_login
from surefoot.surfaces.web.addresses import explain_load_failure, origin_of


def options(**given):
    return resolve(given)[0]


@pytest.mark.parametrize("size", ["390x844", "390×844", (390, 844), {"width": 390, "height": 844}])
def test_a_viewport(size):
    assert options(viewport=size).viewport == (390, 844)


@pytest.mark.parametrize("header", ["A: x\nB:y, z", ["a: old", "A: x", "B: y, z"], {"A": "x", "B": "y, z"}])
def test_headers(header):
    assert options(header=header).header == (Header("A", "x"), Header("B", "y, z"))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("viewport", each) for each in ("390", "0x0", "390x844x2", "1.5x900", {"w": 1})),
        *(("locale", each) for each in ("German", "de-DE.UTF-8", 7)),
        *(("header", each) for each in ("hunter2", "A b: hunter2", "A:", "A: hunter2é", "Host: hunter2")),
        ("header", {"A": "hunter2\r\nB: c"}),
    ],
)
def test_a_bad_value_is_refused_without_being_repeated(name, value):
    with pytest.raises(UsageError, match=f"^{name} ") as refusal:
        options(**{name: value})
    assert "hunter2" not in str(refusal.value)


def test_a_settings_file_can_neither_trust_a_certificate_nor_send_a_header(tmp_path):
    (tmp_path / "surefoot.toml").write_text('ignore_https_errors = true\nheader = "A: b"\nlocale = "zh_tw"')
    found, notes = resolve({})
    assert (found.ignore_https_errors, found.header, found.locale, len(notes)) == (False, (), "zh-TW", 2)


@settings(derandomize=True, max_examples=100)
@given(st.text(min_size=1), st.text(), st.sampled_from(["", "http://", "HTTPS://"]))
def test_any_login_comes_out_of_an_address(username, password, scheme):
    address = f"{scheme}{quote(username, safe='')}:{quote(password, safe='@:')}@host:81/a@b?c=d@e"
    assert split_login(address) == (f"{scheme}host:81/a@b?c=d@e", Login(username, password))


@pytest.mark.parametrize(
    "address",
    ["http://host/a:b@c", "a@2x.html", "data:text,a:b@c", "file:///a:b@c", r"C:\a@b", "http://a?b@c"],
)
def test_an_address_with_no_login(address):
    assert split_login(address) == (address, None)


def test_the_inputs_give_a_login_only_where_it_is_plain_which():
    assert access_of(options(inputs={"user": "a", "password": "b"})).form_login() == Login("a", "b")
    assert access_of(options(inputs={"user": "a", "password": "b", "new password": "c"})).form_login() is None
    with pytest.raises(UsageError, match="http_password"):
        access_of(options(inputs={"http_username": "a"}))


def test_an_origin_is_spelled_as_the_browser_does():
    assert origin_of("HTTPS://a:b@Bücher.example:443/x") == "https://xn--bcher-kva.example"
    assert origin_of("http://[::1]:81/") == "http://[::1]:81"


@pytest.mark.parametrize(
    ("code", "cure"),
    [
        ("ERR_CERT_DATE_INVALID", "--ignore-https-errors"),
        ("ERR_CERT_REVOKED", "--ignore-https-errors"),
        ("ERR_PROXY_CONNECTION_FAILED", "no_proxy"),
        ("ERR_SSL_PROTOCOL_ERROR", "http://"),
        ("ERR_EMPTY_RESPONSE", "that the app is up"),
    ],
)
def test_a_failure_names_its_cure(code, cure):
    assert cure in explain_load_failure(f"Page.goto: net::{code} at https://app.test/ERR_CERT")
