"""`surefoot test`, on a shop whose server is the judge."""

import json
import shutil
import signal
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support.command import wait_until
from tests.support.pages import Reply

PASSWORD = "plum-tree-4471"
SHOP = """<body><script>
if (!document.cookie.includes("session")) document.body.innerHTML = `<h1>Sign in</h1>
  <form method=post action=/session><label>User <input name=user></label>
  <label>Password <input name=password type=password></label><button>Sign in</button></form>`;
else document.body.innerHTML = `<h1>Shop</h1><p>Signed in as marguerite</p>
  <p>Cart: ${localStorage.cart ?? 0}</p>
  <button onclick="fetch('/add'); localStorage.cart = 1; news.textContent = 'Added'">LABEL</button>
  <button onclick="fetch('/delete')">Delete \\x1b[2J&lt;b&gt;account</button>
  <p id=news role=status></p>`;
</script>"""
SUITE = """
target: ${SHOP}
sign_in:
  goal: Sign in
  inputs: {user: marguerite, password: {env: PASSWORD}}
  criterion: '"Shop" is shown'
tests:
  - {name: adds, tags: smoke, goal: Click "Add to cart", criterion: '"Added" is shown'}
  - {name: starts afresh, criterion: '"Cart: 0" is shown'}
  - {name: fails, criterion: '"Signed in as nobody" is shown'}
  - {name: 删除, tags: [risky], goal: Click the second button}
  - {name: signed out, sign_in: false, criterion: '"Sign in" is shown'}
  - {name: later, skip: not built yet, goal: Pay}
"""


@pytest.fixture
def run(command, pages):
    url = pages.add(SHOP.replace("LABEL", "Add to cart"), "/")
    pages.add(Reply("", 303, {"Location": "/", "Set-Cookie": "session=1"}), "/session")
    Path("shop.surefoot.yaml").write_text(SUITE, "utf-8")
    Path("test_other.py").write_text("raise SystemExit")
    return lambda *words: command(
        "test", "--report=report.html", f"-eSHOP={url}", *words, env={"PASSWORD": PASSWORD}
    )


def test_a_suite_from_its_first_run_to_a_frozen_one(run, pages, verdicts):
    first = run("--junit", "junit.xml", "-v")
    assert first.code == 1, first.stdout
    assert verdicts() == {
        **dict.fromkeys(("adds", "starts afresh", "signed out"), "PASS"),
        "fails": "FAIL",
        "删除": "UNCERTAIN",
        "later": "SKIPPED",
    }
    assert [len(pages.received(path)) for path in ("/session", "/add", "/delete")] == [1, 1, 0]
    assert "删除 UNCERTAIN" in first.stdout
    assert "shop.surefoot.yaml:11" in first.stdout
    assert "\\u001b[2J<b>account" in first.stdout
    assert "\x1b" not in first.stdout
    failures = [each.get("message") for each in ElementTree.parse("junit.xml").iter("failure")]
    assert [each.split()[0] for each in failures] == ["FAIL", "UNCERTAIN"]
    recordings = list(Path("shop.recordings").iterdir())
    assert len(recordings) == 2
    written = [*recordings, Path("junit.xml"), Path("report.html"), *Path(".surefoot").rglob("*.json")]
    for text in (first.stdout, *(file.read_text("utf-8") for file in written)):
        assert PASSWORD not in text
        assert "marguerite" not in text

    before = [file.read_bytes() for file in recordings]
    pages.add(SHOP.replace("LABEL", "Add to my cart"), "/")
    frozen = run("--frozen", "--include-tags", "smoke,risky", "--exclude-tags", "risky")
    assert (frozen.code, verdicts()) == (3, {"adds": "UNCERTAIN"}), frozen.stdout
    assert [file.read_bytes() for file in recordings] == before

    healed = run("--last-failed", "-k", "adds or afresh")
    assert (healed.code, verdicts()) == (0, {"adds": "PASS"}), healed.stdout
    assert "healed shop.surefoot.yaml::adds" in healed.stdout


def test_a_lapsed_sign_in_is_renewed_and_one_that_fails_is_tried_only_twice(run, pages, verdicts):
    def sign_in(_):
        if (number := len(pages.received("/session"))) > 2:
            return "<p role=alert>Wrong password</p>"
        return Reply("", 303, {"Location": "/", "Set-Cookie": f"session={number}"})

    pages.add(sign_in, "/session")
    for number in range(1, 6):  # each of these pages takes only the session of its own number
        pages.add(SHOP.replace('"session"', f'"session={number}"'), f"/{number}")
    tests = "".join(
        f"""  - {{name: t{n}, target: {n}, criterion: '"Shop" is shown'}}\n""" for n in range(1, 6)
    )
    Path("shop.surefoot.yaml").write_text(SUITE.partition("  - ")[0] + tests)
    finished = run()
    assert (finished.code, list(verdicts().values())) == (2, ["PASS"] * 2 + ["ERROR"] * 3), finished.stdout
    assert len(pages.received("/session")) == 4
    assert "sign-in did not pass" in finished.stdout
    assert "Traceback" not in finished.stdout


def test_the_example_as_it_was_released_whose_app_keeps_its_sign_in_in_the_page(command):
    """released.yaml is the example of version 0.1.0, and must never be edited."""
    shutil.copytree(Path(__file__).parents[2] / "examples/suite", "example")
    shutil.copy(Path(__file__).with_name("released.yaml"), "example/trailhead.surefoot.yaml")
    finished = command("test", "example", "--no-recordings")
    assert (finished.code, "4 PASS" in finished.stdout) == (0, True), finished.stdout


def test_what_cannot_run_is_refused_in_a_sentence(command):
    Path("bad.yaml").write_text("tests:\n  - name: a\n    gaol: Go\n")
    assert "bad.yaml:3: " in command("test", "bad.yaml").refusal
    assert "neither a folder" in command("test", "missing").refusal
    assert command("test", "--schema").json["title"] == "Surefoot suite"
    nothing = command("test")
    assert nothing.code == 2
    assert "No test was found" in nothing.stderr
    Path("bad.yaml").rename("bad.surefoot.yaml")
    found = command("test")
    assert found.code == 2
    assert "bad.surefoot.yaml:3: " in found.stdout


def test_an_interrupted_suite_reports_what_ran_and_leaves_no_browser(command, pages, verdicts):
    tests = [
        {"name": "quick", "criterion": '"Hi" is shown'},
        {"name": "slow", "target": "/slow?delay=60000", "criterion": '"Hi" is shown'},
    ]
    Path("a.yaml").write_text(json.dumps({"target": pages.add("<p>Hi</p>"), "tests": tests}))
    process = command.start("test", "a.yaml", report="report.html")
    assert wait_until(lambda: pages.received("/slow"), 90)
    process.send_signal(signal.SIGTERM)
    assert (command.finish(process).code, verdicts()) == (130, {"quick": "PASS"})
