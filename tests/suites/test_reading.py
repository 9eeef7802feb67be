"""Suite files: what they mean, and how a faulty one is refused."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import surefoot.suites
from surefoot.api.settings import read_options, resolve
from surefoot.cli import skill
from surefoot.core.errors import UsageError
from surefoot.suites import fields, reading
from surefoot.suites.layers import options_for

ROOT = Path(__file__).parents[2]
SCHEMA = json.loads(Path(surefoot.suites.__file__).with_name("schema.json").read_bytes())
ONE = "tests:\n  - name: a\n    goal: Go\n"


def read(content):
    file = Path("a.surefoot.yaml").absolute()
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    return reading.read_suite(file)


def options(content, **flags):
    suite = read(content)
    return options_for(suite, suite.cases[0].block, resolve(flags)[0], read_options(flags))


BOMB = "x-0: &a0 [x, x]\n" + "".join(f"x-{n}: &a{n} [{f'*a{n - 1}, ' * 30}]\n" for n in range(1, 6))
FAULTS = {
    "empty": ("", 1, 'needs "tests:"'),
    "no tests": ("target: x\ntests: []", 2, 'needs "tests:"'),
    "misspelt": (ONE + "    critereon: x", 4, "the nearest is criterion"),
    "flat url": ("url: x\n" + ONE, 1, 'under "target:"'),
    "bare quotation": (ONE + '    criterion: "Hi" is shown', 4, "single quotes"),
    "cut by a hash": (ONE + "    criterion: order #12 is shown", 4, "drops what follows #"),
    "empty criterion": (ONE + "    criterion:", 4, "is empty"),
    "colon in a step": (ONE + "    steps:\n      - Go\n      - Type this: now", 6, "needs quotes"),
    "steps as text": (ONE + "    steps: '@/etc/steps'", 4, "must be a list"),
    "key twice": (ONE + "    goal: Stop", 4, "given twice"),
    "name twice": (ONE + "  - name: a\n    goal: Go", 4, "line 2 has the same name"),
    "no name": ("tests:\n  - goal: Go", 2, 'needs a "name"'),
    "no task": ("tests:\n  - name: a", 2, "needs a goal"),
    "consent": (ONE + "    allow: [everything]", 4, "must be one of"),
    "budget": (ONE + "    max_steps: many", 4, "whole number"),
    "two targets": ("target: {url: x, device: y}\n" + ONE, 1, "keep one"),
    "input": (ONE + "    inputs:\n      a: b\n      c: [hunter2]", 6, 'entry "c"'),
    "pytest's marker": (ONE + "    tags: [xfail]", 4, "something else to pytest"),
    "variable in a goal": (ONE + "    criterion: I see ${USER}", 4, "add the input user"),
    "no sign-in": (ONE + "    sign_in: true", 4, "has no sign_in"),
    "newer": ("version: 2\n" + ONE, 1, "upgrade"),
    "python tag": (ONE + "    criterion: !!python/object:os.getcwd x", 4, 'starts with "!"'),
    "not UTF-8": (ONE.encode() + "    criterion: 你好".encode("gbk"), 1, "UTF-8"),
    "large": ("#" * (2 << 20) + "\n" + ONE, 1, "2 MiB"),
    "deep": ("x-a: " + "[" * 50_000, 1, "8 levels"),
    "cycle": ("x-a: &a [*a]\n" + ONE, 1, "8 levels"),
    "aliases": ("x-a: &a b\nx-b: [" + "*a," * 5001 + "]", 2, "5,000 YAML aliases"),
    "bomb": (BOMB + ONE, 1, "200,000 values"),
}


@pytest.mark.parametrize(("content", "line", "words"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_with_its_file_and_line(content, line, words):
    with pytest.raises(UsageError, match=rf"^a\.surefoot\.yaml:{line}: .*{re.escape(words)}") as caught:
        read(content)
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_values_stay_as_they_were_written(encoding):
    content = "target: x\r\n" + ONE + "    inputs: {zip: 01234, price: 1.50, on: no, 城市: 台北}  # why\r\n"
    assert [each.value for each in options(content.encode(encoding)).inputs] == [
        "01234",
        "1.50",
        "no",
        "台北",
    ]


def test_a_test_adds_to_its_suite_and_flags_beat_both():
    content = """
