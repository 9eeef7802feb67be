import base64
import html
import json
import re
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.core.action import Action, Effect, Source, Text, Verb
from surefoot.core.result import Named, Step
from surefoot.core.screen import Element, Screen
from surefoot.core.task import Input
from surefoot.safety.redaction import Redactor

quick = settings(derandomize=True, max_examples=150, deadline=None)
values = st.text("abcXYZ0189 !\"#%&'+/<>\\é密碼😀", min_size=6, max_size=24).filter(
    lambda v: len(v.strip()) > 5
)
ENCODINGS = [
    str,
    quote,
    quote_plus,
    html.escape,
    lambda value: quote(quote(value, safe="")),
    lambda value: json.dumps(value)[1:-1],
    lambda value: base64.b64encode(value.encode()).decode(),
    lambda value: base64.urlsafe_b64encode(value.encode()).decode(),
]


def knowing(**inputs):
    redactor = Redactor()
    for name, value in inputs.items():
        redactor.add(Input(name, value))
    return redactor


def page(*names, field=None, states=(), **details):
    elements = [Element(f"t{index}", "text", name) for index, name in enumerate(names)]
    return Screen((*elements, Element("f", "textbox", "Field", field, states=frozenset(states))), **details)


@quick
@given(values, st.sampled_from(ENCODINGS))
def test_a_value_is_hidden_in_every_encoding(value, encode):
    value = value.strip()
    assert knowing(key=value).text(f"got: {encode(value)} ;") == "got: {key} ;"


@quick
@given(
    st.sampled_from(["key", "admin", "1", "k3y-value!", "张三"]), st.text("key admin1{}=,张三", max_size=30)
)
def test_redacting_twice_changes_nothing_that_was_replaced(value, text):
    redactor = knowing(key=value)
    once = redactor.text(text)
    assert redactor.text(once).count("{{key}}") == once.count("{{key}}")
    assert redactor.is_secret(text) == (once != text)


@quick
@given(st.text())
def test_text_without_the_secret_is_untouched(text):
    assert knowing(key="Zq7-unlikely-Zq7").text(text) == text


@pytest.mark.parametrize(
    ("value", "text", "expected"),
    [
        ("ann", "Ann planned the annual review", "{v} planned the annual review"),
        ("ann", "欢迎ann回来", "欢迎{v}回来"),
        ("ann", "/find?q=dear%20ann", "/find?q=dear%20{v}"),
        ("张伟", "歡迎張偉回來", "歡迎{v}回來"),
        ("4242424242424242", "Card 4242 4242 4242 4242.", "Card {v}."),
        ("+1 415 555 0132", "Call 415-555-0132", "Call {v}"),
        ("13800138000", "+86 138-0013-8000", "+86 {v}"),
        ("ann.lee@example.com", "Sent to ann.lee@ex…", "Sent to {v}…"),
        ("sk-live-83hd72", "Key ...hd72", "Key ...{v}"),
        ("two\nlines here", "two lines  here", "{v}"),
        ("wrong", "Wrong password", "Wrong password"),
        (
            "wrong",
            "Error: wrong password, something went wrong.",
            "Error: wrong password, something went wrong.",
        ),
        ("wrong", "/search?q=wrong&page=2", "/search?q={v}&page=2"),
        ("wrong", 'type "wrong" into Password', 'type "{v}" into Password'),
        ("wrong", "log in with password wrong", "log in with password {v}"),
        ("1", "Step 1 of 3 at 127.0.0.1:8000, 1 item", "Step 1 of 3 at 127.0.0.1:8000, 1 item"),
        ("1", "Quantity: 1", "Quantity: {v}"),
        ("admin", "WELCOME, ADMIN. View site", "WELCOME, {v}. View site"),
        ("admin", "Last edited by admin today", "Last edited by {v} today"),
        ("错误", "密码错误次数过多", "密码错误次数过多"),
        ("错误", "在密码框输入「错误」", "在密码框输入「{v}」"),
    ],
)
def test_echoes_are_hidden_and_other_words_are_kept(value, text, expected):
    assert knowing(v=value).text(text) == expected


NOTE = "Leave the parcel with the neighbour's <dog> at number nine, unless it rains"


