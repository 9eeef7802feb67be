"""Writing suites, which needs no app: what is written is read back by the suites' own reader."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from surefoot import UsageError
from surefoot.api.options import Options
from surefoot.core.step import Do, Step, Target
from surefoot.core.task import Input
from surefoot.kept.journal import Entry, Journal
from surefoot.kept.saving import save
from surefoot.language.templates import escape
from surefoot.safety.redaction import Redactor
from surefoot.steps.parsing import parse
from surefoot.steps.refs import Refs
from surefoot.suites.reading import read_suite

FILE = Path("shop.surefoot.yaml")
CLICK = Entry(Step(Do.CLICK, Target("Save")))
OLD = "tests:\n  - name: Old  # mine\n    goal: |\n      Open the shop\n"


def saved(*entries, name=None, url="http://localhost:8000/", file=FILE):
    journal, redactor = Journal(), Redactor()
    journal.attach(Refs(), redactor)
    journal.entries += entries
    for each in (each for entry in entries for each in entry.inputs):
        redactor.add(each)
    return save(file, name, journal, Options(url=url), redactor)


@pytest.mark.parametrize(
    "old",
    [
        f"# My suite\ntarget: http://localhost:9000\n{OLD}",
        f"{OLD}\n# Who signs in\nsign_in:\n  goal: Sign in\n",
        OLD.replace("\n", "\r\n"),
        "\ufefftests:\n- name: 旧的\n  steps: [reload]",
    ],
)
def test_a_test_is_added_and_the_rest_stays_as_written(old):
    FILE.write_bytes(old.encode())
    saved(CLICK)
    saved(CLICK)
    cases = read_suite(FILE).cases
    assert [each.name for each in cases[1:]] == ["Saved session", "Saved session 2"]
    assert (cases[1].block["target"], cases[1].signs_in) == ("http://localhost:8000/", False)
    lines = iter(FILE.read_bytes().decode().splitlines())
    assert all(line in lines for line in old.splitlines())


@pytest.mark.parametrize(
    ("old", "name", "cause"),
    [
        (OLD, "Old", "has a test of that name"),
        ("services:\n  web: {}\n", None, "services"),
        ("tests: [{name: Old, goal: reload}]\n", None, "as it is laid out"),
        (OLD, "a::b", "name has"),
    ],
)
def test_a_file_that_cannot_take_the_test_is_left_alone(old, name, cause):
    FILE.write_text(old)
    with pytest.raises(UsageError, match=cause):
        saved(CLICK, name=name)
    assert ([*Path().iterdir()], FILE.read_text()) == ([FILE], old)


def test_nothing_is_written_without_steps_or_into_another_kind_of_file():
    with pytest.raises(UsageError, match="nothing to save"):
        saved()
    with pytest.raises(UsageError, match="YAML"):
        saved(CLICK, file=Path("app.py"))
    assert not [*Path().iterdir()]


def test_inputs_are_named_and_only_public_ones_are_written():
    def typed(given):
        return Entry(Step(Do.TYPE, Target("Field"), f"{{{given.name}}}"), (given,))

    inputs = [Input("code", "first-code-1"), Input("code", "later-code-2", variable="CODE")]
    inputs.append(Input("city", "${HOME}town", secret=False))
    result = saved(*map(typed, inputs), url="http://localhost:8000/?code=later-code-2")
    assert [each.split()[1] for each in result.steps] == ["{earlier_code_1}", "{code}", "{city}"]
    assert "-code-" not in FILE.read_text()
    suite = read_suite(FILE).block
    assert suite["target"] == "${START_URL}"
    assert suite["inputs"] == {
        "city": {"value": "$${HOME}town", "secret": "false"},
        "code": {"env": "CODE"},
        "earlier_code_1": {"env": "INPUT_EARLIER_CODE_1"},
    }


@settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.text("ab A\"'“”#:{}$-&*!\\\n\t\u2028中", min_size=1, max_size=12).filter(str.strip))
def test_any_text_is_read_back_as_it_was_typed(text):
    FILE.write_text(OLD)
    step = Step(Do.TYPE, Target("Note"), escape(text))
    saved(Entry(step))
    assert parse(read_suite(FILE).cases[1].block["steps"][0]).steps[0].step == step
