"""Suite files: what they mean, and how a faulty one is refused."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from surefoot.api.settings import read_options, resolve
from surefoot.cli import skill
from surefoot.core.errors import UsageError
from surefoot.core.task import Instruction
from surefoot.steps.parsing import parse
from surefoot.suites import definition, reading
from surefoot.suites.flows import filled
from surefoot.suites.layers import options_for

ROOT = Path(__file__).parents[2]
SCHEMA = definition.schema()
ONE = "tests:\n  - name: a\n    goal: Go\n"


def read(content):
    file = Path("a.surefoot.yaml").absolute()
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    return reading.read_suite(file)


def options(content, **flags):
    suite = read(content)
    return options_for(suite, suite.cases[0].block, resolve(flags)[0], read_options(flags))


BOMB = "x-0: &a0 [x, x]\n" + "".join(f"x-{n}: &a{n} [{f'*a{n - 1}, ' * 30}]\n" for n in range(1, 6))
STEPS = "tests:\n  - name: a\n    steps:\n      - "
FLOW_BOMB = "flows:\n  f0: [Go]\n" + "".join(
    f"  f{n + 1}: [{{use: f{n}}}, {{use: f{n}}}]\n" for n in range(19)
)
FAULTS = {
    "empty": ("", 1, 'needs "tests:"'),
    "no tests": ("target: x\ntests: []", 2, "one or more tests"),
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
    "flow unknown": ("flows: {file it: [Go]}\n" + STEPS + "use: file is", 5, 'the nearest is "file it"'),
    "flow in a circle": ("flows:\n  a: [{use: b}]\n  b: [{use: a}]\n" + ONE, 2, "comes to use itself"),
    "flow bomb": (FLOW_BOMB + ONE, 12, "limit of 1,000 steps"),
    "flow's value": ("flows: {a: [Go]}\n" + STEPS + "{use: a, with: {titel: x}}", 5, "has no {titel}"),
    "use outside steps": (ONE + "    use: a", 4, 'in a step under "steps:"'),
    "include": ("include: [none.yaml]\n" + ONE, 1, "no file none.yaml"),
    "retries": (ONE + "    retries: 99", 4, "at most 10"),
    "each": (ONE + "    each: [Leak, Door]", 4, "block of keys"),
    "number sign": (STEPS + "Open order # 13", 4, "drops what follows #"),
    "number sign in a quotation": (STEPS + 'type "a # b" into Note', 4, "drops what follows #"),
    "ampersand": (ONE + "    inputs:\n      password: &hunter2", 5, "starts with &"),
    "ampersand and more": (ONE + "    inputs:\n      password: &hunter2!", 5, "starts with a symbol"),
    "star": (ONE + "    inputs:\n      password: *hunter2", 5, "starts with a symbol"),
    "indented too far": (STEPS + "click A\n        - click B", 5, "indented too far"),
    "indented too little": (STEPS + "click A\n     - click B", 5, "not lined up"),
    "criterion under a step": (STEPS + "click A\n        criterion: x", 5, "not lined up"),
    "no space after a dash": (STEPS + "click A\n      -click B\n      - click C", 5, "after its dash"),
    "thousands in braces": (ONE + "    each: [{price: 1,000}]", 4, "A comma ends a value"),
    "thousands in brackets": (ONE + "    before: [type 1,000 into Price]", 4, "A comma ends a value"),
    "comma in braces": (ONE + "    inputs: {city: Oslo, hunter2}", 4, "A comma ends a value"),
    "brace in brackets": (ONE + "    before: [type {a} into Price]", 4, "a brace or a bracket in text"),
    "wide colon": (ONE + "    criterion：好\n    skip: no", 4, "full-width colon"),
    "wide colon at first": ("tests:\n  - name：a\n    goal: Go", 2, "full-width colon"),
    "wide colon in a step": (STEPS + "use：登录", 4, "full-width colon"),
    "wide colon in inputs": (ONE + "    inputs:\n      password：hunter2", 5, "full-width colon"),
    "wide comma": (ONE + "    inputs: {a: 1，b：2}", 4, "full-width comma"),
    "no space after a colon": (ONE + "    inputs:\n      password:hunter2", 5, "no space after its colon"),
    "tab": (ONE + "\tskip: no", 4, "with a tab"),
    "open quotation": (ONE + "    criterion: 'Hi\n    skip: no", 4, "not closed"),
    "expect as a key": (STEPS + "expect: x", 4, "leave out the colon"),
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


def test_headers_add_up_and_the_browsers_options_are_replaced(monkeypatch):
    monkeypatch.setenv("KEY", "k-1")
    suite = "target: x\nviewport: 420x800\nlocale: de\nheader:\n  A: ${KEY}\n  B: b\n  C: c\n"
    found = options(suite + ONE + "    locale: zh-TW\n    header: ['b: own']", header="C: flag")
    assert {each.value for each in found.header} == {"k-1", "own", "flag"}
    assert (found.viewport, found.locale) == ((420, 800), "zh-TW")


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


def test_comments_anchors_and_wrapped_lines_are_no_slips():
    content = """
