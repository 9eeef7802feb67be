import re
from pathlib import Path

import pytest
import yaml

from surefoot.api.options import OPTIONS, flag
from surefoot.cli import skill
from surefoot.cli.parser import COMMANDS


@pytest.fixture
def home(tmp_path, monkeypatch):
    (folder := tmp_path / "home").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    return folder


def files(folder):
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())


def test_it_is_installed_for_each_agent_and_removed_again(command, home):
    assert command("skill", "install").code == 0
    assert files(home) == [".agents/skills/surefoot/SKILL.md", ".claude/skills/surefoot/SKILL.md"]
    (home / ".claude/skills/surefoot/notes.txt").write_text("mine")
    assert command("skill", "install").stderr.count("Already installed") == 2
    assert command("skill", "uninstall").code == 0
    assert files(home) == [".claude/skills/surefoot/notes.txt"]
    assert command("skill", "install", "--project", "--agent", "pi").code == 0
    assert files(Path(".agents")) == ["skills/surefoot/SKILL.md"]


def test_an_edited_or_foreign_skill_is_left_alone(command, home):
    skill.install(home / ".claude/skills")
    edited, foreign = (home / folder / "skills/surefoot/SKILL.md" for folder in (".claude", ".agents"))
    edited.write_bytes(edited.read_bytes().replace(b"# Surefoot", b"# Mine"))
    foreign.parent.mkdir(parents=True)
    foreign.write_bytes(b"\xff mine")
    before = edited.read_bytes(), foreign.read_bytes()
    for deed in ("install", "uninstall"):
        assert command("skill", deed).refusal.count("left alone") == 2
    assert (edited.read_bytes(), foreign.read_bytes()) == before


def test_an_untouched_older_copy_is_updated(monkeypatch):
    with monkeypatch.context() as older:
        older.setattr(skill, "text", lambda: "older")
        skill.install(Path("skills"))
    assert skill.install(Path("skills")).startswith("Updated")
    assert Path("skills/surefoot/SKILL.md").read_text("utf-8").startswith(skill.text())


def test_it_is_a_valid_skill_that_names_only_real_commands_and_flags():
    start, front, body = skill.text().split("---\n", 2)
    matter = yaml.safe_load(front)
    assert (start, matter["name"]) == ("", skill.NAME)
    assert len(matter["description"]) <= 1024
    assert len(matter["compatibility"]) <= 500
    assert len(body.splitlines()) < 500
    assert set(re.findall(r"surefoot ([a-z]+)", body)) <= COMMANDS.keys()
    own = {"--session", "--containing", "--name"}
    assert set(re.findall(r"--[a-z][a-z-]+", body)) <= {*map(flag, OPTIONS), *own}
