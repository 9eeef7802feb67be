"""`surefoot studio`: a page on loopback for writing and debugging a suite's tests."""

from pathlib import Path

PAGE = Path(__file__).with_name("page")
SCRIPTS = ("shared.js", "screen.js", "box.js", "test.js")  # served joined, so they share one scope
