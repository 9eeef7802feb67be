"""Whatever the text, Maestro must read it back as that text."""

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.core.action import Text
from surefoot.core.task import Input
from surefoot.language import maestro
from surefoot.records.flows.variables import Variables
from tests.surfaces.mobile.fake.finding import fits
from tests.surfaces.mobile.fake.scripts import evaluate

PIECES = [
    "${",
    "}",
    "$",
    "\\",
    "\\Q",
    "\\E",
    "{",
    ".*",
    "(",
    "[",
    "|",
    '"',
    "'",
    "\n",
    "#",
    ": ",
    "no",
    "0123",
    "验",
    "😀",
    "\x85",
]
awkward = st.lists(st.sampled_from(PIECES) | st.characters(codec="utf-8"), min_size=1, max_size=8).map(
    "".join
)
seeded = settings(derandomize=True, deadline=None, max_examples=250, database=None)
SECRET = "Zq7.secret+Value"


def through_maestro(written, **variables):
    _, commands = yaml.safe_load_all(maestro.flow({"appId": "any"}, [{"inputText": written}]))
    return evaluate(commands[0]["inputText"], variables)


def variables():
    return Variables([Input("user", SECRET)], lambda text: text.replace(SECRET, "{user}"))


@seeded
@given(awkward)
def test_typed_text(text):
    assert through_maestro(maestro.literal(text)) == text


@seeded
@given(awkward)
def test_a_selector_matches_its_text_and_no_more(text):
    pattern = through_maestro(maestro.pattern(text))
    assert fits(pattern, text)
    assert not fits(pattern, f"{text}x")
    assert not fits(pattern, text[:-1] + "☃")


@seeded
@given(awkward, awkward)
def test_text_around_an_input(before, after):
    text, other = f"{before} {SECRET} {after}", "a.b*"
    written = variables().literal(text), variables().pattern(text)
    assert SECRET not in str(written)
    literal, pattern = (through_maestro(each, MAESTRO_USER=other) for each in written)
    assert literal == text.replace(SECRET, other)
    assert fits(pattern, literal)
    assert not fits(pattern, text.replace(SECRET, "axbb"))


def test_each_input_gets_a_variable_of_its_own_that_maestro_does_not_use():
    names = ["phone number", "phone-number", "手机号", "密码", "api url"]
    known = Variables([Input(name, name) for name in names], str)
    typed = [known.typed(Text(name, name), is_password=False) for name in names]
    typed += [known.typed(Text(value), is_password=True) for value in ("old", "new", "new")]
    wanted = "PHONE_NUMBER PHONE_NUMBER_2 INPUT INPUT_2 INPUT_API_URL PASSWORD PASSWORD_2 PASSWORD_2"
    assert typed == [f"${{MAESTRO_{name}}}" for name in wanted.split()]
