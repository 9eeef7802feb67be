"""The package as users get it, in fresh environments outside the checkout: `make check-install`.

Its name keeps it out of `make test`, since it downloads. The git install takes what is committed.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from tests.deciders.chat.test_runs import FORM, enrolling
from tests.deciders.jev.test_planning import PAGE, ROUTE, split_at_then
from tests.support.desktop import require
from tests.support.fake_chat import SERVICES, chat  # noqa: F401

ROOT = Path(__file__).parents[1]
UV = shutil.which("uv") or ROOT / ".cache/uv/bin/uv"
DRAWN = """<canvas id=c width=600 height=200></canvas><script>const pen = c.getContext("2d");
pen.font = "32px sans-serif"; pen.fillText("Order placed", 20, 60)</script>"""
NEEDS = {
    "desktop": ("inspect", "--app", "mousepad"),
    "ocr": ("inspect", "--url", "about:blank", "--vision", "ocr"),
    **{name: ("verify", "--url", "about:blank", "--goal", "Go on", "--decider", name) for name in SERVICES},
    "openai": ("verify", "--url", "about:blank", "--goal", "Go on", "--plan", "--planner", "openai"),
}


def uv(*arguments):
    subprocess.run([UV, "--quiet", *arguments], check=True)


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built from the source archive, so that both are whole."""
    folder = tmp_path_factory.mktemp("dist")
    uv("build", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(params=["wheel", "git", "lowest"])
def install(request, wheel, command, tmp_path):
    """`install("ocr")` gives the installed command. "lowest" has the oldest dependencies that are allowed."""

    def installed(extra=""):
        source = f"git+{ROOT.as_uri()}" if request.param == "git" else wheel.as_uri()
        wanted = [f"surefoot[{extra}] @ {source}"]
        if request.param == "lowest":
            wanted += [
                "--resolution",
                "lowest-direct",
                "--only-binary",
                ":all:",
                "-r",
                ROOT / "pyproject.toml",
            ]
            wanted += ["--extra", extra] if extra else []
        uv("venv", "--python", os.environ.get("PYTHON", sys.executable), "env")
        uv("pip", "install", "--python", "env", *wanted)
        return partial(command, program=tmp_path / "env/bin/surefoot", timeout=600)

    yield installed
    shutil.rmtree(tmp_path / "env")


def passes(finished):
    assert finished.code == 0, finished.stderr
    return finished.json


def test_with_no_extras(install):
    surefoot = install()
    assert Path(passes(surefoot("demo"))["artifacts"]["report"]).is_file()
    shutil.copytree(ROOT / "examples/suite", "suite", ignore=shutil.ignore_patterns("*.recordings"))
    assert "4 passed" in surefoot("test", "suite").stdout
    assert surefoot("skill", "show").stdout.startswith("---")
    assert surefoot("mcp").code == 0
    assert passes(surefoot("doctor", "--json"))["ok"]
    for extra, arguments in NEEDS.items():
        assert f"pip install 'surefoot[{extra}]'" in surefoot(*arguments).refusal


def test_the_command_that_a_missing_extra_names_installs_it(wheel, command):
    uv("venv", "--seed", "--python", sys.executable, "env")
    uv("pip", "install", "--python", "env", wheel)
    cure = command(*NEEDS["openai"], program="env/bin/surefoot").refusal.partition("run: ")[2]
    subprocess.run(shlex.split(f"env/bin/{cure}"), check=True)
    assert "needs a key" in command(*NEEDS["openai"], program="env/bin/surefoot").refusal


def test_desktop(install, desktop):
    require("mousepad")
    file = Path("note.txt").absolute()
    passes(install("desktop")("verify", app="mousepad", goal=f'Type "milk" and save it as {file}'))
    assert file.read_text().strip() == "milk"


def test_ocr(install, pages):
    passes(install("ocr")("check", url=pages.add(DRAWN), criterion='"Order placed" is shown'))


@pytest.mark.parametrize("name", SERVICES)
def test_a_chat_decider(install, pages, chat, name):  # noqa: F811
    chat.mind = enrolling
    task = {"goal": "Become a member", "inputs": {"nick": "Zaphod77"}, "decider": name, "model": "small"}
    assert passes(install(name)("verify", url=pages.add(FORM), **task))["usage"]["requests"]


def test_openai(install, pages):
    pages.add(split_at_then, ROUTE)
    task = {"goal": 'Type "ann" into User, then click "Note"', "plan": True, "planner": "openai"}
    environment = {"OPENAI_BASE_URL": pages.url("/v1")}
    result = passes(install("openai")("verify", url=pages.add(PAGE), env=environment, **task))
    assert (result["plan"]["source"], len(pages.received(ROUTE))) == ("planner", 1)


def test_all(install, desktop):
    checks = json.loads(install("all")("doctor", "--json").stdout)["checks"]
    assert {"browser", "vision", "desktop"} <= {each["name"] for each in checks if each["status"] == "ok"}


@pytest.mark.parametrize(
    ("platform", "macos"),
    [
        ("x86_64-pc-windows-msvc", ""),
        ("aarch64-apple-darwin", "13.0"),
        ("x86_64-apple-darwin", "13.0"),
        ("aarch64-manylinux_2_28", ""),
    ],
)
def test_every_dependency_has_a_wheel_elsewhere(platform, macos, monkeypatch):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", macos)
    target = ("--python-platform", platform, "--python-version", "3.12")
    uv("pip", "compile", ROOT / "pyproject.toml", "--all-extras", "--only-binary", ":all:", *target)