target: ${UNSET}
inputs: {user: ann, pin: {env: UNSET}, city: {value: Oslo, secret: false}}
allow: submit
max_steps: 3
x-slow: &slow {max_seconds: 9, max_steps: 4}
tests:
  - {<<: *slow, name: a, goal: Go, target: orders?page=2, inputs: {user: bob}, allow: delete, max_seconds: 7}
"""
    found = options(content, url="localhost:81/shop/", inputs={"pin": "7"}, allow="pay", max_steps=5)
    assert found.url == "http://localhost:81/shop/orders?page=2"
    inputs = {each.name: (each.value, each.secret) for each in found.inputs}
    assert inputs == {"user": ("bob", True), "pin": ("7", True), "city": ("Oslo", False)}
    assert (found.allow, found.max_steps, found.max_seconds) == ({"submit", "delete", "pay"}, 5, 7)


def test_a_variable_is_needed_only_when_its_test_runs(monkeypatch):
    content = "target: http://${HOST}:${PORT:-81}/$${x}\n" + ONE
    monkeypatch.delenv("HOST", raising=False)
    monkeypatch.delenv("PORT", raising=False)
    read(content)
    with pytest.raises(UsageError, match=":1: The variable HOST is not set"):
        options(content)
    monkeypatch.setenv("HOST", "localhost")
    assert options(content).url == "http://localhost:81/${x}"


def test_targets(monkeypatch):
    phone = options("target: x\n" + ONE + "    target: {device: a, app_id: b}", url="y", device="c")
    assert (phone.url, phone.device, phone.app_id) == (None, "c", "b")
    assert options(ONE + "    target: {app: [calc, pad]}").app == ("calc", "pad")
    assert options(ONE, url="localhost:81").url == "localhost:81"
    with pytest.raises(UsageError, match=':2: There is no "target"'):
        options(ONE)
    (page := Path("my page.html").absolute()).touch()
    suite = read("target: my page.html#/a\n" + ONE)
    monkeypatch.chdir("..")
    found = options_for(suite, suite.cases[0].block, resolve({})[0], {})
    assert found.url.replace(" ", "%20") == f"{page.as_uri()}#/a"


def test_names_that_look_alike_get_recordings_of_their_own():
    names = ["Log in", "log in", "log/in", "../..", "登录", "长" * 200]
    suite = read(json.dumps({"tests": [{"name": name, "goal": "Go"} for name in names]}))
    slugs = {case.slug for case in suite.cases}
    assert len(slugs) == len(names)
    assert all(re.fullmatch(r"[\w-]+", slug) and len(slug.encode()) < 200 for slug in slugs)


def test_the_schema_has_the_readers_keys():
    definitions = SCHEMA["$defs"]
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    assert {*SCHEMA["properties"]} == {*reading.SUITE_KEYS}
    assert {*definitions["test"]["properties"]} == {*reading.TEST_KEYS}
    assert {*SCHEMA["properties"]["sign_in"]["properties"]} == {*reading.SIGN_IN_KEYS}
    assert {*definitions["target"]["anyOf"][1]["properties"]} == {*fields.TARGET_KEYS}
    for fault in ("misspelt", "flat url", "no name", "no task", "consent", "budget", "newer"):
        assert not jsonschema.Draft202012Validator(SCHEMA).is_valid(yaml.safe_load(FAULTS[fault][0]))


def test_the_published_suites_are_valid():
    pages = (ROOT / "docs/suites.md").read_text("utf-8") + skill.text()
    blocks = re.findall(r"```yaml\n(.*?)```", pages, re.DOTALL)
    assert len(blocks) >= 2
    for content in (*blocks, (ROOT / "examples/suite/trailhead.surefoot.yaml").read_text("utf-8")):
        assert read(content).cases
        jsonschema.validate(yaml.safe_load(content), SCHEMA)


KEYS = st.sampled_from([*reading.SUITE_KEYS, *reading.TEST_KEYS, *fields.TARGET_KEYS, "env", "value", "<<"])
SHAPES = st.recursive(
    st.sampled_from(["", "x", "true", "3", "${A}", "\0", "[", "//["]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)


@settings(derandomize=True, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck))
@given(st.dictionaries(KEYS, SHAPES, max_size=1), st.dictionaries(KEYS, SHAPES, max_size=1))
def test_any_shape_is_read_or_refused_in_a_sentence(suite, test):
    content = json.dumps({"target": "localhost:81", "tests": [{"name": "a", "goal": "Go", **test}], **suite})
    try:
        outcome = options(content).goal
    except UsageError as error:
        outcome = str(error)
    assert outcome
    assert "\n" not in outcome
