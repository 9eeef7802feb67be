"""Changing a suite's text. PyYAML's own reading of the result is the judge."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.core.errors import UsageError
from surefoot.core.screen import Screen
from surefoot.studio.draft import Draft, step_of, words_of, write
from surefoot.studio.editing import Source
from surefoot.studio.naming import Naming

FILE = Path("a.yaml").absolute()
LAYOUTS = [
    """\
# note 1
target: /a   # note 2

tests:
  - name: One
    steps:  # note 3
      # note 4
      - click "😀"

      - use: f
        with: {a: b}
      - >-
        a long
        step
    # note 5
    criterion: done

  - name: Two
    steps:
      - reload
# note 6
flows:
  f: ['type {a}']
""",
    "tests:\n- steps:\n  -\n    a\n  - 'b'\n  name: One\n# note 1\n-   name: Two\n    steps:\n    -   c",
    "tests:\n  - {name: One, steps: [a, 'b' ,c]}\n"
    "  - name: Two\n    steps: [ # note 1\n      a, # note 2\n b,\n  ]\n",
    '{"tests": [{"name": "One", "steps": ["a", {"goal": "b"}]},\n {"steps": ["c"], "name": "Two"}]}',
    "x-a: &a {tags: [t]}  # note 1\n"
    "tests:\n  - <<: *a\n    name: One\n    steps: &s\n      - a\n  - name: Two\n",
]
MARKS = st.sampled_from([*"#:-[]{},'\"&*!|>%@`\\\n\t \x85\u2028，😀", ": ", " #", "no", "1"])
WORDS = st.lists(MARKS | st.text(max_size=3), min_size=1, max_size=5).map("".join)
STEPS = WORDS | st.fixed_dictionaries({"use": st.just("f"), "with": st.fixed_dictionaries({"a": WORDS})})
CHANGES = st.tuples(
    st.sampled_from(["add", "edit", "delete", "move", "name", "allow"]), *[st.integers(0, 9)] * 3
)


def loaded(text):
    return yaml.load(text, yaml.BaseLoader)


def changed(draft, model, change, step):
    """Makes the same change in both."""
    kind, test, one, other = change
    block = model["tests"][test := test % 2]
    steps = block.setdefault("steps", [])
    if kind == "add" or not steps:
        steps.insert(at := one % (len(steps) + 1), step)
        return draft.with_step(test, at, step)
    one, other = one % len(steps), other % len(steps)
    if kind == "move":
        steps.insert(other, steps.pop(one))
        return draft.with_moved(test, one, other)
    if kind == "name":
        block["name"] = str(step)
        return draft.with_changed(test, "name", str(step))
    if kind == "allow":
        block.setdefault("allow", []).append("pay")
        return draft.with_consent(test, ["pay"])
    steps[one : one + 1] = [step] if kind == "edit" else []
    if not steps:
        del block["steps"]
    return draft.with_changed(test, one, step if kind == "edit" else None)


@settings(max_examples=60, deadline=None)
@given(st.sampled_from(LAYOUTS), st.booleans(), st.lists(st.tuples(CHANGES, STEPS), min_size=1, max_size=5))
def test_a_change_is_all_that_changes(text, is_from_windows, changes):
    text = "\ufeff" + text.replace("\n", "\r\n") if is_from_windows else text
    draft, model = Draft(FILE, Source(text)), loaded(text)
    for change, step in changes:
        before, draft = draft.source.text, changed(draft, model, change, step)
        after = draft.source.text
        assert loaded(after) == model
        if all("steps" in each for each in model["tests"]):  # or else the key has gone, with its own comments
            assert [
                number
                for number in range(7)
                if (f"# note {number}" in before) != (f"# note {number}" in after)
            ] == []
        assert after.count("\r\n") in (0, after.count("\n"))


@settings(max_examples=25, deadline=None)
@given(st.sampled_from(LAYOUTS[:4]), st.integers(0, 1), st.integers(0, 1), STEPS)
def test_adding_a_step_and_deleting_it_leaves_the_text_as_it_was(text, test, at, step):
    assert (
        Draft(FILE, Source(text)).with_step(test, at, step).with_changed(test, at, None).source.text == text
    )


@settings(max_examples=30, deadline=None)
@given(WORDS)
def test_a_use_is_read_back_from_its_words(text):
    step = {"use": "f", "with": {"a": text}}
    assert step_of(words_of(step)) == step


def test_a_change_that_an_alias_would_repeat_is_refused():
    draft = Draft.of(FILE, b"tests:\n  - {name: a, steps: &s [x]}\n  - {name: b, steps: *s}\n")
    with pytest.raises(UsageError, match="alias"):
        draft.with_step(1, 1, "y")


def test_steps_are_shared_and_a_goal_becomes_a_step():
    draft = Draft.of(FILE, b"target: /a\ntests:\n  - name: a\n    goal: x\n    criterion: c\n")
    draft = draft.with_step(0, 1, "y").with_step(0, 2, "z").with_shared(0, 2, "go").with_shared(0, 1, "")
    assert draft.with_test("empty").content().decode().strip() == (
        "target: /a\nflows:\n  go:\n    - x\n    - y\nbefore:\n  - use: go\n"
        "tests:\n  - name: a\n    steps:\n      - z\n    criterion: c"
    )


def test_a_file_is_written_only_while_it_holds_what_was_read():
    file = Path("a.yaml")
    write(file, b"one", None)
    file.chmod(0o600)
    for known in (None, b"other"):
        with pytest.raises(UsageError, match="left alone"):
            write(file, b"two", known)
    write(file, b"three", b"one")
    assert (file.read_bytes(), file.stat().st_mode & 0o777, list(Path().iterdir())) == (
        b"three",
        0o600,
        [file],
    )


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ('type "Zq7""x" into "Password"', 'type {password} into "Password"'),
        ('type "Password" into "Password"', 'type {password} into "Password"'),
        ("log in as ann with the password Zq7-x", "log in as ann with the password {password}"),
        ("在“密码”中输入“Zq7-x”", 'type {password} into "密码"'),
        ('expect "Wrong password" is shown', 'expect "Wrong password" is shown'),
        ('click "Forgot password"', 'click "Forgot password"'),
    ],
)
def test_a_password_in_an_instruction_becomes_an_input(typed, written, monkeypatch):
    monkeypatch.setattr("os.environ", {})
    assert Naming().in_step(typed, Screen(())) == written


@pytest.mark.parametrize("content", [b"target: /a  # here\ntests: []\n", b"tests: []"])
def test_a_suite_with_an_empty_list_of_tests_is_begun(content):
    saved = Draft.of(FILE, content).with_step(0, 0, "reload").content()
    assert yaml.safe_load(saved)["tests"] == [{"name": "New test", "steps": ["reload"]}]
    assert saved.startswith(content.partition(b" []")[0])