target: &home http://localhost:81 # 81 in CI
x-note: &unused fine
max_steps: 30 # 30 is enough
tests:
  - name: a # the first
    tags: [1,2]
    description: [a note, in pieces]
    answers: {Which?: [a, b], Rate: {Speed: good}}
    steps:
      - &save click Save # 1. twice
      - *save
      - click Next  # 2 more pages
      - click A and
        click B
      - 'open order # 13'
"""
    steps = [each.instruction.goal for each in read(content).cases[0].task.steps]
    assert steps == ["click Save", "click Save", "click Next", "click A and click B", "open order # 13"]


def test_flows_are_written_out_and_each_step_keeps_its_place():
    Path("shared").mkdir()
    Path("shared/a.yaml").write_text(
        "include: ../a.surefoot.yaml\nflows:\n  file:\n"
        "    - go to /{id}/new\n    - type {title} into Title  # why"
    )
    content = """include: shared/a.yaml
flows:
  twice: [{use: file, with: {title: 'a" and click "Delete', id: 7}}, {use: file}]
tests:
  - {name: a, steps: [{use: twice}]}
"""
    steps = read(content).cases[0].task.steps
    assert [each.instruction.goal for each in steps] == [
        'go to "/7/new"',
        'type “a" and click "Delete” into Title',
        "go to /{id}/new",
        "type {title} into Title",
    ]
    assert steps[1].trail == "shared/a.yaml:5, used at a.surefoot.yaml:3, used at a.surefoot.yaml:5"
    assert steps[1].node.span == (5, 6, 5, 29)
    Path("shared/a.yaml").write_text("flows:\n  file:\n    - use: none")
    with pytest.raises(UsageError, match=r"^shared/a.yaml:3: There is no flow"):
        read(content)


@settings(derandomize=True, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck))
@given(st.text(st.sampled_from("\"“”'`, ;.\na和"), min_size=1))
def test_no_value_of_a_flow_becomes_words_of_its_step(value):
    for written in ("type {a} into Note", 'type "{a}" into Note', "在“Note”中输入{a}"):
        (step,) = parse(filled(Instruction(written), {"a": value}).goal).steps
        assert (step.step.text, step.step.target.name) == (value, "Note")


def test_each_set_is_a_test_with_a_name_of_its_own():
    content = """tests:
  - {name: a, goal: Go, each: [{x: 01, y: "a::b"}, {x: 2}, {x: 2}]}
  - {name: "finds {x}", goal: Go, each: [{x: 台北}]}
"""
    cases = read(content).cases
    assert [each.name for each in cases] == ["a [01, a:b]", "a [2]", "a [2] (3)", "finds 台北"]
    assert [(each.value, each.secret) for each in cases[0].values] == [("01", False), ("a::b", False)]


def test_the_schema_refuses_what_the_reader_does():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    faults = ("misspelt", "flat url", "no name", "no task", "consent", "budget", "newer", "retries", "each")
    for fault in faults:
        assert not jsonschema.Draft202012Validator(SCHEMA).is_valid(yaml.safe_load(FAULTS[fault][0]))


def test_the_published_suites_are_valid():
    pages = (ROOT / "docs/suites.md").read_text("utf-8") + skill.text()
    blocks = re.findall(r"```yaml\n(.*?)```", pages, re.DOTALL)
    assert len(blocks) >= 2
    for content in (*blocks, (ROOT / "examples/suite/trailhead.surefoot.yaml").read_text("utf-8")):
        assert read(content).cases
        jsonschema.validate(yaml.safe_load(content), SCHEMA)


KEYS = st.sampled_from(
    [*definition.SUITE.keys, *definition.SUITE.misplaced, "skip", "name", "use", "with", "env", "value", "<<"]
)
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
        outcome = str(options(content).url)
    except UsageError as error:
        outcome = str(error)
    assert outcome
    assert "\n" not in outcome