@pytest.mark.parametrize(
    ("value", "text", "expected"),
    [
        ("Zoë Quill", "/people/zoe-quill/edit", "/people/{~v}/edit"),
        ("Zoë Quill", "Quill, Zoë (2) ZoeQuill.pdf zo%C3%AB_quill", "{~v} (2) {~v}.pdf {~v}"),
        ("Zoë", "Hello, ZOE and Zoey", "Hello, {~v} and Zoey"),
        ("bob.smith", "bob.smith is Bob Smith, not Bob Smithers", "{v} is {~v}, not Bob Smithers"),
        ("07911 284637", "+44 7911 284637", "+44 {~v}"),
        ("14155550132", "(415) 555-0132", "({~v}"),
        ("4929173650284417", "4929 · 1736 · 5028 · 4417, ending 4417", "{~v}, ending 4417"),
        ("4929173650284417", "4929\u20111736\u20115028\u20114417", "{v}"),
        (NOTE, "About Leave the parcel", "About {~v}"),
        (NOTE, "… with the neighbour&#x27;s &lt;dog&gt; at number … (edited)", "… {~v} … (edited)"),
        (NOTE, "Leave the page? It rains", "Leave the page? It rains"),
        ("12 Harbour Road\nBristol", "To 12 Harbour Road", "To {~v}"),
        ("notable", "You are not able to", "You are not able to"),
        ("$500", "Error 500", "Error 500"),
        ("password!", "Password", "Password"),
    ],
)
def test_what_an_app_makes_of_a_value_is_hidden_but_not_called_that_value(value, text, expected):
    redactor = knowing(v=value)
    assert redactor.text(text) == redactor.text(expected) == expected


@settings(quick, max_examples=40)
@given(
    st.lists(st.text("abcdxyzé", min_size=3, max_size=9), min_size=2, max_size=12), st.sampled_from("-_.+")
)
def test_any_slug_is_hidden(words, mark):
    slug = mark.join(words).replace("é", "e")
    assert knowing(v=" ".join(words)).text(f"/1/{slug}/2") in ("/1/{v}/2", "/1/{~v}/2")


def test_a_value_itself_wins_over_a_likeness():
    assert knowing(user="ann.lee", first="Ann", last="Lee").text("Ann Lee") == "{first} {last}"


def test_a_value_spread_over_several_elements_is_hidden():
    redactor = knowing(card="4929173650284417", code="8153")
    boxes = [Element(digit, "textbox", "Digit", digit) for digit in "8153"]
    screen = Screen((*page("4929", "1736", "-", "5028", "4417", "Page", "1").elements, *boxes))
    redactor.observe(screen)
    told = " ".join(each.value or each.name for each in redactor.apply(screen).elements)
    assert told == "{~card} {~card} - {~card} {~card} Page 1 Field {~code} {~code} {~code} {~code}"
    assert redactor.is_secret("8")


def test_a_name_that_is_given_another_value_stands_for_that_one_alone():
    redactor = knowing(user="ann")
    redactor.add(Input("user", "bob"))
    assert redactor.text("ann, bob") == "{earlier user 1}, {user}"
    redactor.add(Input("user", "ann"))
    assert redactor.text("ann, bob") == "{user}, {earlier user 2}"


def test_a_value_inside_a_longer_base64_text_is_hidden():
    for user in ("a", "ab", "abc"):
        assert "{v}" in knowing(v="s3cret-pass").text(
            base64.b64encode(f"{user}:s3cret-pass".encode()).decode()
        )


def test_a_very_long_value_is_hidden_whole():
    value = " ".join(f"word{number}" for number in range(5000))
    assert knowing(v=value).text(f"<{value}>") == "<{v}>"


def test_the_longest_value_wins():
    assert knowing(first="Ann", full="Ann Lee").text("Ann Lee and Ann") == "{full} and {first}"


def test_text_shown_before_an_everyday_value_was_typed_is_the_apps_own():
    redactor = knowing(user="admin")
    redactor.observe(page("Django site admin", url="http://localhost:81/admin/login/"))
    redactor.observe(page("Django site admin", field="admin"))
    redactor.observe(page("admin changed this"))
    assert not redactor.is_secret("Users | Django site admin")
    assert not redactor.is_secret("http://localhost:81/admin/auth/")
    assert redactor.text("admin changed this") == "{user} changed this"


def test_a_field_that_holds_an_everyday_value_is_hidden_beside_a_label_that_is_not():
    redactor = knowing(count="1")
    redactor.observe(page("1"))
    label, field = redactor.apply(page("1", field="1")).elements
    assert (label.name, field.value) == ("1", "{count}")


def test_a_password_field_makes_its_value_secret():
    redactor = Redactor()
    redactor.add(Input("pin", "open-sesame", secret=False))
    assert not redactor.is_secret("open-sesame")
    redactor.observe(page(field="open-sesame", states=["password"]))
    redactor.observe(page(field="typed-by-hand", states=["password"]))
    assert redactor.text("open-sesame typed-by-hand") == "{pin} {password}"


def test_apply_goes_deep_and_keeps_the_vocabulary():
    redactor = knowing(a="button", b="click", c="ann")
    redactor.add(Input("city", "Paris", secret=False))
    step = Step(Verb.CLICK, Named("button", "Hi ann"), Source.LITERAL, 1.0, ["ann"], Effect.CHANGED, {})
    hidden = redactor.apply({"steps": [step]})["steps"][0]
    assert (hidden.action, hidden.target, hidden.commands) == (Verb.CLICK, Named("button", "Hi {c}"), ["{c}"])
    assert redactor.apply(Action(Verb.TYPE, text=Text("ann", "c"))).text == Text("{c}", "c")
    assert redactor.apply(Input("ann", "ann")) == Input("ann", "{ann}")
    assert redactor.apply(Text("Paris", "city")).value == "Paris"


