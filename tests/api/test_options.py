import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot import UsageError
from surefoot.api.options import OPTIONS, Reach, flag
from surefoot.api.settings import read_options, resolve
from surefoot.api.tasks import build_task
from surefoot.core.task import Input, Instruction, Sensitive

quick = settings(derandomize=True, max_examples=150, deadline=None)
keys = st.sampled_from(["value", "env", "desc", "secret", "goal", "criterion", "x"])
documents = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text() | st.just("hunter2"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
)


def options(**given):
    return resolve(given)[0]


def test_inputs_in_every_form(monkeypatch):
    monkeypatch.setenv("PIN", "0042")
    text = """{"user": "ann", "price": 1.50, "age": 41, "pin": {"env": "PIN", "desc": "the card's PIN"},
               "city": {"value": "台北", "secret": false}}"""
    assert options(inputs=text).inputs == (
        Input("user", "ann"),
        Input("price", "1.50"),
        Input("age", "41"),
        Input("pin", "0042", "the card's PIN"),
        Input("city", "台北", secret=False),
    )


@pytest.mark.parametrize("number", ["0.0000001", "1e3", "-0", "12345678901234567890123"])
def test_a_number_is_typed_as_it_was_written(number):
    assert options(inputs=f'{{"n": {number}}}').inputs == (Input("n", number),)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.json", '```json\n{"Q?": "A"}\n```', "``` lines"),
        ("a.yaml", "```yaml\nQ?: A\n```", "``` lines"),
        ("a.json", '{"Q?": "A",\n}', "remove the comma"),
        ("a.json", '// mine\n{"Q?": "A"}', "no comments"),
        ("a.json", "{“Q?”: “A”}", "straight double quotes"),
        ("a.json", " ", "is empty"),
        ("a.yaml", "Q?: A\nWho calls?: Warden #1", "# on line 2"),
    ],
)
def test_a_slip_in_a_file_is_named(name, content, cause):
    Path(name).write_text(content, "utf-8")
    with pytest.raises(UsageError, match=cause):
        options(answers=name)


@pytest.mark.parametrize(
    "given", [{"criterion": "a" * 2001}, {"steps": [{"goal": "a", "criterion": "a" * 2001}]}]
)
def test_a_criterion_that_is_too_long_is_refused_before_any_action(given):
    with pytest.raises(UsageError, match="2,000"):
        options(**given)


def test_a_settings_key_of_many_parts_is_refused_before_it_is_parsed():
    Path("surefoot.toml").write_text("a." * 20_000 + "a = 1")
    with pytest.raises(UsageError, match="limit"):
        options()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_json_file_as_windows_saves_it(encoding):
    Path("steps.json").write_bytes('[\r\n"登录",\r\n{"goal": "b", "criterion": "c"}\r\n]'.encode(encoding))
    assert options(steps="@steps.json").steps == (Instruction("登录"), Instruction("b", "c"))


@pytest.mark.parametrize(
    "inputs",
    [
        '{"password": "hunter2"',
        "{'password': 'hunter2'}",
        "hunter2",
        '["hunter2"]',
        '{"password": ["hunter2"]}',
        '{"password": {"hunter2": 1}}',
        '{"password": {"env": "hunter2"}}',
        '{"password": {"value": "hunter2", "env": "HOME"}}',
        '{"password": {"value": "x", "secret": "hunter2"}}',
        '{"password": "hunter2", "password": "hunter2"}',
        '{"password": "hunter2\\ud800"}',
        pytest.param('{"password": "' + "hunter2" * 20_000 + '"}', id="long"),
        pytest.param("[" * 200_000, id="deep"),
        pytest.param(" " * 2_000_000, id="large"),
    ],
)
def test_bad_inputs_are_refused_without_an_echo(inputs):
    with pytest.raises(UsageError, match=r"^inputs ") as refusal:
        options(inputs=inputs)
    assert "hunter2" not in str(refusal.value)


@quick
@given(st.sampled_from(sorted(OPTIONS)), documents, st.booleans())
def test_any_value_is_read_or_refused(name, value, as_json):
    try:
        read = read_options({name: json.dumps(value) if as_json else value})
    except UsageError as error:
        message = str(error)
    else:
        assert set(read) <= {name}
        return
    assert message.startswith(name)
    assert name != "inputs" or "hunter2" not in message


@quick
@given(st.dictionaries(st.from_regex(r"[a-z密码]{1,8}", fullmatch=True), st.text()))
def test_input_values_survive_json(named):
    assert {each.name: each.value for each in read_options({"inputs": json.dumps(named)})["inputs"]} == named


def test_a_flag_beats_the_environment_which_beats_the_file(monkeypatch):
    Path("surefoot.toml").write_bytes(b"\xef\xbb\xbfmax-steps = 1\r\nmax_seconds = 1\r\nheaded = true\r\n")
    monkeypatch.setenv("SUREFOOT_MAX_STEPS", "2")
    monkeypatch.setenv("SUREFOOT_MAX_SECONDS", "2")
    chosen = options(max_steps=3)
    assert (chosen.max_steps, chosen.max_seconds, chosen.headed) == (3, 2, True)


def test_the_file_is_found_from_a_subfolder(tmp_path, monkeypatch):
    Path("surefoot.toml").write_text('output = "out"')
    Path("sub").mkdir()
    monkeypatch.chdir("sub")
    assert options().output == tmp_path / "out"


def test_the_file_cannot_consent_or_name_an_address():
    Path("surefoot.toml").write_text(
        'yes = true\nallow = ["delete"]\ncdp = "http://127.0.0.1:1"\nprofile = "p"'
    )
    chosen, notes = resolve({"goal": "Delete it"})
    assert (build_task(chosen).allow, chosen.cdp, chosen.profile, len(notes)) == (frozenset(), None, None, 4)


@pytest.mark.parametrize(
    ("content", "message"),
    [("max_step = 3", "nearest is max_steps"), ("a = ", "not valid TOML"), ("headed = 3", "true or false")],
)
def test_a_bad_settings_file_is_named(content, message):
    Path("surefoot.toml").write_text(content)
    with pytest.raises(UsageError, match=rf"surefoot\.toml.*{message}"):
        options()


def test_the_default_budget_grows_with_the_instructions():
    assert [build_task(options(steps=["a"] * count)).max_steps for count in (1, 2, 5)] == [16, 16, 40]
    assert build_task(options(steps=["a"] * 5, max_steps=0)).max_steps == 0


def test_consent():
    assert options(allow=["delete, pay", "exit"]).allow == {"delete", "pay", "exit"}
    assert build_task(options(goal="a", yes=True)).allow == set(Sensitive)


@pytest.mark.parametrize("name", [name for name, option in OPTIONS.items() if option.reach > Reach.PYTHON])
def test_the_reference_says_where_each_option_can_be_set(name):
    page = (Path(__file__).parents[2] / "docs" / "reference.md").read_text("utf-8")
    (row,) = [
        line for line in page.splitlines() if line.startswith((f"| `{flag(name)}`", f"| `{flag(name)} "))
    ]
    place = {Reach.FLAG: "flag", Reach.ENVIRONMENT: "environment", Reach.FILE: "file"}[OPTIONS[name].reach]
    assert row.endswith(f"| {place} |")
