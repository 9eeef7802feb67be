"""Commands that are timed as whole processes, from start to exit. Each must exit with 0."""

import subprocess
import sys
from functools import partial

from benchmarks.commands.inputs import ALREADY_TRUE, CRITERION, GOAL, Given
from tests.support.command import SUREFOOT


def command_line(given: Given, timed) -> None:
    task = ["--url", given.url, "--goal", GOAL, "--criterion", CRITERION]
    commands = {
        "verify": ["verify", *task],
        "run --headless": ["run", "--headless", *task],
        "check": ["check", "--url", given.url, "--criterion", ALREADY_TRUE],
        "check --screen": ["check", "--screen", given.hierarchy, "--criterion", ALREADY_TRUE],
        "inspect": ["inspect", "--url", given.url],
        "judge": ["judge", "--state", given.state, "--questions", given.questions],
        "test": ["test", "--no-recordings", given.suite],
    }
    if given.is_small:  # these take no input
        commands |= {name: [name] for name in ("demo", "doctor", "devices", "taught")}
        commands["skill install"] = ["skill", "install", "--dir", "skills"]
    for name, words in commands.items():
        timed(f"`{name}`", partial(_run, SUREFOOT, *words))


def pytest_runs(given: Given, timed) -> None:
    """`surefoot test` is pytest on a YAML suite, so that is not timed again."""
    timed("A test with the `surefoot` fixture", partial(_run, sys.executable, "-m", "pytest", given.test))


def _run(*words) -> None:
    ran = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
    if ran.returncode:
        sys.exit(f"{' '.join(map(str, words))} failed:\n{ran.stdout}{ran.stderr}")
