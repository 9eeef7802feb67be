"""Links lead somewhere, and every example is one that Surefoot's own readers take."""

import re
from pathlib import Path

import pytest

from surefoot.api.options import OPTIONS
from surefoot.api.questions import read_questions
from surefoot.api.settings import read_options, resolve
from surefoot.cli import runs
from surefoot.cli.parser import parse
from surefoot.core.result import Reason
from surefoot.records.recording import read_recording
from tests.docs.reading import FENCED, PAGES, ROOT, blocks, commands, text_of


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", FENCED.sub("", text_of(page))):
            target = (ROOT / page).parent / path if path else ROOT / page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page}: {path}#{anchor}")
    assert broken == []


def test_the_index_lists_every_page():
    names = {file.name for file in (ROOT / "docs").glob("*.md")} - {"README.md"}
    assert [name for name in names if f"({name})" not in text_of("docs/README.md")] == []


def test_the_reference_explains_every_reason():
    rows = re.findall(r"^\| (PASS|FAIL|UNCERTAIN) \| (.*?) \|", text_of("docs/reference.md"), re.MULTILINE)
    explained = {(verdict, name) for verdict, names in rows for name in re.findall(r"\w+", names)}
    assert explained == {(reason.verdict, reason) for reason in Reason}


def test_every_source_file_and_benchmark_that_is_named_exists():
    said = "".join(map(text_of, PAGES))
    files = {file.as_posix() for top in ("src", "tests", "benchmarks") for file in (ROOT / top).rglob("*.py")}
    named = re.findall(r"`(\w+(?:/\w+)+\.py)`", said)
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []
    modules = {name.replace(".", "/") for name in re.findall(r"-m (benchmarks(?:\.\w+)+)", said)}
    assert [each for each in modules if not {f"{ROOT}/{each}.py", f"{ROOT}/{each}/__main__.py"} & files] == []


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_every_command_is_taken(page, monkeypatch):
    for variable in re.findall(r'"env": "(\w+)"', text_of(page)):
        monkeypatch.setenv(variable, "x")
    for arguments in commands(page):
        given = runs.given(parse(arguments))
        read_options({name: value for name, value in given.items() if OPTIONS[name].metavar != "FILE"})


def saved(name, page, language, at=0):
    Path(name).write_text(blocks(page, language)[at], "utf-8")
    return Path(name)


def test_every_file_is_read(monkeypatch):
    monkeypatch.setenv("SHOP_PASSWORD", "x")
    saved("surefoot.toml", "docs/reference.md", "toml")
    answers, inputs = saved("a.yaml", "docs/courses.md", "yaml"), saved("i.json", "docs/reference.md", "json")
    options, notes = resolve({"answers": answers, "inputs": inputs})
    assert (options.max_seconds, len(options.inputs), notes) == (120, 4, [])
    assert options.answers["Rule 2: who calls first?"] == ("Warden #1",)
    assert len(read_questions(saved("q.json", "docs/deciders.md", "json"), 255)) == 3
    recording = next(at for at, code in enumerate(blocks("docs/replay.md", "json")) if '"format"' in code)
    assert read_recording(saved("r.json", "docs/replay.md", "json", recording)).instructions
