import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

PAGE = """<meta charset="utf-8"><title>Shop</title><h1>购物车</h1>
<label>Password <input type="password" value="hunter2"></label>
<button>Pay \x1b[2J\u202eback</button>
<div style="position: relative"><button>Under</button>
<div style="position: absolute; inset: 0; background: white"></div></div>
<button hidden>Secret door</button>"""


@pytest.fixture
def url():
    Path("shop.html").write_text(PAGE, "utf-8")
    return Path("shop.html").resolve().as_uri()


def test_inspect_prints_what_can_be_seen_as_inert_text(command, url):
    finished = command("inspect", url=url)
    assert finished.code == 0
    assert "<heading> 购物车 @ top-" in finished.stdout
    assert "<button> Pay" in finished.stdout
    assert not [
        word for word in ("\x1b", "\u202e", "hunter2", "Under", "Secret door") if word in finished.stdout
    ]


def test_inspect_as_json_on_an_ascii_console(command, url):
    elements = command("inspect", url=url, json=True, env={"PYTHONIOENCODING": "ascii"}).json["elements"]
    assert all({"role", "name", "value", "box", "position", "states"} <= set(each) for each in elements)
    assert elements[0]["name"] == "购物车"
    assert [each["value"] for each in elements if "password" in each["states"]] == ["{password}"]


@pytest.mark.parametrize(
    ("criterion", "verdict", "code"),
    [
        ('"购物车" is shown', "PASS", 0),
        ('the title is "Bank"', "FAIL", 1),
        ("it all feels right", "UNCERTAIN", 3),
    ],
)
def test_check_gives_the_verdicts_exit_code_and_artifacts(command, url, criterion, verdict, code):
    finished = command("check", url=url, criterion=criterion)
    result = finished.json
    assert (result["version"], result["verdict"], result["steps"], finished.code) == (1, verdict, [], code)
    assert verdict in finished.stderr
    assert json.loads(Path(result["artifacts"]["trace"]).read_bytes())["result"] == result
    assert Path(result["artifacts"]["screenshot"]).read_bytes().startswith(b"\x89PNG")


def test_a_quoted_password_is_in_no_output(command, url):
    finished = command("verify", url=url, goal='type "opensesame" into Password', output="out")
    assert finished.code == 0, finished.stderr
    assert "opensesame" not in finished.stdout + finished.stderr + Path("out/run.json").read_text("utf-8")


def test_the_built_wheel_runs_the_demo_outside_the_checkout(command, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=Path(__file__).parents[2], check=True, capture_output=True)
    subprocess.run([sys.executable, "-m", "zipfile", "-e", *tmp_path.glob("*.whl"), "unpacked"], check=True)
    # Without `site`, the checkout's editable install is out of reach, while the dependencies are not.
    paths = os.pathsep.join([str(tmp_path / "unpacked"), sysconfig.get_path("purelib")])
    finished = command("-S", "-m", "surefoot", "demo", program=sys.executable, env={"PYTHONPATH": paths})
    assert finished.code == 0, finished.stderr
    assert finished.json["witness"]["name"].startswith("Eagle Ridge is booked for Saturday")
    folder = Path(finished.json["artifacts"]["trace"]).parent
    assert len(list(folder.glob("step-*.png"))) == len(finished.json["steps"])
    assert "switchback" not in finished.stdout + finished.stderr