def after_typing(value, *before):
    redactor = knowing(v=value)
    redactor.observe(Screen(tuple(Element(name, "link", name) for name in before)))
    redactor.observe(page(field=value))
    return redactor


@pytest.mark.parametrize(
    ("value", "text", "expected"),
    [
        ("Ottoline Fairweather", "Thanks, Ottoline! /u/fairweather", "Thanks, {~v}! /u/{~v}"),
        ("Zoë Quill", "Hi ZOE, ?n=dear%20Zo%C3%AB", "Hi {~v}, ?n=dear%20{~v}"),
        ("kraxley@mail.example", "Hello kraxley, see your mail", "Hello {~v}, see your mail"),
        ("欧阳修文", "歡迎，陽修文", "歡迎，{~v}"),
        ("欧阳婧雯", "欢迎婧雯女士", "欢迎{~v}女士"),
        ("sk_live_Hq72mZp04TtyW8c3", "Saved Hq72mZ, 2mZp04T", "Saved {~v}, {~v}"),
        ("kqzvwmxrtp", "Saved kqzv••••", "Saved {~v}••••"),
        ("87345", "$87,345.00, 87.345 €, not 187,345", "${~v}, {~v} €, not 187,345"),
        ("张伟明", "你好，伟明", "你好，{~v}"),
        ("4929173650284417", "Visa 4417, ****4417, xxxx4417, ••17", "Visa {~v}, ****{~v}, xxxx{~v}, ••{~v}"),
        (
            "4929173650284417",
            "Order 14417 of 17 at http://localhost:4417/",
            "Order 14417 of 17 at http://localhost:4417/",
        ),
        ("13912348000", "139****8000 尾號8000", "139****{~v} 尾號{~v}"),
        ("sk-live-83hd72", "Key ending in hd72", "Key ending in {~v}"),
        ("582", "We kept the code 582 for you, not 5820", "We kept the code {v} for you, not 5820"),
        ("500", "Error 500 came back", "Error 500 came back"),
        ("New order 2027", "New user, order list, 2027", "New user, order list, 2027"),
        (NOTE, "The parcel is at the door", "The parcel is at the door"),
    ],
)
def test_a_part_that_gives_a_value_away_is_hidden(value, text, expected):
    redactor = after_typing(value)
    assert redactor.text(text) == redactor.text(expected) == expected


def test_a_word_that_the_app_used_before_the_value_was_typed_is_its_own():
    redactor = after_typing("Teal Teapot", "Teal Kettle", "Teal Teapot")
    assert redactor.text("Teal Kettle, your teapot") == "Teal Kettle, your {~v}"


@settings(quick, max_examples=50)
@given(st.lists(st.from_regex("[A-Z][qxz][a-zé]{2,8}", fullmatch=True), min_size=2, max_size=4), st.data())
def test_any_word_of_a_name_is_hidden(words, data):
    word = data.draw(st.sampled_from(words))
    assert after_typing(" ".join(words)).text(f"Dear {word}!") == "Dear {~v}!"


@pytest.mark.parametrize(
    "address",
    [
        "/cb?access_token=<f00dfeed>&page=2",
        "/cb#id_token=<eyJhbGciOi.eyJzdWIi.c2ln>",
        "/in?code=<83jd72kq>&X-Amz-Signature=<0a1b2c3d4e>",
        "/in?next=%2Fcb%3Ftoken%3D<f00dfeed>%26page%3D2",
        "/file?t=<Zk3P9xQv7LmB2wRt8YcN4a>",
        "/share/<Zk3P9xQv7LmB2wRt8YcN4a>/view",
        "/reset/MQ/<c3k2ab-5f1e9d0c7b3a4f6e8d2c1b0a9f8e7d6c>/",
        "http://ann:<open-sesame>@localhost/",
        "/orders/1042?sort=name&code=US&key=title&q=blue+mug",
        "/runs/3f2b8c1e-9d4a-4e6f-8a7b-1c2d3e4f5a6b",
        "/commit/74dad23f1e9d0c7b3a4f6e8d2c1b0a9f8e7d6c5b",
        "/wiki/HowToInstallPython3OnWindows10",
    ],
)
def test_a_token_in_an_address_is_hidden_and_an_id_is_not(address):
    expected = re.sub("<.*?>", "{~token}", address)
    assert Redactor().apply([re.sub("[<>]", "", address), expected]) == [expected, expected]


def test_a_token_that_is_an_input_has_that_name():
    assert knowing(key="f00dfeed1").text("/cb?token=f00dfeed1") == "/cb?token={key}"


def test_a_word_that_the_user_wrote_out_is_not_hidden():
    redactor = after_typing("Teal Teapot")
    redactor.spare('type "Teal Teapot" into Name and select "Teal"')
    assert redactor.text("Teal, Teapot") == "{~v}"
    assert redactor.text("A teapot in teal") == "A {~v} in teal"
