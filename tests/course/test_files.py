"""The answers file, and the store of taught buttons."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from surefoot.api.answers import read_answers
from surefoot.api.values import Invalid
from surefoot.core.lesson import Lesson
from surefoot.records.taught import TaughtButtons


def read(content, name="answers.yaml"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_answers(name)


def test_scalars_stay_as_they_were_written():
    written = ["yes", "NO", "1.10", "007", "1:30", "2024-01-02", "null"]
    assert read("".join(f"{each}: {each}\n" for each in written)) == {each: (each,) for each in written}
    assert read('{"Price?": 1.10, "Sure?": [true]}', "a.json") == {"Price?": ("1.10",), "Sure?": ("true",)}


def test_matrices_aliases_and_marks_of_encoding():
    assert read("\ufeffRate:\r\n  Sky: &y [藍]\r\n  Sea: *y\r\n") == {
        "Rate: Sky": ("藍",),
        "Rate: Sea": ("藍",),
    }


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("Q: a\nQ: b", "a.yaml", 'answers "Q" twice'),
        ('{"Q": "a", "Q": "b"}', "a.json", 'answers "Q" twice'),
        ("Q:", "a.yaml", "empty"),
        ("", "a.yaml", "must map"),
        ("- a", "a.yaml", "must map"),
        ("Note: this: a", "a.yaml", "line 1"),
        ("Q: !important", "a.yaml", "in quotes"),
        ("Q: &a [*a]", "a.yaml", "too deeply"),
        ("a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]", "a.yaml", "not text"),
        ("a: &a x\nb: [" + "*a," * 101 + "]", "a.yaml", "aliases"),
        ("[" * 100_000, "a.yaml", "too deeply"),
        ("[" * 100_000, "a.json", "too deeply"),
        (" " * (8 << 20) + "a", "a.yaml", "8 MiB"),
        ("題: 對".encode("big5"), "a.yaml", "UTF-8"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_file_is_refused_with_its_cause(content, name, cause):
    with pytest.raises(Invalid, match=cause):
        read(content, name)


def test_any_text_comes_back_from_either_format():
    texts = st.text(st.characters(exclude_categories=("C", "Z")), min_size=1, max_size=12)

    @settings(derandomize=True, max_examples=40, deadline=None)
    @given(st.dictionaries(texts, st.lists(texts, max_size=3), min_size=1, max_size=4))
    def check(answers):
        expected = {question: tuple(answer) for question, answer in answers.items()}
        assert read(json.dumps(answers), "a.json") == read(yaml.safe_dump(answers)) == expected

    check()


def lesson(label, site="example.com"):
    return Lesson(site, label, label.lower(), "visit")


def test_runs_at_the_same_time_lose_no_lesson():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda label: TaughtButtons().add(lesson(label)), "ABCDEFGH"))
    assert sorted(each.label for each in TaughtButtons().lessons("example.com")) == list("ABCDEFGH")
    assert TaughtButtons().lessons("example.org") == []


@pytest.mark.parametrize(
    "content", ['{"version": 1, "buttons": [{"site"', '{"version": 1, "buttons": [3]}', '{"version": 2}']
)
def test_a_damaged_or_newer_file_is_never_overwritten(content):
    store = TaughtButtons()
    store.path.parent.mkdir()
    store.path.write_text(content)
    store.add(lesson("Tip"))
    assert store.lessons("example.com") == [lesson("Tip")]
    assert content in [file.read_text() for file in store.path.parent.glob("*.json")]
    assert store.notes


def test_listing_and_forgetting(command):
    for each in (lesson("Tip"), lesson("Zone"), lesson("Zone", "example.org")):
        TaughtButtons().add(each)
    assert command("taught", "forget").refusal
    assert command("taught", "forget", "Zone 3", site="example.com").code == 0
    listed = command("taught", json=True).json["buttons"]
    assert [(each["site"], each["label"]) for each in listed] == [
        ("example.com", "Tip"),
        ("example.org", "Zone"),
    ]
